"""Whether text is in the language that it was parsed as, by how much of it the dictionary knows."""

from collections.abc import Container, Iterable

from treespeak.errors import TreespeakError
from treespeak.languages import morphology_for
from treespeak.trees.sentence import Sentence, Word

_OPEN = ("NOUN", "VERB", "ADJ", "PROPN")
_CLOSED = ("DET", "ADP", "AUX", "CCONJ", "SCONJ")


def check_language(sentences: Iterable[Sentence], language: str, own: Container[str] = ()) -> None:
    """Raise if a text is in another language. `own` has the user's own lemmas."""
    sentences = list(sentences)
    known = [each for sentence in sentences for each in _known(sentence, language, own)]
    # Technical text has many strange words too, but among the usual function words.
    closed = sum(word.upos in _CLOSED for sentence in sentences for word in sentence.words)
    if known.count(False) > max(2, 0.25 * len(known)) and closed < 0.3 * len(known):
        raise TreespeakError(
            f"the dictionary of {language!r} knows only {sum(known)} of {len(known)} words here; "
            "give the text's language"
        )


def is_foreign(sentence: Sentence, language: str, own: Container[str] = ()) -> bool:
    """Whether one sentence of a text is. So few words must be more plainly strange."""
    known = _known(sentence, language, own)
    if known and not any(known) and any(word.upos == "VERB" for word in sentence.words):
        return True
    return known.count(False) > max(2, 0.4 * len(known))


def _known(sentence: Sentence, language: str, own: Container[str]) -> list[bool]:
    """For all but names, adverbs and units. Dictionaries lack closed classes, so those pass."""
    morphology = morphology_for(language)

    def is_known(word: Word) -> bool:
        if not morphology or word.upos not in (*_OPEN, "X", "INTJ") or word.lemma in own:
            return True
        lemmas = {word.lemma, word.lemma.lower()}
        return any(morphology.find(lemma, upos) for lemma in lemmas for upos in _OPEN)

    words = [each for each in sentence.words if each.form.isalpha() and each.upos != "ADV"]
    words = [each for each in words if len(each.form) > 2 or each.upos not in ("NOUN", "X")]
    return [is_known(each) for each in words if each.upos != "PROPN" or each.form.islower()]
