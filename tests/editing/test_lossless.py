import contextlib
import json
import pickle
from pathlib import Path

import jsonschema
import pytest
from brief_parses import conllu_of, edited, tree_of
from grammar.suite import cases, parse_of
from hypothesis import given, settings
from hypothesis import strategies as st

import treespeak
from treespeak import TreespeakError, tree_from_json, tree_to_json
from treespeak.build import adjective, adverb, noun, pronoun
from treespeak.formats.passages import changes_between, spans_of
from treespeak.trees.labels import UPOS

TEXT = "“DNA”,  she said\u00a0(twice), isn’t  magic …"
QUOTED = (
    "“/PUNCT/2/punct DNA/NOUN/12/nsubj/dna/Sing ”/PUNCT/2/punct ,/PUNCT/6/punct she/PRON/6/nsubj "
    "said/VERB/12/parataxis/say/Fin,Past (/PUNCT/8/punct twice/ADV/6/advmod )/PUNCT/8/punct "
    ",/PUNCT/6/punct isn’t=2 is/AUX/13/cop/be/Fin,Pres n’t/PART/13/advmod/not "
    "magic/NOUN/0/root//Sing …/PUNCT/13/punct"
).replace("/12/", "/13/")
SCHEMA = json.loads((Path(treespeak.__file__).parent / "formats/tree.schema.json").read_text())


@pytest.fixture
def tree():
    return tree_of(QUOTED, text=TEXT)


def said(tree, language="en"):
    return treespeak.load(language)(tree).text


def test_with_no_edit_the_text_comes_back(tree):
    assert said(tree) == said(tree.root) == said(tree.copy().set(tense="Past")) == TEXT


def test_an_edit_keeps_the_spacing_and_marks_of_the_rest(tree):
    assert said(tree.copy().root.set(tense="Past")) == TEXT.replace("isn", "wasn")
    assert said(tree.copy().set(tense="Pres")) == TEXT.replace("said", "says")
    assert said(tree.copy().drop("twice")) == "“DNA”,  she said, isn’t  magic …"
    assert said(tree.drop("say")) == "“DNA” isn’t  magic …"


def test_the_memory_survives_json_and_pickle(tree):
    expected = said(tree.root.set(tense="Past").drop("twice"))
    data = json.loads(json.dumps(tree_to_json(tree)))
    jsonschema.validate(data, SCHEMA)
    assert data["version"] == 3
    for again in (tree_from_json(data), pickle.loads(pickle.dumps(tree))):
        assert said(again) == expected
        assert "isn’t" in said(again.root.set(tense="Pres"))


def test_a_result_has_words_and_can_be_pickled(tree):
    result = pickle.loads(pickle.dumps(treespeak.load("en")(tree.set(negated=False))))
    assert result.tokenised == "“ DNA ” , she said ( twice ) , is magic …"
    assert [word.node.lemma for word in result.words if word.head == 0] == ["magic"]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data.pop("parses"), "place of one of"),
        (lambda data: data["nodes"][0].update(id=99), "no node with the id 99"),
        (lambda data: data["parses"][0]["conllu"].pop(1), "in a parse"),
        (lambda data: data["parses"][0]["nodes"][1].__setitem__(2, 5), "does not match"),
        (lambda data: data["parses"][0].update(nodes=3), "must be"),
    ],
)
def test_a_damaged_memory_is_refused(tree, damage, cause):
    data = tree_to_json(tree)
    damage(data)
    with pytest.raises(TreespeakError, match=cause):
        tree_from_json(data)


def test_a_language_with_no_grammar_comes_back_and_refuses_by_name():
    parse = "Dia/PRON/3/nsubj sering/ADV/3/advmod tidur/VERB/0/root ./PUNCT/3/punct"
    assert edited(parse, "id") == "Dia sering tidur."
    assert edited(parse, "id", drop=["sering"]) == "Dia tidur."
    for edit in ({"tense": "Past"}, {"negated": True}, {"add": [adverb("lagi")]}):
        with pytest.raises(TreespeakError, match="'id'"):
            edited(parse, "id", **edit)


def test_an_edit_in_the_wrong_language_is_refused(tree):
    assert said(tree, "fr") == TEXT
    with pytest.raises(TreespeakError, match="read as 'en'"):
        said(tree.set(tense="Fut"), "fr")


def test_spans_turn_the_original_into_the_result():
    old, new = "The cat sat, and purred.", "Did the cat sit, and purr?"
    spans = list(spans_of(changes_between(old, new)))
    assert [new[s.new_start : s.new_end] for s in spans] == ["Did the", "sit", "purr?"]
    assert [old[s.start : s.end] for s in spans] == ["The", "sat", "purred."]


FORMS = {
    "en": "the a is 's n't not will did have by who it cats go gone and , ( ) \" ? .",
    "fr": "le l' des de à est a ne pas qu' -il se par qui chats va allé et , « ? .",
    "es": "el la un de a es ha no se lo por que gatos va ido y , ¿ ? .",
    "it": "il l' un di a è ha non si lo da che gatti va andato e , ? .",
    "de": "der die ein ist hat wird nicht sich von zu dass es Hund geht gegangen auf und , ? .",
    "ru": "не ли был будет бы он его который кот идёт шёл сделан в с себя и , — ? .",
    "pt": "o a um de em é tem não se - por que gatos vai ido e , ? .",
}
RELATIONS = """nsubj nsubj:pass nsubj:outer csubj obj iobj obl obl:agent aux aux:pass cop det amod
advmod nmod nmod:poss case mark conj cc acl:relcl xcomp ccomp expl punct appos nummod""".split()  # noqa: SIM905
FEATURES = [
    "",
    "Fin,Pres,Ind,3,Sing",
    "Fin,Past",
    "Fin,Imp",
    "Inf",
    "Part,Past",
    "Plur",
    "Sing,Fem",
]
EDITS = [
    *({"tense": each} for each in ("Past", "Fut")),
    *({name: value} for name in ("negated", "question") for value in (True, False)),
    *({"voice": each} for each in ("passive", "active")),
    *({"number": each} for each in ("Sing", "Plur")),
    *({"aspect": "Perf"}, {"aspect": None}, {"mood": "Imp"}, {"mood": "Pot"}, {"person": "1"}),
    *({"lemma": "x"}, {"definite": "Def"}, {"count": 2}, {"preposition": "a"}, {"degree": "Cmp"}),
    *({"subject": pronoun("it")}, {"object": noun("x")}, {"position": "first"}, "drop", "add"),
]


