"""Every edit on every sentence of a dev treebank, with what must hold of the results.

python benchmarks/editing.py en fr               the figures
python benchmarks/editing.py en --sample 20      edits of random sentences, to be read
python benchmarks/editing.py en --sample 20 --raw    the same from the raw text, through spaCy
"""

import argparse
import itertools
import random
import time
from collections import Counter

import treespeak
from treespeak import TreespeakError
from treespeak.data.locate import locate
from treespeak.formats.conll.conllu import read_sentences
from treespeak.formats.conll.rows import read_blocks
from treespeak.formats.lines import read_lines
from treespeak.jobs.editing import EDITED, Job, edit_batch
from treespeak.neural.batching import batched
from treespeak.parsing.documents import editable
from treespeak.parsing.pipelines import parse_lines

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
MODIFIERS = ("amod", "advmod", "obl", "nmod", "appos", "advcl", "acl")
# What may change with a verb or a noun, beside its own dependents.
GRAMMATICAL = ("AUX", "VERB", "DET", "ADJ", "PRON", "ADP", "PART", "PUNCT", "SCONJ", "CCONJ")
ELIDING = ("ne", "n'", "n’", "que", "qu'", "qu’")


def word_of(node):
    words = node.parse.sentence.words
    return words[node.id - 1] if node.id <= len(words) else None


def choose(tree, edit, chance):
    """The node and the options of an edit, or None where it has no place."""
    root = tree.root
    if edit == "drop":
        nodes = [n for n in tree.walk() if word_of(n) and not n.lemma.startswith(("n'", "n’"))]
        nodes = [
            n for n in nodes if word_of(n).relation in MODIFIERS or word_of(n).relation == "obl:mod"
        ]
        nodes = [n for n in nodes if word_of(n).features.get("Polarity") != "Neg"]
        return (chance.choice(nodes), None) if nodes else None
    if edit == "number":
        subjects = [n for n in root.dependents if word_of(n) and word_of(n).relation[:5] == "nsubj"]
        if not subjects or subjects[0].upos != "NOUN":
            return None
        plural = subjects[0].features.get("Number") in ("Plur", "Ptan")
        return subjects[0], {"number": "Sing" if plural else "Plur"}
    if edit == "voice":
        passive = root.pins.get("voice") == "passive"
        relations = {word_of(n).relation for n in root.dependents if word_of(n)}
        if ("obl:agent" if passive else "obj") not in relations:
            return None
        return root, {"voice": "active" if passive else "passive"}
    tense = {"past": "Past", "future": "Fut"}.get(edit)
    if tense:
        return None if root.features.get("Tense") == tense else (root, {"tense": tense})
    if edit == "question":
        return root, {"question": root.features.get("ClauseType") != "Int"}
    return root, {"negated": True}


def apply(tree, node, options):
    copy = tree.copy()
    [target] = [each for each in copy.walk() if each.id == node.id]
    target.set(**options) if options else copy.drop(target)
    return copy


def strays(sentence, result, node, options):
    """The content words that an edit changed, lost or reordered outside what it was asked to."""
    gone = set() if options else {each.id for each in node.walk()}
    moved = options and options.keys() & {"voice", "question", "tense", "negated"}
    wanted = [
        word.form.lower()
        for word in sentence.words
        if word.upos not in GRAMMATICAL
        and word.form.lower() not in ELIDING
        and word.id not in gone
        and word.id != node.id
        and word.head != node.id
        and word.head not in gone
    ]
    found = [word.form.lower() for word in result.words]
    if moved:
        return Counter(wanted) - Counter(found)
    rest = iter(found)
    return [form for form in wanted if form not in rest]


def reread(result, language):
    """The result as a parse, so that an edit can be undone by another."""
    words = result._make_words()
    places = {word: place for place, word in enumerate(words, 1)}
    rows, at = [f"# text = {result.text}"], 1
    for token in result.tokens:
        if len(token.words) > 1:
            rows.append(f"{at}-{at + len(token.words) - 1}\t{token.text}" + "\t_" * 8)
        for word in words[at - 1 : at - 1 + len(token.words)]:
            features = "|".join(f"{k}={v}" for k, v in word.features.items()) or "_"
            cells = [at, word.form, word.lemma, word.upos, word.xpos, features]
            rows.append(
                "\t".join(map(str, [*cells, places.get(word.head, 0), word.relation, "_", "_"]))
            )
            at += 1
    [tree] = treespeak.read_parses("\n".join(rows) + "\n", language)
    return tree, {word.id: place for word, place in places.items()}


