"""How quickly the coach answers and a small board is solved, and the memory that it takes."""

import time
from itertools import combinations_with_replacement, groupby

from playwright.sync_api import sync_playwright

from summit_odds import cant_stop
from summit_odds.cant_stop import Board, CantStop, Position
from summit_odds.cant_stop.coach import graph, network
from summit_odds.cant_stop.coach.advice import Coach, coach
from summit_odds.play import Match, Player, dumps
from summit_widgets.cant_stop.coach_words import about_rivals
from tests.browser import harness


class Clock:
    def __enter__(self):
        self._start = time.perf_counter()
        return self

    def __exit__(self, *_):
        self.wall = time.perf_counter() - self._start

    def __str__(self):
        return f"{self.wall * 1000:,.1f} ms"


def slowest(clocks):
    return str(max(clocks, key=lambda clock: clock.wall))


def afresh(question, *arguments):
    with Clock() as clock:
        question(Coach(), *arguments)
    return clock


def finished_game(seed, seats=1):
    match = Match(CantStop(seats), [Player("Bot", "Rule of 28")] * seats, seed)
    match.run()
    return match


def later_in_turns():
    """Every decision after a turn's first roll, asked in order as they are in play."""
    for seed in range(10):
        adviser = Coach()
        for step in finished_game(seed).steps:
            if step.before.phase in ("choosing", "deciding"):
                with Clock() as clock:
                    adviser.choices(step.before)
                if step.before.position.guides:
                    yield clock


def advice_times(seats):
    """All the advice of some games, alone and then with rivals in view, reasons included."""
    alone = with_rivals = 0.0
    for seed in range(5):
        steps = finished_game(seed, seats).steps
        states = [s.before for s in steps if s.before.phase in ("choosing", "deciding")]
        for _, turn in groupby(states, key=lambda state: state.turn):
            turn = list(turn)
            # The least of three, turn by turn, so that a busy machine slows neither side more.
            pairs = [(advising(turn, False), advising(turn, True)) for _ in range(3)]
            alone += min(first for first, _ in pairs)
            with_rivals += min(second for _, second in pairs)
    return alone, with_rivals


def advising(states, has_rivals):
    coach.__init__()
    start = time.process_time()
    for state in states:
        choices = coach.choices(state, state.rivals if has_rivals else ())
        if has_rivals:
            about_rivals(state, choices)
    return time.process_time() - start


def kernel_memory():
    """The most that the game's kernel holds, after advice on the opening roll and a review."""
    with (
        sync_playwright() as playwright,
        harness.course_server() as server,
        harness.watched_page(harness.launch(playwright)) as page,
    ):
        harness.visit(page, server, "cant-stop")
        harness.button(page, "More").click()
        page.get_by_label("Ask the coach").check()
        page.get_by_label("Win chances").check()
        harness.press(page, "Roll")
        page.wait_for_selector(".cs-advice table")
        save = dumps(finished_game(1, seats=4)).encode()
        file = {"name": "game.json", "mimeType": "application/json", "buffer": save}
        page.locator("input[type=file]").set_input_files(file)
        harness.button(page, "Luck or skill").click()
        page.wait_for_selector(".cs-decisions")
        return max(kernel.memory_info().rss for kernel in server.kernels())


def run():
    graph.tables.cache_clear()
    network.fitted.cache_clear()
    first = afresh(Coach.climbs, Position(), (1, 2, 5, 6))
    yield "The very first advice, with tables to build and the file to read", str(first), "300 ms"
    rolls = combinations_with_replacement(range(1, 7), 4)
    openings = [afresh(Coach.climbs, Position(), roll) for roll in rolls]
    yield "The slowest of the 126 opening rolls, nothing remembered", slowest(openings), "300 ms"
    yield "The whole opening turn", str(afresh(Coach.search, Position())), "300 ms"
    later = list(later_in_turns())
    yield f"The slowest of {len(later):,} later decisions in play", slowest(later), "30 ms"
    for guides in ({7: 1}, {6: 1, 7: 1}, {6: 1, 7: 1, 8: 1}):
        clocks = [afresh(Coach.stop_or_roll, Position(guides)) for _ in range(9)]
        middle = sorted(clocks, key=lambda clock: clock.wall)[4]
        yield f"Guides {guides}, nothing remembered (median of 9)", str(middle), "30 ms"
    for seats in (2, 4):
        alone, with_rivals = advice_times(seats)
        result = f"{with_rivals:.2f} s against {alone:.2f} s, or {with_rivals / alone:.2f} times"
        yield f"Advice in 5 games of {seats} climbers, against ignoring rivals", result, "2 times"
    with Clock() as clock:
        turns = cant_stop.optimal_turns(Board(4, 1), progress=False)
    yield f"Solving 4 sides, shortest route 1 ({turns:.6f} turns)", str(clock), "20 s"
    yield "The kernel after advice and a review", f"{kernel_memory() / 1e6:.0f} MB", "150 MB"
