"""Random English sentences, built as trees and said by the grammar."""

import random
from collections.abc import Iterator
from typing import Any

from treespeak.build import adjective, adverb, coordinate, name, noun, pronoun, verb
from treespeak.grammar.tables import Tables
from treespeak.grammar.terminals import to_sentence
from treespeak.languages.english.grammar import English
from treespeak.trees.sentence import Sentence
from treespeak.trees.tree import Node

WORDS = Tables(__package__)
_SLOTS = {slot: text.split() for slot, text in WORDS["english"].items()}
_PLACES = WORDS.by_word("places")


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
