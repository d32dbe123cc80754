"""The English verb group: modals, auxiliaries, do-support and contractions."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from treespeak.errors import TreespeakError
from treespeak.grammar.rules import Agreement, Clause, Grammar, Phrase, Terminal
from treespeak.languages.english import LISTS, WORDS, ruled
from treespeak.languages.english.morphology import MORPHOLOGY, variant
from treespeak.trees import labels

MODAL_MOODS = dict(WORDS.rows("verbs.modal_moods"))
MODALS = (*MODAL_MOODS, "will")
_FORMS = {
    "Inf": {"VerbForm": "Inf"},
    "Ger": {"Tense": "Pres", "VerbForm": "Part"},
    "Part": {"Tense": "Past", "VerbForm": "Part"},
}
_SEMI_MODALS = WORDS.list("verbs.semi_modals")
_ALIASES = dict(WORDS.rows("verbs.aliases"))
_SENSES = frozenset({"regular", "irregular", "born"})
_BEFORE_GERUND = dict(WORDS.rows("government.before_gerund"))
BEFORE_OBJECT = dict(WORDS.rows("government.before_object"))
_CLITICS = dict(WORDS.rows("verbs.clitics"))
_BEFORE_NT = dict(WORDS.rows("verbs.before_nt"))


class Link(NamedTuple):
    """An auxiliary, the words after it, and the form that it asks of the next verb."""

    lemma: str
    governs: str = "Inf"
    tail: str = ""
    relation: str = "aux"


@dataclass(slots=True)
class Start:
    """How a clause begins: its marking words, and the form of its first verb."""

    form: str  # Fin, Inf, Ger or Part
    conjunction: str = ""
    to: bool = False


def start_of(grammar: Grammar, clause: Clause) -> Start:
    phrase, slot = clause.phrase, clause.slot
    stated = clause.finite and (clause.subject or phrase.mood == "Imp" or phrase.shares_subject)
    if stated and clause.main and not (slot.conjunction or slot.preposition):
        return Start("Fin")
    verb = slot.governor if slot.role == "complement" else None
    governed = _BEFORE_GERUND.get(verb.lemma, "") if verb else ""
    particle = slot.governor.lemma.split()[1:][-1:] if slot.governor else []
    form = ruled("start", clause, verb=verb, governed=governed, particle=particle, stated=stated)
    if form == "!":
        word = slot.conjunction if slot.conjunction.endswith("to") else slot.preposition
        raise grammar.error(phrase.node, f"has no tense after {word!r}")
    conjunction = phrase.conjunction if slot.previous else slot.conjunction
    if form == "to":
        phrase.mood = ""
        return Start("Inf", to=True)
    if form == "governed":
        return Start("Ger", "" if slot.previous else governed)
    if form == "Inf" and slot.conjunction in LISTS.infinitival:
        mark = conjunction.removesuffix("to").strip().removesuffix("for")
        conjunction = f"{mark} {'for' * clause.says_subject}"
    conjunction = conjunction or _conjunction(grammar, clause, form, verb)
    form = phrase.verb_form if form == "own" else form
    to = "bare" not in phrase.wording and (slot.previous is None or "repeated" in phrase.wording)
    return Start("Inf" if form == "bare" else form, conjunction, to and form == "Inf")


def _conjunction(grammar: Grammar, clause: Clause, form: str, verb: Phrase | None) -> str:
    asks = clause.slot.clause_type == "Int" or (verb and verb.lemma == "wonder")
    human = verb and verb.subject and grammar.is_human(verb.subject)
    if verb and form == "Fin" and ruled("subjunctive", clause, verb=verb, asks=asks, human=human):
        clause.phrase.mood = "Sub"
    extracted = clause.subject in grammar.fronted
    found = ruled("conjunction", clause, form=form, asks=asks, extracted=extracted)
    if found == "!":
        raise grammar.error(clause.phrase.node, "needs a `conjunction` for an adverbial clause")
    return found


def say_verbs(
    grammar: Grammar, clause: Clause, start: Start, negated: bool, inverted: bool
) -> list[Terminal]:
    phrase = clause.phrase
    if clause.slot.conjunction == "lest":
        phrase.mood = phrase.mood or "Sub"
    try:
        chain, tense = auxiliaries(phrase)
    except TreespeakError as error:
        raise grammar.error(phrase.node, f"cannot say this: {error.cause}") from None
    lemma = phrase.lemma.split()[0]
    if phrase.passive and phrase.subject and phrase.object and not phrase.object.preposition:
        governs = phrase.lemma in BEFORE_OBJECT or any(e.kind == "word" for e in phrase.modifiers)
        governs |= lemma != phrase.lemma
        if not governs and "intransitive" in grammar.entry_of(phrase).flags:
            raise grammar.error(phrase.node, "has no passive of this verb")
    if start.form == "Part" and phrase.passive:
        chain.pop()
    elif start.form == "Ger" and "Prog" in phrase.aspect and "Perf" not in phrase.aspect:
        chain.pop(0)
    if start.form != "Fin":
        first = {"VerbForm": "Ger"} if start.form == "Ger" else dict(_FORMS[start.form])
    elif phrase.mood == "Imp" and clause.agreement.person != "2":
        first, start.form = {"VerbForm": "Inf"}, "Inf"
    else:
        first = finite_features(tense, phrase.mood, clause.agreement)
        link = chain[0] if chain else None
        able = is_operator(link.lemma if link else lemma, link) and phrase.mood != "Imp"
        if phrase.mood == "Sub" and tense == "Pres" and not inverted:
            start.form = "Sub"
        elif (negated or inverted or "do" in phrase.wording) and not able:
            chain.insert(0, Link("do"))
            first |= {"Tense": "Past"} if link and link.lemma == "used" else {}
    said = verb_group(chain, first, lambda own: _main_verb(grammar, phrase, lemma, own))
    if "elided" in phrase.wording and chain and lemma == "do":  # "Yes, we can"
        said.pop()
        for word in said:
            word.head = said[0]
        said[0].head, said[0].node = None, phrase.node
    return said


def _main_verb(grammar: Grammar, phrase: Phrase, lemma: str, features: dict[str, str]) -> Terminal:
    """A homonym's past depends on its sense, unless a wording tells: "lied" and "lay"."""
    wording, sense = phrase.wording, ""
    if lemma in LISTS.homonyms and features.get("Tense") == "Past" and not wording & _SENSES:
        markers = phrase.lemma.split()[1:] + [e.preposition or e.lemma for e in phrase.modifiers]
        told = any(e.preposition == "to" and grammar.is_human(e.first) for e in phrase.modifiers)
        roles = {"by_thing": phrase.subject, "of_thing": phrase.object}
        things = {name: each and not grammar.is_human(each.first) for name, each in roles.items()}
        sense = ruled("sense", phrase, verb=lemma, markers=markers, told=told, **things)
        wording = frozenset({sense.rstrip("?")})
    word = grammar.head_word(phrase, features, variant(grammar.entry(lemma, "VERB"), wording))
    if "?" in sense and not (phrase.form or grammar.lexicon.form(lemma, features)):
        grammar.guess("form", phrase.node, f"{word.form!r} is a guess at the sense of {lemma!r}")
    return word


