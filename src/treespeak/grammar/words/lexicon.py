"""What a user says of their own words, which outweighs any dictionary or model."""

import functools
import re
import tomllib
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from treespeak.errors import TreespeakError
from treespeak.grammar.tables import words
from treespeak.grammar.words.dictionary import Entry
from treespeak.grammar.words.morphology import Features, Morphology
from treespeak.trees.features import parse_features
from treespeak.trees.labels import check, check_feature, check_text

# The flags that no table names, as dictionaries alone hold them.
_FLAGS = words("""
    adjectival animate aspirated feminine_plural imperfective indeclinable mute pair= perfective
    place stressed_a
""")


@dataclass(frozen=True, slots=True, eq=False)
class UserLexicon:
    """By lemma: its gender, its flags, and the features for each form, the most demanding first."""

    forms: dict[str, list[tuple[Mapping[str, str], str]]] = field(default_factory=dict)
    genders: dict[str, str] = field(default_factory=dict)
    flags: dict[str, frozenset[str]] = field(default_factory=dict)

    def form(self, lemma: str, features: Mapping[str, str]) -> str | None:
        rules = self.forms.get(lemma, ())
        return next((form for needs, form in rules if needs.items() <= features.items()), None)

    def form_of(self, entry: Entry, features: Features, morphology: Morphology) -> str | None:
        """A word's own form, or else a compound's by that of its head: "computer mouses"."""
        if entry.lemma in self.forms:
            return self.form(entry.lemma, features)
        for lemma in self.forms:
            # German joins a noun to the end of another, in lower case.
            joined = lemma.istitle() and entry.lemma[4:].endswith(lemma.lower())
            if not joined and lemma not in re.split("[ -]", entry.lemma):
                continue
            head = morphology.entry(lemma, entry.upos, entry.gender)
            usual, whole = (morphology.select(each, features) for each in (head, entry))
            if (own := self.form(lemma, features)) and usual and whole:
                own, usual = (own.lower(), usual.lower()) if joined else (own, usual)
                before, found, after = whole.rpartition(usual)
                if found and (usual != lemma or not after):
                    return before + own + after
        return None


def _name(flag: str) -> str:
    """A flag without its "-" or its value."""
    return re.sub("^-|(?<==).+", "", flag)


@functools.cache
def _known_flags() -> frozenset[str]:
    """The name of any list in a language's tables is a flag."""
    folder = Path(__file__).parents[2] / "languages"
    paths = [*folder.glob("*/flags.toml"), *folder.glob("*/words.toml")]
    tables = (tomllib.loads(each.read_text(encoding="utf-8")).values() for each in paths)
    return _FLAGS.union(_name(name) for table in tables for lists in table for name in lists)


def read_lexicon(entries: Mapping[str, Mapping[str, str]]) -> UserLexicon:
    """Check a user's entries.

    >>> lexicon = read_lexicon({"wug": {"Number=Plur": "wuggen", "gender": "Fem"}})
    >>> lexicon.form("wug", {"Number": "Plur"}), lexicon.genders
    ('wuggen', {'wug': 'Fem'})
    """
    lexicon = UserLexicon()
    for key, entry in entries.items():
        try:
            lemma = unicodedata.normalize("NFC", key)
            forms = dict(entry.items())
            if "gender" in forms:
                genders = ("Masc", "Fem", "Neut", "Com")
                lexicon.genders[lemma] = check(forms.pop("gender"), genders, "a gender")
            if "flags" in forms:
                flags = forms.pop("flags")
                lexicon.flags[lemma] = frozenset(
                    flags.split() if isinstance(flags, str) else map(str, flags)
                )
            rules = [(parse_features(k)[0], check_text(f, "a form")) for k, f in forms.items()]
        except (ValueError, TypeError, AttributeError) as error:
            advice = "give its forms by features, as in {'Number=Plur': 'octopodes'}"
            raise TreespeakError(f"the lexicon's entry for {key!r} is bad; {advice}") from error
        for flag in lexicon.flags.get(lemma, ()):
            check(_name(flag), _known_flags(), f"a flag that {lemma!r} can have")
        for features, _ in rules:
            for name, value in features.items():
                check_feature(name, value)
        if rules:
            rules.sort(key=lambda rule: (-len(rule[0]), sorted(rule[0].items())))
            lexicon.forms[lemma] = list(rules)
    return lexicon
