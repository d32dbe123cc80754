"""What is particular to reading a German parse as a built tree: its phrases, and the whole."""

import re
from dataclasses import replace
from itertools import product

from treespeak.languages.german import WORDS, spelling
from treespeak.languages.german.clauses import QUESTION_WORDS
from treespeak.languages.german.declension import OTHER_PRONOUNS, QUANTIFIERS, determiner_stem
from treespeak.languages.german.field_reading import APART, TABLES, place_in_clause, place_in_phrase
from treespeak.languages.german.government import POSTPOSITIONS
from treespeak.languages.german.morphology import MORPHOLOGY
from treespeak.languages.german.nouns import LARGE_NUMBERS
from treespeak.languages.german.verb_reading import FOCUSING, read_clause, read_verbs
from treespeak.languages.reading import Analysis, Options, Reader, finite_cells, put
from treespeak.trees.sentence import Word
from treespeak.trees.syntax import QUOTES, Syntax, kind, plain
from treespeak.trees.tree import Node

_RELATIVES = WORDS.set("grammar.relative_words")
_POLITE = re.compile("Sie|Ihnen|Ihr(e[mnrs]?)?")
_NOMINAL = ("NOUN", "PROPN", "PRON", "X", "NUM")
_ENDING = re.compile("e[mnrs]?$")
_AGREEMENTS = [*({"gender": each} for each in ("Neut", "Masc", "Fem")), {"number": "Plur"}]


def _phrase(analysis: Analysis) -> None:
    """What nouns and adjectives have in common."""
    word, node, above = analysis.word, analysis.node, analysis.above
    if above:
        analysis.rest = [e for e in analysis.rest if all(e.id != taken.id for taken in above.rest)]
        for each in analysis.syntax.having(above.head, "advmod") * (above.node.upos == "VERB"):
            later = [e for e in above.rest if e.id > each.id and kind(e) not in APART]
            left = each.id not in (*above.own, *(e.id for e in above.rest)) and each.id < word.id
            if (
                left
                and later[:1] == [word]
                and each.id < above.verbs[0].id
                and plain(each.form) in FOCUSING
            ):
                analysis.rest = [each, *analysis.rest]
    _read_spelling(analysis)
    _read_prepositions(analysis)
    while above and above.node.upos != "VERB":
        above = above.above
    if plain(word.form) in QUESTION_WORDS and above and above.finite and above.finite.id < word.id:
        put(node, {"wording": "in-place"})
    words, above = analysis.syntax.words, analysis.above
    for each in analysis.named({"nicht"}):
        if "nur" in (plain(e.form) for e in words[each.id + 1 : each.id + 2]):
            analysis.absorb(each)
    if plain(word.form) == "nur" and plain(words[word.id - 1].form) == "nicht":
        holder = next((e for e in (analysis, above) if e and word.id - 1 in e.own), None)
        if holder:
            holder.own.remove(word.id - 1)
            analysis.own.append(word.id - 1)
            node.lemma = "nicht nur"


def _nominal(analysis: Analysis) -> None:
    word, node, syntax = analysis.word, analysis.node, analysis.syntax
    _phrase(analysis)
    stem = determiner_stem(plain(word.form))
    determined = analysis.parts or "Definite" in node.features or analysis.having("det")
    pronoun = (word.form.islower() and stem) or plain(word.form) in OTHER_PRONOUNS
    if node.upos in ("NOUN", "PROPN") and pronoun and not determined:
        plural = stem and node.features.get("Number") == "Plur"
        node.upos, node.lemma = "PRON", str(stem) if plural else plain(word.form)
    if node.upos == "PRON" and determined and stem in QUANTIFIERS | {"beid"}:
        put(node, {"lemma": stem, "number": None, "wording": "elliptical"})
        _read_as_noun(analysis)
    elif node.upos == "PRON":
        _read_pronoun(analysis)
    else:
        _read_determiners(analysis)
    if node.upos == "PROPN":
        _read_name(analysis)
    for each in [e for e in syntax.below[word.id] if e.id < word.id]:
        if f"{plain(syntax.words[each.id - 1].form)} {plain(each.form)}" in TABLES["amounts"]:
            _read_amount(analysis, each, syntax.words[each.id - 1])
    if node.upos != "NOUN":
        return
    for each in analysis.having("acl", "ccomp", "xcomp")[:1]:
        opening = [plain(e.form) for e in syntax.words[syntax.extent(each)[0] :][:2]]
        unmarked = not syntax.having(each, "mark") and _RELATIVES.isdisjoint(opening)
        if unmarked and syntax.having(each, "nsubj"):
            analysis.roles[each.id] = "complement"
    for each in analysis.having("nmod", "compound", "dep", "nummod"):
        large = each.lemma in LARGE_NUMBERS and each.id < word.id
        if large and "count" not in analysis.roles.values():
            analysis.roles[each.id] = "count"
    _read_noun(analysis)


