"""Reading a parsed German clause's verbs. Forms decide, as parses often lack or miss features."""

import functools
import itertools
import re
from dataclasses import dataclass, field, replace

from treespeak.editing.clauses import Clause, clause_of, followers, members
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.words import Word
from treespeak.grammar.phrases import Agreement
from treespeak.grammar.words.dictionary import Entry
from treespeak.languages.german.conjugation import conjugate, table
from treespeak.languages.german.morphology import MORPHOLOGY, value_of
from treespeak.languages.german.verbs import MODALS

_FINITE_CELL = re.compile("(Ind|Sub|Imp)(Pres|Past)?([123])(Sing|Plur)")


@dataclass(slots=True)
class Shape:
    """What a verb group says. `mood` and `tense` are those of its finite verb."""

    mood: str
    tense: str
    agreement: Agreement
    passive: bool = False
    modal: str = ""
    perfect: bool = False
    future: bool = False


@dataclass(slots=True)
class Group:
    """A finite clause's verbs.

    Attributes:
        chain: From the main verb out to the finite one.
        verb: The outermost that is not an auxiliary of the shape; `entry` is its entry.
        auxiliaries: The others, by `passive`, `modal`, `perfect` and `future`.
        particle: The separated one of a main verb that stands first or second.
    """

    chain: list[Word]
    shape: Shape
    verb: Word
    entry: Entry
    auxiliaries: dict[str, Word] = field(default_factory=dict)
    particle: Word | None = None

    @property
    def finite(self) -> Word:
        return self.chain[-1]


def _plain(form: str) -> str:
    """Old and Swiss spellings differ in ß and ss."""
    return form.lower().replace("ß", "ss")


@functools.cache
def _strong_forms() -> dict[str, str]:
    verbs = table()["strong"]
    return {_plain(form): verb for verb in verbs for form in conjugate(verb, verb).values()}


@functools.lru_cache(maxsize=1 << 13)
def _analyse(form: str, lemma: str, particle: str) -> tuple[Entry, tuple[str, ...]]:
    """The entry that has this form, and the cells that hold it."""

    def cells(entry: Entry) -> tuple[str, ...]:
        wanted = (form, form + "e") if not form.endswith("e") else (form,)
        for each in wanted:
            if found := [cell for cell, own in entry.forms.items() if _plain(own) == each]:
                return tuple(found)
        return ("Part",) if (form, entry.lemma) == ("worden", "werden") else ()

    lemma = "mögen" if lemma == "möchten" else lemma
    for each in (lemma.removeprefix(particle), lemma):
        if (entry := MORPHOLOGY.find(each, "VERB")) and (found := cells(entry)):
            return entry, found
    stem = re.sub("(e?te?)?(e?s?t|e?n|e)?$", "", form, count=1)
    stems = [stem, stem + "t", re.sub("(?<=.)ge|^ge", "", stem, count=1), form.rstrip("e")]
    lemmas = [each + end for each in stems for end in ("en", "n")]
    strong = _strong_forms()
    lemmas += [form[:at] + strong[form[at:]] for at in range(len(form) - 1) if form[at:] in strong]
    for each in lemmas:
        for spelling in (each, each.replace("ss", "ß")):
            if (entry := MORPHOLOGY.find(spelling, "VERB")) and (found := cells(entry)):
                return entry, found
    entry = MORPHOLOGY.entry(lemma, "VERB")
    for at in range(len(form) - 1):  # A verb that is both weak and strong: schaffte, schuf.
        if (verb := strong.get(form[at:])) and lemma.endswith(verb):
            start = lemma.removesuffix(verb)
            forms = conjugate(verb, verb) if value_of(entry, "particle") else conjugate(lemma, verb)
            start *= bool(value_of(entry, "particle"))
            entry = replace(entry, forms={cell: start + each for cell, each in forms.items()})
            break
    return entry, cells(entry)


def analyse(word: Word) -> tuple[Entry, tuple[str, ...]]:
    particle = word.first("compound:prt")
    return _analyse(
        _plain(word.form), word.lemma.lower().partition("|")[0], particle.lower if particle else ""
    )


