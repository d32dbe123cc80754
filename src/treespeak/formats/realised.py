"""Realised sentences as ranked lines, JSON and CoNLL-U."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from treespeak.formats.conll.conllu import format_sentence
from treespeak.trees import tokens
from treespeak.trees.labels import SHALLOW_RELATIONS, UPOS
from treespeak.trees.realisation import Realisation
from treespeak.trees.sentence import Contraction, Sentence, Word
from treespeak.trees.text import compose

_RELATION = re.compile(f"({'|'.join(SHALLOW_RELATIONS)})(:[a-z]+)?")
_NAME = re.compile(r"[A-Z][A-Za-z0-9]*(\[[a-z0-9]+\])?")
_VALUES = re.compile(r"[A-Z0-9][A-Za-z0-9]*(,[A-Z0-9][A-Za-z0-9]*)*")
# The deep track's and SR'11's labels that mean the same as one of UD's.
_SAME_RELATION = {"ADDRESSEE": "vocative", "AUX": "aux", "LIST": "conj", "NAME": "flat"}
_SAME_RELATION |= {"PARATAXIS": "parataxis", "REPARANDUM": "reparandum", "root": "parataxis"}
_SAME_RELATION |= {"SBJ": "nsubj", "APPO": "appos", "PRT": "compound:prt", "P": "punct"}
_FAILED = Word(1, "_", "_", "X", "_", {}, 0, "root")


def as_ranked_lines(number: int, results: Sequence[Realisation], texts: Sequence[str]) -> str:
    """A line for each alternative: the sentence's number, the rank, the score and the text."""
    rows = enumerate(zip(results, texts, strict=True), 1)
    lines = [f"{number}\t{rank}\t{result.score:.4f}\t{text}\n" for rank, (result, text) in rows]
    return "".join(lines) or f"{number}\t1\t-inf\t\n"


def as_json(name: str, results: Sequence[Realisation], texts: Sequence[str], ranked: bool) -> str:
    """One line of JSON Lines."""
    objects = [json_object(result, text) for result, text in zip(results, texts, strict=True)]
    entry = {"id": name, **(objects[0] if objects else {"text": "", "score": None, "words": []})}
    return json.dumps(entry | ({"nbest": objects} if ranked else {}), ensure_ascii=False) + "\n"


def json_object(result: Realisation, text: str) -> dict[str, Any]:
    words = [
        {
            "form": word.form,
            "lemma": word.lemma,
            "upos": word.upos,
            "relation": word.relation,
            "head": word.head,
            "node": word.node.id if word.node else None,
        }
        for word in result.words
    ]
    guesses = [{"kind": g.kind, "lemma": g.node.lemma, "text": g.text} for g in result.guesses]
    described = {"text": text, "score": round(result.score, 4), "words": words}
    if result.seen:
        described["seen"] = True
    if any("markup" in node.options for node in result.tree.walk()):
        described["html"] = result.html
    return described | {"guesses": guesses} if guesses else described


def as_conllu(name: str, results: Sequence[Realisation], ranked: bool) -> str:
    """The ordered trees. With none, a sentence of one `_` keeps a file's sentences aligned.

    A label that UD lacks moves to MISC, and its column gets the nearest that UD has.
    """
    name = re.sub(r"\s+", "_", name.strip())
    if not results:
        return format_sentence(Sentence([_FAILED], id=name), misc={1: ["Failed=Yes"]})
    blocks = []
    for rank, result in enumerate(results, 1):
        sentence = Sentence([], id=f"{name}-{rank}" if ranked else name)
        misc: dict[int, list[str]] = {}
        for token in result.tokens:
            first = len(sentence.words) + 1
            for number, word in enumerate(token.words, first):
                row, misc[number] = _row(number, word)
                sentence.words.append(row)
            if len(token.words) > 1:
                form = re.sub(r"\s", "", _cell(token.text)) or "_"
                last = len(sentence.words)
                sentence.contractions.append(Contraction(first, last, form, token.space_after))
            else:
                sentence.words[-1].form = _cell(token.text)
                sentence.words[-1].space_after = token.space_after
        comments = {"score": f"{result.score:.4f}"}
        if result.seen:
            comments["seen"] = "in training"
        blocks.append(format_sentence(sentence, comments, misc))
    return "".join(blocks)


def _row(number: int, word: tokens.Word) -> tuple[Word, list[str]]:
    node = word.node
    misc = ["Added=Yes"] if node is None else [f"InputId={node.id}"] if node.id else []
    relation = _relation(word)
    if relation != word.relation and word.relation.lower() != "root":
        misc.append(f"InputRel={_item(word.relation)}")
    upos = word.upos if word.upos in UPOS and word.upos != "_" else "X"
    if word.upos not in UPOS:
        misc.append(f"InputUpos={_item(word.upos)}")
    features, others = _features(word.features)
    if others:
        misc.append(f"InputFeats={_item(','.join(others))}")
    # A tag such as VBZ is stale once an edit has changed the features.
    tagged = node is not None and node.xpos and node.features == word.features
    xpos = re.sub(r"\s", "_", node.xpos) if node and tagged else "_"
    lemma = _cell(word.lemma)
    return Word(number, _cell(word.form), lemma, upos, xpos, features, word.head, relation), misc


def _relation(word: tokens.Word) -> str:
    if not word.head:
        return "root"
    if word.relation in _SAME_RELATION:
        return _SAME_RELATION[word.relation]
    for label in (word.relation, word.relation.partition(":")[0]):
        if _RELATION.fullmatch(label):
            return label
    return "punct" if word.upos == "PUNCT" else "dep"


def _features(given: Mapping[str, str]) -> tuple[dict[str, str], list[str]]:
    """The features that are written as UD writes them, and the others."""
    features, others = {}, []
    for name, value in given.items():
        if _NAME.fullmatch(name) and _VALUES.fullmatch(value):
            features[name] = ",".join(sorted(set(value.split(",")), key=str.lower))
        else:
            others.append(f"{name}:{value}")
    return features, sorted(others)


def _cell(text: str) -> str:
    """A column may not start or end with white space, nor have two spaces together."""
    return compose(re.sub(r"\s\s+", " ", text.strip())) or "_"


def _item(text: str) -> str:
    return re.sub(r"[\s|=]", "_", text)
