"""spaCy's English: the lemmas, features and contractions that the EWT treebank would give."""

import re

from treespeak.languages.english import clearnlp
from treespeak.languages.parses import (
    VERBS,
    ParseRules,
    entries,
    features,
    look_up,
    plain_form,
    word_set,
)
from treespeak.trees.attachment import dependents, head_of
from treespeak.trees.sentence import Contraction, Sentence, Word

_TAGS = {
    tag: features(column)
    for tags, column in {
        "NN NNP": "Number=Sing",
        "NNS NNPS": "Number=Plur",
        "JJ": "Degree=Pos",
        "JJR RBR": "Degree=Cmp",
        "JJS RBS": "Degree=Sup",
        "CD": "NumType=Card",
        "MD": "VerbForm=Fin",
        "VB": "VerbForm=Inf",
        "VBD": "Mood=Ind|Tense=Past|VerbForm=Fin",
        "VBP": "Mood=Ind|Tense=Pres|VerbForm=Fin",
        "VBZ": "Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin",
        "VBG": "Tense=Pres|VerbForm=Part",
        "VBN": "Tense=Past|VerbForm=Part",
    }.items()
    for tag in tags.split()
}
_NOT_IN_EWT = ("Aspect", "ConjType", "PunctSide", "PunctType", "VerbType")
_PERSONAL = entries(
    """
    i,me I Number=Sing|Person=1
    you you Person=2
    he,him he Gender=Masc|Number=Sing|Person=3
    she,her she Gender=Fem|Number=Sing|Person=3
    it it Gender=Neut|Number=Sing|Person=3
    we,us,'s we Number=Plur|Person=1
    they,them,'em they Number=Plur|Person=3
    myself myself Number=Sing|Person=1|Reflex=Yes
    yourself yourself Number=Sing|Person=2|Reflex=Yes
    himself himself Gender=Masc|Number=Sing|Person=3|Reflex=Yes
    herself herself Gender=Fem|Number=Sing|Person=3|Reflex=Yes
    itself itself Gender=Neut|Number=Sing|Person=3|Reflex=Yes
    ourselves ourselves Number=Plur|Person=1|Reflex=Yes
    yourselves yourselves Number=Plur|Person=2|Reflex=Yes
    themselves themselves Number=Plur|Person=3|Reflex=Yes
    """,
    "PronType=Prs",
)
_POSSESSIVE = entries(
    """
    my my Number=Sing|Person=1
    your your Person=2
    his his Gender=Masc|Number=Sing|Person=3
    her her Gender=Fem|Number=Sing|Person=3
    its its Gender=Neut|Number=Sing|Person=3
    our our Number=Plur|Person=1
    their their Number=Plur|Person=3
    """,
    "Case=Gen|Poss=Yes|PronType=Prs",
)
_DETERMINERS = entries("""
    the the Definite=Def|PronType=Art
    a,an a Definite=Ind|PronType=Art
    this this Number=Sing|PronType=Dem
    these this Number=Plur|PronType=Dem
    that that Number=Sing|PronType=Dem
    those that Number=Plur|PronType=Dem
""")
_QUANTIFIERS = {
    form: kind
    for kind, forms in {
        "Tot": "all both each every everybody everyone everything",
        "Neg": "no none neither nobody nothing never",
        "Ind": "some any another either somebody someone something anybody anyone anything",
    }.items()
    for form in forms.split()
}
_AUXILIARIES = {
    **{"ca": "can", "wo": "will", "sha": "shall", "'ll": "will", "ll": "will", "ai": "be"},
    **{"'ve": "have", "ve": "have", "'m": "be", "m": "be", "'re": "be", "re": "be"},
}
_CLITICS = word_set("n't nt 's s ' 'm m 're re 've ve 'll ll 'd d not na ta")
_SUBJECTS = ("nsubj:outer", "nsubj", "nsubj:pass", "csubj", "csubj:pass", "csubj:outer")
_NOMINATIVE, _ACCUSATIVE = word_set("i he she we they"), word_set("me him her us them 's 'em")


