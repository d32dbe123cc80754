"""The commands, used as a researcher would."""

import contextlib
import csv
import json
import re
import shutil
import sqlite3
from pathlib import Path

import pytest
from samples import TREEBANK
from typer.testing import CliRunner

from treespeak.cli import app
from treespeak.errors import TreespeakError
from treespeak.human.campaign.store import Campaign
from treespeak.human.study import Studies
from treespeak.scoring import score

CREATE = ("create", "outputs", "--ref", "tales.txt")


def rows(text):
    return list(csv.DictReader(text.splitlines()))


def systems(path="campaign.sqlite"):
    with Campaign(path) as made:
        return {
            each.name: [(system.name, system.track) for system in each.systems]
            for _, each in made.experiments()
        }


def test_from_a_folder_to_tables(folder, human, rate_all):
    human(*CREATE, "--design", "meaning,readability,preference,post-editing", "--sample", 30)
    with pytest.raises(TreespeakError, match="no judgements yet"):
        human("report", "campaign.sqlite")
    with Campaign("campaign.sqlite") as made:
        rate_all(made)
    printed = human("report", "campaign.sqlite", "--latex", "t.tex", "--html", "t.html").stdout
    for text in (printed, Path("t.tex").read_text(), Path("t.html").read_text()):
        for part in ("Readability: tales", "Correlation with HTER", "Fluency by pair", "t-test"):
            assert part in text
    report = json.loads(human("report", "campaign.sqlite", "--json").stdout)
    for ranking in report["rankings"]:
        ranked = [each["system"] for each in ranking["systems"] if each["cluster"]]
        assert ranked == ["alder", "birch", "cedar"]
    r = {(each["criterion"], each["against"]): each["r"] for each in report["correlations"]}
    assert min(r["meaning", "bleu"], r["meaning", "readability"], -r["hter", "bleu"]) > 0.9
    assert report["metrics"]["tales"]["birch"] == score("outputs/birch.txt", "tales.txt").values

    Path("own.json").write_text('[{"file": "outputs/birch.txt", "bleu": 1.5, "rank": 1}]')
    own = human("report", "campaign.sqlite", "--json", "--metric-scores", "own.json").stdout
    metrics = json.loads(own)["metrics"]["tales"]
    assert (metrics["birch"]["bleu"], list(metrics["alder"])) == (1.5, ["nist", "dist"])
    with pytest.raises(TreespeakError, match="also an input"):
        human("report", "campaign.sqlite", "--html", "campaign.sqlite")


def test_folders_name_systems_tracks_and_datasets(folder, human):
    layout = [
        "one/T1/en_a.txt",
        "one/T2/en_a.txt",
        "T1/two/en_a.txt",
        "two/fr_b.txt",
        "two/x_c.txt",
    ]
    references = ["en_a-ud-test.txt", "en_a-ud-dev.txt", "fr_b.txt"]
    for path in [Path("all", name) for name in layout] + [Path("refs", n) for n in references]:
        path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy("tales.txt", path)
    assert "x_c.txt" in human("create", "all", "--ref", "refs", "--sample", 30).stderr
    assert systems() == {
        "en_a": [("one-T1", "shallow"), ("one-T2", "deep"), ("two-T1", "shallow")],
        "fr_b": [("two", "")],
    }


def test_conllu_gives_natural_text_and_documents(folder, human):
    blocks = [
        f"{'# newdoc' if number in (1, 4) else '#'}\n# text = Go {number}!\n"
        f"1\tGo\tgo\tVERB\t_\t_\t0\troot\t_\t_\n2\t!\t!\tPUNCT\t_\t_\t1\tpunct\t_\t_\n\n"
        for number in range(1, 10)
    ]
    Path("ref.conllu").write_text("".join(blocks))
    Path("a.txt").write_text("Go on, go.\n" * 9)
    Path("b.txt").write_text("Go , go .\n" * 9)
    made = human("create", "a.txt", "b.txt", "--ref", "ref.conllu", "--design", "preference")
    assert "these are tokenised: b.txt" in made.stderr
    with Campaign("campaign.sqlite") as campaign:
        assert campaign.experiments()[0][1].references == {n: f"Go {n}!" for n in range(4, 9)}


def test_create_refuses_and_leaves_nothing(folder, human):
    human(*CREATE, "--design", "beauty", status=2)
    for arguments, message in (
        (["--batch-size", 10], "50 items or more"),
        (["--judgements", 3, "--raters", 2], "at least 3 raters"),
        (["-o", "tales.txt"], "this exists"),
        (["-o", "absent/campaign.sqlite"], "cannot write it"),
        (["--documents", "outputs/alder.txt", "--design", "meaning,preference"], "in a row"),
    ):
        with pytest.raises(TreespeakError, match=message):
            human(*CREATE, *arguments)
    Path("outputs/short.txt").write_text("Only one.")
    with pytest.raises(TreespeakError, match=r"short\.txt: it has 1 sentence"):
        human(*CREATE)
    assert sorted(path.name for path in folder.iterdir()) == ["outputs", "tales.txt"]


