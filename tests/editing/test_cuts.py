"""Dropping a phrase, or moving it with the voice: what stays whole, and what bars the cut."""

import contextlib
import re

import pytest
from brief_parses import edited, tree_of

import treespeak
from treespeak import TreespeakError

PAST = "Fin,Ind,Past,3,Sing"
NOW = "Fin,Ind,Pres,3,Sing"
ADA = "Ada/PROPN/2/nsubj//Sing"
PASSIVE = {"voice": "passive"}
TWO_CLAUSES = (
    f"The/DET/2/det cook/NOUN/3/nsubj//Sing came/VERB/0/root/come/{PAST} and/CCONJ/7/cc "
    f"the/DET/6/det guest/NOUN/7/nsubj//Sing left/VERB/3/conj/leave/{PAST} ./PUNCT/3/punct"
)
TWO_AGENTS = (
    f"It/PRON/3/nsubj:pass//3,Sing was/AUX/3/aux:pass/be/{PAST} made/VERB/0/root/make/Part,Past "
    "by/ADP/5/case Ada/PROPN/3/obl:agent and/CCONJ/7/cc Bo/PROPN/5/conj ./PUNCT/3/punct"
)


def with_object(verb):
    return f"{ADA} {verb}s/VERB/0/root/{verb}/{NOW} a/DET/4/det map/NOUN/2/obj//Sing"


RIGHT = [
    (
        "en",
        f"{with_object('sign')} ,/PUNCT/8/punct with/ADP/8/case great/ADJ/8/amod "
        "care/NOUN/2/obl//Sing",
        PASSIVE,
        "A map is signed by Ada, with great care",
    ),
    ("en", TWO_CLAUSES, {"drop": ["leave"]}, "The cook came."),
    ("en", TWO_AGENTS, {"drop": ["Bo"]}, "It was made by Ada."),
    ("en", TWO_AGENTS, {"drop": ["Ada"]}, "It was made by Bo."),
    ("en", with_object("read"), {"drop": ["map"]}, "Ada reads"),
    (
        "en",
        f"{ADA} sings/VERB/0/root/sing/{NOW} in/ADP/5/case the/DET/5/det U.S./PROPN/2/obl",
        {"drop": ["U.S."]},
        "Ada sings.",
    ),
    (
        "en",
        f"{ADA} put/VERB/0/root/put/{PAST} Bo/PROPN/2/obj//Sing at/ADP/5/case "
        "ease/NOUN/2/obl//Sing ./PUNCT/2/punct",
        PASSIVE,
        "Bo was put at ease by Ada.",
    ),
    (
        "it",
        f"La/DET/2/det/il/Fem,Sing pioggia/NOUN/3/nsubj//Fem,Sing bagna/VERB/0/root/bagnare/{NOW} "
        "il/DET/5/det//Masc,Sing prato/NOUN/3/obj//Masc,Sing e/CCONJ/7/cc "
        f"continua/VERB/3/conj/continuare/{NOW} ./PUNCT/3/punct",
        PASSIVE,
        "Il prato è bagnato dalla pioggia e la pioggia continua.",
    ),
    (
        "de",
        f"{ADA} ruft/VERB/0/root/rufen/{NOW} Bo/PROPN/2/obj//Sing nicht/PART/2/advmod "
        ",/PUNCT/6/punct oder/CCONJ/2/cc",
        PASSIVE,
        "Bo wird nicht von Ada gerufen, oder",
    ),
    (
        "en",
        "Tea/NOUN/8/nsubj//Sing –/PUNCT/4/punct or/CCONJ/4/cc juice/NOUN/1/conj//Sing "
        f"from/ADP/6/case Spain/PROPN/4/nmod –/PUNCT/4/punct helps/VERB/0/root/help/{NOW}",
        {"drop": ["Spain"]},
        "Tea – or juice – helps",
    ),
]

