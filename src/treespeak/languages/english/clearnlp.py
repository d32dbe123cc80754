"""From the ClearNLP dependencies of spaCy's English pipelines to UD, as the EWT treebank has it."""

from treespeak.grammar.tables import rows
from treespeak.languages.english import misparses
from treespeak.languages.english.misparses import PARSES
from treespeak.languages.parses import SUBJECTS, plain_form
from treespeak.languages.patterns import rewrite
from treespeak.trees import attachment
from treespeak.trees.attachment import dependents, promote
from treespeak.trees.sentence import Sentence, Word

LABELS = frozenset({*PARSES["renamed"], *PARSES["remaining"]})
_FIXED = sorted(rows(PARSES["fixed"]), key=len, reverse=True)


def convert(sentence: Sentence) -> None:
    for word in sentence.words:
        word.relation = PARSES["renamed"].get(word.relation, word.relation)
    rewrite(sentence, "en", "labels")
    for word in sentence.words:
        misparses.retag(word, sentence)
    rewrite(sentence, "en", "early")
    _join_fixed(sentence)
    attachment.flatten_conjuncts(sentence)
    rewrite(sentence, "en", "heads")
    for word in sentence.words:
        word.relation = PARSES["remaining"].get(word.relation, word.relation)
    rewrite(sentence, "en", "late")
    misparses.mend(sentence)
    attachment.attach_punctuation(sentence)


def _join_fixed(sentence: Sentence) -> None:
    forms = [plain_form(word) for word in sentence.words]
    for phrase in (each for each in _FIXED if each[0] in forms):
        for start in range(len(forms) - len(phrase) + 1):
            if forms[start : start + len(phrase)] != phrase:
                continue
            first, *rest = words = sentence.words[start : start + len(phrase)]
            purpose = phrase == ["in", "order"]
            verbs = dependents(rest[0], sentence, "acl", "relcl") if purpose else []
            taken = "fixed" in [each.relation for each in words] or rest[0].relation in SUBJECTS
            if taken or (purpose and not verbs):
                continue
            if _join(first, rest, sentence) and purpose:
                promote(first, verbs[0], "mark", sentence)
                verbs[0].relation = "advcl" if verbs[0].head else "root"


def _join(first: Word, rest: list[Word], sentence: Sentence) -> bool:
    """Make the words a fixed expression, unless the parse has them in different phrases."""
    ids = {first.id, *(each.id for each in rest)}
    tops = [each for each in (first, *rest) if each.head not in ids]
    if len({each.head for each in tops}) > 1:
        return False
    first.head, first.relation = tops[-1].head, tops[-1].relation
    for word in sentence.words:
        if word.head in ids:
            word.head = first.id
    for word in rest:
        word.head, word.relation = first.id, "fixed"
    if first.relation in ("amod", "acomp") and dependents(first, sentence, "pobj"):
        first.relation = "prep"
    return True
