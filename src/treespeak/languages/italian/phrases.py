"""Italian phrases as they are read: partitives, and verbs with clitics of their own."""

import re

from treespeak.grammar.phrases import Phrase
from treespeak.languages.romance import phrases
from treespeak.languages.romance.differences import State
from treespeak.trees.tree import Node

_WITH_CLITICS = re.compile(r"(\w+[aei]r)(se(?=..)|ce(?=la)|ci$)(ne|la|)")


def settle(grammar: State, phrase: Phrase) -> None:
    if phrase.determiner in grammar.words.classes["determiners.partitive_articles"]:
        phrase.determiner, phrase.definite = "", "Partitive"
    elif phrase.determiner in ("gli", "degli"):
        phrase.determiner = "i" if phrase.determiner == "gli" else "dei"
    elif phrase.kind == "clause" and phrase.lemma == "esserci":
        phrase.lemma = grammar.language.be
    elif phrase.kind == "clause" and (match := _WITH_CLITICS.fullmatch(phrase.lemma)):
        _settle_clitics(grammar, phrase, *match.groups())
    if phrase.subject and phrase.subject.node.lemma == "si":
        grammar.omit(phrase.subject)
        phrase.subject, phrase.wording = None, phrase.wording | {"impersonal", "climbed"}
        phrase.person, thing = "3", phrase.object
        phrase.number = thing.number if thing and thing.kind == "noun" else ""  # si vendono libri
    for each in (phrase.object, phrase.recipient):
        if each and each.lemma == "ci":
            each.lemma = "noi"
    phrases.settle(grammar, phrase)


def _settle_clitics(grammar: State, phrase: Phrase, stem: str, first: str, second: str) -> None:
    """Those of andarsene, farcela, cavarsela and volerci."""
    phrase.lemma = stem + ("si" if first == "se" else "e")
    for lemma in ("ci" * (first != "se"), "ne" * (second == "ne")):
        if lemma:
            phrase.modifiers.append(Phrase(Node(lemma, "PRON"), "pronoun", lemma, "PRON"))
    if stem == "voler" and phrase.subject:  # ci vogliono due ore
        phrase.subject.position = phrase.subject.position or "after"
    if second == "la" and phrase.object:
        raise grammar.error(phrase.node, "has no other object beside this verb's 'la'")
    if second == "la":
        phrase.object = Phrase(Node("essa", "PRON"), "pronoun", "essa", "PRON")
        grammar.settle(phrase.object)
