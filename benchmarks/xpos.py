"""What removing XPOS costs, with `--lang en` on the later EWT dev set.

python benchmarks/xpos.py
"""

from official import DATA

import treespeak


def main() -> None:
    path = DATA / "ud" / "later" / "en_ewt-ud-dev.conllu.gz"
    english, trees = treespeak.load("en"), list(treespeak.read(path))
    for label in ("with XPOS", "without"):
        outputs = [each.tokenised for each in english.pipe(trees)]
        print(label, treespeak.score(outputs, path, metrics="bleu", text="tokenised"))
        for node in (node for tree in trees for node in tree.walk()):
            node.xpos = "_"


if __name__ == "__main__":
    main()
