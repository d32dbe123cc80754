"""Portuguese forms, as Brazil has spelled them since the agreement of 1990."""

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from treespeak.grammar.words.dictionary import Entry
from treespeak.languages.portuguese import WORDS
from treespeak.languages.romance.paradigms import RomanceMorphology, agreeing, tense

_ENDINGS = WORDS["endings"]
_FEMININE = re.compile("(?<!em)(?<!gram)a$|[çs]ão$|dade$|gem$|tude$|ice$|ez$|[sz]e$|ã$|triz$")


def _respell(word: str, rules: Iterable[tuple[str, str]]) -> str:
    for ending, other in rules:
        if re.search(ending, word):
            return re.sub(ending, other, word, count=1)
    return word


def add_commands(forms: dict[str, str]) -> dict[str, str]:
    """The forms, with the imperatives that follow from the present tenses."""
    sources = {"2Sing": "IndPres3Sing", "2Plur": "IndPres2Plur"}
    sources |= {each: "SubPres" + each for each in ("3Sing", "1Plur", "3Plur")}
    commands = {"Imp" + each: forms[cell] for each, cell in sources.items() if cell in forms}
    if "Imp2Plur" in commands:
        commands["Imp2Plur"] = commands["Imp2Plur"][:-1]
    return forms | commands


class Portuguese(RomanceMorphology):
    verb_prefixes = ("re", "des", "pré-", "auto", "sub", "super", "co", "inter")

    def derive(self, lemma: str, upos: str, gender: str) -> Entry | None:
        if upos != "NOUN":
            return super().derive(lemma, upos, gender)
        first, _, rest = lemma.partition("-")
        if first in ("ex", "vice", "pré", "pós", "pró", "recém", "anti", "micro"):
            return self._prefixed(first + "-", rest, upos)
        if rest.isalpha():
            head = first not in WORDS.set("endings.verb_first") and self.find(first, upos, gender)
            if not (head or self.find(first[:-1] + "ar", "VERB")):
                return None
            plural = f"{head.forms['Plur'] if head else first}-{self.plural(rest, gender)}"
            forms = {"Sing": lemma, "Plur": plural}
            return Entry(lemma, upos, forms, head.gender if head else "Masc")
        if rest.startswith(("de-", "do-", "da-")) and (head := self.find(first, upos, gender)):
            forms = {cell: f"{form}-{rest}" for cell, form in head.forms.items()}
            return replace(head, lemma=lemma, forms=forms)
        return None

    def conjugate(self, lemma: str) -> dict[str, str]:
        """
        >>> [MORPHOLOGY.conjugate(each)["SubPres1Sing"] for each in ("logar", "escanear")]
        ['logue', 'escaneie']
        """
        if not lemma.endswith(("ar", "er", "ir")):
            return {}
        stem, vowel = lemma[:-2], lemma[-2]

        def add(ending: str) -> str:
            if lemma.endswith("ear") and ending in ("o", "as", "a", "am", "e", "es", "em"):
                return f"{stem}i{ending}"
            if vowel == "a":
                return (_respell(stem, _ENDINGS["before_e"]) if ending[0] == "e" else stem) + ending
            return (_respell(stem, _ENDINGS["before_a"]) if ending[0] in "ao" else stem) + ending

        participle = stem + ("ad" if vowel == "a" else "id")
        forms = {"Inf": lemma, "Ger": lemma[:-1] + "ndo"}
        forms |= agreeing("Part", [participle + each for each in ("o", "a", "os", "as")])
        for name, endings in _ENDINGS["tenses"].items():
            forms |= tense(name, map(add, endings["aei".index(vowel)].split()))
        for name, after in _ENDINGS["after_infinitive"].items():
            forms |= tense(name, [lemma + each for each in after.split(" ")])
        return add_commands(forms)

    def decline(self, lemma: str) -> dict[str, str]:
        feminine = _respell(lemma, _ENDINGS["feminines"])
        plurals = self.plural(lemma, "Masc"), self.plural(feminine, "Fem")
        return agreeing("", [lemma, feminine, *plurals])

    def plural(self, lemma: str, gender: str) -> str:
        """
        >>> [MORPHOLOGY.plural(each, "Masc") for each in ("botão", "nível", "papel", "item")]
        ['botões', 'níveis', 'papéis', 'itens']
        """
        return _respell(lemma, _ENDINGS["plurals"])

    def likely_gender(self, lemma: str) -> str:
        if lemma.endswith("ista"):
            return "Com"
        return "Fem" if _FEMININE.search(lemma) else "Masc"


MORPHOLOGY = Portuguese(Path(__file__).with_name("dictionary.tsv.gz"))
