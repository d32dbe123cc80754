"""What raw text shows of words: how often each form occurs, and after which articles."""

import gzip
import re
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import pairwise

from sources import DATA
from wordfreq import get_frequency_dict

from treespeak.grammar.words.dictionary import Entry

# The determiners that show a gender in the singular, or the plural, and are seldom pronouns.
DETERMINERS = {
    "de": {"Masc": "einen", "Fem": "eine einer zur", "Neut": "ins", "Plur": "viele zwei drei"},
    "en": {"Plur": "many several two three"},
    "es": {"Masc": "el un del al", "Fem": "una la", "Plur": "los las unos unas sus dos"},
    "fr": {"Masc": "un du au cet", "Fem": "une cette sa", "Plur": "des aux ces ses deux"},
    "it": {
        "Masc": "il un del al nel dal sul dello",
        "Fem": "una della alla nella dalla sulla",
        "Plur": "i gli dei degli delle alle nelle ai nei due",
    },
    "pt": {
        "Masc": "um do ao no pelo",
        "Fem": "uma da à na pela",
        "Plur": "os as dos das aos às nas pelos pelas dois duas",
    },
    "ru": {},
}


class Text:
    """A language's open text. Only the check may add the text that is for research."""

    def __init__(self, language: str, folders: str = "open") -> None:
        self._shares = get_frequency_dict(language)
        shows = {
            word: name for name, words in DETERMINERS[language].items() for word in words.split()
        }
        self.counts: Counter[str] = Counter()
        self.after: dict[str, Counter[str]] = defaultdict(Counter)
        for path in sorted(DATA.glob(f"text/{folders}/{language}_*.txt.gz")):
            text = gzip.decompress(path.read_bytes()).decode().replace("ё", "е")
            tokens = re.findall(r"\w+(?:-\w+)*|\S", text)
            self.counts.update(tokens)
            for first, second in pairwise(tokens):
                if name := shows.get(first.lower()):
                    self.after[second][name] += 1
        self._size = self.counts.total()

    def share(self, form: str) -> float:
        """How much of the language a form is, by the text or by wordfreq, whichever is more."""
        listed = self._shares.get(form.casefold(), 0)
        if "ё" in form:
            return max(listed, self.share(form.replace("ё", "е")))
        return max(listed, self.counts[form] / self._size)

    def gender(self, form: str, least: int = 3) -> str:
        """The gender that nearly all the articles before a form have, if there are enough."""
        votes = Counter({name: n for name, n in self.after.get(form, {}).items() if name != "Plur"})
        gender, most = (votes.most_common(1) or [("", 0)])[0]
        return gender if most >= max(least, 0.85 * votes.total()) else ""

    def plurals(self, form: str) -> int:
        """How often a form follows a plural determiner."""
        return self.after.get(form, {}).get("Plur", 0)

    def singulars(self, form: str) -> int:
        return sum(self.after.get(form, {}).values()) - self.plurals(form)

    def vouched(self, noun: Entry, cell: str) -> Entry:
        """A noun whose plural was made by rule. It is a guess unless that plural is in use."""
        return noun if self.share(noun.forms[cell]) else replace(noun, guessed=("form",))
