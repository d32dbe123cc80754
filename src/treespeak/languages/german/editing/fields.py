"""The fields of a parsed German clause: before, between and after its verbs."""

from dataclasses import dataclass

from treespeak.editing.clauses import Clause, clause_of
from treespeak.editing.draft import Draft
from treespeak.editing.punctuation import CLOSERS, PAIRS, close_aside, closing_comma, core, move
from treespeak.editing.words import Word
from treespeak.grammar import tables
from treespeak.languages.german import order
from treespeak.languages.german.clauses import QUESTION_WORDS
from treespeak.languages.german.editing.verbs import Group, analyse, count_of, group_of
from treespeak.languages.german.government import PRONOMINAL, TIME_NOUNS
from treespeak.languages.german.morphology import MORPHOLOGY
from treespeak.languages.german.verbs import RAISING

_OUTSIDE = ("punct", "cc", "mark", "discourse", "vocative", "aux", "cop")
_OF_PREDICATE = ("det", "amod", "case", "nummod", "flat", "compound", "nmod", "appos", "conj")
_WEAK_PRONOUNS = tables.words(
    "ich du er sie es wir ihr man mich dich ihn uns euch mir dir ihm ihnen sich"
)
_DEGREES = tables.words(
    """sehr so zu ganz recht ziemlich besonders äußerst völlig total absolut viel etwas schon
    bereits mehr genug allein zusammen gemeinsam anders sofort lange immer oft gern gerne wieder
    nur unbedingt"""
)
_MEASURING = tables.words("betragen kosten dauern wiegen messen")
_COMMENTS = tables.words(
    """offensichtlich tatsächlich schließlich letztlich zusätzlich ursprünglich gleichzeitig aktuell
    anscheinend angeblich sicher grundsätzlich allgemein künftig zukünftig plötzlich insgesamt
    bekanntlich wirklich zuletzt nämlich einfach persönlich echt definitiv eindeutig"""
)


@dataclass(slots=True)
class Part:
    """A constituent of a clause: a dependent, or a copula's predicate with its own modifiers."""

    head: Word
    words: list[Word]
    predicate: bool = False


@dataclass(slots=True)
class Fields:
    """
    Attributes:
        final: Whether the finite verb closes the clause.
        first: What stands before a finite verb that does not.
        start: The word that the middle field follows, if there is one.
        end: The word after which a verb would close it.
    """

    final: bool
    first: list[Part]
    middle: list[Part]
    start: Word | None
    end: Word


def is_clausal(word: Word) -> bool:
    """Whether a dependent is a clause that follows the verbs of its own."""
    verbal = word.upos in ("VERB", "AUX") or bool(word.having("cop", "aux", "nsubj"))
    if word.kind in ("conj", "appos", "dep"):
        elliptic = word.kind == "conj" and word.head is not None and word.head.upos == "VERB"
        if word.kind == "conj" and word.head and word.head.having("cop"):
            elliptic |= bool(word.having("orphan"))
            elliptic |= word.upos == "PRON" and word.head.upos == "ADJ" and not word.having("case")
        return verbal or elliptic
    if word.kind == "xcomp":
        raising = word.head is not None and word.head.lemma in RAISING
        raising &= not any(each.form == "," and each.id < word.id for each in word.dependents)
        raising &= not (word.head and word.head.lemma == "sein" and word.having("obj"))
        return verbal and not raising and has_zu(word)
    if word.kind == "acl":
        return verbal or word.relation == "acl:relcl"
    return word.kind in ("ccomp", "advcl", "csubj", "parataxis") and (
        verbal or word.kind == "parataxis"
    )


def has_zu(word: Word) -> bool:
    marked = any(each.lower == "zu" for each in word.having("mark"))
    inside = "zu" in word.lower[1:-3] and word.lower.count("zu") > word.lemma.count("zu")
    return marked or word.xpos == "VVIZU" or (word.upos == "VERB" and inside)


def infinitives(head: Word) -> list[Word]:
    """Those that close the clause with its own verbs. A participle is said as an adjective is."""
    return [
        each
        for each in head.having("xcomp")
        if each.upos == "VERB" and not is_clausal(each) and not _is_participle(each)
    ]


def _is_participle(word: Word) -> bool:
    cells = analyse(word)[1]
    return "Part" in cells and "Inf" not in cells


def has_marker(word: Word, *forms: str) -> bool:
    """Treebanks attach als and wie in three ways."""
    return any(each.lower in forms for each in word.having("case", "mark", "cc"))


