"""Spanish: y and o before their own sound, and pronouns that follow their verb."""

import re
from collections.abc import Sequence

from treespeak.languages import Language
from treespeak.languages.spanish.morphology import MORPHOLOGY, NUCLEUS
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.tree import Node

SHORT = {"bueno": "buen", "malo": "mal", "primero": "primer", "tercero": "tercer", "grande": "gran"}
BEFORE_STRESSED_A = {"la": "el", "una": "un", "alguna": "algún", "ninguna": "ningún"}
FULL = {short: full for full, short in SHORT.items()}
CONJUNCTIONS = {
    "y": ("e", re.compile(r"h?[ií](?![aeoáéó])")),
    "o": ("u", re.compile(r"h?[oó]|8|11(?![0-9])")),
}
_CLITICS = frozenset({"me", "nos", "te", "os", "se", "le", "les", "lo", "los", "la", "las"})
_ACUTE, _BARE = str.maketrans("aeiouAEIOU", "áéíóúÁÉÍÓÚ"), str.maketrans("áéó", "aeo")


def _underlying(word: Word, sentence: Sentence) -> str:
    if word.lemma in CONJUNCTIONS and word.form.lower() == CONJUNCTIONS[word.lemma][0]:
        return word.lemma if word.form.islower() else word.lemma.upper()
    if word.upos in ("VERB", "AUX") and word.form.endswith(("ándo", "éndo")):
        return word.form[:-4] + word.form[-4:].translate(_BARE)
    return word.form


def _sandhi(at: int, forms: Sequence[str], words: Sequence[Node]) -> str:
    form = forms[at]
    if form.lower() not in CONJUNCTIONS:
        changed = _before_noun(at, forms, words)
        return form if changed is None else changed if form.islower() else changed.capitalize()
    changed, sound = CONJUNCTIONS[form.lower()]
    if words[at].upos != "CCONJ" or at + 1 == len(forms) or not sound.match(forms[at + 1].lower()):
        return form
    return changed if form.islower() else changed.upper()


def _before_noun(at: int, forms: Sequence[str], words: Sequence[Node]) -> str | None:
    """El agua, un buen libro, el capítulo primero."""
    form, word = forms[at].lower(), words[at]
    if form in BEFORE_STRESSED_A:
        if word.upos != "DET" or at + 1 == len(forms) or words[at + 1].upos != "NOUN":
            return None
        entry = MORPHOLOGY.find(forms[at + 1].lower(), "NOUN")
        return BEFORE_STRESSED_A[form] if entry and "stressed_a" in entry.flags else None
    if word.upos != "ADJ" or word.relation not in ("amod", "A1INV") or not forms[at].islower():
        return None
    full = FULL.get(form, form)
    following = next((each for each in words[at + 1 :] if each.upos != "ADJ"), None)
    if at and (words[at - 1].upos == "NOUN" or forms[at - 1] in ("más", "menos")):
        return full if following is None or following.upos != "NOUN" else None
    return SHORT[full] if following and following.upos in ("NOUN", "PROPN") else None


def attach_pronouns(forms: Sequence[str]) -> str | None:
    """Attach pronouns to a verb, with an accent wherever its stress would otherwise move.

    >>> attach_pronouns(["dar", "se", "lo"]), attach_pronouns(["hacer", "lo"])
    ('dárselo', 'hacerlo')
    """
    verb, *clitics = forms
    nuclei = list(NUCLEUS.finditer(verb))
    if not nuclei or verb.lower() in ("a", "de") or any(c.lower() not in _CLITICS for c in clitics):
        return None
    penultimate = len(nuclei) > 1 and verb[-1].lower() in "aeiouns"
    if not re.search("[áéíóú]", verb.lower()):
        if penultimate + len(clitics) >= 2:
            stressed = nuclei[-1 - penultimate]
            at = stressed.start(stressed.lastindex or 0)
            verb = verb[:at] + verb[at].translate(_ACUTE) + verb[at + 1 :]
    elif len(clitics) == 1:
        verb = re.sub("[áéó]n?$", lambda end: end[0].translate(_BARE), verb)
    if verb.endswith("mos") and clitics[0] in ("nos", "se"):
        verb = verb[:-1]
    return verb + "".join(clitics)


def _proclitic(pronoun: Node, head: Node) -> bool:
    clitic = pronoun.lemma == "se" or pronoun.features.get("PrepCase") == "Npr"
    return clitic and head.features.get("Mood") in ("Ind", "Cnd")


RULES = Language(
    underlying=_underlying,
    triggers=frozenset({*CONJUNCTIONS, *BEFORE_STRESSED_A, *SHORT, *FULL}),
    sandhi=_sandhi,
    fuse=attach_pronouns,
    openers=("pero",),
    proclitic=_proclitic,
)
