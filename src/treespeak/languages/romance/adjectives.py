"""Adjectives and adverbs: agreement, degree, and the side of the noun on which they stand."""

import re
from abc import abstractmethod
from collections.abc import Mapping
from typing import ClassVar

from treespeak.grammar.phrases import Agreement, Phrase, Slot
from treespeak.grammar.terminals import Constituent, Terminal, function_words
from treespeak.languages.romance.pronouns import Pronouns
from treespeak.languages.romance.tables import nominal_features

# Adjectives made from nouns, which stay nearest theirs: une voiture électrique rouge.
_RELATIONAL = re.compile(r"(ique|ico|al|ale|aire|[aá]rio|el|ar|are|ivo|if|ien|ano|ais|[eé]se?|ês)$")


class Adjectives(Pronouns):
    """
    Attributes:
        more, non: The words that grade and negate an adjective.
        comparatives: The irregular ones.
        repeats_article: Whether a superlative has an article of its own after a noun.
    """

    more: ClassVar[str]
    non: ClassVar[str]
    comparatives: ClassVar[Mapping[str, str]]
    repeats_article: ClassVar[bool] = False

    @abstractmethod
    def complement_words(self, phrase: Phrase, slot: Slot, head: Terminal) -> list[Terminal]:
        """The complement of an adjective or a noun, with the preposition that it needs."""

    def precedes_noun(self, adjective: Phrase, noun: Phrase) -> bool:
        if adjective.position:
            return adjective.position in ("before", "first")
        if adjective.value == "ordinal" or adjective.lemma in self.determiners:
            return True
        if adjective.members or adjective.complement or adjective.negated:
            return False
        if adjective.degree == "Sup" and adjective.lemma in self.comparatives:
            return True
        if adjective.degree or adjective.modifiers:
            return False
        return self.is_listed_before(adjective, noun)

    def is_listed_before(self, adjective: Phrase, noun: Phrase) -> bool:
        known = noun.definite == "Def" or noun.owner
        if known and self.is_in("adjectives.before_if_definite", adjective.lemma):
            return True
        return self.is_in("adjectives.before", adjective.lemma)

    def adjective_rank(self, adjective: Phrase, noun: Phrase) -> float:
        if self.precedes_noun(adjective, noun):
            ordering = adjective.value or self.is_in("adjectives.ordering", adjective.lemma)
            return -3 if ordering else -1 if self.is_in("adjectives.size", adjective.lemma) else -2
        if adjective.degree or adjective.modifiers or adjective.complement:
            return 3
        return 1 if _RELATIONAL.search(adjective.lemma) else 2

    def adjective(self, phrase: Phrase, slot: Slot) -> Constituent:
        agreement = slot.agreement or Agreement()
        said = self._graded(phrase, agreement)
        head = said.head
        before, after = [], []
        for each in self.in_order(phrase.modifiers, phrase):
            words = self.say(each, Slot("modifier", phrase, agreement=agreement), head)
            early = each.first.kind == "adverb" and not each.preposition
            if each.position in ("before", "first") or (early and not each.position):
                before += words
            else:
                after += words
        if phrase.negated:
            before = function_words(self.non, "ADV", "advmod", head) + before
        if phrase.degree == "Sup" and self._has_article(phrase, slot):
            agreeing = agreement if phrase.kind == "adjective" else Agreement()
            before.insert(0, self.determiner_word(self.definite_article, agreeing, head))
        said.words = before + said.words + self.complement_words(phrase, slot, head) + after
        return said

    def _has_article(self, superlative: Phrase, slot: Slot) -> bool:
        if superlative.kind == "adverb":
            return self.repeats_article
        if slot.role != "attribute" or slot.governor is None:
            return True
        early = not slot.previous and self.precedes_noun(superlative, slot.governor)
        return self.repeats_article and not early

    def _graded(self, phrase: Phrase, agreement: Agreement) -> Constituent:
        if phrase.value:
            if phrase.degree:
                raise self.error(phrase.node, "has no degree of an ordinal")
            if phrase.node.options.get("words") and not 0 < int(phrase.lemma) < 10**6:
                raise self.error(phrase.node, "spells out ordinals from 1 to 999,999")
            return self.value(phrase, agreement)
        lemma = self.comparatives.get(phrase.lemma, phrase.lemma) if phrase.degree else phrase.lemma
        if phrase.kind != "adjective":
            said = self.plain_word(phrase, lemma)
        else:
            features = nominal_features(agreement)
            if lemma in self.determiners and not self.morphology.find(lemma, "ADJ"):
                word = self.determiner_word(
                    lemma, agreement, Terminal("", "", "", node=phrase.node)
                )
                said = self.plain_word(phrase, word.form)
            elif " " in lemma or self.is_in("adjectives.invariable", lemma):
                said = self.plain_word(phrase, lemma)
            else:
                word = self.head_word(phrase, features, self.entry(lemma, "ADJ"))
                said = Constituent(word, [word])
            said.head.features = features
        irregular = lemma != phrase.lemma or lemma in self.comparatives.values()
        if phrase.degree and not irregular:
            said.words = function_words(self.more, "ADV", "advmod", said.head) + said.words
        return said
