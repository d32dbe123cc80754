"""The Russian clause: what its verb agrees with, and how its parts are put together."""

from typing import ClassVar

from treespeak.grammar.clauses import Clause
from treespeak.grammar.options import CASES, option_table
from treespeak.grammar.phrases import Agreement, Phrase, Slot
from treespeak.grammar.tables import words
from treespeak.grammar.terminals import Constituent, Terminal, function_words, punctuation
from treespeak.languages.russian.grammar import government, numbers, order, pronouns
from treespeak.languages.russian.grammar.arguments import Arguments, is_absent
from treespeak.languages.russian.grammar.linking import COORDINATING
from treespeak.languages.russian.grammar.verbs import DATIVE_MODALS
from treespeak.languages.russian.prepositions import shortest
from treespeak.trees.tree import Node

_CASED = ("noun", "name", "value", "pronoun", "adjective", "list")


class Russian(Arguments):
    name, locale = "Russian", "ru"
    options = option_table(
        without=("aspect",),
        clause={"verb_form": ("Inf", "Ger", "Conv", "Part"), "case": CASES},
        **{kind: {"case": CASES, "conjunction": ()} for kind in _CASED},
    )
    copulas = ("быть",)
    existentials = frozenset(copulas)
    negators = words("не")
    negative_adverbs = words("никогда")
    early_adverbs = order.EARLY
    predeterminers = words("весь все вся всё")
    question_words = pronouns.QUESTION_WORDS | words("какая какое какие чья чьё чьи")
    relative_words = pronouns.RELATIVE_WORDS
    question_verbs = government.QUESTION_VERBS
    object_control = government.OBJECT_CONTROL
    subject_control = words("обещать пообещать казаться показаться быть")
    disjunctions = words("или либо а")
    closed_classes: ClassVar = {
        **dict.fromkeys(pronouns.DETERMINERS, "DET"),
        **dict.fromkeys(
            [*pronouns.PERSONAL, "кто", "что", "никто", "ничто", "себя", "это"], "PRON"
        ),
        "не": "PART",
    }

    def settle(self, phrase: Phrase) -> None:
        super().settle(phrase)
        if phrase.kind == "list" and phrase.lemma not in COORDINATING:
            raise self.error(phrase.node, "has no such coordinating conjunction")
        if phrase.conjunction and not phrase.is_clause:
            if phrase.conjunction not in ("чем", "как"):
                raise self.error(
                    phrase.node, "has only чем and как as conjunctions of what is not a clause"
                )
            if not phrase.preposition:
                phrase.preposition, phrase.conjunction = phrase.conjunction, ""
        allowed = government.POSSIBLE_CASES.get(shortest(phrase.preposition))
        if phrase.case and allowed and phrase.case not in allowed:
            cause = f"has no case {phrase.case} after {phrase.preposition!r}"
            raise self.error(phrase.node, f"{cause}; use {' or '.join(allowed)}")
        if phrase.kind != "clause":
            return
        if phrase.case and not phrase.preposition:
            raise self.error(phrase.node, "has a `case` on a clause only after a preposition")
        if phrase.reflexive and phrase.object:
            raise self.error(phrase.node, "has no direct object with a verb made `reflexive`")
        if phrase.lemma.startswith("не "):
            phrase.lemma, phrase.negated = phrase.lemma[3:], True
        below = phrase.complement or phrase.object
        negative = any(map(self.is_negative, phrase.dependents()))
        if below in self.concord and below and not (below.is_finite or below.conjunction):
            below.negated, negative = False, True
        if negative and not phrase.negated and phrase.modal != "нельзя":
            phrase.negated = True
            self.concord.add(phrase)

    def supply_subject(self, phrase: Phrase, slot: Slot) -> None:
        # These forms do not show the person.
        unshown = phrase.tense == "Past" or phrase.mood or phrase.modal or phrase.passive
        if phrase.person in ("1", "2") and (unshown or phrase.lemma == "быть"):
            lemma = pronouns.personal(Agreement(phrase.person, phrase.number or "Sing"))
            phrase.surface_subject = Phrase(Node(lemma, "PRON"), "pronoun", lemma, "PRON")
        elif not (phrase.person or phrase.number or slot.agreement or self.is_impersonal(phrase)):
            raise self.error(phrase.node, "needs a subject here, or a `person` and `number`")

    def is_existential(self, phrase: Phrase) -> bool:
        """What is already known is just somewhere, unless it is absent: он дома, его нет дома."""
        if phrase.subject is None or any(each.lemma == "где" for each in phrase.modifiers):
            return False
        return phrase.negated or not (order.has_known_subject(phrase) and phrase.modifiers)

    def is_question_phrase(self, phrase: Phrase) -> bool:
        counted = phrase.count is not None and phrase.count.lemma == "сколько"
        return counted or super().is_question_phrase(phrase)

    def rank(self, modifier: Phrase, head: Phrase) -> float:
        case = modifier.case
        if not case and modifier.is_nominal and shortest(modifier.preposition) in ("в", "на", "с"):
            case = self.case_after(modifier, Slot("modifier", head, "", modifier.preposition))
        return order.modifier_rank(modifier, case)

    def opens_clause(self, modifier: Phrase, clause: Clause) -> bool:
        return order.opens(modifier, clause)

    def clause(self, clause: Clause) -> Constituent:
        phrase, slot = clause.phrase, clause.slot
        if clause.main and clause.copula and not (clause.finite or phrase.verb_form):
            clause.finite, phrase.tense = True, "Pres"
        impersonal = self._lacks_subject(clause)
        self._agree(clause, impersonal)
        conjunction = self.conjunction(clause)
        head, group = self.verb_group(clause, conjunction)
        items = self.arguments(clause, head)
        for each in (*clause.opening, *clause.modifiers):
            place = order.modifier_place(each, clause, head in group[1:])
            items.append((place, each, self.say(each, clause.place("modifier"), head)))
        fronted = self.extract(clause.fronted, *(said for _, _, said in items))
        items = order.inverted(clause, items, impersonal)
        if conjunction == "ли":
            conjunction, (fronted, group) = "", self._asked_with_li(clause, items, head, group)
        elif (
            len(fronted) > 1 and clause.copula and clause.subject and clause.subject.lemma == "это"
        ):
            fronted[1:1] = self.extract(clause.subject, *(said for _, _, said in items))
        at = group.index(head) if head in group else 0
        items += [(-95, None, fronted), (0, None, group[:at]), (0.6 * bool(at), phrase, group[at:])]
        if not group and self._takes_dash(clause):
            items.append((0, None, [punctuation("—", head, before=True)]))
        if clause.main and phrase.mood == "Imp" and not phrase.shares_subject:
            particle = {"1": "давайте", "3": "пусть"}.get(clause.agreement.person, "")
            items.append((-55, None, function_words(particle, "PART", "advmod", head)))
        repeated = (
            slot.previous and not phrase.conjunction and slot.previous.first in self.introduced
        )
        if conjunction or fronted:
            self.introduced.add(phrase)
        if clause.main:
            self.main.add(phrase)
        marks = function_words("" if repeated else conjunction, "SCONJ", "mark", head)
        return self._headed(clause, head, marks + order.arranged(items, phrase))

    def _lacks_subject(self, clause: Clause) -> bool:
        """Whether there is no subject at all, not even one that is understood."""
        phrase = clause.phrase
        if (
            clause.subject
            or not clause.finite
            or phrase.person
            or phrase.number
            or phrase.mood == "Imp"
        ):
            return False
        if clause.main or not clause.slot.agreement:
            return True
        felt = clause.recipient or phrase.modal in DATIVE_MODALS
        return bool(
            felt or (clause.complement and clause.complement.kind == "adverb")
        ) and self.is_impersonal(phrase)

    def _agree(self, clause: Clause, impersonal: bool) -> None:
        subject, phrase, predicate = clause.subject, clause.phrase, clause.complement
        count = subject.count.lemma if subject and subject.count else ""
        vague = count in numbers.QUANTIFIERS and count != "несколько"
        amount = count and clause.agreement.number == "Plur" and order.presents(clause)
        if impersonal or is_absent(clause):
            clause.agreement = Agreement(gender=phrase.gender or "Neut")
        elif count in numbers.NOUNS:
            clause.agreement = Agreement(gender=self.entry(count, "NOUN").gender)
        elif vague or amount:
            clause.agreement = Agreement(gender="Neut")
        elif (
            subject
            and subject.lemma == "это"
            and clause.copula
            and predicate
            and predicate.is_nominal
        ):
            clause.agreement = self.agreement(predicate)
        elif (
            subject
            and phrase.gender not in ("", clause.agreement.gender)
            and clause.agreement.number == "Sing"
        ):
            cause = f"takes a verb's gender from its subject, so set it on {subject.lemma!r}"
            raise self.error(phrase.node, cause)
        if not (clause.object or clause.recipient) or clause.copula:
            clause.controller = clause.agreement

    def _asked_with_li(
        self, clause: Clause, items: list[order.Item], head: Terminal, group: list[Terminal]
    ) -> tuple[list[Terminal], list[Terminal]]:
        """The word that an indirect question opens with, then the rest of the verb group."""
        if head not in group:
            asked = clause.complement or next(iter(clause.modifiers), None)
            group = [*group, *self.extract(asked, *(said for _, _, said in items))]
            at = len(group)
        else:
            at = next(at for at, word in enumerate(group) if word.form != "не") + 1
        return [*group[:at], *function_words("ли", "PART", "advmod", head)], group[at:]

    def _takes_dash(self, clause: Clause) -> bool:
        subject, predicate = clause.subject, clause.complement
        if not (subject and predicate and clause.says_subject) or subject.kind == "pronoun":
            return False
        marked = predicate.preposition or predicate.case or clause.question or clause.fronted
        infinitive = predicate.is_clause and not predicate.is_finite
        adverb = any(each.kind == "adverb" for each in clause.modifiers)
        return (predicate.is_nominal or infinitive) and not (marked or adverb)

    def _headed(self, clause: Clause, head: Terminal, said: list[Terminal]) -> Constituent:
        """With no copula to say, the predicate is the head."""
        if head in said:
            return Constituent(head, said)
        self.omit(clause.phrase)
        candidates = (clause.complement, *clause.modifiers, *clause.opening, clause.subject)
        new = next((self.said[each].head for each in candidates if each in self.said), None)
        if new is None:
            raise self.error(clause.phrase.node, "needs a subject or a complement with this verb")
        for word in said:
            word.head = new if word.head is head else word.head
        new.head = None
        return Constituent(new, said)
