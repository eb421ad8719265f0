import re
from collections import Counter
from functools import cache
from itertools import product
from operator import mul

import pytest

from summit_odds import cant_stop
from summit_odds.cant_stop import Board, Position
from summit_odds.cant_stop.coach import reasons
from summit_odds.cant_stop.coach.advice import Coach
from summit_odds.cant_stop.coach.rivals import seated
from summit_odds.cant_stop.state import State
from summit_odds.play import Player, Turn, dumps
from summit_odds.play.seen import Seen
from summit_widgets.base import worker
from summit_widgets.cant_stop import Arena, CantStopTable, PerfectPlay
from summit_widgets.cant_stop.coach_panel import CoachPanel
from summit_widgets.cant_stop.scales import estimated
from summit_widgets.contests import TournamentView
from summit_widgets.contests.results import finding
from tests.lessons.parts import pictures_of
from tests.summit_odds.cant_stop.test_winning import ME, THEM
from tests.summit_widgets.table.conformance import reloaded

Duel, MysteryDuel = pictures_of("07").Duel, pictures_of("07").MysteryDuel
EveryContest = pictures_of("07").EveryContest
LATE = Position(camps={4: 5, 5: 5, 6: 8, 7: 9, 8: 11, 10: 4})


def press(surface, action, value=None):
    surface._handle_custom_msg({"action": action, "value": value, "step": surface.step}, [])


def run(surface, slices=10_000):
    """Do what the browser does: press the unseen button for as long as there is one."""
    for _ in range(slices):
        if not (found := re.search(r'data-value="(\d+)" data-auto', surface.html)):
            break
        press(surface, "work", int(found[1]))


def coached(position, **options):
    return CantStopTable([Player("You")], position=position, compact=True, coach=True, **options)


def test_a_click_does_no_searching_and_drops_the_old_question(monkeypatch):
    with monkeypatch.context() as patch:
        patch.delattr(Coach, "search")
        table = coached(Position({6: 3, 7: 2}), seed=1)
        table.play("roll")
        assert "thinking" in table.advice.surface.html
    run(table.advice.worker)
    html, state = table.advice.surface.html, table.match.state
    best = cant_stop.best_climb(state.position, state.roll)
    assert re.search(f'cs-verdict">Climb {best[0]}', html)
    assert html.count("<tr>") == 1 + len(table.match.moves())


def test_stop_or_roll_shows_the_stake_the_odds_and_a_chart_that_adds_up():
    table = coached(Position({6: 3, 7: 2, 8: 1}))
    run(table.advice.worker)
    assert "<td>Roll</td><td>6</td><td>8.0%</td>" in table.advice.surface.html
    assert table.advice.surface.spoken.startswith("Coach: Roll again.")
    pick, other, ways = table.advice.chart.figure.data
    fits, busts = ways.x
    assert pick.x[0] == pytest.approx((1192 * fits + 104 * busts) / 1296)
    assert fits < pick.x[0] < other.x[0] < busts


@pytest.mark.parametrize(
    ("position", "words"),
    [
        (Position({7: 13}, {2: 3, 12: 3}), "wins the game"),
        (Position({7: 2}), "can&#39;t bust"),
        (Position({7: 13}, {7: 12}, {2, 3, 5, 6, 9}), "claim 7: a claimed route is closed to its"),
        (Position({7: 3, 9: 2, 11: 1}, {4: 7, 6: 7, 8: 11, 10: 1}, {12}), "tell a bust from a"),
        (Position({6: 11}, {5: 9, 6: 10}, {7, 8}), "it may be wrong"),
        (Position(), "counting this one"),
        (Position(board=Board(3, 1)), "only the real board"),
    ],
)
def test_the_coach_has_words_for_odd_positions(position, words):
    table = coached(position)
    run(table.advice.worker)
    assert words in table.advice.surface.html


def advice(position, *rivals):
    state, panel = State(seated(position, rivals), 0, "deciding"), CoachPanel()
    players = [Player("You")] * len(state.positions)
    game = cant_stop.CantStop(len(players))
    panel.consider(Seen(game, players, 0, state, (), Turn(0), (), (0,)))
    run(panel.worker)
    return panel


def test_with_a_rival_the_advice_is_in_chances_that_add_up():
    panel = advice(ME, THEM)
    chance = cant_stop.win_chance(ME, [THEM])
    assert panel.surface.spoken.startswith("Coach: Roll again. If you stop you are behind, so this")
    assert f"<td>{chance:.1%}</td>" in panel.surface.html
    pick, _, ways = panel.chart.figure.data
    bust, (fits, busts) = float(ME.bust_chance()), ways.x
    assert pick.x[0] == pytest.approx(100 * chance) == (1 - bust) * fits + bust * busts


MIDDLING = Position({4: 3, 5: 4, 10: 3})
FAR_UP = Position(camps={2: 3, 12: 3, 7: 9, 8: 7})


