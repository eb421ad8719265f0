"""The sentences that only a game has: prizes, choices, its terms, and a rule for playing it."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from .blanks import Line, Parts, filled
from .editing import as_game, last_result_is, names
from .phrases import Phrases
from .results import aspect, typed
from .vocabulary import (
    MOST_IN_HAND,
    MOST_OPTIONS,
    Choose,
    Draw,
    Duel,
    Fixed,
    Keeping,
    Model,
    Named,
    Option,
    Path,
    Rule,
    Stall,
    Stop,
    Win,
    compare,
    is_choice,
    part_at,
)

GAME_STEPS = {"win": "Win or lose", "choose": "You choose…", "stop": "End the turn or the game"}
_PLAYERS = {"one": "One player", "two": "Two players"}
_WINS = {Fixed: "{verb} {amount} {unit}.", Named: "{verb} {amount}."}
_ENDINGS = {"first": "the first to", "turns": "the one ahead after"}
_KEEPING = {
    "commonest": "the commonest", "is": "those that are", ">=": "those that are at least",
    "<=": "those that are at most",
}  # fmt: skip


def unit_of(model: Model) -> str:
    """What is won in a game."""
    return "point" if isinstance(model.game, Duel) else "token"


class GamePhrases(Phrases):
    """Adds a game's own sentences."""

    def terms(self, terms: Stall | Duel) -> Parts:
        """Who plays, and for what."""
        change = lambda key: as_game(self.model, Duel() if key == "two" else Stall())  # noqa: E731
        now = "two" if isinstance(terms, Duel) else "one"
        who = self.menu(("game", "players"), "Who plays", {"": _PLAYERS}, now, change)
        if isinstance(terms, Stall):
            template = (
                "{who} pays {price} token to play."
                if terms.price == 1
                else "{who} pays {price} tokens to play."
            )
            return filled(template, who=who, price=self.number(("game", "price"), "The price"))
        unit, each = ("point", "") if terms.ending == "first" else ("turn", " each")
        return filled(
            "{who} take turns. The winner is {ending} {target} {unit}.",
            who=who,
            ending=self.field(("game", "ending"), "How it is won", _ENDINGS),
            target=self.number(("game", "target"), f"The number of {unit}s"),
            unit=unit + "s" * (terms.target > 1) + each,
        )

    def game_step(self, step: Win | Stop | Choose, path: Path) -> Parts:
        """A step's own sentence."""
        if isinstance(step, Stop):
            return ["Your turn ends." if isinstance(self.model.game, Duel) else "The game ends."]
        if isinstance(step, Win):
            unit = unit_of(self.model)
            template = _WINS.get(type(step.amount), "{verb} as many {unit} as {amount}.")
            return filled(
                template,
                verb=self.field((*path, "sign"), "Win or lose", {"+": "Win", "-": "Lose"}),
                amount=self.value((*path, "amount")),
                unit=unit if step.amount == Fixed(1) else f"{unit}s",
            )
        at, used = (*path, "options"), {option.label for option in step.options}
        new = Option(next(f"choice {n}" for n in range(3, 99) if f"choice {n}" not in used))
        more = lambda: self.put(at, (*step.options, new))  # noqa: E731
        tool = self.button((*at, "add"), "Add another choice", "+ Choice", more)
        return ["You choose:", *[tool] * (self.is_full and len(step.options) < MOST_OPTIONS)]

    def option(self, path: Path) -> Parts:
        """One of the things to choose from."""
        at, place, step = (*path, "label"), int(path[-1]), part_at(self.model, path[:-2])
        label = self.text(at, f"Choice {place + 1}", lambda t: self.put(at, " ".join(t.split())))
        ending = ":" if step.options[place].steps or self.is_full else "."
        parts = filled(("Or {label}" if place else "Either {label}") + ending, label=label)
        if self.is_full and len(step.options) > 2:
            rest = Choose(step.options[:place] + step.options[place + 1 :])
            drop = lambda: self.put(path[:-2], rest)  # noqa: E731
            parts.append(self.button((*path, "remove"), "Remove this choice", "×", drop))
        return parts

    def going_again(self, draw: Draw, path: Path) -> Parts:
        """What follows a go's sentence, if some of its results can be kept."""
        at = *path, "again"
        if draw.again:
            times = "time" if draw.again == 1 else "times"
            return filled(
                " Up to {again} " + times + ", keep any and go again with the rest.",
                again=self.number(at, "How often you may go again"),
            )
        can = (
            self.model.game and draw.then == "back" and not draw.but and draw.count <= MOST_IN_HAND
        )
        label, add = "Let the player keep some and go again", lambda: self.put(at, 1)
        return (
            [self.button((*at, "add"), label, "+ Keep some", add)] if can and self.is_full else []
        )

    def rules(self) -> Iterator[Line]:
        """For each choice, the designer's rule, or a tool that adds one."""
        choices = [path for path, node in self.model.parts if is_choice(node)]
        for number, path in enumerate(choices, start=1):
            name = "My rule" if len(choices) == 1 else f"My rule for choice {number}"
            step, at = part_at(self.model, path), (*path, "rule")
            if step.rule:
                words = self._rule(step, at) if isinstance(step, Choose) else self._keeping(at)
                tool = self.button(
                    (*at, "remove"), "Remove this rule", "×", self._setting(at, None)
                )
                yield Line("rule", at, [f"{name}: ", *words, tool])
            else:
                add = self._setting(at, self._first_rule(step))
                label = f"Add {name[0].lower()}{name[1:]}"
                yield Line("tools", at, [self.button((*at, "add"), label, f"+ {name}", add)])

    def _setting(self, path: Path, new: object) -> Callable[[], Model]:
        return lambda: self.put(path, new)

    def _first_rule(self, step: Choose | Draw) -> Rule | Keeping:
        if isinstance(step, Draw):
            return Keeping(value=aspect([*self.survey.contents[step.thing], 1][0], "rank"))
        scores = (name for name in names(self.model) if not self.survey.words(Named(name)))
        name = next(scores, None)
        return Rule(compare(Named(name), ">=", 10) if name else last_result_is(self.model))

    def _rule(self, step: Choose, path: Path) -> Parts:
        labels = {place: option.label for place, option in enumerate(step.options)}
        return filled(
            "{then} if {event}, and otherwise {otherwise}.",
            then=self.field((*path, "then"), "What my rule chooses", labels),
            event=self.event((*path, "event")),
            otherwise=self.field((*path, "otherwise"), "What it chooses otherwise", labels),
        )

    def _keeping(self, path: Path) -> Parts:
        how, at = self.field((*path, "how"), "Which to keep", _KEEPING), (*path, "value")
        if (rule := part_at(self.model, path)).how == "commonest":
            return filled("keep {how}.", how=how)
        value = self.text(at, "What to keep", lambda text: self.put(at, typed(text)))
        value = value if isinstance(rule.value, str) else replace(value, path=at)
        return filled("keep {how} {value}.", how=how, value=value)
