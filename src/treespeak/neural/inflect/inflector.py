"""Give each word of a draft its form.

A chooser weighs the lexicon's candidates against "none of these", in the light of the word's
neighbours. Where that wins, a speller edits the lemma.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np

from treespeak.grammar.words.morphology import Morphology
from treespeak.neural import arrays
from treespeak.neural.alternatives import Alternative, choose
from treespeak.neural.arrays import Floats, Ints, Memo, column_of, offsets, row_of, sum_by, windows
from treespeak.neural.encode.forest import Draft
from treespeak.neural.inflect.edit_scripts import CASES, apply_edits, letters, recase
from treespeak.neural.inflect.lexicon import (
    CANDIDATE_WIDTH,
    Candidates,
    Lexicon,
    cell_of,
    entry_key,
)
from treespeak.neural.model.network import Stored
from treespeak.trees.tree import Node

MAX_PLACE = 7
_WORDS_PER_CALL = 384
_LASTING = re.compile(r"[\d\u3400-\u9fff]")  # without a digit or an ideograph it is another word
_SURE_CASE = 3.0  # how far a case must outscore the lemma's own, in well-edited text
_INFLECTING = frozenset({"NOUN", "VERB", "AUX", "ADJ", "PROPN"})
_UNUSUAL = frozenset({"Abbr", "Foreign", "Typo", "ExtPos"})


@dataclass(slots=True)
class Alphabet:
    """What the speller reads and writes. Characters count from 2: 0 is unknown, 1 the start."""

    characters: dict[str, int]
    labels: Sequence[str]

    def read(self, lemmas: Sequence[str]) -> tuple[dict[str, Ints], Ints]:
        """The speller's inputs for these lemmas, and the number of labels for each."""
        spelt = [[1, *(self.characters.get(c, 0) for c in letters(lemma))] for lemma in lemmas]
        lengths = np.array([len(each) for each in spelt], np.int64)
        place = column_of(lengths)
        inputs = {
            "characters": np.array([number for each in spelt for number in each], np.int64),
            "places": place.clip(max=MAX_PLACE),
            "remaining": (lengths.repeat(lengths) - 1 - place).clip(max=MAX_PLACE),
            "owners": row_of(lengths),
            "windows": windows(lengths),
        }
        return inputs, lengths


def candidate_rows(candidates: Sequence[Candidates]) -> tuple[np.ndarray, Ints]:
    """The symbols of all the candidates that need a score, and how many each word has."""
    packed = [each.symbols for each in candidates]
    counts = np.fromiter(map(len, packed), np.int64, len(packed)) // (4 * CANDIDATE_WIDTH)
    return arrays.unpack(packed, CANDIDATE_WIDTH), counts


class Inflector:
    def __init__(self, stored: Stored) -> None:
        table = stored.table("lexicon")
        self._language = language = stored.language
        lexicon = Lexicon(table["symbols"], table["entries"], language, table.get("cells", ()))
        self.lexicon, self._alphabet = lexicon, Alphabet(table["characters"], table["labels"])
        self._chooser, self._speller = stored.network("choose"), stored.network("spell")
        self._no_dropping = np.array([0 if each[0] == "=" else -1e4 for each in table["labels"]])
        self._candidates = Memo[tuple[Any, ...], Candidates](lambda key: lexicon.candidates(*key))
        self._unseen = Memo[tuple[str, str], bool](lambda w: entry_key(*w) not in lexicon.entries)
        self._cased = Memo[tuple[str, str, int], str](
            lambda key: recase(key[0], language.plain(key[1]), key[2], language)
        )

    def __call__(
        self, draft: Draft, vectors: Floats, edited: bool, alternative: Alternative | None = None
    ) -> tuple[list[str], Floats]:
        """Each word's form, and each sentence's log-probability of having them."""
        words, language = draft.words, self._language
        known, matching = self._candidates, bool(self.lexicon.cells)
        candidates = [
            known[w.lemma, w.upos, edited, cell_of(w.features) if matching and w.features else ()]
            for w in words
        ]
        symbols, counts = candidate_rows(candidates)
        contexts, cases, scores = self._score(draft, vectors, symbols, counts)
        if edited and language.caution:
            for word, own, start in zip(words, candidates, offsets(counts).tolist(), strict=False):
                singular = word.upos == "NOUN" and word.features.get("Number") != "Plur"
                if singular and own.symbols and word.lemma.lower() in own.forms:
                    scores[start + own.forms.index(word.lemma.lower())] += language.caution
        trees = row_of(draft.lengths)
        picks, log_probabilities = _pick(scores, counts, trees, alternative)
        forms = [each.forms[pick] for each, pick in zip(candidates, picks.tolist(), strict=True)]
        if irregular := language.irregular:
            for place, word in enumerate(words):
                if self._unseen[word.lemma, word.upos] and (form := irregular(word)):
                    forms[place] = form.lower()
        if dictated := language.dictated:
            forms = [dictated(word) or form for word, form in zip(words, forms, strict=True)]
        unspelt = [place for place, form in enumerate(forms) if not form]
        spelt = self._spell([words[place].lemma for place in unspelt], contexts[unspelt])
        for place, form in zip(unspelt, spelt, strict=True):
            forms[place] = form if form.strip() else candidates[place].forms[0]

        # Training shows no first word's case, so only a clear lead may put it all in capitals.
        cases[offsets(draft.lengths)[:-1], CASES.index("upper")] -= _SURE_CASE
        chosen = cases.argmax(1)
        for place in np.flatnonzero(chosen).tolist():
            word = words[place]
            unsure = cases[place].max() - cases[place, 0] < _SURE_CASE and word.upos != "PROPN"
            cased = not language.plain(word.lemma).islower()
            if (edited and unsure) or (cased and (edited or word.upos == "PROPN")):
                chosen[place] = 0
        for place, (form, word, case) in enumerate(zip(forms, words, chosen.tolist(), strict=True)):
            if case or (form != word.lemma and word.lemma != word.lemma.lower()):
                forms[place] = self._cased[form, word.lemma, case]
        return forms, sum_by(trees, log_probabilities)

    def _score(
        self, draft: Draft, vectors: Floats, symbols: Ints, counts: Ints
    ) -> tuple[Floats, Floats, Floats]:
        starts, rows = offsets(draft.lengths), offsets(counts)
        # A spare row keeps the arrays from being empty.
        padded = np.zeros((len(symbols) + 1, self._chooser.shapes["candidates"][1]), np.int32)
        padded[:-1, :CANDIDATE_WIDTH] = symbols
        window, owners = windows(draft.lengths), np.append(row_of(counts), len(counts))
        results = []
        for first, end in arrays.spans(starts, _WORDS_PER_CALL):
            low, high = starts[first], starts[end]
            own = slice(rows[low], rows[high] + 1)
            contexts, cases, scores = self._chooser(
                vectors=vectors,
                sources=draft.sources[low:high],
                fillers=draft.fillers[low:high],
                auxiliaries=draft.auxiliaries[low:high],
                windows=np.minimum(window[low:high], high) - low,
                candidates=padded[own],
                owners=np.minimum(owners[own], high - 1) - low,
            )
            results.append((contexts, cases, scores[:-1]))
        contexts, cases, scores = map(np.concatenate, zip(*results, strict=True))
        return contexts, cases, scores

    def _spell(self, lemmas: list[str], contexts: Floats) -> list[str]:
        forms: list[str] = []
        for part in arrays.slices(len(lemmas), _WORDS_PER_CALL):
            inputs, lengths = self._alphabet.read(lemmas[part])
            [scores] = self._speller(contexts=contexts[part], **inputs)
            spelt = "".join(f" {letters(lemma)}" for lemma in lemmas[part])
            scores[[each.start() for each in _LASTING.finditer(spelt)]] += self._no_dropping
            labels = [self._alphabet.labels[number] for number in scores.argmax(1).tolist()]
            own = (labels[low:high] for low, high in pairwise(offsets(lengths).tolist()))
            forms += map(apply_edits, lemmas[part], own)
        return forms


