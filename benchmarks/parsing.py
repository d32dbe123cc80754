"""How far spaCy's parses, converted to UD, agree with a treebank.

    python benchmarks/parsing.py en en_ewt-ud-dev.conllu [--sentences 500] [--misses 30]

Words are matched by their place in the text, so a word that is split differently is a miss.
A sentence's main clause is right if its head, subject and object are. Only sentences whose main
clause has a finite verb count for that. Punctuation is left out, and relations are compared
without their subtypes.
"""

import argparse
import random
import time
from collections import Counter, defaultdict

from treespeak.formats.conll.conllu import read_sentences
from treespeak.parsing.pipelines import parse_lines
from treespeak.trees.sentence import Contraction


def places(sentence):
    """For each word id, a key that another analysis of the same text would share."""
    keys, start = {0: None}, 0
    for token in sentence.tokens():
        end = start + len("".join(token.form.split()))
        ids = range(token.first, token.last + 1) if isinstance(token, Contraction) else [token.id]
        keys |= {word: (start, end, part) for part, word in enumerate(ids)}
        start = end
    return keys


def main_clause(sentence, keys):
    [root] = (word for word in sentence.words if not word.head)
    below = {keys[w.id]: w.relation.partition(":")[0] for w in sentence.words if w.head == root.id}
    helpers = [w for w in sentence.words if below.get(keys[w.id]) in ("aux", "cop")]
    finite = any("Mood" in w.features or w.xpos == "MD" for w in (root, *helpers))
    return finite, keys[root.id], {item for item in below.items() if item[1] in ("nsubj", "obj")}


def compare(gold, parsed, counts, misses):
    own, theirs = places(gold), places(parsed)
    if (clause := main_clause(gold, own))[0]:
        counts.update(clauses=1, clause=clause[1:] == main_clause(parsed, theirs)[1:])
    found = {theirs[word.id]: word for word in parsed.words}
    for word in gold.words:
        if word.upos == "PUNCT":
            continue
        counts["words"] += 1
        other = found.get(own[word.id])
        if other is None:
            misses["split", word.form.lower(), ""].append(gold.text)
            continue
        attached = own[word.head] == theirs[other.head]
        labels = word.relation.partition(":")[0], other.relation.partition(":")[0]
        counts.update(split=1, lemma=word.lemma == other.lemma, UPOS=word.upos == other.upos)
        counts.update(head=attached, labelled=attached and labels[0] == labels[1])
        if not attached or labels[0] != labels[1]:
            head = parsed.words[other.head - 1].form
            misses["label" if attached else "head", *labels].append(
                f"{word.form} < {head}: {gold.text}"
            )
        if word.lemma != other.lemma:
            misses["lemma", word.lemma, other.lemma].append(word.form)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language")
    parser.add_argument("treebank")
    parser.add_argument("--sentences", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--misses", type=int, default=0, help="show this many kinds of miss")
    options = parser.parse_args()
    gold = list(read_sentences(options.treebank))
    gold = random.Random(options.seed).sample(gold, min(options.sentences, len(gold)))
    counts, misses = Counter(), defaultdict(list)
    texts = [each.natural() for each in gold]
    list(parse_lines(texts[:20], options.language))  # loads the pipeline and the dictionary
    started = time.process_time()
    parses = list(parse_lines(texts, options.language, split=False))
    seconds = time.process_time() - started
    for sentence, (parsed,) in zip(gold, parses, strict=True):
        compare(sentence, parsed, counts, misses)
    names = ("split", "UPOS", "lemma", "head", "labelled")
    shares = [f"{each} {counts[each] / counts['words']:.1%}" for each in names]
    clauses = f"main clause {counts['clause'] / counts['clauses']:.1%} of {counts['clauses']}"
    print(options.language, *shares, clauses, f"{counts['words'] / seconds:,.0f} words/s")
    for kind, cases in sorted(misses.items(), key=lambda item: -len(item[1]))[: options.misses]:
        print(len(cases), *kind, "|", " | ".join(sorted(cases, key=len)[len(cases) // 4 :][:3]))


if __name__ == "__main__":
    main()
