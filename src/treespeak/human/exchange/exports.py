"""What a campaign exports besides its judgements: its raters, and folders of sentences to score."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import IO, Any

from treespeak.errors import TreespeakError
from treespeak.formats.output import open_output
from treespeak.formats.submission import format_submission
from treespeak.human.campaign.items import Judgement
from treespeak.human.campaign.outline import aliases
from treespeak.human.campaign.store import Campaign
from treespeak.human.campaign.words import wording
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


def export_references(
    campaign: Campaign, judgements: Sequence[Judgement], folder: Path
) -> list[Path]:
    """Write `N/DATASET.txt`, with each sentence's Nth distinct alternative, where it has one."""
    distinct: dict[tuple[str, int], dict[str, str]] = defaultdict(dict)
    for each in judgements:
        if each.design == "alternatives" and (text := each.answer["text"]):
            distinct[each.dataset, each.item.sentence].setdefault(wording(text), text)
    blank = {each.name: dict.fromkeys(each.references, "") for each in campaign.test_sets()}
    sets: dict[Path, dict[int, str]] = {}
    for (dataset, sentence), texts in distinct.items():
        for place, text in enumerate(texts.values(), 1):
            path = folder / str(place) / f"{dataset}.txt"
            sets.setdefault(path, blank[dataset].copy())[sentence] = text
    if not sets:
        cause = "it has no alternative references; collect them with `--design alternatives`"
        raise TreespeakError(cause, campaign.path)
    _write(sets, folder)
    return sorted(sets)


def export_anonymised(campaign: Campaign, folder: Path) -> dict[str, str]:
    """Write what entrants to a metrics track get (SR'11 instructions, 5.9), and return the key."""
    names = aliases(campaign)
    if not names:
        raise TreespeakError("it has no outputs", campaign.path)
    files = {}
    rows = []
    for dataset in campaign.test_sets():
        files[folder / "references" / f"{dataset.name}.txt"] = dataset.references
        # In the aliases' order, so that neither rows nor the files' times follow the real names.
        for system in sorted(dataset.systems, key=lambda each: list(names).index(each.name)):
            files[folder / "outputs" / names[system.name] / f"{dataset.name}.txt"] = system.outputs
            rows.append(vars(system) | {"system": names[system.name], "dataset": dataset.name})
    _write(files, folder)
    with open_output(folder / "scores.csv") as stream:
        write_csv(stream, ("system", "dataset", "track", "my_metric"), rows)
    return names


def _write(files: Mapping[Path, Mapping[int, str]], folder: Path) -> None:
    """As SR'19 submission text, in which an empty sentence keeps its place."""
    # Files left from an earlier export would be scored along with these.
    if folder.is_dir() and any(folder.iterdir()):
        raise TreespeakError("this folder is not empty; give a new one", str(folder))
    for path, texts in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        with open_output(path) as stream:
            stream.writelines(format_submission(*each) for each in sorted(texts.items()))
