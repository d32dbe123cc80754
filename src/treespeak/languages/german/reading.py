"""What is particular to reading a German parse as a built tree: its phrases, and the whole."""

import re
from itertools import product

from treespeak.languages.german import WORDS, spelling
from treespeak.languages.german.clause_reading import (
    TABLES,
    place_in_clause,
    read_clause,
    read_verbs,
)
from treespeak.languages.german.declension import determiner_stem
from treespeak.languages.german.government import POSTPOSITIONS
from treespeak.languages.german.morphology import MORPHOLOGY
from treespeak.languages.reading import Analysis, Options, Reader, finite_cells, put
from treespeak.trees.sentence import Word
from treespeak.trees.syntax import QUOTES, Syntax, kind, plain
from treespeak.trees.tree import Node

_RELATIVES = WORDS.set("grammar.relative_words")
_POLITE = re.compile("Sie|Ihnen|Ihr(e[mnrs]?)?")
_ENDING = re.compile("e[mnrs]?$")
_AGREEMENTS = [*({"gender": each} for each in ("Neut", "Masc", "Fem")), {"number": "Plur"}]


def _nominal(analysis: Analysis) -> None:
    word, node, syntax = analysis.word, analysis.node, analysis.syntax
    _read_spelling(analysis)
    _read_prepositions(analysis)
    if node.upos == "NOUN" and word.form.islower() and determiner_stem(word.form):
        node.upos, node.lemma = "PRON", word.form
    if node.upos == "PRON":
        _read_pronoun(analysis)
    for each in list(analysis.rest):
        form, before = plain(each.form), syntax.words[each.id - 1]
        if f"ein {form}" in TABLES["amounts"] and plain(before.form) == "ein" and each.id < word.id:
            _read_amount(analysis, each, before)
        elif (
            kind(each) in ("acl", "ccomp", "xcomp") and "complement" not in analysis.roles.values()
        ):
            opening = [plain(e.form) for e in syntax.words[syntax.extent(each)[0] :][:2]]
            unmarked = not syntax.having(each, "mark") and _RELATIVES.isdisjoint(opening)
            if unmarked and node.upos == "NOUN" and syntax.having(each, "nsubj"):
                analysis.roles[each.id] = "complement"
    entry = MORPHOLOGY.find(node.lemma, "NOUN") if node.upos == "NOUN" else None
    if (
        entry
        and word.form not in entry.forms.values()
        and "adjectival" not in entry.flags
        and (
            word.form.removeprefix(node.lemma) in ("s", "es", "e")
            and "Plur" not in node.features.values()
        )
    ):
        put(node, {"wording": "other-ending"})
    stem = _ENDING.sub("", word.form.lower())
    if node.upos == "NOUN" and not MORPHOLOGY.find(node.lemma, "NOUN"):
        if stem != word.form.lower() and (adjective := _adjective_of(stem, stem, True)):
            put(node, {**adjective, "number": None})
            _read_as_noun(analysis)


def _read_amount(analysis: Analysis, word: Word, article: Word) -> None:
    """The "ein" of "ein paar" is no article."""
    node = analysis.node
    node.features.pop("Definite", None)
    if part := analysis.parts.pop(word.id, None):
        node.dependents.remove(part)
    analysis.roles.pop(word.id, None)
    analysis.add_part(
        word, Node(f"ein {word.form}", "DET", "A1INV", options={"role": "determiner"})
    )
    if article in analysis.rest:
        analysis.absorb(article)


def _read_pronoun(analysis: Analysis) -> None:
    word, node, syntax = analysis.word, analysis.node, analysis.syntax
    form = plain(word.form)
    if form in TABLES["invariable"]:
        put(node, {"lemma": form, "number": None, "gender": None})
    elif node.lemma == "der" and form in ("das", "dessen") and "Gender" not in node.features:
        put(node, {"gender": "Neut"})
    if not _POLITE.fullmatch(word.form) or (word.form == "Ihr" and node.lemma == "ihr"):
        return
    # At a sentence's start the capital says nothing, so the verb must bear the reading out.
    shown = any(_POLITE.fullmatch(e.form) and not _opens(syntax, e) for e in syntax.words[1:])
    shown |= word.features.get("Polite") == "Form" or word.features.get("Person") == "2"
    polite: Options = {"lemma": "Sie", "number": None, "gender": None, "person": None}
    if shown:
        analysis.put({**polite, "vague": None}, *[{}] * _opens(syntax, word))


def _opens(syntax: Syntax, word: Word) -> bool:
    marks = syntax.marks_before(word.id)
    first = all(at in syntax.marks for at in range(1, word.id))
    return first or any(each in QUOTES or each in ".:?!–-" for each in marks)


def _read_prepositions(analysis: Analysis) -> None:
    """Whether one is joined to its article, and any that follows its noun."""
    syntax, node = analysis.syntax, analysis.node
    for each in analysis.having("case"):
        if each.id > analysis.word.id and not syntax.below[each.id]:
            if "preposition" in node.pins:
                analysis.roles[each.id] = "modifier"
                continue
            analysis.absorb(each)
            node.pins["preposition"] = plain(each.form)
            put(node, {} if plain(each.form) in POSTPOSITIONS else {"wording": "postposed"})
    for at in analysis.own if "Definite" in node.features else ():
        pair = tuple(plain(each.form) for each in syntax.words[at - 1 : at + 1])
        if at > 1 and pair in spelling.ALL_CONTRACTIONS:
            usual = pair in spelling.CONTRACTIONS
            if at not in syntax.tokens and usual:
                put(node, {"wording": "uncontracted"})
            elif at in syntax.tokens and (not usual or analysis.having("acl")):
                put(node, {"wording": "contracted"})


