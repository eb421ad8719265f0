"""A project's report, on two pages, and the rubric that it is marked on."""

from fractions import Fraction
from math import ceil, sqrt

from markupsafe import Markup

from ...answers import mark
from ...markup import counted, html, joined
from ...probability import describe, percent
from ..editing import without_rules
from ..sentences import sentences
from ..vocabulary import Duel, Model
from ..wording import decimal
from .project import Found, Project
from .showing import favours, gain_table, rules, signed, takings_chart
from .worth import has_choices

#: By its id, each criterion's name, and what earns 1, 2 and 3. Nothing to see earns 0.
RUBRIC = {
    "game": (
        "The game",
        (
            "It can be played",
            "It is clear, and a prediction is given",
            "It is the designer's own, and the prediction has a reason",
        ),
    ),
    "working": (
        "The working",
        (
            "Some outcomes or chances are found",
            "The method is sound, with a slip",
            "Every chance and the answer are right, and can be followed",
        ),
    ),
    "test": (
        "The test",
        (
            "The result is stated",
            "It is compared with the theory",
            "The gap is explained by chance and the number of plays",
        ),
    ),
    "change": (
        "The change",
        (
            "Something is changed",
            "The change has an aim",
            "The figures show whether it meets its aim",
        ),
    ),
}
OUT_OF = sum(len(levels) for _, levels in RUBRIC.values())
#: The lines that a page holds at full size, on A4 or Letter, and the characters in a line.
_LINES, _WIDTH = 47, 84
_MOST_BREAKS = 20


def guesses(model: Model) -> dict[str, str]:
    """What a designer may predict, by its id."""
    first, second = (
        ("first player", "second player") if isinstance(model.game, Duel) else ("player", "owner")
    )
    return {
        "player": f"It favours the {first}",
        "fair": "It is fair",
        "owner": f"It favours the {second}",
    }


def asked(model: Model) -> str:
    """What there is to work out."""
    what = (
        "the chance that the first player wins"
        if isinstance(model.game, Duel)
        else "the player's expected gain"
    )
    return what + " with best play" * has_choices(model)


def conclusion(model: Model, found: Found) -> str:
    """A game's worth, in a sentence or two."""
    value, is_chance = found.answer, isinstance(model.game, Duel)
    if not found.is_exact:
        what = "the first player's share of wins" if is_chance else "the player's mean gain"
        figure = percent(min(1, max(0, value))) if is_chance else signed(float(value))
        return f"This game is too large to solve. In simulated plays, {what} was {figure}."
    if is_chance:
        figure = describe(Fraction(min(1, max(0, value))))
    else:
        figure = signed(value) if isinstance(value, Fraction) else f"≈ {signed(value)}"
        if isinstance(value, Fraction) and 1 < value.denominator < 10**9:
            figure = (
                f"{'−' if value < 0 else '+'}{abs(value)} {'' if '≈' in figure else '= '}{figure}"
            )
    return f"Worked out exactly, {asked(model)} is {figure}. {favours(model, found.mean)}"


def is_right(project: Project) -> bool | None:
    """Whether the designer's own answer is right, if there is an exact one to judge by."""
    if not (project.first and project.found and project.found.is_exact):
        return None
    is_chance = isinstance(project.first.game, Duel)
    return (
        mark(project.words.get("answer", ""), project.found.answer, chance=is_chance).verdict
        == "correct"
    )


def sums(model: Model, found: Found) -> Markup:
    """The table of gains, if they are few enough to list."""
    return gain_table(model, found.rows, found.mean) if found.rows else Markup()


def tested(project: Project) -> Markup:
    """The first game's takings against the theory."""
    if not (project.first and (found := project.found) and project.takings):
        return Markup()
    plays, total = project.takings[-1]
    owner = "second player" if isinstance(project.first.game, Duel) else "owner"
    caption = f"In {plays:,} plays, the {owner}'s takings were {signed(total)}."
    if found.variance is None:
        return takings_chart(project.takings, None, caption)
    spread = decimal(sqrt(plays * found.variance))
    caption += (
        f" The theory says {signed(-plays * found.mean)}, with a standard deviation of {spread}."
    )
    return takings_chart(project.takings, (-float(found.mean), float(found.variance)), caption)


