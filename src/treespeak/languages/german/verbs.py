"""A German clause's verbs: which there are, in what forms, and in what order."""

import re
from dataclasses import dataclass, replace

from treespeak.grammar.rules import Clause, Grammar, Phrase, Slot, Terminal
from treespeak.grammar.terminals import function_words
from treespeak.grammar.words.dictionary import Entry
from treespeak.languages.german import LISTS, WORDS
from treespeak.languages.german.adjectives import adjective_ending
from treespeak.languages.german.morphology import MORPHOLOGY, PARTICLES, STRONG, conjugate
from treespeak.languages.german.spelling import respelt
from treespeak.languages.german.state import State

UNREAL_MODALS = dict(WORDS.rows("verbs.unreal_modals"))
PRESENT_MODALS = dict(WORDS.rows("verbs.present_modals"))


@dataclass(slots=True)
class Link:
    """One verb of a chain, which runs from the main verb out to the finite one.

    Its `form` is `Inf`, `Zu`, `Part` or `Fin`; or `Ersatz`, a participle like the infinitive.
    """

    entry: Entry
    word: Terminal
    form: str = "Inf"


def settle_verb(grammar: State, phrase: Phrase) -> None:
    parts = phrase.lemma.split()
    if parts[0] == "sich" and parts[1:]:
        phrase.reflexive, parts = True, parts[1:]
    if len(parts) == 2 and parts[1] in PARTICLES:
        parts = [parts[1] + parts[0]]
    phrase.lemma = parts.pop()
    grammar.verb_parts[phrase] = " ".join(parts)
    inner = phrase.complement
    if inner and inner.is_clause and "zu" in (inner.preposition, inner.conjunction):
        induced = inner.preposition == "zu" and phrase.lemma in LISTS.inducing_verbs
        inner.preposition, inner.conjunction = "zu" * induced, ""
    if inner and inner.first.upos == "ADJ" and not inner.preposition:
        linking = "linking" in grammar.entry(phrase.lemma, "VERB").flags
        if inner.is_nominal and not (linking or phrase.object):  # "der Schnellsten"
            phrase.object, phrase.complement = inner, None
        elif phrase.lemma == "halten" and inner.lemma not in LISTS.kept_states and phrase.object:
            inner.preposition = inner.given.get("preposition", "für")
    if phrase.modal in UNREAL_MODALS and phrase.mood in ("", "Cnd"):
        phrase.modal, phrase.mood = UNREAL_MODALS[phrase.modal], "Cnd"
    phrase.modal = PRESENT_MODALS.get(phrase.modal, phrase.modal)
    if not (phrase.modal in LISTS.modals_with_zu or set(phrase.modal.split()) <= LISTS.modals):
        advice = f"use one of {', '.join(sorted(LISTS.modals))}"
        raise grammar.error(phrase.node, f"has no modal {phrase.modal!r}; {advice}")
    impersonal = phrase.lemma in LISTS.weather_verbs or phrase.passive
    if phrase.node.relation == "ROOT" and impersonal and phrase.mood != "Imp":
        phrase.tense = phrase.tense or "Pres"


def _auxiliary(grammar: State, phrase: Phrase, chain: list[Link], step: str, own: Link) -> Link:
    """That of the passive or the perfect, or a modal. It settles the form of the verb before."""
    last, lemma, relation = chain[-1], step.removesuffix(" zu"), "aux"
    if step == "passive":
        last.form, relation = "Part", "aux:pass"
        lemma = "sein" if "stative" in phrase.wording else "werden"
    elif step == "perfect":
        last.form = "Ersatz" if chain[1:] and "modal" in last.entry.flags else "Part"
        lemma = "sein" if "be" in last.entry.flags else "haben"
    elif step in LISTS.modals_with_zu:
        last.form = "Zu"
    return Link(grammar.entry(lemma, "VERB"), Terminal("", lemma, "AUX", relation, own.word))


def _write(grammar: State, clause: Clause, link: Link, mood: str, tense: str) -> None:
    """As at a clause's end. Where the present subjunctive would not show, the past stands in."""
    entry, word, who, wording = link.entry, link.word, clause.agreement, clause.phrase.wording
    word.entry, word.lemma, person = entry, entry.lemma, who.person + who.number
    word.features = {"VerbForm": link.form if link.form in ("Part", "Fin") else "Inf"}
    if link.form == "Fin":
        word.features |= {"Mood": mood, "Person": who.person, "Number": who.number}
        word.features |= {"Tense": tense} if mood != "Imp" else {}
    if link.form == "Part":
        passive = (word.relation, entry.lemma) == ("aux:pass", "werden")
        form = "worden" if passive else entry.forms["Part"]
    elif link.form != "Fin":
        form = "wollen" if entry.lemma == "möchten" else entry.lemma
    elif mood == "Imp":
        form = entry.forms["Imp" + (person if who.person != "3" else "3Plur")]
        if "other-ending" in wording and who.number == "Sing":
            form = form[:-1] if form.endswith("e") else f"{form}e"
    else:
        cell, usual = mood + tense + person, entry.forms["IndPres" + person]
        hidden = cell.startswith("SubPres") and entry.forms[cell] == usual
        form = entry.forms["SubPast" + person if hidden else cell]
        form = form.removesuffix("e") if "clipped" in wording and cell == "IndPres1Sing" else form
    word.form = respelt(grammar.lexicon.form(word.lemma, word.features) or form, wording)


