"""A verb with its auxiliaries: tense, aspect, modality, voice and do-support."""

from dataclasses import dataclass
from random import Random

from treespeak.training.data.synthetic import spelling
from treespeak.training.data.synthetic.phrases import Phrase, Token, pick

# A deep tree without pins keeps only the mood, so one modal of each mood is far the commonest.
_MODALS = {"can": 32, "could": 10, "may": 2, "might": 2, "must": 24, "should": 4, "would": 20}


@dataclass(slots=True)
class Inflection:
    """What a clause's verbs express. `tense` may also be `Imp`, `Inf` or `Ger`."""

    tense: str
    aspect: str = ""
    modal: str = ""
    negation: str = ""


def choose_inflection(rng: Random, aspects: dict[str, float]) -> Inflection:
    tense = pick(rng, {"Pres": 30, "Past": 33, "Fut": 17, "modal": 20})
    negation = pick(rng, {"": 68, "not": 28, "never": 4})
    if tense == "modal":
        modal = pick(rng, dict(_MODALS))
        aspect = "" if modal == "can" and rng.random() < 0.4 else pick(rng, aspects)
        return Inflection("Pres", aspect, "might" if modal == "can" and aspect else modal, negation)
    return Inflection(tense, pick(rng, aspects), "", negation)


def verb_group(
    verb: str, inflection: Inflection, subject: Phrase | None, passive: bool, inverted: bool
) -> list[Token]:
    """The auxiliaries and then the verb, each in the form that the one before it asks for."""
    tense = inflection.tense
    chain = []
    if modal := inflection.modal or ("will" if tense == "Fut" else ""):
        chain.append((modal, "aux", "Inf"))
    if "Perf" in inflection.aspect:
        chain.append(("have", "aux", "Perf"))
    if "Prog" in inflection.aspect:
        chain.append(("be", "aux", "Prog"))
    if passive:
        chain.append(("be", "aux:pass", "Pass"))
    needs_auxiliary = inverted or (inflection.negation == "not" and tense not in ("Inf", "Ger"))
    if needs_auxiliary and (tense == "Imp" or not (chain or verb == "be")):
        chain.insert(0, ("do", "aux", "Inf"))
    tokens = []
    shape = "Modal" if modal else tense
    for lemma, relation, next_shape in [*chain, (verb, "root", "")]:
        form, xpos, features = _inflect(lemma, shape, subject)
        tokens.append(Token(form, lemma, "AUX" if next_shape else "VERB", xpos, features, relation))
        shape = next_shape
    return tokens


def _inflect(lemma: str, shape: str, subject: Phrase | None) -> tuple[str, str, str]:
    match shape:
        case "Modal":
            return lemma, "MD", "VerbForm=Fin"
        case "Inf":
            return lemma, "VB", "VerbForm=Inf"
        case "Imp":
            return lemma, "VB", "Mood=Imp|VerbForm=Fin"
        case "Ger":
            return spelling.add_suffix(lemma, "ing"), "VBG", "VerbForm=Ger"
        case "Prog":
            return spelling.add_suffix(lemma, "ing"), "VBG", "Tense=Pres|VerbForm=Part"
        case "Perf" | "Pass":
            voice = "|Voice=Pass" * (shape == "Pass")
            return spelling.past_participle(lemma), "VBN", "Tense=Past|VerbForm=Part" + voice
    assert subject is not None
    person, number = subject.person, subject.number
    xpos = "VBD" if shape == "Past" else "VBZ" if (person, number) == ("3", "Sing") else "VBP"
    features = f"Mood=Ind|Number={number}|Person={person}|Tense={shape}|VerbForm=Fin"
    return spelling.finite(lemma, shape, person, number), xpos, features
