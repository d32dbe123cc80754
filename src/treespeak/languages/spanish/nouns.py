"""Spanish noun phrases: the personal a, and sí mismo."""

from treespeak.grammar.clauses import Clause
from treespeak.grammar.phrases import Phrase, Slot
from treespeak.grammar.terminals import Constituent
from treespeak.languages.romance import government, pronouns
from treespeak.languages.romance.differences import State
from treespeak.languages.romance.vocabulary import determiner_word


def object_preposition(grammar: State, clause: Clause, thing: Phrase) -> str:
    if chosen := thing.wording & {"with-a", "without-a"}:
        return "a" * ("with-a" in chosen)
    governed = government.object_preposition(grammar, clause, thing)
    return governed or ("a" if _takes_personal_a(grammar, clause, thing.first) else "")


def _takes_personal_a(grammar: State, clause: Clause, thing: Phrase) -> bool:
    verb = clause.phrase
    if grammar.is_personal(thing):
        return True
    if not thing.is_nominal or grammar.verb_is("verbs.no_personal_a", verb):
        return False
    if grammar.is_in("verbs.linking", verb.lemma) and verb.lemma != "seguir":
        return False
    if thing.kind == "name":
        return _names_a_person(grammar, verb, thing)
    if thing.antecedent and thing.lemma in ("", grammar.language.that):
        # Without it, a bare que could be read as the subject.
        alike = clause.subject is None and clause.agreement.person == "3"
        return grammar.is_human(thing.antecedent) and (alike or thing.antecedent.kind == "name")
    if thing.kind == "pronoun":
        return grammar.is_human(thing) or (thing.lemma == "todo" and thing.number == "Plur")
    if grammar.is_in("nouns.collective", thing.lemma):
        known = thing.definite or thing.owner or thing.determiner
        return bool(known) and grammar.verb_is("verbs.of_people", verb)
    specific = thing.definite == "Def" or thing.owner or thing.determiner
    vague = grammar.is_in("determiners.vague", thing.determiner)
    some = (thing.definite or thing.count) and not grammar.verb_is("verbs.seeking", verb)
    return grammar.is_human(thing) and bool((specific and not vague) or some)


def _names_a_person(grammar: State, verb: Phrase, name: Phrase) -> bool:
    entry = grammar.entry_of(name)
    if "Animacy" in name.features or entry.flags & {"human", "place"}:
        return grammar.is_human(name)
    person = bool(name.gender) or not (name.definite or grammar.verb_is("verbs.of_things", verb))
    if not name.gender:
        taken = "a person" if person else "no person"
        grammar.guess("word", name.node, f"{name.lemma!r} was taken for {taken}")
    return person


def pronoun(grammar: State, phrase: Phrase, slot: Slot) -> Constituent:
    said = pronouns.pronoun(grammar, phrase, slot)
    if said.head.form == "sí" and not phrase.modifiers:
        agreement = slot.subject or grammar.agreement(phrase)
        said.words.append(determiner_word(grammar, "mismo", agreement, said.head))
    return said
