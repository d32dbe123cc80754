"""A campaign's judgements as CSV, and back."""

import contextlib
import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from typing import IO, Any, get_args

from treespeak.errors import TreespeakError, require
from treespeak.human.campaign.answers import check_answer
from treespeak.human.campaign.items import DESIGNS, HUMAN, Item, Judgement, Kind
from treespeak.human.campaign.outline import Outline, entrants
from treespeak.human.exchange.spreadsheet import Rows, read_number, write_csv
from treespeak.trees import labels

NEEDED = labels.names("rater dataset design batch position kind original sentence system")
COLUMNS = NEEDED + labels.names("""
    text reference score system_b text_b clarity fluency edited edits seconds time experiments
""")

_CHOICES = {"first": "A", "second": "B", "neither": "neither"}
_KINDS: dict[str, Kind] = {kind: kind for kind in get_args(Kind)}


def write_judgements(
    stream: IO[str], experiments: list[Outline], judgements: Sequence[Judgement]
) -> None:
    """A row for each judgement, and for each system or pair where several wrote the same text."""
    rows = [row for judgement in judgements for row in _rows(judgement)]
    # An outline goes in its experiment's first row. One cell for all could outgrow a spreadsheet's.
    first = {(row["dataset"], row["design"]): row for row in reversed(rows)}
    for outline in experiments if rows else ():
        row = first.get((outline.dataset, outline.design), rows[0])
        row.setdefault("outlines", []).append(asdict(outline))
        row["experiments"] = json.dumps(row["outlines"], ensure_ascii=False, separators=(",", ":"))
    write_csv(stream, COLUMNS, rows)


def _rows(judgement: Judgement) -> list[dict[str, Any]]:
    item, answer = judgement.item, judgement.answer
    row = vars(judgement) | vars(item) | item.shown
    if judgement.pairs:
        row |= {name: _CHOICES[choice] for name, choice in answer.items()}
        row |= {"text": item.shown["first"], "text_b": item.shown["second"]}
        return [row | {"system": first, "system_b": second} for first, second in judgement.pairs]
    row |= {"score": answer.get("score"), "edited": answer.get("text")}
    if "edits" in answer:
        row["edits"] = json.dumps(answer["edits"], ensure_ascii=False)
    return [row | {"system": system} for system in item.systems or ("",)]


def read_judgements(
    rows: Rows, name: str, notes: list[str]
) -> tuple[list[Outline], list[Judgement]]:
    """What `write_judgements` wrote, even if its rows were since sorted or some taken out."""
    found: dict[tuple[str, int, int], Judgement] = {}
    experiments: dict[tuple[str, str], Outline] = {}
    owners: dict[int, tuple[str, str]] = {}
    for line, cells in rows.items():
        row = {column: cells.get(column, "").removeprefix("'") for column in COLUMNS}
        try:
            judgement = _judgement(row)
            key = (judgement.rater, judgement.batch, judgement.position)
            owner = owners.setdefault(judgement.batch, (judgement.dataset, judgement.design))
            if owner != (judgement.dataset, judgement.design):
                raise TreespeakError(f"above, batch {key[1]} belongs to {', '.join(owner)}")
            found[key] = _merged(found.get(key, judgement), judgement)
            for outline in _outlines(row["experiments"]) if row["experiments"] else ():
                if experiments.setdefault((outline.dataset, outline.design), outline) != outline:
                    raise TreespeakError("this is from another campaign; report on one at a time")
        except TreespeakError as error:
            raise TreespeakError(error.cause, name, line) from None
    judgements = [found[key] for key in sorted(found)]
    if lacking := {(each.dataset, each.design) for each in judgements} - experiments.keys():
        notes.append(
            f"{name} lacks an experiments cell, so automatic metrics, missing and identical "
            "outputs, and batches not begun are unknown. For those, report on the campaign."
        )
    for dataset, design in lacking:
        own = [each for each in judgements if (each.dataset, each.design) == (dataset, design)]
        systems = [each for each in entrants(own) if each.name != HUMAN]
        treebank = re.match("([a-z]{2,3})_", dataset)
        language = treebank[1] if treebank else dataset
        experiments[dataset, design] = Outline(dataset, design, language, systems)
    for each in judgements:
        sizes = experiments[each.dataset, each.design].batches
        sizes[each.batch] = max(sizes.get(each.batch, 0), each.position)
    return sorted(experiments.values(), key=lambda each: min(each.batches, default=0)), judgements


