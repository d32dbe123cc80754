"""How closely the deep converter matches the official SR'19 development files.

    python benchmarks/deep_converter.py DATA

DATA holds `sr19/T2-dev`, `ud/2.3` and `ud/later`. Prints the tables of docs/deep-conversion.md.
"""

import argparse
import time
from collections import Counter
from pathlib import Path

from treespeak.formats.conll.conllu import read_sentences
from treespeak.formats.conll.rows import parse_table, read_blocks, table_features
from treespeak.formats.lines import read_lines
from treespeak.prepare.deep import deep_alignment


def official_facts(path):
    """For each tree of a task file, its (lemma, head's lemma, label) and its (lemma, feature)."""
    for block in read_blocks(read_lines(path), str(path)):
        table = parse_table(block)
        lemmas = [None, *(row[1] for row in table.rows)]
        edges, features = Counter(), Counter()
        for row, head, parsed in zip(table.rows, table.heads, table_features(table), strict=True):
            edges[row[1], lemmas[head], row[7]] += 1
            features.update(feature_facts(row[1], *parsed[:2]))
        yield edges, features


def converted_facts(sentence, language):
    """The same two bags for the converter's tree."""
    root = deep_alignment(sentence, language).tree.root
    edges, features = Counter([(root.lemma, None, root.relation)]), Counter()
    for node in root.walk():
        edges.update((each.lemma, node.lemma, each.relation) for each in node.dependents)
        features.update(feature_facts(node.lemma, node.features, node.lin))
    return edges, features


def feature_facts(lemma, features, lin):
    return [(lemma, *item) for item in (features | {"lin": lin} if lin else features).items()]


def f1_scores(pairs, language):
    """Edge and feature F1 over (sentence, official facts), matched within each sentence."""
    shared, total = [0, 0], [0, 0]
    for sentence, official in pairs:
        for kind, ours in enumerate(converted_facts(sentence, language)):
            shared[kind] += (ours & official[kind]).total()
            total[kind] += ours.total() + official[kind].total()
    return [200 * found / size for found, size in zip(shared, total, strict=True)]


def comparisons(data, release):
    """Each treebank's name, with the sentences of a release beside their official facts."""
    for path in sorted((data / "sr19" / "T2-dev").glob("*_DEEP.conllu.gz")):
        name = path.name.replace("_DEEP", "")
        source = data / "ud" / release / name
        if not source.exists():
            continue
        pairs = list(
            zip(read_sentences(data / "ud" / "2.3" / name), official_facts(path), strict=True)
        )
        if release != "2.3":
            facts = {sentence.key(): official for sentence, official in pairs}
            pairs = [(s, facts[s.key()]) for s in read_sentences(source) if s.key() in facts]
        yield name.partition("-")[0], pairs


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    if not (data / "sr19" / "T2-dev").is_dir():
        parser.error(f"{data} has no folder sr19/T2-dev")
    words = seconds = 0
    for release in ("2.3", "later"):
        print(f"| Treebank (UD {release}) | Sentences | Edge F1 | Feature F1 |\n|---|--:|--:|--:|")
        for treebank, pairs in comparisons(data, release):
            edges, features = f1_scores(pairs, treebank[:2])
            print(f"| {treebank} | {len(pairs):,} | {edges:.2f} | {features:.2f} |")
            start = time.process_time()
            for sentence, _ in pairs:
                deep_alignment(sentence, treebank[:2], pins=True)
                words += len(sentence.words)
            seconds += time.process_time() - start
        print()
    print(f"{words / seconds:,.0f} words per CPU second, with pins")


if __name__ == "__main__":
    main()
