"""How far a negation, a question or a tense reaches, on parses that are given."""

import pytest

import treespeak
from treespeak import TreespeakError

NEGATED, FUTURE = {"negated": True}, {"tense": "Fut"}
_THIRD = "Mood=Ind|Number=Sing|Person=3|VerbForm=Fin|Tense="
_FEATURES = {
    "pres": _THIRD + "Pres",
    "past": _THIRD + "Past",
    "plur": _THIRD.replace("Sing", "Plur") + "Pres",
    "order": "Mood=Imp|VerbForm=Fin",
    "men": "Gender=Masc|Number=Plur",
}


def edited(language, words, options):
    """Each word is form/lemma/UPOS/head/relation, and perhaps a key of `_FEATURES`."""
    rows = []
    for id_, word in enumerate(words.split(), 1):
        form, lemma, upos, head, relation, *key = word.split("/")
        features = _FEATURES[key[0]] if key else "_"
        rows.append(f"{id_}\t{form}\t{lemma or form}\t{upos}\t_\t{features}\t{head}\t{relation}")
    [tree] = treespeak.read_parses("".join(f"{row}\t_\t_\n" for row in rows) + "\n", language)
    return treespeak.load(language)(tree.set(**options)).text


@pytest.mark.parametrize(
    ("language", "words", "options", "expected"),
    [
        (
            "en",
            "Ada//PROPN/2/nsubj met/meet/VERB/0/root/past the//DET/4/det owner//NOUN/2/obj "
            "of//ADP/7/case some//DET/7/det land//NOUN/4/nmod .//PUNCT/2/punct",
            NEGATED,
            "Ada did not meet the owner of some land.",
        ),
        (
            "es",
            "Algunos/alguno/PRON/2/nsubj/men cantan/cantar/VERB/0/root/plur .//PUNCT/2/punct",
            NEGATED,
            "Algunos no cantan.",
        ),
        (
            "es",
            "Ana//PROPN/2/nsubj puede/poder/VERB/0/root/pres .//PUNCT/2/punct",
            {"modal": "poder"},
            "Ana puede.",
        ),
        (
            "pt",
            "Ana//PROPN/2/nsubj chegou/chegar/VERB/0/root/past já//ADV/5/advmod com//ADP/5/case "
            "febre//NOUN/2/obl .//PUNCT/2/punct",
            NEGATED,
            "Ana não chegou já com febre.",
        ),
        (
            "es",
            "Ana//PROPN/2/nsubj descansa/descansar/VERB/0/root/pres ://PUNCT/4/punct "
            "duerme/dormir/VERB/2/advcl/pres .//PUNCT/2/punct",
            FUTURE,
            "Ana descansará: dormirá.",
        ),
        (
            "es",
            "Mientras/mientras/SCONJ/3/mark Ana//PROPN/3/nsubj cantó/cantar/VERB/7/advcl/past "
            "anoche//ADV/3/advmod ,//PUNCT/3/punct Luis//PROPN/7/nsubj "
            "baila/bailar/VERB/0/root/pres .//PUNCT/7/punct",
            FUTURE,
            "Mientras Ana cantó anoche, Luis bailará.",
        ),
        (
            "pt",
            "“//PUNCT/3/punct Ana//PROPN/3/nsubj canta/cantar/VERB/6/parataxis/pres "
            "”//PUNCT/3/punct ,//PUNCT/3/punct disse/dizer/VERB/0/root/past Rui//PROPN/6/nsubj "
            ".//PUNCT/6/punct",
            NEGATED,
            "Rui não disse: “Ana canta”.",
        ),
    ],
)
def test_an_edit_reaches_what_it_should(language, words, options, expected):
    assert edited(language, words, options) == expected


@pytest.mark.parametrize(
    ("language", "words", "options", "cause"),
    [
        (
            "en",
            "Sing/sing/VERB/0/root/order .//PUNCT/1/punct",
            {"aspect": "Perf"},
            "a command has no perfect",
        ),
        (
            "en",
            "Ada//PROPN/2/nsubj buys/buy/VERB/0/root/pres bread//NOUN/2/obj and//CCONJ/6/cc "
            "Tom//PROPN/6/nsubj sings/sing/VERB/3/conj/pres .//PUNCT/2/punct",
            FUTURE,
            "a clause that the parse has missed",
        ),
        (
            "es",
            "Ana//PROPN/2/nsubj canta/cantar/VERB/5/parataxis/pres ,//PUNCT/2/punct "
            "Luis//PROPN/5/nsubj baila/bailar/VERB/0/root/pres .//PUNCT/5/punct",
            NEGATED,
            "may be the main one",
        ),
    ],
)
def test_a_doubtful_clause_is_refused(language, words, options, cause):
    with pytest.raises(TreespeakError, match=cause):
        edited(language, words, options)


def test_a_noun_that_is_spelt_like_a_negative_word_is_none():
    words = "Le/le/DET/2/det point//NOUN/3/nsubj compte/compter/VERB/0/root/pres"
    assert edited("fr", words, NEGATED) == "Le point ne compte pas"
