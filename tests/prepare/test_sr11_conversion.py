import itertools
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from treespeak.errors import TreespeakError
from treespeak.formats.conll.rows import Block
from treespeak.formats.sr11 import format_record, parse_alignment, parse_record, split_records
from treespeak.formats.sr11.graph import edges_of
from treespeak.prepare.sr11 import convert_block, scramble, sr11_alignments

TRACKS = ["shallow", "deep"]


def ud_lines(text):
    """Rows from words written `form[=lemma]/TAG/head/relation[/PropBank columns]`."""
    words = [word.split("/") for word in text.split()]
    lines = []
    for at, (form, tag, head, relation, *roles) in enumerate(words, 1):
        form, _, lemma = form.partition("=")
        joined = tag == "HYPH" or (at < len(words) and words[at][1] == "HYPH")
        misc = "SpaceAfter=No" if joined else "_"
        row = [str(at), form, lemma or form, "X", tag, "_", head, relation, "_", misc, *roles]
        lines.append("\t".join(row))
    return lines


def convert(text, track="shallow"):
    return convert_block(Block(ud_lines(text), "in.conllu", 1, 1), track)


def edges(alignment):
    return {f"{h.lemma}-{label}-{node.lemma}" for h, label, node in edges_of(alignment.tree.root)}


def everything(tree):
    nodes = [
        (
            *(n.id, n.lemma, n.upos, n.xpos, n.relation, n.lin, n.features),
            [dependent.id for dependent in n.dependents],
            [(head.id, label) for head, label in n.extra_heads],
        )
        for n in tree.walk()
    ]
    return tree.id, tree.track, nodes


def record(alignment):
    text = format_record(alignment.tree, alignment.sentence.tokenised())
    [block] = split_records(text.split("\n"), "out.txt")
    return block


def check(alignment):
    """Each word is a node or is carried by one, and the tree is what its file gives."""
    places = [*alignment.origins.values(), *alignment.absorbed]
    assert sorted(places) == [word.id for word in alignment.sentence.words]
    assert set(alignment.tree.walk()) == set(alignment.origins) >= set(alignment.absorbed.values())
    assert everything(parse_record(record(alignment))) == everything(alignment.tree)
    scramble(alignment.tree, random.Random(0))
    assert everything(parse_record(record(alignment))) == everything(alignment.tree)


PASSIVE = (
    "It/PRP/5/nsubj:pass will/MD/5/aux not/RB/5/advmod be/VB/5/aux:pass seen=see/VBN/0/root "
    "by/IN/7/case them=they/PRP/5/obl in/IN/9/case May/NNP/5/obl !/./5/punct"
)
CONTROL = (
    "Well/UH/4/discourse ,/,/4/punct we/PRP/4/nsubj know/VBP/0/root that/IN/7/mark "
    "owls=owl/NNS/7/nsubj want/VBP/4/ccomp to/TO/9/mark fly/VB/7/xcomp"
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            PASSIVE,
            "will-SBJ-it will-ADV-not will-VC-be be-VC-see see-LGS-by by-PMOD-them see-TMP-in "
            "in-PMOD-may will-P-!",
        ),
        (
            CONTROL,
            "know-DEP-well know-P-, know-SBJ-we know-OBJ-that that-SUB-want want-SBJ-owl "
            "want-OPRD-to to-IM-fly",
        ),
        (
            "tea/NN/0/root ,/,/3/punct jam/NN/1/conj ;/,/6/punct or/CC/6/cc ham/NN/1/conj",
            "tea-P-, tea-COORD-jam jam-P-; jam-COORD-or or-CONJ-ham",
        ),
        (
            "She/PRP/4/nsubj is=be/VBZ/4/cop very/RB/4/advmod tall/JJ/0/root and/CC/7/cc "
            "can/MD/7/aux run/VB/4/conj",
            "be-SBJ-she be-PRD-tall tall-AMOD-very be-COORD-and and-CONJ-can can-VC-run",
        ),
        (
            "Dr./NNP/5/nmod:poss Ada/NNP/1/flat King/NNP/1/flat 's/POS/1/case cat/NN/0/root",
            "king-TITLE-dr. king-NAME_1-ada king-SUFFIX-'s cat-NMOD-king",
        ),
        (
            "There/EX/2/expl are=be/VBP/0/root owls=owl/NNS/2/nsubj",
            "be-SBJ-there be-PRD-owl",
        ),
        (
            "prime-time/JJ/2/amod news/NN/0/root",
            "time-HMOD-prime prime-HYPH-- news-NMOD-time",
        ),
        (
            "prime/JJ/3/amod -/HYPH/3/punct time/NN/4/compound news/NN/0/root",
            "time-HMOD-prime prime-HYPH-- news-NMOD-time",
        ),
        (
            "Al/NNP/5/nsubj ,/,/3/punct chef/NN/1/appos ,/,/5/punct left=leave/VBD/0/root",
            "leave-SBJ-al al-P-, al-APPO-chef",
        ),
    ],
)
def test_ud_becomes_a_pennconverter_tree(text, expected):
    assert edges(convert(text)) == set(expected.split())


