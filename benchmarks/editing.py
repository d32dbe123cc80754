"""Every kind of edit on every sentence of a treebank, or a sample of edits to be read.

python benchmarks/editing.py en fr                     the figures
python benchmarks/editing.py en --reasons              and the commonest refusals, with examples
python benchmarks/editing.py en --record FOLDER        also write each result
python benchmarks/editing.py en --against FOLDER       and show those that differ from a record
python benchmarks/editing.py en --sample 20            edits of random sentences
python benchmarks/editing.py en --sample 20 --raw      the same from spaCy's parses of their text
python benchmarks/editing.py en --sample 20 --text open/en_talk     or of a file in data/text

It uses the public API alone, so it can record an earlier release.
"""

import argparse
import gzip
import itertools
import json
import random
import re
import time
from collections import Counter
from pathlib import Path

import treespeak
from treespeak import TreespeakError
from treespeak.data.locate import locate

# Italian has no dev set.
TREEBANKS = {
    "en": "later/en_ewt-ud-dev",
    "fr": "later/fr_gsd-ud-dev",
    "es": "later/es_gsd-ud-dev",
    "pt": "later/pt_porttinari-ud-dev",
    "it": "later/it_pud-ud-train",
    "de": "later/de_gsd-ud-dev",
    "ru": "later/ru_gsd-ud-dev",
}
EDITS = ("past", "future", "negation", "question", "voice", "number", "drop")
MODIFIERS = ("amod", "advmod", "obl", "obl:mod", "nmod", "appos", "advcl", "acl")
NEGATORS = ("not", "ne", "pas", "no", "non", "não", "nicht", "не")
REFUSED = "REFUSED: "


def add_sources(parser):
    parser.add_argument("languages", nargs="+", choices=TREEBANKS)
    parser.add_argument("--treebank", help="another one, such as 2.3/es_ancora-ud-dev")
    parser.add_argument("--raw", action="store_true", help="parse the treebank's text")
    parser.add_argument("--text", help="parse this raw text, such as open/fr_talk")
    parser.add_argument("--limit", type=int, help="use only so many sentences")
    parser.add_argument("--seed", type=int, help="take the sentences in a random order")


def trees_of(language, arguments):
    """The trees that the arguments of `add_sources` ask for, each made when it is needed."""
    treebank = arguments.treebank or TREEBANKS[language]
    name = f"text/{arguments.text}.txt.gz" if arguments.text else f"ud/{treebank}.conllu.gz"
    with gzip.open(locate(name), "rt", encoding="utf-8") as file:
        blocks = file.read().strip().split("\n" if arguments.text else "\n\n")
    if arguments.seed is not None:
        random.Random(arguments.seed).shuffle(blocks)
    for block in blocks:
        if not (arguments.text or arguments.raw):
            yield from treespeak.read_parses(block + "\n\n", language)
            continue
        text = block if arguments.text else re.search("# text = (.*)", block)[1]
        try:
            yield from treespeak.parse(text, language)
        except TreespeakError as error:
            print(f"Not parsed: {text} ({error})")


def choose(tree, edit, seed):
    """The id of the word to edit, or 0 for the sentence, and the options; or None."""
    words = tree.root.parse.sentence.words
    root = next(each for each in words if not each.head)
    below = {each.relation: each for each in words if each.head == root.id}
    if edit == "drop":
        found = [e for e in words if e.relation in MODIFIERS and e.lemma.lower() not in NEGATORS]
        return (random.Random(seed).choice(found).id, None) if found else None
    if edit == "number":
        subject = below.get("nsubj") or below.get("nsubj:pass")
        if not subject or subject.upos != "NOUN":
            return None
        plural = subject.features.get("Number") in ("Plur", "Ptan")
        return subject.id, {"number": "Sing" if plural else "Plur"}
    if edit == "voice":
        passive = "aux:pass" in below or "nsubj:pass" in below
        if ("obl:agent" if passive else "obj") not in below:
            return None
        return 0, {"voice": "active" if passive else "passive"}
    if edit == "question":
        return 0, {"question": "?" not in tree.root.parse.sentence.natural()[-3:]}
    if edit == "negation":
        return 0, {"negated": True}
    return 0, {"tense": "Past" if edit == "past" else "Fut"}


def result_of(realiser, tree, id_, options):
    copy = tree.copy()
    node = next((each for each in copy.walk() if each.id == id_), None)
    try:
        if not id_:
            copy.set(**options)
        elif node is None:
            return f"{REFUSED}the word has no node"
        else:
            node.set(**options) if options else copy.drop(node)
        return realiser(copy).text
    except TreespeakError as error:
        return REFUSED + error.cause.removeprefix("this edit cannot be made: ")
    except Exception:
        print(id_, options, tree.root.parse.sentence.natural())
        raise


