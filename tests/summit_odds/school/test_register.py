import io

import openpyxl
import pytest

from summit_odds.school.register import not_yet_in, read_register

NAMES = ["Zoë de Wit", "Sam Lee", "Sam Lee"]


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
    assert read_register(text.encode(encoding)).names == NAMES


def test_a_workbook_says_how_it_was_read():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in (["Maths"], [], ["Last name", "First name"], ["Lee", "Sam"]):
        book.active.append(row)
    book.save(file)
    register = read_register(file.getvalue())
    assert (register.names, register.left_out) == (["Sam Lee"], ["Row 1: 'Maths'"])
    assert "“First name” and “Last name”, in row 3" in register.how


def test_a_comma_under_one_heading_is_part_of_the_name():
    assert read_register("Name\nLee, Sam\nKhan, Ali").names == ["Lee, Sam", "Khan, Ali"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "No names"), ("1,2\n3,4", "No names"), ("Al\n" * 700, "700 rows"), ("x" * 99, "80")],
)
def test_what_is_no_register_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_register(text)


def test_namesakes_are_counted():
    assert not_yet_in(NAMES, ["sam lee", "Zoë de Wit"]) == ["Sam Lee"]
