"""The game of Climbers, ready to play. All that is drawn comes from the public view."""

from collections.abc import Sequence
from html import escape
from typing import Any
from weakref import WeakSet

from ipywidgets import Widget

from summit_odds.climbers import Climbers, WordList
from summit_odds.climbers.game import SHOWN, TOP
from summit_odds.climbers.odds import Odds, odds_for
from summit_odds.climbers.spelling import checked_answer, letters_of
from summit_odds.climbers.state import GUESS, PICK, State, View
from summit_odds.climbers.words import Words
from summit_odds.play import Match, Player

from ..base.chart import Chart
from ..base.controls import button, show, switch
from ..base.markup import action, counted
from ..table import Table, panel, prompts
from . import choices, story
from .charts import chance_chart, metres_chart
from .face import face
from .high_scores import HighScores
from .keeping import Keeper
from .letters import pyramid, spelled, word_chips, word_tiles
from .own_words import OwnWords
from .settings import SHORT_LIST, Settings, suited
from .surface import ClimbersSurface

YOU_AND_A_RIVAL = (Player("You"), Player("Commonest letter", bot="Commonest letter"))
ANSWERS_SHOWN = 300
BOTS_KNOW = (
    "Bots know the list by heart, and on a short one they often guess at once. "
    "For a fair race, switch on List answers, or seat only people in New game."
)


