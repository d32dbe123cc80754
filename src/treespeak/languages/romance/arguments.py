"""A Romance clause's subject, objects and complement, each said in full or as a clitic."""

from dataclasses import replace

from treespeak.grammar.rules import Agreement, Clause, Phrase, Slot
from treespeak.grammar.terminals import function_words
from treespeak.languages.romance import plans
from treespeak.languages.romance.differences import State
from treespeak.languages.romance.government import complement_slot, governed_preposition
from treespeak.languages.romance.plans import Fields
from treespeak.languages.romance.pronouns import agreeing_clitic, clitic, is_clitic


def say_arguments(grammar: State, fields: Fields) -> None:
    language = grammar.language
    clause, head = fields.clause, fields.group.main
    phrase, thing, recipient = clause.phrase, clause.object, clause.recipient
    if particle := phrase.features.get("Particle"):
        fields.late.append((plans.PARTICLE, None, function_words(particle, "X", "compound", head)))
    if clause.subject and "weak" in clause.subject.wording:
        grammar.omit(clause.subject)
    elif clause.says_subject and clause.subject:
        slot = _subject_slot(grammar, clause, clause.subject)
        fields.subject = grammar.say(clause.subject, slot, head)
    if clause.existential and language.existential_verb[1]:
        fields.clitics += function_words(language.existential_verb[1], "PRON", "expl", head)
    if thing:
        _say_object(grammar, fields, thing)
    if phrase.reflexive and not any("Reflex" in each.features for each in fields.clitics):
        fields.clitics.append(agreeing_clitic(grammar, clause.agreement, "Reflex"))
    if "impersonal" in phrase.wording:
        reflexive = grammar.personal(Agreement()).reflexive
        fields.clitics += function_words(reflexive, "PRON", "expl:impers", head)
    if recipient and is_clitic(grammar, recipient) and _allows_dative(grammar, fields):
        _add_clitic(grammar, fields, recipient, "Dat")
    elif recipient:
        words = grammar.say(recipient, clause.place("recipient", preposition=language.to), head)
        grammar.said[recipient].head.relation = "obl:arg"
        fields.late.append((plans.RECIPIENT, recipient, words))
    if (below := clause.complement) and not say_as_clitic(grammar, fields, below):
        words = grammar.say(below, complement_slot(grammar, clause, below), head)
        fields.clitics += grammar.climbing.pop(below, [])
        rank = plans.PREDICATE if below.is_clause else plans.OBJECT + 0.5
        heavy = any(each.is_finite for each in (below.walk() if below.is_nominal else [below]))
        fields.late.append((plans.SPEECH if heavy else rank, below, words))
    words = grammar.say(clause.agent, clause.place("agent", preposition=language.by), head)
    # After another clause, the agent would seem to be that one's.
    later = (w for e in (recipient, below) if e and clause.agent for w in e.node.walk())
    rank = plans.OBJECT if any(each.upos == "VERB" for each in later) else plans.AGENT
    fields.late.append((rank, clause.agent, words))


def _say_object(grammar: State, fields: Fields, thing: Phrase) -> None:
    clause, head = fields.clause, fields.group.main
    if is_clitic(grammar, thing) and not governed_preposition(grammar, clause.phrase):
        _add_clitic(grammar, fields, thing, "Acc")
    elif is_adverbial_clitic(grammar, thing):
        fields.clitics += grammar.say(thing, clause.place("object"), head)
    else:
        rank: float = plans.OBJECT
        if clause.complement and grammar.verb_is("verbs.causative", clause.phrase):
            rank = plans.FAR_SUBJECT
        elif not clause.complement and any(each.is_finite for each in thing.walk()):
            rank = plans.SPEECH  # What followed its relative clause would seem a part of that.
        preposition = "" if clause.existential else grammar.object_preposition(clause, thing)
        words = grammar.say(thing, clause.place("object", preposition=preposition), head)
        if preposition and not governed_preposition(grammar, clause.phrase):
            grammar.said[thing].head.relation = "obj"  # the personal a
        fields.late.append((rank, thing, words))


def is_adverbial_clitic(grammar: State, phrase: Phrase) -> bool:
    alone = phrase.kind in ("pronoun", "adverb") and not (phrase.preposition or phrase.modifiers)
    alone &= not phrase.closed
    return alone and grammar.is_in("pronouns.adverbial", phrase.lemma)


def _subject_slot(grammar: State, clause: Clause, subject: Phrase) -> Slot:
    slot = clause.place("subject")
    if not subject.is_clause:
        return slot
    person = clause.recipient or clause.object
    return replace(slot, agreement=grammar.agreement(person) if person else Agreement())


def _allows_dative(grammar: State, fields: Fields) -> bool:
    """No dative clitic stands beside an object in the first or second person."""
    for each in fields.clitics:
        if "Reflex" in each.features:
            return grammar.language.reflexive_with_dative and each.features["Person"] == "3"
        if each.features.get("Person") in ("1", "2"):
            return False
    return True


def _add_clitic(grammar: State, fields: Fields, pronoun: Phrase, case: str) -> None:
    clause = fields.clause
    if grammar.reflects(pronoun, clause.place("object")):
        word = agreeing_clitic(grammar, clause.agreement, "Reflex")
        word.relation = "obj" if case == "Acc" else "iobj"
    else:
        word = clitic(grammar, grammar.words.personals[pronoun.lemma], case, pronoun.gender)
    if not word.form or pronoun.form not in ("", word.form):
        raise grammar.error(pronoun.node, "has no such form of this pronoun as an object")
    word.node = pronoun.node
    fields.clitics.append(word)


def say_as_clitic(grammar: State, fields: Fields, pronoun: Phrase) -> bool:
    """One that is neither the object nor the recipient: lo es, se me cayó, le dio uno a Ana."""
    case = "Dat" if "dative" in pronoun.wording else "Acc" * ("accusative" in pronoun.wording)
    if case and not is_clitic(grammar, pronoun):
        raise grammar.error(pronoun.node, "has a clitic only for a personal pronoun on its own")
    if case == "Acc" and fields.verb.passive:  # What it doubled is now the subject.
        grammar.omit(pronoun)
    elif case:
        _add_clitic(grammar, fields, pronoun, case)
    return bool(case)
