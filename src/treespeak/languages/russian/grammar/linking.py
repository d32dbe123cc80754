"""Russian prepositions, conjunctions and commas."""

from dataclasses import replace
from itertools import pairwise

from treespeak.grammar.clauses import Clause
from treespeak.grammar.phrases import Phrase, Slot
from treespeak.grammar.tables import words
from treespeak.grammar.terminals import (
    Constituent,
    Terminal,
    function_words,
    in_commas,
    punctuation,
)
from treespeak.languages.russian.grammar import government, pronouns
from treespeak.languages.russian.grammar.order import PARENTHETICAL
from treespeak.languages.russian.grammar.verbs import Verbs
from treespeak.languages.russian.prepositions import CHANGING, before, shortest

_ADVERSATIVE = words("но а однако зато а_также")
COORDINATING = _ADVERSATIVE | words("и или либо ни да")
# A clause after a preposition needs a pronoun to carry the case.
_CORRELATIVES = {"после": "того как", "до": "того как", "перед": "тем как", "для": "того чтобы"}
_CORRELATIVES |= {"вместо": "того чтобы", "без": "того чтобы"}
_AMOUNTS = ("money", "measure", "percent")


class Linking(Verbs):
    def preposition_for(self, phrase: Phrase, slot: Slot) -> str | None:
        if slot.governor and not slot.governor.is_clause:
            return ""
        if phrase.value == "time":
            return "в"
        measured = phrase.count or phrase.determiner or phrase.modifiers
        timed = phrase.lemma in government.SEASONS or (
            phrase.lemma in government.EXTENTS and measured
        )
        return "" if timed or phrase.value in ("date", "measure") else None

    def case_after(self, phrase: Phrase, slot: Slot) -> str:
        if (
            slot.case
            and not phrase.preposition
            and slot.preposition != "чем"
            and slot.role != "modifier"
        ):
            return slot.case
        first, governor = phrase.first, slot.governor
        preposition, lemma = shortest(slot.preposition), governor.lemma if governor else ""
        taken = government.OBJECTS.get(lemma, "").split()
        counted = bool(first.count) or first.value in _AMOUNTS
        siblings = {each.preposition for each in governor.modifiers} if governor else set()
        if preposition == "с" and self.is_animate(phrase):
            return "Ins"
        if preposition == "с" and (siblings & {"до", "по"} or first.value in ("date", "time")):
            return "Gen"
        if preposition in ("в", "на") and first.value in ("date", "time", *_AMOUNTS):
            return "Acc"
        if (
            preposition == "на"
            and first.lemma == "неделя"
            and not counted
            and (first.determiner or first.modifiers)
        ):
            return "Loc"
        if preposition == "по" and "с" in siblings and first.lemma in government.TIMES:
            return "Acc"
        if governor and governor.object and lemma.endswith("смотреть"):
            lemma = ""
        if taken[:1] == [preposition] and first.lemma not in government.TIMES:
            return taken[1]
        case = government.case_after(preposition, first.lemma, lemma, counted)
        if case is None and first.is_nominal:
            raise self.error(
                first.node, f"has no preposition {preposition!r}; if it is one, give a `case`"
            )
        return case or ""

    def with_preposition(self, said: Constituent, phrase: Phrase, slot: Slot) -> list[Terminal]:
        preposition, head = slot.preposition, said.head
        if preposition == "чем":
            return in_commas([*function_words("чем", "SCONJ", "mark", head), *said.words], head)
        if phrase.is_clause:
            return self._after_preposition(said, phrase, slot)
        marks = function_words(preposition, "ADP", "case", head)
        first, *rest = said.words
        # The preposition goes inside these: ни с кем, друг о друге.
        start = "друг" if first.lemma == "друг друга" else "ни" * (first.lemma in pronouns.NEGATIVE)
        if not start or first.upos == "ADV":
            return [*marks, *said.words]
        first.form = first.form.removeprefix(start).strip()
        particle = Terminal(start, start, "PART" if start == "ни" else "PRON", "advmod", head)
        return [particle, *marks, *([first] if first.form else []), *rest]

    def _after_preposition(self, said: Constituent, phrase: Phrase, slot: Slot) -> list[Terminal]:
        preposition, head = shortest(slot.preposition), said.head
        if self.is_converb(phrase.first, slot):
            return said.words
        if preposition in _CORRELATIVES and not slot.conjunction:
            marks = function_words(
                f"{preposition} {_CORRELATIVES[preposition]}", "SCONJ", "mark", head
            )
            return in_commas([*marks, *said.words], head)
        taken = government.OBJECTS.get(slot.governor.lemma if slot.governor else "", "").split()
        case = phrase.case or (
            taken[1] if taken[:1] == [preposition] else government.CASES.get(preposition)
        )
        if case is None:
            raise self.error(phrase.first.node, f"has no preposition {preposition!r}")
        marks = function_words(preposition, "ADP", "case", head)
        marks += function_words(pronouns.decline_pronoun("то", case) or "", "PRON", "mark", head)
        opened = slot.conjunction or phrase.first in self.introduced
        link = "" if opened else "что" if phrase.is_finite else "чтобы"
        return marks + in_commas([*function_words(link, "SCONJ", "mark", head), *said.words], head)

    def say(self, phrase: Phrase | None, slot: Slot, head: Terminal) -> list[Terminal]:
        """Every clause but a bare infinitive stands in commas."""
        said = super().say(phrase, slot, head)
        if phrase is None or (phrase.quoted and phrase.is_clause):
            return said
        own = self.said[phrase].head
        if phrase.conjunction and not phrase.is_clause:
            return in_commas(
                [*function_words(phrase.conjunction, "SCONJ", "mark", own), *said], own
            )
        if phrase.is_clause:
            converb = self.is_converb(phrase.first, replace(slot, preposition=phrase.preposition))
            apart = phrase.is_finite or phrase.first in self.introduced
            set_off = converb or (apart and not (phrase.preposition or slot.preposition))
        else:
            set_off = slot.role == "modifier" and (
                phrase.lemma in PARENTHETICAL or phrase.upos == "INTJ"
            )
        return in_commas(said, own) if set_off else said

    def linking(self, phrase: Phrase, at: int, head: Terminal) -> list[Terminal]:
        said = super().linking(phrase, at, head)
        member = phrase.members[at].first
        if phrase.lemma == "ни":
            return [punctuation(",", head)] * bool(at) + function_words("ни", "CCONJ", "cc", head)
        separate = member.kind == "clause" and member.surface_subject and not member.shares_subject
        separate = separate and member in self.main and phrase.clause_type != "Int"
        if said and said[0].form != "," and (separate or phrase.lemma in _ADVERSATIVE):
            return [punctuation(",", head), *said]
        return said

    def sandhi(self, words: list[Terminal]) -> list[Terminal]:
        for at, (word, following) in enumerate(pairwise(words)):
            if word.upos == "ADP" and word.form in CHANGING and not word.fixed:
                next_word = (
                    words[at + 2] if following.upos == "PUNCT" and words[at + 2 :] else following
                )
                word.form = before(word.form, next_word.form.split(" ")[0])
        return words

    def conjunction(self, clause: Clause) -> str:
        phrase, slot = clause.phrase, clause.slot
        conjunction, governor = slot.conjunction, slot.governor
        unreal = phrase.mood in ("Cnd", "Sub")
        if conjunction == "если" and slot.role == "complement":
            return "ли" if governor and governor.lemma in government.QUESTION_VERBS else conjunction
        if conjunction == "если" and governor and clause.finite:
            return (
                "если бы"
                if unreal or (governor.mood == "Cnd" and phrase.tense == "Past")
                else "если"
            )
        if conjunction:
            if not all("а" <= each[0] <= "я" for each in conjunction.split()):
                raise self.error(phrase.node, f"has no conjunction {conjunction!r}")
            return conjunction
        if (
            clause.main
            or clause.fronted
            or slot.preposition
            or slot.role in ("relative", "attribute")
            or phrase.mood == "Imp"
        ):
            return ""
        if slot.role == "modifier" and governor and governor.is_clause:
            if clause.finite:
                raise self.error(phrase.node, "needs a `conjunction` for this clause")
            return (
                "" if self.is_converb(phrase, slot) or government.goes(governor.lemma) else "чтобы"
            )
        if slot.clause_type == "Int" or (
            governor and governor.lemma in government.ASKING and clause.finite
        ):
            return "ли"
        if not clause.finite or (
            phrase.shares_subject and slot.previous and slot.previous.first not in self.introduced
        ):
            return ""
        predicate = governor.complement if governor and governor.lemma == "быть" else None
        wished = governor and (predicate or governor).lemma in government.WISHING
        return "чтобы" if wished or phrase.mood == "Sub" else "что"
