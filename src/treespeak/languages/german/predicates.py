"""What fills a German clause's middle field: its arguments, its modifiers and its negation."""

from dataclasses import dataclass, field

from treespeak.grammar.rules import Agreement, Clause, Grammar, Phrase, Slot, Terminal
from treespeak.grammar.terminals import function_words
from treespeak.languages.german import LISTS, declension, government, order
from treespeak.languages.german.order import Rank, adverb_rank
from treespeak.languages.german.verbs import is_coherent

_PRONOUNS = {"etwas": "nichts", "jemand": "niemand", "ein": "kein", "einer": "keiner"}


@dataclass(slots=True, eq=False)
class Item:
    """One constituent of the middle field: a phrase in its slot, or words that the grammar adds."""

    rank: float
    head: Terminal
    phrase: Phrase | None = None
    slot: Slot = field(default_factory=Slot)
    words: list[Terminal] = field(default_factory=list)

    def has(self, wording: str) -> bool:
        return self.phrase is not None and wording in self.phrase.wording

    @property
    def is_numbered(self) -> bool:
        return self.phrase is not None and self.phrase.place is not None


def items_of(grammar: Grammar, clause: Clause, head: Terminal, with_complement: bool) -> list[Item]:
    flags = grammar.entry(clause.phrase.lemma, "VERB").flags
    items = _subject(grammar, clause, head, flags) + _objects(grammar, clause, head, flags)
    if clause.agent:
        items.append(_argument(clause.agent, clause.place("agent", "Dat", "von"), head))
    if clause.complement and with_complement:
        items.append(_complement(grammar, clause, clause.complement, head))
    for each in clause.opening + clause.modifiers:
        rank = order.modifier_rank(each, clause.phrase)
        if each in clause.opening and not each.is_clause and each.place is None:
            rank = min(rank, Rank.OPENING)
        items.append(Item(rank, head, each, clause.place("modifier")))
    for item in list(items):
        if item.phrase and item.phrase.is_clause and government.announces(item.phrase, item.slot):
            preposition = item.phrase.preposition or item.slot.preposition
            adverb = government.pronominal_adverb("da", preposition)
            items.append(supplied_item(adverb, "ADV", "advmod", Rank.PREDICATE, head))
    return items


def _subject(grammar: Grammar, clause: Clause, head: Terminal, flags: frozenset[str]) -> list[Item]:
    """The subject and any dummy. What is no nominative in German goes to another slot."""
    phrase, predicate = clause.phrase, clause.complement
    subject = clause.subject if clause.says_subject else None
    dummy = supplied_item("es", "PRON", "expl", Rank.SUBJECT, head)
    _check_subject(grammar, clause)
    if clause.existential:
        clause.object, clause.agreement = subject, Agreement()
        return [] if phrase.shares_subject else [dummy]
    impersonal = phrase.passive and "dative" in flags and "stative" not in phrase.wording
    if impersonal and not clause.recipient:
        clause.recipient, clause.agreement = subject, Agreement()
        return []
    if phrase.mood == "Imp" and subject is None and clause.agreement.person != "2":
        if clause.agreement.person == "3" and clause.subject is None:
            clause.agreement = declension.POLITE
        addressee = declension.personal(clause.agreement)[0]
        return [supplied_item(addressee, "PRON", "nsubj", Rank.SUBJECT, head)]
    if subject is None:
        return []
    if "singular" in phrase.wording and clause.subject:
        clause.agreement = grammar.agreement(clause.subject.first)
    pointing = subject.lemma in LISTS.pointing_subjects
    pointing |= subject.is_clause and bool(predicate and predicate.number)
    pointing |= (subject.lemma, subject.gender) == ("der", "Neut")
    if pointing and predicate and equates(clause) and not subject.antecedent:
        clause.agreement = grammar.agreement(predicate)
    postponed = subject.is_clause and subject.position in ("", "after", "last")
    postponed &= not (subject.quoted or "no-subject" in phrase.wording)
    return [dummy] * postponed + [_argument(subject, clause.place("subject", "Nom"), head)]


