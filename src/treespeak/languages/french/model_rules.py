"""French: elision, the forms before a vowel, and inverted pronouns."""

import re
from collections.abc import Sequence

from treespeak.languages import Language
from treespeak.languages.french import WORDS
from treespeak.languages.french.spelling import TOWNS, starts_with_vowel
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.tree import Node

_ELIDED, _SUBJECTS = WORDS.set("model.elided"), WORDS.set("model.subjects")
_BEFORE_VOWEL = dict(WORDS.rows("model.before_vowel"))
_BEFORE_CONSONANT = {changed: form for form, changed in _BEFORE_VOWEL.items()}


def _underlying(word: Word, sentence: Sentence) -> str:
    form, lowered = word.form, word.form.lower()
    head = sentence.words[word.head - 1].features if word.upos == "DET" else {}
    feminine = word.features.get("Gender", head.get("Gender")) == "Fem"
    if lowered in _BEFORE_CONSONANT and word.upos in ("DET", "ADJ"):
        changed = feminine or not lowered.endswith("on")
        return form[0] + _BEFORE_CONSONANT[lowered][1:] if changed else form
    bare = re.sub("^-(?:t-)?", "", form)
    if bare in _SUBJECTS and word.id > 1 and _is_inverted(word, sentence.words[word.id - 2]):
        return bare
    stem = form[:-1]
    if form[-1:] not in "'’" or not stem:
        return form
    if stem.lower() == "l":
        return stem + ("a" if feminine else "e")
    if stem.lower() == "s" and word.upos == "SCONJ":
        return stem + "i"
    return stem + "e" if stem.lower() + "e" in _ELIDED | {"ce"} else form


def _is_inverted(pronoun: Word | Node, verb: Word | Node) -> bool:
    finite = verb.upos in ("VERB", "AUX") and verb.features.get("VerbForm", "Fin") == "Fin"
    return finite and pronoun.relation.startswith(("nsubj", "expl:subj", "A1"))


def _sandhi(at: int, forms: Sequence[str], words: Sequence[Node]) -> str:
    form, word = forms[at], words[at]
    lowered = form.lower()
    inverted = form in _SUBJECTS and at and _is_inverted(word, words[at - 1])
    # A deep verb's features are its clause's, so only its form shows a participle.
    if inverted and not forms[at - 1].endswith(("é", "ée", "és", "ées", "u", "r")):
        linked = form[0] in "eio" and forms[at - 1].endswith(("a", "e", "c"))
        return f"-t-{form}" if linked else f"-{form}"
    following = _next_word(at, forms, word)
    vowel = starts_with_vowel(following)
    following = following.lower()
    if lowered in _BEFORE_VOWEL and word.upos in ("DET", "ADJ"):
        singular = word.features.get("Number") != "Plur"
        attributive = word.upos == "DET" or (vowel and words[at + 1].upos in ("NOUN", "PROPN"))
        return form[0] + _BEFORE_VOWEL[lowered][1:] if vowel and singular and attributive else form
    if lowered == "si":
        elides = following in ("il", "ils")
    elif lowered == "ce":
        elides = following.startswith(("es", "ét")) or following == "en"
    else:
        elides = vowel and lowered in _ELIDED
    return form[:-1] + "'" if elides and word.upos != "NOUN" else form


def _next_word(at: int, forms: Sequence[str], word: Node) -> str:
    """Elision reaches into a quotation."""
    quoted = forms[at + 1 : at + 2] in (["«"], ['"'], ["“"]) and word.upos != "PRON"
    return "".join(forms[at + 1 + quoted : at + 2 + quoted])


def _apart(at: int, forms: Sequence[str], tags: Sequence[str]) -> bool:
    """The article of a town contracts (au Havre), but not a person's (à Le Bihan)."""
    named = forms[at] in ("Le", "Les") and tags[at] == "PROPN"
    return named and " ".join(forms[at : at + 2]) not in TOWNS


def _proclitic(pronoun: Node, head: Node) -> bool:
    clitic = pronoun.lemma in ("en", "y", "se", "le", "me", "te")
    ordered = head.features.get("Mood") == "Imp" or head.features.get("ClauseType") == "Exc"
    return clitic and head.upos == "VERB" and not ordered and pronoun.relation != "fixed"


RULES = Language(
    underlying=_underlying,
    triggers=_ELIDED | _SUBJECTS | {"si", *_BEFORE_VOWEL},
    sandhi=_sandhi,
    apart=_apart,
    openers=("mais", "car"),
    proclitic=_proclitic,
    subject_first=True,
)
