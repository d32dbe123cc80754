import pytest
from grammar.suite import SUITES, misses

from treespeak.languages import grammar_for

# By suite, the right sentence of each case that is known to come out otherwise.
KNOWN_MISSES = {}


@pytest.mark.parametrize("name", [name for name in SUITES if grammar_for(name[:2])])
def test_a_suite_has_only_its_known_misses(name):
    found = misses(name)
    assert sorted(found) == sorted(KNOWN_MISSES.get(name, [])), found
