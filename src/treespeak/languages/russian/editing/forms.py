"""Giving a parsed Russian word another form, in the spelling of its sentence."""

import re
from collections.abc import Iterable

from treespeak.editing.draft import Draft, refuse
from treespeak.editing.words import Word
from treespeak.grammar.words.dictionary import Entry
from treespeak.grammar.words.morphology import Features
from treespeak.languages.russian.declension import without_yo
from treespeak.languages.russian.morphology import MORPHOLOGY, reflexive

# Common words that show a writer to do without ё.
_WITHOUT_YO = re.compile(r"н?ее|еще|\w*шел|счет|трех|четырех|своем|чем-то|причем|\w*[ий]дет|дает")
CYRILLIC = re.compile("[а-яё]$", re.I)
_STRESS = "\N{COMBINING ACUTE ACCENT}"


def plain(text: str) -> str:
    return without_yo(text.lower()).replace(_STRESS, "")


def is_short(word: Word) -> bool:
    """spaCy has its own name for the feature."""
    return "Short" in (word.features.get("Variant"), word.features.get("StyleVariant"))


def spelt(draft: Draft, form: str) -> str:
    """A form with or without its ё, as the sentence writes."""
    if "ё" in form and not any("ё" in word.was or "ё" in word.form for word in draft.read):
        shown = any(_WITHOUT_YO.fullmatch((word.was or word.form).lower()) for word in draft.read)
        return without_yo(form) if shown else form
    return form


def _with_old_stem(old: str, new: str) -> str:
    """The letters that stay keep their capitals and stress mark: МегаФоном."""
    at = kept = 0
    while at < len(old) and (old[at] == _STRESS or old[at].lower() == new[kept : kept + 1].lower()):
        kept += old[at] != _STRESS
        at += 1
    return old[:at] + new[kept:]


def entry_of(draft: Draft, word: Word) -> Entry:
    """The entry that has the word's form, which may be a homonym's or that of the verb in -ся."""
    word.lemma = word.lemma.replace(_STRESS, "")
    word.doubted &= plain(word.form) == plain(word.was)
    entry = draft.entry(word)
    form = plain(word.form)
    if word.upos == "PROPN" or form in map(plain, entry.forms.values()):
        return entry
    lemmas = [word.lemma.lower(), *[reflexive(word.lemma.lower())] * (entry.upos == "VERB")]
    others = (each for lemma in lemmas for each in MORPHOLOGY.dictionary.look_up(lemma, entry.upos))
    return next((each for each in others if form in map(plain, each.forms.values())), entry)


def reshape(
    draft: Draft,
    word: Word,
    features: Features,
    without: Iterable[str] = (),
    entry: Entry | None = None,
) -> None:
    """Lay these features over the word's own, less some, and give it the form for them."""
    entry = entry or entry_of(draft, word)
    if word.features.pop("StyleVariant", None) == "Short":
        word.features["Variant"] = "Short"
    merged = {name: value for name, value in word.features.items() if name not in without}
    merged |= features
    if merged.get("Number") == "Plur" and word.upos not in ("NOUN", "PROPN"):
        merged.pop("Gender", None)
    asked = {name: value for name, value in merged.items() if (name, value) != ("Voice", "Mid")}
    own = draft.own_form(word, merged)
    form = own or MORPHOLOGY.form(entry, asked)
    if form is None:
        raise refuse(f"{word.lemma!r} has no form for {'|'.join(features.values())}")
    if "form" in entry.guessed and not own and form != entry.lemma:
        draft.guesses["form", word] = f"{form!r} is a guess: no dictionary has {word.lemma!r}"
    if plain(form) != plain(word.form):
        word.respell(_with_old_stem(word.form, spelt(draft, form)))
    word.features = merged
