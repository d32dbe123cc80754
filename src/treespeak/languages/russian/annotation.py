"""Russian treebanks annotate one construction in several ways. The reader is given one of them."""

import html
from dataclasses import fields, replace
from operator import attrgetter

from treespeak.languages.russian import NUMBERS, VERBS
from treespeak.languages.russian.declension import without_yo
from treespeak.languages.russian.government import EXTENTS
from treespeak.languages.russian.morphology import MORPHOLOGY
from treespeak.languages.russian.pronouns import POSSESSIVES, determiner_lemma
from treespeak.trees.sentence import Contraction, Sentence, Word
from treespeak.trees.syntax import kind

MUST = frozenset(["должен", "должна", "должно", "должны"])
DASHES = frozenset("-–—―")
_FIELDS = attrgetter(*(each.name for each in fields(Word)))  # which copies faster than `replace`
_AGREEING = ("Number", "Gender")
_NOMINAL = ("nsubj", "obj", "iobj", "obl", "nmod")
_OWNING = frozenset([*POSSESSIVES.values(), "ее"]) - {"чей", "ничей"}


def prepare(sentence: Sentence) -> Sentence:
    words = [Word(*_FIELDS(word)) for word in sentence.words]
    escaped: list[Contraction] = []  # GSD has its closing quotation marks as HTML
    below: list[list[Word]] = [[] for _ in range(len(words) + 1)]
    for word in words:
        below[word.head].append(word)
    for word in words:
        if word.upos == "PUNCT":
            if (mark := html.unescape(word.form)) != word.form and not sentence.contractions:
                escaped.append(Contraction(word.id, word.id, word.form, word.space_after))
                word.form = mark
            continue
        _mend_lemma(word)
        form = word.form.lower()
        if form in VERBS.predicatives or form in MUST or form in ("нет", "нету", "есть"):
            _mend_predicate(word, form, below)
        elif word.upos in ("VERB", "AUX"):
            _mend_verb(word, form, below[word.id])
            _mend_participle(word, words[word.head - 1], below[word.id])
        elif word.upos in ("DET", "ADJ", "NUM") and form.isalpha():
            _mend_agreeing(word, below[word.id])
        _mend_relation(word, form, words[word.head - 1], below)
    return replace(sentence, words=words, contractions=sentence.contractions or escaped)


def _mend_relation(word: Word, form: str, head: Word, below: list[list[Word]]) -> None:
    own, beside = ({each.relation for each in below[at]} for at in (word.id, word.head))
    if (form, word.relation) == ("ни", "cc") and head.relation != "conj" and "conj" in beside:
        word.relation = "cc:preconj"
    elif word.relation == "nsubj" and word.features.get("Case") == "Dat" and "case" not in own:
        word.relation = "iobj"
    elif word.relation == "nsubj" and head.upos == "NOUN" and kind(head) in _NOMINAL:
        word.relation = "nmod" if word.features.get("Case") == "Gen" else "nsubj"
    elif word.relation == "nmod" and "case" in own and word.id < head.id and not head.head:
        dashed = any(e.form[0] in DASHES for e in below[head.id] if word.id < e.id < head.id)
        word.relation = "obl" if dashed or head.upos == "ADJ" else "nmod"  # С мая — директор.
    elif word.upos == "PRON" and "fixed" in own and kind(word) not in ("nsubj", "obj", "iobj"):
        word.upos, word.relation = "ADV", word.relation.replace("det", "advmod")  # тем не менее
    elif word.features.get("VerbForm") == "Conv" and form in VERBS.frozen_converbs:
        word.upos, word.lemma = "ADV", form
    elif form == "ни" and kind(head) in ("nummod", "det", "amod"):
        word.head = head.head  # ни один человек
    elif word.relation == "advmod" and kind(head) == "nummod":
        if any(word.id < e.id < head.id and e.relation == "case" for e in below[head.head]):
            word.head = head.head  # примерно в 90 странах
    elif head.lemma == "не" and word.relation == "advmod" and word.head and head.head:
        word.head = head.head  # просто не
    elif form == "это" and word.relation in ("cop", "aux", "mark"):
        word.relation = "expl"
    elif form in ("то", "так", "тогда", "тем") and word.relation == "mark" and not own:
        word.upos, word.relation = "PART", "advmod"  # если …, то
    elif word.relation == "obl" and "case" not in own and not {"nsubj", "nsubj:pass"} & beside:
        counts = {e.features.get("Case") for e in below[word.id] if e.relation == "nummod:gov"}
        word.relation = "nsubj" if "Nom" in counts and word.lemma not in EXTENTS else "obl"


