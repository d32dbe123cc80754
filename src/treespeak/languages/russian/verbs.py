"""The Russian verb group: tense, mood, voice, modals and negation."""

from dataclasses import replace

from treespeak.grammar.rules import Agreement, Clause, Grammar, Phrase, Slot, Terminal
from treespeak.grammar.terminals import function_words
from treespeak.grammar.words.dictionary import Entry
from treespeak.grammar.words.morphology import Features
from treespeak.languages.russian import VERBS, WORDS, order, ruled
from treespeak.languages.russian.agreement import is_animate
from treespeak.languages.russian.government import IMPERSONAL
from treespeak.languages.russian.morphology import ASPECTS, reflexive
from treespeak.languages.russian.pronouns import agreeing, gender_and_number, short_features

Group = tuple[Terminal, list[Terminal]]  # the main verb, and all the words
_INFINITIVE = {"VerbForm": "Inf"}
DATIVE_MODALS = VERBS.predicatives | VERBS.dative_modals
_MODALS = DATIVE_MODALS | VERBS.modals
_MODAL_LEMMAS = dict(WORDS.rows("verbs.modal_lemmas"))
_IMPERFECTIVES = dict(WORDS.rows("verbs.imperfectives"))
PERFECTIVE_MODALS = dict(WORDS.rows("verbs.perfective_modals"))


def is_perfective(entry: Entry, tense: str, phrase: Phrase | None = None) -> bool:
    """A verb of both aspects has that of its wording, or the one that the tense makes likely."""
    both = ASPECTS.issubset(entry.flags)
    told = phrase and phrase.wording & ASPECTS and (tense != "Pres" or phrase.passive)
    if told and (both or entry.guessed):
        return phrase is not None and "perfective" in phrase.wording
    if both:
        return tense != "Pres" and (tense == "Past" or "durative" not in entry.flags)
    return "perfective" in entry.flags


def finite_features(tense: str, agreement: Agreement) -> dict[str, str]:
    person = {"Number": agreement.number, "Person": agreement.person}
    shown = gender_and_number(agreement) if tense == "Past" else person
    return {"Mood": "Ind", "Tense": tense, "VerbForm": "Fin"} | shown


def is_impersonal(grammar: Grammar, phrase: Phrase) -> bool:
    """Whether a clause can do with no subject at all."""
    listed = phrase.lemma in IMPERSONAL or phrase.modal in DATIVE_MODALS
    modal = phrase.mood in ("Pot", "Nec")
    return listed or phrase.passive or modal or "impersonal" in grammar.entry_of(phrase).flags


def settle_passive(grammar: Grammar, phrase: Phrase) -> None:
    thing, vague = phrase.object, str(phrase.node.options.get("vague"))
    bare = [each for each in (phrase.recipient, *phrase.modifiers) if each and not each.preposition]
    if any(each.lemma == "себя" or each.reflexive for each in bare):
        raise grammar.error(phrase.node, "has no passive of a verb with a reflexive pronoun")
    if thing is None:
        return
    if "subject" in vague:  # the subject was unsaid, and the passive has lost it
        known = phrase.number == "Sing" and phrase.gender != "Neut" and not phrase.subject
        if known or phrase.node.relation == "LIST":
            raise grammar.error(phrase.node, "needs a `subject` to be this passive's agent")
        phrase.number = phrase.gender = ""
    amount = (thing.count or thing.upos == "NUM") and phrase.lemma in VERBS.measuring
    if amount and phrase.subject and not is_animate(grammar, phrase.subject):
        raise grammar.error(phrase.node, "has no passive of this verb with an amount")
    if not is_perfective(grammar.entry_of(phrase), phrase.tense, phrase):
        thing.wording -= {"genitive"}
        person = thing.kind == "name" and is_animate(grammar, thing)
        person |= thing.kind == "pronoun" and grammar.agreement(thing).person != "3"
        person &= bool(phrase.subject) or "subject" in vague
        if person and phrase.node in grammar.choices.written:
            raise grammar.error(phrase.node, "would make this passive read as a reflexive")


