import copy
import importlib.util
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from treespeak.errors import TreespeakError
from treespeak.formats.conll.rows import format_features
from treespeak.prepare.deep import deep_alignment
from treespeak.trees.features import parse_features
from treespeak.trees.labels import DEEP_RELATIONS
from treespeak.trees.sentence import Sentence, Word

PAST = "Mood=Ind|Tense=Past|VerbForm=Fin"
PRESENT = "Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin"
PARTICIPLE = "Tense=Past|VerbForm=Part"


def sentence(text):
    """Words as `form lemma UPOS[/XPOS] head relation [features]`, separated by semicolons."""
    words = []
    for number, row in enumerate(text.split(";"), 1):
        form, lemma, tags, head, relation, *rest = row.split()
        upos, _, xpos = tags.partition("/")
        features = dict(parse_features("".join(rest))[0])
        words.append(Word(number, form, lemma, upos, xpos or "_", features, int(head), relation))
    return Sentence(words)


def nodes(text, language="en", **options):
    tree = deep_alignment(sentence(text), language, **options).tree
    return {node.lemma: node for node in tree.walk()}


def outline(text, language="en", **options):
    return {
        lemma: f"{node.relation} {format_features(node.features)}"
        for lemma, node in nodes(text, language, **options).items()
    }


CHASE = f"""The the DET 2 det Definite=Def; cats cat NOUN 5 nsubj Number=Plur;
    did do AUX 5 aux {PAST}; not not PART 5 advmod Polarity=Neg;
    chase chase VERB 0 root VerbForm=Inf; a a DET 7 det Definite=Ind;
    mouse mouse NOUN 5 obj Number=Sing; . . PUNCT 5 punct"""
PASSIVE = f"""It it PRON 4 nsubj:pass; 'd would AUX 4 aux VerbForm=Fin;
    be be AUX 4 aux:pass VerbForm=Inf; sent send VERB 0 root {PARTICIPLE}|Voice=Pass;
    By by ADP 8 case; Ann Ann PROPN 8 nmod:poss; ’s ’s PART 6 case; son son NOUN 4 obl:agent"""
ASK = f"""We we PRON 2 nsubj; asked ask VERB 0 root {PAST}; Ann Ann PROPN 2 obj;
    to to PART 5 mark; stay stay VERB 2 xcomp VerbForm=Inf"""


def test_function_words_become_features():
    assert outline(CHASE) == {
        "chase": "ROOT ClauseType=Dec|Tense=Pres",
        "cat": "A1 Definite=Def|Number=Plur",
        "not": "A1INV _",
        "mouse": "A2 Definite=Ind|Number=Sing",
    }
    absorbed = deep_alignment(sentence(CHASE), "en").absorbed
    assert {key: node.id for key, node in absorbed.items()} == {1: 2, 3: 5, 6: 7, 8: 5}


def test_true_tense_keeps_the_tense_of_an_auxiliary():
    assert nodes(CHASE, true_tense=True)["chase"].features["Tense"] == "Past"
    text = "wo wo AUX 2 aux VerbForm=Fin; go go VERB 0 root VerbForm=Inf"
    assert nodes(text, true_tense=True)["go"].features == {"Tense": "Fut"}


@pytest.mark.parametrize(
    ("form", "lemma", "features", "pin"),
    [
        ("ca", "can", "Mood=Pot|Tense=Pres", "can"),
        ("could", "can", "Mood=Pot|Tense=Pres", "could"),
        ("must", "must", "Mood=Nec|Tense=Pres", "must"),
        ("'d", "would", "Mood=Cnd|Tense=Pres", "would"),
        ("'ll", "will", "Tense=Fut", "will"),
        ("'d", "have", "Tense=Pres", None),
    ],
)
def test_modals(form, lemma, features, pin):
    verb = nodes(f"{form} {lemma} AUX 2 aux VerbForm=Fin; go go VERB 0 root", pins=True)["go"]
    assert (format_features(verb.features), verb.pins.get("modal")) == (features, pin)


def test_aspect_and_copula():
    text = f"""she she PRON 4 nsubj; has have AUX 4 aux {PRESENT}; been be AUX 4 aux {PARTICIPLE};
        running run VERB 0 root Tense=Pres|VerbForm=Part"""
    assert outline(text)["run"] == "ROOT Aspect=PerfProg|Tense=Pres"
    text = f"Was be AUX 3 cop {PAST}; it it PRON 3 nsubj; red red ADJ 0 root; ? ? PUNCT 3 punct"
    assert outline(text) == {"red": "ROOT ClauseType=Int|Tense=Past", "it": "A1 _"}


