"""Adjectives and adverbs: agreement, degree, and the side of the noun on which they stand."""

import re

from treespeak.grammar.phrases import Agreement, Phrase, Slot
from treespeak.grammar.terminals import Constituent, Terminal, function_words
from treespeak.languages.romance.differences import State
from treespeak.languages.romance.government import complement_words
from treespeak.languages.romance.tables import nominal_features
from treespeak.languages.romance.vocabulary import article_word, determiner_word

# Adjectives made from nouns, which stay nearest theirs: une voiture électrique rouge.
_RELATIONAL = re.compile(r"(ique|ico|[aáo]rio|[ao]ire|a[lr]e?|el|ivo|if|ien|ano|ais|[eé]se?|ês)$")


def precedes_noun(grammar: State, adjective: Phrase, noun: Phrase) -> bool:
    if adjective.position:
        return adjective.position in ("before", "first")
    if adjective.value == "ordinal" or adjective.lemma in grammar.words.determiners:
        return True
    if adjective.members or adjective.complement or adjective.negated:
        return False
    if adjective.degree == "Sup" and adjective.lemma in grammar.words.comparatives:
        return True
    if adjective.degree or adjective.modifiers:
        return False
    return is_listed_before(grammar, adjective, noun)


def is_listed_before(grammar: State, adjective: Phrase, noun: Phrase) -> bool:
    known = noun.definite == "Def" or noun.owner or noun.determiner in grammar.words.possessives
    if known and grammar.is_in("adjectives.before_if_definite", adjective.lemma):
        return True
    return grammar.is_in("adjectives.before", adjective.lemma)


def adjective_rank(grammar: State, adjective: Phrase, noun: Phrase) -> float:
    if grammar.precedes_noun(adjective, noun):
        ordering = adjective.value or grammar.is_in("adjectives.ordering", adjective.lemma)
        return -3 if ordering else -1 if grammar.is_in("adjectives.size", adjective.lemma) else -2
    heavy = adjective.complement or any(each.preposition for each in adjective.modifiers)
    if heavy or "set_off" in adjective.given:
        return 6.5
    if adjective.degree or adjective.modifiers:
        return 3
    return 1 if _RELATIONAL.search(adjective.first.lemma) else 2


def adjective(grammar: State, phrase: Phrase, slot: Slot) -> Constituent:
    agreement = slot.agreement or Agreement()
    if phrase.gender or phrase.number:
        agreement = Agreement("3", phrase.number or "Sing", phrase.gender or agreement.gender)
    said = graded(grammar, phrase, agreement)
    head = said.head
    before, after = [], []
    for each in grammar.in_order(phrase.modifiers, phrase):
        words = grammar.say(each, Slot("modifier", phrase, agreement=agreement), head)
        early = each.first.kind == "adverb" and not each.preposition
        if each.position in ("before", "first") or (early and not each.position):
            before += words
        else:
            after += words
    if phrase.negated:
        before = function_words(grammar.language.non, "ADV", "advmod", head) + before
    if phrase.definite or (phrase.degree == "Sup" and _has_article(grammar, phrase, slot)):
        agreeing = agreement if phrase.kind == "adjective" else Agreement()
        before.insert(0, article_word(grammar, True, agreeing, head))
    said.words = before + said.words + complement_words(grammar, phrase, slot, head) + after
    return said


def _has_article(grammar: State, superlative: Phrase, slot: Slot) -> bool:
    if superlative.kind == "adverb":
        return grammar.language.repeats_article
    if slot.role != "attribute" or slot.governor is None:
        return True
    early = not slot.previous and grammar.precedes_noun(superlative, slot.governor)
    return grammar.language.repeats_article and not early


def graded(grammar: State, phrase: Phrase, agreement: Agreement) -> Constituent:
    if phrase.value:
        if phrase.degree:
            raise grammar.error(phrase.node, "has no degree of an ordinal")
        if phrase.node.options.get("words") and not 0 < int(phrase.lemma) < 10**6:
            raise grammar.error(phrase.node, "spells out ordinals from 1 to 999,999")
        return grammar.value(phrase, agreement)
    comparatives = grammar.words.comparatives
    lemma = comparatives.get(phrase.lemma, phrase.lemma) if phrase.degree else phrase.lemma
    if phrase.kind in ("adverb", "word"):
        said = grammar.plain_word(phrase, lemma)
    else:
        features = nominal_features(agreement)
        if lemma in grammar.words.determiners and not grammar.morphology.find(lemma, "ADJ"):
            head = Terminal("", "", "", node=phrase.node)
            word = determiner_word(grammar, lemma, agreement, head)
            said = grammar.plain_word(phrase, word.form)
        elif " " in lemma or grammar.is_in("adjectives.invariable", lemma):
            said = grammar.plain_word(phrase, lemma)
        else:
            word = grammar.head_word(phrase, features, grammar.entry(lemma, "ADJ"))
            said = Constituent(word, [word])
        said.head.features = features
    irregular = lemma != phrase.lemma or lemma in comparatives.values()
    if phrase.degree and not irregular:
        said.words = function_words(grammar.language.more, "ADV", "advmod", said.head) + said.words
    return said


def precedes_its_noun(at: int, words: list[Terminal]) -> bool:
    """Whether an adjective stands before the noun that it describes, and not in a list."""
    word = words[at]
    listed = at + 1 < len(words) and words[at + 1].upos in ("CCONJ", "PUNCT")
    return word.relation == "amod" and not listed and word.head in words[at + 1 :]
