"""Reading a Russian clause: predicates with no verb, particles, unsaid subjects and word order."""

from dataclasses import replace

from treespeak.languages.reading import Analysis, Options, alternatives, put, worded
from treespeak.languages.russian import GOVERNMENT, ORDER, VERBS, WORDS, ruled
from treespeak.languages.russian.declension import without_yo
from treespeak.languages.russian.government import IMPERSONAL
from treespeak.languages.russian.morphology import ASPECTS, MORPHOLOGY, WITH_YO
from treespeak.languages.russian.order import EARLY
from treespeak.languages.russian.spelling import shortest
from treespeak.trees.sentence import Word
from treespeak.trees.syntax import Syntax, kind
from treespeak.trees.tree import Node

_DASHES = frozenset("-–—―")
_WHO = ("person", "number", "gender")
_LINKING = WORDS.set("reading.linking")


def states(word: Word, syntax: Syntax) -> bool:
    """Whether a word with no subject or copula is a predicate: мне холодно, женат, надо идти."""
    if word.head and word.upos not in ("ADJ", "ADV"):
        return False
    manner = word.upos == "ADV" and word.lemma[-1] in "ом" and word.lemma not in EARLY
    adjectives = (MORPHOLOGY.find(word.lemma[:-1] + each, "ADJ") for each in ("ый", "ий", "ой"))
    known = {
        "below": syntax.below[word.id],
        "dashed": any(each.form[0] in _DASHES for each in syntax.words[1 : word.id]),
        "stopped": syntax.words[-1].form == ".",
        "quality": manner and any(adjectives),
        "form": word.form.lower(),
    }
    return bool(ruled("states", word, head=syntax.words[word.head], **known))


def find_verbs(analysis: Analysis) -> None:
    """Leave only the words that inflect as verbs, each in a form that the dictionary has."""
    node, verbs = analysis.node, []
    for word in analysis.verbs:
        form, main = word.form.lower(), word is analysis.word
        if form in ("бы", "б"):
            put(node, {"mood": "Cnd"})
            continue
        if not main and (word.lemma == "должен" or form in VERBS.predicatives):
            put(node, {"modal": word.lemma})
            continue
        if word.lemma == "быть" and form in ("есть", "нет", "нету"):
            put(node, {"wording": "есть"} if form == "есть" else {"negated": True})
            continue
        if main and word.features.get("Voice") == "Pass" and form.endswith(("ся", "сь")):
            word, node.pins["voice"] = replace(word, form=form[:-2]), "passive"
        elif main and _is_short(word):
            node.pins["voice"] = "passive"
        analysis.word = word if main else analysis.word
        verbs.append(word)
    analysis.verbs = verbs if analysis.word in verbs else []
    if not analysis.verbs:
        node.lemma = "быть"


def _is_short(word: Word) -> bool:
    if word.features.get("VerbForm", "Part") != "Part" or word.upos != "VERB":
        return False
    forms = MORPHOLOGY.entry(word.lemma, "VERB").forms
    short = [without_yo(form) for cell, form in forms.items() if cell.startswith("Short")]
    return without_yo(word.form.lower()) in short or word.features.get("Variant") == "Short"


def fits(analysis: Analysis, options: Options) -> bool:
    """Only the future of быть takes an infinitive, unless a modal word stands between them."""
    helped = len(analysis.verbs) == 2 and not options.keys() & {"modal", "voice"}
    return not helped or options.get("tense") == "Fut" or "modal" in analysis.node.pins


