"""Reading a parsed German noun phrase, and giving its words the endings of a case."""

import re

from treespeak.editing.clauses import members
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.punctuation import core
from treespeak.editing.words import Word
from treespeak.grammar.phrases import Agreement
from treespeak.grammar.words.dictionary import Entry
from treespeak.grammar.words.morphology import Features
from treespeak.languages.german.declension import (
    INVARIABLE,
    MIXED,
    OTHER_PRONOUNS,
    PERSONAL,
    POLITE,
    WEAK,
    determiner,
    determiner_stem,
    personal,
    relative_pronoun,
)
from treespeak.languages.german.editing.spelling import in_its_spelling
from treespeak.languages.german.editing.verbs import is_polite
from treespeak.languages.german.government import CASE_AFTER
from treespeak.languages.german.morphology import CASES, MORPHOLOGY, ending

_GENDERS = ("Masc", "Fem", "Neut")
_MEASURES = ("paar", "bisschen", "bißchen", "wenig")
ENDING = re.compile("e[mnrs]?$")


def entry_of(noun: Word) -> Entry | None:
    """The dictionary's entry that has this form, whatever lemma the parse gives."""
    form = noun.form
    if form.islower() or (form.isupper() and len(form) > 4):
        form = form.capitalize()
    stems = [
        re.sub(f"{end}$", "", form) for end in ("", "n", "e", "en", "s", "es", "er", "ern", "nen")
    ]
    plain = [
        re.sub(
            "[äöü](?=[^aeiouäöü]*(e[lrn]?)?$)|äu",
            lambda m: m[0].translate(str.maketrans("äöü", "aou")),
            each,
        )
        for each in stems
    ]
    number = noun.features.get("Number", "")
    for lemma in dict.fromkeys([noun.lemma, *stems, *plain, noun.lemma.replace("ß", "ss")]):
        entry = MORPHOLOGY.find(lemma, "NOUN", noun.features.get("Gender", ""))
        if entry is None:
            continue
        if "adjectival" in entry.flags:
            if ENDING.sub("", form) == entry.forms["Stem"]:
                return entry
        elif any(
            each in (form, form.replace("ß", "ss"))
            and (cell.endswith(number) or lemma == noun.lemma)
            for cell, each in entry.forms.items()
        ):
            return entry
    return MORPHOLOGY.find(noun.lemma, "NOUN", noun.features.get("Gender", ""))


def is_mass(noun: Word) -> bool:
    """Whether a singular stands with no article."""
    entry = entry_of(noun)
    if entry is None or "adjectival" in entry.flags or "human" in entry.flags:
        return False
    abstract = entry.lemma.endswith(("ismus", "tät", "igkeit", "lichkeit"))
    abstract &= not entry.lemma.lower().endswith(("möglichkeit", "universität", "persönlichkeit"))
    bare = abstract or "Plur" not in entry.forms
    return "mass" in entry.flags or (bare and not noun.having("amod", "acl"))


def gender_of(noun: Word) -> str:
    given = noun.features.get("Gender", "")
    entry = entry_of(noun) if noun.upos == "NOUN" else None
    if entry and not ("adjectival" in entry.flags and given in _GENDERS):
        return entry.gender
    shown = {"die": "Fem", "das": "Neut", "eine": "Fem"}
    found = next((shown[each.lower] for each in noun.having("det") if each.lower in shown), "")
    return (
        given
        if given in _GENDERS and not (found and number_of(noun) == "Sing")
        else found or MORPHOLOGY.entry(noun.lemma, "NOUN").gender
    )


def number_of(noun: Word) -> str:
    return "Plur" if noun.features.get("Number") == "Plur" else "Sing"


def case_of(noun: Word) -> str:
    top = noun.head if noun.kind == "conj" and noun.head and not noun.having("case") else noun
    if top.kind == "nsubj":
        return "Nom"
    markers = [CASE_AFTER.get(each.lower) for each in top.having("case")]
    if markers and markers[-1] in ("Acc", "Dat"):
        return str(markers[-1])
    given = top.features.get("Case") or noun.features.get("Case")
    return given or ("Dat" if markers else "Acc" if top.kind == "obj" else "Nom")


