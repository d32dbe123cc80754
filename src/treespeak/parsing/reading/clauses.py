"""A clause's own words and options, and the roles of its dependents."""

from collections.abc import Iterator
from dataclasses import replace

from treespeak.languages.reading import Analysis, Options, Resources, put
from treespeak.parsing.reading.phrases import joined, takes_number
from treespeak.parsing.reading.verbs import VerbGroup, verb_groups
from treespeak.trees.sentence import Word
from treespeak.trees.syntax import QUOTES, Syntax, kind, plain
from treespeak.trees.tree import Node

_OF_CLAUSE = frozenset({"nsubj", "csubj", "aux", "cop", "expl", "parataxis", "discourse", "iobj"})
_OF_CLAUSE |= {"vocative", "dislocated", "cc", "mark", "obj"}
_PREDICATING = ("cop", "nsubj", "csubj")
_ADDRESSEE = {"person": "2", "number": "Sing", "gender": None}
_VERBAL = ("Tense", "Aspect", "Mood")


def is_clause(word: Word, rest: list[Word]) -> bool:
    if word.upos in ("VERB", "AUX"):
        return True
    return bool(rest) and any(each.relation.startswith(_PREDICATING) for each in rest)


def read_clause(analysis: Analysis, language: Resources, leader: Analysis | None) -> list[Word]:
    """Read all but the dependents. Under a copula, return those that are its predicate's.

    Args:
        leader: In a list, the clause before, whose subject and auxiliaries this one may share.
    """
    tables, node = language.reader.tables, analysis.node
    node.upos = "VERB"
    raised = _raise(analysis, tables)
    predicate = analysis.predicate = _find_verbs(analysis, language)
    analysis.verbs = sorted([*raised, *analysis.verbs], key=lambda each: each.id)
    analysis.own += [each.id for each in analysis.verbs if each.id not in analysis.own]
    language.reader.verbs(analysis)
    group = None
    if len(analysis.verbs) > 4:
        analysis.fault = "has more verbs than the grammar can read"
    elif analysis.verbs:
        group = analysis.choose(verb_groups(analysis, language))
        if group is None:
            analysis.fault = "is not a verb form that the grammar can read"
    elif tables.get("zero_copula"):
        put(node, {"tense": "Pres"})
    else:
        analysis.fault = "has no finite verb"
    if group:
        analysis.finite, analysis.agreement = group.finite, group.top.features
        put(node, group.options)
        _read_form(analysis, group, leader, language)
    if negators := analysis.named(language.grammar.negators):
        analysis.absorb(*negators)
        node.options["negated"] = True
    _read_marks(analysis, language, leader)
    _give_roles(analysis, tables)
    language.reader.clause(analysis)
    return [each for each in predicate if each not in analysis.rest]


def _raise(analysis: Analysis, tables: Options) -> list[Word]:
    """A modal that the parse has as a main verb joins its infinitive's verbs: "has to leave"."""
    syntax, modal = analysis.syntax, analysis.head
    raising = tables.get("raising", ())
    if modal.lemma.lower() not in raising and plain(modal.form) not in raising:
        return []
    if analysis.having("obj", "cop") or any(e.relation == "aux:pass" for e in analysis.rest):
        return []
    below = analysis.having("xcomp", "ccomp")
    if len(below) != 1 or syntax.having(below[0], "conj", "nsubj"):
        return []
    if not is_clause(below[0], syntax.below[below[0].id]) or not analysis.choose([True, False]):
        return []
    inner = syntax.below[below[0].id]
    marks = [each for each in inner if kind(each) == "mark"]
    analysis.rest = [each for each in analysis.rest if each is not below[0]]
    analysis.rest = sorted([*analysis.rest, *inner], key=lambda each: each.id)
    analysis.absorb(*marks)
    analysis.word = analysis.head = below[0]
    return [modal]


def _find_verbs(analysis: Analysis, language: Resources) -> list[Word]:
    head, syntax = analysis.head, analysis.syntax
    copulas = analysis.having("cop")
    if not copulas and head.upos not in ("VERB", "AUX"):
        copulas = analysis.having("aux")[-1:]
    predicate: list[Word] = []
    if copulas or head.upos not in ("VERB", "AUX"):
        outer = any(each.relation.endswith(":outer") for each in analysis.rest)
        if copulas and (outer or (head.upos == "VERB" and syntax.having(head, "mark"))):
            asking = language.grammar.question_words  # "That is why we left"
            own = (e for e in analysis.rest if kind(e) != "advmod" or plain(e.form) in asking)
            starts = [each.id for each in own if each.id > copulas[0].id]
            start = min([head.id, *starts])
            predicate = [e for e in analysis.rest if e.id >= start and ":outer" not in e.relation]
            predicate = [each for each in predicate if each is not copulas[0]]
        else:
            predicate = [e for e in analysis.rest if _is_predicates(e, analysis, language)]
        analysis.rest = [each for each in analysis.rest if each not in predicate]
        analysis.roles[head.id] = "complement"
        analysis.word = copulas[0] if copulas else replace(head, lemma=language.grammar.copulas[0])
        analysis.node.lemma = analysis.word.lemma.lower()
    auxiliaries = analysis.having("aux", "cop")
    analysis.absorb(*auxiliaries)
    analysis.verbs = auxiliaries + [head] * (analysis.word is head)
    return predicate


