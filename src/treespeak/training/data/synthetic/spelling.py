"""The forms of the grammar's words."""

import re

from treespeak.training.data.synthetic import vocabulary


def add_suffix(word: str, suffix: str) -> str:
    """Add `s`, `ed`, `ing`, `er` or `est` by the rules of English spelling.

    >>> add_suffix("stop", "ed"), add_suffix("carry", "s"), add_suffix("tie", "ing")
    ('stopped', 'carries', 'tying')
    """
    if suffix != "ing" and re.search("[^aeiou]y$", word):
        return word[:-1] + ("ies" if suffix == "s" else "i" + suffix)
    if suffix == "s":
        return word + ("es" if re.search("(s|x|z|ch|sh|^go|^do)$", word) else "s")
    if suffix == "ing" and word.endswith("ie"):
        return word[:-2] + "ying"
    if word.endswith("e") and not (suffix == "ing" and (word == "be" or word.endswith("ee"))):
        return word[:-1] + suffix
    if word in vocabulary.STRESSED_LAST or re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", word):
        return word + word[-1] + suffix
    return word + suffix


def plural(noun: str) -> str:
    return vocabulary.IRREGULAR_PLURALS.get(noun) or add_suffix(noun, "s")


def graded(adjective: str, degree: str) -> str:
    """The comparative (`Cmp`) or superlative (`Sup`) of a short adjective."""
    regular = add_suffix(adjective, "er"), add_suffix(adjective, "est")
    return vocabulary.IRREGULAR_DEGREES.get(adjective, regular)[degree == "Sup"]


def past_participle(verb: str) -> str:
    irregular = vocabulary.IRREGULAR_VERBS.get(verb)
    return irregular[1] if irregular else add_suffix(verb, "ed")


def finite(verb: str, tense: str, person: str, number: str) -> str:
    """The present or past form that agrees with a subject."""
    singular = number == "Sing" and person != "2"
    if tense == "Past":
        if verb == "be":
            return "was" if singular else "were"
        irregular = vocabulary.IRREGULAR_VERBS.get(verb)
        return irregular[0] if irregular else add_suffix(verb, "ed")
    if singular and person == "3":
        return {"be": "is", "have": "has"}.get(verb) or add_suffix(verb, "s")
    if verb == "be":
        return "am" if singular else "are"
    return verb


def indefinite_article(next_word: str) -> str:
    vowel = re.match("(?!uni|use|eu|one)[aeiou]|heir|honest|hour", next_word.lower())
    return "an" if vowel else "a"
