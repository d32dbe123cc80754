"""What is particular to reading a parse of Russian as a built tree."""

import functools

from treespeak.languages.parses import features, parse_tables
from treespeak.languages.reading import Analysis, Reader, finite_cells, prepared, put
from treespeak.languages.russian import PRONOUNS, WORDS, reading_clauses, ruled
from treespeak.languages.russian.annotation import prepare
from treespeak.languages.russian.declension import CASES, without_yo
from treespeak.languages.russian.government import POSSIBLE_CASES
from treespeak.languages.russian.morphology import MORPHOLOGY
from treespeak.languages.russian.spelling import shortest
from treespeak.trees.sentence import Word
from treespeak.trees.syntax import QUOTES, Syntax, kind
from treespeak.trees.tree import Node

_TABLES = prepared(WORDS["reading"])
_CELLS = (*finite_cells({"Ind": ("Pres", "Fut")}), *finite_cells({"Imp": ()})[:2])
_CELLS += tuple(map(features, parse_tables("ru")["readings"]))


def _nominal(analysis: Analysis) -> None:
    node, word, syntax = analysis.node, analysis.word, analysis.syntax
    case, preposition = word.features.get("Case"), str(node.pins.get("preposition", ""))
    role = analysis.above.roles.get(word.id) if analysis.above else ""
    possible = POSSIBLE_CASES.get(shortest(preposition), CASES)
    unruled = len(possible) > 1 if preposition else not role and ruled("own_case", word)
    if unruled and case in possible and "Case" not in node.features:
        put(node, {"case": case})
    if word.form[0] == "В" and node.lemma == "вы" and syntax.words[word.id - 1].form.isalpha():
        node.lemma = "Вы" if word.id > 1 else "вы"
    listed = node.upos != "PROPN" and MORPHOLOGY.dictionary.look_up(node.lemma, "NOUN")
    if node.upos in ("NOUN", "PROPN") and "Animacy" in word.features and not listed:
        node.features["Animacy"] = word.features["Animacy"]
    own = word.form.lower() == node.lemma.lower() != word.lemma.lower()
    if own and case in CASES[1:] and word.form.isalpha() and len(word.form) > 3:
        node.options["vague"] = case  # the form stands for a lemma that did not give it
    elif node.upos == "NOUN" and (case, word.features.get("Number")) == ("Nom", "Plur"):
        # Read as a singular, it would seem to need no change to become one.
        put(node, {"number": "Plur", "vague": "Plur" if own and not listed else None})
    for id_, part in analysis.parts.items():
        if part.upos == "PROPN" and syntax.words[id_].features.get("Case", "Nom") != "Nom":
            part.lemma = syntax.words[id_].lemma
    for each in analysis.having("appos"):
        marks = syntax.marks_before(syntax.extent(each)[0])
        if marks and QUOTES.issuperset(marks):
            analysis.roles.pop(each.id, None)
    _note_spelling(analysis)


def _adjective(analysis: Analysis) -> None:
    node, word = analysis.node, analysis.word
    case = word.features.get("Case")
    if node.upos == "ADJ" and kind(word) != "amod" and not word.form.isdigit():
        short = word.features.get("Variant") == "Short" or "Degree" in node.features
        forms = ["short", "long"] if short else ["long", "short"]
        analysis.put(
            {"wording": forms[0]},
            *({"wording": "long", "case": each} for each in dict.fromkeys([case or "Nom", "Ins"])),
            {"wording": forms[1]},
        )
    if node.upos == "ADJ" and case in CASES and analysis.above and kind(word) != "xcomp":
        # An adjective may describe something other than its head, or only one of its plural.
        own = {name: word.features.get(name.title()) for name in ("case", "number", "gender")}
        head = analysis.above.head
        alike = kind(head) == "nsubj" and head.features.get("Number") == own["number"]
        if word is not head and not (alike and kind(word) == "amod"):
            analysis.put({}, own)
    if node.upos == "ADJ" and word.form.lower() != word.lemma and "ш" in word.form[-5:]:
        entry = MORPHOLOGY.as_adjective(word.form.lower(), MORPHOLOGY.entry(word.lemma, "ADJ"))
        put(node, {"lemma": entry.lemma, "degree": None} if entry.lemma != word.lemma else {})
    _note_spelling(analysis)


