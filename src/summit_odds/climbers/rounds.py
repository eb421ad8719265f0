"""The rules of a word's start and of a round's end."""

from collections import Counter
from dataclasses import replace

from .scoring import prize, pyramid_values
from .spelling import BLANK, letters_of, masked
from .state import GUESS, HOLDFAST, PICK, Climber, Clue, Move, Result, Round, State

MOST_SHOWN = 3


def opening(secret: str, shown: int) -> Clue:
    """The first clue: the first letter, then the last, then the middle one, up to half of them.

    They are chosen by place, so every answer that fits would have opened in the same way, and
    all stay equally likely. Showing a random one of the secret's letters would not do that.
    """
    letters = letters_of(secret)
    places = (0, -1, len(letters) // 2)[: min(shown, len(letters) // 2)]
    return Clue(masked(secret, "".join(letters[place] for place in places)))


def begin_word(state: State, secret: str, pyramid: str, shown: int) -> State:
    """The state with a new secret, which everyone may guess once."""
    climbers = tuple(replace(climber, has_guessed=False) for climber in state.climbers)
    clue = opening(secret, shown)
    return replace(state, climbers=climbers, secret=secret, pyramid=pyramid, clue=clue)


def open_round(state: State, moves: tuple[Move, ...]) -> State:
    """The state once everyone's move has been opened and scored."""
    pairs = list(zip(state.climbers, moves, strict=True))
    results = tuple(_result(state, climber, move) for climber, move in pairs)
    picked = {text for kind, text in moves if kind == PICK}
    guesses = [result for result in results if result.move[0] == GUESS]
    clue = Clue(
        masked(state.secret, state.clue.tried + "".join(picked)),
        state.clue.missed + "".join(sorted(picked - set(letters_of(state.secret)))),
        state.clue.wrong + tuple(letters_of(each.move[1]) for each in guesses if not each.hit),
    )
    is_solved = BLANK not in clue.pattern or any(each.hit for each in guesses)
    return State(
        tuple(map(_moved, state.climbers, results)),
        state.rounds + 1,
        state.pyramid,
        replace(clue, pattern=state.secret) if is_solved else clue,
        Round(results, state.secret if is_solved else ""),
        "" if is_solved else state.secret,
    )


def _result(state: State, climber: Climber, move: Move) -> Result:
    kind, text = move
    letters, values = letters_of(state.secret), pyramid_values(state.pyramid)
    if move == HOLDFAST:
        return Result(move, 0)
    if kind == GUESS:
        if letters_of(text) == letters:
            return Result(move, prize(Counter(letters), values), hit=True)
        return Result(move, -climber.fall)
    if kind == PICK and text in letters:
        return Result(move, values[text] * letters.count(text), hit=True)
    return Result(move, -climber.slip)


def _moved(climber: Climber, result: Result) -> Climber:
    return Climber(
        climber.height + result.metres,
        climber.holdfasts + (climber.height,) * (result.move == HOLDFAST),
        climber.has_guessed or result.move[0] == GUESS,
    )
