"""Generated short sentences, for the constructions that treebanks are thin on."""

import random
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from treespeak.build import adjective, adverb, coordinate, name, noun, pronoun, verb
from treespeak.errors import TreespeakError
from treespeak.grammar.terminals import to_sentence
from treespeak.languages.english.grammar import English
from treespeak.training.data.paradigms import PERSONS, WORDS, Paradigm, common_words
from treespeak.trees.features import parse_features
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.tree import Node

_SLOTS = {slot: text.split() for slot, text in WORDS["english"].items()}
_PLACES = WORDS.by_word("places")
_PARTICIPLE = "Gender=Masc|Number=Sing|Tense=Past|VerbForm=Part"
_PREPOSITIONS = {"Gen": "для", "Dat": "к", "Acc": "за", "Ins": "с", "Loc": "в"}
_PREDICATES = [("VERB", "=Fin"), ("VERB", "=Short"), ("ADJ", "=Short"), ("VERB", "=Conv")]


def english_clauses(count: int, seed: int) -> Iterator[Sentence]:
    """Short sentences in which tense, aspect, mood, voice, negation and question all cross.

    Make their deep trees with `faithful_alignment`: the task's conventions lose the aspect.
    """
    trees = _Trees(random.Random(seed))
    for number in range(1, count + 1):
        sentence = to_sentence(English().sentence(trees.sentence()))
        sentence.id, sentence.text = f"synthetic-{seed}-{number}", sentence.natural()
        yield sentence


class _Trees:
    def __init__(self, rng: random.Random) -> None:
        self._pick, self._random = rng.choice, rng.random

    def _word(self, *slots: str) -> str:
        return self._pick([word for slot in slots for word in _SLOTS[slot]])

    def sentence(self) -> Node:
        pick, chance = self._pick, self._random()
        if chance < 0.08:
            command = verb(self._word("take_things"), object=self._thing(), mood="Imp")
            return command.set(negated=self._random() < 0.3)
        clause = self._clause().set(negated=self._random() < 0.25, question=chance < 0.35)
        if chance < 0.18:
            clause.add(adverb(pick(("why", "when", "where", "how"))))
        elif chance > 0.92:
            clause.add(self._clause().set(conjunction=self._word("subordinators")))
        elif chance > 0.86:
            return verb(self._word("take_clauses"), subject=self._person(), complement=clause)
        return clause

    def _clause(self) -> Node:
        pick = self._pick
        lemma, options = self._frame()
        options["tense"] = pick(("Pres", "Past", "Fut"))
        if self._random() < 0.15:
            options |= {"tense": "Pres", "mood": pick(("Pot", "Nec", "Cnd"))}
        stative = lemma in _SLOTS["stative"] or "voice" in options
        aspects = (None, None, "Perf") if stative else (None, None, "Perf", "Prog", "PerfProg")
        clause = verb(lemma, subject=self._person(), aspect=pick(aspects), **options)
        if self._random() < 0.2:
            place = pick(sorted(_PLACES))
            clause.add(noun(place, definite="Def", preposition=_PLACES[place]))
        elif self._random() < 0.2 and lemma not in _SLOTS["stative"]:
            clause.add(adverb(self._word("manner_adverbs", "frequency_adverbs")))
        return clause

    def _frame(self) -> tuple[str, dict[str, Any]]:
        """A verb with what it takes besides its subject."""
        pick, chance = self._pick, self._random()
        voice = {"voice": "passive"} if self._random() < 0.15 else {}
        if chance < 0.2:
            return self._word("intransitive"), {}
        if chance < 0.5:
            return self._word("take_things"), {"object": self._thing(), **voice}
        if chance < 0.68:
            return self._word("take_people"), {"object": self._person(), **voice}
        if chance < 0.74:
            giving = self._word("ditransitive")
            return giving, {"object": self._thing(), "recipient": self._person()}
        if chance < 0.84:
            infinitive = verb(self._word("take_things"), object=self._thing())
            return self._word("take_infinitives"), {"complement": infinitive}
        degree = pick(("Pos", "Pos", "Pos", "Cmp"))
        return "be", {"complement": adjective(self._word("adjectives"), degree=degree)}

    def _person(self) -> Node:
        chance = self._random()
        if chance < 0.45:
            return pronoun(self._word("pronouns"))
        if chance < 0.55:
            return name(self._word("first_names"))
        if chance < 0.6:
            return coordinate("and", name(self._word("first_names")), self._noun("people"))
        return self._noun("people", "animals")

    def _thing(self) -> Node:
        if self._random() < 0.12:
            return noun(self._word("masses"), definite=self._pick(("Def", None)))
        return self._noun("things")

    def _noun(self, *slots: str) -> Node:
        pick = self._pick
        choices: list[dict[str, Any]] = [{"definite": "Def"}] * 4 + [{"definite": "Ind"}] * 2
        choices.append({"determiner": pick(("this", "that"))})
        choices.append({"owner": pronoun(self._word("pronouns"))})
        phrase = noun(self._word(*slots), number=pick(("Sing", "Sing", "Plur")), **pick(choices))
        return phrase.add(adjective(self._word("adjectives"))) if self._random() < 0.2 else phrase


