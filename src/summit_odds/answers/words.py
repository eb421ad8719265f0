"""Rewrite English numbers, fractions and operations as digits and signs."""

import re

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: number for number, word in enumerate(_SMALL.split())}
_NUMBERS |= {word: 10 * number for number, word in enumerate(_TENS.split(), start=2)}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000, "million": 10**6}
_PARTS = {f"{re.sub('y$', 'ie', word)}th": n for word, n in (_NUMBERS | _SCALES).items() if n > 3}
_PARTS |= {"half": 2, "halve": 2, "third": 3, "quarter": 4}
_PARTS |= {"fifth": 5, "eighth": 8, "ninth": 9, "twelfth": 12}

_TEN, _SCALE, _PART = _TENS.replace(" ", "|"), "|".join(_SCALES), "|".join(_PARTS)
_UNIT = "|".join(_SMALL.split()[1:10])
_BELOW_100 = rf"(?:(?:{_TEN})[- ]?(?:{_UNIT})|{'|'.join(_NUMBERS)})\b"
_BELOW_1000 = rf"(?:(?:{_BELOW_100} )?hundred\b(?:(?: and)? {_BELOW_100})?|{_BELOW_100})"
_CARDINAL = rf"\b{_BELOW_1000}(?: (?:dozen|thousand|million)\b(?:(?: and)? {_BELOW_1000})?)?"
_SYNONYMS = {
    r"\b(?:nought|none|nil|never|impossible)\b": "zero",
    r"^(?:certain|once)\b": "one",
    r"^twice\b": "two",
    r"^(?:evens|even chance|fifty[- ]fifty)$": "half",
    rf"\ban? (?=(?:{_SCALE}|{_PART}|(?:{_TEN})[- ](?:{_PART}))\b)": "one ",
}
#: "Out of", in English and in the languages that learners most often bring.
OUT_OF = (
    "(?:out of|of|in|de cada|van de|de|sur|sobre|su|von|aus|en|em|op|van|av|af|z|na|из)(?: the)?"
)
_OPERATIONS = {
    r"(?<![\d/.,])(\d+) (?:e|y|et|und) (?=\d+/\d)": r"\1 ",
    r"(?<![\d/.,])(\d+) ?(?:and|&) ?(?:\((\d+/\d+)\)|(\d+/\d+))": r"\1 \2\3",
    r" ?\b(?:per ?cent|pct)\b|(?<=\d)per ?cent\b": "%",
    r"^(?:plus or minus|give or take|\+ ?/? ?-) ?": "±",
    r"\b(?:minus|negative) ?": "-",
    r"(?<![a-z])pi\b": "π",
    # By now, "fourth root" is "(1/4) root".
    r"(?<![a-z])(?:sqrt|square ?root|(?<!\) )root)(?![a-z]) ?(?:of )?": "√",
    r"\bplus\b": "+",
    r",(?= out of )": "",
    r" squared\b": "^2",
    r" cubed\b": "^3",
    r" factorial\b": "!",
    r" to the (?:power (?:of )?)?(?=[-\d])|\*\*": "^",
    r"\b(?:divided by|over)\b(?= ?[-\d(.√])": "/",
    r"(?<![a-z])(?:x|times|multiplied by)(?= ?[-\d(.√])(?! ?\.+$)": "*",
    # "Half of 1/3" multiplies, though "3 of 36" divides.
    r"(%|/ ?\d+\)?) (?:of|de|di|von|van)(?= [\d(])": r"\1 *",
}

_LEAD_IN = (
    r"^(?:(?:about|around|roughly|approx(?:imately|\.)?|exactly|maybe|i think|it's|it|the|answer"
    r"|chance|probability|is|an?(?! ?\(\d+[,;])|or|i\.?e\.?)(?![a-z]) ?|~ ?)+"
)
_NOUNS = re.compile(rf"(?<=[\d)%!.¯\u0307])((?: [^\W\d_]+){{1,4}}?)(?<! out)(?= {OUT_OF} \d|$)")
#: After a number these alter it, or leave it unfinished, so they can't be passed over.
_NOT_NOUNS = re.compile(
    r"\b(?:or|not|no|less|fewer|least|most|against|down|back|lost|loss|lower|root|[ekxπ]"
    rf"|exp|ln|log|[ckm]m|billion|tens|(?:{_SCALE})s?)\b|\b(?:of|in|over|by|and|to)$"
)


#: Words that are known to leave a number as it is, whatever the question.
PLAIN_WORDS = (
    "a all altogether an average chance chances different each either expected in likely more of "
    "on outcomes people per possible probability than the time times total way ways "
    "cards coins counters days dice draws games learners points pupils rolls spins steps students "
    "throws tries"
)


def without_words(text: str) -> str:
    """Lower-case text in digits and signs, but for "out of", which depends on the question."""
    for pattern, replacement in _SYNONYMS.items():
        text = re.sub(pattern, replacement, text)
    # The bottom of a fraction goes first, or "five thirty-sixths" would be 5, 30 and a sixth.
    text = re.sub(rf"(?<=\w)[- ]({_TEN})[- ](first|second|{_PART})s?\b", _compound_part, text)
    text = re.sub(rf"\b({_PART})s?\b", lambda found: f"{_PARTS[found[1]]}th", text)
    text = re.sub(rf"(?<=\w) ({_BELOW_100}) hundred(?: and)? (\d\d?)th", _hundreds_part, text)
    text = re.sub(rf"(\d[\d.]*) ({_SCALE})\b", lambda m: f"({m[1]}*{_SCALES[m[2]]})", text)
    text = re.sub(_CARDINAL, lambda found: str(_cardinal(found[0])), text)
    text = re.sub(r"(/ ?\d+)(?:th|st|nd|rd)s?\b", r"\1", text)
    text = re.sub(r"(to the (?:power )?\d+)th(?: power)?", r"\1", text)
    text = re.sub(r"(?:(\d+)[- ])?(\d+)ths?\b", lambda found: f"({found[1] or 1}/{found[2]})", text)
    text = re.sub(r"(?:(?<=\d) )?\bpoint((?: \d+)+)", lambda m: "." + m[1].replace(" ", ""), text)
    for pattern, sign in _OPERATIONS.items():
        text = re.sub(pattern, sign, text)
    return re.sub(_LEAD_IN, "", text)


def without_nouns(text: str, dropped: list[str]) -> str:
    """The text without what is being counted, as in "84 ways". Those words join `dropped`."""

    def drop(found: re.Match[str]) -> str:
        if _NOT_NOUNS.search(found[0]):
            return found[0]
        dropped.extend(found[1].split())
        return ""

    return _NOUNS.sub(drop, text)


def _compound_part(found: re.Match[str]) -> str:
    part = (_PARTS | {"first": 1, "second": 2})[found[2]]
    return f" {_NUMBERS[found[1]] + part}th" if part < 10 else found[0]


def _hundreds_part(found: re.Match[str]) -> str:
    return f" {100 * _cardinal(found[1]) + int(found[2])}th"


def _cardinal(words: str) -> int:
    total = group = 0
    for word in re.findall("|".join(sorted(_NUMBERS | _SCALES, key=len, reverse=True)), words):
        group = group + _NUMBERS[word] if word in _NUMBERS else (group or 1) * _SCALES[word]
        if _SCALES.get(word, 0) >= 1000:
            total, group = total + group, 0
    return total + group
