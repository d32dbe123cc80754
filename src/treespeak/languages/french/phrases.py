"""French phrases as they are read: partitives, quantities, il y a, and the missing subject."""

import re

from treespeak.grammar.phrases import Agreement, Phrase, Slot
from treespeak.languages.french import WORDS
from treespeak.languages.romance import phrases
from treespeak.languages.romance.differences import State
from treespeak.trees.tree import Node

_PARTITIVES = WORDS.set("determiners.partitive_articles")
_ABSTRACT = re.compile("(té|[ae]nce|isme|esse|tude|ie|ation|eur)$")
_WHAT = WORDS.set("pronouns.what")


def settle(grammar: State, phrase: Phrase) -> None:
    if phrase.determiner in _PARTITIVES:
        phrase.determiner, phrase.definite = "", "Partitive"
    elif phrase.determiner.endswith(("-ci", "-là")):
        phrase.features["Deixis"] = phrase.determiner[-3:]
        phrase.determiner = phrase.determiner[:-3]
    elif phrase.determiner.endswith(" des"):
        phrase.determiner, phrase.definite = phrase.determiner[:-1], "Def"
        phrase.number = "Plur"
    elif phrase.determiner in ("quelque", "certain") and phrase.number == "Plur":
        phrase.determiner += "s"
    elif phrase.kind == "pronoun" and phrase.lemma in _WHAT:
        phrase.lemma = "que"
    elif _is_only(phrase.node):
        phrase.wording |= {"in-place"}
    elif phrase.kind == "clause":
        _settle_idiom(grammar, phrase)
        for each in (phrase.surface_subject, None if phrase.passive else phrase.object):
            if each and each.determiner and grammar.is_personal(each) and not each.modifiers:
                each.features["Floats"], each.determiner = each.determiner, ""
        near = [*phrase.node.dependents]
        near += [e for each in near if each.upos != "VERB" for e in each.dependents]
        if "without-ne" not in phrase.wording and any(map(_is_only, near)):
            phrase.wording |= {"ne"}
    for each in phrase.members if phrase.lemma == grammar.language.nor else ():
        each.definite = "Bare" if each.definite in ("", "Ind") and not each.owner else each.definite
    phrases.settle(grammar, phrase)
    quantity = phrase.determiner.removesuffix(" de")
    counts = quantity == "la plupart" or grammar.is_in("determiners.quantifier", quantity)
    if counts and quantity != "un peu":
        _settle_quantified(grammar, phrase)


def _is_only(node: Node) -> bool:
    return node.upos == "ADV" and node.lemma in ("que", "qu'")


def _settle_quantified(grammar: State, noun: Phrase) -> None:
    """Beaucoup de plaintes, but beaucoup de bruit."""
    lists = ("nouns.mass", "nouns.partitive", "nouns.bare")
    mass = any(grammar.is_in(each, noun.lemma) for each in lists) or _ABSTRACT.search(noun.lemma)
    if noun.kind == "noun" and not noun.number and (grammar.is_human(noun) or not mass):
        noun.number = "Plur"
        if not grammar.is_human(noun):
            grammar.guess("form", noun.node, f"{noun.lemma!r} was taken as countable")


def _supplied(grammar: State, lemma: str, gender: str = "") -> Phrase:
    pronoun = Phrase(Node(lemma, "PRON"), "pronoun", lemma, "PRON", gender=gender)
    grammar.omit(pronoun)
    return pronoun


def supply_subject(grammar: State, phrase: Phrase, slot: Slot) -> None:
    predicate = phrase.complement
    impersonal = grammar.verb_is("verbs.impersonal", phrase) or bool(
        predicate and (predicate.complement or (phrase.passive and predicate.is_clause))
    )
    if phrase.person or impersonal:
        agreement = Agreement(phrase.person or "3", phrase.number or "Sing", phrase.gender)
    elif slot.agreement and slot.role == "modifier":
        agreement = slot.agreement
    else:
        missing = "an object in the passive" if phrase.passive else "a subject or a person"
        raise grammar.error(phrase.node, f"needs {missing} for a verb with a tense")
    phrase.surface_subject = _supplied(grammar, grammar.personal(agreement).lemma, agreement.gender)


def _settle_idiom(grammar: State, phrase: Phrase) -> None:
    if phrase.lemma in ("y avoir", "il y a"):
        phrase.lemma = grammar.language.be
        phrase.subject, phrase.object = phrase.object or phrase.subject, None
    elif phrase.lemma.startswith("s'en "):
        phrase.lemma = f"se {phrase.lemma[5:]}"
        phrase.modifiers.append(_supplied(grammar, "en"))
