"""German clauses: the first place, the two verb brackets, and the fields between and after them."""

import re
from dataclasses import replace

from treespeak.grammar.clauses import plan_clause
from treespeak.grammar.rules import Agreement, Clause, Constituent, Grammar, Phrase, Slot, Terminal
from treespeak.grammar.terminals import function_words, in_commas, punctuation
from treespeak.languages.german import LISTS, declension, fields, predicates, verbs
from treespeak.languages.german.government import announces
from treespeak.languages.german.morphology import MORPHOLOGY
from treespeak.languages.german.order import ADJECTIVE_ORDER, Rank, is_new
from treespeak.languages.german.spelling import CONTRACTED
from treespeak.languages.german.state import State
from treespeak.trees.tree import Node

OF_NOUNS = ("definite", "determiner", "gender", "number", "owner")


def settle(grammar: State, phrase: Phrase) -> None:
    if phrase.kind == "clause":
        verbs.settle_verb(grammar, phrase)
        return
    if phrase.preposition in CONTRACTED and phrase.kind in ("noun", "name", "value"):
        phrase.preposition, article = CONTRACTED[phrase.preposition]
        phrase.case, phrase.definite = "Acc" if article == "das" else "Dat", "Def"
    if phrase.kind == "pronoun":
        if phrase.lemma == "ihnen":
            phrase.lemma, phrase.number = "sie", "Plur"
        phrase.lemma = declension.OBLIQUE_FORMS.get(phrase.lemma, phrase.lemma)
        fixed = phrase.lemma in declension.OTHER_PRONOUNS and phrase.number == "Plur"
        if fixed or (phrase.person and phrase.lemma not in declension.SUBJECT_FORMS):
            raise grammar.error(phrase.node, "cannot change this pronoun's person or number")
    if phrase.kind == "adjective" and not MORPHOLOGY.dictionary.look_up(phrase.lemma, "ADJ"):
        stem = re.sub("e[rs]?$", "", phrase.lemma)  # Dictionaries cite letzte(r, s).
        phrase.lemma = stem if stem in ADJECTIVE_ORDER[0] | {"viel", "wenig"} else phrase.lemma
    if phrase.kind == "adjective" and not phrase.given.keys().isdisjoint(OF_NOUNS):
        phrase.kind = "noun"
    if phrase.determiner:
        declension.settle_determiner(grammar, phrase)
    if phrase.upos == "NOUN" and phrase.gender == "Fem":
        own = MORPHOLOGY.find(phrase.lemma, "NOUN", "Fem")
        if not (own and own.gender == "Fem" and "human" not in own.flags):
            phrase.lemma = MORPHOLOGY.counterpart(phrase.lemma, "Fem") or phrase.lemma


def supply_subject(grammar: State, phrase: Phrase, slot: Slot) -> None:
    asked = slot.clause_type == "Int" and "verb-first" in phrase.wording and phrase.person == "1"
    if "no-subject" in phrase.wording and not asked:
        return
    weather = phrase.lemma in LISTS.weather_verbs
    copular = phrase.lemma in LISTS.copulas and phrase.complement
    if phrase.person or phrase.number:
        who = Agreement(phrase.person or "3", phrase.number or "Sing", phrase.gender)
        if who == Agreement() and not weather:
            cause = "needs a subject, or a gender to choose er, sie or es"
            raise grammar.error(phrase.node, cause)
        lemma = declension.personal(who)[0]
    elif phrase.passive:
        return
    elif weather or phrase.lemma == "geben" or copular:
        lemma = "es"
    else:
        raise grammar.error(phrase.node, "needs a subject for a finite verb")
    pronoun = Phrase(Node(lemma, "PRON"), "pronoun", lemma, "PRON", number=phrase.number)
    phrase.surface_subject = pronoun


