"""`treespeak score`: comparisons, folders, JSON and the page."""

import json
import os
import random
import sys
from pathlib import Path

import pytest
import typer
from samples import write_xml
from scipy.stats import pearsonr
from typer.testing import CliRunner

from treespeak.cli.score import score
from treespeak.errors import TreespeakError
from treespeak.formats.submission import format_submission

REFERENCES = [" ".join(f"w{(start + step) % 23}" for step in range(8)) for start in range(60)]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("ref.txt", REFERENCES)


def write(name, lines):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text("".join(line + "\n" for line in lines), encoding="utf-8")


def damaged(share, seed=0):
    chance = random.Random(seed).random
    return [" ".join("x" if chance() < share else w for w in s.split()) for s in REFERENCES]


def run(command, **options):
    app = typer.Typer(rich_markup_mode=None)
    app.command()(score)
    return CliRunner().invoke(app, command.split(), catch_exceptions=False, **options)


def run_json(command, **options):
    return json.loads(run(command + " --json", **options).stdout)


def test_systems_are_ranked_and_compared():
    for name, lines in {"poor": damaged(0.5), "good": damaged(0.1), "twin": damaged(0.1)}.items():
        write(name, lines)
    write("near", damaged(0.1, seed=1))
    objects = poor, good, twin, near = run_json("poor good twin near --ref ref.txt")
    assert [each["file"] for each in objects] == ["poor", "good", "twin", "near"]
    assert good["rank"] == twin["rank"] < poor["rank"] == 4
    assert good["p_values"]["poor"]["bleu"] == poor["p_values"]["good"]["bleu"] < 0.002
    assert good["p_values"]["twin"]["bleu"] == 1
    assert near["p_values"]["good"]["bleu"] > 0.05
    low, high = good["intervals"]["bleu"]
    assert low < good["bleu"] < high
    expected = pearsonr(*([each[name] for each in objects] for name in ("bleu", "dist")))
    assert good["correlations"]["systems"]["bleu/dist"] == pytest.approx(expected.statistic)
    assert run_json("good --ref ref.txt")[0]["intervals"] == good["intervals"]

    table = run("poor good --ref ref.txt --metrics ter,bleu").stdout
    assert table.index("good") < table.index("poor")
    assert f"{good['bleu']:.2f} ± " in table
    assert "Paired bootstrap" in table and "Signature: task:sr19" in table
    write("upended", [" ".join(each.split()[::-1]) for each in REFERENCES])
    pair = run("poor upended --ref ref.txt --metrics bleu,dist").stdout.partition("Paired")[2]
    first, second = sorted(run_json("poor upended --ref ref.txt"), key=lambda each: each["rank"])
    side = "better" if first["dist"] > second["dist"] else "worse"
    assert pair.splitlines()[2].split()[2::2] == ["better,", f"{side},"]


def test_a_folder_against_a_folder():
    write("refs/en_ewt.txt", REFERENCES)
    write("refs/fr_gsd-ud-test.txt", REFERENCES[:5])
    write("teams/a/en_ewt-ud-test.txt", REFERENCES)
    write("teams/a/fr_gsd.txt", [""] * 5)
    write("teams/b/en_ewt.txt", damaged(0.2))
    write("teams/b/README", ["Not a submission."])
    write("teams/b/en_ewt-Pred-HIT-edit.txt", ["No reference is public."])
    write("teams/b/.hidden", [""])
    result = run("teams --ref refs --json")
    found = [(each["system"], each["dataset"], each["rank"]) for each in json.loads(result.stdout)]
    assert found == [("a", "en_ewt", 1), ("b", "en_ewt", 2), ("a", "fr_gsd-ud-test", 1)]
    assert result.stderr.count("skipped") == 1 and "data fetch" in result.stderr
    write("teams/b/fr-gsd.txt", ["No reference has this name."])
    with pytest.raises(TreespeakError, match=r"fr-gsd\.txt: no reference"):
        run("teams --ref refs")


