"""Which words the deep tree drops."""

from treespeak.prepare.deep.grammars import Grammar
from treespeak.prepare.deep.syntax import Phrase

_NOMINAL = frozenset({"NOUN", "PROPN", "NUM"})
_OPEN_CLASS = _NOMINAL | {"VERB", "ADJ", "ADV", "INTJ"}


def is_function_word(phrase: Phrase, grammar: Grammar) -> bool:
    """Whether the word is dropped. One with dependents never is, so no edge has to move."""
    head, kind, lemma = phrase.head, phrase.kind, phrase.lemma
    if head is None or phrase.dependents or phrase.upos in _NOMINAL:
        return False
    if kind == "punct":
        return phrase.upos not in _OPEN_CLASS
    if kind == "case":
        return head.relation != "obl:mod"
    if kind == "det":
        return lemma in grammar.articles
    if kind == "mark":
        return _is_governed(phrase, head, grammar)
    if kind == "aux":
        return phrase.relation != "aux:caus" and _is_auxiliary(phrase, grammar)
    if kind == "cop":
        if grammar.copulas is not None:
            return lemma in grammar.copulas
        return phrase.upos == "AUX" or lemma in grammar.auxiliaries
    if kind == "fixed":
        return phrase.upos in ("ADP", "SCONJ")
    if kind == "expl":
        if phrase.relation == "expl" and lemma == grammar.reflexive:
            return False
        return phrase.upos not in ("VERB", "ADJ")
    return is_relative(phrase) and head.kind == "acl"


def is_relative(phrase: Phrase) -> bool:
    """Whether the word is a relative pronoun or adverb."""
    return phrase.features.get("PronType") == "Rel" and phrase.upos in ("PRON", "ADV")


def _is_governed(mark: Phrase, clause: Phrase, grammar: Grammar) -> bool:
    if clause.kind in ("xcomp", "ccomp", "csubj"):
        return True
    return mark.lemma == grammar.complementiser and clause.head is not None


def _is_auxiliary(phrase: Phrase, grammar: Grammar) -> bool:
    lemma = phrase.lemma.lower()
    return (
        lemma in grammar.auxiliaries
        or lemma in grammar.moods
        or lemma == grammar.future
        or phrase.word.form.lower() in grammar.modal_forms
        or (phrase.relation == "aux:pass" and phrase.upos == "AUX")
    )