def report(project: Project, author: str = "") -> Markup:
    """As much of it as has been done."""
    first, found, words = project.first or project.model, project.found, project.words
    own = {name: _short(text) for name, text in words.items()}

    def said(name: str) -> Markup:
        return html('<p class="wg-own">{}</p>', own.get(name) or "(Nothing is written here.)")

    def plain(text: str) -> Markup:
        return html("<p>{}</p>", text)

    working = said("working")
    if project.is_worked and found:
        verdict = {True: " It is right.", False: " It differs from the exact answer.", None: ""}
        again = f" I began again {counted(project.restarts, 'time')} after seeing an answer."
        mine = f"My answer, before I saw the exact one: {words.get('answer', '')}."
        mine += verdict[is_right(project)]
        working = html(
            '<div class="wg-beside"><div>{}{}</div>{}</div><p><b>{}</b></p>',
            working,
            plain(mine + again * bool(project.restarts)),
            sums(first, found),
            conclusion(first, found),
        )
    is_changed = without_rules(project.model) != without_rules(first)
    changed = rules(project.model) if is_changed else plain("The rules are as they were.")
    if is_changed and project.final:
        changed += html("<p><b>{}</b></p>", conclusion(project.model, project.final))
    guess = plain(f"{guesses(first)[project.guess]}.") if project.first else Markup()
    one = (
        ("The idea", said("idea")),
        ("The rules", rules(first)),
        ("My prediction", guess + said("reason")),
        ("My working", working),
    )
    two = (
        ("The test", tested(project) + said("test")),
        ("What I changed", said("change") + changed),
        ("What I found out", said("end")),
    )
    table = 3 + len(found.rows) if found else 0
    beside = max(table, 4 + _length(own.get("working", ""), _WIDTH // 2))
    lengths = (
        15 + _rule_lines(first) + beside + sum(_length(own.get(n, "")) for n in ("idea", "reason")),
        25
        + _rule_lines(project.model)
        + sum(_length(own.get(n, "")) for n in ("test", "change", "end")),
    )
    top = html(
        '<p class="so-kicker">Design a game{}</p><h2>{}</h2>',
        f" · {author}" if author else Markup('<span class="wg-name">Name:</span>'),
        project.model.name,
    )
    pages = (
        html(
            '<section class="wg-page" style="--fit:{:.2f}">{}{}</section>',
            min(1, _LINES / length),
            heading,
            joined(html("<h3>{}</h3>{}", *part) for part in parts),
        )
        for heading, parts, length in zip((top, ""), (one, two), lengths, strict=True)
    )
    return html('<article class="wg-report" aria-label="Report">{}</article>', joined(pages))


def rubric_table() -> Markup:
    """What a report is marked on."""
    rows = (
        html(
            '<tr><th scope="row">{}</th>{}</tr>',
            name,
            joined(html("<td>{}</td>", x) for x in levels),
        )
        for name, levels in RUBRIC.values()
    )
    head = joined(
        html('<th scope="col">{}</th>', n) for n in ("For", "1 mark", "2 marks", "3 marks")
    )
    return html(
        '<div class="so-scroll" tabindex="0" role="group" aria-label="Rubric">'
        '<table class="so-data"><tr>{}</tr>{}</table></div>',
        head,
        joined(rows),
    )


def _short(text: str) -> str:
    """Past a number of lines, the rest run on."""
    lines = [line for line in text.splitlines() if line.strip()]
    return "\n".join([*lines[:_MOST_BREAKS], " / ".join(lines[_MOST_BREAKS:])]).strip()


def _length(text: str, width: int = _WIDTH) -> int:
    return sum(ceil(len(line) / width) for line in text.splitlines()) or 1


def _rule_lines(model: Model) -> int:
    return sum(
        _length(str(line), _WIDTH - 2 * line.depth) for line in sentences(model) if str(line)
    )
