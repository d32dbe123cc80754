"""Portuguese verbs: the pluperfect, the future subjunctive, and the place of clitics."""

import re

from treespeak.grammar.clauses import Clause
from treespeak.grammar.terminals import Terminal, fuse
from treespeak.languages.portuguese import WORDS
from treespeak.languages.portuguese.model_rules import attach_pronouns
from treespeak.languages.romance import pronouns
from treespeak.languages.romance.differences import State
from treespeak.languages.romance.government import is_negative
from treespeak.languages.romance.plans import Fields, Verb

_CLUSTERS = dict(WORDS.rows("pairs.in_cluster"))
_FUTURE = re.compile(r"(.*r)(ei|ás|á|emos|eis|ão|ias?|íamos|íeis|iam)")


def adjust_verb(grammar: State, clause: Clause, verb: Verb) -> None:
    doubted = any(grammar.is_in("adverbs.subjunctive", e.lemma) for e in clause.phrase.modifiers)
    if verb.mood == "Ind" and doubted:
        verb.mood, verb.tense = "Sub", "Pres" if verb.tense in ("Pres", "Fut") else "Imp"
    if verb.mood == "Sub" and verb.tense == "Pres" and clause.slot.conjunction == "se":
        verb.tense = "Fut"
    habitual = verb.modal in ("dever", "costumar") or verb.lemma == "costumar"
    if verb.mood == "Ind" and verb.tense in ("Past", "Imp"):
        if "simple" in verb.wording and "Perf" in verb.aspect:
            verb.tense, verb.aspect = "Pqp", verb.aspect.removeprefix("Perf")
        elif habitual:  # These have no preterite in that sense.
            verb.tense = "Imp"


def follows_host(grammar: State, fields: Fields) -> bool:
    """A clitic follows its verb, unless a word before the verb draws it."""
    clause, group = fields.clause, fields.group
    future = fields.verb.mood == "Cnd" or fields.verb.tense == "Fut"
    if group.host is not group.words[0]:
        return not {"proclitic", "unclimbed"} <= fields.verb.wording
    if "proclitic" in fields.verb.wording:
        return False
    if "enclitic" in fields.verb.wording and not future:
        return not fields.verb.negated
    if fields.preverbal or not clause.finite:
        return not (fields.preverbal or fields.verb.personal)
    subject = clause.subject
    drawn = subject and (
        is_negative(grammar, subject)
        or grammar.is_in("pronouns.proclitic", subject.determiner or subject.lemma)
    )
    if future and fields.subject:  # plainer than a clitic inside the verb
        return False
    return clause.main and not (drawn or fields.fronted or fields.marker)


def order_clitics(grammar: State, clitics: list[Terminal]) -> list[Terminal]:
    clitics = pronouns.order_clitics(grammar, clitics)
    if len(clitics) == 2 and clitics[0].form in _CLUSTERS and clitics[1].form[0] in "oa":
        fuse(clitics, _CLUSTERS[clitics[0].form] + clitics[1].form)
    return clitics


def enclisis(grammar: State, host: Terminal, clitics: list[Terminal]) -> list[Terminal]:
    """In the future and the conditional they go inside the verb: enviá-lo-ei."""
    clitics = grammar.rules.order_clitics(grammar, clitics)
    forms = [each.token or each.form for each in clitics if not each.fused]
    future = host.features.get("Mood") == "Cnd" or host.features.get("Tense") == "Fut"
    parts = _FUTURE.fullmatch(host.form) if future else None
    stem, ending = (parts[1], [parts[2]]) if parts else (host.form, [])
    joined = attach_pronouns([stem, *forms]) or "-".join([stem, *forms])
    clitics[0].token = ""
    fuse([host, *clitics], "-".join([joined, *ending]))
    return [host, *clitics]
