"""Every game at a class's tables, with a real database and the real screens, in one process."""

import asyncio
import base64
import html
import json
import pickle
import re
from collections import Counter
from fractions import Fraction
from pathlib import Path
from random import Random, SystemRandom

import pytest

from summit_odds.activities.activity import Viewer
from summit_odds.activities.tables.activity import BOT_TURN, Tables
from summit_odds.activities.tables.games import GAMES
from summit_odds.activities.tables.seating import Seating
from summit_odds.classroom.live.room import Room
from summit_odds.climbers.odds import answers_for
from summit_odds.errors import UserError
from summit_odds.probability import percent
from summit_widgets.pages import jobs
from tests.summit_odds.activities.test_together import LINKS, PROJECTOR, TEACHER
from tests.summit_widgets.table.conformance import Picture

SAMPLE = Path(__file__).parents[2] / "samples" / "tables-v1.json"
every_game = pytest.mark.parametrize("game", GAMES)


def picture_in(drawn):
    """The game's own screen, within what a learner is sent."""
    found = re.search(r'data-picture="([^"]*)"', drawn)
    return Picture(html.unescape(found[1]) if found else "")


def moves_in(drawn):
    return [value for action, value in picture_in(drawn).presses if action == "move"]


class Kernel:
    """Does the jobs here, and keeps what it was sent."""

    def __init__(self):
        self.sent = []

    async def call(self, job, *arguments):
        self.sent.append(pickle.dumps(arguments))
        return json.loads(json.dumps(jobs.do(job, base64.b64encode(self.sent[-1]))))


class Lesson(Room):
    """A room in which `here` says who has a page open."""

    linked = property(lambda self: {each.id for each in self.here})

    def __init__(self, office, loop):
        self.office, self.loop, self.painter = office, loop, Kernel()
        super().__init__(office.read_again(), {"painter": self.painter, "thinker": Kernel()}, list)
        self.here = office.learners

    @property
    def tables(self):
        return self.together.showing.state.tables

    def run(self, task):
        async def and_what_follows():
            result = task()
            for _ in range(3):
                await asyncio.sleep(0)
            return result

        return self.loop.run(and_what_follows())

    def arrive(self, count):
        self.here += self.office.add(*["Real Name"] * count)
        self.wait()

    def wait(self, ticks=1):
        for _ in range(ticks):
            self.run(self.together.tick)

    def start(self, game, people=2, size=2, **options):
        """Deal, and return the viewers in the order of their tables and seats."""
        self.together.start("tables", {"game": game, "size": size, **options})
        self.arrive(people)
        tables = self.together.showing
        by_player = {tables.players.get(each.id): Viewer(LINKS, each) for each in self.here}
        seats = [seat for table in self.tables for seat in table.seats]
        return [by_player[seat.player] for seat in seats if seat.player is not None]

    def begin(self, game, **options):
        viewers = self.start(game, **options)
        for viewer in viewers:
            self.press(viewer, "ready", True)
        return viewers

    def sees(self, viewer):
        self.run(lambda: self.together.draw(viewer))
        return self.run(lambda: self.together.draw(viewer))

    def step(self, viewer):
        self.run(lambda: self.together.draw(viewer))
        return self.together.showing.step(viewer)

    def press(self, viewer, action, value=None, step=None):
        aim = {"kind": "tables", "activity": self.together.showing.log.id}
        aim["step"] = self.step(viewer) if step is None else step
        self.run(lambda: self.together.press(viewer, aim | {"action": action, "value": value}))

    def events(self):
        return self.together.showing.log.events

    def play(self, viewers, most=5000):
        """Give each viewer with a move to make, and a move. People play as the usual bot does."""
        table, rng = self.tables[0], Random(1)
        for _ in range(most):
            if not table.is_playing:
                return
            if not (people := [seat for seat in table.waiting_for if seat < len(viewers)]):
                self.wait()
                continue
            seat, game = people[-1], table.match.game
            state = table.match.facing(seat)
            bot = game.bots()[self.together.showing.settings["bot"]]
            yield viewers[seat], bot(game.view(state, seat), game.moves(state), rng)


@pytest.fixture
def opened(office, monkeypatch):
    """Opens the class, as a server that starts again would."""
    monkeypatch.setattr(Tables, "luck", Random(5))
    with asyncio.Runner() as loop:
        yield lambda: Lesson(office, loop)


@pytest.fixture
def room(opened):
    return opened()


