"""Spanish verbs: soler, quizá with the subjunctive, se lo, and clitics that join their verb."""

import re

from treespeak.grammar.clauses import Clause
from treespeak.grammar.terminals import Terminal, fuse
from treespeak.languages.romance import pronouns
from treespeak.languages.romance.differences import State
from treespeak.languages.romance.plans import Verb
from treespeak.languages.spanish.model_rules import attach_pronouns


def adjust_verb(grammar: State, clause: Clause, verb: Verb) -> None:
    if "soler" in (verb.modal, verb.lemma):
        if verb.tense == "Fut" or verb.mood == "Cnd":
            raise grammar.error(clause.phrase.node, "has no future or conditional of 'soler'")
        verb.tense = verb.tense.replace("Past", "Imp")
    doubted = any(grammar.is_in("adverbs.subjunctive", e.lemma) for e in clause.phrase.modifiers)
    if doubted and verb.mood == "Ind" and "doubtful" in verb.wording:
        verb.mood, verb.tense = "Sub", verb.tense.replace("Fut", "Pres")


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
