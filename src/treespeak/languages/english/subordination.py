"""How an English clause begins: its conjunction, and the form of its first verb."""

from treespeak.grammar.rules import Clause, Grammar
from treespeak.languages.english import LISTS, government
from treespeak.languages.english.verbs import Start


def start_of(grammar: Grammar, clause: Clause) -> Start:
    phrase, slot = clause.phrase, clause.slot
    governor = slot.governor.lemma if slot.governor and slot.role == "complement" else ""
    conjunction = slot.conjunction if slot.previous is None else ""
    if slot.previous is not None and phrase.conjunction:
        conjunction = phrase.conjunction
    tenseless = phrase.tense in ("", "Pres") and not (phrase.modal or phrase.mood)
    if phrase.mood == "Imp" and not clause.main:
        phrase.mood = ""
        return Start("Inf", to=True)
    infinitival = slot.conjunction in LISTS.infinitival and phrase.verb_form in ("", "Inf")
    infinitival &= "finite" not in phrase.wording  # "for it is late"
    if infinitival and (tenseless or slot.conjunction != "for"):
        if not tenseless:
            raise grammar.error(phrase.node, f"has no tense after {slot.conjunction!r}")
        mark = conjunction.removesuffix("to").strip().removesuffix("for")
        return Start("Inf", f"{mark} {'for' * clause.says_subject}", to=_has_to(clause))
    if clause.finite and (clause.subject or phrase.mood == "Imp" or phrase.shares_subject):
        free = clause.fronted or "free" in phrase.wording
        if slot.preposition and slot.preposition not in LISTS.subordinators and not free:
            if not tenseless:
                raise grammar.error(phrase.node, f"has no tense after {slot.preposition!r}")
            return Start("Ger", conjunction)
        if governor in LISTS.raising_verbs and tenseless and "conjunction" not in phrase.given:
            return Start("Inf", to=governor != "let")
        return Start("Fin", conjunction or _complementiser(grammar, clause, governor))
    return _non_finite_start(clause, governor, conjunction)


def _is_free(clause: Clause) -> bool:
    """Whether it opens with its own question word, or is in a list that has no conjunction."""
    return bool(clause.fronted or clause.slot.previous) or "free" in clause.phrase.wording


def _has_to(clause: Clause) -> bool:
    wording = clause.phrase.wording
    return "bare" not in wording and (clause.slot.previous is None or "repeated" in wording)


def _complementiser(grammar: Grammar, clause: Clause, governor: str) -> str:
    phrase, slot = clause.phrase, clause.slot
    if phrase.given.get("conjunction") == "":
        return ""
    if slot.role == "modifier" and not (slot.conjunction or slot.preposition or _is_free(clause)):
        raise grammar.error(phrase.node, "needs a `conjunction` for an adverbial clause")
    if clause.main or slot.role in ("relative", "modifier") or clause.fronted:
        return ""
    if slot.clause_type == "Int" or governor == "wonder":
        return "" if slot.previous else "whether"
    speaker = slot.governor.subject if slot.governor else None
    advises = governor == "suggest" and speaker is not None and grammar.is_human(speaker)
    if (governor in LISTS.mandative or advises) and phrase.tense == "Pres":
        phrase.mood = phrase.mood or "Sub" * (not phrase.modal)
    extracted = clause.subject in grammar.fronted  # "Who do you think won?"
    return "" if phrase.shares_subject or slot.conjunction or extracted else "that"


def _non_finite_start(clause: Clause, governor: str, conjunction: str) -> Start:
    phrase, slot = clause.phrase, clause.slot
    above = slot.governor.lemma if slot.governor else ""
    to, first = _has_to(clause), slot.previous is None
    if phrase.verb_form:
        return Start(phrase.verb_form, conjunction, to and phrase.verb_form == "Inf")
    if slot.preposition in LISTS.infinitival - {"for"} and above not in LISTS.to_gerund:
        return Start("Ger" if above.endswith("forward") else "Inf")
    if clause.fronted or slot.conjunction == "whether" or slot.clause_type == "Int":
        return Start("Inf", conjunction or "whether" * (first and not clause.fronted), to)
    if slot.role == "subject" and phrase.position == "last":  # "It is hard to win"
        return Start("Inf", to=to)
    if slot.preposition or slot.conjunction or slot.role in ("subject", "object"):
        return Start("Ger", conjunction)
    particle = " " in governor and governor.split()[-1] in LISTS.gerund_particles
    thing = slot.governor.object if governor and slot.governor else None
    trouble = (thing.lemma if thing else governor) in LISTS.gerund_nouns
    if governor in LISTS.gerund_verbs or particle or trouble:
        return Start("Ger")
    if governor in government.BEFORE_GERUND:
        return Start("Ger", government.BEFORE_GERUND[governor] * first)
    active = slot.governor is not None and not slot.governor.passive
    bare = governor in LISTS.bare_infinitive and active
    return Start("Inf", to=to and not bare)
