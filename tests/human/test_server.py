"""The rating server, over HTTP on loopback."""

import re

import httpx
import pytest

from treespeak.errors import TreespeakError
from treespeak.web import server
from treespeak.web.rating import MAX_BYTES, rating_app

pytest_plugins = ["browser"]


@pytest.fixture
def client(live_server):
    with httpx.Client(trust_env=False) as connection:

        def connect(campaign):
            connection.base_url = live_server(rating_app(campaign))
            return connection

        yield connect


def send(web, token, number, score, **more):
    body = {"number": number, "answer": {"score": score}, **more}
    return web.post(f"/r/{token}/answers", json=body)


def test_nothing_sent_tells_systems_or_controls_apart(campaign, client):
    made = campaign("readability", batch_size=50)
    web, rater = client(made), made.raters()[0]
    replies = [web.get(f"/r/{rater.token}/state")]
    replies += [send(web, rater.token, number, 50) for number in range(1, 51)]
    *states, last = (reply.json() for reply in replies)
    assert last["code"] == rater.code
    for done, state in enumerate(states):
        assert state.pop("done") == done
        assert list(state.pop("item")) == ["text"]
    assert all(state == states[0] for state in states)
    assert not re.search(f"alder|birch|cedar|HUMAN|damaged|repeat|{rater.code}", str(states[0]))


def test_a_rater_reaches_only_their_own_judgements(campaign, client):
    made = campaign("meaning", judgements=2)
    web, (one, two, *_) = client(made), made.raters()
    assert send(web, one.token, 1, 11).status_code == 200
    assert web.get(f"/r/{two.token}/state").json()["done"] == 0
    assert send(web, two.token, 1, 99, rater=one.name).status_code == 422
    assert send(web, two.token, 1, 22).status_code == 200
    for guess in (one.name, one.code, one.token[:-1], "1", "%25", "' OR '1'='1"):
        assert web.get(f"/r/{guess}/state").status_code == 404
        assert send(web, guess, 1, 99).status_code == 404
    assert one.token not in web.get("/").text
    stored = [(each.rater, each.answer["score"]) for each in made.judgements()]
    assert stored == [(one.name, 11), (two.name, 22)]


def test_links_do_not_follow_from_the_seed(campaign):
    tokens = [rater.token for _ in range(2) for rater in campaign("meaning", seed=1).raters()]
    assert len(set(tokens)) == len(tokens)
    assert {len(token) for token in tokens} == {32}


def test_answers_are_checked_and_final(campaign, client):
    made = campaign("meaning")
    web, token = client(made), made.raters()[0].token
    for score in (-1, 101, 50.5, "50", True, None):
        assert send(web, token, 1, score).status_code == 400
    for body in (b"", b"{", b"\xff", b"[" * 5000, b'{"number": 1, "answer": {}, "\\ud800": NaN}'):
        headers = {"Content-Type": "application/json"}
        reply = web.post(f"/r/{token}/answers", content=body, headers=headers)
        assert reply.status_code in (400, 422)
        assert reply.json()["error"]
    attempts = [(2, 5), (10**30, 5), (1, 5), (1, 5), (1, 6)]
    assert [send(web, token, *each).status_code for each in attempts] == [409, 409, 200, 200, 409]
    assert [each.answer for each in made.judgements()] == [{"score": 5}]


def test_guards(campaign, client):
    made = campaign("meaning")
    web, page = client(made), f"/r/{made.raters()[0].token}"
    assert web.base_url.host == "127.0.0.1"
    large = b" " * (MAX_BYTES + 1)
    for content in (large, iter([large])):
        assert web.post(f"{page}/answers", content=content).status_code == 413
    for path in (page, "/static/rate.js", "/absent"):
        headers = web.get(path).headers
        assert headers["Referrer-Policy"] == "no-referrer"
        assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert web.get("/docs").status_code == 404
    with pytest.raises(TreespeakError, match="cannot listen"):
        server.listen(port=web.base_url.port)
