"""Build the Italian dictionary: `TREESPEAK_DATA=… python dictionaries/italian.py`.

Morph-it! gives the lemmas, and the forms of nouns and adjectives. Its JSON keeps one variant of
each verb form, often a clipped or cliticised one, so verbs are conjugated by rule.
Regular words that it lacks are added if text shows their forms. `italian.toml` holds what else it
lacks or has wrong.
"""

import gzip
import json
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path

from sources import (
    DATA,
    LANGUAGES,
    NAME_SOURCES,
    adjective_lemmas,
    countries,
    first_names,
    noun_genders,
    paired,
    unit_nouns,
)
from storing import write_dictionary
from text import Text
from wordfreq import top_n_list, zipf_frequency

from treespeak.grammar.words.dictionary import Entry
from treespeak.languages.italian.morphology import MORPHOLOGY
from treespeak.languages.romance.conjugation import cells

OWN = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
FLAGGED = MORPHOLOGY.flagged["NOUN"]
TREEBANKS = ("later/it_markit-ud-train", "later/it_pud-ud-train")
SOURCES = {
    "Morph-it!": "CC BY-SA 2.0",
    "UD Italian MarkIT": "CC BY 4.0",
    "UD Italian PUD": "CC BY-SA 3.0",
    "Italian Wikipedia": "CC BY-SA 3.0",
    "Common Voice": "CC0",
    "NTREX": "CC BY-SA 4.0",
    "wordfreq": "CC BY-SA 4.0",
    **NAME_SOURCES,
}
TEXT = Text("it")
COMMON = [each for each in top_n_list("it", 80_000) if re.fullmatch("[a-zàèéìòù]{3,}", each)]
SURE_NOUN = re.compile(".{3,}(?:zione|ità|mento|ismo|[ae]nza|ezza|logia)")


def morphit(name: str) -> dict[str, dict[str, str]]:
    return json.loads(
        gzip.decompress((DATA / f"morphology/it.morphit-{name}.json.gz").read_bytes())
    )


def pairs(text: str) -> dict[str, str]:
    return {first: second for first, _, second in (each.partition(":") for each in text.split())}


def commonest(listed: str | None, regular: str) -> str:
    """The source's form, unless the regular one is clearly commoner, or the source has none."""
    if not listed or zipf_frequency(regular, "it") > zipf_frequency(listed, "it") + 0.3:
        return regular
    return listed


def verbs() -> Iterator[Entry]:
    lemmas = {re.sub("rsi$", "re", each) for each in morphit("verbs")} | set(OWN["verbs"].split())
    for lemma in COMMON:
        forms = MORPHOLOGY.conjugate(lemma) if lemma.endswith("are") and len(lemma) > 6 else {}
        if forms and all(
            TEXT.share(forms[each]) for each in ("Ger", "PartMascSing", "IndPres3Sing")
        ):
            lemmas.add(lemma)
    for lemma in sorted(lemmas):
        if forms := MORPHOLOGY.conjugate(lemma):
            yield Entry(lemma, "VERB", forms)


def adjectives() -> Iterator[Entry]:
    listed = morphit("adjectives")
    # A treebank may give a participle its verb's lemma.
    attested = set(adjective_lemmas(*TREEBANKS)) - set(morphit("verbs"))
    lemmas = {*listed, *attested, *OWN["adjectives"].split()}
    for lemma in sorted(lemmas | set(OWN["invariable"].split())):
        forms = MORPHOLOGY.decline(lemma)
        if lemma in OWN["invariable"].split():
            forms = cells("", [lemma] * 4)
        elif lemma in listed and lemma.endswith(("co", "go")):
            for cell, key in (("MascPlur", "MP"), ("FemSing", "FS"), ("FemPlur", "FP")):
                forms[cell] = commonest(listed[lemma].get(key), forms[cell])
        if forms["MascPlur"] != lemma:
            stem = forms["MascPlur"].rstrip("i")
            forms |= cells("Abs", [f"{stem}issim{each}" for each in "oaie"])
        yield Entry(lemma, "ADJ", forms)


def feminine(lemma: str) -> str | None:
    if lemma in (irregular := pairs(OWN["feminines"])):
        return irregular[lemma] or None
    if lemma in FLAGGED["human"] and lemma.endswith(("o", "tore", "iere")):
        return re.sub("o$|(?<=ier)e$", "a", re.sub("tore$", "trice", lemma))
    return None


def plural_of(lemma: str, gender: str, listed: str | None) -> str:
    """The source's plural, unless it is an archaic variant or an abbreviation: ovvii, pp."""
    regular = MORPHOLOGY.plural(lemma, gender)
    if (
        not listed
        or listed.endswith(".")
        or (gender != "Fem" and listed == lemma[:-1] + "e" != lemma)
    ):
        return regular
    if "-" in lemma:
        return listed
    if listed in (lemma, lemma + "s"):
        # A loan does not change, but the source also leaves some native words unchanged.
        native = TEXT.plurals(regular) or TEXT.share(regular) > TEXT.share(lemma) / 20
        return regular if native and not TEXT.plurals(lemma) else lemma
    if listed.endswith(("ii", "cie", "gie")):
        return max(regular, listed, key=TEXT.share)
    return commonest(listed, regular)


