"""Reading a German clause's verbs, and the roles of their dependents."""

from dataclasses import replace

from treespeak.languages.german import LISTS, field_reading, spelling
from treespeak.languages.german.field_reading import APART, TABLES
from treespeak.languages.german.morphology import LEMMAS, MORPHOLOGY, conjugate
from treespeak.languages.reading import Analysis, put, worded
from treespeak.trees.sentence import Word
from treespeak.trees.syntax import kind, plain

_TAG = [",", "nicht", "wahr", "?"]
_CLIPPED = {"VerbForm": "Fin", "Mood": "Ind", "Tense": "Pres", "Person": "1", "Number": "Sing"}
_OWN_FORMS = LISTS.modals | {"sein", "haben"}


def read_verbs(analysis: Analysis) -> None:
    """Each verb is read as it would be at a clause's end: with its prefix, and with no zu."""
    syntax = analysis.syntax
    ids, words = {each.id for each in analysis.verbs}, syntax.words
    analysis.absorb(*(e for e in analysis.named({"zu"}) if e.id + 1 in ids and kind(e) != "advmod"))
    if analysis.head is analysis.syntax.root and [plain(e.form) for e in words[-4:]] == _TAG:
        while tag := [each for each in analysis.rest if each.id > len(words) - 4]:
            analysis.absorb(*tag)
        analysis.node.options["tag"] = True
        analysis.fault = "" if len(words) - 3 in analysis.own else "has lost its tag in the parse"
    end = min((each.id for each in syntax.having(analysis.head, "conj")), default=len(words))
    limits = {"advcl": end, "expl": end, "ccomp": analysis.word.id}
    raised = [e for e in analysis.predicate if e.id < limits.get(kind(e), 0)]  # are the clause's
    analysis.rest = sorted([*analysis.rest, *raised], key=lambda each: each.id)
    if len(ids) == 1 and analysis.head.features.get("VerbForm") in ("Part", "Inf"):
        analysis.verbs += _shared_auxiliaries(analysis)
    for at, verb in enumerate(analysis.verbs):
        own = replace(verb, lemma=LEMMAS.get(plain(verb.form), verb.lemma))
        own = _with_prefix(analysis, own) if verb is analysis.word else own
        bare = kind(verb) in ("xcomp", "ccomp") and not syntax.having(verb, "nsubj", "expl", "aux")
        if bare and verb.form == verb.lemma:
            own = replace(own, features={"VerbForm": "Inf"})
        analysis.verbs[at] = _in_full(analysis, own)
        analysis.word = analysis.verbs[at] if verb is analysis.word else analysis.word


def _shared_auxiliaries(analysis: Analysis) -> list[Word]:
    """Those that close the list's last member: "dass er gekommen und gegangen ist"."""
    syntax, head = analysis.syntax, analysis.head
    first = syntax.words[head.head] if kind(head) == "conj" else head
    last = [first, *(e for e in syntax.having(first, "conj") if e.upos == "VERB")][-1]
    found = [e for each in (first, last) for e in syntax.having(each, "aux")]
    return found if head.id < last.id and all(each.id > last.id for each in found) else []


def _with_prefix(analysis: Analysis, verb: Word) -> Word:
    """A word that the parse has as a prefix may be none."""
    found = [e for e in analysis.rest if e.relation == "compound:prt" and e.id > verb.id]
    found = found[: 1 + any(each.form == "wieder" for each in found[:1])]
    prefix, lemma = "".join(plain(each.form) for each in found), verb.lemma.lower()
    if not found or analysis.verbs[1:] or analysis.word is not analysis.head or lemma == "sein":
        return verb
    base = lemma if plain(verb.form).startswith(prefix) else lemma.removeprefix(prefix)
    entry = MORPHOLOGY.entry(prefix + base, "VERB")
    if prefix not in (entry.value("particle"), entry.value("by_object")):
        return replace(verb, lemma=base)
    analysis.absorb(*found)
    return replace(verb, form=prefix + verb.form.lower(), lemma=prefix + base)


