import io

import openpyxl
import pytest

from summit_odds.marks.importers import Entrant
from summit_odds.school import people
from summit_odds.school.register import enrol
from summit_odds.school.register_reading import read_register

NAMES = ["Zoë de Wit", "Sam Lee", "Sam Lee"]


def names_in(data):
    return [each.name for each in read_register(data).entrants()]


@pytest.mark.parametrize(
    "text",
    [
        "Zoë de Wit\n\nSam Lee\nSam Lee\n",
        "Class 9B\n1. Zoë de Wit\n2. Sam Lee\n3. Sam Lee\nTotal: 3",
        "1\tZoë\tde Wit\tF\n2\tSam\tLee\tM\n3\tSam\tLee\tM",
        "Maths;;\n\nUPN;Legal Surname;Forename\n1;de Wit;Zoë\n;;\n2;Lee;Sam\n3;Lee;Sam",
        "Teacher name,Student Name\nMs X,Zoë de Wit\nMs X,Sam Lee\nMs X,Sam Lee",
        "Name,Vorname\nde Wit,Zoë\nLee,Sam\nName,Vorname\nLee,Sam",
        "Pupil|Form\nZoë de Wit|Oak\nSam Lee|Oak\nSam Lee|Elm",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_registers_as_schools_export_them(text, encoding):
    assert names_in(text.encode(encoding)) == NAMES


def test_a_workbook_says_how_it_was_read():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in (["Maths"], [], ["Last name", "First name"], ["Lee", "Sam"]):
        book.active.append(row)
    book.save(file)
    register = read_register(file.getvalue())
    assert register.entrants() == [Entrant("Sam Lee")]
    assert (register.columns, list(register.left_out)) == (["last", "first"], [1, 3])


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Name\nLee, Sam\nKhan, Ali", [("Lee, Sam",), ("Khan, Ali",)]),
        ("Lee, Sam\nde Wit, Zoë Ann", [("Lee, Sam",), ("de Wit, Zoë Ann",)]),
        (
            "Prénom,Nom de famille,Adresse de courriel\nEva,Blin,e@x.org\nEva,Caron,c@x.org",
            [("Eva Blin", "", "e@x.org"), ("Eva Caron", "", "c@x.org")],
        ),
        (
            "INE;Sexe;NOM;PRENOM\n7A;F;BLIN;Eva\n8B;M;BLIN;Luc",
            [("Eva BLIN", "7A"), ("Luc BLIN", "8B")],
        ),
        (
            "name\tlongName\tforeName\nOttUwe\tOtt\tUwe\nRauEva\tRau\tEva",
            [("Uwe Ott",), ("Eva Rau",)],
        ),
        ("Uczeń;Data\nBLIN Eva;04/03/2011\nCARON Luc;19/11/2011", [("BLIN Eva",), ("CARON Luc",)]),
        ("Jméno;Příjmení;Číslo\nEva;Malá;41\nJan;Král;57", [("Eva Malá",), ("Jan Král",)]),
        (
            "Student,ID,SIS User ID,Section,Quiz\n,,,,Muted\n  Mögliche Punkte,,,,10\n"
            '"Lee, Sam",4,S9,A,8\n"Khan, Ali",5,S7,A,\n"Student, Test",6,,A,',
            [("Lee, Sam", "S9"), ("Khan, Ali", "S7")],
        ),
        (
            "Last Name,First Name,Email,Quiz\nDatum,,,3 Oct\nLee,Sam,s@x.org,8\nKhan,Ali,,7",
            [("Sam Lee", "", "s@x.org"), ("Ali Khan",)],
        ),
        (
            "1. Summary\nTitle\tMaths\n\n2. People\n"
            "Name\tEmail\tRole\nJo Hale\tj@x.org\tOrganizer\n"
            "Sam Lee\ts@x.org\tPresenter\n\n3. Activities\nName\tJoined\tEmail\tRole\n"
            "Sam Lee\t09:01\ts@x.org\tPresenter",
            [("Sam Lee", "", "s@x.org")],
        ),
        (
            "sourcedId,kind,givenName,familyName\n"
            "u1,student,Sam,Lee\nu2,teacher,Jo,Hale\nu1,student,Sam,Lee",
            [("Sam Lee", "u1")],
        ),
        ("Quiz,Login,ID,Student\n8,slee,4,Sam Lee", [("Sam Lee", "4")]),
        ("No.,Name\n1,Sam Lee\n2,Ali Khan", [("Sam Lee",), ("Ali Khan",)]),
    ],
)
def test_columns_and_rows_are_told_apart_by_what_is_in_them(text, found):
    assert read_register(text).entrants() == [Entrant(*each) for each in found]


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Eva;Malá\nJan;Král", "right columns"),
        ("Vorname;Příjmení\nEva;Malá\nJan;Král", "“Příjmení” the rest"),
        ("Name,Email\nSam Lee,s@x.org\nAli Khan,", "row 3 a learner"),
    ],
)
def test_a_guess_is_put_to_the_teacher(text, doubt):
    [asked] = read_register(text).doubts
    assert doubt in asked


def test_a_workbook_that_unzips_large_is_refused_unread():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for number in range(70):
        book.active.append([f"{number:x>30000}"])
    book.save(file)
    with pytest.raises(ValueError, match="2 MB unzipped"):
        read_register(file.getvalue())


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "No names"), ("1,2\n3,4", "No names"), ("Al\n" * 1300, "1,300 rows"), ("x" * 99, "80")],
)
def test_what_is_no_register_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_register(text)


def test_a_register_loaded_again_adds_only_newcomers(any_office):
    def load(*rows):
        entrants = [Entrant(*row) for row in rows]
        return any_office.store.writing(enrol, "9B", entrants).result()

    assert load(["Sam Lee"], ["Zoë de Wit"]) == 2
    assert load(["LEE, Sam", "1"], ["Sam Lee", "2"], ["Zoe de Wit", "", "z@x.org"]) == 1
    assert load(["Sammy Lee", "2"], ["Zoë Smit", "", "Z@x.org"], ["Sam Lee", "3"]) == 1
    assert load(["Ali Khan", "1"], ["Al Bo", "", "p@x.org"], ["Di Bo", "", "p@x.org"]) == 3
    assert load(["Di Bo", "", "p@x.org"], ["Al Bo", "", "p@x.org"]) == 0
    everyone = any_office.store.reading(people.everyone, "9B").result().values()
    assert [each.school_id for each in everyone] == ["1", "", "2", "3", "1", "", ""]


def test_a_column_between_the_two_names_is_not_left_out_in_silence():
    read = read_register("First;Middle;Last\nJan;Piet;Berg\nEls;;Smit")
    assert read.doubts == ["Is “Middle” part of each name? It is left out."]


def test_a_surnames_particle_joins_it():
    read = read_register("Roepnaam;Tussenvoegsel;Achternaam\nJan;van der;Berg\nEls;;Smit")
    assert [each.name for each in read.entrants()] == ["Jan van der Berg", "Els Smit"]


def test_ids_that_a_spreadsheet_took_for_numbers():
    read = read_register("Name,ID\nAda Okoro,1001.0\nBen Vance,10.02\nCy Roux,1.23457E+11")
    assert [each.school_id for each in read.entrants()] == ["1001", "10.02", ""]
    assert read.doubts == [
        "A spreadsheet has rounded row 4's id to 1.23457E+11, so we won't use that id. "
        "To keep it, load the register as it first came."
    ]