def _correct(sentence: Sentence) -> None:
    for word in sentence.words:
        own = {name: value for name, value in word.features.items() if name not in _NOT_IN_EWT}
        word.features = dict(_TAGS.get(word.xpos, own))
        _correct_closed_class(word, sentence)
        head = head_of(word, sentence)
        if head and word.relation in _SUBJECTS and head.relation in ("aux", "aux:pass"):
            word.head = head.head
    for word in sentence.words:
        if word.upos in VERBS:
            _correct_verb(word, sentence)
    _find_tag(sentence)
    _find_contractions(sentence)


def _correct_closed_class(word: Word, sentence: Sentence) -> None:
    form, head = plain_form(word), head_of(word, sentence)
    if word.upos in ("PRON", "DET") and word.xpos.startswith("W"):
        clauses = [head, head and head_of(head, sentence)]
        relative = form == "that" or any(c and c.relation == "acl:relcl" for c in clauses)
        word.features = {"PronType": "Rel" if relative else "Int"}
        word.features |= {"Poss": "Yes"} if form == "whose" else {}
    elif word.xpos == "WRB" and word.relation == "advmod":
        word.upos, word.features = "ADV", {"PronType": "Int"}
    elif word.upos in ("PRON", "DET") and word.relation == "nmod:poss" and form in _POSSESSIVE:
        word.upos = "PRON"
        look_up(word, _POSSESSIVE)
    elif word.upos == "PRON" and form in _PERSONAL:
        look_up(word, _PERSONAL)
        subject = word.relation.startswith(("nsubj", "expl")) and form not in _ACCUSATIVE
        word.features["Case"] = "Nom" if subject or form in _NOMINATIVE else "Acc"
    elif word.upos in ("PRON", "DET", "ADV") and form in _QUANTIFIERS:
        word.features["PronType"] = _QUANTIFIERS[form]
    elif word.upos in ("PRON", "DET"):
        look_up(word, _DETERMINERS)
    elif form in ("not", "n't", "nt"):
        word.lemma, word.upos, word.features = "not", "PART", {"Polarity": "Neg"}
    elif word.xpos == "POS":
        word.lemma = "'s"


def _correct_verb(word: Word, sentence: Sentence) -> None:
    form = plain_form(word)
    helps = word.relation in ("aux", "aux:pass", "cop")
    head = sentence.words[word.head - 1] if helps else word
    group = sorted([head, *dependents(head, sentence, "aux", "aux:pass", "cop")], key=_place)
    following = next((each for each in group if each.id > word.id), None)
    perfect = helps and following is not None and following.xpos in ("VBN", "VBD")
    word.upos = "AUX" if helps else word.upos if word.xpos == "MD" or word.lemma == "be" else "VERB"
    word.lemma = _AUXILIARIES.get(form, word.lemma.lower())
    if form in ("'d", "d"):
        word.lemma, word.xpos = ("have", "VBD") if perfect else ("would", "MD")
        word.features = dict(_TAGS[word.xpos])
    elif form in ("'s", "s"):
        word.lemma = "have" if perfect and word.relation == "aux" else "be"
    earlier = [each for each in group if each.id < word.id and each.upos in VERBS]
    if earlier and word.xpos in ("VBD", "VBP"):  # no finite verb follows an auxiliary
        word.xpos = "VBN" if word.xpos == "VBD" and earlier[-1].lemma in ("have", "be") else "VB"
        word.features = dict(_TAGS[word.xpos])
    elif word.xpos == "VBN" and word.relation == "conj" and len(group) == 1:
        leader = sentence.words[word.head - 1]
        if leader.xpos == "VBD" and word.form.endswith("ed"):  # "came and stayed"
            word.xpos, word.features = "VBD", dict(_TAGS["VBD"])
    subject = _subject(head, sentence)
    if word.xpos == "VBN" and not helps and _is_passive(word, sentence):
        word.features["Voice"] = "Pass"
    elif word.xpos == "VB" and not earlier and _starts_clause(head, sentence):
        if subject is None:
            word.features = features("Mood=Imp|VerbForm=Fin")
        elif word.lemma != "be":
            word.xpos, word.features = "VBP", dict(_TAGS["VBP"])
    if word.xpos in ("VBD", "VBP") and subject:
        word.features |= _agreement(subject, word, sentence)