def auxiliaries(phrase: Phrase) -> tuple[list[Link], str]:
    """A clause's auxiliaries, and the tense of its first verb. Raises with the bare cause."""
    modals, tense, perfect = _modals(phrase)
    chain = []
    for modal in modals:
        lemma, _, tail = modal.replace("ought", "ought to").partition(" ")
        chain.append(Link(lemma, "Inf", tail))
    if perfect or "Perf" in phrase.aspect:  # the past of "may have to" is "may have had to"
        last = modals[-1] if modals and phrase.modal != "must" else ""
        at = len(chain) - (last in LISTS.perfect_modals)
        chain.insert(1 if perfect else at, Link("have", "Part"))
    if "Prog" in phrase.aspect:
        chain.append(Link("be", "Ger"))
    if phrase.passive:
        chain.append(Link("get" if "get" in phrase.wording else "be", "Part", relation="aux:pass"))
    return chain, tense


def _modals(phrase: Phrase) -> tuple[list[str], str, bool]:
    """The modals, the tense left for the first verb, and whether a perfect must show the past."""
    tense, mood, latest = phrase.tense, phrase.mood, phrase.node.options.get("latest")
    modal, *stacked = _stack(_ALIASES.get(phrase.modal, phrase.modal))
    if modal == "will" and latest == "tense":
        modal = ""
    elif (modal, latest, tense) == ("shall", "tense", "Past"):  # "I shall" is a future, not a duty
        modal = "" if phrase.surface_subject and phrase.surface_subject.person == "1" else "be to"
    elif modal == "could" and latest == "tense" and tense != "Past":
        modal = "can"
    elif modal in MODALS and latest == "modal":
        tense = "Pres"
    elif modal == "must" and latest == "tense" and not ruled("inference", phrase):
        modal, mood = "", "Nec"
    if modal and mood not in ("", "Cnd", MODAL_MOODS.get(modal)):
        raise TreespeakError(f"the modal {modal!r} cannot have Mood={mood}")
    timeless = modal == "used to" and (tense == "Fut" or (tense, latest) == ("Pres", "tense"))
    if timeless or (tense == "Past" and modal in ("will", "had better")):
        raise TreespeakError(f"the modal {modal!r} cannot have Tense={tense}")
    pinned, modal = modal, modal or {"Pot": "can", "Nec": "must"}.get(mood, "")
    if not (modal or mood == "Cnd" or tense == "Fut"):
        return [], tense, False
    known = {"pinned": pinned, "forbidding": phrase.negated and latest == "tense"}
    said = ruled("modals", None, modal=modal, mood=mood, tense=tense, **known)
    modals = [*said.format(modal).split(", "), *stacked]
    perfect = tense == "Past" and modals[0] in MODALS and (mood == "Cnd" or modals[0] != "could")
    return modals, "Pres" if tense == "Fut" or modals[0] in MODALS else tense, perfect


