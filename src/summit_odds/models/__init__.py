"""The workshop's models: chance experiments as data, with their answers, trials and Python."""

from .answering import Answer, solve
from .coding import python
from .formats import from_json, from_link, to_code, to_json
from .gallery import GALLERY
from .simulation import Tally, simulated
from .vocabulary import Model

__all__ = [
    "GALLERY",
    "Answer",
    "Model",
    "Tally",
    "from_json",
    "from_link",
    "python",
    "simulated",
    "solve",
    "to_code",
    "to_json",
]