def test_tags_are_coarse_and_agreement_is_gone():
    tree = convert("Owls=owl/NNS/3/nsubj are=be/VBP/3/aux hooting=hoot/VBG/0/root").tree
    assert [(node.lemma, node.xpos, node.features) for node in tree.walk()] == [
        ("be", "VB", {"tense": "pres"}),
        ("owl", "NN", {"num": "pl"}),
        ("hoot", "VBG", {"partic": "pres"}),
    ]


@pytest.mark.parametrize("track", TRACKS)
def test_quotes_and_brackets_become_features(track):
    alignment = convert(
        "\"/``/2/punct Say/VB/0/root '/``/4/punct hi/UH/2/obj '/''/4/punct (/-LRB-/7/punct "
        "now/RB/2/advmod )/-RRB-/7/punct \"/''/2/punct",
        track,
    )
    assert {node.lemma: node.features for node in alignment.tree.walk()} == {
        "say": {"quoted": "d"},
        "hi": {"quoted": "ds"},
        "now": {"quoted": "d", "bracket": "r"},
    }
    carriers = [node.lemma for node in alignment.absorbed.values()]
    assert carriers == ["say", "hi", "hi", "now", "now", "say"]


def test_the_deep_level_drops_commas_that_and_to():
    alignment = convert(CONTROL, "deep")
    assert edges(alignment) == {
        *("know-DEP-well", "know-A0-we", "know-A1-want"),
        *("want-A0-owl", "want-A1-fly", "fly-A0-owl"),
    }
    words = alignment.sentence.words
    assert [(words[at - 1].upos, node.lemma) for at, node in alignment.absorbed.items()] == [
        ("PUNCT", "know"),
        ("SCONJ", "want"),
        ("PART", "fly"),
    ]
    assert {node.xpos for node in alignment.tree.walk()} == {"_"}


def test_an_infinitive_marker_that_stays_does_not_make_a_graph_look_shallow():
    check(convert("na/TO/2/mark go/VB/0/root", "deep"))


def test_a_passive_gets_its_roles_from_syntax():
    roles = {"see-A1-it", "see-A0-by", "see-AM-MOD-will", "see-AM-NEG-not", "see-AM-TMP-in"}
    syntax = {"will-SBJ-it", "will-ADV-not", "will-VC-be", "be-VC-see", "will-P-!"}
    assert edges(convert(PASSIVE, "deep")) == roles | syntax | {"by-A1-them", "in-A1-may"}


def test_propbank_roles_win_and_move_to_the_new_heads():
    text = (
        "It/PRP/2/nsubj/_/ARG1 sank=sink/VBD/0/root/sink.01/V to/IN/4/case/_/_ bed/NN/2/obl/_/ARG4"
    )
    alignment = convert(text, "deep")
    assert edges(alignment) == {"sink-A1-it", "sink-A4-to", "to-A1-bed"}
    assert alignment.tree.root.features["sense"] == "01"


def test_contractions_stay_split_but_keep_their_spacing():
    lines = ["1-2\tDon't" + "\t_" * 8, *ud_lines("Do/VB/3/aux n't=not/RB/3/advmod go/VB/0/root")]
    sentence = convert_block(Block(lines, "in.conllu", 1, 1), "shallow").sentence
    assert (sentence.tokenised(), sentence.natural()) == ("Do n't go", "Don't go")