@pytest.mark.parametrize(
    ("position", "rival", "words"),
    [
        (MIDDLING, FAR_UP, "Roll again. You are behind, so this risk is worth taking."),
        (Position({6: 1, 7: 1, 8: 1}), FAR_UP, "Roll again. You are behind, but this roll would"),
        (Position({6: 1, 7: 1, 8: 1}), Position(), "Roll again.  Your win chance"),
        (Position({6: 1}), FAR_UP, "Roll again.  Your win chance"),
        (Position({3: 4, 4: 6, 11: 4}), Position(), "Stop. You are ahead, but stopping would"),
        (
            Position({6: 11, 2: 1, 3: 1}),
            Position(camps={6: 9}),
            "closes 6, where your rival loses 9",
        ),
    ],
)
def test_rivals_are_given_as_the_reason_only_when_they_are(position, rival, words):
    spoken = advice(position, rival).surface.spoken
    assert words in spoken
    assert (", so this risk" in spoken) == (cant_stop.should_stop(position) != ("Stop." in spoken))


def test_far_behind_the_reason_is_that_the_rival_is_about_to_win():
    position = Position({4: 3, 5: 6, 10: 3})
    rival = Position(camps={2: 3, 6: 10, 7: 12, 8: 10, 12: 3})
    spoken = advice(position, rival).surface.spoken
    assert spoken.startswith("Coach: Roll again. Your rival is about to win: their chance")
    assert "stopping leaves you next to no chance" in spoken
    assert "so little" not in spoken
    assert "about to win" not in advice(position, FAR_UP).surface.spoken


def test_a_rivals_chance_in_one_turn_is_what_the_rules_give():
    rolls = Counter(tuple(sorted(roll)) for roll in product(range(1, 7), repeat=4))

    @cache
    def wins(position):
        if position.stop().has_won:
            return 1
        best = (
            max((wins(position.climb(c)) for c in position.climbs(r)), default=0) for r in rolls
        )
        return sum(map(mul, best, rolls.values())) / 1296

    rival = Position(camps={2: 3, 12: 3, 3: 3, 6: 9, 7: 10, 8: 10}, closed={4, 5, 9, 10, 11})
    # Stopping takes route 8 from the rival.
    chance = reasons.threat(Position({8: 11}), [rival])
    assert chance == pytest.approx(wins(rival.closing({8})))
    assert chance < wins(rival)


def test_a_roll_is_not_called_a_risk_when_a_bust_beats_stopping():
    position = Position({7: 13}, {7: 12}, {4, 5, 6, 8, 11})
    spoken = advice(position, Position(camps={2: 2, 12: 2})).surface.spoken
    assert "claim 7: a claimed route is closed to its owner" in spoken
    assert "risk" not in spoken


def test_win_chances_wait_for_the_browser_follow_the_game_and_are_kept(monkeypatch):
    def make():
        return CantStopTable([Player("<i>"), Player("B")], position=LATE, seed=1, key="k")

    with monkeypatch.context() as patch:
        patch.delattr(Coach, "search")
        patch.delattr(Coach, "chances")
        table = make()
        table.win_chances.value = True
        table.play("roll")
    run(table.chances.worker)
    state = table.match.state
    after = state.position.climb(cant_stop.best_climb(state.position, state.roll, state.rivals))
    chance, html = cant_stop.win_chance(after, state.rivals), table.chances.surface.html
    assert re.findall("<b>(.*?)</b>", html) == [estimated(chance), estimated(1 - chance)]
    assert "an estimate" in html
    assert "&lt;i&gt;" in html
    again = reloaded(make)
    assert again.chances in again._stage.children
    again.start_new([Player("Alone")], seed=1)
    assert again.chances not in again._stage.children
    assert "so-hidden" in again.win_chances._dom_classes


def test_only_a_decided_game_reads_as_certain():
    chances = 0, 1e-9, 0.006, 0.5, 0.9949, 0.996, 1
    assert [*map(estimated, chances)] == ["0%", "<1%", "1%", "50%", "99%", ">99%", "100%"]
    assert [estimated(chance, 1) for chance in (1e-4, 0.9999)] == ["<0.1%", ">99.9%"]


@pytest.mark.parametrize("seat", [0, 1])
def test_with_rivals_the_review_is_in_chances_and_adds_up_on_screen(seat):
    players = [Player("<i>", "Random"), Player("B", "Five rolls")]
    table = CantStopTable(players, position=LATE, seed=1, compact=True, review=True)
    press(table.surface, "skip")
    press(table.surface, "review")
    table.review.climber.value = seat
    run(table.review.worker)
    shown = re.findall(r'so-big">(?:= )?(.*?)%?<', table.review.split.value)
    *parts, total = (int(part.replace("−", "-").replace(" ", "")) for part in shown)
    assert sum(parts) == total == 100 * (table.match.state.seat == seat)
    result, line = cant_stop.review(table.match, seat).winning, table.review.chart.figure.data[0]
    assert line.y[1:] == pytest.approx([swing.chance for swing in result.swings], abs=1e-4)
    assert line.hovertext[1].startswith("&lt;i&gt;: Rolled")
    worst = result.costliest()[0].step
    assert f'data-value="{worst}" aria-label="Replay decision 1"' in table.review.decisions.html


