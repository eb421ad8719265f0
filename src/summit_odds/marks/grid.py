"""A gradebook as HTML. A class's page and the page for handed-in files both show it."""

import json
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from markupsafe import Markup, escape

from ..course import catalogue
from ..course.lesson import Lesson
from ..exercises import Prediction, Question
from ..exercises.records import FIRST_TIME, NOT_YET, WITH_HELP, PredictionRecord, QuestionRecord
from ..exercises.wording import as_html, table_html
from ..markup import action, html, joined
from ..text import printable
from .before_and_after import before_and_after
from .check_up import PAGE as CHECK_UP
from .extras import PRACTICE
from .gradebook import (
    HANDED_IN,
    NOT_TRIED,
    SELF_REPORTED,
    Column,
    Gradebook,
    Records,
    help_taken,
    labelled,
    standing,
    variant_of,
    verdict,
    work_on,
)
from .skills import by_skill
from .slips import slips
from .times import when

#: Each standing's class and sign.
SIGNS = {
    FIRST_TIME: ("first", "✓"),
    WITH_HELP: ("helped", "(✓)"),
    NOT_YET: ("not-yet", "✗"),
    NOT_TRIED: ("untried", "·"),
}
#: The standing of a question that is not one of a learner's own.
NOT_SET = "not set"
_UNSET = f'<td><span class="marks-unset" role="img" aria-label="{NOT_SET}">–</span></td>'
_SOURCE = '{}<small class="marks-source">{}</small>'
_QUOTE = "&#34;"
Work = list[QuestionRecord | None]


def grid(book: Gradebook, opened: str = "") -> Markup:
    """Its buttons send "choose" with a choice of questions, and "open" with a new `opened`."""
    choices = joined(
        _choice(choice, title, choice == book.choice) for choice, title in book.choices.items()
    )
    key = joined(
        html('<li><span class="marks-sign {}">{}</span> {}</li>', *sign, state.capitalize())
        for state, sign in SIGNS.items()
    )
    work = [book.work(*learner) for learner in book.learners]
    states = [[standing(record) if record else NOT_SET for record in own] for own in work]
    rows = [_row(book, *each, opened) for each in zip(book.learners, work, states, strict=True)]
    if any(NOT_SET in own for own in states):
        key += html('<li><span class="marks-sign marks-unset">–</span> {}</li>', "Not set")
    if any(is_handed_in for _, is_handed_in in rows):
        key += html(
            '<li><span class="marks-sign untried handed-in">·</span> {}</li>',
            HANDED_IN.capitalize(),
        )
    table = html(
        '<ul class="marks-key">{}</ul>'
        '<p class="so-small">Press a mark for its attempts, or a name for predictions.</p>'
        '<div class="marks-scroll"><table class="marks-grid">{}<tbody>{}</tbody>{}</table></div>',
        key,
        _head("Solved", [(c.lesson, f"Q{c.number}" if c.number else "Old") for c in book.columns]),
        joined(row for row, _ in rows),
        _foot(states),
    )
    # A page of its own has only its own part.
    is_extra = book.choice in (page.id for page in catalogue.extras())
    return html(
        '<div class="marks"><section class="so-card"><h2 class="so-title">Who has solved what</h2>'
        '<div class="so-line" role="group" aria-label="Questions to show">{}</div>{}</section>'
        "{}{}</div>",
        choices,
        "" if is_extra else table,
        "" if is_extra else _missed(book, work, states),
        _python(book)
        + by_skill(_sourced(book, PRACTICE))
        + before_and_after(_sourced(book, CHECK_UP)),
    )


def _sourced(book: Gradebook, page: str) -> list[tuple[str, Records]]:
    """The learners, whose names say so if any of their work on a page came from a file."""
    if page not in book.choices:
        return book.learners
    keys, named = catalogue.lesson(page).items(Question), []
    for name, records in book.learners:
        is_handed_in = any(work_on(key, records).is_handed_in for key in keys if key in records)
        named.append((html(_SOURCE, name, HANDED_IN) if is_handed_in else name, records))
    return named


