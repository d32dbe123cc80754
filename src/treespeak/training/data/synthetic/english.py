"""Random English sentences, built as trees and said by the grammar."""

import random
from collections.abc import Iterator
from typing import Any

from treespeak.build import adjective, adverb, coordinate, name, noun, pronoun, verb
from treespeak.grammar.terminals import to_sentence
from treespeak.languages.english.grammar import English
from treespeak.training.data.synthetic import vocabulary as words
from treespeak.trees.sentence import Sentence
from treespeak.trees.tree import Node

_PRONOUNS = ("I", "you", "he", "she", "we", "they")


def english_clauses(count: int, seed: int) -> Iterator[Sentence]:
    """Short sentences in which tense, aspect, mood, voice, negation and question all cross."""
    trees = _Trees(random.Random(seed))
    for number in range(1, count + 1):
        sentence = to_sentence(English().sentence(trees.sentence()))
        sentence.id, sentence.text = f"synthetic-{seed}-{number}", sentence.natural()
        yield sentence


class _Trees:
    def __init__(self, rng: random.Random) -> None:
        self._pick, self._random = rng.choice, rng.random

    def sentence(self) -> Node:
        pick, chance = self._pick, self._random()
        if chance < 0.08:
            command = verb(pick(words.TAKE_THINGS), object=self._thing(), mood="Imp")
            return command.set(negated=self._random() < 0.3)
        clause = self._clause().set(negated=self._random() < 0.25, question=chance < 0.35)
        if chance < 0.18:
            clause.add(adverb(pick(("why", "when", "where", "how"))))
        elif chance > 0.92:
            clause.add(self._clause().set(conjunction=pick(words.SUBORDINATORS)))
        elif chance > 0.86:
            return verb(pick(words.TAKE_CLAUSES), subject=self._person(), complement=clause)
        return clause

    def _clause(self) -> Node:
        pick = self._pick
        lemma, options = self._frame()
        options["tense"] = pick(("Pres", "Past", "Fut"))
        if self._random() < 0.15:
            options |= {"tense": "Pres", "mood": pick(("Pot", "Nec", "Cnd"))}
        stative = lemma in words.STATIVE or "voice" in options
        aspects = (None, None, "Perf") if stative else (None, None, "Perf", "Prog", "PerfProg")
        clause = verb(lemma, subject=self._person(), aspect=pick(aspects), **options)
        if self._random() < 0.2:
            place = pick(sorted(words.PLACES))
            clause.add(noun(place, definite="Def", preposition=words.PLACES[place]))
        elif self._random() < 0.2 and lemma not in words.STATIVE:
            clause.add(adverb(pick(words.MANNER_ADVERBS + words.FREQUENCY_ADVERBS)))
        return clause

    def _frame(self) -> tuple[str, dict[str, Any]]:
        """A verb with what it takes besides its subject."""
        pick, chance = self._pick, self._random()
        voice = {"voice": "passive"} if self._random() < 0.15 else {}
        if chance < 0.2:
            return pick(words.INTRANSITIVE), {}
        if chance < 0.5:
            return pick(words.TAKE_THINGS), {"object": self._thing(), **voice}
        if chance < 0.68:
            return pick(words.TAKE_PEOPLE), {"object": self._person(), **voice}
        if chance < 0.74:
            return pick(words.DITRANSITIVE), {"object": self._thing(), "recipient": self._person()}
        if chance < 0.84:
            infinitive = verb(pick(words.TAKE_THINGS), object=self._thing())
            return pick(words.TAKE_INFINITIVES), {"complement": infinitive}
        degree = pick(("Pos", "Pos", "Pos", "Cmp"))
        return "be", {"complement": adjective(pick(words.ADJECTIVES), degree=degree)}

    def _person(self) -> Node:
        pick, chance = self._pick, self._random()
        if chance < 0.45:
            return pronoun(pick(_PRONOUNS))
        if chance < 0.55:
            return name(pick(words.FIRST_NAMES))
        if chance < 0.6:
            return coordinate("and", name(pick(words.FIRST_NAMES)), self._noun(words.PEOPLE))
        return self._noun(words.PEOPLE + words.ANIMALS)

    def _thing(self) -> Node:
        if self._random() < 0.12:
            return noun(self._pick(words.MASSES), definite=self._pick(("Def", None)))
        return self._noun(words.THINGS)

    def _noun(self, lemmas: tuple[str, ...]) -> Node:
        pick = self._pick
        choices: list[dict[str, Any]] = [{"definite": "Def"}] * 4 + [{"definite": "Ind"}] * 2
        choices += [{"determiner": pick(("this", "that"))}, {"owner": pronoun(pick(_PRONOUNS))}]
        phrase = noun(pick(lemmas), number=pick(("Sing", "Sing", "Plur")), **pick(choices))
        return phrase.add(adjective(pick(words.ADJECTIVES))) if self._random() < 0.2 else phrase
