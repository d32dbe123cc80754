"""The playground in Chromium."""

import gzip
import json
import random
import re
import shlex
import subprocess
import sys
import threading
from itertools import combinations

import pytest
from playground_client import APP, WITH_GRAMMAR, id_of, read, say

from treespeak.languages import grammar_for
from treespeak.neural.model.catalogue import bundled
from treespeak.parsing.installed import pipeline_for
from treespeak.web import server
from treespeak.web.playground.languages import examples

pytest_plugins = ["browser"]
expect = pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright").expect

DEEP, SHALLOW = examples("en")
needs_parser = pytest.mark.usefixtures("english_parser")
MARKUP = '=1+1 <img src=x onerror="alert(1)"> </script><b>bold</b>'


@pytest.fixture(scope="module")
def url():
    with server.listen() as listener:
        instance = server.configure(APP)
        thread = threading.Thread(target=instance.run, args=([listener],), daemon=True)
        thread.start()
        yield server.address(listener)
        instance.should_exit = True
        thread.join()


def load_parser(language):
    """Before the page asks for it, as on a busy machine that outlasts the browser's patience."""
    if not pipeline_for(language):
        pytest.skip(f"needs a spaCy pipeline for {language}")
    read("Ada.", language=language, parse=True)


@pytest.fixture(scope="module")
def english_parser():
    load_parser("en")


@pytest.fixture
def start(url, open_page):
    return lambda phone=False: settled(open_page(url, phone))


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


def write(page, name, text):
    field(settled(page), name).fill(text)
    field(page, name).press("Enter")
    return sentence(page)


def fill_in(page, form, **values):
    settled(page).locator(f"#{form}").evaluate("form => form.parentElement.open = true")
    for name, value in values.items():
        control = page.locator(f"#{form} [name={name}]")
        if name in ("word", "preposition"):
            control.fill(value)
        else:
            control.select_option(value)
    return page.locator(f"#{form} button")


def add(page, under, kind, word, **others):
    node(settled(page), under).click()
    fill_in(page, "adding", kind=kind, **others, word=word).click()
    return sentence(page)


def move(page, lemma, head, **others):
    node(settled(page), lemma).click()
    fill_in(page, "moving", head=head, **others).click()
    return sentence(page)


def start_from(page, kind):
    if kind == "parsed":
        page.select_option("#example", label="Shallow")
        settled(page).check("#lift")
    return settled(page)


def test_editing_changes_the_sentence_and_its_alternatives(start):
    page = start()
    assert page.locator("#language option").count() == len(bundled())
    assert sentence(page) == DEEP["sentence"]
    assert page.locator("#sentence mark").all_text_contents() == ["The", "an", "in", "the", "."]
    node(page, "old").click()
    field(page, "Lemma").fill("new")
    expect(page.locator("#sentence")).to_contain_text("a new map")
    node(page, "map").click()
    field(page, "Number").select_option("Plur")
    assert "found new maps" in sentence(page)
    page.locator("#sentence span", has_text="garden").click()
    field(page, "Preposition").fill("near")
    field(page, "Preposition").press("Enter")
    assert "near the garden" in sentence(page)
    ranked = page.locator("#alternatives .words").all_text_contents()
    assert len(set(ranked)) == len(ranked) and ranked[0] == sentence(page)
    page.dblclick("#drop")
    assert sentence(page) == "The children found new maps."
    expect(page.locator("#refusal")).to_be_hidden()
    expect(node(page, "find")).to_be_focused()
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
    node(page, "map").click()
    field(page, "Add").fill("Number=Plural")
    field(page, "Add").press("Enter")
    expect(settled(page).locator("#error")).to_contain_text("did you mean 'Plur'")
    page.check("#lift")
    assert sentence(page) == SHALLOW["sentence"]
    assert page.locator("#tree g").count() == 5
    page.select_option("#which", index=1)
    assert "old key" in sentence(page)


def test_an_option_that_is_cleared_or_refused_leaves_no_trace(start):
    page = start()
    field(page, "Mood").select_option("Imp")
    field(settled(page), "Negated").check()
    field(settled(page), "Mood").select_option("")
    assert sentence(page) == "The children did not find an old map in the garden."
    assert page.locator("#sentence .changed").all_text_contents() == ["did", "not", "find"]
    assert page.locator("#original del").all_text_contents() == ["found"]
    page.click("#revert")
    node(settled(page), "map").click()
    for count, phrase in (("3", "3 old maps"), ("", "an old map")):
        field(page, "Count").fill(count)
        field(page, "Count").press("Enter")
        assert sentence(page) == f"The children found {phrase} in the garden."

    page.click("#drop")
    field(settled(page), "Voice").select_option("passive")
    expect(settled(page).locator("#error")).to_contain_text("passive")
    page.click("#take-back")
    assert sentence(page) == "The children found in the garden."
    expect(page.locator("#refusal")).to_be_hidden()
    expect(field(page, "Voice")).to_have_value("active")


