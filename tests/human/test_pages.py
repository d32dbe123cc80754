"""The rating pages and the HTML report, in Chromium."""

import subprocess
import sys

import pytest
from fastapi import FastAPI
from fastapi.responses import HTMLResponse
from hypothesis import given
from hypothesis import strategies as st

from treespeak.human.analysis.report import make_report
from treespeak.human.campaign.answers import check_answer
from treespeak.human.pages.tables import report_html
from treespeak.human.study import Studies
from treespeak.web.rating import rating_app

pytest_plugins = ["browser"]
expect = pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright").expect

MARKUP = '=1+1 <img src=x onerror="alert(1)"> </script><b>bold</b> & ${batch} 🙂'
OVERFLOWING = "[...document.querySelectorAll('html, .scroll')]"
OVERFLOWING += ".filter((e) => e.scrollWidth > e.clientWidth).length"
ARABIC = "UNESCO تفتح مدرسة جديدة في المدينة هذا العام."


@pytest.fixture
def start(live_server, open_page):
    def open_link(campaign, phone=False):
        page = open_page(campaign.raters()[0].link(live_server(rating_app(campaign))), phone)
        expect(page.locator("#count")).to_contain_text("1 of")
        return page

    return open_link


def answers(campaign):
    return [each.answer for each in campaign.judgements()]


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def test_a_batch_by_keyboard_with_a_break(campaign, dataset, start):
    made = campaign("readability", dataset(["It rains here."], {"one": ["Rains it here."]}))
    page = start(made)
    expect(page.get_by_label("The text reads well and is free from")).to_have_value("0")
    press(page, "Enter")
    expect(page.get_by_role("alert")).to_contain_text("Set the slider")
    press(page, "7", "ArrowRight", "Enter")
    expect(page.locator("#count")).to_have_text("2 of 4")
    expect(page.get_by_role("slider")).to_have_value("0")
    page.reload()
    for number, keys in ((2, "0"), (3, "100"), (4, "75")):
        expect(page.locator("#count")).to_have_text(f"{number} of 4")
        press(page, *keys, "Enter")
    expect(page.locator(".code")).to_have_text(made.raters()[0].code)
    assert answers(made) == [{"score": score} for score in (71, 0, 100, 75)]


def test_a_typed_number_is_the_score(campaign, start):
    page = start(campaign("meaning"))
    for keys, score in {"7": 70, "07": 7, "10": 10, "99": 99, "758": 80, "2035": 35}.items():
        press(page, "Backspace", *keys)
        expect(page.get_by_role("slider")).to_have_value(str(score))


def test_right_to_left_on_a_phone(campaign, dataset, start):
    made = campaign("meaning", dataset([ARABIC], language="ar"))
    page = start(made, phone=True)
    expect(page.locator(".grey")).to_have_text(ARABIC)
    expect(page.locator(".rated")).to_have_css("direction", "rtl")
    page.get_by_role("slider").tap()
    page.get_by_role("button", name="Next").tap()
    expect(page.locator("#count")).to_contain_text("2 of")
    assert 48 <= answers(made)[0]["score"] <= 52


@pytest.mark.parametrize("design", ["meaning", "preference", "post-editing"])
def test_markup_stays_text_and_fits_a_phone(design, campaign, dataset, start):
    text = f"{MARKUP} {'x' * 80}"
    made = campaign(design, dataset([text] * 5, {"one": [text] * 5, "two": [text + "!"] * 5}))
    page = start(made, phone=True)
    expect(page.locator(".text").first).to_contain_text(MARKUP)
    assert page.locator("main img, main b").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 375


def test_an_answer_survives_a_lost_reply(campaign, start):
    made = campaign("meaning")
    page = start(made)
    page.route("**/answers", lambda route: (route.fetch(), route.abort()), times=1)
    press(page, "4", "Enter")
    expect(page.locator("#count")).to_have_text("2 of 100")
    assert answers(made) == [{"score": 40}]


def test_a_stale_tab_catches_up(campaign, start):
    made = campaign("meaning")
    page = start(made)
    made.record(made.raters()[0], 1, {"score": 5}, None)
    press(page, "9", "Enter")
    expect(page.locator("#count")).to_have_text("2 of 100")
    expect(page.get_by_role("alert")).to_contain_text("not saved")
    assert answers(made) == [{"score": 5}]


def test_an_answer_cannot_be_changed_while_it_is_sent(campaign, start):
    made = campaign("meaning")
    page = start(made)
    page.route("**/answers", lambda route: route.abort())
    press(page, "4", "Enter")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    press(page, "9")
    expect(page.get_by_role("slider")).to_be_disabled()
    expect(page.get_by_role("slider")).to_have_value("40")
    page.unroute("**/answers")
    expect(page.locator("#count")).to_have_text("2 of 100")
    assert answers(made) == [{"score": 40}]


