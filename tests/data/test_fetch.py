import base64
import gzip
import hashlib
import threading
import tomllib
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from types import SimpleNamespace

import pytest
import urllib3
from typer.testing import CliRunner

from treespeak.cli import app
from treespeak.data import manifest
from treespeak.data.fetch import blob_hash
from treespeak.data.locate import data_folder, how_to_get, locate
from treespeak.data.manifest import Collection, File, collection, collections
from treespeak.errors import TreespeakError


def treebank(*texts):
    return "".join(
        f"# text = {text}.\n1\t{text}\t{text}\tNOUN\t_\t_\t0\troot\t_\tSpaceAfter=No\n"
        "2\t.\t.\tPUNCT\t_\t_\t1\tpunct\t_\t_\n\n"
        for text in texts
    ).encode()


LONG = "Anticonstitutionnellement"
RELEASED = {"test": treebank("Thé", LONG), "train": treebank("Lait", LONG, "Thé")}
SOURCES = {name: {f"UD/Toy/r1/{name}": blob_hash(text)} for name, text in RELEASED.items()}
TEST = File("ud/2.3/toy-test.conllu.gz", "UD/Toy 1: CC0", SOURCES["test"])
FILES = (
    File("references/toy.txt", TEST.credit, references_of=TEST),
    File("ud/later/toy-train.conllu.gz", "UD/Toy 2: CC BY", SOURCES["train"], (TEST,)),
)


