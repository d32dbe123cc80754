"""The tags and attachments that spaCy's English pipelines regularly get wrong."""

import re

from treespeak.grammar.words.lemmas import lemmas_of
from treespeak.languages.english import WORDS
from treespeak.languages.english.morphology import MORPHOLOGY
from treespeak.languages.parses import SUBJECTS, VERBS, parse_tables, plain_form, verbs_of, word_set
from treespeak.trees.attachment import ancestors, dependents, head_of, swap
from treespeak.trees.sentence import Sentence, Word

PARSES = parse_tables("en")["words"]
_FINITE = ("VBD", "VBP", "VBZ", "MD")
_MAIN = ("root", "conj", "parataxis")


def word_list(name: str) -> frozenset[str]:
    return word_set(PARSES[name])


def retag(word: Word, sentence: Sentence) -> None:
    """Where the tagger and the parser disagree, the parser is more often right."""
    form, below = plain_form(word), dependents(word, sentence)
    helped = any(e.relation == "aux" and (e.xpos == "MD" or e.lemma == "do") for e in below)
    if helped and word.upos not in VERBS and MORPHOLOGY.find(form, "VERB"):
        word.lemma, word.upos, word.xpos = form, "VERB", "VB"
        for each in dependents(word, sentence, "pobj"):
            each.relation = "obj"
    elif word.xpos in ("VBD", "VBN") and (not word.head or word.relation == "conj"):
        _retag_past(word, " ".join(each.relation for each in below), sentence)
    elif word.upos == "ADJ" and form in word_set(WORDS["reading.quantifiers"]):
        word.lemma = word.lemma.lower()
    elif word.id == 1 and word.relation == "nsubj" and word.upos in ("ADJ", "NOUN"):
        known = any(lemmas_of(form, each, MORPHOLOGY) for each in ("NOUN", "ADJ", "VERB"))
        if word.form.istitle() and not (known or word.xpos == "NNS"):
            word.lemma, word.upos, word.xpos = word.form, "PROPN", "NNP"


def _retag_past(verb: Word, relations: str, sentence: Sentence) -> None:
    """ "Put it back" is a command, and "Ordered the fish" and "The idea developed." are finite."""
    form, entry = plain_form(verb), MORPHOLOGY.entry(verb.lemma, "VERB")
    subject, whole = "subj" in relations, re.search("obj|ccomp", relations)
    if re.search("aux|expl|agent|pass", relations) or (verb.head and not subject):
        return
    stated = subject and sentence.words[-1].form == "." and sentence.words[verb.id - 2].form != ","
    stated &= sentence.words[0].xpos != "JJ"  # "Good food served hot."
    active = verb.lemma in word_list("narrating") or (stated and "transitive" not in entry.flags)
    if form == verb.lemma and not subject:
        verb.xpos = "VB"
    elif form == entry.forms.get("Past") and (whole or active):
        verb.xpos = "VBD"


def mend(sentence: Sentence) -> None:
    """The sentence has UD's relations by now."""
    for word in reversed(sentence.words):
        head = head_of(word, sentence)
        if head and word.relation in ("ccomp", "advcl", "dep", "parataxis"):
            (_mend_earlier if word.id < head.id else _mend_later)(word, head, sentence)
    for word in sentence.words:
        if word.relation == "conj" and verbs_of(word, sentence):
            _mend_conjunct(word, sentence.words[word.head - 1], sentence)


def _mend_earlier(clause: Word, head: Word, sentence: Sentence) -> None:
    """UD's head of two clauses side by side is the first."""
    if _reports(head, sentence) or dependents(clause, sentence, "mark"):
        return
    aside = clause.lemma in word_list("reporting") and not dependents(clause, sentence, "obj")
    aside |= any(each.id < clause.id for each in dependents(head, sentence, *SUBJECTS))
    if clause.relation != "ccomp" and (aside or not _is_sentence(clause, sentence)):
        return
    if any(e.relation != "parataxis" and e.head for e in (head, *ancestors(head, sentence))):
        clause.relation = "parataxis"
        return
    for word in dependents(head, sentence):
        if word.id < clause.id or (word.relation == "conj" and _is_sentence(word, sentence)):
            word.head = clause.id
    swap(head, clause, "parataxis")


def _reports(verb: Word, sentence: Sentence) -> bool:
    """Whether a verb reports the clause before it, as "wrote sonatas" and "I know" do not."""
    below = dependents(verb, sentence)
    kinds = ("ccomp", "xcomp", *["obj"] * (verb.lemma not in word_list("addressing")))
    filled = any(each.relation in kinds and each.id > verb.id for each in below)
    aside = verb.xpos != "VBD" and verb.lemma in word_set(WORDS["reading.asides"])
    aside &= any(each.form in ("I", "i", "you") for each in below)
    return verb.lemma in word_list("reporting") and not (filled or aside)