def test_nothing_is_lost_and_typing_is_one_step(start):
    page = start()
    paste(page, DEEP["text"].replace("map", "key"))
    for lemma in ("pick", "pick u", "pick up"):
        field(page, "Lemma").fill(lemma)
        expect(page.locator("#sentence")).to_contain_text(lemma.replace("pick", "picked") + " an")
    page.click("#input [type=submit]")
    assert "picked up an old key" in sentence(page)
    page.fill("#text", "not read yet")
    page.select_option("#example", label="Shallow")
    assert sentence(page) == SHALLOW["sentence"]
    page.click("#undo")
    assert "picked up an old key" in sentence(page)
    expect(page.locator("#text")).to_have_value("not read yet")
    page.click("#undo")
    assert "found an old key" in sentence(page)
    page.click("#redo")
    assert "picked up an old key" in sentence(page)


def test_faults_in_later_sentences_and_guesses_lead_to_their_nodes(start):
    page = start()
    paste(page, SHALLOW["text"] + SHALLOW["text"].replace("\tobj", "\tobjj"))
    page.locator("#faults button", has_text="Line 17: ").click()
    expect(settled(page).locator("#remarks")).to_contain_text("did you mean 'obj'")
    field(page, "Relation").select_option("obj")
    assert sentence(page) == SHALLOW["sentence"]
    expect(page.locator("#remarks")).to_be_empty()

    guessed = DEEP["text"].replace("child", "blorp")
    paste(page, guessed + DEEP["text"].replace("Past", "Imp"))
    expect(page.locator("#faults")).to_contain_text("Line 8: ")
    page.locator("#remarks button", has_text="Guessed").click()
    expect(field(page, "Lemma")).to_have_value("blorp")


@pytest.mark.parametrize("kind", ["built", "shallow", "parsed"])
def test_the_saved_tree_gives_the_same_sentence_on_the_command_line(start, tmp_path, kind):
    page = start()
    if kind != "built":
        page.select_option("#example", label="Shallow")
        settled(page).set_checked("#lift", kind == "parsed")
    node(settled(page), "garden").click()
    field(page, "Number").select_option("Plur")
    if kind == "shallow":
        settled(page).select_option("#style", "en_ewt@2.3")
    else:
        settled(page).get_by_text("Add a phrase").click()
        page.select_option("#adding [name=kind]", "adjective")
        page.fill("#adding [name=word]", "naïve")
        page.press("#adding [name=word]", "Enter")
        assert "naïve" in sentence(page)
    assert "gardens" in sentence(page)
    with page.expect_download() as download:
        page.click("#download")
    saved = tmp_path / download.value.suggested_filename
    download.value.save_as(saved)
    command = [sys.executable, "-m", *shlex.split(page.locator("#command").text_content())]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=True)
    assert done.stdout == sentence(page) + "\n"
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.click("#copy")
    assert settled(page).evaluate("navigator.clipboard.readText()") == saved.read_text("utf-8")


def test_each_grammar_negates_its_example(start):
    page = start()
    for code in WITH_GRAMMAR:
        page.select_option("#language", code)
        assert sentence(page) == examples(code)[0]["sentence"]
        assert field(page, "Tag").count() == ("tag" in grammar_for(code).options["clause"])
        field(page, "Negated").check()
        expect(settled(page).locator("#sentence .changed").first).to_be_visible()
        expect(page.locator("#refusal")).to_be_hidden()


@needs_parser
def test_a_typed_sentence_is_edited_and_the_change_is_marked(start):
    page = start()
    page.fill("#typed", "Our 🐈 team sells “blue” bikes.")
    page.press("#typed", "Enter")
    assert sentence(page) == "Our 🐈 team sells “blue” bikes."
    field(page, "Tense").select_option("Past")
    assert sentence(page) == "Our 🐈 team sold “blue” bikes."
    assert page.locator("#sentence .changed").all_text_contents() == ["sold"]
    assert page.locator("#original del").all_text_contents() == ["sells"]


@pytest.mark.parametrize("kind", ["built", "parsed"])
def test_a_field_set_back_restores_its_own_phrase_whatever_came_between(start, kind):
    page = start_from(start(), kind)
    node(page, "map").click()
    assert "found it in" in write(page, "Lemma", "it")
    assert "quickly" in add(page, "find", "adverb", "quickly")
    page.click("#drop")
    assert "today" in add(page, "find", "adverb", "today")
    node(page, "it").click()
    text = write(page, "Lemma", "map")
    assert text.replace(" today", "") == DEEP["sentence"] != text
    node(page, "today").click()
    page.click("#drop")
    assert sentence(page) == DEEP["sentence"]