def _place(word: Word) -> int:
    return word.id


def _is_passive(verb: Word, sentence: Sentence) -> bool:
    helpers = dependents(verb, sentence, "aux", "aux:pass")
    if not helpers and verb.relation == "conj":
        return "Voice" in sentence.words[verb.head - 1].features
    return not helpers or helpers[-1].relation == "aux:pass"


def _starts_clause(predicate: Word, sentence: Sentence) -> bool:
    """Whether a verb with no auxiliary before it must be finite here."""
    if dependents(predicate, sentence, "mark"):
        return False
    if predicate.relation == "conj":
        return sentence.words[predicate.head - 1].features.get("Mood") == "Imp"
    return predicate.relation in ("root", "parataxis")


def _subject(predicate: Word, sentence: Sentence) -> Word | None:
    subjects = dependents(predicate, sentence, *_SUBJECTS)
    if not subjects and predicate.relation == "conj":
        subjects = dependents(sentence.words[predicate.head - 1], sentence, *_SUBJECTS)
    if not subjects:
        return None
    relative = subjects[0].features.get("PronType") == "Rel" and predicate.relation == "acl:relcl"
    return head_of(predicate, sentence) if relative else subjects[0]


def _agreement(subject: Word, verb: Word, sentence: Sentence) -> dict[str, str]:
    person, form = subject.features.get("Person", "3"), plain_form(verb)
    joined = [
        conjunction.lemma
        for conjunct in dependents(subject, sentence, "conj")
        for conjunction in dependents(conjunct, sentence, "cc")
    ]
    plural = subject.features.get("Number") == "Plur" or "and" in joined
    plural |= person == "3" and (verb.xpos == "VBP" or form == "were")
    return {"Number": "Plur" if plural and form != "was" else "Sing", "Person": person}


def _find_tag(sentence: Sentence) -> None:
    """The parser takes the "doesn't it" that ends a question for a clause of its own."""
    tags = " ".join(each.xpos for each in sentence.words[-5:])
    if (found := re.search(r", ((MD|VB[DPZ]) (RB )?(PRP|EX) \.)$", tags)) is None:
        return
    verb, *rest = sentence.words[-len(found[1].split()) :]
    root = next(each for each in sentence.words if not each.head)
    helps = verb.xpos == "MD" or verb.lemma in ("be", "do", "have")
    if helps and rest[-1].form == "?" and root.id < verb.id:
        verb.head, verb.relation, verb.upos = root.id, "parataxis", "AUX"
        for each in rest[:-1]:
            each.head, each.relation = verb.id, "advmod" if each.xpos == "RB" else "nsubj"


def _find_contractions(sentence: Sentence) -> None:
    covered = {each.last for each in sentence.contractions}
    for host, word in zip(sentence.words, sentence.words[1:], strict=False):
        attached = not host.space_after and host.form[-1].isalnum() and word.id not in covered
        if (
            attached
            and plain_form(word) in _CLITICS
            and word.upos in ("AUX", "PART", "VERB", "PRON")
        ):
            if sentence.contractions and sentence.contractions[-1].last == host.id:
                token = sentence.contractions[-1]
            else:
                token = Contraction(host.id, host.id, host.form)
                sentence.contractions.append(token)
            token.last, token.form = word.id, token.form + word.form
            token.space_after = word.space_after
    for token in sentence.contractions:
        for word in sentence.words[token.first - 1 : token.last]:
            word.space_after = True


RULES = ParseRules(
    prefixes=word_set("co counter cross de e mis over pre re self sub un under"),
    labels=clearnlp.LABELS,
    convert=clearnlp.convert,
    correct=_correct,
    sound_features=True,
)
