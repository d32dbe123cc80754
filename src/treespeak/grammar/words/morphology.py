"""From a lemma and its features to a form, for built, edited and shallow trees alike."""

import functools
import tomllib
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from treespeak.grammar.tables import words
from treespeak.grammar.words.dictionary import Dictionary, Entry

Features = Mapping[str, str]


def kind_of(upos: str, plural: bool, accusative: bool) -> str:
    """The kind of guess that a form is. An accusative may turn on whether a noun is animate."""
    parts = ["accusative"] * accusative + ["plural"] * plural
    return "_".join(parts) if parts and upos == "NOUN" else "form"


class Morphology(ABC):
    """A language's dictionary, with its rules for reading it and for words that it lacks.

    A language's `morphology.py` holds one of these as `MORPHOLOGY`. Features are those of UD, as
    today's treebanks write them. The `flags.toml` beside the dictionary lists, for each part of
    speech, the words that gain each flag or, after "-", lose it. Its `pairs` are man/woman.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._found = functools.lru_cache(maxsize=1 << 14)(self._find)
        self._entries = functools.lru_cache(maxsize=1 << 14)(self._entry)

    @functools.cached_property
    def dictionary(self) -> Dictionary:
        return Dictionary(self._path)

    @functools.cached_property
    def flagged(self) -> dict[str, dict[str, frozenset[str]]]:
        """By part of speech and flag, the words that `flags.toml` lists."""
        tables = tomllib.loads(self._path.with_name("flags.toml").read_text(encoding="utf-8"))
        return {
            upos: {flag: words(text) for flag, text in lists.items()}
            for upos, lists in tables.items()
        }

    @functools.cached_property
    def _telling(self) -> dict[str, dict[str, dict[str, bool]]]:
        tables = tomllib.loads(self._path.with_name("guesses.toml").read_text(encoding="utf-8"))
        return {
            upos: {kind: {e[1:]: e[0] == "+" for e in text.split()} for kind, text in kinds.items()}
            for upos, kinds in tables.items()
        }

    @functools.cached_property
    def _pairs(self) -> dict[str, str]:
        listed = sorted(self.flagged["NOUN"]["pairs"], reverse=True)
        return {word: pair for pair in listed for word in pair.split("/")}

    def find(self, lemma: str, upos: str, gender: str = "") -> Entry | None:
        """The entry of a known word. A gender chooses between homonyms: le livre, la livre."""
        return self._found(lemma, "VERB" if upos == "AUX" else upos, gender)

    def _find(self, lemma: str, upos: str, gender: str) -> Entry | None:
        entry = self.look_up(unicodedata.normalize("NFC", lemma), upos, gender)
        return entry and self._with_flags(entry)

    def look_up(self, lemma: str, upos: str, gender: str) -> Entry | None:
        """What `find` gives, before `flags.toml` has its say."""
        entries = self.dictionary.look_up(lemma, upos)
        if entries:
            return next((each for each in entries if each.gender == gender), entries[0])
        entry = self.derive(lemma, upos, gender)
        if entry and upos in ("NOUN", "VERB") and lemma.isalpha():  # Its parts are not written.
            return replace(entry, guessed=("form", "gender") if entry.gender else ("form",))
        return entry

    def _with_flags(self, entry: Entry) -> Entry:
        lists = self.flagged.get(entry.upos, {})
        flags = {flag for flag, listed in lists.items() if entry.lemma in listed}
        if entry.upos == "NOUN" and (pair := self._pairs.get(entry.lemma)):
            flags |= {"human", f"pair={pair}"}
        return entry.with_flags(flags) if flags else entry

    def entry(self, lemma: str, upos: str, gender: str = "") -> Entry:
        """The entry of any word, guessed if need be. A gender that is given holds."""
        return self._entries(lemma, upos, gender)

    def _entry(self, lemma: str, upos: str, gender: str) -> Entry:
        lemma = unicodedata.normalize("NFC", lemma)
        if (entry := self.find(lemma, upos, gender)) is None:
            entry = self._with_flags(self.guess(lemma, upos, gender))
            entry = replace(entry, unsure=self.unsure(lemma, entry.upos) if entry.guessed else ())
        if gender and (gender != entry.gender or "gender" in entry.guessed):
            guessed = tuple(each for each in entry.guessed if each != "gender")
            unsure = tuple(each for each in entry.unsure if each != "gender")
            return replace(entry, gender=gender, guessed=guessed, unsure=unsure)
        return entry

    def unsure(self, lemma: str, upos: str) -> tuple[str, ...]:
        """The kinds of guess that are too often wrong for a word, by `guesses.toml`."""
        word = lemma.partition(" ")[0]
        tails = [word[at:] for at in range(len(word) + 1)]
        kinds = self._telling.get(upos, {}).items()
        return tuple(k for k, ends in kinds if not next(ends[t] for t in tails if t in ends))

    def counterpart(self, lemma: str, gender: str) -> str | None:
        """The noun for the same person as `Masc` or `Fem`, which may be the same noun.

        None if the noun is not a person's, or no such noun is known.
        """
        entry = self.entry(lemma, "NOUN")
        if "human" not in entry.flags or gender not in ("Masc", "Fem"):
            return None
        if not (pair := entry.value("pair")):
            either = entry.gender in (gender, "Com", "") or "adjectival" in entry.flags
            return entry.lemma if either else None
        # A compound has its head's pair, and German writes that head in lower case.
        for man, woman in (pair.split("/"), pair.lower().split("/")):
            for own in sorted((man, woman), key=len, reverse=True):
                if own in entry.lemma:
                    return entry.lemma.replace(own, woman if gender == "Fem" else man, 1)
        return None

    def inflect(self, entry: Entry, features: Features) -> str | None:
        """The one form that the features select, before sandhi.

        None if the word has no such form, it would be an unsure guess, or several are left open.
        """
        form = self.select(entry, features)
        if not entry.unsure:
            return form
        plural = features.get("Number") == "Plur"
        kinds = {
            kind_of(entry.upos, plural, each) for each in (False, features.get("Case") == "Acc")
        }
        kinds -= {"form"} if form == entry.lemma else set()
        return form if kinds.isdisjoint(entry.unsure) else None

    def derive(self, lemma: str, upos: str, gender: str) -> Entry | None:
        """A word that follows from a known one: "re-send", a German compound."""
        return None

    def stems(self, lemma: str, upos: str) -> Iterable[str]:
        """What each form starts with, for a known word whose forms are not stored."""
        return self.entry(lemma, upos).forms.values()

    def keeps_lemma(self, upos: str, features: Features) -> bool:
        """True only if `select` gives any entry's lemma, so that none need be looked up."""
        return False

    def is_variant(self, lemma: str, form: str, usual: str) -> bool:
        """Whether a model's form is as right as the dictionary's. Both are in lower case."""
        return False

    @abstractmethod
    def guess(self, lemma: str, upos: str, gender: str) -> Entry:
        """The likeliest entry for an unknown word, by its spelling, with `guessed` filled."""

    @abstractmethod
    def select(self, entry: Entry, features: Features) -> str | None:
        """What `inflect` gives, however unsure the entry is."""
