"""The order of a Romance clause: subject, negation, clitics, verbs, and what follows them."""

from treespeak.grammar.rules import Agreement, Clause, Constituent, Phrase, Slot, Terminal
from treespeak.grammar.terminals import function_words, in_commas, punctuation
from treespeak.languages.romance import plans
from treespeak.languages.romance.arguments import is_adverbial_clitic, say_arguments, say_as_clitic
from treespeak.languages.romance.differences import State
from treespeak.languages.romance.government import is_negative, mood_and_tense, negatives
from treespeak.languages.romance.plans import Fields, Verb, VerbGroup
from treespeak.languages.romance.pronouns import is_clitic
from treespeak.languages.romance.verbs import settle_periphrasis, takes_be, verb_group


def clause(grammar: State, clause: Clause) -> Constituent:
    grammar.govern(clause)
    _agree_by_sense(clause)
    if clause.existential:
        make_existential(grammar, clause)
    found = negatives(grammar, clause)
    verb = _verb(grammar, clause, bool(found))
    fields = Fields(clause, verb, verb_group(grammar, verb, clause.phrase), found)
    if _shares_auxiliaries(clause) and len(fields.group.words) > 1:
        main = fields.group.main
        fields.group, clause.question = VerbGroup([main], main, main), False
    say_arguments(grammar, fields)
    _say_modifiers(grammar, fields)
    _front(grammar, fields)
    grammar.place_subject(fields)
    grammar.negate(fields)
    _introduce(grammar, fields)
    fields.late.sort(key=_late_order)
    if "climbed" in verb.wording and not clause.finite and clause.slot.role == "complement":
        grammar.climbing[clause.phrase], fields.clitics = fields.clitics, []
    words = [*fields.marker, *fields.opening, *fields.fronted, *fields.subject]
    words += [*fields.preverbal, *_verbs(grammar, fields)]
    words += [word for _, _, each in fields.late for word in each]
    return Constituent(fields.group.main, words)


def _agree_by_sense(clause: Clause) -> None:
    """Plus de cent soldats sont venus."""
    wording = clause.phrase.wording
    if "plural" in wording or "singular" in wording:
        number = "Plur" if "plural" in wording else "Sing"
        clause.agreement = Agreement("3", number, "Fem" if "feminine" in wording else "Masc")
        clause.controller = clause.controller if clause.object else clause.agreement


def _shares_auxiliaries(clause: Clause) -> bool:
    """A vendu le pont et acheté une île."""
    phrase, previous = clause.phrase, clause.slot.previous
    if "gapped" not in phrase.wording or previous is None or phrase.negated:
        return False
    last, names = previous.leaves()[-1], ("tense", "aspect", "mood", "modal", "passive")
    return phrase.shares_subject and all(getattr(phrase, e) == getattr(last, e) for e in names)


def make_existential(grammar: State, clause: Clause) -> None:
    """What there is becomes the object of an impersonal verb."""
    if clause.subject is None:
        raise grammar.error(clause.phrase.node, "needs a subject, for what there is")
    if not grammar.language.existential_subject:
        clause.object, clause.subject, clause.says_subject = clause.subject, None, False
        clause.agreement = Agreement(gender="Masc")


def _verb(grammar: State, clause: Clause, negative: bool) -> Verb:
    phrase = clause.phrase
    lemma = grammar.language.existential_verb[0] if clause.existential else phrase.lemma
    form = "Fin" if clause.finite else phrase.verb_form or "Inf"
    verb = Verb(lemma, clause.agreement, form, "Ind", phrase.tense or "Pres", phrase.aspect)
    verb.modal = phrase.modal or grammar.language.modals.get(phrase.mood, "")
    verb.modal = phrase.features.get("Modal", verb.modal)
    verb.passive, verb.negated = phrase.passive, phrase.negated or negative
    verb.wording, slot = phrase.wording, clause.place("object")
    verb.reflexive = phrase.reflexive or any(
        each and is_clitic(grammar, each) and grammar.reflects(each, slot)
        for each in (clause.object, clause.recipient)
    )
    if clause.finite:
        mood_and_tense(grammar, clause, verb)
    elif phrase.tense == "Imp" and form != "Part":
        raise grammar.error(phrase.node, "has no tense in a form that is not finite")
    transitive = clause.object is not None and not grammar.is_in("verbs.linking", lemma)
    verb.with_be = takes_be(grammar, lemma, transitive, verb.reflexive)
    if not verb.wording.isdisjoint((grammar.language.be, grammar.language.have)):
        verb.with_be = grammar.language.be in verb.wording
    verb.participle = clause.agreement if verb.with_be else None
    if form == "Part" and clause.object and not clause.subject:  # letta la lettera
        verb.agreement = grammar.agreement(clause.object)
    if grammar.language.personal_infinitive and form == "Inf":
        verb.personal = bool(clause.subject or phrase.person or "personal" in phrase.wording)
    grammar.adjust_verb(clause, verb)
    settle_periphrasis(grammar, verb)
    return verb


