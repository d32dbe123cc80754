"""spaCy's French: du and au, inverted pronouns, and the pronouns' lemmas and features."""

import re

from treespeak.languages.parses import (
    VERBS,
    ParseRules,
    entries,
    features,
    listed,
    look_up,
    plain_form,
    preposition_and,
    word_set,
)
from treespeak.trees.attachment import dependents, head_of, promote
from treespeak.trees.sentence import Sentence, Word

_CONTRACTED = {"du": "de le", "des": "de les", "au": "à le", "aux": "à les"}
_RELATIVE = re.compile(r"(du|des|aux?)(quel(?:le)?s?)")
_ARTICLES = entries(
    """
    le le Gender=Masc|Number=Sing
    les le Number=Plur
    """,
    "Definite=Def|PronType=Art",
)
_PRONOUNS = entries(
    """
    je,j',me,m',moi moi Number=Sing|Person=1
    tu,te,t',toi toi Number=Sing|Person=2
    il,le lui Gender=Masc|Number=Sing|Person=3
    elle,la lui Gender=Fem|Number=Sing|Person=3
    l',lui lui Number=Sing|Person=3
    nous nous Number=Plur|Person=1
    vous vous Number=Plur|Person=2
    ils,eux eux Gender=Masc|Number=Plur|Person=3
    elles eux Gender=Fem|Number=Plur|Person=3
    les,leur eux Number=Plur|Person=3
    se,s',soi soi Person=3|Reflex=Yes
    y y Person=3
    en en Person=3
    on on Gender=Masc|Number=Sing|Person=3|PronType=Ind
    ce,c' ce Gender=Masc|Number=Sing|Person=3|PronType=Dem
    cela cela Gender=Masc|Number=Sing|Person=3|PronType=Dem
    ça ça Gender=Masc|Number=Sing|Person=3|PronType=Dem
    """,
    "PronType=Prs",
)
_OWNERS = {
    form: features(f"Number[psor]={number}|Person[psor]={person}|Poss=Yes|PronType=Prs")
    for number, series in {
        "Sing": ("mon ma mes", "ton ta tes", "son sa ses"),
        "Plur": ("notre nos", "votre vos", "leur leurs"),
    }.items()
    for person, forms in enumerate(series, 1)
    for form in forms.split()
}
_INVERTED = re.compile(r"-(?:t-)?(je|tu|ils?|elles?|on|ce)")
# The halves of words that spaCy splits.
_WHOLE = re.compile(
    r"- ([mt]oi|l[ea]|les|lui|leur|y)|-t -(il|elle|on)|quelqu' une?"
    r"|([mts]oi|lui|elles?|[nv]ous|eux)( -|- mêmes?| -mêmes?)|(grand|là)( -|- \w+)"
)
_AVOIR = word_set("ai as a avons avez ont avais avait avions aviez avaient eu aie ait aient")
_ETRE = word_set("suis es est sommes êtes sont étais était étions étiez étaient été fut soit")


def _attaches(first: Word, second: Word) -> bool:
    return bool(_WHOLE.fullmatch(f"{plain_form(first)} {plain_form(second)}"))


def _unfuse(word: Word) -> list[Word]:
    form = plain_form(word)
    if relative := _RELATIVE.fullmatch(form):
        preposition, article = _CONTRACTED[relative[1]].split()
        own = {
            "Gender": "Fem" if "elle" in form else "Masc",
            "Number": "Sing" if article == "le" else "Plur",
            "PronType": "Rel",
        }
        pronoun = Word(0, article + relative[2], "lequel", "PRON", "_", own, 0, "obl")
        return preposition_and(word, preposition, pronoun)
    if form not in _CONTRACTED or (word.upos != "ADP" and word.relation != "case"):
        return [word]
    preposition, article = _CONTRACTED[form].split()
    return preposition_and(word, preposition, listed(article, "DET", _ARTICLES))


def _correct(sentence: Sentence) -> None:
    for word in sentence.words:
        form = plain_form(word)
        if inverted := _INVERTED.fullmatch(form):
            word.upos, form = "PRON", inverted[1]
            if word.head and not word.relation.startswith(("nsubj", "expl")):
                doubled = any(
                    each.head == word.head and each.relation.startswith("nsubj")
                    for each in sentence.words
                )
                word.relation = "expl:subj" if doubled else "nsubj"
        if form == "tu" and word.relation.partition(":")[0] in ("obj", "iobj", "expl"):
            word.relation = "nsubj"
        elif re.fullmatch(r"\w+-mêmes?|quelqu'une?|grand-chose", form):
            word.upos, word.lemma = "PRON", form
            word.relation = word.relation.replace("det", "nsubj").replace("amod", "nmod")
        if word.upos == "PRON":
            reflexive = word.features.get("Reflex")
            look_up(word, _PRONOUNS, form.lstrip("-"))
            word.features |= {"Reflex": reflexive} if reflexive else {}
        elif word.upos == "DET" and form in ("des", "de", "d'") and word.relation == "det":
            word.lemma = "du" if dependents(word, sentence, "fixed") else "un"
        elif word.upos == "DET" and form in _OWNERS:
            word.lemma = "son"
            word.features |= _OWNERS[form]
        elif word.upos in VERBS and (form in _AVOIR or (form in _ETRE and word.upos == "AUX")):
            word.lemma = "avoir" if form in _AVOIR else "être"
            noun = head_of(word, sentence)
            exists = sentence.words[word.id - 2].form == "y" and noun and noun.upos not in VERBS
            nominal = noun and (exists or noun.upos == "NOUN") and not noun.form.endswith("é")
            if noun and nominal and form in _AVOIR:
                _raise_avoir(word, noun, sentence)


def _raise_avoir(verb: Word, noun: Word, sentence: Sentence) -> None:
    """In "j'ai envie", the parser takes the noun for a participle."""
    if verb.relation.startswith("aux") and not dependents(noun, sentence, "cop"):
        promote(noun, verb, "obj", sentence)
        verb.upos = "VERB"
        for each in dependents(verb, sentence, "det", "amod", "nummod"):
            each.head = noun.id


RULES = ParseRules(
    attaches=_attaches,
    unfuse=_unfuse,
    correct=_correct,
)
