"""The guided turn and the short race. Both are real games, with a word of help at each moment."""

from dataclasses import dataclass, replace

from markupsafe import Markup

from summit_odds.cant_stop import Position
from summit_odds.cant_stop.rolls import Roll
from summit_odds.cant_stop.state import ROLL
from summit_odds.probability import percent

from ...base.markup import action, counted, dice, html, listed
from ...table import panel, prompts
from ...table.screen import Layout, Status
from ..bust import last_bust
from ..choices import pairing_rows
from ..mountain import mountain
from ..screen import CantStopScreen


def go_button(label: str, stage: str) -> Markup:
    """The button that leads on. It is guarded, as it may stand where Roll just stood."""
    return html(
        '<button class="so-button large primary so-guarded" {} data-autofocus>{}</button>',
        action("go", stage),
        label,
    )


@dataclass(frozen=True, kw_only=True)
class GuidedTurn(CantStopScreen):
    """One climber's first turn, which shows each rule only when it is needed."""

    def layout(self) -> Layout:
        state, steps = self.seen.state, self.seen.steps
        position, status = state.position, self._guidance()
        board = mountain(state.positions)
        words, actions = [panel.sentence(status.headline), status.detail], self._buttons()
        if bust := last_bust(steps):
            board = mountain(bust.state.positions, is_bust=True)
            middle = _pairings(bust.position, bust.roll, len(steps) - 1, live=False)
        elif state.phase == "choosing":
            board = mountain(state.positions, offers=self.seen.moves())
            middle = _pairings(position, state.roll, len(steps) - 1, live=True)
            words.append(f"Rolled {listed(state.roll)}.")
        elif state.phase == "deciding":
            middle = _gauge(position)
            words.append(f"Bust chance {percent(position.bust_chance())}.")
        else:
            middle = html('<div class="fc-waiting">{}</div>', self._emblem())
        if state.turn > 1:
            actions = go_button("Next: make a guess", "guess")
        elif state.phase == "deciding" and position.spare_guides:
            actions = prompts.move_button("Roll again", ROLL)
        return Layout(
            board=board,
            chips=[],
            status=status,
            middle=middle,
            actions=actions,
            spoken=" ".join(words),
            look=f"fc-guided{' cs-bust' * bool(bust)}{' fc-jump' * self._has_just_run_out()}",
        )

    def _emblem(self) -> Markup:
        """What fills the card while no roll is on it."""
        if not self.seen.steps:
            return dice((3, 5, 2, 6), 64, "first")
        kept = self.seen.steps[-1].before.position.steps_at_risk
        return html('<p class="fc-kept"><b>{}</b> steps kept</p>', kept)

    def _has_just_run_out(self) -> bool:
        state = self.seen.state
        if state.phase != "deciding" or state.position.spare_guides:
            return False
        return bool(self.seen.steps[-1].before.position.spare_guides)

    def _guidance(self) -> Status:
        state, steps = self.seen.state, self.seen.steps
        position = state.position
        if not steps:
            return Status("Can you reach the top?", "Four dice decide where you climb. Roll them.")
        if bust := last_bust(steps):
            lost = counted(bust.position.steps_at_risk, "step")
            return Status("Bust!", f"{bust.reason()} You lose the {lost} of this turn.", "bad")
        if state.turn > 1:
            return Status(
                "You made camp",
                "Each triangle is a camp. No bust can take it, and your next turn starts there.",
                "good",
            )
        if state.phase == "choosing":
            return _choosing(position)
        if position.spare_guides:
            return Status(
                "Your guides set off",
                "You have three guides. While one is spare, it can take any route.",
            )
        if self._has_just_run_out():
            return Status(
                "No guide is spare now",
                f"Two dice must make {_usable(position)}. If they don't, you bust, and lose this "
                "turn's steps.",
            )
        stake = counted(position.steps_at_risk, "step")
        return Status("One more roll?", f"Stop, and your {stake} are safe. Roll, and you may bust.")


def _pairings(position: Position, roll: Roll, throw: int, live: bool) -> Markup:
    rows = pairing_rows(position, roll, lambda _: "", live=live)
    return panel.thrown(dice(roll, 56, throw), "") + rows


def _gauge(position: Position) -> Markup:
    chance = position.bust_chance()
    return html(
        '<div class="fc-waiting fc-gauge {}"><p class="fc-kept">Chance that the next roll busts'
        '<b>{}</b></p><span class="so-bar"><i style="width:{:.1%}"></i></span>'
        '<p class="fc-kept">{:,} of the {:,} possible rolls</p></div>',
        "bad" if chance else "good",
        percent(chance),
        float(chance),
        len(position.busting_rolls()),
        position.board.rolls,
    )


def _choosing(position: Position) -> Status:
    if not position.guides:
        return Status(
            "Make two pairs",
            "Each pair adds up to the number of a route. Pick two routes to climb.",
        )
    if position.spare_guides:
        return Status("Place your last guide", "It can take only one new route. Pick a climb.")
    return Status("Safe!", f"Two of these dice make {_usable(position)}. Climb on.", "good")


def _usable(position: Position) -> str:
    return listed([route for route in position.board.routes if position.fits(route)], "or")


@dataclass(frozen=True, kw_only=True)
class ShortRace(CantStopScreen):
    """The whole game, from halfway up."""

    def layout(self) -> Layout:
        layout = super().layout()
        if not self.seen.steps:
            detail = "You both start halfway. Stop on a summit to claim it. Three summits win."
            return replace(layout, status=Status("A short race", detail), spoken=detail)
        if self.seen.state.phase == "over":
            again = html(
                '<button class="so-button large so-guarded" {}>Race again</button>', action("again")
            )
            return replace(layout, actions=again + go_button("Finish", "end"))
        return layout