def read_clause(analysis: Analysis) -> None:
    node, word = analysis.node, analysis.word
    form = node.features.get("VerbForm")
    if form and ("modal" in node.pins or _is_short(word)):
        put(node, {"verb_form": None, "tense": "Pres"})
        put(node, {"vague": "tense"} if analysis.having("nsubj") and _is_short(word) else {})
    elif "modal" in node.pins:
        node.features.setdefault("Tense", "Pres")
    elif form in ("Part", "Ger"):
        _read_participle(analysis)
    if form in ("Part", "Ger", "Conv") and "VerbForm" in node.features:
        put(node, {"conjunction": node.pins.get("conjunction") or None})
    entry, command = WITH_YO.entry(node.lemma, "VERB"), node.features.get("Mood") == "Imp"
    if entry.guessed or ASPECTS.issubset(entry.flags):
        present = node.features.get("Tense") == "Pres" or len(analysis.verbs) > 1
        perfective = word.features.get("Aspect") == "Perf" and not present
        reflexive = "voice" in node.pins and not _is_short(word) and not form
        perfective = _is_short(word) or (perfective and not reflexive)
        put(node, {"wording": "perfective" if perfective else "imperfective"})
    elif node.options.get("negated") and (command or "modal" in node.pins):
        analysis.put({}, {"wording": "perfective"})
    if command and not analysis.main:
        put(node, {"wording": "direct", "conjunction": None})
    _read_particles(analysis)
    _read_roles(analysis)
    if node.lemma == "быть":
        _read_copula(analysis)
    if "Tense" in node.features and "VerbForm" not in node.features:
        _read_unsaid_subject(analysis)


def _read_participle(analysis: Analysis) -> None:
    node, word = analysis.node, analysis.word
    passive = word.features.get("Voice") == "Pass" and not word.form.endswith("ся")
    put(node, {"verb_form": "Part", "voice": "passive" if passive else None})
    put(node, {"tense": "Past" if word.features.get("Tense") == "Past" else None})
    if not passive and "subject" not in analysis.roles.values():
        for each in analysis.having("obj"):
            analysis.roles[each.id] = "object"


def _verb_ids(analysis: Analysis) -> list[int]:
    words = (analysis.syntax.words[at] for at in analysis.own)
    verbs = (each for each in words if each.upos in ("VERB", "AUX") or kind(each) == "aux")
    return [each.id for each in verbs if each.lemma not in ("бы", "б") and kind(each) != "fixed"]


def _read_particles(analysis: Analysis) -> None:
    node, syntax = analysis.node, analysis.syntax
    verbs = _verb_ids(analysis)
    first = min(verbs, default=analysis.head.id)
    if particles := analysis.named(("бы", "б")):
        analysis.absorb(*particles)
        put(node, {"mood": "Cnd"})
    if node.features.get("Mood") == "Cnd":
        put(node, {"tense": "Pres"})
        ids = (at for at in analysis.own if syntax.words[at].form in ("бы", "б"))
        early = any(at < first and syntax.words[at - 1].lemma != "если" for at in ids)
        put(node, {"wording": "early-бы"} if early else {})
    for each in analysis.named(("ли",)):
        if each.id == first + 1 and not node.pins.get("conjunction"):
            analysis.absorb(each)
            put(node, {"wording": "ли"} if analysis.main else {"conjunction": "ли"})
    for each in analysis.named(("пусть", "давайте")) if analysis.main else ():
        third = each.form.lower() == "пусть"
        if analysis.choose([True, False]):
            analysis.absorb(each)
            put(node, {"mood": "Imp", "verb_form": None, "tense": None})
            put(node, {} if third else {"person": "1", "number": "Plur"})
    if analysis.head.relation == "conj" and len(verbs) > 1:
        put(node, {"wording": "repeated"})


def _read_roles(analysis: Analysis) -> None:
    """Treebanks call any bare oblique `iobj` or `obl`, so its case and its verb must tell."""
    node, roles, syntax = analysis.node, analysis.roles, analysis.syntax
    governed = MORPHOLOGY.entry(node.lemma, "VERB").value("object")
    for word in analysis.having("iobj", "obl", "obj"):
        if node.lemma == "быть" and roles.get(word.id) == "object":
            roles[word.id] = "modifier"
        if (case := word.features.get("Case")) and not syntax.having(word, "case"):
            usual, head = roles.pop(word.id, ""), syntax.words[word.head]
            known = {"governed": case == governed, "early": word.id < analysis.word.id}
            role = ruled("role", word, verb=node, modal=node.pins.get("modal"), head=head, **known)
            role = role or ("" if usual == "recipient" else usual)
            if role and role not in roles.values():
                roles[word.id] = role


