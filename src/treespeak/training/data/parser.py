"""A spaCy pipeline trained on a recipe's own treebanks, where no published one fits."""

import itertools
import os
import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from treespeak.errors import require
from treespeak.formats.conll.rows import format_features
from treespeak.training.data.paradigms import WORDS
from treespeak.trees.sentence import Contraction, Sentence, Word

_WIDTH = 96
_BATCH_WORDS = 400
_RATE, _DROPOUT = 0.004, 0.1
_FIRST, _LATER = "first", "later"  # a character's place in its token
_STEM = 2  # letters of the first word that an ending takes in
_SURE = 0.7


class Parser:
    """Tokenises, tags, lemmatises and parses as these sentences are annotated.

    Args:
        ending: Sentences to finish on, whose annotation counts most.
    """

    def __init__(
        self,
        language: str,
        sentences: Sequence[Sentence],
        ending: Sequence[Sentence],
        epochs: float,
        seed: int,
    ) -> None:
        self._spacy = spacy = require("spacy", "parse")
        spacy.util.fix_random_seed(seed)
        rng = random.Random(seed)
        # NumPy's matrix products are faster than the BLIS ones that thinc would use.
        thinc = require("thinc.api", "parse")
        thinc.set_current_ops(thinc.NumpyOps(use_blis=False))
        self._splitter = Splitter([*sentences, *ending])
        words = [word for sentence in sentences for word in sentence.words]
        self._segmenter: Any = None
        if 2 * sum(word.space_after for word in words) < len(words):
            self._segmenter = _pipeline(spacy, ["tagger"], depth=2)
            _fit(self._segmenter, self._by_character, sentences, ending, epochs / 2, rng)
        else:
            self._tokeniser = spacy.blank(language).tokenizer
        tagged = any(word.xpos != "_" for word in words)
        names = ["tagger"] * tagged + ["morphologizer", "trainable_lemmatizer", "parser"]
        self._pipeline = _pipeline(spacy, names, depth=4)
        _fit(self._pipeline, self._by_word, sentences, ending, epochs, rng)

    def __call__(self, lines: Iterable[str]) -> Iterator[Sentence]:
        """Parse a sentence on each line. Blank lines are skipped."""
        texts = filter(None, (" ".join(line.split()) for line in lines))
        sentences = map(self._splitter.sentence, self._tokens(texts))
        pairs = ((self._document([w.form for w in s.words]), s) for s in sentences)
        for doc, sentence in self._pipeline.pipe(pairs, as_tuples=True, batch_size=64):
            for token, word in zip(doc, sentence.words, strict=True):
                word.lemma, word.upos = token.lemma_ or word.form, token.pos_ or "X"
                word.xpos, word.features = token.tag_ or "_", token.morph.to_dict()
                word.head = 0 if token.head.i == token.i else token.head.i + 1
                word.relation = token.dep_ if word.head else "root"
            yield sentence

    def _tokens(self, texts: Iterable[str]) -> Iterator[list[tuple[str, bool]]]:
        if not self._segmenter:
            for doc in self._tokeniser.pipe(texts):
                yield [(token.text, bool(token.whitespace_)) for token in doc]
            return
        documents = ((self._characters(text), text) for text in texts)
        for doc, text in self._segmenter.pipe(documents, as_tuples=True, batch_size=64):
            tags, tokens = (token.tag_ for token in doc), []
            for chunk in text.split():
                starts = [at for at in range(len(chunk)) if next(tags) == _FIRST or not at]
                bounds = itertools.pairwise([*starts, len(chunk)])
                tokens += [(chunk[start:end], end == len(chunk)) for start, end in bounds]
            yield tokens

    def _document(self, forms: Sequence[str], **annotation: Any) -> Any:
        annotation = annotation or {"sent_starts": [True] + [False] * (len(forms) - 1)}
        return self._spacy.tokens.Doc(self._pipeline.vocab, list(forms), **annotation)

    def _characters(self, text: str, **tags: Any) -> Any:
        return self._spacy.tokens.Doc(self._segmenter.vocab, list("".join(text.split())), **tags)

    def _by_character(self, sentence: Sentence) -> Any:
        forms = ["".join(token.form.split()) for token in sentence.tokens()]
        tags = [_LATER if at else _FIRST for form in forms for at in range(len(form))]
        text = "".join(forms)
        answer = self._characters(text, tags=tags)
        return self._spacy.training.Example(self._characters(text), answer)

    def _by_word(self, sentence: Sentence) -> Any:
        words = sentence.words
        forms = [word.form for word in words]
        answer = self._document(
            forms,
            lemmas=[word.lemma if word.lemma != "_" else "" for word in words],
            pos=[word.upos if word.upos != "_" else "X" for word in words],
            tags=[word.xpos for word in words],
            morphs=[format_features(word.features) for word in words],
            heads=[(word.head or word.id) - 1 for word in words],
            deps=[word.relation if word.head else "ROOT" for word in words],
        )
        return self._spacy.training.Example(self._document(forms), answer)


