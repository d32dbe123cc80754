"""One link for a crowd platform's participants, who are all simulated here."""

import csv
import http.client
import json
import re
import subprocess
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from treespeak.errors import TreespeakError
from treespeak.human.study import Studies
from treespeak.web import server
from treespeak.web.rating import rating_app

pytest_plugins = ["browser"]

DONE = "http://127.0.0.1/complete?cc=C0DE"


def join(studies, participant):
    rater = studies.join(studies.all()[0], participant)
    [batch] = studies.campaign.progress(rater).batches
    return rater, batch


def finish(made, rater, careful=True):
    [number] = made.progress(rater).batches
    items = dict(made.batches().values())[number].items
    with made.transaction():
        for at, item in enumerate(items, 1):
            low = (item.kind == "damaged") == careful
            assert made.record(rater, at, {"score": (20 if low else 80) + at % 7}, None)


def test_the_link_gives_one_batch_and_the_same_on_return(campaign, human, live_server):
    made = campaign("meaning", sample=50)
    url = live_server(rating_app(made))
    printed = human("study", made.path, "--completion-url", DONE, "--url", url)
    link = printed.stdout.strip()
    assert link.endswith("?PROLIFIC_PID={{%PROLIFIC_PID%}}&SESSION_ID={{%SESSION_ID%}}")
    assert printed.stderr.endswith(": 2\n")
    with httpx.Client(trust_env=False, follow_redirects=True) as web:

        def arrive(name):
            return web.get(
                link.replace("{{%PROLIFIC_PID%}}", name).replace("{{%SESSION_ID%}}", "s1")
            )

        first, second, again = (arrive(name).url for name in ("5f0a", "77b1", "5f0a"))
        assert first == again != second
        assert DONE not in web.get(f"{first}/state").text
        for wrong in (link, link.partition("?")[0], link.partition("=")[0] + "=<b>"):
            reply = web.get(wrong)
            assert (reply.status_code, "participant id" in reply.text) == (400, True)
        assert web.get(f"{url}/s/{'0' * 32}?PROLIFIC_PID=x").status_code == 404
        finish(made, made.rater(first.path.split("/")[-1]))
        assert web.get(f"{arrive('5f0a').url}/state").json()["completion"] == DONE
    assert len(made.raters()) == 2
    assert human("invite", made.path, 1).stdout.startswith("rater-003 ")


def test_abandoned_and_failed_batches_are_offered_again(campaign, human):
    made = campaign("meaning", sample=100)
    studies = Studies(made)
    studies.add(DONE)
    (good, _), (bad, failed), (gone, abandoned), (_, busy) = (join(studies, n) for n in "abcd")
    finish(made, good)
    finish(made, bad, careful=False)
    made.record(gone, 1, {"score": 50}, None)
    for table in ("participants", "judgements"):
        made.run(f"UPDATE {table} SET time = '2020-01-01T00:00:00Z' WHERE rater = ?", gone.name)
    assert [join(studies, name)[1] for name in "efg"] == [abandoned, failed, busy]
    assert join(studies, "c") == (gone, abandoned)
    exported = human("export", made.path, "--format", "participants").stdout.splitlines()
    rows = [
        (r["participant"], r["done"], r["finished"], r["passed"]) for r in csv.DictReader(exported)
    ]
    assert rows[:3] == [("a", "100", "yes", "yes"), ("b", "100", "yes", "no"), ("c", "1", "no", "")]
    report = json.loads(human("report", made.path, "--json", "--exclude", "b").stdout)
    assert [each["rater"] for each in report["raters"]] == ["participant-001", "participant-003"]


def test_every_session_is_kept_and_only_one_is_credited(campaign, human):
    made = campaign("meaning", sample=50)
    studies = Studies(made)
    study = studies.add(DONE)
    rater = studies.join(study, "ann", "s1")
    made.record(rater, 1, {"score": 81}, None)
    assert studies.join(study, "ann", "s2") == studies.join(study, "ann") == rater
    with made.transaction():
        for number in range(2, 101):
            made.record(rater, number, {"score": 81}, None)
    for session in ("s3", "s3", "s1"):
        with pytest.raises(TreespeakError, match="already finished"):
            studies.join(study, "ann", session)
    assert studies.join(study, "ann", "s2") == rater
    exported = human("export", made.path, "--format", "participants").stdout.splitlines()
    assert [(r["session"], r["done"], r["finished"]) for r in csv.DictReader(exported)] == [
        ("s2", "100", "yes"),
        ("s1", "1", "no"),
        ("s3", "0", "no"),
    ]


