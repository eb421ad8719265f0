"""The table that Everest, Centennial and Shut the Box share: a turn is a throw and its result."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Generic

from summit_odds.play import Event, Finished, Match, Turn
from summit_odds.play.game import State

from ..base.assets import styles
from ..base.markup import counted, data_table, dice, die, note
from ..base.surface import Surface
from ..table import Table, panel, prompts

LONGEST_LOG = 500


class FamilySurface(Surface):
    """A surface with the three games' styles."""

    _css = styles("everest/family.css")


@dataclass(frozen=True)
class Throw(Generic[State]):
    """One throw, and the move that was made with it, if any has been."""

    #: Counts this seat's own throws from 1.
    number: int
    seat: int
    roll: tuple[int, ...]
    before: State
    after: State
    chosen: tuple[int, ...] = ()


def throws(match: Match[State]) -> list[Throw[State]]:
    """Every throw of a match, oldest first."""
    found: list[Throw[State]] = []
    counts, seat = [0] * match.game.seats, 0
    for step in match.steps:
        if step.seat is None:
            counts[seat] += 1
            found.append(Throw(counts[seat], seat, step.event, step.before, step.after))
        elif isinstance(step.event, str):
            seat = step.seat
        else:
            found[-1] = replace(found[-1], after=step.after, chosen=step.event)
    return found


def dice_group(roll: Sequence[int], group: Sequence[int], used: bool = True) -> str:
    """Some dice of a throw, by their places in it, and their total."""
    faces = "".join(die(roll[place], place) for place in group)
    total = sum(roll[place] for place in group)
    return f'<span class="ev-group{" unused" * (not used)}">{faces}<i>{total}</i></span>'


class FamilyTable(Table[State]):
    """Lays out the screen and tells the story. Each game fills in the parts."""

    surface_type: ClassVar[type[Surface]] = FamilySurface
    seat_counts = range(1, 7)
    #: The last one names the keys.
    rules: ClassVar[tuple[str, ...]]
    dice_count: ClassVar[int] = 3

    def __init__(
        self, match: Match[State], odds: bool | None, key: str | None, compact: bool
    ) -> None:
        self.throws: list[Throw[State]] = []
        super().__init__(match, odds, key, compact)
        if compact:
            self.add_class("ev-compact")

    def scene(self) -> str:
        """The board."""
        raise NotImplementedError

    def score(self, seat: int) -> str:
        """How a player stands, in a few words."""
        raise NotImplementedError

    def standing(self, seat: int) -> str:
        """How a player stands, in full."""
        raise NotImplementedError

    def outcome(self, throw: Throw[State]) -> str:
        """What came of a throw, to follow a name: "crossed off 5". Empty while undecided."""
        raise NotImplementedError

    def odds_meter(self) -> str:
        """The chance that stands beside the dice."""
        raise NotImplementedError

    def odds_in_words(self) -> str:
        """That chance, for screen readers."""
        raise NotImplementedError

    def result(self, throw: Throw[State]) -> str:
        """The choices that a throw offers, or what it did."""
        raise NotImplementedError

    def tip(self) -> str:
        """A line to think about."""
        raise NotImplementedError

    def question(self) -> str:
        """What a player who has thrown must decide."""
        return ""

    def ending(self) -> tuple[str, str, str]:
        """The headline, detail and tone of a finished game."""
        last = self.throws[-1]
        name = self.match.players[last.seat].name
        wins = "You win!" if name == "You" else f"{name} wins!"
        return wins, f"Finished in {counted(last.number, 'throw')}.", "good"

    def roll_button(self, move: Event) -> str:
        """The button for a move that throws the dice."""
        return prompts.move_button("Roll", move)

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return isinstance(self.match.pending, Finished)

    @property
    def is_choosing(self) -> bool:
        """Whether the dice are down and a move is awaited."""
        return any(not isinstance(move, str) for move in self.match.moves())

    @property
    def seat(self) -> int:
        """The seat whose throw it is, or whose throw ended the game."""
        pending = self.match.pending
        if isinstance(pending, Turn):
            return pending.seat
        return next(step.seat for step in reversed(self.match.steps) if step.seat is not None)

    @property
    def focus_seat(self) -> int:
        """Whose board is shown large: a person's stays in view while the bots play."""
        players = self.match.players
        seats = ((self.seat - back) % len(players) for back in range(len(players)))
        return next((seat for seat in seats if not players[seat].bot), self.seat)

    @property
    def last_throw(self) -> Throw[State] | None:
        """The throw on the table, unless the dice have been picked up again."""
        steps = self.match.steps
        return self.throws[-1] if steps and not isinstance(steps[-1].event, str) else None

    def whose(self, seat: int) -> str:
        """A player's name as an owner: "Your", "Ada's"."""
        name = self.match.players[seat].name
        return "Your" if name == "You" else f"{name}'s"

    def refresh(self) -> None:
        self.throws = throws(self.match)
        super().refresh()

    def picture(self) -> str:
        if throw := self.last_throw:
            thrown, middle = dice(throw.roll, 46, len(self.throws)), self.result(throw)
        else:
            thrown = dice((0,) * self.dice_count, 46)
            middle = f'<ol class="ev-middle so-rules">{panel.items(self.rules[:-1])}</ol>'
        odds = self.odds_meter() if self.odds.value and not self.is_over else ""
        tip = note(text) if (text := self.tip()) else ""
        chips = "".join(
            prompts.chip(seat, player.name, self.score(seat), self.score(seat), seat == self.seat)
            for seat, player in enumerate(self.match.players)
        )
        return (
            f'<div class="so-game">{self.scene()}<div class="so-side so-card">'
            f'<div class="so-chips">{chips}</div>'
            f"{panel.status(*self._status())}"
            f'<div class="so-throw">{thrown}{odds}</div>{middle}'
            f'<div class="so-actions">{self.prompt() or self._buttons()}</div>'
            f'<div class="so-tip">{tip}</div></div></div>'
        )

    def spoken(self) -> str:
        headline, detail, _ = self._status()
        words = [f"Threw {_faces(throw)}."] if (throw := self.last_throw) else []
        words += [detail, panel.sentence(headline)]
        if self.odds.value and not (self.is_over or self.is_choosing):
            words.append(self.odds_in_words())
        return " ".join(words)

    def info(self) -> str:
        players = self.match.players
        standings = [(player.name, self.standing(seat)) for seat, player in enumerate(players)]
        log = [
            (throw.number, players[throw.seat].name, _faces(throw), self.outcome(throw))
            for throw in reversed(self.throws[-LONGEST_LOG:])
        ]
        return (
            data_table("Standings", ("Player", "Position"), standings)
            + data_table("Log, newest first", ("Throw", "Player", "Dice", "What happened"), log)
            + panel.how_to_play(self.rules)
        )

    def _status(self) -> tuple[str, str, str]:
        if self.is_over:
            return self.ending()
        turn, throw = f"{self.whose(self.seat)} turn", self.last_throw
        if self.is_choosing:
            return turn, self.question(), ""
        if throw:
            return turn, f"{self.match.players[throw.seat].name} {self.outcome(throw)}.", ""
        if self.match.steps:
            return turn, "Throw your own dice and type them in.", ""
        return turn, "Roll the dice to begin.", ""

    def _buttons(self) -> str:
        if self.is_choosing:
            return '<p class="so-small so-pick">Point at a choice to see it on the board.</p>'
        return "".join(map(self.roll_button, self.match.moves()))


def _faces(throw: Throw[State]) -> str:
    return " ".join(map(str, throw.roll))
