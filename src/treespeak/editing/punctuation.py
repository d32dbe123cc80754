"""Punctuation that an edit takes along, leaves behind or changes."""

from treespeak.editing.draft import Draft, refuse
from treespeak.editing.words import Word, mark

PAIRS = {"(": ")", "[": "]", "{": "}", "“": "”", "«": "»", "„": "“", "‘": "’", "``": "''"}
PAIRS |= {'"': '"', "'": "'", "¿": "?", "¡": "!"}
CLOSERS = frozenset(PAIRS.values()) - {"?", "!"}
_SEPARATORS = frozenset({",", ";", ":", "-", "--", "–", "—", "/"})
_SET_OFF_AFTER = ("conj", "parataxis", "appos", "advcl", "acl", "vocative", "discourse", "list")
_SET_OFF_BEFORE = ("obl", "advcl", "advmod", "discourse", "vocative", "parataxis", "dislocated")


def is_stop(word: Word) -> bool:
    """Whether this is a mark that ends a sentence."""
    return not word.form.strip(".!?…")


def core(draft: Draft, word: Word) -> list[Word]:
    """A phrase without the marks at its edges that are not its own pair of quotes or brackets."""
    words = draft.phrase(word)
    while len(words) > 1 and words[0].is_mark and not _is_paired(words, 0):
        del words[0]
    while len(words) > 1 and words[-1].is_mark and not _is_paired(words, len(words) - 1):
        del words[-1]
    return words


def _is_paired(words: list[Word], at: int) -> bool:
    form = words[at].form
    if at == 0:
        return any(each.form == PAIRS.get(form) for each in words[1:])
    return any(PAIRS.get(each.form) == form for each in words[:at])


def stretch(draft: Draft, word: Word) -> list[Word]:
    """A phrase that can be moved whole, with the quotes around it. One in pieces is refused."""
    words = core(draft, word)
    first, last = draft.at(words[0]), draft.at(words[-1])
    inside = draft.words[first : last + 1]
    if len(inside) > len(words) and any(not each.is_mark for each in set(inside) - set(words)):
        raise refuse(f"the phrase around {word.form!r} is in two pieces")
    if word.upos in ("NOUN", "PROPN") and any(map(_is_clause, word.having("conj", "amod"))):
        raise refuse(f"the parse puts a clause inside the phrase around {word.form!r}")
    while _is_hyphenated(draft.words[last : last + 3]):
        last += 2
    while first > 1 and _is_hyphenated(draft.words[first - 2 : first + 1]):
        first -= 2
    while last + 1 < len(draft.words) and draft.words[last + 1].form in CLOSERS:
        closer = draft.words[last + 1].form
        if _is_open(draft.words[first : last + 1], closer):
            last += 1
        elif first and PAIRS.get(draft.words[first - 1].form) == closer:
            first, last = first - 1, last + 1
        else:
            break
    if first and (closer := PAIRS.get(draft.words[first - 1].form, "")):
        forms = [each.form for each in draft.words[first : last + 1]]
        opener = draft.words[first - 1].form
        if forms.count(closer) % 2 if opener == closer else closer in forms and opener not in forms:
            first -= 1
    return draft.words[first : last + 1]


def far_pieces(draft: Draft, word: Word) -> list[Word]:
    """What follows a phrase at a distance: "that he left" in "a rumour spread that he left"."""
    own = set(word.walk())
    rest = draft.words[draft.at(word) :]
    gap = next((at for at, each in enumerate(rest) if each not in own and not each.is_mark), 0)
    far = [each for each in rest[gap:] if gap and each in own and not each.is_mark]
    return [each for each in far if each.head not in far]


def near_piece(draft: Draft, word: Word) -> list[Word]:
    """The `stretch` of a phrase without its far pieces."""
    heads = [(each, each.head) for each in far_pieces(draft, word)]
    for each, _ in heads:
        each.attach(word.head)
    words = stretch(draft, word)
    for each, head in heads:
        each.attach(head)
    return words


def _is_clause(word: Word) -> bool:
    return word.features.get("VerbForm") == "Fin" or bool(word.having("nsubj", "cop"))


def _is_hyphenated(words: list[Word]) -> bool:
    """Whether these are the two halves of one word, which a parser may have taken apart."""
    if len(words) < 3 or words[1].form != "-" or words[2].upos in ("PRON", "VERB", "AUX"):
        return False
    return words[1].clings_left and words[1].clings_right and words[0].upos not in ("VERB", "AUX")