def rows_of(text, title):
    return [line.split() for line in text.partition(title + "\n")[2].split("\n\n")[0].split("\n")]


@pytest.mark.parametrize(
    ("shallow", "deep"),
    [
        ("ours/T1/en_ewt.txt", "ours/T2/en_ewt.txt"),
        ("T1-test/ours/en_ewt.txt", "T2-test/ours/en_ewt.txt"),
        ("ours-T1/en_ewt.txt", "ours-deep/en_ewt.txt"),
        ("ours/en_ewt-ud-test.txt", "ours/en_ewt-ud-test_DEEP.txt"),
    ],
)
def test_tracks_are_not_ranked_against_each_other(shallow, deep):
    write("refs/en_ewt.txt", REFERENCES)
    write(f"all/{shallow}", REFERENCES)
    write(f"all/{deep}", damaged(0.3))
    first, second = run_json("all --ref refs")
    assert (first["bleu"], second["track"], first["system"]) == (100, "deep", second["system"])
    assert (first["rank"], second["rank"], second["p_values"]) == (1, 1, {})


def test_means_stand_only_beside_means_of_the_same_sets():
    for name in ("en_ewt", "fr_gsd"):
        write(f"refs/{name}.txt", REFERENCES)
    write("a/en_ewt.txt", REFERENCES)
    write("a/fr_gsd.txt", [""] * 60)
    write("b/en_ewt.txt", REFERENCES)
    rows = rows_of(run("a b --ref refs").stdout, "BLEU")
    assert ["Mean", "of", "2", "50.00", "–"] in rows
    assert ["Mean", "of", "1", "shared", "100.00", "100.00"] in rows


def test_an_insignificant_difference_is_not_called_better():
    write("one", damaged(0.1))
    write("other", damaged(0.1, seed=1))
    table = run("one other --ref ref.txt --metrics bleu").stdout
    assert "unclear, 0." in table and "better" not in table


def test_the_papers_tables_beside_published_scores(monkeypatch):
    monkeypatch.setenv("TREESPEAK_DATA", "data")
    lines = ["track dataset system bleu nist dist", "shallow en_ewt Old 50 9 60"]
    lines += ["deep en_ewt Old 20 5 30"]
    write("data/sr19/published.tsv", [line.replace(" ", "\t") for line in lines])
    for path in ("test/en_ewt", "dev/en_ewt", "ours/T1/en_ewt", "ours/T2/en_ewt"):
        write(f"{path}.txt", REFERENCES)
    text = run("ours --ref test --published --latex t.tex --html t.html").stdout
    assert rows_of(text, "DIST, shallow track")[1] == ["en_ewt", "100.00", "60.00"]
    assert rows_of(text, "deep track")[1][2::2] == ["20.00", "5.00", "30.00"]
    assert r"en\_ewt & 100.00 & 50.00 \\" in Path("t.tex").read_text("utf-8")
    assert "Old†" in Path("t.html").read_text("utf-8")
    on_dev = run("ours --ref dev --published")
    assert "Old" not in on_dev.stdout and "no published score" in on_dev.stderr


def test_a_folder_says_the_split_of_its_references():
    write("refs/test/zh_gsd.txt", REFERENCES)
    write("zh_gsd-ud-dev.txt", REFERENCES[::-1])
    with pytest.raises(TreespeakError, match="no reference"):
        run("zh_gsd-ud-dev.txt --ref refs")
    write("refs/dev/zh_gsd.txt", REFERENCES[::-1])
    assert run_json("zh_gsd-ud-dev.txt --ref refs")[0]["bleu"] == 100