def _head(total: str, columns: list[tuple[Lesson, str]]) -> Markup:
    lessons = joined(
        html(
            '<th scope="colgroup" colspan="{}">{}</th>',
            len(list(group)),
            f"{lesson.id} · {lesson.title}" if lesson.id.isdigit() else lesson.title,
        )
        for lesson, group in groupby(columns, lambda column: column[0])
    )
    names = joined(html('<th scope="col">{}</th>', name) for _, name in columns)
    return html(
        '<thead><tr><th scope="col" rowspan="2" class="marks-name">Learner</th>'
        '<th scope="col" rowspan="2">{}</th>{}</tr><tr>{}</tr></thead>',
        total,
        lessons,
        names,
    )


def _row(
    book: Gradebook, learner: tuple[str, Records], work: Work, states: list[str], opened: str
) -> tuple[Markup, bool]:
    """A learner's row, and whether any of it was handed in."""
    name, records = learner
    # A class has thousands of cells, so the name is escaped once, and they are plain strings.
    who, start = escape(name), escape(json.dumps(f"{name}\n")[:-1])

    def opener(key: str, label: str, kind: str, spoken: str) -> str:
        is_open = opened == f"{name}\n{key}"
        value = _QUOTE * 2 if is_open else f"{start!s}{key}{_QUOTE}"
        return (
            f'<button type="button" class="{kind}" data-action="open" data-value="{value}" '
            f'aria-expanded="{str(is_open).lower()}" aria-label="{who!s}{spoken}">'
            f"{label!s}</button>"
        )

    cells, is_handed_in = [], False
    detail = _predictions(name, records) if opened == f"{name}\n" else Markup()
    for column, record, state in zip(book.columns, work, states, strict=True):
        if record is None:
            cells.append(_UNSET)
            continue
        (kind, sign), said = SIGNS[state], labelled(state, record)
        kind, spoken = kind + " handed-in" * (said != state), f", {_called(column)}: {said}"
        is_handed_in |= said != state
        cells.append(f"<td>{opener(column.key, sign, f'marks-sign {kind}', spoken)}</td>")
        if opened == f"{name}\n{column.key}":
            detail = attempts_html(name + spoken, column.question, record)
    row = html(
        '<tr><th scope="row" class="marks-name">{}</th><td>{} of {}{}</td>{}</tr>',
        Markup(opener("", who, "marks-who", "")),
        _solved(states),
        len(states) - states.count(NOT_SET),
        html(_SOURCE, "", SELF_REPORTED) if is_handed_in else "",
        Markup("".join(cells)),
    )
    if detail:
        below = '<tr><td colspan="{}"><div class="marks-detail">{}</div></td></tr>'
        row += html(below, len(states) + 2, detail)
    return row, is_handed_in


def _solved(states: Sequence[str]) -> int:
    return states.count(FIRST_TIME) + states.count(WITH_HELP)


def _foot(states: list[list[str]]) -> Markup:
    solved = map(_solved, zip(*states, strict=True))
    return html(
        '<tfoot><tr><th scope="row" class="marks-name">Solved by</th><td></td>{}</tr></tfoot>',
        joined(html("<td>{}</td>", count) for count in solved),
    )


def attempts_html(title: str, question: Question, record: QuestionRecord) -> Markup:
    """A learner's attempts at a question, under each variant's own words."""
    parts = [html("<h3>{}</h3>", title)]
    for variant, tries in groupby(record.earned, lambda pair: variant_of(question, pair[0])):
        lines = []
        for attempt, earned in tries:
            said = [verdict(attempt, earned), question.wording(attempt["misconception"])]
            lines.append(
                html(
                    '<li><b>“<bdi>{}</bdi>”</b> {} <span class="marks-verdict {}">{}</span>'
                    '<span class="so-small">{} · help: {}{}</span></li>',
                    question.wording(attempt["typed"]),
                    as_html(question.wording(attempt["reason"])),
                    SIGNS[earned][0],
                    ": ".join(filter(None, said)),
                    when(attempt.get("time")),
                    help_taken(attempt),
                    f" · {HANDED_IN}" * ("handed_in" in attempt),
                )
            )
        parts.append(_prompt(question, variant) + html("<ol>{}</ol>", joined(lines)))
    if not record.attempts:
        parts.append(_prompt(question, 0) + html("<p>No answer has been given.</p>"))
    return joined(parts)


