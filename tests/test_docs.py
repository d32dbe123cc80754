import doctest
import re
from pathlib import Path

import pytest

from treespeak.languages import FOLDERS, grammar_for
from treespeak.parsing.installed import pipeline_for

ROOT = Path(__file__).parent.parent
PAGES = [
    page
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
    if "```pycon" in page.read_text(encoding="utf-8")
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_run(page, monkeypatch):
    # A closing fence would otherwise count as expected output.
    text = page.read_text(encoding="utf-8").replace("```", "")
    if re.search(r"treespeak\.(parse|template)\(", text) and not (
        pipeline_for("en") and pipeline_for("fr")
    ):
        pytest.skip("the English and French spaCy pipelines are not installed")
    monkeypatch.chdir(ROOT)
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    results = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(examples)
    assert results.attempted and not results.failed


def test_the_table_of_options_is_the_grammars():
    text = (ROOT / "docs" / "building.md").read_text(encoding="utf-8")
    header, _, *rows = (
        text.partition("Not every language has every option")[2].split("\n\n")[1].split("\n")
    )
    codes = header.strip("| ").split(" | ")[1:]
    assert set(codes) == {code for code in FOLDERS if grammar_for(code)}
    for row in rows:
        options, *marks = (cell.strip() for cell in row.strip("|").split("|"))
        for name, value in re.findall(r"`(\w+)(?:=\"(\w+)\")?`", options):
            for code, mark in zip(codes, marks, strict=True):
                tables = [each for each in grammar_for(code).options.values() if name in each]
                has = any(not value or value in each[name] for each in tables)
                assert has == (mark == "yes"), (name, value, code)
