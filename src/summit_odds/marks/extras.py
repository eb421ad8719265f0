"""A gradebook's columns for Practice and the check-up, which join no total of the lessons'."""

from collections.abc import Collection, Mapping
from functools import cached_property

from ..course import catalogue
from ..exercises import Choice, Question
from ..exercises.records import FIRST_TIME, WITH_HELP, Record
from . import check_up

PRACTICE = "practice"


class Extras:
    """The columns of those of the `pages` that have any, given the keys of everyone's work."""

    def __init__(self, pages: Collection[str], worked: Collection[str]) -> None:
        self._pages, self._worked = pages, worked

    @cached_property
    def practice(self) -> dict[str, str]:
        """The skill of each of Practice's questions, by its key."""
        asked = catalogue.lesson(PRACTICE).items(Question) if PRACTICE in self._pages else {}
        return {key: str(question.skill) for key, question in asked.items() if question.skill}

    @property
    def read_in_full(self) -> set[str]:
        """The check-up's keys. Its answers are stored unmarked."""
        return {key for _, _, paper in self._forms for key in paper}

    @property
    def titles(self) -> list[str]:
        """The headings."""
        titles = ["Practice attempts", "Practice levels solved"] * bool(self.practice)
        titles += (f"Practice levels: {skill}" for skill in dict.fromkeys(self.practice.values()))
        for form, is_retired, paper in self._forms:
            name = "Earlier check-up" if is_retired else "Check-up"
            titles.append(f"{name} {check_up.FORMS[form]} (of {len(paper)})")
        return titles

    def cells(
        self, practised: Mapping[str, tuple[str, int]], records: Mapping[str, Record]
    ) -> list[str | int]:
        """A learner's, from the state of each question practised and its number of attempts."""
        cells: list[str | int] = []
        if self.practice:
            levels = dict.fromkeys(self.practice.values(), 0)
            for key, (state, _) in practised.items():
                levels[self.practice[key]] += state in (FIRST_TIME, WITH_HELP)
            tries = sum(count for _, count in practised.values())
            cells += [tries, sum(levels.values()), *levels.values()]
        for form, _, paper in self._forms:
            taken = check_up.sitting(records, form, paper)
            cells.append(taken.score if taken else "")
        return cells

    @cached_property
    def _forms(self) -> list[tuple[int, bool, dict[str, Choice]]]:
        """Each form that has been taken, whether it is retired, and its questions."""
        papers = (
            (form, is_retired, check_up.tasks(form, is_retired))
            for is_retired in ((False, True) if check_up.PAGE in self._pages else ())
            for form in (check_up.BEFORE, check_up.AFTER)
        )
        return [each for each in papers if any(key in self._worked for key in each[2])]
