"""spaCy's German: im and zum, and the lemmas and features that the GSD treebank would give."""

import re
from dataclasses import replace

from treespeak.languages.german import tiger
from treespeak.languages.german.morphology import MORPHOLOGY
from treespeak.languages.german.spelling import CONTRACTED
from treespeak.languages.parses import VERBS, ParseRules, features, plain_form, preposition_and
from treespeak.languages.patterns import rewrite
from treespeak.trees.sentence import Sentence, Word

_GIVEN = {"dem": "Case=Dat", "das": "Case=Acc|Gender=Neut", "der": "Case=Dat|Gender=Fem"}


def _unfuse(word: Word) -> list[Word]:
    form = plain_form(word)
    if word.upos in VERBS and form.endswith("'s") and len(form) > 3:
        verb = replace(word, form=word.form[:-2], lemma=word.lemma.removesuffix("'s"))
        own = features("Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs")
        return [verb, Word(0, word.form[-2:], "es", "PRON", "PPER", own, word.id, "expl")]
    if word.upos != "ADP" or form not in CONTRACTED:
        return [word]
    preposition, article = CONTRACTED[form]
    own = features(f"Definite=Def|Number=Sing|PronType=Art|{_GIVEN[article]}")
    own.setdefault("Gender", "Neut" if word.features.get("Gender") == "Neut" else "Masc")
    words = preposition_and(word, preposition, Word(0, article, "der", "DET", "ART", own, 0, "det"))
    words[0].xpos = "APPR"
    return words


def _correct(sentence: Sentence) -> None:
    last = sentence.words[-1]
    if re.search(r"[0-9]\.$", last.form) and last.id > 1:  # spaCy takes it for an ordinal's stop
        stop = Word(last.id + 1, ".", ".", "PUNCT", "$.", {}, last.id, "punct", last.space_after)
        last.form, last.lemma, last.space_after = last.form[:-1], last.form[:-1], False
        sentence.words.append(stop)
    for word in sentence.words:
        form = plain_form(word)
        if word.upos in VERBS:
            word.lemma = tiger.LEMMAS.get(form) or MORPHOLOGY.without_zu(form) or word.lemma.lower()
        elif word.upos == "PROPN" and word.relation == "nmod" and word.id < word.head:
            owned = sentence.words[word.head - 1]  # Annas Beitrag
            if form.endswith("s") and MORPHOLOGY.find(owned.form, "NOUN"):
                word.features["Case"], owned.upos = "Gen", "NOUN"
    rewrite(sentence, "de", "corrections")


RULES = ParseRules(labels=tiger.LABELS, convert=tiger.convert, unfuse=_unfuse, correct=_correct)
