"""spaCy's German, from TIGER's labels to UD as the GSD treebank has it."""

import re
from dataclasses import replace

from treespeak.languages import parses
from treespeak.languages.german import LISTS, WORDS
from treespeak.languages.german.morphology import LEMMAS, MORPHOLOGY
from treespeak.languages.german.spelling import CONTRACTED
from treespeak.languages.parses import VERBS, features, plain_form, preposition_and, word_set
from treespeak.languages.patterns import rewrite
from treespeak.trees.attachment import attach_punctuation, dependents, flatten_conjuncts
from treespeak.trees.sentence import Sentence, Word

_RENAMED = parses.parse_tables("de")["renamed"]
_LABELS = frozenset(_RENAMED) - {"cc"} | word_set("cm mnr mo nk oc op pd pnc re sb")
_AMOUNTS = LISTS.containers | LISTS.units | word_set(WORDS["reading.collectives"])
_GIVEN = {"dem": "Case=Dat", "das": "Case=Acc|Gender=Neut", "der": "Case=Dat|Gender=Fem"}


def _convert(sentence: Sentence) -> None:
    if not any(word.relation in _LABELS for word in sentence.words):
        return
    for word in sentence.words:
        word.relation = _RENAMED.get(word.relation, word.relation)
        if word.upos in VERBS:
            word.lemma = LEMMAS.get(plain_form(word), word.lemma)
            word.xpos = "VVIZU" if word.head and MORPHOLOGY.without_zu(word.form) else word.xpos
    rewrite(sentence, "de", "conjunctions")
    flatten_conjuncts(sentence)
    rewrite(sentence, "de", "phrases")
    for word in (each for each in sentence.words if each.features.get("VerbForm") == "Unsure"):
        form, tag = ("Inf", "INF") if plain_form(word) == word.lemma.lower() else ("Part", "PP")
        word.xpos, word.features = word.xpos[:2] + tag, {"VerbForm": form}
    for table in ("relations", "auxiliaries", "attachments"):
        rewrite(sentence, "de", table)
    for word in sentence.words:
        _check_agreement(word, sentence)
    rewrite(sentence, "de", "roles")
    attach_punctuation(sentence)


def _numbers(noun: Word, sentence: Sentence) -> set[str]:
    """Those that its verb could have. A tagger's number is often a guess, but a form is not."""
    entry = MORPHOLOGY.find(noun.lemma, "NOUN") if noun.xpos == "NN" else None
    forms = entry.forms if entry and noun.lemma not in _AMOUNTS else {}
    shown = {cell[-4:] for cell in forms if forms[cell] == noun.form}
    return shown if shown and not dependents(noun, sentence, "conj") else {"Sing", "Plur"}


def _check_agreement(verb: Word, sentence: Sentence) -> None:
    """The object is the subject if only it agrees with the verb, or a main clause has no other."""
    finite = [e for e in (verb, *dependents(verb, sentence, "aux")) if e.xpos.endswith("FIN")]
    objects = [e for e in dependents(verb, sentence, "obj") if e.xpos in ("NN", "NE")]
    if not finite or len(objects) != 1:
        return
    [noun], form = objects, plain_form(finite[0])
    number = "Plur" if form.endswith(("n", "sind")) and form != "kann" else "Sing"
    marked = (e.form.endswith(("en", "em")) for e in dependents(noun, sentence, "det", "det:poss"))
    if number not in _numbers(noun, sentence) or any(marked):
        return
    subjects = dependents(verb, sentence, "nsubj", "csubj", "expl")
    reflexive = any(each.form == "sich" for each in dependents(verb, sentence, "obj"))
    if subjects and number not in _numbers(subjects[0], sentence):
        subjects[0].relation, subjects[0].features["Case"] = "obj", "Acc"
    elif subjects or verb.head or not reflexive:
        return
    noun.relation, noun.features["Number"] = "nsubj", number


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
            word.lemma = LEMMAS.get(form) or MORPHOLOGY.without_zu(form) or word.lemma.lower()
        elif word.upos == "PROPN" and word.relation == "nmod" and word.id < word.head:
            owned = sentence.words[word.head - 1]  # Annas Beitrag
            if form.endswith("s") and MORPHOLOGY.find(owned.form, "NOUN"):
                word.features["Case"], owned.upos = "Gen", "NOUN"
    rewrite(sentence, "de", "corrections")


RULES = parses.ParseRules(labels=_LABELS, convert=_convert, unfuse=_unfuse, correct=_correct)