def _clause(analysis: Analysis) -> None:
    reading_clauses.read_clause(analysis)
    _note_spelling(analysis)


def _place(head: Analysis, word: Word, node: Node) -> None:
    if head.node.upos == "VERB":
        reading_clauses.place(head, word, node)
        return
    if head.roles.get(word.id) == "owner" and node.upos == "PRON":
        earlier = [e for e in head.having("amod", "acl", "nummod") if e.id < word.id < head.word.id]
        put(node, {"wording": "inside"} if earlier else {})
        put(node, {"position": "after"} if word.id > head.word.id else {})
        subjects = head.above.having("nsubj") if head.above and node.lemma == "себя" else []
        if subjects and subjects[0].lemma in PRONOUNS.speakers:  # a passive makes свой мой
            put(node, {"lemma": subjects[0].lemma, "vague": None})
    first = node
    while first.upos == "CCONJ" and first.dependents:
        first = first.dependents[0]
    if first.features.get("VerbForm") == "Part":
        position = "before" if word.id < head.word.id else "after"
        put(node, {"restrictive": None, "position": position})
    elif kind(word) in ("appos", "flat") and word.id not in head.roles and first.upos != "VERB":
        same = word.features.get("Case") == head.word.features.get("Case")
        apposed = first.upos == "PROPN" or (same and first.upos == "NOUN")
        marks = head.syntax.marks_before(head.syntax.extent(word)[0])
        if marks and QUOTES.issuperset(marks) and word.features.get("Case", "Nom") == "Nom":
            put(node, {"case": "Nom"} if first.upos in ("NOUN", "PROPN") else {})
        elif apposed and not first.pins.get("preposition"):
            put(node, {"wording": "apposed"})


def _note_spelling(analysis: Analysis) -> None:
    word, whole = analysis.word, _does_without_yo(analysis.syntax)
    own = "е" in word.form and not whole and _lacks_yo(word)
    if own or (whole and analysis.above is None):
        put(analysis.node, {"wording": "no-ё"})


@functools.lru_cache(maxsize=4)
def _does_without_yo(syntax: Syntax) -> bool:
    words = [each for each in syntax.words if "е" in each.form or "ё" in each.form]
    return not any("ё" in each.form for each in words) and any(map(_lacks_yo, words))


def _lacks_yo(word: Word) -> bool:
    form = word.form.lower()
    if word.upos in ("NOUN", "VERB", "ADJ"):
        return _is_spelt_with_yo(form, word.lemma, word.upos)
    singular = form == "все" and word.features.get("Number", "Sing") == "Sing"
    located = form in ("чем", "всем") and word.features.get("Case") == "Loc"
    return singular or located or form in _TABLES["without_yo"]


@functools.lru_cache(maxsize=1 << 14)
def _is_spelt_with_yo(form: str, lemma: str, upos: str) -> bool:
    entry = MORPHOLOGY.find(lemma, upos)
    forms = entry.forms.items() if entry else ()
    stems = [each[:-2] if "Part" in cell else each for cell, each in forms]
    return form not in stems and any("ё" in e and form.startswith(without_yo(e)) for e in stems)


READER = Reader(
    _TABLES,
    _CELLS,
    prepare=prepare,
    states=reading_clauses.states,
    verbs=reading_clauses.find_verbs,
    fits=reading_clauses.fits,
    clause=_clause,
    nominal=_nominal,
    adjective=_adjective,
    place=_place,
    spelling=lambda form: without_yo(form).replace("\u0301", ""),
    respell=lambda form, syntax: without_yo(form) if _does_without_yo(syntax) else form,
)
