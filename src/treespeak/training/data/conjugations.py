"""The paradigms of common French, Spanish and Portuguese verbs, from verbecc's tables."""

import functools
import importlib.util
import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from treespeak.errors import require
from treespeak.trees.features import parse_features
from treespeak.trees.sentence import Word

_COMMON_VERBS = 1500
PERSONS = [f"Number={n}|Person={p}" for n, p in itertools.product(("Sing", "Plur"), "123")]
# Each language's finite tenses by their place in the tables, with their features in UD.
_FINITE = {
    "fr": {
        "Indicatif/présent": "Mood=Ind|Tense=Pres",
        "Indicatif/imparfait": "Mood=Ind|Tense=Imp",
        "Indicatif/futur-simple": "Mood=Ind|Tense=Fut",
        "Indicatif/passé-simple": "Mood=Ind|Tense=Past",
        "Conditionnel/présent": "Mood=Cnd|Tense=Pres",
        "Subjonctif/présent": "Mood=Sub|Tense=Pres",
    },
    "es": {
        "Indicativo/presente": "Mood=Ind|Tense=Pres",
        "Indicativo/pretérito-imperfecto": "Mood=Ind|Tense=Imp",
        "Indicativo/futuro": "Mood=Ind|Tense=Fut",
        "Indicativo/pretérito-perfecto-simple": "Mood=Ind|Tense=Past",
        "Condicional/presente": "Mood=Cnd",
        "Subjuntivo/presente": "Mood=Sub|Tense=Pres",
        "Subjuntivo/pretérito-imperfecto-1": "Mood=Sub|Tense=Imp",
    },
    "pt": {
        "Indicativo/presente": "Mood=Ind|Tense=Pres",
        "Indicativo/pretérito-imperfeito": "Mood=Ind|Tense=Imp",
        "Indicativo/futuro-do-presente": "Mood=Ind|Tense=Fut",
        "Indicativo/pretérito-perfeito": "Mood=Ind|Tense=Past",
        "Condicional/futuro-do-pretérito": "Mood=Cnd",
        "Subjuntivo/presente": "Mood=Sub|Tense=Pres",
        "Subjuntivo/pretérito-imperfeito": "Mood=Sub|Tense=Imp",
    },
}
PRESENT = "Mood=Ind|Tense=Pres|{}|VerbForm=Fin"
PARTICIPLE = "Gender=Masc|Number=Sing|Tense=Past|VerbForm=Part"
_PARTICIPLES = {
    "fr": "Participe/participe-passé",
    "es": "Participo/participo",
    "pt": "Particípio/particípio",
}
_REGULAR = {"fr": "aimer finir vendre", "es": "hablar comer vivir", "pt": "falar comer partir"}
# The tables have the impersonal "hay" for the auxiliary, and archaic forms of "ir".
_PRESENTS = {
    ("es", "haber"): "he has ha hemos habéis han",
    ("pt", "ir"): "vou vais vai vamos ides vão",
}
_AUXILIARIES = {"fr": "être avoir", "es": "ser estar haber poder deber", "pt": "ser estar ter ir"}


@dataclass(frozen=True, slots=True)
class Verb:
    lemma: str
    forms: dict[str, str]  # by their features
    frequency: float

    def word(self, cell: str, upos: str = "VERB") -> Word:
        features = dict(parse_features(cell)[0])
        return Word(0, self.forms[cell], self.lemma, upos, "_", features, 0, "root")


@functools.cache
def common_verbs(language: str) -> dict[str, Verb]:
    """By lemma, the commonest first."""
    # Only verbecc's data is read: importing it would set up its own models and logs.
    found = importlib.util.find_spec("verbecc")
    origin = found.origin if found else require("verbecc", "conjugations").__file__
    folder = Path(str(origin)).parent / "data" / "xml"
    tables = ElementTree.parse(folder / "conjugations" / f"conjugations-{language}.xml")
    endings = {each.get("name"): _endings(each, language) for each in tables.getroot()}
    frequencies = require("wordfreq", "train").get_frequency_dict(language)
    verbs = []
    for entry in ElementTree.parse(folder / "verbs" / f"verbs-{language}.xml").getroot():
        lemma, template = entry.findtext("i", ""), entry.findtext("t", "")
        suffix = template.partition(":")[2]
        if lemma in frequencies and lemma.endswith(suffix) and endings.get(template):
            stem = lemma.removesuffix(suffix)
            forms = {cell: stem + ending for cell, ending in endings[template].items()}
            if present := _PRESENTS.get((language, lemma)):
                forms |= zip(map(PRESENT.format, PERSONS), present.split(), strict=True)
            # The lesser of the two keeps out verbs that only look like a common noun.
            inflected = sum(frequencies.get(form, 0) for form in sorted(set(forms.values())))
            if all(map(str.isalpha, forms.values())):
                verbs.append(Verb(lemma, forms, min(inflected, 8 * frequencies[lemma])))
    verbs.sort(key=lambda verb: (-verb.frequency, verb.lemma))
    return {verb.lemma: verb for verb in verbs[:_COMMON_VERBS]}


def _endings(template: ElementTree.Element, language: str) -> dict[str, str]:
    cells = {PARTICIPLE: template.find(f"{_PARTICIPLES[language]}/p")}
    for path, features in _FINITE[language].items():
        for person, cell in zip(PERSONS, template.findall(f"{path}/p"), strict=False):
            cells[f"{features}|{person}|VerbForm=Fin"] = cell
    found = {name: cell.findtext("i", "-") for name, cell in cells.items() if cell is not None}
    return {name: ending for name, ending in found.items() if ending != "-"}


def irregular_forms(language: str) -> Iterator[Word]:
    """The forms that a regular verb with the same ending would not have, and all auxiliaries'."""
    verbs = common_verbs(language)
    regular = {lemma[-2:]: verbs[lemma] for lemma in _REGULAR[language].split()}
    for verb in verbs.values():
        model = regular.get(verb.lemma[-2:])
        for cell, form in verb.forms.items():
            if not model or form != verb.lemma[:-2] + model.forms[cell][len(model.lemma) - 2 :]:
                yield verb.word(cell)
            if verb.lemma in _AUXILIARIES[language].split():
                yield verb.word(cell, "AUX")
