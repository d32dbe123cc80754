"""Signs that a parser has got a sentence wrong."""

from collections import Counter

from treespeak.trees.sentence import Sentence

_LONGEST = 80
_LEAVES = frozenset({"aux", "case", "cc", "cop", "det", "punct"})
_MAIN = frozenset({"nsubj", "csubj", "obj", "ccomp", "xcomp", "advcl"})


def is_doubtful(sentence: Sentence) -> bool:
    """Whether a parse is very long, or breaks one of UD's rules for every language."""
    words = sentence.words
    relations = [word.relation.partition(":")[0] for word in words]
    subjects = Counter(word.head for word in words if word.relation == "nsubj")
    if len(words) > _LONGEST or sum(not word.head for word in words) != 1:
        return True
    return max(subjects.values(), default=0) > 2 or any(
        (word.upos == "PUNCT" and relation != "punct")
        or (relation == "punct" and word.upos not in ("PUNCT", "SYM", "X"))
        or (relation in _MAIN and relations[word.head - 1] in _LEAVES)
        for word, relation in zip(words, relations, strict=True)
    )
