"""Statistics, against published results, a simulation and figures worked out on paper."""

import json
import runpy
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy import stats

from treespeak.errors import TreespeakError
from treespeak.human.analysis.assessment import paired_p
from treespeak.human.analysis.report import make_report
from treespeak.human.analysis.results import Thresholds
from treespeak.human.pages.tables import report_latex

HEADER = "HITId WorkerId Input.src Input.trg Input.item hit sys_id rid type sid score time"


def wmt_file(tmp_path, rows):
    lines = [
        f'h1\t{rater}\txx\tyy ad NA\t"{system}" NA {kind}\t{sentence}\t{score}\t0'
        for rater, system, kind, sentence, score in rows
    ]
    (tmp_path / "ad.csv").write_text("\n".join([HEADER, *lines]))
    return tmp_path / "ad.csv"


def test_wmt21_matches_what_was_published(data, human):
    folder = data / "wmt21-da"
    report = json.loads(human("report", folder / "ad-latest.csv.gz", "--json").stdout)
    assert report["notes"] == ["Quality control was skipped: there are no control items."]
    published = [line.split() for line in (folder / "clusters.csv").read_text().splitlines()]
    assert [each["dataset"] for each in report["rankings"]] == ["bn-hi", "hi-bn", "xh-zu", "zu-xh"]
    for ranking in report["rankings"]:
        pair, systems = ranking["dataset"], ranking["systems"]
        rows = map(str.split, (folder / f"ad-sys-ranking-{pair}-z.csv").read_text().splitlines())
        assert [
            [round(s["scores"]["raw"], 1), round(s["scores"]["z"], 3), s["n"], s["N"], s["system"]]
            for s in systems
        ] == [[*map(float, row[:4]), row[4]] for row in rows]
        clusters = [[int(row[4]), int(row[5])] for row in published if row[:2] == pair.split("-")]
        if pair == "hi-bn":  # WMT merges 5 to 8, which the paper's rule keeps apart.
            clusters = [[1, 4]] * 4 + [[5, 7]] * 3 + [[8, 8], [9, 9]]
        assert [each["cluster"] for each in systems] == clusters


def test_a_simulated_campaign(tmp_path):
    script = runpy.run_path(Path(__file__).parents[2] / "benchmarks" / "simulated_campaign.py")
    report = script["simulate"](tmp_path / "campaign.sqlite", seed=0, noise=10, random_raters=3)
    counts = script["tally"](report)
    assert counts["random", False] >= 0.9 * (counts["random", False] + counts["random", True]) > 80
    assert counts["careful", True] >= 0.95 * (counts["careful", False] + counts["careful", True])
    assert counts["careful", True] > 30
    assert counts["ranking", True] == 2
    [constant] = [each for each in report.raters if each.rater == "constant"]
    assert (constant.kept, constant.reason) == (False, "always gave 70")
    meaning, readability = ([each.system for each in r.systems] for r in report.rankings)
    assert readability == ["HUMAN", *meaning]


def test_each_control_can_fail_a_rater(tmp_path):
    def rows(rater, damaged=(20, 25, 30), repeat=75, reference=90):
        return [
            *((rater, "one", "SYSTEM", sentence, 70) for sentence in range(5)),
            *((rater, "one", "BAD_REF", *each) for each in enumerate(damaged)),
            (rater, "one", "REPEAT", 3, repeat),
            (rater, "one", "REF", 4, reference),
        ]

    path = wmt_file(
        tmp_path,
        rows("a") + rows("b", damaged=(60, 80, 70)) + rows("c", repeat=39)
        + rows("d", reference=49) + rows("e", damaged=()),
    )  # fmt: skip
    report = make_report(path, Thresholds())
    assert [each.reason for each in report.raters] == [
        "passed",
        "damaged copies not lower",
        "repeats disagree",
        "references low",
        "too few damaged copies rated",
    ]
    [one] = report.rankings[0].systems
    raw = [70] * 5 + [20, 25, 30, 75, 90]
    assert (one.n, one.N) == (5, 6)
    assert one.scores == pytest.approx({"raw": 70.5, "z": (70.5 - 59) / stats.tstd(raw)})
    lenient = make_report(path, Thresholds(repeat_gap=31, reference_mean=49))
    assert [each.kept for each in lenient.raters] == [True, False, True, True, False]
    assert all(each.kept for each in make_report(path, None).raters)


@given(st.lists(st.integers(-100, 100), min_size=2))
def test_the_t_test_agrees_with_scipy(differences):
    assume(len(set(differences)) > 1)
    expected = stats.ttest_rel(differences, [0] * len(differences), alternative="greater")
    assert paired_p(differences) == pytest.approx(expected.pvalue)


