"""The English verb group: modals, auxiliaries, do-support and contractions."""

from collections.abc import Callable
from typing import NamedTuple

from treespeak.errors import TreespeakError
from treespeak.grammar.phrases import Agreement, Phrase
from treespeak.grammar.terminals import Terminal
from treespeak.languages.english.modals import MODAL_MOODS, MODALS
from treespeak.languages.english.morphology import MORPHOLOGY
from treespeak.trees import labels

_FORMS = {
    "Inf": {"VerbForm": "Inf"},
    "Ger": {"Tense": "Pres", "VerbForm": "Part"},
    "Part": {"Tense": "Past", "VerbForm": "Part"},
}
_SEMI_MODALS = ("have to", "need to", "be able to", "be going to", "used to", "had better")
_ALIASES = {"ought to": "ought", "going to": "be going to", "able to": "be able to"}
_ALIASES |= {"need": "need to"}
_CONDITIONAL = {"can": ["could"], "will": ["would"], "may": ["might"], "shall": ["should"]}
_CLITICS = {"am": "'m", "are": "'re", "is": "'s", "has": "'s", "have": "'ve", "had": "'d"}
_CLITICS |= {"will": "'ll", "would": "'d"}
_BEFORE_NT = {"can": "ca", "will": "wo", "shall": "sha"}


class Link(NamedTuple):
    """An auxiliary, the words after it, and the form that it asks of the next verb."""

    lemma: str
    governs: str = "Inf"
    tail: str = ""
    relation: str = "aux"


def auxiliaries(phrase: Phrase) -> tuple[list[Link], str]:
    """A clause's auxiliaries, and the tense of its first verb. Raises with the bare cause."""
    modals, tense, perfect = _modals(phrase)
    chain = []
    for modal in modals:
        lemma, _, tail = modal.replace("ought", "ought to").partition(" ")
        chain.append(Link(lemma, "Inf", tail))
    if perfect or "Perf" in phrase.aspect:
        chain.append(Link("have", "Part"))
    if "Prog" in phrase.aspect:
        chain.append(Link("be", "Ger"))
    if phrase.passive:
        chain.append(Link("be", "Part", relation="aux:pass"))
    return chain, tense


def _modals(phrase: Phrase) -> tuple[list[str], str, bool]:
    """The modals, the tense left for the first verb, and whether a perfect must show the past."""
    tense, mood, latest = phrase.tense, phrase.mood, phrase.node.options.get("latest")
    modal = _ALIASES.get(phrase.modal, phrase.modal)
    if modal:
        labels.check(modal, (*MODALS, *_SEMI_MODALS), "a modal")
    if modal == "will" and latest == "tense":
        modal = ""
    elif modal == "could" and latest == "tense" and tense != "Past":
        modal = "can"
    elif modal in MODALS and latest == "modal":
        tense = "Pres"
    if modal and mood not in ("", "Cnd", MODAL_MOODS.get(modal)):
        raise TreespeakError(f"the modal {modal!r} cannot have Mood={mood}")
    if modal == "will" and tense == "Past":
        raise TreespeakError("the modal 'will' cannot have Tense=Past")
    if mood == "Cnd":
        modal = "have to" if modal == "must" else modal or "would"
        modals = ["would", modal] if modal in _SEMI_MODALS else _CONDITIONAL.get(modal, [modal])
        return modals, "Pres", tense == "Past"
    pinned = bool(modal)
    modal = modal or {"Pot": "can", "Nec": "must"}.get(mood, "")
    if tense == "Fut":
        modal = {"can": "be able to", "must": "have to"}.get(modal, modal)
        if modal in MODALS:
            return [modal], "Pres", False
        return ["will", modal] if modal else ["will"], "Pres", False
    if tense == "Past" and modal in MODALS:
        if modal in ("can", "could"):
            return ["could"], "Pres", False
        return ([modal], "Pres", True) if pinned else (["have to"], "Past", False)
    return [modal] if modal else [], tense, False


def is_operator(lemma: str, auxiliary: Link | None) -> bool:
    """Whether a first verb can be negated and inverted with no "do"."""
    if auxiliary is None:
        return lemma == "be"
    return lemma not in ("have", "need", "used") or not auxiliary.tail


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


def non_finite_features(form: str) -> dict[str, str]:
    return {"VerbForm": "Ger"} if form == "Ger" else dict(_FORMS[form])


def contract_negation(operator: Terminal, negation: Terminal, inverted: bool = False) -> bool:
    """Make "do not" "don't", if English has that contraction."""
    if operator.form == "may" or (operator.form == "am" and not inverted):
        return False
    operator.form = "are" if operator.form == "am" else _BEFORE_NT.get(operator.form, operator.form)
    negation.form, negation.space_before = "n't", False
    return True


def contract_auxiliary(operator: Terminal) -> None:
    """Make "we are" "we're"."""
    if operator.form in _CLITICS:
        operator.form, operator.space_before = _CLITICS[operator.form], False
