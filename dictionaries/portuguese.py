"""Build the Portuguese dictionary: `TREESPEAK_DATA=… python dictionaries/portuguese.py`.

MorphoBr lists variants side by side: European and Brazilian, old and new, spoken and written. The
commonest in today's spelling is kept. Regular words that it lacks are added if text shows their
forms, and `portuguese.toml` holds what else it lacks or has wrong.
"""

import gzip
import re
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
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
from treespeak.languages.portuguese.morphology import MORPHOLOGY
from treespeak.languages.romance.conjugation import AGREEMENTS, cells

OWN = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
FLAGGED = MORPHOLOGY.flagged["NOUN"]
TREEBANKS = (
    "2.3/pt_bosque-ud-train",
    "later/pt_porttinari-ud-train",
    "later/pt_petrogold-ud-train",
)
SOURCES = {
    "MorphoBr": "Apache-2.0",
    "UD Portuguese Bosque": "CC BY-SA 4.0",
    "UD Portuguese Porttinari": "CC BY 4.0",
    "UD Portuguese PetroGold": "CC BY-SA 4.0",
    "Portuguese Wikipedia": "CC BY-SA 3.0",
    "Common Voice": "CC0",
    "NTREX": "CC BY-SA 4.0",
    "wordfreq": "CC BY-SA 4.0",
    **NAME_SOURCES,
}
TEXT = Text("pt")
COMMON = [each for each in top_n_list("pt", 80_000) if re.fullmatch("[a-zà-ú]{3,}", each)]
SURE_NOUN = re.compile(".{3,}(?:ção|dade|mento|ismo|agem|[êâ]ncia|logia)")
SURE_ADJECTIVE = re.compile(".{3,}(?:[ai]do|ivo|oso|[áí]vel|ional|ico)")
TAGS = {
    **{"PRS": "IndPres", "PRF": "IndPast", "IMPF": "IndImp", "PQP": "IndPqp", "FUT": "IndFut"},
    **{"COND": "Cnd", "SBJR": "SubPres", "SBJP": "SubImp", "SBJF": "SubFut", "INF": "Inf"},
    **{"IMP": "Imp", "GRD": "Ger", "PTPST": "Part", "SUPER": "Abs", "SG": "Sing", "PL": "Plur"},
    **{"M": "Masc", "F": "Fem"},
}
Variants = dict[str, set[str]]


def morphobr() -> dict[str, dict[str, Variants]]:
    words: dict[str, dict[str, Variants]] = defaultdict(
        lambda: defaultdict(lambda: defaultdict(set))
    )
    with gzip.open(DATA / "morphology/pt.morphobr.tsv.gz", "rt", encoding="utf-8") as lines:
        for line in lines:
            form, analysis = line.rstrip("\n").split("\t")
            lemma, kind, *tags = analysis.split("+")
            words[kind][lemma]["".join(TAGS.get(each, each) for each in tags)].add(form)
    return words


def pairs(name: str) -> dict[str, str]:
    return dict(each.split(":") for each in OWN[name].split())


def choose(variants: Iterable[str], regular: str) -> str:
    """The commonest variant, with a head start for the regular one."""
    found = sorted(variants) or [regular]
    return max(found, key=lambda each: zipf_frequency(each, "pt") + 0.5 * (each == regular))


def modern(form: str) -> str:
    return re.sub(
        "éi(?=[aeo])", "ei", form.replace("ü", "u").replace("êe", "ee").replace("ôo", "oo")
    )


def participle(name: str, form: str) -> dict[str, str]:
    feminine = re.sub("o$", "a", form)
    return cells(name, [form, feminine, form + "s", feminine + "s"])


def add_commands(forms: dict[str, str]) -> dict[str, str]:
    """The forms, with the imperatives that follow from the present tenses."""
    sources = {"2Sing": "IndPres3Sing", "2Plur": "IndPres2Plur"}
    sources |= {each: "SubPres" + each for each in ("3Sing", "1Plur", "3Plur")}
    commands = {"Imp" + each: forms[cell] for each, cell in sources.items() if cell in forms}
    if "Imp2Plur" in commands:
        commands["Imp2Plur"] = commands["Imp2Plur"][:-1]
    return forms | commands


def in_use(forms: Iterable[str]) -> bool:
    return all(map(TEXT.share, forms))


def attested_verbs() -> Iterator[str]:
    """Verbs in -ar whose regular forms are all in use, a stressed stem among them."""
    for lemma in COMMON:
        if lemma.endswith("ar") and len(lemma) > 5:
            forms = MORPHOLOGY.conjugate(lemma)
            if in_use(forms[each] for each in ("IndPres3Sing", "IndPast3Sing", "PartMascSing")):
                yield lemma


