"""Italian forms."""

import re
from pathlib import Path

from treespeak.grammar.words.dictionary import Entry
from treespeak.languages.italian import WORDS
from treespeak.languages.italian.conjugation import conjugate
from treespeak.languages.romance.paradigms import RomanceMorphology, agreeing

_FEMININE = re.compile("(?<!mm)(?<!em)a$|ione$|trice$|[tù]à$|tù$|[ts]udine$|ggine$|si$|ite$|ie$")
_PLURALS, _HEADLESS = WORDS.rows("inflection.plurals"), WORDS.set("inflection.headless")


class Italian(RomanceMorphology):
    verb_prefixes = ("ri", "re", "pre", "auto", "sotto", "sovra", "co", "dis")

    def look_up(self, lemma: str, upos: str, gender: str) -> Entry | None:
        if upos == "NOUN" and lemma in _HEADLESS:
            return Entry(lemma, upos, {"Sing": lemma, "Plur": lemma}, "Masc")
        if (lemma, upos) == ("ecco", "VERB"):  # It takes an object as an infinitive does: eccolo.
            return Entry(lemma, upos, {"Inf": lemma})
        return super().look_up(lemma, upos, gender)

    def is_variant(self, lemma: str, form: str, usual: str) -> bool:
        """A shortened form: gran, signor, fa'."""
        return form.endswith(("l", "n", "r", "'")) and usual.startswith(form.rstrip("'"))

    def conjugate(self, lemma: str) -> dict[str, str]:
        return conjugate(lemma)

    def decline(self, lemma: str) -> dict[str, str]:
        feminine = re.sub("(?<=[aiu])tore$", "trice", re.sub("o$", "a", lemma))
        plurals = self.plural(lemma, "Masc"), self.plural(feminine, "Fem")
        return agreeing("", [lemma, feminine, *plurals])

    def plural(self, lemma: str, gender: str) -> str:
        """
        >>> [MORPHOLOGY.plural(each, "Fem") for each in ("amica", "arancia", "moto", "città")]
        ['amiche', 'arance', 'moto', 'città']
        """
        if lemma != lemma.lower() or (gender == "Fem" and lemma.endswith("o")):
            return lemma
        if gender != "Fem" and lemma.endswith("a"):
            return re.sub("(?<=[cg])$", "h", lemma[:-1]) + "i"
        for ending, plural in _PLURALS:
            if match := re.search(ending, lemma):
                return lemma[: match.start()] + plural
        return lemma

    def likely_gender(self, lemma: str) -> str:
        if lemma.endswith("ista"):
            return "Com"
        return "Fem" if _FEMININE.search(lemma) else "Masc"


MORPHOLOGY = Italian(Path(__file__).with_name("dictionary.tsv.gz"))