def is_existential(grammar: State, phrase: Phrase) -> bool:
    """With a known subject and a modifier, sein says where it is: "Anna ist im Büro"."""
    if phrase.subject is None or "sein" in phrase.wording:
        return False
    first = phrase.subject.first
    new = is_new(first) if first.kind == "noun" else first.lemma in LISTS.existential_subjects
    return new or not phrase.modifiers


def demands(grammar: State, phrase: Phrase, slot: Slot) -> dict[str, str]:
    denied = fields.is_denied_speech(phrase, slot)
    return Grammar.demands(grammar, phrase, slot) | ({"conjunction": "dass"} if denied else {})


def say_clause(grammar: State, clause: Clause) -> Constituent:
    phrase, slot = clause.phrase, clause.slot
    nominal = slot.preposition and slot.preposition not in LISTS.before_infinitive
    if nominal and not (clause.finite or announces(phrase, slot)):
        return _nominalised(grammar, clause)
    if slot.previous and slot.governor and slot.governor.lemma == "denn":
        clause.question = False  # The reason for asking is not asked.
    if clause.question and "reported" in phrase.wording and phrase.node.pins.get("position"):
        raise grammar.error(phrase.node, "cannot ask what is reported in the subjunctive")
    clauses = _coherent(grammar, clause)
    heads = [grammar.plain_word(each.phrase).head for each in clauses]
    head = heads[0]
    for inner, outer in zip(heads[1:], heads, strict=False):
        inner.head, inner.relation = outer, "xcomp"
    items: list[predicates.Item] = []
    for each, verb in zip(clauses, heads, strict=True):
        items += predicates.items_of(grammar, each, verb, each is clauses[-1])
    negated = next((at for at, each in enumerate(clauses) if each.phrase.negated), None)
    if negated is not None and predicates.negate(clauses[negated].phrase, items):
        items.append(predicates.supplied_item("nicht", "PART", "advmod", Rank.NOT, heads[negated]))
    others, grammar.trailing = grammar.trailing, []
    for item in items:
        item.words = item.words or _say_item(grammar, item)
    below = [each for each in grammar.trailing if all(each is not item.phrase for item in items)]
    grammar.trailing = others
    items.sort(key=lambda each: each.rank)
    fronted = grammar.extract(clause.fronted, *(each.words for each in items))
    items = [each for each in items if each.words]
    second = fields.verb_place(clause) != "last"
    conjunction = _conjunction(grammar, clause, bool(fronted) or second)
    finite, cluster = verbs.say_verbs(grammar, clauses, heads, second)
    first = fields.first_place(grammar, clause, items, fronted, head) if second else fronted
    middle, after = fields.arrange(grammar, clause, items)
    last = next((each for each in reversed(middle) if each.phrase), None)
    closed = bool(cluster or last not in middle[-1:]) and slot.role != "attribute"
    words = [*first, *finite, *(word for each in middle for word in each.words), *cluster]
    if moved := fields.trailing(grammar, below, words, last, closed):
        words = [each for each in words if each not in moved] + moved
    words += [word for each in after for word in each.words]
    if phrase.tag:
        words += [punctuation(",", head), *function_words("nicht wahr", "PART", "parataxis", head)]
    upos = "CCONJ" if conjunction in LISTS.coordinating else "SCONJ"
    return Constituent(head, function_words(conjunction, upos, "mark", head) + words)


def _nominalised(grammar: State, clause: Clause) -> Constituent:
    """An infinitive after a preposition is a noun: "vor dem Bezahlen der Rechnung"."""
    phrase, slot = clause.phrase, clause.slot
    verbal = phrase.negated or phrase.passive or phrase.aspect or phrase.reflexive
    if verbal or phrase.complement or phrase.recipient:
        cause = f"has no such infinitive after {slot.preposition!r}; use a conjunction"
        raise grammar.error(phrase.node, cause)
    lemma = phrase.lemma.capitalize()
    noun = Phrase(phrase.node, "noun", lemma, "NOUN", definite="Def", gender="Neut")
    noun.owner, noun.modifiers, noun.form = phrase.object, phrase.modifiers, phrase.form
    if noun.owner and noun.owner.kind in ("pronoun", "name"):
        noun.owner.preposition = "von"
    case = grammar.case_after(noun, slot)
    noun.form = noun.form or lemma + "s" * (case == "Gen")
    said = grammar.nominal(noun, replace(slot, case=case))
    return Constituent(said.head, grammar.with_preposition(said, noun, slot))