def test_raters_share_batches_and_more_can_be_invited(folder, human):
    human(*CREATE, "--design", "meaning", "--judgements", 2, "--raters", 3)
    name, link = human("invite", "campaign.sqlite", 2, "--url", "https://x.test/").stdout.split()
    *first, added = rows(human("export", "campaign.sqlite", "--format", "links").stdout)
    assert [row["batches"] for row in first] == ["1 2 4 5", "1 3 4", "2 3 5"]
    assert (added["rater"], added["batches"], added["total"]) == (name, "2", "100")
    assert link == added["link"].replace("http://127.0.0.1:8019", "https://x.test")
    with pytest.raises(TreespeakError, match="no batch 6"):
        human("invite", "campaign.sqlite", 6)


def test_formulas_stay_text_in_the_csv(campaign, dataset, rate_all, human):
    material = dataset(['=1+1, "b" <i>c</i>'] * 5, {"@one": ["-2 d"] * 5, "+two": ["'e f"] * 5})
    made = campaign("meaning,preference,post-editing", material)
    rate_all(made)
    table = rows(human("export", made.path).stdout)
    assert len(table) == len(made.judgements())
    assert (table[0]["reference"], table[-1]["edited"]) == ('\'=1+1, "b" <i>c</i>',) * 2
    assert {row["system"] for row in table} == {"'@one", "'+two"}
    assert not any(cell.startswith(tuple("=+-@")) for row in table for cell in row.values())


def test_mechanical_turk_results_are_stored_once(folder, human):
    human(*CREATE, "--design", "meaning")
    with Campaign("campaign.sqlite") as made:
        key = next(iter(made.batches()))

    def answers(score):
        return json.dumps([{"answer": {"score": score}, "seconds": 1}] * 100)

    with open("results.csv", "w", newline="") as file:
        csv.writer(file).writerows(
            [
                ["WorkerId", "AssignmentStatus", "Input.batch", "Answer.answers", "Approve"],
                ["W1", "Submitted", key, answers(5)],
                ["W2", "Rejected", key, answers(5)],
                ["W3", "Submitted", key, answers(500)],
                ["W4", "Submitted", "other", answers(5)],
                ["W1", "Submitted", key, answers(6)],
                ["W5", "Approved", key, answers(7)],
            ]
        )
    for _ in range(2):
        with pytest.raises(TreespeakError, match="left out: 3"):
            human("import", "campaign.sqlite", "results.csv")
    table = rows(human("export", "campaign.sqlite").stdout)
    assert len(table) == 200
    assert {(row["rater"], row["score"]) for row in table} == {
        ("participant-001", "5"),
        ("participant-002", "7"),
    }

    for status, raters in (("Rejected", 1), ("Submitted", 1), ("Approved", 2)):
        with open("later.csv", "w", newline="") as file:
            header = ["WorkerId", "AssignmentStatus", "Input.batch", "Answer.answers"]
            csv.writer(file).writerows([header, ["W1", status, key, answers(5)]])
        human("import", "campaign.sqlite", "later.csv")
        report = json.loads(human("report", "campaign.sqlite", "--json").stdout)
        assert len(report["raters"]) == raters
    left = rows(human("export", "campaign.sqlite", "--exclude", "W5").stdout)
    assert {row["rater"] for row in left} == {"participant-001"}
    with pytest.raises(TreespeakError, match="no judgements by 'W'"):
        human("report", "campaign.sqlite", "--exclude", "W")


def restore(path, changes="", version=1):
    connection = sqlite3.connect(path)
    dump = Path(__file__).with_name(f"campaign-v{version}.sql").read_text(encoding="utf-8")
    connection.executescript(dump + changes)
    connection.close()
    return path


def test_a_version_1_campaign_still_works(tmp_path, human):
    path = restore(tmp_path / "old.sqlite")
    report = json.loads(human("report", path, "--json", "--no-quality-control").stdout)
    scores = {each["criterion"]: each["systems"][-1]["scores"] for each in report["rankings"]}
    assert list(scores) == ["meaning", "readability", "clarity", "fluency", "hter"]
    # The last system needed three shifts in twenty words.
    assert (scores["fluency"]["preferred"], scores["hter"]["hter"]) == (0, 15)
    exported = rows(human("export", path).stdout)
    assert len({(row["rater"], row["batch"], row["position"]) for row in exported}) == 44
    with Campaign(path) as old:
        rater = old.rater("1" * 32)
        assert old.progress(rater).done == 1
        assert old.record(rater, 2, {"score": 60}, 1.0)


