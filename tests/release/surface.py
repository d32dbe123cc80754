"""What a program may rely on, as one fact a line: names, arguments, flags, routes and JSON keys.

Run under a release's code, this prints that release's facts. Append them to `promises.txt`.
"""

import contextlib
import dataclasses
import inspect
import json
import re
import sqlite3
import tempfile
from pathlib import Path
from unittest import mock

from fastapi.testclient import TestClient
from typer.testing import CliRunner

import treespeak
from treespeak import build
from treespeak.cli import app

HERE = Path(__file__).parent
BUILDERS = ("verb", "noun", "name", "pronoun", "adjective", "adverb", "coordinate")
MADE_BY_USERS = ("Node", "Tree", "TreespeakError")
ROWS = [
    "1\tCats\tcat\tNOUN\tNNS\tNumber=Plur\t2\tnsubj\t_\t_",
    "2\tslept\tsleep\tVERB\tVBD\tTense=Past\t0\troot\t_\t_",
    "3\t.\t.\tPUNCT\t.\t_\t2\tpunct\t_\t_",
]
PARSE = "# sent_id = a\n" + "\n".join(ROWS) + "\n\n"


def signature(name, function):
    """`needs` facts are the only ones that a later release may lose, and may not gain."""
    yield f"python {name}"
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            yield f"python {name} takes any {each.kind.name}"
            continue
        if each.kind is not each.KEYWORD_ONLY:
            yield f"python {name} takes {each.name} in place {place}"
        if each.kind is not each.POSITIONAL_ONLY:
            yield f"python {name} takes {each.name} by name"
        if each.default is each.empty:
            yield f"python {name} needs {each.name}"
        else:
            yield f"python {name} has {each.name}={each.default!r}"


def python_facts():
    english = treespeak.load("en")
    result = english(treespeak.Node("go", "VERB", "root"))
    instances = {"Realiser": english, "Realisation": result}
    instances["TreespeakError"] = treespeak.TreespeakError("cause")
    for name in BUILDERS:
        yield from signature(f"build.{name}", getattr(build, name))
    for name in treespeak.__all__:
        thing = getattr(treespeak, name)
        if not inspect.isclass(thing) or name in MADE_BY_USERS:
            yield from signature(name, thing)
        if inspect.isclass(thing):
            fields = dataclasses.fields(thing) if dataclasses.is_dataclass(thing) else ()
            own = getattr(instances.get(name), "__dict__", {})
            bases = [e for e in reversed(thing.__mro__) if e.__module__.startswith("treespeak")]
            members = {key: value for base in bases for key, value in vars(base).items()}
            for member in {*members, *own, *(each.name for each in fields)}:
                if not member.startswith("_") or member in ("__call__", "__getitem__", "__str__"):
                    yield f"python {name}.{member}"
                    if inspect.isfunction(members.get(member)):
                        yield from signature(f"{name}.{member}", members[member])


def command_facts(*words):
    """Read from `--help`, as Typer's own objects change from one version to the next."""
    name = " ".join(["command treespeak", *words])
    yield name
    usage, _, commands = run(*words, "--help").partition("\nCommands:")
    arguments, _, options = usage.partition("\nOptions:")
    for place in range(arguments.count("[required]")):
        yield f"{name} needs argument {place}"
    for entry in re.split(r"\n  (?=-)", options)[1:]:
        flags, value = re.match(r"((?:-[\w-]+(?:, | / )?)+)( \S+)?", entry).groups()
        flags, text = re.findall(r"-[\w-]+", flags), " ".join(entry.split())
        for flag in flags:
            yield f"{name} {flag} takes {'a value' if value else 'nothing'}"
        if value and "|" in value:
            for choice in value.strip(" <>[]").split("|"):
                yield f"{name} {flags[-1]} takes {choice}"
        default = re.search(r"\[default: ([^];]+)", text)
        if default and flags != ["--url"]:  # which follows the server's own address
            yield f"{name} {flags[-1]} has {default[1].replace('- ', '-')}"
        if "required]" in text:
            yield f"{name} needs {flags[-1]}"
    for word in re.findall(r"^  (\S+)", commands, re.MULTILINE):
        yield from command_facts(*words, word)


def keys(name, value):
    if isinstance(value, list):
        for each in value:
            yield from keys(f"{name}[]", each)
    elif isinstance(value, dict):
        for key, each in value.items():
            yield f"json {name}.{key}"
            yield from keys(f"{name}.{key}", each)


def run(*arguments):
    done = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.stdout


def served(probe, *arguments):
    """The facts of the app that a command serves."""
    facts = []

    def serve(web, *_):
        for route in web.routes:
            facts.extend(f"route {each} {route.path}" for each in getattr(route, "methods", ()))
        facts.extend(probe(TestClient(web, "http://127.0.0.1")))

    with mock.patch("treespeak.web.server.serve", serve):
        run(*arguments, "--port", 0)
    return facts


def playground_facts(client):
    def post(route, **request):
        return client.post(f"/api/v1/{route}", json=request).json()

    yield from keys("languages", client.get("/api/v1/languages").json())
    read = post("read", language="en", text=PARSE, lift=False)
    yield from keys("read", read)
    options = {"language": "en", "style": "en_ewt", "nbest": 2}
    yield from keys("realise", post("realise", trees=read["trees"], **options))
    yield from keys("edit", post("edit", tree=read["trees"][0], node=3, set={}, drop=True))
    yield from keys("refusal", post("read", language="en", text="1\tgo\n"))


def rating_facts(client):
    for digit in "1234":
        yield from keys("state", client.get(f"/r/{digit * 32}/state").json())


def output_facts(folder):
    trees, text, campaign = folder / "en.conllu", folder / "out.txt", folder / "old.sqlite"
    trees.write_text(PARSE, "utf-8")
    text.write_text("Cats slept .\n", "utf-8")
    with contextlib.closing(sqlite3.connect(campaign)) as connection:
        connection.executescript((HERE.parent / "human" / "campaign-v1.sql").read_text("utf-8"))
    [tree] = treespeak.read(trees)
    tree.root.pins["form"] = "slept"
    tree.root.dependents[0].extra_heads = ((tree.root, "obj"),)
    yield from keys("tree", treespeak.tree_to_json(tree))
    yield from keys("jsonl", json.loads(run("realise", trees, "--format", "jsonl", "--nbest", 2)))
    scores = run("score", text, text, "--ref", text, "--json", "--bootstrap", 100)
    yield from keys("score", json.loads(scores))
    yield from keys(
        "report", json.loads(run("human", "report", campaign, "--json", "--no-quality-control"))
    )
    yield from served(playground_facts, "serve")
    yield from served(rating_facts, "human", "serve", campaign)


def facts():
    with tempfile.TemporaryDirectory() as folder:
        return {
            *python_facts(),
            *command_facts(),
            *command_facts("realize"),
            *output_facts(Path(folder)),
        }


if __name__ == "__main__":
    print(*sorted(facts()), sep="\n")
