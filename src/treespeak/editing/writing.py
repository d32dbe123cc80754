"""From the pieces of an edited sentence to its text: stray marks, spaces, capitals and tokens."""

import re
from dataclasses import dataclass

from treespeak.editing.marks import SEPARATORS, New, is_stop
from treespeak.editing.refusal import refuse
from treespeak.grammar.terminals import Terminal
from treespeak.grammar.words.lemmas import lemmas_of
from treespeak.parsing.reading.phrases import unspelt
from treespeak.parsing.reading.tree import Reading
from treespeak.trees.attachment import PAIRS
from treespeak.trees.syntax import QUOTES, Syntax

Piece = int | New

_OPENING = frozenset("([{„¿¡$£€#@")
_ELIDED = re.compile("[a-z]['’][b-df-gj-np-tv-xz]$", re.I)  # before a consonant
_CLOSING = frozenset(",.;:!?)]}…%")


@dataclass(slots=True)
class Token:
    """What is written for one piece or several, after the white space `gap`."""

    gap: str
    text: str
    pieces: list[Piece]


def write(pieces: list[Piece], syntax: Syntax, reading: Reading | None, whole: bool) -> list[Token]:
    """`whole` is False for the pieces of one phrase, which get no capital."""
    tokens = _tokens(_tidied(pieces, syntax), syntax, reading)
    if whole:
        _capitalise(tokens, syntax, reading)
        if syntax.words[-1].form.endswith(".") and tokens[-1].text[-1].isalnum():
            stop = Terminal(".", ".", "PUNCT", "punct")  # an abbreviation had it
            tokens.append(Token("", ".", [New(stop)]))
    return tokens


def form_of(piece: Piece, syntax: Syntax) -> str:
    return piece.word.form if isinstance(piece, New) else syntax.words[piece].form


def is_mark(piece: Piece, syntax: Syntax) -> bool:
    return piece.word.upos == "PUNCT" if isinstance(piece, New) else piece in syntax.marks


def _id(piece: Piece) -> int:
    return piece.replaces if isinstance(piece, New) else piece


def _tidied(pieces: list[Piece], syntax: Syntax) -> list[Piece]:
    """Where two pieces have newly met, remove a mark that is left over."""
    kept: list[Piece] = []
    for piece in pieces:
        last = kept[-1] if kept else 0
        follows = isinstance(piece, int) and piece == _id(last) + 1 and (last or piece == 1)
        if follows and not (isinstance(last, New) and last.word.form.endswith(".")):
            kept.append(piece)
            continue
        form, before = form_of(piece, syntax), form_of(last, syntax) if last else ""
        if form in SEPARATORS and (not last or before in SEPARATORS or _opens(last, syntax)):
            if before == "," and form != ",":
                kept[-1] = piece
            continue
        closes = form in (")", "]") or (form in QUOTES and not syntax.gaps[_id(piece)])
        if before in SEPARATORS and (is_stop(form) or (closes and isinstance(piece, int))):
            kept.pop()
        if form == "." and kept and form_of(kept[-1], syntax)[-1] == ".":
            continue  # an abbreviation's own stop serves for both
        kept.append(piece)
    for at, (mark, new, following) in enumerate(zip(kept[:], kept[1:], kept[2:], strict=False)):
        linking = isinstance(new, New) and new.word.relation == "case" and not new.replaces
        opening = form_of(mark, syntax) in QUOTES and _opens(mark, syntax)
        if linking and opening and not _is_fused(following):  # by "The Sun"
            kept[at : at + 2] = new, mark
    if len(kept) > 1 and form_of(kept[-1], syntax) == "," and kept[-1] != len(syntax.words) - 1:
        kept.pop()
    return kept


def _opens(piece: Piece, syntax: Syntax) -> bool:
    """Whether a piece takes no space after it, wherever it stands."""
    if isinstance(piece, New):
        return not piece.word.space_after
    form, gaps = syntax.words[piece].form, syntax.gaps
    if piece + 1 == len(gaps) or gaps[piece + 1] or piece in syntax.tokens:
        return False
    if piece in syntax.marks:
        quote = form in PAIRS and (piece == 1 or bool(gaps[piece]) or piece + 1 not in syntax.marks)
        quote &= syntax.words[piece + 1].form not in (".", ",")
        return form in _OPENING or (quote and form not in _CLOSING) or form in ("-", "/", "—")
    return (form[-1] in "'’" and piece + 1 not in syntax.marks) or form in _OPENING


def _gap(left: Piece, right: Piece, syntax: Syntax) -> str:
    """The writer's own white space, unless a neighbour's nature says otherwise."""
    at = _id(right)
    if isinstance(left, int) and isinstance(right, int) and right == left + 1:
        token = syntax.tokens.get(right)
        fused = token is not None and token.first < right and token.form.isalpha()
        return " " if fused else syntax.gaps[right]
    if _opens(left, syntax):
        return ""
    if isinstance(right, New) and left == at - 1 and form_of(left, syntax)[-1] in "-'’":
        return syntax.gaps[at]
    if isinstance(right, New):
        return ((at and syntax.gaps[at]) or " ") * right.word.space_before
    if syntax.gaps[at] or at == 1 or _opens(at - 1, syntax):
        return syntax.gaps[at] or " " * (syntax.words[at].form not in _CLOSING)
    token = syntax.tokens.get(at)
    return " " if token and token.form.isalpha() and syntax.words[at].upos != "PART" else ""


