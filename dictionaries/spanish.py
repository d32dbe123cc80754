"""Build the Spanish dictionary: `TREESPEAK_DATA=… python dictionaries/spanish.py`.

Forms come from the rules in `languages/spanish/`. A word is in if spanish.toml or a treebank has
it, or if running text shows its forms; a noun's gender is that of the articles before it. The GSD
and AnCora treebanks are left out, to check the result against.
"""

import gzip
import re
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from babel import Locale
from sources import paired, unit_nouns
from storing import write_dictionary
from text import Text
from wordfreq import get_frequency_dict

import treespeak.languages.spanish as folder
from treespeak.data.locate import data_folder
from treespeak.formats.conll.conllu import read_sentences
from treespeak.grammar.words.dictionary import Entry
from treespeak.languages.romance.conjugation import cells
from treespeak.languages.spanish.morphology import (
    INFINITIVE,
    MORPHOLOGY,
    feminine,
    plural,
)

SOURCES = {
    "UD Spanish PUD": "CC BY-SA 3.0",
    "UD Spanish COSER": "CC BY-SA 4.0",
    "Spanish Wikipedia": "CC BY-SA 3.0",
    "Tatoeba": "CC BY 2.0 FR",
    "Common Voice": "CC0",
    "wordfreq": "CC BY-SA 4.0",
    "Unicode CLDR, by way of Babel": "Unicode-3.0",
}
DATA, TEXT = data_folder(), Text("es")
LISTS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
WORD = re.compile(r"[a-zñüáéíóú]{2,}")
FREQUENCY = {
    word: share for word, share in get_frequency_dict("es").items() if WORD.fullmatch(word)
}
ARTICLES = {
    ("Masc", "Sing"): "el un del este ese aquel nuestro algún ningún",
    ("Fem", "Sing"): "la una esta esa aquella nuestra alguna ninguna",
    ("Masc", "Plur"): "los unos estos esos nuestros varios muchos",
    ("Fem", "Plur"): "las unas estas esas nuestras varias muchas",
}
SURE_NOUN = re.compile(r".{3,}(?:[cs]ión|dad|tud|miento|ismo|aje|[ae]ncia|ería|logía|eza|dura)")
PERSON = re.compile("(?:ista|nauta|crata|peuta|ópata|iatra)$")
SURE_ADJECTIVE = re.compile(r".{2,}(?:al|ble|nte|ista|ar|il|ense|ior|az|oz)")


def adjective_forms(lemma: str, female: str) -> dict[str, str]:
    return cells("", [lemma, female, plural(lemma), plural(female)])


def noun_forms(lemma: str, woman: str = "") -> dict[str, str]:
    forms = {"Sing": lemma, "Plur": plural(lemma)}
    return forms | ({"FemSing": woman, "FemPlur": plural(woman)} if woman else {})


def listed(section: str, name: str) -> list[str]:
    return [word.replace("_", " ") for word in LISTS[section][name].split()]


def treebank_words() -> dict[str, dict[str, Counter[str]]]:
    """The lemmas of each part of speech, with the genders that they are given."""
    words: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    for name in ("es_pud", "es_coser"):
        for sentence in read_sentences(DATA / f"ud/later/{name}-ud-train.conllu.gz"):
            for word in sentence.words:
                if word.lemma in FREQUENCY and word.form.lower() in (
                    word.lemma,
                    plural(word.lemma),
                ):
                    words[word.upos][word.lemma][word.features.get("Gender", "")] += 1
    return words


def text_pairs() -> Counter[tuple[str, str]]:
    """How often each word follows each article or adverb of degree."""
    wanted = {*" ".join(ARTICLES.values()).split(), "muy", "tan"}
    pairs: Counter[tuple[str, str]] = Counter()
    for path in sorted(DATA.glob("text/open/es_*.txt.gz")):
        tokens = re.findall(r"\w+|\S", gzip.decompress(path.read_bytes()).decode())
        pairs.update((a.lower(), b) for a, b in pairwise(tokens) if a.lower() in wanted)
        # After a preposition, la is no pronoun, and is as good as una.
        for before, (a, b) in zip(tokens, pairwise(tokens[1:]), strict=False):
            if before in ("a", "con", "de", "en", "para", "por", "sin", "sobre") and a == "la":
                pairs.update({("una", b): 1, (a, b): -1})
    return pairs


