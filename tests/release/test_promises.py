"""Programs and models made with release 0.1.0 keep working. Additions are free."""

from pathlib import Path

import pytest
from release import surface

import treespeak

HERE = Path(__file__).parent
PROMISED = set((HERE / "promises.txt").read_text("utf-8").splitlines())


@pytest.fixture(scope="module")
def facts():
    return surface.facts()


@pytest.mark.parametrize("kind", ["python", "command", "route", "json"])
def test_nothing_released_is_gone(facts, kind):
    promised = {each for each in PROMISED if each.startswith(kind) and " needs " not in each}
    assert promised
    assert sorted(promised - facts) == []


def test_nothing_released_needs_a_new_argument(facts):
    needs = {each for each in facts - PROMISED if " needs " in each}
    assert sorted(each for each in needs if each.partition(" needs ")[0] in PROMISED) == []


@pytest.mark.parametrize("name", ["en-deep", "en-sr11-deep", "fr-shallow", "ko-shallow"])
def test_a_model_of_format_1_gives_the_sentences_that_it_always_gave(name):
    """The release made both the toy models and their sentences, mistakes and all."""
    folder = HERE / "models" / name
    expected = folder.with_suffix(".txt").read_text("utf-8").splitlines()
    results = treespeak.load(folder).pipe(treespeak.read(folder.with_suffix(".input")))
    assert [each.text for each in results] == expected
    assert len(expected) >= 20
