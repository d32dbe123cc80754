"""Edits of Russian parses, annotated as treebanks have them."""

import pytest
from brief_parses import tree_of

import treespeak
from treespeak import TreespeakError
from treespeak.build import name

HE = "Он/PRON/{}/nsubj/он/Nom,Masc,Sing,3 "
MUST = (
    "Она/PRON/2/nsubj/она/Nom,Fem,Sing,3 должна/ADJ/0/root/должен/Fem,Sing,Variant=Short "
    "уйти/VERB/2/xcomp/уйти/Inf ./PUNCT/2/punct"
)
MAY = "Нам/PRON/2/iobj/мы/Dat,Plur,1 можно/VERB/0/root войти/VERB/2/xcomp/войти/Inf ./PUNCT/2/punct"
NEED = MAY.replace("можно/VERB", "надо/ADV").replace("xcomp", "csubj")
COLD = (
    "Мне/PRON/2/iobj/я/Dat,Sing,1 холодно/ADJ/0/root/холодный/Neut,Sing,Variant=Short "
    "./PUNCT/2/punct"
)
NONE = (
    "Здесь/ADV/2/advmod нет/VERB/0/root/нет/Sing,3,Pres,Fin,Ind "
    "воды/NOUN/2/nsubj/вода/Gen,Fem,Sing ./PUNCT/2/punct"
)
UNREAD = HE.format(3) + (
    "не/PART/3/advmod читал/VERB/0/root/читать/Masc,Sing,Past,Fin,Ind "
    "письма/NOUN/3/obj/письмо/Gen,Neut,Sing ./PUNCT/3/punct"
)
WHETHER = (
    "Знает/VERB/0/root/знать/Sing,3,Pres,Fin,Ind ли/PART/1/advmod "
    "он/PRON/1/nsubj/он/Nom,Masc,Sing,3 "
    "ответ/NOUN/1/obj/ответ/Acc,Masc,Sing ?/PUNCT/1/punct"
)
WOULD = (
    "Я/PRON/3/nsubj/я/Nom,Sing,1 бы/AUX/3/aux купила/VERB/0/root/купить/Fem,Sing,Past,Fin,Ind "
    "дом/NOUN/3/obj/дом/Acc,Masc,Sing ./PUNCT/3/punct"
)
BUILDING = (
    "Дом/NOUN/2/nsubj:pass/дом/Nom,Masc,Sing строится/VERB/0/root/строиться/Sing,3,Pres,Fin,Ind "
    "соседом/NOUN/2/obl:agent/сосед/Case=Ins,Masc,Sing ./PUNCT/2/punct"
)
OPENED = (
    "Музей/NOUN/2/nsubj:pass/музей/Nom,Masc,Sing "
    "открыт/VERB/0/root/открыть/Masc,Sing,Past,Part,Variant=Short,Voice=Pass "
    "мэром/NOUN/2/obl:agent/мэр/Case=Ins,Masc,Sing ./PUNCT/2/punct"
)
THAT_IS = (
    "Кит/NOUN/4/nsubj/кит/Nom,Masc,Sing --/PUNCT/4/punct это/PART/4/expl "
    "зверь/NOUN/0/root/зверь/Nom,Masc,Sing ./PUNCT/4/punct"
)
COUNTED = (
    "Пришло/VERB/0/root/прийти/Neut,Sing,Past,Fin,Ind пять/NUM/3/nummod:gov/пять/Nom "
    "гостей/NOUN/1/nsubj/гость/Gen,Masc,Plur ./PUNCT/1/punct"
)
OLDER = (
    "Гости/NOUN/2/nsubj/ГОСТЬ/Nom,Masc,Plur съели/VERB/0/root/СЪЕСТЬ/Plur,Past "
    "пирог/NOUN/2/obj/ПИРОГ/Acc,Masc,Sing ./PUNCT/2/punct"
)
OLDER_PASSIVE = (
    "Планы/NOUN/3/nsubj:pass/план/Nom,Masc,Plur были/AUX/3/aux:pass/быть/Plur,Past "
    "сорваны/VERB/0/root/сорвать/Plur ./PUNCT/3/punct"
)
NO_YO = (
    "Ее/DET/2/det/ее брат/NOUN/3/nsubj/брат/Nom,Masc,Sing "
    "пел/VERB/0/root/петь/Masc,Sing,Past,Fin,Ind ./PUNCT/3/punct"
)
WHEN = HE.format(2) + (
    "спит/VERB/0/root/спать/Sing,3,Pres,Fin,Ind ,/PUNCT/6/punct когда/SCONJ/6/mark "
    "мы/PRON/6/nsubj/мы/Nom,Plur,1 работаем/VERB/2/advcl/работать/Plur,1,Pres,Fin,Ind "
    "./PUNCT/2/punct"
)
SAYS = WHEN.replace("спит/VERB/0/root/спать", "знает/VERB/0/root/знать")
SAYS = SAYS.replace("когда", "что").replace("advcl", "ccomp")
SOMEBODY = (
    "Кто-то/PRON/3/nsubj/кто-то/Nom уже/ADV/3/advmod "
    "пришёл/VERB/0/root/прийти/Masc,Sing,Past,Fin,Ind ./PUNCT/3/punct"
)
ALWAYS = (
    HE.format(3) + "всегда/ADV/3/advmod спит/VERB/0/root/спать/Sing,3,Pres,Fin,Ind ./PUNCT/3/punct"
)
YESTERDAY = ALWAYS.replace("всегда", "вчера").replace(
    "спит/VERB/0/root/спать/Sing,3,Pres", "спал/VERB/0/root/спать/Masc,Sing,Past"
)
SIGHED = (
    "—/PUNCT/3/punct Я/PRON/3/nsubj/я/Nom,Sing,1 спешу/VERB/0/root/спешить/Sing,1,Pres,Fin,Ind "
    ",/PUNCT/6/punct —/PUNCT/6/punct вздыхает/VERB/3/parataxis/вздыхать/Sing,3,Pres,Fin,Ind "
    "Анна/PROPN/6/nsubj/Анна/Nom,Fem,Sing ./PUNCT/3/punct"
)
FLOWS = (
    "Течёт/VERB/0/root/течь/Sing,3,Pres,Fin,Ind на/ADP/3/case юг/NOUN/1/obl/юг/Acc,Masc,Sing "
    "./PUNCT/1/punct"
)
BOUGHT = "Купила/VERB/0/root/купить/Fem,Sing,Past,Fin,Ind хлеб/NOUN/1/obj/хлеб/Acc,Masc,Sing"
OPEN = "Открой/VERB/0/root/открыть/Sing,2,Fin,Imp окно/NOUN/1/obj/окно/Acc,Neut,Sing"
WASHES = HE.format(2) + "моет/VERB/0/root/мыть/Sing,3,Pres,Fin,Ind меня/PRON/2/obj/я/Acc,Sing,1"
DEPTH = (
    "Глубина/NOUN/4/nsubj/глубина/Nom,Fem,Sing —/PUNCT/4/punct 7/NUM/4/nummod:gov "
    "метров/NOUN/0/root/метр/Gen,Masc,Plur ./PUNCT/4/punct"
)

