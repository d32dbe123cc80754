"""Tables and folders that leave a campaign, and come back."""

import csv
import io
import json
from pathlib import Path

import pytest

from treespeak.errors import TreespeakError
from treespeak.human.analysis.report import make_report
from treespeak.human.campaign.store import Campaign
from treespeak.scoring import score

HEADER = ["WorkerId", "Input.src", "Input.trg", "sys_id", "type", "sid", "score"]
RATINGS = [
    ["Roe, Jo", "xx", "yy", system, "SYSTEM", number, base + number + 0.5]
    for system, base in (("one", 70), ("two", 40), ("three", 20))
    for number in range(3)
]


def table(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def saved(path, text):
    path.write_text(text, encoding="utf-8", newline="")
    return path


@pytest.mark.parametrize(
    "text",
    [
        table([HEADER, *RATINGS], ";").replace(".5", ",5"),
        table([HEADER, *RATINGS], "\t"),
        table([HEADER, *RATINGS], " "),
        table([HEADER, *RATINGS[:4], [""] * 7, HEADER, *RATINGS[4:], [""] * 7]),
        table([["Ratings, week 2"], [], [name.upper() for name in HEADER], *RATINGS]),
        "\ufeffsep=;\r\n" + table([row[::-1] for row in (HEADER, *RATINGS)], ";"),
    ],
    ids=["semicolons", "tabs", "spaces", "gaps", "title", "excel"],
)
def test_a_wmt_file_however_it_was_saved(text, tmp_path):
    report = make_report(saved(tmp_path / "saved.csv", text), None)
    assert report == make_report(saved(tmp_path / "clean.csv", table([HEADER, *RATINGS])), None)
    assert [each.scores["raw"] for each in report.rankings[0].systems] == [71.5, 41.5, 21.5]
    assert report.raters[0].rater == "Roe, Jo"


def test_names_that_look_alike_are_pointed_out(tmp_path):
    rows = [HEADER, *RATINGS, ["Roe, Jo", "XX", "yy", "One.", "SYSTEM", 9, 50]]
    notes = " ".join(make_report(saved(tmp_path / "ad.csv", table(rows)), None).notes)
    assert "both xx-yy and XX-yy" in notes and "both one and One." in notes


def test_metric_scores_however_they_were_saved(tmp_path):
    ratings = saved(tmp_path / "ad.csv", table([HEADER, *RATINGS]))

    def read(text):
        return make_report(ratings, None, [saved(tmp_path / "m.csv", text)]).metrics["xx-yy"]

    for text in (
        "system;mine\none;0,83\ntwo;1,250",
        'My scores\n\nSystem,Mine\none,"0,83"\ntwo,1.25\n,',
        "system,mine,notes\none,0.83,run 2\ntwo,1.25,2019",
        "system\tby\tmine\none\tJo\t83%\ntwo\tAl\t125%\nthree\tAl\tN/A",
    ):
        assert read(text) == {"one": {"mine": 0.83}, "two": {"mine": 1.25}, "three": {}}
    for text, message in (
        ('system,mine\none,"1,250"\ntwo,980', "m.csv:2: .* thousands or decimals"),
        ("system;mine\none;1 250,5\ntwo;2 100", "m.csv:2: .* plain digits"),
        ("system,mine\none,0,83", "m.csv:2: .* 3 cells"),
        ("system,mine\none,1\ntwo,O.5\nthree,2", "m.csv:3: .* not a number"),
    ):
        with pytest.raises(TreespeakError, match=message):
            read(text)


def test_the_exported_judgements_give_the_same_report(campaign, dataset, rate_all, human, tmp_path):
    material = dataset()
    alder, birch, cedar = material.systems
    birch.outputs |= {number: alder.outputs[number] for number in range(1, 121, 3)}
    cedar.outputs |= dict.fromkeys(range(1, 121, 4), "")
    for system, value in zip(material.systems, (9.0, 7.5, 2.0), strict=True):
        system.metrics, system.track = {"bleu": value}, "deep"
    alder.name = "=alder, 'v2'"
    made = campaign(
        "meaning,readability,preference,post-editing,alternatives",
        material,
        sample=20,
        judgements=2,
    )
    rate_all(made)
    made.record(made.raters()[0], 1, {"score": 5}, None)
    path = tmp_path / "judgements.csv"
    human("export", made.path, "-o", path)
    expected = human("report", made.path, "--json").stdout
    assert human("report", path, "--json").stdout == expected

    header, *rows = csv.reader(io.StringIO(path.read_text(encoding="utf-8")))
    saved(path, table([header, *rows[::-1]], ";"))
    assert human("report", path, "--json").stdout == expected
    # The first release wrote no last column.
    bare = make_report(saved(path, table(row[:-1] for row in (header, *rows))), None)
    assert "lacks an experiments cell" in bare.notes[1]
    for ours, theirs in zip(bare.rankings, make_report(made.path, None).rankings, strict=True):
        scores = [[(s.system, s.scores[r.measure]) for s in r.systems] for r in (ours, theirs)]
        assert scores[0] == scores[1]
    misspelt = [rows[1][0], "Tales", *rows[1][2:]]
    with pytest.raises(TreespeakError, match="csv:3: above, batch 1 belongs to tales"):
        human("report", saved(path, table([header, rows[0], misspelt])))
    rows[0][header.index("score")] = "6"
    with pytest.raises(TreespeakError, match="has another answer to item 1"):
        human("report", saved(path, human("export", made.path).stdout + table(rows[:1])))


def test_alternatives_become_further_references(folder, human):
    human(
        "create", "--ref", "tales.txt", "--design", "alternatives", "--sample", 2, "--judgements", 4
    )
    references = Path("tales.txt").read_text().splitlines()
    with Campaign("campaign.sqlite") as made:
        first, second = (item.sentence for item in dict(made.batches().values())[1].items)
        with pytest.raises(TreespeakError, match="change the words"):
            made.record(made.raters()[0], 1, {"text": references[first - 1].upper()}, None)
        texts = [
            "Put in other words,\nit goes so.",
            "put in other words it goes so",
            "Junk here.",
            "A third way.",
        ]
        for rater, text in zip(made.raters(), texts, strict=True):
            made.record(rater, 1, {"text": text}, None)
            made.record(rater, 2, {"text": ""}, None)
    export = ("export", "campaign.sqlite", "--format", "references", "-o", "more")
    files = human(*export, "--exclude", "rater-003").stdout.split()
    assert files == ["more/1/tales.txt", "more/2/tales.txt"]
    assert f"= {second}\n#text = \n" in Path(files[0]).read_text()
    for text, known in ((texts[0], True), (texts[2], False), (texts[3], True)):
        outputs = [*references[: first - 1], text, *references[first:]]
        assert (score(outputs, "tales.txt", *files).dist == 100) == known
    assert "written for 1 sentence" in human("report", "campaign.sqlite").stdout
    with pytest.raises(TreespeakError, match="not empty"):
        human(*export)
    human("create", "--ref", "tales.txt", "-o", "other.sqlite", status=2)


def test_the_metrics_track(folder, human, rate_all):
    human("create", "outputs", "--ref", "tales.txt", "--design", "meaning", "--sample", 30)
    with Campaign("campaign.sqlite") as made:
        rate_all(made)
    printed = human("export", "campaign.sqlite", "--format", "anonymised", "-o", "track").stdout
    key = dict(line.split() for line in printed.splitlines()[2:5])
    assert list(key) == ["system-1", "system-2", "system-3"]
    for path in Path("track").rglob("*.*"):
        assert not any(name in f"{path} {path.read_text()}" for name in key.values())
    rows = list(csv.reader(Path("track/scores.csv").read_text().splitlines()))
    for row in rows[1:]:
        row[-1] = score(f"track/outputs/{row[0]}/tales.txt", "track/references/tales.txt").bleu
    report = ("report", "campaign.sqlite", "--metric-scores", saved(Path("entry.csv"), table(rows)))
    for metrics in json.loads(human(*report, "--json").stdout)["metrics"]["tales"].values():
        assert metrics["my_metric"] == metrics["bleu"]
    assert "Metrics ranked for Meaning Similarity" in human(*report).stdout
