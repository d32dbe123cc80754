"""What a language knows about spaCy's parses of it, and the steps that its rules are made of."""

import functools
import tomllib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from treespeak.languages import FOLDERS, part_of
from treespeak.trees.attachment import dependents
from treespeak.trees.features import parse_features
from treespeak.trees.sentence import Sentence, Word

LANGUAGES = ("en", "es", "fr", "pt", "it", "de", "ru")
VERBS = ("VERB", "AUX")
HELPING = ("aux", "aux:pass", "cop")
SUBJECTS = ("nsubj", "nsubj:pass", "nsubj:outer", "csubj", "csubj:pass", "csubj:outer")
Entries = Mapping[str, tuple[str, Mapping[str, str]]]


@dataclass(frozen=True, slots=True)
class ParseRules:
    """How to bring spaCy's parse of a language to UD. The steps run in the order given here.

    Attributes:
        prefixes: Those that take a hyphen, in a language where spaCy splits a word at one.
        labels: The relations that `convert` understands and UD lacks.
        convert: Rearranges and relabels a sentence, in place.
        attaches: Whether two tokens are one word that spaCy split, as the second annotates it.
        unfuse: The words in a token that spaCy left whole. The one that keeps the token's id
            takes its dependents; the others have id 0.
        correct: Mends lemmas, tags and features, in place.
        sound_features: Whether the features then need no check against the dictionary.
    """

    prefixes: frozenset[str] = frozenset()
    labels: frozenset[str] = frozenset()
    convert: Callable[[Sentence], None] = lambda sentence: None
    attaches: Callable[[Word, Word], bool] = lambda first, second: False
    unfuse: Callable[[Word], Sequence[Word]] = lambda word: (word,)
    correct: Callable[[Sentence], None] = lambda sentence: None
    sound_features: bool = False


def parse_rules(code: str | None) -> ParseRules:
    return part_of(code, "parses", "RULES") or ParseRules()


@functools.cache
def parse_tables(code: str | None) -> Mapping[str, Any]:
    """A language's `parses.toml`, which docs/parsing.md describes. Most languages have none."""
    if code not in LANGUAGES:
        return {}
    return tomllib.loads((Path(__file__).parent / FOLDERS[code] / "parses.toml").read_text("utf-8"))


@functools.cache
def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def features(column: str) -> dict[str, str]:
    return dict(parse_features(column)[0])


def entries(table: str, shared: str = "_") -> Entries:
    """Forms with their lemmas and features, from lines of `form,form lemma features`."""
    rows = [line.split() for line in table.strip().splitlines()]
    return {
        form: (lemma, features(shared) | features(column))
        for forms, lemma, column in rows
        for form in forms.split(",")
    }


def plain_form(word: Word) -> str:
    """The form in lower case, with a straight apostrophe."""
    return word.form.lower().replace("’", "'")


def verbs_of(predicate: Word, sentence: Sentence) -> list[Word]:
    """Its auxiliaries and copula, and itself if it is a verb, in order."""
    group = (predicate, *dependents(predicate, sentence, *HELPING))
    return sorted((e for e in group if e.upos in VERBS or e is not predicate), key=lambda e: e.id)


def look_up(word: Word, table: Entries, form: str | None = None) -> None:
    """Give a word the lemma and features that the table has for its form, if it has any."""
    if entry := table.get(form or plain_form(word)):
        word.lemma, word.features = entry[0], dict(entry[1])


def cased_like(form: str, token: str) -> str:
    """The first word of a token, with the token's capitals."""
    if len(token) > 1 and token.isupper():
        return form.upper()
    return form.capitalize() if token[:1].isupper() else form


def preposition_and(token: Word, preposition: str, second: Word) -> list[Word]:
    """The words of a token such as "du". The second is given without its place in the tree."""
    first = Word(0, cased_like(preposition, token.form), preposition, "ADP", "_", {}, 0, "case")
    introduces = token.relation in ("case", "mark", "det", "fixed", "cc") or token.upos == "ADP"
    if second.upos == "DET" and introduces:
        first.id, first.head = token.id, token.head
        first.relation = "case" if token.relation == "det" else token.relation
        return [first, replace(second, head=token.id, relation="det")]
    first.head = token.id
    upos = "PRON" if second.upos == "DET" else second.upos
    relation = "obl" if token.relation in ("case", "obj", "iobj") else token.relation
    return [first, replace(second, id=token.id, upos=upos, head=token.head, relation=relation)]


def listed(form: str, upos: str, table: Entries) -> Word:
    """A word from a table, not yet in any tree."""
    lemma, own = table[form.lower().replace("’", "'")]
    return Word(0, form, lemma, upos, "_", dict(own), 0, "dep")


def verb_and(verb: Word, clitics: Sequence[str], table: Entries) -> list[Word]:
    """A verb with the pronouns that were written on its end."""
    words = [verb]
    for place, clitic in enumerate(clitics, 1):
        pronoun = listed(clitic, "PRON", table)
        indirect = pronoun.features.get("Case") == "Dat" or place < len(clitics)
        words.append(replace(pronoun, head=verb.id, relation="iobj" if indirect else "obj"))
    return words


def verb_features(token: Word) -> dict[str, str]:
    """The verb's own share of the features of a token that also holds its pronouns."""
    own = ("Mood", "Tense", "VerbForm", *(("Number", "Person") if "Mood" in token.features else ()))
    return {name: value.split(",")[-1] for name, value in token.features.items() if name in own}
