"""Editing Italian: the forms of articles, the plural of uno, and negative commands."""

from typing import ClassVar

from treespeak.editing.clauses import Clause
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.words import Word
from treespeak.grammar.phrases import Agreement
from treespeak.grammar.tables import rows, words
from treespeak.languages.italian.grammar import GRAMMAR
from treespeak.languages.romance.editing.editor import RomanceEditor
from treespeak.languages.romance.editing.verbs import Finite

_ARTICLES = {"lo": "il", "l'": "il/la", "gli": "i"}
_BEFORE_CLITIC = {"me": "mi", "te": "ti", "se": "si", "ce": "ci", "ve": "vi", "glie": "gli"}


class ItalianEditor(RomanceEditor):
    relatives = words("che quale quali")
    graders = words("più meno molto troppo")
    focusing = words("solo soltanto solamente perfino persino")
    lemma_endings: ClassVar = {
        "VERB": ("are", "ere", "ire", "rre"),
        "NOUN": ("o", "a", "e", "io"),
        "ADJ": ("o", "e", "io"),
    }
    irregular = words("""
        essere avere fare stare andare potere dovere volere dire dare venire sapere tenere
    """)
    variants: ClassVar = {"e'": "è"}
    perfects = ("avere", "essere")
    endings = ("o", "a", "i", "e")
    present_participle = ("nte", "nti")
    plain_forms: ClassVar = dict(
        rows("""
            un uno, un' una, degli dei, quel quello, quell' quello/quella, quei quelli,
            quegli quelli, quest' questo/questa, bel bello, bell' bello/bella, bei belli,
            begli belli, buon buono, nessun nessuno, nessun' nessuna, ciascun ciascuno,
            alcun alcuno, miglior migliore, maggior maggiore, gran grande, c' ci, l' lo/la,
            dov' dove, com' come, cos' cosa, qual quale
        """)
    )
    plural_endings = "ie"
    every, all = ("ogni",), "tutto"
    only_plural = words("numerosi numerose diversi diverse vari varie molte molti pochi poche")
    quantities = words("maggioranza decine centinaia migliaia milioni miliardi")
    several = words("alcuni alcune")
    latter = ("quest'ultimo", "quest'ultima", "questi ultimi", "queste ultime")
    measuring = words("contare totalizzare significare")
    inverts = repeats_by = unsaid_patients = True
    reflexive_owner = "proprio"
    no_passive = words("avere essere costare valere pesare misurare durare sembrare")

    def plain(self, draft: Draft, word: Word) -> str:
        form = word.lower
        if form in _ARTICLES and (word.upos == "DET" or word.kind == "det"):
            masculine, _, feminine = _ARTICLES[form].partition("/")
            gender = self.gender_of(draft, word.head) if feminine and word.head else ""
            return (
                feminine
                if (gender or word.features.get("Gender")) == "Fem" and feminine
                else masculine
            )
        following = draft.after(word) if form in ("e", "ed", "ad") and word in draft.words else None
        if following:
            vowels = "eè" if form == "e" else "aeiouèh"
            return form[0] + "d" * (following.lower[0] in vowels and following.lower[1:2] != "d")
        return super().plain(draft, word)

    def is_clitic(self, draft: Draft, word: Word) -> bool:
        following = (
            draft.after(word) if word.lower in _BEFORE_CLITIC and word in draft.words else None
        )
        if following and word.upos == "PRON":
            return following.lower in ("lo", "la", "li", "le", "ne", "l'", "n'")
        return word.lower == "n'" or super().is_clitic(draft, word)

    def attach_enclitics(self, draft: Draft, verb: Word, clitics: list[Word]) -> None:
        for each in clitics:
            each.form = _BEFORE_CLITIC.get(each.lower, each.form)
        super().attach_enclitics(draft, verb, clitics)

    def detach_enclitics(self, draft: Draft, verb: Word) -> list[Word]:
        clitics = super().detach_enclitics(draft, verb)
        if clitics and verb.features.get("VerbForm") == "Inf":
            verb.respell(verb.lemma)
        return clitics

    def change_determiner(self, draft: Draft, noun: Word, new: Agreement) -> None:
        """After a preposition, the plural of uno is no article."""
        determiners = draft.ordered(noun.having("det"))
        forms = [self.plain(draft, each) for each in determiners]
        if forms in (["uno"], ["una"]) and new.number == "Plur" and noun.having("case"):
            draft.remove(*determiners)
        else:
            super().change_determiner(draft, noun, new)

    def command(self, reading: Finite, negated: bool) -> dict[str, str]:
        if negated and reading[2:] == ("2", "Sing"):
            return {"VerbForm": "Inf"}
        return super().command(reading, False)

    def passive_auxiliary(self, clause: Clause) -> str:
        return "venire" if "progressive" in self.roles(clause) else "essere"

    def check_verbs(self, draft: Draft, clause: Clause) -> None:
        roles, (_, reading) = self.roles(clause), self.need_finite(draft, clause)
        if "progressive" in roles and ("perfect" in roles or reading.tense == "Past"):
            raise refuse("there is no progressive in the perfect or the past; use tense='Imp'")


EDITOR = ItalianEditor("it", GRAMMAR)