def _in_order(chain: list[Link]) -> list[Link]:
    """The outermost verbs may lead the others: "hat kommen müssen", "wird haben kommen müssen"."""
    future = chain[2:] and chain[-1].entry.lemma == "werden" and "modal" in chain[-2].entry.flags
    ends = (at for at, each in enumerate(chain, 1) if each.form == "Ersatz")
    turn = next(ends, len(chain) - bool(future)) if chain[-1].form == "Fin" else len(chain)
    return chain[turn:][::-1] + chain[:turn]


def is_coherent(grammar: Grammar, inner: Phrase, outer: Phrase | None) -> bool:
    if outer is None or outer.kind != "clause" or not inner.is_clause:
        return False
    first, given = inner.first, inner.given.get("conjunction")
    own = inner.is_finite or first.surface_subject or inner.preposition or inner.conjunction
    if own or inner.quoted or first.verb_form == "Part":
        return False
    announced = outer.lemma == "sein" and outer.subject is not None and outer.subject.lemma == "es"
    raised = outer.lemma in LISTS.raising_verbs and not (announced or "extraposed" in inner.wording)
    return raised or given == "" or "in-place" in inner.wording or _is_bare(grammar, inner, outer)


def _is_bare(grammar: Grammar, inner: Phrase, outer: Phrase) -> bool:
    takes = outer.kind == "clause" and "bare_infinitive" in grammar.entry(outer.lemma, "VERB").flags
    takes |= outer.lemma == "lernen" and not inner.dependents()
    return takes and not (inner.given.get("conjunction") or inner.preposition)


def _takes_zu(grammar: State, inner: Phrase, slot: Slot) -> bool:
    outer = slot.governor
    if slot.role == "root":
        return bool(slot.conjunction or slot.preposition)
    governed = slot.role == "complement" and not slot.preposition
    bare = governed and outer and outer.complement and _is_bare(grammar, outer.complement, outer)
    return not (bare or inner.given.get("conjunction") == "")


def _mood(
    grammar: State, clause: Clause, verb: Entry, modals: list[str]
) -> tuple[str, str, bool, bool]:
    """The finite verb's mood and tense, and whether there is a perfect and a future."""
    phrase = clause.phrase
    perfect, future = phrase.aspect == "Perf", phrase.tense == "Fut"
    tense = "Past" if phrase.tense == "Past" else "Pres"
    if phrase.mood == "Cnd":
        if future and not clause.slot.previous:
            raise grammar.error(phrase.node, f"has no conditional with tense={phrase.tense!r} here")
        perfect |= tense == "Past"
        own = verb.lemma in LISTS.modals | {"sein", "haben"} and not phrase.passive
        own = own or bool(perfect or modals) or "simple" in phrase.wording
        return "Sub", "Past", perfect, not own or ("würde" in phrase.wording and tense != "Past")
    if phrase.mood == "Sub" and "reported" in phrase.wording:
        return "Sub", "Pres", perfect or tense == "Past", future
    if phrase.mood == "Sub":
        unreal = clause.slot.conjunction in ("wenn", "als ob", "als wenn") and not future
        return "Sub", "Past" if unreal else tense, perfect, future
    if phrase.mood == "Imp" and (perfect or phrase.passive):
        raise grammar.error(phrase.node, "has no perfect or passive command")
    return "Imp" if phrase.mood == "Imp" else "Ind", tense, perfect, future