def _tokens(pieces: list[Piece], syntax: Syntax, reading: Reading | None) -> list[Token]:
    tokens: list[Token] = []
    at = 0
    while at < len(pieces):
        piece, count = pieces[at], 1
        if isinstance(piece, New):
            while at + count < len(pieces) and _is_fused(pieces[at + count]):
                count += 1
            text = piece.token if count > 1 and piece.token else piece.word.form
            text = _as_writer_would(text, piece, syntax, reading)
        else:
            text, token = syntax.words[piece].form, syntax.tokens.get(piece)
            if token and pieces[at : at + token.last - piece + 1] == [
                *range(token.first, token.last + 1)
            ]:
                text, count = token.form, token.last - piece + 1
        gap = _gap(pieces[at - 1], piece, syntax) if at else ""
        met = at and (isinstance(piece, New) or pieces[at - 1] != piece - 1)
        if met and _ELIDED.search(tokens[-1].text + gap + text[0]):
            raise refuse(f"{tokens[-1].text!r} cannot stand before {text!r}")
        tokens.append(Token(gap, text, pieces[at : at + count]))
        at += count
    return tokens


def _is_fused(piece: Piece) -> bool:
    return isinstance(piece, New) and piece.word.fused


def _as_writer_would(text: str, piece: New, syntax: Syntax, reading: Reading | None) -> str:
    """A new word with the sentence's apostrophes and spelling, and the old word's capitals."""
    given = piece.word.node and "instead" in piece.word.node.options  # so spelt as its user did
    if piece.word.fixed or given or reading is None:
        return text
    forms = [each.form for each in syntax.words[1:]]
    if "'" in text and any("’" in each for each in forms):
        text = text.replace("'", "’")
    text = reading.language.reader.respell(text, syntax)
    old = syntax.words[piece.replaces].form if piece.replaces else ""
    if sum(map(str.isupper, forms)) > 1 and "".join(forms).isupper():
        return text.upper()
    if sum(map(str.isalpha, old)) > 1 and old.isupper() and piece.word.lemma.islower():
        return text.upper()
    own = piece.replaces and syntax.words[piece.replaces].upos == "PRON"  # "I", and polite forms
    titled = old[:1].isupper() and not (own or _starts(syntax, piece.replaces))
    return text[:1].upper() + text[1:] if titled else text


def _starts(syntax: Syntax, at: int) -> bool:
    """Whether a word is where a sentence, or a quoted one, could start."""
    marks = syntax.marks_before(at)
    if all(each in syntax.marks for each in range(1, at)):
        return True
    return any(mark in QUOTES or mark in ":.?!–—" for mark in marks)


def _capitalise(tokens: list[Token], syntax: Syntax, reading: Reading | None) -> None:
    """The capital stays at the start, whichever word is there now."""
    words, marks = syntax.words, syntax.marks
    places = {_id(each.pieces[0]): at for at, each in enumerate(tokens)}
    for at in range(1, len(words)):
        if at in marks or not (at == 1 or at - 1 in marks) or words[at].form.islower():
            continue
        opening = all(each in marks for each in range(1, at))
        if not opening and not (words[at].form[0].isupper() and _starts(syntax, at)):
            continue
        start = 0 if opening else places.get(at - 1, len(tokens))
        first = next((e for e in tokens[start:] if not is_mark(e.pieces[0], syntax)), None)
        old = tokens[places[at]] if at in places else None
        if first is None or (first is old and first.pieces[0] == at):
            continue
        natural = _natural(at, syntax, reading)
        if not opening and natural == words[at].form:
            continue
        quoted = old and places.get(at - 1) == places[at] - 1 and words[at - 1].form[0] in QUOTES
        displaced = old is not first and natural != words[at].form and not quoted
        if old and displaced and old.pieces[0] == at:
            old.text = old.text[:1].lower() + old.text[1:]
        fixed = isinstance(piece := first.pieces[0], New) and piece.word.fixed
        if not fixed and first.text[1:] == first.text[1:].lower():
            first.text = first.text[:1].upper() + first.text[1:]


def _natural(at: int, syntax: Syntax, reading: Reading | None) -> str:
    """A word as it is written inside a sentence."""
    word = syntax.words[at]
    if "".join(each.form for each in syntax.words[1:]).isupper():
        return word.form
    node = reading.phrases.get(at) if reading else None
    if node and node.upos in ("PRON", "ADJ"):
        own_capital = node.lemma[:1].isupper() and word.form[0] == node.lemma[0]
        return word.form if own_capital else word.form.lower()
    if reading and word.upos == "NOUN" and not reading.language.morphology.find(word.lemma, "NOUN"):
        verbal = lemmas_of(word.lemma, "VERB", reading.language.morphology)
        return unspelt(word) if verbal else word.form
    closed_class = word.upos in ("DET", "ADP", "AUX", "VERB", "SCONJ", "CCONJ", "ADV", "PRON")
    return word.form.lower() if closed_class and word.form.istitle() else unspelt(word)
