"""Russian numbers, dates and units in their cases, and the form that a number gives its noun."""

import re
from typing import Literal

from treespeak.grammar.rules import Agreement, Grammar, Phrase
from treespeak.grammar.tables import words
from treespeak.grammar.words.dictionary import Entry
from treespeak.grammar.words.numbers import Numbers
from treespeak.languages.russian import NUMBERS, WORDS, ruled
from treespeak.languages.russian.declension import decline_adjective, masculine
from treespeak.languages.russian.morphology import COUNTED, MORPHOLOGY
from treespeak.languages.russian.pronouns import agreeing

# `round` is a number that ends in a noun (ноль, тысяча), which takes the genitive in every case.
Size = Literal["one", "few", "many", "round", "fraction"]
_NUMBERS = Numbers(WORDS["numbers"])
_ORDINALS = {int(number): lemma for number, lemma in WORDS.rows("numbers.ordinals")}
_SCALES = {10**9: "миллиард", 10**6: "миллион", 10**3: "тысяча"}
_LEMMAS = dict(WORDS.rows("numbers.lemmas"))
_COLLECTIVES = dict(WORDS.rows("numbers.collectives"))
# Vague numbers, with the stem of their oblique cases if they have any.
QUANTIFIERS = dict.fromkeys(WORDS.list("numbers.vague"), "")
QUANTIFIERS |= {each: each[:-1] for each in WORDS.list("numbers.vague_declining")}
COUNTING = NUMBERS.nouns | QUANTIFIERS.keys() | words("оба обе")
_ADJECTIVE = re.compile(r"(ий|ый|ой|ая|яя|ое|\.)$")


def scale_of(word: str) -> str:
    """The lemma of a word for thousands, millions and so on, in the form that a count gives it."""
    match = re.fullmatch(r"(тысяч|\w+лли(?:он|ард))(?:а|и|ов)?", word)
    return match[1].replace("тысяч", "тысяча") if match else ""


def size_of(number: str) -> Size:
    """For a number in plain figures or in words.

    >>> [size_of(each) for each in ("21", "12", "2.5", "сорок две", "3000")]
    ['one', 'many', 'fraction', 'few', 'round']
    """
    last = number.split()[-1].lstrip("-")
    if re.fullmatch(r"[0-9]+[.,][0-9]+", last):
        return "fraction"
    if last in NUMBERS.nouns or scale_of(last) or last == "0" or last.endswith("000"):
        return "round"
    last = _LEMMAS.get(last, last)
    if last == "один" or re.search("(?<!1)1$", last):
        return "one"
    few = last in NUMBERS.few or re.search("(?<!1)[234]$", last)
    return "few" if few else "many"


def rough_words(phrase: Phrase) -> list[Phrase]:
    """The words that put an amount in the genitive: около пяти, более половины."""
    own = phrase.modifiers if phrase.count or phrase.kind == "noun" else []
    modifiers = [*own, *(phrase.count.modifiers if phrase.count else ())]
    return [each for each in modifiers if each.lemma in NUMBERS.approximate]


def keep_case(phrase: Phrase) -> None:
    """Where the case must show, such a word gives way to one that governs none: более чем."""
    for each in rough_words(phrase):
        each.lemma = WORDS["numbers.caseless"].get(each.lemma, each.lemma)


def counted(size: Size, case: str, entry: Entry) -> tuple[str, ...]:
    """The case and number of a counted noun, then those of its adjectives."""
    cells = ruled("counted", None, size=size, case=case, flags=entry.flags, gender=entry.gender)
    return tuple(cells.format(case=case).split())


def counted_form(entry: Entry, size: Size, case: str) -> str | None:
    """A counted noun's form, where it is not simply that of its case: 5 человек, 2 новых года."""
    cell = counted(size, case, entry)[:2]
    if size == "few" and cell == ("Gen", "Sing"):
        return entry.forms.get("Paucal")
    return COUNTED.get(entry.lemma) if cell == ("Gen", "Plur") else None


def spell(number: int) -> str:
    """Each word is a lemma, for `decline_number`."""
    return "минус " * (number < 0) + _NUMBERS.cardinal(abs(number))


