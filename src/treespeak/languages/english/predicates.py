"""What follows an English verb: particles, objects, complements and adjuncts."""

from collections import defaultdict

from treespeak.grammar.rules import Clause, Grammar, Terminal
from treespeak.grammar.terminals import function_words, in_commas
from treespeak.languages.english import LISTS, government, order
from treespeak.languages.english.pronouns import referring


def predicate(
    grammar: Grammar, clause: Clause, head: Terminal
) -> tuple[dict[str, list[Terminal]], list[Terminal]]:
    """The adverbs among the verbs, by their field, and all that follows the verb."""
    fields: dict[str, list[Terminal]] = defaultdict(list)
    adjuncts: list[Terminal] = []
    clauses: list[Terminal] = []
    for each in clause.modifiers:
        said = grammar.say(each, clause.place("modifier"), head)
        if field := order.field_of(grammar, each, clause):
            fields[field] += said
        elif each.conjunction in LISTS.set_off:
            clauses += in_commas(said, grammar.said[each].head)
        else:
            (clauses if each.is_clause or each.position == "last" else adjuncts).extend(said)
    arguments = _arguments(grammar, clause, head)
    complement = grammar.say(clause.complement, clause.place("complement"), head)
    agent = grammar.say(clause.agent, clause.place("agent", preposition="by"), head)
    if clause.agent and clause.agent.position == "last":
        agent, clauses = [], clauses + agent
    for topic in (clause.object, clause.recipient, clause.complement):
        if topic and topic.position == "first" and clause.fronted is None:
            clause.fronted = topic
    if clause.existential:  # "There seems to be a leak"
        return fields, complement + arguments + agent + adjuncts + clauses
    if clause.object and clause.object.is_clause and clause.object.is_finite and complement:
        it = function_words("it", "PRON", "expl", head)  # "We think it odd that she left"
        return fields, it + complement + adjuncts + arguments + clauses
    if clause.complement and clause.complement.is_clause:
        governor = clause.phrase.lemma
        tight = governor in LISTS.gerund_verbs | LISTS.bare_infinitive | LISTS.raising_verbs
        if clause.complement.is_finite or clause.complement.quoted or not tight:
            return fields, arguments + agent + adjuncts + complement + clauses
    goal = bool(clause.modifiers) and clause.modifiers[0].preposition in ("to", "into", "from")
    goal &= len(clause.modifiers) == 1 and not order.is_time(clause.modifiers[0])
    rest = adjuncts + agent if goal else agent + adjuncts
    if agent and clause.modifiers and clause.modifiers[0].lemma in LISTS.directions:
        rest = grammar.extract(clause.modifiers[0], rest) + rest  # "was taken home by her"
    return fields, arguments + complement + rest + clauses


def _arguments(grammar: Grammar, clause: Clause, head: Terminal) -> list[Terminal]:
    phrase, thing, recipient = clause.phrase, clause.object, clause.recipient
    lemma, *rest = phrase.lemma.split()
    particles = [Terminal(each, each, "ADP", "compound:prt", head) for each in rest]
    for word, node in zip(particles, phrase.parts, strict=False):
        word.node = node
    if clause.existential:
        return particles + grammar.say(clause.subject, clause.place("subject", "Acc"), head)
    preposition = government.BEFORE_OBJECT.get(phrase.lemma, "")
    if phrase.object and phrase.object.given.get("preposition") == "":
        preposition = ""
    if phrase.passive:
        particles += function_words(preposition, "ADP", "obl", head)
    said = grammar.say(thing, clause.place("object", preposition=preposition), head)
    light = thing is not None and thing.kind == "pronoun" and not thing.modifiers
    if phrase.reflexive:
        form = referring(grammar, clause.subject, clause.agreement).reflexive
        said[:0] = function_words(form, "PRON", "iobj" if thing else "obj", head)
        light = thing is None
    separable = "split" in phrase.wording or (light and government.is_separable(phrase.lemma))
    said = said + particles if separable else particles + said
    if recipient is None:
        return said
    if thing is None:
        bare = lemma in LISTS.addressing and not (phrase.passive or rest)
    else:
        short = not (recipient.modifiers or recipient.apposition) or not recipient.is_nominal
        short &= recipient is not clause.fronted and recipient.position in ("", "before")
        given = light or thing.kind == "pronoun" or thing is clause.fronted or thing.preposition
        bare = lemma in LISTS.ditransitive and short and not (given or rest)
        bare |= lemma in LISTS.only_ditransitive
    bare |= recipient.given.get("preposition") == "" and not phrase.passive
    preposition = "" if bare else "for" if lemma in LISTS.for_recipient else "to"
    receiving = grammar.say(recipient, clause.place("recipient", preposition=preposition), head)
    return receiving + said if bare and not recipient.preposition else said + receiving
