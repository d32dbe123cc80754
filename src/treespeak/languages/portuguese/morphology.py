"""Portuguese forms, as Brazil has spelled them since the agreement of 1990."""

from pathlib import Path

from treespeak.grammar.words.dictionary import Entry
from treespeak.languages.portuguese import WORDS
from treespeak.languages.romance.paradigms import RomanceMorphology, extended


class Portuguese(RomanceMorphology):
    def derive(self, lemma: str, upos: str, gender: str) -> Entry | None:
        if upos != "NOUN":
            return super().derive(lemma, upos, gender)
        if gender and (adjective := self.find(lemma, "ADJ")):  # os perecíveis
            forms = {number: adjective.forms[f"Masc{number}"] for number in ("Sing", "Plur")}
            return Entry(lemma, upos, forms, gender)
        first, _, rest = lemma.partition("-")
        if first in WORDS.set("inflection.prefixes"):
            return extended(self.find(rest, upos), lemma)
        if rest.isalpha():
            head = first not in WORDS.set("inflection.verb_first") and self.find(
                first, upos, gender
            )
            if not (head or self.find(first[:-1] + "ar", "VERB")):
                return None
            plural = f"{head.forms['Plur'] if head else first}-{self.plural(rest, gender)}"
            forms = {"Sing": lemma, "Plur": plural}
            return Entry(lemma, upos, forms, head.gender if head else "Masc")
        linked = rest.startswith(("de-", "do-", "da-"))
        return extended(self.find(first, upos, gender), lemma, head_first=True) if linked else None


MORPHOLOGY = Portuguese(Path(__file__).with_name("dictionary.tsv.gz"), WORDS["inflection"])
