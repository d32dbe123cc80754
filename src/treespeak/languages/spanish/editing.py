"""Editing Spanish: hay, the personal a, and the opening ¿."""

from typing import ClassVar

from treespeak.editing.clauses import Clause, members
from treespeak.editing.draft import Draft
from treespeak.editing.punctuation import core, stretch
from treespeak.editing.words import Word, mark
from treespeak.grammar.tables import rows, words
from treespeak.languages.romance.editing.editor import RomanceEditor
from treespeak.languages.spanish.grammar import GRAMMAR

_OPENERS = {"?": "¿", "!": "¡"}
_FEMININES = {"el": "la", "un": "una", "algún": "alguna", "ningún": "ninguna"}


class SpanishEditor(RomanceEditor):
    relatives = words("que quien quienes cual cuales")
    graders = words("más menos")
    lemma_endings: ClassVar = {
        "VERB": ("ar", "er", "ir", "cer", "cir", "ner", "nir"),
        "NOUN": ("", "z", "ón"),
        "ADJ": ("", "o", "z"),
    }
    irregular = words("""
        ser estar haber tener hacer ir poder decir dar ver querer saber poner venir contar
        encontrar seguir volver morir soler mostrar
    """)
    variants: ClassVar = {"hay": "ha", "fué": "fue", "dió": "dio"}
    perfects = ("haber",)
    plain_forms: ClassVar = dict(rows("buen bueno, gran grande, primer primero, tercer tercero"))
    every, all, neuter = ("cada",), "todo", "lo"
    only_plural = words("numerosos numerosas múltiples diferentes muchos muchas pocos pocas")
    quantities = words("mayoría decenas cientos miles millones")
    other_paradigms: ClassVar = {
        "quien": ("quien", "quien", "quienes", "quienes"),
        "cual": ("cual", "cual", "cuales", "cuales"),
    }
    also = ("también", "tampoco")
    inverts = True
    no_passive = words("tener haber ser estar costar valer pesar medir durar poseer parecer")

    def plain(self, draft: Draft, word: Word) -> str:
        form, head = word.lower, word.head
        if word.upos == "CCONJ":
            return {"e": "y", "u": "o"}.get(form, form)
        if form == "mal" and word.kind == "amod":
            return "malo"
        if form in _FEMININES and head and _has_stressed_a(draft, head):
            return _FEMININES[form]
        return super().plain(draft, word)

    def gender_of(self, draft: Draft, word: Word) -> str:
        return "Fem" if _has_stressed_a(draft, word) else super().gender_of(draft, word)

    def check_verbs(self, draft: Draft, clause: Clause) -> None:
        if clause.verbs[-1].lower == "ha" and not clause.head.having("xcomp"):
            clause.verbs[-1].respell("hay")

    def subject_to_object(self, draft: Draft, clause: Clause, noun: Word) -> None:
        known = noun.upos != "NOUN" or noun.having("det", "nummod")
        entry = (
            self.grammar.entry(noun.lemma, noun.upos) if noun.upos in ("NOUN", "PROPN") else None
        )
        human = (
            "human" in entry.flags if entry else self.grammar.is_in("pronouns.human", noun.lower)
        )
        if known and human:
            for each in members(noun):
                start = next(word for word in stretch(draft, each) if word.kind != "cc")
                draft.put_before(start, Word("a", "a", "ADP", "case").attach(each))

    def set_stop(self, draft: Draft, head: Word, stop: str) -> None:
        phrase = draft.words if head.head is None else core(draft, head)
        start = next(
            each for each in phrase if not each.is_mark or each.form in "¿¡" or each is phrase[-1]
        )
        old = [
            each
            for each in phrase
            if each.form in ("¿", "¡") and (each is start or each.head is head)
        ]
        while (
            (before := draft.before(start))
            and before.form in '"«“'
            and draft.words[-1].form not in '"»”'
        ):
            start = before
        if stop in _OPENERS:
            draft.put_before(
                old[0] if old else start, mark(_OPENERS[stop], clings_left=False).attach(head)
            )
        draft.remove(*old[:1])
        super().set_stop(draft, head, stop)


def _has_stressed_a(draft: Draft, word: Word) -> bool:
    entry = draft.morphology.find(word.lemma, "NOUN") if word.upos == "NOUN" else None
    return entry is not None and "stressed_a" in entry.flags


EDITOR = SpanishEditor("es", GRAMMAR)
