"""Each bare language on an ordinary treebank file, against the text as it was written."""

from dataclasses import dataclass
from itertools import islice

import treespeak
from treespeak.formats.conll.conllu import read_sentences
from treespeak.training.data.sentences import is_held_out
from treespeak.trees.shallow import shallow_alignment

# A file under ud/, and the percentage of it that the recipes set aside; 100 if they use none.
FILES = {
    "ar": ("later/ar_padt-ud-train", 4),
    "de": ("later/de_gsd-ud-dev", 25),
    "en": ("later/en_ewt-ud-dev", 100),
    "es": ("later/es_gsd-ud-dev", 20),
    "fr": ("later/fr_gsd-ud-dev", 20),
    "hi": ("later/hi_hdtb-ud-dev", 40),
    "id": ("later/id_gsd-ud-train", 5),
    "it": ("later/it_pud-ud-train", 10),
    "ja": ("later/ja_gsd-ud-train", 5),
    "ko": ("2.3/ko_gsd-ud-dev", 100),
    "pt": ("later/pt_porttinari-ud-dev", 100),
    "ru": ("later/ru_gsd-ud-dev", 25),
    "zh": ("later/zh_gsd-ud-train", 5),
}
MOST_SENTENCES = 2000


@dataclass
class Result:
    sentences: int
    tokenised: float
    natural: float
    exact: float


def measure(language, data, model=None):
    """Natural BLEU splits only at spaces, so it sees spacing; or at each character, in CJK."""
    name, percent = FILES[language]
    every = read_sentences(data / "ud" / f"{name}.conllu.gz")
    sentences = list(islice((each for each in every if is_held_out(each, percent)), MOST_SENTENCES))
    realiser = treespeak.load(model or language)
    results = list(realiser.pipe(shallow_alignment(each).tree for each in sentences))
    texts, written = [each.text for each in results], [each.natural() for each in sentences]
    split = " ".join if language in ("ja", "zh") else str
    return Result(
        len(sentences),
        bleu([each.tokenised for each in results], [each.tokenised() for each in sentences]),
        bleu(list(map(split, texts)), list(map(split, written))),
        100 * sum(map(str.__eq__, texts, written)) / len(sentences),
    )


def bleu(outputs, references):
    return treespeak.score(outputs, references, metrics="bleu", text="tokenised").bleu