def attested_genders(listed: dict[str, dict[str, str]], taken: set[str]) -> dict[str, list[str]]:
    """The source's genders, and those that treebanks and text show of other nouns.

    An adjective may follow an article too, so the forms in `taken` need more evidence.
    """
    genders = {lemma: [{"M": "Masc", "F": "Fem"}[each["G"]]] for lemma, each in listed.items()}
    for lemma, counts in noun_genders(*TREEBANKS).items():
        gender, count = counts.most_common(1)[0]
        sure = (
            count > 1 or TEXT.gender(lemma, 1) == gender or (lemma.islower() and lemma not in taken)
        )
        unknown = lemma not in genders and not lemma.endswith("i") and sure
        if unknown or (lemma in genders and count >= 2 and genders[lemma][0] not in counts):
            genders[lemma] = [gender]
    for lemma in COMMON:
        shown = TEXT.gender(lemma, 2)
        if SURE_NOUN.fullmatch(lemma):
            genders.setdefault(lemma, [MORPHOLOGY.likely_gender(lemma)])
        elif shown and lemma not in taken and not lemma.endswith("rsi"):
            genders.setdefault(lemma, [shown])
    for lemma, (_, shown) in unit_nouns("it").items():
        genders.setdefault(lemma, [shown if lemma[-1] == "a" and shown else "Masc"])
    for lemma in OWN["not_nouns"].split():
        genders.pop(lemma, None)
    return genders


def nouns(taken: set[str]) -> Iterator[Entry]:
    listed = morphit("words")
    genders = attested_genders(listed, taken)
    for lemma in genders:
        if lemma.endswith(("zione", "sione", "tà", "trice", "udine")):
            genders[lemma] = ["Fem"]
        if lemma.endswith("ista") and lemma not in OWN["not_persons"].split():
            genders[lemma] = ["Com"]
    for gender in ("Masc", "Fem", "Com"):
        genders |= {lemma: [gender] for lemma in OWN[gender].split()}
    genders |= {lemma: text.split(",") for lemma, text in pairs(OWN["homonyms"]).items()}
    for pair in FLAGGED["pairs"]:
        genders |= {
            lemma: [gender] for lemma, gender in zip(pair.split("/"), ("Masc", "Fem"), strict=True)
        }
    for lemma in (FLAGGED["human"] | FLAGGED["mass"]) - genders.keys():
        genders[lemma] = [MORPHOLOGY.likely_gender(lemma)]
    women = {woman for lemma in genders if (woman := feminine(lemma))}
    genders |= {woman: ["Fem"] for woman in women}
    for lemma in FLAGGED["plural"]:
        genders.pop(lemma, None)
        gender = "Fem" if lemma.endswith("e") or lemma in OWN["Fem"].split() else "Masc"
        yield Entry(lemma, "NOUN", {"Sing": lemma, "Plur": lemma}, gender)
    plurals = {one: many for one, (many, _) in unit_nouns("it").items() if one not in listed}
    plurals |= pairs(OWN["plurals"])
    for lemma in OWN["chiefs"].split():
        genders.pop(lemma, None)
        forms = {"Sing": lemma, "Plur": "capi" + lemma[4:], "FemSing": lemma, "FemPlur": lemma}
        yield Entry(lemma, "NOUN", forms, "Com", frozenset({"human"}))
    for lemma, found in genders.items():
        for gender in found:
            plural = plural_of(lemma, gender, listed.get(lemma, {}).get("P"))
            if lemma in plurals:
                plural = plurals[lemma] or lemma
            forms = {"Sing": lemma, "Plur": plural}
            if gender == "Com":
                forms |= {"FemSing": lemma, "FemPlur": MORPHOLOGY.plural(lemma, "Fem")}
                forms["FemPlur"] = lemma if plural == lemma else forms["FemPlur"]
            elif woman := feminine(lemma):
                forms |= {"FemSing": woman, "FemPlur": MORPHOLOGY.plural(woman, "Fem")}
            flags = {"human"} if "FemSing" in forms or lemma in women else set()
            if lemma.endswith("o") and plural.endswith("a"):
                flags.add("feminine_plural")
            entry = Entry(lemma, "NOUN", forms, gender, frozenset(flags))
            given = lemma in plurals or plural == listed.get(lemma, {}).get("P")
            yield entry if given else TEXT.vouched(entry, "Plur")


def persons(entries: list[Entry]) -> Iterator[Entry]:
    men = (each for each in entries if each.gender == "Masc" and "FemSing" in each.forms)
    return paired(entries, {each.lemma: each.forms["FemSing"] for each in men})


def names() -> Iterator[Entry]:
    people = first_names("it_IT", "en_US", "es_ES", "fr_FR", "de_DE")
    people |= {
        name: Entry(name, "PROPN", {}, "Masc", frozenset({"human"})) for name in OWN["men"].split()
    }
    places = {name: "Fem" if name.endswith("a") else "Masc" for name in countries("it")}
    places |= dict.fromkeys(OWN["feminine_places"].split(), "Fem")
    places |= dict.fromkeys(OWN["masculine_places"].split(), "Masc")
    for name, gender in places.items():
        people[name] = Entry(name, "PROPN", {}, gender, frozenset({"place"}))
    yield from people.values()


if __name__ == "__main__":
    entries = [*verbs(), *adjectives(), *names()]
    entries += persons(list(nouns({form for each in entries for form in each.forms.values()})))
    write_dictionary(LANGUAGES / "italian" / "dictionary.tsv.gz", entries, SOURCES)