def _read_copula(analysis: Analysis) -> None:
    node, head, syntax = analysis.node, analysis.head, analysis.syntax
    subject = _subject(analysis)
    opener = subject or next(iter(syntax.having(head, "obl")), None)
    if opener and analysis.word.id == head.id and head.upos != "VERB":
        start, end = sorted((opener.id, head.id))
        inside = {at for each in syntax.below[head.id] for at in range(*syntax.extent(each))}
        between = (at for at in range(start, end) if at in syntax.marks and at not in inside)
        if dashes := [at for at in between if syntax.words[at].form[0] in _DASHES]:
            analysis.word = replace(analysis.word, id=dashes[-1])  # it stands where a copula would
            put(node, {"wording": "dash"})
        for each in analysis.named(("это",)):
            if each is not subject:
                analysis.absorb(each)
                put(node, {"wording": "это"})
    if head.id not in analysis.roles or subject is None:
        return
    markers = {shortest(each.lemma) for each in syntax.having(head, "case")}
    absent = subject.features.get("Case") == "Gen" and node.options.get("negated")
    placed = head.lemma in ORDER.here or head.lemma == "где" or markers & GOVERNMENT.places
    new = head.id < subject.id or head.lemma in ORDER.here or "у" in markers
    if absent or (placed and new and not node.options.get("negated")):
        analysis.roles[head.id] = "modifier"
        put(node, {} if analysis.verbs else {"wording": "zero"})


def _subject(analysis: Analysis) -> Word | None:
    role = "object" if "voice" in analysis.node.pins else "subject"
    return next((each for each in analysis.rest if analysis.roles.get(each.id) == role), None)


def _shown(analysis: Analysis) -> dict[str, str]:
    """The person, number and gender that a clause's own words show."""
    words = [analysis.syntax.words[at] for at in (*analysis.own, analysis.head.id)]
    short = [e for e in words if e.features.get("Variant") == "Short" or _is_short(e)]
    features = {k: v for each in short for k, v in each.features.items()} | {**analysis.agreement}
    shown = {name: features[name.title()] for name in _WHO if name.title() in features}
    return {k: v for k, v in shown.items() if k != "gender" or shown.get("number") != "Plur"}


def _leaders_features(member: Word, syntax: Syntax) -> dict[str, str]:
    """Those of the subject and verbs of the clause whose subject a later one could share."""
    first = syntax.words[member.head]
    earlier = [e for e in syntax.having(first, "conj") if e.id < member.id]
    leader = next((each for each in earlier[::-1] if syntax.having(each, "nsubj")), first)
    verbal = leader.upos == "VERB" or leader.features.get("Variant") == "Short"
    subjects = [e for e in syntax.having(leader, "nsubj") if not syntax.having(e, "conj", "nummod")]
    words = [*subjects, *[leader] * verbal, *syntax.having(leader, "aux", "cop")]
    return {name: value for each in words for name, value in each.features.items()}


