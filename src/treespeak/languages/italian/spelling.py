"""Italian forms that follow from the next word (lo, quel, dello, c'è)."""

import re

from treespeak.grammar.terminals import Terminal, fuse
from treespeak.languages.italian import WORDS
from treespeak.languages.romance.adjectives import precedes_its_noun

_VOWEL = re.compile(r"h?(?:[aeouàèéìòù]|i(?![aeou]))|0?8|0?1(?![0-9º°ª])|11(?![0-9])|ieri")
_IMPURE = re.compile(r"s[^aeiouàèéìòùy]|[zxyj]|gn|p[ns]|i[aeou]|0(?![0-9])")
_COMPARATIVES = WORDS.set("spelling.masculine_only")
_FORMS = {form: forms for form, *forms in WORDS.rows("spelling.forms")}
_PREPOSITIONS = dict(WORDS.rows("spelling.prepositions"))
_ARTICLES = dict(WORDS.rows("spelling.articles"))
_ELIDED = {form: forms for form, *forms in WORDS.rows("spelling.elided")}
_AFTER_QUEST = WORDS.set("spelling.after_quest")
_BEFORE_IS = dict(WORDS.rows("spelling.before_is"))
_BEFORE_NE, _TITLES = WORDS.set("spelling.before_ne"), WORDS.set("spelling.titles")


def elide(words: list[Terminal]) -> None:
    """Change the words in place. Each must be in its plain form: il, uno, quello, di and il."""
    for at, word in enumerate(words[:-1]):
        linking = word.upos == "CCONJ" and not (word.node and "form" in word.node.pins)
        if linking or not (word.fixed or word.fused or word.token):
            old, word.form = word.form, _form(at, words)
            whole = word.form.endswith("po'") or (word.form, word.upos) == (old, "NOUN")
            word.space_after &= whole or not word.form.endswith("'")
    for at, word in enumerate(words[:-1]):
        article = words[at + 1]
        definite = article.upos == "DET" and article.form in _ARTICLES
        if definite and word.form in _PREPOSITIONS and not word.fixed:
            fuse([word, article], _PREPOSITIONS[word.form] + _ARTICLES[article.form])


def _is_worded(word: Terminal, wording: str) -> bool:
    nodes = (word.node, word.head.node if word.head and word.upos != "ADJ" else None)
    return any(wording in str(each.options.get("wording")) for each in nodes if each)


def _form(at: int, words: list[Terminal]) -> str:
    word = words[at]
    form = "uno" if (word.form, word.relation) == ("un", "nummod") else word.form
    following = next((each for each in words[at + 1 :] if each.upos != "PUNCT"), words[-1])
    text = following.form.lower()
    attributive = word.upos == "DET" or word.relation == "nummod" or precedes_its_noun(at, words)
    if form in _FORMS and attributive and following.upos != "CCONJ":
        if form in _COMPARATIVES and word.features.get("Gender") == "Fem":
            return form
        return _FORMS[form][2 if _VOWEL.match(text) else 1 if _IMPURE.match(text) else 0]
    usual = form in ("questo", "questa") and attributive and text in _AFTER_QUEST
    usual |= (form, text) == ("anche", "io")
    if form in _ELIDED and (usual or _is_worded(word, "elided")) and text not in ("il", "i"):
        return _ELIDED[form][bool(_VOWEL.match(text)) or text == "io"]
    if word.upos == "PRON" and form in ("lo", "la") and following.lemma == "avere":
        return "l'"
    there = form == "ci" and not word.features.get("Person")
    if there and following.lemma == "essere" and text[0] in "èe":
        return "c'"
    if (form, word.upos) == ("avere", "AUX") or (form == "bene" and word.head is following):
        return form[:-1]
    if form in _TITLES and following.upos == "PROPN" and following.head is word:
        return form[:-1]
    if form == "ne" and text == "è" and at and words[at - 1].form in _BEFORE_NE:
        return "n'"
    if text == "è" and form in _BEFORE_IS and word.upos != "NOUN":
        return _BEFORE_IS[form]
    form = "e" if (form, word.upos) == ("ed", "CCONJ") else form
    same = text[0].replace("è", "e") == form and text[1:2] != "d" and following is words[at + 1]
    same |= form == "e" and _is_worded(word, "euphonic") and bool(_VOWEL.match(text))
    return form + "d" if form in ("a", "e") and same and word.upos != "NOUN" else form
