import pytest
from hypothesis import given
from hypothesis import strategies as st

from treespeak.languages import rules_for
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.tree import Node

CODES = ("ar", "es", "fr", "hi", "id", "ko", "pt", "ru")


def word(form, lemma, upos, relation="dep", **features):
    return Word(1, form, lemma, upos, "_", features, 0, relation)


@pytest.mark.parametrize(
    ("code", "words", "token"),
    [
        ("es", "dar se lo", "dárselo"),
        ("es", "decir le", "decirle"),
        ("es", "diciendo le", "diciéndole"),
        ("es", "oír lo", "oírlo"),
        ("es", "cuente nos", "cuéntenos"),
        ("es", "siga me", "sígame"),
        ("es", "da me", "dame"),
        ("es", "da me lo", "dámelo"),
        ("es", "está te", "estate"),
        ("es", "vamos nos", "vámonos"),
        ("es", "construir se lo", "construírselo"),
        ("es", "de el", None),
        ("pt", "fazer o", "fazê-lo"),
        ("pt", "fazê lo", "fazê-lo"),
        ("pt", "visitar as", "visitá-las"),
        ("pt", "substituir o", "substituí-lo"),
        ("pt", "seguir o", "segui-lo"),
        ("pt", "dão o", "dão-no"),
        ("pt", "encontramos nos", "encontramo-nos"),
        ("pt", "de o", None),
        ("ar", "و ل الدولة", "وللدولة"),
        ("ar", "ل اللجنة", "للجنة"),
        ("ar", "ألقى ها", "ألقاها"),
        ("ar", "من ما", "مما"),
    ],
)
def test_clitics_fuse(code, words, token):
    assert rules_for(code).fuse(words.split()) == token


@pytest.mark.parametrize(
    ("code", "tagged", "expected"),
    [
        ("fr", "le/DET homme/NOUN", "l' homme"),
        ("fr", "le/DET héros/NOUN", "le héros"),
        ("fr", "le/DET IIe/ADJ siècle/NOUN", "le IIe siècle"),
        ("fr", "ce/DET homme/NOUN", "cet homme"),
        ("fr", "Ce/PRON est/AUX", "C' est"),
        ("fr", "ma/DET amie/NOUN", "mon amie"),
        ("fr", "beau/ADJ arbre/NOUN", "bel arbre"),
        ("fr", "beau/ADJ et/CCONJ", "beau et"),
        ("fr", "que/SCONJ à/ADP les/DET", "qu' à les"),
        ("fr", "de/ADP «/PUNCT agir/VERB", "d' « agir"),
        ("fr", "a/AUX il/PRON", "a -t-il"),
        ("fr", "est/AUX ce/PRON encore/ADV", "est -ce encore"),
        ("fr", "si/SCONJ il/PRON", "s' il"),
        ("fr", "si/SCONJ elle/PRON", "si elle"),
        ("es", "y/CCONJ hijos/NOUN", "e hijos"),
        ("es", "y/CCONJ hielo/NOUN", "y hielo"),
        ("es", "o/CCONJ otro/DET", "u otro"),
    ],
)
def test_sandhi_is_made_and_undone(code, tagged, expected):
    language = rules_for(code)
    bare, tags = zip(*(each.split("/") for each in tagged.split()), strict=True)
    relations = ["nsubj" if tag == "PRON" else "dep" for tag in tags]
    nodes = list(map(Node, bare, tags, relations))
    forms = list(bare)
    for place in reversed(range(len(forms))):
        if forms[place].lower() in language.triggers:
            forms[place] = language.sandhi(place, forms, nodes)
    assert " ".join(forms) == expected

    gender = {"Gender": "Fem" if bare[0] == "ma" else "Masc"}
    rows = enumerate(zip(forms, nodes, strict=True), 1)
    words = [Word(n, form, w.lemma, w.upos, "_", gender, 1, w.relation) for n, (form, w) in rows]
    assert tuple(language.underlying(each, Sentence(words)) for each in words) == bare


@pytest.mark.parametrize(
    ("code", "lemma", "plain"),
    [
        ("ko", "학교+에서", "학교에서"),
        ("ko", "가+았+다", "갔다"),
        ("ko", "먹+ㄴ", "먹은"),
        ("ko", "새롭+ㄴ", "새로운"),
        ("ko", "살+ㅁ", "삶"),
        ("ko", "C++", "C++"),
        ("ko", "+", "+"),
        ("hi", "COMMA", ","),
        ("ru", "США", "США"),
        ("ru", "В", "в"),
        ("ru", "NASA", "NASA"),
        ("ar", "كِتَاب", "كتاب"),
    ],
)
def test_a_lemma_has_a_plain_spelling(code, lemma, plain):
    assert rules_for(code).plain(lemma) == plain


PIECES = [
    "+",
    "-",
    "하",
    "았",
    "ㄴ",
    "r",
    "s",
    "a",
    "o",
    "lo",
    "se",
    "é",
    "me",
    "ل",
    "ال",
    "ه",
    "Я",
]
FORMS = st.lists(st.sampled_from(PIECES), min_size=1, max_size=4).map("".join)


@given(st.sampled_from(CODES), st.lists(FORMS, min_size=2, max_size=3))
def test_no_rule_makes_a_word_vanish(code, forms):
    language = rules_for(code)
    assert language.plain(forms[0])
    assert language.fuse(forms) != ""
    assert language.backdate(word(forms[0], forms[1], "VERB")).lemma