def verbs() -> Iterator[Entry]:
    """Infinitives whose forms are in use, a stressed stem among them to confirm the class."""
    false = LISTS["verbs"]["false"].split()
    for word in (each for each in FREQUENCY if each not in false):
        if INFINITIVE.fullmatch(word) and (word == "ir" or re.search("^[vdsc]|[aeiou].*..$", word)):
            forms = MORPHOLOGY.conjugate(word)
            stressed = ("IndPres3Sing", "IndPres3Plur")
            typical = (
                "Ger",
                "PartMascSing",
                "IndPast3Sing",
                "IndImp3Sing",
                "IndFut3Sing",
            )
            seen = sum(forms[cell] in FREQUENCY for cell in typical)
            if seen >= (2 if word.endswith("ar") else 3) and any(
                forms[cell] in FREQUENCY for cell in stressed
            ):
                yield Entry(word, "VERB", forms)


def attested_genders(
    pairs: Counter[tuple[str, str]], annotated: dict[str, Counter[str]], verb_forms: set[str]
) -> dict[str, str]:
    after: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    cells = {article: cell for cell, articles in ARTICLES.items() for article in articles.split()}
    for (article, word), count in pairs.items():
        pronoun = article in ("la", "los", "las", "este", "esta", "estos", "estas", "muchos")
        if article in cells and word in FREQUENCY and not (pronoun and word in verb_forms):
            after[word, cells[article][1]][cells[article][0]] += count
    plurals = {
        word
        for word, number in list(after)
        if number == "Plur" and after[word, number].total() > 3 * after[word, "Sing"].total()
    }
    genders = {}
    for word, share in FREQUENCY.items():
        votes = after.get((word, "Sing"), Counter()) + annotated.get(word, Counter())
        if word not in plurals and (votes or word[-1] in "oa"):
            votes += after.get((plural(word), "Plur"), Counter())
        masculine, female = votes["Masc"], votes["Fem"]
        gender, most = ("Masc", masculine) if masculine > female else ("Fem", female)
        expected = gender == MORPHOLOGY.likely_gender(word)
        if SURE_NOUN.fullmatch(word) and share > 1e-7:
            genders[word] = MORPHOLOGY.likely_gender(word)
        elif plural(word) not in FREQUENCY and (word in verb_forms or word.endswith("mente")):
            continue  # al tener, este puso
        elif word in plurals or (word.endswith(("as", "os", "es")) and most < 3):
            continue
        elif most >= (1 if expected else 2) and most >= 0.7 * (masculine + female):
            genders[word] = gender
    return {word: each for word, each in genders.items() if word not in listed("gender", "ignored")}


def nouns(attested: dict[str, str]) -> Iterator[Entry]:
    entries = [
        each if each.lemma in LISTS["irregular"]["plural"] else TEXT.vouched(each, "Plur")
        for each in unpaired_nouns(attested)
    ]
    women = {each.lemma: each.forms["FemSing"] for each in entries if "FemSing" in each.forms}
    for old, new in zip(entries, paired(entries, women), strict=True):
        yield new if "human" in old.flags else old