def _is_comparison(word: Word) -> bool:
    if has_marker(word, "als") and word.head:
        compared = [word.head, *word.head.having("advmod", "amod", "xcomp", "det")]
        start = min(each.id for each in word.walk())
        return any(
            each.features.get("Degree") == "Cmp" or each.lower in ("mehr", "anders")
            for each in compared
            if each.lower not in ("später", "früher", "weiter") or each.id + 1 == start
        )
    return False


def is_final(draft: Draft, clause: Clause, group: Group) -> bool:
    head, finite = clause.head, group.finite
    if group.particle:
        return False
    marks = [each for each in head.having("mark") if each.lower not in ("zu", "denn")]
    if any(draft.precedes(each, finite) and draft.after(each) is not finite for each in marks):
        return head.head is not None or (
            draft.before(finite) not in marks and _count_before(draft, clause, finite) > 1
        )
    if head.head is None or head.kind == "parataxis":
        opener = core(draft, head)[0]
        free = opener.lower in ("was", "wen", "wem") and head in (opener, opener.head)
        return free and not set(head.having("nsubj", "obl:agent")).isdisjoint(
            draft.between(opener, finite)
        )
    if head.kind == "conj":
        above = clause_of(draft, head.head)
        leading = group_of(draft, above)
        subordinate = is_final(draft, above, leading) if leading else head.head.head is not None
        return subordinate and _count_before(draft, clause, finite) >= bool(clause.subject)
    opener = core(draft, head)[0]
    asks = opener.lower in QUESTION_WORDS or opener.features.get("PronType", "") in (
        "Rel",
        "Int",
    )
    return (
        (head.kind == "acl" and opener is not finite)
        or (asks and draft.after(opener) is not finite)
        or _count_before(draft, clause, finite) > 2
    )


def _count_before(draft: Draft, clause: Clause, finite: Word) -> int:
    own = [each for each in clause.head.dependents if each.kind not in ("punct", "cc")]
    return sum(draft.precedes(each, finite) for each in [*own, clause.head])


def parts_of(draft: Draft, clause: Clause, group: Group) -> list[Part]:
    head, parts = clause.head, []
    predicate = [head] if head not in clause.verbs else []
    side = draft.precedes(head, group.finite)
    for each in head.dependents:
        if each.kind in _OUTSIDE and not (each.kind == "mark" and each.lower in QUESTION_WORDS):
            continue
        if each is group.particle:
            continue
        words = core(draft, each)
        own = each.kind in _OF_PREDICATE and not is_clausal(each)
        own |= each.kind == "acl" and head.upos in ("NOUN", "PROPN", "PRON")
        own |= each.kind == "advmod" and each.lower in _DEGREES and draft.after(each) is head
        own &= not (each.kind == "nmod" and each.having("case") and draft.precedes(each, head))
        if predicate and own and draft.precedes(each, group.finite) == side:
            predicate += words
        else:
            parts.append(Part(each, words))
    parts += [Part(head, draft.ordered(predicate), True)] if predicate else []
    return sorted(parts, key=lambda each: draft.at(each.words[0]))


def fields_of(draft: Draft, clause: Clause, group: Group) -> Fields:
    final, parts, at = is_final(draft, clause, group), parts_of(draft, clause, group), draft.at
    finite = at(group.finite)
    closing = [*group.chain[: None if final else -1], *filter(None, [group.particle])]
    closing += infinitives(clause.head)
    closing = [each for each in closing if final or at(each) > finite]
    first = [] if final else [each for each in parts if at(each.words[0]) < finite]
    rest = [each for each in parts if each not in first]
    start = None if final else group.finite
    if closing:
        bracket = draft.ordered(closing)[0]
        if (before := draft.before(bracket)) and before.lower == "zu" and before.kind == "mark":
            bracket = before
        middle = []
        for each in rest:
            below = each.head in closing and each.head.kind == "xcomp"
            inner = (
                [
                    Part(word, core(draft, word))
                    for word in draft.ordered(each.head.dependents)
                    if word.kind not in _OUTSIDE
                ]
                if below
                else [each]
            )
            middle += [part for part in inner if at(part.words[0]) < at(bracket)]
        return Fields(final, first, middle, start, draft.before(bracket) or bracket)
    middle, end = [], group.finite
    limit = min(
        (at(each) for each in draft.words[finite:] if each.form in (";", ":")),
        default=len(draft.words),
    )
    for each in rest:
        if is_clausal(each.head) and not each.predicate:
            if each.head.kind in ("conj", "parataxis", "ccomp", "xcomp"):
                break
            continue
        if at(each.words[0]) > limit or (not each.predicate and _is_comparison(each.head)):
            continue
        if middle and _is_afterthought(draft, middle[-1], rest[rest.index(each) :]):
            break
        middle.append(each)
        end = _last_inside(draft, each, limit)
    return Fields(final, first, middle, start, _with_closers(draft, group.finite, end))


