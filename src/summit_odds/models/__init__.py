"""The workshop's models: chance experiments as data, with their answers, trials and Python."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .formats import from_json, from_link, to_code, to_json
from .vocabulary import Model

if TYPE_CHECKING:
    from .answering import Answer, solve
    from .coding import python
    from .gallery import GALLERY
    from .games.gallery import GAMES
    from .games.game import WorkshopGame
    from .games.worth import Worth, worth
    from .simulation import Tally, simulated

__all__ = [
    "GALLERY", "GAMES", "Answer", "Model", "Tally", "WorkshopGame", "Worth", "from_json",
    "from_link", "python", "simulated", "solve", "to_code", "to_json", "worth",
]  # fmt: skip

#: Every lesson and game links to a model, and would open more slowly if it loaded these too.
_LATER = {
    "Answer": "answering", "solve": "answering", "python": "coding", "GALLERY": "gallery",
    "Tally": "simulation", "simulated": "simulation", "GAMES": "games.gallery",
    "WorkshopGame": "games.game", "Worth": "games.worth", "worth": "games.worth",
}  # fmt: skip


def __getattr__(name: str) -> Any:
    if name not in _LATER:
        raise AttributeError(name)
    return getattr(import_module(f".{_LATER[name]}", __name__), name)
