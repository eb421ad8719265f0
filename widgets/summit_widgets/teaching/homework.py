"""The homework page: a class's assignment or, with no class, the questions that a link names."""

from collections.abc import Callable
from urllib.parse import parse_qs

from anywidget import AnyWidget
from ipywidgets import Widget

from summit_odds.course import catalogue
from summit_odds.exercises import Question
from summit_odds.marks.check_up import PAGE as CHECK_UP

from ..base.assets import script
from ..base.controls import Html, column
from ..base.markup import note
from ..base.page import page
from ..base.view import View
from .asking import Ask
from .assignment import Assignment
from .progress_panel import Progress

MOST_QUESTIONS = 200
HOW = "When you have finished, hand your answers in at the foot of the page."
GONE = "This assignment is no longer set. Your answers are kept."


class _Query(AnyWidget):
    """Tells the kernel what follows the ? in the page's address."""

    _esm = script("teaching/query.js")

    def __init__(self, listener: Callable[[str], None]) -> None:
        super().__init__()
        self.on_msg(lambda _, message, buffers: listener(str(message.get("query"))))


class Homework(View):
    """Asks those in `?q=01.total_chance,02.x`. Answers count in their lessons too."""

    def __init__(self) -> None:
        self._cards = column()
        super().__init__(self._cards, _Query(self._open))
        self.add_class("so-homework")
        self._dealt: object = None
        page().on_pace.append(self._follow)

    def _follow(self) -> None:
        """Only the server can say what the assignment is."""
        paper = page().assigned.paper
        if paper and self._dealt == (paper.id, paper.questions):
            self._assignment.follow(paper)
        elif paper:
            catalogue.refresh()
            self._dealt = paper.id, paper.questions
            self._assignment: Assignment = Assignment(paper)
            self._cards.children = (self._assignment,)
        elif self._dealt:
            self._dealt = None
            self._cards.children = (Html(note(GONE, "warn"), _dom_classes=("so-reading",)),)

    def _open(self, query: str) -> None:
        if self._cards.children:
            return
        catalogue.refresh()
        listed = ",".join(parse_qs(query.removeprefix("?")).get("q", []))
        names = list(dict.fromkeys(filter(None, (name.strip(" .") for name in listed.split(",")))))
        cards: list[Widget] = []
        keys, gone = [], []
        for name in names[:MOST_QUESTIONS]:
            home, _, own = name.partition(".")
            key = f"progress:{home}/question/{own}"
            lesson, question = catalogue.item(key) or (None, None)
            # A card here would give away the check-up's answers.
            if home == CHECK_UP:
                gone.append(name[:80])
            elif lesson and isinstance(question, Question) and not lesson.is_retired(question):
                keys.append(key)
                cards.append(Ask(question, home, len(keys)))
            else:
                gone.append(name[:80])
        warnings = []
        if not names:
            warnings.append("This link names no questions. Ask your teacher for the whole link.")
        if gone:
            warnings.append(f"Tell your teacher that this course no longer has {', '.join(gone)}.")
        if names[MOST_QUESTIONS:]:
            warnings.append(f"Only the first {MOST_QUESTIONS} questions are shown.")
        if keys:
            cards.append(Progress({"homework": dict.fromkeys(keys, True)}, is_homework=True))
        notes = [Html(note(text, "warn"), _dom_classes=("so-reading",)) for text in warnings]
        if keys:
            notes.insert(0, Html(HOW, _dom_classes=("so-reading",)))
        self._cards.children = (*notes, *cards)
