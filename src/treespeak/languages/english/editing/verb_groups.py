"""An English clause's chain of verbs: what it expresses, and rewriting it where it stands."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from treespeak.editing.clauses import Clause, leader
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.punctuation import closing_comma, final_marks, near_piece
from treespeak.editing.words import Word
from treespeak.grammar import tables
from treespeak.languages.english.conjugation import HOMONYMS
from treespeak.languages.english.editing.agreement import subject_features
from treespeak.languages.english.editing.senses import past_form
from treespeak.languages.english.verbs import MODALS

NOT = frozenset({"not", "n't", "nt"})
CLIPPED = {"ca": "can", "wo": "will", "sha": "shall", "'ll": "will", "ll": "will", "'ve": "have"}
CLIPPED |= {"ve": "have", "'re": "be", "re": "be", "'m": "be", "m": "be", "ai": "be"}
_PAST = frozenset({"was", "were", "had", "did"})
_LEMMAS = dict.fromkeys(["am", "is", "are", "was", "were", "been", "being"], "be")
_LEMMAS |= {"has": "have", "had": "have", "having": "have", "does": "do", "did": "do"} | CLIPPED
_TAGS = {"VB": "Inf", "VBN": "Part", "VBG": "Ger", "VBD": "Past", "VBZ": "Pres", "VBP": "Pres"}
_FEATURES = {
    "Inf": {"VerbForm": "Inf"},
    "Part": {"VerbForm": "Part", "Tense": "Past"},
    "Ger": {"VerbForm": "Part", "Tense": "Pres"},
}
_GOVERNS = {"modal": "Inf", "do": "Inf", "perfect": "Part", "progressive": "Ger", "passive": "Part"}
# Adverbs that stand before "not", and so before "do": "is still not", "also does not".
BEFORE_NOT = tables.words("""
    also still probably certainly definitely therefore thus however apparently obviously clearly
    simply just then now perhaps maybe sometimes surely evidently presumably likewise nevertheless
    unfortunately fortunately sadly honestly personally consequently hence again instead initially
    almost reportedly allegedly supposedly seemingly possibly basically essentially
""")
# With those, the adverbs that follow the first auxiliary, however many there are.
MEDIAL = BEFORE_NOT - {"almost"} | tables.words("""
    not n't nt never always often usually already ever generally actually really currently normally
    typically later soon finally eventually rarely seldom subsequently originally once even mostly
    all both each no longer first previously recently occasionally frequently
""")


@dataclass(frozen=True, slots=True)
class Group:
    """What a chain of verbs expresses.

    Attributes:
        shape: That of its first verb: `Pres`, `Past` or `Imp` if finite; `Inf`, `Part` or `Ger`.
        passive: The passive's auxiliary, if there is one.
        do: Whether it has "do".
    """

    shape: str
    modal: str = ""
    perfect: bool = False
    progressive: bool = False
    passive: str = ""
    do: bool = False

    @property
    def finite(self) -> bool:
        return self.shape in ("Pres", "Past", "Imp")

    def auxiliaries(self) -> list[tuple[str, str]]:
        """The role and lemma of each, in order."""
        wanted = (
            ("modal", self.modal),
            ("do", "do" * self.do),
            ("perfect", "have" * self.perfect),
            ("progressive", "be" * self.progressive),
            ("passive", self.passive),
        )
        return [each for each in wanted if each[1]]


class Chain(NamedTuple):
    """A clause's verbs by role, the last being `main`, and how many more its leader supplies."""

    group: Group
    words: dict[str, Word]
    shared: int = 0

    @property
    def first(self) -> Word:
        return next(iter(self.words.values()))


def lemma_of(verb: Word, following: Word | None = None) -> str:
    """Parsers and older treebanks have no one lemma for "'s", "'d" and "ca"."""
    form = verb.lower
    if form in ("'d", "d"):
        return "have" if following and shape_of(following) == "Part" else "would"
    if form in ("'s", "s"):
        perfect = following and verb.relation == "aux" and _is_done(following)
        return "have" if perfect or verb.lemma == "have" else "be"
    if verb.kind == "aux" and form in MODALS:
        return form
    return _LEMMAS.get(form) or verb.lemma.lower()


def _is_done(verb: Word) -> bool:
    """After "be" or "have", what a tagger took for a past tense is a participle."""
    return shape_of(verb) in ("Part", "Past") and not verb.lower.endswith("ing")