def _mend_lemma(word: Word) -> None:
    """Older treebanks have lemmas in capitals, and a woman's surname under the man's."""
    if word.lemma.isupper() and not word.form.isupper():
        word.lemma = word.lemma.title() if word.upos == "PROPN" else word.lemma.lower()
    stem = word.form[: word.form.rfind("ё") + 1]
    if stem and word.upos != "VERB" and word.lemma.lower().startswith(without_yo(stem.lower())):
        spelt = word.lemma[: len(stem) - 1] + "ё" + word.lemma[len(stem) :]
        if word.upos != "NOUN" or MORPHOLOGY.dictionary.look_up(spelt, "NOUN"):
            word.lemma = spelt
    misread = word.upos == "NOUN" and word.lemma == word.form + "а"
    if word.lemma in ("все", "весь") and word.upos == "PRON":
        word.lemma = "всё" if word.features.get("Number") == "Sing" else "все"
    elif word.features.get("Case") == "Nom" and (word.upos == "PROPN" or misread):
        word.lemma = word.form
    elif word.upos == "PROPN" and word.features.get("Gender") == "Fem":
        if word.lemma.endswith(("ов", "ев", "ёв", "ин")) and word.form[-2:] in ("ой", "ву", "ну"):
            word.lemma += "а"
        elif word.lemma.endswith("кий"):
            word.lemma = word.lemma[:-2] + "ая"


def _mend_predicate(word: Word, form: str, below: list[list[Word]]) -> None:
    """Нет and есть are forms of быть, and a modal word is a verb if it has an infinitive."""
    if form in ("нет", "нету", "есть"):
        objects = (e for e in below[word.id] if kind(e) in ("obj", "iobj") and form != "есть")
        absent = [each for each in objects if each.features.get("Case") == "Gen"]
        subjects = [each for each in below[word.id] if kind(each) == "nsubj"] or absent[:1]
        if word.lemma == "быть" or (form != "есть" and (subjects or word.upos == "VERB")):
            word.lemma, word.upos = "быть", "AUX" if kind(word) == "cop" else "VERB"
            word.features = {"Mood": "Ind", "Tense": "Pres", "VerbForm": "Fin"}
            for each in subjects:
                each.relation = "nsubj"
        return
    infinitives = [each for each in below[word.id] if kind(each) in ("xcomp", "csubj", "ccomp")]
    if word.upos != "NOUN":
        word.lemma, word.upos = ("должен", "ADJ") if form in MUST else (form, "ADV")
        word.features = word.features | {"Variant": "Short"}
        for each in infinitives:
            each.relation = "xcomp" if form in MUST else "csubj"
        if len(infinitives) == 1 and _is_lone_infinitive(infinitives[0], below):
            word.upos, infinitives[0].relation = "VERB", "xcomp"
            for each in below[word.id]:
                each.relation = {"cop": "aux"}.get(each.relation, each.relation)


def _is_lone_infinitive(word: Word, below: list[list[Word]]) -> bool:
    own = below[word.id]
    verbs = [word, *(each for each in own if kind(each) in ("aux", "cop"))]
    apart = any(kind(each) in ("conj", "nsubj", "mark") or each.lemma == "не" for each in own)
    apart |= word.id < word.head or any(kind(each) == "obj" for each in below[word.head])
    return not apart and any(each.features.get("VerbForm") == "Inf" for each in verbs)