def unpaired_nouns(attested: dict[str, str]) -> Iterator[Entry]:
    genders = {word: [gender] for word, gender in attested.items()}
    units = unit_nouns("es")
    for word, (_, shown) in units.items():
        genders.setdefault(word, [shown or MORPHOLOGY.likely_gender(word)])
    masculine, female = listed("gender", "Masc"), listed("gender", "Fem")
    genders |= {word: ["Masc"] for word in masculine}
    genders |= {word: ["Masc", "Fem"] if word in masculine else ["Fem"] for word in female}
    genders |= {word: ["Fem", "Masc"] for word in listed("gender", "feminine_first")}
    genders |= {word: ["Fem"] for word in listed("gender", "stressed_a")}
    genders |= {word: [MORPHOLOGY.likely_gender(word[:-1])] for word in listed("flags", "plural")}
    genders |= {"vacaciones": ["Fem"]}
    women = {word: feminine(word, noun=True) for word in listed("human", "paired")}
    women = {man: man + "a" if man == woman else woman for man, woman in women.items()}
    women |= LISTS["irregular"]["feminine"]
    people = dict.fromkeys([*women.values(), *listed("human", "Fem")], "Fem")
    people |= dict.fromkeys([*women, *listed("human", "Masc")], "Masc")
    persons = [word for word, share in FREQUENCY.items() if PERSON.search(word) and share > 1e-7]
    persons = [word for word in persons if plural(word) in FREQUENCY]
    people |= {word: "Com" for word in persons if word not in listed("human", "not_common")}
    people |= dict.fromkeys([*listed("human", "common"), "poeta"], "Com")
    flags = {name: set(listed("flags", name)) for name in LISTS["flags"]}
    flags["stressed_a"] = set(listed("gender", "stressed_a"))
    things = set(listed("human", "also_things"))
    for word in genders | people:
        forms = noun_forms(word, women.get(word, "") if people.get(word) == "Masc" else "")
        if re.search("...[^a][nrl]$", word) and TEXT.share(word + "s") > TEXT.share(forms["Plur"]):
            forms["Plur"] = word + "s"  # A loan: plugins.
        forms["Plur"] = LISTS["irregular"]["plural"].get(word, forms["Plur"])
        own = frozenset(name for name, words in flags.items() if word in words)
        if "plural" in own:
            forms = {"Plur": word}
        if word in things:
            yield Entry(word, "NOUN", forms, MORPHOLOGY.likely_gender(word), own)
        if word in people:
            yield Entry(word, "NOUN", forms, people[word], own | {"human"})
        else:
            yield from (Entry(word, "NOUN", forms, gender, own) for gender in genders[word])


def adjectives(pairs: Counter[tuple[str, str]], annotated: set[str]) -> Iterator[Entry]:
    epicene, gendered = listed("adjectives", "epicene"), listed("adjectives", "paired")
    invariable = listed("adjectives", "invariable")
    known = {*epicene, *gendered, *invariable, *listed("adjectives", "known")}
    known |= {word for word in annotated if not word.endswith(("a", "as", "os", "es"))}
    known -= set(listed("gender", "ignored"))
    for word, share in FREQUENCY.items():
        female = word if word in epicene else word + "a" if word in gendered else feminine(word)
        forms = adjective_forms(word, female)
        if word in invariable:
            forms = dict.fromkeys(forms, word)
        in_use = share > 1e-7 and all(form in FREQUENCY for form in forms.values())
        graded = word.endswith("e") and pairs["muy", word] + pairs["tan", word] > 1
        if word in known or (
            in_use and (female != word or graded or SURE_ADJECTIVE.fullmatch(word))
        ):
            yield Entry(word, "ADJ", forms)


def names() -> Iterator[Entry]:
    for gender in ("Masc", "Fem"):
        for name in listed("names", gender):
            yield Entry(name, "PROPN", {}, gender, frozenset(["human"]))
    countries = [name for code, name in Locale("es").territories.items() if code.isalpha()]
    for name in dict.fromkeys(listed("places", "names") + countries):
        gender = "Fem" if name.split()[0].endswith("a") else "Masc"
        yield Entry(name, "PROPN", {}, gender, frozenset(["place"]))


def main() -> None:
    annotated, pairs = treebank_words(), text_pairs()
    entries = list(verbs())
    finite = {form for each in entries for cell, form in each.forms.items() if "Part" not in cell}
    entries += nouns(attested_genders(pairs, annotated["NOUN"], finite))
    entries += [*adjectives(pairs, set(annotated["ADJ"])), *names()]
    write_dictionary(Path(folder.__file__).with_name("dictionary.tsv.gz"), entries, SOURCES)
    print(Counter(entry.upos for entry in entries))


if __name__ == "__main__":
    main()
