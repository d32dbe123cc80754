"""Verbs that spaCy splits at a hyphen, such as "re-elected" and "double-check", as one word."""

import re
from typing import Any

from treespeak.trees.attachment import ancestors, dependents
from treespeak.trees.sentence import Sentence, Word

_MODIFYING = ("amod", "compound", "nmod")


def keep_whole(doc: Any, prefixes: frozenset[str]) -> None:
    """Before parsing, give each prefix back to its word. Alone, it is often taken for the verb."""
    end = 0
    with doc.retokenize() as retokeniser:
        for token in doc:
            if token.lower_ in prefixes and token.i >= end:
                word = doc[token.i : token.i + 3]
                if re.fullmatch(r"\w+-[^\W\d]+", word.text):
                    # The tagger knows "wrote", and has never seen "co-wrote".
                    retokeniser.merge(word, attrs={"NORM": word[-1].norm_})
                    end = word.end


def cut_enclitics(doc: Any, pronouns: frozenset[str]) -> None:
    """Before parsing, make one token of "-tu" and "-elle", as the pipelines know "-il"."""
    with doc.retokenize() as retokeniser:
        for token in doc if pronouns else ():
            verb, hyphen, last = token.text.rpartition("-")
            if token.text == "-" and doc[token.i : token.i + 2].text.lower() in pronouns:
                retokeniser.merge(doc[token.i : token.i + 2])
            elif verb.isalpha() and (hyphen + last).lower() in pronouns:
                retokeniser.split(token, [verb, hyphen + last], [(token, 0), (token, 0)])


def join_verbs(sentence: Sentence, prefixes: frozenset[str]) -> set[int]:
    """Put the whole of each split verb into its last part. Returns the ids of the other parts."""
    spare: set[int] = set()
    words = sentence.words
    for first, hyphen, last in zip(words, words[1:], words[2:], strict=False):
        if hyphen.form != "-" or first.space_after or hyphen.space_after:
            continue
        parts = (first, hyphen, last)
        tops = [each for each in parts if not first.id <= each.head <= last.id]
        if tops[0].relation in _MODIFYING or not _is_verb(first, last, sentence, prefixes):
            continue
        top = min(tops, key=lambda each: _depth(each, sentence))
        if last.upos != "VERB":
            last.upos, last.xpos, last.features = "VERB", first.xpos, first.features
        last.head, last.relation = top.head, top.relation
        for word in words:
            if word is not last and first.id <= word.head <= last.id:
                word.head = last.id
        first.head = hyphen.head = last.id
        last.form, last.lemma = f"{first.form}-{last.form}", f"{first.form.lower()}-{last.lemma}"
        spare |= {first.id, hyphen.id}
    return spare


def _is_verb(first: Word, last: Word, sentence: Sentence, prefixes: frozenset[str]) -> bool:
    """Not a hyphen that is typed for a dash, as in "good food-loved it"."""
    if not (first.form.replace("-", "").isalpha() and last.form.isalpha()):
        return False
    if first.form.lower() in prefixes:
        return bool({first.upos, last.upos} & {"VERB", "AUX"})
    bare = all(each.form == "-" for each in dependents(first, sentence))
    return last.upos == "VERB" and first.head == last.id and bare


def _depth(word: Word, sentence: Sentence) -> int:
    return sum(1 for _ in ancestors(word, sentence))
