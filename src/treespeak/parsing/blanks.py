"""Lemmas and features that a parse leaves blank, filled from the language's dictionary."""

from treespeak.grammar.words.lemmas import lemmas_of
from treespeak.grammar.words.morphology import Morphology
from treespeak.languages import morphology_for
from treespeak.languages.parses import VERBS, features, parse_rules, parse_tables, word_set
from treespeak.parsing.readings import READINGS, Reading, fit_of
from treespeak.trees.sentence import Sentence, Word


def filled(sentence: Sentence, language: str) -> Sentence:
    """The sentence, changed in place. What it states is never overruled."""
    morphology = morphology_for(language)
    bare = not any(word.features for word in sentence.words)
    blank = [word for word in sentence.words if word.lemma == "_" != word.form]
    if not morphology:
        return sentence
    for word in blank:
        word.lemma = _lemma(word, sentence, morphology, language)
    if bare or blank:
        # The tables that mend spaCy's words also know the pronouns, articles and tags.
        known = sentence.copy()
        parse_rules(language).correct(known)
        for word, other in zip(sentence.words, known.words, strict=True):
            word.features = other.features | word.features if bare else word.features
            word.lemma = other.lemma if word in blank else word.lemma
    speakers = parse_tables(language).get("speakers", "").split()
    for word in sentence.words if bare else ():
        if word.upos in ("NOUN", "ADJ") and "Number" not in word.features:
            word.features |= _nominal(word, morphology)
        elif word.upos == "PRON" and word.form.lower() in speakers:
            plural, second = divmod(speakers.index(word.form.lower()), 2)
            number = "Plur" if plural else "Sing"
            word.features |= {"Number": number, "Person": str(1 + second), "PronType": "Prs"}
    for word in sentence.words:
        if word.upos in VERBS and "VerbForm" not in word.features:
            found = _verbal(word, word.lemma.lower(), morphology, language)
            if found:
                best = max(found, key=lambda reading: _fit(reading, word, sentence))
                word.features = {**best, **word.features}
    return sentence


def _lemma(word: Word, sentence: Sentence, morphology: Morphology, language: str) -> str:
    form, upos = word.form.lower(), "VERB" if word.upos in VERBS else word.upos
    lemmas = lemmas_of(form, upos, morphology) if upos in ("VERB", "NOUN", "ADJ") else []
    helpers = word_set(parse_tables(language).get("stand_ins", {}).get("auxiliaries", ""))

    def fit(lemma: str) -> tuple[object, ...]:
        if upos != "VERB":
            return ((lemma.lower() == form) != (word.features.get("Number") == "Plur"),)
        found = _verbal(word, lemma, morphology, language)
        return (max((_fit(each, word, sentence) for each in found), default=()), lemma in helpers)

    return max(lemmas, key=fit, default=word.form if upos in ("PROPN", "X") else form)


def _verbal(word: Word, lemma: str, morphology: Morphology, language: str) -> list[Reading]:
    own = map(features, parse_tables(language).get("readings", ()))
    entry, form = morphology.find(lemma, "VERB"), word.form.lower().replace("ё", "е")
    found = [
        each
        for each in (*own, *READINGS)
        if entry and (morphology.inflect(entry, each) or "").replace("ё", "е") == form
    ]
    return [*found, {"VerbForm": "Inf"}] if word.form.lower() == lemma else found


def _fit(reading: Reading, word: Word, sentence: Sentence) -> tuple[int, ...]:
    """What the parse states counts most."""
    clashes = sum(reading.get(name, value) != value for name, value in word.features.items())
    return -clashes, *fit_of(reading, word, sentence)


def _nominal(word: Word, morphology: Morphology) -> dict[str, str]:
    entry = morphology.find(word.lemma, word.upos)
    genders = ("Masc", "Fem") if word.upos == "ADJ" else (entry.gender if entry else "",)
    for number in ("Sing", "Plur"):
        for gender in genders:
            own = {"Number": number} | ({"Gender": gender} if gender not in ("", "Com") else {})
            form = entry and morphology.inflect(entry, {"Case": "Nom", **own})
            if (form or "").lower() == word.form.lower():
                return own
    return {}
