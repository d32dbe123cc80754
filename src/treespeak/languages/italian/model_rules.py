"""Italian: articles before their own sounds, elision, della and nell', and joined pronouns."""

import re
from collections.abc import Sequence

from treespeak.languages import Language
from treespeak.languages.italian import WORDS
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.tree import Node

_VOWEL = re.compile(r"h?[aeiouàèéìòù]|8|11(?![0-9])")
_IMPURE = re.compile(r"s[^aeiouàèéìòù]|[zxj]|gn|p[sn]|[iy][aeou]")
_VARIANTS = {form: rest for form, *rest in WORDS.rows("model.variants")}
_FEMININE = {
    variant: form for form, each in _VARIANTS.items() if form[-1] == "a" for variant in each
}
_MASCULINE = {
    variant: form for form, each in _VARIANTS.items() if form[-1] != "a" for variant in each
}
_ELISIONS = {form: re.compile(each) for form, each in WORDS.map("model.elisions").items()}
_WITH_D = {"e": re.compile("[eè](?!d)"), "a": re.compile("a(?!d)|esempio$|ess[aeio]$|ogni$")}
_SECOND = WORDS.set("pronouns.ending_cluster") | {"l'"}
_BEFORE_SECOND = dict(WORDS.rows("pairs.in_cluster"))
_CLITICS = frozenset({*_SECOND, *_BEFORE_SECOND, *_BEFORE_SECOND.values()})
_PREPOSITIONS = dict(WORDS.rows("spelling.prepositions"))
_ARTICLES = dict(WORDS.rows("spelling.articles"))
_SHORT_COMMANDS = frozenset({"da", "di", "fa", "sta", "va"})


def _underlying(word: Word, sentence: Sentence) -> str:
    form = word.form.lower().replace("’", "'")
    head = sentence.words[word.head - 1]
    following = "".join(each.form.lower() for each in sentence.words[word.id : word.id + 1])
    feminine = word.features.get("Gender", head.features.get("Gender")) == "Fem"
    plain = form
    if _precedes_its_noun(word) and word.head > word.id:
        plain = (_FEMININE if feminine else {}).get(form) or _MASCULINE.get(form, form)
        plain = _FEMININE.get(plain, plain)
    elif word.upos == "PRON" and following in _SECOND and form in _BEFORE_SECOND.values():
        plain = next(full for full, changed in _BEFORE_SECOND.items() if changed == form)
    elif word.upos in ("VERB", "AUX") and form.endswith("r") and word.lemma.startswith(form):
        plain = word.lemma if following in _CLITICS else form
    elif form in ("ed", "ad") and word.upos in ("CCONJ", "ADP"):
        plain = form[0]
    if plain.endswith("'"):
        fuller = [each for each in _ELISIONS if each[:-1] == plain[:-1]]
        plain = fuller[-feminine] if fuller else plain
    if plain == form:
        return word.form
    return plain.capitalize() if word.form[0].isupper() else plain


def _precedes_its_noun(word: Word | Node) -> bool:
    return word.upos in ("DET", "ADJ") or (word.upos == "NUM" and word.relation == "nummod")


def _sandhi(at: int, forms: Sequence[str], words: Sequence[Node]) -> str:
    form, word = forms[at].lower(), words[at]
    quoted = forms[at + 1 : at + 2] in (["«"], ['"'], ["“"])
    following = "".join(forms[at + 1 + quoted : at + 2 + quoted]).lower()
    changed = form
    if form in _VARIANTS and _precedes_its_noun(word):
        if _IMPURE.match(following):
            changed = _VARIANTS[form][1]
        elif _VOWEL.match(following):
            changed = _VARIANTS[form][0]
    elif form in _WITH_D:
        changed += "d" * (word.upos in ("CCONJ", "ADP") and bool(_WITH_D[form].match(following)))
    elif form in _BEFORE_SECOND and following in _SECOND and word.upos == "PRON":
        changed = _BEFORE_SECOND[form] if words[at + 1].upos == "PRON" else form
    elif form in _ELISIONS and word.upos != "NOUN" and _ELISIONS[form].match(following):
        auxiliary = form not in ("lo", "la") or words[at + 1].lemma == "avere"
        changed = form[:-1] + "'" if auxiliary else form
    if changed == form:
        return forms[at]
    return changed.capitalize() if forms[at][0].isupper() else changed


def _fuses(forms: Sequence[str], words: Sequence[Node], heads: Sequence[int], at: int) -> bool:
    left, right = forms[at].lower(), forms[at + 1].lower()
    if left in _PREPOSITIONS:
        articled = words[at].upos in ("ADP", "SCONJ") and words[at + 1].upos == "DET"
        if articled and right in _ARTICLES:
            return True
    if right not in _CLITICS or words[at + 1].upos != "PRON":
        return False
    host = at
    while host and words[host].upos == "PRON" and forms[host].lower() in _CLITICS:
        host -= 1
    verb = words[host]
    command = verb.features.get("Mood") == "Imp"
    enclitic = command or verb.features.get("VerbForm") in ("Inf", "Ger")
    own = heads[at + 1] in (host, heads[host] if verb.upos == "AUX" else host)
    stressed = right in _BEFORE_SECOND.values() and "".join(forms[at + 2 : at + 3]) not in _SECOND
    return left == "glie" or (enclitic and own and not stressed)


def _fuse(forms: Sequence[str]) -> str | None:
    """
    >>> _fuse(["di", "l'"]), _fuse(["dire", "glie", "lo"]), _fuse(["da'", "mi"])
    ("dell'", 'dirglielo', 'dammi')
    """
    first, *rest = (form.lower() for form in forms)
    if first in _PREPOSITIONS and len(rest) == 1 and rest[0] in _ARTICLES:
        fused = _PREPOSITIONS[first] + _ARTICLES[rest[0]]
        return fused.capitalize() if forms[0][0].isupper() else fused
    if first == "con" or not _CLITICS.issuperset(rest):
        return None
    verb, clitics = forms[0], "".join(rest)
    if re.sub("(?<=a)i$|'$", "", first) in _SHORT_COMMANDS:
        verb = re.sub("(?<=a)i$|'$", "", verb)
        return verb + clitics[0] * (clitics[0] != "g") + clitics
    return re.sub("r?re$", "r", verb) + clitics


RULES = Language(
    underlying=_underlying,
    triggers=frozenset({*_VARIANTS, *_ELISIONS, *_WITH_D, *_BEFORE_SECOND}),
    sandhi=_sandhi,
    fuses=_fuses,
    fuse=_fuse,
    openers=("ma",),
    version=2,
)
