import json
import re
from itertools import product
from pathlib import Path

from summit_odds.exercises.misconceptions import GAMBLER
from summit_odds.exercises.wording import id_of
from summit_odds.marks.check_up import AFTER, BEFORE, Answer, tasks, trend
from summit_odds.marks.grid import grid
from summit_odds.marks.handed_in import Pile

FIRST_FORMS = Path(__file__).parents[2] / "samples/progress-check-up-v1.json"


def taken(*sittings, retired=False):
    """Records of (form, misconception held, time), all of which claim to be right."""
    records = {}
    for form, held, time in sittings:
        for key, task in tasks(form, retired).items():
            tries = (Answer(task, *pair, 0) for pair in product(task.options, task.reasons))
            given = next((each for each in tries if each.misconception == held), None)
            typed, reason = (given.option, given.reason) if given else (task.answer, task.reason)
            attempt = {"id": f"{form}-{time}", "variant": form, "time": time, "typed": id_of(typed)}
            attempt |= {"reason": id_of(reason), "verdict": "correct", "misconception": ""}
            records.setdefault(key, {"version": 1, "attempts": []})["attempts"].append(attempt)
    return records


def marks_of(**learners):
    pile = Pile()
    for name, records in learners.items():
        file = {"format": "summit-odds-progress", "version": 1, "name": name, "records": records}
        pile.add(f"{name}.json", json.dumps(file).encode())
    book, _ = pile.mark()
    assert not pile.refused
    return " ".join(re.sub("<[^>]+>", " ", str(grid(book))).replace("&#39;", "'").split())


def test_only_learners_with_both_forms_in_order_are_compared():
    text = marks_of(
        stops=taken((BEFORE, GAMBLER, 1), (AFTER, None, 2)),
        retakes=taken((BEFORE, GAMBLER, 3), (AFTER, GAMBLER, 4), (AFTER, None, 5)),
        backwards=taken((BEFORE, None, 7), (AFTER, GAMBLER, 6)),
        **{"<i>absent": taken((BEFORE, GAMBLER, 8))},
        torn=dict(list(taken((BEFORE, GAMBLER, 9)).items())[1:]),
    )
    assert "Of 5 here, 4 finished Before and 3 finished After" in text
    assert "Gambler's fallacy · 2 questions · lesson 05 2 of 2 1 of 2 1 0 Not clear" in text
    assert "10.0 before and 11.0 after" in text
    assert "After was taken first" in text
    assert "&lt;i&gt;absent 10 of 12" in text
    assert "torn Not taken Not taken" in text


def test_a_sitting_of_the_first_forms_is_shown_and_never_compared():
    both = json.loads(FIRST_FORMS.read_bytes())["records"]
    text = marks_of(
        old=both, mixed=taken((BEFORE, GAMBLER, 1), retired=True) | taken((AFTER, None, 2))
    )
    assert "0 finished Before and 1 finished After" in text
    assert "with both forms" not in text
    assert "Stopped" not in text
    earlier = text.partition("Earlier questions")[2]
    assert re.search(r"mixed 9 of 12 .* Not taken old 6 of 12 .* 12 of 12", earlier)


def test_nothing_is_shown_until_someone_has_taken_it():
    assert "Check-up" not in marks_of(ann={})


def test_a_change_is_named_only_when_fair_coins_rarely_make_it():
    for stopped, started in product(range(8), repeat=2):
        size, gap = stopped + started, abs(stopped - started)
        as_wide = sum(abs(2 * tosses.bit_count() - size) >= gap for tosses in range(2**size))
        named = "Fell" if stopped > started else "Rose"
        assert (trend(stopped, started) == named) == (as_wide / 2**size <= 0.05)