def _read_unsaid_subject(analysis: Analysis) -> None:
    """What the forms leave open is `vague`, and an edit that would show it is refused."""
    node, head, syntax, shown = analysis.node, analysis.head, analysis.syntax, _shown(analysis)
    if _subject(analysis):
        put(node, dict.fromkeys(_WHO))
        return
    concerns = "recipient" in analysis.roles.values() or analysis.having("ccomp")
    felt = bool(concerns) and syntax.words[head.id].form.endswith("ся")
    felt |= node.lemma in IMPERSONAL and node.lemma not in _LINKING
    theirs = _leaders_features(head, syntax) if head.relation == "conj" else {}
    above = analysis.above and _subject(analysis.above)
    known = {
        "nobody": ruled("nobody", node, shown=shown, felt=felt, modal=node.pins.get("modal")),
        "described": not analysis.verbs and head.upos in ("NOUN", "PRON") and states(head, syntax),
        "paired": head.upos == "NOUN" and MORPHOLOGY.entry(head.lemma, "NOUN").value("pair"),
        "alike": all(theirs.get(name.title(), value) == value for name, value in shown.items()),
        "resumes": above and above.features.get("Number") == shown.get("number"),
        "dated": any(len(each.form) >= 4 and each.form[:4].isdigit() for each in syntax.words),
    }
    found = ruled("unsaid", analysis, shown=shown, theirs=theirs, felt=felt, outer=above, **known)
    if "shown" in found:
        put(node, shown)
    put(node, alternatives(found.removeprefix("shown"))[0])


def place(clause: Analysis, word: Word, node: Node) -> None:
    """Each dependent keeps its side of the verb, since the order tells what is new."""
    own, above = (str(each.options.get("wording")).split() for each in (node, clause.node))
    if "outside" in own:
        return
    syntax, subject = clause.syntax, _subject(clause)
    bare = word.features.get("Case") == "Gen" and not syntax.having(word, "nummod", "case")
    if bare and clause.node.options.get("negated") and node.relation in ("A1", "A2"):
        put(node, {"wording": "genitive"})
    if word is subject:
        _read_subject(clause, word, node)
    said = _verb_ids(clause)
    verbs = said or [clause.word.id]
    asked = "ли" in (clause.node.pins.get("conjunction"), *above)
    position: str | None
    if (word is subject and asked) or (word is clause.head and not said):
        early = subject and word.id < subject.id and not asked
        early = early or (word.lemma in ORDER.before_copula and syntax.having(word, "xcomp") == [])
        position = "before" if early else "after"
        position = None if asked or (subject is None and position == "after") else position
    elif word.id > max(verbs):
        position = "after"
    elif word.id > min(verbs) or _is_manner(word, clause):
        position = None
        put(node, {"wording": "inside"})
    else:
        speech = node.options.get("quoted") or "direct" in own
        start, end = syntax.extent(word)
        early = word.id < subject.id if subject else start == 1 and "," in syntax.marks_after(end)
        opens = word is not subject and (speech or early)
        position = "first" if opens or node.upos == "VERB" else "before"
    put(node, {"position": position})


def _is_manner(word: Word, clause: Analysis) -> bool:
    """An auxiliary would go before such an adverb: хорошо развит, был хорошо развит."""
    near = word.upos == "ADV" and word.id + 1 == clause.word.id and "voice" in clause.node.pins
    return near and len(clause.verbs) == 1 and word.lemma not in EARLY | ORDER.here and word.id > 1


def _read_subject(clause: Analysis, word: Word, node: Node) -> None:
    """How the verb agrees, where there is a choice."""
    shown, syntax = _shown(clause), clause.syntax
    entry = MORPHOLOGY.find(node.lemma, node.upos) if node.upos in ("NOUN", "PROPN") else None
    denied = clause.node.lemma in ("быть", *VERBS.existing) and clause.node.options.get("negated")
    worded(node, "nominative", denied and word.features.get("Case") == "Nom")
    known = {
        "counted": syntax.having(word, "nummod", "case") or word.upos in ("NUM", "ADV", "SYM"),
        "one": any(e.form.endswith("1") or e.lemma == "один" for e in syntax.below[word.id]),
        "counts": syntax.having(word, "nummod"),
        "stressed": "\u0301" in node.lemma,
        "usual": entry and entry.gender == shown.get("gender") and not syntax.having(word, "appos"),
    }
    found = ruled("subject", word, node=node, shown=shown, entry=entry, head=clause.head, **known)
    if source := {"own": word, "predicate": clause.head}.get(found):
        put(node, {"gender": source.features.get("Gender")})
    elif found:
        put(node, {"gender": shown["gender"]} if found == "shown" else {"wording": found})
