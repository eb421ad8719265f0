"""The kinds of thing that a lesson asks. Each lesson's own are in its folder."""

from ..answers.tables import from_table
from .cells import Find
from .experiments import ExperimentPlan
from .functions import Exercise, exercise
from .layouts import Branch, FrequencyTree, Tree, TwoWayTable, Venn
from .questions import Prediction, Question, question
from .tasks import Choice, Mistake, Number
from .wording import Worded

__all__ = [
    "Branch",
    "Choice",
    "Exercise",
    "ExperimentPlan",
    "Find",
    "FrequencyTree",
    "Mistake",
    "Number",
    "Prediction",
    "Question",
    "Tree",
    "TwoWayTable",
    "Venn",
    "Worded",
    "exercise",
    "from_table",
    "question",
]
