"""Each dictionary against a dev treebank: given the gold lemma and features, is the form right?

Usage: python benchmarks/dictionaries.py [LANGUAGE ...] [--misses]

It counts the nouns, verbs and adjectives that the dictionary knows and whose features select one
form. Case is ignored, and so is sandhi. Left out are words that the treebank marks as typos,
abbreviations or foreign, and clitics such as "'s".
"""

import argparse
from collections import Counter

from treespeak.data.locate import locate
from treespeak.formats.conll.conllu import to_sentence
from treespeak.formats.conll.rows import parse_table, read_blocks
from treespeak.formats.lines import read_lines
from treespeak.languages import morphology_for, rules_for

TREEBANKS = {
    "en": "en_ewt-ud-dev",
    "fr": "fr_gsd-ud-dev",
    "es": "es_gsd-ud-dev",
    "pt": "pt_porttinari-ud-dev",
    "it": "it_parlamint-ud-train",
    "de": "de_gsd-ud-dev",
    "ru": "ru_gsd-ud-dev",
}


def check(language: str, path: str) -> tuple[Counter[str], Counter[tuple[str, ...]]]:
    morphology, rules = morphology_for(language), rules_for(language)
    counts, misses = Counter(), Counter()
    for block in read_blocks(read_lines(path), path):
        sentence = to_sentence(parse_table(block))
        for word in sentence.words:
            odd = word.features.keys() & {"Typo", "Abbr", "Foreign"} or word.form[0] in "'’"
            if word.upos not in ("NOUN", "VERB", "AUX", "ADJ") or odd:
                continue
            entry = morphology.find(word.lemma, word.upos, word.features.get("Gender", ""))
            form = entry and morphology.inflect(entry, word.features)
            counts["unknown" if not entry else "open" if not form else "settled"] += 1
            written = {word.form, rules.underlying(word, sentence)}
            if form and _plain(form) not in map(_plain, written):
                features = "|".join(f"{name}={value}" for name, value in word.features.items())
                misses[word.lemma, word.upos, features, word.form.lower(), form] += 1
    return counts, misses


def _plain(form: str) -> str:
    return form.lower().replace("ё", "е")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=TREEBANKS)
    parser.add_argument("--misses", action="store_true")
    parser.add_argument("--treebank", help="another file of ud/later, without .conllu.gz")
    arguments = parser.parse_args()
    print("| Language | Treebank | Words | Unknown | Left open | Right, of the rest |")
    print("|---|---|--:|--:|--:|--:|")
    for language in arguments.languages:
        name = arguments.treebank or TREEBANKS[language]
        path = locate(f"ud/later/{name}.conllu.gz")
        counts, misses = check(language, str(path))
        unknown, left = (counts[key] / counts.total() for key in ("unknown", "open"))
        right = 1 - misses.total() / counts["settled"]
        shares = f"{unknown:.1%} | {left:.1%} | {right:.2%}"
        print(f"| {language} | {name} | {counts.total():,} | {shares} |")
        for miss, count in misses.most_common() if arguments.misses else ():
            print(count, *miss, sep="\t")
