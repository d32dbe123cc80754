"""Times and manners that spaCy hangs on a noun, though they are said of its verb."""

import re
from collections.abc import Mapping
from typing import Any

from treespeak.languages.parses import plain_form, word_set
from treespeak.trees.attachment import ancestors, dependents, head_of
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.syntax import kind

_NOMINAL = ("NOUN", "PROPN", "PRON")
_YEAR = re.compile("1[5-9][0-9][0-9]|20[0-9][0-9]")


def raise_adverbials(sentence: Sentence, table: Mapping[str, Any]) -> None:
    """Give the verb a time or a manner that ends one of its complements."""
    for word in reversed(sentence.words):
        host = head_of(word, sentence)
        if not host or host.id > word.id or kind(word) not in ("nmod", "advmod", "conj"):
            continue
        listed = kind(word) == "conj" and sentence.words[host.id : word.id]
        if listed and any(each.upos in ("CCONJ", "PUNCT") for each in listed):
            continue
        if not _is_adverbial(word, sentence, table):
            continue
        while host.head and host.upos in _NOMINAL and not _is_time(host, table):
            if dependents(host, sentence, "cop") or not _ends(word, host, sentence):
                break
            above = sentence.words[host.head - 1]
            if kind(host) in ("obj", "iobj", "obl") and above.upos == "VERB":
                word.head = above.id
                word.relation = "advmod" if word.upos == "ADV" else "obl"
            if kind(host) not in ("nmod", "conj"):
                break
            host = above


def _is_time(word: Word, table: Mapping[str, Any]) -> bool:
    return word.lemma.lower() in word_set(table["time"]) or bool(_YEAR.fullmatch(word.form))


def _is_adverbial(word: Word, sentence: Sentence, table: Mapping[str, Any]) -> bool:
    below = dependents(word, sentence)
    cases = [each.lemma.lower() for each in below if each.relation == "case"]
    if not cases:
        if plain_form(word) in word_set(table["adverbs"]):
            return True
        # "Every day" and "last week" are times. A bare "1990" or a genitive belongs to its noun.
        modified = any(kind(each) in ("det", "amod") for each in below)
        bare = word.upos != "NUM" and word.features.get("Case") != "Gen"
        return modified and bare and _is_time(word, table)
    if cases[0] in word_set(table["when"]) and _is_time(word, table):
        return True
    return any(
        cases[0] in word_set(prepositions) and word.lemma.lower() in word_set(nouns)
        for prepositions, nouns in table["phrases"]
    )


def _ends(phrase: Word, host: Word, sentence: Sentence) -> bool:
    """Whether nothing of the host's follows the phrase, and no comma or bracket sets it off."""
    later = [each for each in dependents(host, sentence) if each.id > phrase.id]
    marks = dependents(phrase, sentence, "punct")
    return not marks and all(
        each.upos == "PUNCT" or phrase in ancestors(each, sentence) for each in later
    )
