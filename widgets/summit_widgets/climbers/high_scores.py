"""The high-score table."""

from summit_odds.climbers import Climbers, scores
from summit_odds.climbers.scores import Score
from summit_odds.climbers.state import State
from summit_odds.play import Match

from ..base.controls import Html
from ..base.kept import Kept
from ..base.markup import counted, data_table, heading, html, note

PRACTICE = (
    "This game is practice, and won't be ranked: it was seeded or loaded, "
    "or a move was undone after it was opened."
)


class HighScores(Html):
    """Shows the table for the game in hand. With no `key`, scores last as long as the page."""

    def __init__(self, key: str | None, game: Climbers) -> None:
        super().__init__(_dom_classes=("so-card",))
        self._game, self._is_ranked = game, True
        self._kept = Kept(
            key and f"scores:{key}", "table of high scores", scores.load_scores, scores.dump_scores
        )
        self._kept.follow(self._draw)

    @property
    def scores(self) -> list[Score]:
        """Every table's scores."""
        return self._kept.value or []

    def follow(self, match: Match[State], is_ranked: bool) -> None:
        """Show the match's table, and enter each person who has reached the top."""
        assert isinstance(match.game, Climbers)
        self._game, self._is_ranked = match.game, is_ranked
        view, after = match.view(), self.scores
        for player, climber in zip(match.players, view.climbers, strict=True):
            if is_ranked and not player.bot and climber.height >= view.top:
                score = Score(scores.course(match.game), player.name, view.rounds, match.seed)
                after = scores.with_score(after, score)
        if set(after) != set(self.scores):
            self._kept.save(after)
        self._draw()

    def _draw(self) -> None:
        rows = [
            (place, score.name, score.moves)
            for place, score in enumerate(scores.best(self.scores, scores.course(self._game)), 1)
        ]
        self.value = (
            heading("High scores", detail=_in_words(self._game))
            + (
                data_table("Fewest moves to the top", ("Place", "Climber", "Moves"), rows)
                if rows
                else html("<p>No person has reached this top yet. The fewest moves come first.</p>")
            )
            + ("" if self._is_ranked else note(PRACTICE))
        )


def _in_words(game: Climbers) -> str:
    letters = counted(game.shown, "letter") if game.shown else "no letters"
    face = f"from {game.head_start} to {game.top} m" if game.head_start else f"{game.top} m"
    return f"{game.words.title} ({len(game.words):,}), {face}, {letters} shown"
