"""The vocabulary, lexicon and alphabet that a corpus gives."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from treespeak.formats.sr11.marks import find_enclosures
from treespeak.languages import Language
from treespeak.neural.encode.features import (
    Tag,
    Vocabulary,
    lemma_symbols,
    structure_symbols,
    tag_symbols,
)
from treespeak.neural.encode.forest import flatten
from treespeak.neural.inflect.edit_scripts import find_edits, letters, lower
from treespeak.neural.inflect.inflector import Alphabet
from treespeak.neural.inflect.lexicon import (
    INFLECTED,
    MAX_LETTERS,
    Lexicon,
    entry_key,
    form_symbols,
    pack_entry,
    unseen_symbols,
)
from treespeak.neural.inflect.matching import Cell, all_match_symbols, cell_of
from treespeak.neural.join.enclose import DEFAULT_MARKS, Marks
from treespeak.trees.alignment import Alignment
from treespeak.trees.sentence import Word

_MAX_TAGS, _MAX_LABELS = 9, 600
_FREQUENT_FORM = 25


def build_vocabulary(
    alignments: Sequence[Alignment],
    styles: Iterable[str],
    language: Language,
    size: int,
    deep: bool,
) -> Vocabulary:
    """The commonest symbols. A sentence that two releases share counts once."""
    nouns: dict[str, Counter[str]] = {}
    lemmas: Counter[str] = Counter()
    seen: dict[str, set[str]] = {}
    for alignment in alignments:
        counted = seen.setdefault(alignment.sentence.key(), set())
        fresh = [node.lemma for node in alignment.origins if node.lemma not in counted]
        lemmas.update(fresh)
        counted.update(fresh)
        for node, origin in alignment.origins.items():
            gender = alignment.sentence.words[origin - 1].features.get("Gender")
            if gender and node.upos in ("NOUN", "PROPN"):
                nouns.setdefault(language.plain(node.lemma).lower(), Counter())[gender] += 1
    genders = {lemma: counts.most_common(1)[0][0] for lemma, counts in sorted(nouns.items())}

    tokens: Counter[str] = Counter()
    types: Counter[str] = Counter()
    for lemma, count in lemmas.items():
        for symbol in lemma_symbols(lemma, language, genders):
            tokens[symbol] += count
            types[symbol] += 1
    # An affix earns its place by the lemmas that share it; one lemma's is just that lemma again.
    worth = {
        symbol: min(count, 1.5 * types[symbol] - 2)
        if symbol.startswith(("suffix:", "prefix:"))
        else count
        for symbol, count in tokens.items()
    }
    lexical = sorted((s for s in worth if worth[s] >= 2), key=lambda s: (-worth[s], s))[:size]

    tags: Counter[Tag] = Counter(flatten([each.tree for each in alignments], deep)[1])
    grammatical: Counter[str] = Counter()
    for tag, count in tags.items():
        grammatical.update(dict.fromkeys(tag_symbols(tag), count))
    common = sorted(symbol for symbol, count in grammatical.items() if count >= 3)
    return Vocabulary([*structure_symbols(), *sorted(styles), *common, *lexical], genders, language)


def usual_marks(alignments: Sequence[Alignment]) -> Marks:
    """How a corpus most often writes each of SR'11's kinds of quote and bracket."""
    seen = {letter: Counter([tuple(pair)]) for letter, pair in DEFAULT_MARKS.items()}
    for words in (alignment.sentence.words for alignment in alignments):
        for each in find_enclosures(words):
            if each.opening > 0 and each.closing <= len(words):
                seen[each.letter][words[each.opening - 1].form, words[each.closing - 1].form] += 2
    return {letter: pairs.most_common(1)[0][0] for letter, pairs in seen.items()}


@dataclass(slots=True)
class Sightings:
    """Where one form of one lemma was seen, and with which tags."""

    sentences: set[str] = field(default_factory=set)
    tags: Counter[tuple[str, ...]] = field(default_factory=Counter)
    cells: dict[Cell, str] = field(default_factory=dict)  # the one sentence of each, or ""
    typos: int = 0


class FormCounter:
    """Collects the forms of a corpus."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self.entries: dict[tuple[str, str], dict[str, Sightings]] = {}

    def add(self, lemma: str, upos: str, form: str, word: Word, sentence: str) -> None:
        forms = self.entries.setdefault((lower(lemma), upos), {})
        sightings = forms.get(lower(form)) or forms.setdefault(lower(form), Sightings())
        sightings.sentences.add(sentence)
        sightings.tags[word.xpos, *map("=".join, word.features.items())] += 1
        if any(cell := cell_of(word.features)):
            alone = sightings.cells.get(cell, sentence) == sentence
            sightings.cells[cell] = sentence if alone else ""
        sightings.typos += word.features.get("Typo") == "Yes"

    def is_typo(self, lemma: str, upos: str, form: str) -> bool:
        sightings = self.entries.get((lower(lemma), upos), {}).get(lower(form))
        if not sightings:
            return False
        return 2 * sightings.typos >= len(sightings.sentences) and lower(form) != lower(lemma)

    def contradicts(self, lemma: str, upos: str, form: str, cell: Cell) -> bool:
        """Whether the lemma was seen in this cell, but never in this form."""
        forms = self.entries.get((lower(lemma), upos), {})
        filling = [each for each, sightings in forms.items() if cell in sightings.cells]
        return bool(filling) and lower(form) not in filling

    def lexicon(self, most_forms: int, matching: bool) -> Lexicon:
        rows = {key: self._rows(*key)[:most_forms] for key in sorted(self.entries)}
        counts: Counter[str] = Counter()
        for (lemma, _), seen in rows.items():
            plain = lower(self._language.plain(lemma))
            counts.update(form_symbols(plain, plain, 0)[:1] * 3)
            counts.update(unseen_symbols(len(seen), sum(count for _, count, _ in seen)) * 3)
            for form, count, tags in seen:
                symbols = form_symbols(form, plain, count)
                counts.update(symbols[:-1] + tags)
                if count >= _FREQUENT_FORM and len(seen) > 1:
                    counts.update(symbols * 3)
        symbols = sorted(symbol for symbol, count in counts.items() if count >= 3)
        symbols += all_match_symbols() if matching else ()
        cells: dict[Cell, int] = {}

        def listed(sightings: Sightings) -> list[int]:
            found = sightings.cells.items() if matching else ()
            return sorted(
                number
                for cell, sentence in found
                for number in [cells.setdefault(cell, len(cells))] * (1 if sentence else 2)
            )

        numbers = {symbol: number for number, symbol in enumerate(symbols, 1)}
        entries = {
            entry_key(*key): pack_entry(
                (
                    form,
                    count,
                    [numbers[tag] for tag in tags if tag in numbers],
                    listed(self.entries[key][form]),
                )
                for form, count, tags in seen
            )
            for key, seen in rows.items()
            if seen
        }
        return Lexicon(symbols, entries, self._language, list(cells))

    def _rows(self, lemma: str, upos: str) -> list[tuple[str, int, list[str]]]:
        forms = self.entries[lemma, upos]
        total = sum(len(each.sentences) for each in forms.values())
        if total <= 2 and list(forms) == [lower(self._language.plain(lemma))]:
            return []  # the plain form is a candidate anyway
        rarest = total * (0.0005 if upos in INFLECTED else 0.005)
        rows = [
            (form, len(each.sentences), _usual_tags(each.tags))
            for form, each in forms.items()
            if len(each.sentences) >= rarest
            and form.strip()
            and not self.is_typo(lemma, upos, form)
        ]
        return sorted(rows, key=lambda row: (-row[1], row[0]))

    def alphabet(self) -> Alphabet:
        """The characters, and the edit labels that several lemmas need."""
        characters: Counter[str] = Counter()
        labels: Counter[str] = Counter()
        for (lemma, upos), forms in self.entries.items():
            if len(lemma) <= MAX_LETTERS:
                characters.update(letters(lemma))
                edited = [f for f in forms if f != lemma and not self.is_typo(lemma, upos, f)]
                labels.update(list(dict.fromkeys(x for f in edited for x in find_edits(lemma, f))))
        known = sorted(char for char, count in characters.most_common(1500) if count >= 3)
        common = [label for label, count in labels.most_common(_MAX_LABELS) if count >= 3]
        return Alphabet(
            {char: number for number, char in enumerate(known, 2)},
            list(dict.fromkeys(["=", "-", *common])),
        )


def _usual_tags(tags: Counter[tuple[str, ...]]) -> list[str]:
    counts: Counter[str] = Counter()
    for tag, count in tags.items():
        counts.update({f"tag:{each}": count for each in tag if each != "_"})
    return [tag for tag, count in counts.most_common(_MAX_TAGS) if count >= 0.08 * tags.total()]
