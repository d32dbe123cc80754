"""Editing Portuguese: the place and the form of a pronoun."""

from typing import ClassVar

from treespeak.editing.clauses import Clause, clause_of
from treespeak.editing.draft import Draft
from treespeak.editing.editor import Wanted
from treespeak.editing.words import Word
from treespeak.grammar.tables import words
from treespeak.languages.portuguese.grammar import GRAMMAR
from treespeak.languages.romance.editing.editor import RomanceEditor
from treespeak.languages.romance.editing.verbs import Finite

_AFTER_VERB = {start + each: each for start in "ln" for each in ("o", "a", "os", "as")}


class PortugueseEditor(RomanceEditor):
    relatives = words("que qual quais")
    graders = words("mais menos")
    focusing = words("só somente apenas")
    lemma_endings: ClassVar = {
        "VERB": ("ar", "er", "ir", "or", "zer"),
        "NOUN": ("", "ão", "l", "m"),
        "ADJ": ("", "o", "l", "m"),
    }
    irregular = words("""
        ser estar ter haver fazer ir poder dizer dar ver vir querer saber pôr dever trazer
    """)
    perfects = ("ter", "haver")
    every, all = ("cada",), "todo"
    only_plural = words(
        "inúmeros inúmeras numerosos numerosas diferentes muitos muitas poucos poucas"
    )
    quantities = words("maioria dezenas centenas milhares milhões bilhões")
    several = words("vários várias")
    latter = ("este", "esta", "estes", "estas")
    future_subjunctive = repeats_by = True
    going = "ir"
    errands = words("buscar visitar")
    measuring = words("somar totalizar significar completar")
    no_passive = words("ter haver ser estar custar valer pesar medir durar possuir parecer")

    def plain(self, draft: Draft, word: Word) -> str:
        form = word.lower.strip("-")
        third = word.upos == "PRON" and word.features.get("Person") != "1"
        return _AFTER_VERB[form] if third and form in _AFTER_VERB and form != "nos" else word.lower

    def finite_for(self, old: Finite, wanted: Wanted, perfect: bool) -> tuple[Finite, bool]:
        """The pluperfect is tinha feito: there is no teve feito."""
        new, past = super().finite_for(old, wanted, perfect)
        return new._replace(tense="Imp") if perfect and new.tense == "Past" else new, past

    def agree(self, draft: Draft, clause: Clause) -> None:
        """A personal infinitive that agreed with the subject still does: ao tentarem."""
        finite = self.finite(draft, clause)
        super().agree(draft, clause)
        if not (finite and clause.subject):
            return
        new = self.agreement_of(draft, clause.subject)
        for head in clause.head.having("advcl"):
            below = clause_of(draft, head)
            for verb in below.verbs[:1] if not below.subject else ():
                own = tuple(map(verb.features.get, ("VerbForm", "Person", "Number")))
                if own == ("Inf", *finite[1][2:]) and verb.lower != verb.lemma:
                    wanted = {"VerbForm": "Inf", "Person": new.person, "Number": new.number}
                    self.conjugate(draft, verb, wanted)

    def object_to_subject(self, draft: Draft, noun: Word) -> None:
        """A singular with a modifier can be a subject with no article."""
        if not noun.having("nmod", "acl", "amod"):
            super().object_to_subject(draft, noun)

    def place_clitics(self, draft: Draft, verb: Word, clitics: list[Word]) -> None:
        """They stay after the verb. In a future they go before it, unless it opens a phrase."""
        before = draft.before(verb)
        future = verb.features.get("Tense") == "Fut" or verb.features.get("Mood") == "Cnd"
        if future and before and not before.is_mark:
            draft.put_before(verb, *clitics)
        else:
            self.attach_enclitics(draft, verb, clitics)

    def set_negation(self, draft: Draft, clause: Clause, negated: bool) -> None:
        """No pronoun opens a phrase."""
        super().set_negation(draft, clause, negated)
        clitics = self.proclitics(draft, clause.verbs[0])
        before = draft.before(clitics[0]) if clitics else None
        if (
            clitics
            and clitics[0].id - 1 != (before.id if before else 0)
            and (not before or before.is_mark)
        ):
            self.attach_enclitics(draft, clause.verbs[0], clitics)


EDITOR = PortugueseEditor("pt", GRAMMAR)
