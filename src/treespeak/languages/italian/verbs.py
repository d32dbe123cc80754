"""Italian verbs: the choice of auxiliary, commands, and clitic clusters."""

import re

from treespeak.grammar.clauses import Clause
from treespeak.grammar.phrases import Agreement
from treespeak.grammar.terminals import Terminal, fuse
from treespeak.languages.italian import WORDS
from treespeak.languages.romance.differences import State
from treespeak.languages.romance.plans import FAR_SUBJECT, NEAR_SUBJECT, Fields, Verb
from treespeak.languages.romance.pronouns import is_clitic
from treespeak.languages.romance.verbs import takes_be
from treespeak.trees.tree import Node

_IN_CLUSTER = dict(WORDS.rows("pairs.in_cluster"))
_SHORT_COMMANDS = dict(WORDS.rows("pairs.short_commands"))


def adjust_verb(grammar: State, clause: Clause, verb: Verb) -> None:
    phrase, below, thing = clause.phrase, clause.complement, clause.object
    if verb.aspect == "PerfProg":
        raise grammar.error(phrase.node, "has no progressive in the perfect; use tense='Imp'")
    if clause.agent and below and below.is_clause and grammar.verb_is("verbs.letting", phrase):
        raise grammar.error(phrase.node, "has no place for an agent beside this verb's infinitive")
    if (verb.aspect, verb.tense) == ("Prog", "Past"):  # It has no passato remoto.
        verb.tense = "Imp"
    chosen = not verb.wording.isdisjoint((grammar.language.be, grammar.language.have))
    if not chosen and below and below.kind == "clause" and grammar.is_in("verbs.modal", verb.lemma):
        own = not (below.is_finite or below.reflexive or below.lemma == grammar.language.be)
        verb.with_be = own and takes_be(grammar, below.lemma, below.object is not None)
    elif grammar.is_in("verbs.phase", verb.lemma) and not (chosen or verb.reflexive):
        subject = clause.subject
        person = clause.agreement.person != "3" or (subject and grammar.is_human(subject))
        verb.with_be &= not (below or person or grammar.is_personal(subject))
    verb.participle = clause.agreement if verb.with_be else None
    if "impersonal" in verb.wording:  # si è mangiato, but si è andati
        verb.participle, verb.with_be = Agreement(number="Plur") if verb.with_be else None, True
        verb.agreement = verb.agreement if thing or clause.subject else Agreement()
    partitive = any(each.lemma == "ne" for each in phrase.modifiers)
    if thing and ("agreeing" in verb.wording or (partitive and thing.kind != "noun")):
        verb.participle = grammar.agreement(thing)  # ne ho lette tre
    clitic = thing and is_clitic(grammar, thing) and not thing.reflexive
    if thing and clitic and grammar.agreement(thing).person == "3":
        verb.participle = None if verb.modal else grammar.agreement(thing)


def command_features(
    grammar: State, verb: Verb, features: dict[str, str], node: Node
) -> dict[str, str]:
    """Non toccare, but non toccate."""
    person = features["Person"] + features["Number"]
    if person == "2Sing" and verb.negated:
        return {"VerbForm": "Inf"}
    return features if person[0] == "2" else features | {"Mood": "Sub", "Tense": "Pres"}


def order_clitics(grammar: State, clitics: list[Terminal]) -> list[Terminal]:
    def place(word: Terminal) -> float:
        dative = word.form == "le" and word.features.get("Case") == "Dat"
        if word.relation == "expl:impers":  # lo si vede, but se ne vede
            return grammar.words.clitic_order.index("ne") - 0.5
        return grammar.words.clitic_order.index("gli" if dative else word.form)

    if any(each.relation == "expl:impers" for each in clitics):
        for each in clitics:
            each.form = "ci" if "Reflex" in each.features else each.form  # ci si lava
    clitics = sorted(clitics, key=place)
    if len(clitics) > 1 and grammar.is_in("pronouns.ending_cluster", clitics[-1].form):
        first = clitics[-2]
        first.form = _IN_CLUSTER.get(first.form, first.form)
        if first.form == "glie":
            first.space_after = clitics[-1].space_before = False
    return clitics


def enclisis(grammar: State, host: Terminal, clitics: list[Terminal]) -> list[Terminal]:
    clitics = grammar.rules.order_clitics(grammar, clitics)
    stem, ending = host.form, "".join(each.form for each in clitics)
    if host.features["VerbForm"] == "Inf":
        stem = re.sub("(?<=r)re$|e$", "", stem)
    elif stem in _SHORT_COMMANDS:
        stem = _SHORT_COMMANDS[stem] + ending[0] * (ending[0] != "g")
    fuse([host, *clitics], stem + ending)
    return [host, *clitics]


def follows_host(grammar: State, fields: Fields) -> bool:
    command = fields.verb.mood == "Imp" and fields.verb.agreement.person != "3"
    return command or fields.group.host.features["VerbForm"] != "Fin"


def question_subject(grammar: State, fields: Fields) -> float | None:
    """Dove abita Anna?, but so come Anna ha risolto il problema."""
    clause, asked = fields.clause, fields.clause.fronted
    full = not clause.main and clause.object not in (None, asked)
    if asked is None or asked.lemma == "perché" or full:
        return None
    below = clause.complement  # After its modifiers, the subject would seem a part of the last.
    long = below and below.is_clause and any(each is not asked for each in below.modifiers)
    return NEAR_SUBJECT if long else FAR_SUBJECT
