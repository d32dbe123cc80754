"""spaCy's French: du and au, inverted pronouns, and the pronouns' lemmas and features."""

import re

from treespeak.languages.french import WORDS
from treespeak.languages.parses import (
    VERBS,
    ParseRules,
    entries,
    listed,
    look_up,
    parse_tables,
    plain_form,
    preposition_and,
    word_set,
)
from treespeak.trees.attachment import dependents
from treespeak.trees.sentence import Sentence, Word

_CONTRACTED = {fused: row for *row, fused in WORDS.rows("forms.contractions") if "'" not in fused}
_TABLES = parse_tables("fr")
_ARTICLES, _PRONOUNS, _OWNERS = (entries(**_TABLES[e]) for e in ("articles", "pronouns", "owners"))
_RELATIVES = entries(**_TABLES["relatives"])
_INVERTED = re.compile(r"-(?:t-)?(je|tu|ils?|elles?|on|ce)")
_WHOLE = re.compile(_TABLES["words"]["split"], re.VERBOSE)
_AVOIR, _ETRE = word_set(_TABLES["words"]["avoir"]), word_set(_TABLES["words"]["etre"])


def _attaches(first: Word, second: Word) -> bool:
    return bool(_WHOLE.fullmatch(f"{plain_form(first)} {plain_form(second)}"))


def _unfuse(word: Word) -> list[Word]:
    form = plain_form(word)
    preposition, second = _CONTRACTED.get(form, ("", ""))
    if second in _RELATIVES:
        return preposition_and(word, preposition, listed(second, "PRON", _RELATIVES))
    if not second or (word.upos != "ADP" and word.relation != "case"):
        return [word]
    return preposition_and(word, preposition, listed(second.lower(), "DET", _ARTICLES))


def _correct(sentence: Sentence) -> None:
    for word in sentence.words:
        form = plain_form(word)
        if inverted := _INVERTED.fullmatch(form):
            word.upos, form = "PRON", inverted[1]
            if word.head and not word.relation.startswith(("nsubj", "expl")):
                doubled = dependents(sentence.words[word.head - 1], sentence, "nsubj", "nsubj:pass")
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
            word.lemma, owner = _OWNERS[form]
            word.features |= owner
        elif word.upos in VERBS and (form in _AVOIR or (form in _ETRE and word.upos == "AUX")):
            word.lemma = "avoir" if form in _AVOIR else "être"


RULES = ParseRules(attaches=_attaches, unfuse=_unfuse, correct=_correct)