def _predictions(name: str, records: Records) -> Markup:
    lines = []
    for key, record in sorted(records.items()):
        if isinstance(record, PredictionRecord) and record.guess:
            _, prediction = catalogue.item(key) or (None, None)
            if isinstance(prediction, Prediction):
                lines.append(
                    html(
                        "<p>{}</p><ul><li><b><bdi>{}</bdi></b> <bdi>{}</bdi>{}</li></ul>",
                        as_html(prediction.prompt),
                        printable(prediction.wording(record.guess), 400),
                        printable(record.reason and f"“{record.reason}”", 400),
                        ", after seeing the answer" if record.hindsight else "",
                    )
                )
    return html("<h3>{}: predictions</h3>{}", name, joined(lines) or "None has been made.")


def _missed(book: Gradebook, work: list[Work], states: list[list[str]]) -> Markup:
    """The questions, those that fewest have solved first, each with its wrong answers."""
    found = []
    by_column = zip(*work, strict=True), zip(*states, strict=True)
    for column, records, marks in zip(book.columns, *by_column, strict=False):
        missed, parts = marks.count(NOT_YET), []
        tried, asked = missed + _solved(marks), enumerate(filter(None, records))
        for variant, group in slips(column.question, asked).items():
            lines = joined(
                html(
                    '<li><b>{} × {}</b> <span class="so-small">Answered {}</span></li>',
                    len(slip.who),
                    slip.name,
                    Markup(", ").join(html("“<bdi>{}</bdi>”", text) for text in slip.commonest),
                )
                for slip in group
            )
            parts.append(_prompt(column.question, variant) + html("<ul>{}</ul>", lines))
        if missed or parts:
            title = f"{_called(column)}: {tried} tried, {tried - missed} solved"
            body = joined(parts) or _prompt(column.question, 0)
            found.append((missed, html("<div><h3>{}</h3>{}</div>", title, body)))
    found.sort(key=lambda pair: -pair[0])
    return html(
        '<section class="so-card marks-missed"><h2 class="so-title">What to go over</h2>{}'
        "</section>",
        joined(part for _, part in found) or html("<p>There are no wrong answers here.</p>"),
    )


def _python(book: Gradebook) -> Markup:
    """The exercises, apart from the questions, with the misconceptions that their checks found."""
    if not book.exercises:
        return Markup()
    rows, found = [], Counter[tuple[str, str]]()
    for name, records in book.learners:
        work, cells = book.written(records), []
        for (_, exercise), record in zip(book.exercises.values(), work, strict=True):
            kind, sign = SIGNS[state := standing(record)]
            cell = '<td><span class="marks-sign {}" role="img" aria-label="{}">{}</span></td>'
            cells.append(html(cell, kind, state, sign))
            shown = dict.fromkeys(attempt["misconception"] for attempt in record.attempts)
            found.update((exercise.key, exercise.wording(each)) for each in shown if each)
        row = '<tr><th scope="row" class="marks-name">{}</th><td>{}</td>{}</tr>'
        who = html('<span class="marks-who">{}</span>', name)
        rows.append(html(row, who, sum(each.solved for each in work), joined(cells)))
    return html(
        '<section class="so-card marks-python"><h2 class="so-title">Python exercises ({})</h2>'
        '<p class="so-small">Checked on each learner\'s own computer, and not marked again.</p>'
        '<div class="marks-scroll" tabindex="0" role="group" aria-label="Python exercises">'
        '<table class="marks-grid">{}<tbody>{}</tbody></table></div>{}</section>',
        SELF_REPORTED,
        _head("Passed", [(lesson, each.key) for lesson, each in book.exercises.values()]),
        joined(rows),
        joined(
            html("<p><b>{} × {}</b> in <code>{}</code></p>", count, misconception, key)
            for (key, misconception), count in found.most_common()
        ),
    )


def _called(column: Column) -> str:
    number = f"question {column.number}" if column.number else "a retired question"
    return f"Lesson {column.lesson.id}, {number}"


def _prompt(question: Question, variant: int) -> Markup:
    task = question.task(variant)
    return html(
        '<p><span class="so-kicker">Variant {}</span> {}</p>{}',
        question.place(variant),
        as_html(task.prompt),
        table_html(task.table),
    )


def _choice(choice: str, title: str, is_chosen: bool) -> Markup:
    return html(
        '<button type="button" class="so-button" {} aria-pressed="{}">{}</button>',
        action("choose", choice),
        f"{is_chosen}".lower(),
        title,
    )
