"""The well-known misconceptions that the check-up looks for, in a learner's words."""

from .wording import Worded

EQUAL = Worded("Every result has the same chance", "equiprobability")
GAMBLER = Worded("After a long wait, it must come soon", "gambler's fallacy")
HOT_HAND = Worded("A lucky run will continue", "hot hand")
LOOKS_RANDOM = Worded("What looks random is more likely", "representativeness")
SAMPLE_SIZE = Worded("The size of a sample does not matter", "ignoring sample size")
CONJUNCTION = Worded("“A and B” can be more likely than A", "conjunction fallacy")
ADDING = Worded("Chances can always be added", "adding overlapping chances")
SWAPPED = Worded("“A given B” is the same as “B given A”", "confusing the conditionals")
BASE_RATE = Worded("It does not matter how rare a thing is", "ignoring base rates")
OUTCOME = Worded("A choice that wins was a good choice", "judging by the outcome")
#: Behind a reason that both the gambler's fallacy and the hot hand give. The answer tells which.
MEMORY = Worded("Earlier results change the next one", "memory")
#: For an option that completes a set, and that no well-known misconception explains.
OTHER = Worded("Another mistake", "other")

#: Each, with the lesson that helps most.
LESSON_FOR: dict[str, str] = {
    EQUAL: "01",
    ADDING: "02",
    CONJUNCTION: "02",
    SAMPLE_SIZE: "04",
    GAMBLER: "05",
    HOT_HAND: "05",
    LOOKS_RANDOM: "05",
    OUTCOME: "06",
    SWAPPED: "10",
    BASE_RATE: "10",
}
