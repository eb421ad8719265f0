"""What a seat sees of Can't Stop."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from markupsafe import Markup

from summit_odds.cant_stop import Position
from summit_odds.cant_stop.outlook import later_bust_chance
from summit_odds.cant_stop.position import Climb
from summit_odds.cant_stop.state import ROLL, STOP, State
from summit_odds.probability import describe, percent

from ..base.markup import action, counted, dice, html, joined
from ..table import panel, prompts
from ..table.screen import Chip, Drawing, Layout, Screen, Status
from . import story
from .bust import Bust, last_bust
from .charts import third_guide_chart, triples_chart
from .choices import pairing_rows
from .ending import reckoning
from .mountain import mountain
from .route_bars import route_bars


@dataclass(frozen=True, kw_only=True)
class CantStopScreen(Screen[State]):
    """The mountain, the pairings and the odds of a bust."""

    offers_review: bool = False
    has_bars: bool = False

    def layout(self) -> Layout:
        if bust := last_bust(self.seen.steps):
            return self._bust_layout(bust)
        state, prompt = self.seen.state, self.prompt
        if state.phase == "over":
            return self._final_layout()
        throw = story.last_throw(self.seen.steps)
        by_rival = bool(throw and self.is_rival(throw.state.seat))
        offers = self.seen.moves() if state.phase == "choosing" else ()
        all_safe = bool(throw and throw.is_all_safe)
        if throw:
            position = throw.state.position
            thrown = dice(throw.roll, 46, throw.number)
            choices = pairing_rows(
                position,
                throw.roll,
                lambda climb: self._remark(position.climb(climb), all_safe),
                live=bool(offers) and not prompt,
                chosen=throw.chosen,
                chosen_class="so-chosen" if by_rival else "taken",
            )
        else:
            thrown = dice((0, 0, 0, 0), 46)
            choices = html(
                '<div class="cs-pairings cs-before"><p>{}</p>'
                '<button class="so-button quiet" {}>How to play</button></div>',
                story.RULES[2 if state.position.guides else 0],
                action("info"),
            )
        tip = story.LATER if all_safe and offers else story.tip(state)
        ringed = throw.chosen if throw and by_rival else ()
        return Layout(
            board=mountain(state.positions, state.seat, offers, ringed),
            chips=self._chips(state.seat),
            status=Status(*story.status(self.seen)),
            middle=panel.thrown(thrown, self._odds_box(all_safe)) + choices,
            actions=prompt or self._buttons(),
            foot=panel.tip(tip if self.odds else "", "Tip."),
            aside=self._bars(state.position, state.seat, offers),
            spoken=self._spoken(),
        )

    def info(self) -> Markup:
        return story.info(self.seen)

    def charts(self) -> tuple[Drawing, Drawing] | None:
        position = (last_bust(self.seen.steps) or self.seen.state).position
        if position.board.sides != 6:
            return None
        routes = frozenset(position.guides), position.closed | position.summits
        return (routes, lambda: triples_chart(position)), (
            position,
            lambda: third_guide_chart(position),
        )

    def _bust_layout(self, bust: Bust) -> Layout:
        """A person's bust stays until they carry on. A rival's stays until the next roll."""
        seen, seat = self.seen, bust.state.seat
        player, chance = seen.players[seat], bust.position.bust_chance()
        if self.is_rival(seat):
            headline, active = f"{player.name} busts! {story.whose_turn(seen)}", seen.state.seat
            actions = self.prompt or self._buttons()
        else:
            headline, active, actions = "Bust!", seat, self._carry_on()
        loss = bust.loss(player.name)
        words = [panel.sentence(headline), f"Rolled {' '.join(map(str, bust.roll))}."]
        words += [bust.reason(), loss]
        meter = Markup()
        if self.odds:
            meter = bust_meter("This roll's bust chance was", bust.position)
            words.append(f"The bust chance was {percent(chance)}.")
        return Layout(
            board=mountain(bust.state.positions, seat, is_bust=True),
            chips=self._chips(active),
            status=Status(headline, loss, "bad"),
            middle=panel.thrown(dice(bust.roll, 46, len(seen.steps) - 1), meter) + bust.pairings(),
            actions=actions,
            foot=panel.tip(bust.tip() if self.odds else "", "Tip."),
            aside=self._bars(bust.position, seat),
            spoken=" ".join(words),
            look="cs-bust" if self.is_rival(seat) else "cs-bust cs-held",
        )

    def _carry_on(self) -> Markup:
        """The next turn's first roll, which is forced, so pressing it never costs anything."""
        seen = self.seen
        if seen.seat not in (None, seen.state.seat):
            return self.prompt
        mover = seen.players[seen.state.seat]
        press = action("advance") if mover.bot else action("move", ROLL)
        return prompts.carry_on(
            press, "You roll next" if mover.name == "You" else f"{mover.name} rolls next"
        )

    def _final_layout(self) -> Layout:
        state, actions = self.seen.state, self.prompt
        if self.offers_review:
            actions += html(
                '<button class="so-button large" {}>Luck or skill? <small>Review this '
                "game</small></button>",
                action("review"),
            )
        return Layout(
            board=mountain(state.positions, state.seat),
            chips=self._chips(state.seat),
            status=Status(*story.status(self.seen)),
            middle=reckoning(self.seen, self.odds),
            aside=self._bars(state.position, state.seat),
            actions=actions,
            spoken=self._spoken(),
        )

    def _chips(self, active: int) -> list[Chip]:
        return [self._score(seat, seat == active) for seat in range(len(self.seen.players))]

    def _score(self, seat: int, is_active: bool) -> Chip:
        won = len(self.seen.state.positions[seat].summits)
        peaks = joined(
            html('<i class="cs-peak{}"></i>', " won" if n < won else "") for n in range(max(3, won))
        )
        return Chip(peaks, counted(won, "summit"), is_active)

    def _spoken(self) -> str:
        state = self.seen.state
        headline, detail, _ = story.status(self.seen)
        words = [panel.sentence(headline)]
        if throw := story.last_throw(self.seen.steps):
            if throw.chosen:
                words.append(f"Climbed {story.climb_name(throw.chosen)}.")
            elif state.phase == "choosing":
                words.append(f"Rolled {' '.join(map(str, throw.roll))}.")
        if self.odds and state.phase == "deciding":
            words.append(f"Bust chance {percent(state.position.bust_chance())}.")
        return " ".join([*words, detail])

    def _bars(self, position: Position, seat: int, offers: Sequence[Climb] = ()) -> str:
        return route_bars(position, seat, offers) if self.odds and self.has_bars else ""

    def _odds_box(self, all_safe: bool) -> Markup:
        state = self.seen.state
        if not self.odds:
            return Markup()
        if state.phase == "choosing" and all_safe:
            return panel.meter(
                "Next roll busts", Fraction(0), "A guide will still be spare.", "good"
            )
        label = "Bust chance was" if state.phase == "choosing" else "Next roll busts"
        return bust_meter(label, state.position)

    def _remark(self, after: Position, all_safe: bool) -> Markup:
        if self.odds and all_safe:
            return html(
                '<small class="later">later, <strong>{}</strong> to bust</small>',
                percent(later_bust_chance(after)),
            )
        if self.odds:
            chance = after.bust_chance()
            return html(
                '<span class="risk">then <strong>{}</strong> to bust</span> '
                '<small title="{}">{:,} of {:,} rolls</small>',
                percent(chance),
                describe(chance, after.board.rolls),
                int(chance * after.board.rolls),
                after.board.rolls,
            )
        return html("<small>leaves {} spare</small>", counted(after.spare_guides, "guide"))

    def _buttons(self) -> Markup:
        state, moves = self.seen.state, self.seen.moves()
        if ROLL not in moves:
            return html('<p class="so-small so-pick">Pick a climb.</p>')
        if STOP not in moves:
            return prompts.move_button("Roll", ROLL)
        steps = counted(state.position.steps_at_risk, "step")
        kept = "and win" if state.position.stop().has_won else f"and keep {steps}"
        return prompts.move_button("Roll again", ROLL, f"and risk {steps}") + prompts.move_button(
            "Stop", STOP, kept, "safe"
        )


def bust_meter(label: str, position: Position) -> Markup:
    """The chance that the next roll busts."""
    chance = position.bust_chance()
    if not chance and position.spare_guides:
        return panel.meter(label, chance, "A spare guide fits any roll.", "good")
    return panel.meter(label, chance, describe(chance, position.board.rolls), "bad")