def _say_modifiers(grammar: State, fields: Fields) -> None:
    clause, head = fields.clause, fields.group.main
    for each in clause.opening:
        words = grammar.say(each, clause.place("modifier"), head)
        connective = each.is_clause or grammar.is_in("adverbs.sentential", each.lemma)
        connective |= grammar.is_in("adverbs.sentential", f"{each.preposition} {each.lemma}")
        close = is_negative(grammar, each) or grammar.is_in("adverbs.preverbal", each.lemma)
        close |= each.lemma.startswith(f"{grammar.language.non} ") and not connective  # non solo
        fields.opening += [*words, *([] if close else [punctuation(",", head)])]
        if connective and clause.main and each.position != "before":
            grammar.preamble.update(fields.opening)
    for at, each in enumerate(clause.modifiers):
        if say_as_clitic(grammar, fields, each):
            continue
        words = grammar.say(each, clause.place("modifier"), head)
        adverb = each.kind == "adverb" and not each.preposition
        rank = plans.MODIFIER + at / 1000
        bare = each.verb_form == "Ger" and not (each.preposition or each.node.id)  # part, chantant
        aside = each.upos == "INTJ" or (bare and "prepositions.gerund" in grammar.words.classes)
        if each is clause.fronted:
            fields.late.append((rank, each, words))
        elif is_adverbial_clitic(grammar, each):
            fields.clitics += words
        elif aside or grammar.is_in("conjunctions.comma", each.conjunction):
            fields.late.append((plans.ADVERBIAL + 1, each, in_commas(words, head)))
        elif each.is_clause:
            fields.late.append((plans.ADVERBIAL if each.is_finite else rank, each, words))
        elif adverb and each.position not in ("after", "last"):
            place_adverb(grammar, fields, each, words, rank)
        else:
            determined = each.definite or each.determiner or each.dependents()
            bare = each.kind == "noun" and not determined
            placed = grammar.is_in("verbs.placing", clause.phrase.lemma)  # mis en évidence par
            near = bare and (placed or each.preposition == grammar.language.of)  # servir de levier
            fields.late.append((plans.OBJECT + 0.75 if near else rank, each, words))


def place_adverb(
    grammar: State, fields: Fields, adverb: Phrase, words: list[Terminal], rank: float
) -> None:
    negative, compound = adverb in fields.negatives, len(fields.group.words) > 1
    preverbal = grammar.is_in("adverbs.preverbal", adverb.lemma)
    manner = grammar.is_in("adverbs.manner", adverb.lemma)
    medial = compound and "adverbs.short" in grammar.words.classes
    medial |= "adverbs.short" in grammar.words.classes and adverb.node in grammar.choices.written
    light = all(each.kind == "adverb" and not each.preposition for each in adverb.modifiers)
    command = fields.verb.mood == "Imp" or fields.verb.form != "Fin"
    far = fields.verb.modal and fields.verb.aspect and not (negative or adverb.position)
    far = far and adverb.node not in grammar.choices.written
    if far and grammar.is_in("adverbs.amount", adverb.lemma):  # a dû travailler plus
        fields.late.append((plans.MANNER, adverb, words))
    elif preverbal and (negative or not command):
        fields.preverbal += words
    elif adverb.position == "before" and not medial:
        if "adverbs.preverbal" in grammar.words.classes:
            fields.preverbal += words
        else:
            fields.opening += [*words, punctuation(",", fields.group.main)]
    elif adverb.position == "before" or (light and grammar.is_in("adverbs.short", adverb.lemma)):
        fields.medial += words
    elif light and (manner or preverbal or adverb.lemma.endswith(("ment", "mente"))):
        fields.late.append((plans.MANNER, adverb, words))
    else:
        fields.late.append((rank, adverb, words))


