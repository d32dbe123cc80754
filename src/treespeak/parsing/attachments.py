"""Phrases that spaCy regularly hangs on the wrong word, or gives the wrong relation."""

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


def find_partitives(sentence: Sentence, table: Mapping[str, str]) -> None:
    """Read "achète du pain" as a verb with its object. It runs before "du" is split."""
    for word, following in zip(sentence.words, sentence.words[1:], strict=False):
        form, noun = plain_form(word), head_of(word, sentence)
        if word.relation != "case" or form not in word_set(table["forms"]) or not noun:
            continue
        verb = head_of(noun, sentence)
        if not verb or verb.lemma not in word_set(table["verbs"]) or noun.upos != "NOUN":
            continue
        between = sentence.words[verb.id : word.id - 1]
        if verb.id > word.id or any(each.upos != "ADV" for each in between):
            continue
        others = dependents(verb, sentence, "obj", "aux:pass", "expl:comp", "expl:pv", "expl")
        if any(each is not noun for each in others):
            continue
        if form == "de":
            if plain_form(following) not in ("la", "l'"):
                continue
            following.head, following.relation = word.id, "fixed"
        word.upos, word.relation, noun.relation = "DET", "det", "obj"
        word.lemma = table["lemma"]
        shared = {name: noun.features[name] for name in {"Gender", "Number"} & {*noun.features}}
        word.features = shared | {"Definite": "Ind", "PronType": "Art"}


def sort_arguments(sentence: Sentence) -> None:
    """After a verb, a name is no part of it, and a noun is no subject of "I" or "you"."""
    for word in sentence.words:
        verb = head_of(word, sentence)
        if not verb or verb.upos != "VERB" or verb.id > word.id:
            continue
        if kind(word) == "flat" and word.upos == "PROPN":
            word.relation = "obj" if dependents(verb, sentence, "nsubj") else "nsubj"
        if word.relation == "nsubj" and word.upos == "NOUN":
            finite = next(iter(dependents(verb, sentence, "aux")), verb)
            alone = not dependents(verb, sentence, "obj", "cop")
            if alone and finite.features.get("Person") in ("1", "2"):
                word.relation = "obj"