def decline_number(text: str, case: str, gender: str, animate: bool = False) -> str | None:
    """A number in words, or None if it is not one or has no such case. `gender` may be `Plur`.

    >>> decline_number(spell(2021), "Acc", "Fem"), decline_number("сорок пять", "Ins", "Masc")
    ('две тысячи двадцать одну', 'сорока пятью')
    """
    if text in QUANTIFIERS:
        if case == "Nom" or (case == "Acc" and not (animate and text == "несколько")):
            return text
        cell = "Gen.Plur" if case == "Acc" else f"{case}.Plur"
        return decline_adjective(QUANTIFIERS[text] + "ий")[cell] if QUANTIFIERS[text] else None
    if gender == "Plur" and case in ("Nom", "Acc"):
        text = _COLLECTIVES.get(text, text)
    given = [_LEMMAS.get(each, each) for each in text.split()]
    scales = [scale_of(each) for each in given]
    forms = []
    for at, word in enumerate(given):
        scale = next(filter(None, scales[at:]), None)
        own = gender if scale is None else "Fem" if scale == "тысяча" else "Masc"
        features = {"Case": case, "Gender": own, "Number": "Plur" if own == "Plur" else "Sing"}
        alive = animate and not scale and (len(given) == 1 or word == "один")
        features["Animacy"] = "Anim" if alive else "Inan"
        if word == "минус" or word.isdigit():
            forms.append(word)
            continue
        if scales[at] or word in NUMBERS.nouns:
            entry = MORPHOLOGY.find(scale or word, "NOUN")
            cells = counted(size_of(given[at - 1]) if at else "one", case, Entry(word, "NOUN"))
            plural = at == 0 and scales[0] not in ("", word)  # тысячи людей
            features = {"Case": cells[0], "Number": "Plur" if plural else cells[1]}
        else:
            entry = MORPHOLOGY.find(word, "ADJ" if word == "один" else "NUM")
        if not (form := entry and MORPHOLOGY.form(entry, features)):
            return None
        forms.append(form)
    return " ".join(forms)


def spell_ordinal(number: int) -> tuple[str, str]:
    """The words that do not decline, and the lemma of the one that does.

    >>> spell_ordinal(2027), spell_ordinal(2000)
    (('две тысячи двадцать', 'седьмой'), ('', 'двухтысячный'))
    """
    scale = next((each for each in _SCALES if number and number % each == 0), None)
    if scale:
        many = number // scale % 1000
        parts = spell(many).split() if many > 1 else []
        kept = {"один": "одно", "сто": "сто", "девяносто": "девяносто"}
        start = "".join(kept.get(e) or decline_number(e, "Gen", "Masc") or "" for e in parts)
        last, lemma = many * scale, start + _SCALES[scale].removesuffix("а") + "ный"
    else:
        last = next(number % each for each in (1000, 100, 10) if number % each in _ORDINALS)
        lemma = _ORDINALS[last]
    rest = decline_number(spell(number - last), "Nom", "Masc") if number > last else ""
    return rest or "", lemma


def cardinal(grammar: Grammar, number: int, agreement: Agreement, case: str) -> str:
    return decline_number(spell(number), case or "Nom", agreement.gender or "Masc") or ""


def ordinal(grammar: Grammar, number: int, words: bool, agreement: Agreement, case: str) -> str:
    start, lemma = spell_ordinal(number)
    features = agreeing(agreement, case or "Nom")
    form = grammar.inflect(grammar.entry(lemma, "ADJ"), features).form
    if words:
        return f"{start} {form}".strip()
    # One letter after a vowel, and two after a consonant: 5-й, 5-го.
    return f"{number}-{form[-2:] if form[-2] in 'гм' else form[-1]}"


def size_of_value(grammar: Grammar, phrase: Phrase) -> Size:
    """By the digits that are shown: 5,00 is a fraction, and 2 миллиона ends in a noun."""
    amount = grammar.amount(phrase) if phrase.value != "verbatim" else None
    if amount is None:
        return size_of(phrase.lemma)
    compact = "compact" in phrase.node.options and abs(amount) >= 1000
    return "round" if compact else size_of(f"{amount:f}")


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
    if said and (lemma := scale_of(said[0])):
        size = size_of(re.split(r"[–\s]", figures)[-1])
        cells = counted(size, case, grammar.entry(lemma, "NOUN"))
        figures += " " + _form(grammar, lemma, *cells[:2])
        rest = rest.partition(said[0])[2]
    if phrase.value == "numeral" or phrase.node.options.get("style") != "long":
        return figures + rest
    size, name = size_of_value(grammar, phrase), grammar.unit_name(phrase).split()
    at = next((at for at, word in enumerate(name) if not _ADJECTIVE.search(word)), 0)
    entry = grammar.entry(name[at], "NOUN")
    if case == "Nom" or size == "fraction":
        return figures + rest
    cells = counted(size, case, entry)
    own = (cells[2].replace("Acc", "Nom") if entry.gender != "Fem" else cells[2], cells[3])
    cell = f"{own[0]}.{'Plur' if own[1] == 'Plur' else entry.gender}"
    adjectives = [e if e[-1] == "." else decline_adjective(masculine(e))[cell] for e in name[:at]]
    noun = counted_form(entry, size, case) or _form(grammar, name[at], *cells[:2])
    return " ".join([figures, *adjectives, noun, *name[at + 1 :]])


def _form(grammar: Grammar, lemma: str, case: str, number: str) -> str:
    features = {"Case": case, "Number": number, "Animacy": "Inan"}
    return grammar.inflect(grammar.entry(lemma, "NOUN"), features).form
