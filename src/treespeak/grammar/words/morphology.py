"""From a lemma and its features to a form, for built, edited and shallow trees alike."""

import functools
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from treespeak.grammar.words.dictionary import Dictionary, Entry

Features = Mapping[str, str]


class Morphology(ABC):
    """A language's dictionary, with its rules for reading it and for words that it lacks.

    A language's `morphology.py` holds one of these as `MORPHOLOGY`. Features are those of UD, as
    today's treebanks write them.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._entries = functools.lru_cache(maxsize=1 << 14)(self._entry)

    @functools.cached_property
    def dictionary(self) -> Dictionary:
        return Dictionary(self._path)

    def find(self, lemma: str, upos: str, gender: str = "") -> Entry | None:
        """The entry of a known word. A gender chooses between homonyms: le livre, la livre."""
        entries = self.dictionary.look_up(lemma, "VERB" if upos == "AUX" else upos)
        if not entries:
            return self.derive(lemma, upos, gender)
        return next((each for each in entries if each.gender == gender), entries[0])

    def entry(self, lemma: str, upos: str, gender: str = "") -> Entry:
        """The entry of any word, guessed if need be. A gender that is given holds."""
        return self._entries(lemma, upos, gender)

    def _entry(self, lemma: str, upos: str, gender: str) -> Entry:
        entry = self.find(lemma, upos, gender) or self.guess(lemma, upos, gender)
        if gender and (gender != entry.gender or "gender" in entry.guessed):
            guessed = tuple(each for each in entry.guessed if each != "gender")
            return replace(entry, gender=gender, guessed=guessed)
        return entry

    def derive(self, lemma: str, upos: str, gender: str) -> Entry | None:
        """A word that follows for certain from a known one: "re-send", a German compound."""
        return None

    def is_variant(self, lemma: str, form: str, usual: str) -> bool:
        """Whether a model's form is as right as the dictionary's. Both are in lower case."""
        return False

    @abstractmethod
    def guess(self, lemma: str, upos: str, gender: str) -> Entry:
        """The likeliest entry for an unknown word, by its spelling, with `guessed` filled."""

    @abstractmethod
    def inflect(self, entry: Entry, features: Features) -> str | None:
        """The one form that the features select, before sandhi.

        None if the word has no such form, or the features leave more than one open.
        """