def test_a_participant_ends_at_the_completion_url(campaign, dataset, live_server, open_page):
    made = campaign("alternatives", dataset(["It rains here.", "Yes."]))
    platform = FastAPI()
    platform.get("/complete")(lambda cc: HTMLResponse(f"Completed {cc}"))
    study = Studies(made).add(f"{live_server(platform)}/complete?cc=C0DE", "id")
    page = open_page(study.link(live_server(rating_app(made))) + "p1", phone=True)
    page.get_by_role("textbox").fill(page.locator(".grey").inner_text().upper())
    press(page, "Control+Enter")
    expect(page.get_by_role("alert")).to_contain_text("change the words")
    page.get_by_role("textbox").fill("Quite so.")
    page.reload()
    page.get_by_role("button", name="Next").tap()
    expect(page.locator("#count")).to_have_text("2 of 2")
    page.get_by_label("no other way").check()
    page.get_by_role("button", name="Next").tap()
    expect(page.locator("body")).to_have_text("Completed C0DE")
    assert answers(made) == [{"text": "Quite so."}, {"text": ""}]


def test_a_wrong_link_says_so(campaign, live_server, open_page):
    url = live_server(rating_app(campaign("meaning")))
    page = open_page(f"{url}/r/{'0' * 32}", phone=True)
    expect(page.get_by_role("alert")).to_contain_text("not valid")
    for cut in ("/r/", "/r", "/s/", "/r/12/34"):
        assert page.goto(url + cut).status == 404
        expect(page.locator("main p")).to_contain_text("copied all of it")
        expect(page.locator("main")).to_have_css("border-top-style", "solid")


def test_a_second_session_after_finishing_is_refused(campaign, dataset, live_server, open_page):
    made = campaign("alternatives", dataset(["Yes."]))
    studies = Studies(made)
    study = studies.add("http://127.0.0.1/complete")
    made.record(studies.join(study, "p1", "s1"), 1, {"text": "Quite so."}, None)
    url = f"{live_server(rating_app(made))}/s/{study.token}?PROLIFIC_PID=p1&SESSION_ID=s2"
    expect(open_page(url, phone=True).locator("main")).to_contain_text("already finished")


def test_preference_by_keyboard_and_mouse(campaign, start):
    made = campaign("preference")
    page = start(made)
    press(page, "b", "Enter")
    expect(page.get_by_role("alert")).to_contain_text("both questions")
    press(page, "n", "Enter")
    expect(page.locator("#count")).to_contain_text("2 of")
    page.get_by_role("radiogroup", name="Fluency").get_by_label("B", exact=True).check()
    page.get_by_role("radiogroup", name="Clarity").get_by_label("A", exact=True).check()
    page.get_by_role("button", name="Next").click()
    expect(page.locator("#count")).to_contain_text("3 of")
    page.get_by_role("radiogroup", name="Clarity").get_by_label("A", exact=True).click()
    press(page, "b", "Enter")
    expect(page.locator("#count")).to_contain_text("4 of")
    assert answers(made) == [
        {"clarity": "second", "fluency": "neither"},
        {"clarity": "first", "fluency": "second"},
        {"clarity": "first", "fluency": "second"},
    ]


def test_post_editing(campaign, dataset, start):
    made = campaign("post-editing", dataset(["He goes home."], {"one": ["🙂 He go to work."]}))
    page = start(made)
    page.get_by_role("textbox").fill("🙂 He goes to work.")
    page.get_by_label("Fluency").check()
    page.get_by_role("textbox").fill("🙂 He goes to school.")
    press(page, "Control+Enter")
    expect(page.get_by_role("alert")).to_contain_text("each edit")
    page.get_by_role("group", name="work school").get_by_label("Adequacy").check()
    press(page, "Control+Enter")
    expect(page.locator(".code")).to_be_visible()
    assert answers(made)[0]["edits"] == [
        {"start": 5, "end": 7, "text": " goes ", "categories": ["fluency"]},
        {"start": 11, "end": 15, "text": " school ", "categories": ["adequacy"]},
    ]

    texts = st.text("abB .'\n\u00a0\u0085\ufeff\u0301雨🙂ب", max_size=12)

    find = """([a, b, c]) => {
        const { ticks } = findChanges(a, b);
        Object.keys(ticks).forEach((name, at) => { ticks[name] = at % 2 ? ["fluency"] : []; });
        return markedEdits(findChanges(a, c, ticks));
    }"""
    words = st.lists(st.sampled_from(["a", "A", "b", "cd", "ce", ",", "雨", "下"]), max_size=8).map(
        " ".join
    )

    @given(st.tuples(texts, texts, texts) | st.tuples(words, words, words))
    def the_server_accepts_the_edits_that_the_page_finds(versions):
        before, between, after = versions
        edits = page.evaluate(find, [before, between, after + "c"])
        answer = {"text": after + "c", "edits": [e | {"categories": ["clarity"]} for e in edits]}
        assert check_answer("post-editing", {"text": before}, answer)

    the_server_accepts_the_edits_that_the_page_finds()


