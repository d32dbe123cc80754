"""Parsed sentences as trees for editing, which remember their words."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any, cast

from treespeak.editing.clauses import clause_of
from treespeak.editing.draft import Draft
from treespeak.editing.spacing import linked_words, usual_text
from treespeak.errors import TreespeakError
from treespeak.formats.conll.rows import Table, parse_table, read_blocks
from treespeak.formats.lines import Source, read_lines, source_name
from treespeak.languages import editor_for, morphology_for
from treespeak.parsing import spacy_doc, stanza_doc
from treespeak.parsing.blanks import filled
from treespeak.parsing.coverage import check_language
from treespeak.parsing.installed import load_pipeline
from treespeak.parsing.mending import mended_sentence, stated_language
from treespeak.parsing.pipelines import parse_text
from treespeak.prepare.deep import deep_alignment
from treespeak.prepare.deep.faithful import faithful_alignment
from treespeak.prepare.deep.grammars import GRAMMARS, Grammar
from treespeak.trees.parse import AsRead, Parse
from treespeak.trees.sentence import Sentence
from treespeak.trees.text import compose
from treespeak.trees.tree import Node, Tree

_VERBAL = ("Tense", "Aspect", "Mood")


def parse(text: str, language: str = "en") -> list[Tree]:
    """Parse raw text with spaCy, and give a tree for editing for each of its sentences.

    Args:
        language: A language's code, or a spaCy pipeline's name or folder.

    Raises:
        TreespeakError: If spaCy or the pipeline is missing, with the command that installs it;
            or if the language's dictionary knows too few of the words.
    """
    if not isinstance(text, str):
        raise TreespeakError(f"expected text, not {type(text).__name__}")
    code = load_pipeline(language).lang
    sentences = parse_text(text, language)
    check_language(sentences, code)
    return [editable(sentence, code) for sentence in sentences]


def read_parses(source: Source | Any, language: str | None = None) -> Iterator[Tree]:
    """A tree for editing for each sentence of a parse.

    Args:
        source: CoNLL-U or its path, a spaCy `Doc` or `Span`, or a Stanza `Document`.
        language: Its code. It is needed unless the document or a treebank's file name gives it.
    """
    if spacy_doc.is_doc(source):
        language = language or cast(Any, source).vocab.lang
        sentences = iter(spacy_doc.sentences_from_doc(source))
    elif stanza_doc.is_stanza(source):
        language = language or getattr(source, "lang", None)
        sentences = iter(stanza_doc.sentences_from_stanza(source))
    else:
        tables = _tables(source)
        if not (first := list(islice(tables, 1 if language else 200))):
            return
        language = language or stated_language(first)
        sentences = (mended_sentence(table, language) for table in chain(first, tables))
    if not language:
        raise TreespeakError("this parse does not say its language; give it, as language='en'")
    for sentence in sentences:
        yield editable(filled(sentence, language), language)


def _tables(source: Source) -> Iterator[Table]:
    if isinstance(source, str) and (not source or "\n" in source or "\t" in source):
        lines = re.split("\r\n?|\n", compose(source.lstrip("\ufeff")))
        blocks = read_blocks(lines, "<string>")
    elif isinstance(source, str) or hasattr(source, "__fspath__"):
        blocks = read_blocks(read_lines(source), source_name(source))
    else:
        kinds = "CoNLL-U, a path, a spaCy Doc or a Stanza Document"
        raise TreespeakError(f"expected {kinds}, not {type(source).__name__}")
    return map(parse_table, blocks)


def editable(sentence: Sentence, language: str, keep_order: bool = False) -> Tree:
    """A sentence's deep tree, each of whose nodes remembers the sentence."""
    if sentence.text is None and all(token.space_after for token in sentence.tokens()):
        sentence.text = usual_text(sentence, editor_for(language).spaced_marks)
    if language in GRAMMARS:
        alignment = faithful_alignment(sentence, language, pins=True)
    else:
        alignment = deep_alignment(sentence, _by_annotation(sentence), True, true_tense=True)
    _read_clauses(sentence, language, alignment.origins)
    as_read: dict[int, AsRead] = {}
    remembered = Parse(sentence, language, as_read)
    nodes = [(alignment.tree.root, 0)]
    for node, head in nodes:
        node.parse = remembered
        if keep_order and node in alignment.origins:
            node.pins["position"] = node.id
        features, pins = node.features.copy(), node.pins.copy()
        as_read[node.id] = AsRead(node.lemma, head, node.relation, features, pins)
        if node.dependents:
            nodes += [(each, node.id) for each in node.dependents]
    alignment.tree.kind = "parsed"
    return alignment.tree


def _by_annotation(sentence: Sentence) -> Grammar:
    """For a language with no deep task, the rules that the sentence's own labels imply."""
    words = sentence.words
    articles = {
        word.lemma: word.features["Definite"]
        for word in words
        if word.relation == "det" and word.features.get("Definite") in ("Def", "Ind")
    }
    return Grammar(
        articles=articles,
        complementiser="",
        auxiliaries=frozenset(each.lemma.lower() for each in words if each.relation[:3] == "aux"),
        moods={},
        future="",
        perfect=frozenset(),
        later_relations={"nsubj:outer": "nsubj", "csubj:outer": "csubj", "aux:tense": "aux"},
        later_features=frozenset({"ExtPos", "Typo", "Style"}),
    )


def _read_clauses(sentence: Sentence, language: str, origins: dict[Node, int]) -> None:
    """Give each clause the tense, aspect, mood, modal and voice that its editor sees in it."""
    editor = editor_for(language)
    draft = Draft(linked_words(sentence), morphology_for(language))
    verbal = {each.head for each in sentence.words if each.relation[:3] in ("aux", "cop")}
    for node, id_ in origins.items():
        word = draft.read[id_ - 1]
        if id_ not in verbal and (word.upos not in ("VERB", "AUX") or word.kind in ("aux", "cop")):
            continue
        found = editor.read_clause(draft, clause_of(draft, word))
        if found is None:
            continue
        for names, target in ((_VERBAL, node.features), (("modal",), node.pins)):
            for name in names:
                if name in found:
                    target[name] = found[name]
                else:
                    target.pop(name, None)
        if "voice" in found or "voice" in node.pins:
            node.pins["voice"] = found.get("voice", "active")
    for word in draft.read:
        word.head = None  # so that they are freed at once, and not by the cycle collector