def personal_pronoun(word: Word) -> Agreement | None:
    if word.upos != "PRON":
        return None
    if is_polite(word):
        return POLITE
    found = [who for who, forms in PERSONAL.items() if word.lower in forms[:3]]
    own = word.features
    if word.lower == "ihr" and word.kind == "nsubj":
        return Agreement("2", "Plur")
    return max(
        found,
        key=lambda who: (
            who.number == own.get("Number"),
            who.person == own.get("Person", "3"),
            who.gender == own.get("Gender"),
        ),
        default=None,
    )


def stem_of(word: Word) -> str | None:
    return determiner_stem(word.lower)


def modifiers(draft: Draft, noun: Word) -> list[Word]:
    """The determiners and adjectives before a noun, in order."""
    found = [
        each for word in noun.having("det", "amod", "nmod:poss", "nummod") for each in members(word)
    ]
    found = [each for each in found if each.upos not in ("NOUN", "PROPN")]
    found += [
        each
        for each in noun.having("nmod", "compound", "dep", "det")
        if stem_of(each) and not each.dependents
    ]
    found += [each for each in noun.having("dep") if each.upos == "ADJ"]
    return draft.ordered(each for each in set(found) if draft.precedes(each, noun))


def decline(draft: Draft, noun: Word, case: str, number: str = "", gender: str = "") -> None:
    """Give a noun, and the words before it, the endings for these features."""
    gender, old = gender or gender_of(noun), number_of(noun)
    number, declension = number or old, "Strong"
    was = noun.features.get("Case", "")
    for word in modifiers(draft, noun):
        stem = stem_of(word) if word.kind != "amod" or word.upos == "DET" else None
        measure = word.lower == "ein" and (after := draft.after(word)) and after.lower in _MEASURES
        if word.lower == "all" or stem in INVARIABLE or measure:
            continue
        if stem and not (stem == "ein" and declension == "Weak"):
            word.respell(determiner(stem, case, gender, number, declension))
            declension = "Weak" if stem in WEAK else "Mixed" if stem in MIXED else declension
        elif word.kind != "nummod" and _is_declined(word):
            word.respell(ENDING.sub("", word.form) + ending(declension, case, gender, number))
        else:
            continue
        word.features |= {"Case": case, "Number": number, "Gender": gender}
    entry = entry_of(noun) if noun.upos == "NOUN" or noun.having("det") else None
    features = {"Case": case, "Number": number, "Gender": gender}
    adjectival = noun.upos in ("ADJ", "DET") or (entry and "adjectival" in entry.flags)
    if adjectival or (
        entry is None
        and noun.upos == "NOUN"
        and MORPHOLOGY.dictionary.look_up(ENDING.sub("", noun.lower), "ADJ")
        and ENDING.search(noun.form)
    ):
        noun.respell(ENDING.sub("", noun.form) + ending(declension, case, gender, number))
    elif number != old or (entry and was != case):
        inflect_noun(draft, noun, entry, features, number != old)
    elif noun.form in ("Herr", "Herrn"):
        noun.form = "Herr" if case == "Nom" else "Herrn"
    noun.features |= features


def _is_declined(word: Word) -> bool:
    fixed = (
        word.form.istitle()
        and word.form.endswith("er")
        and word.lemma.endswith("er")
        and word.lemma.istitle()
    )
    return (
        bool(ENDING.search(word.form))
        and not fixed
        and word.lower not in ("super", "klasse", "beige", "orange")
        and not re.fullmatch(r"\d+er", word.form)
    )