VETERAN = (
    "Участница/NOUN/0/root/участница/Animacy=Anim,Nom,Fem,Sing "
    "похода/NOUN/1/nmod/поход/Gen,Masc,Sing ./PUNCT/1/punct"
)
SEATS = (
    "Здесь/ADV/2/advmod имеются/VERB/0/root/иметься/Plur,3,Pres,Fin,Ind "
    "места/NOUN/2/nsubj/место/Nom,Neut,Plur ./PUNCT/2/punct"
)
MATTERS = (
    "Цена/NOUN/2/nsubj/цена/Nom,Fem,Sing играет/VERB/0/root/играть/Sing,3,Pres,Fin,Ind "
    "роль/NOUN/2/obj/роль/Acc,Fem,Sing ./PUNCT/2/punct"
)
AMOUNTS = (
    "Долг/NOUN/2/nsubj/долг/Nom,Masc,Sing составил/VERB/0/root/составить/Masc,Sing,Past,Fin,Ind "
    "5/NUM/4/nummod:gov рублей/NOUN/2/obj/рубль/Gen,Masc,Plur ./PUNCT/2/punct"
)
UNKNOWN = HE.format(2) + (
    "видит/VERB/0/root/видеть/Sing,3,Pres,Fin,Ind "
    "шмурдинг/NOUN/2/obj/шмурдинг/Animacy=Inan,Acc,Masc,Sing ./PUNCT/2/punct"
)
SINCE = (
    "С/ADP/2/case мая/NOUN/4/nmod/май/Gen,Masc,Sing —/PUNCT/4/punct "
    "учительница/NOUN/0/root/учительница/Animacy=Anim,Nom,Fem,Sing ./PUNCT/4/punct"
)
WARM = (
    "Море/NOUN/4/nsubj/море/Nom,Neut,Sing в/ADP/3/case июле/NOUN/4/nmod/июль/Case=Loc,Masc,Sing "
    "тёплое/ADJ/0/root/тёплый/Nom,Neut,Sing ./PUNCT/4/punct"
)
STRESSED = (
    "Каза́нь/PROPN/3/nsubj/Казань/Nom,Fem,Sing --/PUNCT/3/punct "
    "город/NOUN/0/root/город/Nom,Masc,Sing ./PUNCT/3/punct"
)
ADJECTIVAL = STRESSED.replace("Каза́нь/PROPN/3/nsubj/Казань", "Шумская/ADJ/3/nsubj/шумский")
READING = "Читаю/VERB/0/root/читать/Sing,1,Pres,Fin,Ind ./PUNCT/1/punct"
LET = (
    "Пусть/PART/3/advmod "
    + HE.format(3).replace("Он", "он")
    + ("уйдёт/VERB/0/root/уйти/Sing,3,Fut,Fin,Ind ./PUNCT/3/punct")
)
ALIAS = (
    "Мост/NOUN/6/nsubj/мост/Nom,Masc,Sing (/PUNCT/4/punct или/CCONJ/4/cc "
    "виадук/NOUN/1/conj/виадук/Nom,Masc,Sing )/PUNCT/4/punct "
    "стоит/VERB/0/root/стоять/Sing,3,Pres,Fin,Ind ./PUNCT/6/punct"
)
SHOULD = (
    "Следует/VERB/0/root/следовать/Sing,3,Pres,Fin,Ind ждать/VERB/1/csubj/ждать/Inf ./PUNCT/1/punct"
)
LISTED = (
    "2/NUM/0/root )/PUNCT/1/punct Гости/NOUN/4/nsubj/гость/Nom,Masc,Plur "
    "ушли/VERB/1/parataxis/уйти/Plur,Past,Fin,Ind"
)
TIRED = (
    "Гости/NOUN/2/nsubj/гость/Nom,Masc,Plur ушли/VERB/0/root/уйти/Plur,Past,Fin,Ind "
    "—/PUNCT/4/punct устали/VERB/2/parataxis/устать/Plur,Past,Fin,Ind"
)
CALLED = "Меня/PRON/2/obj/я/Acc,Sing,1 вызывали/VERB/0/root/вызывать/Plur,Past,Fin,Ind"
OWN = (
    "Мы/PRON/2/nsubj/мы/Nom,Plur,1 продали/VERB/0/root/продать/Plur,Past,Fin,Ind "
    "свой/DET/4/det/свой/Acc,Masc,Sing дом/NOUN/2/obj/дом/Acc,Masc,Sing"
)
READY = (
    "Я/PRON/2/nsubj/я/Nom,Sing,1 готова/ADJ/0/root/готовый/Fem,Sing,Variant=Short ,/PUNCT/5/punct "
    "я/PRON/5/nsubj/я/Nom,Sing,1 жду/VERB/2/conj/ждать/Sing,1,Pres,Fin,Ind"
)
MANY = "Книг/NOUN/2/nsubj/книга/Gen,Fem,Plur много/NUM/0/root"
FIRST_TWO = (
    "Первые/ADJ/2/amod/первый/Nom,Plur два/NUM/3/nummod:gov/два/Nom "
    "гостя/NOUN/4/nsubj/гость/Gen,Masc,Sing съели/VERB/0/root/съесть/Plur,Past,Fin,Ind "
    "пирог/NOUN/4/obj/пирог/Acc,Masc,Sing"
)

