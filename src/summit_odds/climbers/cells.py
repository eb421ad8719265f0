"""Cut the lines of a word list into cells, where a comma or a dash may belong to a phrase."""

import re
from dataclasses import dataclass, field
from typing import Literal

from ..spreadsheets import SEPARATORS, Rows, separator_in, split_at
from .headings import ABOUT_WORDS, SECTION, is_heading
from .marks import LIST_MARK, numbering_of, plain_forms, unnumbered

#: At commas and the like, not at all, at spaces too, or as the text suggests.
Split = bool | Literal["spaces"] | None

COMMENT = re.compile(r"#(?![\d\t;,|]|$)")
_SAMPLE = 2000
_ANY_SEPARATOR = re.compile(r"[\t;,|]")
_BRACKETED = re.compile(r"[(\[][^()\[\]\t]{0,80}[)\]]")
_BRACKETED_OR_SEPARATOR = re.compile(f"({_BRACKETED.pattern})|{_ANY_SEPARATOR.pattern}")
_NEXT_NUMBER = re.compile(r"(?<=[^\s,;])[,;]? {1,9}(?=\d{1,3}[.)] ?[^\W\d])")
_DEFINED = re.compile(r"([^\t;,|\"]{1,80}?)(?:--+|—|\s[-–/]\s|[-–:]\s|::|=)\s*[^\s,;]")
_SLASHED = re.compile(r"([^\t;,|\"/]{1,80})/\S+ \S")
_SMALL_WORD = re.compile(
    "an?|and|are|as|at|be|before|by|for|from|in|is|it|not?|of|on|the|to|with|your?"
    "|de|der|die|das|el|es|est|et|ist|la|les?|und?|y"
)


@dataclass
class Remarks:
    """How a list was read. Each of the `doubts` is filed under the argument that settles it."""

    notes: list[str] = field(default_factory=list)
    doubts: dict[str, str] = field(default_factory=dict)
    #: Words between spaces make no table, however evenly they fall.
    is_split_at_spaces: bool = False
    #: By their numbers from 1, the lines that were taken for definitions.
    definitions: dict[int, str] = field(default_factory=dict)


def cells_in(lines: list[str], split: Split, definitions: bool | None, remarks: Remarks) -> Rows:
    """A row of cells for each line. Comments and headings are left whole."""
    numbering = numbering_of(lines)
    whole, labels, body = {}, {}, []
    for index, text in enumerate(lines):
        line = text.strip(" ")
        if line.isalpha():  # Most lines of a long list, and nothing below applies to them.
            body.append(line)
            continue
        if LIST_MARK.match(line) and split is not False:
            line = _NEXT_NUMBER.sub("\t", line)
        line = unnumbered(line, numbering)
        label, colon, rest = line.partition(": ")
        if colon and _is_labelled_list(label, rest):
            labels[index], line = f"{label}:", rest
        elif COMMENT.match(line) or _is_heading_line(line):
            whole[index], line = line, ""
        body.append(line)
    if definitions is not False:
        body = _terms(_without_definition_lines(body, definitions, remarks), definitions, remarks)
    rows = _split(body, split, remarks)
    for index, line in whole.items():
        rows[index] = [line]
    for index, label in labels.items():
        rows[index] = [label, *rows[index]]
    return rows


def _is_labelled_list(label: str, rest: str) -> bool:
    """As in "Week 1: cat, dog" and "Pets: cat, dog, fish"."""
    if _ANY_SEPARATOR.search(label) or ABOUT_WORDS.search(rest) or "," not in rest:
        return False
    pieces = rest.split(",")
    return is_heading(label) or (len(pieces) > 2 and all(len(x.split()) < 3 for x in pieces))


def _is_heading_line(line: str) -> bool:
    """A heading that may have a comma in it, and is not a row of several."""
    first = _ANY_SEPARATOR.split(line, maxsplit=1)[0]
    is_cell = re.search(r'[\t;|"]|,(?! )', line) or SECTION.fullmatch(first)
    return not is_cell and is_heading(first)


def _without_definition_lines(
    lines: list[str], definitions: bool | None, remarks: Remarks
) -> list[str]:
    """Every second line is blanked, if each is much longer than the term above it."""
    places = [index for index, line in enumerate(lines) if line]
    pairs = list(zip(places[::2], places[1::2], strict=False))
    if len(pairs) < 2 or not all(
        lines[meaning].count(" ") > lines[term].count(" ") + 1
        and not _ANY_SEPARATOR.search(lines[term])
        for term, meaning in pairs
    ):
        return lines
    remarks.notes.append("Every second line was left out as a definition.")
    if definitions is None:
        remarks.doubts["definitions"] = (
            f"Lines such as “{lines[places[1]][:60]}” were taken for definitions, and left out."
        )
    meanings = set(places[1::2])
    remarks.definitions = {index + 1: lines[index] for index in places[1::2]}
    return ["" if index in meanings else line for index, line in enumerate(lines)]