def romance_clauses(language: str, count: int, seed: int, deep: bool) -> Iterator[Sentence]:
    """Verbs in the persons and tenses that news lacks. Deep trees have only the indicative."""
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
            lemma, number = rng.choice(own["adjectives"].split()), copula.features["Number"]
            form = lemma + "s" * (number == "Plur")
            words = [copula, Word(0, form, lemma, "ADJ", "_", {"Number": number}, 0, "root")]
        elif _PARTICIPLE in verb.forms and "Mood=Imp" not in cell and rng.random() < perfect:
            words = _perfect(verb, person, language)
        else:
            words = [verb.word(cell)]
        if rng.random() >= own["unsaid"] and "Mood=Imp" not in cell:
            words.insert(0, _subject(language, person, rng))
        words[-1].space_after = False
        yield _clause_of([words, [Word(0, ".", ".", "PUNCT", "_", {}, 0, "punct")]], words[-1])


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


def russian_phrases(count: int, seed: int) -> Iterator[Sentence]:
    """Short clauses of words drawn at random: they agree in form, but mean nothing."""
    rng = random.Random(seed)

    def stream(*kinds: str) -> Iterator[Paradigm]:
        words = [each for upos in kinds for each in common_words("ru", upos).values()]
        return iter(rng.choices(words, [each.frequency**0.35 for each in words], k=5 * count))

    drawn = {"NOUN": stream("NOUN", "PROPN"), "ADJ": stream("ADJ"), "VERB": stream("VERB")}

    def inflect(paradigm: Paradigm, having: str, wanted: dict[str, str]) -> Word | None:
        cells = [
            cell
            for cell in paradigm.forms
            if having in cell
            and all(wanted.get(k, v) == v for k, v in parse_features(cell)[0].items())
        ]
        return paradigm.word(rng.choice(cells)) if cells else None

    def nominal(case: str, relation: str) -> list[Word]:
        paradigm = next(drawn["NOUN"])
        number = "Plur" if rng.random() < 0.35 and paradigm.upos == "NOUN" else "Sing"
        if not (noun := inflect(paradigm, f"Case={case}", {"Number": number})):
            return []
        noun.relation, upos = relation, "VERB" if rng.random() < 0.35 else "ADJ"
        modifier = rng.random() < 0.6 and inflect(next(drawn[upos]), "Case=", noun.features)
        return [replace(modifier, relation="amod"), noun] if modifier else [noun]

    for _ in range(count):
        subject, case = nominal("Nom", "nsubj"), rng.choice(list(_PREPOSITIONS))
        wanted = dict(subject[-1].features) if subject else {}
        wanted |= {"Person": "3"} if rng.random() < 0.8 else {}
        [(upos, having)] = rng.choices(_PREDICATES, (14, 3, 1, 2))
        predicate, complement = inflect(next(drawn[upos]), having, wanted), nominal(case, "obl")
        if predicate and complement:
            if having == "=Conv" or predicate.features.get("Person", "3") != "3":
                subject = []
            marker = Word(0, _PREPOSITIONS[case], _PREPOSITIONS[case], "ADP", "_", {}, 0, "case")
            yield _clause_of([subject, [predicate], [marker, *complement]], predicate)


def _clause_of(phrases: list[list[Word]], root: Word) -> Sentence:
    """Each phrase's last word is its head."""
    words = [word for phrase in phrases for word in phrase]
    for number, word in enumerate(words, 1):
        word.id = number
    for phrase in phrases:
        for word in phrase:
            word.head = 0 if word is root else root.id if word is phrase[-1] else phrase[-1].id
    return Sentence(words)