def _is_open(words: list[Word], closer: str) -> bool:
    forms = [each.form for each in words if each.is_mark]
    if PAIRS.get(closer) == closer:
        return forms.count(closer) % 2 == 1
    return sum(PAIRS.get(form) == closer for form in forms) > forms.count(closer)


def bracket_depth(draft: Draft, word: Word) -> int:
    """How many round brackets are open at a word."""
    forms = [each.form for each in draft.words[: draft.at(word)]]
    return forms.count("(") - forms.count(")")


def closing_comma(draft: Draft, phrase: list[Word]) -> Word | None:
    """The comma after a phrase that ends in an aside: the second in "Bo, a baker, left"."""
    following = draft.after(phrase[-1])
    if following is None or following.form not in (",", "—", "–", "--"):
        return None
    return following if _ends_in_aside(draft, phrase, following.form) else None


def _ends_in_aside(draft: Draft, phrase: list[Word], form: str = ",") -> bool:
    for word in (phrase[-1], *phrase[-1].ancestors()):
        if word.head not in phrase:
            return False
        if word.kind != "conj":
            opener = draft.before(core(draft, word)[0])
            if opener in phrase and opener and opener.form == form:
                return True
    return False


def close_aside(draft: Draft, phrase: list[Word]) -> None:
    """Give a phrase that has moved the comma that its aside now needs."""
    following = draft.after(phrase[-1])
    if following and not following.is_mark and _ends_in_aside(draft, phrase):
        head = next(each for each in phrase if each.head not in phrase)
        draft.put_after(phrase[-1], mark(",").attach(head))


def swap(draft: Draft, first: Word, second: Word) -> None:
    """Make two phrases change places."""
    one, other = stretch(draft, first), stretch(draft, second)
    if not set(one).isdisjoint(other):
        raise refuse(f"the phrases around {first.form!r} and {second.form!r} overlap")
    if draft.precedes(other[0], one[0]):
        one, other = other, one
    if comma := closing_comma(draft, one):
        draft.remove(comma)
    words = draft.words
    start, end = draft.at(one[0]), draft.at(other[0])
    words[start : end + len(other)] = [*other, *words[start + len(one) : end], *one]
    close_aside(draft, other)
    close_aside(draft, one)


def move(draft: Draft, word: Word, anchor: Word, after: bool) -> list[Word]:
    """Put a phrase before or after a word, with the commas of its asides, and return it."""
    phrase = stretch(draft, word)
    if anchor in phrase:
        raise refuse(f"the phrase around {word.form!r} cannot be moved")
    if (comma := closing_comma(draft, phrase)) and comma is not anchor:
        draft.remove(comma)
    (draft.put_after if after else draft.put_before)(anchor, *phrase)
    close_aside(draft, phrase)
    return phrase


def cut(draft: Draft, word: Word) -> None:
    """Take a phrase away with the commas, dashes and brackets that set it off."""
    words = core(draft, word)
    for each in set(word.walk()) - set(words):
        each.attach(word.head if each.form not in _SEPARATORS else word)
    runs: list[list[Word]] = []
    for each in words:
        if runs and all(gap.is_mark for gap in draft.between(runs[-1][-1], each)):
            runs[-1] += [*draft.between(runs[-1][-1], each), each]
        else:
            runs.append([each])
    draft.remove(*(each for run in runs for each in _with_marks(draft, word, run)))


def _with_marks(draft: Draft, word: Word, run: list[Word]) -> list[Word]:
    words = draft.words
    first, last = draft.at(run[0]), draft.at(run[-1])
    while last + 1 < len(words):
        closer = words[last + 1].form
        if closer in CLOSERS and _is_open(words[first : last + 1], closer):
            last += 1
        elif first and closer in CLOSERS and PAIRS.get(words[first - 1].form) == closer:
            first, last = first - 1, last + 1
        else:
            break
    left = words[first - 1] if first and words[first - 1].form in _SEPARATORS else None
    right = words[last + 1] if last + 1 < len(words) else None
    right = right if right and right.form in _SEPARATORS else None
    previous = words[first - 1 - bool(left)] if first > bool(left) else None
    following = next(iter(words[last + 1 + bool(right) :]), None)
    marks = [each for each in (left, right) if each]
    opens = previous is None or (previous.form in PAIRS and not previous.clings_left)
    closes = following is None or is_stop(following) or following.form in (")", "]")
    kept = None
    if previous and following and not opens and not closes:
        kept = _kept(draft, word, previous, left, right, following)
    elif following is None and right and right.form != ",":
        kept = right
    elif previous is None and left:
        kept = left
    return [*words[first : last + 1], *(each for each in marks if each is not kept)]


