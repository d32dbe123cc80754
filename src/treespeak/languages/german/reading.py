"""What is particular to reading a German parse as a built tree."""

from dataclasses import replace

from treespeak.languages.german import WORDS
from treespeak.languages.german.coordination import COORDINATING
from treespeak.languages.reading import Analysis, Reader, finite_cells, prepared, put
from treespeak.trees.sentence import Word
from treespeak.trees.syntax import kind, plain
from treespeak.trees.tree import Node

_TABLES = prepared(WORDS["reading"])


def _verbs(analysis: Analysis) -> None:
    """A prefix that stands apart is read as it would be at a clause's end: on its verb."""
    particles = [each for each in analysis.rest if each.relation == "compound:prt"]
    if particles and analysis.word in analysis.verbs:
        analysis.absorb(*particles)
        word, prefix = analysis.word, "".join(plain(each.form) for each in particles)
        lemma = prefix + word.lemma.lower().removeprefix(prefix)
        analysis.word = replace(word, form=prefix + word.form.lower(), lemma=lemma)
        analysis.verbs = [analysis.word if each is word else each for each in analysis.verbs]


def _clause(analysis: Analysis) -> None:
    node = analysis.node
    unreal = (node.features.get("Mood"), node.features.get("Tense")) == ("Sub", "Past")
    if unreal:
        past = node.features.pop("Aspect", None)
        put(node, {"mood": "Cnd", "tense": "Past" if past else "Pres"})
    for word in analysis.having("obj", "iobj"):
        same = all(word.features.get(k) == analysis.agreement.get(k) for k in ("Person", "Number"))
        own = same and plain(word.form) in _TABLES["reflexives"]
        if (plain(word.form) == "sich" or own) and not node.options.get("reflexive"):
            analysis.absorb(word)
            del analysis.roles[word.id]
            node.options["reflexive"] = True
    for word in analysis.having("obl"):
        dative = word.features.get("Case") == "Dat" and not analysis.syntax.having(word, "case")
        if dative and "recipient" not in analysis.roles.values():
            analysis.roles[word.id] = "recipient"


def _nominal(analysis: Analysis) -> None:
    word = analysis.word
    if word.form in ("Sie", "Ihnen") and not _opens_sentence(analysis):
        put(analysis.node, {"lemma": "Sie", "number": None})


def _opens_sentence(analysis: Analysis) -> bool:
    marks = analysis.syntax.marks
    return analysis.word.id == 1 or analysis.word.id - 1 in marks


def _place(clause: Analysis, word: Word, node: Node) -> None:
    """Only what stands before the verb of a main clause has a place of its own."""
    if clause.node.upos != "VERB" or "outside" in str(node.options.get("wording")):
        return
    second = clause.main or clause.node.pins.get("conjunction") in COORDINATING
    opens = second and clause.finite and word.id < clause.finite.id
    put(node, {"position": "first" if opens and kind(word) != "nsubj" else None})


READER = Reader(
    _TABLES,
    finite_cells({"Ind": ("Pres", "Past"), "Sub": ("Pres", "Past"), "Imp": ()}),
    verbs=_verbs,
    clause=_clause,
    nominal=_nominal,
    place=_place,
    spelling=lambda form: form.replace("ß", "ss"),
)
