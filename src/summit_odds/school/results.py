"""One assignment's answers: what to go over, and a follow-up. Call these away from the loop."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ..course import catalogue
from ..errors import UserError
from ..exercises import Question
from ..exercises.records import QuestionRecord
from ..exercises.wording import id_of
from ..marks import remarking, skills
from ..marks.dealing import Deal, hand
from ..marks.gradebook import work_on
from ..marks.slips import UNEXPLAINED, Slip, slips
from .assignments import LONGEST_TITLE, TEST, Assignment, Terms
from .classes import Class
from .people import Learner
from .reports import class_work
from .scores import SOLVED, questions_of, scores


@dataclass(frozen=True)
class Answered:
    """The class's work on one of its questions."""

    number: int
    key: str
    question: Question
    by_learner: dict[int, QuestionRecord]
    tried: int
    solved: int

    @cached_property
    def slips(self) -> list[Slip]:
        """The wrong answers by misconception, whatever the numbers. The commonest is first."""
        found: dict[str, Slip] = {}
        for some in slips(self.question, self.by_learner.items()).values():
            for slip in some:
                found.setdefault(slip.name, Slip(slip.name)).who.update(slip.who)
        return sorted(found.values(), key=lambda slip: (slip.name == UNEXPLAINED, -len(slip.who)))


class Results:
    """How everyone whom it was set has got on."""

    def __init__(self, whose: Class, assignment: Assignment) -> None:
        self._class, self.assignment = whose, assignment
        self.scores = scores(whose, [assignment])[assignment.id]

    @cached_property
    def questions(self) -> list[Answered]:
        """In order, with a test's answers marked."""
        assignment, keys, found = self.assignment, self.assignment.keys, []
        own = class_work(self._class, keys.values(), only=list(self.scores))
        has_files = any(m.is_handed_in for s in self.scores.values() for m in s.marks.values())
        filed = class_work(self._class, keys, True, list(self.scores)) if has_files else {}
        for number, (key, question) in enumerate(questions_of(assignment).items(), start=1):
            marks = {who: s.marks[key] for who, s in self.scores.items() if key in s.marks}
            records = {}
            for who, mark in marks.items():
                record = work_on(keys[key], own[who])
                if mark.is_handed_in:
                    theirs = work_on(key, filed[who]).attempts
                    record = QuestionRecord(attempts=[a for a in theirs if "handed_in" in a])
                is_test = assignment.kind == TEST
                records[who] = remarking.marked(question, record) if is_test else record
            tried = sum(bool(mark.tries) for mark in marks.values())
            solved = sum(mark.standing in SOLVED for mark in marks.values())
            found.append(Answered(number, key, question, records, tried, solved))
        return found

    @property
    def to_go_over(self) -> list[Answered]:
        """Those with a wrong answer. The most missed is first."""
        missed = (each for each in self.questions if each.slips or each.solved < each.tried)
        return sorted(missed, key=lambda e: (e.solved - e.tried, -sum(len(s.who) for s in e.slips)))

    def follow_up(self, due: int | None, earlier: Sequence[Assignment] = ()) -> Assignment:
        """Practice for each learner who went wrong: those questions again, with new numbers.

        Each misconception that they showed also brings a Practice question that looks for it.
        Nobody gets a question that one of the `earlier` follow-ups gave them.
        """
        learners, own = self._class.learners, {}
        if not any(score.counts for score in self.scores.values()):
            raise UserError("Release the results first, or the follow-up would give them away.")
        for who in (who for who, score in self.scores.items() if score.counts):
            had = {key for each in earlier for key in each.terms(learners[who]).questions or ()}
            if dealt := {k: v for k, v in self._again(learners[who]).items() if k not in had}:
                own[who] = Terms(dealt)
        if earlier and not own:
            return earlier[-1]
        if not own:
            raise UserError("Nobody has given a wrong answer, so there is nothing to follow up.")
        every = {
            key: some for terms in own.values() for key, some in (terms.questions or {}).items()
        }
        title = f"Follow-up: {self.assignment.title}"[:LONGEST_TITLE]
        return Assignment(title, questions=every, due=due, is_for_all=False, own=own)

    def _again(self, learner: Learner) -> Deal:
        dealt: Deal = {}
        more: Deal = {}
        for each in self.questions:
            record = each.by_learner.get(learner.id, QuestionRecord())
            wrong = [a for a in record.attempts if a["misconception"] or a["verdict"] == "wrong"]
            if wrong or record.solution_times:
                met = {*(a["variant"] for a in record.attempts), *map(int, record.solution_times)}
                order = hand(each.question.offered, learner.place)
                dealt[each.key] = sorted(order, key=met.__contains__)
            for shown in dict.fromkeys(attempt["misconception"] for attempt in wrong):
                others = (pair for pair in self._practice[shown] if pair[0] != each.key)
                if found := next(others, None):
                    more[found[0]] = hand(found[1].offered, learner.place)
        return dealt | {key: order for key, order in more.items() if key not in dealt}

    @cached_property
    def _practice(self) -> dict[str, list[tuple[str, Question]]]:
        """By a misconception's id, the Practice questions that look for it, easiest first."""
        found, page = defaultdict(list), catalogue.lesson(skills.PAGE)
        for question in sorted(page.questions.values(), key=lambda each: each.level):
            for mistake in question.task().mistakes:
                found[id_of(mistake.misconception)].append((page.record_key(question), question))
        return found