def _pipeline(spacy: Any, names: Sequence[str], depth: int) -> Any:
    """Components that share one encoder."""
    pipeline = spacy.blank("xx")
    encoder = WORDS["parser"] | {"depth": depth, "subword_features": len(names) > 1}
    encoder |= {"width": _WIDTH, "pretrained_vectors": None}
    pipeline.add_pipe("tok2vec", config={"model": encoder})
    listener = {"@architectures": "spacy.Tok2VecListener.v1", "width": _WIDTH, "upstream": "*"}
    for name in names:
        own = {"min_action_freq": 10} if name == "parser" else {}
        pipeline.add_pipe(name, config={"model": {"tok2vec": listener}, **own})
    return pipeline


def _fit(
    pipeline: Any,
    example: Callable[[Sentence], Any],
    sentences: Sequence[Sentence],
    ending: Sequence[Sentence],
    epochs: float,
    rng: random.Random,
) -> None:
    main, last = list(map(example, sentences)), list(map(example, ending))
    optimiser = pipeline.initialize(lambda: main + last)
    plan = [each for _ in range(int(epochs) + 1) for each in rng.sample(main, len(main))]
    plan = plan[: round(epochs * len(main)) + 1]
    plan += [each for _ in range(3) for each in rng.sample(last, len(last))]
    batches = list(require("spacy", "parse").training.minibatch_by_words(plan, _BATCH_WORDS))
    warm_up = min(50, len(batches) / 10)
    for number, batch in enumerate(batches):
        optimiser.learn_rate = _RATE * min((number + 1) / warm_up, 1.05 - number / len(batches))
        pipeline.update(batch, drop=_DROPOUT, sgd=optimiser)


class Splitter:
    """Finds the words in a token, such as "di la" in "della", from a treebank's contractions.

    A token that the treebank lacks is split if most of those with its ending are.
    """

    def __init__(self, sentences: Iterable[Sentence]) -> None:
        seen: dict[str, Counter[tuple[str, ...]]] = {}
        for sentence in sentences:
            for token in sentence.tokens():
                parts = tuple(word.form.lower() for word in sentence.words_of(token))
                seen.setdefault(token.form.lower(), Counter())[parts] += 1
        self._known = {token: counts.most_common(1)[0][0] for token, counts in seen.items()}
        endings: dict[str, Counter[tuple[str, ...]]] = {}
        for form, (first, *rest) in self._known.items():
            cut = min(len(os.path.commonprefix([form, first])), len(first) - _STEM)
            if rest and cut > 0:
                endings.setdefault(form[cut:], Counter())[first[cut:], *rest] += 1
        totals = Counter(token[cut:] for token in self._known for cut in range(1, len(token)))
        self._endings = {
            ending: counts.most_common(1)[0][0]
            for ending, counts in endings.items()
            if counts.total() >= _SURE * totals[ending]
        }

    def __call__(self, token: str) -> list[str]:
        lowered = token.lower()
        cut = next((at for at in range(1, len(lowered)) if lowered[at:] in self._endings), None)
        first, *rest = self._endings[lowered[cut:]] if cut else ("",)
        parts = self._known.get(lowered) or (lowered[:cut] + first, *rest)
        if len(parts) < 2:
            return [token]
        return [parts[0].capitalize() if token[0].isupper() else parts[0], *parts[1:]]

    def sentence(self, tokens: Sequence[tuple[str, bool]]) -> Sentence:
        """A sentence with no annotation, from its tokens and whether a space follows each."""
        sentence = Sentence([])
        for token, space in tokens:
            parts, first = self(token), len(sentence.words) + 1
            if len(parts) > 1:
                last = first + len(parts) - 1
                sentence.contractions.append(Contraction(first, last, token, space))
            sentence.words += [
                Word(number, part, part, "_", "_", {}, 0, "_", space or len(parts) > 1)
                for number, part in enumerate(parts, first)
            ]
        return sentence