def test_pins_hold_what_the_tree_loses():
    alignment = deep_alignment(sentence(PASSIVE), "en", pins=True)
    assert {node.lemma: (node.relation, node.pins) for node in alignment.tree.walk()} == {
        "send": ("ROOT", {"modal": "would", "voice": "passive"}),
        "it": ("A2", {}),
        "son": ("AM", {"preposition": "by"}),
        "Ann": ("AM", {"preposition": "'s"}),
    }
    assert alignment.pinned == {2: "modal", 5: "preposition", 7: "preposition"}
    assert nodes(ASK, pins=True)["stay"].pins == {"conjunction": "to", "voice": "active"}


def test_a_preposition_with_a_fixed_part_stays_and_pins_that_part():
    text = "because because ADP 3 case; of of ADP 1 fixed; rain rain NOUN 0 root"
    found = nodes(text, pins=True)
    assert (found["because"].relation, found["because"].pins) == ("A2INV", {"preposition": "of"})
    assert found["rain"].pins == {}


@pytest.mark.parametrize(
    ("clause", "label"),
    [
        (f"that that PRON 3 nsubj PronType=Rel; left leave VERB 1 acl:relcl {PAST}", "A1INV"),
        (f"we we PRON 3 nsubj; left leave VERB 1 acl:relcl {PAST}", "A2INV"),
        (f"just just ADV 3 advmod; left leave VERB 1 acl {PARTICIPLE}", "A2INV"),
        ("to to PART 3 mark; leave leave VERB 1 acl VerbForm=Inf", "AM"),
    ],
)
def test_a_clause_is_labelled_with_the_role_of_its_noun(clause, label):
    found = nodes(f"train train NOUN 0 root; {clause}")
    assert found["leave"].relation == label
    assert "that" not in found


def test_chance_deals_contested_slots_both_ways():
    def slots(chance):
        return tuple(node.relation for node in nodes(ASK, chance=chance)["ask"].dependents)

    assert slots(None) == ("A1", "A2", "A3")
    assert {slots(Random(seed)) for seed in range(20)} == {("A1", "A2", "A3"), ("A1", "A3", "A2")}


def test_spanish_dummy_subject():
    text = f"""Hemos haber AUX 2 aux Number=Plur|Person=1|Tense=Pres|VerbForm=Fin;
        comido comer VERB 0 root {PARTICIPLE}"""
    alignment = deep_alignment(sentence(text), "es")
    [dummy] = alignment.tree.root.dependents
    assert (dummy.id, dummy.upos, dummy in alignment.origins) == (3, "PRON", False)
    assert outline(text, "es") == {
        "comer": "ROOT Aspect=Perf|Tense=Pres",
        "_": "A1 Gender=-|Number=Plur|Person=1|PronType=Prs",
    }


def test_french_keeps_the_preposition_of_a_modifier():
    text = f"""Léa Léa PROPN 2 nsubj; parle parler VERB 0 root {PRESENT}; d' de ADP 4 case;
        art art NOUN 2 obl:arg; à à ADP 6 case; Lyon Lyon PROPN 2 obl:mod"""
    found = nodes(text, "fr", pins=True)
    assert {lemma: node.relation for lemma, node in found.items()} == {
        "parler": "ROOT",
        "Léa": "A1",
        "art": "A2",
        "Lyon": "AM",
        "à": "A2INV",
    }
    assert found["art"].pins == {"preposition": "de"}


@pytest.mark.parametrize(
    ("language", "old", "later"),
    [
        (
            "en",
            f"""Saw see VERB/VBD 0 root {PAST}; their they PRON 3 nmod:poss Poss=Yes;
            dog dog NOUN 1 obj; running run VERB/VBG 3 acl VerbForm=Ger""",
            f"""Saw see VERB/VBD 0 root {PAST}|Number=Sing|Person=1;
            their their PRON 3 nmod:poss Case=Gen|Poss=Yes; dog dog NOUN 1 obj;
            running run VERB/VBG 3 acl Tense=Pres|VerbForm=Part""",
        ),
        (
            "fr",
            f"""Il il PRON 4 nsubj; s' se PRON 4 expl; est être AUX 4 aux {PRESENT};
            agi agir VERB 0 root {PARTICIPLE}""",
            f"""Il lui PRON 4 expl:subj Emph=No; s' soi PRON 4 expl:pv Emph=No;
            est être AUX 4 aux:tense {PRESENT}; agi agir VERB 0 root {PARTICIPLE}|Voice=Act""",
        ),
        (
            "es",
            f"Se él PRON 2 iobj; va ir VERB 0 root {PRESENT}",
            f"Se él PRON 2 expl:pv; va ir VERB 0 root {PRESENT}",
        ),
    ],
)
def test_later_annotation_gives_the_same_tree(language, old, later):
    assert outline(later, language) == outline(old, language)