DETOUR = """async ([tree, settings]) => {
    const { unedited, withField } = await import("/static/playground/edits.js");
    let sentence = unedited(tree);
    for (const [node, name, value] of settings) {
        sentence = await withField(sentence, "en", node, { name }, value);
    }
    return sentence.tree;
}"""
# For a node and a field, a value that displaces something, and the value that it had.
DETOURS = [
    ("find", "mood", "Imp", None),
    ("find", "modal", "can", None),
    ("find", "negated", True, False),
    ("find", "voice", "passive", "active"),
    ("find", "lemma", "pick up", "find"),
    ("child", "lemma", "Ada Lovelace", "child"),
    ("map", "lemma", "it", "map"),
    ("garden", "count", 3, None),
    ("garden", "determiner", "this", None),
]


@pytest.mark.parametrize("text", [DEEP["text"], SHALLOW["text"]], ids=["built", "parsed"])
def test_fields_set_and_set_back_in_any_order_leave_the_sentence_as_it_was(start, text):
    page, tree, chance = start(), read(text, lift=True), random.Random(1)
    for _ in range(5):
        chosen = [(id_of(tree, lemma), *rest) for lemma, *rest in chance.sample(DETOURS, 4)]
        settings = [(id_, name, new) for id_, name, new, _ in chosen]
        settings += [(id_, name, old) for id_, name, _, old in chance.sample(chosen, 4)]
        assert say(trees=[page.evaluate(DETOUR, [tree, settings])])["text"] == DEEP["sentence"]


@pytest.mark.parametrize("kind", ["built", "parsed"])
def test_a_pause_in_typing_costs_nothing(start, kind):
    page = start_from(start(), kind)
    assert "with Ada" in add(page, "find", "name", "Ada", preposition="with")
    node(page, "map").click()
    field(page, "Lemma").fill("he")
    expect(page.locator("#sentence")).to_contain_text("found him")
    page.keyboard.type("lmet")
    expect(page.locator("#sentence")).to_contain_text("found an old helmet")


@pytest.mark.parametrize("kind", ["built", "parsed"])
def test_a_double_click_adds_once_and_a_name_is_one_field(start, kind):
    page = start_from(start(), kind)
    fill_in(page, "adding", kind="name", word="Ada Lovelace", preposition="with").dblclick()
    assert sentence(page).count("Ada Lovelace") == 1
    assert page.locator("#tree g").count() == 6
    node(page, "find").click()
    page.locator("#sentence span", has_text="Lovelace").click()
    expect(field(page, "Lemma")).to_have_value("Ada Lovelace")
    text = write(page, "Lemma", "Grace Hopper")
    assert "with Grace Hopper" in text and "Ada" not in text and "Lovelace" not in text


@needs_parser
def test_a_typed_name_is_one_field(start):
    page = start()
    page.fill("#typed", "Ada Lovelace lives in New York City.")
    page.press("#typed", "Enter")
    node(settled(page), "New York City").click()
    assert write(page, "Lemma", "Cape Town") == "Ada Lovelace lives in Cape Town."
    node(page, "Ada Lovelace").click()
    assert write(page, "Lemma", "she") == "She lives in Cape Town."
    assert write(page, "Lemma", "Grace") == "Grace lives in Cape Town."


@needs_parser
def test_a_typed_sentence_outlives_a_change_of_language_or_of_the_box(start):
    load_parser("fr")
    page, text = start(), "Le chat mange une pomme."
    page.fill("#typed", text)
    page.select_option("#language", "hi")
    settled(page).select_option("#language", "fr")
    assert sentence(page) == text
    page.check("#lift")
    assert sentence(page) == text
    expect(page.locator("#typed")).to_have_value(text)


def test_edits_of_a_pasted_tree_outlive_them_too(start):
    page = start()
    paste(page, DEEP["text"].replace("map", "key"))
    field(page, "Tense").select_option("Fut")
    settled(page).check("#lift")
    settled(page).select_option("#language", "fr")
    settled(page).select_option("#language", "en")
    assert "will find an old key" in sentence(page)


def test_a_fault_in_pasted_json_has_its_line_and_no_older_message_stays(start):
    page = start()
    paste(page, DEEP["text"].replace("Past", "Imp"))
    expect(page.locator("#faults")).to_contain_text("Line 2: ")
    expect(page.locator("#error")).to_contain_text("Imp")
    paste(page, DEEP["text"].replace('"old"', "5"))
    expect(page.locator("#input-error")).to_contain_text("Line 4: ")
    assert "Imp'" not in page.locator("main").inner_text()


