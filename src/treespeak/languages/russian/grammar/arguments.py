"""The cases of a Russian verb's subject, objects and predicate."""

from treespeak.grammar.clauses import Clause
from treespeak.grammar.phrases import Phrase
from treespeak.grammar.tables import words
from treespeak.grammar.terminals import Terminal
from treespeak.languages.russian.grammar import government, pronouns
from treespeak.languages.russian.grammar.linking import Linking
from treespeak.languages.russian.grammar.order import Item
from treespeak.languages.russian.grammar.verbs import DATIVE_MODALS

_DURATIVE = words("работать болеть остаться оставаться")
_PLAYING = words("играть поиграть сыграть")


def is_absent(clause: Clause) -> bool:
    """Whether the subject is denied to exist, and so is in the genitive: нет мест."""
    phrase = clause.phrase
    modal = phrase.modal or phrase.mood in ("Pot", "Nec")
    lacking = phrase.lemma in ("хватать", "хватить")
    return lacking or (clause.existential and phrase.negated and not modal)


class Arguments(Linking):
    def arguments(self, clause: Clause, head: Terminal) -> list[Item]:
        items = self._subject(clause, head)
        for role, each in (("recipient", clause.recipient), ("object", clause.object)):
            if each:
                *preposition, case = self._governed_by(clause, role, each).split()
                said = self.say(each, clause.place(role, case, *preposition), head)
                if each.kind == "pronoun" and each.lemma in pronouns.NEGATIVE:
                    place = -12
                elif each.kind == "pronoun" and not (preposition or each.preposition):
                    place = 10 if role == "object" else 11
                else:
                    place = 20 if role == "recipient" and not each.preposition else 22
                items.append((place, each, said))
        if agent := clause.agent:
            items.append((24, agent, self.say(agent, clause.place("agent", "Ins"), head)))
        if below := clause.complement:
            case, place = "", 50 if below.is_finite or below.conjunction or below.quoted else 35
            if not below.is_clause:
                case, place = self._predicate_case(clause, below), 25
            items.append((place, below, self.say(below, clause.place("complement", case), head)))
        return items

    def _subject(self, clause: Clause, head: Terminal) -> list[Item]:
        phrase, subject = clause.phrase, clause.subject
        if subject is None or not clause.says_subject:
            return []
        addressed = phrase.mood == "Imp" and subject.lemma.lower() in ("ты", "вы", "мы")
        if addressed and not subject.dependents():
            self.omit(subject)
            return []
        if not clause.finite and phrase.verb_form != "Inf":
            raise self.error(phrase.node, "has no subject of a participle or a converb")
        dative = phrase.modal in DATIVE_MODALS or not clause.finite
        case = "Gen" if is_absent(clause) else "Dat" if dative else "Nom"
        said = self.say(subject, clause.place("subject", case), head)
        return [(45 if subject.is_finite else -50, subject, said)]

    def _governed_by(self, clause: Clause, role: str, phrase: Phrase) -> str:
        """The case of an object or a recipient, perhaps after a preposition."""
        verb, first = clause.phrase.lemma, phrase.first
        if phrase.preposition or phrase.case or first.preposition or first.case:
            return "Acc"
        if verb in government.ADDRESSING and clause.recipient:
            return "Acc" if role == "recipient" else government.ADDRESSING[verb]
        person = verb in government.DATIVE_PERSON and self.is_animate(phrase)
        if role == "recipient" or (person and not clause.recipient):
            return "Dat"
        extent = first.lemma in government.EXTENTS or first.lemma == "сколько"
        extent |= first.value in ("measure", "money")
        if verb in government.OBJECTS and not (extent and verb in _DURATIVE):
            concrete = verb.endswith("требовать") and first.lemma in government.DEMANDED
            return "Acc" if concrete else government.OBJECTS[verb]
        abstract = first.lemma in government.AWAITED or first.lemma.endswith(("ние", "тие"))
        denied = verb == "иметь" or (phrase.kind == "noun" and self.is_negative(phrase))
        if (verb in government.AWAITING and abstract) or (denied and clause.phrase.negated):
            return "Gen"
        if verb in _PLAYING and first.lemma in government.GAMES - {"игра"}:
            return "в Acc"
        if not (
            extent or verb in ("стоить", "весить") or "transitive" in self.entry(verb, "VERB").flags
        ):
            cause = f"has no direct object with {verb!r}; give it a `case` or a `preposition`"
            raise self.error(first.node if first.lemma else clause.phrase.node, cause)
        return "Acc"

    def _predicate_case(self, clause: Clause, predicate: Phrase) -> str:
        phrase = clause.phrase
        amount = predicate.first.count or predicate.first.kind == "value"
        if phrase.lemma == "звать" or (phrase.lemma.startswith("наз") and predicate.quoted):
            return "Nom"
        if not clause.copula:
            return "Acc" if amount else "Ins"
        identified = clause.subject and clause.subject.lemma == "это" and predicate.is_nominal
        present = phrase.tense == "Pres" and not (phrase.mood or phrase.modal)
        return "Nom" if amount or identified or (present and phrase not in self.unreal) else "Ins"
