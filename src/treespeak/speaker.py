"""Built trees: the grammar says them, and a model answers only what the grammar leaves open."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise

from treespeak.errors import TreespeakError
from treespeak.grammar.engine import Grammar
from treespeak.grammar.terminals import Terminal, to_realisation, to_sentence
from treespeak.grammar.words.lexicon import UserLexicon
from treespeak.grammar.words.wording import UNSURE_GENDER, Choices, UnsayableError
from treespeak.languages import FOLDERS, grammar_for
from treespeak.neural.models import Models
from treespeak.trees.realisation import Guess, Realisation
from treespeak.trees.sentence import Sentence
from treespeak.trees.shallow import shallow_alignment
from treespeak.trees.tree import Node, Tree

_EDITS = frozenset({"was", "whole", "swapped", "entity"})


class Speaker:
    """Says one built tree."""

    def __init__(self, tree: Tree, models: Models, lexicon: UserLexicon) -> None:
        language = models.name.language
        grammar = grammar_for(language)
        if grammar is None:
            known = ", ".join(code for code in FOLDERS if grammar_for(code))
            name = FOLDERS.get(language, language).title() if language in FOLDERS else language
            cause = f"{name} has no grammar, so it takes no built trees; these do: {known}"
            raise TreespeakError(cause)
        self._grammar, self._tree, self._models, self._lexicon = grammar, tree, models, lexicon
        self._root, self._sources = tree.root, dict[Node, Node]()
        if any(e.parse or not _EDITS.isdisjoint(e.options) for e in tree.walk()):
            from treespeak.editing.realising import as_said

            self._root, self._sources = as_said(tree.root, language, lexicon)

    def sentences(self, count: int) -> list[Realisation]:
        """The sentence, then any others that differ only in the order of modifiers."""
        choices, grammar, words = self._settled()
        guesses = [each for each in grammar.guesses.values() if self._shows(each, choices, words)]
        for node in (each.node for each in guesses if each.kind == "gender"):
            if node in grammar.unsure:
                raise TreespeakError(UNSURE_GENDER.format(node.lemma))
        for nodes in grammar.ties:
            lemmas = " and ".join(repr(node.lemma) for node in nodes)
            guesses.append(Guess("order", nodes[0], f"the order of {lemmas} was left open"))
        best = self._result(words, guesses)
        found = {best.text: best}
        for variant in islice(_variants(choices, grammar), 4 * count) if count > 1 else ():
            try:
                other = self._result(self._say(variant)[1], guesses, -len(found))
            except TreespeakError:  # such as a `position` that the variant would break
                continue
            found.setdefault(other.text, other)
        return list(found.values())[:count]

    def _result(self, words: list[Terminal], guesses: list[Guess], score: int = 0) -> Realisation:
        """Words and guesses name the user's own nodes, where a copy of the tree was said."""
        if sources := self._sources:
            for word in words:
                word.node = word.node and sources.get(word.node)
            guesses = [replace(e, node=sources.get(e.node, self._tree.root)) for e in guesses]
        return to_realisation(self._tree, words, guesses, score)

    def sentence(self) -> Sentence:
        """The words as a treebank would have them."""
        return to_sentence(self._settled()[2])

    def _say(self, choices: Choices) -> tuple[Grammar, list[Terminal]]:
        grammar = self._grammar(self._lexicon, choices)
        try:
            return grammar, grammar.sentence(self._root)
        except UnsayableError as error:
            raise TreespeakError(error.cause) from None
        except RecursionError:
            raise TreespeakError("the tree is nested too deeply for one sentence") from None

    def _settled(self) -> tuple[Choices, Grammar, list[Terminal]]:
        choices = Choices()
        grammar, words = self._say(choices)
        if grammar.ties and "shallow" in self._models.tracks:
            choices = replace(choices, order=self._order(words, grammar.ties))
            grammar, words = self._say(choices)
        return choices, grammar, words

    def _shows(self, guess: Guess, choices: Choices, words: list[Terminal]) -> bool:
        """A guessed gender counts only if the other gender would give another sentence."""
        if guess.kind != "gender" or not self._grammar.gendered:
            return True
        try:
            others = self._say(replace(choices, other_gender=guess.node))[1]
        except TreespeakError:
            return True
        return [(w.form, w.token) for w in others] != [(w.form, w.token) for w in words]

    def _order(self, words: list[Terminal], ties: list[list[Node]]) -> dict[Node, int]:
        """Where the shallow model puts the nodes that are tied."""
        tree = shallow_alignment(to_sentence(words)).tree
        said = self._models.realise("shallow", tree).words
        places = {words[w.node.id - 1].node: at for at, w in enumerate(said) if w.node}
        return {
            node: next((places[each] for each in node.walk() if each in places), 0)
            for nodes in ties
            for node in nodes
        }


def _variants(choices: Choices, grammar: Grammar) -> Iterator[Choices]:
    for nodes in grammar.ties:
        order = {**choices.order, **{node: at for at, node in enumerate(nodes)}}
        for one, other in pairwise(nodes):
            yield replace(choices, order=order | {one: order[other], other: order[one]})
    for node in grammar.movable:
        yield replace(choices, opening=node)
