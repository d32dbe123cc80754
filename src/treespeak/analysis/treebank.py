"""A treebank as references: its sentences, and what it knows of words."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from treespeak.trees.sentence import Sentence, Word


class Vocabulary:
    """The treebank's tokens and forms, all in lower case."""

    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self.lemmas: dict[str, set[str]] = defaultdict(set)
        tags: Counter[tuple[str, str]] = Counter()
        readings: Counter[tuple[str, tuple[str, ...]]] = Counter()
        for sentence in sentences:
            readings.update(written_tokens(sentence))
            for word in sentence.words:
                self.lemmas[word.form.lower()].add(word.lemma.lower())
                tags[word.form.lower(), word.upos] += 1
        # Each one's commonest reading comes last, and so stays.
        self.tags = dict(sorted(tags, key=tags.__getitem__))
        self.words = dict(sorted(readings, key=readings.__getitem__))

    def inflects(self, form: str, word: Word) -> bool:
        """Whether a form is the word's lemma, or has that lemma somewhere in the treebank."""
        lemma = word.lemma.lower()
        return lemma != "_" and (form == lemma or lemma in self.lemmas.get(form, ()))


def written_tokens(sentence: Sentence) -> list[tuple[str, tuple[str, ...]]]:
    """Each token in lower case, with the forms of its words: "du" has two."""
    return [
        (token.form.lower(), tuple(word.form.lower() for word in sentence.words_of(token)))
        for token in sentence.tokens()
    ]


def ancestors(sentence: Sentence) -> list[list[int]]:
    """For each word, the ids of the words above it, nearest first."""
    chains = []
    for word in sentence.words:
        chain = [word.head]
        while chain[-1]:
            chain.append(sentence.words[chain[-1] - 1].head)
        chains.append(chain[:-1])
    return chains


def is_projective(sentence: Sentence) -> bool:
    """Whether every subtree is an unbroken run of words, punctuation aside."""
    words = [word for word in sentence.words if word.upos != "PUNCT"]
    chains = ancestors(sentence)
    below: dict[int, list[int]] = defaultdict(list)
    for place, word in enumerate(words):
        for head in (word.id, *chains[word.id - 1]):
            below[head].append(place)
    return all(places[-1] - places[0] < len(places) for places in below.values())
