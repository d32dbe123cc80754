"""Rewriting a parsed German clause's verbs: tense, aspect, mood, modal and agreement."""

from dataclasses import replace

from treespeak.editing.clauses import Clause, clause_of, leader
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.editor import Wanted
from treespeak.editing.punctuation import PAIRS
from treespeak.editing.words import Word
from treespeak.grammar.phrases import Agreement
from treespeak.grammar.words.dictionary import Entry
from treespeak.languages.german import verbs
from treespeak.languages.german.declension import reflexive
from treespeak.languages.german.editing.fields import (
    Fields,
    close_middle,
    fields_of,
    has_zu,
    infinitives,
    is_final,
    lead_with_pronoun,
)
from treespeak.languages.german.editing.spelling import in_its_spelling
from treespeak.languages.german.editing.verbs import (
    Group,
    Shape,
    analyse,
    check_apart,
    finite_group,
    group_before,
    group_of,
    sharing_subject,
    subject_agreement,
)
from treespeak.languages.german.morphology import MORPHOLOGY, value_of

_MOOD_MODALS = {"Pot": "können", "Nec": "müssen"}
_ROLES = ("passive", "modal", "perfect", "future")


def options_of(shape: Shape) -> dict[str, str]:
    """A shape in the words of the options. The past subjunctive is the conditional."""
    found = {
        "Aspect": "Perf" * shape.perfect,
        "modal": shape.modal,
        "voice": "passive" * shape.passive,
    }
    if shape.mood == "Imp":
        found["Mood"] = "Imp"
    elif (shape.mood, shape.tense) == ("Sub", "Past"):
        found |= {"Mood": "Cnd", "Tense": "Past" if shape.perfect else "Pres", "Aspect": ""}
    else:
        moods = {modal: mood for mood, modal in _MOOD_MODALS.items()}
        found["Mood"] = "Sub" if shape.mood == "Sub" else moods.get(shape.modal, "")
        found["Tense"] = "Fut" if shape.future else shape.tense
    return {name: value for name, value in found.items() if value}


def _altered(group: Group, wanted: Wanted) -> Shape:
    old = group.shape
    options = {**options_of(old), **wanted}
    mood, tense, modal = (
        options.get("Mood"),
        options.get("Tense") or "Pres",
        options.get("modal") or "",
    )
    if "Mood" in wanted and not wanted.get("modal"):
        modal = old.modal if mood in ("Cnd", "Sub") else _MOOD_MODALS.get(mood or "", modal)
        modal = "" if not mood and modal in _MOOD_MODALS.values() else modal
    if options.get("Aspect") not in (None, "Perf") or tense not in ("Pres", "Past", "Fut"):
        raise refuse("German has the tenses Pres, Past and Fut, and the aspect Perf")
    if modal and modal not in verbs.MODALS:
        raise refuse(f"{modal!r} is no German modal; use one of {', '.join(sorted(verbs.MODALS))}")
    shape = Shape("Ind", "Past" if tense == "Past" else "Pres", old.agreement, old.passive, modal)
    shape.perfect, shape.future = options.get("Aspect") == "Perf", tense == "Fut"
    if (mood == "Imp") != (old.mood == "Imp"):
        raise refuse("a parsed German clause cannot become a command, or stop being one")
    if mood == "Imp":
        raise refuse("a command has no tense, aspect or modal")
    if mood == "Cnd" and "Mood" not in wanted and "Tense" in wanted:
        if "mögen" in (modal, group.entry.lemma) and not shape.perfect and tense == "Past":
            return replace(shape, modal="wollen") if modal else shape
        if modal == "sollen" and tense == "Fut":
            return shape
    if mood == "Cnd":
        if shape.future or (shape.perfect and tense == "Past"):
            raise refuse(f"this conditional has no form for the tense {tense}")
        shape.mood, shape.tense, shape.perfect = "Sub", "Past", shape.perfect or tense == "Past"
        own = group.entry.lemma in verbs.MODALS | {"sein", "haben"} and not shape.passive
        shape.future = not (shape.perfect or modal or own)
    elif mood == "Sub":
        shape.mood, shape.tense, shape.perfect = "Sub", "Pres", shape.perfect or tense == "Past"
    return shape


def set_verbs(draft: Draft, clause: Clause, wanted: Wanted) -> None:
    if group_of(draft, clause) is None and (first := leader(draft, clause)):
        raise refuse(
            f"{clause.head.form!r} shares its auxiliary with {first.head.form!r}; set that"
        )
    group = finite_group(draft, clause)
    shape = _altered(group, wanted)
    others = [(each, group_of(draft, each)) for each in sharing_subject(draft, clause)]
    simple = len(group.chain) == 1
    if simple and group.entry.lemma in verbs.MODALS | {"haben", "werden"}:
        for other, own in others:
            if own is None and other.head.upos == "VERB":
                raise refuse(f"the parse does not show the auxiliary of {other.head.form!r}")
    finite = rewrite(draft, clause, group, shape)
    for other, own in others:
        if own is None or own.shape.mood != group.shape.mood:
            continue
        said = rewrite(draft, other, own, _altered(own, wanted))
        new = not said.id and not finite.id and said.lower == finite.lower
        if new and (simple or len(own.chain) == 1) and _shares_auxiliary(draft, other, said):
            draft.remove(finite if _is_final(draft, other) else said)
            finite = said if finite not in draft.words else finite


