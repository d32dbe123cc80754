"""Random built trees in each language, from a few everyday words."""

from dataclasses import dataclass

from hypothesis import strategies as st

from treespeak import build
from treespeak.languages import grammar_for


@dataclass(frozen=True)
class Words:
    nouns: list[str]
    verbs: list[str]
    adjectives: list[str]
    pronouns: list[str]
    preposition: list[str]
    conjunctions: list[str]
    negations: list[str]


def _words(*groups):
    return Words(*(group.split(",") for group in groups))


LANGUAGES = {
    "en": _words(
        "cat,letter,child,apple,teacher,house,garden,city,hour",
        "see,paint,take,find,sell",
        "small,old,expensive",
        "I,you,he,she,we,they",
        "with,without",
        "and,or,because",
        "not,cannot",
    ),
    "fr": _words(
        "chat,lettre,garçon,pomme,homme,maison,jardin,ville,journal",
        "voir,dessiner,prendre,trouver,vendre",
        "petit,vieux,rouge",
        "je,tu,il,elle,nous,ils",
        "avec,pour",
        "et,ou,parce que",
        "pas",
    ),
    "es": _words(
        "gato,carta,niño,manzana,hombre,casa,jardín,ciudad,árbol",
        "ver,pintar,tomar,encontrar,vender",
        "pequeño,viejo,rojo",
        "yo,tú,él,ella,nosotros,ellos",
        "con,para",
        "y,o,porque",
        "no",
    ),
    "pt": _words(
        "gato,carta,menino,maçã,homem,casa,jardim,cidade,jornal",
        "ver,pintar,levar,encontrar,vender",
        "pequeno,velho,vermelho",
        "eu,tu,ele,ela,nós,eles",
        "com,para",
        "e,ou,porque",
        "não",
    ),
    "it": _words(
        "gatto,lettera,bambino,mela,uomo,casa,giardino,studente,albero",
        "vedere,dipingere,prendere,trovare,vendere",
        "piccolo,vecchio,rosso",
        "io,tu,lui,lei,noi,loro",
        "con,per",
        "e,o,perché",
        "non",
    ),
    "de": _words(
        "Katze,Brief,Kind,Apfel,Mann,Haus,Garten,Stadt,Baum",
        "sehen,malen,nehmen,finden,abholen",
        "klein,alt,teuer",
        "ich,du,er,wir",
        "mit,ohne",
        "und,oder,weil",
        "nicht,kein",
    ),
    "ru": _words(
        "кошка,письмо,ребёнок,яблоко,учитель,дом,сад,город,дерево",
        "покупать,рисовать,показывать,искать,продавать",
        "маленький,старый,красный",
        "я,ты,он,она,мы,они",
        "для,без",
        "и,или,потому что",
        "не",
    ),
}
CODES = [code for code in LANGUAGES if grammar_for(code)]


def optional(options, kind, names):
    """A strategy for some of these options, each with a value that the language has."""
    values = {
        name: st.sampled_from(options[kind][name] or [{"voice": "passive"}.get(name, True)])
        for name in names
        if name in options[kind]
    }
    return st.fixed_dictionaries({}, optional=values)


@st.composite
def noun_phrases(draw, code, lemma, **fixed):
    words, options = LANGUAGES[code], grammar_for(code).options
    chosen = draw(optional(options, "noun", ["number", "definite"]))
    adjectives = draw(st.lists(st.sampled_from(words.adjectives), max_size=1))
    extra = draw(st.sampled_from(["", "", "count", "owner"]))
    if extra == "count":
        chosen = {"count": draw(st.sampled_from([1, 2, 5, 21]))}
    elif extra == "owner":
        chosen.pop("definite", None)
        chosen["owner"] = build.pronoun(draw(st.sampled_from(words.pronouns)))
    return build.noun(lemma, *map(build.adjective, adjectives), **chosen | fixed)


@st.composite
def clauses(draw, code, pronouns=True):
    """A transitive clause in which no lemma of a noun comes twice."""
    words, options = LANGUAGES[code], grammar_for(code).options
    nouns = list(draw(st.permutations(words.nouns)))

    def argument():
        if pronouns and draw(st.integers(0, 3)) == 0:
            return build.pronoun(draw(st.sampled_from(words.pronouns)))
        return draw(noun_phrases(code, nouns.pop()))

    modifiers = []
    if draw(st.booleans()):
        preposition = draw(st.sampled_from(words.preposition))
        modifiers.append(draw(noun_phrases(code, nouns.pop(), preposition=preposition)))
    if draw(st.integers(0, 3)) == 0:
        because = {"conjunction": words.conjunctions[2], "tense": "Past"}
        modifiers.append(
            build.verb(words.verbs[1], subject=argument(), object=argument(), **because)
        )
    chosen = draw(optional(options, "clause", ["tense", "aspect", "voice", "negated"]))
    chosen["question"] = draw(st.booleans())
    lemma = draw(st.sampled_from(words.verbs))
    return build.verb(lemma, *modifiers, subject=argument(), object=argument(), **chosen)
