"""What a class's server asks of its own kernels: a seat's picture of a game, and a bot's move."""

import base64
import pickle
from collections.abc import Sequence
from random import Random
from typing import Any

from summit_odds.play import Event, Game
from summit_odds.play.seen import Seen

from ..base.assets import styles
from ..cant_stop.screen import CantStopScreen
from ..cant_stop.surface import MountainSurface
from ..centennial.screen import CentennialScreen
from ..centennial.table import TrackSurface
from ..climbers.screen import ClimbersScreen
from ..climbers.surface import ClimbersSurface
from ..everest.screen import EverestScreen
from ..table.throws import ThrowSurface
from ..yeti.screen import YetiScreen
from ..yeti.surface import YetiSurface

#: Each game's screen, and the surface that has its styles, by `Game.name`.
SCREENS: dict[str, tuple[Any, Any]] = {
    "cant-stop": (CantStopScreen, MountainSurface),
    "centennial": (CentennialScreen, TrackSurface),
    "climbers": (ClimbersScreen, ClimbersSurface),
    "everest": (EverestScreen, ThrowSurface),
    "yeti": (YetiScreen, YetiSurface),
}
_SHARED_STYLES = styles("table/table.css")


def draw(seen: Seen[Any], switches: dict[str, Any], has_info: bool) -> dict[str, str]:
    """A seat's screen, with those of its fields set."""
    screen_type, surface_type = SCREENS[seen.game.name]
    screen = screen_type(seen=seen, **switches)
    layout = screen.layout()
    return {
        "picture": screen.picture(layout),
        "spoken": layout.spoken,
        "info": screen.info() if has_info else "",
        "styles": _SHARED_STYLES + surface_type._css,
    }


def think(game: Game[Any], bot: str, view: Any, moves: Sequence[Event]) -> Event:
    """A bot's move."""
    return game.bots()[bot](view, moves, Random())


def do(job: str, packed: str) -> Any:
    """Do a job. Only the server that started this kernel can send the arguments."""
    jobs: dict[str, Any] = {"draw": draw, "think": think}
    return jobs[job](*pickle.loads(base64.b64decode(packed)))
