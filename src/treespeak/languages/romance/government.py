"""What one word asks of another: a preposition, the subjunctive, or a negated verb."""

import re
from dataclasses import replace

from treespeak.grammar.rules import Agreement, Clause, Phrase, Slot, Terminal
from treespeak.languages.romance.differences import State
from treespeak.languages.romance.plans import Verb


def settle_verb(grammar: State, phrase: Phrase) -> None:
    """Leave the bare verb as the lemma. The rest, as in "avoir besoin", is its `Particle`."""
    if match := re.match(grammar.language.pronominal, phrase.lemma):
        *likelier, usual = (match[1] + ending for ending in grammar.language.infinitive_endings)
        known = (each for each in likelier if grammar.morphology.find(each, "VERB"))
        phrase.lemma = next(known, usual) + phrase.lemma[match.end() :]
        phrase.reflexive = True
    phrase.lemma, _, particle = phrase.lemma.partition(" ")
    if particle:
        phrase.features["Particle"] = particle
    if phrase.modal and grammar.language.modals.get(phrase.mood, phrase.modal) != phrase.modal:
        raise grammar.error(phrase.node, f"cannot give a modal the mood {phrase.mood!r} too")
    if phrase.passive and phrase.lemma in (*grammar.copulas, *grammar.existentials):
        raise grammar.error(phrase.node, "has no passive of this verb")
    if phrase.verb_form == "Part" and phrase.subject and not (phrase.object or phrase.node.id):
        phrase.passive |= not grammar.verb_has("intransitive", phrase.lemma)
    if (phrase.verb_form, phrase.given.get("tense")) == ("Part", "Pres"):
        if "prepositions.gerund" not in grammar.words.classes:
            raise grammar.error(phrase.node, "has no present participle; use a relative clause")
        phrase.verb_form, phrase.tense = "Ger", ""
    if phrase.preposition:
        _settle_modal(grammar, phrase)
    if (below := phrase.complement) and below.kind == "clause":
        if not grammar.verb_is("verbs.subjunctive_if_negated", phrase):  # creo que se puede
            _settle_modal(grammar, below)
        asks = any(map(grammar.is_question_phrase, below.dependents()))
        if asks and phrase.clause_type != "Int" and grammar.verb_is("verbs.telling", phrase):
            below.wording |= {"free"}  # dice qué comer, but ¿qué dice que come?
    settle_marker(grammar, phrase)


def _settle_modal(grammar: State, verb: Phrase) -> None:
    """With no subject, a dependent clause's modal is an infinitive: para poder ver."""
    modal = grammar.language.modals.get(verb.mood)
    stated = verb.subject or verb.person or verb.passive or verb.conjunction or verb.quoted
    nobody = grammar.is_in("verbs.impersonal", verb.lemma) or verb.lemma in grammar.existentials
    if modal and not (stated or nobody or verb.wording) and verb.tense in ("", "Pres"):
        verb.features["Modal"], verb.mood, verb.tense = modal, "", ""


def settle_marker(grammar: State, phrase: Phrase) -> None:
    if grammar.language.personal_infinitive and phrase.preposition:
        unmarked = phrase.tense in ("", "Pres") and not (phrase.mood or phrase.verb_form)
        if unmarked and not phrase.preposition.endswith(grammar.language.that):
            phrase.verb_form, phrase.tense = "Inf", ""
    marker = phrase.preposition or phrase.conjunction
    if not marker or phrase.verb_form in ("Ger", "Part"):
        return
    if phrase.conjunction and _is_conjunction(grammar, marker) and not phrase.verb_form:
        phrase.tense = phrase.tense or ("" if phrase.mood == "Imp" else "Pres")
    elif phrase.is_finite:
        if phrase.preposition or grammar.is_in("prepositions.simple", marker.split()[-1]):
            whole = grammar.words.before_clause.get(marker, f"{marker} {grammar.language.that}")
            phrase.conjunction = marker if _is_conjunction(grammar, marker) else whole
            phrase.preposition = ""
    else:
        phrase.preposition = grammar.words.before_infinitive.get(marker, marker)
        phrase.conjunction = ""
        if grammar.is_in("prepositions.gerund", marker):
            phrase.verb_form = "Ger"
        elif grammar.is_in("prepositions.perfect", marker):
            phrase.aspect = phrase.aspect or "Perf"


def _is_conjunction(grammar: State, marker: str) -> bool:
    return marker.endswith(grammar.language.that) or grammar.is_in("conjunctions.finite", marker)


