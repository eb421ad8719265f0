"""The screen of any game that was made in the workshop."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from markupsafe import Markup

from summit_odds.models.games.best_play import Prospect
from summit_odds.models.games.game import KEEP, Position, WorkshopGame
from summit_odds.models.games.machine import AT, HAND, MINE, PLAY, SEAT, points_of
from summit_odds.models.games.showing import (
    amount,
    gain_rows,
    offer,
    rules,
    scene,
    signed,
    tries_left,
)
from summit_odds.models.games.worth import Worth
from summit_odds.models.pictures import results
from summit_odds.models.results import written
from summit_odds.models.vocabulary import Stall
from summit_odds.play import Finished, Turn
from summit_odds.probability import percent

from ..base.markup import action, counted, data_table, html, joined
from ..table.panel import meter, sentence
from ..table.prompts import move_button
from ..table.screen import Chip, Layout, Screen, Status

LOGGED = 200


@dataclass(frozen=True, kw_only=True)
class GameScreen(Screen[Position]):
    """`picked` has the places of the dice to keep, and `gains` the player's from this visit."""

    worth: Worth | None = None
    picked: frozenset[int] = frozenset()
    gains: tuple[Any, ...] = ()

    @property
    def game(self) -> WorkshopGame:
        """The game being played."""
        assert isinstance(self.seen.game, WorkshopGame)
        return self.seen.game

    def layout(self) -> Layout:
        seen, status = self.seen, self._status()
        results_now = [each.event for each in seen.steps[-1:] if each.seat is None]
        heard = "".join(f"{', '.join(map(str, each))}. " for each in results_now)
        middle, actions = self._controls()
        return Layout(
            board=scene(self.game, seen.state, len(seen.steps)),
            chips=self._chips(),
            status=status,
            middle=middle,
            actions=self.prompt or actions,
            spoken=f"{heard}{sentence(status.headline)} {status.detail}".strip(),
            look="wg-game",
            moment=self.game.machine.kind(seen.state.state),
        )

    def info(self) -> Markup:
        steps = list(enumerate(self.seen.steps, start=1))[-LOGGED:]
        log = (
            (
                number,
                "Luck" if step.seat is None else self.seen.players[step.seat].name,
                _words(step.event),
            )
            for number, step in reversed(steps)
        )
        table = data_table("What has happened, latest first", ("Step", "Who", "What"), log)
        return html("<div><b>How to play</b>{}</div>{}", rules(self.game.model), table)

    def charts(self) -> None:
        return None

    def _chips(self) -> list[Chip]:
        state, pending = self.seen.state.state, self.seen.pending
        if self.game.seats == 1:
            total = f"{signed(sum(self.gains))} in {counted(len(self.gains), 'play')}"
            return [Chip(total if self.gains else "", total, False)]
        return [
            Chip(written(points), amount(points, "point"), pending == Turn(seat))
            for seat, points in enumerate(points_of(state))
        ]

    def _status(self) -> Status:
        seen, machine = self.seen, self.game.machine
        state, kind = seen.state.state, machine.kind(seen.state.state)
        if kind == "go":
            return Status("This play has stopped", "")
        if isinstance(terms := self.game.model.game, Stall):
            if kind == "begin":
                return Status("Come and play!", "")
            if kind != "over":
                so_far = f"Winnings so far: {written(state[MINE])}." if state[MINE] else ""
                return Status(self._asking(), so_far)
            gain, won = machine.gain(state), state[MINE]
            lead = (
                f"You win {amount(won)}"
                if won > 0
                else f"You lose {amount(-won)}"
                if won
                else "No prize"
            )
            detail = f"You paid {written(terms.price)}, so your gain is {signed(gain)}."
            return Status(
                lead,
                detail if terms.price else "",
                "good" if gain > 0 else "bad" if gain < 0 else "",
            )
        if isinstance(seen.pending, Finished):
            score = " to ".join(map(written, sorted(points_of(state), reverse=True)))
            if len(winners := seen.pending.winners) == 2:
                return Status("A draw", f"It ends {score}.")
            return Status(
                f"The winner: {seen.players[winners[0]].name}", f"It ends {score}.", "good"
            )
        name = seen.players[state[SEAT]].name
        return Status(
            f"To play: {name}", self._last_turn() if kind == "begin" else f"{self._asking()}."
        )

    def _asking(self) -> str:
        machine, state = self.game.machine, self.seen.state.state
        if machine.kind(state) == "choose":
            return "Make a choice"
        return f"Pick any to keep ({tries_left(machine, state)})"

    def _last_turn(self) -> str:
        machine, now = self.game.machine, points_of(self.seen.state.state)
        for step in reversed(self.seen.steps):
            if step.seat is not None and machine.kind(step.before.state) == "begin":
                change = now[step.seat] - points_of(step.before.state)[step.seat]
                name = self.seen.players[step.seat].name
                verb = "lost" if change < 0 else "scored"
                return f"{name} {verb} {written(abs(change))} in that turn."
        return ""

    def _controls(self) -> tuple[Markup, Markup]:
        """What stands over the buttons, and the buttons."""
        game, position = self.game, self.seen.state
        kind, worth = game.machine.kind(position.state), self.worth if self.odds else None
        if kind in ("over", "go") or (kind == "begin" and game.seats == 1):
            price = getattr(game.model.game, "price", 0)
            label = f"Pay {written(price)} and play" if price else "Play"
            return _prizes(worth) if worth and game.seats == 1 else Markup(), move_button(
                label, PLAY
            )
        prospects = game.prospects(position, worth.plan) if worth and worth.plan else {}
        details = {move: offer(game, own, position.state[MINE]) for move, own in prospects.items()}
        if kind == "begin":
            return Markup(), move_button("Take the turn", PLAY, details.get(PLAY, ""))
        mover = self.seen.pending
        is_watched = isinstance(mover, Turn) and self.is_rival(mover.seat)
        if kind == "keep":
            return (Markup(), Markup()) if is_watched else self._keeping(prospects, details)
        buttons = (
            move_button(
                move[0].upper() + move[1:],
                move,
                details.get(move, ""),
                "safe" if place else "primary",
            )
            for place, move in enumerate(self.seen.legal)
        )
        said = "; ".join(f"{move}: {detail}" for move, detail in details.items())
        return html('<p class="so-small">{}</p>', said) if is_watched else Markup(), joined(buttons)

    def _keeping(
        self, prospects: dict[Any, Prospect], details: dict[Any, str]
    ) -> tuple[Markup, Markup]:
        game, state = self.game, self.seen.state.state
        hand, labels = state[HAND], game.labels(state)
        thing = game.machine.ops[state[AT]].step.thing
        dice = joined(
            html(
                '<button {} aria-pressed="{}" aria-label="Keep {}">{}<small>{}</small></button>',
                action("pick", place),
                str(place in self.picked).lower(),
                labels[result],
                results(game.model.things[thing], [game.machine.results[thing][result]]),
                "kept" if place in self.picked else "again",
            )
            for place, result in enumerate(hand)
        )
        move = KEEP, *[labels[hand[place]] for place in sorted(self.picked)]
        left = len(hand) - len(self.picked)
        ranked = sorted(prospects, key=lambda each: -prospects[each].mean)
        every = data_table(
            "With best play afterwards",
            ("Keep", "Worth"),
            ((_words(each[1:]) or "none", details[each]) for each in ranked),
        )
        more = html("<details><summary>Every choice</summary>{}</details>", every) if ranked else ""
        label = f"Go again with {left}" if left else "Keep them all"
        return html('<div class="wg-hand">{}</div>{}', dice, more), move_button(
            label, move, details.get(move, "")
        )


def _words(event: Any) -> str:
    return " ".join(map(str, event)) if isinstance(event, tuple) else str(event)


def _prizes(worth: Worth) -> Markup:
    """The chance of coming out ahead, and of each gain if they are few."""
    if not (weights := worth.gain.weights):
        return Markup()
    ahead = Fraction(sum(n for gain, n in weights.items() if gain > 0), sum(weights.values()))
    each = " · ".join(f"{label}: {percent(chance)}" for label, chance, _ in gain_rows(weights))
    label = (
        "Chance of a gain, with best play"
        if worth.plan and worth.plan.has_choices
        else "Chance of a gain"
    )
    return html(
        '<div class="so-throw">{}</div>',
        meter(label, ahead, each if len(weights) < 7 else "", "good"),
    )
