"""What is particular to reading an English parse as a built tree."""

from dataclasses import replace

from treespeak.languages.english import LISTS, WORDS, reading_phrases, ruled
from treespeak.languages.english.doubts import doubt
from treespeak.languages.english.grammar import English
from treespeak.languages.english.morphology import MORPHOLOGY, variant
from treespeak.languages.english.order import MEDIAL
from treespeak.languages.english.reading_phrases import TABLES, subject_of
from treespeak.languages.english.verbs import BEFORE_OBJECT
from treespeak.languages.patterns import rewrite
from treespeak.languages.reading import (
    Analysis,
    Options,
    Reader,
    alternatives,
    finite_cells,
    put,
    worded,
)
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.syntax import kind, plain
from treespeak.trees.tree import Node

_CLITICS = frozenset(short for _, short in WORDS.rows("verbs.clitics"))
_VARIANTS = ("irregular", "British", "gotten", "born", "regular")


def _prepare(sentence: Sentence) -> Sentence:
    if any(e.form in TABLES["rewritten"] or e.relation == "parataxis" for e in sentence.words):
        sentence = replace(sentence, words=[replace(each) for each in sentence.words])
        rewrite(sentence, "en", "sentences")
    return sentence


def _verbs(analysis: Analysis) -> None:
    """The "let" of "Let's go" is no part of the verb group."""
    analysis.verbs = [e for e in analysis.verbs if e is analysis.word or e.lemma.lower() != "let"]


def _clause(analysis: Analysis) -> None:
    syntax, node = analysis.syntax, analysis.node
    for word in analysis.named(("nt",)):
        analysis.absorb(word)
        node.options["negated"] = True
    own = [syntax.words[each] for each in sorted(analysis.own)]
    forms = [plain(each.form) for each in own]
    if analysis.verbs and own[0].lemma.lower() == "let" and own[0] not in analysis.verbs:
        analysis.finite = own[0]
        analysis.absorb(*(each for each in analysis.rest if each.id == own[0].id + 1))
        put(node, {"mood": "Imp", "person": "1", "number": "Plur", "verb_form": None})
    elif analysis.finite:
        _read_finite(analysis, analysis.finite)
    else:
        _read_non_finite(analysis, "to" in forms)
    if analysis.verbs and not analysis.fault:
        _read_variant(node, plain(analysis.word.form), analysis.word is analysis.finite)
        _read_modal(analysis)
        _read_contractions(analysis, forms)
    analysis.fault = doubt(analysis) or analysis.fault
    _read_particles(analysis)
    _read_expletives(analysis)
    _read_relative(analysis)
    for word in analysis.named(("please",)):
        analysis.roles[word.id] = "modifier" if word.id < analysis.head.id else "outside"
    for word in analysis.having("advmod") if own and kind(own[0]) == "mark" else ():
        if word.id < own[0].id and plain(word.form) not in English.question_words:
            analysis.roles[word.id] = "outside"  # "even if"
    for tag in analysis.having("parataxis"):
        short = all(each.upos in ("PRON", "PART") for each in syntax.below[tag.id])
        if tag.upos == "AUX" and short and "?" in syntax.marks_after(syntax.extent(tag)[1]):
            analysis.absorb(*syntax.walk(tag))
            node.options["tag"] = True
            denied = node.options.get("negated") or len(syntax.below[tag.id]) > 1
            worded(node, "positive-tag", not denied and node.features.get("Mood") != "Imp")


def _read_finite(analysis: Analysis, finite: Word) -> None:
    node, subject, head = analysis.node, subject_of(analysis), analysis.head
    lemma, negated = finite.lemma.lower(), node.options.get("negated")
    inverted = subject is not None and finite.id < subject.id
    if finite is analysis.word and not analysis.having("obj", "xcomp", "ccomp"):
        _read_ellipsis(analysis, finite, bool(negated or inverted))
    if lemma == "do" and len(analysis.verbs) > 1:
        worded(node, "do", not (negated or inverted))
    worded(node, "finite", node.pins.get("conjunction") == "for")
    leader = analysis.syntax.words[head.head]
    if kind(head) == "conj" and subject and not analysis.main and kind(leader) != "acl":
        node.pins.setdefault("conjunction", "")
    if subject and not inverted:
        return
    known = {
        "helped": len(analysis.verbs) > 1,
        "bare": plain(finite.form) == lemma not in TABLES["frozen"],
        "verb_first": head.id < finite.id,
        "subject_first": subject and (subject.id < head.id or "elided" in str(node.options)),
        "opened": any(each.id < finite.id for each in analysis.rest),
        "asked": _precedes_question_mark(analysis),
    }
    analysis.put(*alternatives(ruled("finite", analysis, subject=subject, **known)))


def _precedes_question_mark(analysis: Analysis) -> bool:
    return any("?" in each.form for each in analysis.syntax.words[analysis.head.id :])


