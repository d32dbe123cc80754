"""French noun phrases: the partitive, de for des, places, and the forms of pronouns."""

import re
from decimal import Decimal
from pathlib import Path
from types import ModuleType
from typing import ClassVar

from treespeak.grammar.phrases import Agreement, Phrase, Slot
from treespeak.grammar.tables import rows
from treespeak.grammar.terminals import Constituent, Terminal, function_words
from treespeak.grammar.words.lexicon import UserLexicon
from treespeak.grammar.words.wording import Choices
from treespeak.languages.french import numerals
from treespeak.languages.french.morphology import MORPHOLOGY
from treespeak.languages.french.sounds import TOWNS, starts_with_vowel
from treespeak.languages.romance.grammar import RomanceGrammar
from treespeak.languages.romance.tables import paradigms, personal_pronouns, read_classes

_PARTITIVES = ("du", "de la", "de l'")
_ABSTRACT = re.compile("(té|[ae]nce|isme|esse|tude|ie|ation|eur)$")
_WHAT = ("quoi", "ce que", "ce qui", "qu'est-ce que", "qu'est-ce qui")


class FrenchNominals(RomanceGrammar):
    name = "French"
    locale = "fr"
    morphology = MORPHOLOGY
    number_words: ClassVar[ModuleType] = numerals
    classes = read_classes(Path(__file__).with_name("classes.toml"))
    of, to, by, that, minus = "de", "à", "par", "que", "moins"
    more, non, repeats_article = "plus", "non", True
    comparatives: ClassVar = dict(
        rows("bon meilleur, mauvais pire, bien mieux, beaucoup plus, peu moins")
    )

    definite_article, indefinite_article, whose = "le", "un", "dont"
    value_articles, singular_percentages = ("date",), False
    predeterminers = frozenset({"tout"})
    determiners = paradigms(
        """le la les les, un une des des, ce cette ces ces, mon ma mes mes, ton ta tes tes,
        son sa ses ses, notre nos, votre vos, leur leurs, tout toute tous toutes, chaque -,
        quel quelle quels quelles, aucun aucune aucuns aucunes, nul nulle - -, - plusieurs,
        - quelques, quelque -, - - certains certaines, certain certaine - -, autre autres,
        tel telle tels telles, même mêmes, - - différents différentes, - - divers diverses"""
    )
    aliases: ClassVar = {"cet": "ce", "l'": "le"}
    late_possessives: ClassVar = dict(
        rows("mon moi, ton toi, notre nous, votre vous, son lui, leur eux")
    )

    personals = personal_pronouns(
        """je 1 Sing - me me me moi mon, tu 2 Sing - te te te toi ton,
        il 3 Sing Masc le lui se lui son, elle 3 Sing Fem la lui se elle son,
        nous 1 Plur - nous nous nous nous notre, vous 2 Plur - vous vous vous vous votre,
        ils 3 Plur Masc les leur se eux leur, elles 3 Plur Fem les leur se elles leur,
        on 3 Sing - - - se soi son"""
    )
    object_forms: ClassVar = dict(
        rows(
            """me je, moi je, te tu, toi tu, le il, lui il, la elle, les ils, leur ils, eux ils,
            soi on"""
        )
    )
    polite_plural = "vous"
    pronouns = paradigms(
        """ce, cela, ça, ceci, qui, que, dont, où, rien, personne, quelqu'un, quelque_chose,
        tout_le_monde, quiconque, autrui, beaucoup, chacun chacune - -, celui celle ceux celles,
        celui-ci celle-ci ceux-ci celles-ci, celui-là celle-là ceux-là celles-là,
        lequel laquelle lesquels lesquelles, - - quelques-uns quelques-unes,
        le_mien la_mienne les_miens les_miennes, le_tien la_tienne les_tiens les_tiennes,
        le_sien la_sienne les_siens les_siennes, le_nôtre la_nôtre les_nôtres les_nôtres,
        le_vôtre la_vôtre les_vôtres les_vôtres, le_leur la_leur les_leurs les_leurs"""
    )
    relatives = ("qui", "que", "lequel")
    clitic_order = "me te se nous vous le la les lui leur y en".split()  # noqa: SIM905

    def __init__(self, lexicon: UserLexicon | None = None, choices: Choices | None = None) -> None:
        super().__init__(lexicon, choices)
        self.denied: set[Phrase] = set()  # clauses whose indefinite object takes de

    def settle(self, phrase: Phrase) -> None:
        if phrase.determiner in _PARTITIVES:
            phrase.determiner, phrase.definite = "", "Partitive"
        elif phrase.determiner.endswith(" des"):
            phrase.determiner, phrase.definite = phrase.determiner[:-1], "Def"
            phrase.number = "Plur"
        elif phrase.determiner == "quelque" and phrase.number == "Plur":
            phrase.determiner = "quelques"
        elif phrase.determiner == "certain" and phrase.number == "Plur":
            phrase.determiner = "certains"
        elif phrase.kind == "pronoun" and phrase.lemma in _WHAT:
            phrase.lemma = "que"
        for each in phrase.members if phrase.lemma == self.nor else ():
            each.definite = (
                "Bare" if each.definite in ("", "Ind") and not each.owner else each.definite
            )
        super().settle(phrase)
        quantity = phrase.determiner.removesuffix(" de")
        counts = quantity == "la plupart" or self.is_in("determiners.quantifier", quantity)
        if counts and quantity != "un peu":
            self._settle_quantified(phrase)

    def _settle_quantified(self, noun: Phrase) -> None:
        """Beaucoup de plaintes, but beaucoup de bruit."""
        lists = ("nouns.mass", "nouns.partitive", "nouns.bare")
        mass = any(self.is_in(each, noun.lemma) for each in lists) or _ABSTRACT.search(noun.lemma)
        if noun.kind == "noun" and not noun.number and (self.is_human(noun) or not mass):
            noun.number = "Plur"
            if not self.is_human(noun):
                self.guess("form", noun.node, f"{noun.lemma!r} was taken as countable")

    def is_plural(self, amount: Decimal) -> bool:
        return abs(amount) >= 2

    def phrase(self, phrase: Phrase, slot: Slot, marked: bool = True) -> Constituent:
        if phrase.kind == "name" and slot.role == "modifier" and phrase.preposition in ("à", "en"):
            self._choose_locative(phrase)
        if phrase.antecedent and phrase.kind == "pronoun" and phrase.lemma in ("", "que", "qui"):
            preposition = phrase.preposition or slot.preposition
            if preposition == self.of:
                phrase.lemma, phrase.preposition, slot = "dont", "", Slot("modifier", slot.governor)
            elif preposition:
                phrase.lemma = "qui" if self.is_human(phrase.antecedent) else "lequel"
            else:
                phrase.lemma = ""
        return super().phrase(phrase, slot, marked)

    def _choose_locative(self, name: Phrase) -> None:
        """En France and en Iran, but au Japon."""
        place = self.listed_under("places", name.lemma)
        if place and not name.definite and not name.dependents():
            bare = place == "Fem" or (place == "Masc" and starts_with_vowel(name.lemma))
            name.preposition = "en" if bare else "à"

    def is_bare_place(self, phrase: Phrase, slot: Slot) -> bool:
        place = self.listed_under("places", phrase.lemma)
        like_feminine = place == "Fem" or (place == "Masc" and starts_with_vowel(phrase.lemma))
        return like_feminine and slot.preposition in ("en", "de") and slot.role == "modifier"

    def nominal(self, phrase: Phrase, slot: Slot) -> Constituent:
        owner = phrase.owner
        if owner and owner.antecedent and owner.kind == "pronoun":
            return self._owned_by_relative(phrase, owner, slot)
        said = super().nominal(phrase, slot)
        word = said.head
        if phrase.value == "date" and word.form.split(" ")[0] == "1":
            word.form = "1er" + word.form[1:]
        elif phrase.kind == "name" and word.form in TOWNS and slot.preposition:
            article, word.form = word.form.split(" ", 1)
            said.words.insert(said.words.index(word), Terminal(article, "le", "DET", "det", word))
        return said

    def _owned_by_relative(self, phrase: Phrase, owner: Phrase, slot: Slot) -> Constituent:
        """Dont le père, but avec le père duquel."""
        phrase.definite = phrase.definite or "Def"
        owner.lemma = "lequel" if slot.preposition else "dont"
        phrase.owner = None
        said = super().nominal(phrase, slot)
        phrase.owner = owner
        place = Slot("owner", phrase, preposition=self.of if slot.preposition else "")
        words = self.say(owner, place, said.head)
        said.words = said.words + words if slot.preposition else words + said.words
        return said

    def unasked_article(self, phrase: Phrase, slot: Slot, possessive: str) -> str:
        """A plural or a mass noun is never bare as a subject or an object."""
        if article := super().unasked_article(phrase, slot, possessive):
            return article
        if phrase.determiner == "autre":
            return "Ind"
        if phrase.kind != "noun" or phrase.determiner or phrase.count or slot.preposition:
            return ""
        plural = self.agreement(phrase).number == "Plur"
        verb = slot.governor
        if slot.role not in ("subject", "object") or verb is None:
            return ""
        if plural:
            return "Ind"
        if self.is_in("nouns.bare", phrase.lemma) or verb.lemma == "parler":
            return ""
        mass = self.is_in("nouns.mass", phrase.lemma) or self.is_in("nouns.partitive", phrase.lemma)
        return "Partitive" if mass or (slot.role == "object" and verb in self.denied) else ""

    def article(
        self, phrase: Phrase, slot: Slot, definite: str, head: Terminal, adjectives: bool
    ) -> list[Terminal]:
        if definite not in ("Ind", "Partitive") or phrase.count:
            return super().article(phrase, slot, definite.replace("Bare", ""), head, adjectives)
        agreement = self.agreement(phrase)
        plural = agreement.number == "Plur"
        mass = self.is_in("nouns.mass", phrase.lemma) and not phrase.modifiers
        partitive = not plural and (definite == "Partitive" or mass)
        if (plural or partitive) and slot.preposition.split(" ")[-1] in (self.of, "sans"):
            return []
        single = any(each.lemma == "seul" for each in phrase.modifiers)
        denied = slot.role == "object" and slot.governor in self.denied and not slot.preposition
        of = [Terminal(self.of, self.indefinite_article, "DET", "det", head)]
        if (denied and not single) or (plural and adjectives):
            return of
        if partitive:
            return [*of, self.determiner_word(self.definite_article, agreement, head)]
        return [self.determiner_word(self.indefinite_article, agreement, head)]

    def late_possessive(self, possessive: str, phrase: Phrase, head: Terminal) -> list[Terminal]:
        """Un ami à moi."""
        row = self.personals.get(phrase.owner.lemma) if phrase.owner else None
        form = row.stressed if row else self.late_possessives[possessive]
        word = Terminal(form, form, "PRON", "nmod", head)
        return [*function_words(self.to, "ADP", "case", word), word]

    def precedes_noun(self, adjective: Phrase, noun: Phrase) -> bool:
        if adjective.position or adjective.value:
            return super().precedes_noun(adjective, noun)
        if adjective.members:
            return all(self.precedes_noun(each, noun) for each in adjective.members)
        if any(each.lemma not in ("très", "si", "trop") for each in adjective.modifiers):
            return False
        if adjective.complement or adjective.negated:
            return False
        if adjective.degree == "Cmp":
            return adjective.lemma in self.comparatives
        if self.is_in("adjectives.after_time", adjective.lemma) and self.is_in(
            "nouns.time", noun.lemma
        ):
            dated = noun.definite != "Ind" and noun.number != "Plur" and not noun.owner
            if (
                dated
                and noun.lemma not in ("jour", "fois", "minute", "heure")
                and len(noun.modifiers) == 1
            ):
                return False
        return self.is_listed_before(adjective, noun)

    def is_stressed(self, phrase: Phrase, slot: Slot) -> bool:
        alone = slot.governor is not None and slot.governor.surface_subject is phrase
        return not (
            slot.role == "subject" and alone and not (phrase.modifiers or phrase.apposition)
        )

    def pronoun(self, phrase: Phrase, slot: Slot) -> Constituent:
        said = super().pronoun(phrase, slot)
        if phrase.reflexive and not phrase.form:
            said.head.form += "-mêmes" if self.agreement(phrase).number == "Plur" else "-même"
        return said

    def pronoun_lemma(self, phrase: Phrase, slot: Slot) -> str:
        if phrase.lemma == "ce" and not phrase.modifiers:
            verb = slot.governor.lemma if slot.governor and slot.role == "subject" else ""
            return "ce" if verb == self.be else "cela"
        return "quoi" if phrase.lemma == "que" and slot.preposition else phrase.lemma

    def pronoun_agreement(self, phrase: Phrase) -> Agreement:
        if phrase.lemma == "beaucoup":
            return Agreement("3", "Plur", phrase.gender or "Masc")
        return super().pronoun_agreement(phrase)