def govern(grammar: State, clause: Clause) -> None:
    """Give the object and the complement the role and form that the verb needs."""
    phrase, below, thing = clause.phrase, clause.complement, clause.object
    if thing and not thing.preposition and not clause.recipient:
        told = below and below.is_clause and grammar.verb_is("verbs.dative_with_complement", phrase)
        idiom = grammar.is_in("verbs.dative", _whole_lemma(phrase))
        if told or idiom or grammar.verb_has("dative", phrase.lemma):
            clause.recipient, clause.object = thing, None
    if thing and thing is clause.object and not (thing.preposition or below):
        _mark_topic(grammar, clause, thing)
    if below and clause.copula:
        for each in below.leaves():
            _agree_predicate(grammar, clause, each)
        several = below.kind == "noun" and below.number == "Plur" and not below.count
        alone = clause.finite and not clause.subject and clause.agreement.person == "3"
        if several and alone and not below.preposition:  # sono problemi
            clause.agreement = replace(clause.agreement, number="Plur")
    if below and below.is_clause and not below.is_finite and not below.preposition:
        if grammar.verb_is("verbs.gerund", phrase) and "Particle" not in phrase.features:
            for each in below.leaves():
                each.verb_form = each.verb_form or "Ger"
        if grammar.verb_is("verbs.causative", phrase):
            _join_causative(grammar, clause, below)


def _whole_lemma(verb: Phrase) -> str:
    return f"{verb.lemma} {verb.features.get('Particle', '')}".strip()


def _mark_topic(grammar: State, clause: Clause, thing: Phrase) -> None:
    """Parler de projets and penser à toi, but parler français and le penser."""
    lemma, first = clause.phrase.lemma, thing.first
    preposition = grammar.listed_under("topic", lemma)
    if preposition is None or grammar.is_in("nouns.language", first.lemma):
        return
    if grammar.is_personal(thing) and preposition == grammar.language.of and not clause.recipient:
        clause.recipient, clause.object = thing, None
    elif grammar.is_personal(thing) and grammar.agreement(thing) != Agreement(gender="Masc"):
        thing.preposition = preposition
    elif first.kind in ("noun", "name"):
        # The name of a language is a masculine singular that is an adjective too.
        adjective = grammar.morphology.find(first.lemma, "ADJ")
        marked = first.owner or first.determiner or first.modifiers
        if not adjective or first.number == "Plur" or first.definite == "Ind" or marked:
            thing.preposition = preposition


def _agree_predicate(grammar: State, clause: Clause, noun: Phrase) -> None:
    """A noun that says what a person is follows them: Ana es abogada, son médicos."""
    if noun.kind != "noun" or noun.preposition or noun.form:
        return
    entry = grammar.entry_of(noun)
    bare = not (noun.definite or noun.determiner or noun.owner or noun.count)
    paired = entry.gender == "Masc" and any("Fem" in cell for cell in entry.forms)
    follows = entry.gender == "Com" or (bare and paired and grammar.is_human(noun))
    if follows and not noun.gender and clause.agreement.gender == "Fem":
        noun.gender = "Fem"
    if bare and not noun.number and grammar.is_human(noun):
        noun.number = clause.agreement.number


def _join_causative(grammar: State, clause: Clause, infinitive: Phrase) -> None:
    """Faire and its infinitive act as one verb: le lui fait lire."""
    if infinitive.object and clause.object and not clause.recipient:
        clause.recipient, clause.object = clause.object, None
    if grammar.is_personal(infinitive.object) and not clause.object:
        clause.object, infinitive.object = infinitive.object, None


def object_preposition(grammar: State, clause: Clause, thing: Phrase) -> str:
    verb, governed = clause.phrase, governed_preposition(grammar, clause.phrase)
    idiom = not verb.node.id and grammar.morphology.find(verb.features.get("Particle", ""), "NOUN")
    if idiom and not (governed or "preposition" in thing.given):
        raise grammar.error(thing.node, 'needs a `preposition` after this idiom, or "" for none')
    return governed


def governed_preposition(grammar: State, phrase: Phrase) -> str:
    if particle := phrase.features.get("Particle"):
        with_of = grammar.language.of if grammar.is_in("nouns.with_of", particle) else ""
        return grammar.listed_under("topic", _whole_lemma(phrase)) or with_of
    return grammar.governs("object", phrase.lemma, phrase.reflexive)


