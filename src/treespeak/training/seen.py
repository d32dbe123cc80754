"""Which dev sentences a model trains on, so that a score on them cannot pass for a real one."""

from collections.abc import Iterable

from treespeak.data.locate import data_folder
from treespeak.formats.conll.conllu import read_sentences
from treespeak.formats.file_names import parse_file_name
from treespeak.inputs import read
from treespeak.neural.model.fingerprints import fingerprint
from treespeak.training.recipe import Data, Source
from treespeak.trees.alignment import Alignment

_OFFICIAL = ("sr19/T1-dev/{}-ud-dev.conllu.gz", "sr19/T2-dev/{}-ud-dev_DEEP.conllu.gz")


def dev_fingerprints(trained: Iterable[tuple[Source, list[Alignment]]]) -> set[int]:
    """Those of the trees from dev files, and of the same sentences' official inputs if fetched.

    The official inputs are needed as another release or converter may give other lemmas.
    """
    found: set[int] = set()
    for data, alignments in trained:
        name = parse_file_name(data.path)
        if isinstance(data, Data) and name.split == "dev":
            found.update(fingerprint(each.tree) for each in alignments)
            keys = {each.sentence.key() for each in alignments}
            treebank = data_folder() / f"ud/2.3/{name.corpus}-ud-dev.conllu.gz"
            for inputs in (data_folder() / each.format(name.corpus) for each in _OFFICIAL):
                if treebank.exists() and inputs.exists():
                    pairs = zip(read_sentences(treebank), read(inputs), strict=True)
                    found.update(fingerprint(tree) for own, tree in pairs if own.key() in keys)
    return found
