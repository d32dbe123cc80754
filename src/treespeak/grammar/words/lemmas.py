"""From a form back to its lemmas."""

import functools

from treespeak.grammar.words.dictionary import Entry
from treespeak.grammar.words.morphology import Morphology


def lemmas_of(form: str, upos: str, morphology: Morphology) -> list[str]:
    """The lemmas that have a form, which is given in lower case."""
    index = _lemmas_by_stem(upos, "" if upos == "VERB" else form[0], morphology)
    stems = (form[:end] for end in range(len(form) + 1))
    near = sorted({lemma for stem in stems for lemma in index.get(stem, ())})
    return [lemma for lemma in near for own in _forms(lemma, upos, morphology) if form in own]


def forms_of(entry: Entry) -> set[str]:
    return {entry.lemma.lower(), *map(str.lower, entry.forms.values())}


@functools.lru_cache(maxsize=1 << 13)
def _forms(lemma: str, upos: str, morphology: Morphology) -> list[set[str]]:
    """The forms of each homonym. An entry that stores none has them by rule."""
    entries = morphology.dictionary.look_up(lemma, upos)
    return [forms_of(each if each.forms else morphology.entry(lemma, upos)) for each in entries]


@functools.cache
def _lemmas_by_stem(upos: str, initial: str, morphology: Morphology) -> dict[str, list[str]]:
    """Nouns and adjectives are many, and keep their first letter, so are indexed by that."""
    index: dict[str, list[str]] = {}
    for lemma, stems in morphology.dictionary.stems(upos, initial):
        for stem in {lemma, *(stems or morphology.stems(lemma, upos))}:
            index.setdefault(stem.lower(), []).append(lemma)
    return index