def test_lin_skips_punctuation():
    text = "well well ADV 3 compound; - - PUNCT 3 punct; being being NOUN 0 root"
    assert nodes(text)["well"].lin == -1


def test_poor_parses():
    assert outline("! ! PUNCT 0 root; ) ) PUNCT 1 punct") == {"!": "ROOT _"}
    text = "- - PUNCT 0 root; a1 a1 X 0 root; b2 b2 X 0 dep; cat cat NOUN 2 punct; c3 c3 X 2 odd"
    assert outline(text) == {"a1": "ROOT _", "b2": "PARATAXIS _", "cat": "DEP _", "c3": "DEP _"}


def test_a_long_chain():
    chain = ";".join(f"w w NOUN {head} nmod" for head in range(1000))
    assert len(list(deep_alignment(sentence(chain), "en").tree.walk())) == 1000


def test_refusals():
    with pytest.raises(TreespeakError, match=r"'de'.*en, es, fr"):
        deep_alignment(sentence(CHASE), "de")
    with pytest.raises(TreespeakError, match="no root"):
        deep_alignment(Sentence([]), "en")


def one_of(text):
    return st.sampled_from(text.split())


@st.composite
def parses(draw):
    order = draw(st.permutations(range(1, draw(st.integers(1, 12)) + 1)))
    rows = {}
    for place, number in enumerate(order):
        lemma = draw(one_of("the a le el be have will can ser avoir que that se of to cat . ?"))
        upos = draw(one_of("NOUN PROPN VERB AUX ADJ ADP PRON DET PUNCT SCONJ"))
        relation = draw(
            one_of("""nsubj nsubj:pass obj iobj xcomp ccomp acl acl:relcl aux aux:pass cop case
                mark det fixed expl punct conj obl:mod obl:arg root odd""")
        )
        features = draw(one_of(f"_ {PAST} {PRESENT} {PARTICIPLE} VerbForm=Inf PronType=Rel"))
        head = draw(st.sampled_from([0, *order[:place]]))
        rows[number] = f"{lemma} {lemma} {upos} {head} {relation} {features}"
    return sentence(";".join(rows[number] for number in sorted(rows)))


@given(parses(), one_of("en es fr"))
def test_every_word_is_accounted_for(parse, language):
    before = copy.deepcopy(parse)
    plain, pinned = (deep_alignment(parse, language, pins) for pins in (False, True))
    assert parse == before
    found = list(pinned.tree.walk())
    assert [(n.id, n.relation, n.features, n.lin, {}) for n in found] == [
        (n.id, n.relation, n.features, n.lin, n.pins) for n in plain.tree.walk()
    ]
    assert sorted([*pinned.origins.values(), *pinned.absorbed]) == [w.id for w in parse.words]
    assert set(pinned.origins) == {node for node in found if node.id <= len(parse.words)}
    assert len({node.id for node in found}) == len(found)
    assert {node.relation for node in found} <= DEEP_RELATIONS
    assert [node for node in found if node.relation == "ROOT"] == [pinned.tree.root]
    assert all(parse.words[key - 1].upos not in ("NOUN", "PROPN") for key in pinned.absorbed)
    assert all(name in pinned.absorbed[key].pins for key, name in pinned.pinned.items())


def test_agreement_with_the_official_files(data):
    path = Path(__file__).parents[2] / "benchmarks" / "deep_converter.py"
    spec = importlib.util.spec_from_file_location(path.stem, path)
    benchmark = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(benchmark)
    scores = {
        treebank: benchmark.f1_scores(pairs, treebank[:2])
        for treebank, pairs in benchmark.comparisons(data, "2.3")
    }
    assert len(scores) == 9
    assert all(edges >= 98 and features >= 99 for edges, features in scores.values()), scores