class ClimbersTable(Table[State]):
    """Climbers for one to four, with the exact odds of every letter and of a guess.

    `odds=None` leaves the odds out altogether, for a lesson that asks for a prediction first.
    `answers=True` starts with the answers that fit on show.
    """

    surface_type = ClimbersSurface

    def __init__(
        self,
        players: Sequence[Player] = YOU_AND_A_RIVAL,
        *,
        words: Words = "everyday",
        top: int = TOP,
        shown: int = SHOWN,
        head_start: int = 0,
        seed: int | None = None,
        odds: bool | None = True,
        answers: bool = False,
        compact: bool = False,
        key: str | None = None,
    ) -> None:
        game = Climbers(len(players), words, top, shown, head_start)
        match = Match(game, players, seed)
        self._typed_seed = seed
        # The matches in which nobody can have seen a secret early.
        self._ranked: WeakSet[Match[State]] = WeakSet([match] if seed is None else [])
        self._handed_over: object = None
        self._doubted: object = None
        self._keeper, self.settings = Keeper(key), Settings()
        self.own_words = None if compact else OwnWords(self.play_with)
        self.high_scores = HighScores(key, game)
        self.answers = switch("List answers", answers, self.refresh)
        super().__init__(match, odds, key, compact)

    def game_for(self, seats: int) -> Climbers:
        return self.settings.game(seats)

    def settings_controls(self) -> Sequence[Widget]:
        return self.settings.controls

    def switches(self) -> Sequence[Widget]:
        own = button("Your words", lambda: self.toggle_drawer(self.own_words))
        return [*[own] * (not self.is_compact), *super().switches(), self.answers]

    def uses_dice(self) -> bool:
        return False

    def below(self) -> Sequence[Widget]:
        return [] if self.is_compact else [*super().below(), self.high_scores]

    def update_below(self) -> None:
        show(self._pace, not self._people())
        self.high_scores.follow(self.match, self.match in self._ranked)
        super().update_below()

    def has_charts(self) -> bool:
        return self.match.mover is not None

    def draw_charts(self, left: Chart, right: Chart) -> None:
        view = self.match.view()
        odds, slip = odds_for(view), view.climber.slip
        left.show_for(odds, lambda: chance_chart(odds))
        right.show_for((odds, slip), lambda: metres_chart(odds, slip))

    def worth_watching(self) -> bool:
        # A sealed move is nothing to see, so bots alone are watched a round at a time.
        return not self._people() and self.match.view().seat == 0

    def stored(self) -> str:
        return self._keeper.stored(self.match, self.match in self._ranked)

    def unstored(self, text: str) -> Match[State]:
        match, is_ranked = self._keeper.unstored(text)
        if is_ranked:
            self._ranked.add(match)
        return match

    def begin(self, match: Match[State]) -> None:
        if not match.steps and match.seed != self._typed_seed:
            self._ranked.add(match)
        is_new_list = match.view().words != self.match.view().words
        super().begin(match)
        has_rival_bot = 0 < len(self._people()) < len(match.players)
        if is_new_list and has_rival_bot and len(match.view().words) < SHORT_LIST:
            self.notice.say(BOTS_KNOW)

    def start_new(self, players: Sequence[Player], seed: int | None) -> None:
        self._typed_seed = seed
        super().start_new(players, seed)

    def open_new_game(self) -> None:
        game = self.match.game
        assert isinstance(game, Climbers)
        self.settings.offer(game, self._keeper.own_list())
        super().open_new_game()

    def undo(self) -> None:
        match = self.match
        if match.can_undo:
            earlier = match.replay(len(match.steps))
            earlier.undo()
            if not self._replaced and earlier.view().rounds < match.view().rounds:
                self._ranked.discard(match)
        super().undo()
        if self.match is match and match not in self._ranked and not self.is_compact:
            self.notice.say("Undone. This is now a practice game, with no high score.")

    def play_with(self, words: WordList) -> None:
        """Start the same players on another list."""
        players = self.match.players
        self.begin(Match(Climbers(len(players), words, *suited(words)), players))

    def act(self, action: str, value: Any) -> None:
        mover = self.match.mover
        if action == "ready":
            self._handed_over = self._moment()
            self.refresh()
        elif action == "guess" and mover and not mover.bot:
            self._guess(value)

    def info(self) -> str:
        return story.info(self.match)

    def spoken(self) -> str:
        view, odds = self.match.view(), self._odds()
        words = [story.last_round(self.match), panel.sentence(story.headline(self.match))]
        if self.match.mover:
            words.append(f"At {view.climber.height} m. The secret: {spelled(view.clue.pattern)}.")
        if odds:
            words.append(f"Answers that fit: {len(odds.answers):,}.")
        return " ".join(words).strip()

    def picture(self) -> str:
        match = self.match
        view: View = match.view()
        found = "".join(r.move[1] for r in view.last.results if r.move[0] == PICK)
        is_won = not match.mover and any(c.height >= view.top for c in view.climbers)
        return (
            f'<div class="so-game cl-game"><div class="cl-left">'
            f"{face(view, [player.name for player in match.players])}{self._answers(view)}</div>"
            f'<div class="so-side so-card"><div class="cl-top"><div class="so-chips">'
            f'{self._chips(view)}</div><p class="cl-count">Moves <b>{view.rounds}</b></p></div>'
            f'<p class="so-status cl-status{" good" * is_won}">'
            f"<b>{escape(story.headline(match))}</b> {story.last_round_html(match)}</p>"
            f"{word_tiles(view.clue.pattern, '' if view.last.solved else found)}"
            # A new element for each move, so that neither focus nor typing shows the last one.
            f'<div class="cl-moves" data-key="{len(match.steps)}/{self._is_waiting()}">'
            f"{self._moves(view)}</div></div></div>"
        )

    def _moves(self, view: View) -> str:
        if self._is_waiting():
            name = escape(self.match.players[view.seat].name)
            return (
                f'<div class="cl-curtain"><p>Sealed. Pass to <b>{name}</b>, and look away.</p>'
                f'<button class="so-button primary" {action("ready")} data-autofocus>'
                f"Ready for {name}</button></div>"
            )
        prompt, odds, climber = self.prompt(), self._odds(), view.climber
        form = choices.guess_form(climber, live=not prompt, private=len(self._people()) > 1)
        return (
            form * (not prompt)
            + (choices.guess_odds(odds, climber) if odds else "")
            + pyramid(view.pyramid, view.clue, odds, climber.slip, live=not prompt)
            + f'<div class="so-actions">{prompt or choices.other_moves(climber)}</div>'
        )

    def _chips(self, view: View) -> str:
        chips = []
        for seat, player in enumerate(self.match.players):
            climber, is_sealed = view.climbers[seat], seat < view.seat
            score = (
                f"{climber.height} m, {counted(climber.spare_holdfasts, 'holdfast')} left"
                + ", move sealed" * is_sealed
            )
            html = f"{'<i class=cl-sealed></i>' * is_sealed}{climber.height} m"
            is_active = seat == view.seat and self.match.mover is not None
            chips.append(prompts.chip(seat, player.name, html, score, is_active))
        return "".join(chips)

    def _answers(self, view: View) -> str:
        if not self.answers.value or view.clue.pattern == view.last.solved:
            return ""
        answers = odds_for(view).answers
        more = f" (the first {ANSWERS_SHOWN})" * (len(answers) > ANSWERS_SHOWN)
        return (
            '<div class="cl-answers so-card" tabindex="0" role="group" '
            f'aria-label="Answers that fit"><b>{len(answers):,} of {len(view.words):,} on the '
            f"list still {'fits' if len(answers) == 1 else 'fit'}</b>{more}"
            f"{word_chips(answers[:ANSWERS_SHOWN])}</div>"
        )

    def _guess(self, typed: str) -> None:
        """Play a guess, but ask again before a slip of the finger costs a fall."""
        if not str(typed).strip():
            raise ValueError("Type your guess in the box first.")
        letters = letters_of(checked_answer(typed, "A guess"))
        may_be_right = letters in map(letters_of, odds_for(self.match.view()).answers)
        if may_be_right or self._doubted == (self._moment(), letters):
            self.play((GUESS, typed))
            return
        self._doubted = self._moment(), letters
        self.notice.say(
            "That guess can't be right: it doesn't fit the letters so far, or it isn't on this "
            "list. Change it, or press Guess again to play it anyway.",
            "warn",
        )

    def _odds(self) -> Odds | None:
        return odds_for(self.match.view()) if self.odds.value and self.match.mover else None

    def _people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.match.players) if not player.bot]

    def _is_waiting(self) -> bool:
        """Whether one person has just moved, and another has yet to take the screen."""
        is_next = self.match.mover and self.match.view().seat in self._people()[1:]
        return bool(is_next) and self._handed_over != self._moment()

    def _moment(self) -> object:
        return self.match.seed, self.match.steps[-1:]
