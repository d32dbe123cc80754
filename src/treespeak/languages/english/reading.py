"""What is particular to reading an English parse as a built tree."""

from treespeak.languages.english import WORDS, government
from treespeak.languages.english.conjugation import HOMONYMS, variant
from treespeak.languages.english.grammar import English
from treespeak.languages.english.morphology import MORPHOLOGY
from treespeak.languages.english.order import FIELDS, MEDIAL, usual_field
from treespeak.languages.english.reading_phrases import TABLES, read_adjective, read_nominal
from treespeak.languages.english.verbs import HOSTS
from treespeak.languages.reading import Analysis, Reader, finite_cells, put
from treespeak.trees.sentence import Word
from treespeak.trees.syntax import kind, plain
from treespeak.trees.tree import Node

_CLITICS = frozenset(short for _, short in WORDS.rows("verbs.clitics"))
_WHO = {"person": None, "number": None, "gender": None}


def _say(node: Node, wording: str, wanted: object = True) -> None:
    put(node, {"wording": wording} if wanted else {})


def _verbs(analysis: Analysis) -> None:
    """The verb of "Let's go" is "go"."""
    syntax, below = analysis.syntax, analysis.having("xcomp", "ccomp")
    let = next((each for each in analysis.verbs if each.lemma.lower() == "let"), None)
    if let is analysis.word and len(below) == 1 and below[0].upos == "VERB":
        inner = syntax.below[below[0].id]
        short = plain(syntax.words[let.id + 1].form) in ("'s", "s")
        if not short or any(kind(each) in ("conj", "aux") for each in inner):
            return
        analysis.rest = [each for each in (*analysis.rest, *inner) if each is not below[0]]
        analysis.rest.sort(key=lambda each: each.id)
        analysis.word = analysis.head = below[0]
        analysis.verbs.append(below[0])
        analysis.own.append(below[0].id)
    if let and let is not analysis.word:
        analysis.verbs.remove(let)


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
        _read_modal(analysis)
        _read_contractions(analysis, forms)
        _read_variant(node, plain(analysis.word.form))
    if sum(each.relation in ("nsubj", "nsubj:pass") for each in analysis.rest) > 1:
        analysis.fault = "has two subjects, so the parse may be wrong"
    _read_particles(analysis)
    _read_expletives(analysis)
    _read_relative(analysis)
    for word in analysis.named(("please",)):
        analysis.roles[word.id] = "modifier" if word.id < analysis.head.id else "outside"
    if own and kind(own[0]) == "mark":  # "even if"
        analysis.roles |= {
            e.id: "outside"
            for e in analysis.having("advmod")
            if e.id < own[0].id and plain(e.form) not in English.question_words
        }
    for tag in analysis.having("parataxis"):
        short = all(each.upos in ("PRON", "PART") for each in syntax.below[tag.id])
        if tag.upos == "AUX" and short and "?" in syntax.marks_after(syntax.extent(tag)[1]):
            analysis.absorb(*syntax.walk(tag))
            node.options["tag"] = True


def _subject(analysis: Analysis) -> Word | None:
    return next(iter(analysis.having("nsubj", "csubj", "expl")), None)


