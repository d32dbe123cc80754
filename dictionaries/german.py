"""Build the German dictionary: `TREESPEAK_DATA=… python dictionaries/german.py`.

Wiktionary gives the nouns. The LanguageTool lists give the verbs and adjectives, and show how each
verb is built; as they keep only one variant of each form, the forms themselves come by rule. Where
that gives other forms than Wiktionary's verbs or than text, the verb is built their way.
`german.toml` holds what the sources lack or have wrong.
"""

import csv
import gzip
import json
import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sources import (
    DATA,
    LANGUAGES,
    NAME_SOURCES,
    countries,
    first_names,
    noun_genders,
    paired,
    units,
)
from storing import write_dictionary
from wordfreq import zipf_frequency

from treespeak.grammar.words.dictionary import Entry
from treespeak.languages.german.morphology import (
    MORPHOLOGY,
    PARTICLES,
    STRONG,
    conjugate,
    conjugated,
    noun_forms,
    umlaut,
)

OWN = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
SOURCES = {
    "Wiktionary, by way of german-nouns": "CC BY-SA 4.0",
    "Wiktionary, by way of german-verbs-database": "CC BY-SA 4.0",
    "LanguageTool's german-pos-dict": "CC BY-SA 4.0",
    "UD German PUD": "CC BY-SA 3.0",
    "wordfreq": "CC BY-SA 4.0",
    **NAME_SOURCES,
}
GENDERS = {"m": "Masc", "f": "Fem", "n": "Neut"}
PERSON = re.compile(
    ".{4,}(?:mann|frau|kind|vater|sohn|tochter|bruder|schwester|mädchen|junge|gast|herr|mitglied"
    "|person|mensch|leute)"
)
Row = dict[str, str]


def read_rows(name: str) -> list[Row]:
    with gzip.open(DATA / name, "rt", encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines))


def posdict(name: str) -> dict[str, Any]:
    return json.loads(
        gzip.decompress((DATA / f"morphology/de.posdict-{name}.json.gz").read_bytes())
    )


def rows(name: str) -> list[list[str]]:
    return [each.split(":") for each in OWN[name].split()]


def particle_of(lemma: str, listed: dict[str, Any]) -> str:
    if lemma in OWN["inseparable"].split():
        return ""
    participles = listed.get("PA2", [])
    if (either := re.match("über|unter|um|durch|hinter", lemma)) and participles:
        joined = [each for each in participles if not re.match(f"{either[0]}.*ge", each)]
        stays = either[0] in ("über", "unter") or len(joined) == len(participles)
        if joined and stays and lemma not in OWN["separable"].split():
            return ""
    if "EIZ" in listed:
        splits = (at for at in range(len(lemma)) if f"{lemma[:at]}zu{lemma[at:]}" == listed["EIZ"])
        return lemma[: max(splits, default=0)]
    form = listed.get("PRÄ", {}).get("P", {}).get("3")
    if isinstance(form, list) and lemma.startswith(form[1]):
        return form[1]
    for at in range(3, len(lemma) - 4):
        if participles and all(
            each.startswith(f"{lemma[:at]}ge{lemma[at]}") for each in participles
        ):
            return lemma[:at]
    if listed and lemma not in OWN["separable"].split():
        return ""
    particles = (each for each in PARTICLES if lemma.startswith(each))
    return max(particles, key=len, default="")


def verb(lemma: str, listed: dict[str, Any]) -> Entry:
    particle = particle_of(lemma, listed)
    rest = lemma[len(particle) :]
    participles = listed.get("PA2", [])
    flags = {f"particle={particle}"} if particle else set()
    if any(each.startswith(f"{particle}ge{rest[:2]}") for each in participles):
        with_ge = lemma not in OWN["inseparable"].split() or lemma.endswith("loaden")
    elif participles:
        with_ge = False
    else:
        with_ge = not re.match("(be|ent|er|ge|ver|zer|über)....|.*ieren$", rest)
    strong = max((each for each in STRONG if rest.endswith(each)), key=len, default="")
    if strong and lemma not in OWN["strong"].split():
        ending = conjugate(strong, strong)["Part"].removeprefix("ge")
        shown = (
            strong == rest or not participles or any(each.endswith(ending) for each in participles)
        )
        strong = strong if shown and lemma not in OWN["weak"].split() else ""
    if strong:
        flags.add(f"strong={strong}")
    elif not with_ge:
        flags.add("no_ge")
    return Entry(lemma, "VERB", flags=frozenset(flags))


def built_with(lemma: str, particle: str) -> Iterator[Entry]:
    """Each way to build a verb with this particle: weak or strong, with ge- or without."""
    strong = [f"strong={each}" for each in STRONG if lemma[len(particle) :].endswith(each)]
    for flag in ("", "no_ge", *strong):
        flags = {flag, f"particle={particle}"} - {"", "particle="}
        yield Entry(lemma, "VERB", flags=frozenset(flags))


def participle(entry: Entry) -> str:
    return conjugated(entry).forms["Part"]


