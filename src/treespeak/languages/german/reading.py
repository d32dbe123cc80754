"""What is particular to reading a German parse as a built tree: its phrases, and the whole."""

import re
from dataclasses import replace
from itertools import product

from treespeak.languages.german import LISTS, field_reading
from treespeak.languages.german.declension import determiner_stem
from treespeak.languages.german.field_reading import TABLES, clause_above
from treespeak.languages.german.morphology import MORPHOLOGY
from treespeak.languages.german.spelling import ALL_CONTRACTIONS, CONTRACTIONS, is_old, respelt
from treespeak.languages.german.verb_reading import read_clause, read_verbs
from treespeak.languages.patterns import rewrite
from treespeak.languages.reading import Analysis, Options, Reader, finite_cells, put, worded
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.syntax import QUOTES, Syntax, kind, plain
from treespeak.trees.tree import Node

_POLITE = re.compile("Sie|Ihnen|Ihr(e[mnrs]?)?")
_PLAIN = {"ä": "a", "ö": "o", "ü": "u"}
_SOMETHING = {"lemma": "etwas", "wording": "clipped"}
_DECADE = re.compile("(zig|ßig|0)er$")
_ENDING = re.compile("e[mnrs]?$")
_AGREEMENTS = [*({"gender": each} for each in ("Neut", "Masc", "Fem")), {"number": "Plur"}]


def _prepare(given: Sentence) -> Sentence:
    sentence = replace(given, words=[replace(each) for each in given.words])
    rewrite(sentence, "de", "annotation")
    return sentence


def _phrase(analysis: Analysis) -> None:
    """What nouns and adjectives have in common."""
    word, node = analysis.word, analysis.node
    _read_spelling(analysis)
    _read_prepositions(analysis)
    finite = (clause := clause_above(analysis)) and clause.finite
    if plain(word.form) in LISTS.question_words and finite and finite.id < word.id:
        worded(node, "in-place")
        put(node, _SOMETHING if (node.upos, word.form) == ("PRON", "was") else {})


def _nominal(analysis: Analysis) -> None:
    node, stem = analysis.node, determiner_stem(plain(analysis.word.form))
    _phrase(analysis)
    determined = analysis.parts or "Definite" in node.features or analysis.having("det")
    if node.upos == "PRON" and determined and stem in LISTS.quantifiers | {"beid"}:
        _read_as_noun(analysis, {"lemma": stem})
    elif node.upos == "PRON":
        _read_pronoun(analysis)
    else:
        _read_determiners(analysis)
        {"PROPN": _read_name, "NOUN": _read_noun}.get(node.upos, lambda _: None)(analysis)


def _read_noun(analysis: Analysis) -> None:
    """A tagger's lemma often does not give the form, above all in a compound."""
    word, node, syntax = analysis.word, analysis.node, analysis.syntax
    analysis.roles |= {each.id: "complement" for each in analysis.having("ccomp")[:1]}
    if node.pins.get("preposition") in LISTS.two_way and not syntax.having(word, "det", "amod"):
        node.features |= {"Case": "Acc"} if word.features.get("Case") == "Acc" else {}
    form, stem = word.form, _ENDING.sub("", word.form.lower())
    if form.lower().startswith(node.lemma.lower()) and not (form.islower() or form.isupper()):
        node.lemma = form[: len(node.lemma)]
    entry = MORPHOLOGY.find(node.lemma, "NOUN")
    forms = entry.forms if entry else {}
    spelt = {respelt(each, {"ss"}).lower() for each in forms.values()}
    endings = ("s", "es", "e") if "preposition" in node.pins else ("s", "es")
    other = form.removeprefix(node.lemma) in endings and word.features.get("Number") == "Sing"
    other &= form not in (forms.get("GenSing"), forms.get("DatSing"))
    if entry and (other or form in ("Worte", "Worten")):
        worded(node, "other-ending")
    elif "Stem" in forms or respelt(form, {"ss"}).lower() in spelt:
        shown = {cell[-4:] for cell in forms if forms[cell] == form and cell != "Stem"}
        if len(shown) == 1 and not (shown & {*node.features.values()} or any(analysis.picks[:1])):
            other_noun = "Plur" in shown and MORPHOLOGY.find(form, "NOUN")
            put(node, {"lemma": form} if other_noun else {"number": shown.pop()})
    else:
        stems = (form, re.sub("[äöü](?=u?[^aeiouäöü]+e[rn]*$)", lambda e: _PLAIN[e[0]], form))
        lemmas = (e.removesuffix(each) for e in stems for each in sorted(TABLES["noun_endings"]))
        entries = (MORPHOLOGY.find(each, "NOUN") for each in lemmas)
        lemma = next((e.lemma for e in entries if e and form in e.forms.values()), None)
        adjective = stem != form.lower() and lemma != form and _adjective_of(stem, stem)
        if adjective and (not lemma or MORPHOLOGY.dictionary.look_up(adjective["lemma"], "ADJ")):
            _read_as_noun(analysis, adjective)
        else:
            put(node, {"lemma": lemma, "gender": None} if lemma else {})


