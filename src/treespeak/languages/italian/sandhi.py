"""Italian forms that follow from the next word: lo, l', gli, un', quel, bel, dello, c'è, ed."""

import re

from treespeak.grammar.tables import words as word_set
from treespeak.grammar.terminals import Terminal, fuse
from treespeak.languages.romance.contractions import precedes_its_noun

_VOWEL = re.compile(r"h?(?:[aeouàèéìòù]|i(?![aeou]))|8|11?(?![0-9])|11\.|ieri")
_IMPURE = re.compile(r"s[^aeiouàèéìòùy]|[zxyj]|gn|p[ns]|i[aeou]|0(?![0-9])")
_COMPARATIVES = ("migliore", "peggiore")
# Before a consonant, an impure s and its like, and a vowel.
_FORMS = {
    "il": ("il", "lo", "l'"),
    "i": ("i", "gli", "gli"),
    "la": ("la", "la", "l'"),
    "dei": ("dei", "degli", "degli"),
    "quello": ("quel", "quello", "quell'"),
    "quella": ("quella", "quella", "quell'"),
    "quelli": ("quei", "quegli", "quegli"),
    "bello": ("bel", "bello", "bell'"),
    "belli": ("bei", "begli", "begli"),
    **{
        each: (each[:-1], each, each[:-1]) for each in word_set("uno nessuno ciascuno alcuno buono")
    },
    **{each: (each, each, each[:-1] + "'") for each in word_set("una nessuna ciascuna")},
    **{each: (each[:-1],) * 3 for each in _COMPARATIVES},
}
_PREPOSITIONS = {"di": "de", "a": "a", "da": "da", "in": "ne", "su": "su"}
_ARTICLES = {"il": "l", "lo": "llo", "l'": "ll'", "la": "lla", "i": "i", "gli": "gli", "le": "lle"}
_AFTER_QUEST = word_set("anno estate inverno autunno ultimo ultima ora oggi")
_BEFORE_IS = {
    "dove": "dov'",
    "come": "com'",
    "cosa": "cos'",
    "che cosa": "che cos'",
    "quale": "qual",
}


def sandhi(words: list[Terminal]) -> list[Terminal]:
    """Change the words in place. Each must be in its plain form: il, uno, quello, di and il."""
    for at, word in enumerate(words[:-1]):
        if not (word.fixed or word.fused or word.token):
            word.form = _form(at, words)
            word.space_after &= not word.form.endswith("'") or word.form.endswith("po'")
    for at, word in enumerate(words[:-1]):
        article = words[at + 1]
        definite = article.upos == "DET" and article.form in _ARTICLES
        if definite and word.form in _PREPOSITIONS and not word.fixed:
            fuse([word, article], _PREPOSITIONS[word.form] + _ARTICLES[article.form])
    return words


def _form(at: int, words: list[Terminal]) -> str:
    word = words[at]
    form = word.form
    following = next((each for each in words[at + 1 :] if each.upos != "PUNCT"), words[-1])
    text = following.form.lower()
    attributive = word.upos == "DET" or word.relation == "nummod" or precedes_its_noun(at, words)
    if form in _FORMS and attributive:
        if form in _COMPARATIVES and word.features.get("Gender") == "Fem":
            return form
        return _FORMS[form][2 if _VOWEL.match(text) else 1 if _IMPURE.match(text) else 0]
    if form in ("questo", "questa") and attributive and text in _AFTER_QUEST:
        return "quest'"
    if word.upos == "PRON" and form in ("lo", "la") and following.lemma == "avere":
        return "l'"
    if (
        following.lemma == "essere"
        and text[0] in "èe"
        and form == "ci"
        and not word.features.get("Person")
    ):
        return "c'"
    if form == "avere" and word.upos == "AUX":
        return "aver"
    if form == "ne" and text == "è":
        return "n'"
    if text == "è" and form in _BEFORE_IS and word.upos != "NOUN":
        return _BEFORE_IS[form]
    same = text[0] == form and text[1:2] != "d" and following is words[at + 1]
    return form + "d" if form in ("a", "e") and same and word.upos != "NOUN" else form
