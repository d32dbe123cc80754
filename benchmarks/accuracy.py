"""Realise and score every official test set, and rewrite the tables and chart of docs/results.md.

python benchmarks/accuracy.py

It also rewrites the table of bare languages on ordinary files.
"""

import csv
import re
import runpy
import statistics
import tomllib
from dataclasses import dataclass
from pathlib import Path

import matplotlib
from matplotlib.figure import Figure
from official import DATA, ROOT, TestSet, official_sets, rewrite

import treespeak
from treespeak.neural.model.catalogue import bundled

METRICS = ("bleu", "nist", "dist")


@dataclass(frozen=True)
class Row:
    test: TestSet
    scores: treespeak.Scores
    best: dict[str, tuple[float, str]]  # the best published score of each metric, and its system


def published(test: TestSet) -> dict[str, tuple[float, str]]:
    with open(DATA / "sr19" / "published.tsv", encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t")
        own = [row for row in rows if (row["track"], row["dataset"]) == (test.track, test.name)]
    return {m: max((float(row[m]), row["system"]) for row in own if row[m]) for m in METRICS if own}


def measure(test: TestSet) -> Row:
    scores = treespeak.score(test.outputs(), test.references, text="tokenised", bootstrap=1000)
    print(test.track, test.name, scores, flush=True)
    return Row(test, scores, published(test))


def training_data(test: TestSet) -> list[str]:
    """Which of this treebank's own files the model had, and whether it had silver data."""
    folder = bundled(test.treebank)[test.language][test.track]
    recipe = tomllib.loads((ROOT / "recipes" / f"{folder.name}.toml").read_text("utf-8"))
    matches = (re.search(r"ud/(.+)/(\w+)-ud-(\w+)", data["path"]) for data in recipe["data"])
    own = {f"{each[1]} {each[3]}" for each in matches if each and each[2] == test.treebank}
    silver = any(data["path"].startswith("text/") for data in recipe["data"])
    return [", ".join(sorted(own)) or "none", "yes" if silver else "no"]


def ordinary_table() -> str:
    ordinary = runpy.run_path(str(ROOT / "tests" / "ordinary.py"))
    lines = [
        "| Language | File | Sentences | Tokenised BLEU | Natural BLEU | Exact % |",
        "|---|---|--:|--:|--:|--:|",
    ]
    for language in bundled():
        name, percent = ordinary["FILES"][language]
        found = ordinary["measure"](language, DATA)
        part = f", {percent}% set aside" * (percent < 100)
        lines.append(
            f"| {language} | {name}{part} | {found.sentences:,} "
            f"| {found.tokenised:.2f} | {found.natural:.2f} | {found.exact:.1f} |"
        )
    return "\n".join(lines)


def table(rows: list[Row]) -> str:
    lines = [
        "| Test set | BLEU | Best published | NIST | Best | DIST | Best | Its own files | Silver |",
        "|---|--:|--:|--:|--:|--:|--:|---|---|",
    ]
    for row in rows:
        cells = [row.test.name]
        for metric in METRICS:
            value, (low, high) = row.scores.values[metric], row.scores.intervals[metric]
            best, system = row.best.get(metric, (None, ""))
            shown = f"**{value:.2f}**" if best is not None and value > best else f"{value:.2f}"
            named = f" ({system})" if metric == "bleu" else ""
            cells += [
                f"{shown} [{low:.1f}, {high:.1f}]",
                "–" if best is None else f"{best:.2f}{named}",
            ]
        lines.append("| " + " | ".join([*cells, *training_data(row.test)]) + " |")
    compared = [row for row in rows if row.best and row.test.in_the_means]
    means = [
        f"{statistics.mean(values):.2f}"
        for metric in METRICS
        for values in (
            [row.scores.values[metric] for row in compared],
            [row.best[metric][0] for row in compared],
        )
    ]
    return "\n".join([*lines, f"| Macro-average | {' | '.join(means)} | | |"])


def chart(rows: list[Row], path: Path) -> None:
    rows = [row for row in reversed(rows) if row.best]
    figure = Figure(figsize=(7, 1.2 + 0.24 * len(rows)), layout="constrained")
    axes = figure.subplots()
    names = [row.test.name + " (deep)" * (row.test.track == "deep") for row in rows]
    axes.hlines(names, *zip(*(row.scores.intervals["bleu"] for row in rows), strict=True))
    axes.plot([row.scores.bleu for row in rows], names, "o", label="Treespeak, with 95% interval")
    axes.plot([row.best["bleu"][0] for row in rows], names, "x", label="Best SR'19 system")
    axes.set_xlabel("BLEU on the official test set")
    axes.margins(y=0.02)
    axes.grid(color="0.92")
    axes.legend(loc="lower right")
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "treespeak"}):
        figure.savefig(path, metadata={"Date": None})


def main() -> None:
    models = bundled()
    tests = [each for each in official_sets() if each.name == each.treebank]
    rows = [measure(each) for each in tests if each.track in models.get(each.language, {})]
    if not rows:
        raise SystemExit(f"no official test sets under {DATA}; set TREESPEAK_DATA")
    rewrite("ordinary", ordinary_table())
    for track in ("shallow", "deep"):
        if own := [row for row in rows if row.test.track == track]:
            rewrite(track, table(own))
    chart(rows, ROOT / "docs" / "results.svg")


if __name__ == "__main__":
    main()
