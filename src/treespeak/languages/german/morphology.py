"""German forms.

A verb's entry holds no forms, only how it is built: `particle=an`, `strong=rufen`, `no_ge`. Its
forms are written as at the end of a clause, with the particle in front: "anruft".

An adjective's ending depends on its article, which UD does not record on it. The feature
`Declension` (`Strong`, `Mixed` or `Weak`) says that; without it only a form that all three share
is given.
"""

import functools
import re
import tomllib
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from treespeak.grammar.words.dictionary import Entry
from treespeak.grammar.words.morphology import Features, Morphology
from treespeak.languages.german import WORDS

CASES = ("Nom", "Acc", "Dat", "Gen")
_ENDINGS = {(kind, column): row for kind, column, *row in WORDS.rows("declension.endings")}
_DEGREES = {lemma: stems for lemma, *stems in WORDS.rows("forms.degrees")}
_FORMS = WORDS["forms"]
LEMMAS = WORDS.by_word("lemmas")
PERSONS = ("1Sing", "2Sing", "3Sing", "1Plur", "2Plur", "3Plur")
_NEEDS_E = re.compile("(?:[dt]|(?:[^aeiouäöüylrmnh]|ch)[mn])$")
_SIBILANTS = ("s", "ß", "x", "z")
_UMLAUTS = {"a": "ä", "o": "ö", "u": "ü", "au": "äu"}
_TABLE = tomllib.loads(Path(__file__).with_name("conjugation.toml").read_text(encoding="utf-8"))
PARTICLES = tuple(sorted(_TABLE["particles"].split(), key=len, reverse=True))
PREFIXES = tuple(_TABLE["prefixes"].split())
STRONG = _TABLE["strong"]


def ending(declension: str, case: str, gender: str, number: str) -> str:
    """An adjective's ending."""
    return _ENDINGS[declension, "Plur" if number == "Plur" else gender][CASES.index(case)]


def noun_forms(lemma: str, genitive: str, plural: str, oblique: str = "") -> dict[str, str]:
    forms = {"NomSing": lemma, "AccSing": oblique or lemma, "DatSing": oblique or lemma}
    forms["GenSing"] = genitive
    if plural:
        forms |= {"Plur": plural, "DatPlur": plural + "n" * plural.endswith(("e", "el", "er"))}
    return forms


def adjective_forms(lemma: str) -> dict[str, str]:
    """The stems that take endings.

    >>> adjective_forms("teuer")
    {'Pos': 'teur', 'Cmp': 'teurer', 'Sup': 'teuerst'}
    """
    if lemma in _DEGREES:
        return dict(zip(("Pos", "Cmp", "Sup"), _DEGREES[lemma], strict=True))
    stem = re.sub("(?<=[^aeiou][^aeioul])el$|(?<=[aeiou][bdt])el$", "l", lemma)
    stem = re.sub("(?<=[ae]u)er$", "r", stem).removesuffix("e")
    full = lemma.removesuffix("e")
    comparative = stem + "er"
    if re.fullmatch(_FORMS["umlauted"], lemma):
        stem, full = lemma, umlaut(lemma)
        comparative = full + "er"
    long = re.search("(?:(?<!..en)d|(?<!e)(?<!er)t|[sßxz]|(?<!i)sch|frisch|[ae]u|wert|iert)$", full)
    return {"Pos": stem, "Cmp": comparative, "Sup": full + ("est" if long else "st")}


def umlaut(word: str) -> str:
    """
    >>> umlaut("verlor"), umlaut("brachte"), umlaut("ging")
    ('verlör', 'brächte', 'ging')
    """
    return re.sub("(au|[aou])(?=[^aeiou]*e?$)", lambda found: _UMLAUTS[found[0]], word)


