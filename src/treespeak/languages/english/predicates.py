"""What follows an English verb: particles, objects, complements and adjuncts."""

from collections import defaultdict

from treespeak.grammar.rules import Clause, Grammar, Terminal
from treespeak.grammar.terminals import function_words, in_commas
from treespeak.languages.english import LISTS, order, ruled
from treespeak.languages.english.pronouns import referring
from treespeak.languages.english.verbs import BEFORE_OBJECT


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
    if not (complement or agent):
        return fields, arguments + adjuncts + clauses
    first = clause.modifiers[0] if clause.modifiers else None
    if agent and first and first.lemma in LISTS.directions:  # "was taken home by her"
        agent[:0] = grammar.extract(first, adjuncts)
    goal = first and first.preposition in ("to", "into", "from") and not order.is_time(first)
    parts = {"arguments": arguments, "complement": complement, "agent": agent, "adjuncts": adjuncts}
    parts["it"] = function_words("it", "PRON", "expl", head)
    names = ruled("after_verb", clause, goal=goal and len(clause.modifiers) == 1).split()
    return fields, [word for name in names for word in parts[name]] + clauses


def _arguments(grammar: Grammar, clause: Clause, head: Terminal) -> list[Terminal]:
    phrase, thing, recipient = clause.phrase, clause.object, clause.recipient
    lemma, *rest = phrase.lemma.split()
    particles = [Terminal(each, each, "ADP", "compound:prt", head) for each in rest]
    for word, node in zip(particles, phrase.parts, strict=False):
        word.node = node
    if clause.existential:
        return particles + grammar.say(clause.subject, clause.place("subject", "Acc"), head)
    preposition = BEFORE_OBJECT.get(phrase.lemma, "")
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
    separable = light and " ".join(rest) in LISTS.particles  # "pick it up", but "rely on it"
    separable &= phrase.lemma not in LISTS.prepositional
    said = said + particles if separable or "split" in phrase.wording else particles + said
    if recipient is None:
        return said
    short = not (recipient.modifiers or recipient.apposition) or not recipient.is_nominal
    short &= recipient.position in ("", "before") and clause.fronted not in (thing, recipient)
    bare = ruled("bare_recipient", clause, verb=lemma, particle=rest, short=short)
    preposition = "" if bare else "for" if lemma in LISTS.for_recipient else "to"
    receiving = grammar.say(recipient, clause.place("recipient", preposition=preposition), head)
    return receiving + said if bare and not recipient.preposition else said + receiving