def undone(realiser, result, node, options):
    tree, places = reread(result, realiser.language)
    [target] = [each for each in tree.walk() if each.id == places[node.id]]
    back = {"negated": False}
    if "number" in options:
        back = {"number": "Sing" if options["number"] == "Plur" else "Plur"}
    try:
        target.set(**back)
        return realiser(tree).text
    except TreespeakError as error:
        return str(error)


def figures(language, sentences, path, show):
    realiser, chance = treespeak.load(language), random.Random(0)
    counts = Counter()
    for sentence in sentences:
        tree, text = editable(sentence, language, keep_order=True), sentence.natural()
        counts["same"] += realiser(tree).text == text
        for edit in EDITS:
            if not (chosen := choose(tree, edit, chance)):
                continue
            try:
                result = realiser(apply(tree, *chosen))
            except TreespeakError:
                counts["refused"] += 1
                continue
            except Exception:
                print(f"{edit} {chosen[0].lemma}: {text}")
                raise
            counts["made"] += 1
            if found := strays(sentence, result, *chosen):
                counts["stray"] += 1
                if show:
                    print(f"stray {edit} {list(found)}\n  {text}\n  {result.text}")
            if edit in ("negation", "number") and result.text != text:
                back = undone(realiser, result, *chosen)
                counts[edit] += 1
                counts[f"{edit} undone"] += back == text
                if show and back != text:
                    print(f"not undone\n  {text}\n  {result.text}\n  {back}")
    blocks = list(read_blocks(read_lines(path), str(path)))
    started = time.process_time()
    job = Job(language, {"negated": True}, None, (), False, True)
    batches = batched(blocks, lambda block: len(block.lines), 2000)
    edited = sum(edit_batch((job, False, each)).notes[EDITED] for each in batches)
    speed = edited / (time.process_time() - started)
    print(
        f"| {language} | {counts['same']:,} of {len(sentences):,} | {counts['made']:,} | "
        f"{counts['refused']:,} | {counts['stray']} | "
        f"{counts['negation undone'] / counts['negation']:.1%} | "
        f"{counts['number undone'] / counts['number']:.1%} | {speed:,.0f} |"
    )


def sample(language, sentences, arguments):
    """One edit each to sentences of 6 to 22 words that have a subject and end in a stop."""
    chance, realiser = random.Random(arguments.seed), treespeak.load(language)
    usable = [
        each
        for each in sentences
        if 6 <= sum(word.upos != "PUNCT" for word in each.words) <= 22
        and each.natural()[-1] in ".?!"
        and any(w.relation[:5] == "nsubj" and not each.words[w.head - 1].head for w in each.words)
    ]
    chance.shuffle(usable)
    edits = itertools.cycle(arguments.edits or EDITS)
    edit, number = next(edits), 0
    for sentence in usable:
        if arguments.raw:
            [[sentence]] = parse_lines([sentence.natural()], language, split=False)
        tree = editable(sentence, language)
        if not (chosen := choose(tree, edit, chance)):
            continue
        try:
            result = realiser(apply(tree, *chosen)).text
        except TreespeakError as error:
            result = "REFUSED" + error.cause.removeprefix("this edit cannot be made")
        if result == sentence.natural() and edit == "negation":
            continue
        number += 1
        print(f"{number} {edit} {chosen[0].lemma}: {sentence.natural()}\n  {result}")
        edit = next(edits)
        if number == arguments.sample:
            return


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("languages", nargs="+", choices=TREEBANKS)
    parser.add_argument("--treebank", help="another one, such as 2.3/es_ancora-ud-dev")
    parser.add_argument("--limit", type=int, help="use only so many sentences")
    parser.add_argument("--show", action="store_true", help="print each fault")
    parser.add_argument("--sample", type=int)
    parser.add_argument("--edits", nargs="+", choices=EDITS)
    parser.add_argument("--raw", action="store_true")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if not arguments.sample:
        print("| Language | Back exactly | Edits made | Refused | Stray changes ", end="")
        print("| Negation undone | Number undone | Sentences a second |\n" + "|---" * 8 + "|")
    for language in arguments.languages:
        path = locate(f"ud/{arguments.treebank or TREEBANKS[language]}.conllu.gz")
        sentences = list(itertools.islice(read_sentences(path), arguments.limit))
        if arguments.sample:
            sample(language, sentences, arguments)
            continue
        if arguments.raw:
            lines = (each.natural() for each in sentences)
            sentences = [each for [each] in parse_lines(lines, language, split=False)]
        figures(language, sentences, path, arguments.show)


if __name__ == "__main__":
    main()
