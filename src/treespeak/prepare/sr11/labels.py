"""The labels of Table 1 in the SR'11 instructions, from UD's relations.

UD does not say whether an adverbial is of time, place or manner, so short word lists do.
"""

from dataclasses import dataclass

from treespeak.grammar.tables import Tables
from treespeak.trees.sentence import Word

WORDS = Tables(__package__)
_TIME_ADVERBS = WORDS.set("labels.time_adverbs")
CLAUSE_ADVERBS = (_TIME_ADVERBS - {"long"}) | WORDS.set("labels.clause_adverbs")
_TIMES = WORDS.set("labels.times")
_TIME_MARKERS = WORDS.set("labels.time_markers")
_PLACE_ADVERBS = WORDS.set("labels.place_adverbs")
_PLACE_MARKERS = WORDS.set("labels.place_markers")
_DIRECTION_ADVERBS = WORDS.set("labels.direction_adverbs")
_DIRECTION_MARKERS = WORDS.set("labels.direction_markers")
_MOTION = WORDS.set("labels.motion")
_GIVING = WORDS.set("labels.giving")
_LINKING = WORDS.set("labels.linking")

_FIXED_LABELS = {
    "obj": "OBJ",
    "iobj": "OBJ",
    "expl": "SBJ",
    "compound:prt": "PRT",
    "appos": "APPO",
    "vocative": "VOC",
    "parataxis": "PRN",
    "obl:agent": "LGS",
}
_NOMINAL = frozenset({"det", "amod", "compound", "nummod", "nmod", "acl"})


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
    if relation in _NOMINAL:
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
    if passive and relation == "obl" and below.spine[0].lemma == "by" and word.lemma not in _TIMES:
        return "LGS"
    return _circumstance(below, host) or "ADV"


def _complement_label(below: Phrase, verb: Word) -> str:
    top = below.spine[0]
    if below.word.relation == "ccomp":
        return "PRD" if verb.lemma == "be" else "OBJ"
    if top.xpos == "TO" and verb.lemma == "go" and verb.xpos == "VBG":
        return "VC"
    linked = verb.lemma in _LINKING and not top.xpos.startswith(("VB", "TO"))
    return "PRD" if linked else "OPRD"


def _circumstance(below: Phrase, host: Word) -> str | None:
    """The label of an adverbial whose words show what kind it is."""
    word, top = below.word, below.spine[0]
    marker = top.lemma if top is not word else None
    if word.relation.startswith("advcl"):
        if marker in _TIME_MARKERS or any(w.lemma == "when" for w in below.dependents):
            return "TMP"
        if marker in ("because", "to", "so", "in"):
            return "PRP"
        return "MNR" if marker == "by" else None
    if word.relation in ("advmod", "mark"):
        if word.lemma in _TIME_ADVERBS:
            return "TMP"
        if word.lemma in _PLACE_ADVERBS:
            return "LOC"
        if word.lemma in _DIRECTION_ADVERBS:
            return "DIR"
        if word.lemma == "why":
            return "PRP"
        manner = word.lemma.endswith("ly") or word.lemma in ("well", "how", "hard", "fast")
        excluded = word.lemma in CLAUSE_ADVERBS or word.lemma in ("only", "really")
        return "MNR" if manner and not excluded and host.lemma != "be" else None
    year = word.xpos == "CD" and len(word.lemma) == 4 and word.lemma[:2] in ("18", "19", "20")
    timely = (word.lemma in _TIMES or year) and marker not in ("of", "about", "with", "as", "than")
    if timely or marker in _TIME_MARKERS or word.relation.endswith(":tmod"):
        return "TMP"
    if marker is None:
        return "EXT" if word.lemma in ("%", "percent", "point", "lot", "bit") else None
    if host.lemma == "put" and marker in _PLACE_MARKERS | {"on", "into"}:
        return "PUT"
    if marker == "to" and host.lemma in _GIVING:
        return "DTV"
    if marker == "for" and host.lemma in ("buy", "make", "build", "cook") and word.xpos == "PRP":
        return "BNF"
    if marker in _DIRECTION_MARKERS and host.lemma in _MOTION:
        return "DIR"
    if marker in ("because", "due"):
        return "PRP"
    return "LOC" if marker in _PLACE_MARKERS else None
