"""Checking what a rater sends, whether to the server or by way of Mechanical Turk."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any

from treespeak.errors import TreespeakError
from treespeak.formats.passages import Change, applied
from treespeak.human.campaign.items import CATEGORIES, DESIGNS
from treespeak.human.campaign.words import wording

Answer = dict[str, Any]

MAX_SECONDS = 1e9
CHOICES = ("first", "neither", "second")
# JavaScript counts a byte-order mark as space, and Python does not.
_SPACE = re.compile(r"[\s\ufeff]+")
_UNSTORABLE = re.compile(r"[\0\x1b\ud800-\udfff]")


def check_answer(design: str, shown: dict[str, Any], answer: object) -> Answer:
    """The answer, if it is a possible one to the item shown.

    >>> check_answer("readability", {"text": "It rains."}, {"score": 101})
    Traceback (most recent call last):
    treespeak.errors.TreespeakError: the score must be a whole number from 0 to 100
    """
    chosen = DESIGNS[design]
    fields = {"text", "edits"} if chosen.form == "post-editing" else set(chosen.statements)
    if not isinstance(answer, dict) or set(answer) != fields:
        raise TreespeakError(f"an answer must hold {' and '.join(sorted(fields))}, and no more")
    if chosen.form == "slider":
        if type(answer["score"]) is not int or not 0 <= answer["score"] <= 100:
            raise TreespeakError("the score must be a whole number from 0 to 100")
    elif chosen.form == "preference":
        if any(choice not in CHOICES for choice in answer.values()):
            raise TreespeakError(f"each choice must be one of {', '.join(CHOICES)}")
    elif chosen.form == "rewriting":
        # Empty text says that there is no other way to put it.
        if answer["text"] != "":
            text = _check_text(shown["reference"], answer["text"])
            if wording(text) in ("", wording(shown["reference"])):
                raise TreespeakError("Please change the words or their order.")
    else:
        _check_edits(shown["text"], answer["text"], answer["edits"])
    return answer


def apply_edits(text: str, edits: Iterable[dict[str, Any]]) -> str:
    """The text with each edit's span replaced. Edits are in order and do not overlap.

    >>> apply_edits("He go home", [{"start": 3, "end": 5, "text": "goes"}])
    'He goes home'
    """
    return applied(text, (Change(each["start"], each["end"], each["text"]) for each in edits))


def letters(text: str) -> str:
    """A text without what post-editing ignores: spacing, capitals and how accents are encoded."""
    return unicodedata.normalize("NFD", _SPACE.sub("", text).casefold())


def _check_text(original: str, edited: object) -> str:
    if not isinstance(edited, str) or not _SPACE.sub("", edited) or _UNSTORABLE.search(edited):
        raise TreespeakError("the edited text must be text, and not empty")
    # TER is slow on long texts, so one rater could otherwise stall the report.
    if len(edited) > 4 * len(original) + 2000:
        raise TreespeakError("the edited text is too long")
    return edited


def _check_edits(original: str, edited: object, edits: object) -> None:
    edited = _check_text(original, edited)
    if not isinstance(edits, list):
        raise TreespeakError("the edits must be a list")
    reached = 0
    for edit in edits:
        match edit:
            case {"start": int(start), "end": int(end), "text": str(), "categories": [_, *_]} if (
                len(edit) == 4
                and reached <= start <= end <= len(original)
                and all(category in CATEGORIES for category in edit["categories"])
            ):
                reached = end
            case _:
                raise TreespeakError(
                    "each edit needs a start and an end within the text, in order, "
                    f"its new text, and categories from {', '.join(CATEGORIES)}"
                )
    if letters(apply_edits(original, edits)) != letters(edited):
        raise TreespeakError("the edits do not give the edited text")