CASES = [
    (LISTED, {"tense": "Fut"}, "2) Гости уйдут"),
    (TIRED, {"at": "гость", "number": "Sing"}, "Гость ушёл — устал"),
    (CALLED, {"tense": "Fut"}, "Меня будут вызывать"),
    (OWN, {"voice": "passive"}, "Наш дом был продан нами"),
    (READY, {"tense": "Past"}, "Я была готова, я ждала"),
    (MANY, {"tense": "Past"}, "Книг было много"),
    (FIRST_TWO, {"voice": "passive"}, "Пирог был съеден первыми двумя гостями"),
    (OPEN, {"negated": True}, "Не открывай окно"),
    (OPEN, {"tense": "Fut"}, "Ты откроешь окно"),
    (NEED, {"negated": True}, "Нам не надо входить."),
    (STRESSED, {"tense": "Past"}, "Каза́нь была городом."),
    (ADJECTIVAL, {"tense": "Past"}, "Шумская была городом."),
    (READING, {"tense": "Past", "gender": "Fem"}, "Я читала."),
    (SINCE, {"tense": "Past"}, "С мая была учительницей."),
    (WARM, {"negated": True}, "Море в июле не тёплое."),
    (VETERAN, {"tense": "Past"}, "Была участницей похода."),
    (SEATS, {"negated": True}, "Здесь не имеется мест."),
    (MATTERS, {"negated": True}, "Цена не играет роли."),
    (UNKNOWN, {"at": "шмурдинг", "lemma": "собака"}, "Он видит собаку."),
    (UNKNOWN, {"at": "шмурдинг", "lemma": "кот"}, "Он видит кота."),
    (MUST, {"tense": "Past"}, "Она должна была уйти."),
    (MUST, {"negated": True}, "Она не должна уйти."),
    (MAY, {"negated": True}, "Нам нельзя войти."),
    (MAY, {"tense": "Fut"}, "Нам можно будет войти."),
    (NEED, {"tense": "Past"}, "Нам надо было войти."),
    (COLD, {"tense": "Past"}, "Мне было холодно."),
    (NONE, {"negated": False}, "Здесь есть вода."),
    (NONE, {"tense": "Fut"}, "Здесь не будет воды."),
    (UNREAD, {"negated": False}, "Он читал письмо."),
    (UNREAD, {"voice": "passive"}, "Письмо не читалось им."),
    (UNREAD, {"tense": "Fut"}, "Он не будет читать письма."),
    (WHETHER, {"question": False}, "Он знает ответ."),
    (WHETHER, {"tense": "Fut"}, "Будет ли он знать ответ?"),
    (WOULD, {"negated": True}, "Я бы не купила дом."),
    (WOULD, {"mood": "Ind", "tense": "Past"}, "Я купила дом."),
    (BUILDING, {"voice": "active"}, "Сосед строит дом."),
    (BUILDING, {"tense": "Fut"}, "Дом будет строиться соседом."),
    (OPENED, {"tense": "Past"}, "Музей был открыт мэром."),
    (OPENED, {"voice": "active"}, "Мэр открыл музей."),
    (THAT_IS, {"tense": "Past"}, "Кит был зверем."),
    (THAT_IS, {"at": "кит", "number": "Plur"}, "Киты -- это звери."),
    (COUNTED, {"tense": "Fut"}, "Придёт пять гостей."),
    (OLDER, {"tense": "Fut"}, "Гости съедят пирог."),
    (OLDER_PASSIVE, {"tense": "Fut"}, "Планы будут сорваны."),
    (OLDER_PASSIVE, {"tense": "Pres"}, "Планы сорваны."),
    (NO_YO, {"tense": "Pres"}, "Ее брат поет."),
    (NO_YO.replace("Ее", "Её"), {"tense": "Pres"}, "Её брат поёт."),
    (WHEN, {"tense": "Past"}, "Он спал, когда мы работали."),
    (SAYS, {"tense": "Past"}, "Он знал, что мы работаем."),
    (SOMEBODY, {"negated": True}, "Никто ещё не пришёл."),
    (ALWAYS, {"negated": True}, "Он не всегда спит."),
    (SIGHED, {"tense": "Past"}, "— Я спешу, — вздыхала Анна."),
    (FLOWS, {"tense": "Past", "gender": "Fem"}, "Текла на юг."),
    (DEPTH, {"tense": "Past"}, "Глубина была 7 метров."),
    (LET, {"negated": True}, "Пусть он не уйдёт."),
    (ALIAS, {"at": "мост", "number": "Plur"}, "Мосты (или виадуки) стоят."),
]
REFUSED = [
    (READING, {"tense": "Past"}, "`gender`"),
    (
        UNREAD.replace("читал/VERB/0/root/читать", "получал/VERB/0/root/получать"),
        {"voice": "passive"},
        "no passive",
    ),
    (AMOUNTS, {"voice": "passive"}, "amount"),
    (YESTERDAY, {"tense": "Fut"}, "вчера"),
    (SIGHED, {"negated": True}, "quotation"),
    (FLOWS, {"tense": "Past"}, "gender"),
    (BOUGHT, {"tense": "Fut"}, "person"),
    (WASHES, {"voice": "passive"}, "reflexive"),
    (OPEN.replace("ткрой", "топри").replace("открыть", "отпереть"), {"negated": True}, "imperf"),
    (SHOULD, {"tense": "Fut"}, "no future"),
    (NEED.replace("войти", "влезть"), {"negated": True}, "imperfective"),
    (CALLED, {"voice": "passive"}, "reflexive"),
    (DEPTH, {"subject": name("Олег")}, "amount"),
    ("не/PART/0/root", {"negated": False}, "no clause"),
]


