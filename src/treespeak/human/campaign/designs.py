"""The experiments, and what raters are told in each."""

from dataclasses import dataclass
from typing import Any, Literal

CATEGORIES = ("adequacy", "fluency", "clarity")

# Mille et al. 2019, section 3.2, which is also the source of both slider statements.
_IGNORE = (
    "Ignore formatting errors, superfluous white space, capitalisation issues and poor hyphenation."
)
_FINAL = "You cannot go back to an answer. If you stop, you can return to where you were."


@dataclass(frozen=True)
class Design:
    """An experiment, with its default numbers of sentences and of items in a batch."""

    title: str
    form: Literal["slider", "preference", "post-editing", "rewriting"]
    statements: dict[str, str]
    instructions: tuple[str, ...]
    sample: int
    batch_size: int


DESIGNS = {
    "meaning": Design(
        "Meaning Similarity",
        "slider",
        {"score": "The meaning of the grey text is adequately expressed by the black text."},
        (
            "Read the grey text and the black text below it. Then move the slider to show how "
            "much you agree with the statement.",
            _IGNORE,
        ),
        sample=500,
        batch_size=100,
    ),
    "readability": Design(
        "Readability",
        "slider",
        {
            "score": "The text reads well and is free from grammatical errors and awkward "
            "constructions."
        },
        (
            "Read the text. Then move the slider to show how much you agree with the statement.",
            _IGNORE,
        ),
        sample=500,
        batch_size=100,
    ),
    # SR'11 set aside 100 sentences for its human evaluations (its instructions, section 5.1).
    "preference": Design(
        "Clarity and Fluency",
        "preference",
        {
            "clarity": "Clarity: which version is easier to understand in this passage?",
            "fluency": "Fluency: which version is more grammatical and idiomatic?",
        },
        (
            "Read the passage. One of its sentences is shown in two versions, A and B.",
            "Answer the two questions separately: a sentence can be clear but clumsy, or fluent "
            "but hard to follow. Choose Neither if you have no preference.",
            _IGNORE,
        ),
        sample=100,
        batch_size=50,
    ),
    "post-editing": Design(
        "Post-editing",
        "post-editing",
        {"edits": "Why did you make each edit?"},
        (
            "Edit the black text until it means the same as the grey text, and is fluent and "
            "clear. Make as few edits as you can: the wording need not match the grey text.",
            "Tick the reasons for each edit. Adequacy: the meaning was wrong, missing or added. "
            "Fluency: it was ungrammatical or unidiomatic. Clarity: it was hard to understand.",
            _IGNORE,
        ),
        sample=100,
        batch_size=25,
    ),
    # Further references for the automatic metrics (the SR'11 instructions, section 5.3).
    "alternatives": Design(
        "Alternative wordings",
        "rewriting",
        {"text": "Say the same in another way"},
        (
            "Write another sentence that means the same as the grey text, and could stand in its "
            "place. Change the order of its parts, its grammar or a few words.",
            "Add nothing and leave nothing out. Keep names and numbers as they are, and use "
            "ordinary capitals and punctuation.",
        ),
        sample=100,
        batch_size=25,
    ),
}


def briefing(design: str, language: str, direction: str) -> dict[str, Any]:
    """All that a rating page needs besides its items."""
    chosen = DESIGNS[design]
    return {
        "title": chosen.title,
        "form": chosen.form,
        "statements": chosen.statements,
        "instructions": [*chosen.instructions, _FINAL],
        "categories": {name: name.title() for name in CATEGORIES},
        "language": language,
        "direction": direction,
    }