def test_version_1_is_migrated_by_a_change_and_not_by_reading(tmp_path, human):
    def contents():
        with contextlib.closing(sqlite3.connect(path)) as connection:
            return set(connection.iterdump())

    path = restore(tmp_path / "old.sqlite")
    original, before = path.read_bytes(), contents()
    report = human("report", path, "--json").stdout
    human("export", path, "--format", "participants")
    human("export", path, "--format", "anonymised", "-o", tmp_path / "track")
    with Campaign(path) as open_already:
        with pytest.raises(TreespeakError, match="no batch"):
            open_already.add_rater([99])
        assert len(open_already.judgements()) == 44
        assert path.read_bytes() == original
        human("study", path, "--completion-url", "https://x.test/done", "--url", "https://y.test")
        open_already.add_rater([1])
        assert len(open_already.run("SELECT * FROM studies")) == 1
        assert open_already.setting("version") == "3"
        assert open_already.run("PRAGMA fullfsync") == [(1,)]
    assert before - contents() == {"INSERT INTO \"campaign\" VALUES('version','1');"}
    assert human("report", path, "--json").stdout == report


def test_version_2_is_read_whole_and_migrated_by_a_change(tmp_path, human):
    path = restore(tmp_path / "old.sqlite", version=2)
    original = path.read_bytes()
    published = [human("report", path, "--json").stdout, human("export", path).stdout]
    assert not re.search("5fa1c0de|0b7e55ed|A2WORKER", str(published))
    # That release's page asked for categories when "do n't" became "don't".
    [alder] = json.loads(published[0])["rankings"][0]["systems"]
    assert (alder["N"], alder["scores"]["hter"]) == (5, pytest.approx(100 / 12))
    before = rows(human("export", path, "--format", "participants").stdout)
    assert [(row["participant"], row["session"], row["rater"]) for row in before] == [
        ("5fa1c0de", "first-5f", "participant-001"),
        ("0b7e55ed", "first-0b", "participant-002"),
        ("A2WORKER", "", "participant-003"),
    ]
    assert path.read_bytes() == original
    with Campaign(path) as old:
        studies = Studies(old)
        with pytest.raises(TreespeakError, match="already finished"):
            studies.join(studies.all()[0], "5fa1c0de", "second")
        assert old.setting("version") == "3"
    after = rows(human("export", path, "--format", "participants").stdout)
    assert (after.pop(1)["session"], after) == ("second", before)
    assert [human("report", path, "--json").stdout, human("export", path).stdout] == published


@pytest.mark.parametrize(
    "arguments",
    [
        ("human", "export", "other.sqlite", "-o"),
        ("realise", "-", "--lang", "en", "-o"),
        ("edit", "-", "--lang", "en", "--set", "tense=Past", "-o"),
        ("prepare", "-", "--track", "shallow", "-o"),
        ("score", "outputs/alder.txt", "--ref", "tales.txt", "--html"),
    ],
    ids=lambda arguments: arguments[0],
)
def test_no_output_replaces_a_campaign(folder, arguments):
    restore("other.sqlite")
    original = restore(folder / "kept").read_bytes()
    with pytest.raises(TreespeakError, match="this is a campaign"):
        CliRunner().invoke(app, [*arguments, "kept"], input=TREEBANK, catch_exceptions=False)
    assert (folder / "kept").read_bytes() == original


@pytest.mark.parametrize("what", ["links", "participants"])
def test_links_and_ids_are_written_for_their_owner_alone(tmp_path, human, what):
    path, new, old = restore(tmp_path / "c"), tmp_path / "new.csv", tmp_path / "old.csv"
    old.touch(0o644)
    for target in (new, old):
        human("export", path, "--format", what, "-o", target)
        assert target.stat().st_mode & 0o777 == 0o600


def test_other_files_are_refused(tmp_path, human):
    newer = restore(tmp_path / "a", "UPDATE campaign SET value = '4' WHERE key = 'version';")
    other = restore(tmp_path / "b", "DROP TABLE campaign;")
    garbled = restore(tmp_path / "d", "UPDATE items SET shown = '{';")
    cut = restore(tmp_path / "c")
    cut.write_bytes(cut.read_bytes()[:6000])
    for path, message in (
        (newer, "format version 4.*upgrade Treespeak"),
        (other, "not a campaign"),
        (garbled, "the campaign is damaged"),
        (cut, "cannot use the campaign"),
        (tmp_path / "absent", "no such file"),
    ):
        with pytest.raises(TreespeakError, match=message):
            human("export", path)
