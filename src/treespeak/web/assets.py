"""The HTML, CSS and JavaScript shipped in the package."""

from pathlib import Path

STATIC = Path(__file__).parent / "static"


def asset(name: str) -> str:
    """The text of a shipped file."""
    return (STATIC / name).read_text(encoding="utf-8")
