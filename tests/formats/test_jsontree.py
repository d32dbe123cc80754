import contextlib
import json
from importlib.resources import files
from itertools import islice

import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st
from parses import lemmas, shape

from treespeak import Node, Tree, TreespeakError
from treespeak.build import adjective, coordinate, name, noun, pronoun, verb
from treespeak.formats.conll.conllu import read_sentences
from treespeak.formats.jsontree import parse_line, tree_from_json, tree_to_json
from treespeak.prepare.deep.faithful import faithful_alignment
from treespeak.training.data.synthetic import english_clauses
from treespeak.trees.labels import PINS
from treespeak.trees.options import OPTIONS
from treespeak.trees.shallow import shallow_alignment

SCHEMA = json.loads((files("treespeak.formats") / "tree.schema.json").read_text())
VALIDATOR = jsonschema.Draft202012Validator(SCHEMA)


def round_trip(tree):
    written = tree_to_json(tree)
    back = parse_line(json.dumps(written), "trees.jsonl", 1)
    assert tree_to_json(back) == written
    return back


def test_trees_survive_and_fit_the_schema():
    VALIDATOR.check_schema(SCHEMA)
    for sentence in english_clauses(40, 1):
        for tree in (
            shallow_alignment(sentence).tree,
            faithful_alignment(sentence, "en", True).tree,
        ):
            back = round_trip(tree)
            assert shape(back.root, PINS) == shape(tree.root, PINS)
            assert (back.id, back.track) == (tree.id, tree.track)
            VALIDATOR.validate(tree_to_json(tree))


def test_the_labels_of_real_treebanks_pass(data):
    for path in sorted((data / "ud").glob("*/*-dev.conllu.gz")):
        for sentence in islice(read_sentences(path), 30):
            round_trip(shallow_alignment(sentence).tree)


def test_a_graph_keeps_its_other_edges():
    he, go = (
        Node("he", relation="A0", features={"num": "sg"}, xpos="PRP"),
        Node("go", relation="A1"),
    )
    he.extra_heads = ((go, "A0"),)
    back = round_trip(Tree(Node("want", relation="SROOT", dependents=[he, go]), "7", "sr11-deep"))
    assert back.find("he").extra_heads == ((back.find("go"), "A0"),)


def test_json_can_use_the_builders_words():
    data = {
        "version": 1,
        "verb": "chase",
        "subject": {"coordinate": "and", "dependents": [{"name": "Bo"}, {"pronoun": "I"}]},
        "object": {"noun": "mouse", "definite": "Ind", "dependents": [{"adjective": "grey"}]},
        "modal": "might",
        "negated": True,
    }
    VALIDATOR.validate(data)
    built = verb(
        "chase",
        subject=coordinate("and", name("Bo"), pronoun("I")),
        object=noun("mouse", adjective("grey"), definite="Ind"),
        modal="might",
        negated=True,
    )
    assert shape(tree_from_json(data).root, PINS) == shape(built, PINS)


def test_plain_nodes_get_their_defaults(english):
    cat = {"lemma": "cat", "relation": "A1", "features": {"Definite": "Def"}}
    data = {"id": 3, "root": {"lemma": "sleep", "dependents": [cat, {"lemma": "not"}]}}
    VALIDATOR.validate(data)
    tree = tree_from_json(data)
    assert tree.id == "3"
    assert (tree.root.upos, tree.root.features["Tense"]) == ("VERB", "Pres")
    assert english(tree).text == "The cat does not sleep."


def test_a_chain_of_a_thousand():
    nested = {"lemma": "w", "relation": "AM"}
    for _ in range(999):
        nested = {"lemma": "w", "relation": "AM", "dependents": [nested]}
    assert len(lemmas(round_trip(tree_from_json(nested)))) == 1000
    with pytest.raises(TreespeakError, match="more than 1,000 nodes"):
        tree_from_json({"lemma": "w", "dependents": [nested]})
    with pytest.raises(TreespeakError, match="nests too deeply"):
        parse_line('{"dependents":[' * 50_000, "trees.jsonl", 1)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"lemma": "go"', "not JSON"),
        ("[]", "must be a JSON object"),
        ('{"version": 4, "lemma": "go"}', "versions 1 to 3 only"),
        ('{"lemma": "go", "lemma": "come"}', "given twice"),
        ('{"lemma": "\\ud800"}', "broken character"),
        ('{"verbb": "go"}', "did you mean 'verb'"),
        ('{"verb": "go", "noun": "go"}', "cannot be both"),
        ('{"verb": "go", "subjet": {"noun": "cat"}}', "did you mean 'subject'"),
        ('{"lemma": "go", "feature": {}}', "did you mean 'features'"),
        ('{"lemma": "go", "features": {"Tens": "Past"}}', "did you mean 'Tense'"),
        ('{"lemma": "go", "relation": "nsbj"}', "did you mean 'nsubj'"),
        ('{"lemma": "go", "pins": {"modl": "can"}}', "did you mean 'modal'"),
        ('{"verb": "go", "dependents": [{"lemma": "I", "relation": "nsubj"}]}', "deep relation"),
        ('{"nodes": [{"lemma": "go", "head": 2}]}', "node 1: a head must be"),
        ('{"nodes": [{"lemma": "go", "head": 0}, {"lemma": "I", "head": 2}]}', "cycle"),
        ('{"nodes": []}', "exactly one node"),
    ],
)
def test_mistakes_name_the_line_and_the_cause(line, message):
    with pytest.raises(TreespeakError, match=f"^trees.jsonl:4: .*{message}"):
        parse_line(line, "trees.jsonl", 4)


LEAVES = st.sampled_from([None, True, 0, 1, 2.5, "", "be", "A1", "Past", "deep", "can", [], {}])
KEYS = st.sampled_from([*OPTIONS, "dependents", "pins", "lin", "head", "extra_heads", "upos", "id"])
NODES = st.recursive(
    LEAVES,
    lambda inner: st.builds(
        lambda kind, rest: {kind: "be"} | rest,
        st.sampled_from(["lemma", "verb", "noun", "pronoun", "coordinate"]),
        st.dictionaries(KEYS, inner | st.lists(inner, max_size=2), max_size=2),
    ),
    max_leaves=5,
)


@given(NODES)
def test_any_json_gives_a_tree_or_our_error(node):
    for data in (node, {"nodes": [node]}, {"root": {"verb": "go"}, "track": node}):
        with contextlib.suppress(TreespeakError):
            assert isinstance(parse_line(json.dumps(data), "trees.jsonl", 1), Tree)
