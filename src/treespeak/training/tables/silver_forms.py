"""The few forms that a lexicon takes from silver data.

A parser's lemmas and tags are too often wrong for its rare forms. But a small treebank lacks even
some pronouns and forms of "to be", which raw text has many times over.
"""

from collections import Counter
from collections.abc import Iterable

from treespeak.languages import Language
from treespeak.neural.inflect.edit_scripts import lower
from treespeak.neural.inflect.matching import Cell, cell_of
from treespeak.training.tables.counting import FormCounter
from treespeak.trees.sentence import Sentence, Word

_SIGHTINGS = 8
_CLOSED = frozenset({"AUX", "DET", "PRON"})


def add_silver_forms(
    counter: FormCounter, sentences: Iterable[Sentence], language: Language
) -> None:
    """Add common forms of function words, where the counter has no other for the same cell."""
    counts: Counter[tuple[str, str, str, Cell]] = Counter()
    examples: dict[tuple[str, str, str, Cell], Word] = {}
    for sentence in sentences:
        for word in sentence.words:
            if word.upos in _CLOSED:
                form = lower(language.underlying(word, sentence))
                key = (lower(word.lemma), word.upos, form, cell_of(word.features))
                counts[key] += 1
                examples.setdefault(key, word)
    known = {(*key, form) for key, forms in counter.entries.items() for form in forms}
    for key, count in counts.most_common():
        lemma, upos, form, _ = key
        if count >= _SIGHTINGS and key[:3] not in known and not counter.contradicts(*key):
            for number in range(2):
                counter.add(lemma, upos, form, examples[key], f"silver {number}")