def _fits(analysis: Analysis, options: Options) -> bool:
    """A main verb that does not agree is far more often an error than a subjunctive."""
    given = any(each.features.get("Mood") == "Sub" for each in analysis.verbs)
    return given or not (analysis.main and options.get("mood") == "Sub")


def _read_ellipsis(analysis: Analysis, verb: Word, supported: bool) -> None:
    """An auxiliary with no verb stands for "do": "Yes, we can"."""
    lemma = TABLES["frozen"].get(plain(verb.form), verb.lemma.lower())
    ends = lemma == "do" and kind(verb) == "conj" and all(e.id < verb.id for e in analysis.rest)
    if lemma in TABLES["frozen"].values() and verb.upos == "AUX":
        options = TABLES["auxiliaries"][f"{lemma} Inf"][0]
        put(analysis.node, {"tense": "Pres", "mood": None, **options})
    elif lemma not in ("do", "have") or not (supported or verb.upos == "AUX" or ends):
        return
    put(analysis.node, {"lemma": "do", "wording": "elided"})
    put(analysis.node, {"aspect": "Perf"} if lemma == "have" else {})


def _read_non_finite(analysis: Analysis, to: bool) -> None:
    head, syntax = analysis.head, analysis.syntax
    before = (plain(each.form) for each in syntax.below[head.head] if each.id < head.head)
    known = {"denied": not English.negators.isdisjoint(before), "links": syntax.having(head, "cc")}
    analysis.put(*alternatives(ruled("non_finite", analysis, to=to, **known)))


def _read_modal(analysis: Analysis) -> None:
    node = analysis.node
    for word in analysis.named(TABLES["tails"]) if node.pins.get("modal") == "be to" else ():
        analysis.absorb(word)
        node.pins["modal"] = f"be {plain(word.form)} to"
        if (node.pins["modal"], node.features.get("Tense")) == ("be able to", "Fut"):
            put(node, {"modal": None, "mood": "Pot"})
    if plain(analysis.verbs[0].form) in ("had", "'d") and len(analysis.verbs) > 1:
        for word in (e for e in analysis.named(("better",)) if e.id < analysis.verbs[1].id):
            analysis.absorb(word)
            put(node, {"modal": "had better", "tense": "Pres", "mood": None})
    perfect = (node.features.get("Aspect"), node.features.get("Tense")) == ("Perf", "Pres")
    owns = analysis.having("obj", "xcomp") and not (analysis.having("compound") or node.pins)
    if perfect and owns and analysis.finite and plain(analysis.word.form) == "got":
        put(node, {"lemma": "have", "aspect": None, "wording": "got"})
    worded(node, "not", analysis.named(("rather",)))
    subject = subject_of(analysis)
    asked = analysis.main and subject and subject.id > analysis.verbs[0].id
    if asked and (node.pins.get("modal"), node.features.get("Tense")) == ("can", "Past"):
        put(node, {"modal": "could", "tense": "Pres"})  # "Could you" is no past


def _read_contractions(analysis: Analysis, forms: list[str]) -> None:
    node, words, subject = analysis.node, analysis.syntax.words, subject_of(analysis)
    worded(node, "n't", "n't" in forms or "nt" in forms)
    clipped = [e for e in analysis.verbs if "'" + plain(e.form).lstrip("'") in _CLITICS]
    for verb in clipped:
        host, short = words[verb.id - 1], "'" + plain(verb.form).lstrip("'")
        usual = host is subject and plain(host.form) in TABLES["pronouns"]
        usual |= short == "'s" and plain(host.form) in LISTS.hosts
        usual &= verb is not analysis.word or node.lemma == "be" or verb.lemma == "be"
        worded(node, "'s" if usual else f"+{short}" if verb is analysis.finite else "'ve")
    for form in {"nt", "s", "m", "ve"}.intersection(forms):
        worded(node, form)
    existential = subject and plain(subject.form) == "there"
    worded(node, "not", "not" in forms and ((clipped and node.lemma != "be") or existential))


def _read_variant(node: Node, form: str, finite: bool) -> None:
    """Which of a verb's two forms the writer has, if it has two."""
    entry = MORPHOLOGY.entry(node.lemma, "VERB")
    if form in (node.lemma, entry.forms.get("Ger"), entry.forms.get("Third")):
        return
    if node.lemma in LISTS.homonyms or form != entry.forms.get("Past" if finite else "Part"):
        cells = ("Past",) if finite else ("Part", "Ger")
        variants = ((e, variant(entry, frozenset({e})).forms) for e in _VARIANTS)
        found = [each for each, forms in variants if form in map(forms.get, cells)]
        put(node, {"wording": found[0]} if found else {})


