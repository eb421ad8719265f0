"""What the check-up tells a learner. Until After is finished, that is one total and no more."""

from collections.abc import Sequence

from markupsafe import Markup

from summit_odds.course import catalogue
from summit_odds.exercises.misconceptions import LESSON_FOR
from summit_odds.exercises.wording import as_html, table_html
from summit_odds.marks.check_up import AFTER, FORMS, Answer, Sitting, in_order, offered, put_right

from ..base.markup import action, counted, figures, html, joined, listed, note

UNSAVED = "Press Export progress below before you leave, and import that file when you come back."


def opening(form: str) -> Markup:
    """The top of a form, which takes the focus from the button that opened it."""
    return html('<h2 class="so-title" tabindex="-1" data-autofocus>You are taking “{}”</h2>', form)


def ending(form: str, missing: Sequence[int]) -> Markup:
    """The foot of a form."""
    state = "You have answered every question. After you finish, you can't change your answers."
    if missing:
        which = "question" if len(missing) == 1 else "questions"
        state = f"Choose an answer and a reason for {which} {listed(missing)}."
    return html(
        '<div class="so-card so-sitting"><p role="status">{}</p><div class="so-line">'
        '<button class="so-button primary" {} {}>Finish “{}”</button>{}</div></div>',
        state,
        action("finish"),
        "disabled" if missing else "",
        form,
        _button("Stop for now", "close", "", "quiet"),
    )


def results(before: Sitting | None, after: Sitting | None, is_lasting: bool) -> Markup:
    """The scores so far, and then what to take next or what changed."""
    if after:
        title, rest = "Your results", _ideas(before, after) + _review(before, after)
    elif before:
        title = "You have finished “Before”"
        rest = note(
            "It is normal to get many wrong now. Do the lessons, and then come back for “After”. "
            "Then you will see the answers to both.",
            lead="Your answers are saved." * is_lasting,
        ) + html(
            "<div>{}</div>", _button("I have done the lessons: start “After”", "open", "After")
        )
    else:
        title = "Which one are you taking today?"
        rest = html(
            '<div class="so-line">{}{}</div>',
            _button("Start “Before”", "open", "Before", "primary"),
            _button("I have done the lessons: start “After”", "open", "After"),
        )
    return html(
        '<div class="so-card so-sitting"><h2 class="so-title" tabindex="-1" data-autofocus>{}</h2>'
        "{}{}{}</div>",
        title,
        "" if is_lasting else note(UNSAVED, "bad", "This browser will not keep your answers."),
        _scores(before, after) if before or after else "",
        rest,
    )


def earlier(before: Sitting | None, after: Sitting | None, is_over: bool) -> Markup:
    """The forms taken with retired questions, if any. Either After opens their answers."""
    if not (before or after):
        return Markup()
    return html(
        '<div class="so-card so-sitting so-earlier"><h2 class="so-title">Your earlier check-up</h2>'
        "<p>Its questions were different, so it is not compared with this one.</p>{}{}</div>",
        _scores(before, after),
        _review(before, after) if after or is_over else "",
    )


def _scores(*sittings: Sitting | None) -> Markup:
    return figures(
        *(
            (form, f"{each.score} of {len(each.answers)}", "right, with the right reason")
            if each
            else (form, "–", "not taken")
            for form, each in zip(FORMS, sittings, strict=True)
        )
    )


def _ideas(before: Sitting | None, after: Sitting) -> Markup:
    """The misconceptions that either form shows, under which way they moved."""
    had = before.shown if before and in_order(before, after) else None
    has, asked = after.shown, offered(AFTER)
    now_right = put_right(before, after) if before else set()
    groups: dict[tuple[str, str], list[Markup]] = {}
    titles = {each.id: each.title for each in catalogue.lessons()}
    for idea, lesson in LESSON_FOR.items():
        count = f"{has[idea]} of {counted(asked[idea], 'question')}"
        if had is None:
            group, detail = ("warn", "Wrong ideas in your answers"), f"In {count}."
        else:
            group = _move(had[idea], has[idea], idea in now_right)
            detail = f"Before: {had[idea]}. After: {count}."
        if has[idea] or (had and had[idea]):
            is_needed = lesson in titles and (has[idea] or idea not in now_right)
            advice = f" See the lesson “{titles[lesson]}”" if is_needed else ""
            line = html('<li>{}<br><span class="so-small">{}{}</span></li>', idea, detail, advice)
            groups.setdefault(group, []).append(line)
    lists = joined(
        html('<div class="so-note {}"><b>{}</b><ul>{}</ul></div>', tone, title, joined(lines))
        for (tone, title), lines in sorted(groups.items())
    )
    caution = (
        "There is no “Before” from an earlier time to compare with."
        if had is None
        else "One changed answer is weak evidence: it can be a lucky or an unlucky guess. "
        "Can you explain the answer to someone? That is a better test."
    )
    none = note("No answer and its reason together show one of the common wrong ideas.")
    return (lists or none) + html('<p class="so-small">{}</p>', caution)


def _move(before: int, after: int, is_now_right: bool) -> tuple[str, str]:
    if after < before and not is_now_right:
        return "info", "Wrong ideas that you swapped for other mistakes"
    if after < before:
        return "good", "Wrong ideas that you used less"
    if after == before:
        return "info", "Wrong ideas that you used just as often"
    return "warn", "Wrong ideas that you used more"


def _review(*sittings: Sitting | None) -> Markup:
    return joined(
        html(
            "<details><summary>The answers to “{}”</summary><ol>{}</ol></details>",
            form,
            joined(map(_marked, each.answers)),
        )
        for form, each in zip(FORMS, sittings, strict=True)
        if each
    )


def _marked(answer: Answer) -> Markup:
    task = answer.task
    given = as_html(f"{answer.option}. {answer.reason}")
    return html(
        '<li><p>{}</p>{}<p class="so-note {}"><b>{}</b> {}</p><p>{}{}</p></li>',
        as_html(task.prompt),
        table_html(task.table),
        *(("good", "✓ You chose:") if answer.is_right else ("bad", "✗ You chose:")),
        given,
        "" if answer.is_right else html("<b>Answer:</b> {} ", as_html(task.key)),
        as_html(task.solution),
    )


def _button(label: str, name: str, value: str, kind: str = "") -> Markup:
    return html('<button class="so-button {}" {}>{}</button>', kind, action(name, value), label)
