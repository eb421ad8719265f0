"""Wrong answers, gathered by variant and misconception."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from ..exercises import Question
from ..exercises.records import QuestionRecord
from .gradebook import variant_of

UNEXPLAINED = "Other wrong answers"


@dataclass
class Slip:
    """One misconception on one variant: who showed it, and what they answered."""

    name: str
    who: set[int] = field(default_factory=set)
    typed: Counter[str] = field(default_factory=Counter)

    @property
    def commonest(self) -> list[str]:
        """A few of the answers."""
        return [text for text, _ in self.typed.most_common(5)]


def slips(question: Question, work: Iterable[tuple[int, QuestionRecord]]) -> dict[int, list[Slip]]:
    """By variant, since one's wrong answer may be another's right one. The commonest is first."""
    found: dict[int, dict[str, Slip]] = defaultdict(dict)
    for learner, record in work:
        for attempt in record.attempts:
            if attempt["misconception"] or attempt["verdict"] == "wrong":
                name = question.wording(attempt["misconception"]) or UNEXPLAINED
                by_name = found[variant_of(question, attempt)]
                slip = by_name.get(name) or by_name.setdefault(name, Slip(name))
                slip.who.add(learner)
                slip.typed[question.wording(attempt["typed"])] += 1
    return {
        variant: sorted(by_name.values(), key=lambda s: (s.name == UNEXPLAINED, -len(s.who)))
        for variant, by_name in sorted(found.items())
    }
