"""Measure quality control and ranking on campaigns with simulated raters.

Usage: python benchmarks/simulated_campaign.py [CAMPAIGNS]

A careful rater sees only what a browser is sent. They score a text by its share of acceptable
word pairs, on a scale of their own, with Gaussian noise.
"""

import itertools
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from treespeak.human.analysis.report import make_report
from treespeak.human.analysis.results import Thresholds
from treespeak.human.campaign.create import Plan, create_campaign
from treespeak.human.campaign.items import Dataset, System
from treespeak.human.campaign.store import Campaign

# The chance that a system swaps a word with its neighbour. The twins write the same text.
ERROR_RATES = {"best": 0.02, "twin-1": 0.08, "twin-2": 0.08, "poor": 0.18}
PLANTED = {"best": (1, 1), "twin-1": (2, 3), "twin-2": (2, 3), "poor": (4, 4)}


def planted_dataset(random, sentences=500):
    """Sentences of made-up words, with systems of known quality."""
    words = ["".join(random.choices("abdeiklmnoprstu", k=5)) for _ in range(5000)]
    references = {
        number: " ".join(random.sample(words, random.randint(4, 25)))
        for number in range(1, sentences + 1)
    }
    outputs = {
        rate: {number: _shuffle(text, rate, random) for number, text in references.items()}
        for rate in sorted(set(ERROR_RATES.values()))
    }
    systems = [System(name, outputs=outputs[rate]) for name, rate in ERROR_RATES.items()]
    return Dataset("simulated", "und", "ltr", references, systems)


def _shuffle(text, rate, random):
    words = text.split()
    for at in range(len(words) - 1):
        if random.random() < rate:
            words[at : at + 2] = words[at + 1], words[at]
    return " ".join(words)


def _pairs(text):
    return list(itertools.pairwise(text.split()))


def careful_rater(random, grammar, noise):
    """A function from what is shown to a score."""
    lowest, highest = random.uniform(0, 20), random.uniform(75, 100)

    def score(shown):
        known = set(_pairs(shown["reference"])) if "reference" in shown else grammar
        pairs = _pairs(shown["text"])
        quality = sum(pair in known for pair in pairs) / len(pairs)
        value = random.gauss(lowest + (highest - lowest) * quality, noise)
        return min(100, max(0, round(value)))

    return score


def simulate(path, seed, noise, random_raters=1):
    """Report on a campaign whose every batch has a careful rater and some random ones."""
    random = Random(seed)
    dataset = planted_dataset(random)
    grammar = {pair for text in dataset.references.values() for pair in _pairs(text)}
    create_campaign(path, [dataset], Plan(seed=seed))
    with Campaign(path) as campaign, campaign.transaction():
        for number, batch in campaign.batches().values():
            raters = {f"careful-{number}": careful_rater(random, grammar, noise)}
            for copy in range(random_raters):
                raters[f"random-{number}-{copy}"] = lambda _: random.randint(0, 100)
            if number == 1:
                raters["constant"] = lambda _: 70
            for name, score in raters.items():
                answers = [({"score": score(item.shown)}, None) for item in batch.items]
                campaign.record_batch(name, number, answers)
    return make_report(path, Thresholds())


def tally(report):
    """How many raters of each kind were kept and not, and rankings right and not."""
    counts = Counter((each.rater.split("-")[0], each.kept) for each in report.raters)
    for ranking in report.rankings:
        clusters = {each.system: each.cluster for each in ranking.systems if each.cluster}
        counts["ranking", clusters == PLANTED] += 1
    return counts


def main():
    campaigns = int(sys.argv[1]) if sys.argv[1:] else 10
    print("| Noise (points) | Careful raters kept | Random raters rejected | Rankings found |")
    print("|---|---|---|---|")
    for noise in (5, 10, 15):
        counts = Counter()
        with tempfile.TemporaryDirectory() as folder:
            for seed in range(campaigns):
                counts += tally(simulate(Path(folder, f"{seed}.sqlite"), seed, noise))
        cells = []
        for kind, wanted in (("careful", True), ("random", False), ("ranking", True)):
            total = counts[kind, True] + counts[kind, False]
            cells.append(f"{counts[kind, wanted]} of {total} ({counts[kind, wanted] / total:.1%})")
        print(f"| {noise} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