def _read_finite(analysis: Analysis, finite: Word) -> None:
    node, subject, head = analysis.node, _subject(analysis), analysis.head
    lemma, negated = finite.lemma.lower(), node.options.get("negated")
    inverted = subject is not None and finite.id < subject.id
    if finite is analysis.word and not analysis.having("obj", "xcomp", "ccomp"):
        _read_ellipsis(analysis, finite, bool(negated or inverted))
    if lemma == "do" and len(analysis.verbs) > 1:
        _say(node, "do", not (negated or inverted))
    if subject is None and kind(head) == "conj":
        _say(node, "repeated", len(analysis.verbs) > 1)
    elif subject is None and kind(head) != "acl" and node.features.get("Mood") != "Imp":
        command = plain(finite.form) == lemma and lemma not in TABLES["frozen"].values()
        command &= finite.features.get("Person") != "1" and node.features.get("Tense") == "Pres"
        if command and analysis.main and node.lemma not in TABLES["confessing"]:
            put(node, {**_WHO, "tense": None, "mood": "Imp"})
        else:
            put(node, {"wording": "subjectless", "person": node.features.get("Person", "3")})
            put(
                node,
                {"person": "1", "number": None}
                if command and node.lemma in TABLES["confessing"]
                else {},
            )
    elif inverted and head.id < finite.id and len(analysis.verbs) > 1:
        _say(node, "participle-first")
    elif subject and inverted and (subject.id < head.id or "elided" in str(node.options)):
        asked = analysis.main and "?" in analysis.syntax.text(
            head.id, len(analysis.syntax.words) - 1
        )
        opened = any(each.id < finite.id for each in analysis.rest) or kind(head) == "conj"
        ways: list[dict[str, str]] = [{}, {"wording": "inverted"}]
        analysis.put(*(ways if asked or (analysis.main and not opened) else ways[::-1]))


def _read_ellipsis(analysis: Analysis, verb: Word, supported: bool) -> None:
    """An auxiliary with no verb stands for "do": "Yes, we can"."""
    lemma = TABLES["frozen"].get(plain(verb.form), verb.lemma.lower())
    if lemma in TABLES["frozen"].values() and verb.upos == "AUX":
        options = TABLES["auxiliaries"][f"{lemma} Inf"][0]
        put(analysis.node, {"tense": "Pres", "mood": None, **options})
    elif lemma not in ("do", "have") or not (supported or verb.upos == "AUX"):
        return
    put(analysis.node, {"lemma": "do", "wording": "elided"})
    put(analysis.node, {"aspect": "Perf"} if lemma == "have" else {})


def _read_non_finite(analysis: Analysis, to: bool) -> None:
    node, head, syntax = analysis.node, analysis.head, analysis.syntax
    form = node.features.get("VerbForm")
    if to and kind(head) == "conj" and ("Tense" in node.features or "Mood" in node.features):
        put(node, dict.fromkeys(("tense", "mood", "aspect", "modal"), None) | {"verb_form": "Inf", "wording": "repeated"})
    elif "Tense" in node.features or "Mood" in node.features:  # it has its leader's auxiliaries
        leader = syntax.below[head.head]
        denied = any(plain(each.form) in English.negators for each in leader if each.id < head.head)
        contrasted = any(each.lemma == "but" for each in syntax.having(head, "cc"))
        _say(node, "denied" if denied and not contrasted else "shared")
    elif (
        form == "Ger" and to and not (node.pins.get("preposition") or node.pins.get("conjunction"))
    ):
        put(node, {"preposition": "to", "conjunction": None})
    elif form in (None, "Inf") and analysis.verbs and kind(head) == "conj":
        _say(node, "repeated", to)
    elif form in (None, "Inf") and analysis.verbs:
        above = analysis.above.node.lemma if analysis.above else ""
        usual = above in government.BARE_INFINITIVE and kind(head) == "xcomp"
        _say(node, "bare", not (to or usual))
        put(node, {"verb_form": "Inf"} if to and (usual or above in government.GERUND) else {})


def _read_modal(analysis: Analysis) -> None:
    node = analysis.node
    for word in analysis.named(TABLES["tails"]) if node.pins.get("modal") == "be to" else ():
        analysis.absorb(word)
        node.pins["modal"] = f"be {plain(word.form)} to"
        if (node.pins["modal"], node.features.get("Tense")) == ("be able to", "Fut"):
            put(node, {"modal": None, "mood": "Pot"})
    subject = _subject(analysis)
    asked = analysis.main and subject and subject.id > analysis.verbs[0].id
    if asked and (node.pins.get("modal"), node.features.get("Tense")) == ("can", "Past"):
        put(node, {"modal": "could", "tense": "Pres"})  # "Could you" is no past


