"""The models that a person keeps, and which of them are open."""

import json
from dataclasses import dataclass, replace

from ..errors import UserError
from .formats import from_link, to_code
from .vocabulary import Model

#: Where it is in a person's record.
KEY = "card:workshop/models"
VERSION = 1
MOST_MODELS = 60
_DAMAGED = "These models are damaged, or from a newer Summit Odds."


@dataclass(frozen=True)
class Open:
    """A model in use, with its place among those kept. It has none until it is changed."""

    model: Model
    place: int | None = None


@dataclass(frozen=True)
class Shelf:
    """Each kept model is a name and a link's code, and is only read when it is opened."""

    kept: tuple[tuple[str, str], ...] = ()
    #: None at the start, one, or two side by side.
    open: tuple[Open, ...] = ()

    def showing(self, side: int, model: Model, place: int | None = None) -> "Shelf":
        """With a model open on one side. One that is open already comes as a copy."""
        to_code(model)  # One that could not be stored is refused before anything changes.
        others = self.open[:side]
        is_twice = any(each.place == place for each in others)
        return replace(self, open=(*others, Open(model, None if is_twice else place)))

    def changed(self, side: int, model: Model) -> "Shelf":
        """With an open model changed, and kept."""
        place = self.open[side].place
        if place is None:
            if (place := len(self.kept)) >= MOST_MODELS:
                raise UserError(f"You have {MOST_MODELS} models. Delete one to make room for this.")
            names = {name for name, _ in self.kept}
            numbered = (f"{model.name[:55].strip()} {n}" for n in range(2, MOST_MODELS + 2))
            model = replace(model, name=next(n for n in (model.name, *numbered) if n not in names))
        kept = (*self.kept[:place], (model.name, to_code(model)), *self.kept[place + 1 :])
        return Shelf(kept, (*self.open[:side], Open(model, place), *self.open[side + 1 :]))

    def without(self, place: int) -> "Shelf":
        """With a kept model deleted."""
        still = (each for each in self.open if each.place != place)
        return Shelf(
            self.kept[:place] + self.kept[place + 1 :],
            tuple(Open(e.model, e.place and e.place - (e.place > place)) for e in still),
        )

    def dumps(self) -> str:
        """As it is stored."""
        opened = [[to_code(each.model), each.place] for each in self.open]
        return json.dumps({"version": VERSION, "kept": self.kept, "open": opened})

    @classmethod
    def loads(cls, text: str) -> "Shelf":
        """What `dumps` wrote."""
        match json.loads(text):
            case {"version": 1, "kept": list(kept), "open": list(opened)} if len(opened) <= 2:
                places = (None, *range(len(kept)))
                if all(place in places for _, place in opened):
                    return cls(
                        tuple((str(name), str(code)) for name, code in kept),
                        tuple(Open(from_link(code), n and int(n)) for code, n in opened),
                    )
        raise UserError(_DAMAGED)


def open_model(kept: object) -> Model:
    """The model that is open in someone's workshop, from what is stored under `KEY`."""
    try:
        opened = Shelf.loads(kept).open if isinstance(kept, str) else ()
    except (ValueError, TypeError, RecursionError):
        raise UserError(_DAMAGED) from None
    if not opened:
        raise UserError("No model is open in your workshop. Make one there first, or paste a link.")
    return opened[0].model