def _terms(lines: list[str], definitions: bool | None, remarks: Remarks) -> list[str]:
    """The lines without their definitions, if they have them."""

    def term(line: str) -> str:
        plain = _BRACKETED.sub("", line)
        found = _DEFINED.match(plain) or _SLASHED.match(plain)
        return found[1].strip() if found else ""

    sample = [line for line in lines if line][:_SAMPLE]
    defined = [line for line in sample if term(line)]
    if not defined:
        return lines
    if definitions or 2 * len(defined) > len(sample):
        remarks.notes.append("Definitions were left out.")
        if definitions is None:
            remarks.doubts["definitions"] = (
                f"What follows a term such as “{term(defined[0])}” was taken for its definition, "
                "and left out."
            )
        return [term(line) or line for line in lines]
    remarks.doubts["definitions"] = f"“{defined[0][:60]}” was kept whole. Is part a definition?"
    return lines


def _split(lines: list[str], split: Split, remarks: Remarks) -> Rows:
    if split is False:
        return split_at("", lines)
    if split == "spaces":
        remarks.notes.append("Lines were split at spaces.")
        remarks.is_split_at_spaces = True
        return [_pieces(re.sub(r"\s+", "\t", _BRACKETED.sub("", line))) for line in lines]
    sample = [_BRACKETED.sub("", line).strip(" ") for line in [*filter(None, lines)][:_SAMPLE]]
    if not any(map(_ANY_SEPARATOR.search, sample)) and (rows := _spaced(lines, sample, remarks)):
        return rows
    pieces = [piece for line in sample for piece in _pieces(line) if piece][: 10 * _SAMPLE]
    phrases = sum(" " in plain_forms(unnumbered(piece, set()))[0] for piece in pieces)
    if not phrases and not any('"' in line or "sep=" in line for line in lines):
        used = [name for sign, name in SEPARATORS.items() if any(sign in x for x in sample)]
        remarks.notes += [f"Lines were split at {' and '.join(used)}."] * bool(used)
        return list(map(_pieces, lines))
    separator = separator_in(lines[:1] + sample[bool(lines and lines[0]) :])
    separator = separator or _rare_separator(sample, split)
    is_prose = separator in (",", ";") and all(map(_is_punctuated, sample))
    if split is None and is_prose and 2 * phrases > len(pieces):
        if _are_sayings(sample, separator):
            separator = ""
        else:
            remarks.doubts["split"] = (
                f"Lines were split at {SEPARATORS[separator]}. Keep them whole if they are sayings."
            )
    if separator and is_prose:
        lines = [_BRACKETED.sub("", line) for line in lines]
    rows = split_at(separator, lines)
    remarks.notes += [f"Lines were split at {SEPARATORS[separator]}."] if separator else []
    if not separator and (kept := sum("," in line or ";" in line for line in sample)):
        remarks.notes.append(
            f"Commas or semicolons were kept inside a phrase on {kept:,} of the lines."
        )
        remarks.doubts["split"] = "Commas were taken as part of a phrase. Do they part entries?"
    return rows


def _pieces(line: str) -> list[str]:
    """The line, cut at every separator that is not in brackets."""
    cut = _BRACKETED_OR_SEPARATOR.sub(lambda found: found[1] or "\t", line)
    return [piece.strip() for piece in cut.split("\t")]


def _is_punctuated(line: str) -> bool:
    """Whether commas are followed by spaces, as a person types them and a spreadsheet doesn't."""
    return not re.search(r'[,;][^\s\d]|"', line)


def _are_sayings(sample: list[str], separator: str) -> bool:
    if any(line.count(separator) > 2 for line in sample):
        return False
    return any(separator not in line and line.count(" ") > 1 for line in sample) or all(
        line[:1].isupper() and line.rpartition(separator)[2].strip()[:1].islower()
        for line in sample
        if separator in line
    )


def _rare_separator(sample: list[str], split: Split) -> str:
    """A sign that few lines have is taken for punctuation, unless one line is full of it."""
    lines = {sign: sum(sign in line for line in sample) for sign in SEPARATORS}
    commonest = max(lines, key=lines.__getitem__)
    is_list = any(line.count(commonest) > 3 for line in sample)
    return commonest if lines[commonest] and (split or is_list) else ""


def _spaced(lines: list[str], sample: list[str], remarks: Remarks) -> Rows:
    """The rows of a list that has only spaces between its entries, or else none."""
    if 2 * sum("   " in line for line in sample) > len(sample):
        remarks.notes.append("Lines were split at wide gaps.")
        return [re.split(" {3,}", line) for line in lines]
    words = " ".join(sample).lower().split()
    is_prose = 10 * sum(bool(_SMALL_WORD.fullmatch(word)) for word in words) > len(words)
    if sample and len(words) >= 5 * len(sample) and not is_prose:
        remarks.doubts["split"] = "Lines were split at spaces. Keep them whole if they are phrases."
        return _split(lines, "spaces", remarks)
    if any(line.count(" ") >= (7 if is_prose else 2) for line in sample) or (
        len(sample) == 1 and len(words) > 1
    ):
        remarks.doubts["split"] = (
            "Each line is one entry. Split at spaces if its words are separate."
        )
    return []
