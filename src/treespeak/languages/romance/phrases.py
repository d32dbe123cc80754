"""What holds for a phrase of any kind: how it is read, its rank, its preposition, and lists."""

from treespeak.grammar.rules import Agreement, Constituent, Grammar, Phrase, Slot, Terminal
from treespeak.grammar.terminals import function_words, punctuation
from treespeak.languages.romance.differences import State
from treespeak.languages.romance.government import is_negative, settle_marker, settle_verb
from treespeak.languages.romance.nouns import noun_rank, settle_nominal, stands_for_noun
from treespeak.languages.romance.pronouns import settle_pronoun
from treespeak.trees.tree import Node

_AMOUNTS = ("measure", "money", "percent")


def settle(grammar: State, phrase: Phrase) -> None:
    if grammar.is_in("determiners.partitive_articles", phrase.determiner):
        phrase.determiner, phrase.definite = "", "Partitive"
    if phrase.kind == "clause":
        settle_verb(grammar, phrase)
        alone = phrase.node.relation == "ROOT" and not (phrase.verb_form or phrase.mood)
        if alone and grammar.verb_is("verbs.impersonal", phrase):
            phrase.tense = phrase.tense or "Pres"
        if phrase.lemma in grammar.existentials - set(grammar.copulas) and not phrase.subject:
            phrase.subject, phrase.object = phrase.object, None
    elif phrase.kind == "pronoun":
        settle_pronoun(grammar, phrase)
        for each in phrase.modifiers if grammar.is_in("pronouns.with_of", phrase.lemma) else ():
            if each.first.kind == "adjective" and "preposition" not in each.given:
                each.preposition = grammar.language.of
    elif phrase.kind == "list":
        _settle_list(grammar, phrase)
    elif phrase.is_nominal or stands_for_noun(phrase):
        settle_nominal(grammar, phrase)


def _settle_list(grammar: State, phrase: Phrase) -> None:
    if phrase.is_clause and phrase.lemma == grammar.language.nor:
        for at, member in enumerate(phrase.members):
            member.negated = True
            member.features["Negator"] = "Conjunction" if at else "First"
    if phrase.is_clause and (phrase.preposition or phrase.conjunction):
        first = phrase.first
        first.preposition, first.conjunction = phrase.preposition, phrase.conjunction
        settle_marker(grammar, first)
        phrase.preposition, phrase.conjunction = first.preposition, first.conjunction
        first.preposition = first.conjunction = ""
        for member in phrase.leaves():
            member.verb_form = member.verb_form or first.verb_form


def part_of_speech(grammar: State, node: Node) -> str:
    pronoun = node.lemma in grammar.words.personals or node.lemma in grammar.words.pronouns
    if pronoun or node.lemma in grammar.words.determiners:
        return "PRON" if pronoun or node.relation in ("A1", "A2", "A3") else "DET"
    return Grammar.part_of_speech(grammar, node)


def built_on(grammar: State, phrase: Phrase, lemmas: frozenset[str]) -> bool:
    if phrase.kind == "clause" or "in-place" in phrase.wording:
        return False
    if phrase.kind == "pronoun" and any(each.is_clause for each in phrase.modifiers):
        return False  # a free relative: chi dorme
    word = phrase.determiner if phrase.kind in ("noun", "name", "value") else phrase.lemma
    return word in lemmas or any(built_on(grammar, each, lemmas) for each in phrase.dependents())


def rank(grammar: State, modifier: Phrase, head: Phrase) -> float:
    if head.is_nominal:
        return noun_rank(grammar, modifier, head)
    if modifier.is_clause:
        return 6
    if modifier.kind == "adverb":
        return _adverb_rank(grammar, modifier)
    source = grammar.is_in("prepositions.source", modifier.preposition)
    if _is_time(grammar, modifier.first):
        return 4.5 if source else 5 + 0.5 * (modifier.value == "time")
    return 1 if source else 2 if modifier.preposition == grammar.language.to else 3