def test_sentences_seen_in_training_are_left_out_for_every_system():
    poor = damaged(0.5)
    entries = [(n + 1, (poor, REFERENCES)[n < 20][n], n < 20) for n in range(60)]
    write("ours", [format_submission(*each) for each in entries])
    write("theirs", poor)
    result = run("ours theirs --ref ref.txt --json")
    ours, theirs = json.loads(result.stdout)
    assert (ours["sentences"], ours["seen"], ours["bleu"]) == (40, 20, theirs["bleu"])
    assert "20 of 60 sentences are left out" in result.stderr and "seen:20" in ours["signature"]
    write("ours", [format_submission(n, text, True) for n, text, _ in entries])
    with pytest.raises(TreespeakError, match="trained on every sentence"):
        run("ours --ref ref.txt")


def test_a_reference_is_never_guessed():
    write("refs/en_ewt-ud-dev.txt", REFERENCES)
    write("en_ewt-ud-test.txt", REFERENCES)
    with pytest.raises(
        TreespeakError, match="name each file of outputs after one of en_ewt-ud-dev"
    ):
        run("en_ewt-ud-test.txt --ref refs")
    write("refs/en_ewt-ud-test.txt", REFERENCES)
    write("en_ewt.txt", REFERENCES)
    with pytest.raises(TreespeakError, match="could be"):
        run("en_ewt.txt --ref refs")


def test_standard_input_and_several_references():
    write("other.txt", damaged(0.5))
    [scores] = run_json("- --ref ref.txt --ref other.txt", input="\n".join(damaged(0.5)))
    assert (scores["file"], scores["bleu"]) == ("<stdin>", 100)
    assert "refs:2" in scores["signature"]


def test_xml_gets_coverage_and_nbest_tables():
    items = [(str(number), [text]) for number, text in enumerate(REFERENCES[:30], 1)]
    write("out.xml", write_xml(items, "S"))
    rows = [line.split() for line in run("out.xml --ref ref.txt --metrics bleu").stdout.split("\n")]
    assert ["out.xml", "100.00", "50.00%"] in rows
    assert ["out.xml", "weighted", "5-best", "16.67"] in rows


def test_natural_and_tokenised_systems_are_not_compared():
    for name, text in {"natural": "Yes, it is.", "spaced": "Yes , it is ."}.items():
        write(name, [text] * 10)
    with pytest.raises(TreespeakError, match="do not compare"):
        run("natural spaced --ref natural")


@pytest.mark.parametrize(
    "command",
    ["ref.txt", "- --ref -", "ref.txt --ref ref.txt --metrics x", "ref.txt --ref ref.txt --task x"],
)
def test_wrong_calls_exit_with_2(command):
    assert run(command).exit_code == 2


def test_the_page_marks_differences_and_keeps_text_as_text():
    write("r", ["the <b>old</b> boat Sank today", "all is well here", "it is lost now"])
    write("<i>", ["The <script>x</script> boat sank today", "all is well here", ""])
    run("<i> --ref r --html page.html")
    page = Path("page.html").read_text(encoding="utf-8")
    assert "the <ins>&lt;b&gt;old&lt;/b&gt;</ins> boat Sank today" in page
    assert "The <del>&lt;script&gt;x&lt;/script&gt;</del> boat sank today" in page
    assert page.index("Sentence 3,") < page.index("Sentence 1,") and "Sentence 2," not in page
    assert "BLEU by sentence length" in page
    assert not any(each in page for each in ("<script", "<i>", "<b>", "src=", "href=", "url("))


def test_the_page_never_overwrites_an_input():
    with pytest.raises(TreespeakError, match="also an input"):
        run("ref.txt --ref ref.txt --html ref.txt")
    assert Path("ref.txt").read_text().splitlines() == REFERENCES


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_names_that_are_not_utf_8_are_scored_and_shown():
    name = os.fsdecode(b"r\xe9sultat.txt")
    write(name, damaged(0.2))
    write(f"{name}.d/{name}", REFERENCES)
    write(f"other-{name}", REFERENCES)
    result = run(f"{name} ref.txt --ref other-{name} --html page.html")
    assert "r\\xe9sultat" in result.stdout and "r\\xe9sultat" in Path("page.html").read_text()
    assert run_json(f"{name} --ref {name}.d")[0]["file"] == name