def is_converb(phrase: Phrase, slot: Slot) -> bool:
    without = slot.preposition == "без" and not phrase.is_finite
    return (phrase.verb_form in ("Ger", "Conv") and slot.role == "modifier") or without


def verb_group(grammar: Grammar, clause: Clause, conjunction: str) -> Group:
    """The main verb, and the group's words. The present copula is not among them."""
    phrase = clause.phrase
    forbids = phrase.negated and (phrase.mood == "Imp" or phrase.modal in ("нужно", "надо"))
    if forbids and "perfective" not in phrase.wording and clause.agreement.person != "3":
        phrase.lemma = _IMPERFECTIVES.get(phrase.lemma, phrase.lemma)
    entry = _verb_entry(grammar, clause)
    marked = conjunction.rpartition(" ")[2] in ("чтобы", "бы", "чтоб")
    marked |= clause.slot.preposition in ("для", "без", "вместо")
    tense, negated = phrase.tense, phrase.negated
    if clause.finite and (marked or phrase.mood in ("Cnd", "Sub")):
        if tense == "Fut" and not marked:
            raise grammar.error(phrase.node, "has no future of the conditional")
        tense = "Past"
        phrase.wording |= {"unreal"}
    if is_converb(phrase, clause.slot):
        negated |= clause.slot.preposition == "без"
    vague = str(phrase.node.options.get("vague", "")).split()
    known = {"flags": entry.flags, "shown": tense, "vague": vague, "forbids": forbids}
    if (vague or forbids or tense == "Fut") and (cause := ruled("verb_fault", clause, **known)):
        raise grammar.error(phrase.node, cause)
    if not clause.finite or (phrase.mood == "Imp" and not clause.main):
        head, group = _not_finite(grammar, clause, entry)
    elif phrase.mood == "Imp":
        return _command(grammar, clause, entry)
    elif phrase.modal or phrase.mood in ("Pot", "Nec"):
        head, group = _main_verb(grammar, clause, _INFINITIVE, entry)
        group = _modal(grammar, clause, tense, head) + group
    elif is_absent(clause) and phrase.lemma == "быть" and tense == "Pres":
        head = grammar.plain_word(phrase, "нет").head
        return head, [head]
    else:
        head, group = _finite(grammar, clause, entry, tense)
    if _shares_auxiliary(grammar, clause):
        group = [head]
    elif "unreal" in phrase.wording and not marked:
        at = 2 if group[0].lemma in VERBS.predicatives | {"должен"} else 1
        group[at:at] = function_words("бы", "AUX", "aux", head)
    if negated and group and group[0].lemma == "можно":
        group[0].form = group[0].lemma = "нельзя"
    elif negated:
        at = group.index(head) if group and group[0].lemma == "нельзя" else 0
        group[at:at] = function_words("не", "PART", "advmod", head)
    return head, group


def is_absent(clause: Clause) -> bool:
    """Whether the subject is denied to exist, and so is in the genitive: нет мест."""
    phrase = clause.phrase
    denied = phrase.negated or (phrase.complement and phrase.complement.negated)
    absent = denied and ruled("absent", clause, existing=order.says_there_is(phrase))
    return bool(absent) or phrase.lemma in ("хватать", "хватить")


def _shares_auxiliary(grammar: Grammar, clause: Clause) -> bool:
    """Будет читать и писать; был построен и открыт."""
    phrase, previous = clause.phrase, clause.slot.previous
    if not (previous and phrase.shares_subject and clause.finite) or "repeated" in phrase.wording:
        return False

    def auxiliary(each: Phrase) -> tuple[object, ...]:
        perfective = is_perfective(grammar.entry_of(each), each.tense, each)
        modal = each.modal or each.mood in ("Pot", "Nec")
        passive = each.passive and perfective
        future = each.tense == "Fut" and not perfective and each.lemma not in PERFECTIVE_MODALS
        helped = modal or passive or (future and each.lemma != "быть")
        denied = each.negated and (modal or each is not phrase)
        return (each.tense, each.mood, each.modal, passive) if helped and not denied else ()

    last = previous.leaves()[-1]
    return last.kind == "clause" and auxiliary(last) == auxiliary(phrase) != ()


