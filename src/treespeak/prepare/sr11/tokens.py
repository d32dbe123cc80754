"""UD's words as the CoNLL-2008 corpus has them: its tokens, lemmas and names."""

import re

from treespeak.formats.conll.conll2009 import Propositions
from treespeak.prepare.sr11.labels import WORDS
from treespeak.trees.sentence import Word
from treespeak.trees.shallow import task_lemma

_HYPHENATED = re.compile(r"[^\W_]+(?:-[^\W_]+)+")
_INFLECTED = WORDS.set("tokens.inflected")
_PROPER = ("NNP", "NNPS")
_TITLES = WORDS.set("tokens.titles")
_POSTHONORIFICS = WORDS.set("tokens.posthonorifics")
_IN_NAMES = frozenset({"compound", "flat", "flat:name", "amod", "nmod:desc"})


def retokenise(parsed: Propositions) -> None:
    """Undo contractions, split words at hyphens, and choose lemmas."""
    sentence = parsed.sentence
    for contraction in sentence.contractions:
        for word in sentence.words_of(contraction):
            word.space_after = word.id == contraction.last and contraction.space_after
    sentence.contractions = []
    for word in sentence.words:
        if word.xpos in _INFLECTED:
            word.lemma = task_lemma(word).lower()
        elif word.lemma != "not" or word.form.lower() not in ("n't", "n’t"):
            word.lemma = word.form.lower()
        if word.lemma == "to" and word.xpos == "IN":
            word.xpos = "TO"
    if any("-" in word.form and _splits(word) for word in sentence.words):
        _split_hyphens(parsed)


def _splits(word: Word) -> bool:
    wordlike = word.xpos != "ADD" and any(map(str.isalpha, word.form))
    return wordlike and bool(_HYPHENATED.fullmatch(word.form))


def _split_hyphens(parsed: Propositions) -> None:
    """The last part of a word takes its place in the tree."""
    words: list[Word] = []
    ids = [0]
    for word in parsed.sentence.words:
        if _splits(word):
            *parts, word.form = word.form.split("-")
            lemmas = word.lemma.split("-")
            whole = len(lemmas) == len(parts) + 1 and lemmas[-1]
            word.lemma = lemmas[-1] if whole else word.form.lower()
            for part in parts:
                tag = "CD" if part.isdigit() else "NNP" if word.xpos in _PROPER else "NN"
                words.append(Word(0, part, part.lower(), "X", tag, {}, word.id, "compound", False))
                words.append(Word(0, "-", "-", "PUNCT", "HYPH", {}, word.id, "punct", False))
        words.append(word)
        ids.append(len(words))
    for at, word in enumerate(words, 1):
        word.id, word.head = at, ids[word.head]
    parsed.sentence.words = words
    parsed.rolesets = {ids[at]: roleset for at, roleset in parsed.rolesets.items()}
    parsed.roles = [(ids[head], label, ids[at]) for head, label, at in parsed.roles]


def head_names(words: list[Word]) -> dict[int, int]:
    """Make the last word of each name its head. Returns the new head for each former one."""
    groups: dict[int, list[Word]] = {}
    for word in words:
        if word.relation in ("flat", "flat:name") and word.xpos in _PROPER and word.head < word.id:
            head = words[word.head - 1]
            if _bare(word) not in _POSTHONORIFICS and not head.relation.startswith("flat"):
                groups.setdefault(word.head, []).append(word)
    heirs = {first: group[-1].id for first, group in groups.items()}
    for at, heir in heirs.items():
        first, last = words[at - 1], words[heir - 1]
        last.head, last.relation = first.head, first.relation
        first.head, first.relation = heir, "flat"
    for word in [word for word in words if word.head in heirs]:
        if word.relation != "amod" or _bare(words[word.head - 1]) not in _TITLES:
            word.head = heirs[word.head]
    for word in reversed(words):
        if word.xpos in _PROPER and word.relation not in ("NAME", "TITLE"):
            _label_name(words, word)
    return heirs


def _bare(word: Word) -> str:
    return word.lemma.rstrip(".")


def _label_name(words: list[Word], last: Word) -> None:
    """Flatten the proper nouns that lead up to `last` and depend on it."""
    follows_name = 0 < last.head < last.id and words[last.head - 1].xpos in _PROPER
    if follows_name and _bare(last) in _POSTHONORIFICS and last.relation != "conj":
        last.relation = "POSTHON"
        return
    for at in range(last.id - 1, 0, -1):
        word = words[at - 1]
        hyphen = word.xpos == "HYPH" and word.relation == "punct" and at > 1
        part = words[at - 2] if hyphen else word
        proper = part.xpos in _PROPER and part.relation in _IN_NAMES
        if not (proper and part.id < part.head <= last.id):
            break
        titled = _bare(word) in _TITLES and (word.relation != "compound" or word.form[-1] == ".")
        word.head, word.relation = last.id, "TITLE" if titled else "NAME"


def link_hyphens(words: list[Word]) -> None:
    """Section 2.2.3: a hyphen depends on the part before it, and that on a later part."""
    end = 0
    for word in reversed(words[1:-1]):
        part = words[word.id - 2]
        if word.xpos != "HYPH" or word.relation != "punct" or part.relation == "punct":
            continue
        if part.space_after or word.space_after:
            continue
        if word.id + 2 > len(words) or words[word.id + 1].relation != "HYPH":
            end = word.id + 1
        word.head, word.relation = part.id, "HYPH"
        if part.id < part.head <= end:
            part.relation = "HMOD"
