"""Check the dictionaries against raw text: `python dictionaries/check.py [LANGUAGE ...] [--list]`.

It flags, commonest word first:

- `gender`: the articles before a noun show another gender.
- `number`: a noun that is listed as a plural follows singular articles.
- `invariable`: a noun follows plural determiners unchanged, and its listed plural does not.
- `contradicted`: a form is rare or absent, and one that another paradigm gives is in use.
- `unseen`: the word is common, but one of its everyday forms never occurs.
- `missing`: a word follows articles, and no entry has it.

A flag is a reason to look: homonyms and nouns with no plural in use are flagged too.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from os.path import commonprefix

from text import DETERMINERS, Text

from treespeak.grammar.words.dictionary import Entry
from treespeak.languages import morphology_for

# The cells that any word in use should show, as the languages name them.
EVERYDAY = {
    "NOUN": "Plur MascPlur FemPlur Nom.Plur Gen.Plur Gen.Sing",
    "ADJ": "FemSing MascPlur FemPlur Nom.Fem",
    "VERB": """Past Part Ger Third IndPres3Sing IndPast3Sing IndPres3Plur PartMascSing MascSing
        Pres.3.Sing Fut.3.Sing Past.Masc""",
}
COMMON = 3e-6
Flag = tuple[str, str, str]  # its kind, the lemma, and what was found


def everyday(entry: Entry) -> dict[str, str]:
    cells = EVERYDAY[entry.upos].split()
    if entry.upos == "NOUN" and entry.gender != "Fem":
        cells.remove("FemPlur")
    return {cell: entry.forms[cell] for cell in cells if cell in entry.forms}


def endings(entries: list[Entry]) -> dict[tuple[str, str, str], set[tuple[int, str]]]:
    """For each cell and last letter of a lemma, the changes of ending that several words have."""
    counts = Counter()
    for entry in entries:
        for cell, form in everyday(entry).items():
            kept = len(commonprefix([entry.lemma, form]))
            change = entry.lemma[kept:], form[kept:]
            counts[(entry.upos, cell, entry.lemma[-1]), change] += 1
    changes = defaultdict(set)
    for (key, change), count in counts.items():
        if count >= 5:
            changes[key].add(change)
    return changes


def check_noun(entry: Entry, genders: set[str], text: Text) -> Iterator[Flag]:
    lemma, shown = entry.lemma, text.gender(entry.lemma)
    if shown and entry.gender and "plural" not in entry.flags and shown not in genders:
        yield "gender", lemma, f"{entry.gender}, but {dict(text.after[lemma])}"
    if "plural" in entry.flags and text.singulars(lemma) >= 2:
        yield "number", lemma, "listed as a plural"
    for form in {form for cell, form in everyday(entry).items() if cell.endswith("Plur")}:
        if form != lemma and text.plurals(lemma) >= 2 and not text.counts[form]:
            yield "invariable", lemma, form


def check(language: str) -> tuple[int, list[Flag]]:
    morphology, text = morphology_for(language), Text(language, "*")
    genders = defaultdict(set)
    for entry in morphology.dictionary:
        if entry.upos in EVERYDAY and entry.lemma[0] != "-":
            genders[entry.lemma, entry.upos].add(entry.gender)
    entries = [morphology.find(*key) for key in genders]
    known = {form for each in entries for form in (each.lemma, *each.forms.values())}
    changes, flags = endings(entries), []
    for entry in entries:
        lemma, share = entry.lemma, text.share(entry.lemma)
        if entry.upos == "NOUN" and entry.gender != "Com" and "stressed_a" not in entry.flags:
            flags += check_noun(entry, genders[lemma, "NOUN"], text)
        for cell, form in everyday(entry).items() if share else ():
            rivals = {
                lemma.removesuffix(old) + new
                for old, new in changes[entry.upos, cell, lemma[-1]]
                if lemma.endswith(old) and len(lemma) - len(old) > 3
            }
            rival = max(sorted(rivals - known), key=text.share, default="")
            own = text.plurals(form) * text.share(form) if form == lemma else text.share(form)
            if text.counts[rival] and text.share(rival) > 3 * own:
                flags.append(("contradicted", lemma, f"{form}, but {rival}"))
            elif share > COMMON and not text.share(form):
                flags.append(("unseen", lemma, form))
    for word in text.after:
        noun = word.istitle() if language == "de" else word.islower()
        if noun and word not in known and text.singulars(word) >= 3 and len(word) > 2:
            flags += [] if morphology.find(word, "NOUN") else [("missing", word, "")]
    return len(entries), sorted(set(flags), key=lambda each: (-text.share(each[1]), each))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=DETERMINERS)
    parser.add_argument("--list", action="store_true", help="print each flag")
    arguments = parser.parse_args()
    kinds = ("gender", "number", "invariable", "contradicted", "unseen", "missing")
    print("| Language | Entries |", " | ".join(kinds), "|\n|---|--:|" + "--:|" * len(kinds))
    for language in arguments.languages:
        size, flags = check(language)
        counts = Counter(each[0] for each in flags)
        print(f"| {language} | {size:,} |", " | ".join(f"{counts[each]:,}" for each in kinds), "|")
        for flag in flags if arguments.list else ():
            print(language, *flag, sep="\t")