def _is_final(draft: Draft, clause: Clause) -> bool:
    fresh = clause_of(draft, clause.head)
    return is_final(draft, fresh, finite_group(draft, fresh))


def _shares_auxiliary(draft: Draft, clause: Clause, finite: Word) -> bool:
    before = draft.before(finite)
    opens = before is not None and (before.lower in ("und", "oder", ",", "sondern", "aber"))
    return opens or _is_final(draft, clause)


def agree(draft: Draft, clause: Clause) -> None:
    subject, head = clause.subject, clause.head
    agreement = subject_agreement(subject) if subject else Agreement()
    pointing = subject is not None and subject.lower in ("das", "es", "dies")
    if pointing and clause.copular and head.upos == "NOUN":
        agreement = Agreement("3", head.features.get("Number", "Sing"))
    elif clause.copular and agreement.person == "3" and _is_plural_predicate(head):
        agreement = Agreement("3", "Plur")
    old = None
    for each in [clause, *sharing_subject(draft, clause)]:
        if group := group_before(draft, each, old):
            old = old or group.shape.agreement
            finite_group(draft, each)
            _change_reflexives(each.head, group.shape.agreement, agreement)
            rewrite(draft, each, group, replace(group.shape, agreement=agreement))
            lead_with_pronoun(draft, each)


def _is_plural_predicate(word: Word) -> bool:
    """The copula follows it, whatever the subject: "Ein Beispiel sind die Alpen"."""
    plural = word.upos in ("NOUN", "PROPN") and word.features.get("Number") == "Plur"
    return plural and bool(word.having("det")) and not word.having("case")


def _change_reflexives(head: Word, old: Agreement, new: Agreement) -> None:
    verbs = [head]
    for verb in verbs:
        verbs += (each for each in verb.having("xcomp") if not verb.having("obj"))
        for each in verb.having("obj", "iobj", "obl", "expl"):
            cases = [case for case in ("Acc", "Dat") if each.lower == reflexive(old, case)]
            if len(cases) > 1:
                beside_object = any(other is not each for other in verb.having("obj"))
                cases = ["Dat" if beside_object or each.features.get("Case") == "Dat" else "Acc"]
            if cases and each.upos == "PRON" and each.form == each.was:
                each.respell(reflexive(new, cases[0]))


def _find(lemma: str) -> Entry:
    return MORPHOLOGY.entry(lemma, "VERB")


def _links(clause: Clause, group: Group, shape: Shape, entry: Entry | None) -> list[verbs.Link]:
    old, verb = group.shape, entry or group.entry
    if verb.lemma == "mögen" and old.mood == "Sub" and (shape.mood, shape.tense) == ("Ind", "Past"):
        verb = _find("wollen")
    always_be = "dative" in verb.flags or verb.lemma.endswith(("gehen", "werden"))
    if _takes_object(clause) and not always_be:
        verb = replace(verb, flags=verb.flags - {"be"})
    modals = [shape.modal] if shape.modal else []
    links = verbs.build_chain(
        _find,
        [verb],
        passive=shape.passive,
        modals=modals,
        perfect=shape.perfect,
        future=shape.future,
    )
    governs = clause.head.having("xcomp") or group.verb is not group.chain[0]
    if governs and "modal" in verb.flags and shape.perfect and not (shape.passive or modals):
        links[0].form = "Ersatz"
    same_verbs = not entry and (shape.passive, shape.modal) == (old.passive, old.modal)
    if shape.perfect and old.perfect and same_verbs:  # The writer's choice of haben or sein holds.
        links[-1 - shape.future].entry = analyse(group.auxiliaries["perfect"])[0]
    return links


def rewrite(
    draft: Draft, clause: Clause, group: Group, shape: Shape, entry: Entry | None = None
) -> Word:
    """Give a group a new shape, or its verb a new entry. Return the finite verb."""
    roles = [role for role in _ROLES if getattr(shape, role)]
    links = _links(clause, group, shape, entry)
    same = not entry and set(roles) == group.auxiliaries.keys()
    fields = None if same else fields_of(draft, clause, group)
    words = [group.verb]
    words += (group.auxiliaries.get(role) or _auxiliary(clause, role) for role in roles)
    *inner, finite = words
    for link, word in zip(links, inner, strict=False):
        known, cells = analyse(word)
        fits = link.form in cells or (not cells and shape.passive == group.shape.passive)
        own = word is group.verb or known.lemma == link.entry.lemma
        if not (own and fits and word.id and word is not group.finite and not entry):
            _respell(draft, word, link, verbs.nonfinite_form(_conjugable(word, link)))
    link = _conjugable(finite, links[-1])
    form = verbs.finite_form(link.entry, shape.mood, shape.tense, shape.agreement)
    separated = not fields.final if fields else group.particle is not None
    _respell(draft, finite, link, form.removeprefix(value_of(link.entry, "particle") * separated))
    who = shape.agreement
    finite.features = {
        "VerbForm": "Fin",
        "Mood": shape.mood,
        "Person": who.person,
        "Number": who.number,
    }
    finite.features |= {"Tense": shape.tense} if shape.tense else {}
    if fields:
        check_apart(draft, clause)
        quotes = {each: _quotes_around(draft, each) for each in group.chain}
        _arrange(draft, clause, group, fields, words, links[0].entry, verbs.finite_leads(links))
        for word, marks in quotes.items():
            if marks and word in draft.words:
                draft.put_before(word, marks[0])
                draft.put_after(word, marks[1])
            else:
                draft.remove(*marks)
    return finite


