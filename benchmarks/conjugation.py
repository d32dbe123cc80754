"""How often the Romance models conjugate a common verb rightly.

python benchmarks/conjugation.py [LANGUAGE ...]
"""

import sys
from itertools import islice

import treespeak
from treespeak import Node
from treespeak.training.data.paradigms import PERSONS, common_words
from treespeak.trees.features import parse_features

SUBJECTS = {
    "es": "yo tú él nosotros vosotros ellos",
    "fr": "je tu il nous vous ils",
    "it": "io tu lui noi voi loro",
    "pt": "eu tu ele nós vós eles",
}


def clause(lemma: str, cell: str, language: str, track: str) -> Node:
    person = next(each for each in PERSONS if each in cell)
    pronoun = SUBJECTS[language].split()[PERSONS.index(person)]
    features, agreement = dict(parse_features(cell)[0]), dict(parse_features(person)[0])
    if track == "deep":
        own = {"Tense": features["Tense"], "ClauseType": "Dec"}
        return Node(lemma, "VERB", "ROOT", own, [Node(pronoun, "PRON", "A1", agreement)])
    dependents = [Node(pronoun, "PRON", "nsubj", agreement), Node(".", "PUNCT", "punct", lin=1)]
    return Node(lemma, "VERB", "root", features, dependents)


def main() -> None:
    print("| Model | Forms | Right % |\n|---|--:|--:|")
    for language in sys.argv[1:] or SUBJECTS:
        realiser = treespeak.load(language)
        verbs = list(islice(common_words(language, "VERB").values(), 100))
        cells = [(verb, cell) for verb in verbs for cell in verb.forms if "Mood=Ind" in cell]
        for track in reversed(realiser.tracks):
            results = realiser.pipe(clause(v.lemma, cell, language, track) for v, cell in cells)
            right = sum(
                next(word.form.lower() for word in result.words if not word.head)
                == verb.forms[cell]
                for (verb, cell), result in zip(cells, results, strict=True)
            )
            print(f"| {language} {track} | {len(cells):,} | {100 * right / len(cells):.1f} |")


if __name__ == "__main__":
    main()