@pytest.fixture
def server(tmp_path, monkeypatch):
    """A host on the loopback interface. `faults` spoils the file of that name."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            name = self.path.removeprefix("/UD/Toy/r1/")
            fault, body = self.server.faults.get(name), RELEASED[name]
            self.server.asked.append(name)
            self.server.logins.append(self.headers["Authorization"])
            if fault == "always busy" or (fault == "busy" and self.server.asked.count(name) < 3):
                self.send_response(429)
                self.send_header("Retry-After", "7")
                self.end_headers()
                return
            self.send_response(404 if fault == "missing" else 200)
            if fault != "cut off, of unknown length":
                self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            cut = fault and fault.startswith("cut")
            self.wfile.write(body[:40] if cut else body.upper() if fault == "wrong" else body)

        def log_message(self, *_):
            pass

    monkeypatch.setenv("TREESPEAK_DATA", str(tmp_path))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(manifest, "collections", lambda: {"toy": Collection("toy", "1", "", FILES)})
    with HTTPServer(("127.0.0.1", 0), Handler) as host:
        host.faults, host.asked, host.logins = {}, [], []
        threading.Thread(target=host.serve_forever, args=(0.01,)).start()
        yield host
        host.shutdown()


def fetch(server, name="toy", login=""):
    mirror = f"http://{login}127.0.0.1:{server.server_port}"
    return CliRunner().invoke(app, ["data", "fetch", name, "--mirror", mirror])


def test_fetching_shows_licences_makes_references_and_keeps_test_sentences_out(server, tmp_path):
    result = fetch(server)
    assert result.exit_code == 0
    assert result.output.count("UD/Toy 1: CC0") == result.output.count("UD/Toy 2: CC BY") == 1
    assert gzip.decompress(locate(TEST.path).read_bytes()) == RELEASED["test"]
    assert gzip.decompress(locate(FILES[1].path).read_bytes()) == treebank("Lait", "Thé")
    made = tmp_path / "prepared.txt"
    CliRunner().invoke(app, ["prepare", str(locate(TEST.path)), "--references", str(made)])
    assert locate(FILES[0].path).read_bytes() == made.read_bytes()
    assert "Thé ." in made.read_text("utf-8")


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("cut off", "cut off"),
        ("cut off, of unknown length", "cut off"),
        ("wrong", "checksum differs"),
        ("missing", "answered 404"),
    ],
)
def test_a_bad_download_leaves_nothing_and_a_second_try_fetches_only_it(
    server, tmp_path, fault, cause
):
    server.faults["train"] = fault
    error = fetch(server).exception
    assert isinstance(error, TreespeakError) and cause in str(error) and "r1/train" in str(error)
    assert not list((tmp_path / "ud" / "later").iterdir())
    server.faults.clear()
    assert fetch(server).exit_code == 0
    assert server.asked == ["test", "train", "train"]


def test_a_busy_server_is_given_the_time_that_it_asks_for(server, monkeypatch):
    waits = []
    monkeypatch.setattr(urllib3.util.retry, "time", SimpleNamespace(sleep=waits.append))
    server.faults["train"] = "always busy"
    assert "answered 429" in str(fetch(server).exception)
    assert waits == [7] * 6
    server.asked.clear()
    server.faults["train"] = "busy"
    assert (fetch(server).exit_code, server.asked) == (0, ["train"] * 3)


@pytest.mark.parametrize("password", ["hunter2", "hun/ter2", "hun#t@er2"])
@pytest.mark.parametrize("fault", ["missing", "wrong", "cut off"])
def test_a_mirrors_password_is_sent_and_never_shown(server, fault, password):
    server.faults["test"] = fault
    result = fetch(server, login=f"ada:{password}@")
    assert "r1/test" in str(result.exception)
    assert not any(each in f"{result.exception}{result.output}" for each in ("hun", "er2", "ada"))
    assert server.logins == ["Basic " + base64.b64encode(f"ada:{password}".encode()).decode()]


def test_a_mistyped_name_fetches_nothing(server):
    assert "did you mean toy?" in str(fetch(server, "tyo").exception)
    assert not server.asked


def test_the_folder_is_the_users_cache_unless_it_is_set(monkeypatch, tmp_path):
    monkeypatch.setenv("TREESPEAK_DATA", str(tmp_path / "own"))
    assert data_folder() == tmp_path / "own"
    monkeypatch.delenv("TREESPEAK_DATA")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_CACHE_HOME", raising=False)
    assert data_folder().is_relative_to(tmp_path) and "treespeak" in data_folder().parts


@pytest.mark.parametrize(
    ("path", "advice"),
    [
        ("ud/2.3/en_ewt-ud-dev.conllu.gz", "treespeak data fetch en_ewt$"),
        ("ud/later/fr_fqb-ud-train.conllu.gz", "treespeak data fetch fr_fqb@2.17$"),
        ("sr19/references/test/ru_pud.txt", "treespeak data fetch sr19-test$"),
        ("text/open/de_prose.txt.gz", "cannot be fetched: it is raw text"),
        ("mine.conllu", "set TREESPEAK_DATA"),
    ],
)
def test_a_missing_file_says_how_to_get_it(monkeypatch, tmp_path, path, advice):
    monkeypatch.setenv("TREESPEAK_DATA", str(tmp_path))
    with pytest.raises(TreespeakError, match=advice):
        locate(path)


def test_the_list_names_every_collection_and_what_is_here(monkeypatch, tmp_path):
    monkeypatch.setenv("TREESPEAK_DATA", str(tmp_path))
    path = tmp_path / collection("en_gum@2.3").files[0].path
    path.parent.mkdir(parents=True)
    path.touch()
    rows = [line.split() for line in CliRunner().invoke(app, ["data", "list"]).output.splitlines()]
    assert [row[0] for row in rows[2:-1]] == list(collections())
    assert ["en_gum", "2.3", "CC", "BY-NC-SA", "4.0", "1", "of", "3"] in rows
    assert collection("de_gsd").name == "de_gsd@2.16"


def test_no_two_collections_make_the_same_file():
    paths = [file.path for each in collections().values() for file in each.files]
    assert len(paths) == len(set(paths))


def test_the_manifest_has_the_checksums_of_the_official_inputs(data):
    found = [file for file in collection("sr19-dev").files if (data / file.path).exists()]
    for file in (each for each in found if each.sources):
        content = gzip.decompress((data / file.path).read_bytes())
        header = f"blob {len(content)}\0".encode()
        assert [hashlib.sha1(header + content).hexdigest()] == list(file.sources.values())


def test_every_file_of_a_recipe_can_be_fetched_or_is_described():
    root = Path(__file__).parents[2]
    for recipe in (root / "recipes").glob("*.toml"):
        for entry in tomllib.loads(recipe.read_text("utf-8")).get("data", ()):
            if "/" in entry.get("path", ""):
                assert "put it there" not in how_to_get(entry["path"]), recipe.name


def test_a_recipe_says_what_to_fetch(monkeypatch, tmp_path):
    pytest.importorskip("pydantic")
    monkeypatch.setenv("TREESPEAK_DATA", str(tmp_path))
    recipe = Path(__file__).parents[2] / "recipes" / "ko-shallow.toml"
    result = CliRunner().invoke(app, ["train", str(recipe), "-o", str(tmp_path / "model")])
    assert "treespeak data fetch ko_" in str(result.exception)
