"""Lesson 10's functions for the learner to write."""

from summit_odds.exercises import Mistake, exercise

from .questions import BASE_RATE, IGNORED, JOINT, SWAPPED

FEW = ["CAT", "COW", "HEN", "OWL", "PIG"]
MORE = ["BEAR", "CRAB", "DEER", "DUCK", "FROG", "GOAT", "LION", "MOLE", "SWAN", "WOLF"]


def _without(missed, words):
    return [word for word in words if not set(missed) & set(word)]


def _having(letter, words):
    return sum(letter in word for word in words)


def _share(letter, words):
    return _having(letter, words) / len(words)


@exercise(
    [
        ("C", "E", FEW),
        ("W", "A", FEW),
        ("C", "EO", FEW),
        ("A", "EO", MORE),
        ("O", "RAU", MORE),
        ("L", "SEG", MORE),
        ("E", "E", MORE),
        ("D", "SGMFB", MORE),
        ("E", "CU", MORE),
        ("O", "", MORE),
    ],
    hints=[
        "Start with `left = words`. Each miss crosses out some of the words that are still left.",
        "In the loop, keep the words of `left` that do not have `miss`. Count after the loop.",
    ],
    solution="Each clue shrinks the list. The chance is a share of the words that are left.",
    mistakes=[
        Mistake(
            lambda letter, missed, words: _share(letter, words),
            IGNORED,
            "That was the chance before any miss. Count among the words that are left.",
        ),
        Mistake(
            lambda letter, missed, words: _having(letter, _without(missed, words)) / len(words),
            JOINT,
            "You counted the right words. Divide by those that are still possible.",
        ),
        Mistake(
            lambda letter, missed, words: _share(letter, [w for w in words if missed not in w]),
            "Looks for the misses side by side",
            '`"EO" not in word` looks for E followed by O. Test each letter by itself.',
        ),
        Mistake(
            lambda letter, missed, words: _share(letter, _without(missed[-1:], words)),
            "Uses only the latest clue",
            "Only the last miss counts here. Cross out from the words left, not from all of them.",
        ),
    ],
)
def after_misses(letter, missed, words):
    """The chance that a secret from these words has this letter, after these misses."""
    left = words
    for miss in missed:
        left = [word for word in left if miss not in word]
    return len([word for word in left if letter in word]) / len(left)


@exercise(
    [
        (1, 3, 2, 4),
        (2, 3, 6, 9),
        (3, 1, 9, 7),
        (0, 5, 4, 11),
        (6, 0, 3, 21),
        (12, 28, 18, 42),
        (2, 5, 1, 3),
    ],
    hints=[
        "Which two of the four boxes are still possible?",
        "Divide the homes with both by all the homes with a cat. You need brackets.",
    ],
    solution="The clue leaves the homes with a cat, and `both` of those have a dog.",
    mistakes=[
        Mistake(
            lambda both, cat, dog, neither: both / (both + dog),
            SWAPPED,
            "That is the chance of a cat, given a dog. Divide by the homes that fit what you know.",
        ),
        Mistake(
            lambda both, cat, dog, neither: both / (both + cat + dog + neither),
            JOINT,
            "You counted the right homes, but those with no cat are no longer possible.",
        ),
        Mistake(
            lambda both, cat, dog, neither: (both + dog) / (both + cat + dog + neither),
            IGNORED,
            "That was the chance of a dog before you saw the cat.",
        ),
        Mistake(
            lambda both, cat, dog, neither: both / cat,
            "Compares hits with misses, not with all outcomes",
            "The homes with both have a cat too, so count them in what you divide by.",
        ),
        Mistake(
            lambda both, cat, dog, neither: both / both + cat,
            "Leaves out the brackets",
            "Python divides before it adds. Put brackets round the part that must be added first.",
        ),
    ],
)
def dog_given_cat(both, only_cat, only_dog, neither):
    """The chance that a home has a dog, given that it has a cat."""
    return both / (both + only_cat)


@exercise(
    [(0.2, 0.75, 0.25), (0.5, 0.8, 0.4), (0.1, 1, 0.5), (0.1, 0.9, 0), (0.001, 0.99, 0.02)],
    hints=[
        "The alarm can ring in two ways: with a fire, or without one. Find the chance of each.",
        "A false alarm needs a day with no fire, which has chance `1 - fire`.",
        "Divide the chance of a true alarm by the chance of any alarm.",
    ],
    solution="This is Bayes' rule. The chance of the clue is the sum of its two ways to happen.",
    mistakes=[
        Mistake(
            lambda fire, if_fire, if_no_fire: if_fire,
            SWAPPED,
            "That is the chance of an alarm, given a fire. You need it the other way round.",
        ),
        Mistake(
            lambda fire, if_fire, if_no_fire: fire * if_fire,
            JOINT,
            "That is the chance of a fire and an alarm. Now divide by the chance of any alarm.",
        ),
        Mistake(
            lambda fire, if_fire, if_no_fire: if_fire / (if_fire + if_no_fire),
            BASE_RATE,
            "That would be right if half of all days had a fire. Use `fire` too.",
        ),
        Mistake(
            lambda fire, if_fire, if_no_fire: fire * if_fire / (fire * if_fire + if_no_fire),
            "Counts false alarms on every day",
            "A false alarm can happen only on a day with no fire. Multiply by the chance of that.",
        ),
    ],
    stretch=True,
)
def fire_given_alarm(fire, if_fire, if_no_fire):
    """The chance that there is a fire, given that the alarm rings."""
    true_alarm = fire * if_fire
    false_alarm = (1 - fire) * if_no_fire
    return true_alarm / (true_alarm + false_alarm)
