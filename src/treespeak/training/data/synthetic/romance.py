"""A subject and a verb, in the persons and tenses that treebanks of news hardly have."""

import random
from collections.abc import Iterator
from dataclasses import replace

from treespeak.errors import TreespeakError
from treespeak.training.data.paradigms import PERSONS, Paradigm, clause_of, common_words
from treespeak.training.data.synthetic.english import WORDS
from treespeak.trees.features import parse_features
from treespeak.trees.sentence import Sentence, Word

_PARTICIPLE = "Gender=Masc|Number=Sing|Tense=Past|VerbForm=Part"


def romance_clauses(language: str, count: int, seed: int, deep: bool) -> Iterator[Sentence]:
    """A deep tree has no mood, so its clauses are all indicative."""
    if language not in WORDS["conjugations"]:
        raise TreespeakError(f"conjugations are only for {', '.join(WORDS['conjugations'])}")
    rng, verbs = random.Random(seed), common_words(language, "VERB")
    own = WORDS["conjugations"][language]
    weights = [verb.frequency**0.6 for verb in verbs.values()]
    for drawn in rng.choices(list(verbs.values()), weights, k=count):
        copular = rng.random() < 0.04 and bool(own["adjectives"])
        verb = verbs[own["copula"]] if copular else drawn
        cells = [c for c in verb.forms if "=Fin" in c and (not deep or "Mood=Ind" in c)]
        if not cells:
            continue
        cell = rng.choices(cells, [1 + ("Ind|Tense=Pres" in each) for each in cells])[0]
        person = next(each for each in PERSONS if each in cell)
        # Which auxiliary an Italian verb takes is for its treebanks to teach.
        perfect = 0.5 if language == "fr" and "Tense=Past" in cell else 0.05 * (language != "it")
        if copular:
            copula = replace(verb.word(cell, "AUX"), relation="cop")
            words = [copula, _adjective(rng.choice(own["adjectives"].split()), person)]
        elif _PARTICIPLE in verb.forms and "Mood=Imp" not in cell and rng.random() < perfect:
            words = _perfect(verb, person, language)
        else:
            words = [verb.word(cell)]
        if rng.random() >= own["unsaid"] and "Mood=Imp" not in cell:
            words.insert(0, _subject(language, person, rng))
        words[-1].space_after = False
        yield clause_of([words, [Word(0, ".", ".", "PUNCT", "_", {}, 0, "punct")]], words[-1])


def _adjective(lemma: str, person: str) -> Word:
    number = parse_features(person)[0]["Number"]
    form = lemma + "s" * (number == "Plur")
    return Word(0, form, lemma, "ADJ", "_", {"Number": number}, 0, "root")


def _perfect(verb: Paradigm, person: str, language: str) -> list[Word]:
    own, participle = WORDS["conjugations"][language], verb.word(_PARTICIPLE)
    agrees = verb.lemma in own["with_copula"].split()
    if agrees and "Plur" in person:
        participle.form += "s"
        participle.features["Number"] = "Plur"
    auxiliary = common_words(language, "VERB")[own["copula" if agrees else "perfect"]]
    finite = auxiliary.word(f"Mood=Ind|Tense=Pres|{person}|VerbForm=Fin", "AUX")
    return [replace(finite, relation="aux:tense" if language == "fr" else "aux"), participle]


def _subject(language: str, person: str, rng: random.Random) -> Word:
    """A pronoun that is its own lemma may lack features, as it does in a tree that people build."""
    lemmas = WORDS.rows(f"conjugations.{language}.subjects")[PERSONS.index(person)]
    lemma, features = rng.choice(lemmas), parse_features(person)[0] | {"PronType": "Prs"}
    if lemma == lemmas[0] and rng.random() < 0.4:
        features = {}
    elif lemmas[0].endswith(("os", "il", "ils", "él", "ele", "eles")):
        features["Gender"] = "Masc"
    return Word(0, lemmas[0], lemma, "PRON", "_", features, 0, "nsubj")