def _coherent(grammar: State, clause: Clause) -> list[Clause]:
    """The clause, and the infinitives below it whose dependents share its middle field."""
    inner = clause.complement
    if not (inner and inner.kind == "clause" and verbs.is_coherent(grammar, inner, clause.phrase)):
        return [clause]
    if inner.negated and clause.phrase.negated and inner.node in grammar.choices.written:
        raise grammar.error(clause.phrase.node, "has nicht here already, with the infinitive")
    if (inner.negated and clause.phrase.negated) or inner.aspect or inner.passive or inner.modal:
        return [clause]
    return [clause, *_coherent(grammar, plan_clause(grammar, inner, clause.place("complement")))]


def _say_item(grammar: State, item: predicates.Item) -> list[Terminal]:
    phrase = item.phrase
    assert phrase is not None
    if phrase.position in ("last", "after") and not phrase.is_clause:
        # The verbs close a clause, so the last place is the one before them.
        item.rank, phrase.position = (Rank.LAST if phrase.position == "last" else item.rank), ""
    words = grammar.say(phrase, item.slot, item.head)
    if phrase.upos == "INTJ" and phrase.lemma != "bitte":
        return in_commas(words, grammar.said[phrase].head)
    if item.rank < Rank.AFTER or phrase.quoted or not phrase.is_clause:
        return words
    nominal = grammar.said[phrase].head.upos == "NOUN" and words[0].upos == "ADP"
    if nominal and not (phrase.closed or phrase.is_finite):
        item.rank = Rank.PLACE
        return words
    simple = all(each.upos in ("VERB", "PART") and each.form != "nicht" for each in words)
    bare = item.slot.role == "complement" and not (item.slot.preposition or phrase.preposition)
    if simple and bare and len(words) < 3 and not phrase.is_finite:
        return words
    return in_commas(words, grammar.said[phrase].head)


def _conjunction(grammar: State, clause: Clause, fronted: bool) -> str:
    phrase, slot = clause.phrase, clause.slot
    marker = "" if slot.conjunction == "zu" else slot.conjunction.removesuffix(" zu")
    if not announces(phrase, slot):
        marker = f"{slot.preposition.removesuffix(' zu')} {marker}".strip()
    if slot.previous and not (phrase.conjunction or phrase.preposition):
        return ""
    if not clause.finite:
        if marker not in LISTS.before_infinitive | {""} and phrase.verb_form != "Part":
            raise grammar.error(phrase.node, f"needs a subject in a clause with {marker!r}")
        under_clause = slot.governor is not None and slot.governor.kind == "clause"
        adverbial = slot.role == "modifier" and under_clause and phrase.verb_form != "Part"
        if adverbial and not (marker or slot.preposition or "conjunction" in phrase.given):
            raise grammar.error(phrase.node, "needs `preposition` 'um', 'ohne' or 'statt' here")
        return marker
    if marker == "dass" and slot.clause_type == "Int":
        raise grammar.error(phrase.node, "cannot ask a subordinate clause that has 'dass'")
    if marker in ("um", "ohne", "statt", "anstatt"):
        return "damit" if marker == "um" else f"{marker} dass"
    if marker or clause.main or fronted or slot.role == "relative" or "verb-last" in phrase.wording:
        return marker
    if slot.role == "modifier" and not slot.preposition:
        raise grammar.error(phrase.node, "needs a `conjunction` for this clause")
    return "ob" if slot.clause_type == "Int" else "dass"
