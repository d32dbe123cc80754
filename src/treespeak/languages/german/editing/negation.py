"""Negating a parsed German clause, and taking its negation away."""

from treespeak.editing.clauses import Clause, members
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.punctuation import (
    close_aside,
    core,
    cut,
)
from treespeak.editing.words import Word
from treespeak.languages.german.declension import QUANTIFIERS, determiner_stem
from treespeak.languages.german.editing import declension
from treespeak.languages.german.editing.fields import (
    Fields,
    Part,
    before_close_parts,
    fields_of,
    follows_negation,
    has_marker,
    is_clausal,
)
from treespeak.languages.german.editing.verbs import (
    check_apart,
    count_of,
    group_of,
)
from treespeak.languages.german.order import NEGATIVE_WORDS

_NEGATED = {
    "etwas": "nichts",
    "jemand": "niemand",
    "jemanden": "niemanden",
    "jemandem": "niemandem",
}
_LIMITING = frozenset({"nur", "ausschließlich", "paar", "bisschen", "bißchen"})
_AFFIRMED = {negative: positive for positive, negative in _NEGATED.items()}
_NEGATIVE = NEGATIVE_WORDS | _AFFIRMED.keys() | {"nicht", "weder"}


def _negations(draft: Draft, clause: Clause) -> list[Word]:
    found, words = [], [clause.head]
    for word in words:
        below = [
            each
            for each in word.dependents
            if not is_clausal(each) and each.kind not in ("amod", "appos")
        ]
        words += below
        found += [
            each
            for each in below
            if each.lower in _NEGATIVE or determiner_stem(each.lower) == "kein"
        ]
    return found


def set_negation(draft: Draft, clause: Clause, negated: bool) -> None:
    if not clause.verbs:
        raise refuse(f"{clause.head.form!r} has no verb to negate")
    found = _negations(draft, clause)
    if negated and any((after := draft.after(each)) and after.lower == "nur" for each in found):
        raise refuse("a clause with 'nicht nur' has no plain negation")
    if negated and any(each.lower == "sowohl" for each in clause.head.walk()):
        raise refuse("a clause with 'sowohl' has no plain negation")
    if not negated:
        for word in found:
            _affirm(draft, word)
    elif not found:
        _negate(draft, clause)


def _affirm(draft: Draft, word: Word) -> None:
    noun, before, after = word.head, draft.before(word), draft.after(word)
    if word.lower == "weder" or (word.lower.startswith("kein") and word.kind not in ("det", "dep")):
        raise refuse(f"{word.form!r} has no plain opposite")
    if before and before.lower in ("gar", "überhaupt"):
        draft.remove(before)
    if word.lower in _AFFIRMED:
        word.respell(_AFFIRMED[word.lower])
    elif word.lower.startswith("kein") and noun:
        if declension.number_of(noun) == "Plur" or declension.is_mass(noun):
            draft.remove(word)
            declension.decline(draft, noun, declension.case_of(noun))
        else:
            word.respell(word.lower[1:])
            word.lemma = "ein"
    else:
        if after and word.lower == "nicht" and after.lower == "mehr" and not after.dependents[1:]:
            after.respell("noch")
            after.lemma = "noch"
        cut(draft, word)


def _negate(draft: Draft, clause: Clause) -> None:
    word = Word("nicht", "nicht", "PART", "advmod", {"Polarity": "Neg"})
    group = group_of(draft, clause)
    if group is None:
        parts = [Part(each, core(draft, each)) for each in draft.ordered(clause.head.dependents)]
        parts = [
            each
            for each in parts
            if each.head.kind not in ("punct", "mark", "cc")
            and draft.precedes(each.head, clause.verbs[0])
        ]
        start = draft.ordered(
            [*clause.verbs, *(e for e in clause.head.having("mark") if e.lower == "zu")]
        )[0]
        fields = Fields(True, [], parts, None, draft.before(start) or start)
    else:
        check_apart(draft, clause)
        fields = fields_of(draft, clause, group)
    if not _negate_indefinite(draft, clause, fields):
        anchor = before_close_parts(draft, clause, fields)
        word.attach(clause.head)
        first = fields.final and anchor in clause.verbs
        (draft.put_before if first else draft.put_after)(anchor, word)
        if not first and fields.middle and anchor is fields.middle[-1].words[-1]:
            close_aside(draft, fields.middle[-1].words)


def _takes_kein(draft: Draft, part: Part) -> bool:
    """Of a noun with no article. Names and offices take nicht: "Er ist nicht Minister"."""
    noun = part.head
    before, after = draft.before(noun), draft.after(noun)
    owned = any(
        each.kind == "nmod" and each.upos == "PROPN" and draft.precedes(each, noun)
        for each in noun.dependents
        if not each.having("case")
    )
    named = after is not None and after.upos == "PROPN" and after.kind in ("appos", "flat")
    if owned or named or (before and before.upos == "NUM" and before.head is not noun.head):
        return False
    if declension.number_of(noun) == "Plur" or noun.having("amod"):
        return True
    entry = declension.entry_of(noun)
    if part.predicate:
        related = any(not each.having("case") for each in noun.having("nmod"))
        return not (related or (entry and "human" in entry.flags))
    return noun.kind == "obj" or entry is not None


def _negate_indefinite(draft: Draft, clause: Clause, fields: Fields) -> bool:
    """Use kein or nichts for an indefinite object or predicate, or a subject after the verb."""
    chosen = [
        each
        for each in fields.first + fields.middle
        if each.predicate or (each.head.kind == "obj" and each.head.lower != "sich")
    ]
    quoting = any(each.head.kind in ("ccomp", "parataxis") for each in fields.first)
    if not (chosen or fields.final or quoting):
        chosen = [
            each
            for at, each in enumerate(fields.middle)
            if each.head is clause.subject
            and not each.head.having("conj")
            and not any(
                later.head.kind != "obl" and follows_negation(later, False)
                for later in fields.middle[at + 1 :]
            )
        ]
    for part in chosen:
        noun = part.head
        if noun.lower in _NEGATED and not noun.having("case"):
            noun.respell(_NEGATED[noun.lower])
            return True
        if noun.upos != "NOUN" or noun.having("case", "nummod", "nmod:poss", "flat"):
            continue
        if has_marker(noun, "als", "wie"):
            continue
        if count_of(noun) or not (declension.determiners(noun) or _takes_kein(draft, part)):
            continue
        before = draft.before(part.words[0])
        if (before and before.lower == "nur") or _LIMITING & {
            each.lower for each in part.words[:3]
        }:
            continue
        listed = [
            each
            for each in members(noun)
            if each in part.words and each.upos == "NOUN" and each.form[-1] != "-"
        ]
        stems = [
            [determiner_stem(det.lower) for det in declension.determiners(each)] for each in listed
        ]
        adjectives = {determiner_stem(each.lower) for each in noun.having("amod")}
        if stems[0] not in ([], ["ein"], ["ein", "ander"], ["ander"]) or adjectives & (
            QUANTIFIERS - {"ander"}
        ):
            continue
        for each, own in zip(listed, stems, strict=True):
            if own[:1] == ["ein"]:
                article = draft.ordered(declension.determiners(each))[0]
                article.respell("k" + article.lower)
                article.lemma, article.features = "kein", {"PronType": "Neg"}
            elif not own or each is noun:
                declension.add_determiner(draft, each, "kein")
                case = "Nom" if part.predicate else declension.case_of(each)
                each.features["Case"] = case
                declension.decline(draft, each, case)
        return True
    return False