@every_game
@pytest.mark.slow
def test_a_whole_game_in_which_only_the_mover_moves_and_only_once(opened, game):
    room = opened()
    viewers = room.begin(game, size=3)
    table = room.tables[0]
    assert table.is_short == bool(GAMES[game].short)
    for viewer, move in room.play(viewers, 12):
        other = 1 - viewers.index(viewer)
        drawn, step, before = room.sees(viewer), room.step(viewer), room.events()
        assert move[0] == "guess" or json.loads(json.dumps(move)) in moves_in(drawn)
        assert "Real Name" not in drawn
        if other not in table.waiting_for:
            assert moves_in(room.sees(viewers[other])) == []
            room.press(viewers[other], "move", move)
            room.press(viewers[other], "move", move, step)
        room.press(viewer, "again")
        assert room.events() == before
        room.press(viewer, "move", move)
        after = room.events()
        room.sees(viewer)
        room.press(viewer, "move", move, step)
        assert room.events() == after != before
    for viewer, move in room.play(viewers):
        room.press(viewer, "move", move)
    assert ("again", None) in picture_in(room.sees(viewers[0])).presses

    screens = [room.sees(viewer) for viewer in (*viewers, TEACHER)]
    room = opened()
    assert [room.sees(viewer) for viewer in (*viewers, TEACHER)] == screens
    room.press(viewers[0], "again")
    assert not room.tables[0].is_playing
    room.press(viewers[1], "again")
    assert room.tables[0].is_playing


@every_game
def test_a_press_can_be_nothing_but_a_move_that_the_game_lists(room, game):
    viewer, before = room.begin(game)[0], room.events()
    for action, value in (
        ("move", ["die", [0, 0, 0, 0, 0, 0]]),
        ("move", ["sealed", "AAAA"]),
        ("move", {"roll": 1}),
        ("move", json.loads("[" * 400 + "]" * 400)),
        ("guess", "you smell"),
        ("dice", "6 6 6 6"),
        ("undo", None),
        ("hand over", [1, True]),
    ):
        with pytest.raises(UserError):
            room.press(viewer, action, value)
    assert room.events() == before


def attack_chance(text):
    return Fraction(sum(map(int, re.findall(r"(\d) in 6attacks", text))), 6)


@pytest.mark.parametrize(
    ("game", "shows", "mishap"),
    [
        ("cant-stop", lambda text, p, _: f"Next roll busts {percent(p)}" in text, "Bust!"),
        ("everest", lambda text, p, _: f"is wasted {percent(p)}" in text, "You wasted"),
        ("centennial", lambda text, p, _: f"{percent(1 - p)}Exact" in text, "turn You missed"),
        ("climbers", lambda text, p, move: f"{move[1]}{int(100.5 - 100 * p)}%" in text, None),
        ("yeti", lambda text, p, _: attack_chance(text) == p, "attacked (?!nobody)"),
    ],
)
@pytest.mark.slow
def test_what_is_counted_is_what_the_screen_showed(room, game, shows, mishap):
    viewers, counted, checked = room.begin(game), [], set()
    room.together.showing.state.calibration.add = lambda *risk: counted.append(risk)
    for viewer, move in room.play(viewers, 30):
        before = picture_in(room.sees(viewer)).text
        room.press(viewer, "move", move)
        if game == "climbers":  # The second seat chooses first, and the round opens after both.
            if viewer is viewers[1]:
                first = before, move
                continue
            before, move = first
        if counted:
            (chance, happened), after = counted.pop(), picture_in(room.sees(viewer)).text
            if 0 < chance < 1 and "busts! Your turn" not in before:
                assert shows(before, chance, move)
                checked.add(happened)
            if mishap:
                assert happened == bool(re.search(mishap, after))
            else:
                assert happened != room.tables[0].match.state.last.results[1].hit
    assert checked


def test_climbers_choose_in_any_order_and_nothing_secret_is_sent(opened):
    room = opened()
    first, second, third = room.begin("climbers", people=3, size=3)
    state, step = room.tables[0].match.state, room.step(first)
    words = room.tables[0].match.game.words
    wrong = next(each for each in answers_for(words, state.clue) if each != state.secret)
    room.press(third, "guess", f"  {wrong.lower()}!!! 1234")
    room.press(second, "move", ["holdfast", ""])
    assert "Your move is sealed" in room.sees(third)
    assert room.sees(first).count("move sealed") == 2

    sent = [room.sees(viewer) for viewer in (first, second, third, TEACHER, PROJECTOR)]
    sent += [data.decode("latin-1") for data in room.painter.sent]
    assert not [text for text in sent if state.secret in text or wrong in text]

    room = opened()
    room.sees(first)
    room.press(first, "move", ["skip", ""], step)
    results = room.tables[0].match.state.last.results
    assert [each.move for each in results] == [("skip", ""), ("holdfast", ""), ("guess", wrong)]