def _verb_entry(grammar: Grammar, clause: Clause) -> Entry:
    phrase = clause.phrase
    entry = grammar.entry_of(phrase)
    if not entry.forms and not phrase.form and phrase.lemma not in grammar.lexicon.forms:
        raise grammar.error(phrase.node, "has no such verb; give one infinitive, as in 'читать'")
    other = (phrase.wording & ASPECTS) - entry.flags
    if other and not entry.guessed and phrase.node not in grammar.choices.written:
        raise grammar.error(phrase.node, "has the other aspect in another `lemma`")
    if phrase.reflexive and not phrase.lemma.endswith(("ся", "сь")):
        found = grammar.morphology.find(reflexive(phrase.lemma), "VERB")
        if found is None:
            cause = "has no reflexive of this verb; give it the object себя"
            raise grammar.error(phrase.node, cause)
        return found
    governs = "transitive" in entry.flags or entry.value("object")
    lacks = "intransitive" in entry.flags or not governs
    if phrase.passive and lacks and "Short.Fem" not in entry.forms:
        raise grammar.error(phrase.node, "has no passive of a verb that takes no direct object")
    aching = phrase.lemma in ("болеть", "заболеть")
    if aching and clause.subject and not is_animate(grammar, clause.subject):
        forms = {k: v.replace("леет", "лит").replace("леют", "лят") for k, v in entry.forms.items()}
        return replace(entry, forms=forms)
    return entry


def _auxiliary(grammar: Grammar, features: Features, head: Terminal) -> Terminal:
    word = grammar.inflect(grammar.entry("быть", "VERB"), features)
    relation = "aux:pass" if head.features.get("Variant") == "Short" else "aux"
    word.upos, word.relation, word.head = "AUX", relation, head
    return word


def _main_verb(grammar: Grammar, clause: Clause, features: Features, entry: Entry) -> Group:
    """In a perfective passive it is a short participle, and any other form is that of быть."""
    phrase, tense = clause.phrase, features.get("Tense", "")
    voice = {"Voice": "Pass"} if phrase.passive else {}
    if voice and features["VerbForm"] in ("Fin", "Inf") and is_perfective(entry, tense, phrase):
        short = short_features(clause.agreement) | {"Tense": "Past", "VerbForm": "Part"}
        head = grammar.head_word(phrase, short | voice, entry)
        return head, [head] if tense == "Pres" else [_auxiliary(grammar, features, head), head]
    head = grammar.head_word(phrase, {**features, **voice}, entry)
    return head, [head]


def _not_finite(grammar: Grammar, clause: Clause, entry: Entry) -> Group:
    phrase, slot = clause.phrase, clause.slot
    perfective = is_perfective(entry, phrase.tense or "Pres", phrase)
    tense = "Past" if perfective or phrase.tense == "Past" else "Pres"
    if phrase.verb_form == "Part":
        animate = is_animate(grammar, slot.governor)
        features = agreeing(slot.agreement or Agreement(), slot.case or "Nom", animate)
        features |= {"Tense": tense, "VerbForm": "Part", "Voice": "Act"}
        return _main_verb(grammar, clause, features, entry)
    if is_converb(phrase, slot):
        return _main_verb(grammar, clause, {"Tense": tense, "VerbForm": "Conv"}, entry)
    return _main_verb(grammar, clause, _INFINITIVE, entry)


