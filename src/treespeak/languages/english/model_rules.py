"""English: a and an, clitics, and the auxiliaries that a deep node's features call for."""

from collections.abc import Sequence

from treespeak.languages import Language
from treespeak.languages.english import WORDS
from treespeak.languages.english.morphology import MORPHOLOGY
from treespeak.languages.english.spelling import starts_with_vowel
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.tree import Node

_BEFORE_NT = dict(WORDS.rows("verbs.before_nt"))
_CLIPPED = {clipped: full for full, clipped in _BEFORE_NT.items()}
_NT = frozenset({"n't", "n’t", "nt"})
_STANDARD = {row[0]: frozenset(row) for row in WORDS.rows("model.standard")}
_MODALS = WORDS.set("model.modals")
# SR'11's deep graphs have no tags, so a label must mark an article or a possessive.
_UNTAGGED = {"AINV": "DET", "SUFFIX": "PART"}

_ARTICLES = {"Def": "the", "Ind": "a"}
_NONE, _ONE = (0, 0), (1, 1)


def _underlying(word: Word, sentence: Sentence) -> str:
    form = word.form.lower()
    if form == "an" and word.upos == "DET":
        return word.form[0]
    if form in _CLIPPED and word.upos == "AUX":
        return word.form[0] + _CLIPPED[form][1:]
    if form in ("'", "’") and word.upos == "PART":
        return form + "s"
    return word.form


def _sandhi(at: int, forms: Sequence[str], words: Sequence[Node]) -> str:
    form, word = forms[at], words[at]
    lowered = form.lower()
    upos = _UNTAGGED.get(word.relation) if word.upos == "_" else word.upos
    if lowered in ("a", "an"):
        following = next((each for each in forms[at + 1 :] if any(map(str.isalnum, each))), None)
        if upos != "DET" or following is None:
            return form
        return form[0] + "n" * starts_with_vowel(following)
    if lowered in _BEFORE_NT:
        clipped = at + 1 < len(forms) and forms[at + 1].lower() in _NT
        return form[0] + _BEFORE_NT[lowered][1:] if clipped else form
    if lowered in _NT:
        host = forms[at - 1] if at and words[at - 1].upos in ("AUX", "VERB", "_") else "'"
        stranded = host[0] in "'’" or host == "am"
        return "not" if stranded and word.lemma == "not" else form
    if at and upos == "PART" and forms[at - 1].endswith("s"):
        owner = words[at - 1]
        plural = owner.features.get("Number") in ("Plur", "Ptan") or forms[at - 1] != owner.lemma
        return form[0] if plural else form
    return form


def _roles(lemma: str, relation: str) -> list[str]:
    if relation == "det":
        return [lemma]
    if relation != "aux":
        return []
    return ["modal"] if lemma in _MODALS else [lemma]


def _limits(node: Node) -> dict[str, tuple[int, int]]:
    features = node.features
    aspect, mood = features.get("Aspect", ""), features.get("Mood")
    limits = {"be": _ONE if "Prog" in aspect else _NONE, "the": _NONE, "a": _NONE}
    if "Perf" in aspect:
        limits["have"] = _ONE
    if mood in ("Pot", "Nec", "Cnd") or features.get("Tense") == "Fut":
        limits["modal"] = _ONE
    elif "Tense" in features and mood != "Hab":
        limits["modal"] = _NONE
    if article := _ARTICLES.get(features.get("Definite", "")):
        determined = any(each.upos == "DET" or "Poss" in each.features for each in node.dependents)
        bare = article == "a" and features.get("Number") == "Plur"
        if not any(each.lemma == "an" for each in node.dependents):  # a node in GUM and LinES
            limits[article] = (0, 1) if determined or bare else _ONE
    if node.upos in ("ADJ", "NOUN", "PROPN", "PRON") and ("Tense" in features or mood):
        limits["copula"] = _ONE
    passive = node.pins.get("voice") == "passive" and "Tense" in features
    if passive and any(each.relation == "A2" for each in node.dependents):
        limits["passive"] = _ONE
    return limits


def _task_words(node: Node) -> None:
    if "graded" in node.options:
        node.dependents = [each for each in node.dependents if each.lemma not in ("more", "most")]
        degree = node.features.get("Degree", "Pos")
        if degree != "Pos" and degree not in MORPHOLOGY.entry(node.lemma, node.upos).forms:
            node.features["Degree"] = "Pos"
            grader = "more" if degree == "Cmp" else "most"
            node.dependents.append(Node(grader, "ADV", "A1INV", {"Degree": degree}))
    for each in list(node.dependents):
        role = each.options.get("role")
        if role == "determiner" and each.lemma in ("the", "a", "an"):
            node.features["Definite"] = "Def" if each.lemma == "the" else "Ind"
            node.dependents.remove(each)
        elif role == "owner" and each.upos == "PRON":
            each.lemma = {"I": "my", "it": "its"}.get(each.lemma, each.lemma)
            each.features["Poss"] = "Yes"
        elif role == "owner":
            each.pins["preposition"] = "'s"


RULES = Language(
    underlying=_underlying,
    triggers=frozenset({"a", "an", "'s", "’s", *_BEFORE_NT, *_NT}),
    sandhi=_sandhi,
    informal=lambda lemma, form: form not in _STANDARD.get(lemma, (form,)),
    openers=("but",),
    subject_first=True,
    filler_lemmas={"an": "a", "'": "'s", "'ll": "will", **_CLIPPED} | {m: m for m in _MODALS},
    roles=_roles,
    limits=_limits,
    task_words=_task_words,
)