def test_a_study_needs_an_address_that_participants_can_open(campaign, human):
    made = campaign("meaning", sample=10)
    command = ("study", made.path, "--completion-url", DONE)
    for served in ("", "http://127.0.0.1:8019", "http://laptop:8019", "http://laptop.local:8019"):
        made.set("url", served)
        with pytest.raises(TreespeakError, match="participants can reach"):
            human(*command)
    for each in (command, ("invite", made.path, 1), ("serve", made.path, "--port", 0)):
        with pytest.raises(TreespeakError, match="whole address"):
            human(*each, "--url", "rate.example.org")
    assert (Studies(made).all(), len(made.raters())) == ([], 1)
    for served in ("https://rate.example.org", "http://rate.example.org:8019"):
        made.set("url", served)
        assert human(*command).stdout.startswith(f"{served}/s/")


def test_a_study_can_be_narrowed_and_corrected(campaign):
    studies = Studies(campaign("meaning,post-editing", sample=10))
    first = studies.add("https://x.test/wrong", designs=["post-editing"])
    mended = studies.add(DONE, "workerId", designs=["post-editing"])
    assert (mended.token, mended.completion, mended.batches) == (first.token, DONE, [2, 3])
    assert mended.link("https://x.test/").endswith(f".test/s/{first.token}?workerId=")
    _, batch = join(studies, "a")
    assert studies.add("https://x.test/right", designs=["post-editing"]).id == 1
    other = studies.join(studies.add(DONE), "a")
    assert studies.campaign.progress(other).batches != [batch]
    for arguments, message in (
        ({"completion": "C0DE"}, "whole address"),
        ({"completion": "javascript:alert(1)"}, "whole address"),
        ({"completion": DONE, "datasets": ["other"]}, "no dataset 'other'; choose from tales"),
    ):
        with pytest.raises(TreespeakError, match=message):
            studies.add(**arguments)


def start_server(path, port):
    program = "from treespeak.cli.human import app; app()"
    command = [sys.executable, "-c", program, "serve", path, "--port", str(port)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


@pytest.mark.parametrize(("batches", "kill_after"), [(40, 20), (50, 100)])
def test_fifty_participants_at_once_and_a_killed_server(batches, kill_after, campaign, human):
    """The server dies as they arrive, or as they answer."""
    made = campaign("alternatives", sample=2 * batches, batch_size=2)
    study = Studies(made).add(DONE)
    acknowledged, retries, places = [], [], {}
    together, midway, stop = threading.Barrier(50), threading.Event(), threading.Event()

    def ask(method, path, body=None):
        while not stop.is_set():
            connection = http.client.HTTPConnection(server.LOOPBACK, port, timeout=60)
            try:
                connection.request(method, path, body, {"Content-Type": "application/json"})
                reply = connection.getresponse()
                content = reply.read()
                if len(acknowledged) + len(places) >= kill_after:
                    midway.set()
                return reply.getheader("Location") or json.loads(content)
            except (OSError, http.client.HTTPException):
                retries.append(path)
                time.sleep(0.3)
            finally:
                connection.close()

    def take_part(index):
        together.wait()
        link = f"/s/{study.token}?PROLIFIC_PID=p{index}"
        places[index] = ask("GET", link)
        for number in (1, 2):
            text = f"Answer {index} {number}"
            body = json.dumps({"number": number, "answer": {"text": text}})
            state = ask("POST", f"{places[index][2:]}/answers", body)
            assert state["done"] == number
            acknowledged.append((f"study1-p{index}", number, text))
        assert (state["completion"], ask("GET", link)) == (DONE, places[index])

    def stored():
        return [(each.rater, each.position, each.answer["text"]) for each in made.judgements()]

    with start_server(made.path, 0) as first, ThreadPoolExecutor(50) as pool:
        try:
            port = int(re.search(r"127\.0\.0\.1:(\d+)", first.stderr.readline())[1])
            work = pool.map(take_part, range(50), timeout=120)
            assert midway.wait(120)
            first.kill()
            printed = first.communicate()[0]
            assert f":{port}/s/{study.token}" in printed
            assert f":{port}/r/{made.raters()[-1].token}" in printed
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
    assert len(acknowledged) == 100
    assert sorted(stored()) == sorted(acknowledged)
    given = [made.progress(rater).batches[0] for rater, *_ in Studies(made).participants()]
    assert len(set(given[:batches])) == batches
    assert max(Counter(given).values()) == (1 if batches == 50 else 2)
    for command in (("invite", made.path, 1), ("export", made.path, "--format", "links")):
        assert f"127.0.0.1:{port}/r/" in human(*command).stdout