def _read_noun(analysis: Analysis) -> None:
    """A tagger's lemma often does not give the form, above all in a compound."""
    form, node = analysis.word.form, analysis.node
    if analysis.parts.keys() & {e.id for e in analysis.syntax.having(analysis.word, "compound")}:
        return
    if form.lower().startswith(node.lemma.lower()) and not form.islower() and not form.isupper():
        node.lemma = form[: len(node.lemma)]
    entry = MORPHOLOGY.find(node.lemma, "NOUN")
    if entry and "adjectival" in entry.flags:
        return
    singular = (
        entry
        and node.features.get("Number") != "Plur"
        and form not in (entry.forms.get("GenSing"), entry.forms.get("DatSing"))
    )
    ending = form.removeprefix(node.lemma)
    if singular and (ending in ("s", "es") or (ending == "e" and "preposition" in node.pins)):
        put(
            node,
            {"wording": "other-ending"} if analysis.word.features.get("Number") == "Sing" else {},
        )
    if entry and (
        form.lower() in map(str.lower, entry.forms.values()) or "wording" in node.options
    ):
        return
    stem = _ENDING.sub("", form.lower())
    if (
        stem != form.lower()
        and not MORPHOLOGY.find(form, "NOUN")
        and (found := _adjective_of(stem, stem))
    ):
        put(node, {**found, "number": None, "wording": "elliptical" if form.islower() else None})
        _read_as_noun(analysis)
        return
    for lemma in dict.fromkeys(form.removesuffix(each) for each in TABLES["noun_endings"]):
        if (other := MORPHOLOGY.find(lemma, "NOUN")) and form in other.forms.values():
            node.lemma = lemma
            return


def _read_name(analysis: Analysis) -> None:
    """A name has its writer's spelling, and no genitive's s."""
    node, words, above = analysis.node, analysis.syntax.words, analysis.above
    at = max(
        [analysis.word.id, *(k for k, part in analysis.parts.items() if part.relation == "NAME")]
    )
    last, form = analysis.parts.get(at, node), words[at].form
    owning = above is not None and above.roles.get(analysis.word.id) == "owner"
    if owning and form.endswith("s") and "'" not in plain(analysis.syntax.marks_after(at)):
        last.lemma = form[:-1]
        put(node, {"wording": "other-ending"} if "Definite" in node.features else {})
    elif not form.startswith(("Herr", f"{last.lemma}n")):
        last.lemma = form
        put(node, {"wording": "uninflected"} if owning and "Definite" in node.features else {})


def _read_determiners(analysis: Analysis) -> None:
    """Parses take some for other words, and some adjectives for them."""
    node, at = analysis.node, analysis.word.id
    for each in (
        e for e in analysis.having("det", "dep") if e.id < at and e.id not in analysis.roles
    ):
        form = plain(each.form)
        if form in TABLES["articles"] and "Definite" not in node.features:
            analysis.absorb(each)
            put(node, {"definite": TABLES["articles"][form]})
        elif form in TABLES["possessives"] and "owner" not in analysis.roles.values():
            analysis.roles[each.id] = "owner"
        elif determiner_stem(form):
            analysis.add_part(each, Node(form, "DET", "A1INV", options={"role": "determiner"}))
    for id_, part in [(k, e) for k, e in analysis.parts.items() if e.upos == "DET"]:
        word = analysis.syntax.words[id_]
        part.lemma = determiner_stem(plain(word.form)) or ""
        put(
            node, {"wording": "uninflected"} if plain(word.form) in TABLES["predeterminers"] else {}
        )
        below = [e for e in analysis.syntax.below[id_] if e.id > id_ and e in analysis.rest]
        if below or not part.lemma:
            node.dependents.remove(analysis.parts.pop(id_))
            analysis.own.remove(id_)
            other = replace(word, upos="ADV" if below else "ADJ", relation="amod")
            analysis.rest = [other, *(each for each in analysis.rest if each.head != id_)]
    owner = next((k for k, role in analysis.roles.items() if role == "owner"), 0)
    named = node.upos == "PROPN" and (
        analysis.having("amod") or "article" in MORPHOLOGY.entry(node.lemma, "PROPN").flags
    )
    if (owner > at or named) and "Definite" not in node.features:
        put(node, {"wording": "bare"})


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
    finite = analysis.above.finite if analysis.above else None
    if form == "was" and finite and finite.id < word.id and "preposition" not in node.pins:
        put(node, {"lemma": "etwas", "wording": "clipped", "number": None, "gender": None})
    elif form in TABLES["adverbs"]:
        node.upos, node.lemma, node.features = "ADV", form, {}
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
    for each in analysis.having("cc"):
        if each.id < analysis.word.id and plain(each.form) in ("als", "wie", "für"):
            analysis.absorb(each)
            given = node.pins.get("preposition", "")
            node.pins["preposition"] = f"{plain(each.form)} {given}".strip()
    for each in analysis.having("case"):
        if each.id > analysis.word.id and not syntax.below[each.id]:
            if "preposition" in node.pins:
                analysis.roles[each.id] = "modifier"
                continue
            analysis.absorb(each)
            node.pins["preposition"] = plain(each.form)
            put(node, {} if plain(each.form) in POSTPOSITIONS else {"wording": "postposed"})
    members = syntax.having(analysis.word, "conj") * ("preposition" in node.pins)
    if members and not any(syntax.having(each, "case") for each in members):
        determined = any(syntax.having(each, "det") for each in (analysis.word, *members))
        put(node, {"wording": "one-preposition"} if determined else {})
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
    own = node.lemma.replace("ß", "ss") if "ss" in form else node.lemma
    spellings = (own, node.lemma.replace("ß", "ss"), node.lemma, node.lemma.replace("ss", "ß"))
    node.lemma = next((each for each in spellings if MORPHOLOGY.find(each, upos)), node.lemma)
    if ("ß" in form) != ("ß" in node.lemma):
        put(node, {"wording": "ß" if "ß" in form else "ss"})


