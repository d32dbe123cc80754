"""From the TIGER dependencies of spaCy's German pipelines to UD, as the GSD treebank has it."""

from treespeak.languages.german import LISTS
from treespeak.languages.parses import VERBS, parse_tables, word_set
from treespeak.trees.attachment import (
    attach_punctuation,
    dependents,
    flatten_conjuncts,
    head_of,
    promote,
    top_down,
)
from treespeak.trees.sentence import Sentence, Word

_RENAMED = parse_tables("de")["renamed"]
LABELS = frozenset(_RENAMED) - {"cc"} | word_set("cm mnr mo nk oc op pd pnc re sb")
_NOMINAL = ("NOUN", "PROPN", "PRON", "NUM", "X", "DET")


def convert(sentence: Sentence) -> None:
    if not any(word.relation in LABELS for word in sentence.words):
        return
    for word in sentence.words:
        word.relation = _RENAMED.get(word.relation, word.relation)
    for word in sentence.words:
        conjuncts = dependents(word, sentence, "conj") if word.relation == "cc" else []
        if conjuncts:
            promote(word, conjuncts[0], "cc", sentence)
            conjuncts[0].relation = "conj"
    flatten_conjuncts(sentence)
    for word in reversed(top_down(sentence)):
        _lower_preposition(word, sentence)
        if names := [each for each in dependents(word, sentence, "pnc") if each.id < word.id]:
            promote(word, names[0], "pnc", sentence)
    for word in top_down(sentence):
        if word.relation == "re":
            _replace_placeholder(word, sentence)
    for word in top_down(sentence):
        word.relation = _relation(word, sentence)
    for word in top_down(sentence):
        if word.xpos[:2] in ("VA", "VM") or word.upos == "AUX":
            _lower_auxiliary(word, sentence)
    for word in sentence.words:
        word.relation = "xcomp" if word.relation == "pd" else word.relation
        if word.relation in ("nsubj", "csubj"):
            passive = dependents(sentence.words[word.head - 1], sentence, "aux:pass")
            word.relation += ":pass" if passive else ""
    for word in sentence.words:
        for second in dependents(word, sentence, "nsubj")[1:]:
            second.relation = "xcomp" if dependents(word, sentence, "obj", "cop") else "obj"
    attach_punctuation(sentence)


def _lower_preposition(word: Word, sentence: Sentence) -> None:
    if word.upos == "ADP" and (kernel := dependents(word, sentence, "nk")):
        nouns = [each for each in kernel if each.upos in ("NOUN", "PROPN", "PRON")]
        promote(word, nouns[0] if nouns else kernel[-1], "case", sentence)


def _replace_placeholder(clause: Word, sentence: Sentence) -> None:
    """In "es freut mich, dass …", TIGER puts the clause under "es"."""
    holder = sentence.words[clause.head - 1]
    if not holder.head or clause.upos not in VERBS:
        clause.relation = "appos"
        return
    clause.head, clause.relation = holder.head, "sb" if holder.relation == "sb" else "oc"
    if holder.form.lower() == "es":
        holder.relation = "expl"


def _relation(word: Word, sentence: Sentence) -> str:
    head, label = head_of(word, sentence), word.relation
    if head is None or label not in LABELS:
        return label
    clausal, nominal = word.upos in VERBS, head.upos in _NOMINAL
    if label == "sb":
        return "csubj" if clausal else "nsubj"
    if label == "cm":
        return "mark" if head.upos in VERBS else "case"
    if label == "pnc":
        return "flat"
    if label == "nk":
        return _kernel_relation(word, head)
    if label == "oc":
        finite = word.xpos.endswith("FIN") or dependents(word, sentence, "sb")
        return "acl" if nominal else "ccomp" if finite else "xcomp"
    if label == "pd":
        return label
    if clausal:
        return "acl" if nominal else "advcl"
    if word.upos in _NOMINAL or dependents(word, sentence, "case"):
        return "nmod" if nominal else "obl"
    return "advmod"


def _kernel_relation(word: Word, head: Word) -> str:
    if word.xpos == "PPOSAT":
        return "det:poss"
    if word.upos in ("DET", "PRON") and word.id < head.id:
        return "det"
    if word.upos in ("ADJ", "VERB"):
        return "amod"
    if word.upos == "NUM":
        return "nummod" if word.id < head.id else "nmod"
    if word.upos in ("ADV", "PART"):
        return "advmod"
    return "appos" if word.id > head.id else "compound"


def _lower_auxiliary(verb: Word, sentence: Sentence) -> None:
    """Put a verb under the participle, infinitive or predicate that it serves."""
    lemma = verb.lemma.lower()
    served = [
        each
        for each in dependents(verb, sentence, "xcomp", "pd")
        if each.upos in VERBS and not each.xpos.endswith("FIN")
        if lemma != "haben" or not _has_zu(each, sentence)
    ]
    predicates = dependents(verb, sentence, "pd")
    places = [
        each for each in dependents(verb, sentence, "obl") if dependents(each, sentence, "case")
    ]
    if served:
        main = served[0]
        passive = main.xpos == "VVPP" and (lemma == "werden" or main.relation == "pd")
        promote(verb, main, "aux:pass" if passive else "aux", sentence)
    elif lemma == "sein" and (predicates or places):
        promote(verb, predicates[0] if predicates else places[-1], "cop", sentence)
    elif lemma != "sein" and lemma not in LISTS.modals:
        verb.upos = "VERB"


def _has_zu(verb: Word, sentence: Sentence) -> bool:
    return verb.xpos == "VVIZU" or bool(dependents(verb, sentence, "mark"))
