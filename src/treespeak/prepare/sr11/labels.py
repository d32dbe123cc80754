"""The labels of Table 1 in the SR'11 instructions, from UD's relations.

UD does not say whether an adverbial is of time, place or manner, so short word lists do.
"""

import functools
from dataclasses import dataclass

from treespeak.grammar.tables import Tables, words
from treespeak.trees.sentence import Word

WORDS = Tables(__package__)
_LISTS = {name: words(text) for name, text in WORDS["labels"].items()}
CLAUSE_ADVERBS = (_LISTS["time_adverbs"] - {"long"}) | _LISTS["clause_adverbs"]
_FIXED_LABELS = WORDS.by_word("fixed")
_words = functools.cache(words)


@dataclass(slots=True)
class Phrase:
    """A UD word and what depends on it.

    Attributes:
        spine: The function words that will stand above it, highest first, and then itself.
        dependents: Its other dependents in order, without punctuation.
    """

    word: Word
    spine: list[Word]
    dependents: list[Word]

    def has(self, relation: str) -> bool:
        return any(word.relation.startswith(relation) for word in self.dependents)


def link_label(phrase: Phrase, level: int) -> str:
    """The label between two words of a spine."""
    above, word = phrase.spine[level - 1], phrase.spine[level]
    if above.relation == "cop":
        return "PRD"
    if above.relation.startswith("aux"):
        return "VC"
    if above.relation == "case":
        return "PMOD"
    if word.xpos == "VBG" and not phrase.has("nsubj"):
        return "PMOD"
    return "IM" if above.xpos == "TO" else "SUB"


def modifier_label(below: Phrase, phrase: Phrase, level: int) -> str:
    """The label of a dependent on the word at this level of its head's spine."""
    word, host = below.word, phrase.spine[level]
    if word.relation.isupper():
        return word.relation
    if word.relation in _FIXED_LABELS:
        return _FIXED_LABELS[word.relation]
    relation = word.relation.partition(":")[0]
    verbal = host.xpos.startswith(("VB", "MD")) or (host.xpos, host.relation) == ("TO", "mark")
    gradable = host.xpos.startswith(("JJ", "RB", "WRB")) or host is not phrase.word
    of_host = "AMOD" if gradable else "NMOD"
    if relation in ("nsubj", "csubj"):
        expletive = next((w.lemma for w in phrase.dependents if w.relation == "expl"), None)
        return "SBJ" if not expletive else "PRD" if expletive == "there" else "EXTR"
    if relation == "case":
        return "SUFFIX" if word.xpos == "POS" else "DEP"
    if relation in ("ccomp", "xcomp"):
        return _complement_label(below, host) if verbal else of_host
    if relation in _LISTS["nominal"]:
        if host.xpos == "CD" and word.xpos == "CD" and relation == "compound":
            return "DEP"
        if word.relation == "acl" and below.spine[0].xpos in ("VBN", "VBG"):
            return "APPO"
        if relation == "amod" and word.id > host.id:
            return "APPO"
        kind = _circumstance(below, host) if relation == "nmod" and len(below.spine) > 1 else None
        return kind if kind == "LOC" or kind == "TMP" else of_host
    if relation not in ("advmod", "obl", "advcl", "mark"):
        return "DEP"
    if not verbal:
        return "DEP" if host.xpos in ("CD", "$") and relation == "advmod" else of_host
    passive = any(each.relation == "aux:pass" for each in phrase.spine) or (
        host.xpos == "VBN" and host.relation in ("acl", "advcl")
    )
    agent = relation == "obl" and below.spine[0].lemma == "by" and word.lemma not in _LISTS["times"]
    return "LGS" if passive and agent else _circumstance(below, host) or "ADV"


def _complement_label(below: Phrase, verb: Word) -> str:
    top = below.spine[0]
    if below.word.relation == "ccomp":
        return "PRD" if verb.lemma == "be" else "OBJ"
    if top.xpos == "TO" and verb.lemma == "go" and verb.xpos == "VBG":
        return "VC"
    linked = verb.lemma in _LISTS["linking"] and not top.xpos.startswith(("VB", "TO"))
    return "PRD" if linked else "OPRD"


def _circumstance(below: Phrase, host: Word) -> str | None:
    """The label of an adverbial whose words show what kind it is."""
    word, top = below.word, below.spine[0]
    lemma, marker = word.lemma, top.lemma if top is not word else None
    found = {"lemma": lemma, "tag": word.xpos, "marker": marker, "host": host.lemma}

    def by_rule(kind: str) -> str | None:
        for rule in WORDS["circumstances"][kind]:
            if all(found[name] in _words(text) for name, text in rule.items() if name != "label"):
                return rule["label"]
        return None

    if word.relation.startswith("advcl"):
        return "TMP" if any(w.lemma == "when" for w in below.dependents) else by_rule("clause")
    if word.relation in ("advmod", "mark"):
        manner = lemma.endswith("ly") or lemma in _LISTS["manner_adverbs"]
        excluded = lemma in CLAUSE_ADVERBS or lemma in ("only", "really") or host.lemma == "be"
        default = "MNR" if manner and not excluded else None
        return "TMP" if lemma in _LISTS["time_adverbs"] else by_rule("adverb") or default
    year = word.xpos == "CD" and len(lemma) == 4 and lemma[:2] in ("18", "19", "20")
    timely = (lemma in _LISTS["times"] or year) and marker not in _LISTS["untimely_markers"]
    if timely or word.relation.endswith(":tmod"):
        return "TMP"
    return "EXT" if marker is None and lemma in _LISTS["extents"] else by_rule("phrase")
