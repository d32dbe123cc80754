"""A sentence to a deep tree that keeps its meaning, where the task's own trees do not.

The official English files give `Tense=Pres` to "did not go" and "could go", no `Aspect` to "has
been happy", no `Mood` to "be quiet", and the label `AM` to a passive's agent.
"""

from treespeak.languages.english.verbs import MODAL_MOODS
from treespeak.prepare.deep import deep_alignment
from treespeak.trees.alignment import Alignment
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.tree import Node

# Lemmas that older treebanks give to the halves of "can't", "won't" and "I'll".
_CLIPPED = {"ca": "can", "wo": "will", "'ll": "will", "sha": "shall", "'ve": "have"}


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
            node.relation = "A1"  # whose "by" follows from the voice, and not from a pin
            if node.pins.get("preposition") == "by":
                del node.pins["preposition"]
                for number, name in list(alignment.pinned.items()):
                    if name == "preposition" and alignment.absorbed[number] is node:
                        del alignment.pinned[number]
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
    read = {"Tense": tense, "Aspect": aspect, "Mood": mood}
    node.features = {name: value for name, value in (node.features | read).items() if value}
