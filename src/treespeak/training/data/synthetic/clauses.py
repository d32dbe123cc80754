"""Clauses and sentences. Each deep tree has one word order here, so that a model can learn it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from treespeak.training.data.synthetic import nominals, vocabulary
from treespeak.training.data.synthetic.nominals import common_noun, noun_phrase, with_preposition
from treespeak.training.data.synthetic.phrases import Phrase, comma, pick, to_sentence, word
from treespeak.training.data.synthetic.verb_group import Inflection, choose_inflection, verb_group
from treespeak.trees.sentence import Sentence

_ASPECTS = {"": 54.0, "Prog": 17, "Perf": 19, "PerfProg": 10}
_SIMPLE_FRAMES = {"intransitive": 18.0, "transitive": 30, "ditransitive": 4, "prepositional": 4}
_ACTIVE_FRAMES = _SIMPLE_FRAMES | {"phrasal": 1.5, "adjective": 12, "nominal": 6, "locative": 3}
_FLAT_FRAMES = _ACTIVE_FRAMES | {"passive": 13, "existential": 5, "linking": 1.5}
_ALL_FRAMES = _FLAT_FRAMES | {"infinitive": 5, "control": 2, "gerund": 1, "report": 4}


@dataclass(slots=True)
class Frame:
    """A verb and the phrases around it, before tense and word order.

    Attributes:
        after: What follows the verb, each phrase with its relation.
        front: A question word or relative pronoun, with its relation.
        predicate: What follows a copula, and heads the clause in its place.
    """

    kind: str
    verb: str
    subject: Phrase | None
    after: list[tuple[Phrase, str]] = field(default_factory=list)
    front: tuple[Phrase, str] | None = None
    predicate: Phrase | None = None
    adverb: Phrase | None = None


def english_clauses(count: int, seed: int) -> Iterator[Sentence]:
    """Short sentences with Universal Dependencies annotation in the style of today's EWT.

    They are grammatical, but chosen with little regard for sense. A seed always gives the same.
    """
    rng = Random(seed)
    for number in range(1, count + 1):
        yield to_sentence(_sentence(rng), f"synthetic-{seed}-{number}")


def _sentence(rng: Random) -> Phrase:
    kinds = {"statement": 56.0, "yes-no": 16, "wh": 11, "command": 6}
    kind = pick(rng, kinds | {"adverbial": 5, "relative": 4, "joined": 3})
    mark = "?" if kind in ("yes-no", "wh") else "!" if rng.random() < 0.03 else "."
    match kind:
        case "statement" | "yes-no":
            phrase = _finite(rng, _frame(rng, _ALL_FRAMES), inverted=kind == "yes-no")
        case "wh":
            phrase = _wh_question(rng)
        case "command":
            phrase = _command(rng)
        case "adverbial":
            phrase = _with_adverbial_clause(rng)
        case "relative":
            phrase = _with_relative_clause(rng)
        case _:
            phrase = _joined(rng)
    return phrase.append(word(mark, "PUNCT", "."), "punct")


def _frame(rng: Random, kinds: dict[str, float], subject: Phrase | None = None) -> Frame:
    kind = pick(rng, kinds)
    if kind == "passive":
        return _passive(rng, subject)
    if kind == "existential":
        determiner = pick(rng, {"indefinite": 12, "numeral": 3, "some": 1, "no": 3})
        lemmas = nominals.ANIMATE + nominals.INANIMATE
        thing = common_noun(rng, lemmas, determiner, "Plur" if determiner == "some" else "")
        return Frame(
            kind, "be", thing, [(nominals.place(rng), "obl")] if rng.random() < 0.6 else []
        )
    if kind in ("adjective", "nominal", "locative"):
        return _copular(rng, kind, subject)
    frame = Frame(kind, "", subject or noun_phrase(rng, "Nom"))
    _choose_verb(rng, frame)
    return frame


def _choose_verb(rng: Random, frame: Frame) -> None:
    after = frame.after
    match frame.kind:
        case "intransitive":
            frame.verb = rng.choice(vocabulary.INTRANSITIVE)
        case "transitive":
            animate = rng.random() < 0.45
            frame.verb = rng.choice(vocabulary.TAKE_PEOPLE if animate else vocabulary.TAKE_THINGS)
            after.append((_object(rng, frame, animate), "obj"))
        case "ditransitive":
            frame.verb = rng.choice(vocabulary.DITRANSITIVE)
            receiver, gift = _object(rng, frame, True), common_noun(rng, nominals.INANIMATE)
            if frame.verb != "bring" and rng.random() < 0.3:
                after += [(gift, "obj"), (with_preposition("to", receiver), "obl")]
            else:
                after += [(receiver, "iobj"), (gift, "obj")]
        case "prepositional":
            frame.verb, preposition = rng.choice(list(vocabulary.PREPOSITIONAL.items()))
            after.append((with_preposition(preposition, _object(rng, frame, True)), "obl"))
        case "phrasal":
            frame.verb, particle = rng.choice(list(vocabulary.PHRASAL.items()))
            thing = noun_phrase(rng, "Acc", animate=False)
            after += [(word(particle, "ADP", "RP"), "compound:prt"), (thing, "obj")]
            if thing.head.upos == "PRON":
                after.reverse()
        case "linking":
            frame.verb = rng.choice(vocabulary.LINKING)
            after.append((nominals.adjective(rng), "xcomp"))
        case "infinitive":
            frame.verb = rng.choice(vocabulary.TAKE_INFINITIVES)
            after.append((_infinitive(rng), "xcomp"))
        case "control":
            frame.verb = rng.choice(vocabulary.TAKE_OBJECTS_AND_INFINITIVES)
            # Today's EWT has `iobj` for "asked him to go", where older releases have `obj`.
            direct = frame.verb in ("expect", "force", "want") or rng.random() < 0.6
            relation = "obj" if direct else "iobj"
            after += [(_object(rng, frame, True), relation), (_infinitive(rng), "xcomp")]
        case "gerund":
            frame.verb = rng.choice(vocabulary.TAKE_GERUNDS)
            after.append((_subjectless(rng, _SIMPLE_FRAMES, Inflection("Ger")), "xcomp"))
        case "report":
            frame.verb = rng.choice(vocabulary.TAKE_CLAUSES)
            reported = _finite(rng, _frame(rng, _FLAT_FRAMES), brief=True)
            after.append((reported.prepend(word("that", "SCONJ", "IN"), "mark"), "ccomp"))


def _object(rng: Random, frame: Frame, animate: bool) -> Phrase:
    phrase = noun_phrase(rng, "Acc", animate)
    subject = frame.subject
    same = subject and subject.head.xpos == "PRP" and subject.head.lemma == phrase.head.lemma
    if same and subject and len(subject.tokens) == len(phrase.tokens) == 1:
        return nominals.pronoun(phrase.head.lemma, "Acc", reflexive=True)
    return phrase


def _passive(rng: Random, subject: Phrase | None) -> Frame:
    animate = subject is not None or rng.random() < 0.45
    verbs = vocabulary.TAKE_PEOPLE if animate else vocabulary.TAKE_THINGS
    verb = rng.choice([verb for verb in verbs if verb not in vocabulary.NO_PASSIVE])
    frame = Frame("passive", verb, subject or noun_phrase(rng, "Nom", animate))
    # With an agent the tree is the active one but for a pin, so this must stay the rarer reading.
    if rng.random() < 0.3:
        frame.after.append((with_preposition("by", noun_phrase(rng, "Acc")), "obl:agent"))
    return frame


def _copular(rng: Random, kind: str, subject: Phrase | None) -> Frame:
    animate = subject is not None or rng.random() < 0.65
    subject = subject or noun_phrase(rng, "Nom", animate)
    if kind == "locative":
        return Frame(kind, "be", subject, predicate=nominals.place(rng))
    if kind == "nominal":
        determiner = pick(rng, {"indefinite": 6, "definite": 2, "possessive": 2})
        lemmas = vocabulary.PEOPLE if animate else vocabulary.THINGS
        number = rng.choice(["Sing", "Plur"]) if subject.person == "2" else subject.number
        return Frame(kind, "be", subject, predicate=common_noun(rng, lemmas, determiner, number))
    style = pick(rng, {"Pos": 60, "very": 14, "Cmp": 14, "Sup": 3, "pair": 4, "act": 7 * animate})
    predicate = nominals.adjective(rng, style if style in ("Cmp", "Sup") else "Pos")
    if style == "very":
        predicate.prepend(word(rng.choice(vocabulary.INTENSIFIERS), "ADV", "RB"), "advmod")
    elif style == "Cmp" and rng.random() < 0.7:
        predicate.append(with_preposition("than", noun_phrase(rng, "Acc", animate)), "obl")
    elif style == "Sup":
        predicate.prepend(nominals.article(True), "det")
    elif style == "pair":
        predicate = nominals.coordinate([predicate, nominals.adjective(rng)], "and")
    elif style == "act":
        kind, predicate = "behaviour", nominals.plain_adjective(rng.choice(vocabulary.BEHAVIOURS))
    return Frame(kind, "be", subject, predicate=predicate)


def _subjectless(rng: Random, kinds: dict[str, float], inflection: Inflection) -> Phrase:
    frame = _frame(rng, kinds, nominals.name(rng))
    frame.subject = None
    return _assemble(frame, inflection)


def _infinitive(rng: Random) -> Phrase:
    phrase = _subjectless(rng, _ACTIVE_FRAMES, Inflection("Inf"))
    return phrase.prepend(word("to", "PART", "TO"), "mark")


def _command(rng: Random) -> Phrase:
    frame = _frame(
        rng, _ACTIVE_FRAMES | {"nominal": 1, "locative": 0}, nominals.pronoun("you", "Nom")
    )
    frame.subject = None
    inflection = Inflection("Imp", negation=pick(rng, {"": 58, "not": 36, "never": 6}))
    _add_adjuncts(rng, frame, inflection)
    phrase = _assemble(frame, inflection)
    if rng.random() < 0.12:
        phrase.prepend(word("please", "INTJ", "UH"), "discourse")
    return phrase


def _finite(rng: Random, frame: Frame, inverted: bool = False, brief: bool = False) -> Phrase:
    aspects = dict(_ASPECTS)
    if frame.verb in vocabulary.STATIVE or (frame.verb == "be" and frame.kind != "behaviour"):
        aspects["Prog"] = aspects["PerfProg"] = 0
    inflection = choose_inflection(rng, aspects)
    if frame.kind in ("passive", "behaviour"):
        # "Has been being seen" and "will be being seen" are not well-edited English.
        if inflection.aspect == "PerfProg":
            inflection.aspect = "Prog"
        if inflection.aspect == "Prog" and (inflection.modal or inflection.tense == "Fut"):
            inflection.aspect = ""
    if frame.subject and frame.subject.tokens[0].lemma in ("no", "some", "every", "each"):
        inflection.negation = ""
    if not brief:
        _add_adjuncts(rng, frame, inflection)
    return _assemble(frame, inflection, inverted)


def _add_adjuncts(rng: Random, frame: Frame, inflection: Inflection) -> None:
    """Frequency goes before the verb; manner, place and time follow it in that order."""
    if inflection.negation != "never" and inflection.tense != "Imp" and rng.random() < 0.06:
        lemma = rng.choice(vocabulary.FREQUENCY_ADVERBS[: 3 if inflection.negation else None])
        frame.adverb = word(lemma, "ADV", "RB", "PronType=Tot" if lemma == "always" else "_")
    if frame.kind in ("infinitive", "control", "gerund", "report"):
        return
    busy = 1.0 if frame.after or frame.predicate else 2.5
    if frame.verb != "be" and frame.verb not in vocabulary.STATIVE and frame.kind != "linking":
        if rng.random() < 0.07 * busy:
            manner = word(rng.choice(vocabulary.MANNER_ADVERBS), "ADV", "RB")
            frame.after.append((manner, "advmod"))
        if rng.random() < 0.1 * busy:
            frame.after.append((nominals.place(rng), "obl"))
        elif rng.random() < 0.02 * busy:
            lemma = rng.choice(["here", "there"])
            frame.after.append((word(lemma, "ADV", "RB", "PronType=Dem"), "advmod"))
        elif rng.random() < 0.02 * busy:
            frame.after.append((with_preposition("with", noun_phrase(rng, "Acc")), "obl"))
    if rng.random() < 0.05 * busy and not frame.adverb:
        frame.after.append(_time(rng, inflection))


def _time(rng: Random, inflection: Inflection) -> tuple[Phrase, str]:
    if rng.random() < 0.3 and "Perf" not in inflection.aspect:
        return with_preposition("on", nominals.proper_noun(rng.choice(vocabulary.DAYS))), "obl"
    fitting = {"Past": "yesterday", "Fut": "tomorrow", "Imp": "tomorrow"}
    lemma = rng.choice(["today", *[fitting.get(inflection.tense, "now")] * 2])
    if lemma == "now":
        return word(lemma, "ADV", "RB", "PronType=Dem"), "advmod"
    return nominals.bare_noun(lemma, "Sing"), "obl:unmarked"


def _assemble(frame: Frame, inflection: Inflection, inverted: bool = False) -> Phrase:
    passive = frame.kind == "passive"
    verbs = verb_group(frame.verb, inflection, frame.subject, passive, inverted)
    head = verbs[-1]
    if frame.kind in ("adjective", "nominal", "locative", "behaviour"):
        predicate = frame.predicate or (frame.front and frame.front[0])
        assert predicate is not None
        head.upos, head.relation, head = "AUX", "cop", predicate.head
    for verb in verbs:
        verb.head = None if verb is head else head

    subject = frame.subject.under(head, "nsubj" + ":pass" * passive) if frame.subject else []
    rest = list(frame.predicate.tokens) if frame.predicate else []
    if frame.kind == "existential":
        subject, rest = word("there", "PRON", "EX").under(head, "expl"), subject
    for phrase, relation in frame.after:
        rest += phrase.under(head, relation)

    middle = []
    if inflection.negation == "not":
        middle += word("not", "PART", "RB", "Polarity=Neg").under(head, "advmod")
    elif inflection.negation:
        middle += word("never", "ADV", "RB", "PronType=Neg").under(head, "advmod")
    if frame.adverb:
        middle += frame.adverb.under(head, "advmod")

    # The first auxiliary, or a finite "be", goes before the adverbs and inverts with the subject.
    leads = len(verbs) > 1 or (frame.verb == "be" and inflection.tense in ("Pres", "Past"))
    first, others = verbs[:leads], verbs[leads:]
    tokens = (first + subject if inverted else subject + first) + middle + others + rest
    if frame.front:
        phrase, relation = frame.front
        tokens = (phrase.tokens if phrase.head is head else phrase.under(head, relation)) + tokens
    return Phrase(tokens, head)


def _wh_phrase(rng: Random, animate: bool) -> Phrase:
    lemmas = nominals.ANIMATE if animate else nominals.INANIMATE
    match pick(rng, {"pronoun": 7, "which": 2, "how many": 1}):
        case "which":
            return common_noun(rng, lemmas, "which")
        case "how many":
            return common_noun(rng, lemmas, "how many", "Plur")
    return word("who" if animate else "what", "PRON", "WP", "PronType=Int")


def _wh_question(rng: Random) -> Phrase:
    match pick(rng, {"subject": 22, "object": 30, "adverb": 40, "predicate": 8}):
        case "subject":
            kinds = _SIMPLE_FRAMES | {"adjective": 5, "passive": 6}
            return _finite(rng, _frame(rng, kinds, _wh_phrase(rng, True)))
        case "object":
            animate = rng.random() < 0.35
            frame = _gapped(rng, animate, _wh_phrase(rng, animate))
        case "adverb":
            lemma = pick(rng, {"why": 4, "when": 2, "where": 2, "how": 2})
            frame = _frame(rng, _FLAT_FRAMES if lemma == "why" else _SIMPLE_FRAMES | {"passive": 9})
            frame.front = word(lemma, "ADV", "WRB", "PronType=Int"), "advmod"
        case _:
            lemma = pick(rng, {"where": 3, "who": 1, "what": 1})
            tags = ("ADV", "WRB") if lemma == "where" else ("PRON", "WP")
            subject = noun_phrase(rng, "Nom", animate=lemma == "who" or rng.random() < 0.5)
            frame = Frame("nominal", "be", subject, front=(word(lemma, *tags, "PronType=Int"), ""))
    return _finite(rng, frame, inverted=True, brief=rng.random() < 0.6 or frame.verb == "be")


def _gapped(rng: Random, animate: bool, fronted: Phrase) -> Frame:
    """A transitive clause whose object has moved to the front."""
    verb = rng.choice(vocabulary.TAKE_PEOPLE if animate else vocabulary.TAKE_THINGS)
    return Frame("transitive", verb, noun_phrase(rng, "Nom"), front=(fronted, "obj"))


def _with_relative_clause(rng: Random) -> Phrase:
    human = rng.random() < 0.55
    lemmas = vocabulary.PEOPLE if human else vocabulary.ANIMALS + vocabulary.THINGS
    noun = common_noun(rng, lemmas, pick(rng, {"definite": 3, "indefinite": 1}))
    animate = noun.head.lemma not in vocabulary.THINGS
    as_subject = animate and rng.random() < 0.7
    lemma, xpos = ("who", "WP") if human and as_subject else ("that", "WDT")
    relative = word(lemma, "PRON", xpos, "PronType=Rel")
    relative.number = noun.number
    if as_subject:
        inner = _frame(rng, _SIMPLE_FRAMES | {"adjective": 5, "passive": 6}, relative)
    else:
        inner = _gapped(rng, animate, relative)
    noun.append(_finite(rng, inner, brief=True), "acl:relcl")
    if rng.random() < 0.5:
        kinds = _SIMPLE_FRAMES | {"adjective": 20} if animate else {"adjective": 1.0}
        return _finite(rng, _frame(rng, kinds, noun), brief=True)
    verb = rng.choice(vocabulary.TAKE_PEOPLE if animate else vocabulary.TAKE_THINGS)
    outer = Frame("transitive", verb, noun_phrase(rng, "Nom"), [(noun, "obj")])
    return _finite(rng, outer, inverted=False, brief=True)


def _with_adverbial_clause(rng: Random) -> Phrase:
    main = _finite(rng, _frame(rng, _FLAT_FRAMES), brief=True)
    if rng.random() < 0.1:
        purpose = _subjectless(rng, {"transitive": 1}, Inflection("Inf"))
        return main.append(purpose.prepend(word("to", "PART", "TO"), "mark"), "advcl")
    lemma = rng.choice(vocabulary.SUBORDINATORS)
    frame = _frame(rng, _FLAT_FRAMES)
    inflection = Inflection(rng.choice(["Pres", "Past"]), negation=pick(rng, {"": 4, "not": 1}))
    if lemma in ("because", "although"):
        clause = _finite(rng, frame, brief=True)
    else:
        clause = _assemble(frame, inflection)
    if lemma == "when":
        clause.prepend(word(lemma, "ADV", "WRB", "PronType=Int"), "advmod")
    else:
        clause.prepend(word(lemma, "SCONJ", "IN"), "mark")
    if rng.random() < (0.9 if lemma == "although" else 0.12):
        return main.prepend(clause.append(comma(), "punct"), "advcl")
    return main.append(clause, "advcl")


def _joined(rng: Random) -> Phrase:
    if rng.random() < 0.55:
        clauses = [_finite(rng, _frame(rng, _FLAT_FRAMES), brief=True) for _ in range(2)]
        return nominals.coordinate(clauses, pick(rng, {"and": 5, "but": 4, "or": 1}))
    subject = noun_phrase(rng, "Nom")
    # The second verb agrees with the subject, but has no words for it.
    silent = Phrase([], word("_", "PRON", "_").head, subject.person, subject.number)
    inflection = Inflection(rng.choice(["Pres", "Past"]))
    clauses = [
        _assemble(_frame(rng, _SIMPLE_FRAMES, each), inflection) for each in (subject, silent)
    ]
    return nominals.coordinate(clauses, "and")
