"""Scrolling, zooming and double taps never answer for a rater. The touches are Chromium's own."""

import math

import pytest

from treespeak.web.rating import rating_app

pytest_plugins = ["browser"]
expect = pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright").expect

LONG = "A sentence that goes on and on. " * 12
SCROLL_KEYS = ["Space", "ArrowDown", "PageDown", "End", "ArrowUp", "PageUp", "Home", "Shift+Space"]


@pytest.fixture
def start(campaign, dataset, live_server, open_page):
    def open_design(design, phone=True, text=LONG, own=False):
        made = campaign(design, dataset([text] * 10, {"a": [text] * 10, "b": [text + "!"] * 10}))
        page = open_page(made.raters()[0].link(live_server(rating_app(made))), phone, own)
        expect(page.locator("#count")).to_contain_text("1 of")
        return made, page

    return open_design


def hand(page):
    """Moves fingers along paths of offsets from a point on the slider, and gives its value."""
    device = page.context.new_cdp_session(page)
    centre = """() => {
        score.scrollIntoView({ block: "center" });
        const box = score.getBoundingClientRect();
        return [box.x + box.width * 0.6, box.y + box.height / 2];
    }"""

    def move(*paths, end="touchEnd"):
        x, y = page.evaluate(centre)
        for step, offsets in enumerate(zip(*paths, strict=True)):
            points = [{"x": x + dx, "y": y + dy, "id": n} for n, (dx, dy) in enumerate(offsets)]
            kind = "touchMove" if step else "touchStart"
            device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        device.send("Input.dispatchTouchEvent", {"type": end, "touchPoints": []})
        return int(page.evaluate("score.value"))

    return move


def swipes(degrees, right, down):
    """Paths that run at an angle to the level: long, short, and curved either way."""
    x, y = right * math.cos(math.radians(degrees)), down * math.sin(math.radians(degrees))
    yield [(length * x, length * y) for length in (0, 20, 110)]
    yield [(0, 0), (12 * x, 12 * y)]
    yield [(0, 0), (18 * right, 0), (70 * x + 9 * right, 20 * y), (110 * x, 110 * y)]
    yield [(0, 0), (0, 18 * down), (110 * x, 110 * y)]
    yield [(0, 0), (60 * right, 0), (60 * right + 80 * x, 80 * y)]


def stored(made, page):
    page.keyboard.press("Enter")
    expect(page.locator("#count")).to_contain_text("2 of")
    return made.judgements()[0].answer


def test_no_swipe_or_pinch_changes_a_score(start):
    made, page = start("meaning")
    move = hand(page)
    page.keyboard.press("3")
    for turn, degrees in enumerate(range(20, 91, 5)):
        for path in swipes(degrees, (1, -1)[turn % 2], (1, -1)[turn // 2 % 2]):
            assert move(path) == 30, (degrees, path)
    assert move([(0, 0), (-30, 0), (-60, 0)], end="touchCancel") == 30
    assert move([(0, 0)], [(-60, -90)]) == 30
    assert move([(0, 0), (-20, 0), (-50, 0)], [(90, 0), (80, 0), (60, 0)]) == 30
    assert move([(0, 0), (20, 0), (50, 0)], [(-60, -90), (-80, -100), (-110, -120)]) == 30
    assert stored(made, page) == {"score": 30}


def test_a_swipe_scrolls_and_sets_nothing_but_a_tap_or_a_drag_does(start):
    made, page = start("meaning")
    move = hand(page)
    assert move([(0, 0), (9, 1), (12, 40), (14, 120)]) == 0
    page.wait_for_function("() => score.getBoundingClientRect().bottom > innerHeight - 60")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Set the slider")
    page.reload()
    expect(page.get_by_role("slider")).to_be_attached()
    assert 58 <= move([(0, 0), (2, 3)]) <= 64
    dragged = move([(0, 0), (-20, 6), (-60, 12), (-100, 9)])
    assert 22 < dragged < 32
    assert stored(made, page) == {"score": dragged}


@pytest.mark.parametrize(
    ("design", "keys", "answer"),
    [
        ("meaning", "3", {"score": 30}),
        ("preference", "bn", {"clarity": "second", "fluency": "neither"}),
    ],
)
def test_scroll_keys_scroll(design, keys, answer, start):
    made, page = start(design, phone=False, text=LONG * 8)
    for key in SCROLL_KEYS:
        page.evaluate("scrollTo(0, 200)")
        page.keyboard.press(key)
        assert page.evaluate("scrollY") != 200, key
    assert page.locator(":checked").count() == 0
    for key in (*keys, *SCROLL_KEYS):
        page.keyboard.press(key)
    assert stored(made, page) == answer


def test_space_ticks_only_what_tab_has_reached(start):
    _, page = start("post-editing", phone=False)
    box = page.get_by_label("needs no edits")
    for key in ("Tab", "Space"):
        page.keyboard.press(key)
    expect(box).to_be_checked()
    box.uncheck()
    page.keyboard.press("Space")
    expect(box).not_to_be_checked()


@pytest.mark.parametrize("design", ["meaning", "preference"])
def test_the_second_of_two_taps_is_ignored(design, start):
    _, page = start(design, text="It rains here today.", own=True)
    # The page's clock stands still, so a slow machine cannot stretch the 150 ms.
    page.clock.pause_at(2e9)
    page.reload()
    page.locator("summary").tap()
    for key in "3ab":
        page.keyboard.press(key)
    box = page.locator("input").last.bounding_box()
    page.get_by_role("button", name="Next").tap()
    expect(page.locator("#count")).to_contain_text("2 of")
    answered = "!!document.querySelector(':checked') || window.score?.value > 0"
    for wait, taken in ((150, False), (600, True)):
        page.clock.run_for(wait)
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        assert page.evaluate(answered) == taken
