"""The results files that Mechanical Turk gave before it closed."""

import json
from collections import Counter

from treespeak.errors import TreespeakError
from treespeak.formats.lines import Source, read_lines, source_name
from treespeak.human.campaign.answers import MAX_SECONDS, Answer, check_answer
from treespeak.human.campaign.items import Batch
from treespeak.human.campaign.store import Campaign, StorageError
from treespeak.human.exchange.spreadsheet import read_table

_COLUMNS = ("WorkerId", "Input.batch", "Answer.answers")


def import_results(campaign: Campaign, source: Source) -> tuple[Counter[str], list[TreespeakError]]:
    """Store each sound assignment of a results file. Reading a file again changes nothing.

    Returns how many were `new`, `known` or `rejected`, and the fault of each of the others.
    """
    name = source_name(source)
    if (rows := read_table(list(read_lines(source)), _COLUMNS, name)) is None:
        cause = f"it needs the columns {', '.join(_COLUMNS)}; give Mechanical Turk's results CSV"
        raise TreespeakError(cause, name, 1)
    if not rows:
        raise TreespeakError("there are no results in it", name)
    batches = campaign.batches()
    counts: Counter[str] = Counter()
    faults = []
    for line, row in rows.items():
        worker, key, answers = (row[column.lower()] for column in _COLUMNS)
        status = row.get("assignmentstatus", "").lower()
        # A rejection can be reversed, but not by reading an earlier file again.
        if status in ("rejected", "approved") and key in batches:
            campaign.reject(f"mturk-{worker}", batches[key][0], status == "rejected")
        if status == "rejected":
            counts["rejected"] += 1
            continue
        try:
            if not worker:
                raise TreespeakError("the WorkerId is empty")
            if key not in batches:
                raise TreespeakError(f"the batch {key[:40]!r} is not in this campaign")
            number, batch = batches[key]
            new = campaign.record_batch(f"mturk-{worker}", number, _answers(answers, batch))
            counts["new" if new else "known"] += 1
        except StorageError:
            raise
        except TreespeakError as error:
            # Workers write these cells, and one of them must not hold up the rest.
            faults.append(TreespeakError(error.cause, name, line))
    return counts, faults


def _answers(cell: str, batch: Batch) -> list[tuple[Answer, float | None]]:
    try:
        given = json.loads(cell)
    except (ValueError, RecursionError):
        raise TreespeakError("the answers are cut off, or not JSON") from None
    if not isinstance(given, list) or len(given) != len(batch.items):
        raise TreespeakError(f"there must be an answer to each of {len(batch.items)} items")
    answers: list[tuple[Answer, float | None]] = []
    for item, each in zip(batch.items, given, strict=True):
        match each:
            case {"answer": answer, "seconds": int() | float() as took} if 0 <= took <= MAX_SECONDS:
                answers.append((check_answer(batch.design, item.shown, answer), took))
            case _:
                raise TreespeakError("each item needs an answer and its time in seconds")
    return answers
