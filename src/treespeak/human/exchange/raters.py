"""A campaign's raters: their links and progress, their pseudonyms, and leaving some out."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import IO, Any

from treespeak.errors import TreespeakError
from treespeak.human.campaign.items import Judgement
from treespeak.human.campaign.store import Campaign
from treespeak.human.exchange.spreadsheet import write_csv
from treespeak.human.study import Studies

LINK_COLUMNS = ("rater", "dataset", "design", "batches", "done", "total", "code", "link")
PARTICIPANT_COLUMNS = (
    *("participant", "session", "study", "rater", "dataset", "design", "batch"),
    *("done", "total", "finished", "passed", "reason"),
)


def write_links(campaign: Campaign, stream: IO[str], url: str) -> None:
    """A row for each personal link, with its progress and completion code."""
    rows = []
    for rater in campaign.raters():
        share = campaign.progress(rater)
        about = {"rater": rater.name, "code": rater.code, "link": rater.link(url)}
        rows.append(vars(share) | about | {"batches": " ".join(map(str, share.batches))})
    write_csv(stream, LINK_COLUMNS, rows)


def write_participants(campaign: Campaign, stream: IO[str]) -> None:
    """A row for each session in a study: whether it was finished, and passed quality control."""
    studies, names = Studies(campaign), campaign.pseudonyms()
    rows: list[dict[str, Any]] = []
    for rater, study, participant, session in studies.participants():
        share = campaign.progress(rater)
        work = vars(share) | {"participant": participant, "study": study, "finished": "no"}
        work |= {"rater": names.pop(rater.name), "batch": share.batches[0]}
        if share.done < share.total:
            result = {"reason": "unfinished"}
        elif verdict := studies.verdict(rater.name):
            passed = "yes" if verdict.kept else "no"
            result = {"finished": "yes", "passed": passed, "reason": verdict.reason}
        else:
            result = {"finished": "yes", "reason": "this design has no controls"}
        rows.append(work | result | {"session": session})
        others = "SELECT session, done FROM other_sessions WHERE rater = ? ORDER BY rowid"
        for other, done in campaign.run(others, rater.name):
            reason = "the work is credited to another session"
            rows.append(work | {"session": other, "done": done, "reason": reason})
    # The rest are Mechanical Turk's workers, and this is the only key to their pseudonyms.
    rows += [{"participant": name.removeprefix("mturk-"), "rater": names[name]} for name in names]
    write_csv(stream, PARTICIPANT_COLUMNS, rows)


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
