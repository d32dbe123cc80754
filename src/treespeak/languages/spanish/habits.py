"""Spanish: y and o before their own sound, del and al, and pronouns that follow their verb."""

import re
from collections.abc import Sequence
from dataclasses import replace

from treespeak.languages import Language
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.tree import Node

_CONJUNCTIONS = {
    "y": ("e", re.compile(r"h?[ií](?![aeoáéó])")),
    "o": ("u", re.compile(r"h?[oó]|8|11(?![0-9])")),
}
_ARTICLE = {"Definite": "Def", "Gender": "Masc", "Number": "Sing", "PronType": "Art"}
_THIRD = {"Case": "Acc", "Person": "3"}
_CLITICS = {
    "me": ("yo", {"Number": "Sing", "Person": "1"}),
    "nos": ("yo", {"Number": "Plur", "Person": "1"}),
    "te": ("tú", {"Number": "Sing", "Person": "2"}),
    "os": ("tú", {"Number": "Plur", "Person": "2"}),
    "se": ("él", {"Case": "Acc", "Person": "3", "Reflex": "Yes"}),
    "le": ("él", {"Case": "Dat", "Number": "Sing", "Person": "3"}),
    "les": ("él", {"Case": "Dat", "Number": "Plur", "Person": "3"}),
    "lo": ("él", _THIRD | {"Gender": "Masc", "Number": "Sing"}),
    "los": ("él", _THIRD | {"Gender": "Masc", "Number": "Plur"}),
    "la": ("él", _THIRD | {"Gender": "Fem", "Number": "Sing"}),
    "las": ("él", _THIRD | {"Gender": "Fem", "Number": "Plur"}),
}
_ENCLISIS = re.compile(r"(.*?(?:[aeiáéí]r|[áé]ndo))([mts]e|n?os)?([mt]e|nos|l[aeo]s?)?", re.I)
_ACUTE, _BARE = str.maketrans("aeiouAEIOU", "áéíóúÁÉÍÓÚ"), str.maketrans("áéó", "aeo")
# A syllable's vowels: a strong one with its glides, or weak ones alone. The group is stressed.
_NUCLEUS = re.compile(r"[iuü]?([aeoáéíóú])(?:[iu](?![aeo]))?|[iuü]?([iu])", re.I)


def _underlying(word: Word, sentence: Sentence) -> str:
    if word.lemma in _CONJUNCTIONS and word.form.lower() == _CONJUNCTIONS[word.lemma][0]:
        return word.lemma if word.form.islower() else word.lemma.upper()
    if word.upos in ("VERB", "AUX") and word.form.endswith(("ándo", "éndo")):
        return word.form[:-4] + word.form[-4:].translate(_BARE)
    return word.form


def _sandhi(at: int, forms: Sequence[str], words: Sequence[Node]) -> str:
    form = forms[at]
    changed, sound = _CONJUNCTIONS[form.lower()]
    if words[at].upos != "CCONJ" or at + 1 == len(forms) or not sound.match(forms[at + 1].lower()):
        return form
    return changed if form.islower() else changed.upper()


def _fuse(forms: Sequence[str]) -> str | None:
    """Attach pronouns to a verb, with an accent wherever its stress would otherwise move.

    >>> _fuse(["dar", "se", "lo"]), _fuse(["mirando", "la"]), _fuse(["hacer", "lo"])
    ('dárselo', 'mirándola', 'hacerlo')
    """
    verb, *clitics = forms
    nuclei = list(_NUCLEUS.finditer(verb))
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


def _unfuse(word: Word) -> list[Word]:
    if word.form.lower() in ("del", "al") and word.upos == "ADP":
        preposition = replace(word, form=word.form[:-1], lemma=word.form[:-1].lower(), features={})
        return [preposition, Word(0, "el", "el", "DET", "_", dict(_ARTICLE), word.id, "det")]
    match = _ENCLISIS.fullmatch(word.form)
    if not match or match.lastindex == 1 or word.upos not in ("VERB", "AUX"):
        return [word]
    verb, lemma = match[1].translate(_BARE), word.lemma.split(" ")[0]
    gerund = verb.endswith("ndo")
    # "parte" and "duerme" only look like an infinitive with a pronoun.
    if verb == match[1] and " " not in word.lemma and word.features.get("VerbForm") != "Inf":
        return [word]
    if not gerund:
        lemma = verb.lower()
    elif not lemma.endswith("r"):
        lemma = re.sub("ando$", "ar", re.sub("[iy]endo$", "er", verb.lower()))
    features = {"VerbForm": "Ger" if gerund else "Inf"}
    words = [replace(word, form=verb, lemma=lemma, features=features)]
    for clitic in filter(None, match.groups()[1:]):
        lemma, features = _CLITICS[clitic.lower()]
        indirect = features.get("Case") == "Dat" or (match[3] and clitic != match[3])
        features = features | {"PrepCase": "Npr", "PronType": "Prs"}
        words.append(
            Word(0, clitic, lemma, "PRON", "_", features, word.id, "iobj" if indirect else "obj")
        )
    return words


RULES = Language(
    underlying=_underlying,
    triggers=frozenset(_CONJUNCTIONS),
    sandhi=_sandhi,
    fuse=_fuse,
    unfuse=_unfuse,
)