def verbs(listed: dict[str, Variants]) -> Iterator[Entry]:
    long, short = pairs("participles"), pairs("short_participles")
    for lemma in sorted({*listed, *OWN["verbs"].split(), *attested_verbs()}):
        regular = MORPHOLOGY.conjugate(re.sub("p[oô]r$", "poer", lemma))
        if not regular:
            continue
        variants = listed.get(lemma, {})
        forms = {"Inf": lemma}
        for cell, form in regular.items():
            found = {modern(each) for each in variants.get(cell, ())}
            if cell.endswith("3Plur"):  # The source has some singulars here.
                found = {each for each in found if each.endswith(("m", "ão"))}
            if cell.startswith("Inf") and cell.endswith(("Inf", "1Sing", "3Sing")):
                forms[cell] = lemma
            elif form in found and cell.startswith(("Part", "IndPast1Plur")):
                forms[cell] = form
            else:
                forms[cell] = choose(found, form)
        future = forms["IndPast3Plur"][:-2]
        if not future.endswith("ír"):
            forms |= cells("SubFut", [future + each for each in ("", "es", "", "mos", "des", "em")])
        written = re.sub("(?<=ab)rido$|(?<=cob)rido$", "erto", forms["PartMascSing"])
        forms |= participle("Part", long.get(lemma, written.replace("screvido", "scrito")))
        if lemma in short:
            forms |= participle("Short", short[lemma])
        forms = add_commands(forms)
        if lemma == "ser":
            forms |= {"Imp2Sing": "sê", "Imp2Plur": "sede"}
        yield Entry(lemma, "VERB", forms)


def adjectives(listed: dict[str, Variants]) -> Iterator[Entry]:
    invariable = OWN["invariable"].split()
    attested = (
        each
        for each in COMMON
        if SURE_ADJECTIVE.fullmatch(each) and in_use(MORPHOLOGY.decline(each).values())
    )
    lemmas = {*listed, *invariable, *adjective_lemmas(*TREEBANKS), *OWN["ordinals"].split()}
    for lemma in sorted(lemmas.union(attested)):
        variants, forms = listed.get(lemma, {}), MORPHOLOGY.decline(lemma)
        for cell in AGREEMENTS[1:]:
            found = variants.get(cell) or variants.get(cell[-4:]) or variants.get("", ())
            found = {forms[cell], *map(modern, found)} if cell != "FemSing" else map(modern, found)
            forms[cell] = lemma if lemma in invariable else choose(found, forms[cell])
        if forms["FemSing"] != lemma:
            forms["FemPlur"] = MORPHOLOGY.plural(forms["FemSing"], "Fem")
        if found := variants.get("AbsMascSing"):
            forms |= participle("Abs", choose(found, ""))
        yield Entry(lemma, "ADJ", forms)


def feminine(lemma: str) -> str:
    return MORPHOLOGY.decline(lemma)["FemSing"]


def plural_of(lemma: str, variants: Iterable[str]) -> str:
    """The source lists many false plurals, so the regular one always competes."""
    regular = MORPHOLOGY.plural(lemma, "")
    if "-" in lemma:
        return choose(variants, regular)
    if lemma.endswith(("ão", "l", "r", "s", "z")):
        found = {regular, *(each for each in variants if each.endswith("s"))}
        if lemma.endswith(("r", "l")) and TEXT.share(lemma + "s") > TEXT.share(regular):
            return lemma + "s"  # A loan: lasers, cocktails.
        return choose(found, regular)
    return regular


