"""The grammar that French, Spanish, Portuguese and Italian share: the engine's hooks, bound."""

from decimal import Decimal
from itertools import pairwise

from treespeak.grammar.options import option_table
from treespeak.grammar.phrases import Agreement, Phrase, Slot
from treespeak.grammar.tables import Tables
from treespeak.grammar.terminals import Constituent, Terminal, fuse
from treespeak.grammar.words.morphology import Morphology
from treespeak.languages.romance import (
    adjectives,
    clauses,
    government,
    nouns,
    phrases,
    pronouns,
    verbs,
    vocabulary,
)
from treespeak.languages.romance.differences import Differences, State
from treespeak.languages.romance.tables import Words

_GENDER = {"gender": ("Masc", "Fem")}


class Romance(State):
    """A language subclasses it, and overrides the rules that it has its own of."""

    options = option_table(
        clause={"tense": ("Pres", "Past", "Imp", "Fut")} | _GENDER,
        noun=_GENDER,
        name=_GENDER,
        value=_GENDER,
        pronoun=_GENDER | {"determiner": ()},
        adjective={"definite": ("Def", "Ind"), "number": ("Sing", "Plur")}
        | dict.fromkeys(("determiner", "owner", "count", "apposition"), ())
        | _GENDER,
    )

    entry = vocabulary.entry
    is_human = vocabulary.is_human
    _holds = phrases.built_on
    settle = phrases.settle
    part_of_speech = phrases.part_of_speech
    rank = phrases.rank
    preposition_for = phrases.preposition_for
    repeats_preposition = phrases.repeats_preposition
    with_preposition = phrases.with_preposition
    linking = phrases.linking
    list_agreement = phrases.list_agreement
    nominal = nouns.nominal
    own_agreement = nouns.own_agreement
    unasked_article = nouns.unasked_article
    article = nouns.article
    article_before = nouns.article_before
    late_possessive = nouns.late_possessive
    adjective = adjectives.adjective
    precedes_noun = adjectives.precedes_noun
    pronoun = pronouns.pronoun
    reflects = pronouns.reflects
    is_stressed = pronouns.is_stressed
    order_clitics = pronouns.order_clitics
    follows_host = verbs.follows_host
    command_features = verbs.command_features
    govern = government.govern
    object_preposition = government.object_preposition
    clause = clauses.clause
    is_existential = clauses.is_existential
    opens_clause = clauses.opens_clause
    supply_subject = clauses.supply_subject
    place_subject = clauses.place_subject
    negate = clauses.negate

    def __init_subclass__(cls, tables: Tables, morphology: Morphology) -> None:
        """Give a language its record, and the word lists that the engine itself reads."""
        cls.morphology, cls.words = morphology, Words(tables)
        language = Differences(morphology=morphology, words=cls.words, **tables["function_words"])
        cls.language, cls.name, cls.locale = language, language.name, language.locale
        cls.values, cls.copulas = tables["values"], cls.words.copulas
        cls.negator, classes = language.denier or language.non, cls.words.classes
        cls.negative_adverbs = classes["adverbs.negative"]
        cls.early_adverbs = classes.get("adverbs.short") or classes["adverbs.preverbal"]
        cls.question_verbs = classes["verbs.asking"]
        cls.subject_control = classes["verbs.subject_control"]
        for name in tables["engine"]:
            setattr(cls, name, classes[f"engine.{name}"])
        if language.neuter_article:  # lo bueno
            adjective = {**cls.options["adjective"], "gender": ("Masc", "Fem", "Neut")}
            cls.options = {**cls.options, "adjective": adjective}

    def phrase(self, phrase: Phrase, slot: Slot, marked: bool = True) -> Constituent:
        if self.choices.opened is not None and slot.role != "relative":
            phrase.restrictive = None  # An edit may say a relative clause without its noun.
        said = super().phrase(phrase, slot, marked)
        if slot.role == "outside" and phrase.lemma not in self.focusing:
            self.preamble.update(said.words)
        return said

    def demands(self, phrase: Phrase, slot: Slot) -> dict[str, str]:
        """A negation reaches an indefinite object, and the mood of what is believed."""
        asked, verb = super().demands(phrase, slot), slot.governor
        if verb and self.is_in("pronouns.eliding", phrase.lemma):
            asked["verb"] = str([each for each in verb.given.items() if each[0] != "wording"])
            if subject := verb.surface_subject:
                asked["subject"] = str((subject.lemma, subject.given))
        elif verb and phrase.definite in ("Ind", "Partitive") and not phrase.count:
            dropped = verb.negated and phrase.number == "Plur" and slot.role != "modifier"
            asked["denied"] = str(verb in self.denied if slot.role == "object" else False)
            asked["dropped"] = str(dropped)
        elif verb and slot.role == "complement" and phrase.is_finite and not phrase.mood:
            asked["doubted"] = str(government.doubts(self, verb) and verb.mood)
        return asked

    def amount(self, phrase: Phrase) -> Decimal | None:
        if phrase.upos == "NUM" and phrase.lemma.islower():
            return self.words.numbers.values.get(phrase.lemma)
        return super().amount(phrase)

    def cardinal(self, number: int, agreement: Agreement, case: str) -> str:
        """The case is `count` before a noun, where a numeral may be shorter: un libro."""
        words = self.words.numbers.cardinal(abs(number), agreement.gender == "Fem", case == "count")
        return f"{self.language.minus} {words}" if number < 0 else words

    def ordinal(self, number: int, words: bool, agreement: Agreement, case: str) -> str:
        feminine, plural = agreement.gender == "Fem", agreement.number == "Plur"
        return self.words.numbers.ordinal(number, words, feminine, plural)

    def sandhi(self, words: list[Terminal]) -> list[Terminal]:
        """Fuse each listed pair. A clitic that looks like an article stays apart."""
        for left, right in pairwise(words):
            token = self.words.contractions.get((left.form, right.form))
            if token and not (left.fixed or right.fixed or left.fused or right.token):
                pronoun = right.upos == "PRON" and "Case" not in right.features
                if left.upos in ("ADP", "DET") and (pronoun or right.upos in ("DET", "ADV")):
                    fuse([left, right], token)
        return words
