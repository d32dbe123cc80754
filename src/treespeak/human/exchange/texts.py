"""Folders of sentences for scoring: alternative references, and anonymised outputs.

They are written as SR'19 submission text, in which an empty sentence keeps its place.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from treespeak.errors import TreespeakError
from treespeak.formats.output import open_output
from treespeak.formats.submission import format_submission
from treespeak.human.campaign.items import Judgement
from treespeak.human.campaign.outline import aliases
from treespeak.human.campaign.store import Campaign
from treespeak.human.campaign.words import wording
from treespeak.human.exchange.spreadsheet import write_csv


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
    # Files left from an earlier export would be scored along with these.
    if folder.is_dir() and any(folder.iterdir()):
        raise TreespeakError("this folder is not empty; give a new one", str(folder))
    for path, texts in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        with open_output(path) as stream:
            stream.writelines(format_submission(*each) for each in sorted(texts.items()))