def _is_predicates(word: Word, analysis: Analysis, language: Resources) -> bool:
    """Whether a dependent of a copula's predicate belongs to it, and not to the clause."""
    relation, head, syntax = kind(word), analysis.head, analysis.syntax
    if relation in _OF_CLAUSE:
        return word.relation == "cc:preconj"
    if relation not in ("advmod", "obl", "advcl", "nmod") or (
        head.upos == "ADV" and word.relation == "advcl:relcl"
    ):
        return True
    between = range(min(word.id, head.id), max(word.id, head.id))
    if any(kind(each) in ("cop", "nsubj") and each.id in between for each in analysis.rest):
        return relation == "nmod" and word.id > head.id
    inside = any(kind(each) in ("det", "case") and each.id < word.id for each in analysis.rest)
    if word.id < head.id:
        degree = plain(word.form) in language.reader.tables.get("degree", ())
        return inside or degree or relation == "nmod" or word.relation.startswith("obl:npmod")
    graded = head.upos in ("ADJ", "ADV") and not syntax.having(word, "nsubj")
    return relation == "nmod" or (graded and relation != "advmod")


def _read_form(
    analysis: Analysis, group: VerbGroup, leader: Analysis | None, language: Resources
) -> None:
    node, top = analysis.node, group.top
    subjects = analysis.having("nsubj", "csubj", "expl")
    if group.finite:
        who = {name.lower(): top.features.get(name) for name in ("Person", "Number", "Gender")}
        if leader and leader.finite and not analysis.having("nsubj", "csubj"):
            analysis.put(*[{}] * _could_share(group, leader, language), who)
        elif not analysis.having("nsubj", "csubj") and not (subjects and top.lemma == "be"):
            unmarked = node.features.get("Mood") == "Imp" and who == _ADDRESSEE
            put(node, {} if unmarked else who)
        return
    shares = leader and len(leader.verbs) > 1 and len(analysis.verbs) == 1 and not subjects
    if leader and shares and analysis.choose([True, False]):
        node.features |= {k: v for k, v in leader.node.features.items() if k in _VERBAL}
        node.pins |= {k: v for k, v in leader.node.pins.items() if k in ("modal", "voice")}
        return
    explicit: Options = {"verb_form": top.kind}
    if top.kind == "Part" and len(analysis.verbs) == 1:
        analysis.put({**explicit, "voice": "passive"}, explicit)
    elif top.kind != "Inf" or subjects or kind(analysis.head) in ("acl", "root"):
        analysis.put(explicit)
    else:
        analysis.put({}, explicit)


def _could_share(group: VerbGroup, leader: Analysis, language: Resources) -> bool:
    """Where subjects may be unsaid, a verb in another person has one of its own."""
    if not language.edits.get("drops_subjects"):
        return True
    morphology, own = language.morphology, group.top.features
    who = {k: v for k, v in leader.agreement.items() if k in ("Person", "Number") and k in own}
    entry = morphology.entry(group.top.lemma, "VERB")
    return morphology.inflect(entry, {**own, **who}) == morphology.inflect(entry, own)


def _read_marks(analysis: Analysis, language: Resources, leader: Analysis | None) -> None:
    syntax, head = analysis.syntax, analysis.head
    marks = analysis.having("mark", "case")
    first = analysis.rest[0] if analysis.rest else head
    asking = plain(first.form) in language.grammar.question_words and first.id < head.id
    if asking and kind(head) == "advcl" and first.upos == "ADV" and not syntax.below[first.id]:
        marks = sorted({first.id: first, **{e.id: e for e in marks}}.values(), key=lambda e: e.id)
    analysis.absorb(*marks)
    infinitive = language.reader.tables.get("infinitive_marks", ())
    if analysis.finite:  # a mark among the verbs is an auxiliary's own: "ought to go"
        marks = [e for e in marks if not analysis.finite.id <= e.id <= analysis.verbs[-1].id]
    text = joined([e for e in marks if analysis.finite or plain(e.form) not in infinitive], syntax)
    relation = kind(head)
    if not text:
        if relation not in ("root", "conj", "parataxis"):
            bare = {"conjunction": ""}
            analysis.put(*([bare, {}] if analysis.finite and relation != "acl" else [{}, bare]))
        return
    pins: list[Options] = [{"conjunction": text}, {"preposition": text}]
    pins = pins[::-1] if marks[0].upos == "ADP" and not analysis.finite else pins
    if (whole := joined(marks, syntax)) != text:
        pins.append({"conjunction": whole})
    if len(marks) > 1 and marks[0].upos == "ADP":
        pins.append({"preposition": joined(marks[:1], syntax)})
    analysis.put(*pins, *[{}] * (relation in ("xcomp", "ccomp", "csubj")))


