"""The options that could have given a clause's verbs, likeliest first."""

import functools
from collections.abc import Iterator
from itertools import pairwise, permutations, product
from operator import itemgetter
from typing import Any, NamedTuple

from treespeak.grammar.words.lemmas import lemmas_of
from treespeak.grammar.words.morphology import Features
from treespeak.languages.reading import Analysis, Options, Resources
from treespeak.parsing.readings import NON_FINITE
from treespeak.trees.sentence import Word
from treespeak.trees.syntax import plain


class Form(NamedTuple):
    """One way to read a verb. `kind` is `Fin`, `Inf`, `Ger` or `Part`."""

    lemma: str
    kind: str
    features: Features


class VerbGroup(NamedTuple):
    """One way to read all of a clause's verbs. `top` is the form of the one that governs."""

    options: Options
    finite: Word | None
    top: Form
    main: Form


def verb_groups(analysis: Analysis, language: Resources) -> Iterator[VerbGroup]:
    """First with the parse's lemmas, and then with any others that the dictionary has."""
    seen, subject = [], next(iter(analysis.having("nsubj")), None)
    stated = False  # Read as not finite, a main verb would agree with any subject.
    for doubting in (False, True):
        forms = [_forms(word, analysis, subject, language, doubting) for word in analysis.verbs]
        choices = list(product(*forms))
        if len(forms) > 1:
            choices.sort(key=lambda each: sum([distance for distance, _ in each]))
        for chosen in choices:
            for group in _groups(analysis, [form for _, form in chosen], language.reader.tables):
                who = [group.top.features.get(each) for each in ("Person", "Number", "Gender")]
                key = group.options, group.top.kind, not subject and who
                if key in seen or (stated and not group.finite):
                    continue
                if language.reader.fits(analysis, group.options):
                    seen.append(key)
                    tagged = group.finite and group.finite.features.get("VerbForm") == "Fin"
                    stated |= bool(analysis.main and subject and tagged)
                    yield group


def _groups(analysis: Analysis, forms: list[Form], tables: Options) -> Iterator[VerbGroup]:
    """Each auxiliary governs the form of another verb, and one verb is governed by none."""
    if len(forms) == 1:
        [main] = forms
        finite = analysis.word if main.kind == "Fin" else None
        yield VerbGroup({**_tensed(main), "lemma": main.lemma}, finite, main, main)
        return
    at = analysis.verbs.index(analysis.word)
    main, table = forms[at], tables.get("auxiliaries", {})
    if sum(each.kind == "Fin" for each in forms) > 1:
        return
    for order in permutations(each for each in range(len(forms)) if each != at):
        chain = [*(forms[each] for each in order), main]
        links = [table.get(f"{a.lemma} {b.kind}", ()) for a, b in pairwise(chain)]
        finite = analysis.verbs[(*order, at)[0]] if chain[0].kind == "Fin" else None
        for parts in product(*links):
            options = _merged([_tensed(chain[0]), *parts])
            if options is not None:
                yield VerbGroup(options | {"lemma": main.lemma}, finite, chain[0], main)


def _tensed(form: Form) -> Options:
    if form.kind != "Fin":
        return {}
    mood = form.features.get("Mood", "Ind")
    options = {"tense": form.features.get("Tense", "Pres")} if mood != "Imp" else {}
    return options | ({"mood": mood} if mood != "Ind" else {})


def _merged(parts: list[Options]) -> dict[str, Any] | None:
    """An auxiliary's `after.NAME` is an option that the verbs above must have, and uses it up."""
    options: dict[str, Any] = {}
    for part in parts:
        for name, value in part.items():
            if name.startswith("after."):
                if options.pop(name[6:], None) != value:
                    return None
                continue
            if name == "aspect" and (options.get(name), value) == ("Perf", "Prog"):
                value = "PerfProg"
            elif name in options and name in ("wording", "modal"):
                value = f"{options[name]} {value}"
            elif name in options and name != "tense":
                return None
            options[name] = value
    return options