def test_a_rater_who_has_met_no_control_is_not_trusted(campaign):
    made = campaign("meaning")
    for number in (1, 2, 3):
        made.record(made.raters()[0], number, {"score": number}, None)
    report = make_report(made.path, Thresholds())
    assert report.raters[0].reason.startswith("too few damaged copies")
    assert report.notes == ["Meaning Similarity, tales: no usable judgements yet."]


def test_preferences_count_each_sentence_once(campaign, dataset):
    references = [f"Sentence {number}." for number in range(10)]
    outputs = {"good": references, "bad": references[:2] + ["Wrong."] * 8}
    made = campaign("preference", dataset(references, outputs))
    for number, batch in made.batches().values():
        sides = [("first", "second")[item.systems.index("good")] for item in batch.items]
        for rater in "abc":
            answers = [({"fluency": side, "clarity": "neither"}, None) for side in sides]
            made.record_batch(rater, number, answers)
    clarity, fluency = make_report(made.path, Thresholds()).rankings
    assert fluency.comparisons[0].counts == {"wins": 8, "losses": 0, "ties": 0, "identical": 2}
    assert fluency.comparisons[0].p == pytest.approx(2 / 2**8)
    assert [(s.system, s.scores["preferred"], s.N, s.cluster) for s in fluency.systems] == [
        ("good", 100, 24, (1, 1)),
        ("bad", 0, 24, (2, 2)),
    ]
    assert [each.cluster for each in clarity.systems] == [(1, 2), (1, 2)]


def judge_preferences(made, better):
    for number, batch in made.batches().values():
        sides = [max(("first", "second"), key=lambda s: better(it.shown[s])) for it in batch.items]
        made.record_batch(
            "r", number, [({"fluency": s, "clarity": "neither"}, None) for s in sides]
        )
    return make_report(made.path, None).rankings[1]


def test_a_winner_head_to_head_stands_above_a_higher_share(campaign, dataset):
    # An output is its quality. `rare` always beats `wide`, but meets `weak` at its best.
    outputs = {
        "rare": ["2"] * 10 + [""] * 50,
        "wide": ["1"] * 60,
        "weak": ["3"] * 4 + ["0"] * 56,
        "twin": ["3"] * 4 + ["0"] * 56,
    }
    made = campaign("preference", dataset(["Context."] * 60, outputs))
    assert sum(len(batch.items) for _, batch in made.batches().values()) == 3 * 10 + 50
    ranking = judge_preferences(made, int)
    assert [(each.system, each.scores["preferred"]) for each in ranking.systems] == [
        ("rare", pytest.approx(100 * 22 / 30)),
        ("wide", pytest.approx(100 * 112 / 130)),
        ("twin", pytest.approx(100 * 8 / 70)),
        ("weak", pytest.approx(100 * 8 / 70)),
    ]
    assert ranking.comparisons[-1].counts == {"wins": 0, "losses": 0, "ties": 0, "identical": 60}
    assert "head to head" in ranking.notes[0]


def test_sentences_that_await_a_rater_are_counted_apart(campaign, dataset, human):
    made = campaign("preference", dataset(["Yes."] * 10, {"a": ["1"] * 10, "b": [*"1112222222"]}))
    made.record(made.raters()[0], 1, {"fluency": "neither", "clarity": "neither"}, None)
    [pair] = make_report(made.path, None).rankings[0].comparisons
    assert pair.counts == {"wins": 0, "losses": 0, "ties": 1, "identical": 3, "unjudged": 6}
    assert "Unjudged" in human("report", made.path).stdout


def test_a_cycle_of_wins_is_named(campaign, dataset):
    outputs = {
        "a": ["2"] * 10 + [""] * 10 + ["1"] * 10,
        "b": ["1"] * 10 + ["2"] * 10 + [""] * 10,
        "c": [""] * 10 + ["1"] * 10 + ["2"] * 10,
    }
    ranking = judge_preferences(campaign("preference", dataset(["Context."] * 30, outputs)), int)
    assert "c significantly beats a, but the wins form a cycle." in ranking.notes
    assert {each.cluster for each in ranking.systems} == {(1, 3)}


def test_simulated_preference_campaigns(tmp_path):
    script = runpy.run_path(Path(__file__).parents[2] / "benchmarks" / "simulated_preferences.py")
    counts = script["tally"](tmp_path, range(50))
    assert counts["table"] == 0 < counts["share"]
    assert counts["cycle"] < 10


