"""The workshop's models: chance experiments as data, with their answers, trials and Python."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .formats import from_json, from_link, to_code, to_json
from .vocabulary import Model

if TYPE_CHECKING:
    from .answering import Answer, solve
    from .coding import python
    from .gallery import GALLERY
    from .simulation import Tally, simulated

__all__ = [
    "GALLERY", "Answer", "Model", "Tally", "from_json", "from_link", "python", "simulated", "solve",
    "to_code", "to_json",
]  # fmt: skip

#: Every lesson and game links to a model, and would open more slowly if it loaded these too.
_LATER = {
    "Answer": "answering", "solve": "answering", "python": "coding", "GALLERY": "gallery",
    "Tally": "simulation", "simulated": "simulation",
}  # fmt: skip


def __getattr__(name: str) -> Any:
    if name not in _LATER:
        raise AttributeError(name)
    return getattr(import_module(f".{_LATER[name]}", __name__), name)
