"""A sentence as one linked tree in the annotation of UD 2.3, which the rules were written for."""

from __future__ import annotations

import functools
from dataclasses import dataclass, field
from types import SimpleNamespace

from treespeak.errors import TreespeakError
from treespeak.grammar.tables import Tables
from treespeak.trees.sentence import Word
from treespeak.trees.shallow import task_lemma

WORDS = Tables(__package__)
Grammar = SimpleNamespace  # a language's rules, by the names under [settings] in `words.toml`


@functools.cache
def grammar_for(language: str) -> Grammar:
    if language not in WORDS["grammars"]:
        cause = f"deep trees cannot be made for the language {language!r}; there are rules for"
        raise TreespeakError(f"{cause} {', '.join(WORDS['grammars'])}")
    settings = WORDS["settings"] | WORDS["grammars"][language]
    for name, value in settings.items():
        if value and isinstance(value, dict):
            settings[name] = WORDS.by_word(f"grammars.{language}.{name}")
    return Grammar(**settings)


@dataclass(slots=True, eq=False)
class Phrase:
    """A word with its dependents, which are in sentence order.

    Attributes:
        word: The word as the treebank has it. The other attributes are in 2.3's terms.
        kind: The relation without its subtype.
        dropped: Whether the word has no node in the deep tree.
    """

    word: Word
    lemma: str
    upos: str
    relation: str
    kind: str
    features: dict[str, str]
    head: Phrase | None = None
    dependents: list[Phrase] = field(default_factory=list)
    dropped: bool = False

    def having(self, *kinds: str) -> list[Phrase]:
        """The dependents with one of these relations, subtypes included."""
        return [each for each in self.dependents if each.kind in kinds]

    def is_finite(self) -> bool:
        return self.features.get("VerbForm") == "Fin"


def link_phrases(words: list[Word], grammar: Grammar) -> list[Phrase]:
    """A phrase for each word, in order. Exactly one has no head."""
    phrases = [_phrase(word, grammar) for word in words]
    roots = [phrase for phrase in phrases if not phrase.word.head]
    root = next((phrase for phrase in roots if phrase.upos != "PUNCT"), roots[0])
    for phrase in phrases:
        if phrase is root:
            phrase.relation = phrase.kind = "root"
            continue
        head = phrase.word.head
        if not head or phrase.kind == "root":
            phrase.relation = phrase.kind = "punct" if phrase.upos == "PUNCT" else "parataxis"
        phrase.head = phrases[head - 1] if head else root
        phrase.head.dependents.append(phrase)
    for phrase in phrases:
        sharing = [phrase, phrase.head] if phrase.kind == "conj" and phrase.head else [phrase]
        if phrase.word.xpos == grammar.gerund_tag and not any(p.having("aux") for p in sharing):
            phrase.features.pop("Tense", None)
            phrase.features["VerbForm"] = "Ger"
    return phrases


def _phrase(word: Word, grammar: Grammar) -> Phrase:
    relation = grammar.later_relations.get(word.relation, word.relation)
    kind = relation.partition(":")[0]
    lemma = task_lemma(word)
    if any(word.features.get(name) == value for name, value in grammar.later_pronouns):
        as_subject = grammar.later_subject_lemmas.get(lemma) if kind == "nsubj" else None
        lemma = as_subject or grammar.later_lemmas.get(lemma, lemma)
    features = {k: v for k, v in word.features.items() if k not in grammar.later_features}
    for name, later, value in grammar.later_values:
        if features.get(name) == later:
            features[name] = value
    if word.xpos in grammar.unmarked_tags and word.form.lower() not in grammar.marked_forms:
        features.pop("Person", None)
        features.pop("Number", None)
    return Phrase(word, lemma, word.upos, relation, kind, features)