def _read_spelling(analysis: Analysis) -> None:
    node, form = analysis.node, analysis.word.form
    if node.upos not in ("NOUN", "ADJ", "ADV") or not ("ß" in form or "ss" in form):
        return
    upos = node.upos.replace("ADV", "ADJ")
    spellings = (node.lemma, node.lemma.replace("ß", "ss"), node.lemma.replace("ss", "ß"))
    node.lemma = next((each for each in spellings if MORPHOLOGY.find(each, upos)), node.lemma)
    if ("ß" in form) != ("ß" in node.lemma):
        put(node, {"wording": "ß" if "ß" in form else "ss"})


def _adjective(analysis: Analysis) -> None:
    word, node, syntax = analysis.word, analysis.node, analysis.syntax
    _read_spelling(analysis)
    _read_prepositions(analysis)
    if plain(word.form) == "nur" and plain(syntax.words[word.id - 1].form) == "nicht":
        owned = analysis.above is not None and word.id - 1 in analysis.above.own
        if owned or syntax.words[word.id - 1] in analysis.rest:
            analysis.absorb(syntax.words[word.id - 1])
            node.lemma = "nicht nur"
        if owned and analysis.above:
            analysis.above.own.remove(word.id - 1)
    if node.upos not in ("ADJ", "ADV"):
        return
    form = word.form.lower()
    above = analysis.above.node.upos if analysis.above else ""
    attribute = above in ("NOUN", "PROPN", "PRON", "X", "NUM") and node.upos == "ADJ"
    if form.endswith("sten") and plain(syntax.words[word.id - 1].form) in ("am", "dem"):
        if not attribute and (found := _adjective_of(form[:-2], node.lemma, True)):
            analysis.absorb(*(e for e in analysis.having("det") if e.id == word.id - 1))
            put(node, {**found, "preposition": None})
            return
    stem = _ENDING.sub("", form)
    alone = not attribute and stem != form and bool(analysis.having("det"))
    placed = word.form.istitle() and form.endswith("er") and word.id > 1
    if attribute and (stem == form or (placed and not _adjective_of(stem, stem, True))):
        put(node, {"lemma": word.form if placed else node.lemma if word.id == 1 else word.form})
        put(node, {"degree": None, "wording": None if placed else "uninflected"})
    elif attribute or alone:
        put(node, _adjective_of(stem, node.lemma, False) or {})
    if alone:
        put(node, {"wording": "elliptical"} if word.form.islower() else {})
        _read_as_noun(analysis)


def _adjective_of(stem: str, lemma: str, known: bool) -> Options | None:
    """The lemma and degree that give a stem. One that is not `known` may be its own lemma."""
    plainer = (lemma, lemma.lower(), stem, re.sub("(e?st|er)$", "", stem), "gut", "viel", "hoch")
    for each in dict.fromkeys(plainer):
        entry = MORPHOLOGY.find(each, "ADJ")
        for degree, form in entry.forms.items() if entry else ():
            if form.replace("ß", "ss") == stem.replace("ß", "ss"):
                return {"lemma": each, "degree": None if degree == "Pos" else degree}
    return None if known else {"lemma": stem, "degree": None}


def _read_as_noun(analysis: Analysis) -> None:
    node, given = analysis.node, analysis.word.features
    node.upos = "ADJ"
    for each in analysis.having("det"):
        if article := TABLES["articles"].get(plain(each.form)):
            analysis.absorb(each)
            put(node, {"definite": article})
        elif plain(each.form) in TABLES["possessives"]:
            analysis.roles[each.id] = "owner"
        else:
            part = Node(plain(each.form), "DET", "A1INV", options={"role": "determiner"})
            analysis.add_part(each, part)
    node.features.pop("Gender", None)
    shown = {name.lower(): value for name, value in given.items()}
    likely = sorted(_AGREEMENTS, key=lambda each: not each.items() <= shown.items())
    cases: list[Options] = [{}, {"case": "Acc"}, {"case": "Dat"}, {"case": "Gen"}]
    analysis.put(*({**case, **who} for case, who in product(cases, likely)))


def _place(head: Analysis, word: Word, node: Node) -> None:
    syntax = head.syntax
    if head.node.upos == "VERB":
        place_in_clause(head, word, node)
    elif word.id < head.word.id:
        if "-" in syntax.marks_after(word.id) and node.upos in ("NOUN", "PROPN", "X", "NUM"):
            put(node, {"wording": "hyphen"})
    elif (start := syntax.extent(word)[0]) > head.word.id + 1 and head.above:
        clause: Analysis | None = head.above
        while clause and clause.node.upos != "VERB":
            clause = clause.above
        if clause is None or "outside" in str(node.options.get("wording")):
            return
        own = {e.id for top in head.rest for e in syntax.walk(top)} | syntax.marks | {*head.own}
        own |= {e.id for top in syntax.having(head.head, "conj") for e in syntax.walk(top)}
        if not own.issuperset(range(head.word.id, start)):
            put(node, {"wording": "extraposed"})
        elif node.upos == "VERB" or node.pins.get("preposition") in ("als", "wie"):
            put(node, {"wording": "in-place"} if max(clause.own, default=0) > word.id else {})


def _respell(form: str, syntax: Syntax) -> str:
    old = "ss" in form and any(spelling.is_old(each.form) for each in syntax.words[1:])
    return spelling.respelt(form, {"ß"}) if old else form


READER = Reader(
    TABLES,
    finite_cells({"Ind": ("Pres", "Past"), "Sub": ("Pres", "Past"), "Imp": ()}),
    verbs=read_verbs,
    clause=read_clause,
    nominal=_nominal,
    adjective=_adjective,
    place=_place,
    spelling=lambda form: form.replace("ß", "ss"),
    respell=_respell,
)
