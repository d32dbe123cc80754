"""A German clause's verbs: which there are, in what forms, and in what order."""

import re
from dataclasses import dataclass, replace

from treespeak.grammar.rules import Agreement, Clause, Grammar, Phrase, Slot, Terminal
from treespeak.grammar.terminals import function_words
from treespeak.grammar.words.dictionary import Entry
from treespeak.languages.german import LISTS, WORDS
from treespeak.languages.german.adjectives import adjective_ending
from treespeak.languages.german.conjugation import PARTICLES, STRONG, conjugate
from treespeak.languages.german.morphology import MORPHOLOGY
from treespeak.languages.german.spelling import respelt
from treespeak.languages.german.state import State

UNREAL_MODALS = dict(WORDS.rows("verbs.unreal_modals"))
PRESENT_MODALS = dict(WORDS.rows("verbs.present_modals"))


@dataclass(slots=True)
class Link:
    """One verb of a chain, which runs from the main verb out to the finite one.

    Attributes:
        form: `Inf`, `Part` or `Fin`; or `Ersatz`, a participle that looks like the infinitive.
    """

    entry: Entry
    form: str = "Inf"
    passive: bool = False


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


def _chain(
    grammar: State, phrase: Phrase, verbs: list[Entry], modals: list[str], perfect: bool
) -> list[Link]:
    """`verbs` are the main verb and any that govern it.

    An inner perfect is under the modal: "soll gekommen sein", not "hat kommen sollen".
    """
    chain = [Link(each) for each in verbs]
    if phrase.passive:
        chain[-1].form = "Part"
        auxiliary = "sein" if "stative" in phrase.wording else "werden"
        chain.append(Link(grammar.entry(auxiliary, "VERB"), passive=True))
    links = [Link(grammar.entry(each.removesuffix(" zu"), "VERB")) for each in modals]
    if perfect and "inner-perfect" not in phrase.wording:
        chain, links = chain + links, []
    if perfect:
        flags = chain[-1].entry.flags
        chain[-1].form = "Ersatz" if len(chain) > 1 and "modal" in flags else "Part"
        chain.append(Link(grammar.entry("sein" if "be" in flags else "haben", "VERB")))
    return chain + links


def _form(link: Link, mood: str, tense: str, agreement: Agreement) -> str:
    """As at a clause's end. Where the present subjunctive would not show, the past stands in."""
    entry = link.entry
    if link.form == "Part":
        return "worden" if link.passive and entry.lemma == "werden" else entry.forms["Part"]
    if link.form != "Fin":
        return "wollen" if entry.lemma == "möchten" else entry.lemma
    person = agreement.person + agreement.number
    if mood == "Imp":
        return entry.forms["Imp" + (person if agreement.person != "3" else "3Plur")]
    form = entry.forms[mood + tense + person]
    if (mood, tense) == ("Sub", "Pres") and form == entry.forms["IndPres" + person]:
        return entry.forms["SubPast" + person]
    return form


def _finite_leads(chain: list[Link]) -> bool:
    """Whether the finite verb goes before the others at a clause's end: "hat kommen müssen"."""
    verbs = [each.entry for each in chain]
    future = len(verbs) > 2 and verbs[-1].lemma == "werden" and "modal" in verbs[-2].flags
    return future or any(each.form == "Ersatz" for each in chain)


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
    takes = "bare_infinitive" in grammar.entry(outer.lemma, "VERB").flags
    takes |= outer.lemma == "lernen" and not inner.dependents()
    return takes and not (inner.given.get("conjunction") or inner.preposition)