def speed(language, limit):
    """Sentences read and negated in a CPU second."""
    path = locate(f"ud/{TREEBANKS[language]}.conllu.gz")
    realiser, started, count = treespeak.load(language), time.process_time(), 0
    for tree in itertools.islice(treespeak.read_parses(path, language), limit):
        count += not result_of(realiser, tree, 0, {"negated": True}).startswith(REFUSED)
    return count / (time.process_time() - started)


def figures(language, arguments):
    realiser, results, same, count = treespeak.load(language), {}, 0, 0
    for tree in itertools.islice(trees_of(language, arguments), arguments.limit):
        text, count = tree.root.parse.sentence.natural(), count + 1
        same += realiser(tree).text == text
        for edit in arguments.edits:
            if chosen := choose(tree, edit, count):
                results[f"{count} {edit}"] = text, result_of(realiser, tree, *chosen)
    refused = {key: each for key, each in results.items() if each[1].startswith(REFUSED)}
    rate = f"{speed(language, arguments.limit):,.0f}" if arguments.speed else "–"
    share = len(refused) / len(results)
    print(f"| {language} | {same:,} of {count:,} | {len(results):,} | {share:.1%} | {rate} |")
    if arguments.record:
        arguments.record.mkdir(parents=True, exist_ok=True)
        (arguments.record / f"{language}.json").write_text(json.dumps(results), "utf-8")
    if arguments.against:
        old = json.loads((arguments.against / f"{language}.json").read_text("utf-8"))
        refused = {k: v for k, v in refused.items() if not old[k][1].startswith(REFUSED)}
        compare(results, old, arguments)
    if arguments.reasons:
        show_reasons(refused)


def compare(results, old, arguments):
    before = sum(old[key][1].startswith(REFUSED) for key in results)
    changed = [
        key
        for key, (_, new) in results.items()
        if new != old[key][1] and not new.startswith(REFUSED)
    ]
    print(f"The record refuses {before / len(results):.1%}; {len(changed)} other results differ.")
    for key in random.Random(0).sample(changed, min(arguments.show, len(changed))):
        print(f"{key}: {results[key][0]}\n  old {old[key][1]}\n  new {results[key][1]}")


def show_reasons(refused):
    kinds = {}
    for key, (text, reason) in refused.items():
        kinds.setdefault(re.sub("'.*?'(?!\\w)|\".*?\"", "_", reason), []).append(
            (key, text, reason)
        )
    for kind, count in Counter({k: len(v) for k, v in kinds.items()}).most_common(12):
        print(f"{count} {kind.removeprefix(REFUSED)}")
        for key, text, reason in sorted(kinds[kind], key=lambda each: len(each[1]))[::3][:4]:
            print(
                f"    {key}: {text}  <- {' '.join(re.findall(chr(39) + '.*?' + chr(39), reason))}"
            )


def sample(language, arguments):
    """One edit each to random sentences of six words or more that have a finite verb and a stop."""
    realiser, edits = treespeak.load(language), itertools.cycle(arguments.edits)
    edit, number = next(edits), 0
    for tree in trees_of(language, arguments):
        sentence = tree.root.parse.sentence
        words, text = sentence.words, sentence.natural()
        usable = 6 <= sum(each.upos != "PUNCT" for each in words) <= arguments.longest
        usable &= text.rstrip('"”» ')[-1:] in ".?!"
        usable &= any(
            each.features.get("VerbForm") == "Fin" or "Mood" in each.features for each in words
        )
        if usable and (chosen := choose(tree, edit, number)):
            if (result := result_of(realiser, tree, *chosen)) == text and edit != "drop":
                continue
            number, word = number + 1, words[chosen[0] - 1].form if chosen[0] else ""
            print(f"{number} {edit} {word}: {text}\n  {result}")
            edit = next(edits)
            if number == arguments.sample:
                return


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    add_sources(parser)
    parser.add_argument("--speed", action="store_true")
    parser.add_argument("--edits", nargs="+", choices=EDITS, default=EDITS)
    parser.add_argument("--reasons", action="store_true")
    parser.add_argument("--record", type=Path)
    parser.add_argument("--against", type=Path)
    parser.add_argument("--show", type=int, default=50, help="how many differences to show")
    parser.add_argument("--sample", type=int)
    parser.add_argument("--longest", type=int, default=40, help="most words in a sampled sentence")
    arguments = parser.parse_args()
    if not arguments.sample:
        print("| Language | Back exactly | Edits | Refused | Sentences a second |")
        print("|---|--:|--:|--:|--:|")
    for language in arguments.languages:
        (sample if arguments.sample else figures)(language, arguments)


if __name__ == "__main__":
    main()
