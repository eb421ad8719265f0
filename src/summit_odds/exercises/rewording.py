"""Change what an item says, and keep the ids that its stored answers use."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any

from .experiments import ExperimentPlan
from .questions import Question
from .wording import Worded, id_of


def reworded(part: Any, phrases: Mapping[str, str]) -> Any:
    """An item, or any part of one, with each phrase replaced wherever it is said."""
    if isinstance(part, str):
        text = part
        for old, new in phrases.items():
            text = text.replace(old, new)
        return part if text == part else Worded(text, id_of(part))
    if isinstance(part, Question):
        return replace(part, make=lambda variant: reworded(part.make(variant), phrases))
    if isinstance(part, list | tuple):
        return tuple(reworded(each, phrases) for each in part)
    changes = {name: reworded(value, phrases) for name, value in _said(part).items()}
    if isinstance(part, ExperimentPlan):
        changes["outcome"] = lambda draw: reworded(part.outcome(draw), phrases)
    return replace(part, **changes) if changes else part


def texts_in(part: Any) -> Iterator[str]:
    """All that an item says, in every variant."""
    if isinstance(part, str):
        yield part
    elif isinstance(part, Question):
        yield from texts_in(part.tasks())
    elif isinstance(part, list | tuple):
        for each in part:
            yield from texts_in(each)
    else:
        yield from texts_in(list(_said(part).values()))
        if isinstance(part, ExperimentPlan):
            yield from (*part.labels.values(), part.watched)


def _said(part: Any) -> dict[str, Any]:
    names = [field.name for field in fields(part)] if is_dataclass(part) else []
    unsaid = ("key", "unit", "source", "what_if", "inputs")
    return {name: getattr(part, name) for name in names if name not in unsaid}