def test_edits_keep_their_own_ticks(campaign, dataset, start):
    made = campaign("post-editing", dataset(["Yes."], {"one": ["at last he go work with the dog"]}))
    page = start(made)

    def edit(text, tick=None):
        page.get_by_role("textbox").fill(text)
        if tick:
            page.locator(".edit:not(:has(:checked))").get_by_label(tick).click()

    edit("at last he go home with the dog", "Adequacy")
    edit("at last he goes home with the dog", "Fluency")
    edit("at last he goes straight home with the dog", "Clarity")
    edit("at last he went straight home with the dog")
    page.reload()
    expect(page.get_by_role("textbox")).to_have_value("at last he went straight home with the dog")
    edit("He went straight home with the Dog at last", "Fluency")
    expect(page.locator(".edit")).to_have_count(4)
    press(page, "Control+Enter")
    expect(page.locator(".code")).to_be_visible()
    assert [(each["text"].strip(), *each["categories"]) for each in answers(made)[0]["edits"]] == [
        ("", "fluency"),
        ("went", "fluency"),
        ("straight", "clarity"),
        ("home", "adequacy"),
        ("at last", "fluency"),
    ]


def test_the_page_and_the_report_agree_that_spacing_is_no_edit(campaign, dataset, start):
    output = "I do n't know : it 's a well - known cafe\u0301 , some how , and we can not goes ."
    made = campaign("post-editing", dataset(["Yes."], {"one": [output]}))
    page = start(made)
    spaced = "I don't know: it's a well-known caf\u00e9, somehow, and we cannot goes."
    page.get_by_role("textbox").fill(spaced)
    expect(page.locator(".edit")).to_have_count(0)
    page.get_by_role("textbox").fill(spaced.replace("goes", "go"))
    page.get_by_label("Fluency").check()
    press(page, "Control+Enter")
    expect(page.locator(".code")).to_be_visible()
    [one] = make_report(made.path, None).rankings[0].systems
    assert one.scores["hter"] == one.scores["fluency"] == pytest.approx(100 / 25)

    gaps = st.sampled_from(["", " ", "  "])

    @given(st.lists(st.tuples(st.sampled_from(["do", "n", "'", "t", "A", ",", "雨"]), gaps, gaps)))
    def any_respacing_is_none(parts):
        texts = ["".join(part[0] + part[side] for part in parts) for side in (1, 2)]
        assert page.evaluate("([a, b]) => findChanges(a, b).changes", texts) == []

    any_respacing_is_none()


def test_a_text_is_never_passed_unread(campaign, start):
    made = campaign("post-editing")
    page = start(made, phone=True)
    page.get_by_label("needs no edits").check()
    page.get_by_role("button", name="Next").tap()
    expect(page.locator("#count")).to_contain_text("2 of")
    page.get_by_role("button", name="Next").tap()
    expect(page.get_by_role("alert")).to_contain_text("needs no edits")
    assert [each["edits"] for each in answers(made)] == [[]]


def test_the_report_page(campaign, dataset, rate_all, open_page, tmp_path):
    material = dataset()
    material.systems[0].name = MARKUP
    for system, end in zip(material.systems[1:], "12", strict=True):
        system.name = f"a-long-name-that-differs-{end}-only-in-the-middle-of-it-all"
    made = campaign("readability,post-editing", material, sample=20)
    rate_all(made)
    path = tmp_path / "report.html"
    path.write_text(report_html(make_report(made.path, None), MARKUP), encoding="utf-8")
    page = open_page(path.as_uri(), phone=True)
    expect(page.get_by_role("cell", name=MARKUP).first).to_be_visible()
    assert page.locator("svg circle").count() == 7
    labels = page.locator("svg").first.locator("g > text").all_text_contents()
    assert len(set(labels)) == 4
    assert page.evaluate(OVERFLOWING) == 0
    assert page.locator("img, b, script").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 375


def test_each_row_of_a_tie_has_its_rank_on_a_phone(
    campaign, dataset, rate_all, open_page, tmp_path
):
    material = dataset()
    material.systems[1].outputs = material.systems[0].outputs
    material.systems[0].name = "a-name-long-enough-for-the-phone-layout"
    made = campaign("meaning", material, sample=30)
    rate_all(made)
    path = tmp_path / "report.html"
    path.write_text(report_html(make_report(made.path, None), ""), encoding="utf-8")
    page = open_page(path.as_uri(), phone=True)
    expect(page.locator("[data-label=Rank]:visible")).to_have_text(["1–2", "1–2", "3"])
    expect(page.locator("main")).not_to_contain_text("above a line")


def test_the_scorers_page_fits_a_phone_and_survives_a_closed_pipe(folder, open_page):
    command = [sys.executable, "-u", "-m", "treespeak", "score", "outputs", "--ref", "tales.txt"]
    with subprocess.Popen([*command, "--html", "x.html"], stdout=subprocess.PIPE) as scoring:
        scoring.stdout.close()
    page = open_page((folder / "x.html").as_uri(), phone=True)
    expect(page.get_by_role("cell", name="better, ")).to_have_count(6)
    assert page.evaluate(OVERFLOWING) == 0
