"""METEOR (Lavie and Agarwal 2007) from NLTK, as a mean over sentences."""

import numpy as np

from treespeak.errors import TreespeakError, require
from treespeak.metrics.corpus import Corpus
from treespeak.metrics.ngrams import Array


def statistics(corpus: Corpus) -> Array:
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
