"""What a register's headings and roles are called. They only help: the cells are read as well."""

import re
import unicodedata

FIRST, LAST, WHOLE, ID, EMAIL, ROLE = "first", "last", "whole", "id", "email", "role"
#: A heading that is a surname beside a first name, and otherwise a whole name.
NAME = "name"

_HEADINGS = {
    FIRST: "first|(first|given|christian|fore)name|given|prenom|vorname|rufname|voornaam|imie"
    "|roepnaam|for(na[mv]n)|etunimi|primeironome",
    LAST: "last|(last|family|sur|long)name|nomdefamille|(nach|familien)name|apellido|cognome"
    "|achternaam|nazwisko|sobrenome|apelido|e[ft]terna[mv]n|sukunimi",
    WHOLE: "(full|display|sortable)name|(sur|last)(name)?(fore|first)(name)?|firstlastname"
    "|nom(et)?prenom|nomcomplet|nombrecompleto",
    NAME: "name|nom|nombre|nome|naam",
    ID: "sis(user)?id|id(number)?|sourcedid|userid|upn|uln|ine|admissionn(o|umber)|number|no"
    "|numerodidentification|matrikelnummer|adno|orgdefinedid|stamnummer|extern(al)?(id|key)",
    EMAIL: "e?mail(address|adresse)?|(adresse)?(de)?(courriel|e?mail)|correo(electronico)?",
    ROLE: "role|rolle|rol|ruolo|usertype",
}
_LEARNER = "student|pupil|learner|child|eleve|schuler(in)?|alumn[oa]|estudiante|leerling|teilnehmer"
_QUALIFIERS = re.compile(rf"\(.*\)|({_LEARNER})(['’]?s)?|legal|preferred|[\W_]")
_STAFF = re.compile(
    r"teacher|organi[sz]er|instructor|admin|staff|aide|assistant|\bta\b|tutor|observer|designer"
    r"|parent|guardian|manager|owner|lehr|dozent|enseignant|profess?[eo]u?r|docent"
)
_ASIDE = re.compile(
    r":|^\W*\d*\W*$|\b(class|register|total|printed|exported|students|pupils|points possible)\b"
    r"|\b(year|page) \d|\btest student\b|\bstudent, test\b"
)


def folded(text: str) -> str:
    """Without capitals or accents."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(each for each in letters if not unicodedata.combining(each))


def meaning_of(heading: str) -> str:
    """What a heading says that its column holds, or ""."""
    plain = _QUALIFIERS.sub("", folded(heading))
    if not plain:  # Such as "Pupil".
        return WHOLE if re.fullmatch(f"({_LEARNER})s?", folded(heading)) else ""
    found = (kind for kind, words in _HEADINGS.items() if re.fullmatch(f"({words})s?", plain))
    return next(found, "")


def is_staff(role: str) -> bool:
    """Whether a role is someone's who is not a learner."""
    return bool(_STAFF.search(folded(role)))


def is_learner(role: str) -> bool:
    """Whether a role is a learner's."""
    return bool(re.match(f"{_LEARNER}|attendee", folded(role)))


def is_aside(name: str) -> bool:
    """Whether what stands in a name's place is a title, a total or the like."""
    return bool(_ASIDE.search(folded(name)))