def _takes_zu(grammar: State, inner: Phrase, slot: Slot) -> bool:
    outer = slot.governor
    if inner.given.get("conjunction") == "":
        return False
    if slot.role == "root":
        return bool(slot.conjunction or slot.preposition)
    if slot.role != "complement" or not outer or not outer.complement or slot.preposition:
        return True
    return outer.kind != "clause" or not _is_bare(grammar, outer.complement, outer)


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
    entries = [_entry(grammar, each) for each in reversed(clauses)]
    implied = {"Pot": "können", "Nec": "müssen"}.get(phrase.mood)
    given = [phrase.modal] if phrase.modal in LISTS.modals_with_zu else phrase.modal.split()[::-1]
    modals = list(dict.fromkeys(filter(None, [implied, *given])))
    mood, tense, perfect, future = _mood(grammar, clause, entries[-1], modals)
    participle = len(clauses) == 1 and (phrase.passive or (perfect and not modals))
    if participle and not entries[0].forms and phrase.node in grammar.choices.written:
        entries[0] = replace(entries[0], forms={"Part": phrase.lemma})  # as its writer spelt it
    for each, entry in zip(reversed(clauses), entries, strict=True):
        if not entry.forms:
            raise grammar.error(each.phrase.node, "needs a verb's infinitive as its lemma")
        if entry.guessed and (entry.lemma not in grammar.lexicon.forms):
            text = f"no dictionary has {entry.lemma!r}: its forms and what it governs are guesses"
            grammar.guess("form", each.phrase.node, text)
    if phrase.verb_form == "Part":
        return [], [_participle(grammar, clause, heads[0], entries[-1])]
    if "haben" in phrase.wording or "sein" in phrase.wording or _is_transitive(grammar, clause):
        entries[-1] = entries[-1].with_flags({"be" if "sein" in phrase.wording else "-be"})
    chain = _chain(grammar, phrase, entries, modals, perfect)
    chain += [Link(grammar.entry("werden", "VERB"))] * future
    words = heads[::-1] + [
        Terminal("", each.entry.lemma, "AUX", "aux:pass" if each.passive else "aux", heads[0])
        for each in chain[len(heads) :]
    ]
    grammar.auxiliaries[phrase] = words[len(heads) :]
    if clause.finite:
        chain[-1].form = "Fin"
    for link, word in zip(chain, words, strict=True):
        _write(grammar, link, word, mood, tense, clause.agreement)
        word.form = respelt(word.form, phrase.wording)
    cell = mood + tense + clause.agreement.person + clause.agreement.number
    if "clipped" in phrase.wording and clause.finite and cell == "IndPres1Sing":
        words[-1].form = words[-1].form.removesuffix("e")
    if "other-ending" in phrase.wording and (mood, clause.agreement.number) == ("Imp", "Sing"):
        form = words[-1].form
        words[-1].form = form[:-1] if form.endswith("e") else f"{form}e"
    for each, word in zip(clauses, heads, strict=True):
        word.form = each.phrase.form or word.form
        if each.phrase.closed:  # so that an edit looks inside
            forms = [(link.entry.lemma, link.form) for link in chain]
            word.asked = {"verbs": str((forms, phrase.negated, clause.question))}
    parts = function_words(grammar.verb_parts[clauses[-1].phrase], "X", "compound:prt", heads[-1])
    cluster = list(words)
    for at, each in enumerate(reversed(clauses[1:])):
        if _takes_zu(grammar, each.phrase, each.slot) and not each.phrase.closed:
            _add_zu(cluster, words[at], chain[at].entry)
    if phrase.modal in LISTS.modals_with_zu:
        at = len(entries) + phrase.passive + len(modals) - 2
        _add_zu(cluster, words[at], chain[at].entry)
    if not clause.finite:
        if _takes_zu(grammar, phrase, clause.slot):
            _add_zu(cluster, words[-1], chain[-1].entry)
        return [], parts + cluster
    finite = cluster.pop()
    if not second:
        return [], parts + ([finite, *cluster] if _finite_leads(chain) else [*cluster, finite])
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


def _write(
    grammar: State, link: Link, word: Terminal, mood: str, tense: str, who: Agreement
) -> None:
    word.entry, word.lemma = link.entry, link.entry.lemma
    word.features = {"VerbForm": link.form.replace("Ersatz", "Inf")}
    if link.form == "Fin":
        word.features |= {"Mood": mood, "Person": who.person, "Number": who.number}
        word.features |= {"Tense": tense} if mood != "Imp" else {}
    word.form = grammar.lexicon.form(word.lemma, word.features) or _form(link, mood, tense, who)


def _add_zu(cluster: list[Terminal], verb: Terminal, entry: Entry) -> None:
    if particle := entry.value("particle"):
        verb.form = f"{particle}zu{verb.form.removeprefix(particle)}"
    else:
        cluster.insert(cluster.index(verb), Terminal("zu", "zu", "PART", "mark", verb))


def _participle(grammar: State, clause: Clause, head: Terminal, entry: Entry) -> Terminal:
    phrase = clause.phrase
    past = phrase.passive or phrase.tense == "Past" or phrase.aspect == "Perf"
    ongoing = not past and (phrase.tense == "Pres" or phrase.object is not None)
    head.form = entry.forms["PartPres" if ongoing else "Part"]
    head.form += adjective_ending(grammar, clause.slot) if clause.slot.role == "attribute" else ""
    head.form = phrase.form or head.form
    head.features = {"VerbForm": "Part", "Tense": "Pres" if ongoing else "Past"}
    return head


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