def _quotes_around(draft: Draft, word: Word) -> list[Word]:
    before, after = draft.before(word), draft.after(word)
    if before and after and before.clings_right and PAIRS.get(before.form) == after.form:
        return [before, after]
    return []


def _conjugable(word: Word, link: verbs.Link) -> verbs.Link:
    if not link.entry.forms:
        raise refuse(f"the parse does not give the infinitive of {word.form!r}")
    return link


def _takes_object(clause: Clause) -> bool:
    return any(
        each.features.get("Case", "Acc") == "Acc" for each in clause.head.having("obj", "expl:pv")
    )


def _auxiliary(clause: Clause, role: str) -> Word:
    return Word("_", "_", "AUX", "aux:pass" if role == "passive" else "aux").attach(clause.head)


def _respell(draft: Draft, word: Word, link: verbs.Link, form: str) -> None:
    entry = link.entry
    if form.replace("ß", "ss") != word.lower.replace("ß", "ss"):
        word.respell(in_its_spelling(draft, form))
        if entry.guessed:
            draft.guesses["form", word] = f"{form!r} is a guess: no dictionary has {entry.lemma!r}"
    word.lemma, word.xpos, word.doubted = entry.lemma, "_", False
    word.features = {"VerbForm": "Part" if link.form == "Part" else "Inf"}


def _arrange(
    draft: Draft,
    clause: Clause,
    group: Group,
    fields: Fields,
    words: list[Word],
    verb: Entry,
    leads: bool,
) -> None:
    """Put the finite verb in the old one's place, and the rest in order at the clause's end."""
    second, last = Word("_"), Word("_")
    staying = [each for each in group.chain[:-1] if each not in group.auxiliaries.values()]
    if not fields.final:
        draft.put_before(group.finite, second)
    closing = [*group.chain[: None if fields.final else -1], *filter(None, [group.particle])]
    closing += infinitives(clause.head)
    sharing = [
        each.head
        for each in sharing_subject(draft, clause)
        if group_of(draft, each) is None and len(group.chain) > 1
    ]
    for each in sharing:
        kind = group.verb.features.get("VerbForm", "")
        if kind == "Fin":
            raise refuse(f"{each.form!r} shares the auxiliary that would go")
        entry, cells = analyse(each)
        if (
            each.upos == "VERB"
            and cells
            and kind in entry.forms
            and kind not in cells
            and not group.verb.xpos.strip("_")
        ):
            each.respell(entry.forms[kind])
    closing = [
        each for each in closing + sharing if fields.final or draft.precedes(group.finite, each)
    ]
    if closing:
        draft.put_after(draft.ordered(closing)[-1], last)
    else:
        close_middle(draft, fields, last)
    *inner, finite = words
    draft.remove(
        *(each for each in group.auxiliaries.values() if each not in words),
        *filter(None, [group.particle]),
    )
    moved = [each for each in inner if each not in staying]
    if not fields.final:
        if particle := value_of(verb, "particle") * (finite is group.verb):
            moved.append(Word(particle, particle, "ADP", "compound:prt").attach(finite))
        draft.put_before(last, *moved)
        draft.put_before(second, finite)
    else:
        draft.put_before(last, *moved, finite)
        if leads:
            draft.put_before(
                draft.ordered(
                    each
                    for each in [*closing, *inner]
                    if each in draft.words and each is not finite
                )[0],
                finite,
            )
    draft.remove(second, last)


def replace_nonfinite(draft: Draft, word: Word, entry: Entry) -> None:
    """Put another verb in the place of a lone infinitive or participle."""
    markers = [each for each in word.having("mark") if each.lower == "zu"]
    participle = word.features.get("VerbForm") == "Part" or analyse(word)[1] == ("Part",)
    form, particle = entry.forms["Part" if participle else "Inf"], value_of(entry, "particle")
    if not participle and has_zu(word):
        draft.remove(*markers)
        if particle:
            form = f"{particle}zu{form.removeprefix(particle)}"
        else:
            draft.put_before(word, Word("zu", "zu", "PART", "mark").attach(word))
    _respell(draft, word, verbs.Link(entry, "Part" if participle else "Inf"), form)