def complement_slot(grammar: State, clause: Clause, below: Phrase) -> Slot:
    phrase, slot = clause.phrase, clause.place("complement")
    marked = below.first.preposition or "preposition" in below.first.given
    if not below.is_clause or below.quoted or marked:
        return slot
    if below.is_finite:
        keeps = grammar.language.marks_clauses and below.clause_type != "Int" and not clause.object
        return replace(slot, preposition=governed_preposition(grammar, phrase) if keeps else "")
    asks = any(map(grammar.is_question_phrase, below.dependents()))
    if below.first.verb_form in ("Ger", "Part") or (asks and not clause.fronted):
        return slot
    if "Particle" in phrase.features:
        return replace(slot, preposition=governed_preposition(grammar, phrase))
    if clause.object and clause.object.lemma in grammar.words.classes["nouns.with_of"]:
        return replace(slot, preposition=grammar.language.of, agreement=clause.agreement)
    marker = grammar.governs("infinitive", phrase.lemma, phrase.reflexive)
    if clause.object and grammar.verb_is("verbs.permitting", phrase):
        marker = ""
    elif clause.copula:
        marker = grammar.language.impersonal_marker
    elif not (marker or grammar.is_in("verbs.bare_infinitive", phrase.lemma)):
        grammar.guess("form", below.node, f"{phrase.lemma!r} was taken to need no preposition")
    return replace(slot, preposition=marker)


def complement_words(grammar: State, phrase: Phrase, slot: Slot, head: Terminal) -> list[Terminal]:
    language = grammar.language
    below = phrase.complement
    if below is None:
        return []
    ranked = (e.lemma for e in phrase.modifiers if grammar.is_in("adjectives.ranking", e.lemma))
    marker = grammar.listed_under("infinitive", next(ranked, phrase.lemma)) or language.of
    if below.is_finite:
        marker = language.of if language.marks_clauses else ""
    if phrase.kind == "adjective" and _is_impersonal(grammar, phrase, slot.governor):
        marker = "" if below.is_finite else language.impersonal_marker
    understood = slot.agreement if phrase.kind == "adjective" else slot.subject
    place = Slot("complement", phrase, agreement=understood or Agreement())
    return grammar.say(below, place if below.quoted else replace(place, preposition=marker), head)


def _is_impersonal(grammar: State, adjective: Phrase, clause: Phrase | None) -> bool:
    """Il est facile de lire, as against ce livre est facile à lire."""
    if clause is None:
        return grammar.is_in("adjectives.impersonal", adjective.lemma)
    subject = clause.subject
    empty = subject is None or grammar.is_in("pronouns.expletive", subject.lemma)
    third = clause.kind == "clause" and clause.person in ("", "3") and clause.number != "Plur"
    return empty and third and grammar.is_in("adjectives.impersonal", adjective.lemma)


def mood_and_tense(grammar: State, clause: Clause, verb: Verb) -> None:
    """Settle a finite verb's mood, and the tense that it has in that mood."""
    language = grammar.language
    phrase, slot = clause.phrase, clause.slot
    verb.mood = phrase.mood if phrase.mood in ("Cnd", "Sub", "Imp") else "Ind"
    if verb.mood == "Cnd" and verb.tense != "Pres":
        if verb.tense == "Fut":
            raise grammar.error(phrase.node, "has no future conditional")
        verb.aspect = "PerfProg" if "Prog" in verb.aspect else "Perf"
    above = slot.governor
    if slot.role == "modifier" and slot.conjunction == language.if_:
        unreal = above is not None and above.mood == "Cnd" and verb.tense != "Pres"
        if verb.mood == "Cnd" or (verb.mood == "Ind" and unreal):
            verb.mood, verb.tense = language.unreal_mood, "Imp"
        elif verb.tense == "Fut" and verb.mood == "Ind":
            verb.mood, verb.tense = language.future_condition
    elif verb.mood == "Ind" and above and _governs_subjunctive(grammar, clause, above):
        verb.mood, verb.tense = "Sub", verb.tense.replace("Fut", "Pres")
        past = above.tense in ("Past", "Imp") or above.mood == "Cnd"
        if past and phrase.tense == "Pres" and language.unreal_mood == "Sub":
            verb.tense = "Imp"  # the sequence of tenses: quería que vinieras
        elif language.perfect_subjunctive and (verb.tense == "Imp" or verb.aspect):
            verb.tense = "Pres"  # Only mood="Sub" asks for the literary tenses: qu'il vînt.
    elif verb.mood == "Ind" and above and grammar.is_in("conjunctions.temporal", slot.conjunction):
        ahead = above.tense == "Fut" or above.mood == "Imp"
        if verb.tense == "Fut" or (ahead and verb.tense == "Pres"):
            verb.mood, verb.tense = "Sub", "Imp" if above.mood == "Cnd" else "Fut"
    if verb.mood == "Sub" and verb.tense == "Past":
        perfect = language.perfect_subjunctive and not verb.aspect
        verb.tense, verb.aspect = ("Pres", "Perf") if perfect else ("Imp", verb.aspect)
    elif verb.mood == "Sub" and (clause.main or not language.future_subjunctive):
        verb.tense = verb.tense.replace("Fut", "Pres")


