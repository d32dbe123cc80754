"""Reading a German clause: its verbs, where the finite one stands, and the fields around them."""

import re
from dataclasses import replace

from treespeak.languages.german import WORDS, spelling
from treespeak.languages.german.conjugation import table
from treespeak.languages.german.coordination import COORDINATING
from treespeak.languages.german.morphology import MORPHOLOGY
from treespeak.languages.reading import Analysis, prepared, put
from treespeak.trees.sentence import Word
from treespeak.trees.syntax import kind, plain
from treespeak.trees.tree import Node

TABLES = prepared(WORDS["reading"])
_PARTICLES = frozenset(table()["particles"].split())
_OPENERS = WORDS.set("grammar.relative_words") | WORDS.set("clauses.question_words")
_OWN_FORMS = WORDS.set("verbs.modals") | {"sein", "haben"}
_APART = ("parataxis", "discourse", "vocative", "dislocated", "cc", "dep", "conj", "mark", "case")
_CLAUSAL = ("advcl", "ccomp", "csubj", "acl", "parataxis", "conj")
_SPEAKER = {"Mood": "Ind", "Tense": "Pres", "Person": "1", "Number": "Sing", "VerbForm": "Fin"}


def read_verbs(analysis: Analysis) -> None:
    """Each verb is read as it would be at a clause's end: with its prefix, and with no zu."""
    syntax, head = analysis.syntax, analysis.head
    if analysis.word is not head:  # in German a predicate's adverbials stand among the clause's
        taken = [each for each in syntax.having(head, "advcl") if each not in analysis.rest]
        taken = [e for e in taken if not _after_next_member(analysis, e)]
        analysis.rest = sorted([*analysis.rest, *taken], key=lambda each: each.id)
    ids = {each.id for each in analysis.verbs}
    analysis.absorb(*(e for e in analysis.named({"zu"}) if e.id + 1 in ids and kind(e) != "advmod"))
    if len(ids) == 1 and head.features.get("VerbForm") in ("Part", "Inf"):
        analysis.verbs += _shared_auxiliaries(analysis)
    for verb in list(analysis.verbs):
        own = _in_full(analysis, verb)
        own = _with_prefix(analysis, own) if verb is analysis.word else own
        analysis.verbs[analysis.verbs.index(verb)] = own
        analysis.word = own if verb is analysis.word else analysis.word
    for each in analysis.having("advmod"):
        if plain(each.form) == "nicht":
            analysis.absorb(each)
            limiting = [e for e in analysis.named({"nur"}) if e.id == each.id + 1]
            put(analysis.node, {} if limiting else {"negated": True})


def _after_next_member(analysis: Analysis, word: Word) -> bool:
    return any(each.id < word.id for each in analysis.syntax.having(analysis.head, "conj"))


def _shared_auxiliaries(analysis: Analysis) -> list[Word]:
    """Those that close the list's last member: "dass er gekommen und gegangen ist"."""
    syntax, head = analysis.syntax, analysis.head
    first = syntax.words[head.head] if kind(head) == "conj" else head
    members = [first, *(e for e in syntax.having(first, "conj") if e.upos == "VERB")]
    if members[-1].id <= head.id or (kind(first) == "root" and not syntax.having(first, "mark")):
        return []
    found = [e for each in (first, members[-1]) for e in syntax.having(each, "aux")]
    return found if all(each.id > members[-1].id for each in found) else []


