"""spaCy's English: the lemmas, features and contractions that the EWT treebank would give."""

from treespeak.grammar.tables import rows
from treespeak.languages.english import clearnlp, listed
from treespeak.languages.english.misparses import LISTS, SUBJECTS, verbs_of, word_list
from treespeak.languages.parses import VERBS, ParseRules, entries, features, look_up, plain_form
from treespeak.languages.patterns import rewrite
from treespeak.trees.attachment import dependents, head_of
from treespeak.trees.sentence import Contraction, Sentence, Word

_TAGS = {tag: features(own) for tags, own in LISTS["tags"].items() for tag in tags.split()}
_NOT_IN_EWT = ("Aspect", "ConjType", "PunctSide", "PunctType", "VerbType")
_PERSONAL = entries(LISTS["personal"], "PronType=Prs")
_POSSESSIVE = entries(LISTS["possessive"], "Case=Gen|Poss=Yes|PronType=Prs")
_DETERMINERS = entries(LISTS["determiners"])
_QUANTIFIERS = {form: kind for kind, own in LISTS["quantifiers"].items() for form in own.split()}
_AUXILIARIES = dict(rows(LISTS["auxiliaries"]))
_NOMINATIVE, _ACCUSATIVE = word_list("nominative"), word_list("accusative")


def _correct(sentence: Sentence) -> None:
    for word in sentence.words:
        own = {name: value for name, value in word.features.items() if name not in _NOT_IN_EWT}
        word.features = dict(_TAGS.get(word.xpos, own))
        _correct_closed_class(word, sentence)
    for word in sentence.words:
        if word.upos in VERBS:
            _correct_verb(word, sentence)
    rewrite(sentence, "en", "last")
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
    group = verbs_of(head, sentence)
    following = next((each for each in group if each.id > word.id), None)
    perfect = helps and following is not None and following.xpos in ("VBN", "VBD")
    word.upos = "AUX" if helps else word.upos if word.xpos == "MD" or word.lemma == "be" else "VERB"
    word.lemma = _AUXILIARIES.get(form, word.lemma.lower())
    if form in ("'d", "d"):
        word.lemma = "have" if perfect else "would"
        _tag(word, "VBD" if perfect else "MD")
    elif form in ("'s", "s"):
        word.lemma = "have" if perfect and word.relation == "aux" else "be"
    earlier = [each for each in group if each.id < word.id]
    if earlier and word.xpos in ("VBD", "VBP"):  # no finite verb follows an auxiliary
        _tag(word, "VBN" if word.xpos == "VBD" and earlier[-1].lemma in ("have", "be") else "VB")
    subject = _subject(head, sentence)
    if word.xpos == "VBN" and not helps and _is_passive(word, sentence):
        word.features["Voice"] = "Pass"
    elif word.xpos in ("VB", "VBP") and not earlier and _starts_clause(head, sentence):
        if subject is None and _is_confession(head, sentence):
            _tag(word, "VBP")
            word.features["Person"] = "1"
        elif subject is None and (word.xpos == "VB" or (helps and word.lemma == "do")):
            word.features = features("Mood=Imp|VerbForm=Fin")
        elif word.lemma != "be":
            _tag(word, "VBP")
    if word.xpos in ("VBD", "VBP") and subject:
        word.features |= _agreement(subject, word, sentence)


def _tag(word: Word, tag: str) -> None:
    word.xpos, word.features = tag, dict(_TAGS[tag])


def _is_confession(predicate: Word, sentence: Sentence) -> bool:
    """Whether a verb with no subject has lost its "I", and so is no command: "Don't know"."""
    below = {each.lemma.lower() for each in dependents(predicate, sentence)}
    if "please" in below or predicate.relation == "conj":
        return False
    if "do" not in below:
        return predicate.lemma in listed("reading.confessing")
    clauses = dependents(predicate, sentence, "ccomp")
    about = [plain_form(e) for each in clauses for e in dependents(each, sentence, *SUBJECTS)]
    doubts = predicate.lemma in word_list("doubting") and bool(clauses) and "you" not in about
    return doubts or predicate.lemma in word_list("denying")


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
    subjects = dependents(predicate, sentence, *SUBJECTS)
    if not subjects and predicate.relation == "conj":
        subjects = dependents(sentence.words[predicate.head - 1], sentence, *SUBJECTS)
    if not subjects:
        return None
    relative = subjects[0].features.get("PronType") == "Rel" and predicate.relation == "acl:relcl"
    return head_of(predicate, sentence) if relative else subjects[0]


def _agreement(subject: Word, verb: Word, sentence: Sentence) -> dict[str, str]:
    person, form = subject.features.get("Person", "3"), plain_form(verb)
    members = dependents(subject, sentence, "conj")
    joined = [link.lemma for each in members for link in dependents(each, sentence, "cc")]
    plural = subject.features.get("Number") == "Plur" or "and" in joined
    plural |= person == "3" and (verb.xpos == "VBP" or form == "were")
    return {"Number": "Plur" if plural and form != "was" else "Sing", "Person": person}


def _find_contractions(sentence: Sentence) -> None:
    covered = {each.last for each in sentence.contractions}
    for host, word in zip(sentence.words, sentence.words[1:], strict=False):
        attached = not host.space_after and host.form[-1].isalnum() and word.id not in covered
        clitic = plain_form(word) in word_list("clitics") and word.upos in (*VERBS, "PART", "PRON")
        if attached and clitic:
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
    prefixes=word_list("prefixes"),
    labels=clearnlp.LABELS,
    convert=clearnlp.convert,
    correct=_correct,
    sound_features=True,
)