def _is_afterthought(draft: Draft, last: Part, rest: list[Part]) -> bool:
    """Whether a comma sets modifiers off from a clause that is complete without them."""
    comma = draft.after(last.words[-1])
    if comma is None or comma.form != "," or draft.after(comma) is not rest[0].words[0]:
        return False
    opener = draft.before(last.words[0])
    if closing_comma(draft, last.words) or (opener and opener.form == ","):
        return False
    return not any(each.predicate or each.head.kind in ("nsubj", "obj", "iobj") for each in rest)


def _last_inside(draft: Draft, part: Part, limit: int) -> Word:
    """A constituent's last word but for clauses and comparisons, which may follow the verb."""
    outside: set[Word] = set()
    for word in part.words:
        if word is not part.head and (is_clausal(word) or _is_comparison(word)):
            outside.update(word.walk())
    inside = [
        each
        for each in part.words
        if each not in outside and not each.is_mark and draft.at(each) < limit
    ]
    return inside[-1] if inside else part.words[0]


def _with_closers(draft: Draft, start: Word, end: Word) -> Word:
    while (following := draft.after(end)) and end is not start:
        marks = [each.form for each in draft.between(start, following) if each.is_mark]
        opened = sum(PAIRS.get(form) == following.form for form in marks)
        closes = (
            opened % 2
            if PAIRS.get(following.form) == following.form
            else opened > marks.count(following.form)
        )
        if not ((following.form in CLOSERS and closes) or following.form == "%"):
            break
        end = following
    return end


def close_middle(draft: Draft, fields: Fields, *words: Word) -> None:
    """Put words at the end of the middle field."""
    draft.put_after(fields.end, *words)
    if fields.middle and fields.end in (last := fields.middle[-1].words):
        close_aside(draft, last[: last.index(fields.end) + 1])


def is_weak(part: Part) -> bool:
    return len(part.words) == 1 and part.head.upos == "PRON" and part.head.lower in _WEAK_PRONOUNS


def is_temporal(word: Word) -> bool:
    prepositions = {each.lower for each in word.having("case")}
    if word.relation == "obl:tmod" or prepositions & (
        order.TIME_PREPOSITIONS | order.CAUSE_PREPOSITIONS
    ):
        return True
    year = word.form.isdigit() and len(word.form) == 4
    return (
        year
        or word.lemma in TIME_NOUNS
        or word.lemma.endswith(("tag", "jahr", "zeit", "abend", "woche"))
    )


def follows_negation(part: Part, copular: bool) -> bool:
    """Whether a constituent belongs closely enough to the verb to stand after nicht."""
    word = part.head
    if part.predicate or word.kind in ("xcomp", "compound"):
        return True
    if word.kind == "obj" and word.head and word.head.lemma == "haben" and word.upos == "NOUN":
        return True
    measured = word.head is not None and word.head.lemma in _MEASURING
    if measured and word.kind != "nsubj" and count_of(word) and not word.having("case", "det"):
        return True
    if has_marker(word, "als") and not copular:
        return True
    first = part.words[0].lower
    if word.kind == "obj" and first.startswith(("viel", "genug", "alle", "ausschließlich")):
        return True
    if (word.kind in ("obj", "nsubj") and first == "mehr") or word.lower.endswith("einander"):
        return True
    if word.kind == "advmod" and not word.having("case"):
        placing = word.head is not None and word.head.lemma in order.VERBS_OF_PLACE
        if word.lower in _DEGREES or (placing and word.lower in order.PLACE_ADVERBS):
            return True
        early = _COMMENTS | order.SENTENCE_ADVERBS | order.TIME_ADVERBS | order.PHASE_ADVERBS
        if word.lower in early or word.lower.endswith("weise"):
            return False
        pronominal = word.lower.removeprefix("da").removeprefix("r") in PRONOMINAL - {
            "bei",
            "durch",
            "neben",
        }
        close = word.lower in order.HABIT_ADVERBS | order.PLACE_ADVERBS - {"hier", "dort", "da"}
        return (
            word.upos == "ADJ"
            or close
            or (pronominal and not copular)
            or MORPHOLOGY.dictionary.look_up(word.lower, "ADJ") != ()
        )
    if word.kind in ("obl", "nmod", "obj", "advmod") and word.having("case"):
        return not is_temporal(word) and not copular
    return False


