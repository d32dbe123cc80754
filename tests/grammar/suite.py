"""The suites in `suites/`: built trees, each with its right sentences, which are model-labelled."""

import json
from pathlib import Path

import treespeak

FOLDER = Path(__file__).with_name("suites")
SUITES = sorted(path.stem for path in FOLDER.glob("*.jsonl"))


def cases(name):
    lines = (FOLDER / f"{name}.jsonl").read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines if line.strip()]


def misses(name):
    """For each case that comes out wrong, its first right sentence and what was said."""
    realiser, found = treespeak.load(name[:2]), {}
    for case in cases(name):
        try:
            text = realiser(treespeak.tree_from_json(case["tree"])).text
        except treespeak.TreespeakError as error:
            text = f"error: {error}"
        if text not in case["expected"]:
            found[case["expected"][0]] = text
    return found