def _read_particles(analysis: Analysis) -> None:
    objects = analysis.having("obj")
    passive = analysis.node.pins.get("voice") == "passive"
    for particle in analysis.having("compound", "obl"):
        stranded = passive and particle.upos == "ADP" and particle.id == analysis.word.id + 1
        alone = not analysis.syntax.below[particle.id]
        if alone and (stranded or particle.relation == "compound:prt"):
            lin = len(analysis.parts) + 1
            analysis.add_part(particle, Node(plain(particle.form), "ADP", "NAME", lin=lin))
            split = objects and analysis.word.id < objects[0].id < particle.id
            light = objects and plain(objects[0].form) in TABLES["pronouns"]
            worded(analysis.node, "split", split and not light)


def _read_expletives(analysis: Analysis) -> None:
    node, roles = analysis.node, analysis.roles
    there = [each for each in analysis.named(("there",)) if kind(each) == "expl"]
    if there and analysis.having("nsubj"):
        analysis.absorb(*there)
        worded(node, "there")
    elif node.lemma == "be" and "complement" not in roles.values():
        worded(node, "no-there")
    for word in analysis.having("expl"):
        role = "object" if analysis.having("nsubj") else "subject"
        if role not in roles.values() and node.pins.get("voice") != "passive":
            roles.setdefault(word.id, role)


def _read_relative(analysis: Analysis) -> None:
    """A relative clause with no pronoun: "the book I read", and the rest of "what I read"."""
    node, syntax = analysis.node, analysis.syntax
    if kind(analysis.head) != "acl" or not analysis.finite or node.pins.get("conjunction"):
        return
    first = [each for each in analysis.rest if each.id < analysis.finite.id]
    words = (plain(word.form) for each in first for word in syntax.walk(each))
    if English.relative_words.isdisjoint(each.replace("whom", "who") for each in words):
        put(node, {"conjunction": "", "person": None, "number": None, "gender": None})


def _place(analysis: Analysis, word: Word, node: Node) -> None:
    clause, role = analysis.node, analysis.roles.get(word.id)
    worded(node, "bare", node.lemma == "nor" and node.dependents)
    if clause.upos != "VERB":
        reading_phrases.place_attribute(analysis, word, node)
    elif role == ("object" if clause.pins.get("voice") == "passive" else "subject"):
        _place_subject(analysis, word, node)
        if clause.lemma in BEFORE_OBJECT and role == "object" and not analysis.parts:
            node.pins.setdefault("preposition", "")
        if plain(word.form) == "it":
            put(node, {"dummy": reading_phrases.is_dummy(analysis, word) or None})
    elif role == "recipient" and node.pins.get("preposition") == "to":
        del node.pins["preposition"]
    elif role == "recipient" or (role == "object" and clause.lemma in BEFORE_OBJECT):
        short = all(e.relation in ("det", "nmod:poss") for e in analysis.syntax.below[word.id])
        usual = short and clause.lemma in LISTS.ditransitive and not analysis.parts
        if not (usual and any(e.upos == "NOUN" and e.id > word.id for e in analysis.having("obj"))):
            node.pins.setdefault("preposition", "")
    elif role == "object" and plain(word.form) == "it":
        node.options |= {"dummy": True} if reading_phrases.is_dummy_object(analysis) else {}
    elif word.id == analysis.head.id + 1 and analysis.head.lemma == "be" and node.lemma in MEDIAL:
        node.pins.pop("position", None)  # "There is also"
    elif node.pins.get("position") == "before" and "outside" not in str(node.options):
        reading_phrases.place_among_verbs(analysis, word, node)


def _place_subject(analysis: Analysis, word: Word, node: Node) -> None:
    clause, syntax = analysis.node, analysis.syntax
    wording = str(clause.options.get("wording")).split()
    start = min([word.id, *(e for e in analysis.own if plain(syntax.words[e].form) == "there")])
    shown = analysis.agreement.get("Number")
    if node.upos == "CCONJ" and shown and analysis.head is syntax.root:
        unusual = (node.lemma, shown) in (("and", "Sing"), ("or", "Plur"))
        worded(node, shown.lower(), unusual and analysis.choose([False, True]))
    if "there" in wording or "inverted" in wording:
        node.pins.pop("position", None)
    if clause.features.get("ClauseType") == "Int" and analysis.finite:
        asks = any(plain(each.form) in English.question_words for each in syntax.walk(word))
        marked = _precedes_question_mark(analysis) and not asks
        worded(clause, "uninverted", start < analysis.finite.id and marked)


READER = Reader(
    TABLES,
    finite_cells({"Ind": ("Pres", "Past"), "Imp": (), "Sub": ("Pres", "Past")}),
    prepare=_prepare,
    verbs=_verbs,
    fits=_fits,
    clause=_clause,
    nominal=reading_phrases.read_nominal,
    adjective=reading_phrases.read_adjective,
    place=_place,
)
