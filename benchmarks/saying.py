"""The share of a treebank's sentences that the grammar says again, with no word kept as text.

python benchmarks/saying.py en fr             the figures
python benchmarks/saying.py en --misses       and the misses, by cause and by lemma
python benchmarks/saying.py en --text open/en_talk --limit 300     the same from parsed text

A sentence has 6 to 22 words. It counts if `tree.built()` gives its text exactly, with no `form`
pinned and nothing `verbatim` but figures, codes and foreign words, and if each inflected noun,
verb and adjective is made from a lemma that is not just its form.
"""

import argparse
import itertools
from collections import Counter

from editing import add_sources, trees_of

from treespeak.editing.plain import fit
from treespeak.editing.punctuation import say
from treespeak.grammar.terminals import text_of
from treespeak.parsing.editable import first_reading


def misses_of(tree):
    fitted = fit(first_reading(tree.root.parse)[1])
    reading, misses = fitted.reading, list(fitted.misses)
    if text_of(say(reading)[1]) != tree.root.parse.sentence.natural():
        misses.append(("the text differs", ""))
    for node in reading.root.walk() if not misses else ():
        word = reading.analyses[node].word if node in reading.analyses else None
        if word and word.upos in ("NOUN", "VERB", "ADJ", "AUX") and node.upos != "CCONJ":
            inflected = word.form.lower() != word.lemma.lower() and word.form.isalpha()
            known = reading.language.morphology.find(node.lemma, node.upos)
            if inflected and node.lemma.lower() == word.form.lower() and not known:
                misses.append((f"a {word.upos} that is its own lemma", word.lemma))
    return misses


def measure(language, arguments):
    trees = (
        tree
        for tree in trees_of(language, arguments)
        if 6 <= sum(each.upos != "PUNCT" for each in tree.root.parse.sentence.words) <= 22
    )
    causes, count, right = {}, 0, 0
    for tree in itertools.islice(trees, arguments.limit):
        text = tree.root.parse.sentence.natural()
        try:
            misses = misses_of(tree)
        except Exception:
            print(text)
            raise
        count, right = count + 1, right + (not misses)
        for cause, lemma in misses:
            causes.setdefault(cause, []).append((lemma, text))
    print(f"| {language} | {count:,} | {right / count:.1%} |")
    ranked = sorted(causes.items(), key=lambda each: -len(each[1]))
    for cause, found in ranked[: arguments.misses]:
        lemmas = Counter(lemma for lemma, _ in found).most_common(6)
        print(f"{len(found)} {cause}: {', '.join(f'{lemma} {n}' for lemma, n in lemmas)}")
        for lemma, text in sorted(found, key=lambda each: len(each[1]))[: arguments.examples]:
            print(f"    {lemma}: {text}")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    add_sources(parser)
    parser.add_argument("--misses", type=int, nargs="?", const=25, default=0, help="causes to list")
    parser.add_argument("--examples", type=int, default=2)
    arguments = parser.parse_args()
    print("| Language | Sentences | Said again |\n|---|--:|--:|")
    for language in arguments.languages:
        measure(language, arguments)


if __name__ == "__main__":
    main()
