"""Noun phrases, and the adjectives and prepositions that go with them."""

from collections.abc import Sequence
from random import Random

from treespeak.training.data.synthetic import spelling, vocabulary
from treespeak.training.data.synthetic.phrases import Phrase, comma, pick, word

ANIMATE = vocabulary.PEOPLE + vocabulary.ANIMALS
INANIMATE = vocabulary.THINGS + vocabulary.MASSES
_PLACES = tuple(vocabulary.PLACES)

# The subject, object and possessive forms, then the person, number and gender.
_PRONOUNS = {
    "I": ("me", "my", "1", "Sing", ""),
    "you": ("you", "your", "2", "", ""),
    "he": ("him", "his", "3", "Sing", "Masc"),
    "she": ("her", "her", "3", "Sing", "Fem"),
    "it": ("it", "its", "3", "Sing", "Neut"),
    "we": ("us", "our", "1", "Plur", ""),
    "they": ("them", "their", "3", "Plur", ""),
}
_REFLEXIVES = {"I": "myself", "you": "yourself", "he": "himself", "she": "herself"}
_REFLEXIVES |= {"it": "itself", "we": "ourselves", "they": "themselves"}
_QUANTIFIERS = {"some": "Ind", "any": "Ind", "another": "Ind", "no": "Neg"}
_QUANTIFIERS |= {"every": "Tot", "each": "Tot", "all": "Tot", "both": "Tot"}


def pronoun(lemma: str, case: str, reflexive: bool = False) -> Phrase:
    accusative, genitive, person, number, gender = _PRONOUNS[lemma]
    features = f"Case={case}|Person={person}|PronType=Prs"
    features += f"|Number={number}" * bool(number) + f"|Gender={gender}" * bool(gender)
    if reflexive:
        return word(_REFLEXIVES[lemma], "PRON", "PRP", features + "|Reflex=Yes")
    if case == "Gen":
        return word(genitive, "PRON", "PRP$", features + "|Poss=Yes")
    phrase = word(lemma, "PRON", "PRP", features, accusative if case == "Acc" else lemma)
    phrase.person, phrase.number = person, number or "Sing"
    return phrase


def proper_noun(lemma: str) -> Phrase:
    return word(lemma, "PROPN", "NNP", "Number=Sing")


def name(rng: Random) -> Phrase:
    phrase = proper_noun(rng.choice(vocabulary.FIRST_NAMES))
    if rng.random() < 0.2:
        phrase.append(proper_noun(rng.choice(vocabulary.SURNAMES)), "flat")
    return phrase


def bare_noun(lemma: str, number: str) -> Phrase:
    form, xpos = (spelling.plural(lemma), "NNS") if number == "Plur" else (lemma, "NN")
    phrase = word(lemma, "NOUN", xpos, f"Number={number}", form)
    phrase.number = number
    return phrase


def plain_adjective(lemma: str) -> Phrase:
    return word(lemma, "ADJ", "JJ", "Degree=Pos")


def adjective(rng: Random, degree: str = "Pos") -> Phrase:
    short = rng.random() < 0.6
    lemma = rng.choice(vocabulary.SHORT_ADJECTIVES if short else vocabulary.LONG_ADJECTIVES)
    if degree == "Pos":
        return plain_adjective(lemma)
    grade = "R" if degree == "Cmp" else "S"
    if short:
        return word(lemma, "ADJ", "JJ" + grade, f"Degree={degree}", spelling.graded(lemma, degree))
    adverb = word("more" if degree == "Cmp" else "most", "ADV", "RB" + grade, f"Degree={degree}")
    return plain_adjective(lemma).prepend(adverb, "advmod")


def article(definite: bool) -> Phrase:
    features = f"Definite={'Def' if definite else 'Ind'}|PronType=Art"
    return word("the" if definite else "a", "DET", "DT", features)


def common_noun(
    rng: Random, lemmas: Sequence[str], determiner: str = "", number: str = ""
) -> Phrase:
    """A noun with its modifiers, and a determiner of the given kind or of any."""
    lemma = rng.choice(lemmas)
    mass = lemma in vocabulary.MASSES
    determiner = determiner or pick(
        rng,
        {"definite": 46, "indefinite": 26, "possessive": 11, "genitive": 3}
        | {"demonstrative": 6, "quantifier": 4, "numeral": 4},
    )
    if mass:
        number = "Sing"
    elif determiner == "numeral":
        number = "Plur" if rng.random() < 0.88 else "Sing"
    phrase = bare_noun(lemma, number or pick(rng, {"Sing": 58, "Plur": 42}))
    if lemma in vocabulary.THINGS and rng.random() < 0.04:
        phrase.prepend(bare_noun(rng.choice(vocabulary.MODIFYING_NOUNS), "Sing"), "compound")
    if rng.random() < 0.17:
        degree = pick(rng, {"Pos": 8, "Cmp": 1, "Sup": 2 * (determiner == "definite")})
        modifier = adjective(rng, degree)
        if degree == "Pos" and rng.random() < 0.1:
            modifier.prepend(word("very", "ADV", "RB"), "advmod")
        phrase.prepend(modifier, "amod")
    return _determine(rng, phrase, determiner, mass)