def _is_finite(word: Word) -> bool:
    features = word.features
    if "VerbForm" in features:
        return features["VerbForm"] == "Fin"
    return "Mood" in features or "Person" in features or word.xpos.endswith(("FIN", "IMP"))


def _finite_verb(clause: Clause) -> Word | None:
    verbs = clause.verbs
    able = [
        each for each in verbs if any(cell[-4:] in ("Sing", "Plur") for cell in analyse(each)[1])
    ]
    sure = [each for each in able if not {"Inf", "Part"} & set(analyse(each)[1])]
    tagged = [each for each in verbs if _is_finite(each)]
    infinitive = any(each.lower == "zu" for each in clause.head.having("mark"))
    untagged = able if clause.subject and (len(verbs) > 1 or not infinitive) else []
    auxiliary = [each for each in tagged if each is not clause.head]
    return next(
        iter(
            sure or auxiliary or tagged or [e for e in untagged if e is not clause.head] or untagged
        ),
        None,
    )


def _finite_shape(word: Word, wanted: Agreement | None) -> Shape:
    cells = [found for cell in analyse(word)[1] if (found := _FINITE_CELL.fullmatch(cell))]
    own = word.features
    person = wanted.person if wanted else own.get("Person", "3")
    number = wanted.number if wanted else own.get("Number", "Sing")
    if not cells:
        agreement = Agreement(own.get("Person", person), own.get("Number", number))
        return Shape(own.get("Mood", "Ind"), own.get("Tense", "Pres"), agreement)
    mood = own.get("Mood", "Ind")
    if wanted is None and word.id == 1 and mood == "Sub":
        person = "1"  # "Habe es gekauft" has lost its "ich"

    def fit(cell: re.Match[str]) -> tuple[bool, ...]:
        reported = cell[1] == "Sub" and cell[2] == "Pres"
        command = cell[1] == "Imp" == mood and not (wanted and wanted.number == "Sing")
        return (
            command,
            cell[3] == person,
            cell[4] == number,
            cell[1] != "Imp",
            not reported,
            cell[1] == mood,
            cell[1] == "Ind",
        )

    best = max(cells, key=fit)
    return Shape(best[1], best[2] or "", Agreement(best[3], best[4]))


def count_of(noun: Word) -> Word | None:
    """The number before a noun. Parses hang it from "Millionen", or from an adjective."""
    for each in noun.having("nummod", "dep", "nmod", "amod", "compound"):
        if not each.id < noun.id or each.having("case") or each.kind == "compound":
            continue
        if each.kind == "nummod" or (each.upos, each.kind) == ("NUM", "dep"):
            return each
        large = each.lower.startswith(("million", "milliarde", "dutzend", "hundert", "tausend"))
        if each.kind == "nmod" and large:
            return each
        if each.kind == "amod" and each.lower.startswith(("weiter", "ander")):
            return each.first("nummod")
    return None


def subject_agreement(subject: Word) -> Agreement:
    persons = {"ich": "1", "wir": "1", "du": "2", "ihr": "2"}
    listed = members(subject)
    person = min(persons.get(each.lower, "3") if each.upos == "PRON" else "3" for each in listed)
    joined = any(
        word.lower in ("und", "sowie", "als", "auch")
        for each in listed[1:]
        for word in each.having("cc")
    )
    if subject.kind == "csubj":
        return Agreement()
    count = count_of(subject) if subject.upos == "NOUN" else None
    joined |= count is not None and count.lower not in ("1", "ein", "eine", "million", "milliarde")
    joined |= subject.lower == "paar" and subject.upos != "NOUN"
    plural = joined or subject.lower in ("wir", "ihr") or subject.features.get("Number") == "Plur"
    return Agreement(person, "Plur" if plural or is_polite(subject) else "Sing")


def is_polite(word: Word) -> bool:
    marked = word.features.get("Polite") == "Form" or word.features.get("Person") == "2"
    return word.form in ("Sie", "Ihnen") and (marked or word.id > 2)


def group_of(draft: Draft, clause: Clause) -> Group | None:
    """None if the clause has no finite verb of its own."""
    above = clause.head.head if clause.head.kind == "conj" else None
    subject = clause.subject or (above.first("nsubj") if above else None)
    return group_before(draft, clause, subject_agreement(subject) if subject else None)