def conjugate(verb: str, strong: str = "", with_ge: bool = True) -> dict[str, str]:
    """The forms of a verb without its particle. `strong` is the irregular verb that it ends in.

    >>> [conjugate("erhalten", "halten", False)[each] for each in ("IndPres2Sing", "Part")]
    ['erhältst', 'erhalten']
    """
    stem = verb[:-2] if verb.endswith("en") and not verb.endswith("knien") else verb[:-1]
    base, prefix = strong or verb, verb.removesuffix(strong or verb)
    e = "e" if _NEEDS_E.search(stem) else ""
    first = re.sub("(?<=[^aeiou])el$", "l", stem) + "e" if verb.endswith("eln") else stem + "e"
    changed, third = stem + e, f"{stem}{e}t"
    past = unreal = f"{stem}{e}te"
    participle = f"{'ge' * with_ge}{stem}{e}t"
    command = first if e or verb.endswith(("eln", "ern", "igen", "ieren")) else stem
    if strong:
        listed, past, participle, *given = STRONG[strong].split()
        unreal = prefix + (given[0] if given else umlaut(past).removesuffix("e") + "e")
        past = prefix + past
        participle = prefix + participle.removeprefix("ge") if prefix else participle
        if listed != "-":
            third = prefix + listed
            changed = third if stem.endswith("t") else third[:-1]
            if "i" in listed and strong not in ("werden", "sein"):
                command = changed
    second = changed + ("t" if changed.endswith(_SIBILANTS) else "st")
    present = [first, second, third, verb, f"{stem}{e}t", verb]
    present = [prefix + each for each in _TABLE["present"].get(base, "").split()] or present
    reported = [first, stem + "est", first, verb, stem + "et", verb]
    forms = {"Inf": verb, "Part": participle, "PartPres": re.sub("(?<=[iu])n$", "en", verb) + "d"}
    forms |= {"Imp2Sing": command, "Imp2Plur": present[4]}
    forms |= {"Imp1Plur": reported[3], "Imp3Plur": reported[3]}
    tenses = {"IndPres": present, "IndPast": _past(past)}
    tenses |= {"SubPres": reported, "SubPast": _past(unreal)}
    for name, six in tenses.items():
        forms |= {name + person: form for person, form in zip(PERSONS, six, strict=True)}
    return forms | {cell: prefix + form for cell, form in _TABLE["cells"].get(base, {}).items()}


def verb_stems(lemma: str, particle: str, strong: str) -> list[str]:
    """What each of a verb's forms starts with, found without conjugating it."""
    verb = lemma.removeprefix(particle)
    if strong or verb in _TABLE["present"]:
        start = lemma.removesuffix(strong or verb)
        return [start + each for each in _irregular_stems(strong or verb, strong)]
    return [particle + ge + verb[: -3 if verb.endswith("eln") else -2] for ge in ("", "ge")]


@functools.cache
def _irregular_stems(verb: str, strong: str) -> set[str]:
    forms = conjugate(verb, strong)
    return {each[:4] for each in (*forms.values(), forms["Part"].removeprefix("ge"))}


def _past(third: str) -> list[str]:
    plural = third + ("n" if third.endswith("e") else "en")
    dental = "e" if third.endswith(("d", "t")) else ""
    second = third + ("est" if dental or third.endswith(_SIBILANTS) else "st")
    return [third, second, third, plural, f"{third}{dental}t", plural]


