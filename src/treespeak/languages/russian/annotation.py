"""What `mends.toml` cannot mend in a Russian parse, because it takes the dictionary."""

import html
from dataclasses import fields, replace
from operator import attrgetter

from treespeak.languages.patterns import rewrite
from treespeak.languages.russian.declension import without_yo
from treespeak.languages.russian.morphology import MORPHOLOGY
from treespeak.trees.attachment import dependents
from treespeak.trees.sentence import Contraction, Sentence, Word
from treespeak.trees.syntax import kind

_FIELDS = attrgetter(*(each.name for each in fields(Word)))  # which copies faster than `replace`
_AGREEING = ("Number", "Gender")
_NOMINAL = ("nsubj", "obj", "iobj", "obl", "nmod")


def prepare(given: Sentence) -> Sentence:
    sentence = replace(given, words=[Word(*_FIELDS(word)) for word in given.words])
    rewrite(sentence, "ru", "annotation")
    for word in sentence.words:
        if word.upos != "PUNCT":
            _mend_lemma(word)
        elif (mark := html.unescape(word.form)) != word.form and not given.contractions:
            # GSD has its closing quotation marks as HTML.
            escaped = Contraction(word.id, word.id, word.form, word.space_after)
            word.form, sentence.contractions = mark, [*sentence.contractions, escaped]
        if word.upos in ("VERB", "AUX"):
            below = dependents(word, sentence)
            _mend_verb(word, below)
            _mend_participle(word, sentence.words[word.head - 1], below)
        if word.upos == "ADJ" and kind(word) in _NOMINAL and word.form.isalpha():
            _mend_adjective(word)
    return sentence


def _mend_lemma(word: Word) -> None:
    """Older treebanks have lemmas in capitals, and a woman's surname under the man's."""
    if word.lemma.isupper() and not word.form.isupper():
        word.lemma = word.lemma.title() if word.upos == "PROPN" else word.lemma.lower()
    stem = word.form[: word.form.rfind("ё") + 1]
    if stem and word.upos != "VERB" and word.lemma.lower().startswith(without_yo(stem.lower())):
        spelt = word.lemma[: len(stem) - 1] + "ё" + word.lemma[len(stem) :]
        if word.upos != "NOUN" or MORPHOLOGY.dictionary.look_up(spelt, "NOUN"):
            word.lemma = spelt
    misread = word.upos == "NOUN" and word.lemma == word.form + "а"
    if word.features.get("Case") == "Nom" and (word.upos == "PROPN" or misread):
        word.lemma = word.form
    elif word.upos == "PROPN" and word.features.get("Gender") == "Fem":
        if word.lemma.endswith(("ов", "ев", "ёв", "ин")) and word.form[-2:] in ("ой", "ву", "ну"):
            word.lemma += "а"
        elif word.lemma.endswith("кий"):
            word.lemma = word.lemma[:-2] + "ая"


def _mend_verb(word: Word, below: list[Word]) -> None:
    """A verb in -ся is the passive of another only if the parse says so."""
    if not word.form.lower().endswith(("ся", "сь")):
        return
    own = word.lemma.lower()
    base = own[:-2] if own.endswith(("ся", "сь")) else own
    passive = any(each.relation in ("obl:agent", "nsubj:pass") for each in below)
    passive |= base == own and word.features.get("Voice") == "Pass"
    entry = MORPHOLOGY.find(base, "VERB") if passive else None
    able = entry and "imperfective" in entry.flags and "intransitive" not in entry.flags
    if able and word.features.get("VerbForm") != "Part":
        word.lemma, word.features = base, word.features | {"Voice": "Pass"}
    else:
        word.lemma = base + ("сь" if base.endswith("ти") else "ся")
        word.features = word.features | {"Voice": "Mid"}
        for each in below:
            each.relation = {"obl:agent": "obl"}.get(each.relation, each.relation)


def _mend_participle(word: Word, head: Word, below: list[Word]) -> None:
    """A long participle is an adjective if it is a predicate, graded, rare or joined to one."""
    if word.features.get("VerbForm") != "Part" or word.features.get("Variant") == "Short":
        return
    joined = [head] if word.relation == "conj" else [e for e in below if e.relation == "conj"]
    stated = kind(word) in ("root", "xcomp", *_NOMINAL) or any(kind(e) == "nsubj" for e in below)
    differs = any(head.features.get(k, v) != v for k, v in word.features.items() if k in _AGREEING)
    stated |= any(each.lemma == "самый" for each in below)
    differs &= head.upos in ("NOUN", "PROPN") and word.id < head.id
    unknown = not MORPHOLOGY.find(word.lemma, "VERB") and word.relation in ("amod", "acl")
    if stated or differs or unknown or any(each.upos in ("ADJ", "NOUN") for each in joined):
        entry = MORPHOLOGY.as_adjective(word.form.lower(), MORPHOLOGY.entry(word.lemma, "VERB"))
        if entry.upos == "ADJ":
            word.lemma, word.upos = entry.lemma, "ADJ"
            word.relation = "amod" if word.relation == "acl" else word.relation
            for each in below:
                each.relation = "cop" if kind(each) == "aux" else each.relation


def _mend_adjective(word: Word) -> None:
    """An adjective with no noun is a noun."""
    entry = MORPHOLOGY.find(word.lemma.lower(), "ADJ") if "Case" in word.features else None
    if entry and (lemma := entry.forms.get(f"Nom.{word.features.get('Gender', 'Masc')}")):
        word.upos, word.lemma = "NOUN", lemma