def _front(grammar: State, fields: Fields) -> None:
    clause = fields.clause
    lists = [fields.subject, fields.medial, *fields.late_words]
    owner = clause.fronted.owner if clause.fronted and grammar.language.fronts_whose else None
    part = owner if owner and owner.lemma == grammar.language.whose else clause.fronted
    if part and part.kind == "adjective":  # di cui siamo fieri
        own = (e for e in part.modifiers if e.kind != "adverb" and not e.is_clause)
        found = (e for e in own if grammar.is_relative_phrase(e) or grammar.is_question_phrase(e))
        part = next(found, part)
    fields.fronted = grammar.extract(part, *lists)
    for each in (clause.complement, clause.object, clause.recipient, clause.agent):
        if each and each.position in ("first", "before") and each is not clause.fronted:
            words = grammar.extract(each, *lists)  # el libro lo compré
            if each.is_clause and (each.quoted or "direct" in each.wording) and not each.closed:
                words = _as_reported(grammar, words, fields.group.main)
                if clause.subject and not clause.subject.position:
                    clause.subject.position = "after"
            fields.opening += words


def _as_reported(grammar: State, speech: list[Terminal], verb: Terminal) -> list[Terminal]:
    """Before the clause that reports it, speech has a comma, and no colon or stop: «Sí», dijo."""
    closed = speech[-1].form == grammar.quotes[1] and speech[-2].form == "."
    speech = [*speech[:-2], speech[-1]] if closed else speech
    return [*speech[speech[0].form == grammar.quotes[2] :], punctuation(",", verb)]


def place_subject(grammar: State, fields: Fields) -> None:
    """Move the subject after the verb, where the clause needs that."""
    clause, subject = fields.clause, fields.clause.subject
    if subject is None or not fields.subject or fields.verb.personal:
        return
    rank: float | None = None
    inverted = clause.question and "inverted" in clause.phrase.wording
    if fields.verb.mood == "Imp":
        if not grammar.is_personal(subject):
            raise grammar.error(subject.node, "has only a pronoun as the subject of a command")
        rank = plans.NEAR_SUBJECT
    elif subject.position in ("before", "first"):
        return
    elif subject.is_clause and not subject.position:
        heavy = subject.is_finite and clause.copula
        rank = plans.SPEECH if heavy or not (clause.object or clause.complement) else None
    elif subject.position or fields.verb.form != "Fin" or inverted:
        stated = clause.copula and clause.finite and not (clause.question or grammar.choices.opened)
        rank = plans.FAR_SUBJECT if stated and subject.kind == "noun" else plans.NEAR_SUBJECT
    elif clause.existential or _is_experienced(grammar, fields) or _is_presented(grammar, clause):
        rank = plans.OBJECT
    elif clause.slot.previous and not clause.fronted:
        return
    elif clause.question or (clause.fronted and clause.slot.role != "relative"):
        rank = grammar.question_subject(fields)
    if rank is not None:
        fields.postpone_subject(rank)


def _is_experienced(grammar: State, fields: Fields) -> bool:
    dative = any(each.relation == "iobj" for each in fields.clitics)
    after = grammar.verb_is("verbs.subject_after", fields.clause.phrase)
    subject = fields.clause.subject
    new = subject is not None and bool(subject.count or subject.definite == "Ind")
    new |= subject is not None and grammar.is_in("determiners.indefinite", subject.determiner)
    return after and (dative or new) and not grammar.is_personal(subject)


def _is_presented(grammar: State, clause: Clause) -> bool:
    """A bare plural or mass noun follows a verb that has no object: se venden pisos."""
    noun = clause.subject
    if noun is None or noun.kind != "noun":
        return False
    mass = clause.phrase.passive and "mass" in grammar.entry_of(noun).flags
    if noun.number != "Plur" and not mass:
        return False
    unseen = noun.closed and not mass
    determined = unseen or noun.definite or noun.determiner or noun.count or noun.owner
    return not (determined or clause.object or clause.complement)


