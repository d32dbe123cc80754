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
# With these a is a preposition, even before a person or a name.
_TAKING_A = words("""
    acudir viajar regresar recurrir subir bajar caer pasar salir entrar corresponder responder
    contestar escribir decir pedir preguntar hablar dar contribuir aspirar apelar aludir jugar
""")
_EITHER_CASE = words("me te nos os le les")
_FEMININES = {"el": "la", "un": "una", "algún": "alguna", "ningún": "ninguna"}


class SpanishEditor(RomanceEditor):
    relatives = words("que quien quienes cual cuales")
    graders = words("más menos")
    focusing = words("solo sólo solamente únicamente incluso")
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
    several = words("varios varias")
    latter = ("este", "esta", "estos", "estas")
    unsaid_patients = True
    going = "ir"
    errands = words("buscar visitar recoger")
    measuring = words("sumar totalizar significar suponer cumplir")
    other_paradigms: ClassVar = {
        "quien": ("quien", "quien", "quienes", "quienes"),
        "cual": ("cual", "cual", "cuales", "cuales"),
    }
    also = ("también", "tampoco")
    inverts = True
    no_passive = words(
        "tener haber ser estar costar valer pesar medir durar poseer parecer"
    ) | words("llegar ir volver venir gustar pertenecer equivaler ascender resultar quedar carecer")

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
        if any(each.lower in ("al", "del") for each in word.having("case")):
            return "Fem" if _has_stressed_a(draft, word) else "Masc"
        return "Fem" if _has_stressed_a(draft, word) else super().gender_of(draft, word)

    def check_verbs(self, draft: Draft, clause: Clause) -> None:
        if clause.verbs[-1].lower == "ha" and not clause.head.having("xcomp"):
            clause.verbs[-1].respell("hay")

    def is_direct(self, draft: Draft, verb: Word, noun: Word) -> bool:
        """The personal a is no preposition. Some treebanks leave al whole."""
        grammar, markers = self.grammar, {each.lower for each in noun.having("case")}
        if not markers and noun.lower not in _EITHER_CASE:
            return True
        if markers - {"a", "al"} or verb.having("ccomp") or verb.lemma in _TAKING_A:
            return False
        if grammar.is_in("verbs.dative", verb.lemma):
            return False
        if noun.upos != "NOUN" or grammar.is_in("verbs.of_people", verb.lemma):
            return True
        human = "human" in grammar.entry(noun.lemma, "NOUN").flags
        return human or any(
            grammar.is_in(f"nouns.{e}", noun.lemma) for e in ("human", "collective")
        )

    def remove_preposition(self, draft: Draft, noun: Word) -> None:
        for each in noun.having("case"):
            if each.lower == "al":
                each.respell("el")
                each.lemma, each.upos, each.relation = "el", "DET", "det"
        super().remove_preposition(draft, noun)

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
