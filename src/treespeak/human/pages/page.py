"""A report as one HTML file, which needs no scripts and no network."""

from html import escape

from treespeak.human.analysis.results import Report
from treespeak.human.pages.plot import plot
from treespeak.human.pages.tables import Table, quality_tables, result_tables
from treespeak.web.assets import asset


def report_html(report: Report, name: str) -> str:
    """The page. `name` says where the judgements came from."""
    sections = map(_section, result_tables(report) + quality_tables(report))
    notes = "".join(f'<p class="note">{escape(note)}</p>\n' for note in report.notes)
    return (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>Human evaluation: {escape(name)}</title>\n"
        f"<style>\n{asset('page.css')}{asset('human-report.css')}</style>\n"
        f'<main>\n<h1>Human evaluation</h1>\n<p class="muted">{escape(name)}</p>\n'
        f"{notes}{''.join(sections)}</main>\n</html>\n"
    )


def _section(table: Table) -> str:
    def cells(tag: str, row: list[str]) -> str:
        return "".join(
            f'<{tag} class="{side}">{escape(cell)}</{tag}>'
            for cell, side in zip(row, table.align, strict=True)
        )

    rows = "".join(
        f'<tr class="{"rule" * (index in table.rules)}">{cells("td", row)}</tr>\n'
        for index, row in enumerate(table.rows)
    )
    notes = "".join(f"<p>{escape(note)}</p>" for note in table.notes)
    return (
        f'<section class="card">\n<h2>{escape(table.title)}</h2>\n'
        f'<p class="muted">{escape(table.caption)}</p>\n<div class="figures"><div class="scroll">'
        f"<table><thead><tr>{cells('th', table.header)}</tr></thead><tbody>\n{rows}</tbody></table>"
        f"</div>\n{plot(table.ranking) if table.ranking else ''}</div>{notes}\n</section>\n"
    )
