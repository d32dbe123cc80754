"""The rating server, over HTTP on loopback."""

import http.client
import json
import re
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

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


def start_server(path, port):
    program = "from treespeak.cli.human import app; app()"
    command = [sys.executable, "-c", program, "serve", path, "--port", str(port)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def test_fifty_raters_lose_nothing_when_the_server_is_killed(campaign):
    made = campaign("meaning", sample=1, judgements=50)
    raters = made.raters()
    total = made.progress(raters[0]).total
    acknowledged, retries = [], []
    midway, stop = threading.Event(), threading.Event()

    def post(rater, body):
        while not stop.is_set():
            connection = http.client.HTTPConnection(server.LOOPBACK, port, timeout=60)
            try:
                headers = {"Content-Type": "application/json"}
                connection.request("POST", f"/r/{rater.token}/answers", json.dumps(body), headers)
                reply = connection.getresponse()
                return reply.status, json.load(reply)["done"]
            except (OSError, http.client.HTTPException):
                retries.append(rater)
                time.sleep(0.3)
            finally:
                connection.close()

    def rate(index):
        for number in range(1, total + 1):
            score = index + number
            body = {"number": number, "answer": {"score": score}}
            assert post(raters[index], body) == (200, number)
            acknowledged.append((raters[index].name, number, score))
            if len(acknowledged) >= 25 * total:
                midway.set()

    def stored():
        return [(each.rater, each.position, each.answer["score"]) for each in made.judgements()]

    with start_server(made.path, 0) as first, ThreadPoolExecutor(50) as pool:
        try:
            port = int(re.search(r"127\.0\.0\.1:(\d+)", first.stderr.readline())[1])
            work = pool.map(rate, range(50), timeout=120)
            assert midway.wait(120)
            first.kill()
            assert f":{port}/r/{raters[-1].token}" in first.communicate()[0]
            assert set(acknowledged) <= set(stored())
            with start_server(made.path, port) as second:
                try:
                    list(work)
                finally:
                    second.kill()
        finally:
            stop.set()
            first.kill()
    assert retries
    assert len(acknowledged) == 50 * total
    assert sorted(stored()) == sorted(acknowledged)
