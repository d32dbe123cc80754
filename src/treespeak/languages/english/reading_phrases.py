"""What is particular to reading English nouns, names, pronouns, adjectives and adverbs."""

from treespeak.languages.english import WORDS
from treespeak.languages.english.grammar import English
from treespeak.languages.english.morphology import MORPHOLOGY, regular_forms
from treespeak.languages.english.nouns import takes_article
from treespeak.languages.english.order import FIELDS, MEDIAL, usual_field
from treespeak.languages.reading import Analysis, prepared, put, worded
from treespeak.trees.sentence import Word
from treespeak.trees.syntax import kind, plain
from treespeak.trees.tree import Node

TABLES = prepared(WORDS["reading"])
_SERIES = WORDS.set("order.adjectives.series")
_CLAUSAL = ("csubj", "ccomp", "advcl", "xcomp")
_ARGUMENTS = ("nsubj", "obj", "iobj", "obl", "nmod")


def subject_of(clause: Analysis) -> Word | None:
    return next(iter(clause.having("nsubj", "csubj", "expl")), None)


def read_nominal(analysis: Analysis) -> None:
    node, word = analysis.node, analysis.word
    for mark in analysis.having("case"):
        if plain(mark.form) in ("'s", "'", "s") and not analysis.syntax.below[mark.id]:
            analysis.absorb(mark)
            short = plain(mark.form) == "'" and node.features.get("Number") != "Plur"
            worded(node, "'", short)
            worded(node, "own", word.relation != "nmod:poss")
    if word.relation == "nmod:poss" and analysis.having("nmod", "appos", "acl"):
        node.pins["position"] = "before"
    _read_question_word(analysis)
    if node.upos == "NOUN":
        _read_noun(analysis)
    if node.upos not in ("NOUN", "PROPN"):
        return
    _read_capitals(analysis)
    if "Definite" not in node.features and "owner" not in analysis.roles.values():
        parts = [each for _, each in sorted({**analysis.parts, word.id: node}.items())]
        name = " ".join(each.lemma for each in parts if each.upos != "DET")
        graded = (e for each in analysis.having("amod") for e in analysis.syntax.walk(each))
        best = any(each.features.get("Degree") == "Sup" for each in graded)
        titled = node.upos == "PROPN" and takes_article(MORPHOLOGY.entry(name, "PROPN"))
        worded(node, "bare", best or titled)


def _read_noun(analysis: Analysis) -> None:
    node, form, roles = analysis.node, plain(analysis.word.form), analysis.roles
    if form == "people" and node.lemma.lower() in ("people", "person"):
        put(node, {"lemma": "person", "number": "Plur"})
    entry = MORPHOLOGY.entry(node.lemma, "NOUN")
    plural = MORPHOLOGY.inflect(entry, {"Number": "Plur"})
    if node.features.get("Number") == "Plur":
        regular = form != plural and form == regular_forms(node.lemma, "NOUN")["Plur"]
        worded(node, "regular", regular)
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
        worded(node, "free")
    start = max(word.id + 1, word.head)
    for mark in analysis.having("case") if "preposition" not in node.pins else ():
        if mark.id > start and mark.upos == "ADP" and not syntax.below[mark.id]:
            analysis.absorb(mark)
            put(node, {"preposition": plain(mark.form), "wording": "stranded"})


def is_dummy(analysis: Analysis, word: Word) -> bool:
    """ "It rains" and "It is hard to fix it" are about nothing, but "It is hard to fix" is not."""
    syntax, lemma = analysis.syntax, analysis.head.lemma
    clauses = [e for e in syntax.having(analysis.head, *_CLAUSAL) if e.id > word.id]
    if kind(word) != "expl":
        tensed = any(syntax.having(each, "nsubj", "expl") for each in clauses)
        return lemma in TABLES["impersonal"] or (lemma in TABLES["seeming"] and tensed)
    whole = not clauses or syntax.having(clauses[0], "nsubj", "obj", "ccomp", "xcomp", "cop", "obl")
    return bool(whole) or lemma not in TABLES["tough"]


