"""The check-up's results for a teacher, as HTML: a class's, or those of handed-in files."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from ..exercises.misconceptions import LESSON_FOR
from ..exercises.wording import id_of
from ..markup import counted
from .check_up import (
    AFTER,
    BEFORE,
    FORMS,
    PAGE,
    Sitting,
    changes,
    earlier_sitting,
    in_order,
    offered,
    put_right,
    sitting,
    tasks,
)
from .gradebook import Records
from .times import when

CAUTION = (
    "The check-up has not been validated, and its two forms may not be equally hard. Most "
    "misconceptions rest on one or two questions, and guessing moves them too, so one answer "
    "that changes is weak evidence. Use it to choose what to talk about, and not for grades."
)


def before_and_after(learners: Sequence[tuple[str, Records]]) -> Markup:
    """Which misconceptions moved, and for whom. It is empty until someone finishes a form."""
    if not any(key.startswith(f"progress:{PAGE}/") for _, records in learners for key in records):
        return Markup()
    papers = [tasks(form) for form in (BEFORE, AFTER)]
    taken = [
        (name, sitting(records, BEFORE, papers[BEFORE]), sitting(records, AFTER, papers[AFTER]))
        for name, records in learners
    ]
    befores = [before for _, before, _ in taken if before]
    afters = [after for _, _, after in taken if after]
    pairs = [(one, two) for _, one, two in taken if one and two and in_order(one, two)]
    parts = [_moved(pairs)] if pairs else []
    # Learners who have one form alone would be missing from the comparison.
    for form, sittings in enumerate((befores, afters)):
        if len(sittings) > len(pairs):
            parts.append(_one_form(form, sittings))
    return Markup(
        '<section class="so-card" id="check-up"><h2 class="so-title">Check-up: before and after'
        "</h2><p>Of {} here, {} finished Before and {} finished After.</p>"
        '<p class="so-note warn">{}</p>{}{}{}</section>'
    ).format(
        *(len(taken), len(befores), len(afters), CAUTION, Markup().join(parts)),
        _table("Each learner", ["Learner", *FORMS, "Misconceptions"], (_row(*t) for t in taken)),
        _earlier(learners),
    )


def _moved(pairs: Sequence[tuple[Sitting, Sitting]]) -> Markup:
    rows, asked, forms = [], offered(AFTER), list(zip(*pairs, strict=True))
    for idea, each in sorted(changes(pairs).items(), key=lambda it: -it[1].before - it[1].after):
        bars = (_bar(count, len(pairs)) for count in (each.before, each.after))
        rows.append([_named(idea, asked[idea]), *bars, each.stopped, each.started, each.trend])
    means = [sum(each.score for each in form) / len(pairs) for form in forms]
    means += [sum(each.right_options for each in form) / len(pairs) for form in forms]
    caption = f"Learners who show each misconception, of the {len(pairs)} with both forms"
    head = ["Misconception", *FORMS, "Now right", "Was right", "Change"]
    return _table(caption, head, rows) + Markup(
        '<p class="so-small">Their mean score was {:.1f} before and {:.1f} after. With the '
        "reasons left aside, it was {:.1f} and {:.1f}. “Now right” counts those who gave up a "
        "misconception for the right answer, and “Was right” those who went the other way. "
        "“Fell” and “Rose” need at least six of them, nearly all in one direction. Neither "
        "proves that the lessons were the cause.</p>"
    ).format(*means)


def _earlier(learners: Sequence[tuple[str, Records]]) -> Markup:
    papers, rows = [tasks(form, retired=True) for form in (BEFORE, AFTER)], []
    for name, records in learners:
        taken = [earlier_sitting(records, form, paper) for form, paper in enumerate(papers)]
        if any(taken):
            rows.append([Markup("<bdi>{}</bdi>").format(name), *map(_score, taken)])
    caption = "Earlier questions, which are no longer asked and are compared with nothing"
    return _table(caption, ["Learner", *FORMS], rows) if rows else Markup()


def _score(taken: Sitting | None) -> str:
    if not taken:
        return "Not taken"
    return _detailed(f"{taken.score} of {len(taken.answers)}", when(taken.time))


def _one_form(form: int, sittings: Sequence[Sitting]) -> Markup:
    shown, asked = [each.shown for each in sittings], offered(form)
    counts = {idea: sum(idea in each for each in shown) for idea in LESSON_FOR}
    rows = (
        [_named(idea, asked[idea]), _bar(counts[idea], len(shown))]
        for idea in sorted(counts, key=lambda idea: -counts[idea])
    )
    caption = f"All who finished {FORMS[form]}"
    return _table(caption, ["Misconception", "Learners who show it"], rows)


def _row(name: str, before: Sitting | None, after: Sitting | None) -> list[object]:
    had, has = (set(each.shown if each else ()) for each in (before, after))
    groups = {"Shown before": had, "Shown after": has}
    if before and after:
        stopped = put_right(before, after) - has
        groups = {"Now right": stopped, "Swapped for another mistake": had - has - stopped}
        groups |= {"Still shown": had & has, "Started": has - had}
    lines = Markup().join(
        Markup("<div><b>{}:</b> {}</div>").format(label, ", ".join(sorted(map(id_of, ideas))))
        for label, ideas in groups.items()
        if ideas
    )
    if before and after and not in_order(before, after):
        lines = Markup("After was taken first, so the forms are not compared.")
    return [Markup("<bdi>{}</bdi>").format(name), _score(before), _score(after), lines]


def _named(idea: str, questions: int) -> Markup:
    asked = counted(questions, "question")
    return _detailed(idea, f"{id_of(idea).capitalize()} · {asked} · lesson {LESSON_FOR[idea]}")


def _detailed(text: str, detail: str) -> Markup:
    return Markup('{}<div class="so-small">{}</div>').format(text, detail)


def _bar(count: int, out_of: int) -> Markup:
    return Markup('{} of {}<span class="so-bar"><i style="width:{:.0%}"></i></span>').format(
        count, out_of, count / out_of
    )


def _table(caption: str, head: Sequence[str], rows: Iterable[Sequence[object]]) -> Markup:
    top = Markup().join(Markup('<th scope="col">{}</th>').format(name) for name in head)
    body = Markup().join(
        Markup('<tr><th scope="row">{}</th>{}</tr>').format(
            first, Markup().join(Markup("<td>{}</td>").format(cell) for cell in rest)
        )
        for first, *rest in rows
    )
    return Markup(
        '<div class="marks-scroll" tabindex="0" role="group" aria-label="{0}">'
        '<table class="so-data marks-moved"><caption>{0}</caption><thead><tr>{1}</tr></thead>'
        "<tbody>{2}</tbody></table></div>"
    ).format(caption, top, body)