def _in_full(analysis: Analysis, verb: Word) -> Word:
    """With the form and features that its place shows, where taggers often miss them."""
    form, lemma = plain(verb.form), verb.lemma.lower()
    if joined := MORPHOLOGY.without_zu(form):
        return replace(verb, form=joined, lemma=joined, features={"VerbForm": "Inf"})
    forms = MORPHOLOGY.entry(lemma, "VERB").forms
    if lemma in TABLES["two_stems"]:
        strong = conjugate(lemma, lemma)
        weak = conjugate(lemma, with_ge=forms["Part"].startswith("ge"))
        if (form in strong.values()) != (form in weak.values()):
            used = strong if form in strong.values() else weak
            worded(analysis.node, "strong" if used is strong else "weak")
            verb = replace(verb, form=forms[next(k for k in used if used[k] == form)])
    if spelling.is_old(form) or ("ss" in form and form.replace("ss", "ß") in forms.values()):
        worded(analysis.node, "ß" if "ß" in form else "ss")
    subjects = [plain(each.form) for each in analysis.having("nsubj", "csubj", "expl")]
    before = [e for e in analysis.rest if e.id < verb.id and kind(e) not in APART]
    if len(analysis.verbs) == 1 and before and not subjects:
        above = analysis.syntax.words[analysis.head.head]
        parsed = above.features.get("VerbForm", "") if kind(analysis.head) == "conj" else ""
        parsed = "Part" if not analysis.above and before == analysis.rest and before[1:] else parsed
        if parsed in ("Inf", "Part") and forms.get(parsed) == form:
            return replace(verb, features={"VerbForm": parsed})
    mood, first = verb.features.get("Mood"), forms.get("IndPres1Sing")
    speaks = subjects == ["ich"] or (not subjects and verb.features.get("Person") == "1")
    if speaks and f"{form}e" == first:
        worded(analysis.node, "clipped")
        return replace(verb, form=first, features=_CLIPPED)
    command = forms.get("Imp2Sing", form)
    if mood == "Imp" and (form == f"{command}e" or command == f"{form}e"):
        worded(analysis.node, "other-ending")
        return replace(verb, form=command)
    return verb


def read_clause(analysis: Analysis) -> None:
    node, head, words = analysis.node, analysis.head, analysis.syntax.words
    _read_auxiliaries(analysis)
    _read_reflexive(analysis)
    _read_roles(analysis)
    field_reading.read_order(analysis)
    if analysis.finite or "Tense" in node.features or node.features.get("VerbForm") == "Part":
        return
    zu = any(plain(words[at].form) == "zu" for at in analysis.own)
    zu |= plain(words[analysis.word.id].form) != plain(analysis.word.form)
    above = analysis.above.node.lemma if analysis.above else ""
    described = analysis.above is not None and analysis.above.node.upos != "VERB"
    put(node, {"verb_form": "Inf"} if described else {})
    bare = "bare_infinitive" in MORPHOLOGY.entry(above, "VERB").flags if above else True
    usual = {"xcomp": not bare, "ccomp": not bare, "acl": described, "conj": zu}
    unusual = zu != usual.get(kind(head), False)
    if unusual and not (node.pins.get("conjunction") or "preposition" in node.pins):
        put(node, {"conjunction": "zu" if zu else ""})


def _read_auxiliaries(analysis: Analysis) -> None:
    node, roles, finite = analysis.node, analysis.roles, analysis.finite
    lemmas = [each.lemma.lower() for each in analysis.verbs if each is not analysis.word]
    simple = "modal" not in node.pins and "voice" not in node.pins
    if node.features.get("Aspect") and simple and lemmas and node.lemma != "sein":
        moves = "be" in MORPHOLOGY.entry(node.lemma, "VERB").flags
        used, direct = "haben" if "haben" in lemmas else "sein", "object" in roles.values()
        if used == "sein" and not moves:
            put(node, {"aspect": None, "voice": "passive", "wording": "stative"})
            turned = {"subject": "object", "object": "modifier"}
            roles |= {at: turned.get(role, role) for at, role in roles.items()}
            roles |= {e.id: "subject" for e in analysis.rest if e.relation == "obl:agent"}
        elif (used == "sein") != (moves and not direct):
            worded(node, used)
    inner = finite and "Aspect" in node.features and finite.lemma.lower() == node.pins.get("modal")
    worded(node, "inner-perfect", inner)
    mood = node.features.get("Mood")
    if finite and (mood, node.features.get("Tense")) == ("Sub", "Past"):
        past = None if inner else node.features.pop("Aspect", None)
        put(node, {"mood": "Cnd", "tense": "Past" if past else "Pres"})
        worded(node, "simple", not (past or finite.lemma.lower() in _OWN_FORMS))
    elif finite and mood == "Sub":
        worded(node, "reported")
    elif finite and mood == "Cnd" and (node.lemma in _OWN_FORMS or len(lemmas) > 1):
        worded(node, "würde")
    if finite and len(analysis.verbs) > 1 and kind(analysis.head) == "conj":
        repeated = finite is analysis.verbs[0] and not analysis.having("nsubj")
        worded(node, "in-full", repeated)


