"""From a form back to its lemmas."""

import functools

from treespeak.grammar.words.dictionary import Entry
from treespeak.grammar.words.morphology import Morphology


def lemmas_of(form: str, upos: str, morphology: Morphology) -> list[str]:
    """The lemmas that have a form, which is given in lower case."""
    found = _lemmas_by_form(upos, "" if upos == "VERB" else form[0], morphology).get(form)
    return found.split("\t") if found else []


def forms_of(entry: Entry) -> set[str]:
    return {entry.lemma.lower(), *map(str.lower, entry.forms.values())}


@functools.cache
def _lemmas_by_form(upos: str, initial: str, morphology: Morphology) -> dict[str, str]:
    """Nouns and adjectives are many, and keep their first letter, so are indexed by that."""
    index: dict[str, str] = {}
    for entry in morphology.dictionary.entries(upos, (initial, initial.upper())):
        whole = entry if entry.forms else morphology.entry(entry.lemma, upos)
        for form in forms_of(whole):
            index[form] = f"{index[form]}\t{entry.lemma}" if form in index else entry.lemma
    return index
