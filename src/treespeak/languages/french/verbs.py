"""French verbs: agreement, commands, and the clitics after them."""

from dataclasses import replace

from treespeak.grammar.clauses import Clause
from treespeak.grammar.phrases import Agreement
from treespeak.grammar.terminals import Terminal
from treespeak.languages.french import WORDS
from treespeak.languages.romance import government
from treespeak.languages.romance.differences import State
from treespeak.languages.romance.government import governed_preposition
from treespeak.languages.romance.plans import Fields, Verb
from treespeak.languages.romance.pronouns import is_clitic
from treespeak.trees.tree import Node

_AFTER_COMMAND = WORDS.list("order.after_command")
_STRESSED = dict(WORDS.rows("pairs.stressed"))


def govern(grammar: State, clause: Clause) -> None:
    if clause.subject and clause.subject.lemma == "plupart":  # It agrees as what it counts.
        counted = [each for each in clause.subject.modifiers if each.preposition == "de"]
        clause.agreement = grammar.agreement(counted[0]) if counted else Agreement("3", "Plur")
        clause.controller = clause.controller if clause.object else clause.agreement
    government.govern(grammar, clause)


def command_features(
    grammar: State, verb: Verb, features: dict[str, str], node: Node
) -> dict[str, str]:
    if features["Person"] == "3":
        raise grammar.error(node, "has no command in the third person; vous is the second plural")
    return features


def adjust_verb(grammar: State, clause: Clause, verb: Verb) -> None:
    phrase, thing, below = clause.phrase, clause.object, clause.complement
    if verb.negated or phrase in grammar.denied or clause.slot.preposition == "sans":
        grammar.denied.add(phrase)
        equates = any(grammar.verb_is(f"verbs.{e}", phrase) for e in ("linking", "identifying"))
        if equates and not clause.existential:
            grammar.denied.remove(phrase)
        grammar.denied.update([below] if below and below.is_clause and not below.is_finite else [])
    if clause.subject and clause.subject.lemma == "ce" and below and below.is_nominal:
        predicate = grammar.agreement(below)
        plural = (predicate.number, predicate.person) == ("Plur", "3")
        plural &= "singular" not in phrase.wording
        verb.agreement = replace(verb.agreement, number="Plur" if plural else "Sing")
    if not clause.finite and clause.says_subject and verb.form == "Inf":
        raise grammar.error(phrase.node, "has no subject before an infinitive")
    if below and below.is_clause and not below.is_finite:
        if verb.passive and grammar.verb_is("verbs.letting", phrase):
            raise grammar.error(phrase.node, "has no passive of this verb before an infinitive")
        if (verb.lemma, verb.mood, verb.negated) == ("vouloir", "Imp", True):
            raise grammar.error(phrase.node, "negates the infinitive after veuillez, not this verb")
    # A participle agrees with a direct object that is before it.
    if clause.existential or (below and grammar.verb_is("verbs.causative", phrase)):
        verb.participle = None
    elif thing and not (thing.preposition or governed_preposition(grammar, phrase)):
        if is_clitic(grammar, thing) and grammar.reflects(thing, clause.place("object")):
            verb.participle = clause.agreement
        elif is_clitic(grammar, thing) or thing is clause.fronted:
            verb.participle = None if verb.modal else grammar.agreement(thing)
        elif verb.reflexive:
            verb.participle = None
    elif verb.reflexive:
        dative = clause.recipient and is_clitic(grammar, clause.recipient) and not phrase.reflexive
        listed = grammar.verb_has("dative", verb.lemma)
        listed |= grammar.is_in("verbs.dative_reflexive", verb.lemma)
        if dative or listed or "Particle" in phrase.features:
            verb.participle = None


def enclisis(grammar: State, host: Terminal, clitics: list[Terminal]) -> list[Terminal]:
    clitics = sorted(clitics, key=lambda each: _AFTER_COMMAND.index(each.form))
    if clitics[0].form in ("y", "en") and host.form.endswith(("e", "a")):
        host.form += "s"
    for word, following in zip(clitics, [*clitics[1:], None], strict=True):
        before_vowel = following and following.form in ("y", "en")
        elides = before_vowel and word.form in ("me", "te", "le", "la")
        form = word.form[0] + "'" if elides else _STRESSED.get(word.form, word.form)
        previous = clitics[clitics.index(word) - 1]
        word.form = form if previous.form.endswith("'") else f"-{form}"
        word.space_before = False
    return [host, *clitics]


def follows_host(grammar: State, fields: Fields) -> bool:
    return fields.group.host.features.get("Mood") == "Imp" and not fields.verb.negated