def shape_of(verb: Word) -> str:
    features = verb.features
    form = features.get("VerbForm")
    if features.get("Mood") == "Imp":
        return "Imp"
    if form == "Fin" or verb.xpos == "MD":
        return "Past" if features.get("Tense") == "Past" or verb.lower in _PAST else "Pres"
    if form == "Part":
        return "Ger" if verb.lower.endswith(("ing", "in", "in'")) else "Part"
    if form in ("Inf", "Ger"):
        return form
    if verb.xpos in _TAGS:
        return _TAGS[verb.xpos]
    return "Past" if verb.lower in _PAST else features.get("Tense", "Pres")


def chain_of(draft: Draft, clause: Clause) -> Chain | None:
    """None if there are no verbs, or they are not a chain that English allows."""
    verbs = clause.verbs
    if not verbs:
        return None
    words: dict[str, Word] = {}
    lemmas: dict[str, str] = {}
    if verbs[0] is clause.head and len(verbs) > 1:  # "Attached is a list."
        verbs = verbs[1:]
    for verb, following in pairwise(verbs):
        lemma = lemma_of(verb, following)
        if lemma in ("be", "get"):
            done = verb.relation == "aux:pass" or _is_done(following)
            role = "passive" if done else "progressive"
        else:
            role = {"have": "perfect", "do": "do"}.get(lemma, "modal")
        if role in words or verb.kind != "aux":
            return None
        words[role], lemmas[role] = verb, lemma
    words["main"] = verbs[-1]
    if verbs[-1].lower in MODALS and verbs[-1].upos == "AUX" and len(verbs) == 1:
        return Chain(Group("Pres", verbs[-1].lower), {"modal": verbs[-1]})
    if verbs[-1].lower in ("ca", "wo", "sha", "'ll", "'d") and len(verbs) == 1:
        return Chain(Group("Pres", lemma_of(verbs[-1])), {"modal": verbs[-1]})
    shape = "Pres" if "modal" in words else _likely_shape(clause, verbs[0], lemmas)
    perfect, progressive = "perfect" in words, "progressive" in words
    modal, passive = lemmas.get("modal", ""), lemmas.get("passive", "")
    chain = Chain(Group(shape, modal, perfect, progressive, passive, "do" in words), words)
    if [role for role, _ in chain.group.auxiliaries()] != list(words)[:-1]:
        return None
    return chain if chain.group.finite else _with_leader(draft, clause, chain)


def _likely_shape(clause: Clause, verb: Word, lemmas: dict[str, str]) -> str:
    """A main clause with a subject is finite, whatever a tagger took "called" or "call" for."""
    shape, head = shape_of(verb), clause.head
    if verb.lower in ("'d", "d") and "perfect" in lemmas:
        return "Past"
    if head.head is None and shape in ("Inf", "Part") and not head.having("mark"):
        subject = clause.subject
        if shape == "Inf":
            return "Imp" if subject is None or verb.lower == "be" else "Pres"
        if subject and subject.relation == "nsubj" and verb.lower.endswith("ed"):
            return "Past"
    return shape


def _with_leader(draft: Draft, clause: Clause, chain: Chain) -> Chain:
    """The whole chain of "sold" in "has washed and sold"."""
    first = None if _has_to(clause) else leader(draft, clause)
    lead = first and chain_of(draft, first)
    if not lead or not lead.group.finite:
        return chain
    own, group = chain.group, lead.group
    roles = [role for role, _ in group.auxiliaries()]
    givers = [role for role in roles if _GOVERNS[role] == own.shape and role not in chain.words]
    if givers and givers[-1] == "passive" and clause.head.having("obj"):
        givers.pop()
    if not givers:
        mistagged = (own.shape, group.shape) in (("Inf", "Pres"), ("Inf", "Imp")) or (
            (own.shape, group.shape) == ("Part", "Past") and chain.first.lower.endswith("ed")
        )
        passive = own.shape == "Part" and (e := draft.after(clause.head)) and e.lower == "by"
        if mistagged and not passive and not (first and first.copular):
            return Chain(replace(own, shape=group.shape), chain.words)
        return chain
    taken = roles[: roles.index(givers[-1]) + 1]
    whole = Group(
        group.shape,
        group.modal,
        own.perfect or "perfect" in taken,
        own.progressive or "progressive" in taken,
        own.passive or group.passive * ("passive" in taken),
        group.do,
    )
    return Chain(whole, chain.words, len(taken))


def _has_to(clause: Clause) -> bool:
    return any(each.lower == "to" for each in clause.head.having("mark"))


def is_correlative(draft: Draft, word: Word) -> bool:
    """Whether "not" before this word opens "not only… but", and negates no verb."""
    rest = draft.words[draft.at(word) :] if word.lower in ("only", "just", "merely") else []
    before = draft.words[: draft.at(word)][-2:-1] if word.lower == "only" else []
    medial = bool(before) and before[0].upos in ("NOUN", "PROPN", "PRON")
    return medial or any(each.lower in ("but", "also") for each in rest)