def _in_full(analysis: Analysis, verb: Word) -> Word:
    form, lemma, syntax = plain(verb.form), verb.lemma.lower(), analysis.syntax
    if form in ("worden", "geworden"):
        return replace(verb, lemma="werden", features={"VerbForm": "Part"})
    joined = re.sub("(?<=..)zu(?=.+n$)", "", form, count=1)
    if form != lemma and joined != form and (joined == lemma or MORPHOLOGY.find(joined, "VERB")):
        return replace(verb, form=joined, lemma=joined, features={"VerbForm": "Inf"})
    if spelling.is_old(form):
        put(analysis.node, {"wording": "ß"})
    elif "ss" in form and "ß" in lemma and "ss" not in str(MORPHOLOGY.entry(lemma, "VERB").forms):
        put(analysis.node, {"wording": "ss"})
    subjects = [each.form for each in analysis.having("nsubj", "expl")]
    opens = not any(e.id < verb.id and kind(e) not in _APART for e in analysis.rest)
    opens &= analysis.main and verb is analysis.verbs[0] and kind(analysis.head) != "conj"
    own = any(plain(e.form) in TABLES["speaker"] for e in syntax.walk(analysis.head))
    dropped = opens and not subjects and form in TABLES["speaking"]
    if subjects in (["ich"], ["Ich"]) or dropped:
        if any(lemma.endswith(form.rstrip("'") + each) for each in ("en",)) and form[-1] != "e":
            if MORPHOLOGY.inflect(MORPHOLOGY.entry(lemma, "VERB"), _SPEAKER) != form:
                put(analysis.node, {"wording": "clipped"})
                return replace(verb, form=form.rstrip("'") + "e", features=_SPEAKER)
        if dropped and (own or form.endswith(("habe", "bin", "werde"))):
            return replace(verb, features=_SPEAKER)
    if opens and subjects == ["Sie"] and not _asks(analysis) and lemma not in _OWN_FORMS - {"sein"}:
        return replace(verb, features={"Mood": "Imp", "Person": "3", "Number": "Plur"})
    return verb


def _asks(analysis: Analysis) -> bool:
    syntax = analysis.syntax
    marks = (syntax.words[at].form for at in sorted(syntax.marks) if at > analysis.head.id)
    return "?" in next((each for each in marks if not set(each).isdisjoint(".?!:")), "")


def _with_prefix(analysis: Analysis, verb: Word) -> Word:
    """Parses also call a prefix a mark or an adverb, and may have one that is neither."""
    syntax, lemma = analysis.syntax, verb.lemma.lower()
    found = []
    for each in analysis.having("compound", "mark", "case", "advmod") * (len(analysis.verbs) == 1):
        form = plain(each.form)
        later = [e for e in analysis.rest if e.id == each.id + 1 and kind(e) != "compound"]
        ends = each.id + 1 in syntax.marks or not later
        likely = (kind(each) != "advmod" or form in TABLES["prefixes"]) and form in _PARTICLES
        if each.id > verb.id and (each.relation == "compound:prt" or (likely and ends)):
            found += [each] if kind(each) != "advmod" or not syntax.below[each.id] else []
    prefix = "".join(plain(each.form) for each in found)
    if not found or analysis.word is not analysis.head:
        return verb
    base = lemma.removeprefix(prefix) if not plain(verb.form).startswith(prefix) else lemma
    entry = MORPHOLOGY.entry(prefix + base, "VERB")
    if prefix not in (entry.value("particle"), entry.value("by_object")):
        return replace(verb, lemma=base)
    analysis.absorb(*found)
    return replace(verb, form=prefix + verb.form.lower(), lemma=prefix + base)


def read_clause(analysis: Analysis) -> None:
    node = analysis.node
    _read_auxiliaries(analysis)
    _read_roles(analysis)
    if analysis.finite:
        _read_order(analysis)
    elif "Tense" not in node.features and not (
        node.pins.get("conjunction") or "preposition" in node.pins
    ):
        words = analysis.syntax.words
        zu = any(plain(words[at].form) == "zu" for at in analysis.own)
        zu |= plain(words[analysis.word.id].form) != plain(analysis.word.form)
        if zu and kind(analysis.head) in ("root", "advcl", "parataxis", "csubj", "dep", "appos"):
            put(node, {"conjunction": "zu"})
    if kind(analysis.head) == "conj" and len(analysis.verbs) > 1 and analysis.finite:
        repeated = analysis.finite.id in analysis.own and not analysis.having("nsubj")
        put(node, {"wording": "in-full"} if repeated and _verb_place(analysis) != "last" else {})
    negator = _negator(analysis)
    if negator and not any(_start(analysis, each) == negator + 1 for each in _middle(analysis)):
        close = [e for e in _middle(analysis) if e.id < negator and kind(e) not in _ARGUMENTS]
        put(node, {"wording": "late-nicht"} if close or analysis.having("obj") else {})


