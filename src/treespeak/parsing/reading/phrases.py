"""The own words and options of a noun, a name, a pronoun, a value or a modifier."""

import re
from collections.abc import Iterator

from treespeak.grammar.words.lemmas import lemmas_of
from treespeak.languages.reading import Analysis, Options, Resources, put
from treespeak.trees.sentence import Word
from treespeak.trees.syntax import Syntax, kind, plain
from treespeak.trees.tree import Node

NOMINAL = ("NOUN", "PROPN", "PRON", "NUM", "X")
_GENDERS = ("Masc", "Fem", "Neut")
_SYMBOL = re.compile("[b-df-hj-np-tv-xz°/]+", re.I)  # a unit, which no count inflects: km/h
_CLOSED_CLASS = ("ADP", "SCONJ", "CCONJ", "PART")


def joined(words: list[Word], syntax: Syntax) -> str:
    """A preposition or a conjunction of one word or several, with any elision undone."""
    parts = [part for word in words for part in (word, *syntax.having(word, "fixed"))]
    last = parts[-1] if parts else None

    def text(word: Word) -> str:
        form, lemma = plain(word.form), plain(word.lemma)
        changed = form.endswith("'") or word.id in syntax.tokens or form.startswith(lemma)
        return lemma if changed and word.upos in _CLOSED_CLASS and word is last else form

    return " ".join(map(text, parts))


def unspelt(word: Word) -> str:
    """A word's form without the capital that its place in the sentence gave it."""
    lower = word.lemma[:1].islower() and word.form[1:] == word.form[1:].lower()
    return word.form.lower() if lower and word.upos != "PROPN" else word.form


def read_phrase(analysis: Analysis, language: Resources) -> None:
    word, node, syntax = analysis.word, analysis.node, analysis.syntax
    tables = language.reader.tables
    analysis.own.append(word.id)
    markers = [each for each in analysis.having("case", "mark") if each.id < word.id]
    if markers:
        node.pins["preposition"] = joined(markers, syntax)
        analysis.absorb(*markers)
    if fixed := analysis.having("fixed", "goeswith"):
        analysis.absorb(*fixed)
        node.lemma = " ".join(map(unspelt, [word, *fixed]))
        if [each.id for each in fixed] == [*range(word.id + 1, word.id + 1 + len(fixed))]:
            written = plain(syntax.text(word.id, fixed[-1].id))  # d'abord, au moins
            node.lemma = node.lemma if written == plain(node.lemma) else written
        node.upos = word.upos if word.upos in ("CCONJ", "PRON", "NUM") else "ADV"
    elif word.upos in ("PRON", "DET") or plain(word.form) in tables.get("clitics", ()):
        _read_pronoun(analysis, language)
    elif word.upos == "NOUN" and any(map(str.isalpha, word.form)):
        _read_noun(analysis, language)
    elif word.upos == "PROPN":
        _read_name(analysis)
    elif word.upos in ("ADJ", "ADV") and not word.form[0].isdigit():
        _read_modifier(analysis, tables)
    elif word.upos in (*_CLOSED_CLASS, "INTJ"):
        node.upos, node.lemma = word.upos, unspelt(word)
    else:
        _read_value(analysis)
    if node.upos in NOMINAL:
        _read_determiners(analysis, language)
        _read_case(analysis, language)
        language.reader.nominal(analysis)
    else:
        language.reader.adjective(analysis)
        for each in analysis.having("xcomp", "ccomp")[:1]:
            analysis.roles.setdefault(each.id, "complement")


def _read_pronoun(analysis: Analysis, language: Resources) -> None:
    word, tables = analysis.word, language.reader.tables
    form = plain(word.form).strip("-")
    analysis.node.upos = "PRON"
    owning = analysis.above is not None and analysis.above.roles.get(word.id) == "owner"
    known = tables.get("possessives" if owning else "pronouns", {}).get(form)
    if known:
        given = {name.lower(): value for name, value in word.features.items()}
        fitting = sorted(known, key=lambda e: sum(given.get(k, v) != v for k, v in e.items()))
        analysis.put(*(known if owning else fitting))
        if word.relation.startswith("expl"):
            analysis.node.options["dummy"] = True
        return
    features = {k.lower(): v for k, v in word.features.items() if v in ("Plur", *_GENDERS)}
    features = {name: features[name] for name in ("number", "gender") if name in features}
    lemmas = dict.fromkeys([plain(word.lemma), form])
    analysis.put(*({"lemma": each, **more} for more in (features, {}) for each in lemmas))


def _read_noun(analysis: Analysis, language: Resources) -> None:
    word, morphology = analysis.word, language.morphology
    analysis.node.upos, given = "NOUN", word.features
    gendered = language.grammar.gendered

    def readings() -> Iterator[Options]:
        plural = given.get("Number", "Sing" if plain(word.form) == plain(word.lemma) else "Plur")
        numbers = ("Plur", "Sing") if plural in ("Plur", "Ptan") else ("Sing", "Plur")
        gender = given.get("Gender") if gendered and given.get("Gender") in _GENDERS else None
        entry = morphology.find(word.lemma, "NOUN", gender or "")
        usual = morphology.find(word.lemma, "NOUN")
        settled = entry is not None and entry.gender in _GENDERS and entry == usual
        own = word.lemma.lower() if word.form.islower() and not entry else word.lemma
        for each in dict.fromkeys([None if settled else gender, gender]):
            yield from ({"lemma": own, "number": n, "gender": each} for n in numbers)
        for lemma in (*lemmas_of(plain(word.form), "NOUN", morphology), unspelt(word)):
            if lemma != word.lemma:
                yield from ({"lemma": lemma, "number": n} for n in numbers)

    put(analysis.node, analysis.choose(readings()) or {})
    if analysis.having("nummod") and _SYMBOL.fullmatch(word.form):
        analysis.node.pins["form"] = word.form
    _read_parts(analysis, "compound")


