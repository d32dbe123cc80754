"""Tune the reranker on dev data, or measure it on the test sets and rewrite its table.

python benchmarks/reranking.py tune TRACK [SET ...] [--lm NAME] [--words N]
python benchmarks/reranking.py test [--words N]
"""

import argparse
import itertools
import random
import statistics
import time

from official import TestSet, official_sets, rewrite

import treespeak
from treespeak.neural.nbest import nbest
from treespeak.neural.pipeline import Style
from treespeak.neural.rerank.changes import variants
from treespeak.neural.rerank.language_model import load_language_model
from treespeak.neural.rerank.reranker import WEIGHTS, default_model

FLUENCY = (0.2, 0.3, 0.4, 0.5, 0.7, 1.0, 1.4)
LENGTH = {"shallow": (0.0,), "deep": (0.0, 0.3, 0.6, 1.0, 1.5)}


def sample(test: TestSet, words: int | None) -> tuple[list[treespeak.Tree], list[str]]:
    """The first trees and references of a fixed shuffle: so many words, or else a third."""
    pairs = test.pairs()
    random.Random(0).shuffle(pairs)
    pairs = pairs if words else pairs[: round(len(pairs) / 3)]
    totals = itertools.accumulate((len(text.split()) for _, text in pairs), initial=0)
    kept = [pair for pair, before in zip(pairs, totals, strict=False) if before < (words or 1e9)]
    return [tree for tree, _ in kept], [text for _, text in kept]


def bleu(outputs: list[str], references: list[str]) -> float:
    return treespeak.score(outputs, references, metrics="bleu", text="tokenised").bleu


def tune(track: str, names: list[str], lm: str | None, words: int | None) -> None:
    """The mean gain of each pair of weights, on the dev sentences that no model trained on."""
    gains: dict[tuple[float, float], list[float]] = {}
    for dev in official_sets("dev"):
        if dev.track != track or dev.name not in (names or [dev.name]):
            continue
        trees, references = sample(dev, words)
        model = dev.realiser().models[track]
        scorer = load_language_model(lm or default_model(dev.language))
        pools, limits = [], (WEIGHTS[track].depth, WEIGHTS[track].margin)
        for pool in nbest(model, trees, Style(dev.treebank, trees[0].release), *limits):
            changes = [variants(pool[0], each) for each in pool]
            texts = list(dict.fromkeys(itertools.chain([pool[0].text], *changes)))
            scores = dict(zip(texts, scorer(texts, model.forms) or (), strict=False))
            totals = [sum(scores.get(text, 0) for text in own) for own in changes]
            pools.append(list(zip(pool, totals, strict=True)))
        default = bleu([pool[0][0].tokenised for pool in pools], references)
        for fluency, length in itertools.product(FLUENCY, LENGTH[track]):
            chosen = [
                max(pool, key=lambda c: c[0].score + fluency * c[1] + length * len(c[0].words))
                for pool in pools
            ]
            found = bleu([each.tokenised for each, _ in chosen], references)
            gains.setdefault((fluency, length), []).append(found - default)
    for weights, own in sorted(gains.items(), key=lambda each: -sum(each[1]))[:5]:
        print(f"fluency and length {weights}: {statistics.mean(own):+.2f} BLEU on {len(own)} sets")


def test(words: int | None) -> None:
    rows: dict[str, list[tuple[str, int, float, float]]] = {"shallow": [], "deep": []}
    for each in sorted(official_sets(), key=lambda each: each.language):
        if each.in_the_means:
            trees, references = sample(each, words)
            scores = []
            for realiser in (each.realiser(), each.realiser(rerank=True)):
                start = time.process_time()
                scores.append(bleu([own.tokenised for own in realiser.pipe(trees)], references))
            rows[each.track].append((each.name, len(trees), *scores))
            size = sum(len(text.split()) for text in references)
            speed = f"{size:,} words, {size / (time.process_time() - start):.0f} per CPU second"
            print(each.track, rows[each.track][-1], speed, flush=True)
    lines = ["| Test set | Sentences | Default BLEU | Reranked | Gain |", "|---|--:|--:|--:|--:|"]
    for track, own in rows.items():
        _, counts, olds, news = zip(*own, strict=True)
        mean = (
            f"**Mean of {len(own)}**",
            sum(counts),
            statistics.mean(olds),
            statistics.mean(news),
        )
        lines += [
            f"| {name}, {track} | {count:,} | {old:.2f} | {new:.2f} | {new - old:+.2f} |"
            for name, count, old, new in [*own, mean]
        ]
    rewrite("reranking", "\n".join(lines))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["tune", "test"])
    parser.add_argument("track", nargs="?", choices=["shallow", "deep"], default="shallow")
    parser.add_argument("sets", nargs="*", metavar="SET")
    parser.add_argument("--lm")
    parser.add_argument("--words", type=int, help="of each set; by default a third")
    arguments = parser.parse_args()
    if arguments.action == "tune":
        tune(arguments.track, arguments.sets, arguments.lm, arguments.words)
    else:
        test(arguments.words)
