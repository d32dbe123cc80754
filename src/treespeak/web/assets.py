"""The HTML, CSS and JavaScript shipped in the package."""

from pathlib import Path

STATIC = Path(__file__).parent / "static"


def asset(name: str) -> str:
    """The text of a shipped file."""
    return (STATIC / name).read_text(encoding="utf-8")


def mturk_template() -> str:
    """Mechanical Turk's one page for every design, with its styles and scripts inside."""
    styles = "".join(map(asset, ("page.css", "rate.css")))
    scripts = "".join(
        map(asset, ("edits.js", "rate-forms.js", "rate-writing.js", "rate.js", "rate-mturk.js"))
    )
    return (
        '<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<style>\n{styles}</style>\n"
        '<main id="rating" data-batch="${batch}" data-payload="${payload}"></main>\n'
        '<input type="hidden" id="answers" name="answers">\n'
        '<button type="submit" id="submitButton" hidden>Submit</button>\n'
        f"<script>\n{scripts}</script>\n"
    )