def nouns(listed: dict[str, Variants]) -> Iterator[Entry]:
    seen = noun_genders(*TREEBANKS)
    genders: dict[str, list[str]] = {}
    women = pairs("feminines")
    for lemma, variants in listed.items():
        found = [each for each in ("Masc", "Fem") if lemma in variants.get(each + "Sing", ())]
        found = found or [each for each in ("Masc", "Fem") if each in variants]
        likely = MORPHOLOGY.likely_gender(lemma)
        if len(found) != 1:
            counts = seen[lemma] + Counter(TEXT.after.get(lemma))
            found = sorted(("Masc", "Fem"), key=lambda each: (-counts.get(each, 0), each != likely))
            if likely == "Com" and lemma not in ("lista", "vista", "revista", "pista"):
                found = ["Com"]
        genders[lemma] = found
        if found == ["Masc"] and variants.get("FemSing"):
            women.setdefault(lemma, choose(variants["FemSing"], ""))
    for lemma in FLAGGED["human"]:
        genders.setdefault(lemma, [MORPHOLOGY.likely_gender(lemma)])
        if lemma.endswith(("o", "or", "ês")):
            women.setdefault(lemma, lemma + "a" if lemma[-1] == "r" else feminine(lemma))
    for lemma, counts in seen.items():
        if counts and lemma.islower() and not lemma.endswith("s"):
            genders.setdefault(lemma, [counts.most_common(1)[0][0]])
    units = unit_nouns("pt")
    for lemma in [*COMMON, *units]:
        likely = (lemma in units and units[lemma][1]) or MORPHOLOGY.likely_gender(lemma)
        shown = TEXT.gender(lemma, 2 if TEXT.gender(lemma, 1) == likely else 3)
        if shown and lemma in genders and genders[lemma] != ["Com"] and TEXT.gender(lemma):
            genders[lemma] = list(dict.fromkeys([shown, *genders[lemma]]))
        elif SURE_NOUN.fullmatch(lemma) or lemma in units:
            genders.setdefault(lemma, [likely])
        elif shown and not lemma.endswith("s") and in_use([MORPHOLOGY.plural(lemma, shown)]):
            genders.setdefault(lemma, ["Com" if likely == "Com" else shown])
    for gender in ("Masc", "Fem", "Com"):
        genders |= {lemma: [gender] for lemma in OWN[gender].split()}
    genders |= {lemma: text.split(",") for lemma, text in pairs("homonyms").items()}
    women |= dict(each.split("/") for each in FLAGGED["pairs"] if "-" not in each)
    for man, woman in women.items():
        genders.setdefault(man, ["Masc"])
        genders.setdefault(woman, ["Fem"])
    for lemma in ["", *OWN["not_nouns"].split()]:
        genders.pop(lemma, None)
    for lemma, plural, gender in (each.split(":") for each in OWN["compounds"].split()):
        genders.pop(lemma, None)
        flags = frozenset({"human"} if gender == "Com" else ())
        yield Entry(lemma, "NOUN", {"Sing": lemma, "Plur": plural}, gender, flags)
    for lemma in FLAGGED["plural"]:
        genders.pop(lemma, None)
        gender = "Fem" if lemma.endswith(("as", "zes")) else "Masc"
        yield Entry(lemma, "NOUN", {"Sing": lemma, "Plur": lemma}, gender)
    plurals = {one: many for one, (many, _) in units.items() if one not in listed}
    plurals |= pairs("plurals")
    for lemma, found in genders.items():
        variants = listed.get(lemma, {})
        for gender in found:
            known = (
                variants.get(gender + "Plur") or variants.get("Plur") or variants.get(gender, ())
            )
            plural = plurals.get(lemma) or plural_of(lemma, known)
            forms = {"Sing": lemma, "Plur": plural}
            woman = women.get(lemma, "")
            # Treebanks give irmã the lemma irmão, but mãe is its own.
            if gender == "Masc" and woman[:2] == lemma[:2]:
                forms |= {"FemSing": woman, "FemPlur": MORPHOLOGY.plural(woman, "Fem")}
            flags = frozenset({"human"} if gender == "Com" else ())
            entry = Entry(lemma, "NOUN", forms, gender, flags)
            yield entry if plural in known or lemma in plurals else TEXT.vouched(entry, "Plur")


def persons(entries: list[Entry]) -> Iterator[Entry]:
    """Pair each man's noun with its feminine. Where that is mostly a thing, it stays one."""
    men = (each for each in entries if each.lemma in FLAGGED["human"] and "FemSing" in each.forms)
    women = {each.lemma: each.forms["FemSing"] for each in men}
    things = OWN["things"].split()
    for old, new in zip(entries, paired(entries, women), strict=True):
        yield old if old.lemma in things else new


def names() -> Iterator[Entry]:
    people = first_names("pt_BR", "pt_PT", "es_ES", "en_US", "it_IT", "fr_FR")
    places = {name: "Fem" if name.endswith("a") else "Masc" for name in countries("pt")}
    places |= dict.fromkeys(OWN["feminine_places"].split(), "Fem")
    places |= dict.fromkeys(OWN["masculine_places"].split(), "Masc")
    for name, gender in places.items():
        people[name] = Entry(name, "PROPN", {}, gender, frozenset({"place"}))
    yield from people.values()


if __name__ == "__main__":
    words = morphobr()
    entries = [*verbs(words["V"]), *adjectives(words["A"]), *names()]
    entries += persons(list(nouns(words["N"])))
    write_dictionary(LANGUAGES / "portuguese" / "dictionary.tsv.gz", entries, SOURCES)
