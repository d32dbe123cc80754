"""An option means the same on a built tree and on a parse of its sentence.

`differences/CODE.txt` lists where it does not. A list may only shrink. Run this file, with
languages as arguments, to print the differences and the share that agree.
"""

import sys
from pathlib import Path

import pytest
from grammar.suite import SUITES, cases, parse_of

import treespeak
from treespeak import TreespeakError

LANGUAGES = sorted({name[:2] for name in SUITES})
OPTIONS = [
    ("tense", "Past"),
    ("tense", "Fut"),
    ("aspect", "Perf"),
    ("mood", "Cnd"),
    ("mood", "Pot"),
    ("mood", "Nec"),
    ("negated", True),
    ("question", True),
    ("voice", "passive"),
]


def outcome(realiser, tree, name, value):
    try:
        return realiser(tree.copy().set(**{name: value})).text, ""
    except TreespeakError as error:
        return None, error.cause


def compared(language):
    """How many pairs of an option and a tree either side answers, and those that differ."""
    realiser, count, found = treespeak.load(language), 0, {}
    for case in (each for name in SUITES if name[:2] == language for each in cases(name)):
        tree = treespeak.tree_from_json(case["tree"])
        result = realiser(tree)
        parsed = parse_of(result, language)
        for name, value in OPTIONS:
            built, edited = (outcome(realiser, each, name, value) for each in (tree, parsed))
            count += bool(built[0] or edited[0])
            if built[0] != edited[0]:
                found[f"{name}={value}\t{result.text}"] = built, edited
    return count, found


@pytest.mark.parametrize("language", LANGUAGES)
def test_built_and_edited_results_differ_only_where_they_are_known_to(language):
    known = Path(__file__).with_name("differences") / f"{language}.txt"
    count, found = compared(language)
    assert count > 1000
    assert sorted(found) == sorted(known.read_text("utf-8").splitlines())


if __name__ == "__main__":
    for code in sys.argv[1:]:
        total, different = compared(code)
        for key, sides in different.items():
            print(key, *(f"\n    {text or '! ' + cause}" for text, cause in sides))
        print(f"{code}: {1 - len(different) / total:.1%} of {total} agree")
