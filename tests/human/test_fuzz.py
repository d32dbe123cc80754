"""Whatever a reader is given, only a TreespeakError comes out."""

import contextlib
import csv
import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from treespeak.errors import TreespeakError
from treespeak.human.analysis.report import make_report, report_json
from treespeak.human.analysis.results import Thresholds
from treespeak.human.campaign.answers import check_answer
from treespeak.human.campaign.items import DESIGNS
from treespeak.human.campaign.outline import Entrant
from treespeak.human.exchange.metric_scores import add_metric_scores
from treespeak.human.exchange.mturk import import_results
from treespeak.human.pages.tables import report_html, report_latex

reusing_files = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])

KEYS = "score text edits start end categories clarity fluency answer seconds file bleu"
keys = st.sampled_from(KEYS.split())
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3) | keys,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=4),
    max_leaves=8,
)
pieces = st.sampled_from([*',,\t" \n\n\0-', "alder", "1", "1e999", "nan", "SYSTEM", "é"])
noise = st.lists(pieces, max_size=20).map("".join)


@given(st.sampled_from(list(DESIGNS)), values, values)
def test_answers(design, one, other):
    edit = {"start": one, "end": other, "text": other, "categories": [one]}
    for answer in (
        *(one, {"score": one}, {"clarity": one, "fluency": other}),
        *({"text": one}, {"text": one, "edits": other}, {"text": "a", "edits": [edit]}),
    ):
        with contextlib.suppress(TreespeakError):
            assert check_answer(design, {"text": "a b", "reference": "b"}, answer) == answer


@reusing_files
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["a", "b", "c", "a+b", "HUMAN"]),
            st.sampled_from(["SYSTEM", "SYSTEM", "REPEAT", "BAD_REF", "REF"]),
            st.sampled_from("12"),
            st.sampled_from(["0", "50", "99.5", "1e-320"]),
        ),
        max_size=12,
    ),
    st.just("") | noise,
    st.sampled_from([None, Thresholds()]),
)
def test_wmt_files(tmp_path, rows, ending, thresholds):
    lines = ["WorkerId Input.src Input.trg sys_id type sid score"]
    lines += [" ".join(["r", "xx", "yy", *row]) for row in rows]
    (tmp_path / "ad.csv").write_text("\n".join([*lines, ending]), encoding="utf-8")
    with contextlib.suppress(TreespeakError):
        report = make_report(tmp_path / "ad.csv", thresholds)
        assert "NaN" not in report_json(report)
        assert report_html(report, "")
        assert report_latex(report)


@reusing_files
@given(noise.map("system,bleu\nalder,{}".format) | noise | values.map(json.dumps))
def test_metric_scores(tmp_path, text):
    (tmp_path / "scores").write_text(text, encoding="utf-8")
    alder = Entrant("alder")
    with contextlib.suppress(TreespeakError):
        add_metric_scores(tmp_path / "scores", {"tales": [alder]})
        assert alder.metrics


@pytest.fixture
def tiny(campaign, dataset):
    return campaign("post-editing", dataset(["Yes."]))


@reusing_files
@given(values, values, st.just("") | noise)
def test_mechanical_turk_results(tmp_path, tiny, answer, seconds, ending):
    [key] = tiny.batches()
    with open(tmp_path / "results.csv", "w", newline="", encoding="utf-8") as file:
        cells = [answer, [answer], [{"answer": answer, "seconds": seconds}]]
        rows = [["W", key, json.dumps(cell)] for cell in cells]
        csv.writer(file).writerows([["WorkerId", "Input.batch", "Answer.answers"], *rows])
        file.write(ending)
    with contextlib.suppress(TreespeakError):
        assert len(import_results(tiny, tmp_path / "results.csv")[1]) >= 3
    assert not tiny.judgements()


@pytest.fixture
def exported(campaign, dataset, rate_all, human):
    made = campaign(
        "meaning,preference,post-editing", dataset(["It rains here now."] * 5), sample=1
    )
    rate_all(made)
    return list(csv.reader(human("export", made.path).stdout.splitlines()))


@settings(reusing_files, max_examples=40, deadline=None)
@given(st.data(), noise | values.map(json.dumps))
def test_exported_judgements(tmp_path, exported, data, cell):
    rows = [list(row) for row in exported]
    row = data.draw(st.sampled_from(rows))
    row[data.draw(st.integers(0, len(row) - 1))] = cell
    with open(tmp_path / "judgements.csv", "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    with contextlib.suppress(TreespeakError):
        assert report_html(make_report(tmp_path / "judgements.csv", None), "")