def _is_news(clause: Clause, fields: Fields, part: Part) -> bool:
    """Whether the clause leads up to this: a counted object, or "Es besteht die Gefahr"."""
    if part.head.kind == "obj":
        return count_of(part.head) is not None and not part.head.having("det")
    if part.head is not clause.subject or part.head.upos == "PRON" or not fields.first:
        return False
    opener = fields.first[-1].head
    listing = clause.head.lemma in ("zählen", "gehören") and opener.kind in ("obl", "advmod")
    return listing or (opener.lower, opener.kind) == ("es", "expl")


def before_close_parts(draft: Draft, clause: Clause, fields: Fields) -> Word:
    """The word after which nicht, or a new adverb, would stand."""
    middle = [each for each in fields.middle if not is_clausal(each.head) or each.predicate]
    predicate = next((at for at, each in enumerate(middle) if each.predicate), len(middle))
    at = predicate
    while at and follows_negation(
        middle[at - 1], predicate < len(middle) and "VerbForm" not in clause.head.features
    ):
        at -= 1
    if 0 < at < len(middle) and middle[at - 1].head.lower == "noch":
        at -= middle[at].head.features.get("Degree") == "Cmp"
    if at == len(middle) and middle and _is_news(clause, fields, middle[-1]):
        at -= 1
    if at == len(middle):
        return fields.end
    anchor = draft.before(middle[at].words[0])
    while anchor and anchor.form in PAIRS and anchor.clings_right:
        anchor = draft.before(anchor)
    return anchor or fields.end


def demote_first(draft: Draft, clause: Clause, group: Group, part: Part) -> None:
    """Move what stands before the finite verb to its neutral place in the middle field."""
    fields = fields_of(draft, clause, group)
    anchor, word = group.finite, part.head
    subject = word is clause.subject or word.kind == "expl"
    for each in fields.middle if not (subject and (is_weak(part) or word.lower == "das")) else ():
        known = each.head is clause.subject and not is_indefinite(each.head)
        known &= not is_weak(part) or each.head.upos == "PRON"
        leading = each is fields.middle[0] or draft.before(each.words[0]) is anchor
        leading &= not (subject and each.head.lower == "sie")  # It would be read as the subject.
        if (is_weak(each) and leading) or (known and not subject and not is_clausal(each.head)):
            anchor = (
                fields.end
                if each is fields.middle[-1] and fields.end in each.words
                else each.words[-1]
            )
            if (
                (comma := draft.after(anchor))
                and comma.form == ","
                and each is not fields.middle[-1]
            ):
                anchor = comma
    close = (
        part.predicate
        or word.kind == "xcomp"
        or (word.relation == "obl:arg" and word.having("case"))
    )
    if part.predicate:
        close_middle(draft, fields, *part.words)
    elif close and fields.end is not group.finite:
        move(draft, word, fields.end, after=True)
    else:
        move(draft, word, anchor, after=True)


def is_indefinite(noun: Word) -> bool:
    if noun.upos != "NOUN" or noun.having("flat", "appos"):
        return False
    return all(
        each.lower.startswith(("ein", "kein", "viel", "mehr")) for each in noun.having("det")
    ) and not noun.having("nmod:poss")


def fill_first(draft: Draft, clause: Clause, group: Group) -> None:
    """Give a statement whose finite verb has come to stand first something before it."""
    middle = fields_of(draft, clause, group).middle
    dummies = [each for each in middle if each.head.kind == "expl" and each.head.lower == "es"]
    subjects = [each for each in middle if each.head is clause.subject]
    others = [
        each
        for each in middle
        if not is_weak(each) and not each.predicate and each.head.lower != "nicht"
    ]
    if chosen := dummies or subjects or others:
        move(draft, chosen[0].head, group.finite, after=False)
    else:
        draft.put_before(group.finite, Word("es", "es", "PRON", "expl").attach(clause.head))


def lead_with_pronoun(draft: Draft, clause: Clause) -> None:
    """A subject that has become a pronoun goes before the other pronouns: "habe ich mich"."""
    subject = clause.subject
    if subject and not subject.id and is_weak(Part(subject, core(draft, subject))):
        while (
            (before := draft.before(subject))
            and before.head is clause.head
            and is_weak(Part(before, [before]))
        ):
            draft.put_before(before, subject)