def checked(entry: Entry, row: Row | None) -> Entry:
    """A verb as Wiktionary builds it, or else as the participles in use do."""
    lemma, particle = entry.lemma, entry.value("particle")
    if any(lemma in OWN[each].split() for each in ("inseparable", "separable", "weak", "strong")):
        return entry
    if row:
        split = "".join(row["Präsens_er, sie, es"].split()[1:])
        ways = built_with(lemma, split if lemma.startswith(split) else "")
        ways = [entry] * (split == particle) + list(ways)
        return next((each for each in ways if participle(each) == row["Partizip II"]), entry)
    if particle in ("über", "unter", "um", "durch"):
        joined = Entry(lemma, "VERB", flags=entry.flags - {f"particle={particle}"} | {"no_ge"})
        counts = [frequency(participle(each)) for each in (joined, entry)]
        if participle(joined) != lemma and counts[0] > counts[1] + 0.7:
            return joined
    if not frequency(participle(entry)):
        plain = {lemma, conjugated(entry).forms["IndPres2Plur"]}
        ways = (each for each in built_with(lemma, particle) if participle(each) not in plain)
        return next((each for each in ways if frequency(participle(each))), entry)
    return entry


def verbs() -> Iterator[Entry]:
    listed = posdict("verbs")
    known = {row["Infinitive"]: row for row in read_rows("valency/de.wiktionary-verbs.csv.gz")}
    be = {lemma for lemma, row in known.items() if row["Hilfsverb"] == "sein"}
    be = (be | MORPHOLOGY.flagged["VERB"]["be"]) - MORPHOLOGY.flagged["VERB"]["-be"]
    own = [OWN[each].split() for each in ("verbs", "inseparable", "separable")]
    for lemma in sorted({*listed, *known, *STRONG}.union(*own)):
        if lemma.isalpha() and lemma.islower() and lemma.endswith("n"):
            entry = checked(verb(lemma, listed.get(lemma, {})), known.get(lemma))
            # With a particle, a verb keeps the auxiliary that it has alone.
            moves = lemma in be or lemma.removeprefix(entry.value("particle")) in be
            yield entry.with_flags({"be"}) if moves else entry


def adjectives() -> Iterator[Entry]:
    invariable = OWN["invariable"].split()
    for lemma in sorted({*posdict("adjectives"), *OWN["adjectives"].split(), *invariable}):
        if lemma.islower():
            yield Entry(
                lemma, "ADJ", flags=frozenset({"invariable"} if lemma in invariable else ())
            )


def variants(row: Row, column: str, number: str = "") -> list[str]:
    """A cell's forms. Where a noun has several genders, the numbered columns go with them."""
    marks = ("", "*", f" {number}") if number else ("", "*", " 1", " 2", " 3", " 4")
    return [form for mark in marks if (form := row[column + mark]) and " " not in form]


def frequency(form: str) -> float:
    return zipf_frequency(form, "de")


def usual_plural(plurals: list[str], taken: set[str]) -> str:
    """The first, unless another is commoner and is no other word's form."""
    first, *others = plurals or [""]
    for other in others:
        if other not in taken and frequency(other) > max(frequency(first) + 0.2, 2):
            first = other
    return first


def noun_entries(row: Row, taken: set[str]) -> Iterator[Entry]:
    lemma = row["lemma"]
    genders = (
        {"": row["genus"]} if row["genus"] else {each: row[f"genus {each}"] for each in "1234"}
    )
    if "adjektivische" in row["pos"] and lemma.endswith(("e", "er", "es")):
        stem, gender = re.sub("e[rs]?$", "", lemma), GENDERS.get(row["genus"], "Masc")
        flags = frozenset({"adjectival"} if gender == "Neut" else {"adjectival", "human"})
        yield Entry(lemma, "NOUN", {"Stem": stem}, gender, flags)
        if lemma.endswith("er"):
            yield Entry(stem + "e", "NOUN", {"Stem": stem}, gender, flags)
        return
    plurals = variants(row, "nominativ plural")
    if not variants(row, "nominativ singular") and lemma in plurals:
        dative = (variants(row, "dativ plural") or plurals)[0]
        yield Entry(
            lemma, "NOUN", {"Plur": lemma, "DatPlur": dative}, "Neut", frozenset({"plural"})
        )
        return
    for number, gender in genders.items():
        if gender not in GENDERS:
            continue
        plurals = variants(row, "nominativ plural", number) or variants(row, "nominativ plural")
        genitives = variants(row, "genitiv singular", number) or [lemma]
        genitive = genitives[0]
        if {lemma + "s", lemma + "es"} <= set(genitives):
            genitive = max(lemma + "s", lemma + "es", key=frequency)
        elif genitive == lemma and lemma + "s" in genitives:
            genitive = lemma + "s"
        forms = noun_forms(lemma, genitive, usual_plural(plurals, taken))
        for cell, column in (("AccSing", "akkusativ singular"), ("DatSing", "dativ singular")):
            form = (variants(row, column, number) or [lemma])[0]
            forms[cell] = form if form.endswith("n") and form.startswith(lemma) else lemma
        yield Entry(lemma, "NOUN", forms, GENDERS[gender])


