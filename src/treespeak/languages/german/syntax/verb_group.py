"""A German clause's verbs: which there are, in what forms, and in what order."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from treespeak.grammar.phrases import Agreement
from treespeak.grammar.words.dictionary import Entry

FindVerb = Callable[[str], Entry]


@dataclass(slots=True)
class Link:
    """One verb of a chain, which runs from the main verb out to the finite one.

    Attributes:
        form: `Inf`, `Part` or `Fin`; or `Ersatz`, a participle that looks like the infinitive.
    """

    entry: Entry
    form: str = "Inf"
    passive: bool = False


def build_chain(
    find: FindVerb,
    verbs: Sequence[Entry],
    *,
    passive: bool = False,
    modals: Sequence[str] = (),
    perfect: bool = False,
    future: bool = False,
) -> list[Link]:
    """`verbs` are the main verb and any that govern it. The last link is left `Inf`."""
    chain = [Link(each) for each in verbs]
    if passive:
        chain[-1].form = "Part"
        chain.append(Link(find("werden"), passive=True))
    chain += [Link(find(each)) for each in modals]
    if perfect:
        last = chain[-1]
        replaced = len(chain) > 1 and "modal" in last.entry.flags
        last.form = "Ersatz" if replaced else "Part"
        chain.append(Link(find("sein" if "be" in last.entry.flags else "haben")))
    if future:
        chain.append(Link(find("werden")))
    return chain


def nonfinite_form(link: Link) -> str:
    if link.form == "Part":
        return "worden" if link.passive else link.entry.forms["Part"]
    return "wollen" if link.entry.lemma == "möchten" else link.entry.lemma


def finite_form(entry: Entry, mood: str, tense: str, agreement: Agreement) -> str:
    """As at a clause's end. Where the present subjunctive would not show, the past stands in."""
    person = agreement.person + agreement.number
    if mood == "Imp":
        return entry.forms["Imp" + (person if agreement.person != "3" else "3Plur")]
    form = entry.forms[mood + tense + person]
    if (mood, tense) == ("Sub", "Pres") and form == entry.forms["IndPres" + person]:
        return entry.forms["SubPast" + person]
    return form


def finite_leads(chain: Sequence[Link]) -> bool:
    """Whether the finite verb goes before the others at a clause's end: "hat kommen müssen"."""
    future = (
        len(chain) > 2 and chain[-1].entry.lemma == "werden" and "modal" in chain[-2].entry.flags
    )
    return future or any(each.form == "Ersatz" for each in chain)


def separate_particles(particle: str) -> list[str]:
    """
    >>> separate_particles("wiederher"), separate_particles("herunter")
    (['wieder', 'her'], ['herunter'])
    """
    rest = particle.removeprefix("wieder")
    return ["wieder", rest] if rest not in ("", particle) else [particle]
