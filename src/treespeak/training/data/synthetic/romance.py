"""A subject and a verb, in the persons and tenses that treebanks of news hardly have."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

from treespeak.errors import TreespeakError
from treespeak.training.data.paradigms import PARTICIPLE, PERSONS, PRESENT, Paradigm, common_words
from treespeak.trees.features import parse_features
from treespeak.trees.sentence import Sentence, Word


@dataclass(frozen=True)
class _Grammar:
    """`subjects` has each person's pronoun, then the other lemmas that treebanks give it."""

    subjects: tuple[str, ...]
    unsaid: float  # how often the subject is left out
    perfect: str
    copula: str
    adjectives: str  # with one form for both genders, and a plural in -s


_GRAMMARS = {
    "fr": _Grammar(
        ("je moi il", "tu toi il", "il lui", "nous il", "vous il", "ils eux il"),
        0.05,
        "avoir",
        "être",
        "libre jeune triste calme riche malade célèbre faible",
    ),
    "es": _Grammar(
        ("yo", "tú", "él", "nosotros yo", "vosotros tú", "ellos él"),
        0.6,
        "haber",
        "ser",
        "libre fuerte amable pobre alegre grande inteligente",
    ),
    "pt": _Grammar(
        ("eu", "tu", "ele", "nós", "vós", "eles"),
        0.6,
        "ter",
        "ser",
        "livre forte pobre alegre grande inteligente",
    ),
    "it": _Grammar(("io", "tu", "lui", "noi", "voi", "loro"), 0.6, "avere", "essere", ""),
}
_WITH_ETRE = frozenset(
    {"aller", "arriver", "décéder", "descendre", "devenir", "entrer", "intervenir", "monter"}
    | {"mourir", "naître", "partir", "parvenir", "rentrer", "repartir", "rester", "retourner"}
    | {"revenir", "sortir", "survenir", "tomber", "venir"}
)


def romance_clauses(language: str, count: int, seed: int, deep: bool) -> Iterator[Sentence]:
    """A deep tree has no mood, so its clauses are all indicative."""
    if language not in _GRAMMARS:
        raise TreespeakError(f"conjugations are only for {', '.join(_GRAMMARS)}")
    rng, grammar, verbs = random.Random(seed), _GRAMMARS[language], common_words(language, "VERB")
    weights = [verb.frequency**0.6 for verb in verbs.values()]
    for drawn in rng.choices(list(verbs.values()), weights, k=count):
        copular = rng.random() < 0.04 and bool(grammar.adjectives)
        verb = verbs[grammar.copula] if copular else drawn
        cells = [c for c in verb.forms if "=Fin" in c and (not deep or "Mood=Ind" in c)]
        if not cells:
            continue
        cell = rng.choices(cells, [1 + ("Ind|Tense=Pres" in each) for each in cells])[0]
        person = next(each for each in PERSONS if each in cell)
        # Which auxiliary an Italian verb takes is for its treebanks to teach.
        perfect = 0.5 if language == "fr" and "Tense=Past" in cell else 0.05 * (language != "it")
        if copular:
            copula = replace(verb.word(cell, "AUX"), relation="cop")
            words = [copula, _adjective(rng.choice(grammar.adjectives.split()), person)]
        elif PARTICIPLE in verb.forms and "Mood=Imp" not in cell and rng.random() < perfect:
            words = _perfect(verb, person, language, verbs)
        else:
            words = [verb.word(cell)]
        if rng.random() >= grammar.unsaid and "Mood=Imp" not in cell:
            words.insert(0, _subject(grammar, person, rng))
        yield _sentence(words)


def _adjective(lemma: str, person: str) -> Word:
    number = parse_features(person)[0]["Number"]
    return Word(0, lemma + "s" * (number == "Plur"), lemma, "ADJ", "_", {"Number": number}, 0, "")


def _perfect(verb: Paradigm, person: str, language: str, verbs: dict[str, Paradigm]) -> list[Word]:
    participle, auxiliary = verb.word(PARTICIPLE), _GRAMMARS[language].perfect
    if language == "fr" and verb.lemma in _WITH_ETRE:
        auxiliary = "être"
        if "Plur" in person:
            participle.form += "s"
            participle.features["Number"] = "Plur"
    finite = verbs[auxiliary].word(PRESENT.format(person), "AUX")
    return [replace(finite, relation="aux:tense" if language == "fr" else "aux"), participle]


def _subject(grammar: _Grammar, person: str, rng: random.Random) -> Word:
    """A pronoun that is its own lemma may lack features, as it does in a tree that people build."""
    lemmas = grammar.subjects[PERSONS.index(person)].split()
    lemma, features = rng.choice(lemmas), parse_features(person)[0] | {"PronType": "Prs"}
    if lemma == lemmas[0] and rng.random() < 0.4:
        features = {}
    elif lemmas[0].endswith(("os", "il", "ils", "él", "ele", "eles")):
        features["Gender"] = "Masc"
    return Word(0, lemmas[0], lemma, "PRON", "_", features, 0, "nsubj")


def _sentence(words: list[Word]) -> Sentence:
    """The last word is the root."""
    root = len(words)
    words[-1].relation, words[-1].space_after = "root", False
    words.append(Word(0, ".", ".", "PUNCT", "_", {}, 0, "punct"))
    for number, word in enumerate(words, 1):
        word.id, word.head = number, 0 if number == root else root
    return Sentence(words)
