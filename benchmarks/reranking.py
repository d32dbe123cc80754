"""Tune the reranker on English dev data, or measure it on the en_ewt test set.

python benchmarks/reranking.py tune TRACK [LM ...]
python benchmarks/reranking.py test TRACK
"""

import argparse
import itertools
import time
from dataclasses import astuple

import torch
from official import DATA, official_sets

import treespeak
from treespeak.formats.submission import read_submission
from treespeak.neural.rerank.language_model import LanguageModel
from treespeak.neural.rerank.reranker import DEFAULT_MODELS, WEIGHTS, Weights

FLUENCY = (0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.7, 1.0)
LENGTH = {"shallow": (0.0,), "deep": (0.0, 0.2, 0.4, 0.6, 0.8, 1.1, 1.5, 2.0)}


def bleu(outputs: list[str], references) -> float:
    return treespeak.score(outputs, references, metrics="bleu", text="tokenised").bleu


def choose(pool: list[tuple[str, float, float, int]], weights: Weights) -> str:
    """A pool has each sentence's text, score, language model score and number of words."""
    close = [each for each in pool[: weights.depth] if each[1] >= pool[0][1] - weights.margin]
    return max(close, key=lambda c: c[1] + weights.fluency * c[2] + weights.length * c[3])[0]


def tune(track: str, names: list[str]) -> None:
    """The best weights for each model, on every second sentence of en_ewt dev."""
    folder = "T1-dev" if track == "shallow" else "T2-dev"
    [inputs] = (DATA / "sr19" / folder).glob("en_ewt-*")
    entries = read_submission(DATA / "sr19" / "references" / "dev" / "en_ewt.txt").entries
    references = [each.texts[0] for each in entries][::2]
    depth, margin, *_ = astuple(WEIGHTS[track])
    lists = treespeak.load("en_ewt").pipe_nbest(list(treespeak.read(inputs))[::2], depth)
    lists = [[each for each in own if each.score >= own[0].score - margin] for own in lists]
    print(f"no reranking: BLEU {bleu([own[0].tokenised for own in lists], references):.2f}")
    for name in names:
        model, pools = LanguageModel(name), []
        start = time.process_time()
        for own in lists:
            scores = (len(own) > 1 and model([each.text for each in own])) or [0.0] * len(own)
            pairs = zip(own, scores, strict=True)
            pools.append([(each.tokenised, each.score, s, len(each.words)) for each, s in pairs])
        speed = sum(len(own[0].words) for own in lists) / (time.process_time() - start)
        print(f"{name}: {speed:.0f} words per CPU second")
        for size, gap in ((depth // 2, margin), (depth, margin * 0.6), (depth, margin)):
            grid = [Weights(size, gap, *each) for each in itertools.product(FLUENCY, LENGTH[track])]
            found = {w: bleu([choose(pool, w) for pool in pools], references) for w in grid}
            for best in sorted(found, key=found.get, reverse=True)[:3]:
                print(f"  BLEU {found[best]:.2f} with {best}", flush=True)


def test(track: str) -> None:
    [own] = [each for each in official_sets() if (each.name, each.track) == ("en_ewt", track)]
    realiser = treespeak.load("en_ewt", rerank=True)
    start = time.process_time()
    results = list(realiser.pipe(treespeak.read(own.inputs)))
    speed = sum(len(each.words) for each in results) / (time.process_time() - start)
    outputs = [each.tokenised for each in results]
    scores = treespeak.score(outputs, own.references, text="tokenised", bootstrap=1000)
    print(f"{track}: {scores.values}, {scores.intervals}, {speed:.0f} words per CPU second")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["tune", "test"])
    parser.add_argument("track", choices=["shallow", "deep"])
    parser.add_argument("lm", nargs="*", default=[DEFAULT_MODELS["en"]])
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    if arguments.action == "tune":
        tune(arguments.track, arguments.lm)
    else:
        test(arguments.track)
