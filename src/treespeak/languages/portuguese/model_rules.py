"""Portuguese: pronouns that follow their verb."""

import re
from collections.abc import Sequence

from treespeak.languages import Language

_OBJECT = re.compile(r"[ln]?([oa]s?)")
_CLITIC = re.compile(r"[ln]?[oa]s?|[mts]e|vos|lhes?")
_PREPOSITIONS = frozenset({"a", "com", "de", "em", "en", "para", "per", "por"})
_STRESSED = {"a": "á", "e": "ê", "o": "ô"}


def attach_pronouns(forms: Sequence[str]) -> str | None:
    """Hyphenate a verb and its pronouns. Prepositions are left to the learned table.

    >>> attach_pronouns(["fazer", "o"]), attach_pronouns(["viram", "a"])
    ('fazê-lo', 'viram-na')
    """
    verb, *clitics = (form.strip("-") for form in forms)
    if not verb or verb.lower() in _PREPOSITIONS or not all(map(_CLITIC.fullmatch, clitics)):
        return None
    if clitics[0] == "nos":
        verb = re.sub("(?<=mo)s$", "", verb)
    elif pronoun := _OBJECT.fullmatch(clitics[0]):
        if verb.endswith(("r", "s", "z")):
            stem = re.sub("(?<=[^gq]u)i$|(?<=a)i$", "í", verb[:-1])
            if verb[-1] != "s":
                stem = stem[:-1] + _STRESSED.get(stem[-1:], stem[-1:])
            verb, clitics[0] = stem, "l" + pronoun[1]
        elif verb.endswith(("m", "ão", "õe")):
            clitics[0] = "n" + pronoun[1]
    return "-".join([verb, *clitics])


RULES = Language(fuse=attach_pronouns, openers=("mas",))
