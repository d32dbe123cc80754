"""From files to the figures of one system or two."""

from collections.abc import Sequence
from typing import Any

from treespeak.analysis.errors import Analysis, compare
from treespeak.errors import TreespeakError
from treespeak.formats.submission import read_submission
from treespeak.scoring.evaluation import check_lengths
from treespeak.scoring.pairing import pair
from treespeak.scoring.spacing import detect_kind

JSON_VERSION = 1
_FEWEST_ALIGNED = 0.3  # of an output's words


def analyse_files(outputs: Sequence[str], treebank: str) -> tuple[dict[str, Any], list[str]]:
    """The report, as JSON, and any warnings."""
    references = read_submission(treebank)
    if references.format != "conllu":
        cause = "the analysis needs the references' trees; give the treebank's CoNLL-U"
        raise TreespeakError(cause, references.path)
    pairing = pair(list(map(read_submission, outputs)), [references]).unseen()
    check_lengths(pairing.systems, "an analysis", "natural")
    sentences = [each.sentence for each in pairing.references[0].entries if each.sentence]
    analyses, systems = [], []
    for each in pairing.systems:
        texts = each.texts()
        analysis = Analysis(texts, sentences, detect_kind(texts) == "tokenised")
        partners = [at for own in analysis.aligned for at in own.partners]
        if len(partners) - partners.count(None) < _FEWEST_ALIGNED * len(partners):
            cause = f"few of its words are in {references.path}; give the treebank that it is for"
            raise TreespeakError(cause, each.path)
        analyses.append(analysis)
        systems.append({"file": each.path, **analysis.figures()})
    report = {"version": JSON_VERSION, "reference": references.path, "systems": systems}
    return report | (compare(*analyses) if len(analyses) == 2 else {}), pairing.notes