def nouns(wiktionary: list[Row]) -> Iterator[Entry]:
    found: dict[str, dict[tuple[str, bool], Entry]] = defaultdict(dict)
    for lemma, gender, genitive, plural in rows("nouns"):
        found[lemma][gender, False] = Entry(
            lemma, "NOUN", noun_forms(lemma, genitive, plural), gender
        )
    listed = set(found)
    cells = ("lemma", "nominativ plural", "genitiv singular", "genitiv singular*")
    taken = {row[each] for row in wiktionary for each in cells}
    taken |= {row["lemma"] + "s" for row in wiktionary}
    for lemma in map(str.capitalize, posdict("verbs")):
        taken |= {lemma, lemma[:-1], lemma[:-2] + "ten"}
    for row in wiktionary:
        if not re.search("name|Toponym|verbindung|fix|Lexem|Buchstabe", row["pos"]):
            for entry in noun_entries(row, taken) if " " not in row["lemma"] else ():
                key = entry.gender, "plural" in entry.flags
                first = found[entry.lemma].setdefault(key, entry)
                fuller = "Plur" not in first.forms and "Plur" in entry.forms
                if fuller and not first.flags and entry.lemma not in listed:
                    found[entry.lemma][key] = entry
    usual = {
        lemma: counts.most_common(1)[0][0]
        for lemma, counts in noun_genders("later/de_pud-ud-train").items()
    }
    usual |= {lemma: gender for lemma, gender, *_ in rows("genders") + rows("nouns")}
    for lemma, entries in found.items():
        for entry in sorted(entries.values(), key=lambda each: each.gender != usual.get(lemma)):
            human = is_woman(entry) or PERSON.fullmatch(lemma)
            yield entry.with_flags({"human"}) if human else entry
    for name in units("de").items():
        one, many = (each.split()[-1].rpartition("-")[2] for each in name if each)
        if one not in found and one.istitle() and one.isalpha() and " pro " not in name[0]:
            found[one] = {}
            yield unit(one, many, name[0], found)


def unit(one: str, many: str, name: str, known: dict[str, dict[tuple[str, bool], Entry]]) -> Entry:
    """A unit's gender is its last part's, or its adjective's: Gigabyte, Türkische Lira."""
    heads = (known.get(one[at:].capitalize()) for at in range(3, len(one) - 2))
    gender = next((next(iter(each))[0] for each in heads if each), "Masc")
    for ending, shown in {"scher ": "Masc", "sche ": "Fem", "sches ": "Neut"}.items():
        gender = shown if ending in name else gender
    return Entry(one, "NOUN", noun_forms(one, one + "s" * (gender != "Fem"), many), gender)


def is_woman(entry: Entry) -> bool:
    return entry.lemma.endswith("in") and entry.forms.get("Plur") == entry.lemma + "nen"


def persons(entries: list[Entry]) -> Iterator[Entry]:
    """Pair Lehrer with Lehrerin, Kunde with Kundin, Arzt with Ärztin and Fachmann with Fachfrau."""
    men = {
        each.lemma for each in entries if each.gender == "Masc" and "adjectival" not in each.flags
    }
    umlauted = {umlaut(each.lower()).capitalize(): each for each in sorted(men)}
    pairs = {}
    for woman in (each.lemma for each in entries if is_woman(each) or each.lemma.endswith("frau")):
        stem = re.sub("frau$", "mann", woman).removesuffix("in")
        forms = [stem + "e", re.sub("er$", "erer", stem), stem, umlauted.get(stem, "")]
        if man := next((each for each in forms if each in men), None):
            pairs.setdefault(man, woman)
    return paired(entries, pairs)


def names(wiktionary: list[Row]) -> Iterator[Entry]:
    places = {
        row["lemma"]: GENDERS.get(row["genus"], "Neut")
        for row in wiktionary
        if "Toponym" in row["pos"]
    }
    found = {name: place(name, gender) for name, gender in places.items() if " " not in name}
    found |= first_names("de_DE", "de_AT", "en_US", "fr_FR", "it_IT", "es_ES")
    found |= {name: place(name, "Neut") for name in [*countries("de"), *OWN["towns"].split()]}
    found |= {name: place(name, gender) for name, gender in rows("names")}
    yield from found.values()


def place(name: str, gender: str) -> Entry:
    if gender == "Plur":
        return Entry(name, "PROPN", {}, "Neut", frozenset({"place", "plural"}))
    return Entry(name, "PROPN", {}, gender, frozenset({"place"}))


if __name__ == "__main__":
    wiktionary = read_rows("morphology/de.wiktionary-nouns.csv.gz")
    entries = [*verbs(), *adjectives(), *persons(list(nouns(wiktionary))), *names(wiktionary)]
    write_dictionary(LANGUAGES / "german" / "dictionary.tsv.gz", entries, SOURCES)