class German(Morphology):
    def look_up(self, lemma: str, upos: str, gender: str) -> Entry | None:
        entry = super().look_up(lemma, upos, gender)
        if entry and upos == "VERB":
            return conjugated(entry)
        if entry and upos == "ADJ" and "invariable" not in entry.flags:
            return replace(entry, forms=entry.forms or adjective_forms(lemma))
        return entry

    def stems(self, lemma: str, upos: str) -> Iterable[str]:
        if upos != "VERB":
            return super().stems(lemma, upos)
        entry = self.dictionary.look_up(lemma, upos)[0]
        return verb_stems(lemma, entry.value("particle"), entry.value("strong"))

    def in_sense(self, entry: Entry, has_object: bool) -> Entry:
        """A verb whose prefix separates only if it has no object: geht um, umgeht die Sperre."""
        if not (prefix := entry.value("by_object")):
            return entry
        joined, split = {"-particle", "-be", "no_ge"}, {f"particle={prefix}", "-no_ge"}
        return conjugated(entry.with_flags(joined if has_object else split))

    def without_zu(self, form: str) -> str | None:
        """The lemma of an infinitive such as "abzuholen"."""
        lemma = re.sub("(?<=..)zu(?=.+n$)", "", form, count=1)
        known = lemma != form and self.find(lemma, "VERB")
        return lemma if known and not self.dictionary.look_up(form, "VERB") else None

    def is_variant(self, lemma: str, form: str, usual: str) -> bool:
        """Dative -e, genitive -s or -es, old ß, a second plural, or an adjective's ending."""
        spelt = [re.sub("es$", "s", each.replace("ß", "ss")) for each in (form, usual)]
        plural = lemma.lower() in ("wort", "bank", "mann", "land") and form != lemma.lower()
        longer = form in (f"{usual}en", f"{usual}er") and usual.endswith("end")
        return spelt[0] == spelt[1] or plural or longer or form == f"{usual}e"

    def derive(self, lemma: str, upos: str, gender: str) -> Entry | None:
        if upos == "VERB":
            return (entry := self._prefixed_verb(lemma)) and conjugated(entry)
        if upos == "NOUN" and lemma.istitle() and self.dictionary.look_up(lemma.lower(), "VERB"):
            return Entry(lemma, upos, noun_forms(lemma, f"{lemma}s", ""), "Neut")
        if upos == "NOUN":
            return self._compound(lemma, gender) or _by_suffix(lemma, "suffixes")
        if upos == "PROPN" and re.search(_FORMS["landmarks"], lemma):
            noun = self.find(lemma, "NOUN") or self.guess(lemma, "NOUN", "")
            return Entry(lemma, upos, gender=noun.gender, flags=frozenset({"article"}))
        if upos == "ADV" and (lemma in _DEGREES or self.find(lemma, "ADJ")):
            return Entry(lemma, upos, adjective_forms(lemma))
        if upos == "ADJ":
            if not lemma[:1].islower() and lemma.endswith("er"):  # Berliner, 1950er
                return Entry(lemma, upos, flags=frozenset({"invariable"}))
            ends = (lemma[at:] for at in (2, *range(3, len(lemma) - 3)))
            known = any(self.dictionary.look_up(each, upos) for each in ends)
            if known or re.search(_FORMS["adjectival"], lemma):
                return Entry(lemma, upos, adjective_forms(lemma))
        return None

    def _prefixed_verb(self, lemma: str) -> Entry | None:
        for particle in PARTICLES:
            if lemma.startswith(particle) and (rest := self.find(lemma[len(particle) :], "VERB")):
                inner = particle + rest.value("particle")
                kept = {each for each in rest.flags if re.match("no_ge|be$|strong=", each)}
                return Entry(lemma, "VERB", flags=frozenset({f"particle={inner}", *kept}))
        for prefix in PREFIXES:
            if lemma.startswith(prefix) and (rest := self.find(lemma[len(prefix) :], "VERB")):
                kept = {each for each in rest.flags if "strong=" in each}
                return Entry(lemma, "VERB", flags=frozenset({"no_ge", *kept}))
        if lemma.endswith("ieren") and not lemma.startswith(PARTICLES):
            return Entry(lemma, "VERB", flags=frozenset({"no_ge"}))
        return None

    def _compound(self, lemma: str, gender: str, sure: bool = True) -> Entry | None:
        """A noun declines as its last part does."""
        if "-" in lemma.strip("-"):
            first, _, last = lemma.rpartition("-")
            return _compounded(lemma, first + "-", self.find(last, "NOUN", gender))
        for at in range(2, len(lemma) - (1 if sure else 3)):
            last = lemma[at:].capitalize()
            if not self.dictionary.look_up(last, "NOUN") or re.fullmatch(_FORMS["no_head"], last):
                continue
            if not sure or self._begins_compounds(lemma[:at]):
                return _compounded(lemma, lemma[:at], self.find(last, "NOUN", gender))
        return None

    def _begins_compounds(self, first: str) -> bool:
        known, lower = self.dictionary.look_up, first.lower()
        if lower in PARTICLES or known(lower, "ADJ"):
            return True
        if len(first) < 3:
            return False
        stems = {first.removesuffix(link) for link in ("", "s", "es", "n", "en", "er", "e")}
        if any(known(each, "NOUN") or known(each, "PROPN") for each in {*stems, first + "e"}):
            return True
        if any(known(lower + each, "VERB") for each in ("en", "n")):
            return True
        return any(len(each) > 7 and self.find(each, "NOUN") for each in stems)

    def guess(self, lemma: str, upos: str, gender: str) -> Entry:
        if upos in ("VERB", "AUX"):
            if not lemma.endswith("n"):
                return Entry(lemma, "VERB", guessed=("form",))
            particle = next(filter(lemma[:-5].startswith, PARTICLES), "")
            rest = lemma[len(particle) :]
            flags = {f"particle={particle}"} if particle else set()
            if rest.endswith("ieren") or rest[:-4].startswith(PREFIXES):
                flags.add("no_ge")
            return conjugated(Entry(lemma, "VERB", flags=frozenset(flags), guessed=("form",)))
        if upos == "NOUN":
            entry = self._compound(lemma, gender, sure=False) or _by_suffix(lemma, "likely", gender)
            assert entry is not None
            return replace(entry, guessed=("form", "gender"))
        if upos == "PROPN":
            gender = "Fem" if lemma.endswith(("a", "e")) else "Masc"
            return Entry(lemma, upos, gender=gender, guessed=("gender",))
        if upos == "ADJ":
            return Entry(lemma, upos, adjective_forms(lemma), guessed=("form",))
        return Entry(lemma, upos)

    def select(self, entry: Entry, features: Features) -> str | None:
        if entry.upos == "VERB":
            return _verb_form(entry, features)
        if entry.upos == "PROPN":
            return None if features.get("Case", "Gen") == "Gen" else entry.lemma
        if "adjectival" in entry.flags:
            return _declined(entry.forms["Stem"], {"Gender": entry.gender, **features})
        if entry.upos == "NOUN":
            cases = [features["Case"]] if "Case" in features else CASES
            if (number := features.get("Number")) not in ("Sing", "Plur"):
                return None
            return _only(entry.forms.get(each + number, entry.forms.get(number)) for each in cases)
        degree = features.get("Degree", "Pos")
        if not entry.forms or degree not in entry.forms:
            return entry.lemma if degree == "Pos" else None
        if entry.upos == "ADJ" and "Case" in features:
            stem = entry.forms[degree]
            return stem if stem == "mehr" else _declined(stem, features)
        if entry.upos == "ADJ" and ("Gender" in features or "Number" in features):
            return None
        return entry.lemma if degree == "Pos" else entry.forms[degree] + "en" * (degree == "Sup")