def test_the_dice_come_from_the_operating_system():
    assert isinstance(Tables.luck, SystemRandom)


@pytest.mark.parametrize(
    ("people", "size", "tables"), [(1, 4, {1: 1}), (5, 4, {3: 1, 2: 1}), (30, 4, {4: 6, 3: 2})]
)
def test_a_class_is_dealt_evenly(room, people, size, tables):
    room.start("everest", people, size)
    counts = [sum(seat.player is not None for seat in table.seats) for table in room.tables]
    assert Counter(counts) == tables


def test_latecomers_take_over_from_bots_and_then_start_a_table(room):
    room.begin("everest", size=3)
    room.arrive(1)
    assert len(room.tables) == 1
    assert "Waiting for" in room.sees(Viewer(LINKS, room.here[-1]))
    room.arrive(1)
    assert "You are at table 2" in room.sees(Viewer(LINKS, room.here[-1]))


def test_learners_pick_their_tables(room):
    assert room.start("everest", people=3, pick="on") == []
    ada, bo, cy = (Viewer(LINKS, each) for each in room.here)
    for viewer, table in ((ada, None), (ada, None), (bo, 0)):
        room.press(viewer, "sit", table)
    for table, problem in ((0, "filled up"), (1, "no longer"), ([], "no longer")):
        with pytest.raises(UserError, match=problem):
            room.press(cy, "sit", table)
    room.press(bo, "leave")
    room.press(cy, "sit", 0)
    room.press(ada, "ready", False)
    room.press(cy, "ready", False)
    room.press(cy, "leave")
    [table] = room.tables
    assert (table.is_playing, table.is_short, table.seats[1].player) == (True, False, 2)
    assert "Pick a table" in room.sees(bo)


def test_a_bot_plays_a_seat_at_a_watchable_pace_until_it_is_given_back(room):
    first, _ = room.begin("centennial")
    table, step = room.tables[0], room.step(first)
    room.here.remove(first.learner)
    assert room.sees(TEACHER).count(">away<") == 1
    room.press(TEACHER, "hand over", [table.seats[0].player, True])
    room.press(TEACHER, "hand over", [table.seats[0].player, False], step=0)
    room.press(first, "move", "roll", step)
    room.wait(BOT_TURN - 1)
    room.klass.set(paused=True)
    room.wait(BOT_TURN)
    assert table.waiting_for == (0,)
    room.klass.set(paused=False)
    room.wait()
    assert table.waiting_for == (1,)
    assert room.together.showing.state.calibration.whole.tries == 0
    room.press(first, "take back")
    assert not table.seats[0].is_handed_over


def test_a_removed_learners_seat_goes_to_a_bot_and_their_name_goes(room):
    first, second = room.begin("centennial")
    assert first.learner.alias in room.sees(second)
    assert "Real Name" in room.sees(TEACHER)
    assert "Real Name" not in room.sees(PROJECTOR)
    room.office.remove(first.learner)
    room.here.remove(first.learner)
    room.wait(BOT_TURN)
    assert first.learner.alias not in room.sees(second)
    assert moves_in(room.sees(second)) == ["roll"]


def test_the_odds_are_each_learners_to_switch_unless_the_teacher_hides_them(room):
    first, second = room.begin("cant-stop")
    room.press(first, "odds", False)
    assert "%" not in picture_in(room.sees(first)).text
    assert "%" in picture_in(room.sees(second)).text
    first, _ = room.begin("cant-stop", people=0, no_odds="on")
    room.press(first, "odds", True)
    assert "%" not in picture_in(room.sees(first)).text


def test_a_log_from_version_1_replays():
    for log in json.loads(SAMPLE.read_bytes()):
        seating = Seating(GAMES[log["settings"]["game"]], log["settings"]["size"])
        for event in log["events"]:
            seating.apply(event)
        state = seating.tables[0].match.state
        assert [seating.game.standing(state, seat) for seat in (0, 1)] == log["standing"]


@every_game
def test_its_bots_can_play_it_at_every_size(game):
    declared = GAMES[game]
    for form in filter(None, (declared.full, declared.short)):
        assert all(set(declared.bots) <= set(form(size).bots()) for size in Tables.sizes)
