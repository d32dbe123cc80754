import contextlib
import json
import subprocess
import sys
import time

import pytest
from distributed import Client
from samples import command, generated_treebank, run, table

from treespeak import TreespeakError
from treespeak.jobs import executors
from treespeak.jobs.executors import open_map


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    """A treebank of several batches, and what one process makes of it."""
    path = tmp_path_factory.mktemp("corpus") / "en.conllu"
    path.write_text(generated_treebank(9000), "utf-8")
    expected = run("realise", path, "--format", "conllu").stdout
    assert expected.count("# text") == 9000
    return path, expected


def test_two_processes_give_the_same_bytes(corpus):
    path, expected = corpus
    assert run("realise", path, "--format", "conllu", "--jobs", 2).stdout == expected
    prepared = [run("prepare", path, "--track", "deep", "--jobs", n).stdout for n in (1, 2)]
    assert prepared[0] == prepared[1] != ""


def test_a_workers_error_keeps_its_line(tmp_path):
    done = run("realise", "-", "--lang", "en", "--jobs", 2, stdin=table("1 a _ X _ _ 7 root"))
    assert done.stderr.startswith("treespeak: <stdin>:1: sentence 1: word 1 has head 7")


@contextlib.contextmanager
def background(*arguments):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-m", *map(str, arguments)], **quiet) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_for(condition):
    for _ in range(1200):
        if result := condition():
            return result
        time.sleep(0.05)
    pytest.fail("the cluster did not get there in a minute")


def test_a_dask_cluster_gives_the_same_bytes_though_a_worker_is_killed(corpus, tmp_path):
    path, expected = corpus
    file, local = tmp_path / "scheduler.json", ("--host", "127.0.0.1", "--no-dashboard")
    with contextlib.ExitStack() as stack:
        where = ("--port", 0, "--dashboard-address", "127.0.0.1:0", "--scheduler-file", file)
        stack.enter_context(background("distributed.cli.dask_scheduler", *local, *where))
        wait_for(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
        address = json.loads(file.read_text())["address"]
        options = (address, *local, "--no-nanny", "--nthreads", 1, "--local-directory", tmp_path)
        workers = [
            stack.enter_context(background("distributed.cli.dask_worker", *options, "--name", name))
            for name in ("doomed", "spared")
        ]
        client = stack.enter_context(Client(address))
        client.wait_for_workers(2, timeout=60)
        arguments = command("realise", path, "--format", "conllu", "--scheduler", address)
        process = stack.enter_context(subprocess.Popen(arguments, stdout=subprocess.PIPE))
        wait_for(lambda: sum(map(bool, client.processing().values())) == 2)
        workers[0].kill()
        assert process.stdout.read().decode() == expected
        assert process.wait() == 0
        assert len(client.nthreads()) == 1


@pytest.mark.parametrize(
    ("lost", "message"), [("scheduler", "lost the Dask cluster"), ("worker", "no workers left")]
)
def test_losing_the_cluster_is_an_error_and_no_traceback(
    lost, message, tmp_path, monkeypatch, capfd
):
    monkeypatch.setattr(executors, "_RESTART_SECONDS", 0.5)
    file, local = tmp_path / "scheduler.json", ("--host", "127.0.0.1", "--no-dashboard")
    with contextlib.ExitStack() as stack:
        where = ("--port", 0, "--dashboard-address", "127.0.0.1:0", "--scheduler-file", file)
        scheduler = stack.enter_context(
            background("distributed.cli.dask_scheduler", *local, *where)
        )
        wait_for(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
        address = json.loads(file.read_text())["address"]
        options = (address, *local, "--no-nanny", "--nthreads", 1, "--local-directory", tmp_path)
        worker = stack.enter_context(background("distributed.cli.dask_worker", *options))
        results = stack.enter_context(open_map(1, address))(time.sleep, [0.2] * 100)
        next(results)
        (scheduler if lost == "scheduler" else worker).kill()
        with pytest.raises(TreespeakError, match=message):
            list(results)
    assert "Traceback" not in capfd.readouterr().err
