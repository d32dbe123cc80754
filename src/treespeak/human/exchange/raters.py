"""Who has a link, and how far they have got, as CSV."""

from typing import IO

from treespeak.human.campaign.store import Campaign
from treespeak.human.exchange.spreadsheet import write_csv
from treespeak.human.study import Studies

LINK_COLUMNS = ("rater", "dataset", "design", "batches", "done", "total", "code", "link")
PARTICIPANT_COLUMNS = (
    *("participant", "session", "study", "rater", "dataset", "design", "batch"),
    *("done", "total", "finished", "passed", "reason"),
)


def link(url: str, token: str) -> str:
    """A rater's link on the server at `url`."""
    return f"{url.rstrip('/')}/r/{token}"


def write_links(campaign: Campaign, stream: IO[str], url: str) -> None:
    """A row for each personal link, with its progress and completion code."""
    rows = []
    for rater in campaign.raters():
        progress = campaign.progress(rater)
        row = vars(progress) | {
            "rater": rater.name,
            "batches": " ".join(map(str, progress.batches)),
            "code": rater.code,
            "link": link(url, rater.token),
        }
        rows.append([row[column] for column in LINK_COLUMNS])
    write_csv(stream, LINK_COLUMNS, rows)


def write_participants(campaign: Campaign, stream: IO[str]) -> None:
    """A row for each session in a study: whether it was finished, and passed quality control."""
    studies, names = Studies(campaign), campaign.pseudonyms()
    rows = []
    for rater, study, participant, session in studies.participants():
        share = campaign.progress(rater)
        if share.done < share.total:
            result = ["no", "", "unfinished"]
        elif verdict := studies.verdict(rater.name):
            result = ["yes", "yes" if verdict.kept else "no", verdict.reason]
        else:
            result = ["yes", "", "this design has no controls"]
        work = (study, names.pop(rater.name), share.dataset, share.design, share.batches[0])
        rows.append([participant, session, *work, share.done, share.total, *result])
        others = "SELECT session, done FROM other_sessions WHERE rater = ? ORDER BY rowid"
        for other, done in campaign.run(others, rater.name):
            reason = "the work is credited to another session"
            rows.append([participant, other, *work, done, share.total, "no", "", reason])
    # The rest are Mechanical Turk's workers, and this is the only key to their pseudonyms.
    rows += [[name.removeprefix("mturk-"), "", "", names[name], *[""] * 8] for name in names]
    write_csv(stream, PARTICIPANT_COLUMNS, rows)
