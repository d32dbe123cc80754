"""Trying a slot when its template is made, so that a wrong parse is refused and not said."""

from collections.abc import Callable, Sequence
from typing import Any

from treespeak import build
from treespeak.editing.realising import realise_parsed
from treespeak.errors import TreespeakError
from treespeak.grammar.words.lexicon import UserLexicon
from treespeak.parsing.editable import first_reading
from treespeak.parsing.reading.tree import Reading
from treespeak.trees.defaults import role_of
from treespeak.trees.parse import Parse
from treespeak.trees.sentence import Word
from treespeak.trees.syntax import kind
from treespeak.trees.tree import Node, Tree
from treespeak.writing.slots import LEMMAS, Place

_VALUES: dict[str, Sequence[object]] = {
    "name": [build.name("Ana", gender="Fem"), build.name("Tom", gender="Masc")],
    "verbatim": ["a1"],
    "date": ["2027-03-08"],
    "time": ["01:00", "08:30"],
}


def try_slot(place: Place, tree: Tree, parse: Parse, fill: Callable[[str, object], Tree]) -> None:
    """Raise unless its own words give the sentence back, and others move just what they should."""
    syntax, reading = first_reading(parse)
    own = reading and reading.phrases.get(syntax.place(place.head))
    if not (reading and own and own in reading.analyses) or own.upos == "VERB":
        raise TreespeakError("the parse does not have it as a noun phrase or a modifier")
    if place.kind.name in (*LEMMAS, "name"):
        again = _with_own_words(tree.copy(), place, own, reading)
        said = realise_parsed(again, parse.language, UserLexicon())
        if said.text.lower() != parse.sentence.natural().lower():
            raise TreespeakError(f"with its own words it gives {said.text!r}")
    kept = set(range(len(syntax.words)))
    for value in _unlike(place, own, reading):
        edit = realise_parsed(fill(place.slot, value), parse.language, UserLexicon()).edit()
        kept.intersection_update(piece for each in edit.tokens for piece in each.pieces)
    for word in syntax.words[1:] if place.kind.name == "noun" else ():
        if word.id in kept and _seems_to_agree(word, own, reading):
            raise TreespeakError(f"{word.form!r} may have to agree with it")
        if word.id not in kept and _seems_apart(word, own, reading):
            raise TreespeakError(f"{word.form!r} may or may not stand for it")


def _with_own_words(tree: Tree, place: Place, own: Node, reading: Reading) -> Tree:
    features = {name: value for name, value in own.features.items() if name != "Definite"}
    options = {name: value for name, value in own.options.items() if name == "value"}
    again = Node(own.lemma, own.upos, "DEP", features, options=options | {"instead": True})
    handle = next(each for each in tree.walk() if each.id == place.head)
    for each in [each for each in handle.dependents if each.id in place.inside]:
        part = reading.phrases.get(reading.syntax.place(each.id))
        if part and part.relation == "NAME":
            handle.dependents.remove(each)
            again.dependents.append(part.copy())
    handle.dependents.append(again)
    return tree


def _unlike(place: Place, own: Node, reading: Reading) -> Sequence[object]:
    """Values that between them change all that can agree with a slot."""
    if place.kind.name != "noun":
        return _VALUES.get(place.kind.name, [] if place.kind.name in LEMMAS else ["1", "8"])
    man_and_woman = min(sorted(reading.language.morphology.flagged["NOUN"]["pairs"]), key=len)
    roles = {role_of(each) for each in own.dependents}
    options: list[dict[str, Any]] = [{"count": 1}, {"count": 2}]
    if "count" not in roles:
        # "Each" and "both" have one number, which is no fault of the parse.
        other = "Sing" if own.features.get("Number") == "Plur" else "Plur"
        options = [{}, {"number": other, "definite": "Def" if "determiner" in roles else None}]
    return [build.noun(lemma, **each) for lemma in man_and_woman.split("/") for each in options]


def _seems_to_agree(word: Word, own: Node, reading: Reading) -> bool:
    """Whether a word's place and form tie it to a noun, whatever the parse says."""
    noun, (first, last, _) = reading.analyses[own].word, reading.spans[own]
    if word.upos == "NUM":
        counted = any(role_of(each) == "count" for each in own.dependents)
        return word.id == noun.id - 1 and not counted and len(word.form) != len("1963")
    if word.features.get("Number") != own.features.get("Number") or "Gender" not in word.features:
        return False
    if word.upos == "DET":
        return first - 1 <= word.id < noun.id and "Poss" not in word.features
    above = reading.syntax.words[word.head].features.get("Number", word.features["Number"])
    stray = kind(word) == "amod" and above != word.features["Number"] and word.id > noun.id
    adjectival = word.upos in ("ADJ", "VERB") and "Person" not in word.features
    return stray or (adjectival and word.id == last + 1)


def _seems_apart(word: Word, own: Node, reading: Reading) -> bool:
    """Whether a pronoun or a verb is as likely to be about something else as about a noun.

    One seldom stands for a thing that is only in a modifier, as in "for a while she stood".
    """
    first, last, _ = reading.spans[own]
    human = "human" in reading.language.morphology.entry(own.lemma, "NOUN").flags
    aside = kind(reading.analyses[own].head) in ("obl", "nmod") and not (human or role_of(own))
    return aside and word.upos in ("PRON", "VERB", "AUX") and not first <= word.id <= last
