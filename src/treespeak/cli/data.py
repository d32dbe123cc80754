"""`treespeak data`."""

from treespeak.cli.options import command, group

app = group("List and fetch public treebanks and task files.")


@app.command("list")
def list_data() -> None:
    """List what can be fetched, with its licence and how much of it is here."""
    from treespeak.data.locate import data_folder
    from treespeak.data.manifest import collections
    from treespeak.reports.table import Table, print_tables

    folder = data_folder()
    rows = []
    for each in collections().values():
        here = sum((folder / file.path).exists() for file in each.files)
        rows.append([each.name, each.release, each.licence, f"{here} of {len(each.files)}"])
    header = ["Name", "UD release", "Licence", "Files here"]
    print_tables([Table(f"Data in {folder}", header, "lll", rows)])


@command("data fetch", app)
def fetch(names: list[str], *, mirror: str | None = None) -> None:
    """Download data into $TREESPEAK_DATA, or else your cache. Files that are there are kept."""
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress

    from treespeak.data.fetch import GITHUB, Fetcher
    from treespeak.data.locate import data_folder
    from treespeak.data.manifest import collection

    files = [file for name in names for file in collection(name).files]
    console = Console(stderr=True, highlight=False, markup=False, soft_wrap=True)
    columns = ("{task.description}", BarColumn(), DownloadColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bars:
        fetcher = Fetcher(data_folder(), bars, console.print, mirror or GITHUB)
        for file in files:
            fetcher.fetch(file)
    print(f"New files in {fetcher.folder}: {len(fetcher.made)}")


@command("data references", app)
def references(parsed: str, treebank: str, *, output: str | None = None) -> None:
    """Rebuild the references of an automatically parsed set, as `fetch sr19-test` does."""
    from treespeak.data.parsed import rebuilt_references
    from treespeak.formats.output import open_output

    with open_output(output, [parsed, treebank]) as file:
        file.write(rebuilt_references(parsed, treebank))
