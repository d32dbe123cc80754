"""How well a later annotation, or a parser's, is converted to that of UD 2.3.

    python benchmarks/backdating.py

Learns on three quarters of each 2.3 dev set and measures on the rest. Run it from the repository's
root, where the parses are cached. Prints the table of docs/languages.md.
"""

from collections import Counter

from official import DATA

from treespeak.formats.conll.conllu import read_sentences
from treespeak.languages import rules_for
from treespeak.prepare.silver import silver_sentences
from treespeak.training.data.backdating import Backdater, word_places
from treespeak.training.data.sentences import is_held_out
from treespeak.trees.shallow import task_lemma

RELEASED = ("hi_hdtb", "id_gsd", "ja_gsd", "ru_gsd", "zh_gsd")
PARSED = ("es_ancora", "es_gsd", "fr_gsd")
FIELDS = ("Token", "Lemma", "UPOS", "Features", "Relation", "Head")


def facts(sentence):
    places = [None, *word_places(sentence)]
    for w in sentence.words:
        features = frozenset(w.features.items())
        values = (None, task_lemma(w), w.upos, features, w.relation, places[w.head])
        yield from ((places[w.id], *each) for each in zip(FIELDS, values, strict=True))


def agreement(pairs):
    right = Counter(field for new, old in pairs for _, field, _ in {*facts(new)} & {*facts(old)})
    total = sum(len(old.words) for _, old in pairs)
    return [100 * right[field] / total for field in FIELDS]


def row(treebank):
    name, code = f"{treebank}-ud-dev.conllu.gz", treebank.partition("_")[0]
    old = list(read_sentences(DATA / "ud" / "2.3" / name))
    path = DATA / "ud" / "later" / name
    if treebank in PARSED:
        later = silver_sentences([each.natural() for each in old], f"{code}_core_news_md", name)
    else:
        later = read_sentences(path)
    later = list(later)
    backdate = Backdater(later, [s for s in old if not is_held_out(s, 25)], rules_for(code))
    held = {each.key(): each for each in old if is_held_out(each, 25)}
    pairs = [(each, held[each.key()]) for each in later if each.key() in held]
    before, after = agreement(pairs), agreement([(backdate(new), each) for new, each in pairs])
    return [treebank, *(f"{a:.0f} → {b:.0f}" for a, b in zip(before, after, strict=True))]


if __name__ == "__main__":
    print(f"| Treebank | {' | '.join(FIELDS)} |\n|---|{'--:|' * len(FIELDS)}")
    for treebank in sorted(RELEASED + PARSED):
        print(f"| {' | '.join(row(treebank))} |")
