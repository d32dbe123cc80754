"""spaCy's English: the relations, lemmas, features and contractions that EWT would give."""

from treespeak.grammar.tables import rows
from treespeak.languages.english import misparses
from treespeak.languages.english.misparses import PARSES, word_list
from treespeak.languages.parses import VERBS, ParseRules, entries, features, look_up, plain_form
from treespeak.languages.patterns import rewrite
from treespeak.trees import attachment
from treespeak.trees.sentence import Contraction, Sentence

_TAGS = {tag: features(own) for tags, own in PARSES["tags"].items() for tag in tags.split()}
_NOT_IN_EWT = ("Aspect", "ConjType", "PunctSide", "PunctType", "VerbType")
_CLOSED = {**entries(PARSES["personal"], "PronType=Prs"), **entries(PARSES["determiners"])}
_POSSESSIVE = _CLOSED | dict(entries(PARSES["possessive"], "Case=Gen|Poss=Yes|PronType=Prs"))
_AUXILIARIES = dict(rows(PARSES["auxiliaries"]))


def _convert(sentence: Sentence) -> None:
    """From the ClearNLP dependencies of spaCy's English pipelines to UD."""
    for word in sentence.words:
        word.relation = PARSES["renamed"].get(word.relation, word.relation)
    rewrite(sentence, "en", "labels")
    for word in sentence.words:
        misparses.retag(word, sentence)
    rewrite(sentence, "en", "early")
    attachment.flatten_conjuncts(sentence)
    rewrite(sentence, "en", "heads")
    for word in sentence.words:
        word.relation = PARSES["remaining"].get(word.relation, word.relation)
    rewrite(sentence, "en", "late")
    misparses.mend(sentence)
    attachment.attach_punctuation(sentence)


def _correct(sentence: Sentence) -> None:
    for word in sentence.words:
        if word.upos in VERBS:
            word.lemma = _AUXILIARIES.get(plain_form(word), word.lemma.lower())
    rewrite(sentence, "en", "verbs")
    for word in sentence.words:
        own = {name: value for name, value in word.features.items() if name not in _NOT_IN_EWT}
        word.features = dict(_TAGS.get(word.xpos, own))
        if word.upos in ("PRON", "DET"):
            look_up(word, _POSSESSIVE if word.relation == "nmod:poss" else _CLOSED)
    rewrite(sentence, "en", "features")
    _find_contractions(sentence)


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
    labels=frozenset({*PARSES["renamed"], *PARSES["remaining"]}),
    convert=_convert,
    correct=_correct,
    sound_features=True,
)