def _governs_subjunctive(grammar: State, clause: Clause, above: Phrase) -> bool:
    slot = clause.slot
    if "indicative" in clause.phrase.wording:
        return False
    if grammar.is_in("conjunctions.subjunctive", slot.conjunction):
        return True
    if slot.role not in ("complement", "subject") or clause.fronted or slot.clause_type == "Int":
        return False
    if slot.conjunction not in ("", grammar.language.that):
        return False
    if above.kind != "clause":
        return grammar.is_in("adjectives.subjunctive", above.lemma)
    predicate = above.complement if slot.role == "subject" else above.object
    noun = above.features.get("Particle", predicate.lemma if predicate else "").split(" ")[0]
    if grammar.is_in("adjectives.subjunctive", noun):
        return True
    if clause.phrase.tense == "Fut" and grammar.verb_is("verbs.opinion", above):
        return False
    return doubts(grammar, above) or grammar.verb_is("verbs.subjunctive", above)


def doubts(grammar: State, verb: Phrase) -> bool:
    """Je ne crois pas qu'il vienne, but ne crois-tu pas qu'il vient ?"""
    denied = verb.negated and verb.clause_type != "Int"
    return denied and grammar.verb_is("verbs.subjunctive_if_negated", verb)


def is_negative(grammar: State, phrase: Phrase) -> bool:
    if phrase.is_clause or grammar.is_in("prepositions.negative", phrase.preposition):
        return False
    if phrase.preposition.endswith(grammar.language.that):  # mejor que nadie
        return False
    if phrase.kind == "adverb":
        return phrase.lemma in grammar.negative_adverbs and not phrase.preposition
    own = phrase.determiner if phrase.kind in ("noun", "name") else phrase.lemma
    if phrase.kind != "value" and grammar.is_in("pronouns.negative", own):
        return True
    return any(is_negative(grammar, each) for each in phrase.dependents() if each.is_nominal)


def negatives(grammar: State, clause: Clause) -> list[Phrase]:
    """The negative words that this clause's verb must agree with."""
    phrase, above = clause.phrase, clause.slot.governor
    found = [each for each in phrase.dependents() if is_negative(grammar, each)]
    if grammar.choices.opened and phrase.preposition and not phrase.negated:  # neanche per ridere
        found = [each for each in found if not grammar.is_in("adverbs.focus", each.lemma)]
    if phrase.shares_subject and clause.subject and is_negative(grammar, clause.subject):
        found.append(clause.subject)
    for each in phrase.modifiers if phrase.negated or found else ():
        listed = grammar.is_in("adverbs.negative_if_negated", each.lemma)
        found += [each] * (listed and not each.preposition)
    verb = phrase
    while verb.complement and _bears_negation(grammar, verb, verb.complement):
        verb = verb.complement
        found += [each for each in verb.dependents() if is_negative(grammar, each)]
    if above and above.complement is phrase and _bears_negation(grammar, above, phrase):
        return []
    if clause.question and not phrase.negated:
        ever = grammar.words.classes.get("adverbs.positive_if_asked", ())
        return [each for each in found if each.lemma not in ever]
    return found


def _bears_negation(grammar: State, verb: Phrase, infinitive: Phrase) -> bool:
    """No quiere ver nada, but decide no ver nada."""
    if verb.kind != "clause" or infinitive.kind != "clause":
        return False
    adverbs = (each.lemma for each in infinitive.modifiers)
    own = not verb.negated and not grammar.negative_adverbs.isdisjoint(adverbs)
    if infinitive.is_finite or infinitive.negated or own:
        return False
    negated = verb.negated or any(is_negative(grammar, each) for each in verb.dependents())
    return negated or grammar.verb_is("verbs.raising_negation", verb)