_ARGUMENTS = ("nsubj", "expl")


def _read_auxiliaries(analysis: Analysis) -> None:
    node, roles = analysis.node, analysis.roles
    lemmas = [each.lemma.lower() for each in analysis.verbs if each is not analysis.word]
    plain_verb = "modal" not in node.pins and "voice" not in node.pins
    if node.features.get("Aspect") and plain_verb and lemmas and node.lemma != "sein":
        moves = "be" in MORPHOLOGY.entry(node.lemma, "VERB").flags
        if "haben" in lemmas or moves or "object" in roles.values():
            usual = "sein" if moves and "object" not in roles.values() else "haben"
            put(
                node,
                {} if usual in lemmas else {"wording": "haben" if "haben" in lemmas else "sein"},
            )
        elif "sein" in lemmas:
            put(node, {"aspect": None, "voice": "passive", "wording": "stative"})
            roles |= {at: "object" for at, role in roles.items() if role == "subject"}
            roles |= {e.id: "subject" for e in analysis.rest if e.relation == "obl:agent"}
    mood, finite = node.features.get("Mood"), analysis.finite
    if (mood, node.features.get("Tense")) == ("Sub", "Past"):
        past = node.features.pop("Aspect", None)
        put(node, {"mood": "Cnd", "tense": "Past" if past else "Pres"})
        if not past and finite and finite.lemma.lower() not in _OWN_FORMS:
            put(node, {"wording": "simple"})
    elif mood == "Sub":
        put(node, {"wording": "reported"})
    elif (
        mood == "Cnd" and finite and (node.lemma in _OWN_FORMS or not plain_verb or len(lemmas) > 1)
    ):
        put(node, {"wording": "würde"})


def _read_roles(analysis: Analysis) -> None:
    node, roles, syntax = analysis.node, analysis.roles, analysis.syntax
    subject = next(iter(analysis.having("nsubj")), None)
    for word in analysis.having("obj", "iobj", "obl"):
        form = plain(word.form)
        own = TABLES["own_forms"].get(plain(subject.form) if subject else "", "").split()
        if subject is None and analysis.agreement.get("Person") in ("1", "2"):
            who = analysis.agreement["Person"] + analysis.agreement.get("Number", "")
            own = TABLES["own_forms"].get(who, "").split()
        unusual = form in ("mir", "dir") and not analysis.having("obj")
        if (form == "sich" or form in own) and not (syntax.below[word.id] or unusual):
            if "reflexive" not in node.options and "voice" not in node.pins:
                analysis.absorb(word)
                roles.pop(word.id, None)
                node.options["reflexive"] = True
                continue
        bare = not syntax.having(word, "case")
        dative = word.features.get("Case") == "Dat" or word.relation == "obl:arg"
        if kind(word) == "obl" and bare and dative and "recipient" not in roles.values():
            roles[word.id] = "recipient"
    for word in analysis.having("obj"):
        if "object" not in roles.values() and word.id not in roles:
            roles[word.id] = "object"
    for word in (each for each in analysis.having("expl") if each.id not in roles and subject):
        if node.lemma == "geben" and subject and "object" not in roles.values():
            roles[word.id], roles[subject.id] = "subject", "object"
        elif analysis.finite and word.id == analysis.finite.id - 1 and word.id < subject.id:
            analysis.absorb(word)
            put(node, {"wording": "es-first"})
        else:
            roles[word.id] = "modifier" if "object" in roles.values() else "object"
    for word in analysis.having("compound", "mark", "case"):
        roles.setdefault(word.id, "modifier")
    if node.lemma == "sein" and "complement" not in roles.values():
        put(node, {"wording": "sein"})
    reflexives = [at for at in analysis.own if plain(syntax.words[at].form) in TABLES["reflexives"]]
    if subject and reflexives and reflexives[0] < subject.id:
        put(node, {"wording": "early-reflexive"})