def _pick(
    scores: Floats, counts: Ints, trees: Ints, alternative: Alternative | None
) -> tuple[Ints, Floats]:
    """Each word's candidate and its log-probability."""
    picks, chosen = np.zeros(len(counts), np.int64), np.zeros(len(counts))
    words = np.flatnonzero(counts)
    if len(words):
        sizes = counts[words]
        starts = offsets(sizes)[:-1]
        scores = scores - np.maximum.reduceat(scores, starts).repeat(sizes)
        scores = scores - np.log(np.add.reduceat(np.exp(scores), starts)).repeat(sizes)
        table = np.full((len(words), sizes.max()), -np.inf, np.float32)
        table[row_of(sizes), column_of(sizes)] = scores
        picks[words] = choose(table, trees[words], alternative)
        chosen[words] = scores[starts + picks[words]]
    return picks, chosen


class Mender:
    """Where a word's features select one form of a known lemma, the dictionary's form is used."""

    def __init__(
        self, morphology: Morphology, knows: Callable[[str], bool], plain: Callable[[str], str]
    ) -> None:
        self._morphology, self._knows, self._plain = morphology, knows, plain
        self._forms = Memo(self._form)

    def __call__(self, words: Sequence[Node], forms: list[str]) -> None:
        """Mend the model's forms in place. Its capitals stay, and so do right variants."""
        keeps_lemma, is_variant = self._morphology.keeps_lemma, self._morphology.is_variant
        for place, word in enumerate(words):
            if word.upos in _INFLECTING and word.features and word.relation != "fixed":
                form, lemma, upos, features = forms[place], word.lemma, word.upos, word.features
                if (upos == "PROPN" and features.get("Case", "Nom") == "Nom") or (
                    form == lemma and keeps_lemma(upos, features)
                ):
                    continue
                right = self._forms[lemma, upos, tuple(features.items())]
                ours, theirs = form.lower(), right.lower()
                if right and ours != theirs and not is_variant(lemma, ours, theirs):
                    capital = form[0].isupper() and right[0].islower()
                    forms[place] = right[0].upper() + right[1:] if capital else right

    def _form(self, key: tuple[str, str, tuple[tuple[str, str], ...]]) -> str:
        lemma, upos, features = self._plain(key[0]), key[1], dict(key[2])
        if not _UNUSUAL.isdisjoint(features):
            return ""
        entry = self._morphology.find(lemma, upos, features.get("Gender", ""))
        if entry is None and upos in ("VERB", "PROPN") and not self._knows(lemma):
            # A word that is in neither the dictionary nor the training data is nearly always
            # regular, and the rules spell it better than the model does.
            entry = self._morphology.guess(lemma, upos, features.get("Gender", ""))
        return (entry and self._morphology.inflect(entry, features)) or ""
