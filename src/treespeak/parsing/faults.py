"""Signs that a parse is wrong: things that no sentence of a language has."""

from collections.abc import Iterator

from treespeak.grammar.words.lemmas import lemmas_of
from treespeak.grammar.words.morphology import Morphology
from treespeak.languages.parses import VERBS
from treespeak.parsing.readings import verb_readings
from treespeak.trees.attachment import dependents
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.syntax import kind

_OF_NOUNS = ("nsubj", "obj", "obl", "nmod", "amod", "flat", "compound")


def faults(sentence: Sentence, morphology: Morphology) -> Iterator[str]:
    for word in sentence.words:
        below = [kind(each) for each in dependents(word, sentence)]
        finite = finite_verb(word, sentence)
        if not word.head and not finite:
            yield "no finite verb"
        if below.count("nsubj") > 1 and not dependents(word, sentence, "nsubj:outer"):
            yield "two subjects"
        if word.upos == "DET" and word.relation == "obj" and "Definite" in word.features:
            yield "an article as object"
        if finite is word and ("det" in below or kind(word) in _OF_NOUNS):
            yield "a verb as a noun"
        if finite and kind(word) not in ("aux", "cop") and not agrees(word, sentence):
            yield "no agreement"
        if word.upos in ("NOUN", "PROPN", "ADJ", "ADV") and not {"cop", "det", "case"} & {*below}:
            if {"nsubj", "obj"} & {*below}:
                yield "a noun as a verb"
            elif word.upos in ("NOUN", "ADJ") and _is_only_a_verb(word, morphology):
                yield "no such word"


def finite_verb(predicate: Word, sentence: Sentence) -> Word | None:
    helpers = [each for each in dependents(predicate, sentence) if kind(each) in ("aux", "cop")]
    verbs = (each for each in (*helpers, predicate) if each.upos in VERBS)
    return next((each for each in verbs if each.features.get("VerbForm") == "Fin"), None)


def agrees(predicate: Word, sentence: Sentence) -> bool:
    """Whether nothing shows that a clause's verb and subject differ in person or number."""
    verb, subjects = finite_verb(predicate, sentence), dependents(predicate, sentence, "nsubj")
    if not verb or not subjects or dependents(subjects[0], sentence, "conj"):
        return True
    own = subjects[0].features
    if subjects[0].upos in ("NOUN", "PROPN"):
        own = own | {"Person": "3"}
    elif own.get("PronType") != "Prs":
        return True
    shared = {"Person", "Number"} & {*own} & {*verb.features}
    return all(own[name] == verb.features[name] for name in shared)


def _is_only_a_verb(word: Word, morphology: Morphology) -> bool:
    form = word.form.lower()
    kinds = {reading["VerbForm"] for _, reading in verb_readings(form, morphology)}
    return kinds == {"Fin"} and not is_nominal(form, morphology)


def is_nominal(form: str, morphology: Morphology) -> bool:
    return any(lemmas_of(form, upos, morphology) for upos in ("NOUN", "ADJ"))
