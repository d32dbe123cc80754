"""spaCy's Spanish: del and al, and pronouns that follow their verb."""

import re
from dataclasses import replace

from treespeak.grammar.words.lemmas import lemmas_of
from treespeak.languages import parses
from treespeak.languages.parses import VERBS, ParseRules, parse_tables, plain_form
from treespeak.languages.patterns import rewrite
from treespeak.languages.spanish.morphology import BARE, MORPHOLOGY, for_tu
from treespeak.trees.sentence import Sentence, Word

_ARTICLES = parses.entries("el el Definite=Def|Gender=Masc|Number=Sing|PronType=Art")
_CLITICS = parses.entries(parse_tables("es")["clitics"], "PrepCase=Npr|PronType=Prs")
_PRONOUNS = r"([mts]e|n?os)?([mt]e|nos|l[aeo]s?)?"
_ENCLISIS = re.compile(rf"(.*?(?:[aeiáéí]r|[áé]ndo)|ir){_PRONOUNS}", re.I)
_COMMAND = re.compile(rf"(h[aá]z|p[oó]n|t[eé]n|d[aáií]|.*?[áéíóú].*?[aen]){_PRONOUNS}", re.I)
_STRONG = str.maketrans("áéó", "aeo")


def _unfuse(word: Word) -> list[Word]:
    form = plain_form(word)
    if form in ("del", "al") and word.upos == "ADP":
        return parses.preposition_and(word, form[:-1], parses.listed("el", "DET", _ARTICLES))
    commands = _is_command(word)
    joined = _ENCLISIS.fullmatch(form) and word.form.islower() and not _is_nominal(form)
    if word.upos not in VERBS and not (commands or joined):
        return [word]
    lemma, _, pronouns = word.lemma.partition(" ")
    match = _ENCLISIS.fullmatch(word.form)
    command = _COMMAND.fullmatch(word.form) if pronouns or commands else None
    if match and match.lastindex != 1:
        verb = match[1].translate(_STRONG)
        # "parte" and "duerme" only look like an infinitive with a pronoun.
        doubtful = verb == match[1] and not pronouns and word.features.get("VerbForm") != "Inf"
        if doubtful and (lemmas_of(form, "VERB", MORPHOLOGY) or not MORPHOLOGY.find(verb, "VERB")):
            return [word]
        own = {"VerbForm": "Ger" if verb.endswith("ndo") else "Inf"}
        if not verb.endswith("ndo"):
            lemma = verb.lower()
        elif not lemma.endswith("r") or not pronouns:
            lemma = re.sub("ando$", "ar", re.sub("[iy]endo$", "er", verb.lower()))
    elif (match := command) and match.lastindex != 1:
        verb = match[1].translate(BARE)
        own = {"Mood": "Imp", "VerbForm": "Fin"} if commands else parses.verb_features(word)
    else:
        return [word]
    clitics = [each for each in match.groups()[1:] if each]
    upos = word.upos if word.upos in VERBS else "VERB"
    said = replace(word, form=verb, lemma=lemma, upos=upos, features=own)
    return parses.verb_and(said, clitics, _CLITICS)


def _is_command(word: Word) -> bool:
    """The pipeline, which learnt from news, seldom knows llámame for a verb. Escándalo is none."""
    form = plain_form(word)
    if word.upos not in VERBS and (word.id > 2 or word.head):
        return False
    match = _COMMAND.fullmatch(form)
    if not match or match.lastindex == 1 or _ENCLISIS.fullmatch(form):
        return False
    return not _is_nominal(form)


def _is_nominal(form: str) -> bool:
    lemmas = {form, form.capitalize(), form.removesuffix("s"), re.sub("as?$", "o", form)}
    look_up = MORPHOLOGY.dictionary.look_up
    return any(look_up(each, upos) for each in lemmas for upos in ("NOUN", "ADJ", "PROPN"))


def _correct(sentence: Sentence) -> None:
    rewrite(sentence, "es", "spacy")
    for word in sentence.words:
        if word.upos == "ADV" and word.lemma == plain_form(word).translate(BARE):
            word.lemma = plain_form(word)
        elif word.upos in VERBS and not MORPHOLOGY.find(word.lemma, "VERB"):
            accented = re.sub("ia(?=(s|n|mos)?$)", "ía", plain_form(word))
            word.lemma = next(iter(lemmas_of(for_tu(accented), "VERB", MORPHOLOGY)), word.lemma)


RULES = ParseRules(unfuse=_unfuse, correct=_correct)
