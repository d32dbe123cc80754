"""Rules that overrule a model's form. The expected forms are model-labelled."""

import pytest

import treespeak
from treespeak import Node, Tree
from treespeak.languages import rules_for

KOREAN = """
    하얗+았+다 하얬다  파랗+아서 파래서  누렇+었+다 누렜다  그렇+어야 그래야  빨갛+은 빨간
    노랗+으면 노라면  뿌옇+었+다 뿌옜다  커다랗+ㄴ 커다란
    춥+었+다 추웠다  맵+은 매운  돕+아서 도와서  곱+았+다 고왔다  가깝+아 가까워  눕+으면 누우면
    싣+었+다 실었다  깨닫+았+다 깨달았다  걷+으면 걸으면  듣+ㄴ 들은
    짓+었+다 지었다  낫+아서 나아서  젓+으면 저으면  붓+은 부은
    모르+았+다 몰랐다  기르+어 길러  서두르+었+다 서둘렀다  따르+아 따라  푸르+어 푸르러
    바쁘+았+다 바빴다  슬프+어서 슬퍼서  푸+었+다 펐다  살+는 사는  만들+으니까 만드니까
    팔+시+어요 파세요  사랑+스럽+었+다 사랑스러웠다
"""


@pytest.mark.parametrize(("lemma", "form"), [*zip(*[iter(KOREAN.split())] * 2, strict=True)])
def test_an_irregular_korean_stem(lemma, form):
    assert rules_for("ko").irregular(Node(lemma, "VERB")) == form


@pytest.mark.parametrize(
    "word",
    [
        *(Node(each, "VERB") for each in ("입+었+다", "닫+아", "웃+어", "좋+은", "내놓+았+다")),
        Node("춥+고", "ADJ"),
        Node("밥+을", "NOUN"),
        Node("옷+은", "VERB", xpos="NNG+JX"),
    ],
    ids=lambda word: word.lemma,
)
def test_a_regular_stem_or_a_noun_is_left_to_the_model(word):
    assert rules_for("ko").irregular(word) is None


def test_the_korean_model_takes_the_rules_form_for_a_lemma_that_it_has_not_seen():
    assert treespeak.load("ko")(Node("뽀얗+았+다", "ADJ", "root", xpos="VA+EP+EF")).text == "뽀얬다"


def test_a_russian_lemma_in_capitals_stays_so_unless_all_are():
    def said(verb, subject, release):
        noun = Node(subject, "PROPN", "nsubj", {"Case": "Nom", "Number": "Sing"})
        root = Node(verb, "VERB", "root", {"Tense": "Past", "Gender": "Fem"}, [noun])
        return russian(Tree(root, release=release)).text.split()

    russian = treespeak.load("ru")
    assert "ЮНЕСКО" in said("ответить", "ЮНЕСКО", "later")
    assert "ОБСЕ" in said("ответить", "ОБСЕ", "2.3")
    assert "Москва" in said("ОТВЕТИТЬ", "МОСКВА", "later")
    assert "отфутболила" in map(str.lower, said("ОТФУТБОЛИТЬ", "МОСКВА", "2.3"))
    assert not any(word[1].isupper() for word in said("ОТФУТБОЛИТЬ", "МОСКВА", "2.3"))
    assert russian(Node("ГАИ", "NOUN", "root")).text == "ГАИ"