def _stack(text: str) -> list[str]:
    """A modal and those that it governs: "might have to" is two."""
    for each in _SEMI_MODALS:
        if text.endswith(f" {each}"):
            return [*_stack(text.removesuffix(f" {each}")), each]
    return [text and labels.check(text, (*MODALS, *_SEMI_MODALS), "a modal")]


def is_operator(lemma: str, auxiliary: Link | None) -> bool:
    """Whether a first verb can be negated and inverted with no "do"."""
    if auxiliary is None:
        return lemma == "be"
    return lemma != "get" and (lemma not in ("have", "need", "used") or not auxiliary.tail)


def finite_features(tense: str, mood: str, agreement: Agreement) -> dict[str, str]:
    if mood == "Imp":
        return {"Mood": "Imp", "VerbForm": "Fin"}
    features = {"Mood": "Sub" if mood == "Sub" else "Ind", "Number": agreement.number}
    return features | {"Person": agreement.person, "Tense": tense, "VerbForm": "Fin"}


def verb_group(
    chain: list[Link], first: dict[str, str], main: Callable[[dict[str, str]], Terminal]
) -> list[Terminal]:
    """The auxiliaries and, last, the main verb. The first of them has the features `first`."""
    said, features = [], first
    for at, link in enumerate(chain):
        frozen = link.lemma in (*MODALS, "had") or (link.lemma == "used" and at == 0)
        entry = MORPHOLOGY.entry(link.lemma.replace("used", "use"), "VERB")
        form = link.lemma if frozen else MORPHOLOGY.inflect(entry, features) or link.lemma
        own = {"VerbForm": "Fin"} if frozen else dict(features)
        said.append(Terminal(form, link.lemma, "AUX", link.relation, features=own))
        for each in link.tail.split():
            said.append(Terminal(each, each, "PART", "mark" if each == "to" else "advmod"))
        passive = {"Voice": "Pass"} if link.relation == "aux:pass" else {}
        features = _FORMS[link.governs] | passive
    head = main(features)
    for word in said:
        word.head = head
    return [*said, head]


def contract_negation(operator: Terminal, negation: Terminal, inverted: bool = False) -> bool:
    """Make "do not" "don't", if English has that contraction."""
    if operator.form == "may" or (operator.form == "am" and not inverted):
        return False
    operator.form = "are" if operator.form == "am" else _BEFORE_NT.get(operator.form, operator.form)
    negation.form, negation.space_before = "n't", False
    return True


def says_nt(phrase: Phrase, operator: Terminal) -> bool:
    """A writer who says "I'll" says "I won't", but "I'm not"."""
    wording = phrase.wording
    usual = "'s" in wording and operator.lemma != "be" and "not" not in wording
    return operator.lemma != "had" and bool(phrase.contractions or "n't" in wording or usual)


def clip(clause: Clause, said: list[Terminal], verbs: list[Terminal], inverted: bool) -> None:
    """Join an auxiliary to the word before it: "we'll", "what's", "should've"."""
    phrase = clause.phrase
    for verb in (each for each in verbs[:2] if each.form in _CLITICS):
        at, short = said.index(verb), _CLITICS[verb.form]
        if not 0 < at < len(said) - 1 or not said[at + 1].space_before:
            continue
        known = {"short": short, "asked": f"+{short}" in phrase.wording, "inverts": inverted}
        usual = phrase.contractions or "'s" in phrase.wording
        if ruled("clipped", clause, verb=verb, host=said[at - 1], usual=usual, **known):
            verb.form, verb.space_before = short, False


def same_auxiliaries(one: Phrase, other: Phrase) -> bool:
    names = ("tense", "aspect", "mood", "modal", "passive")
    alike = all(getattr(one, name) == getattr(other, name) for name in names)
    return alike and ("get" in one.wording) == ("get" in other.wording)