def test_a_reload_keeps_the_tree_the_drafts_and_the_history(start):
    page = start()
    node(page, "map").click()
    text = write(page, "Lemma", "it")
    page.fill("#text", "not read yet")
    page.reload()
    assert sentence(page) == text
    expect(page.locator("#text")).to_have_value("not read yet")
    assert "an old key" in write(page, "Lemma", "key")
    page.dblclick("#undo")
    assert sentence(page) == DEEP["sentence"]


def test_a_sentence_is_built_from_nothing(start):
    page = start(phone=True)
    page.tap("#new")
    assert sentence(page) == "" and page.locator("#tree g").count() == 0
    page.reload()
    fill_in(page, "adding", word="chase").tap()
    add(page, "chase", "name", "Ada", role="subject")
    add(page, "chase", "noun", "goose", role="object")
    field(page, "Number").select_option("Plur")
    assert add(page, "goose", "adjective", "wild", role="modifier") == "Ada chases wild geese."
    assert move(page, "wild", "Ada") == "Wild Ada chases geese."
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


def test_a_misparsed_phrase_is_moved_and_the_edits_follow_it(start):
    page = start_from(start(), "parsed")
    node(page, "old").click()
    write(page, "Lemma", "torn")
    node(page, "find").click()
    field(page, "Voice").select_option("passive")
    assert sentence(page).startswith("A torn map was found")
    assert move(page, "garden", "map") == "A torn map in the garden was found by the children."
    page.click("#revert")
    assert sentence(page) == SHALLOW["sentence"]
    node(page, "map").click()
    assert write(page, "Lemma", "it") == "The children found it."


@needs_parser
def test_a_parse_with_no_verb_says_so(start):
    page = start()
    for text, count in (("A cat in the garden.", 1), ("Feed the cat.", 0)):
        page.fill("#typed", text)
        page.press("#typed", "Enter")
        assert sentence(page) == text
        assert page.locator("#remarks li", has_text="no finite verb").count() == count


@pytest.mark.parametrize("kind", ["built", "parsed"])
def test_the_code_says_the_sentence_and_can_be_gone_on_from(start, capsys, kind):
    page = start_from(start(), kind)
    field(page, "Negated").check()
    text = sentence(page)
    exec(page.locator("#listing").text_content(), {})
    assert capsys.readouterr().out == f"{text}\n"
    expect(page.locator("#code-note")).to_be_empty()
    page.select_option("#notation", "JSON")
    assert json.loads(settled(page).locator("#listing").text_content())["negated"] is True
    if kind == "parsed":
        page.click("#as-built")
        assert sentence(page) == text
    expect(page.locator("#about")).to_contain_text("built")
    expect(page.locator("#as-built")).to_be_hidden()
    page.get_by_text("More options").click()
    field(page, "Contractions").check()
    assert "didn't find" in sentence(page)


def test_without_spacy_the_page_says_what_to_install_and_edits_conllu(open_page):
    hidden = "import runpy, sys; sys.modules['spacy'] = None; runpy.run_module('treespeak', "
    command = [sys.executable, "-c", f"{hidden}run_name='__main__')", "serve", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            page = settled(open_page(re.search(r"http://[\d.:]+", process.stderr.readline())[0]))
            expect(page.locator("#parsing")).to_be_hidden()
            advice = "install the parse extra and a spaCy pipeline for"
            expect(page.locator("#no-parser")).to_contain_text(f"{advice} English.")
            field(start_from(page, "parsed"), "Tense").select_option("Fut")
            assert "will find" in sentence(page)
            page.select_option("#language", "ru")
            expect(settled(page).locator("#no-parser")).to_contain_text(f"{advice} Russian.")
        finally:
            process.terminate()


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
    page.get_by_text("More options").tap()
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


@needs_parser
def test_a_template_is_typed_and_filled(start):
    page = start()
    page.locator("#template").fill("A {item:parcel} was sent to {city:Paris}.")
    page.locator("#template").press("Enter")
    expect(page.locator("#filled")).to_have_text("A parcel was sent to Paris.")
    page.locator('#slots [name="item"]').fill("umbrella")
    page.locator('#slots [name="city"]').fill("<b>Oslo</b>")
    expect(page.locator("#filled")).to_have_text("An umbrella was sent to <b>Oslo</b>.")
    page.locator('#slots [name="item"]').fill("")
    expect(page.locator("#fill-note")).to_contain_text("without a subject")
    expect(page.locator("#filled")).to_be_empty()