def _adjective(analysis: Analysis) -> None:
    word, node, above = analysis.word, analysis.node, analysis.above
    _phrase(analysis)
    form, stem = word.form.lower(), _ENDING.sub("", word.form.lower())
    if form in ("schon", "bereits") and above:  # before a time it is no opposite of "noch nicht"
        following = analysis.syntax.words[word.id + 1 :][:1]
        timed = any(plain(e.form) in TABLES["moments"] or e.form[:4].isdigit() for e in following)
        node.upos = "PART" if timed or above.node.upos != "VERB" else node.upos
    if form in QUESTION_WORDS:
        node.upos, node.lemma, node.features = "ADV", form, {}
    if node.upos not in ("ADJ", "ADV") or form in QUESTION_WORDS:
        return
    attribute = node.upos == "ADJ" and above is not None and above.node.upos in _NOMINAL
    attribute |= node.upos == "ADJ" and kind(word) == "amod"
    attribute &= kind(word) != "advmod" or stem != form
    found = _adjective_of(stem, node.lemma) if stem != form else None
    known = found and MORPHOLOGY.dictionary.look_up(found["lemma"], "ADJ")
    articles = analysis.having("det")
    if found and found["degree"] == "Sup" and not attribute and _follows_am(analysis):
        analysis.absorb(*articles)
        put(node, {**found, "preposition": None})
    elif attribute and word.form.istitle() and form.endswith("er") and not (found and known):
        put(node, {"lemma": word.form, "degree": None})  # Berliner
    elif attribute and (stem == form or (not found and form in TABLES["uninflected"])):
        put(node, {"wording": "uninflected"})
    elif attribute or (articles and stem != form):
        put(node, found or {"lemma": stem, "degree": None})
        if not attribute:
            put(node, {"wording": "elliptical"} if word.form.islower() else {})
            _read_as_noun(analysis)
    elif form.endswith("er") and node.upos == "ADJ" and not node.features.get("Degree"):
        put(node, _adjective_of(form, node.lemma) or {})


def _follows_am(analysis: Analysis) -> bool:
    words, at = analysis.syntax.words, analysis.word.id
    return plain(words[at - 1].form) == "am" or (at > 2 and plain(words[at - 2].form) == "an")


def _adjective_of(stem: str, lemma: str) -> Options | None:
    """The lemma and degree that give a stem."""
    plainer = (lemma.lower(), stem, re.sub("(e?st|er)$", "", stem), "gut", "viel", "hoch")
    for each in dict.fromkeys(plainer):
        entry = MORPHOLOGY.find(each, "ADJ")
        for degree, form in entry.forms.items() if entry else ():
            if form.replace("ß", "ss") == stem.replace("ß", "ss"):
                return {"lemma": each, "degree": None if degree == "Pos" else degree}
    return None


def _read_as_noun(analysis: Analysis) -> None:
    node, given = analysis.node, analysis.word.features
    node.upos = "ADJ"
    _read_determiners(analysis)
    node.features.pop("Gender", None)
    shown = {name.lower(): value for name, value in given.items()}
    likely = sorted(_AGREEMENTS, key=lambda each: not each.items() <= shown.items())
    cases: list[Options] = [{}, {"case": "Acc"}, {"case": "Dat"}, {"case": "Gen"}]
    analysis.put(*({**case, **who} for case, who in product(cases, likely)))


def _place(head: Analysis, word: Word, node: Node) -> None:
    if node.options.get("role") == "owner" and node.upos != "PRON":
        put(node, {"position": "before" if word.id < head.word.id else "after"})
    if head.node.upos == "VERB":
        place_in_clause(head, word, node)
    elif word.id > head.word.id:
        place_in_phrase(head, word, node)
    elif "-" in head.syntax.marks_after(word.id) and node.upos in _NOMINAL:
        put(node, {"wording": "hyphen"})
    elif plain(word.form) in FOCUSING and word.id < min(head.own):
        put(node, {"position": None})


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