def group_before(draft: Draft, clause: Clause, wanted: Agreement | None) -> Group | None:
    """The group as it agrees with a subject that may since have changed, or with an unknown one."""
    finite = _finite_verb(clause)
    if finite is None:
        return None
    inner = [each for each in clause.verbs if each is not finite]
    chain = [*sorted(inner, key=lambda each: each is not clause.head), finite]
    shape, rest, auxiliaries = (
        _finite_shape(finite, wanted),
        list(chain),
        {},
    )

    def peel(role: str, lemmas: frozenset[str] | set[str], cell: str) -> bool:
        if (
            len(rest) < 2
            or analyse(rest[-1])[0].lemma not in lemmas
            or not _has_shape(rest[-2], cell, role)
        ):
            return False
        auxiliaries[role] = rest.pop()
        return True

    with_zu = any(each.lower == "zu" for each in clause.head.having("mark"))
    passive = finite.relation == "aux:pass" and "Part" in analyse(chain[0])[1] and len(chain) == 2
    shape.future = not passive and peel("future", {"werden"}, "Inf")
    stative = (
        analyse(rest[-1])[0].lemma == "sein"
        and len(rest) == 2
        and (rest[-1].relation == "aux:pass" or rest[-1].kind == "cop")
    )
    if not (stative and "be" not in analyse(rest[0])[0].flags) and not with_zu:
        shape.perfect = peel("perfect", {"haben", "sein"}, "Part")
    if peel("modal", MODALS, "Inf"):
        shape.modal = analyse(auxiliaries["modal"])[0].lemma
    shape.passive = peel("passive", {"werden"}, "Part")
    verb = rest[-1]
    entry = analyse(verb)[0]
    particle = verb.first("compound:prt") if verb is finite else None
    if particle and not value_of(entry, "particle"):
        whole = MORPHOLOGY.find(particle.lower + entry.lemma, "VERB") or entry
        forms = {cell: particle.lower + form for cell, form in entry.forms.items()}
        flags = {each for each in whole.flags if "particle=" not in each}
        flags.add(f"particle={particle.lower}")
        entry = replace(
            entry, lemma=particle.lower + entry.lemma, forms=forms, flags=frozenset(flags)
        )
    return Group(chain, shape, verb, entry, auxiliaries, particle)


def _has_shape(word: Word, cell: str, role: str) -> bool:
    entry, cells = analyse(word)
    if not cells:
        return word.lower.endswith("n") or cell == "Part"
    replaced = role == "perfect" and "Inf" in cells and "modal" in entry.flags
    return cell in cells or replaced


def sharing_subject(draft: Draft, clause: Clause) -> list[Clause]:
    """Treebanks often list the next verb under a complement that closes the first one's clause."""
    for each in clause.head.having("xcomp"):
        for member in (
            each.having("conj") if group_of(draft, clause_of(draft, each)) is None else ()
        ):
            other = clause_of(draft, member)
            if other.subject is None and any(map(_is_finite, other.verbs)):
                member.attach(clause.head)
    return list(
        itertools.takewhile(lambda each: not _has_dummy(draft, each), followers(draft, clause))
    )


def _has_dummy(draft: Draft, clause: Clause) -> bool:
    """Whether es stands for the subject: "doch es waren weniger"."""
    finite = _finite_verb(clause)
    before = draft.before(finite) if finite else None
    return before is not None and (before.lower, before.kind) == ("es", "expl")


def check_apart(draft: Draft, clause: Clause) -> None:
    """Two verbs in one place have one middle field: "Dann lesen und schreiben sie"."""
    subject, head = clause.subject, clause.head
    for each in head.having("conj") if subject and clause.verbs == [head] else ():
        if subject and each.upos == "VERB" and each in draft.between(head, subject):
            raise refuse(f"{head.form!r} shares its place with {each.form!r}")


def finite_group(draft: Draft, clause: Clause) -> Group:
    group = group_of(draft, clause)
    if group is None:
        raise refuse(f"{clause.head.form!r} has no finite verb")
    if not analyse(group.finite)[1]:
        raise refuse(f"{group.finite.form!r} is no form of {group.finite.lemma!r}")
    return group