def test_a_review_adds_up_on_screen_and_a_decision_can_be_replayed():
    players = [Player("<i>", "Random")]
    table = CantStopTable(players, position=LATE, seed=1, compact=True, review=True)
    press(table.surface, "skip")
    finished = table.match
    press(table.surface, "review")
    run(table.review.worker)
    shown = re.findall(r'so-big">(?:= )?(.*?)<', table.review.split.value)
    *parts, total = (float(part.replace("−", "-").replace(" ", "")) for part in shown)
    assert sum(parts) == pytest.approx(total) == finished.state.turn
    worst = cant_stop.review(finished).costliest()[0]
    assert (
        f'data-value="{worst.step}" aria-label="Replay decision 1"' in table.review.decisions.html
    )
    press(table.review.decisions, "replay", worst.step)
    assert (table.match.state, table.match.mover.bot) == (worst.state, None)
    assert table.match.seed != finished.seed
    table.play(worst.best.move)
    assert dumps(table.review.match) == dumps(finished)


def test_a_tournament_can_be_stopped_and_keeps_its_results(monkeypatch):
    monkeypatch.setattr(worker, "SLICE", 0)
    arena = Arena(["Rule of 28"])
    arena.play()
    results = arena.results
    assert results.tournament.played == 0
    run(results.worker, 7)
    press(results.worker, "stop")
    run(results.worker)
    assert results.tournament.played == 7
    assert "Stopped after 7 of 100 games" in results._status.value
    assert " of 7<br>" in results.chart.figure.data[0].hovertext[0]


def test_the_arena_explains_what_is_wrong():
    arena = Arena({"<b>": lambda state, moves, rng: 1 / 0})
    arena.play()
    run(arena.results.worker)
    assert re.search("“&lt;b&gt;” failed.*ZeroDivisionError", arena.results.notice.value)
    arena.workshop.rolls.value = 0
    arena.play()
    assert "reason to stop" in arena.results.notice.value
    arena.entered["My bot"].value = False
    arena.play()
    assert "at least two" in arena.results.notice.value


@pytest.mark.parametrize(("games", "words"), [(3, "may be luck"), (20, "no other interval")])
def test_the_title_claims_no_more_than_the_intervals_allow(games, words):
    view = TournamentView(cant_stop.tournament(["Random", "Rule of 28"], games, seed=1))
    run(view.worker)
    assert words in finding(view.tournament) == view.chart.summary()


def test_a_small_board_is_solved_and_a_big_one_refused():
    view = PerfectPlay()
    view.solve()
    run(view.worker)
    assert "1.480253" in view.result.value
    view.sides.value = 6
    view.solve()
    assert "too big" in view.notice.value
    assert (view.worker.running, view.result.value) == (False, "")


def test_a_duel_adds_games_up_and_the_masks_come_off_only_after_a_call():
    duel = Duel()
    for games in (10, 1):
        duel.play(games)
        run(duel.results.worker)
    assert f"Ibex {duel.tournament.record('Ibex')[0]}<" in duel._score.value
    assert "after 11 games" in duel._score.value
    mystery = MysteryDuel(seed=1)
    mystery.call("A")
    assert "Play some games first" in mystery.verdict.value
    mystery.play(1)
    run(mystery.results.worker)
    mystery.call(mystery._better)
    assert re.search("Right.*partly a guess", mystery.verdict.value)


def test_the_lists_are_counted():
    lists = EveryContest()
    press(lists.surface, "least", 4)
    assert "6 of 32" in lists.surface.html


def test_the_finished_game_outlasts_a_replay_and_a_reload():
    def make():
        players = [Player("Bot", "Random")]
        return CantStopTable(players, position=LATE, seed=1, compact=True, review=True, key="k")

    table = make()
    press(table.surface, "skip")
    finished = table.match
    press(table.surface, "review")
    press(table.review.decisions, "replay", 0)
    table.play(table.match.moves()[0])
    again = reloaded(make)
    assert "so-hidden" not in again._review_button._dom_classes
    again._review_button.click()
    assert dumps(again.review.match) == dumps(finished)
    assert again.rematch().players == finished.players


def test_results_are_marked_as_old_while_the_sliders_differ():
    arena = Arena(["Rule of 28"])
    arena.workshop.rolls.value = 4
    assert arena.outdated.value == ""
    arena.play()
    for rolls in (5, 0):
        arena.workshop.rolls.value = rolls
        assert "the old one, which stops after roll 4." in arena.outdated.value
    arena.workshop.rolls.value = 4
    assert arena.outdated.value == ""
    arena.workshop.rolls.value = 5
    arena.play()
    assert arena.outdated.value == ""


def test_a_tie_names_every_bot_and_intervals_are_written_on_the_chart():
    contest = cant_stop.tournament(["Random", "Five rolls", "Rule of 28"], 1, seed=1)
    a, b, c = contest.bots
    contest.resume([(pair, (0,), 1) for pair in ((a, b), (b, c), (c, a))])
    view = TournamentView()
    view.watch(contest)
    assert view.chart.summary() == "Random, Five rolls and Rule of 28 are level"
    assert set(view.chart.figure.data[0].text) == {"<b>50.0%</b> (9.5% to 90.5%)"}
