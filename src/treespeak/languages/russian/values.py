"""Russian dates, units and currencies in their cases. The CLDR gives only the nominative."""

import re

from treespeak.grammar.engine import Grammar
from treespeak.grammar.phrases import Phrase
from treespeak.languages.russian import numbers
from treespeak.languages.russian.declension import decline_adjective, masculine

_ADJECTIVE = re.compile(r"(ий|ый|ой|ая|яя|ое|\.)$")


def size_of_value(grammar: Grammar, phrase: Phrase) -> numbers.Size:
    """By the digits that are shown: 5,00 is a fraction, and 2 миллиона ends in a noun."""
    amount = grammar.amount(phrase) if phrase.value != "verbatim" else None
    if amount is None:
        return numbers.size_of(phrase.lemma)
    compact = "compact" in phrase.node.options and abs(amount) >= 1000
    return "round" if compact else numbers.size_of(f"{amount:f}")


def decline_date(grammar: Grammar, phrase: Phrase, text: str, case: str) -> str:
    """В 1963 году, в октябре 1963 г., в среду, 9 июня."""
    named = grammar.grain(phrase)
    if named == "year":
        year = "году" if case == "Loc" else _form(grammar, "год", case, "Sing")
        return f"{text} {'гг.' if '–' in text else year}"
    if named == "near" and case not in ("Nom", "Acc"):  # с завтрашнего дня
        adjective = decline_adjective(f"{text}шний")[f"{case}.Masc"]
        return f"{adjective} {_form(grammar, 'день', case, 'Sing')}"
    if named not in ("month", "weekday"):
        return text
    first = r"(?:^|(?<=– ))[а-я]+(?=,? )"
    return re.sub(first, lambda word: _form(grammar, word[0], case, "Sing"), text)


def decline_amount(grammar: Grammar, phrase: Phrase, text: str, case: str) -> str:
    """The word for thousands or millions, and a unit's name: с 2 миллионами российских рублей."""
    figures, rest = re.split(r"(?<=[0-9])(?![-–,\s]*[0-9])", text, maxsplit=1)
    said = rest.split()
    if said and (lemma := numbers.scale_of(said[0])):
        size = numbers.size_of(re.split(r"[–\s]", figures)[-1])
        cells = numbers.counted(size, case, grammar.entry(lemma, "NOUN"))
        figures += " " + _form(grammar, lemma, *cells[:2])
        rest = rest.partition(said[0])[2]
    if phrase.value == "numeral" or phrase.node.options.get("style") != "long":
        return figures + rest
    size, name = size_of_value(grammar, phrase), grammar.unit_name(phrase).split()
    at = next((at for at, word in enumerate(name) if not _ADJECTIVE.search(word)), 0)
    entry = grammar.entry(name[at], "NOUN")
    if case == "Nom" or size == "fraction":
        return figures + rest
    cells = numbers.counted(size, case, entry)
    own = (cells[2].replace("Acc", "Nom") if entry.gender != "Fem" else cells[2], cells[3])
    cell = f"{own[0]}.{'Plur' if own[1] == 'Plur' else entry.gender}"
    adjectives = [e if e[-1] == "." else decline_adjective(masculine(e))[cell] for e in name[:at]]
    noun = numbers.counted_form(entry, size, case) or _form(grammar, name[at], *cells[:2])
    return " ".join([figures, *adjectives, noun, *name[at + 1 :]])


def _form(grammar: Grammar, lemma: str, case: str, number: str) -> str:
    features = {"Case": case, "Number": number, "Animacy": "Inan"}
    return grammar.inflect(grammar.entry(lemma, "NOUN"), features).form
