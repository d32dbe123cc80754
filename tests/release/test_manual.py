import doctest
from pathlib import Path


def test_the_first_releases_examples_give_the_same_results():
    path = str(Path(__file__).with_name("examples.txt"))
    results = doctest.testfile(
        path, module_relative=False, optionflags=doctest.NORMALIZE_WHITESPACE
    )
    assert results.attempted > 50 and not results.failed
