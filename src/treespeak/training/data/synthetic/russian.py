"""Short Russian clauses of words drawn at random: they agree in form, but mean nothing."""

import random
from collections.abc import Iterator
from dataclasses import replace

from treespeak.training.data.paradigms import Paradigm, clause_of, common_words
from treespeak.trees.features import parse_features
from treespeak.trees.sentence import Sentence, Word

_PREPOSITIONS = {"Gen": "для", "Dat": "к", "Acc": "за", "Ins": "с", "Loc": "в"}
_PREDICATES = [("VERB", "=Fin"), ("VERB", "=Short"), ("ADJ", "=Short"), ("VERB", "=Conv")]


def russian_phrases(count: int, seed: int) -> Iterator[Sentence]:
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
            yield clause_of([subject, [predicate], [marker, *complement]], predicate)