def _read_name(analysis: Analysis) -> None:
    """A name has its writer's spelling, and no genitive's s."""
    node, syntax, above = analysis.node, analysis.syntax, analysis.above
    at = max([analysis.word.id, *(k for k, e in analysis.parts.items() if e.relation == "NAME")])
    last, form = analysis.parts.get(at, node), syntax.words[at].form
    owning = above is not None and above.roles.get(analysis.word.id) == "owner"
    declined = owning and form.endswith("s") and "'" not in plain(syntax.marks_after(at))
    if declined or not form.startswith(("Herr", f"{last.lemma}n")):
        last.lemma = form[:-1] if declined else form
    if owning and "Definite" in node.features:
        worded(node, "other-ending" if declined else "uninflected")


def _read_determiners(analysis: Analysis) -> None:
    """Parses take some for other words, and some adjectives for them."""
    node, at, syntax, roles = analysis.node, analysis.word.id, analysis.syntax, analysis.roles
    for each in [e for e in analysis.rest if e.id < at and e.id not in roles]:
        form, loose = plain(each.form), kind(each) in ("det", "dep")
        if loose and form in TABLES["articles"] and "Definite" not in node.features:
            analysis.absorb(each)
            put(node, {"definite": TABLES["articles"][form]})
        elif (loose and determiner_stem(form)) or form in TABLES["amounts"]:
            analysis.add_part(each, Node(form, "DET", "A1INV", options={"role": "determiner"}))
    for id_, part in [(k, e) for k, e in analysis.parts.items() if e.upos == "DET"]:
        form = plain(syntax.words[id_].form)
        part.lemma = determiner_stem(form) or ""
        worded(node, "uninflected", form in TABLES["predeterminers"])
        below = [e for e in syntax.below[id_] if e.id > id_ and e in analysis.rest]
        if kind(before := syntax.words[id_ - 1]) == "fixed" and before.head == id_:  # ein paar
            part.lemma = f"{plain(before.form)} {part.lemma or form}"
        elif below or not part.lemma:
            node.dependents.remove(analysis.parts.pop(id_))
            analysis.own.remove(id_)
            other = replace(syntax.words[id_], upos="ADV" if below else "ADJ", relation="amod")
            analysis.rest = [other, *(each for each in analysis.rest if each.head != id_)]
    if node.features.get("Definite") == "Ind" and "count" not in roles.values():
        put(node, {"number": None})
    owned = any(role == "owner" and id_ > at for id_, role in roles.items())
    named = node.upos == "PROPN" and "article" in MORPHOLOGY.entry(node.lemma, "PROPN").flags
    named |= node.upos == "PROPN" and bool(analysis.having("amod"))
    worded(node, "bare", (owned or named) and "Definite" not in node.features)


def _read_pronoun(analysis: Analysis) -> None:
    word, node, syntax = analysis.word, analysis.node, analysis.syntax
    clause = clause_above(analysis) if node.lemma == "sie" else None
    if clause and clause.finite and clause.finite.form.endswith(("en", "rn", "ln", "sind")):
        subjects = [e for e in clause.having("nsubj") if e is word or e.upos == "NOUN"]
        own = word in subjects or (subjects and "vague" in node.options and word.form.islower())
        put(node, {"number": "Plur", "gender": None, "vague": None} if own else {})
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
    for each in analysis.having("case")[: "preposition" not in node.pins]:
        analysis.absorb(each)
        form = node.pins["preposition"] = plain(each.form)
        worded(node, "postposed", each.id > analysis.word.id and form not in LISTS.postpositions)
    members = syntax.having(analysis.word, "conj") * ("preposition" in node.pins)
    if members and not any(syntax.having(each, "case") for each in members):
        worded(node, "one-preposition")
    for at in analysis.own if "Definite" in node.features else ():
        pair = tuple(plain(each.form) for each in syntax.words[at - 1 : at + 1])
        usual, joined = pair in CONTRACTIONS, at in syntax.tokens and pair in ALL_CONTRACTIONS
        worded(node, "uncontracted", usual and not joined)
        worded(node, "contracted", joined and (not usual or bool(analysis.having("acl"))))


