"""`--format conllu`, checked by the validator of Universal Dependencies at level 2."""

import io

import pytest
from grammar.suite import SUITES, cases
from hypothesis import given, settings
from hypothesis import strategies as st
from samples import TASK, TREEBANK, table, trees

import treespeak
from treespeak import Node
from treespeak.build import adjective, noun, verb
from treespeak.formats.realised import as_conllu
from treespeak.inputs import text_records
from treespeak.jobs.realising import Job, realise_batch

udtools = pytest.importorskip("udtools")

SR11 = """sentId=a 1
SROOT 1 0 be CPOS=VB tense=pres
  PRD 2 1 safe CPOS=JJ quoted=d
  SBJ 3 1 share CPOS=NN num=pl
sentId=a 2
SROOT 1 0 want.01 tense=pres
  A0 2 1 farmer num=sg
  A1 3 1 sell.01
    A0 2 3
"""
ODD = table("""
    1 cat _ Noun  _ number=sing|Case=Nom,Acc 0 ROOT
    2 dog _ _     _ lin=+1                   0 root
    3 eat _ VERB  _ _                        1 acl:Rel_cl
    4 big _ ADJ   _ _                        1 a|b=c
    5 old _ ADJ   _ _                        1 amod
""").replace("big", "very  big")
BAD = table("1 a _ X _ _ 7 root")


@pytest.fixture(scope="module")
def faults():
    report = io.StringIO()
    validator = udtools.Validator(lang="ud", level=2, output=report)

    def faults(text):
        report.seek(0)
        report.truncate()
        validator.validate_end(validator.validate_file_handle(io.StringIO(text)))
        return report.getvalue()

    return faults


def written(text, track=None, nbest=None, language="en"):
    job = Job(language, None, "conllu", False, nbest, track, True)
    outputs = realise_batch((job, 1, [*text_records(text)])).outputs
    return "".join(each[0] for each in outputs if isinstance(each, list))


def test_the_validator_does_find_faults(faults):
    assert "invalid-deprel" in faults(written(TASK).replace("nsubj", "A1"))


@pytest.mark.parametrize("nbest", [None, 3])
@pytest.mark.parametrize(
    ("text", "track"),
    [(TASK, None), (TREEBANK, "deep"), (SR11, None), (ODD, None), (BAD + TASK + BAD, None)],
    ids=["shallow", "deep", "sr11", "odd labels", "bad sentences"],
)
def test_every_track_is_valid(faults, text, track, nbest):
    assert faults(written(text, track, nbest)) == ""


def test_what_ud_has_no_label_for_is_kept_in_misc():
    assert "\tdep\t_\tInputId=6|InputRel=A2" in written(TREEBANK, "deep")
    assert "InputId=3|InputFeats=num:pl" in written(SR11).replace("|InputRel=SBJ", "")
    assert written(BAD + TASK + BAD).count("Failed=Yes") == 2


def test_a_contraction_is_valid(faults):
    text = written(
        table("""
            1 parler _ VERB _ VerbForm=Inf            0 root
            2 de     _ ADP  _ _                       4 case
            3 le     _ DET  _ Gender=Masc|Number=Sing 4 det
            4 chat   _ NOUN _ Gender=Masc|Number=Sing 1 obl
        """),
        language="fr",
    )
    assert "2-3\tdu\t" in text and faults(text) == ""


def test_built_and_edited_trees_are_valid_and_name_no_row_0(english, faults, tmp_path):
    built = verb("see", subject=noun("cat", adjective("old"), definite="Def"), negated=True)
    (tmp_path / "parse").write_text(TREEBANK, "utf-8")
    [parse] = treespeak.read_parses(tmp_path / "parse", "en")
    for tree in (built, parse.set(tense="Past"), Node("\xa0", "SYM", "root")):
        text = as_conllu("1", [english(tree)], ranked=False)
        assert faults(text) == "" and "InputId=0" not in text


@pytest.mark.parametrize("name", SUITES)
def test_each_grammars_trees_are_valid(faults, name):
    trees = [treespeak.tree_from_json(case["tree"]) for case in cases(name)[::5]]
    results = enumerate(treespeak.load(name[:2]).pipe(trees))
    assert faults("".join(as_conllu(str(n), [each], ranked=False) for n, each in results)) == ""


@settings(max_examples=20)
@given(st.booleans().flatmap(trees))
def test_any_tree_is_valid(english, faults, tree):
    assert faults(as_conllu("1", [english(tree)], ranked=False)) == ""
