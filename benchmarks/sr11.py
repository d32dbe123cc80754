"""Score the bundled SR'11 models on converted treebanks. None is the task's own test set.

python benchmarks/sr11.py
"""

import random

from official import DATA

import treespeak
from treespeak.prepare.sr11 import scramble, sr11_alignments
from treespeak.training.data.sentences import is_held_out

# Each source, the style to follow, and the percentage that the recipes keep out of training.
SOURCES = {
    "EWT test": ("ud/2.3/en_ewt-ud-test.conllu.gz", "en_ewt", 100),
    "EWT dev with PropBank roles, the half set aside": (
        "sr11/en_ewt-up-dev.conllu.gz",
        "en_ewt",
        50,
    ),
    "WSJ, CoNLL-2009 trial file": ("sr11/conll09-english-trial.txt", "en", 100),
}


def main() -> None:
    print("| Source | Sentences | Shallow BLEU | Deep BLEU |\n|---|--:|--:|--:|")
    for name, (path, style, percent) in SOURCES.items():
        cells = []
        for track in ("shallow", "deep"):
            found = sr11_alignments(DATA / path, track)
            own = [each for each in found if is_held_out(each.sentence, percent)]
            for each in own:
                scramble(each.tree, random.Random(1))
            outputs = [each.tokenised for each in treespeak.load(style).pipe(a.tree for a in own)]
            references = [each.sentence.tokenised() for each in own]
            scores = treespeak.score(outputs, references, task="sr11", bootstrap=1000)
            low, high = scores.intervals["bleu"]
            cells.append(f"{scores.bleu:.2f} [{low:.1f}, {high:.1f}]")
        print(f"| {name} | {len(own):,} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
