"""The high-score table, kept in the browser."""

from ipywidgets import HTML

from summit_odds.climbers import Climbers, scores
from summit_odds.climbers.scores import Score
from summit_odds.climbers.state import State
from summit_odds.play import Match

from ..base.markup import data_table, heading, note
from ..base.page import page

PRACTICE = (
    "This game is practice, and won't be ranked: it was seeded or loaded, "
    "or a move was undone after it was opened."
)


class HighScores(HTML):
    """Shows the table for the game in hand. With no `key`, scores last as long as the page."""

    def __init__(self, key: str | None, game: Climbers) -> None:
        super().__init__(_dom_classes=("so-card",))
        self.scores: list[Score] = []
        self._key = key and f"scores:{key}"
        self._course, self._is_ranked, self._trouble = scores.course(game), True, ""
        if self._key:
            page().recall(self._key, self._restore)

    def follow(self, match: Match[State], is_ranked: bool) -> None:
        """Show the match's table, and enter each person who has reached the top."""
        assert isinstance(match.game, Climbers)
        self._course, self._is_ranked = scores.course(match.game), is_ranked
        view, before = match.view(), self.scores
        for player, climber in zip(match.players, view.climbers, strict=True):
            if is_ranked and not player.bot and climber.height >= view.top:
                score = Score(self._course, player.name, view.rounds, match.seed)
                self.scores = scores.with_score(self.scores, score)
        if self._key and set(self.scores) != set(before):
            page().remember(self._key, scores.dump_scores(self.scores))
        self._draw()

    def _restore(self, text: str | None) -> None:
        self.scores, self._trouble = [], ""
        try:
            self.scores = scores.load_scores(text) if text else []
        except ValueError as error:
            page().remember(f"unreadable-{self._key}", text)
            self._trouble = f"{error} They were set aside."
        self._draw()

    def _draw(self) -> None:
        rows = [
            (place, score.name, score.moves)
            for place, score in enumerate(scores.best(self.scores, self._course), 1)
        ]
        self.value = (
            heading("High scores", detail=self._course)
            + (
                data_table("Fewest moves to the top", ("Place", "Climber", "Moves"), rows)
                if rows
                else "<p>No person has reached this top yet. The fewest moves come first.</p>"
            )
            + ("" if self._is_ranked else note(PRACTICE))
            + (note(self._trouble, "warn") if self._trouble else "")
        )
