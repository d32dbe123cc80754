"""Spanish forms that follow from the next word: el agua, buen día, del, e and u."""

from treespeak.grammar.terminals import Terminal
from treespeak.languages.romance.contractions import contract, contraction_table, precedes_its_noun
from treespeak.languages.spanish.model_rules import BEFORE_STRESSED_A, CONJUNCTIONS, SHORT

_CONTRACTIONS = contraction_table(
    "de el del, a el al, con mí conmigo, con ti contigo, con sí consigo"
)


def sandhi(words: list[Terminal]) -> list[Terminal]:
    """Change the words in place. Each must be in its full form: la, bueno, y, de and el."""
    for at, word in enumerate(words[:-1]):
        form, following = word.form, words[at + 1]
        if form in CONJUNCTIONS and word.upos == "CCONJ":
            changed, sound = CONJUNCTIONS[form]
            word.form = changed if sound.match(following.form.lower()) else form
        elif form in SHORT and precedes_its_noun(at, words):
            word.form = SHORT[form]
        elif form in BEFORE_STRESSED_A and word.upos == "DET" and following.upos == "NOUN":
            stressed = following.entry and "stressed_a" in following.entry.flags
            word.form = BEFORE_STRESSED_A[form] if stressed else form
    contract(words, _CONTRACTIONS)
    return words
