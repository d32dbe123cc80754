"""Languages with no folder, whose capitals are not Unicode's default ones."""

from typing import Any

from treespeak.trees.sentence import Sentence, Word


def _dotted(text: str) -> str:
    return text.replace("i", "İ").upper()


def _small_i(word: Word, _: Sentence) -> str:
    """Unicode's lower case would put a dot on I, and leave İ a capital, as only a name needs."""
    if not word.lemma.islower():
        return word.form
    form = word.form.replace("I", "ı")
    return form if word.upos == "PROPN" else form.replace("İ", "i")


def _dutch_title(form: str) -> str:
    return form[: 1 + form.startswith("ij")].upper() + form[1 + form.startswith("ij") :]


_TURKIC = {"upper": _dotted, "title": lambda f: _dotted(f[:1]) + f[1:], "underlying": _small_i}
CAPITALS: dict[str, dict[str, Any]] = {"tr": _TURKIC, "az": _TURKIC, "nl": {"title": _dutch_title}}