REFUSED = [
    ("en", with_object("need"), {"drop": ["map"]}, "'need' needs"),
    (
        "en",
        f"{ADA} is/VERB/0/root/be/{NOW} at/ADP/4/case home/NOUN/2/obl//Sing now/ADV/2/advmod",
        {"drop": ["home"]},
        "'be' needs",
    ),
    (
        "en",
        f"{ADA} starts/VERB/0/root/start/{NOW} at/ADP/4/case noon/NOUN/2/obl//Sing "
        ",/PUNCT/7/punct the/DET/7/det hour/NOUN/2/obj//Sing",
        PASSIVE,
        "a comma parts",
    ),
    (
        "fr",
        f"Ada/PROPN/3/nsubj se/PRON/3/expl:pv rend/VERB/0/root/rendre/{NOW} à/ADP/5/case "
        "Lyon/PROPN/3/obl",
        {"drop": ["Lyon"]},
        "'rendre' needs",
    ),
    (
        "fr",
        f"{ADA} visite/VERB/0/root/visiter/{NOW} San/PROPN/2/obj Marco/PROPN/3/nmod",
        {"drop": ["Marco"]},
        "parts 'San' from 'Marco'",
    ),
    (
        "de",
        f"{ADA} schläft/VERB/0/root/schlafen/{NOW} nicht/PART/4/advmod lange/ADV/2/advmod",
        {"drop": ["lange"]},
        "'schlafen' needs",
    ),
    (  # "smiles" may be Ada's
        "en",
        f"{with_object('find')} that/PRON/6/nsubj//Rel helps/VERB/4/acl:relcl/help/{NOW} "
        f"and/CCONJ/8/cc smiles/VERB/6/conj/smile/{NOW}",
        PASSIVE,
        "may be a main verb",
    ),
    (
        "en",
        f"{with_object('draw')} for/ADP/6/case herself/PRON/2/obl//3,Sing,Fem,Reflex=Yes",
        PASSIVE,
        "stands for the subject",
    ),
    (
        "en",
        f"The/DET/2/det kit/NOUN/3/nsubj//Sing includes/VERB/0/root/include/{NOW} a/DET/5/det "
        "map/NOUN/3/obj//Sing",
        PASSIVE,
        "has no passive",
    ),
]


@pytest.mark.parametrize(("language", "parse", "edit", "expected"), RIGHT)
def test_a_cut_is_right(language, parse, edit, expected):
    assert edited(parse, language, **edit) == expected


@pytest.mark.parametrize(("language", "parse", "edit", "cause"), REFUSED)
def test_a_cut_is_refused(language, parse, edit, cause):
    with pytest.raises(TreespeakError, match=cause):
        edited(parse, language, **edit)


@pytest.mark.parametrize(("language", "parse"), sorted({each[:2] for each in RIGHT + REFUSED}))
def test_any_drop_keeps_every_other_noun_and_verb(language, parse):
    tree, realiser = tree_of(parse, language), treespeak.load(language)
    words = tree.root.parse.sentence.words
    for id_ in [each.id for each in tree.walk()][1:]:
        copy = tree.copy()
        copy.drop(next(each for each in copy.walk() if each.id == id_))
        kept = [words[e.id - 1].form for e in copy.walk() if e.upos in ("NOUN", "PROPN", "VERB")]
        with contextlib.suppress(TreespeakError):
            said = re.findall(r"[\w.]+\b\.?", realiser(copy).text.lower())
            assert {e.lower().strip(".") for e in kept} <= {e.strip(".") for e in said}


def test_an_elided_word_is_written_out_before_a_new_consonant():
    parse = f"Léa/PROPN/2/nsubj sait/VERB/0/root/savoir/{NOW} ce/PRON/2/obj qu'/PRON/6/obj/que/Rel "
    parse += f"Ada/PROPN/6/nsubj dit/VERB/3/acl:relcl/dire/{NOW}"
    tree = tree_of(parse, "fr", "Léa sait ce qu'Ada dit")
    tree.find("Ada").set(lemma="Tom")
    assert treespeak.load("fr")(tree).text == "Léa sait ce que Tom dit"


def test_a_quoted_verb_does_not_follow_a_subject_outside_its_quotation():
    parse = f'The/DET/2/det map/NOUN/4/nsubj//Sing "/PUNCT/4/punct helps/VERB/0/root/help/{NOW} '
    tree = tree_of(parse + 'Ada/PROPN/4/obj "/PUNCT/4/punct', "en", 'The map "helps Ada"')
    tree.find("map").set(number="Plur")
    with pytest.raises(TreespeakError, match="'helps', which is quoted"):
        treespeak.load("en")(tree)