def _mend_verb(word: Word, form: str, below: list[Word]) -> None:
    """A verb in -ся is the passive of another only if the parse says so."""
    if not form.endswith(("ся", "сь")):
        return
    own = word.lemma.lower()
    base = own[:-2] if own.endswith(("ся", "сь")) else own
    passive = any(each.relation in ("obl:agent", "nsubj:pass") for each in below)
    passive |= base == own and word.features.get("Voice") == "Pass"
    entry = MORPHOLOGY.find(base, "VERB") if passive else None
    able = entry and "imperfective" in entry.flags and "intransitive" not in entry.flags
    if able and word.features.get("VerbForm") != "Part":
        word.lemma, word.features = base, word.features | {"Voice": "Pass"}
    else:
        word.lemma = base + ("сь" if base.endswith("ти") else "ся")
        word.features = word.features | {"Voice": "Mid"}
        for each in below:
            each.relation = {"obl:agent": "obl"}.get(each.relation, each.relation)


def _mend_participle(word: Word, head: Word, below: list[Word]) -> None:
    """A long participle is an adjective if it is a predicate, graded, rare or joined to one."""
    if word.features.get("VerbForm") != "Part" or word.features.get("Variant") == "Short":
        return
    joined = [head] if word.relation == "conj" else [e for e in below if e.relation == "conj"]
    stated = kind(word) in ("root", "xcomp", *_NOMINAL) or any(kind(e) == "nsubj" for e in below)
    differs = any(head.features.get(k, v) != v for k, v in word.features.items() if k in _AGREEING)
    stated |= any(each.lemma == "самый" for each in below)
    differs &= head.upos in ("NOUN", "PROPN") and word.id < head.id
    unknown = not MORPHOLOGY.find(word.lemma, "VERB") and word.relation in ("amod", "acl")
    if stated or differs or unknown or any(each.upos in ("ADJ", "NOUN") for each in joined):
        entry = MORPHOLOGY.as_adjective(word.form.lower(), MORPHOLOGY.entry(word.lemma, "VERB"))
        if entry.upos == "ADJ":
            word.lemma, word.upos = entry.lemma, "ADJ"
            word.relation = "amod" if word.relation == "acl" else word.relation
            for each in below:
                each.relation = "cop" if kind(each) == "aux" else each.relation
            _mend_agreeing(word, below)


def _mend_agreeing(word: Word, below: list[Word]) -> None:
    """What agrees as an adjective does is one, and an adjective with no noun is a noun."""
    relation, lemma = kind(word), word.lemma.lower()
    if lemma == "один" and relation != "nummod" and relation != "compound":
        word.upos = "ADJ" if relation in ("amod", "det", "advmod", "acl") else "PRON"
        word.relation = "amod" if relation == "det" else word.relation
    elif lemma in NUMBERS.scales and any(kind(each) in ("nummod", "compound") for each in below):
        word.upos = "NOUN"
        for each in below:
            each.relation = {"compound": "nummod"}.get(each.relation, each.relation)
    elif word.upos == "DET" and relation == "det" and without_yo(word.form.lower()) in _OWNING:
        word.relation = "nmod:poss"
    elif word.upos == "DET" and lemma not in _OWNING and "Case" in word.features:
        lone = lemma == "сам" or relation in ("amod", "acl", "advmod")
        odd = word.id > word.head or lemma == "некоторый" or not determiner_lemma(lemma)
        if (lone and relation != "det") or (relation == "det" and odd):
            word.upos, word.relation = "ADJ", "amod"
            word.lemma = {"все": "весь", "много": "многий", "многие": "многий"}.get(lemma, lemma)
    elif word.upos == "ADJ" and relation in _NOMINAL and "Case" in word.features:
        column = word.features.get("Gender", "Masc")
        if (entry := MORPHOLOGY.find(lemma, "ADJ")) and f"Nom.{column}" in entry.forms:
            word.upos, word.lemma = "NOUN", entry.forms[f"Nom.{column}"]
