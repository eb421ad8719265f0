"""Questions and predictions. Each lesson's own are in `lesson_NN.py`."""

from .questions import Prediction, Question, question
from .tasks import Choice, Mistake, Number

__all__ = ["Choice", "Mistake", "Number", "Prediction", "Question", "question"]
