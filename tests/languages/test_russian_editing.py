import pytest
from brief_parses import edited

from treespeak import TreespeakError
from treespeak.build import adjective, adverb, name, noun, pronoun

STOP = " ./PUNCT/{}/punct"
SOLD = (
    "Молодая/ADJ/2/amod/молодой/Nom,Fem,Sing "
    "хозяйка/NOUN/3/nsubj/хозяйка/Nom,Fem,Sing,Animacy=Anim "
    "продала/VERB/0/root/продать/Fem,Sing,Past,Fin,Ind,Aspect=Perf "
    "свою/DET/5/det/свой/Acc,Fem,Sing лодку/NOUN/3/obj/лодка/Acc,Fem,Sing,Animacy=Inan"
) + STOP.format(3)
READS = (
    "Он/PRON/2/nsubj/он/Nom,Masc,Sing,3 читает/VERB/0/root/читать/Sing,3,Pres,Fin,Ind "
    "и/CCONJ/4/cc пишет/VERB/2/conj/писать/Sing,3,Pres,Fin,Ind "
    "в/ADP/7/case старом/ADJ/7/amod/старый/Case=Loc,Masc,Sing "
    "дворе/NOUN/2/obl/двор/Case=Loc,Masc,Sing"
) + STOP.format(2)
IS = (
    "Тверь/PROPN/4/nsubj/Тверь/Nom,Fem,Sing —/PUNCT/4/punct "
    "большой/ADJ/4/amod/большой/Nom,Masc,Sing "
    "город/NOUN/0/root/город/Nom,Masc,Sing"
) + STOP.format(4)
HAS = (
    "У/ADP/2/case нас/PRON/3/obl/мы/Gen,Plur,1 есть/VERB/0/root/быть/Sing,3,Pres,Fin,Ind "
    "карта/NOUN/3/nsubj/карта/Nom,Fem,Sing"
) + STOP.format(3)
BUILT = (
    "Мост/NOUN/3/nsubj:pass/мост/Nom,Masc,Sing,Animacy=Inan "
    "был/AUX/3/aux:pass/быть/Masc,Sing,Past,Fin,Ind "
    "построен/VERB/0/root/построить/Masc,Sing,Past,Part,Variant=Short,Voice=Pass "
    "двумя/NUM/5/nummod/два/Case=Ins братьями/NOUN/3/obl:agent/брат/Case=Ins,Masc,Plur,Animacy=Anim"
) + STOP.format(3)
WHICH = (
    "Книга/NOUN/7/nsubj/книга/Nom,Fem,Sing ,/PUNCT/4/punct "
    "которая/PRON/4/nsubj/который/Nom,Fem,Sing "
    "лежит/VERB/1/acl:relcl/лежать/Sing,3,Pres,Fin,Ind здесь/ADV/4/advmod ,/PUNCT/4/punct "
    "интересна/ADJ/0/root/интересный/Fem,Sing,Variant=Short"
) + STOP.format(7)

CASES = [
    (SOLD, {"tense": "Fut"}, "Молодая хозяйка продаст свою лодку."),
    (SOLD, {"negated": True, "question": True}, "Молодая хозяйка не продала свою лодку?"),
    (SOLD, {"mood": "Cnd"}, "Молодая хозяйка продала бы свою лодку."),
    (SOLD, {"mood": "Nec"}, "Молодая хозяйка должна была продать свою лодку."),
    (SOLD, {"at": "хозяйка", "number": "Plur"}, "Молодые хозяйки продали свою лодку."),
    (SOLD, {"at": "хозяйка", "lemma": "рыбак"}, "Молодой рыбак продал свою лодку."),
    (SOLD, {"at": "лодка", "lemma": "конь"}, "Молодая хозяйка продала своего коня."),
    (SOLD, {"at": "лодка", "count": 5}, "Молодая хозяйка продала свои 5 лодок."),
    (SOLD, {"lemma": "управлять"}, "Молодая хозяйка управляла своей лодкой."),
    (SOLD, {"subject": pronoun("мы")}, "Мы продали свою лодку."),
    (SOLD, {"recipient": name("Олег")}, "Молодая хозяйка продала Олегу свою лодку."),
    (SOLD, {"object": noun("кот", adjective("рыжий"))}, "Молодая хозяйка продала рыжего кота."),
    (
        SOLD,
        {"at": "лодка", "add": [adjective("новый")]},
        "Молодая хозяйка продала свою новую лодку.",
    ),
    (SOLD, {"add": [adverb("быстро")]}, "Молодая хозяйка быстро продала свою лодку."),
    (SOLD, {"object": pronoun("ничто")}, "Молодая хозяйка ничего не продала."),
    (READS, {"tense": "Past"}, "Он читал и писал в старом дворе."),
    (READS, {"tense": "Fut"}, "Он будет читать и писать в старом дворе."),
    (READS, {"modal": "мочь"}, "Он может читать и писать в старом дворе."),
    (READS, {"at": "он", "person": "1"}, "Я читаю и пишу в старом дворе."),
    (READS, {"drop": ["старый"]}, "Он читает и пишет во дворе."),
    (READS, {"at": "двор", "lemma": "сад"}, "Он читает и пишет в старом саду."),
    (READS, {"at": "двор", "preposition": "около"}, "Он читает и пишет около старого двора."),
    (READS, {"at": "старый", "degree": "Sup"}, "Он читает и пишет в самом старом дворе."),
    (IS, {"tense": "Past"}, "Тверь была большим городом."),
    (IS, {"negated": True}, "Тверь — не большой город."),
    (IS, {"drop": ["большой"]}, "Тверь — город."),
    (HAS, {"negated": True}, "У нас нет карты."),
    (HAS, {"negated": True, "tense": "Past"}, "У нас не было карты."),
    (BUILT, {"voice": "active"}, "Два брата построили мост."),
    (BUILT, {"tense": "Fut", "negated": True}, "Мост не будет построен двумя братьями."),
    (BUILT, {"drop": ["два"]}, "Мост был построен братьями."),
    (WHICH, {"at": "книга", "number": "Plur"}, "Книги, которые лежат здесь, интересны."),
    (
        BUILT.replace("Variant", "StyleVariant"),
        {"at": "мост", "number": "Plur"},
        "Мосты были построены двумя братьями.",
    ),
    (WHICH, {"tense": "Past"}, "Книга, которая лежит здесь, была интересна."),
]


@pytest.mark.parametrize(("parse", "edit", "expected"), CASES, ids=range(len(CASES)))
def test_edit(parse, edit, expected):
    assert edited(parse, "ru", **edit) == expected


@pytest.mark.parametrize(
    ("parse", "edit", "reason"),
    [
        (SOLD, {"tense": "Pres"}, "perfective"),
        (SOLD, {"aspect": "Prog"}, "aspect"),
        (HAS, {"voice": "passive"}, "no object"),
        (SOLD, {"voice": "passive"}, "pronoun"),
        (BUILT, {"at": "брат", "number": "Sing"}, "is counted"),
    ],
    ids=range(5),
)
def test_refusal(parse, edit, reason):
    with pytest.raises(TreespeakError, match=reason):
        edited(parse, "ru", **edit)
