from summit_odds.classroom.live import plots
from summit_odds.exercises import Prediction
from summit_odds.exercises.records import PredictionRecord
from summit_odds.school.overview import Guesses


def test_two_votes_share_a_scale_that_hides_the_answer_and_leave_out_hindsight():
    prediction = Prediction("p", "How many?", 900, "Because.", unit="rolls")
    records = [
        PredictionRecord("2", [2], votes={"2": {"guess": "8", "value": [8], "hindsight": False}}),
        PredictionRecord(
            "3", [3], votes={"2": {"guess": "900", "value": [900], "hindsight": True}}
        ),
        PredictionRecord("900", [900], hindsight=True),
    ]
    votes = [plots.vote(Guesses("key", prediction, dict(enumerate(records))), n) for n in (1, 2)]
    assert [(vote.values, vote.late) for vote in votes] == [([2, 3], 1), ([8], 1)]
    first, second = (plots.dot_plot(prediction, vote, votes, False) for vote in votes)
    assert (first.scale, first.scale.high, first.truth) == (second.scale, 8, None)
    assert plots.dot_plot(prediction, votes[0], votes, True).truth == 0.9