def _read_reflexive(analysis: Analysis) -> None:
    node, subjects = analysis.node, analysis.having("nsubj")
    who = analysis.agreement.get("Person", "") + analysis.agreement.get("Number", "")
    who = TABLES["persons"].get(plain(subjects[0].form), who) if subjects else who
    for word in analysis.named({"sich", *TABLES["own_forms"].get(who, "").split()}):
        unusual = plain(word.form) in ("mir", "dir") and not analysis.having("obj")
        if not (unusual or "reflexive" in node.options or "voice" in node.pins):
            analysis.absorb(word)
            analysis.roles.pop(word.id, None)
            node.options["reflexive"] = True
    words = analysis.syntax.words
    own = [at for at in analysis.own if plain(words[at].form) in TABLES["reflexives"]]
    if subjects and own and analysis.finite:
        inverted = subjects[0].id < analysis.finite.id < own[0]  # as a question will have it
        early = own[0] < subjects[0].id or (inverted and words[own[0]].form == "sich")
        worded(node, "early-reflexive", early)


def _read_roles(analysis: Analysis) -> None:
    node, roles, syntax = analysis.node, analysis.roles, analysis.syntax
    subject = next(iter(analysis.having("nsubj")), None)
    opening = analysis.finite.id - 1 if analysis.finite else 0
    for word in (each for each in analysis.having("obl", "obj", "expl") if each.id not in roles):
        dative = word.features.get("Case") == "Dat" or word.relation == "obl:arg"
        role = "object" if "voice" not in node.pins else "modifier"
        if kind(word) == "obl":
            role = "recipient" if dative and not syntax.having(word, "case") else "modifier"
        elif kind(word) == "expl" and word.id == opening and not (subject and subject.id < opening):
            analysis.absorb(word)
            worded(node, "es-first")
            continue
        roles[word.id] = "modifier" if role in roles.values() else role
    others = analysis.having("nsubj", "dep", "compound", "mark", "case")
    roles |= {e.id: "modifier" for e in others if e.id not in roles and e.upos != "VERB"}
    if "complement" not in roles.values() and "object" not in roles.values():
        linking = "linking" in MORPHOLOGY.entry(node.lemma, "VERB").flags
        needed = [e for e in analysis.having("advmod") if e.upos == "ADJ" and linking]
        places = analysis.named(LISTS.place_adverbs) * (node.lemma == "sein" and not needed)
        last = max((e.id for e in analysis.having("nsubj")), default=0)
        roles |= {e.id: "complement" for e in places[-1:] if not opening < e.id < last}
        roles |= {each.id: "complement" for each in needed[-1:] if each.id > opening}
    elif node.lemma in LISTS.copulas and "complement" in roles.values():
        roles |= {at: "modifier" for at, role in roles.items() if role == "object"}
    if node.lemma == "werden" and field_reading.infinitives(analysis):
        analysis.fault = "has an infinitive that the parse does not join to it"
    worded(node, "sein", node.lemma == "sein" and "complement" not in roles.values())
    if subject and syntax.having(subject, "conj") and analysis.agreement.get("Number") == "Sing":
        shown = analysis.finite and not plain(analysis.finite.form).endswith(("n", "sind"))
        worded(node, "singular", shown)
