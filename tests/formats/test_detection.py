"""Tables that leave something out, or say what their columns are."""

import json

import pytest
from samples import TREEBANK, table

import treespeak
from treespeak import TreespeakError
from treespeak.formats.submission import read_submission
from treespeak.inputs import parse_record, text_records
from treespeak.jobs.realising import Job, realise_batch, summarise

BARE = table("""
    1 The    _ DET   DT  Definite=Def|PronType=Art        2 det
    2 women  _ NOUN  NNS Number=Plur                      3 nsubj
    3 bought _ VERB  VBD Mood=Ind|Tense=Past|VerbForm=Fin 0 root
    4 geese  _ NOUN  NNS Number=Plur                      3 obj
    5 .      _ PUNCT .   _                                3 punct
""")
NAMES = ["ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC"]


def realise(text, track=None):
    job = Job("en", None, "text", False, None, track, False)
    done = realise_batch((job, 1, list(text_records(text))))
    return [text.removesuffix("\n") for [text] in done.outputs], summarise(done.notes)


def trees(text):
    return [treespeak.tree_to_json(parse_record(each)) for each in text_records(text)]


@pytest.mark.parametrize(
    "text",
    [BARE, "# text = x\n" + BARE, BARE.replace("women\t_", "women\twoman")],
    ids=["no comments", "a comment", "one lemma"],
)
def test_a_word_with_no_lemma_keeps_its_form(text):
    assert realise(text) == (["The women bought geese."], None)


def test_the_deep_track_keeps_a_nouns_form_and_asks_for_a_verbs_lemma():
    text = BARE.replace("The\t_", "The\tthe")
    job = Job("en", None, "text", False, None, "deep", False)
    [error] = realise_batch((job, 1, list(text_records(text)))).outputs
    assert ":3: sentence 1: 'bought' has no lemma" in str(error)
    [sentence], _ = realise(text.replace("bought\t_", "bought\tbuy"), "deep")
    assert {"women", "geese"} < set(sentence.lower().rstrip(".").split())


def test_the_first_words_capital_does_not_move_with_it(english):
    [record] = text_records(BARE)
    tree = parse_record(record)
    tree.find("women").pins["position"] = "after"
    assert " the women" in english(tree).text


def test_lemmas_typed_in_order_are_still_inflected_and_the_doubt_is_told():
    typed = BARE.replace("The", "the").replace("women", "woman").replace("bought", "buy")
    texts, warning = realise(typed.replace("geese", "goose"))
    assert texts == ["The women bought geese."]
    assert "--input-format conllu" in warning


def test_rows_with_no_lin_are_a_task_file_though_a_few_lemmas_have_capitals():
    scrambled = table("""
        1 the   _ DET   _ _           4 det
        2 buy   _ VERB  _ Tense=Past  0 root
        3 goose _ NOUN  _ Number=Plur 2 obj
        4 woman _ NOUN  _ Number=Plur 2 nsubj
        5 .     _ PUNCT _ _           2 punct
    """)
    texts, _ = realise(scrambled.replace("the", "The") + scrambled)
    assert texts == ["The women bought geese."] * 2


def test_a_treebank_with_no_lemmas_serves_as_references(tmp_path):
    (tmp_path / "ref").write_text(BARE, "utf-8")
    assert read_submission(tmp_path / "ref").texts() == ["The women bought geese ."]


def with_columns(names, header="\n"):
    lines = []
    for line in TREEBANK.splitlines():
        cells = dict(zip(NAMES, line.split("\t"), strict=False))
        lines.append("\t".join(cells.get(name, "*") for name in names) if "\t" in line else line)
    return f"# global.columns = {' '.join(names)}{header}" + ("\n".join(lines) + "\n") * 2


@pytest.mark.parametrize("header", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "names",
    [NAMES, [*NAMES, "PARSEME:MWE"], NAMES[::-1], ["NER", *NAMES[:8]], [NAMES[0], *NAMES[2:8]]],
)
def test_declared_columns_are_obeyed_in_every_sentence(names, header):
    assert trees(with_columns(names, header)) == trees(TREEBANK * 2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (with_columns(NAMES[:6]), ":1: global.columns has no HEAD"),
        (with_columns([*NAMES, "FORM"]), ":1: global.columns names FORM twice"),
        ("# global.columns = ID FORM HEAD DEPREL\n" + TREEBANK, ":4: .*10 columns, but .* names 4"),
    ],
)
def test_columns_that_cannot_be_obeyed_are_refused(text, message):
    with pytest.raises(TreespeakError, match=message):
        trees(text)


@pytest.mark.parametrize("count", [48, 49, 50, 3000])
@pytest.mark.parametrize("text", [TREEBANK, "sentId=1\nSROOT 1 0 rain.01 tense=past\n"])
def test_any_number_of_comments_may_come_first(count, text):
    assert trees("# text note\n" * count + text) == trees(text)


@pytest.mark.parametrize("indent", [None, 0, 2, "\t"])
def test_a_json_tree_may_span_lines(indent):
    expected = trees(TREEBANK.replace("map", 'm{"p') * 2)
    assert trees("\n\n".join(json.dumps(each, indent=indent) for each in expected)) == expected


def test_a_fault_in_json_gets_its_own_line_and_spoils_no_other_tree():
    good = '{"lemma": "go", "relation": "root"}\n'
    text = good + good[:15] + "\n" + good + '{\n"lemma": "go",\noops}\n' + good
    done = realise_batch(
        (Job("en", None, "text", False, None, None, True), 1, [*text_records(text)])
    )
    texts = [each for each in done.outputs if isinstance(each, list)]
    assert [text != "\n" for [text] in texts] == [True, False, True, False, True]
    assert [each.line for each in done.outputs if each not in texts] == [2, 6]


def test_a_word_that_xml_cannot_hold_is_a_fault_of_its_own_sentence():
    text = table("1 go _ VERB _ _ 0 root") + table("1 be\all _ NOUN _ _ 0 root")
    job = Job("baseline", None, "sr11", True, None, None, True)
    [first], error, [empty] = realise_batch((job, 1, [*text_records(text)])).outputs
    assert "<best>go</best>" in first
    assert ":3: sentence 2: XML cannot hold" in str(error)
    assert empty == '<seg id="2">\n<best></best>\n</seg>\n'