def is_dummy_object(analysis: Analysis) -> bool:
    """ "We made it easy to win"."""
    syntax = analysis.syntax
    complements = (syntax.words[at] for at, role in analysis.roles.items() if role == "complement")
    return any(each.upos == "ADJ" and syntax.having(each, *_CLAUSAL) for each in complements)


def read_adjective(analysis: Analysis) -> None:
    node, word, form = analysis.node, analysis.word, plain(analysis.word.form)
    _read_question_word(analysis)
    if node.upos != "ADJ":
        return
    if word.id > 1 and not analysis.syntax.marks_before(word.id):
        node.lemma = word.form if form == node.lemma.lower() else node.lemma
    degree = node.features.get("Degree")
    if degree and form == node.lemma.lower() and len(analysis.own) > 1:
        worded(node, "more", degree in MORPHOLOGY.entry(form, "ADJ").forms)
    determiners = [each for each in analysis.rest if each.relation in ("det", "nmod:poss")]
    if form in TABLES["quantifiers"] and kind(word) in _ARGUMENTS and not determiners:
        node.upos = "PRON"
        put(node, {"lemma": form, "degree": None})
        return
    if word.relation == "nsubj:pass" and not degree:  # or it would be the verb's complement
        node.upos = "NOUN"
    for each in determiners:
        if each.relation == "nmod:poss":
            analysis.roles[each.id] = "owner"
        elif plain(each.form) in TABLES["articles"]:
            analysis.absorb(each)
            node.features["Definite"] = TABLES["articles"][plain(each.form)]
    worded(node, "bare", degree == "Sup" and not determiners)


def place_attribute(analysis: Analysis, word: Word, node: Node) -> None:
    """An adjective's side of a count: "a full two days", "two other days"."""
    counts = [at for at, each in analysis.roles.items() if each == "count"]
    if counts and node.pins.get("position") == "before" and node.upos == "ADJ":
        early = word.id < counts[0]
        worded(node, "early" if early else "late", early != (node.lemma in _SERIES))


def place_among_verbs(analysis: Analysis, word: Word, node: Node) -> None:
    """Name a modifier's field, if the sentence shows that it is not in its usual one."""
    words, subject = analysis.syntax.words, subject_of(analysis)
    verbs = [e.id for e in analysis.verbs] + [e for e in analysis.own if words[e].form == "to"]
    negator = next((e for e in analysis.own if plain(words[e].form) in English.negators), 0)
    copula, verbs = analysis.node.lemma == "be", sorted(verbs)
    if not verbs or (word.id < verbs[0] and not subject and node.upos != "ADV"):
        return
    passed = sum(each < word.id for each in verbs)
    if not (passed or subject) and (node.lemma == "so" or analysis.syntax.marks_before(verbs[0])):
        node.pins["position"] = "first"
        return
    fields = ["outside", *FIELDS]
    if passed > 1:
        fields = ["inner"] if copula and passed < len(verbs) else ["late"]
    elif passed == 0 and (len(verbs) > 1 or copula):
        fields = ["early", *["outside"] * (bool(negator) and words[negator].form != "not")]
    elif passed and (negator > word.id or node.lemma == "rather"):
        asked = subject and subject.id > verbs[0]
        fields = ["middle", *["outside"] * bool(asked or words[verbs[0]].lemma == "be")]
    elif passed:
        infinitive = words[verbs[0]].form == "to"
        fields = ["inner", *["outside"] * (not (negator or infinitive))]
        fields += ["late"] * (len(verbs) == (1 if copula else 2))
    usual = usual_field(node.lemma) if node.upos == "ADV" else ""
    if node.lemma == "just" and "inner" in fields and not negator:
        worded(node, "inner")  # To deny "just a game" is to say "not just a game".
    elif copula and passed == len(verbs) and node.lemma not in MEDIAL and usual != "outside":
        worded(node, "late" if negator < word.id and node.lemma != "rather" else fields[0])
    elif usual not in fields or (copula and passed == len(verbs) and node.lemma not in MEDIAL):
        worded(node, next(each for each in (usual, *fields) if each in fields and each in FIELDS))
    if "wording" in node.options or node.lemma in MEDIAL:
        del node.pins["position"]
