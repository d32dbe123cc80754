"""What a Romance grammar knows of single words: compounds, names and determiners."""

from dataclasses import replace

from treespeak.grammar.rules import Agreement, Grammar, Phrase, Terminal
from treespeak.grammar.words.dictionary import Entry
from treespeak.languages.romance.differences import State
from treespeak.languages.romance.tables import cell, nominal_features


def entry(grammar: State, lemma: str, upos: str, gender: str = "") -> Entry:
    entry = Grammar.entry(grammar, lemma, upos, gender)
    first, _, rest = lemma.partition(" ")
    # MorphoBr lists some plurals, such as calças, as lemmas of either gender.
    plural = upos == "NOUN" and lemma.endswith(("as", "os"))
    if plural and len(grammar.morphology.dictionary.look_up(lemma, upos)) > 1:
        return _plural_noun(grammar, lemma, gender) or entry
    if not entry.guessed:
        return entry
    if upos == "PROPN":
        return _name(grammar, entry, first)
    if upos == "NOUN" and not rest and (known := _plural_noun(grammar, lemma, gender)):
        return known
    if lemma.istitle() and (known := grammar.morphology.find(lemma.lower(), upos, gender)):
        forms = {cell: form.capitalize() for cell, form in known.forms.items()}
        return replace(known, lemma=lemma, forms=forms, gender=gender or known.gender)
    if upos != "NOUN" or not rest or not grammar.morphology.find(first, upos):
        return entry
    # The first noun of a compound is its head.
    head = grammar.entry(first, upos, gender or grammar.lexicon.genders.get(lemma, ""))
    others = _plural_adjectives(grammar, rest.split(" "), head.gender)
    forms = {k: f"{form} {others if 'Plur' in k else rest}" for k, form in head.forms.items()}
    return replace(head, lemma=lemma, forms=forms, flags=head.flags | entry.flags)


def _plural_noun(grammar: State, lemma: str, gender: str) -> Entry | None:
    """A noun that is given in its plural: données."""
    for end in (-1, -2) if lemma.endswith("s") else ():
        known = grammar.morphology.find(lemma[:end], "NOUN", gender)
        if known and lemma in known.forms.values():
            return replace(known, gender=gender or known.gender, flags=known.flags | {"plural"})
    return None


def _name(grammar: State, entry: Entry, first: str) -> Entry:
    """A place, or a person known by a first name or a title: Madame Roux."""
    if place := grammar.listed_under("places", entry.lemma):
        return Entry(entry.lemma, "PROPN", {}, place.removesuffix("Plur"), frozenset({"place"}))
    known = grammar.morphology.find(first, "PROPN")
    if grammar.is_in("nouns.titles", first.lower()):
        known = grammar.morphology.find(first.lower(), "NOUN")
    elif not known or "human" not in known.flags:
        return entry
    if not known or "gender" not in entry.guessed:
        return replace(entry, flags=entry.flags | {"human"})
    return Entry(entry.lemma, "PROPN", {}, known.gender, entry.flags | {"human"})


def _plural_adjectives(grammar: State, words: list[str], gender: str) -> str:
    singular = nominal_features(Agreement(gender=gender))
    for at, word in enumerate(words):
        lemmas = (word, word[:-1] + "o", word[:-1])
        known = filter(None, (grammar.morphology.find(each, "ADJ") for each in lemmas))
        entry = next((e for e in known if grammar.morphology.inflect(e, singular) == word), None)
        if entry is None or len(word) < 4:
            break
        words[at] = grammar.morphology.inflect(entry, singular | {"Number": "Plur"}) or word
    return " ".join(words)


def is_human(grammar: State, phrase: Phrase) -> bool:
    if phrase.kind == "pronoun":
        return grammar.is_in("pronouns.human", phrase.lemma)
    if phrase.kind not in ("noun", "name"):
        return False
    listed = "Animacy" not in phrase.features and grammar.is_in("nouns.human", phrase.lemma)
    return listed or Grammar.is_human(grammar, phrase)


def article_word(grammar: State, definite: bool, agreement: Agreement, head: Terminal) -> Terminal:
    lemma = grammar.language.definite_article if definite else grammar.language.indefinite_article
    return determiner_word(grammar, lemma, agreement, head)


def determiner_word(grammar: State, lemma: str, agreement: Agreement, head: Terminal) -> Terminal:
    """A determiner, an article or a possessive that agrees, before sandhi."""
    form, features = grammar.words.determiners[lemma][cell(agreement)], nominal_features(agreement)
    if not form:
        number = "plural" if agreement.number == "Plur" else "singular"
        cause = f"has no {number} of {lemma!r}"
        raise grammar.error(head.node, cause) if head.node else ValueError(cause)
    if lemma in (grammar.language.definite_article, grammar.language.indefinite_article):
        definite = "Def" if lemma == grammar.language.definite_article else "Ind"
        features |= {"Definite": definite, "PronType": "Art"}
    return Terminal(form, lemma, "DET", "det", head, features)
