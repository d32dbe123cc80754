"""The signs that an English clause has been misparsed, or is not one that an edit can act on."""

from treespeak.languages.english.misparses import word_list
from treespeak.languages.english.morphology import MORPHOLOGY
from treespeak.languages.english.reading_phrases import TABLES, subject_of
from treespeak.languages.reading import Analysis
from treespeak.trees.sentence import Word
from treespeak.trees.syntax import Syntax, kind, plain


def doubt(analysis: Analysis) -> str:
    """The clause's `fault`, or "" if it shows none."""
    if sum(each.relation in ("nsubj", "nsubj:pass", "csubj") for each in analysis.rest) > 1:
        return "has two subjects, so the parse may be wrong"
    finite, syntax, head = analysis.finite, analysis.syntax, analysis.head
    if finite is None:
        return ""
    subject = subject_of(analysis)
    if finite.xpos == "VBD" and finite is head and _is_no_past(finite):
        return "is not a verb form that the grammar can read"
    if kind(head) == "conj" and not subject:
        members = syntax.having(syntax.words[head.head], "conj")
        joined = any(syntax.having(each, "cc") for each in members if each.id >= head.id)
        if not (joined or analysis.node.features.get("Mood") == "Imp" or len(analysis.verbs) > 1):
            return "has no subject or conjunction, so the parse may be wrong"
    elif analysis.main and not subject and _follows_noun(analysis, finite):
        return "has no subject, so the parse may be wrong"
    if not analysis.main:
        return ""
    if subject and subject.id < finite.id and _is_subordinate(analysis, subject):
        return "is in a subordinate clause, and no main clause was found"
    if subject and subject.id < finite.id and syntax.words[finite.id - 1].relation == "cc":
        return "is parted from its subject by a conjunction, so the parse may be wrong"
    unsplit = any(plain(each.form)[1:].endswith("n't") for each in analysis.rest)
    if unsplit or analysis.named(TABLES["misread"]):
        return "stands beside a word that the parse has misread"
    stranded = [e for e in analysis.having("obl") if e.upos == "ADP" and not syntax.below[e.id]]
    if subject and stranded and stranded[0].id < subject.id:
        return "follows a preposition that has no noun, so the parse may be wrong"
    clausal = head.upos != "VERB" or head.lemma in word_list("clausal")
    if not clausal and any(_is_bare_clause(each, syntax) for each in analysis.having("ccomp")):
        return "takes no clause, so the parse may be wrong"
    if subject and _lacks_predicate(analysis, subject, finite):
        return "has no predicate, so the parse may be wrong"
    if any(_runs_on(each, syntax) for each in syntax.having(head, "parataxis", "conj")):
        return "runs on into another clause with no mark between, so the parse may be wrong"
    return ""


def _is_no_past(verb: Word) -> bool:
    """Whether a verb that is tagged as a past has the form of a present: "I red it"."""
    form = plain(verb.form)
    return form == verb.lemma and form != MORPHOLOGY.entry(form, "VERB").forms.get("Past")


def _is_bare_clause(clause: Word, syntax: Syntax) -> bool:
    """Whether a clause with a tense follows its verb with no word or mark to bring it in."""
    start, verbs = syntax.extent(clause)[0], (clause, *syntax.having(clause, "aux", "cop"))
    first = next((each for each in syntax.words[start:] if each.xpos != "RB"), clause)
    opened = syntax.marks_before(start) or first.xpos.startswith("W")  # "exactly what I say"
    finite = any(each.features.get("VerbForm") == "Fin" for each in verbs)
    return finite and start > clause.head and not (opened or syntax.having(clause, "mark"))


def _follows_noun(analysis: Analysis, verb: Word) -> bool:
    """Whether a noun that may be its subject stands right before a verb."""
    before = analysis.syntax.words[verb.id - 1]
    apart = any(each.id < verb.id for each in analysis.having("advcl", "vocative"))
    named = before.upos in ("NOUN", "PROPN") or before.xpos == "NN"
    return verb.id > 1 and named and (verb.xpos == "VBZ" or not apart)


def _is_subordinate(analysis: Analysis, subject: Word) -> bool:
    """ "If you have a cat", and either half of "The sooner we go, the better"."""
    syntax = analysis.syntax
    opening = [e for e in syntax.having(analysis.head, "mark", "advmod") if e.id < subject.id]
    before = [syntax.words[e.id - 1].lemma for e in opening if e.features.get("Degree") == "Cmp"]
    return "the" in before or any(plain(each.form) in TABLES["subordinating"] for each in opening)


def _lacks_predicate(analysis: Analysis, subject: Word, verb: Word) -> bool:
    """ "Is the moor a lonely place?" with one long subject; or "The truth is, we lost"."""
    syntax, head = analysis.syntax, analysis.head
    if subject.relation == "nsubj:outer":
        return syntax.marks_after(verb.id) == "," and not syntax.having(head, "mark")
    alone = all(each is subject or kind(each) == "cc" for each in syntax.below[head.id])
    return head.lemma == "be" and alone and subject.upos != "PRON" and verb.id < subject.id


def _runs_on(clause: Word, syntax: Syntax) -> bool:
    subjects, start = syntax.having(clause, "nsubj", "expl"), syntax.extent(clause)[0]
    aside = clause.upos == "AUX" or clause.lemma in TABLES["asides"] | TABLES["reporting"]
    if not subjects or clause.id < clause.head or aside or syntax.marks_before(start):
        return False
    edge = syntax.words[start - 1 : start + 1]
    linked = any(e.upos in ("CCONJ", "SYM") or kind(e) in ("cc", "mark") for e in edge)
    return not linked and all(plain(each.form) not in ("so", "then") for each in edge)
