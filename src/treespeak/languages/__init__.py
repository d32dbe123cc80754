"""The few rules that belong to one language. A language with none needs no module here."""

import functools
import importlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from treespeak.grammar.engine import Grammar
from treespeak.grammar.words.morphology import Morphology
from treespeak.languages.reading import Resources, prepared
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.tree import Node

FOLDERS = {
    "ar": "arabic",
    "de": "german",
    "en": "english",
    "es": "spanish",
    "fr": "french",
    "hi": "hindi",
    "id": "indonesian",
    "it": "italian",
    "ja": "japanese",
    "ko": "korean",
    "pt": "portuguese",
    "ru": "russian",
}


@dataclass(frozen=True, slots=True)
class Language:
    """Rules that sit around the learned steps.

    Attributes:
        plain: A lemma as it is written when nothing inflects it.
        underlying: A treebank word's form with sandhi undone: what the inflector learns.
        title, upper: A form with a capital first letter, and all in capitals.
        triggers: The lower-case forms that sandhi may change.
        sandhi: The form at a place, given all the sentence's forms and words.
        apart: Whether the word at a place must not fuse with the one before it, given all the
            forms and parts of speech.
        fuses: Whether the word at a place must fuse with the next, given the forms, the words and
            their heads' places. Where it need not, the model decides.
        fuse: The written token for words that fuse, or None to leave it to the learned table.
        backdate: A word as UD 2.3 annotates it, where examples cannot teach that.
        irregular: The form that a rule gives a word whose lemma a model has not seen, or None.
        dictated: The form that a word must have whatever a model has seen, or None.
        acronyms: The places of a sentence's words that keep their lemma's capitals though `plain`
            drops them, given the words and the tree's release.
        informal: Whether well-edited text avoids this form of this lemma.
        caution: How far another form of a singular noun must outscore its lemma, in well-edited
            text, where lemmas are roots and so the other form may be another word.
        openers: The conjunctions that never follow their clause, such as "but".
        proclitic: Whether a pronoun must come before this head.
        subject_first: Whether only the passive puts an object before a verb and its subject after.
        filler_lemmas: One lemma for an added word that treebanks lemmatise in several ways.
        roles: What the limits below count an added word as, given its lemma and relation.
        limits: The fewest and most added words in each role that a deep node's features allow.
        task_words: Restates in place, as the task's deep trees have them, the determiner, owner or
            degree that `Node.set` gave a node.
        version: A model records this. It is 2 where some models were trained without these rules.
    """

    plain: Callable[[str], str] = lambda lemma: lemma
    underlying: Callable[[Word, Sentence], str] = lambda word, _: word.form
    title: Callable[[str], str] = lambda form: form[:1].title() + form[1:]
    upper: Callable[[str], str] = str.upper
    triggers: frozenset[str] = frozenset()
    sandhi: Callable[[int, Sequence[str], Sequence[Node]], str] = lambda at, forms, _: forms[at]
    apart: Callable[[int, Sequence[str], Sequence[str]], bool] = lambda at, forms, tags: False
    fuses: Callable[[Sequence[str], Sequence[Node], Sequence[int], int], bool] | None = None
    fuse: Callable[[Sequence[str]], str | None] = lambda forms: None
    backdate: Callable[[Word], Word] = lambda word: word
    irregular: Callable[[Node], str | None] | None = None
    dictated: Callable[[Node], str | None] | None = None
    acronyms: Callable[[Sequence[Node], str | None], Sequence[int]] | None = None
    informal: Callable[[str, str], bool] = lambda lemma, form: False
    caution: float = 0.0
    openers: tuple[str, ...] = ()
    proclitic: Callable[[Node, Node], bool] = lambda pronoun, head: False
    subject_first: bool = False
    filler_lemmas: Mapping[str, str] = field(default_factory=dict)
    roles: Callable[[str, str], Sequence[str]] = lambda lemma, relation: ()
    limits: Callable[[Node], dict[str, tuple[int, int]]] = lambda node: {}
    task_words: Callable[[Node], None] | None = None
    version: int = 1


def _dotted(text: str) -> str:
    return text.replace("i", "İ").upper()


def _small_i(word: Word, _: Sentence) -> str:
    """Unicode's lower case would put a dot on I, and leave İ a capital, as only a name needs."""
    if not word.lemma.islower():
        return word.form
    form = word.form.replace("I", "ı")
    return form if word.upos == "PROPN" else form.replace("İ", "i")


def _dutch_title(form: str) -> str:
    return form[: 1 + form.startswith("ij")].upper() + form[1 + form.startswith("ij") :]


# Languages with no folder, whose capitals are not Unicode's default ones.
_TURKIC = {"upper": _dotted, "title": lambda f: _dotted(f[:1]) + f[1:], "underlying": _small_i}
_CAPITALS: dict[str, dict[str, Any]] = {"tr": _TURKIC, "az": _TURKIC, "nl": {"title": _dutch_title}}


@functools.cache
def part_of(code: str, module: str, name: str) -> Any:
    """What a language's module defines, or None if its manifest, `PARTS`, lacks that module."""
    if code not in FOLDERS:
        return None
    folder = importlib.import_module(f"{__name__}.{FOLDERS[code]}")
    if module and module not in folder.PARTS:
        return None
    return getattr(importlib.import_module(f".{module}", folder.__name__), name)


def rules_for(code: str, version: int | None = None) -> Language:
    """A language's newest rules, or none for a model that was trained before it had them."""
    rules: Language = part_of(code, "model_rules", "RULES") or Language(**_CAPITALS.get(code, {}))
    return Language() if version is not None and version < rules.version else rules


def morphology_for(code: str) -> Morphology | None:
    return part_of(code, "morphology", "MORPHOLOGY")


def grammar_for(code: str) -> type[Grammar] | None:
    return part_of(code, "grammar", "GRAMMAR")


@functools.cache
def resources_for(code: str) -> Resources | None:
    """What reading and editing need, for a language that has a grammar."""
    if (grammar := grammar_for(code)) is None:
        return None
    edits = prepared(part_of(code, "", "WORDS")["edits"])
    return Resources(grammar, grammar.morphology, part_of(code, "reading", "READER"), edits)