def negate(grammar: State, fields: Fields) -> None:
    """A negative word before the verb is negation enough: nadie viene, but no viene nadie."""
    without = grammar.is_in("prepositions.negative", fields.clause.slot.preposition)
    if not fields.clause.phrase.negated and (without or not fields.verb.negated):
        return
    early = {*fields.opening, *fields.fronted, *fields.subject, *fields.preverbal}
    shared = fields.clause.subject if fields.clause.phrase.shares_subject else None
    heads = (grammar.said[each].head for each in fields.negatives if each in grammar.said)
    if shared in fields.negatives or not early.isdisjoint(heads):
        return
    if fields.clause.phrase.features.get("Negator") == "Conjunction":
        return
    negator = grammar.language.negator
    word = Terminal(negator, negator, "ADV", "advmod", fields.group.main)
    word.features = {"Polarity": "Neg"}
    scoped = [w for w in fields.preverbal if grammar.is_in("adverbs.after_negator", w.lemma)]
    at = fields.preverbal.index(scoped[0]) if scoped else len(fields.preverbal)
    fields.preverbal.insert(at, word)


def _introduce(grammar: State, fields: Fields) -> None:
    """The conjunction. A list says it once, or says just "that" again."""
    clause, phrase, slot = fields.clause, fields.clause.phrase, fields.clause.slot
    conjunction = slot.conjunction
    embedded = slot.role in ("complement", "subject", "object") and not clause.fronted
    unmarked = "conjunction" in phrase.given or grammar.choices.opened is not None
    if not conjunction and embedded and slot.clause_type == "Int":
        conjunction = grammar.language.if_
    elif not conjunction and embedded and clause.finite:
        conjunction = grammar.language.that
    elif clause.main and phrase.mood == "Sub" and not conjunction:
        opened = grammar.is_doubted(phrase) or fields.opening or fields.preverbal[1:]
        conjunction = "" if opened else grammar.language.that
    elif slot.role == "modifier" and clause.finite and not (conjunction or unmarked):
        raise grammar.error(phrase.node, "needs a `conjunction` for this clause")
    if fields.verb.mood == "Imp" and not clause.main:
        raise grammar.error(phrase.node, "has commands only in a main clause or with `quoted`")
    if slot.previous and not phrase.conjunction:
        conjunction = "" if phrase.shares_subject else grammar.repeated(conjunction)
    fields.marker = function_words(conjunction, "SCONJ", "mark", fields.group.main)


def _verbs(grammar: State, fields: Fields) -> list[Terminal]:
    group = fields.group
    for each in fields.clitics:
        each.head = group.main
    words: list[Terminal] = []
    for word in group.words:
        if word is not group.host or not fields.clitics:
            words.append(word)
        elif grammar.follows_host(fields):
            words += grammar.enclisis(word, fields.clitics)
        else:
            words += [*grammar.order_clitics(fields.clitics), word]
            if "elided" in fields.verb.wording and word.form[0] in "aeiouhè":
                _elide(words[-2])
        if word is group.words[0]:
            words += fields.enclitic_subject + fields.medial
    return words


def _elide(clitic: Terminal) -> None:
    if clitic.form[1:] == "i":
        clitic.form, clitic.space_after = f"{clitic.form[0]}'", False


def _late_order(item: tuple[float, Phrase | None, list[Terminal]]) -> tuple[bool, int, float]:
    rank, phrase, _ = item
    if phrase is None:
        return False, 0, rank
    return phrase.position == "last", phrase.place or 0, rank


def supply_subject(grammar: State, phrase: Phrase, slot: Slot) -> None:
    """The subject stays unsaid, and the verb shows its person."""
    if grammar.verb_is("verbs.impersonal", phrase):
        phrase.person, phrase.number = phrase.person or "3", phrase.number or "Sing"


def is_existential(grammar: State, phrase: Phrase) -> bool:
    """Not where something known is placed: le livre est sur la table."""
    subject = phrase.subject
    if "absolute" in phrase.wording:
        return False
    if subject is None or phrase.lemma not in grammar.copulas:
        return subject is not None or not (phrase.person or phrase.modifiers)
    first = subject.first
    known = first.kind == "name" or first.value in ("date", "time")
    known |= first.definite == "Def" or (bool(first.owner) and not first.definite)
    known |= grammar.is_personal(first) or grammar.is_in("determiners.definite", first.determiner)
    known |= first.kind == "pronoun" and grammar.is_in("determiners.definite", first.lemma)
    return not (known and phrase.modifiers) and not grammar.is_personal(first) and bool(first.lemma)


def opens_clause(grammar: State, modifier: Phrase, clause: Clause) -> bool:
    if grammar.is_in("conjunctions.first", modifier.conjunction):
        return True
    return modifier.kind == "adverb" and grammar.is_in("adverbs.sentential", modifier.lemma)