def _read_order(analysis: Analysis) -> None:
    """Say where the finite verb stands, if that is not where such a clause usually has it."""
    node, finite = analysis.node, analysis.finite
    assert finite
    place, relation = _verb_place(analysis), kind(analysis.head)
    subjects = analysis.having("nsubj", "expl")
    if not subjects and "es-first" not in str(node.options.get("wording")):
        put(node, {"wording": "no-subject"} if node.features.get("Mood") != "Imp" else {})
    marked = node.pins.get("conjunction") not in (None, "", *COORDINATING)
    if place == "last":
        usual = not analysis.main and (
            marked or relation in ("acl", "conj") or _has_opener(analysis)
        )
        usual |= relation == "root"
    elif place == "first":
        usual = (relation == "conj" and not subjects and analysis.main) or _asks(analysis)
        usual = (usual and analysis.main) or node.features.get("Mood") == "Imp"
        words = range(1, finite.id) if relation == "root" else ()
        own = {e.id for top in analysis.rest for e in analysis.syntax.walk(top)}
        usual |= not (own | analysis.syntax.marks | {*analysis.own}).issuperset(words)
    else:
        usual = analysis.main or node.pins.get("conjunction") in COORDINATING
    put(node, {} if usual else {"wording": f"verb-{place}"})


def _has_opener(analysis: Analysis) -> bool:
    inner = [each for each in analysis.rest if kind(each) not in _APART]
    if not inner or inner[0].id > analysis.word.id:
        inner = [analysis.head]
    start = min(_start(analysis, inner[0]), analysis.head.id)
    words = analysis.syntax.words[start : start + 2]
    words = words if words[0].upos == "ADP" else words[:1]
    return any(plain(e.form) in _OPENERS and "Definite" not in e.features for e in words)


def _verb_place(analysis: Analysis) -> str:
    finite, head = analysis.finite, analysis.head
    if finite is None:
        return "last"
    inner = [each for each in _members(analysis) if kind(each) not in _APART or each is head]
    before = [each for each in inner if each.id < finite.id]
    verbs = [each for each in analysis.verbs if each.id > finite.id]
    firm = [e for e in inner if e.id > finite.id and (kind(e) in _FIRM or e is head)]
    firm = [e for e in firm if e.upos != "VERB" or e is head]
    if not before and "es-first" not in str(analysis.node.options.get("wording")):
        joined = kind(head) == "conj" and not analysis.main and not (firm or verbs)
        return "last" if joined or finite.id > analysis.verbs[0].id else "first"
    marked = analysis.node.pins.get("conjunction") not in (None, "", *COORDINATING)
    under = marked or (_has_opener(analysis) and (len(before) > 1 or not analysis.main))
    under |= not analysis.main and (len(before) > 1 or kind(head) == "conj")
    if finite.id > analysis.verbs[0].id or (under and len(verbs) > 1 and not firm):
        return "last"
    prefixed = max(analysis.own) > finite.id and not verbs
    return "last" if under and not (firm or verbs or prefixed) else "second"


_FIRM = ("nsubj", "obj", "iobj", "xcomp", "expl")


def _members(analysis: Analysis) -> list[Word]:
    """The clause's dependents, with a copula's predicate."""
    head = analysis.head
    return sorted([*analysis.rest, *[head] * (head.id in analysis.roles)], key=lambda e: e.id)


def _start(analysis: Analysis, word: Word) -> int:
    syntax = analysis.syntax
    if word is not analysis.head:
        return syntax.extent(word)[0]
    own = [e for e in syntax.below[word.id] if e not in analysis.rest and e.id not in analysis.own]
    return min([word.id, *(syntax.extent(e)[0] for e in own if kind(e) != "cc")])


