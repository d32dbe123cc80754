"""Scores that align two texts: DIST over characters, and TER and METEOR over words.

Each has two columns of statistics, and the score is the ratio of their sums.
"""

import numpy as np
from rapidfuzz.distance import Levenshtein

from treespeak.errors import TreespeakError, require
from treespeak.metrics.corpus import Array, Corpus


def dist_statistics(corpus: Corpus) -> Array:
    """The published DIST: characters that need no edit, out of the longer text's."""
    rows = []
    for output, references in corpus.texts():
        options = [
            (Levenshtein.similarity(output, each), max(len(output), len(each)))
            for each in references
        ]
        rows.append(max(options, key=lambda option: (option[0] / option[1], -option[1])))
    return np.array(rows, dtype=float)


def paper_dist_statistics(corpus: Corpus) -> Array:
    """DIST as the SR'19 paper describes it: a mean over sentences, which can be negative."""
    rows = [
        (max(1 - Levenshtein.distance(output, each) / len(each) for each in references), 1)
        for output, references in corpus.texts()
    ]
    return np.array(rows, dtype=float)


def ter_statistics(corpus: Corpus) -> Array:
    """TER (Snover et al. 2006): the fewest edits, out of the mean reference length."""
    ter = require("sacrebleu.metrics", "eval").TER()
    rows = []
    for output, references in corpus.words():
        length = sum(map(len, references)) / len(references)
        if not output:
            edits = length  # SR'11 gives a missing output a TER of exactly 1.
        elif output in references:
            edits = 0
        else:
            texts = [" ".join(each) for each in references]
            edits = ter.sentence_score(" ".join(output), texts).num_edits
        rows.append((edits, length))
    return np.array(rows, dtype=float)


def meteor_statistics(corpus: Corpus) -> Array:
    """METEOR (Lavie and Agarwal 2007) from NLTK, as a mean over sentences."""
    meteor_score = require("nltk.translate.meteor_score", "eval").meteor_score
    try:
        require("nltk.corpus", "eval").wordnet.ensure_loaded()
    except LookupError:
        raise TreespeakError(
            "METEOR needs WordNet, which NLTK cannot find; run: python -m nltk.downloader wordnet "
            "(or set NLTK_DATA to a folder that holds corpora/wordnet)"
        ) from None
    rows = [(meteor_score(references, output), 1) for output, references in corpus.words()]
    return np.array(rows, dtype=float)