def negation_of(draft: Draft, clause: Clause) -> Word | None:
    """The "not" that negates the clause's verb."""
    last = clause.verbs[-1]
    for word in draft.words:
        if word.lower in NOT:
            before, after = draft.before(word), draft.after(word)
            if word.form == "not" and after and is_correlative(draft, after):
                continue
            if before is clause.verbs[0] and (
                before.upos == "AUX" or before.lemma in ("be", "have")
            ):
                return word
            if word.head in clause.verbs or word.head is clause.head:
                gap = draft.between(last, word)
                subject = clause.subject.walk() if clause.subject else []
                near = all(e.upos == "ADV" or e.kind == "expl" or e in subject for e in gap)
                copula = lemma_of(last) == "be" or last.upos == "AUX"
                if draft.precedes(word, last) or (near and copula):
                    first = clause.verbs[0]
                    if first is last or draft.precedes(first, word):
                        return word
    return None


def subject_in_place(clause: Clause) -> Word | None:
    """What stands where a subject does: "there" or "it", if the true one comes later."""
    return (None if clause.outer else clause.head.first("expl")) or clause.subject


def is_inverted(draft: Draft, clause: Clause) -> bool:
    """Whether the first verb is before the subject as in a question, and not as in "here is"."""
    subject, first = subject_in_place(clause), clause.verbs[0]
    if subject is None or draft.precedes(subject, first):
        return False
    if first.upos != "AUX" and first.lemma not in ("be", "have"):
        return False
    if len(clause.verbs) > 1:
        return draft.precedes(subject, clause.verbs[-1])
    if subject.kind == "expl" or draft.precedes(first, clause.head):
        return True
    return any("?" in each.form for each in final_marks(draft, clause.head))


def _operator_words(draft: Draft, clause: Clause) -> list[Word]:
    first = clause.verbs[0]
    following = draft.after(first)
    joined = following and following.lower in ("n't", "nt")
    return [first, following] if following and joined else [first]


def invert(draft: Draft, clause: Clause) -> None:
    subject = subject_in_place(clause)
    assert subject
    draft.put_before(near_piece(draft, subject)[0], *_operator_words(draft, clause))


def uninvert(draft: Draft, clause: Clause) -> None:
    subject = subject_in_place(clause)
    assert subject
    phrase = near_piece(draft, subject)
    moved = _operator_words(draft, clause)
    following = draft.after(moved[-1])
    if following and following.lower == "not" and following not in phrase:
        moved.append(following)
    draft.put_after(closing_comma(draft, phrase) or phrase[-1], *moved)


def is_operator(draft: Draft, chain: Chain) -> bool:
    """Whether the first verb is one that "not" may follow."""
    first = chain.first
    if len(chain.words) > 1 or "modal" in chain.words or lemma_of(first) == "be":
        return True
    following = draft.after(first)
    return following is not None and following.lower in NOT and lemma_of(first) in ("have", "do")


def with_do(chain: Chain, group: Group, needed: bool) -> Group:
    """The group with "do" if it needs a first auxiliary and has no other."""
    bare = replace(group, do=False)
    main = chain.words.get("main")
    lemmas = [lemma for _, lemma in bare.auxiliaries()] + [lemma_of(main) if main else ""]
    if group.shape == "Imp":
        return replace(group, do=needed)
    alone = lemmas[0] == "get" or (len(lemmas) == 1 and lemmas[0] not in ("be", ""))
    return replace(group, do=needed and alone)


def rewrite(
    draft: Draft, clause: Clause, chain: Chain, group: Group, shared: int = 0, negated: bool = False
) -> None:
    """Make a clause that is not inverted express a group, less `shared` auxiliaries."""
    old = chain.words
    links = group.auxiliaries()
    if "main" in old:
        links.append(("main", lemma_of(old["main"])))
    elif not group.modal or len(links) > 1:
        raise refuse(f"{chain.first.form!r} stands for a verb that is left out")
    if group.do and old["main"].upos == "AUX" and links[-1][1] in ("do", "have"):
        links.remove(("do", "do"))  # "So did I" has no other verb.
    agreement = _agreement(draft, clause, chain) if group.shape in ("Pres", "Past") else {}
    shapes = [group.shape, *(_GOVERNS[role] for role, _ in links[:-1])]
    links, shapes = links[shared:], shapes[shared:]
    operator = chain.first if not chain.shared and is_operator(draft, chain) else None
    words = [old.get(role) or _auxiliary(clause, role, lemma) for role, lemma in links]
    _place(draft, chain, words, operator, negated, links[0][1] == "be" or len(links) > 1)
    draft.remove(*(word for word in old.values() if word not in words))
    for word, (role, lemma), shape in zip(words, links, shapes, strict=True):
        if role == "modal":
            if word.id == 0 or lemma_of(word) != lemma:
                word.lemma, word.features, word.xpos = lemma, {"VerbForm": "Fin"}, "MD"
                word.respell(lemma)
                word.clings_left = False
        elif not word.id or word.form != word.was or _differs(word, chain, shape):
            word.lemma = lemma if word.upos == "AUX" or not word.id else word.lemma
            give_shape(draft, word, shape, agreement)
    clause.verbs = words