def say_verbs(
    grammar: State, clauses: list[Clause], heads: list[Terminal], second: bool
) -> tuple[list[Terminal], list[Terminal]]:
    """The finite verb if it comes second, and the verbs that close the clause."""
    clause, phrase = clauses[0], clauses[0].phrase
    wish = "mögen" in (phrase.lemma, *phrase.modal.split())
    if wish and phrase.mood == "Cnd" and phrase.tense != "Pres":
        # The wish in "möchte" has no other tense than that of wollen.
        phrase.mood, phrase.modal = "", phrase.modal and phrase.modal.replace("mögen", "wollen")
        phrase.lemma = phrase.lemma.replace("mögen", "wollen")
    if phrase.passive and clauses[1:] and phrase.lemma in LISTS.object_control:
        raise grammar.error(phrase.node, "has no passive beside an infinitive")
    implied = {"Pot": "können", "Nec": "müssen"}.get(phrase.mood)
    given = [phrase.modal] if phrase.modal in LISTS.modals_with_zu else phrase.modal.split()[::-1]
    modals = list(dict.fromkeys(filter(None, [implied, *given])))
    chain = [_link(grammar, *each) for each in zip(clauses, heads, strict=True)][::-1]
    own = chain[-1]
    mood, tense, perfect, future = _mood(grammar, clause, own.entry, modals)
    if phrase.verb_form == "Part":
        return [], [_participle(grammar, clause, own.word, own.entry)]
    if "haben" in phrase.wording or "sein" in phrase.wording or _is_transitive(grammar, clause):
        own.entry = own.entry.with_flags({"be" if "sein" in phrase.wording else "-be"})
    steps = [*modals, *["perfect"] * perfect]
    if perfect and "inner-perfect" in phrase.wording:  # soll gekommen sein, for hat kommen sollen
        steps = ["perfect", *modals]
    for step in ["passive"] * phrase.passive + steps + ["werden"] * future:
        chain.append(_auxiliary(grammar, phrase, chain, step, own))
    grammar.auxiliaries[phrase] = [each.word for each in chain[len(heads) :]]
    if clause.finite or _takes_zu(grammar, phrase, clause.slot):
        chain[-1].form = "Fin" if clause.finite else "Zu"
    for each, link in zip(clauses[:0:-1], chain, strict=False):
        if _takes_zu(grammar, each.phrase, each.slot) and not each.phrase.closed:
            link.form = "Zu"
    for link in chain:
        _write(grammar, clause, link, mood, tense)
    for each, word in zip(clauses, heads, strict=True):
        word.form = each.phrase.form or word.form
        if each.phrase.closed:  # so that an edit looks inside
            forms = [(link.entry.lemma, link.form) for link in chain]
            word.asked = {"verbs": str((forms, phrase.negated, clause.question))}
    parts = function_words(grammar.verb_parts[clauses[-1].phrase], "X", "compound:prt", heads[-1])
    cluster = [word for link in _in_order(chain) for word in _with_zu(link)]
    if not second:
        return [], parts + cluster
    cluster.remove(finite := chain[-1].word)
    if particle := chain[-1].entry.value("particle"):
        finite.form = finite.form.removeprefix(particle)
        for part in re.sub("^wieder(?=.)", "wieder ", particle).split():  # stellt wieder her
            cluster.append(Terminal(part, part, "ADP", "compound:prt", finite))
    return [finite], parts + cluster


def _is_transitive(grammar: State, clause: Clause) -> bool:
    """A verb of motion takes haben when it has an object: "Sie hat das Auto gefahren"."""
    phrase = clause.phrase
    direct = clause.object is not None and not clause.object.preposition
    always = phrase.lemma.endswith(tuple(LISTS.always_sein))
    if always or clause.copula or not (phrase.reflexive or direct):
        return False
    return "dative" not in grammar.entry(phrase.lemma, "VERB").flags


def _with_zu(link: Link) -> list[Terminal]:
    verb, particle = link.word, link.entry.value("particle")
    if link.form == "Zu" and not particle:
        return [Terminal("zu", "zu", "PART", "mark", verb), verb]
    if link.form == "Zu":
        verb.form = f"{particle}zu{verb.form.removeprefix(particle)}"
    return [verb]


def _participle(grammar: State, clause: Clause, head: Terminal, entry: Entry) -> Terminal:
    phrase = clause.phrase
    past = phrase.passive or phrase.tense == "Past" or phrase.aspect == "Perf"
    ongoing = not past and (phrase.tense == "Pres" or phrase.object is not None)
    head.form = entry.forms["PartPres" if ongoing else "Part"]
    head.form += adjective_ending(grammar, clause.slot) if clause.slot.role == "attribute" else ""
    head.form = phrase.form or head.form
    head.features = {"VerbForm": "Part", "Tense": "Pres" if ongoing else "Past"}
    return head


def _link(grammar: State, clause: Clause, word: Terminal) -> Link:
    phrase, entry = clause.phrase, _entry(grammar, clause)
    participle = phrase.passive or (phrase.aspect == "Perf" and not phrase.modal)
    if participle and not entry.forms and phrase.node in grammar.choices.written:
        entry = replace(entry, forms={"Part": phrase.lemma})  # as its writer spelt it
    if not entry.forms:
        raise grammar.error(phrase.node, "needs a verb's infinitive as its lemma")
    if entry.guessed and entry.lemma not in grammar.lexicon.forms:
        text = f"no dictionary has {entry.lemma!r}: its forms and what it governs are guesses"
        grammar.guess("form", phrase.node, text)
    return Link(entry, word)


def _entry(grammar: State, clause: Clause) -> Entry:
    """An object shows the sense of a few verbs: hängte and hing, umgeht and geht um."""
    phrase = clause.phrase
    patient, lemma = phrase.object, "geben" if clause.existential else phrase.lemma
    entry = MORPHOLOGY.in_sense(grammar.entry(lemma, "VERB"), bool(patient or phrase.passive))
    wording, made = phrase.wording, patient and patient.first.lemma in LISTS.creations
    if "strong" in wording or (lemma == "schaffen" and made and "weak" not in wording):
        if lemma not in STRONG:
            raise grammar.error(phrase.node, "has no strong forms of this verb")
        return replace(entry, forms=conjugate(lemma, lemma))
    if "weak" in wording or (patient and lemma in ("hängen", "erschrecken")):
        return replace(entry, forms=conjugate(lemma, with_ge="no_ge" not in entry.flags))
    return entry