def conjugated(entry: Entry) -> Entry:
    particle = entry.value("particle")
    rest = entry.lemma[len(particle) :]
    forms = conjugate(rest, entry.value("strong"), "no_ge" not in entry.flags)
    return replace(entry, forms={cell: particle + form for cell, form in forms.items()})


def _compounded(lemma: str, first: str, head: Entry | None) -> Entry | None:
    written = str if first.endswith("-") else str.lower
    forms = {cell: first + written(form) for cell, form in head.forms.items()} if head else {}
    return head and replace(head, lemma=lemma, forms=forms)


def _by_suffix(lemma: str, rules: str, given: str = "") -> Entry | None:
    for suffix, gender, plural in _FORMS[rules]:
        if re.search(f"(?:{suffix})$", lemma) and (not suffix or len(lemma) > 4):
            gender = given or gender
            genitive = "" if gender == "Fem" else "es" if lemma[-1] in "sßxz" else "s"
            return Entry(lemma, "NOUN", noun_forms(lemma, lemma + genitive, lemma + plural), gender)
    return None


def _verb_form(entry: Entry, features: Features) -> str | None:
    kind, mood = features.get("VerbForm"), features.get("Mood", "")
    if (kind == "Inf" and entry.value("particle")) or (kind, entry.lemma) == ("Part", "werden"):
        return None  # The features do not tell anrufen from anzurufen, nor geworden from worden.
    if kind in ("Inf", "Part"):
        return entry.forms.get(kind + "Pres" * ((kind, features.get("Tense")) == ("Part", "Pres")))
    name = mood if mood == "Imp" else mood + features.get("Tense", "")
    person = features.get("Person", "") + features.get("Number", "")
    return _only(entry.forms.get(name + each) for each in PERSONS if person in each)


def _declined(stem: str, features: Features) -> str | None:
    case, number = features.get("Case", ""), features.get("Number", "")
    if case not in CASES or not number:
        return None
    declensions = features.get("Declension", "Strong Weak Mixed").split()
    genders = ["Masc", "Fem", "Neut"]
    genders = [features["Gender"]] if features.get("Gender") in genders else genders
    return _only(stem + ending(kind, case, e, number) for kind in declensions for e in genders)


def _only(forms: Iterable[str | None]) -> str | None:
    distinct = set(forms)
    return distinct.pop() if len(distinct) == 1 else None


MORPHOLOGY = German(Path(__file__).with_name("dictionary.tsv.gz"))