def _forms(
    word: Word, analysis: Analysis, subject: Word | None, language: Resources, doubting: bool
) -> list[tuple[int, Form]]:
    """A verb's readings, each with how far it is from the parse."""
    text, frozen = plain(word.form), language.reader.tables["frozen"]
    if word is not analysis.word and text in frozen:
        return [(0, Form(frozen[text], "Fin", {}))]
    given = word.features
    parsed = given.get("VerbForm", "Fin" if "Mood" in given else "")
    parsed = "Ger" if parsed == "Part" and given.get("Tense") == "Pres" else parsed
    person, expected = "", parsed
    if subject:
        person = subject.features.get("Person", "3" * (subject.upos != "PRON"))
        alone = analysis.main and len(analysis.verbs) == 1 and parsed == "Inf"
        expected = "Fin" if alone or (not parsed and word is analysis.verbs[0]) else parsed
    tagged = _Tagged(word.lemma.lower(), tuple(given.items()), parsed, expected, person)
    return _ranked(text, tagged, language, doubting)


class _Tagged(NamedTuple):
    """What the parse says of a verb, and the kind of form and the person that its clause needs."""

    lemma: str
    features: tuple[tuple[str, str], ...]
    kind: str
    expected: str
    person: str

    def distance(self, form: Form) -> int:
        own = form.features
        differing = sum([own.get(name, value) != value for name, value in self.features])
        wrong = bool(self.person) and own.get("Person", self.person) != self.person
        unusual = own.get("Mood") in ("Sub", "Imp") and "Mood" not in dict(self.features)
        unexpected = self.expected not in ("", form.kind)
        return differing + 3 * wrong + unusual + 4 * unexpected + (form.lemma != self.lemma)


@functools.lru_cache(maxsize=1 << 13)
def _ranked(
    text: str, tagged: _Tagged, language: Resources, doubting: bool
) -> list[tuple[int, Form]]:
    tables, written, text = language.reader.tables, text, language.reader.spelling(text)
    found: list[Form] = []
    for full in tables["clipped"].get(text, text).split():
        lemmas = [tagged.lemma, *sorted(tables.get("verbs", ()) if full != text else ())]
        unknown = written != tagged.lemma and not language.morphology.find(tagged.lemma, "VERB")
        if doubting or unknown:
            spellings = (written, full) if full == text else (full,)
            others = next(
                filter(None, (lemmas_of(e, "VERB", language.morphology) for e in spellings)), []
            )
            lemmas = lemmas[bool(others and unknown and not doubting) :] + others
        for each in dict.fromkeys(lemmas):
            found += _paradigm(each, language).get(full, ())
    trusted = tagged.kind and (tagged.kind != "Fin" or doubting)
    if trusted and all(each.kind != tagged.kind for each in found):
        found.append(Form(tagged.lemma, tagged.kind, dict(tagged.features)))
    ranked = sorted([(tagged.distance(each), each) for each in found], key=itemgetter(0))
    return ranked[:6] + [each for each in ranked[6:] if each[1].kind != "Fin"]


@functools.lru_cache(maxsize=1 << 12)
def _paradigm(lemma: str, language: Resources) -> dict[str, list[Form]]:
    """A verb's readings, by form. One that no dictionary has gets the forms that rules give."""
    morphology, spelling = language.morphology, language.reader.spelling
    entry = morphology.entry(lemma, "VERB")
    found = {spelling(lemma): [Form(lemma, "Inf", {})]}
    for cell in (*language.reader.cells, *NON_FINITE):
        if text := morphology.inflect(entry, cell):
            kind = "Ger" if cell == NON_FINITE[1] else cell["VerbForm"]
            forms = found.setdefault(spelling(text.lower()), [])
            if kind == "Fin" or all(each.kind != kind for each in forms):
                forms.append(Form(lemma, kind, cell))
    return found
