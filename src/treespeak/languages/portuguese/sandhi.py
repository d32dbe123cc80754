"""Portuguese contractions: do, numa, àquele, dele, comigo."""

from treespeak.grammar.tables import words as word_set
from treespeak.grammar.terminals import Terminal
from treespeak.languages.romance.contractions import contract, contraction_table

_ARTICLES = word_set("o a os as")
_FAR = word_set("aquele aquela aqueles aquelas aquilo")
_NEAR = word_set("este esta estes estas isto esse essa esses essas isso ele ela eles elas")
_CONTRACTIONS = {
    **{("de", each): "d" + each for each in _ARTICLES | _FAR | _NEAR | word_set("aqui aí ali")},
    **{("em", each): "n" + each for each in _ARTICLES | _FAR | _NEAR | word_set("um uma uns umas")},
    **{("por", each): "pel" + each for each in _ARTICLES},
    **{("a", each): "à" + each[1:] for each in _FAR},
    **contraction_table(
        """a o ao, a os aos, a a à, a as às, com mim comigo, com ti contigo, com si consigo,
        com nós conosco, com vós convosco"""
    ),
}


def sandhi(words: list[Terminal]) -> list[Terminal]:
    """Fuse the words in place."""
    contract(words, _CONTRACTIONS)
    return words