def test_short_batches_and_unfinished_raters(campaign, rate_all, human):
    made = campaign("meaning", sample=50, judgements=3)
    rate_all(made)
    for number in range(1, 31):
        made.record(made.raters()[0], number, {"score": number}, None)
    printed = human("report", made.path).stdout
    assert "finished and were kept: 1 (1 of 3), 2 (1 of 3)." in printed
    [row] = [line for line in printed.splitlines() if "rater-001" in line]
    assert "unfinished" in row and "30 of 100" in row and "rejected" not in printed


def test_a_move_is_charged_once(campaign, dataset):
    made = campaign("post-editing", dataset(["Yes."], {"one": ["at long last he came home"]}))
    edits = [
        {"start": 0, "end": 12, "text": "", "categories": ["clarity"]},
        {"start": 25, "end": 25, "text": " at long last", "categories": ["clarity", "fluency"]},
    ]
    made.record(made.raters()[0], 1, {"text": "He came home at long last", "edits": edits}, None)
    [one] = make_report(made.path, None).rankings[0].systems
    assert [one.scores[name] for name in ("hter", "clarity", "fluency")] == pytest.approx(
        [100 / 6] * 3
    )
    assert one.scores["clarity_edits"] == 1


def test_hter_by_category_and_with_a_missing_output(campaign, dataset):
    material = dataset(["He goes home today.", "Yes."], {"one": ["Today he go to work.", ""]})
    made = campaign("post-editing", material)
    edits = [
        {"start": 0, "end": 6, "text": "", "categories": ["clarity"]},
        {"start": 9, "end": 11, "text": "goes", "categories": ["fluency"]},
        {"start": 12, "end": 19, "text": "home", "categories": ["adequacy"]},
        {"start": 19, "end": 19, "text": " today", "categories": ["clarity"]},
    ]
    with pytest.raises(TreespeakError, match="do not give the edited text"):
        made.record(made.raters()[0], 1, {"text": "he goes home today.", "edits": edits[1:]}, None)
    made.record(made.raters()[0], 1, {"text": "he goes home today.", "edits": edits}, None)
    [one] = make_report(made.path, Thresholds()).rankings[0].systems
    # Of five words: one shift, one substitution, and a substitution with a deletion.
    expected = {"hter": 80, "clarity": 20, "fluency": 20, "adequacy": 40, "hter_with_missing": 90}
    assert {name: one.scores[name] for name in expected} == pytest.approx(expected)
    assert (one.missing, one.scores["clarity_edits"]) == (1, 1)


def test_correlations_are_by_track(tmp_path):
    human = {"a-T1": 10, "b-T1": 30, "c-T1": 80, "a-T2": 50, "b-T2": 60}
    path = wmt_file(tmp_path, [("r", name, "SYSTEM", 1, score) for name, score in human.items()])
    scores = tmp_path / "scores.tsv"
    rows = [
        "system track Mine",
        "a shallow 1",
        "b T1 5",
        "c T1 4",
        "a deep 9",
        "b deep 2",
        "z T1 1",
    ]
    scores.write_text("\n".join(rows).replace(" ", "\t"))
    shallow, deep = make_report(path, Thresholds(), [scores]).correlations
    assert (shallow.track, shallow.against, shallow.systems) == ("shallow", "mine", 3)
    assert shallow.r == pytest.approx(stats.pearsonr([10, 30, 80], [1, 5, 4]).statistic)
    assert (deep.systems, deep.r) == (2, None)
    for text, message in (
        ("system,mine\na,1", r"tsv:2: a could be several"),
        ("system,mine\nc,1\nc,2", r"tsv:3: c is scored twice"),
        ("system,mine\nc,nan", r"tsv:2: the mine score"),
        ("system,mine\nz,1", "no scores for any of these: a-T1"),
    ):
        scores.write_text(text)
        with pytest.raises(TreespeakError, match=message):
            make_report(path, Thresholds(), [scores])


def test_names_stay_text_in_latex_and_the_terminal(tmp_path, human):
    path = wmt_file(tmp_path, [("r", "[red]a_b&\\c\x1b", "SYSTEM", n, n) for n in (1, 2)])
    assert r"{[}red]a\_b\&\textbackslash{}c" in report_latex(make_report(path, None))
    assert "[red]a_b&\\c\ufffd" in human("report", path).stdout


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (("r", "one", "SYSTEM", 1, 101), "ad.csv:2: the score '101'"),
        (("r", "one", "OTHER", 1, 50), "ad.csv:2: the type 'OTHER'"),
        (("r", "one", "SYSTEM", "", 50), "ad.csv:2: the row has 11 cells"),
    ],
)
def test_a_bad_wmt_row_is_named(row, message, tmp_path):
    with pytest.raises(TreespeakError, match=message):
        make_report(wmt_file(tmp_path, [row]), Thresholds())