def equates(clause: Clause) -> bool:
    predicate = clause.complement
    return bool(clause.copula and predicate and predicate.is_nominal and not predicate.preposition)


def _check_subject(grammar: Grammar, clause: Clause) -> None:
    phrase, subject = clause.phrase, clause.subject
    allowed = ("", "Nom", "Acc") if clause.existential else ("", "Nom")
    for each in (e for top in (subject, clause.agent) if top for e in (top, *top.leaves())):
        if each.case not in allowed:
            raise grammar.error(each.node, "has a subject in no case but the nominative")
    if subject and clause.agent:
        person = grammar.agreement(clause.agent).person
        unsaid = "no-subject" in phrase.wording and not (subject.is_clause or phrase.shares_subject)
        if person == "3" and unsaid:
            raise grammar.error(phrase.node, "has no subject here to make the agent")
        persons = {grammar.agreement(each).person for each in (subject, clause.recipient) if each}
        if person in persons - {"3"} or any(each.lemma == "sich" for each in phrase.modifiers):
            raise grammar.error(phrase.node, "has no passive of what one does to oneself")
    addressed = subject is None or clause.agreement.person == "2" or subject.lemma in ("Sie", "wir")
    if phrase.mood == "Imp" and not addressed:
        raise grammar.error(phrase.node, "gives commands only to du, ihr, Sie and wir")


def _objects(grammar: Grammar, clause: Clause, head: Terminal, flags: frozenset[str]) -> list[Item]:
    phrase, target, items = clause.phrase, clause.object, []
    if "reflexive" in flags and target and clause.subject and target.kind == "pronoun":
        target.reflexive |= target.lemma == clause.subject.lemma != "es"
    written = grammar.choices.written
    if target and target.case == "Nom" and "linking" not in flags and target.node in written:
        raise grammar.error(target.node, "has no object in the nominative")
    case, preposition = government.object_marking(grammar, clause)
    pronouns = [each for each in (target, clause.recipient) if each and each.kind == "pronoun"]
    given = any(e.lemma == "sich" or grammar.reflects(e, clause.place("object")) for e in pronouns)
    inherent = "reflexive" in flags and not phrase.passive and (not target or preposition)
    inherent = inherent and not clause.complement and phrase.verb_form != "Part"
    if (phrase.reflexive or (inherent and phrase.node not in written)) and not given:
        direct = target and case == "Acc" and not (preposition or target.preposition)
        thought = phrase.lemma in LISTS.dative_reflexives and clause.complement
        dative = direct or (not target and ("dative" in flags or thought))
        form = declension.reflexive(clause.agreement, "Dat" if dative else "Acc")
        rank: float = Rank.DATIVE_PRONOUN if direct else Rank.ACCUSATIVE_PRONOUN
        named = clause.subject and not order.is_light(clause.subject)
        long = clause.subject and any(each.is_clause for each in clause.subject.modifiers)
        early = "early-reflexive" in phrase.wording or (long and phrase.node not in written)
        rank = Rank.SUBJECT - 0.5 if named and early else rank
        items.append(supplied_item(form, "PRON", "expl:pv", rank, head))
    if target:
        items.append(_argument(target, clause.place("object", case, preposition), head))
    if clause.recipient:
        case = "Acc" if "accusative_recipient" in flags else "Dat"
        items.append(_argument(clause.recipient, clause.place("recipient", case), head))
    return items