def _adverb_rank(grammar: State, adverb: Phrase) -> float:
    lemma = adverb.lemma
    if grammar.is_in("adverbs.negative_if_negated", lemma):
        return -4
    if is_negative(grammar, adverb):
        return -3
    if grammar.is_in("adverbs.manner", lemma) or lemma in grammar.words.comparatives:
        return -1
    if grammar.is_in("adverbs.short", lemma) or grammar.is_in("adverbs.preverbal", lemma):
        return -2
    return 4 if _is_time(grammar, adverb) else -0.5 * lemma.endswith(("ment", "mente"))


def _is_time(grammar: State, phrase: Phrase) -> bool:
    noun = grammar.is_in("nouns.time", phrase.lemma.lower())
    return noun or grammar.is_in("adverbs.time", phrase.lemma) or phrase.value in ("date", "time")


def preposition_for(grammar: State, phrase: Phrase, slot: Slot) -> str | None:
    if phrase.kind == "pronoun":
        adverbial = grammar.is_in("pronouns.adverbial", phrase.lemma)
        return "" if adverbial or grammar.is_in("pronouns.bare", phrase.lemma) else None
    if slot.governor and slot.governor.kind != "clause":
        return None
    if phrase.value in ("date", "time"):
        return grammar.moment_preposition(phrase)
    return "" if _is_time(grammar, phrase) or phrase.value in _AMOUNTS else None


def repeats_preposition(grammar: State, preposition: str, phrase: Phrase) -> bool:
    """One that may contract is said before each article."""
    determined = any(e.definite or e.owner or e.kind == "pronoun" for e in phrase.leaves())
    determined |= any(grammar.listed_under("places", e.lemma) for e in phrase.leaves())
    always = grammar.is_in("prepositions.repeated", preposition)
    return always or (determined and grammar.is_in("prepositions.contracting", preposition))


def linking(grammar: State, phrase: Phrase, at: int, head: Terminal) -> list[Terminal]:
    if parts := grammar.words.correlatives.get(phrase.lemma):
        if 0 < at < len(phrase.members) - 1:
            return [punctuation(",", head)]
        parted = at and grammar.is_in("conjunctions.comma", parts[1].split()[0])
        words = function_words(parts[at > 0], "CCONJ", "cc" if at else "cc:preconj", head)
        return [punctuation(",", head), *words] if parted else words
    paired = grammar.is_in("conjunctions.paired", phrase.lemma)
    if paired and not (phrase.is_clause and phrase.lemma == grammar.language.nor and at == 0):
        comma = [punctuation(",", head)] if at and len(phrase.members) > 2 else []
        return comma + function_words(phrase.lemma, "CCONJ", "cc", head)
    words = Grammar.linking(grammar, phrase, at, head)
    set_off = phrase.is_clause and grammar.is_in("conjunctions.comma", phrase.lemma)
    return [punctuation(",", head), *words] if at and set_off else words


def list_agreement(grammar: State, phrase: Phrase) -> Agreement:
    members = [grammar.agreement(each) for each in phrase.members]
    if "nearest" in phrase.wording:
        return members[0 if phrase.position == "after" else -1]
    if phrase.lemma in grammar.disjunctions and len({each.person for each in members}) == 1:
        return members[-1]
    gender = "Fem" if all(each.gender == "Fem" for each in members) else "Masc"
    return Agreement(min(each.person for each in members), "Plur", gender)


def with_preposition(
    grammar: State, said: Constituent, phrase: Phrase, slot: Slot
) -> list[Terminal]:
    """Some prepositions take "of" before a pronoun, senza di me, and one may follow: anni fa."""
    if grammar.is_in("prepositions.after", slot.preposition):
        return said.words + function_words(slot.preposition, "ADP", "case", said.head)
    with_of = grammar.is_in("prepositions.with_di", slot.preposition)
    if with_of and grammar.is_personal(phrase.first):
        said.words = function_words(grammar.language.of, "ADP", "case", said.head) + said.words
    return Grammar.with_preposition(grammar, said, phrase, slot)
