"""Check the order of the preference table on campaigns with simulated raters.

Usage: python benchmarks/simulated_preferences.py [CAMPAIGNS]

Systems share many outputs and lack others, so that each meets its rivals on different sentences.
That is when a share of wins can disagree with the result head to head. The wins are counted here,
from the raters' choices, without the report's code.
"""

import graphlib
import itertools
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from scipy.stats import binomtest

from treespeak.human.analysis.report import make_report
from treespeak.human.campaign.create import Plan, create_campaign
from treespeak.human.campaign.items import Dataset, System
from treespeak.human.campaign.store import Campaign

SENTENCES = range(1, 101)


def planted_dataset(random):
    """Each output is a number, its quality. A system may copy another, or skip hard sentences."""
    ease = {number: random.random() for number in SENTENCES}
    systems = []
    for name in "abcde"[: random.randint(3, 5)]:
        skill, slope = random.uniform(0, 1.5), random.uniform(-3, 3)
        copies, skips = random.choice([0, 0.7]), random.choice([0, 0, 0.6])
        model = random.choice(systems).outputs if systems else {}
        outputs = {}
        for number in SENTENCES:
            own = f"{random.gauss(skill + slope * (ease[number] - 0.5), 0.5):.3f}"
            text = model[number] if model and random.random() < copies else own
            outputs[number] = "" if ease[number] < skips else text
        systems.append(System(name, outputs=outputs))
    systems[0].outputs = {n: text or "0.5" for n, text in systems[0].outputs.items()}
    return Dataset("simulated", "und", "ltr", dict.fromkeys(SENTENCES, "Context."), systems)


def simulate(path, seed):
    """The report's Fluency ranking, and the pairs (winner, loser) at p ≤ 0.05, uncorrected."""
    random = Random(seed)
    dataset = planted_dataset(random)
    create_campaign(path, [dataset], Plan(["preference"], seed=seed))
    preferred = set()
    with Campaign(path) as campaign, campaign.transaction():
        for number, batch in campaign.batches().values():
            answers = []
            for item in batch.items:
                seen = {s: random.gauss(float(item.shown[s]), 0.3) for s in ("first", "second")}
                better, worse = sorted(seen, key=seen.get, reverse=True)
                preferred.add((item.sentence, item.shown[better], item.shown[worse]))
                answers.append(({"fluency": better, "clarity": "neither"}, None))
            campaign.record_batch(f"simulated-{number}", number, answers)
    wins = Counter(
        (one.name, other.name)
        for one, other in itertools.permutations(dataset.systems, 2)
        for number in SENTENCES
        if (number, one.outputs[number], other.outputs[number]) in preferred
    )
    beats = {
        pair
        for pair, won in wins.items()
        if won > wins[pair[::-1]] and binomtest(won, won + wins[pair[::-1]]).pvalue <= 0.05
    }
    return make_report(path, None).rankings[1], beats


def tally(folder, seeds):
    """How many campaigns have a cycle, and how many others put a loser above its winner."""
    counts = Counter()
    for seed in seeds:
        ranking, beats = simulate(Path(folder, f"{seed}.sqlite"), seed)
        graph = graphlib.TopologicalSorter()
        for winner, loser in beats:
            graph.add(loser, winner)
        try:
            graph.prepare()
        except graphlib.CycleError:
            counts["cycle"] += 1
            continue
        by_share = sorted(ranking.systems, key=lambda each: -each.scores["preferred"])
        for name, standings in (("table", ranking.systems), ("share", by_share)):
            order = [each.system for each in standings]
            counts[name] += any(order.index(a) > order.index(b) for a, b in beats)
    return counts


def main():
    campaigns = int(sys.argv[1]) if sys.argv[1:] else 50
    with tempfile.TemporaryDirectory() as folder:
        counts = tally(folder, range(campaigns))
    print(f"Campaigns: {campaigns}, of which the wins form a cycle in {counts['cycle']}")
    print(f"A loser above its winner, in the table: {counts['table']}")
    print(f"The same, if Preferred % alone gave the order: {counts['share']}")


if __name__ == "__main__":
    main()