@st.composite
def poor_parses(draw):
    language, count = draw(st.sampled_from(list(FORMS))), draw(st.integers(1, 7))
    order = draw(st.permutations(range(1, count + 1)))
    heads = {at: draw(st.sampled_from(order[:n])) if n else 0 for n, at in enumerate(order)}
    parts = (FORMS[language].split(), [*UPOS[:-1], "VERB", "AUX", "NOUN"], RELATIONS, FEATURES)
    words = [[draw(st.sampled_from(each)) for each in parts] for _ in order]
    brief = " ".join(
        f"{form}/{upos}/{heads[at]}/{relation if heads[at] else 'root'}//{features}"
        for at, (form, upos, relation, features) in enumerate(words, 1)
    )
    return language, brief, " ".join(word[0] for word in words)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(poor_parses(), st.lists(st.tuples(st.integers(0, 6), st.sampled_from(EDITS)), max_size=2))
def test_any_parse_comes_back_and_any_edit_raises_only_our_error(parse, edits):
    language, brief, text = parse
    [tree] = treespeak.read_parses(conllu_of(brief, text), language)
    assert said(tree, language) == said(tree_from_json(tree_to_json(tree)), language) == text
    assert said(tree.built(), language) == text
    with contextlib.suppress(TreespeakError):
        for at, edit in edits:
            nodes = list(tree.walk())
            node = nodes[at % len(nodes)]
            if edit == "drop":
                tree.drop(node)
            elif edit == "add":
                node.add(adjective("x"))
            else:
                node.set(**edit)
        assert treespeak.load(language)(tree).tokens


@pytest.mark.parametrize("language", FORMS)
def test_real_edits_are_made_and_leave_the_other_words_alone(language):
    """On the suites' sentences, so that refusing every edit would not pass."""
    realiser, made = treespeak.load(language), 0
    suite = cases(f"{language}-unseen")[::5]
    for case in suite:
        result = realiser(tree_from_json(case["tree"]))
        tree = parse_of(result, language)
        assert [each.form for each in realiser(tree).words] == [e.form for e in result.words]
        assert realiser(tree.built()).text == result.text
        with contextlib.suppress(TreespeakError):
            negated = realiser(tree.copy().set(negated=True))
            made += negated.text != result.text
            names = [each.form for each in result.words if each.upos == "PROPN"]
            assert all(each in negated.text for each in names)
    assert made > len(suite) / 2


def test_marks_are_said_around_a_new_phrase_and_refused_on_a_parsed_one():
    parse = "We/PRON/2/nsubj left/VERB/0/root/leave/Fin,Past early/ADV/2/advmod ./PUNCT/2/punct"
    aside = adverb("again", set_off="brackets", position="last")
    assert edited(parse, add=[aside]) == "We left early (again)."
    for options in ({"at": "early", "set_off": "brackets"}, {"quoted": True}):
        with pytest.raises(TreespeakError, match="keeps its own marks"):
            edited(parse, **options)


def test_dropping_keeps_what_the_parse_hangs_on_a_phrase_but_others_need():
    shared = """We/PRON/2/nsubj know/VERB/0/root//Fin,Pres the/DET/4/det size/NOUN/2/obj//Sing
    and/CCONJ/6/cc weight/NOUN/4/conj//Sing of/ADP/8/case boxes/NOUN/4/nmod/box/Plur"""
    assert edited(shared, drop=["size"]) == "We know the weight of boxes"
    misparsed = """We/PRON/2/nsubj saw/VERB/0/root/see/Fin,Past the/DET/4/det red/ADJ/5/amod
    van/NOUN/2/obj//Sing"""
    with pytest.raises(TreespeakError, match="'van' needs the phrase around 'red'"):
        edited(misparsed, drop=["red"])


@pytest.mark.parametrize(
    "second",
    [
        "and/CCONJ/4/cc baked/NOUN/2/conj bread/NOUN/4/obj//Sing",
        "we/PRON/4/nsubj bake/VERB/2/advmod//Fin,Pres bread/NOUN/4/obj//Sing",
    ],
)
def test_a_tense_does_not_pass_over_a_clause_that_the_parse_has_missed(second):
    tree = tree_of(f"We/PRON/2/nsubj cook/VERB/0/root//Fin,Pres {second} ./PUNCT/2/punct", "en")
    with pytest.raises(TreespeakError, match="a clause that the parse has missed"):
        said(tree.set(tense="Fut"), "en")


def test_a_new_preposition_stays_outside_the_marks_of_a_title():
    tree = tree_of(
        '"/PUNCT/2/punct Ivo/PROPN/4/nsubj "/PUNCT/2/punct won/VERB/0/root/win/Fin,Past '
        "prizes/NOUN/4/obj/prize/Plur ./PUNCT/4/punct",
        "en",
    )
    assert said(tree.set(voice="passive"), "en") == 'Prizes were won by "Ivo".'