def _mend_later(clause: Word, head: Word, sentence: Sentence) -> None:
    """ClearNLP's `ccomp` also covers clauses that merely stand side by side."""
    objects = dependents(head, sentence, "obj")
    if clause.relation == "ccomp" and objects and head.lemma in word_list("addressing"):
        objects[0].relation = "iobj"
    elif clause.relation != "parataxis" and _is_sentence(clause, sentence):
        before = sentence.words[_start(clause, sentence) - 2]
        links = [before] if before.relation == "cc" else dependents(clause, sentence, "cc")
        links = [each for each in links if each.id < clause.id]
        apart = before.upos == "PUNCT" and (objects or head.lemma not in word_list("reporting"))
        filled = any(each.id > head.id and each.lemma != "it" for each in objects)
        if links:
            links[0].head = clause.id
            _join_main(clause, "conj", sentence)
        elif apart or (filled and clause.relation == "ccomp"):
            _join_main(clause, "parataxis", sentence)


def _mend_conjunct(clause: Word, head: Word, sentence: Sentence) -> None:
    verbs, leading = verbs_of(clause, sentence), verbs_of(head, sentence)
    subjects, links = dependents(clause, sentence, *SUBJECTS), dependents(clause, sentence, "cc")
    if leading and not subjects and verbs == [clause] and not dependents(clause, sentence, "mark"):
        _match_tag(clause, leading)
    if not _is_finite(clause, sentence):
        return
    stated = dependents(head, sentence, "nsubj") and not dependents(head, sentence, "mark")
    tenseless = not (stated or _is_finite(head, sentence))
    # "He answers all that was asked and helps" has the tense of the clause above.
    apart = not subjects and leading and (leading[0].xpos == "VBD") != (verbs[0].xpos == "VBD")
    if (tenseless or (apart and head.relation.startswith("acl"))) and head.relation not in _MAIN:
        above = (e for e in ancestors(head, sentence) if _is_finite(e, sentence) or not e.head)
        clause.head = next(e.head if e.relation == "conj" else e.id for e in above)
    elif subjects and links and _is_sentence(clause, sentence) and head.relation not in _MAIN:
        parted = sentence.words[links[0].id - 2].upos == "PUNCT"
        # In "a room that was big and the view was fine", the view is no part of the room's clause.
        own = dependents(head, sentence, *SUBJECTS) if head.relation == "acl:relcl" else []
        parted |= links[0].lemma == "nor" or any(each.xpos in ("WDT", "WP") for each in own)
        if parted and (links[0].lemma == "but" or head.relation != "ccomp"):
            _join_main(clause, "conj", sentence)


def _match_tag(verb: Word, leading: list[Word]) -> None:
    """A form that could be either is like the verb that it is joined to."""
    forms, last = MORPHOLOGY.entry(verb.lemma, "VERB").forms, leading[-1]
    perfect = last.xpos == "VBN" and (len(leading) == 1 or leading[-2].lemma == "have")
    if verb.xpos in ("VBD", "VBN") and plain_form(verb) == forms.get("Past") == forms.get("Part"):
        simple = len(leading) == 1 and last.xpos == "VBD" and last.lemma != "be"
        verb.xpos = "VBN" if perfect else "VBD" if simple else verb.xpos
    bare = verb.xpos in ("VB", "VBP", "VBD") and plain_form(verb) == verb.lemma != "be"
    if bare and (last.xpos == "VB" or (len(leading) == 1 and last.xpos == "VBP")):
        verb.xpos = last.xpos


def _join_main(clause: Word, relation: str, sentence: Sentence) -> None:
    """Hang a clause from the main clause before it, unless it may be in a quotation."""
    above = list(ancestors(clause, sentence))
    while any(each.relation not in _MAIN for each in above) or above[0].relation == "conj":
        above.pop(0)
    quoted = any(each.form in ('"', "“") for each in sentence.words[: clause.id])
    if above[0].id < clause.id and not quoted:
        clause.head, clause.relation = above[0].id, relation


def _is_sentence(clause: Word, sentence: Sentence) -> bool:
    """Whether a clause is a statement or a command, with nothing to make it subordinate."""
    verbs, subjects = verbs_of(clause, sentence), dependents(clause, sentence, "expl", *SUBJECTS)
    if not verbs or dependents(clause, sentence, "mark", "case"):
        return False
    opening = sentence.words[_start(clause, sentence) - 1 : verbs[0].id]
    if any(e.xpos.startswith("W") or plain_form(e) in word_list("linking") for e in opening):
        return False
    times = (e for e in opening[1:] if e.lemma in word_list("opening") and "obl" in e.relation)
    if any(sentence.words[each.id - 2].lemma == "the" for each in times):  # "the day we met"
        return False
    if subjects:
        return verbs[0].xpos in _FINITE and subjects[0].id < verbs[0].id
    bare = verbs[0].xpos in ("VB", "VBP") and plain_form(verbs[0]) == verbs[0].lemma.lower()
    return bare and clause.relation != "ccomp"


def _is_finite(predicate: Word, sentence: Sentence) -> bool:
    return any(each.xpos in _FINITE for each in verbs_of(predicate, sentence))


def _start(phrase: Word, sentence: Sentence) -> int:
    """The id of its first word that is no mark."""
    words = (each for each in sentence.words if each.relation != "punct" or each is phrase)
    return next(e.id for e in words if e is phrase or phrase in ancestors(e, sentence))