def _differs(word: Word, chain: Chain, shape: str) -> bool:
    was = chain.group.shape if word is chain.first and not chain.shared else shape_of(word)
    return was != shape and {was, shape} != {"Inf", "Imp"}


def _auxiliary(clause: Clause, role: str, lemma: str) -> Word:
    return Word(lemma, lemma, "AUX", "aux:pass" if role == "passive" else "aux").attach(clause.head)


def _place(
    draft: Draft,
    chain: Chain,
    words: list[Word],
    operator: Word | None,
    negated: bool,
    has_operator: bool,
) -> None:
    """The first verb takes the old first one's place, and the rest follow "not" and its like."""
    first = words[0]
    if first is not chain.first and has_operator:
        if operator:
            draft.put_before(operator, first)
            if operator in words:
                last = operator
                while (each := draft.after(last)) and _is_medial(draft, each):
                    last = each
                if last is not operator:
                    draft.put_after(last, operator)
        elif first not in draft.words:
            draft.put_before(_start(draft, chain.first, negated or first.lemma == "do"), first)
    for place in reversed(range(1, len(words) - 1)):
        if words[place] not in draft.words:
            following = words[place + 1]
            before = draft.before(following)
            manner = before and before.upos == "ADV" and before.lower not in MEDIAL
            passive = words[place].relation == "aux:pass"
            draft.put_before(before if before and manner and passive else following, words[place])


def _is_medial(draft: Draft, word: Word) -> bool:
    if word.lower == "no":
        following = draft.after(word)
        return following is not None and following.lower == "longer"
    if word.lower in ("first", "all", "both", "each", "just", "really", "once", "longer"):
        return word.kind == "advmod" and word.head is not None and word.head.upos == "VERB"
    return word.lower in MEDIAL and word.upos in ("ADV", "PART")


def _start(draft: Draft, verb: Word, negated: bool) -> Word:
    """The first of the adverbs before a verb that a new auxiliary goes in front of."""
    start = verb
    while (
        (each := draft.before(start)) and each.upos in ("ADV", "DET", "PART") and each.lower != "to"
    ):
        owner = each if each.head is verb or each.head is verb.head else each.head
        if owner is None or owner.kind != "advmod" or (negated and each.lower in BEFORE_NOT):
            break
        if owner.head is not verb and verb.kind != "aux":
            break
        if each.features.get("PronType") in ("Int", "Rel") or draft.before(each) is None:
            break
        start = each
    return start


def _agreement(draft: Draft, clause: Clause, chain: Chain) -> dict[str, str]:
    """What the old verb shows holds, as in "the team are"; the subject settles the rest."""
    features = subject_features(draft, clause)
    first = chain.first
    if chain.shared or chain.group.modal or chain.group.shape not in ("Pres", "Past"):
        return features
    form = first.lower
    if form in ("am", "'m", "m"):
        return {"Person": "1", "Number": "Sing"}
    singular = form in ("is", "'s", "has", "does") or (
        chain.group.shape == "Pres" and form.endswith("s") and form != first.lemma.lower()
    )
    if singular or (form == "was" and features["Person"] == "3"):
        return {"Person": "3", "Number": "Sing"}
    if features["Person"] == "3" and (chain.group.shape == "Pres" or form == "were"):
        return {"Person": "3", "Number": "Plur"} if clause.subject else features
    return features


def give_shape(draft: Draft, verb: Word, shape: str, agreement: dict[str, str]) -> None:
    if shape in _FEATURES:
        features = _FEATURES[shape]
    elif shape == "Imp":
        features = {"VerbForm": "Fin", "Mood": "Imp"}
    else:
        features = {"VerbForm": "Fin", "Mood": "Ind", "Tense": shape} | agreement
    clipped = verb.lower.startswith("'") or verb.lower in CLIPPED or verb.lower in ("s", "d")
    verb.lemma = lemma_of(verb) if clipped else verb.lemma
    past = verb.lemma in HOMONYMS and features.get("Tense") == "Past"
    verb.respell(past_form(draft, verb, features) if past else draft.form(verb, features))
    verb.features, verb.xpos = dict(features), "_"
    verb.clings_left = verb.clings_left and not clipped
