"""The playground in Chromium."""

import gzip
import json
from itertools import combinations

import pytest

from treespeak.realise.model.catalogue import bundled
from treespeak.web.playground.api import playground_app
from treespeak.web.playground.languages import examples

pytest_plugins = ["browser"]
expect = pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright").expect

DEEP, SHALLOW = examples("en")
MARKUP = '=1+1 <img src=x onerror="alert(1)"> </script><b>bold</b>'


@pytest.fixture(scope="module")
def app():
    return playground_app()


@pytest.fixture
def start(app, live_server, open_page):
    return lambda phone=False: settled(open_page(live_server(app), phone))


def settled(page):
    page.locator("main[aria-busy=false]").wait_for()
    return page


def sentence(page):
    return settled(page).locator("#sentence").text_content()


def node(page, lemma):
    return page.locator(f'#tree [aria-label^="{lemma} "]').first


def field(page, name):
    return page.locator(f'#fields [name="{name}"]')


def paste(page, text):
    page.fill("#text", text)
    page.press("#text", "Control+Enter")
    settled(page)


def test_editing_changes_the_sentence_and_its_alternatives(start):
    page = start()
    assert page.locator("#language option").count() == len(bundled())
    assert sentence(page) == DEEP["sentence"]
    assert page.locator("#sentence mark").all_text_contents() == ["The", "an", "in", "the", "."]
    node(page, "old").click()
    field(page, "Lemma").fill("new")
    expect(page.locator("#sentence")).to_contain_text("a new map", timeout=20_000)
    node(page, "map").click()
    field(page, "Number").select_option("Plur")
    assert "found new maps" in sentence(page)
    page.locator("#sentence span", has_text="garden").click()
    field(page, "Preposition").fill("near")
    field(page, "Preposition").press("Enter")
    assert "near the garden" in sentence(page)
    ranked = page.locator("#alternatives .words").all_text_contents()
    assert len(set(ranked)) == 5 and ranked[0] == sentence(page)
    field(page, "Add").fill("Number=Plural")
    field(page, "Add").press("Enter")
    expect(settled(page).locator("#error")).to_contain_text("did you mean 'Plur'")
    page.click("#drop")
    assert "garden" not in sentence(page)
    page.click("#undo")
    assert sentence(page) == ranked[0]

    node(page, "find").focus()
    for key in ("ArrowDown", "Enter"):
        page.keyboard.press(key)
    lemma = field(page, "Lemma").input_value()
    page.keyboard.type(MARKUP)
    page.keyboard.press("Escape")
    assert MARKUP in sentence(page) and lemma != "find"
    assert page.locator("#tree g:focus title").text_content().startswith(MARKUP)
    assert page.locator("main img, main b").count() == 0


def test_pasting_loading_and_lifting(start):
    page = start()
    paste(page, SHALLOW["text"].replace("\t3\tobj", "\t19\tobj"))
    expect(page.locator("#input-error")).to_contain_text("Line 6: ")
    selected = "area => area.value.slice(area.selectionStart, area.selectionEnd)"
    assert page.locator("#text").evaluate(selected).startswith("6\tmap")

    content = gzip.compress((SHALLOW["text"] + SHALLOW["text"].replace("map", "key") * 99).encode())
    page.set_input_files("#file", {"name": "a.gz", "mimeType": "text/plain", "buffer": content})
    assert sentence(page) == SHALLOW["sentence"]
    expect(page.locator("#note")).to_contain_text("first 20 sentences")
    assert page.locator("#which option").count() == 20
    assert page.locator("#tree g").count() == 10
    assert page.locator("#alternatives li:first-child .changed").count() == 0
    assert page.locator("#alternatives .changed").count() > 0
    page.check("#lift")
    assert sentence(page) == SHALLOW["sentence"]
    assert page.locator("#tree g").count() == 5
    page.select_option("#which", index=1)
    assert "old key" in sentence(page)


def test_thirty_words_are_legible_on_a_phone(start):
    page = start(phone=True)
    phrase = {"noun": "garden", "dependents": [{"adjective": "old"}, {"adjective": "quiet"}]}
    clause = {"verb": "see", "subject": phrase, "object": phrase}
    paste(page, json.dumps({"coordinate": "and", "dependents": [clause] * 4}))
    boxes = page.locator("#tree rect").evaluate_all(
        "all => all.map(each => each.getBoundingClientRect().toJSON())"
    )
    assert len(boxes) >= 29 and min(box["height"] for box in boxes) > 40
    for a, b in combinations(boxes, 2):
        across = a["left"] < b["right"] and b["left"] < a["right"]
        assert not (across and a["top"] < b["bottom"] and b["top"] < a["bottom"])
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    node(page, "quiet").tap()
    expect(field(page, "Lemma")).to_have_value("quiet")
    field(page, "Form").scroll_into_view_if_needed()
    expect(page.locator("#sentence")).to_be_in_viewport()


@pytest.mark.skipif("ar" not in bundled(), reason="needs the Arabic model")
def test_arabic_runs_from_right_to_left(start):
    page = start()
    page.select_option("#language", "ar")
    assert sentence(page) == examples("ar")[0]["sentence"]
    words = page.locator("#sentence span")
    assert words.first.bounding_box()["x"] > words.last.bounding_box()["x"]
    expect(page.locator("#lifting")).to_be_hidden()
