"""`treespeak human`: rating campaigns, from a folder of outputs to tables for a paper."""

import typer

from treespeak.cli.human import collect, create, exchange, report

app = typer.Typer(
    help="Have people rate outputs, and rank systems by their judgements.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
)

app.command()(create.create)
app.command()(collect.serve)
app.command()(collect.invite)
app.command()(collect.study)
app.command()(exchange.export)
app.command("import")(exchange.import_)
app.command()(report.report)
