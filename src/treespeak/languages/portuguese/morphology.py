"""Portuguese forms, as Brazil has spelled them since the agreement of 1990."""

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from treespeak.grammar.words.dictionary import Entry
from treespeak.languages.romance.paradigms import RomanceMorphology, agreeing, tense

_TENSES = {
    "IndPres": ("o as a amos ais am", "o es e emos eis em", "o es e imos is em"),
    "IndPast": (
        "ei aste ou amos astes aram",
        "i este eu emos estes eram",
        "i iste iu imos istes iram",
    ),
    "IndImp": ("ava avas ava ávamos áveis avam", *["ia ias ia íamos íeis iam"] * 2),
    "IndPqp": (
        "ara aras ara áramos áreis aram",
        "era eras era êramos êreis eram",
        "ira iras ira íramos íreis iram",
    ),
    "SubPres": ("e es e emos eis em", *["a as a amos ais am"] * 2),
    "SubImp": (
        "asse asses asse ássemos ásseis assem",
        "esse esses esse êssemos êsseis essem",
        "isse isses isse íssemos ísseis issem",
    ),
}
_AFTER_INFINITIVE = {
    "IndFut": "ei ás á emos eis ão",
    "Cnd": "ia ias ia íamos íeis iam",
    "SubFut": " es  mos des em",
    "Inf": " es  mos des em",
}
_BEFORE_E = (("c$", "qu"), ("g$", "gu"), ("ç$", "c"))
_BEFORE_A = (("c$", "ç"), ("g$", "j"), ("gu$", "g"))
_PLURALS = (
    ("ão$", "ões"),
    ("m$", "ns"),
    ("ês$", "eses"),
    ("ás$", "ases"),
    ("ís$", "íses"),
    ("(?<=[áéíóúâêô])([^áéíóúâêô]+)[ei]l$", r"\1eis"),
    ("el$", "éis"),
    ("ol$", "óis"),
    ("il$", "is"),
    ("(?<=[au])l$", "is"),
    ("(?<=[rz])$", "es"),
    ("(?<![sx])$", "s"),
)
# The first parts of compounds that are verbs, though they are nouns too: guarda-chuvas.
_VERB_FIRST = frozenset({"guarda", "porta", "para", "quebra", "conta", "caça", "lava", "saca"})
_FEMININES = (("ão$", "ã"), ("eu$", "eia"), ("o$", "a"), ("ês$", "esa"), ("(?<=[dts]or)$", "a"))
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
            head = first not in _VERB_FIRST and self.find(first, upos, gender)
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
                return (_respell(stem, _BEFORE_E) if ending[0] == "e" else stem) + ending
            return (_respell(stem, _BEFORE_A) if ending[0] in "ao" else stem) + ending

        participle = stem + ("ad" if vowel == "a" else "id")
        forms = {"Inf": lemma, "Ger": lemma[:-1] + "ndo"}
        forms |= agreeing("Part", [participle + each for each in ("o", "a", "os", "as")])
        for name, endings in _TENSES.items():
            forms |= tense(name, map(add, endings["aei".index(vowel)].split()))
        for name, after in _AFTER_INFINITIVE.items():
            forms |= tense(name, [lemma + each for each in after.split(" ")])
        return add_commands(forms)

    def decline(self, lemma: str) -> dict[str, str]:
        feminine = _respell(lemma, _FEMININES)
        plurals = self.plural(lemma, "Masc"), self.plural(feminine, "Fem")
        return agreeing("", [lemma, feminine, *plurals])

    def plural(self, lemma: str, gender: str) -> str:
        """
        >>> [MORPHOLOGY.plural(each, "Masc") for each in ("botão", "nível", "papel", "item")]
        ['botões', 'níveis', 'papéis', 'itens']
        """
        return _respell(lemma, _PLURALS)

    def likely_gender(self, lemma: str) -> str:
        if lemma.endswith("ista"):
            return "Com"
        return "Fem" if _FEMININE.search(lemma) else "Masc"


MORPHOLOGY = Portuguese(Path(__file__).with_name("dictionary.tsv.gz"))
