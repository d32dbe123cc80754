"""How often the right words in the right order are joined into the treebank's own text.

    python benchmarks/joining.py [MODEL_FOLDER...]

Uses the `join` table of each shallow model, by default the bundled ones, on the UD 2.3 test files.
Sacremoses gets an easier input: the written tokens, with contractions and elision already made.
Prints the table, and for the bundled models also writes it into docs/languages.md.
"""

import argparse
import re
from pathlib import Path

from official import DATA, ROOT

from treespeak import Node
from treespeak.formats.conll.conllu import read_sentences
from treespeak.languages import rules_for
from treespeak.neural.inflect.edit_scripts import recase
from treespeak.neural.join.joiner import FUSED, SPACED, Joiner
from treespeak.neural.model.catalogue import all_folders, bundled
from treespeak.neural.model.folder import read_component, read_manifest


def rejoin(sentence, joiner, language):
    """The text from a sentence's words, after their sandhi is undone and made again."""
    words = sentence.words
    forms = [language.underlying(word, sentence) for word in words]
    for token in sentence.contractions:
        # Some treebanks give "Au" the words "à le", so that only the token has the capital.
        if token.form[0].isupper():
            forms[token.first - 1] = recase(forms[token.first - 1], "", 1)
    triggers = language.triggers | {each.capitalize() for each in language.triggers}
    nodes = [Node(word.lemma, word.upos, word.relation, word.features) for word in words]
    for word, node in zip(words, nodes, strict=True):
        if word.head:
            nodes[word.head - 1].dependents.append(node)
    for place in reversed(range(len(forms))):
        if forms[place] in triggers:
            forms[place] = language.sandhi(place, forms, nodes)
    boundaries, tokens = joiner(forms, words, [(word.head or word.id) - 1 for word in words])
    gaps = [" " * (each == SPACED) for each in boundaries if each != FUSED]
    return "".join(map(str.__add__, tokens, [*gaps, ""]))


def percent_right(texts, sentences):
    right = sum(text == each.natural() for text, each in zip(texts, sentences, strict=True))
    return f"{100 * right / len(sentences):.1f}"


def rows(folder):
    from sacremoses import MosesDetokenizer

    manifest = read_manifest(folder)
    code = manifest["language"]
    language, moses = rules_for(code, manifest["rules"]), MosesDetokenizer(code)
    table = read_component(folder, manifest, "join")
    for path in sorted((DATA / "ud" / "2.3").glob(f"{code}_*-ud-test.conllu*")):
        treebank = path.name.partition("-")[0]
        if folder in all_folders() and folder != bundled(treebank)[code]["shallow"]:
            continue
        sentences = list(read_sentences(path))
        joiner = Joiner(table, language, treebank, "2.3")
        ours = [rejoin(each, joiner, language) for each in sentences]
        theirs = [moses.detokenize([t.form for t in s.tokens()], unescape=False) for s in sentences]
        yield (
            treebank,
            f"{len(sentences):,}",
            *(percent_right(each, sentences) for each in (ours, theirs)),
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folders", nargs="*", type=Path, metavar="MODEL_FOLDER")
    given = parser.parse_args().folders
    folders = given or [f for f in all_folders() if read_manifest(f)["track"] == "shallow"]
    lines = ["| Treebank | Sentences | Treespeak % | Sacremoses % |", "|---|--:|--:|--:|"]
    lines += [f"| {' | '.join(row)} |" for folder in folders for row in rows(folder)]
    table = "\n".join(lines)
    print(table)
    if not given:
        page = ROOT / "docs" / "languages.md"
        old = re.compile(r"(?<=<!-- joining -->\n)(?:\|.*\n)*")
        page.write_text(old.sub(table + "\n", page.read_text("utf-8")), "utf-8")


if __name__ == "__main__":
    main()
