"""What is particular to reading an English parse as a built tree."""

from treespeak.languages.english import WORDS
from treespeak.languages.reading import Analysis, Reader, finite_cells, prepared
from treespeak.trees.sentence import Word
from treespeak.trees.syntax import kind, plain
from treespeak.trees.tree import Node


def _clause(analysis: Analysis) -> None:
    syntax, node = analysis.syntax, analysis.node
    for particle in analysis.having("compound"):
        if particle.relation == "compound:prt":
            lin = len(analysis.parts) + 1
            analysis.add_part(particle, Node(plain(particle.form), "ADP", "NAME", lin=lin))
    for there in analysis.named(("there",)):
        if kind(there) == "expl" and node.lemma == "be":
            analysis.absorb(there)
    forms = [plain(syntax.words[each].form) for each in analysis.own]
    if "n't" in forms:
        analysis.put({"wording": "n't"})
    elif any(each.startswith("'") for each in forms):
        analysis.put({"wording": "'s"})
    for tag in analysis.having("parataxis"):
        short = all(each.upos in ("PRON", "PART") for each in syntax.below[tag.id])
        if tag.upos == "AUX" and short and "?" in syntax.marks_after(syntax.extent(tag)[1]):
            analysis.absorb(*syntax.walk(tag))
            node.options["tag"] = True


def _nominal(analysis: Analysis) -> None:
    """An owner's "'s" follows from its role."""
    if analysis.word.relation == "nmod:poss":
        analysis.absorb(*analysis.having("case"))


def _place(analysis: Analysis, word: Word, node: Node) -> None:
    if node.relation == "A3" and node.pins.get("preposition") == "to":
        del node.pins["preposition"]


READER = Reader(
    prepared(WORDS["reading"]),
    finite_cells({"Ind": ("Pres", "Past"), "Imp": (), "Sub": ("Pres", "Past")}),
    clause=_clause,
    nominal=_nominal,
    place=_place,
)
