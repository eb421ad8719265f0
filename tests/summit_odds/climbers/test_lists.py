import base64
import json
import zlib
from importlib.resources import files
from itertools import islice, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from summit_odds.climbers import Climbers, WordList, read_words, scores, word_list
from summit_odds.climbers.words import SHIPPED
from summit_odds.play import Match, dumps, loads
from tests.summit_odds.play.conformance import SAMPLES

READ = ["CAFÉ", "DON'T", "ICE AXE", "ROPE"]
TABLE = (
    'No.,Word,Meaning\r\n1,Café,"hot, drinks"\r\n2,don’t,"a\r\nb"\r\n3,Ice  axe,\r\n4,ROPE,x\r\n'
)


def entries(count):
    return map("".join, islice(product("bcdfghjklmnpqrstvwxz", repeat=4), count))


@pytest.mark.parametrize(
    "data",
    [
        "café\ndon't\nice axe\nrope",
        "\n Cafe\u0301 \r\rDon’t\r\nice\u00a0axe\n\nROPE\nrope\n",
        "café, don't, ice axe, rope",
        "café; don't;\nice axe; rope;",
        "café\tdon't\nice axe\trope",
        "1. café\n2) don't\n• ice axe\n- rope",
        '"café"\n"don\'t"\n"ice axe"\n"rope"',
        "Spelling words:\ncafé\ndon't\nice axe\nrope",
        "Year 7 homework\n\nWord\ncafé\ndon't\nice axe\nrope",
        "Homework,,\n,,\n" + TABLE,
        "Details,,Notes\n" + TABLE + ",Total,4",
        "café\ndon't\nice axe\nx\0y\nrope",
        "sep=;\nWord;Level\ncafé;1\ndon't;1\nice axe;2\nrope;3",
        "café,1\ndon't,2\nice axe,2\nrope,3",
        "Week 1 words,Week 2 words\ncafé,don't\nice axe,rope",
        *(
            TABLE.encode(encoding)
            for encoding in ("utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-32")
        ),
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(data):
    assert list(read_words(data).words) == READ


def test_whatever_is_left_out_is_named_with_its_line_and_reason():
    reading = read_words(f"Words\nrope\nRope\n42\nгора\n{'a' * 61}\nrôpe\n<b>hi</b>")
    assert list(reading.words) == ["ROPE"]
    assert [(x.line, x.text[:5], x.reason) for x in reading.left_out] == [
        (1, "Words", "is a header or a title"),
        (3, "Rope", "repeats line 2"),
        (4, "42", "has no letters"),
        (5, "гора", "has “Г”, which is not on the pyramid"),
        (6, "aaaaa", "is longer than 60 characters"),
        (7, "rôpe", "repeats line 2, but for its accents"),
        (8, "<b>hi", "has “<”, which is not on the pyramid"),
    ]


def test_a_comma_in_a_phrase_stays_unless_splitting_is_asked_for():
    text = "ready, steady, go\ntime flies\nwait and see"
    assert "READY, STEADY, GO" in read_words(text).words
    assert "kept inside a phrase on 1 of the lines" in read_words(text).notes[0]
    assert "STEADY" in read_words(text, split=True).words
    assert list(read_words("so far, so good", split=False).words) == ["SO FAR, SO GOOD"]
    assert len(read_words("cat, dog\nbird\nfish;eel\nant").words) == 6


def test_the_header_and_the_column_can_be_chosen():
    text = "Animal,French\ncat,chat\ndog,chien"
    assert "All 2 columns were read" in read_words(text).notes[-1]
    assert list(read_words(text, header=True, column=2).words) == ["CHAT", "CHIEN"]
    assert "WORD" in read_words("word\nrope", header=False).words
    assert len(read_words("cat\ndog\nword\nrope").words) == 4
    assert len(read_words("word, cat, dog").words) == 3


def test_a_stray_quotation_mark_costs_no_other_entry():
    assert list(read_words('"rope\ntent\nice axe').words) == ["ICE AXE", "ROPE", "TENT"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "No words"),
        ("1\n2", "line 2.*no letters"),
        (b"PK\x03\x04...", "damaged.*CSV"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text|No words"),
        (b"a" * 6_000_001, "6 MB"),
        ("a\n" * 400_000, "300,000 rows"),
        ("a," * 250_000, "repeats or not words"),
        (None, "as text"),
    ],
    ids=range(8),
)
def test_what_cannot_be_a_list_is_refused_with_its_cause(data, cause):
    with pytest.raises(ValueError, match=cause):
        read_words(data)


@given(st.binary(max_size=40) | st.text('ab é,;"\t\n\r1.word', max_size=40) | st.text(max_size=20))
def test_anything_gives_a_list_that_survives_a_save_or_a_message(data):
    try:
        words = read_words(data).words
    except ValueError as error:
        message = str(error)
        assert "No words" in message or "Save it as" in message
    else:
        assert WordList.unpacked(words.packed) == words


@pytest.mark.slow
def test_100_000_entries_are_played_and_saved_and_one_more_is_refused():
    match = Match(Climbers(words=read_words("\n".join(["Word", *entries(100_000)])).words))
    match.run()
    again = loads(dumps(match), Climbers)
    assert (len(again.game.words), again.state) == (100_000, match.state)
    with pytest.raises(ValueError, match="100,000 entries at most"):
        read_words(",".join(entries(100_001)))


@pytest.mark.parametrize(
    "packed", [7, "?", base64.b64encode(zlib.compress(b"T\nab")[:-3]).decode()]
)
def test_a_save_with_a_damaged_list_says_so(packed):
    save = json.loads(dumps(Match(Climbers())))
    save["settings"]["words"] = {"packed": packed}
    with pytest.raises(ValueError, match="word list can't be read"):
        loads(json.dumps(save), Climbers)


def test_the_released_samples_still_open():
    match = loads((SAMPLES / "climbers-own-list-v1.json").read_bytes(), Climbers)
    assert list(match.game.words) == READ
    kept = scores.load_scores((SAMPLES / "climbers-scores-v1.json").read_text(encoding="utf-8"))
    assert [score.moves for score in scores.best(kept, scores.course(Climbers()))] == [9, 14]


def test_the_shipped_lists_keep_their_notice_and_stay_screened():
    assert [len(word_list(name)) for name in SHIPPED] == [3798, 111, 131, 83]
    notice = (files("summit_odds.climbers") / "lists/NOTICE").read_text(encoding="utf-8")
    assert "Copyright 2000-2011 by Kevin Atkinson" in notice
    unfit = {"BASTARD", "CONDOM", "CUMS", "HEROIN", "MORON", "RAPE", "SEXY", "SLAG", "SUICIDE"}
    assert not unfit & set(word_list())


def test_a_table_keeps_its_ten_fewest_and_each_game_once():
    kept = [scores.Score("other", "Z", 99, 0)]
    for moves in (*range(30, 15, -1), 16):
        kept = scores.with_score(kept, scores.Score("here", "A", moves, moves))
    kept = scores.load_scores(scores.dump_scores(kept))
    assert [score.moves for score in scores.best(kept, "here")] == list(range(16, 26))
    assert len(kept) == 11
    with pytest.raises(ValueError, match="damaged"):
        scores.load_scores(scores.dump_scores(kept).replace("99", '"99"'))