def _finite(grammar: Grammar, clause: Clause, entry: Entry, tense: str) -> Group:
    phrase, agreement = clause.phrase, clause.agreement
    helps = entry.lemma == "мочь" or any(each.is_clause for each in phrase.dependents())
    if tense == "Fut" and entry.lemma in PERFECTIVE_MODALS and helps:
        entry = grammar.entry(PERFECTIVE_MODALS[entry.lemma], "VERB")
    perfective, features = is_perfective(entry, tense, phrase), finite_features(tense, agreement)
    if tense == "Fut" and not perfective and entry.lemma != "быть":
        head, group = _main_verb(grammar, clause, _INFINITIVE, entry)
        return head, [_auxiliary(grammar, features, head), *group]
    if tense == "Pres" and perfective and not (phrase.form or phrase.passive):
        if phrase.node.options.get("vague") == "tense":  # it was a result: мост построен
            return _finite(grammar, clause, entry, "Past")
        if clause.slot.conjunction not in VERBS.timeless and not clause.slot.preposition:
            advice = "give the tense 'Past' or 'Fut', or an imperfective verb"
            raise grammar.error(phrase.node, f"has no present of a perfective verb; {advice}")
        features["Tense"] = "Fut"
    head, group = _main_verb(grammar, clause, features, entry)
    copula = entry.lemma == "быть" and tense == "Pres" and not phrase.form
    return head, [] if copula and not ruled("present_copula", clause) else group


def _modal(grammar: Grammar, clause: Clause, tense: str, head: Terminal) -> list[Terminal]:
    phrase, agreement = clause.phrase, clause.agreement
    personal = clause.subject is not None or bool(phrase.person or phrase.number)
    personal |= phrase.lemma in IMPERSONAL and phrase.lemma.endswith("ся")  # могло удаться
    usual = {"Pot": ("можно", "мочь"), "Nec": ("нужно", "должен")}.get(phrase.mood, ("", ""))
    modal = phrase.modal or usual[personal or not clause.main]
    if modal not in _MODALS:
        advice = f"use one of {', '.join(sorted(_MODALS))}"
        raise grammar.error(phrase.node, f"has no modal {modal!r}; {advice}")
    possible = (modal, phrase.lemma) == ("мочь", "быть") and not is_animate(grammar, clause.subject)
    if possible and tense == "Fut":
        raise grammar.error(phrase.node, "has no future of what may be so")
    lemma = _MODAL_LEMMAS.get(modal, modal)
    if modal in DATIVE_MODALS:
        if phrase.passive:
            raise grammar.error(phrase.node, f"has no passive with the modal {modal!r}")
        agreement = Agreement(gender="Neut")
    features = finite_features(tense, agreement)
    if lemma == "должен" or lemma in VERBS.predicatives:
        word = Terminal(lemma, lemma, "ADV")
        if lemma == "должен":
            word = grammar.inflect(grammar.entry(lemma, "ADJ"), short_features(agreement))
        said = [word] if tense == "Pres" else [word, _auxiliary(grammar, features, head)]
    else:
        lemma = PERFECTIVE_MODALS.get(lemma, lemma) if tense == "Fut" else lemma
        entry = grammar.entry(lemma, "VERB")
        if tense == "Fut" and not is_perfective(entry, tense):
            said = [_auxiliary(grammar, features, head), grammar.inflect(entry, _INFINITIVE)]
        else:
            own = "Fut" if tense == "Pres" and is_perfective(entry, tense) else tense
            said = [grammar.inflect(entry, finite_features(own, agreement))]
    for word in said:
        word.head, word.relation = head, "aux"
    return said


def _command(grammar: Grammar, clause: Clause, entry: Entry) -> Group:
    phrase, agreement = clause.phrase, clause.agreement
    perfective = is_perfective(entry, "")
    if phrase.passive and agreement.person != "3":
        raise grammar.error(phrase.node, "has no passive command")
    if agreement.person == "2":
        features = {"Mood": "Imp", "Number": agreement.number, "Person": "2", "VerbForm": "Fin"}
        head, group = _main_verb(grammar, clause, features, entry)
    elif agreement.person == "1" and not (perfective or phrase.negated or entry.lemma == "быть"):
        head, group = _main_verb(grammar, clause, _INFINITIVE, entry)
    else:
        future = perfective or agreement.person == "1" or entry.lemma == "быть"
        head, group = _finite(grammar, clause, entry, "Fut" if future else "Pres")
    return head, function_words("не" * phrase.negated, "PART", "advmod", head) + group