def _complement(grammar: Grammar, clause: Clause, complement: Phrase, head: Terminal) -> Item:
    flags = grammar.entry(clause.phrase.lemma, "VERB").flags
    unmarked = complement.is_clause and not (complement.quoted or complement.preposition)
    unmarked &= complement.conjunction in ("", "dass", "ob") and complement.position != "first"
    unmarked &= government.PRONOMINAL_ADVERBS.isdisjoint(e.lemma for e in clause.phrase.modifiers)
    correlate = government.CORRELATE_OF.get(clause.phrase.lemma, "") if unmarked else ""
    case = "Nom" if "linking" in flags or clause.phrase.passive else "Acc"
    item = _argument(complement, clause.place("complement", case, correlate), head)
    if complement.first.verb_form == "Part" and not complement.is_finite:
        item.rank = Rank.PREDICATE
    elif is_coherent(grammar, complement, clause.phrase):
        item.rank = Rank.INFINITIVE
    return item


def _argument(phrase: Phrase, slot: Slot, head: Terminal) -> Item:
    return Item(order.argument_rank(phrase, slot), head, phrase, slot)


def supplied_item(text: str, upos: str, relation: str, rank: float, head: Terminal) -> Item:
    return Item(rank, head, words=function_words(text, upos, relation, head))


def negate(clause: Phrase, items: list[Item]) -> bool:
    """Put a clause's negation into an indefinite, as kein or nichts. True if it needs nicht."""
    if "late-nicht" in clause.wording or any(each.has("denied") for each in items):
        return True
    dependents = [(each.phrase, each.slot) for each in items if each.phrase]
    leaves = [each for phrase, _ in dependents for each in phrase.leaves() if not each.is_clause]
    if any({each.lemma, each.determiner} & LISTS.negative_words for each in leaves):
        return False
    modifiers = [e for e, slot in dependents if slot.role == "modifier" and e.position != "first"]
    ranks = {adverb_rank(e, clause) for e in modifiers if e.kind in ("adverb", "adjective")}
    bare_stays = ranks & {Rank.MANNER, Rank.HABIT} or clause.lemma == "werden"  # nicht Königin
    # A subject that is not first, in a clause with no object, is what the clause brings in.
    presents = "es-first" in clause.wording or any(e.position == "first" for e, _ in dependents)
    predicate = clause.complement
    described = predicate and predicate.kind != "adverb" and not predicate.preposition
    presents &= not (clause.object or described)
    naming = predicate and clause.lemma in LISTS.naming_verbs
    for phrase, slot in dependents:
        subject = slot.role == "subject" and (clause.passive or presents)
        subject &= bool(presents or phrase.definite or phrase.number or phrase.kind == "pronoun")
        marked = slot.preposition or phrase.preposition or phrase.position == "first"
        if marked or not (subject or slot.role in ("object", "complement")) or naming:
            continue
        if phrase.kind == "pronoun" and phrase.lemma in _PRONOUNS:
            phrase.lemma = _PRONOUNS[phrase.lemma]
            return False
        leaves = phrase.leaves()
        if all(map(_takes_kein, leaves)) and not (bare_stays and declension.is_bare(leaves[0])):
            for each in leaves:
                each.determiner = "kein ander" if each.determiner == "ander" else "kein"
                each.definite = ""
            return False
    return True


def _takes_kein(phrase: Phrase) -> bool:
    """Not if it is counted in any way, or has a name: Trainer Roth."""
    if phrase.determiner == "etwas" and phrase.kind == "noun":
        return True
    bare = phrase.kind == "noun" and declension.is_bare(phrase)
    for top in phrase.node.dependents:
        unmarked = not top.pins.get("preposition") and "role" not in top.options
        inner = top.dependents if bare and top.upos in ("NOUN", "CCONJ", "DET") else []
        counted = any(e.lemma in LISTS.quantities or e.upos == "NUM" for e in (top, *inner))
        if unmarked and (counted or top.upos == "PROPN"):
            return False
    if phrase.preposition or phrase.count or phrase.lemma in LISTS.quantities:
        return False
    indefinite = phrase.definite == "Ind" and phrase.determiner in ("", "ander")
    return bare or (indefinite and phrase.kind in ("noun", "name"))
