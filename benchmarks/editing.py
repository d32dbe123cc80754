"""Every kind of edit on every sentence of a treebank, or a sample of edits to be read.

python benchmarks/editing.py en fr                     the figures
python benchmarks/editing.py en --reasons              and the commonest refusals, with examples
python benchmarks/editing.py en --record FOLDER        also write each result
python benchmarks/editing.py en --against FOLDER       and show those that differ from a record
python benchmarks/editing.py en --sample 20            edits of random sentences
python benchmarks/editing.py en --sample 20 --parses FILE    the same from any CoNLL-U file

It uses the public API alone, so it can record an earlier release.
"""

import argparse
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


def speed(language, path, limit):
    """Sentences read and negated in a CPU second."""
    realiser, started, count = treespeak.load(language), time.process_time(), 0
    for tree in itertools.islice(treespeak.read_parses(path, language), limit):
        count += not result_of(realiser, tree, 0, {"negated": True}).startswith(REFUSED)
    return count / (time.process_time() - started)


def figures(language, path, arguments):
    realiser, results, same, count = treespeak.load(language), {}, 0, 0
    for tree in itertools.islice(treespeak.read_parses(path, language), arguments.limit):
        text, count = tree.root.parse.sentence.natural(), count + 1
        same += realiser(tree).text == text
        for edit in arguments.edits:
            if chosen := choose(tree, edit, count):
                results[f"{count} {edit}"] = text, result_of(realiser, tree, *chosen)
    refused = {key: each for key, each in results.items() if each[1].startswith(REFUSED)}
    print(
        f"| {language} | {same:,} of {count:,} | {len(results):,} | "
        f"{len(refused) / len(results):.1%} | {speed(language, path, arguments.limit):,.0f} |"
    )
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
    for key in random.Random(arguments.seed).sample(changed, min(arguments.show, len(changed))):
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


def sample(language, path, arguments):
    """One edit each to random sentences of six words or more that have a subject and a stop."""
    realiser, trees = treespeak.load(language), list(treespeak.read_parses(path, language))
    random.Random(arguments.seed).shuffle(trees)
    edits = itertools.cycle(arguments.edits)
    edit, number = next(edits), 0
    for tree in trees:
        sentence = tree.root.parse.sentence
        words, text = sentence.words, sentence.natural()
        usable = 6 <= sum(each.upos != "PUNCT" for each in words) <= arguments.longest
        usable &= text.rstrip('"”» ')[-1:] in ".?!"
        usable &= any(each.features.get("VerbForm") == "Fin" for each in words)
        if usable and (chosen := choose(tree, edit, arguments.seed)):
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
    parser.add_argument("languages", nargs="+", choices=TREEBANKS)
    parser.add_argument("--treebank", help="another one, such as 2.3/es_ancora-ud-dev")
    parser.add_argument("--parses", type=Path, help="a CoNLL-U file in place of a treebank")
    parser.add_argument("--limit", type=int, help="use only so many sentences")
    parser.add_argument("--edits", nargs="+", choices=EDITS, default=EDITS)
    parser.add_argument("--reasons", action="store_true")
    parser.add_argument("--record", type=Path)
    parser.add_argument("--against", type=Path)
    parser.add_argument("--show", type=int, default=50, help="how many differences to show")
    parser.add_argument("--sample", type=int)
    parser.add_argument("--longest", type=int, default=40, help="most words in a sampled sentence")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if not arguments.sample:
        print("| Language | Back exactly | Edits | Refused | Sentences a second |")
        print("|---|--:|--:|--:|--:|")
    for language in arguments.languages:
        name = arguments.treebank or TREEBANKS[language]
        path = arguments.parses or locate(f"ud/{name}.conllu.gz")
        (sample if arguments.sample else figures)(language, path, arguments)


if __name__ == "__main__":
    main()
