"""The grammar that French, Spanish, Portuguese and Italian share: the engine's hooks, bound."""

import functools

from treespeak.grammar.options import option_table
from treespeak.grammar.phrases import Phrase, Slot
from treespeak.grammar.terminals import Constituent
from treespeak.languages.romance import (
    adjectives,
    clauses,
    government,
    nouns,
    phrases,
    pronouns,
    spelling,
    verbs,
    vocabulary,
)
from treespeak.languages.romance.differences import Differences, Rules, State

_GENDER = {"gender": ("Masc", "Fem")}

# A language gives its `enclisis`, and any rule that it has its own of.
shared_rules = functools.partial(
    Rules,
    settle=phrases.settle,
    nominal=nouns.nominal,
    unasked_article=nouns.unasked_article,
    article=nouns.article,
    article_before=nouns.article_before,
    late_possessive=nouns.late_possessive,
    precedes_noun=adjectives.precedes_noun,
    pronoun=pronouns.pronoun,
    is_stressed=pronouns.is_stressed,
    order_clitics=pronouns.order_clitics,
    follows_host=verbs.follows_host,
    command_features=verbs.command_features,
    govern=government.govern,
    object_preposition=government.object_preposition,
    supply_subject=clauses.supply_subject,
    place_subject=clauses.place_subject,
    negate=clauses.negate,
    repeated=clauses.repeated,
)


class Romance(State):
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
    amount = spelling.amount
    cardinal = spelling.cardinal
    ordinal = spelling.ordinal
    sandhi = spelling.sandhi
    mark = spelling.mark
    close = spelling.close
    reflects = pronouns.reflects
    adjective = adjectives.adjective
    own_agreement = nouns.own_agreement
    clause = clauses.clause
    is_existential = clauses.is_existential
    opens_clause = clauses.opens_clause
    part_of_speech = phrases.part_of_speech
    _holds = phrases.built_on
    rank = phrases.rank
    preposition_for = phrases.preposition_for
    repeats_preposition = phrases.repeats_preposition
    with_preposition = phrases.with_preposition
    linking = phrases.linking
    list_agreement = phrases.list_agreement

    def phrase(self, phrase: Phrase, slot: Slot, marked: bool = True) -> Constituent:
        if self.choices.opened is not None and slot.role != "relative":
            phrase.restrictive = None  # An edit may say a relative clause without its noun.
        said = super().phrase(phrase, self.rules.choose_preposition(self, phrase, slot), marked)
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


def grammar_of(language: Differences) -> type[Romance]:
    """`Romance` with a language's record, and with the word lists that the engine itself reads."""
    classes = language.words.classes
    own = ("name", "locale", "morphology", "words", "rules", "quotes")
    lists = {
        "values": language.words.values,
        "copulas": language.words.copulas,
        "negator": language.denier or language.non,
        "negative_adverbs": classes["adverbs.negative"],
        "early_adverbs": classes.get("adverbs.short") or classes["adverbs.preverbal"],
        "question_verbs": classes["verbs.asking"],
        "subject_control": classes["verbs.subject_control"],
        **{name.partition(".")[2]: classes[name] for name in classes if name.startswith("engine.")},
    }
    if language.neuter_article:  # lo bueno
        adjective = {**Romance.options["adjective"], "gender": ("Masc", "Fem", "Neut")}
        lists["options"] = {**Romance.options, "adjective": adjective}
    record = {name: getattr(language, name) for name in own} | {"language": language}
    hooks = ("settle", "supply_subject", "nominal", "pronoun")
    record |= {name: getattr(language.rules, name) for name in hooks}
    return type(language.name, (Romance,), record | lists)
