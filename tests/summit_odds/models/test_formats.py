"""Links and stored models: what is read, and what is refused."""

import base64
import json
import zlib
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from summit_odds.errors import UserError
from summit_odds.models import GALLERY, from_json, from_link, python, solve, to_code, to_json
from summit_odds.models.answering import finished, solving
from summit_odds.models.sentences import sentences

SAMPLE = json.loads((Path(__file__).parents[2] / "samples/workshop-v1.json").read_text("utf-8"))
CODE = to_code(GALLERY["craps"].model)


def packed(text):
    return base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=") + "0"


def test_the_first_format_still_opens():
    assert from_json(SAMPLE["model"]) == from_link(SAMPLE["link"])
    assert solve(from_link(SAMPLE["link"])).chance == Fraction(244, 495)


@pytest.mark.parametrize(
    "link", ["{}", " http://a/b.html?model={}\n", "http://a/b?x=1&model={}#top", "(b?model={})."]
)
def test_a_link_is_read_however_it_was_pasted(link):
    assert from_link(link.format(CODE)) == GALLERY["craps"].model


@pytest.mark.parametrize(
    ("link", "why"),
    [
        ("http://a/lesson.html", "not a link to a workshop model"),
        (f"?model={CODE[:-30]}", "cut short"),
        (f"?model={CODE[:-30]}0", "cut short"),
        ("?model=" + "A" * 100_000, "at most 7,000"),
        (packed(" " * 5_000_000), "over the limit"),
        (packed("[" * 30_000), "damaged"),
        (packed("9" * 30_000), "damaged"),
        (packed(json.dumps(SAMPLE["model"] | {"version": 2})), "newer"),
        (packed(json.dumps(SAMPLE["model"] | {"name": "a\nb"})), "can't be shown"),
        (
            packed(json.dumps(SAMPLE["model"] | {"things": [{"is": "die", "sides": 10**9}]})),
            "1,000",
        ),
        (packed(json.dumps(SAMPLE["model"] | {"steps": [{"is": "draw"}] * 31})), "30 steps"),
    ],
    ids=range(11),
)
def test_a_bad_link_is_refused_with_its_cause(link, why):
    with pytest.raises(UserError, match=why):
        from_link(link)


def test_a_link_with_any_letter_changed_is_refused_or_unharmed():
    rng = Random(1)
    for place in range(len(CODE)):
        link = CODE[:place] + rng.choice("Aa0-_%=é ") + CODE[place + 1 :]
        try:
            model = from_link(link)
        except UserError:
            continue
        assert model == GALLERY["craps"].model


def places(data):
    keys = list(data) if isinstance(data, dict) else range(len(data))
    for key in keys:
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


ODD = [None, True, -1, 0, 1, 3, 10**40, 1.5, "", "x", "\ud800", "most", "out", "<", [], {}, [[]]]
ODD += [{"over": [1, 0]}, {"over": [1, 3]}, {"is": []}, {"is": "range"}, {"is": "pack"}]


def test_fuzzed_models_are_refused_or_work():
    rng, opened = Random(1), 0
    models = [to_json(problem.model) for problem in GALLERY.values()]
    pieces = [holder[key] for data in models for holder, key in places(data)]
    fields = ["thing", "latest", "by", "values", "k", "relation", "but", "then", "faces", "holds"]
    for _ in range(2000):
        data = json.loads(json.dumps(rng.choice(models)))
        holder, key = rng.choice(list(places(data)))
        if isinstance(holder, dict) and rng.random() < 0.3:
            key = rng.choice(fields)
        holder[key] = rng.choice(rng.choice([ODD, pieces]))
        try:
            model = from_link(packed(json.dumps(data)))
            opened += 1
            sentences(model, is_full=True)
            compile(python(model), "model", "exec")
            finished(solving(model, 100_000))
        except UserError:
            continue
    assert opened > 100