def test_scrambling_is_seeded_and_hides_the_order():
    def scrambled(seed):
        tree = convert(PASSIVE).tree
        scramble(tree, random.Random(seed))
        assert [node.id for node in tree.walk()] == list(range(1, 11))
        return tuple(node.lemma for node in tree.root.dependents)

    assert scrambled(1) == scrambled(1)
    assert len({scrambled(seed) for seed in range(200)}) == 24


def test_other_tags_and_task_inputs_are_refused():
    with pytest.raises(TreespeakError, match=r"in\.conllu:1: .*Penn Treebank tags"):
        convert("Il/PRO/2/nsubj pleut/V/0/root")
    with pytest.raises(TreespeakError, match="SR'19 input"):
        convert_block(Block(["1\tgo\t_\tVERB\tVB\tlin=+1\t0\troot\t_\t_"], "in", 1, 1), "deep")


def test_a_prepared_file_is_training_data_for_its_own_track(tmp_path):
    path = tmp_path / "train.txt"
    path.write_text("\n".join(record(convert(CONTROL, "deep")).lines))
    [alignment] = sr11_alignments(path, "deep")
    assert alignment.sentence.natural() == "Well, we know that owls want to fly"
    with pytest.raises(TreespeakError, match="sr11-deep record"):
        list(sr11_alignments(path, "shallow"))


@pytest.mark.parametrize("track", TRACKS)
@pytest.mark.parametrize("chain", [True, False])
def test_a_thousand_words(track, chain):
    rest = (f"go/VB/{at if chain else 1}/conj" for at in range(1, 1000))
    alignment = convert(" ".join(["go/VB/0/root", *rest]), track)
    assert len(alignment.origins) == 1000
    check(alignment)


WORDS = (
    "to/TO that/IN of/IN ,/, \"/`` \"/'' (/-LRB- )/-RRB- -/HYPH Mr./NNP Ann/NNP Inc./NNP $/$ 5/CD "
    "be/VBZ go/VB seen/VBN will/MD who/WP x-ray/NN no.10/NN 's/POS and/CC out/IN big/JJ"
)
RELATIONS = (
    "nsubj nsubj:outer expl obj xcomp ccomp obl advmod advcl aux cop mark case fixed flat compound "
    "nummod amod acl conj cc parataxis punct punct unheard-of"
)


@st.composite
def trees(draw, relations):
    order = draw(st.permutations(range(1, draw(st.integers(2, 10)))))
    rows = {}
    for place, at in enumerate(order):
        word, relation = (draw(st.sampled_from(each.split())) for each in (WORDS, relations))
        rows[at] = f"{word}/{draw(st.sampled_from([*order[:place] * 4, 0]))}/{relation}"
    return " ".join(rows[at] for at in sorted(rows))


@given(trees(RELATIONS), st.sampled_from(TRACKS))
def test_any_ud_tree_converts(text, track):
    check(convert(text, track))


@given(trees("IM SUB NAME NMOD P SBJ"), st.sampled_from(TRACKS), st.integers(0, 999))
def test_any_conll_tree_converts(text, track, seed):
    rng = random.Random(seed)
    lines = []
    for at, word in enumerate(text.split(), 1):
        form, tag, head, label = word.split("/")
        roles = [rng.choice(["_", "A0", "A1"]) for _ in text.split()]
        row = [str(at), *[form, form, tag, tag, form, form, tag], head, label, f"{form}.01", *roles]
        lines.append("\t".join(row))
    check(convert_block(Block(lines, "in.conll", 1, 1), track))


@pytest.mark.parametrize("track", TRACKS)
@pytest.mark.parametrize(
    "name",
    [
        "sr11/conll08-sample.conll",
        "sr11/conll09-english-trial.txt",
        "sr11/en_ewt-up-dev.conllu.gz",
        "ud/2.3/en_gum-ud-dev.conllu.gz",
        "ud/later/en_ewt-ud-dev.conllu.gz",
    ],
)
def test_real_treebanks_convert_and_align_again(data, name, track):
    right = total = 0
    for alignment in itertools.islice(sr11_alignments(data / name, track), 150):
        check(alignment)
        found = {node.id: at for node, at in parse_alignment(record(alignment)).origins.items()}
        right += sum(found[node.id] == at for node, at in alignment.origins.items())
        total += len(found)
    assert right / total > 0.97