def _give_roles(analysis: Analysis, tables: Options) -> None:
    syntax, roles = analysis.syntax, analysis.roles
    passive = analysis.node.pins.get("voice") == "passive"
    for word in analysis.having("expl"):
        form = plain(word.form).strip("-")
        if form in tables.get("reflexives", ()) and word.relation != "expl:subj":
            analysis.absorb(word)
            analysis.node.options["reflexive"] = True
        elif form in tables.get("dummies", ()) and not analysis.having("nsubj"):
            roles[word.id] = "object" if passive else "subject"
    for word in analysis.rest:
        relation, role = kind(word), ""
        marked = [plain(each.lemma) for each in syntax.having(word, "case")]
        if relation in ("nsubj", "csubj"):
            role = "object" if passive else "subject"
        elif passive and relation == "obl" and marked[:1] and marked[0] in tables.get("agent", ()):
            others = any(each.relation == "obl:agent" for each in analysis.rest)
            role = "subject" if word.relation == "obl:agent" or not others else ""
        elif relation in ("obj", "iobj"):
            role = "recipient" if relation == "iobj" else "complement" if passive else "object"
        elif relation in ("xcomp", "ccomp"):
            role = "complement"
        if role and role not in roles.values():
            roles.setdefault(word.id, role)


def agree(analysis: Analysis, subject: Node, word: Word, language: Resources) -> None:
    """A verb or a predicate may show a number or a gender that its subject's own form does not."""
    shown = {**analysis.head.features, **analysis.word.features, **analysis.agreement}
    gender, number = shown.get("Gender"), shown.get("Number")
    if analysis.head.upos in ("NOUN", "PROPN"):
        gender, number = (analysis.agreement.get(each) for each in ("Gender", "Number"))
    if any(e.lemma in language.reader.tables.get("unagreeing", ()) for e in analysis.verbs[-2:-1]):
        gender = gender if analysis.head is not analysis.word else None
    open_gender = subject.upos != "NOUN" and subject.upos != "CCONJ"
    gendered = language.grammar.gendered and open_gender and subject.upos != "VERB"
    first = {"gender": gender} if gendered and gender in ("Masc", "Fem", "Neut") else {}
    if "Gender" in subject.features and subject.upos == "PRON":
        first = {}

    def others() -> Iterator[Options]:
        yield first
        if analysis.finite and subject.upos not in ("VERB", "CCONJ"):
            other = "Sing" if subject.features.get("Number") == "Plur" else "Plur"
            if takes_number(word, other, analysis.syntax, language):
                yield {**first, "number": other}
            elif subject.upos == "PRON" and number:
                yield {**first, "number": number}
        if first:
            yield {}

    put(subject, analysis.choose(others()) or {})


def read_type(analysis: Analysis, top: Word) -> None:
    """A main clause asks or exclaims if its sentence's last mark does. Its order may differ."""
    syntax = analysis.syntax
    start, end = syntax.extent(top) if top is not syntax.root else (1, len(syntax.words) - 1)
    while end in syntax.marks and end > start:
        end -= 1
    marks = syntax.marks_after(end)
    opened = start in syntax.marks or not QUOTES.isdisjoint(syntax.marks_before(start))
    if not opened and marks[-1:] in QUOTES:
        marks = marks[len(marks.rstrip("".join(QUOTES)).rstrip("?!")) :].lstrip("?!")
    marks = "." if analysis.node.options.get("tag") else marks
    types = ["Int", "Dec"] if "?" in marks else ["Exc", "Int"] if "!" in marks else ["Dec"]
    speeches = (syntax.extent(each) for each in syntax.having(analysis.head, "ccomp"))
    if any(last == end and ":" in syntax.marks_before(first) for first, last in speeches):
        types = ["Dec", *types]  # The mark is that of what is reported.
    types += ["Exc", "Int"] if types == ["Dec"] and marks != "." else []
    analysis.put(*({"clause_type": each} for each in types))


def is_quoted(syntax: Syntax, word: Word) -> bool:
    start, end = syntax.extent(word)
    closed = not QUOTES.isdisjoint(syntax.marks_after(end))
    opened = not QUOTES.isdisjoint(syntax.marks_before(start))
    inside = sum(syntax.words[at].form in QUOTES for at in range(start, end) if at in syntax.marks)
    return (opened or (closed and not inside)) if word.id < word.head else opened and closed
