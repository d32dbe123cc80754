"""Spanish clitics: se lo, and those that join their verb."""

import re

from treespeak.grammar.terminals import (
    Terminal,
    fuse,
)
from treespeak.languages.romance import pronouns
from treespeak.languages.romance.differences import State
from treespeak.languages.spanish.model_rules import attach_pronouns


def order_clitics(grammar: State, clitics: list[Terminal]) -> list[Terminal]:
    clitics = pronouns.order_clitics(grammar, clitics)
    if len(clitics) > 1 and clitics[-2].form in ("le", "les"):
        clitics[-2].form = "se"
    return clitics


def enclisis(grammar: State, host: Terminal, clitics: list[Terminal]) -> list[Terminal]:
    said = [host, *grammar.rules.order_clitics(grammar, clitics)]
    forms = [each.form for each in said]
    if forms[1] == "os" and forms[0].endswith("d") and forms[0] != "id":
        forms[0] = re.sub("i$", "í", forms[0][:-1])
        ending = {"a": "á", "e": "é"}.get(forms[0][-1], forms[0][-1])
        token = "".join(forms if len(forms) == 2 else [forms[0][:-1], ending, *forms[1:]])
    else:
        token = attach_pronouns(forms) or "".join(forms)
    fuse(said, token)
    return said
