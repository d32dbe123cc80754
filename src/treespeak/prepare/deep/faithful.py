"""A sentence to a deep tree that keeps its meaning, where the task's own trees do not.

The official English files give `Tense=Pres` to "did not go" and "could go", no `Aspect` to "has
been happy", no `Mood` to "be quiet", and the label `AM` to a passive's agent. Trees that people
build or edit say what they mean.
"""

import re
from collections.abc import Iterator

from treespeak.formats.conll.rows import parse_table, read_blocks
from treespeak.formats.lines import Source, read_lines, source_name
from treespeak.formats.parsers.mending import mended_sentence
from treespeak.languages.english.modals import MODAL_MOODS
from treespeak.prepare.deep import deep_alignment
from treespeak.trees.sentence import Alignment, Sentence, Word
from treespeak.trees.text import compose
from treespeak.trees.tree import Node, Tree

# Lemmas that older treebanks give to the halves of "can't", "won't" and "I'll".
_CLIPPED = {"ca": "can", "wo": "will", "'ll": "will", "sha": "shall", "'ve": "have"}


def read_parses(source: Source, language: str = "en", keep_order: bool = False) -> Iterator[Tree]:
    """Lift a parser's CoNLL-U to deep trees for editing, with their pins.

    Args:
        source: A path, or the CoNLL-U itself.
        keep_order: Pin each node's position, so that the words come back in the same order.
    """
    if isinstance(source, str) and (not source or "\n" in source or "\t" in source):
        lines = re.split("\r\n?|\n", compose(source.lstrip("\ufeff")))
        blocks = read_blocks(lines, "<string>")
    else:
        blocks = read_blocks(read_lines(source), source_name(source))
    for block in blocks:
        alignment = faithful_alignment(mended_sentence(parse_table(block)), language, pins=True)
        if keep_order:
            for node, word_id in alignment.origins.items():
                node.pins["position"] = word_id
        yield alignment.tree


def faithful_alignment(sentence: Sentence, language: str, pins: bool = False) -> Alignment:
    """As `deep_alignment`, but with the true tense, aspect, mood and agent of English clauses."""
    alignment = deep_alignment(sentence, language, pins, true_tense=True)
    if language != "en":
        return alignment
    auxiliaries: dict[int, list[Word]] = {}
    for word in sentence.words:
        if word.relation in ("aux", "aux:pass", "cop") and word.id in alignment.absorbed:
            auxiliaries.setdefault(word.head, []).append(word)
    for node, word_id in alignment.origins.items():
        word = sentence.words[word_id - 1]
        if word_id in auxiliaries:
            _read_auxiliaries(node, word, auxiliaries[word_id])
        if word.relation == "obl:agent":
            _free_agent(node, alignment)
        # An English dummy subject only repeats the agreement of a subject that is shared.
        node.dependents = [each for each in node.dependents if each in alignment.origins]
    return alignment


def _read_auxiliaries(node: Node, word: Word, auxiliaries: list[Word]) -> None:
    lemmas = [_CLIPPED.get(each.lemma.lower(), each.lemma.lower()) for each in auxiliaries]
    first = auxiliaries[0].features
    if "Person" not in word.features:
        node.features.pop("Person", None)
    tense = mood = None
    if lemmas[0] == "will":
        tense = "Fut"
    elif lemmas[0] in MODAL_MOODS:
        tense, mood = "Past" if lemmas[0] == "could" else "Pres", MODAL_MOODS[lemmas[0]]
    elif first.get("Mood") == "Imp":
        mood = "Imp"
    elif first.get("VerbForm") == "Fin" and "Tense" in first:
        tense = first["Tense"]
    else:
        return
    chain = [lemma for lemma, w in zip(lemmas, auxiliaries, strict=True) if w.relation == "aux"]
    being = any(each.form.lower() == "being" for each in auxiliaries[1:])
    aspect = "Perf" * ("have" in chain) + "Prog" * ("be" in chain or being)
    for name, value in (("Tense", tense), ("Aspect", aspect), ("Mood", mood)):
        if value:
            node.features[name] = value
        else:
            node.features.pop(name, None)


def _free_agent(node: Node, alignment: Alignment) -> None:
    """Make an agent the first argument, whose "by" follows from the voice and not from a pin."""
    node.relation = "A1"
    if node.pins.get("preposition") == "by":
        del node.pins["preposition"]
        for word_id, name in list(alignment.pinned.items()):
            if name == "preposition" and alignment.absorbed[word_id] is node:
                del alignment.pinned[word_id]
