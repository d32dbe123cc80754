"""What a campaign holds, and how far its raters have got."""

from treespeak.human.campaign.store import Campaign
from treespeak.human.exchange.raters import link
from treespeak.reports.table import Table


def contents_table(campaign: Campaign) -> Table:
    """A row for each experiment."""
    batches = [batch for _, batch in campaign.batches().values()]
    shares = [campaign.progress(rater) for rater in campaign.raters()]
    rows = []
    systems = {}
    for design, dataset in campaign.experiments():
        key = (dataset.name, design)
        count = sum((batch.dataset, batch.design) == key for batch in batches)
        totals = [share.total for share in shares if (share.dataset, share.design) == key]
        counts = (len(dataset.systems), len(dataset.references), count, len(totals), sum(totals))
        rows.append([dataset.name, design, *(f"{each:,}" for each in counts)])
        systems[dataset.name] = ", ".join(system.name for system in dataset.systems)
    return Table(
        campaign.path,
        ["Dataset", "Design", "Systems", "Sentences", "Batches", "Links", "Judgements"],
        "llrrrrr",
        rows,
        notes=[f"Systems on {name}: {names}" for name, names in systems.items() if names],
    )


def links_table(campaign: Campaign, url: str) -> Table:
    """A row for each rater."""
    rows = []
    for rater in campaign.raters():
        share = campaign.progress(rater)
        done = f"{share.done}/{share.total}"
        rows.append([rater.name, share.dataset, share.design, done, link(url, rater.token)])
    header = ["Rater", "Dataset", "Design", "Done", "Link"]
    return Table(campaign.path, header, "lllrl", rows, "Give each link to one person.")
