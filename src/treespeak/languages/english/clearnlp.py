"""From the ClearNLP dependencies of spaCy's English pipelines to UD, as the EWT treebank has it."""

from treespeak.grammar.tables import rows
from treespeak.languages.english import misparses
from treespeak.languages.english.misparses import LISTS, SUBJECTS, word_list
from treespeak.languages.parses import VERBS, plain_form
from treespeak.languages.patterns import rewrite
from treespeak.trees import attachment
from treespeak.trees.attachment import dependents, head_of, promote, top_down
from treespeak.trees.sentence import Sentence, Word

LABELS = frozenset({*LISTS["renamed"], *LISTS["remaining"]})
_NOMINAL = ("NOUN", "PROPN", "PRON", "NUM", "SYM", "DET", "X")
_FIXED = sorted(rows(LISTS["fixed"]), key=len, reverse=True)


def convert(sentence: Sentence) -> None:
    for word in sentence.words:
        _relabel(word, sentence)
        misparses.retag(word, sentence)
    rewrite(sentence, "en", "early")
    _join_fixed(sentence)
    attachment.flatten_conjuncts(sentence)
    for word in reversed(top_down(sentence)):
        _lower_preposition(word, sentence)
    for word in sentence.words:
        _name_modifier(word, sentence)
    for word in top_down(sentence):
        if word.lemma == "be" and word.upos in VERBS and not word.relation.startswith("aux"):
            _lower_copula(word, sentence)
    for word in sentence.words:
        word.relation = LISTS["remaining"].get(word.relation, word.relation)
    rewrite(sentence, "en", "late")
    misparses.mend(sentence)
    attachment.attach_punctuation(sentence)


def _relabel(word: Word, sentence: Sentence) -> None:
    head = head_of(word, sentence)
    if not head:
        return
    word.relation = LISTS["renamed"].get(word.relation, word.relation)
    if word.relation.endswith(":pass") and not _may_be_passive(head, sentence):
        word.relation = word.relation.removesuffix(":pass")
    elif word.relation == "nmod" and word.xpos == "$" and head.upos == "NUM":
        promote(head, word, "nummod", sentence)
    elif word.relation == "nmod" and word.id < head.id and not dependents(word, sentence, "case"):
        word.relation = "amod" if word.upos == "ADJ" else "compound"


def _may_be_passive(verb: Word, sentence: Sentence) -> bool:
    """The parser takes "'s" before a participle for "is", even in "she's lost her keys"."""
    if verb.lemma == "be" or verb.upos == "ADJ":
        return False
    helpers = dependents(verb, sentence, "aux", "auxpass", "aux:pass")
    if [plain_form(each) for each in helpers] != ["'s"] or dependents(verb, sentence, "agent"):
        return True
    objects = dependents(verb, sentence, "dobj", "obj", "ccomp")
    return verb.lemma not in word_list("intransitive") and all(e.id < verb.id for e in objects)


def _join_fixed(sentence: Sentence) -> None:
    forms = [plain_form(word) for word in sentence.words]
    for phrase in _FIXED:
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


def _lower_preposition(word: Word, sentence: Sentence) -> None:
    objects = dependents(word, sentence, "pobj", "pcomp")
    if not objects and word.upos == "ADP" and word.relation != "compound:prt":
        objects = [w for w in dependents(word, sentence, "prep", "amod") if w.id > word.id]
    if not objects or dependents(word, sentence, *SUBJECTS):
        return
    governed = objects[0]
    clausal = _is_clause(governed, sentence)
    promote(word, governed, "mark" if clausal else "case", sentence)
    if clausal and word.upos == "ADP":
        word.upos = "SCONJ"
    if governed.relation in ("dative", "advmod") or (governed.relation == "agent" and clausal):
        governed.relation = "prep"


def _is_clause(word: Word, sentence: Sentence) -> bool:
    return word.upos in VERBS or bool(dependents(word, sentence, *SUBJECTS, "mark"))


def _name_modifier(word: Word, sentence: Sentence) -> None:
    """UD names a modifier by what it is, and by whether it modifies a nominal."""
    head = head_of(word, sentence)
    nominal = head is not None and head.upos in _NOMINAL
    if word.relation == "prep" and _is_clause(word, sentence):
        word.relation = "acl" if nominal else "advcl"
    elif nominal:
        word.relation = LISTS["under_nominal"].get(word.relation, word.relation)


def _lower_copula(verb: Word, sentence: Sentence) -> None:
    nominals = dependents(verb, sentence, "attr", "acomp", "oprd", "obj")
    subjects = dependents(verb, sentence, *SUBJECTS)
    if any(plain_form(each) == "there" for each in dependents(verb, sentence, "expl")):
        verb.upos = "VERB"
        for each in nominals[:1]:
            each.relation = "nsubj"
        return
    if not subjects and len(nominals) > 1 and nominals[0].upos in _NOMINAL:
        subjects = [nominals.pop(nominals[0].xpos == "WP")]
        subjects[0].relation = "nsubj"
    elif len(subjects) == 2 and not nominals and subjects[1].id > verb.id:  # "That is it"
        nominals = [subjects.pop()]
    places = [
        each
        for each in dependents(verb, sentence, "prep", "advmod", "compound:prt", "npadvmod")
        if each.relation != "advmod" or plain_form(each) in word_list("places")
    ]
    clauses = [each for each in dependents(verb, sentence, "ccomp", "xcomp") if each.id > verb.id]
    later = [each for each in places if each.id > verb.id]
    fronted = [each for each in reversed(places) if each.id < verb.id and subjects]
    predicate = next(iter(nominals or clauses or later or fronted), None)
    if predicate is None:
        return
    verb.upos = "AUX"
    if not nominals and clauses:
        for each in subjects:
            each.relation = each.relation.partition(":")[0] + ":outer"
    elif clauses and subjects and plain_form(subjects[0]) == "it":
        subjects[0].relation, clauses[0].relation = "expl", "csubj"
    elif clauses:
        clauses[0].relation = "advcl"
    promote(verb, predicate, "cop", sentence)
