"""The Run view's picture: one trial, a step at a time, and a mark for each recent one."""

from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from summit_odds.models import Model, Tally
from summit_odds.models.pictures import picture, results
from summit_odds.models.results import written
from summit_odds.models.running import Moment
from summit_odds.models.vocabulary import Change, Coin, Die, Draw, Pack, Path, Shuffle, part_at

from ..base.markup import html, joined
from .editor import BEAT

#: The steps that are lit in turn, and the most that are drawn.
MOST_BEATS = 10
MOST_DRAWN = 24


@dataclass(frozen=True)
class Story:
    """One trial."""

    moments: list[Moment]
    outcome: Any

    @property
    def beats(self) -> dict[Path, list[int]]:
        """When each sentence is lit."""
        lit: dict[Path, list[int]] = {}
        early = self.moments[:MOST_BEATS]
        for beat, moment in enumerate(early):
            lit.setdefault(moment.path, []).append(beat)
        last = ("question", "given") if self.outcome is None else ("question",)
        return lit | {last: [len(early)]}


def said(outcome: Any) -> str:
    """A trial's outcome in words."""
    return "Not counted" if outcome is None else written(outcome)


def stage(model: Model, story: Story | None, run: int) -> Markup:
    """The things, and what the last trial did with them."""
    # Beside its results, a picture of a die would pass for one more of them.
    drawn = [
        thing for thing in model.things if not (story and isinstance(thing, Die | Coin | Pack))
    ]
    things = html('<div class="ws-things">{}</div>', joined(map(picture, drawn[:3])))
    if story is None:
        prompt = '<div class="ws-stage">{}<p class="so-small">Press Run 1 to try it once.</p></div>'
        return html(prompt, things)
    steps = [(beat, m, part_at(model, m.path)) for beat, m in enumerate(story.moments)]
    steps = [each for each in steps if isinstance(each[2], Draw | Shuffle | Change)]
    parts = [(beat, _moment(model, moment, step)) for beat, moment, step in steps[:MOST_DRAWN]]
    if steps[MOST_DRAWN:]:
        parts.append(
            (MOST_BEATS, html("<small>and {:,} more steps</small>", len(steps) - MOST_DRAWN))
        )
    look, sign = _look(story.outcome)
    ending = html('<b class="ws-outcome {}">{} {}</b>', look, sign, said(story.outcome))
    parts.append((len(story.moments), ending))
    shown = joined(
        html('<span style="animation-delay:{:.2f}s">{}</span>', BEAT * min(beat, MOST_BEATS), part)
        for beat, part in parts
    )
    return html(
        '<div class="ws-stage">{}<div class="ws-story{}" data-key="{}">{}</div></div>',
        things,
        " many" * (len(steps) > 5),
        run,
        shown,
    )


def _moment(model: Model, moment: Moment, step: Draw | Shuffle | Change) -> Markup:
    if isinstance(step, Change):
        return html('<span class="ws-named">{}: <b>{}</b></span>', step.name, written(moment.did))
    return results(model.things[step.thing], moment.did)


def _look(outcome: Any) -> tuple[str, str]:
    if isinstance(outcome, bool):
        return ("yes", "✓") if outcome else ("no", "✕")
    return ("out", "–") if outcome is None else ("value", "")


def recent(tally: Tally) -> Markup:
    """The latest trials, with those that fail what is given greyed."""
    latest = list(tally.recent)[-24:]
    if len(latest) < 2:
        return Markup()
    marks = joined(
        html('<i class="{}">{}</i>', look, sign or written(outcome))
        for outcome in latest
        for look, sign in [_look(outcome)]
    )
    label = f"The last {len(latest)} trials: {', '.join(map(said, latest))}"
    return html('<div class="ws-recent" role="img" aria-label="{}">{}</div>', label, marks)
