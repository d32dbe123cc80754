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


def parse_of(result, language):
    """A result's own words, as a treebank would have them."""
    rows, at = [f"# text = {result.text}"], 1
    for token in result.tokens:
        if len(token.words) > 1:
            rows.append(f"{at}-{at + len(token.words) - 1}\t{token.text}" + "\t_" * 8)
        for word in token.words:
            features = "|".join(f"{k}={v}" for k, v in sorted(word.features.items()) if v) or "_"
            cells = [at, word.form, word.lemma, word.upos, "_", features, word.head, word.relation]
            rows.append("\t".join(map(str, [*cells, "_", "_"])))
            at += 1
    [tree] = treespeak.read_parses("\n".join(rows) + "\n", language)
    return tree