def _negator(analysis: Analysis) -> int:
    words, negated = analysis.syntax.words, analysis.node.options.get("negated")
    return next((at for at in analysis.own if negated and plain(words[at].form) == "nicht"), 0)


def _bracket(analysis: Analysis) -> int:
    """The id of the verb or prefix that closes the middle field, or 0."""
    words, finite = analysis.syntax.words, analysis.finite
    if _verb_place(analysis) == "last" or finite is None:
        return max((each.id for each in analysis.verbs if each.id in analysis.own), default=0)
    own = (at for at in analysis.own if plain(words[at].form) not in TABLES["reflexives"])
    closing = [at for at in own if at > finite.id and at != _negator(analysis)]
    bare = [e.id for e in analysis.having("xcomp") if e.features.get("VerbForm") == "Inf"]
    bare = [at for at in bare if not analysis.syntax.having(words[at], "mark")]
    return max(closing + [e for e in bare if words[e].form == words[e].lemma], default=0)


def _middle(analysis: Analysis) -> list[Word]:
    start = analysis.finite.id if analysis.finite and _verb_place(analysis) != "last" else 0
    end = _bracket(analysis) or len(analysis.syntax.words)
    return [
        e
        for e in _members(analysis)
        if (start < e.id <= end and kind(e) not in _CLAUSAL[:-1]) or e is analysis.head
    ]


def place_in_clause(clause: Analysis, word: Word, node: Node) -> None:
    """The middle field needs no pins, as it keeps the writer's order."""
    syntax, finite = clause.syntax, clause.finite
    if "outside" in str(node.options.get("wording")):
        return
    put(node, {"position": None})
    if (clause.node.lemma, plain(word.form)) == ("geben", "es") and kind(word) == "nsubj":
        node.options["dummy"] = True
    if finite and word.id < finite.id and _verb_place(clause) != "last":
        _place_first(clause, word, node)
        return
    start, bracket = _start(clause, word), _bracket(clause)
    clausal = node.upos == "VERB" or (node.upos == "CCONJ" and node.dependents[0].upos == "VERB")
    compared = node.pins.get("preposition") in ("als", "wie")
    if _negator(clause) and _negator(clause) + 1 == start:
        put(node, {"wording": "denied"})
    if word.id < bracket:
        bare = clausal and word.id + 1 >= min(
            e.id for e in clause.verbs if e.id > word.id or e is clause.verbs[-1]
        )
        usual = bare and node.features.get("VerbForm") == "Part"
        put(node, {"wording": "in-place"} if (clausal or compared) and not usual else {})
    elif not clausal and word is not clause.head:
        rest = [each for each in _members(clause) if each.id >= word.id]
        marks = [syntax.marks_before(_start(clause, each)) for each in rest]
        aside = (
            all(not set(each).isdisjoint(",:;–—-(") for each in marks) and kind(word) not in _FIRM
        )
        put(node, {"wording": "extraposed"} if 0 < bracket < word.id or aside else {})


def _place_first(clause: Analysis, word: Word, node: Node) -> None:
    finite, syntax = clause.finite, clause.syntax
    assert finite
    early = [e for e in _members(clause) if e.id < finite.id]
    early = [e for e in early if kind(e) not in _APART or e.id in clause.roles]
    loose = [e for e in early[:-1] if plain(e.form) in TABLES["connectives"] and e is early[0]]
    loose += [e for e in early[-1:] if plain(e.form) in COORDINATING - {"doch"}]
    if word in loose and not syntax.below[word.id]:
        put(node, {"wording": "outside", "position": "before"})
        return
    early = [each for each in early if each not in loose]
    if early and word is not early[0]:
        put(node, {"wording": "fronted"})
    elif len(early) > 1 or clause.roles.get(word.id) != _surface(clause) or kind(word) == "csubj":
        put(node, {"position": "first"})


def _surface(clause: Analysis) -> str:
    return "object" if clause.node.pins.get("voice") == "passive" else "subject"
