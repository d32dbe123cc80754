"""spaCy's Italian: prepositions fused with articles, and pronouns that follow their verb."""

import re
from dataclasses import replace

from treespeak.languages.parses import (
    VERBS,
    ParseRules,
    entries,
    listed,
    parse_tables,
    plain_form,
    preposition_and,
    verb_and,
    verb_features,
)
from treespeak.trees.sentence import Word

_PREPOSITIONS = {"a": "a", "da": "da", "de": "di", "ne": "in", "su": "su", "co": "con"}
_ENDINGS = {"l": "il", "llo": "lo", "lla": "la", "ll'": "l'", "i": "i", "gli": "gli", "lle": "le"}
_CONTRACTED = re.compile(f"({'|'.join(_PREPOSITIONS)})({'|'.join(_ENDINGS)})")
_ARTICLES = entries(**parse_tables("it")["articles"])
_CLITICS = entries(**parse_tables("it")["clitics"])
_PRONOUNS = r"(?:([mtcvs]e|glie)(l[oaie]|ne)|([mtcvs]i|gli|l[oaie]|ne))"
_ENCLISIS = re.compile(rf"(.+?(?:[aeiou]r|[ae]ndo)){_PRONOUNS}", re.I)
_COMMAND = re.compile(rf"(.+?[aeio]){_PRONOUNS}", re.I)


def _unfuse(word: Word) -> list[Word]:
    contracted = _CONTRACTED.fullmatch(plain_form(word))
    if contracted and (word.upos == "ADP" or word.relation == "case"):
        article = _ENDINGS[contracted[2]].replace("'", word.form[-1])
        second = listed(article, "DET", _ARTICLES)
        return preposition_and(word, _PREPOSITIONS[contracted[1]], second)
    lemma, _, pronouns = word.lemma.partition(" ")
    marked = bool(pronouns) or "Clitic" in word.features
    if word.upos not in VERBS or not (marked or word.features.get("VerbForm") in ("Inf", "Ger")):
        return [word]
    if match := _ENCLISIS.fullmatch(word.form):
        verb = match[1].lower()
        own = {"VerbForm": "Ger" if verb.endswith("ndo") else "Inf"}
        if verb.endswith("r"):
            lemma = verb + ("re" if verb.endswith(("or", "ur", "trar")) else "e")
            lemma = lemma.replace("ntrarre", "ntrare").replace("strarre", "strare")
        elif not lemma.endswith("re"):
            lemma = verb[:-3] + "re"
    elif marked and (match := _COMMAND.fullmatch(word.form)):
        own = verb_features(word)
    else:
        return [word]
    clitics = [each for each in match.groups()[1:] if each]
    words = verb_and(replace(word, form=match[1], lemma=lemma, features=own), clitics, _CLITICS)
    words[0].xpos = word.xpos.partition("_")[0]
    for pronoun in words[1:]:
        pronoun.relation = {"si": "expl", "gli": "iobj", "ne": "iobj"}.get(
            pronoun.lemma, pronoun.relation
        )
    return words


RULES = ParseRules(
    unfuse=_unfuse,
)
