"""Random Romance clauses: every one is said whole or refused, and no option is ignored."""

import random
import re

import pytest

from treespeak import TreespeakError, tree_from_json
from treespeak.grammar.terminals import to_realisation
from treespeak.languages import grammar_for

WORDS = {
    "fr": ("envoyer aimer ouvrir", "hôtel amie lettre", "beau lourd", "je il elles vous", "dans"),
    "es": ("enviar abrir pedir", "hotel amiga aula", "bueno largo", "yo él ellas nosotros", "en"),
    "pt": ("enviar abrir trazer", "hotel amiga carta", "bom longo", "eu ele elas nós", "em"),
    "it": ("mandare aprire dare", "zaino amica ora", "bello lungo", "io lui loro noi", "in"),
}
CHANGES = {
    "tense": ["Past", "Imp", "Fut"],
    "aspect": ["Perf", "Prog"],
    "mood": ["Cnd", "Pot", "Nec"],
    "negated": [True],
    "question": [True],
    "voice": ["passive"],
}
# What a well-formed sentence never has, by language.
UNJOINED = {
    "fr": r"(?<!-)\b(le|de|je|me|ne|que|se|te|ma|sa) [aeéiou]|\b(de|à) les? (hô|ami|let|beau)",
    "es": r"\b(de|a) el\b|\bles? l[oa]s?\b|\b(la|una) aula",
    "pt": r"\b(de|em|por) [oa]s? |\b(me|lhes?) (os?|as) (envi|abr|tra|trou)",
    "it": r"\b(di|a|da|in) (il|lo|la|i|gli|le)\b|\b(il|un|i) z|\b(la|una) (am|ora)|\bmi l[oaie]\b",
}


def say(code, tree):
    tree = tree_from_json(tree)
    return to_realisation(tree, grammar_for(code)().sentence(tree.root)).text


def random_clause(code, rng, depth=0):
    verbs, nouns, adjectives, pronouns, preposition = (each.split() for each in WORDS[code])

    def nominal():
        if rng.random() < 0.35:
            return {"pronoun": rng.choice(pronouns)}
        noun = {"noun": rng.choice(nouns), "number": rng.choice(["Sing", "Plur"])}
        owned = {"owner": {"pronoun": rng.choice(pronouns)}}
        noun |= rng.choice([{"definite": "Def"}, {"definite": "Ind"}, owned])
        noun["dependents"] = [{"adjective": rng.choice(adjectives)}] * (rng.random() < 0.4)
        if depth == 0 and rng.random() < 0.15:
            relative = random_clause(code, rng, 1)
            del relative[rng.choice(["subject", "object"])]
            noun["dependents"].append(relative | {"tense": "Pres"})
        return noun

    clause = {"verb": rng.choice(verbs), "subject": nominal(), "object": nominal()}
    if rng.random() < 0.4:
        clause["recipient"] = nominal()
    if rng.random() < 0.3:
        clause["dependents"] = [nominal() | {"preposition": preposition[0]}]
    return clause


@pytest.mark.parametrize("code", WORDS)
def test_each_option_shows_and_words_are_joined(code):
    rng = random.Random(0)
    for _ in range(60):
        clause = random_clause(code, rng)
        for name in rng.sample(sorted(CHANGES), 3):
            changed = clause | {name: rng.choice(CHANGES[name])}
            try:
                text = say(code, changed)
            except TreespeakError as error:
                assert re.search("progressive|future conditional", str(error))
                break
            assert not re.search(UNJOINED[code], text.lower()), text
            # The first person plural of these is alike in the present and the past.
            alike = changed.get("tense") == "Past" and re.search(r"mos\b", text)
            past_conditional = changed.get("mood") == "Cnd" and {"tense", "aspect"} <= set(changed)
            assert text != say(code, clause) or alike or past_conditional, changed
            clause = changed
