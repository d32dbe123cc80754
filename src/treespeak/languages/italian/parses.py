"""spaCy's Italian: prepositions fused with articles, and pronouns that follow their verb."""

import re
from dataclasses import replace
from functools import partial

from treespeak.grammar.words.lemmas import lemmas_of
from treespeak.languages.italian import WORDS
from treespeak.languages.italian.morphology import MORPHOLOGY
from treespeak.languages.parses import (
    VERBS,
    ParseRules,
    cased_like,
    entries,
    listed,
    parse_tables,
    plain_form,
    preposition_and,
    verb_and,
)
from treespeak.languages.patterns import rewrite
from treespeak.trees.sentence import Word

_PREPOSITIONS = {"a": "a", "da": "da", "de": "di", "ne": "in", "su": "su", "co": "con"}
_ENDINGS = {ending: article for article, ending in WORDS.rows("spelling.articles")}
_CONTRACTED = re.compile(f"({'|'.join(_PREPOSITIONS)})({'|'.join(_ENDINGS)})")
_ARTICLES = entries(**parse_tables("it")["articles"])
_CLITICS = entries(**parse_tables("it")["clitics"])
_RELATIONS = {"si": "expl", "gli": "iobj", "ne": "iobj"}
_PRONOUNS = r"(?:([mtcvs]e|glie)(l[oaie]|ne)|([mtcvs]i|gli|l[oaie]|ne))"
_ENCLISIS = re.compile(rf"(.+?(?:[aeiou]r|[ae]ndo)){_PRONOUNS}", re.I)
# The longer verb is tried first: portate-lo, and only then porta-te-lo.
_COMMANDS = [re.compile(stem + _PRONOUNS) for stem in ("(.+)", "(.+?)")]
_SHORT = {stem: form for form, stem in reversed(WORDS.rows("pairs.short_commands"))}


def _unfuse(word: Word) -> list[Word]:
    contracted = _CONTRACTED.fullmatch(plain_form(word))
    if contracted and (word.upos == "ADP" or word.relation == "case"):
        article = _ENDINGS[contracted[2]].replace("'", word.form[-1])
        second = listed(article, "DET", _ARTICLES)
        return preposition_and(word, _PREPOSITIONS[contracted[1]], second)
    marked = " " in word.lemma or "Clitic" in word.features
    unbound = word.upos in VERBS and (marked or not lemmas_of(plain_form(word), "VERB", MORPHOLOGY))
    found = _non_finite(word) if unbound else None
    if not found and (word.upos in VERBS or (word.id, word.relation) == (1, "root")):
        found = _command(word)
    if not found:
        return [word]
    words = verb_and(found[0], [each for each in found[1].groups()[1:] if each], _CLITICS)
    words[0].xpos = word.xpos.partition("_")[0]
    for pronoun in words[1:]:
        pronoun.relation = _RELATIONS.get(pronoun.lemma, pronoun.relation)
    return words


def _non_finite(word: Word) -> tuple[Word, re.Match[str]] | None:
    if not (match := _ENCLISIS.fullmatch(word.form)):
        return None
    verb, lemma = match[1].lower(), word.lemma.partition(" ")[0]
    if verb.endswith("r"):
        lemma = verb + ("re" if MORPHOLOGY.find(f"{verb}re", "VERB") else "e")
    elif not lemma.endswith("re"):
        lemma = verb[:-3] + "re"
    own = {"VerbForm": "Ger" if verb.endswith("ndo") else "Inf"}
    return replace(word, form=match[1], lemma=lemma, features=own), match


def _command(word: Word) -> tuple[Word, re.Match[str]] | None:
    """The tagger has seen few, so the dictionary decides: dammi, scusatemi."""
    form = plain_form(word)
    matches = [match for each in _COMMANDS if (match := each.fullmatch(form))]
    if not matches or lemmas_of(form, "VERB" if word.upos in VERBS else "NOUN", MORPHOLOGY):
        return None
    for match in matches:
        stem = _SHORT.get(match[1].removesuffix(form[match.end(1)]), match[1])
        for lemma in lemmas_of(stem, "VERB", MORPHOLOGY):
            forms = MORPHOLOGY.entry(lemma, "VERB").forms
            for who in (e for e in ("2Sing", "1Plur", "2Plur") if forms.get(f"Imp{e}") == stem):
                own = {"Mood": "Imp", "Number": who[1:], "Person": who[0], "VerbForm": "Fin"}
                verb = replace(word, form=cased_like(stem, word.form), upos="VERB")
                return replace(verb, lemma=lemma, features=own), match
    return None


RULES = ParseRules(convert=partial(rewrite, code="it", table="spacy"), unfuse=_unfuse)