def _judgement(row: dict[str, str]) -> Judgement:
    for column, known in (("design", DESIGNS), ("kind", _KINDS)):
        if row[column] not in known:
            cause = f"the {column} {row[column][:40]!r} is not one of {', '.join(known)}"
            raise TreespeakError(cause)
    form = DESIGNS[row["design"]].form
    sides = {"preference": ["system", "system_b"], "rewriting": []}.get(form, ["system"])
    if empty := [column for column in ("rater", "dataset", *sides) if not row[column]]:
        raise TreespeakError(f"{empty[0]} is empty")
    answer: dict[str, object] = {"text": row["edited"]}
    pairs: tuple[tuple[str, str], ...] = ()
    if form == "slider":
        answer = {"score": _whole(row, "score")}
    elif form == "preference":
        choices = {letter.lower(): side for side, letter in _CHOICES.items()}
        answer = {each: choices.get(row[each].lower()) for each in ("clarity", "fluency")}
        if None in answer.values() or row["system"] == row["system_b"]:
            raise TreespeakError("a preference needs two systems, and choices of A, B or neither")
        pairs = ((row["system"], row["system_b"]),)
    elif form == "post-editing":
        try:
            answer["edits"] = json.loads(row["edits"])
        except (ValueError, RecursionError):
            raise TreespeakError("the edits are cut off, or not JSON") from None
    shown = {"text": row["text"], "reference": row["reference"]}
    original = _whole(row, "original") if row["kind"] != "system" else None
    systems = tuple(row[side] for side in sides)
    item = Item(_whole(row, "sentence"), systems, shown, _KINDS[row["kind"]], original)
    place = (row["dataset"], row["design"], _whole(row, "batch"), _whole(row, "position"))
    checked = check_answer(row["design"], shown, answer)
    return Judgement(row["rater"], *place, item, checked, pairs=pairs)


def _whole(row: dict[str, str], column: str) -> int:
    value = read_number(row[column])
    # No count here has three decimals, but 1,000 and 1.000 are how some spreadsheets show 1000.
    if value is None or not value.is_integer() or re.search(r"[.,]\d{3}$", row[column]):
        raise TreespeakError(
            f"the {column} {row[column][:40]!r} is not a whole number in plain digits"
        )
    return int(value)


def _merged(earlier: Judgement, later: Judgement) -> Judgement:
    """One judgement from the rows of systems that share it."""
    same = [
        (each.dataset, each.design, each.item.sentence, each.answer) for each in (earlier, later)
    ]
    if same[0] != same[1]:
        raise TreespeakError(
            f"{later.rater} has another answer to item {later.position} of batch {later.batch}"
        )
    systems = tuple(dict.fromkeys(earlier.item.systems + later.item.systems))
    pairs = tuple(dict.fromkeys(earlier.pairs + later.pairs))
    return replace(earlier, item=replace(earlier.item, systems=systems), pairs=pairs)


def _outlines(text: str) -> list[Outline]:
    with contextlib.suppress(ValueError):
        found = require("pydantic", "eval").TypeAdapter(list[Outline]).validate_json(text)
        if all(each.design in DESIGNS for each in found):
            return found
    raise TreespeakError("the experiments cell is cut off or damaged; export again")


def without_raters(
    judgements: list[Judgement], excluded: Sequence[str], notes: list[str], names: Mapping[str, str]
) -> list[Judgement]:
    """Judgements under the pseudonyms in `names`, less those of some raters.

    A rater is given by the name that is published, or by their id on a crowd platform.
    """
    real = {names.get(each.rater, each.rater): each.rater for each in judgements}
    gone = set()
    for name in excluded:
        named = re.compile(rf"(mturk-|study\d+-)?{re.escape(name)}")
        found = {name} if name in real else {each for each in real if named.fullmatch(real[each])}
        if not found:
            some = ", ".join(sorted(real)[:5]) + ", …" * (len(real) > 5)
            raise TreespeakError(f"there are no judgements by {name!r} to exclude; raters: {some}")
        gone |= found
    if gone:
        notes.append(f"Left out, as asked: {', '.join(sorted(gone))}.")
    renamed = [replace(it, rater=names[it.rater]) if it.rater in names else it for it in judgements]
    return sorted((each for each in renamed if each.rater not in gone), key=lambda it: it.rater)
