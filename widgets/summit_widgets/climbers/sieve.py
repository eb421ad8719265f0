"""Hunt a secret in a short list, and watch each letter rule words out."""

from random import Random

from summit_odds.climbers import fitting, word_list
from summit_odds.climbers.examples import TWENTY
from summit_odds.climbers.spelling import ALPHABET, checked_letter, letters_of, masked
from summit_odds.climbers.words import Words

from ..base.markup import action, counted, heading, note
from ..base.view import View
from .letters import underlined, word_tiles
from .surface import ClimbersSurface

MOST_WORDS = 60


class WordSieve(View):
    """A secret drawn from `words`, to be cornered in as few letters as possible."""

    def __init__(self, words: Words = TWENTY, seed: int | None = None) -> None:
        self._words = word_list(words)
        if not 2 <= len(self._words) <= MOST_WORDS:
            raise ValueError(f"A sieve shows 2 to {MOST_WORDS} words, not {len(self._words):,}.")
        self._rng = Random(seed)
        self.surface = ClimbersSurface(self._act)
        super().__init__(self.surface, card=True)
        self.add_class("so-reading")
        self._act("again", None)

    def summary(self) -> str:
        return counted(len(self._words), "word")

    def _act(self, name: str, letter: object) -> None:
        if name == "again":
            self._secret, self._tried = self._words[self._rng.randrange(len(self._words))], ""
        else:
            self._tried += checked_letter(letter)
        self._draw()

    def _left(self, tried: str) -> tuple[str, ...]:
        missed = set(tried) - set(letters_of(self._secret))
        return fitting(masked(self._secret, tried), missed, self._words)

    def _draw(self) -> None:
        left, tried, secret = self._left(self._tried), self._tried, letters_of(self._secret)
        news = f"The secret is one of these {len(left)}, all equally likely. Pick a letter."
        if tried:
            gone = len(self._left(tried[:-1])) - len(left)
            news = (
                f"{tried[-1]} is a {'hit' if tried[-1] in secret else 'miss'}. "
                f"That rules out {counted(gone, 'word')}, and leaves {len(left)}."
            )
        if is_over := len(left) == 1:
            news += f" It must be {left[0]}! You used {counted(len(tried), 'letter')}."
        words = "".join(
            f"<li>{underlined(word, tried)}</li>"
            if word in left
            else f'<li><s>{underlined(word, "")}</s><span class="so-reader-only">out</span></li>'
            for word in self._words
        )
        keys = "".join(
            f'<button class="cl-letter {"found" if letter in secret else "missed"}" disabled>'
            f"<b>{letter}</b><small>{'✓' if letter in secret else '✕'}</small></button>"
            if letter in tried
            else f'<button class="cl-letter" {action("pick", letter)} '
            f'data-shortcut="{letter.lower()}"{" disabled" * is_over}><b>{letter}</b></button>'
            for letter in ALPHABET
        )
        self.surface.show(
            f'<div class="cl-stack"><div>{heading("Corner the secret", "Play")}</div>'
            f"{word_tiles(left[0] if is_over else masked(self._secret, tried), tried[-1:])}"
            f'<div class="cl-keys">{keys}</div>{note(news, "good" if is_over else "info")}'
            f'<ul class="cl-words cl-sieve">{words}</ul><div><button '
            f'class="so-button{" primary" * is_over}" {action("again")}>New secret</button>'
            "</div></div>",
            news,
            new_step=True,
        )