def takes_number(word: Word, number: str, syntax: Syntax, language: Resources) -> bool:
    """Whether a subject could count as this number: by its form, or as a group or a quantity."""
    morphology, tables = language.morphology, language.reader.tables
    if word.upos != "NOUN":
        return plain(word.form) not in tables.get("pronouns", ())
    entry = morphology.find(word.lemma, "NOUN")
    group = syntax.having(word, "nummod") or word.lemma in tables.get("collectives", ())
    if entry is None or group:
        return True
    form = morphology.inflect(entry, {"Number": number, "Case": "Nom"})
    return plain(form or "") == plain(word.form)


def _read_name(analysis: Analysis) -> None:
    word, node = analysis.word, analysis.node
    node.upos = "PROPN"
    declined = "Case" in word.features and plain(word.lemma) != plain(word.form)
    gender = {"gender": word.features["Gender"]} if word.features.get("Gender") in _GENDERS else {}
    number = {"number": "Plur"} if word.features.get("Number") == "Plur" else {}
    lemmas = [word.lemma, word.form] if declined else [word.form]
    alike = [{**gender, **number}, *[{}] * bool(gender or number)]
    analysis.put(*({"lemma": each, **more} for more in alike for each in lemmas))
    _read_parts(analysis, "compound", "flat", declined=declined and node.lemma == word.lemma)


def _read_parts(analysis: Analysis, *relations: str, declined: bool = False) -> None:
    """The plain words next to a head that make one name or compound with it."""
    syntax, at = analysis.syntax, analysis.word.id
    parts = {each.id: each for each in analysis.having(*relations) if not syntax.below[each.id]}
    for step in (-1, 1) if parts else ():
        place = at + step
        while (part := parts.get(place)) and syntax.gaps[max(place, place - step)]:
            lemma = part.lemma if declined else unspelt(part)
            analysis.add_part(part, Node(lemma, analysis.node.upos, "NAME", lin=place - at))
            place += step


def _read_modifier(analysis: Analysis, tables: Options) -> None:
    word, node = analysis.word, analysis.node
    node.upos = word.upos
    degree = word.features.get("Degree") if word.features.get("Degree") in ("Cmp", "Sup") else None
    lemma = word.lemma.lower() if word.form.islower() else word.lemma
    readings: list[Options] = [{"lemma": lemma, "degree": degree}, {"lemma": unspelt(word)}]
    if word.upos == "ADV" and not degree:
        readings.reverse()
    graders = [each for each in analysis.named(tables.get("graders", ())) if each.id == word.id - 1]
    if graders and not degree and analysis.choose([True, False]):
        analysis.absorb(graders[0])
        readings = [{"lemma": lemma, "degree": tables["graders"][plain(graders[0].form)]}]
    if word.features.get("Gender") in _GENDERS and analysis.above is None:
        readings.append({**readings[0], "gender": word.features["Gender"]})
    analysis.put(*readings[: 1 + (readings[0] != readings[-1]) * len(readings)])


def _read_value(analysis: Analysis) -> None:
    word, node = analysis.word, analysis.node
    if word.upos == "NUM" and word.form.isalpha():
        node.upos = "NUM"
        analysis.put({"lemma": word.lemma.lower()}, {"lemma": unspelt(word)})
    elif word.form.isascii() and word.form.isdigit() and len(word.form) < 4 and word.form[0] != "0":
        node.upos, node.lemma, node.options["value"] = "NUM", word.form, "numeral"
    else:
        node.upos, node.lemma, node.options["value"] = "X", word.form, "verbatim"


def _read_determiners(analysis: Analysis, language: Resources) -> None:
    syntax, node, roles = analysis.syntax, analysis.node, analysis.roles
    tables, at = language.reader.tables, analysis.word.id
    for word in list(analysis.rest):
        relation, form = kind(word), plain(word.form)
        possessive = word.relation.endswith(":poss") or word.features.get("Poss") == "Yes"
        possessive |= relation == "det" and form in tables.get("possessives", ())
        genitive = word.features.get("Case") == "Gen" and not syntax.having(word, "case")
        if node.upos == "PRON":
            role = ""
        elif possessive or (relation == "nmod" and genitive and word.upos != "NUM"):
            role = "owner"
        elif relation == "det" and word.id < at:
            if form in tables.get("articles", ()) and "Definite" not in node.features:
                analysis.absorb(word)
                node.features["Definite"] = tables["articles"][form]
                if "value" in node.options and word.features.get("Number") == "Sing":  # le 3 mars
                    node.features["Number"] = "Sing"
            else:
                lemma = analysis.choose(dict.fromkeys([plain(word.lemma), form])) or form
                analysis.add_part(word, Node(lemma, "DET", "A1INV", options={"role": "determiner"}))
            continue
        else:
            role = "count" if relation == "nummod" and word.id < at and node.upos == "NOUN" else ""
        if relation == "appos" and syntax.marks_before(syntax.extent(word)[0]):
            role = "apposition"
        if role and role not in roles.values():
            roles[word.id] = role


def _read_case(analysis: Analysis, language: Resources) -> None:
    """A case is given only where the one that the grammar would choose is not the writer's."""
    cases = language.grammar.options["noun"].get("case")
    if cases and not analysis.word.relation.startswith("nsubj"):
        parsed = analysis.word.features.get("Case")
        ordered = sorted(cases, key=lambda each: each != parsed)
        analysis.put({}, *({"case": each} for each in ordered))
