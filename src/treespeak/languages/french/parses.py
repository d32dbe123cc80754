"""spaCy's French: du and au, inverted pronouns, and the pronouns' lemmas and features."""

import re

from treespeak.languages.french import WORDS
from treespeak.languages.parses import (
    ParseRules,
    entries,
    listed,
    look_up,
    parse_tables,
    plain_form,
    preposition_and,
)
from treespeak.languages.patterns import rewrite
from treespeak.trees.sentence import Sentence, Word

_CONTRACTED = {fused: row for *row, fused in WORDS.rows("forms.contractions") if "'" not in fused}
_TABLES = parse_tables("fr")
_ARTICLES, _PRONOUNS, _OWNERS = (entries(**_TABLES[e]) for e in ("articles", "pronouns", "owners"))
_RELATIVES = entries(**_TABLES["relatives"])
_WHOLE = re.compile(_TABLES["words"]["split"], re.VERBOSE)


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
    rewrite(sentence, "fr", "spacy")
    for word in sentence.words:
        form = plain_form(word)
        if word.upos == "PRON":
            reflexive = word.features.get("Reflex")
            look_up(word, _PRONOUNS, form.removeprefix("-t-").lstrip("-"))
            word.features |= {"Reflex": reflexive} if reflexive else {}
        elif word.upos == "DET" and form in _OWNERS:
            word.lemma, owner = _OWNERS[form]
            word.features |= owner


RULES = ParseRules(attaches=_attaches, unfuse=_unfuse, correct=_correct)
