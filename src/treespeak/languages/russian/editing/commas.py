"""Russian commas and dashes around a phrase that is dropped or moved."""

from collections.abc import Iterator
from contextlib import contextmanager

from treespeak.editing.draft import Draft
from treespeak.editing.punctuation import core
from treespeak.editing.words import Word, mark

DASHES = ("—", "–", "-", "--")
# How the GSD treebank writes a closing quotation mark.
_ESCAPED_QUOTE = "&#39;&#39;"
_SET_OFF = ("acl", "advcl", "appos", "ccomp", "parataxis", "vocative", "discourse")


@contextmanager
def plain_quotes(draft: Draft) -> Iterator[None]:
    """Let quotation marks be paired for the length of an edit."""
    escaped = [word for word in draft.words if word.form == _ESCAPED_QUOTE]
    for word in escaped:
        word.form = "''"
    yield
    for word in escaped:
        word.form = _ESCAPED_QUOTE


@contextmanager
def keeping_marks(draft: Draft, word: Word) -> Iterator[None]:
    """While a phrase goes, keep just those marks beside it that belong to its neighbours."""
    own = core(draft, word)
    left, right = draft.before(own[0]), draft.after(own[-1])
    marks = [each for each in (left, right) if each and each.form in (",", *DASHES)]
    previous = draft.before(left) if left and left in marks else left
    following = draft.after(right) if right and right in marks else right
    yield
    if not (previous in draft.words and following in draft.words and previous and following):
        return
    if previous.is_mark and following.is_mark:
        return
    kept = draft.between(previous, following)
    commas = [each for each in marks if each.form == ","]
    if not kept and left and left in marks and left.form in DASHES and _is_copula(left, following):
        draft.put_before(following, left.attach(following))
    elif not kept and commas and not following.is_mark and _closes_aside(draft, previous):
        draft.put_before(following, mark(",").attach(previous))
    elif len(commas) == 2 and len(kept) == 1 and not _needs_comma(draft, previous, following):
        draft.remove(*kept)


def _is_copula(dash: Word, following: Word) -> bool:
    """Whether a dash stands between a subject and the predicate that this word is part of."""
    predicates = (following, *following.ancestors())
    spaced = not (dash.clings_left or dash.clings_right)
    return spaced and any(
        subject.id < dash.id < each.id for each in predicates for subject in each.having("nsubj")
    )


def _ending_at(draft: Draft, last: Word) -> Iterator[Word]:
    for word in (last, *last.ancestors()):
        if core(draft, word)[-1] is not last or word.head is None:
            return
        yield word


def _closes_aside(draft: Draft, last: Word) -> bool:
    for word in _ending_at(draft, last):
        start = core(draft, word)[0]
        opener = draft.before(start)
        aside = word.kind in _SET_OFF or start.lower == "как"
        if aside and opener and opener.form == ",":
            return True
    return False


def _needs_comma(draft: Draft, previous: Word, following: Word) -> bool:
    """Russian has none after a plain modifier that opens its clause."""
    ended = list(_ending_at(draft, previous))
    if not ended or ended[-1].kind != "obl" or any(each.kind in _SET_OFF for each in ended):
        return True
    started = [
        each for each in (following, *following.ancestors()) if core(draft, each)[0] is following
    ]
    return any(each.kind in (*_SET_OFF, "conj") for each in started) or _closes_aside(
        draft, previous
    )
