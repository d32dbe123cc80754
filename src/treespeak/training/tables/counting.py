"""The vocabulary, lexicon and alphabet that a corpus gives."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from treespeak.formats.sr11.marks import find_enclosures
from treespeak.languages import Language, rules_for
from treespeak.neural.encode import features
from treespeak.neural.encode.forest import flatten
from treespeak.neural.inflect.edit_scripts import find_edits, letters, lower
from treespeak.neural.inflect.inflector import Alphabet
from treespeak.neural.inflect.lexicon import (
    INFLECTED,
    MAX_LETTERS,
    Cell,
    Lexicon,
    all_match_symbols,
    cell_of,
    entry_key,
    form_symbols,
    unseen_symbols,
)
from treespeak.neural.join.finish import DEFAULT_MARKS, Marks
from treespeak.training.recipe import Recipe
from treespeak.trees.alignment import Alignment
from treespeak.trees.sentence import Sentence, Word

_MAX_TAGS, _MAX_LABELS = 9, 600
_FREQUENT_FORM = 25
_SIGHTINGS = 8
_CLOSED = frozenset({"AUX", "DET", "PRON"})


def build_vocabulary(alignments: Sequence[Alignment], recipe: Recipe) -> features.Vocabulary:
    """The commonest symbols. A sentence that two releases share counts once."""
    language, size = rules_for(recipe.language), recipe.network.symbols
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
        for symbol in features.lemma_symbols(lemma, language, genders):
            tokens[symbol] += count
            types[symbol] += 1
    # An affix earns its place by the lemmas that share it; one lemma's is just that lemma again.
    affixes = (symbol for symbol in tokens if symbol.startswith(("suffix:", "prefix:")))
    worth = {**tokens, **{each: min(tokens[each], 1.5 * types[each] - 2) for each in affixes}}
    lexical = sorted((s for s in worth if worth[s] >= 2), key=lambda s: (-worth[s], s))[:size]

    tags = Counter(flatten([each.tree for each in alignments], recipe.track == "deep")[1])
    grammatical: Counter[str] = Counter()
    for tag, count in tags.items():
        grammatical.update(dict.fromkeys(features.tag_symbols(tag), count))
    common = sorted(symbol for symbol, count in grammatical.items() if count >= 3)
    styles = {
        s for data in recipe.data for s in features.style_symbols(data.treebank, data.release)
    }
    symbols = [*features.structure_symbols(), *sorted(styles), *common, *lexical]
    return features.Vocabulary(symbols, genders, language)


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
        self.language = language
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

    def sightings(self, lemma: str, upos: str, form: str) -> Sightings:
        return self.entries.get((lower(lemma), upos), {}).get(lower(form)) or Sightings()

    def is_typo(self, lemma: str, upos: str, form: str) -> bool:
        seen = self.sightings(lemma, upos, form)
        return 2 * seen.typos >= len(seen.sentences) > 0 and lower(form) != lower(lemma)

    def contradicts(self, lemma: str, upos: str, form: str, cell: Cell) -> bool:
        """Whether the lemma was seen in this cell, but never in this form."""
        forms = self.entries.get((lower(lemma), upos), {})
        filling = [each for each, sightings in forms.items() if cell in sightings.cells]
        return bool(filling) and lower(form) not in filling

    def lexicon(self, most_forms: int, matching: bool) -> Lexicon:
        rows = {key: self._rows(*key)[:most_forms] for key in sorted(self.entries)}
        counts: Counter[str] = Counter()
        for (lemma, _), seen in rows.items():
            plain = lower(self.language.plain(lemma))
            counts.update(form_symbols(plain, plain, 0)[:1] * 3)
            counts.update(unseen_symbols(len(seen), sum(count for _, count, _ in seen)) * 3)
            for form, count, tags in seen:
                symbols = form_symbols(form, plain, count)
                counts.update(symbols[:-1] + tags)
                if count >= _FREQUENT_FORM and len(seen) > 1:
                    counts.update(symbols * 3)
        symbols = sorted(symbol for symbol, count in counts.items() if count >= 3)
        symbols += all_match_symbols() if matching else ()
        numbers = {symbol: str(number) for number, symbol in enumerate(symbols, 1)}
        cells: dict[Cell, int] = {}
        entries = {}
        for key, seen in rows.items():
            lines = []
            for form, count, tags in seen:
                listed = []
                for cell, sentence in self.entries[key][form].cells.items() if matching else ():
                    listed += [cells.setdefault(cell, len(cells))] * (1 if sentence else 2)
                own = " ".join(numbers[tag] for tag in tags if tag in numbers)
                lines.append(f"{form}\t{count}\t{own}|{' '.join(map(str, sorted(listed)))}")
            if lines:
                entries[entry_key(*key)] = "\n".join(line.rstrip("|") for line in lines)
        return Lexicon(symbols, entries, self.language, list(cells))

    def _rows(self, lemma: str, upos: str) -> list[tuple[str, int, list[str]]]:
        forms = self.entries[lemma, upos]
        total = sum(len(each.sentences) for each in forms.values())
        if total <= 2 and list(forms) == [lower(self.language.plain(lemma))]:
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
        numbers = {char: number for number, char in enumerate(known, 2)}
        return Alphabet(numbers, list(dict.fromkeys(["=", "-", *common])))


def _usual_tags(tags: Counter[tuple[str, ...]]) -> list[str]:
    counts: Counter[str] = Counter()
    for tag, count in tags.items():
        counts.update({f"tag:{each}": count for each in tag if each != "_"})
    return [tag for tag, count in counts.most_common(_MAX_TAGS) if count >= 0.08 * tags.total()]


def add_silver_forms(counter: FormCounter, sentences: Iterable[Sentence]) -> None:
    """Add common forms of function words, where the counter has no other for the same cell.

    A parser's lemmas and tags are too often wrong for its rare forms. But a small treebank lacks
    even some pronouns and forms of "to be", which raw text has many times over.
    """
    counts: Counter[tuple[str, str, str, Cell]] = Counter()
    examples: dict[tuple[str, str, str, Cell], Word] = {}
    for sentence in sentences:
        for word in sentence.words:
            if word.upos in _CLOSED:
                form = lower(counter.language.underlying(word, sentence))
                key = (lower(word.lemma), word.upos, form, cell_of(word.features))
                counts[key] += 1
                examples.setdefault(key, word)
    known = {(*key, form) for key, forms in counter.entries.items() for form in forms}
    for key, count in counts.most_common():
        lemma, upos, form, _ = key
        if count >= _SIGHTINGS and key[:3] not in known and not counter.contradicts(*key):
            for number in range(2):
                counter.add(lemma, upos, form, examples[key], f"silver {number}")