def _read_contractions(analysis: Analysis, forms: list[str]) -> None:
    node, words, subject = analysis.node, analysis.syntax.words, _subject(analysis)
    _say(node, "n't", "n't" in forms or "nt" in forms)
    clipped = [e for e in analysis.verbs if "'" + plain(e.form).lstrip("'") in _CLITICS]
    for verb in clipped:
        host, short = words[verb.id - 1], "'" + plain(verb.form).lstrip("'")
        usual = host is subject and plain(host.form) in TABLES["pronouns"]
        usual |= short == "'s" and plain(host.form) in HOSTS
        usual &= verb is not analysis.word or node.lemma == "be" or verb.lemma == "be"
        _say(node, "'s" if usual else f"+{short}" if verb is analysis.finite else "'ve")
    for form in {"nt", "s", "m", "ve"}.intersection(forms):
        _say(node, form)
    existential = subject and plain(subject.form) == "there"
    _say(node, "not", "not" in forms and ((clipped and node.lemma != "be") or existential))


def _read_variant(node: Node, form: str) -> None:
    """Which of a verb's two forms the writer has, if it has two."""
    entry = MORPHOLOGY.entry(node.lemma, "VERB")
    if form in (node.lemma, entry.forms.get("Ger"), entry.forms.get("Third")):
        return
    if node.lemma in HOMONYMS or form not in entry.forms.values():
        wordings = ("irregular", "British", "gotten", "regular")
        found = [e for e in wordings if form in variant(entry, frozenset({e})).forms.values()]
        put(node, {"wording": found[0]} if found else {})


def _read_particles(analysis: Analysis) -> None:
    objects = analysis.having("obj")
    for particle in analysis.having("compound"):
        if particle.relation == "compound:prt" and not analysis.syntax.below[particle.id]:
            lin = len(analysis.parts) + 1
            analysis.add_part(particle, Node(plain(particle.form), "ADP", "NAME", lin=lin))
            split = objects and analysis.word.id < objects[0].id < particle.id
            _say(analysis.node, "split", split and plain(objects[0].form) not in TABLES["pronouns"])


def _read_expletives(analysis: Analysis) -> None:
    node, roles = analysis.node, analysis.roles
    there = [each for each in analysis.named(("there",)) if kind(each) == "expl"]
    if there and analysis.having("nsubj"):
        analysis.absorb(*there)
        _say(node, "there")
    elif node.lemma == "be" and "complement" not in roles.values():
        _say(node, "no-there")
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
    if English.relative_words.isdisjoint(words) and "whom" not in syntax.text(
        syntax.extent(analysis.head)[0], analysis.finite.id
    ):
        put(node, {"conjunction": "", **_WHO})


def _place(analysis: Analysis, word: Word, node: Node) -> None:
    clause, role = analysis.node, analysis.roles.get(word.id)
    _say(node, "bare", node.lemma == "nor" and node.dependents)
    if clause.upos != "VERB":
        counts = [at for at, each in analysis.roles.items() if each == "count"]
        if counts and node.pins.get("position") == "before" and node.upos == "ADJ":
            early = word.id < counts[0]
            _say(node, "early" if early else "late", early != (node.lemma in TABLES["series"]))
        return
    if role == ("object" if clause.pins.get("voice") == "passive" else "subject"):
        _place_subject(analysis, word, node)
        if plain(word.form) == "it":
            put(node, {"dummy": _is_dummy(analysis, word) or None})
    elif role == "recipient" and node.pins.get("preposition") == "to":
        del node.pins["preposition"]
    elif role == "recipient" or (role == "object" and clause.lemma in government.BEFORE_OBJECT):
        node.pins.setdefault("preposition", "")
    elif role == "object" and plain(word.form) == "it" and "complement" in analysis.roles.values():
        [other] = (analysis.syntax.words[k] for k, v in analysis.roles.items() if v == "complement")
        clauses = analysis.syntax.having(other, "advcl", "csubj", "ccomp", "xcomp")
        node.options |= {"dummy": True} if other.upos == "ADJ" and clauses else {}
    elif node.pins.get("position") == "before" and "outside" not in str(node.options):
        _place_among_verbs(analysis, word, node)