def _read_spelling(analysis: Analysis) -> None:
    node, form = analysis.node, analysis.word.form
    if node.upos not in ("NOUN", "ADJ", "ADV") or not ("ß" in form or "ss" in form):
        return
    upos = node.upos.replace("ADV", "ADJ")
    own = node.lemma.replace("ß", "ss") if "ss" in form else node.lemma
    spellings = (own, node.lemma.replace("ß", "ss"), node.lemma, node.lemma.replace("ss", "ß"))
    node.lemma = next((each for each in spellings if MORPHOLOGY.find(each, upos)), node.lemma)
    worded(node, "ß" if "ß" in form else "ss", ("ß" in form) != ("ß" in node.lemma))


def _adjective(analysis: Analysis) -> None:
    word, node, above = analysis.word, analysis.node, analysis.above
    _phrase(analysis)
    form, stem = word.form.lower(), _ENDING.sub("", word.form.lower())
    governor = above.node.upos if above else "VERB"
    if node.upos not in ("ADJ", "ADV"):
        return
    attribute = governor not in ("VERB", "ADJ", "ADV") or kind(word) == "amod"
    attribute &= node.upos == "ADJ" and (kind(word) != "advmod" or stem != form)
    found = _adjective_of(stem, node.lemma) if stem != form else None
    known = found and MORPHOLOGY.dictionary.look_up(found["lemma"], "ADJ")
    articles = analysis.having("det")
    am = {"am", "an"} & {plain(e.form) for e in analysis.syntax.words[word.id - 2 : word.id]}
    if found and found["degree"] == "Sup" and am and not attribute:
        analysis.absorb(*articles)
        put(node, {**found, "preposition": None})
    elif attribute and word.form.istitle() and form.endswith("er") and not (found and known):
        put(node, {"lemma": word.form, "degree": None})  # Berliner
    elif attribute and (stem == form or form in TABLES["uninflected"] or _DECADE.search(form)):
        worded(node, "uninflected")
    elif attribute:
        put(node, found or {"lemma": stem, "degree": None})
    elif articles and stem != form:
        _read_as_noun(analysis, found or {"lemma": stem})
    elif form.endswith("er") and node.upos == "ADJ" and not node.features.get("Degree"):
        put(node, _adjective_of(form, node.lemma) or {})


def _adjective_of(stem: str, lemma: str) -> Options | None:
    """The lemma and degree that give a stem."""
    plainer = (lemma.lower(), stem, re.sub("(e?st|er)$", "", stem), "gut", "viel", "hoch")
    for each in dict.fromkeys(plainer):
        entry = MORPHOLOGY.find(each, "ADJ")
        for degree, form in entry.forms.items() if entry else ():
            if form.replace("ß", "ss") == stem.replace("ß", "ss"):
                return {"lemma": each, "degree": None if degree == "Pos" else degree}
    return None


def _read_as_noun(analysis: Analysis, options: Options) -> None:
    node, given = analysis.node, analysis.word.features
    node.upos = "ADJ"
    put(node, {**options, "number": None, "gender": "Masc"})  # which a plural keeps
    worded(node, "elliptical", analysis.word.form.islower())
    _read_determiners(analysis)
    shown = {name.lower(): value for name, value in given.items()}
    likely = sorted(_AGREEMENTS, key=lambda each: not each.items() <= shown.items())
    cases: list[Options] = [{}, {"case": "Acc"}, {"case": "Dat"}, {"case": "Gen"}]
    analysis.put(*({**case, **who} for case, who in product(cases, likely)))


def _respell(form: str, syntax: Syntax) -> str:
    old = "ss" in form and any(is_old(each.form) for each in syntax.words[1:])
    return respelt(form, {"ß"}) if old else form


READER = Reader(
    TABLES,
    finite_cells({"Ind": ("Pres", "Past"), "Sub": ("Pres", "Past"), "Imp": ()}),
    prepare=_prepare,
    verbs=read_verbs,
    clause=read_clause,
    nominal=_nominal,
    adjective=_adjective,
    place=field_reading.place_in,
    spelling=lambda form: form.replace("ß", "ss"),
    respell=_respell,
)