def _determine(rng: Random, phrase: Phrase, kind: str, mass: bool) -> Phrase:
    plural = phrase.number == "Plur"
    match kind:
        case "definite":
            phrase.prepend(article(True), "det")
        case "indefinite" if not (plural or mass):
            phrase.prepend(article(False), "det")
        case "possessive":
            phrase.prepend(pronoun(rng.choice(list(_PRONOUNS)), "Gen"), "nmod:poss")
        case "genitive":
            owner = name(rng) if rng.random() < 0.4 else common_noun(rng, ANIMATE, "definite")
            bare = owner.number == "Plur" and owner.head.form.endswith("s")
            owner.append(word("'s", "PART", "POS", form="'" if bare else "'s"), "case")
            phrase.prepend(owner, "nmod:poss")
        case "demonstrative":
            lemma, many = rng.choice([("this", "these"), ("that", "those")])
            features = f"Number={phrase.number}|PronType=Dem"
            phrase.prepend(word(lemma, "DET", "DT", features, many if plural else lemma), "det")
        case "numeral" if not mass:
            lemma = rng.choice(vocabulary.NUMERALS) if plural else "one"
            features = f"NumForm={'Digit' if lemma.isdigit() else 'Word'}|NumType=Card"
            phrase.prepend(word(lemma, "NUM", "CD", features), "nummod")
            if plural and rng.random() < 0.2:
                phrase.prepend(article(True), "det")
        case "quantifier":
            choices = "some all both many several" if plural else "every each another"
            return _determine(rng, phrase, "some" if mass else rng.choice(choices.split()), mass)
        case "many" | "several":
            phrase.prepend(plain_adjective(kind), "amod")
        case "how many":
            amount = plain_adjective("much" if mass else "many")
            phrase.prepend(
                amount.prepend(word("how", "ADV", "WRB", "PronType=Int"), "advmod"), "amod"
            )
        case "which":
            phrase.prepend(word("which", "DET", "WDT", "PronType=Int"), "det")
        case _ if kind in _QUANTIFIERS:
            phrase.prepend(word(kind, "DET", "DT", f"PronType={_QUANTIFIERS[kind]}"), "det")
    return phrase


def noun_phrase(rng: Random, case: str, animate: bool = True) -> Phrase:
    """Any argument: a pronoun, a name, a common noun or a coordination."""
    lemmas = ANIMATE if animate else INANIMATE
    personal = (36 if case == "Nom" else 24) if animate else 10
    weights = {"noun": 52.0, "personal": personal, "other": 3, "name": 9 * animate, "list": 5}
    match pick(rng, weights):
        case "personal":
            people = {"I": 5.0, "you": 4, "he": 3, "she": 3, "it": 1, "we": 3, "they": 3}
            return pronoun(pick(rng, people if animate else {"it": 2, "they": 1}), case)
        case "other":
            return _other_pronoun(rng, animate)
        case "name":
            return name(rng)
        case "list":
            return _coordination(rng, case, animate)
    phrase = common_noun(rng, lemmas)
    if not animate and case == "Nom" and rng.random() < 0.1:
        phrase.append(place(rng), "nmod")
    return phrase


def _other_pronoun(rng: Random, animate: bool) -> Phrase:
    if animate:
        lemma = rng.choice(["someone", "everyone", "somebody", "everybody"])
    else:
        lemma = rng.choice(["something", "everything", "this", "that"])
    kind = {"so": "Ind", "ev": "Tot", "th": "Dem"}[lemma[:2]]
    return word(lemma, "PRON", "DT" if kind == "Dem" else "NN", f"Number=Sing|PronType={kind}")


def _coordination(rng: Random, case: str, animate: bool) -> Phrase:
    # Members joined by "or" share a number, so that agreement is beyond dispute.
    conjunction = pick(rng, {"and": 6, "or": 1})
    number = rng.choice(["Sing", "Plur"]) if conjunction == "or" else ""
    named = animate and number != "Plur" and rng.random() < 0.4
    lemmas = ANIMATE if animate else vocabulary.THINGS
    determiner = pick(rng, {"definite": 3, "indefinite": 2, "possessive": 1})
    members = [
        name(rng) if named else common_noun(rng, lemmas, determiner, number)
        for _ in range(pick(rng, {2: 4, 3: 1}))
    ]
    if animate and conjunction == "and" and rng.random() < 0.3:
        lemma = rng.choice(["I", "I", "you", "he", "she"])
        members[-1 if lemma == "I" else 0] = pronoun(lemma, case)
    person = min(member.person for member in members)
    phrase = coordinate(members, conjunction)
    phrase.person, phrase.number = person, number or "Plur"
    return phrase


def coordinate(members: list[Phrase], conjunction: str) -> Phrase:
    first, *middle, last = members
    for member in middle:
        first.append(member.prepend(comma(), "punct"), "conj")
    last.prepend(word(conjunction, "CCONJ", "CC"), "cc")
    if conjunction == "but":
        last.prepend(comma(), "punct")
    return first.append(last, "conj")


def with_preposition(preposition: str, phrase: Phrase) -> Phrase:
    return phrase.prepend(word(preposition, "ADP", "IN"), "case")


def place(rng: Random) -> Phrase:
    """Where something is. The preposition is nearly always the usual one for the place."""
    if rng.random() < 0.18:
        phrase, usual = proper_noun(rng.choice(vocabulary.REGIONS)), "in"
    else:
        determiner = pick(rng, {"definite": 8, "indefinite": 1, "possessive": 1})
        phrase = common_noun(rng, _PLACES, determiner, pick(rng, {"Sing": 9, "Plur": 1}))
        usual = vocabulary.PLACES[phrase.head.lemma]
    unusual = rng.random() < 0.2
    return with_preposition(rng.choice(vocabulary.PREPOSITIONS) if unusual else usual, phrase)
