"""French elision, the forms before a vowel, and du, des, au and aux."""

from treespeak.grammar.tables import words as word_set
from treespeak.grammar.terminals import Terminal
from treespeak.languages.french.sounds import starts_with_vowel
from treespeak.languages.romance.contractions import contract, contraction_table, precedes_its_noun

_ELIDED = word_set("le la de je me te se ne que jusque lorsque puisque quoique")
_DETERMINERS = {"ce": "cet", "ma": "mon", "ta": "ton", "sa": "son"}
_ADJECTIVES = {"beau": "bel", "nouveau": "nouvel", "vieux": "vieil", "fou": "fol", "mou": "mol"}
_CONTRACTIONS = contraction_table(
    """de le du, de les des, à le au, à les aux, jusqu'à le jusqu'au, jusqu'à les jusqu'aux,
    de Le du, de Les des, à Le au, à Les aux, jusqu'à Le jusqu'au, jusqu'à Les jusqu'aux,
    de lequel duquel, de lesquels desquels, de lesquelles desquelles,
    à lequel auquel, à lesquels auxquels, à lesquelles auxquelles"""
)


def sandhi(words: list[Terminal]) -> list[Terminal]:
    """Change the words in place. Each must be in its full form: le, ma, beau, de and le."""
    for at, word in enumerate(words[:-1]):
        form, following = word.form, words[at + 1]
        if word.fixed or word.upos in ("NOUN", "PROPN"):
            continue
        if form == "si":
            elides = word.upos == "SCONJ" and following.form in ("il", "ils")
        elif form == "ce" and word.upos == "PRON":
            elides = following.form.startswith(("e", "é", "a"))
        elif form in _ELIDED:
            elides = opens_with_vowel(following)
        else:
            elides = False
            if form in _DETERMINERS and word.upos == "DET" and opens_with_vowel(following):
                word.form = _DETERMINERS[form]
            elif form in _ADJECTIVES and word.features.get("Number") != "Plur":
                before = precedes_its_noun(at, words) and opens_with_vowel(following)
                word.form = _ADJECTIVES[form] if before else form
        if elides:
            word.form = "ç'" if (form, following.form[0]) == ("ce", "a") else form[:-1] + "'"
            word.space_after = False
    contract(words, _CONTRACTIONS)
    return words


def opens_with_vowel(word: Terminal) -> bool:
    """A lexicon's flag `aspirated` or `mute` outweighs the spelling."""
    flags = word.entry.flags if word.entry else ()
    return "mute" in flags or ("aspirated" not in flags and starts_with_vowel(word.form))
