"""German lists: their conjunctions, their agreement, and what their members share."""

from itertools import pairwise

from treespeak.grammar.rules import Agreement, Constituent, Grammar, Phrase, Slot, Terminal
from treespeak.grammar.terminals import function_words, punctuation
from treespeak.languages.german import LISTS, WORDS
from treespeak.languages.german.government import settle_goal
from treespeak.languages.german.spelling import CONTRACTIONS, respelt
from treespeak.languages.german.state import State
from treespeak.trees.defaults import role_of

_OF_AUXILIARIES = {"stative", "würde", "reported", "clipped", "ß"}
CORRELATIVES = {key: rest for key, *rest in WORDS.rows("coordination.correlatives")}


def linking(grammar: State, phrase: Phrase, at: int, head: Terminal) -> list[Terminal]:
    if phrase.lemma in CORRELATIVES:
        if phrase.is_clause and not phrase.lemma.startswith("entweder"):
            raise grammar.error(phrase.node, "joins only phrases with this, not clauses")
        text = CORRELATIVES[phrase.lemma][bool(at)]
        words = function_words(text, "CCONJ", "cc", head)
    else:
        words = Grammar.linking(grammar, phrase, at, head)
    comma = 0 < at == len(phrase.members) - 1 and phrase.lemma in LISTS.after_comma
    return [punctuation(",", head), *words] if comma else words


def list_agreement(grammar: State, phrase: Phrase) -> Agreement:
    if phrase.first.lemma.endswith("-") and phrase.members[-1].definite:  # die Sport- und Festhalle
        return grammar.agreement(phrase.members[-1])
    found = Grammar.list_agreement(grammar, phrase)
    joined = found.gender == "Com" and phrase.lemma not in grammar.disjunctions
    return Agreement(found.person, found.number, "Masc") if joined else found


def any_phrase(grammar: State, phrase: Phrase, slot: Slot, marked: bool = True) -> Constituent:
    if phrase.kind == "name":
        settle_goal(grammar, phrase, slot)
    say = _list if phrase.members else Grammar.phrase
    said = say(grammar, phrase, slot, marked)
    if "extraposed" in phrase.wording:
        grammar.trailing.append(phrase)
    if phrase.wording and phrase.kind != "clause" and not phrase.closed:
        said.head.form = respelt(said.head.form, phrase.wording)
    return said


def _list(grammar: State, phrase: Phrase, slot: Slot, marked: bool) -> Constituent:
    if phrase.is_clause:
        _share_dependents(phrase, slot)
        for one, other in pairwise(phrase.leaves()):
            _check_denial(grammar, one, other)
            if other.shares_subject and other.wording.isdisjoint(("in-full", "no-subject")):
                other.wording |= one.wording & _OF_AUXILIARIES
        said = Grammar.phrase(grammar, phrase, slot, marked)
        _share_auxiliaries(grammar, phrase, said)
        return said
    contracts = any(phrase.preposition == pair[0] for pair in CONTRACTIONS)
    once = "one-preposition" in phrase.first.wording
    if contracts and not once and any(each.definite == "Def" for each in phrase.members):
        for each in phrase.members:
            each.preposition = each.preposition or phrase.preposition
            each.case = each.case or phrase.case
        phrase.preposition = ""
    return Grammar.phrase(grammar, phrase, slot, marked)


def _check_denial(grammar: State, one: Phrase, other: Phrase) -> None:
    """Nicht cannot part a verb from the object that it shares: "prüft und druckt den Text"."""
    alone = one.negated and one.dependents() == [one.subject] and not one.reflexive
    shared = any(role_of(each) == "object" for each in other.node.dependents)
    shared &= one.node in grammar.choices.written and other.shares_subject and not other.negated
    if alone and shared and "intransitive" not in grammar.entry(one.lemma, "VERB").flags:
        raise grammar.error(one.node, "cannot deny one of two verbs that share an object")


def _share_auxiliaries(grammar: State, phrase: Phrase, said: Constituent) -> None:
    """Say once those that neighbours have alike: the first of a main clause, else the last."""
    needless: list[Terminal] = []
    for member, other in pairwise(phrase.members):
        one = member.leaves()[-1]
        left, right = grammar.auxiliaries.get(one, []), grammar.auxiliaries.get(other, [])
        alike = [each.form for each in left] == [each.form for each in right]
        shared = other.shares_subject and phrase.lemma != "denn" and "in-full" not in other.wording
        # A lone negation in the first member would seem to cover the second.
        spreads = one.negated and not other.negated and phrase.lemma not in ("sondern", "aber")
        if left and alike and shared and (not spreads or "verb-first" in one.wording):
            second = said.words.index(left[-1]) < said.words.index(grammar.said[one].head)
            needless += [*left[:-1], right[-1]] if second else left
    said.words = [each for each in said.words if each not in needless]


def _share_dependents(phrase: Phrase, slot: Slot) -> None:
    """Where verbs close their clauses, what they share goes before the first of them."""
    first, last = phrase.leaves()[0], phrase.leaves()[-1]
    compound = first.aspect or first.passive or first.modal or first.tense == "Fut"
    if slot.role == "root" and not compound and first.mood not in ("Cnd", "Pot", "Nec"):
        return
    shared = phrase.node.dependents
    for role in ("object", "recipient"):
        each = getattr(last, role)
        if each and each.node in shared and getattr(first, role) is None:
            setattr(first, role, each)
            setattr(last, role, None)
    if first.passive and last.subject and last.subject.node in shared:
        first.subject, last.subject = last.subject, None
    moved = [each for each in last.modifiers if each.node in shared and not each.is_clause]
    moved = [each for each in moved if each.lemma not in LISTS.negative_words]
    first.modifiers += moved
    last.modifiers = [each for each in last.modifiers if each not in moved]
