"""German clauses: the first place, the two verb brackets, and the fields between and after them."""

from dataclasses import dataclass, field, replace

from treespeak.grammar.clauses import Clause, plan_clause
from treespeak.grammar.phrases import Agreement, Phrase, Slot
from treespeak.grammar.terminals import Constituent, Terminal, function_words, in_commas
from treespeak.languages.german.syntax import closed_classes as closed
from treespeak.languages.german.syntax import word_classes as classes
from treespeak.languages.german.syntax.middle_field import (
    Rank,
    argument_rank,
    modifier_rank,
    negate,
)
from treespeak.languages.german.syntax.verbs import Verbs

_THINGS = ("es", "das", "was", "nichts", "alles", "etwas")


@dataclass(slots=True)
class Item:
    """One constituent of the middle field: a phrase in its slot, or words that the grammar adds."""

    rank: float
    head: Terminal
    phrase: Phrase | None = None
    slot: Slot = field(default_factory=Slot)
    words: list[Terminal] = field(default_factory=list)


class Clauses(Verbs):
    """`verb_second` holds the clauses whose finite verb does not close them."""

    verb_second: set[Phrase]

    def clause(self, clause: Clause) -> Constituent:
        phrase, slot = clause.phrase, clause.slot
        if (
            not clause.finite
            and slot.preposition
            and slot.preposition not in closed.BEFORE_INFINITIVE
            and not self.announces(phrase, slot)
        ):
            return self._nominalised(clause)
        clauses = self._coherent(clause)
        heads = [self.plain_word(each.phrase).head for each in clauses]
        head = heads[0]
        for inner, outer in zip(heads[1:], heads, strict=False):
            inner.head, inner.relation = outer, "xcomp"
        items: list[Item] = []
        for each, verb in zip(clauses, heads, strict=True):
            items += self._items(each, verb, each is clauses[-1])
        if phrase.negated and negate([(each.phrase, each.slot) for each in items if each.phrase]):
            items.append(_supplied("nicht", "PART", "advmod", Rank.NOT, head))
        for item in items:
            item.words = item.words or self._say_item(item)
        items.sort(key=lambda each: each.rank)
        fronted = self.extract(clause.fronted, *(each.words for each in items))
        conjunction = self._conjunction(clause, bool(fronted))
        second = clause.finite and (clause.main or slot.conjunction in closed.COORDINATING)
        finite, cluster = self._verbs(clauses, heads, second)
        first = self._first_place(clause, items, fronted, head) if second else fronted
        middle = [word for each in items if each.rank < Rank.AFTER for word in each.words]
        after = [word for each in items if each.rank >= Rank.AFTER for word in each.words]
        moved = next((each for each in reversed(self.trailing) if middle[-len(each) :] == each), [])
        if moved and cluster and slot.role != "attribute":
            middle, after = middle[: -len(moved)], moved + after
        upos = "CCONJ" if conjunction in closed.COORDINATING else "SCONJ"
        start = function_words(conjunction, upos, "mark", head)
        if second:
            self.verb_second.add(phrase)
        return Constituent(head, [*start, *first, *finite, *middle, *cluster, *after])

    def announces(self, phrase: Phrase, slot: Slot) -> bool:
        """Whether a clause's preposition goes into the clause above, as darauf or damit."""
        preposition = phrase.preposition or slot.preposition
        if slot.governor is None or slot.governor.kind != "clause":
            return False
        temporal = preposition in ("vor", "nach", "bei", "zu") and slot.role == "modifier"
        asked = slot.role == "complement" and slot.governor.lemma in ("bitten", "kümmern", "gehen")
        purpose = preposition == "um" and not asked
        return preposition in closed.PRONOMINAL and not (temporal or purpose)

    def _nominalised(self, clause: Clause) -> Constituent:
        """An infinitive after a preposition is a noun: "vor dem Bezahlen der Rechnung"."""
        phrase, slot = clause.phrase, clause.slot
        if (
            phrase.negated
            or phrase.passive
            or phrase.aspect
            or phrase.complement
            or phrase.recipient
            or phrase.reflexive
        ):
            cause = f"has no such infinitive after {slot.preposition!r}; use a conjunction"
            raise self.error(phrase.node, cause)
        lemma = phrase.lemma.capitalize()
        noun = Phrase(phrase.node, "noun", lemma, "NOUN", definite="Def", gender="Neut")
        noun.owner, noun.modifiers, noun.form = phrase.object, phrase.modifiers, phrase.form
        if noun.owner and noun.owner.kind in ("pronoun", "name"):
            noun.owner.preposition = "von"
        case = self.case_after(noun, slot)
        noun.form = noun.form or lemma + "s" * (case == "Gen")
        said = self.nominal(noun, replace(slot, case=case))
        return Constituent(said.head, self.with_preposition(said, noun, slot))

    def _coherent(self, clause: Clause) -> list[Clause]:
        """The clause, and the infinitives below it whose dependents share its middle field."""
        inner = clause.complement
        if not (inner and inner.kind == "clause" and self._is_coherent(inner, clause.phrase)):
            return [clause]
        if inner.negated or inner.aspect or inner.passive:
            return [clause]
        return [clause, *self._coherent(plan_clause(self, inner, clause.place("complement")))]

    def _items(self, clause: Clause, head: Terminal, with_complement: bool) -> list[Item]:
        flags = self.verb(clause.phrase.lemma).flags
        items = self._subject(clause, head, flags) + self._objects(clause, head, flags)
        if clause.agent:
            items.append(_argument(clause.agent, clause.place("agent", "Dat", "von"), head))
        if clause.complement and with_complement:
            items.append(self._complement(clause, clause.complement, head, flags))
        for each in clause.opening + clause.modifiers:
            rank = modifier_rank(each, clause.phrase)
            if each in clause.opening and not each.is_clause:
                rank = min(rank, Rank.OPENING)
            items.append(Item(rank, head, each, clause.place("modifier")))
        for item in list(items):
            if item.phrase and item.phrase.is_clause and self.announces(item.phrase, item.slot):
                preposition = item.phrase.preposition or item.slot.preposition
                adverb = closed.pronominal_adverb("da", preposition)
                items.append(_supplied(adverb, "ADV", "advmod", Rank.PREDICATE, head))
        return items

    def _subject(self, clause: Clause, head: Terminal, flags: frozenset[str]) -> list[Item]:
        """The subject and any dummy. What is no nominative in German goes to another slot."""
        phrase, predicate = clause.phrase, clause.complement
        subject = clause.subject if clause.says_subject else None
        dummy = _supplied("es", "PRON", "expl", Rank.SUBJECT, head)
        self._check_subject(clause)
        if clause.existential:
            clause.object, clause.agreement = subject, Agreement()
            return [] if phrase.shares_subject else [dummy]
        if phrase.passive and "dative" in flags and not clause.recipient:
            clause.recipient, clause.agreement = subject, Agreement()
            return []
        if phrase.mood == "Imp" and subject is None and clause.agreement.person != "2":
            if clause.agreement.person == "3" and clause.subject is None:
                clause.agreement = closed.POLITE
            addressee = closed.personal(clause.agreement)[0]
            return [_supplied(addressee, "PRON", "nsubj", Rank.SUBJECT, head)]
        if subject is None:
            return []
        pointing = clause.copula and subject.lemma in ("das", "es", "dies", "wer", "was")
        if pointing and predicate and predicate.is_nominal and not predicate.preposition:
            clause.agreement = self.agreement(predicate)
        postponed = subject.is_clause and not (subject.position or subject.quoted)
        return [dummy] * postponed + [_argument(subject, clause.place("subject", "Nom"), head)]

    def _check_subject(self, clause: Clause) -> None:
        subject = clause.subject
        allowed = ("", "Nom", "Acc") if clause.existential else ("", "Nom")
        for party in filter(None, (subject, clause.agent)):
            for each in (party, *party.leaves()):
                if each.case not in allowed:
                    raise self.error(each.node, "has a subject in no case but the nominative")
        if subject is None:
            return
        addressed = clause.agreement.person == "2" or subject.lemma in ("Sie", "wir")
        if clause.phrase.mood == "Imp" and not addressed:
            raise self.error(subject.node, "gives commands only to du, ihr, Sie and wir")

    def _objects(self, clause: Clause, head: Terminal, flags: frozenset[str]) -> list[Item]:
        phrase, target, items = clause.phrase, clause.object, []
        if "reflexive" in flags and target and clause.subject and target.kind == "pronoun":
            target.reflexive |= target.lemma == clause.subject.lemma != "es"
        case, preposition = self._object_marking(clause, target, flags)
        pronouns = [each for each in (target, clause.recipient) if each and each.kind == "pronoun"]
        given = any(
            each.lemma == "sich" or self.reflects(each, clause.place("object")) for each in pronouns
        )
        inherent = "reflexive" in flags and not phrase.passive and (not target or preposition)
        if (phrase.reflexive or inherent) and not given:
            direct = target and case == "Acc" and not (preposition or target.preposition)
            dative = direct or ("dative" in flags and not target)
            form = closed.reflexive(clause.agreement, "Dat" if dative else "Acc")
            rank = Rank.DATIVE_PRONOUN if direct else Rank.ACCUSATIVE_PRONOUN
            items.append(_supplied(form, "PRON", "expl:pv", rank, head))
        if target:
            items.append(_argument(target, clause.place("object", case, preposition), head))
        if clause.recipient:
            case = "Acc" if "accusative_recipient" in flags else "Dat"
            items.append(_argument(clause.recipient, clause.place("recipient", case), head))
        return items

    def _complement(
        self, clause: Clause, complement: Phrase, head: Terminal, flags: frozenset[str]
    ) -> Item:
        unmarked = complement.is_clause and not (complement.quoted or complement.preposition)
        correlate = classes.CORRELATE_OF.get(clause.phrase.lemma, "") if unmarked else ""
        case = "Nom" if "linking" in flags or clause.phrase.passive else "Acc"
        item = _argument(complement, clause.place("complement", case, correlate), head)
        if self._is_coherent(complement, clause.phrase):
            item.rank = Rank.INFINITIVE
        return item

    def _object_marking(
        self, clause: Clause, target: Phrase | None, flags: frozenset[str]
    ) -> tuple[str, str]:
        phrase = clause.phrase
        if target is None or clause.existential:
            return "Acc", ""
        if not (target.is_clause or target.case or target.lemma == "sich"):
            reflexive = phrase.reflexive or phrase.lemma == "kümmern"
            table = classes.REFLEXIVE_PREPOSITION_OF if reflexive else classes.PREPOSITION_OF
            own = target.kind == "pronoun" and self.reflects(target, clause.place("object"))
            if phrase.lemma in table and not (own or _is_plain_object(phrase.lemma, target)):
                return "Acc", table[phrase.lemma]
        if "linking" in flags:
            return "Nom", ""
        if "genitive" in flags:
            return "Gen", ""
        thing = phrase.lemma in ("glauben", "antworten", "raten") and target.lemma in _THINGS
        dative = "dative" in flags and not thing
        dative |= phrase.lemma in classes.DATIVE_BEFORE_CLAUSE and bool(
            clause.complement and clause.complement.is_clause
        )
        return ("Dat" if dative and not clause.recipient else "Acc"), ""

    def _say_item(self, item: Item) -> list[Terminal]:
        phrase = item.phrase
        assert phrase is not None
        if phrase.position in ("last", "after") and not phrase.is_clause:
            # The verbs close a clause, so the last place is the one before them.
            item.rank, phrase.position = (Rank.LAST if phrase.position == "last" else item.rank), ""
        words = self.say(phrase, item.slot, item.head)
        if phrase.upos == "INTJ" and phrase.lemma != "bitte":
            return in_commas(words, self.said[phrase].head)
        if item.rank < Rank.AFTER or phrase.quoted:
            return words
        if words[0].upos == "ADP" or (words[0].form in closed.COMPARING and not phrase.is_finite):
            item.rank = Rank.PLACE if phrase.is_clause and words[0].upos == "ADP" else item.rank
            return words
        simple = all(each.upos in ("VERB", "PART") and each.form != "nicht" for each in words)
        if (
            simple
            and len(words) < 3
            and item.slot.role == "complement"
            and not item.slot.preposition
            and not phrase.preposition
        ):
            return words
        return in_commas(words, self.said[phrase].head)

    def _first_place(
        self, clause: Clause, items: list[Item], fronted: list[Terminal], head: Terminal
    ) -> list[Terminal]:
        """Take from the items what goes before the finite verb of a main clause."""
        phrase = clause.phrase

        def take(wanted: list[Item]) -> list[Terminal]:
            for each in wanted:
                items.remove(each)
            return [word for each in wanted for word in each.words]

        opening = [each for each in items if each.phrase in clause.opening and each.words]
        opening += [
            each
            for each in items
            if each.phrase
            and each not in opening
            and each.slot.role != "modifier"
            and each.phrase.position in ("first", "before")
        ]
        outside = take(
            [
                each
                for each in opening
                if each.words[0].form == "," and not (each.phrase and each.phrase.is_clause)
            ]
        )
        opening = [each for each in opening if each in items]
        if phrase.mood == "Imp":
            return outside + take(opening[:1])
        if fronted or clause.question:
            return outside + take([each for each in opening if each.rank >= Rank.AFTER]) + fronted
        if phrase.shares_subject:
            return outside
        simple = [each for each in items if each.phrase and each.phrase.position == "before"]
        subjects = [
            each for each in items if each.slot.role == "subject" and each.rank < Rank.AFTER
        ]
        subjects += [each for each in items if not each.phrase and each.rank == Rank.SUBJECT]
        datives = [each for each in items if each.slot.role == "recipient"]
        chosen = (opening or simple or subjects or datives)[:1]
        return outside + (take(chosen) or function_words("es", "PRON", "expl", head))

    def _conjunction(self, clause: Clause, fronted: bool) -> str:
        phrase, slot = clause.phrase, clause.slot
        marker = slot.conjunction.removesuffix(" zu")
        if not self.announces(phrase, slot):
            marker = f"{slot.preposition.removesuffix(' zu')} {marker}".strip()
        if slot.previous and not (phrase.conjunction or phrase.preposition):
            return ""
        if not clause.finite:
            if marker not in closed.BEFORE_INFINITIVE | {""}:
                raise self.error(phrase.node, f"needs a subject in a clause with {marker!r}")
            under_clause = slot.governor is not None and slot.governor.kind == "clause"
            if (
                not marker
                and slot.role == "modifier"
                and under_clause
                and not slot.preposition
                and phrase.verb_form != "Part"
            ):
                raise self.error(phrase.node, "needs `preposition` 'um', 'ohne' or 'statt' here")
            return marker
        if marker == "um":
            return "damit"
        if marker in ("ohne", "statt", "anstatt"):
            return f"{marker} dass"
        if marker or clause.main or fronted or slot.role == "relative":
            return marker
        if slot.role == "modifier" and not slot.preposition:
            raise self.error(phrase.node, "needs a `conjunction` for this clause")
        return "ob" if slot.clause_type == "Int" else "dass"


def _argument(phrase: Phrase, slot: Slot, head: Terminal) -> Item:
    return Item(argument_rank(phrase, slot), head, phrase, slot)


def _supplied(text: str, upos: str, relation: str, rank: float, head: Terminal) -> Item:
    return Item(rank, head, words=function_words(text, upos, relation, head))


def _is_plain_object(verb: str, target: Phrase) -> bool:
    """One waits for a train, but "wartet" an engine. A compound counts as its last part."""
    listed, lemma = classes.PLAIN_OBJECTS.get(verb, ()), target.first.lemma
    return lemma in listed or lemma.endswith(tuple(e.lower() for e in listed if e.istitle()))
