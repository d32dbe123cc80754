"""English forms that depend on a word's sense or its writer: "lied" and "lay", "learnt"."""

import re
from dataclasses import replace

from treespeak.grammar.rules import Grammar, Phrase, Terminal
from treespeak.grammar.words.dictionary import Entry
from treespeak.languages.english import LISTS, WORDS
from treespeak.languages.english.morphology import regular_forms

_SENSES = frozenset({"regular", "irregular", "born"})
_PARTICIPLES = {"get": "gotten", "bear": "born"}
_PASTS_IN_T = dict(WORDS.rows("conjugation.pasts_in_t"))


def main_verb(grammar: Grammar, phrase: Phrase, lemma: str, features: dict[str, str]) -> Terminal:
    entry = grammar.entry(lemma, "VERB")
    if lemma not in LISTS.homonyms or features.get("Tense") != "Past" or phrase.wording & _SENSES:
        return grammar.head_word(phrase, features, variant(entry, phrase.wording))
    entry, sure = _sense(grammar, phrase, entry)
    word = grammar.head_word(phrase, features, entry)
    if not (sure or phrase.form or grammar.lexicon.form(lemma, features)):
        grammar.guess("form", phrase.node, f"{word.form!r} is a guess at the sense of {lemma!r}")
    return word


def variant(entry: Entry, wording: frozenset[str]) -> Entry:
    """An entry with the writer's forms: "persons", "lied", "cancelled", "learnt", "gotten"."""
    if not wording:
        return entry
    lemma, other = entry.lemma, {}
    if "regular" in wording:
        other = regular_forms(lemma, entry.upos)
        other |= {"Ger": entry.forms["Ger"]} if "Ger" in entry.forms else {}
    elif _PARTICIPLES.get(lemma) in wording:
        other = {"Part": _PARTICIPLES[lemma]}
    elif "British" in wording and lemma in _PASTS_IN_T:
        other = dict.fromkeys(("Past", "Part"), _PASTS_IN_T[lemma])
    elif "British" in wording and re.search("[^aeiou][aeiou]l$|[iu][ae]l$", lemma):
        other = {"Past": f"{lemma}led", "Part": f"{lemma}led", "Ger": f"{lemma}ling"}
    return _with(entry, **other)


def _sense(grammar: Grammar, phrase: Phrase, entry: Entry) -> tuple[Entry, bool]:
    """The entry of a homonym in the sense that it has here, and whether that is sure."""
    markers = {e.preposition or e.lemma for e in phrase.modifiers}.union(phrase.lemma.split()[1:])
    by_thing, of_thing = (
        e and not grammar.is_human(e.first) for e in (phrase.subject, phrase.object)
    )
    if entry.lemma == "bear":
        born = phrase.passive and not (phrase.subject or markers & {"out", "away"})
        born = born and (not of_thing or bool(markers & {"of", "out of", "from"}))
        return _with(entry, Part="born") if born else entry, True
    if entry.lemma == "hang":
        executed = phrase.object and not (of_thing or markers & LISTS.suspending)
        return _with(entry, Past="hanged", Part="hanged") if executed else entry, True
    untrue = _with(entry, Past="lied", Part="lied")
    told = any(e.preposition == "to" and grammar.is_human(e.first) for e in phrase.modifiers)
    if told or phrase.recipient or ("about" in markers and not by_thing):
        return untrue, True
    if phrase.complement or markers & LISTS.resting or (by_thing and markers):
        return entry, True
    return entry if markers & LISTS.lying_places else untrue, False


def _with(entry: Entry, **forms: str) -> Entry:
    return replace(entry, forms={**entry.forms, **forms})
