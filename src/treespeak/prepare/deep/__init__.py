"""UD sentences to deep-track trees: steps 5 to 11 of Mille et al. (2019), section 2.2."""

from random import Random

from treespeak.errors import TreespeakError
from treespeak.prepare.deep.features import deep_features, dummy_features
from treespeak.prepare.deep.function_words import add_pins, is_function_word
from treespeak.prepare.deep.labels import argument_labels, clause_label, plain_label
from treespeak.prepare.deep.syntax import Grammar, Phrase, grammar_for, link_phrases
from treespeak.trees.alignment import Alignment
from treespeak.trees.sentence import Sentence
from treespeak.trees.shallow import derive_lin
from treespeak.trees.tree import Node, Tree


def deep_alignment(
    sentence: Sentence,
    language: str,
    pins: bool = False,
    *,
    true_tense: bool = False,
    chance: Random | None = None,
) -> Alignment:
    """The sentence's deep tree, whose node ids are the words' ids.

    Args:
        language: `en`, `es` or `fr`.
        pins: Also pin each node's preposition, conjunction, modal and voice.
        true_tense: Give "did not go", "was going" and "had gone" `Tense=Past`. The official
            English files give them `Tense=Pres`.
        chance: Deal A2 and A3 at random where two arguments could take either, as the official
            development files do. A model that must read such files should be trained on this.
    """
    grammar = grammar_for(language)
    if all(word.head for word in sentence.words):
        raise TreespeakError("the sentence has no root: no word has head 0")
    phrases = link_phrases(sentence.words, grammar)
    for phrase in phrases:
        phrase.dropped = is_function_word(phrase, grammar)
    lin = derive_lin([word for word in sentence.words if word.relation != "punct"])
    nodes = {
        phrase: Node(
            phrase.lemma,
            phrase.upos,
            plain_label(phrase),
            deep_features(phrase, grammar, true_tense),
            lin=lin.get(phrase.word.id),
            id=phrase.word.id,
        )
        for phrase in phrases
        if not phrase.dropped
    }
    root = next(node for phrase, node in nodes.items() if phrase.head is None)
    origins = {node: node.id for node in nodes.values()}
    alignment = Alignment(Tree(root, sentence.id, "deep"), sentence, origins)
    last_id = len(phrases)
    for phrase, node in nodes.items():
        arguments = argument_labels(phrase, grammar, chance)
        for each in phrase.dependents:
            if each.dropped:
                alignment.absorbed[each.word.id] = node
            else:
                node.dependents.append(nodes[each])
                if each in arguments:
                    nodes[each].relation = arguments[each]
        if phrase.kind == "acl":
            node.relation = clause_label(phrase, arguments, grammar)
        if _lacks_subject(phrase, node, grammar) and (features := dummy_features(phrase)):
            last_id += 1
            node.dependents.append(Node("_", "PRON", "A1", features, id=last_id))
        if pins:
            alignment.pinned |= add_pins(node, phrase, grammar)
    for phrase in phrases:
        phrase.head = None  # so that they are freed at once, and not by the cycle collector
    return alignment


def _lacks_subject(phrase: Phrase, node: Node, grammar: Grammar) -> bool:
    if phrase.upos not in ("VERB", "AUX") or phrase.kind == "aux":
        return False
    if phrase.kind == "acl" and node.relation == "A1INV":
        return False
    if phrase.having("nsubj", "csubj") and not grammar.dummy_agents:
        return False
    return all(each.relation != "A1" for each in node.dependents)