def inflect_noun(
    draft: Draft, noun: Word, entry: Entry | None, features: Features, needed: bool
) -> None:
    entry = entry or MORPHOLOGY.entry(noun.lemma, "NOUN", features["Gender"])
    if not needed and noun.form not in entry.forms.values():
        return
    if needed and features["Number"] == "Sing" and entry.guessed and noun.form == entry.lemma:
        raise refuse(f"the parse does not give the singular of {noun.form!r}")
    form = MORPHOLOGY.inflect(entry, features)
    if form is None and features["Number"] == "Plur" and entry.lemma.endswith("ung"):
        form = entry.lemma + "en"
    if form is None:
        if needed:
            raise refuse(
                f"{noun.form!r} has no {'plural' if features['Number'] == 'Plur' else 'singular'}"
            )
        return
    if "form" in entry.guessed and form != entry.lemma:
        draft.guesses["form", noun] = f"{form!r} is a guess: no dictionary has {entry.lemma!r}"
    noun.lemma = entry.lemma
    noun.respell(in_its_spelling(draft, form) if needed else form)


def set_case(draft: Draft, top: Word, case: str) -> None:
    for word in members(top):
        if word is not top and (word.upos in ("VERB", "AUX") or word.having("case", "cop")):
            continue
        if who := personal_pronoun(word):
            word.respell(personal(who)[CASES.index(case)])
        elif word.lower in _MEASURES and word.having("det"):
            for each in word.having("nmod"):
                if not each.having("case", "det"):
                    set_case(draft, each, case)
        elif _is_pronoun(word) and not word.having("det"):
            _set_pronoun_case(word, case)
        else:
            decline(draft, word, case)
        word.features["Case"] = case
        for each in word.having("appos"):
            if each.having("det", "amod") and not each.having("case"):
                set_case(draft, each, case)


def _is_pronoun(word: Word) -> bool:
    """Some treebanks tag a lone "beide" or "viele" as a noun."""
    return word.upos in ("PRON", "DET") or (
        word.upos == "NOUN" and bool(stem_of(word)) and not entry_of(word)
    )


def _set_pronoun_case(word: Word, case: str) -> None:
    listed = next((row for row in OTHER_PRONOUNS.values() if word.lower in row[:3]), None)
    stem = "der" if word.lower in ("denen", "deren", "dessen") else stem_of(word)
    gender = word.features.get("Gender", "")
    if gender not in _GENDERS:
        gender = {"e": "Fem", "s": "Neut"}.get(word.lower[-1], "Masc")
    if listed and not (word.lower in ("einen", "einem") and word.lemma != "man"):
        word.respell(listed[CASES.index(case)])
    elif stem == "der":
        word.respell(relative_pronoun(case, gender, number_of(word)))
    elif stem and stem not in INVARIABLE:
        word.respell(stem.replace("euer", "eur") + ending("Strong", case, gender, number_of(word)))


def mark_genitive(draft: Draft, noun: Word) -> None:
    """A genitive needs a word that shows it. With none left, it takes von."""
    bare = noun.upos == "NOUN" and not noun.having("case", "nmod:poss", "appos", "flat")
    if not (bare and noun.kind == "nmod" and case_of(noun) == "Gen") or any(
        ENDING.search(each.form) for each in modifiers(draft, noun)
    ):
        return
    if noun.head and draft.precedes(noun.head, noun):
        draft.put_before(core(draft, noun)[0], Word("von", "von", "ADP", "case").attach(noun))
        set_case(draft, noun, "Dat")


def determiners(noun: Word) -> list[Word]:
    """Parses attach some by no known relation."""
    return [
        each
        for each in noun.dependents
        if each.kind == "det" or (each.upos, each.kind) == ("DET", "dep")
    ]


def add_determiner(draft: Draft, noun: Word, stem: str) -> Word:
    starts = [core(draft, each)[0] for each in noun.having("amod", "compound", "det", "nummod")]
    word = Word(stem, stem, "DET", "det").attach(noun)
    draft.put_before(draft.ordered([noun, *starts])[0], word)
    return word