def edited(parse, at=None, **options):
    tree = tree_of(parse, "ru")
    (tree.find(at) if at else tree).set(**options)
    return treespeak.load("ru")(tree).text


@pytest.mark.parametrize(("parse", "edit", "expected"), CASES, ids=range(len(CASES)))
def test_edit(parse, edit, expected):
    assert edited(parse, **edit) == expected


@pytest.mark.parametrize(("parse", "edit", "reason"), REFUSED, ids=range(len(REFUSED)))
def test_refusal(parse, edit, reason):
    with pytest.raises(TreespeakError, match=reason):
        edited(parse, **edit)


def test_a_plural_that_the_dictionary_lacks_is_not_left_as_it_was():
    leaves = (
        "Листья/NOUN/2/nsubj/лист/Nom,Masc,Plur падают/VERB/0/root/падать/Plur,3,Pres,Fin,Ind "
        "./PUNCT/2/punct"
    )
    with pytest.raises(TreespeakError):
        edited(leaves, "лист", number="Sing")


def test_swapping_genders():
    parse = (
        "Учитель/NOUN/2/nsubj/учитель/Nom,Masc,Sing "
        "сказал/VERB/0/root/сказать/Masc,Sing,Past,Fin,Ind "
        ",/PUNCT/6/punct что/SCONJ/6/mark он/PRON/6/nsubj/он/Nom,Masc,Sing,3 "
        "болен/ADJ/2/ccomp/больной/Masc,Sing,Variant=Short ./PUNCT/2/punct"
    )
    swapped = tree_of(parse, "ru").swap_gender()
    assert treespeak.load("ru")(swapped).text == "Учительница сказала, что она больна."


PARSES = list(dict.fromkeys(each for each, _, _ in CASES))


@pytest.mark.parametrize("parse", PARSES, ids=range(len(PARSES)))
def test_the_built_tree_says_the_sentence_with_no_word_pinned(parse):
    tree, russian = tree_of(parse, "ru"), treespeak.load("ru")
    built = tree.built()
    assert russian(built).text == russian(tree).text
    assert not any("form" in each.pins or each.upos == "X" for each in built.walk())