def _kept(
    draft: Draft, word: Word, previous: Word, left: Word | None, right: Word | None, following: Word
) -> Word | None:
    """Which mark still belongs between the words on either side of a dropped phrase."""
    marks = [
        each for each in (right, left) if each and not (each.clings_left and each.clings_right)
    ]
    if not marks:
        return right if left else None
    if strong := [each for each in marks if each.form in (";", ":")]:
        return strong[0] if right in strong or word.kind in _SET_OFF_BEFORE else None
    one, other = _sides(previous, following)
    if right and following.kind == "cc" and word.kind == "conj" and other.head is word.head:
        return right if word.head and len(word.head.having("conj")) > 2 else None
    if left and other in word.ancestors() and other not in previous.ancestors():
        return left
    if left and not right and closing_comma(draft, core(draft, one)) is left:
        return left
    if right and not left and word not in _sides(word, following):
        return right
    if right and not left and word.head and word.kind != "conj" and draft.precedes(word.head, word):
        return right
    if left and not right and word not in _sides(previous, word):
        return left
    if one.kind in _SET_OFF_BEFORE and one.head and draft.precedes(one, one.head):
        return left or right
    if right and right.head is other and other not in word.ancestors() and not left:
        return right if other.head and draft.precedes(other.head, other) else None
    if other.kind in _SET_OFF_AFTER and other.head and draft.precedes(other.head, other):
        bare = following.kind != "cc" or bool(other.having("nsubj")) or not left
        return right if right and bare else None
    return None


def _sides(left: Word, right: Word) -> tuple[Word, Word]:
    """The largest phrases that hold one word each. One is a bare head if it heads the other."""
    up, down = [left, *left.ancestors()], [right, *right.ancestors()]
    while len(up) > 1 and len(down) > 1 and up[-2] is down[-2]:
        del up[-1], down[-1]
    return up[-2] if len(up) > 1 else up[-1], down[-2] if len(down) > 1 else down[-1]


def final_marks(draft: Draft, head: Word) -> list[Word]:
    """The full stop, or the like, that ends a clause. Quotes and brackets may follow it."""
    last = core(draft, head)[-1]
    at = draft.at(last)
    if head.head is None:
        at = max((at for at, each in enumerate(draft.words) if not each.is_mark), default=at)
    found = []
    for each in draft.words[at + 1 :]:
        if not each.is_mark:
            break
        if is_stop(each) or (each.form in ",;:" and (head.head or each is draft.words[-1])):
            found.append(each)
        elif found:
            break
    return found


def end_with(draft: Draft, head: Word, form: str, gap: str = "") -> None:
    """End a clause with this mark in place of its own, after `gap` if the language wants one."""
    old = final_marks(draft, head)
    if (
        head.head is None
        and old
        and old[0].form in "?!"
        and draft.at(old[0]) + 1 < len(draft.words)
    ):
        quoted = old[0].head is not head and draft.words[-1].form in CLOSERS
        old = (
            [each for each in draft.words[draft.at(old[0]) + 2 :] if is_stop(each)]
            if quoted
            else old
        )
    new = mark(form).attach(head)
    if gap:
        new.gap, new.clings_left = gap, False
    if old:
        anchor = old[0]
        closers = draft.words[draft.at(old[-1]) + 1 :]
        opening = draft.words[0].form in PAIRS and draft.words[0].is_mark
        if (
            head.head is None
            and closers
            and not opening
            and all(c.form in CLOSERS for c in closers)
        ):
            anchor = closers[-1]  # The question is the sentence's, and not the quotation's.
        if anchor is old[0] and not gap and not old[0].clings_left and old[0].form == ".":
            new.clings_left = False
        draft.put_after(anchor, new)
        draft.remove(*old)
    else:
        draft.put_after(draft.words[-1] if head.head is None else core(draft, head)[-1], new)
