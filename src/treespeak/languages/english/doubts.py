"""The signs that an English clause has been misparsed, or is not one that an edit can act on."""

from typing import Any

from treespeak.languages.english import ruled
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
    if (finite := analysis.finite) is None:
        return ""
    syntax, head, subject = analysis.syntax, analysis.head, subject_of(analysis)
    form = plain(finite.form)
    unchanged = finite is head and finite.xpos == "VBD" and form == finite.lemma
    members = syntax.having(syntax.words[head.head], "conj")
    signs = {
        "present": unchanged and MORPHOLOGY.entry(form, "VERB").forms.get("Past") != form,
        "joined": any(syntax.having(each, "cc") for each in members if each.id >= head.id),
        "helped": len(analysis.verbs) > 1,
    }
    signs |= _signs_of_main(analysis, finite, subject) if analysis.main else {}
    return ruled("doubt", analysis, subject=subject, **signs)


def _signs_of_main(analysis: Analysis, verb: Word, subject: Word | None) -> dict[str, Any]:
    syntax, head, start = analysis.syntax, analysis.head, subject.id if subject else 0
    opening = [each for each in syntax.having(head, "mark", "advmod") if each.id < start]
    bare = (each for each in analysis.having("obl") if not syntax.below[each.id])
    return {
        "leads": 0 < start < verb.id,
        "before": syntax.words[verb.id - 1] if verb.id > 1 else None,
        "apart": any(each.id < verb.id for each in analysis.having("advcl", "vocative")),
        "opening": [plain(each.form) for each in opening],
        "grading": [syntax.words[e.id - 1] for e in opening if e.features.get("Degree") == "Cmp"],
        "unsplit": any(plain(each.form)[1:].endswith("n't") for each in analysis.rest),
        "misread": analysis.named(TABLES["misread"]),
        "stranded": any(each.upos == "ADP" and each.id < start for each in bare),
        "bare_clause": any(_is_bare_clause(each, syntax) for each in analysis.having("ccomp")),
        "clausal": head.upos != "VERB" or head.lemma in word_list("clausal"),
        "comma": syntax.marks_after(verb.id) == "," and not syntax.having(head, "mark"),
        "alone": all(each is subject or kind(each) == "cc" for each in syntax.below[head.id]),
        "runs_on": any(_runs_on(each, syntax) for each in syntax.having(head, "parataxis", "conj")),
    }


def _is_bare_clause(clause: Word, syntax: Syntax) -> bool:
    """Whether a clause with a tense follows its verb with no word or mark to bring it in."""
    start, verbs = syntax.extent(clause)[0], (clause, *syntax.having(clause, "aux", "cop"))
    first = next((each for each in syntax.words[start:] if each.xpos != "RB"), clause)
    opened = syntax.marks_before(start) or first.xpos.startswith("W")  # "exactly what I say"
    finite = any(each.features.get("VerbForm") == "Fin" for each in verbs)
    return finite and start > clause.head and not (opened or syntax.having(clause, "mark"))


def _runs_on(clause: Word, syntax: Syntax) -> bool:
    subjects, start = syntax.having(clause, "nsubj", "expl"), syntax.extent(clause)[0]
    aside = clause.upos == "AUX" or clause.lemma in TABLES["asides"] | TABLES["reporting"]
    if not subjects or clause.id < clause.head or aside or syntax.marks_before(start):
        return False
    edge = syntax.words[start - 1 : start + 1]
    linked = any(e.upos in ("CCONJ", "SYM") or kind(e) in ("cc", "mark") for e in edge)
    return not linked and all(plain(each.form) not in ("so", "then") for each in edge)
