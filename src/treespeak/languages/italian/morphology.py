"""Italian forms."""

import re
from pathlib import Path

from treespeak.languages.italian import WORDS
from treespeak.languages.romance.conjugation import conjugated
from treespeak.languages.romance.paradigms import RomanceMorphology


class Italian(RomanceMorphology):
    def is_variant(self, lemma: str, form: str, usual: str) -> bool:
        """A shortened form: gran, signor, fa'."""
        return form.endswith(("l", "n", "r", "'")) and usual.startswith(form.rstrip("'"))

    def conjugate(self, lemma: str) -> dict[str, str]:
        """
        >>> [MORPHOLOGY.conjugate(each)["IndPres1Sing"] for each in ("pagare", "finire", "porre")]
        ['pago', 'finisco', 'pongo']
        """
        tables, parts = self.verbs, self._irregular_parts(lemma)
        long = parts.get("long", [lemma])[0]
        if not long.endswith(("are", "ere", "ire")):
            return {}
        classes = [long[-3], "stressed" * (lemma in tables["stressed_i"].split())]
        plain = long[-3] != "i" or lemma.endswith(tuple(tables["without_isc"].split()))
        classes += [] if plain and lemma not in tables["with_isc"].split() else ["isc"]
        parts |= {"Imp2Sing": ["di'"]} if lemma == "dire" else {}
        return conjugated(tables, classes, {"Inf": lemma, "stem": long[:-3]}, parts)

    def _irregular_parts(self, lemma: str) -> dict[str, list[str]]:
        for start in range(len(lemma) - 2):
            prefix, ending = lemma[:start], lemma[start:]
            parts = self.verbs["irregular"].get(ending)
            if parts is None and (pair := self.verbs["strong"].get(ending)):
                parts = dict(zip(("past", "participle"), pair.split(), strict=True))
            if parts is not None and prefix in parts.get("only", [prefix]):
                return {
                    name: [_prefix(prefix, each) for each in forms.split()]
                    for name, forms in parts.items()
                    if name != "only" and forms != "-"
                }
        return {}

    def plural(self, lemma: str, gender: str = "") -> str:
        """
        >>> [MORPHOLOGY.plural(each, "Fem") for each in ("amica", "arancia", "moto", "città")]
        ['amiche', 'arance', 'moto', 'città']
        """
        if lemma != lemma.lower() or (gender == "Fem" and lemma.endswith("o")):
            return lemma
        if gender != "Fem" and lemma.endswith("a"):
            return re.sub("(?<=[cg])$", "h", lemma[:-1]) + "i"
        return super().plural(lemma, gender)


def _prefix(prefix: str, form: str) -> str:
    """A monosyllable shows its stress once it has a prefix: fa, rifà."""
    if prefix and re.fullmatch("(f|d|st|v|s)[ao]", form):
        form = form[:-1] + {"a": "à", "o": "ò"}[form[-1]]
    return prefix + form


MORPHOLOGY = Italian(Path(__file__).with_name("dictionary.tsv.gz"), WORDS["inflection"])