def _is_dummy(analysis: Analysis, word: Word) -> bool:
    """ "It rains" and "It is hard to fix it" are about nothing, but "It is hard to fix" is not."""
    syntax, lemma = analysis.syntax, analysis.head.lemma
    clauses = [
        e
        for e in syntax.having(analysis.head, "csubj", "ccomp", "advcl", "xcomp")
        if e.id > word.id
    ]
    if kind(word) != "expl":
        tensed = any(syntax.having(each, "nsubj", "expl") for each in clauses)
        return lemma in TABLES["impersonal"] or (lemma in TABLES["seeming"] and tensed)
    gapped = clauses and not syntax.having(
        clauses[0], "nsubj", "obj", "ccomp", "xcomp", "cop", "obl"
    )
    return not (gapped and lemma in TABLES["tough"])


def _place_subject(analysis: Analysis, word: Word, node: Node) -> None:
    clause, syntax = analysis.node, analysis.syntax
    wording = str(clause.options.get("wording")).split()
    start = min([word.id, *(e for e in analysis.own if plain(syntax.words[e].form) == "there")])
    if "there" in wording or "inverted" in wording:
        node.pins.pop("position", None)
    if clause.features.get("ClauseType") == "Int" and analysis.finite:
        asks = any(plain(each.form) in English.question_words for each in syntax.walk(word))
        marked = "?" in syntax.text(word.id, len(syntax.words) - 1)
        _say(clause, "uninverted", start < analysis.finite.id and marked and not asks)


def _place_among_verbs(analysis: Analysis, word: Word, node: Node) -> None:
    """Name a modifier's field, if the sentence shows that it is not in its usual one."""
    words, subject = analysis.syntax.words, _subject(analysis)
    verbs = [e.id for e in analysis.verbs] + [e for e in analysis.own if words[e].form == "to"]
    negator = next((e for e in analysis.own if plain(words[e].form) in English.negators), 0)
    copula, verbs = analysis.node.lemma == "be", sorted(verbs)
    if not verbs or (word.id < verbs[0] and not subject and node.upos != "ADV"):
        return
    passed = sum(each < word.id for each in verbs)
    fields = ["outside", *FIELDS]
    if passed > 1:
        fields = ["inner"] if copula and passed < len(verbs) else ["late"]
    elif passed == 0 and (len(verbs) > 1 or copula):
        fields = ["early", *["outside"] * (bool(negator) and words[negator].form != "not")]
    elif passed and negator > word.id:
        asked = subject and subject.id > verbs[0]
        fields = ["middle", *["outside"] * bool(asked or words[verbs[0]].lemma == "be")]
    elif passed:
        infinitive = words[verbs[0]].form == "to"
        fields = ["inner", *["outside"] * (not (negator or infinitive))]
        fields += ["late"] * (len(verbs) == (1 if copula else 2))
    usual = usual_field(node.lemma) if node.upos == "ADV" else ""
    if usual not in fields or (copula and passed == len(verbs) and node.lemma not in MEDIAL):
        _say(
            node,
            usual
            if usual in FIELDS and usual in fields
            else next(e for e in fields if e in FIELDS),
        )
    if "wording" in node.options or node.lemma in MEDIAL:
        del node.pins["position"]


READER = Reader(
    TABLES,
    finite_cells({"Ind": ("Pres", "Past"), "Imp": (), "Sub": ("Pres", "Past")}),
    verbs=_verbs,
    clause=_clause,
    nominal=read_nominal,
    adjective=read_adjective,
    place=_place,
)
