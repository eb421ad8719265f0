import pytest

from summit_odds.models import GAMES
from summit_odds.play import Player
from summit_widgets.cant_stop import CantStopTable
from summit_widgets.centennial import CentennialTable
from summit_widgets.climbers import ClimbersTable
from summit_widgets.everest import EverestTable
from summit_widgets.shut_the_box import ShutTheBoxTable
from summit_widgets.workshop import GameTable
from summit_widgets.yeti import YetiTable
from tests.summit_widgets.table.conformance import AWKWARD, ScreenConformance

pytestmark = pytest.mark.slow


class TestCantStop(ScreenConformance):
    table = CantStopTable


class TestEverest(ScreenConformance):
    @staticmethod
    def table(players, **options):
        return EverestTable(players, rows=1, **options)


class TestCentennial(ScreenConformance):
    table, bot = CentennialTable, "Computer"


class TestShutTheBox(ScreenConformance):
    @staticmethod
    def table(players, **options):
        return ShutTheBoxTable(*players, **options)

    def players(self):
        return [Player(AWKWARD)]


class TestClimbers(ScreenConformance):
    table, bot = ClimbersTable, "Commonest letter"

    def test_no_secret_or_sealed_move_reaches_the_screen(self):
        table = ClimbersTable([Player("A"), Player("B")], seed=1)
        table.play(("guess", "XYLOPHONE"))
        seen = table.screen().seen
        told = repr([(step.event, vars(step.before), vars(step.after)) for step in seen.steps])
        assert table.match.state.secret not in told
        assert "XYLOPHONE" not in told


class TestYeti(ScreenConformance):
    table = YetiTable


class TestWorkshopGame(ScreenConformance):
    @staticmethod
    def table(players, **options):
        return GameTable(GAMES["small-cant-stop"].model, players, **options)
