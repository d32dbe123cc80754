"""spaCy's Portuguese: prepositions fused with the next word, and hyphenated pronouns."""

import re
from dataclasses import replace

from treespeak.languages import parses
from treespeak.languages.parses import VERBS, ParseRules, features, parse_tables, plain_form
from treespeak.languages.patterns import rewrite
from treespeak.trees.sentence import Sentence, Word

_ENDINGS = ("Masc|Number=Sing", "Fem|Number=Sing", "Masc|Number=Plur", "Fem|Number=Plur")
_SECOND = {
    form: Word(0, form, forms.split()[0], upos, "_", features(f"Gender={own}|{kind}"), 0, "det")
    for forms, upos, kind in parse_tables("pt")["fusing"]
    for form, own in zip(forms.split(), _ENDINGS, strict=False)
} | {each: Word(0, each, each, "ADV", "_", {}, 0, "advmod") for each in ("aqui", "aí", "ali")}
_ARTICLES = ("o", "a", "os", "as")
_CONTRACTED = {
    **{f"d{form}": ("de", form) for form in _SECOND},
    **{f"n{form}": ("em", form) for form, word in _SECOND.items() if word.upos != "ADV"},
    **{f"pel{form}": ("por", form) for form in _ARTICLES},
    **{f"à{form[1:]}": ("a", form) for form in _SECOND if re.match("as?$|aqu[ei]l", form)},
    **{"ao": ("a", "o"), "aos": ("a", "os")},
}
_CLITICS = parses.entries(parse_tables("pt")["clitics"], "Case=Acc|PronType=Prs")
_BEFORE_L = {"á": "ar", "ê": "er", "i": "ir", "í": "ir", "ô": "or"}


def _unfuse(word: Word) -> list[Word]:
    form = plain_form(word)
    if form in _CONTRACTED:
        # "nos", "pelo" and "deste" are also a pronoun, a noun and a verb.
        single = word.upos in ("NOUN", "PROPN", *VERBS) or (form, word.upos) == ("nos", "PRON")
        if single and word.relation != "case":
            return [word]
        preposition, second = _CONTRACTED[form]
        entry = replace(_SECOND[second], features=dict(_SECOND[second].features))
        return parses.preposition_and(word, preposition, entry)
    verb, *clitics = re.split(" ?- ?", word.form)
    if not (verb and clitics and all(each.lower() in _CLITICS for each in clitics)):
        return [word]
    if word.upos not in VERBS:
        if clitics != ["se"] and not verb.endswith(("ei", "ou", "am")):
            return [word]
        word = replace(word, upos="VERB", features={"VerbForm": "Fin"})
    lemma, own = re.split("[ -]", word.lemma)[0].lower() or verb, parses.verb_features(word)
    if clitics[0].lower() in ("lo", "la", "los", "las") and verb[-1] in _BEFORE_L:
        verb = verb[:-1] + _BEFORE_L[verb[-1]]
    if verb.endswith(("ar", "er", "ir", "or")) and verb.lower() != "quer":
        lemma, own = verb.lower(), {"VerbForm": "Inf"}
    words = parses.verb_and(replace(word, form=verb, lemma=lemma, features=own), clitics, _CLITICS)
    for pronoun in words[1:]:
        pronoun.relation = "expl" if pronoun.lemma == "se" else pronoun.relation
    return words


def _correct(sentence: Sentence) -> None:
    rewrite(sentence, "pt", "spacy")
    for word in sentence.words:
        entry = _SECOND.get(plain_form(word))
        if entry and entry.upos == word.upos and word.relation != "case":
            word.lemma = entry.lemma
            word.features |= entry.features


RULES = ParseRules(unfuse=_unfuse, correct=_correct)
