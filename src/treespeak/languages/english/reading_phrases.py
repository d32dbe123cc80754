"""What is particular to reading English nouns, names, pronouns and adjectives."""

from treespeak.grammar.tables import words
from treespeak.languages.english import WORDS
from treespeak.languages.english.grammar import English
from treespeak.languages.english.morphology import MORPHOLOGY, regular_forms
from treespeak.languages.english.nouns import takes_article
from treespeak.languages.reading import Analysis, prepared, put
from treespeak.trees.syntax import kind, plain

TABLES = prepared(WORDS["reading"]) | {"series": words(WORDS["order.adjectives"]["series"])}
_ARGUMENTS = ("nsubj", "obj", "iobj", "obl", "nmod")


def read_nominal(analysis: Analysis) -> None:
    node, word = analysis.node, analysis.word
    for mark in analysis.having("case"):
        if plain(mark.form) in ("'s", "'", "s") and not analysis.syntax.below[mark.id]:
            analysis.absorb(mark)
            short = plain(mark.form) == "'" and node.features.get("Number") != "Plur"
            put(node, {"wording": "'"} if short else {})
            put(node, {"wording": "own"} if word.relation != "nmod:poss" else {})
    if word.relation == "nmod:poss" and analysis.having("nmod", "appos", "acl"):
        node.pins["position"] = "before"
    _read_question_word(analysis)
    if node.upos == "NOUN":
        _read_noun(analysis)
    if node.upos in ("NOUN", "PROPN"):
        _read_capitals(analysis)
        parts = [each for _, each in sorted({**analysis.parts, word.id: node}.items())]
        name = " ".join(each.lemma for each in parts if each.upos != "DET")
        titled = node.upos == "PROPN" and takes_article(MORPHOLOGY.entry(name, "PROPN"))
        best = any(each.features.get("Degree") == "Sup" for each in analysis.having("amod"))
        best |= any(
            e.lemma == "most" for a in analysis.having("amod") for e in analysis.syntax.below[a.id]
        )
        if (
            (titled or best)
            and "Definite" not in node.features
            and "owner" not in analysis.roles.values()
        ):
            put(node, {"wording": "bare"})


def _read_noun(analysis: Analysis) -> None:
    node, form, roles = analysis.node, plain(analysis.word.form), analysis.roles
    if form == "people" and node.lemma.lower() in ("people", "person"):
        put(node, {"lemma": "person", "number": "Plur"})
    entry = MORPHOLOGY.entry(node.lemma, "NOUN")
    plural = MORPHOLOGY.inflect(entry, {"Number": "Plur"})
    if node.features.get("Number") == "Plur":
        regular = form != plural and form == regular_forms(node.lemma, "NOUN")["Plur"]
        put(node, {"wording": "regular"} if regular else {})
        return
    for at in [at for at, role in roles.items() if role == "count"]:
        if plain(analysis.syntax.words[at].form) not in ("1", "one") and plural != form:
            roles[at] = "modifier"  # "the 1993 comedy"
    if any(each.lemma in ("all", "most") for each in analysis.parts.values()):
        node.options["singular"] = True


def _read_capitals(analysis: Analysis) -> None:
    """A lemma may lack the capitals of an acronym, or those that a compound has in a title."""
    words, node, word = analysis.syntax.words, analysis.node, analysis.word
    for at, part in analysis.parts.items():
        if part.relation == "NAME" and at > 1 and not analysis.syntax.marks_before(at):
            part.lemma = words[at].form
    stem = word.form[: len(node.lemma)]
    if len(stem) > 1 and stem[1:] != stem[1:].lower() and stem.lower() == node.lemma.lower():
        shouted = word.form.isupper() and MORPHOLOGY.find(node.lemma.lower(), "NOUN")
        node.lemma = node.lemma if shouted and (len(stem) > 3 or stem != word.form) else stem


def _read_question_word(analysis: Analysis) -> None:
    """One that heads a clause asks nothing, and one that is fronted may strand a preposition."""
    node, word, syntax = analysis.node, analysis.word, analysis.syntax
    if plain(word.form) in English.question_words and analysis.having("acl", "advcl"):
        put(node, {"wording": "free"})
    for mark in analysis.having("case"):
        apart = mark.id > word.id + 1 and not syntax.below[mark.id] and mark.upos == "ADP"
        if (
            apart
            and "preposition" not in node.pins
            and mark.id > syntax.words[word.head].id * (word.head > word.id)
        ):
            analysis.absorb(mark)
            put(node, {"preposition": plain(mark.form), "wording": "stranded"})


def read_adjective(analysis: Analysis) -> None:
    node, word, form = analysis.node, analysis.word, plain(analysis.word.form)
    _read_question_word(analysis)
    if node.upos != "ADJ":
        return
    if word.id > 1 and not analysis.syntax.marks_before(word.id):
        node.lemma = word.form if form == node.lemma.lower() else node.lemma
    degree = node.features.get("Degree")
    if degree and form == node.lemma.lower() and len(analysis.own) > 1:
        put(node, {"wording": "more"} if degree in MORPHOLOGY.entry(form, "ADJ").forms else {})
    determiners = [each for each in analysis.rest if each.relation in ("det", "nmod:poss")]
    if form in TABLES["quantifiers"] and kind(word) in _ARGUMENTS and not determiners:
        node.upos = "PRON"
        put(node, {"lemma": form, "degree": None})
        return
    for each in determiners:
        if each.relation == "nmod:poss":
            analysis.roles[each.id] = "owner"
        elif plain(each.form) in TABLES["articles"]:
            analysis.absorb(each)
            node.features["Definite"] = TABLES["articles"][plain(each.form)]
    put(node, {"wording": "bare"} if degree == "Sup" and not determiners else {})
