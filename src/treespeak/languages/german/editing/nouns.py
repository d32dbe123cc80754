"""Parsed German noun phrases: number, case, gender, and the endings that follow from them."""

import re

from treespeak.editing.clauses import members
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.punctuation import core
from treespeak.editing.words import Word
from treespeak.grammar.phrases import Agreement
from treespeak.grammar.words.dictionary import Entry
from treespeak.grammar.words.morphology import Features
from treespeak.languages.german.editing.verbs import is_polite
from treespeak.languages.german.morphology import CASES, MORPHOLOGY, adjective_forms, ending
from treespeak.languages.german.syntax import closed_classes as closed

_GENDERS = ("Masc", "Fem", "Neut")
_ENDING = re.compile("e[mnrs]?$")
_ONLY_PLURAL = (
    "viel",
    "wenig",
    "einig",
    "mehrer",
    "beid",
    "zahlreich",
    "etlich",
    "sämtlich",
    "verschieden",
)


def entry_of(noun: Word) -> Entry | None:
    """The dictionary's entry that has this form, whatever lemma the parse gives."""
    form = noun.form.capitalize() if noun.form.isupper() and len(noun.form) > 4 else noun.form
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
            if _ENDING.sub("", form) == entry.forms["Stem"]:
                return entry
        elif any(
            each in (form, form.replace("ß", "ss"))
            and (cell.endswith(number) or lemma == noun.lemma)
            for cell, each in entry.forms.items()
        ):
            return entry
    return MORPHOLOGY.find(noun.lemma, "NOUN", noun.features.get("Gender", ""))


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
    markers = [closed.CASE_AFTER.get(each.lower) for each in top.having("case")]
    if markers and markers[-1] in ("Acc", "Dat"):
        return str(markers[-1])
    given = top.features.get("Case") or noun.features.get("Case")
    return given or ("Dat" if markers else "Acc" if top.kind == "obj" else "Nom")


def personal_pronoun(word: Word) -> Agreement | None:
    if word.upos != "PRON":
        return None
    if is_polite(word):
        return closed.POLITE
    found = [who for who, forms in closed.PERSONAL.items() if word.lower in forms[:3]]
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


def _stem(word: Word) -> str | None:
    return closed.determiner_stem(word.lower)


def _modifiers(draft: Draft, noun: Word) -> list[Word]:
    """The determiners and adjectives before a noun, in order."""
    found = [
        each for word in noun.having("det", "amod", "nmod:poss", "nummod") for each in members(word)
    ]
    found = [each for each in found if each.upos not in ("NOUN", "PROPN")]
    found += [
        each
        for each in noun.having("nmod", "compound", "dep", "det")
        if _stem(each) and not each.dependents
    ]
    found += [each for each in noun.having("dep") if each.upos == "ADJ"]
    return draft.ordered(each for each in set(found) if draft.precedes(each, noun))


def decline(draft: Draft, noun: Word, case: str, number: str = "", gender: str = "") -> None:
    """Give a noun, and the words before it, the endings for these features."""
    gender, old = gender or gender_of(noun), number_of(noun)
    number, declension = number or old, "Strong"
    was = noun.features.get("Case", "")
    for word in _modifiers(draft, noun):
        stem = _stem(word) if word.kind != "amod" or word.upos == "DET" else None
        if word.lower == "all" or stem in closed.INVARIABLE:
            continue
        if stem and not (stem == "ein" and declension == "Weak"):
            word.respell(closed.determiner(stem, case, gender, number, declension))
            declension = (
                "Weak" if stem in closed.WEAK else "Mixed" if stem in closed.MIXED else declension
            )
        elif word.kind != "nummod" and _is_declined(word):
            word.respell(_ENDING.sub("", word.form) + ending(declension, case, gender, number))
        else:
            continue
        word.features |= {"Case": case, "Number": number, "Gender": gender}
    entry = entry_of(noun) if noun.upos == "NOUN" or noun.having("det") else None
    features = {"Case": case, "Number": number, "Gender": gender}
    adjectival = noun.upos in ("ADJ", "DET") or (entry and "adjectival" in entry.flags)
    if adjectival or (
        entry is None
        and noun.upos == "NOUN"
        and MORPHOLOGY.dictionary.look_up(_ENDING.sub("", noun.lower), "ADJ")
        and _ENDING.search(noun.form)
    ):
        noun.respell(_ENDING.sub("", noun.form) + ending(declension, case, gender, number))
    elif number != old or (entry and was != case):
        _inflect(draft, noun, entry, features, number != old)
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
        bool(_ENDING.search(word.form))
        and not fixed
        and word.lower not in ("super", "klasse", "beige", "orange")
        and not re.fullmatch(r"\d+er", word.form)
    )


def _inflect(
    draft: Draft, noun: Word, entry: Entry | None, features: Features, needed: bool
) -> None:
    entry = entry or MORPHOLOGY.entry(noun.lemma, "NOUN", features["Gender"])
    if not needed and noun.form not in entry.forms.values():
        return
    if needed and features["Number"] == "Sing" and entry.guessed and noun.form == entry.lemma:
        raise refuse(f"the parse does not give the singular of {noun.form!r}")
    form = MORPHOLOGY.inflect(entry, features)
    if form is None:
        if needed:
            raise refuse(
                f"{noun.form!r} has no {'plural' if features['Number'] == 'Plur' else 'singular'}"
            )
        return
    if "form" in entry.guessed and form != entry.lemma:
        draft.guesses["form", noun] = f"{form!r} is a guess: no dictionary has {entry.lemma!r}"
    noun.lemma = entry.lemma
    noun.respell(form)


def set_case(draft: Draft, top: Word, case: str) -> None:
    for word in members(top):
        if word is not top and (word.upos in ("VERB", "AUX") or word.having("case", "cop")):
            continue
        if who := personal_pronoun(word):
            word.respell(closed.personal(who)[CASES.index(case)])
        elif word.upos in ("PRON", "DET") and not word.having("det"):
            _set_pronoun_case(word, case)
        else:
            decline(draft, word, case)
        word.features["Case"] = case
        for each in word.having("appos"):
            if each.having("det", "amod") and not each.having("case"):
                set_case(draft, each, case)


def _set_pronoun_case(word: Word, case: str) -> None:
    listed = next((row for row in closed.OTHER_PRONOUNS.values() if word.lower in row[:3]), None)
    stem = "der" if word.lower in ("denen", "deren", "dessen") else _stem(word)
    gender = word.features.get("Gender", "")
    if gender not in _GENDERS:
        gender = {"e": "Fem", "s": "Neut"}.get(word.lower[-1], "Masc")
    if listed and not (word.lower in ("einen", "einem") and word.lemma != "man"):
        word.respell(listed[CASES.index(case)])
    elif stem == "der":
        word.respell(closed.relative_pronoun(case, gender, number_of(word)))
    elif stem and stem not in closed.INVARIABLE:
        word.respell(stem.replace("euer", "eur") + ending("Strong", case, gender, number_of(word)))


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


def set_agreement(draft: Draft, word: Word, features: Features) -> None:
    if "Case" in features:
        set_case(draft, word, features["Case"])
    rest = {name: value for name, value in features.items() if name != "Case"}
    if not rest:
        return
    if rest.get("Number", "Sing") not in ("Sing", "Plur"):
        raise refuse(f"German has no number {rest['Number']}")
    if who := personal_pronoun(word):
        number = rest.get("Number", who.number)
        gender = rest.get("Gender", who.gender.replace("Com", ""))
        if (rest.get("Person", who.person), number, gender) == ("3", "Sing", ""):
            raise refuse(f"give a gender too, to choose er, sie or es for {word.form!r}")
        become(draft, word, Agreement(rest.get("Person", who.person), number, gender))
    elif word.upos == "NOUN" and "Person" not in rest:
        if "Gender" in rest:
            _set_gender(draft, word, rest["Gender"])
        if rest.get("Number", number_of(word)) != number_of(word):
            _set_number(draft, word, rest["Number"])
    else:
        raise refuse(f"{word.form!r} has no other {' or '.join(rest).lower()}")


def become(draft: Draft, word: Word, who: Agreement) -> None:
    """Make a word this personal pronoun. A subject's possessives follow it."""
    old = personal_pronoun(word)
    forms = closed.personal(who)
    if old == closed.POLITE and draft.before(word):
        word.form = word.lower
    word.respell(forms[CASES.index(case_of(word))])
    word.lemma = forms[0]
    word.features |= {"Person": who.person, "Number": who.number, "Gender": who.gender}
    word.features = {
        name: value for name, value in word.features.items() if value and name != "Polite"
    }
    word.features |= {"Polite": "Form"} if who == closed.POLITE else {}
    if old:
        _follow_with_possessives(draft, word, old, who)


def _set_gender(draft: Draft, noun: Word, gender: str) -> None:
    entry = entry_of(noun)
    if entry is None or "human" not in entry.flags or gender not in ("Masc", "Fem"):
        raise refuse(f"{noun.form!r} has no other gender")
    lemma = (
        entry.lemma if "adjectival" in entry.flags else MORPHOLOGY.counterpart(entry.lemma, gender)
    )
    if lemma is None:
        raise refuse(f"{noun.form!r} has no counterpart of that gender")
    set_noun(draft, noun, lemma, gender)


def set_noun(draft: Draft, noun: Word, lemma: str, gender: str = "") -> None:
    case, entry = case_of(noun), MORPHOLOGY.entry(lemma, "NOUN", gender)
    number = "Plur" if "plural" in entry.flags else number_of(noun)
    if "gender" in entry.guessed:
        draft.guesses["gender", noun] = f"the gender of {lemma!r} is a guess"
    noun.lemma = noun.form = lemma
    noun.features |= {"Gender": entry.gender, "Number": number, "Case": ""}
    if entry.guessed:
        _inflect(draft, noun, entry, {"Case": case, "Number": number}, False)
    decline(draft, noun, case, number, entry.gender)
    _follow_with_relatives(draft, noun)


def _set_number(draft: Draft, noun: Word, number: str) -> None:
    plural, gender = number == "Plur", gender_of(noun)
    for count in (
        each for each in noun.having("nummod", "dep") if each.upos == "NUM" or each.kind == "nummod"
    ):
        if draft.precedes(count, noun) and (count.lower == "1" or _stem(count) == "ein") == plural:
            raise refuse(f"{noun.form!r} is counted by {count.form!r}; set or drop its `count`")
    if any(
        each.upos == "PROPN" and each is draft.after(noun) for each in noun.having("flat", "appos")
    ) and not noun.having("det"):
        raise refuse(f"{noun.form!r} is the title of one person")
    words = [each for each in _modifiers(draft, noun) if _stem(each)]
    stems = [_stem(each) for each in words]
    for word, stem in zip(words, stems, strict=True):
        if plural and stem in ("ein", "irgendein"):
            draft.remove(word)
        elif plural and stem == "jed":
            word.respell("alle")
        elif not plural and stem == "all" and len(words) == 1:
            word.respell("jeder")
        elif not plural and (stem in _ONLY_PLURAL or stem == "all"):
            raise refuse(f"{word.form!r} goes only with a plural; drop it first")
    determined = any(
        each in closed.WEAK | closed.MIXED | {"dessen", "deren"} for each in stems
    ) or noun.having("nmod:poss")
    entry = entry_of(noun)
    if not plural and not determined and not (entry and "mass" in entry.flags):
        add_determiner(draft, noun, "ein")
    old = Agreement("3", number_of(noun), gender)
    decline(draft, noun, case_of(noun), number, gender)
    _follow_with_relatives(draft, noun)
    _follow_with_possessives(draft, noun, old, Agreement("3", number, gender))


def _follow_with_possessives(draft: Draft, subject: Word, old: Agreement, new: Agreement) -> None:
    """A possessive that fits the subject, later in its own clause, is taken to mean it."""
    if subject.kind != "nsubj" or subject.head is None or subject.having("conj"):
        return
    was, now = closed.personal(old)[4], closed.personal(new)[4]
    words = [subject.head]
    for word in words:
        words += (
            each
            for each in word.dependents
            if each is not subject and not each.having("nsubj") and each.kind != "acl"
        )
        noun = word.head
        if (
            noun
            and word.upos in ("DET", "PRON")
            and word.kind in ("det", "nmod")
            and draft.precedes(subject, word)
            and closed.determiner_stem(word.form) == was
        ):
            suffix = (
                _ENDING.search(word.form[3 if was == "euer" else len(was) :])
                if word.form != was
                else None
            )
            word.form = now.replace("euer", "eur") + suffix[0] if suffix else now
            word.lemma = now


def _follow_with_relatives(draft: Draft, noun: Word) -> None:
    gender, number = noun.features["Gender"], number_of(noun)
    for clause in (each for top in noun.having("acl") for each in members(top)):
        for word in [each for each in core(draft, clause) if each.kind != "cc"][:2]:
            stem = "der" if word.lower in ("denen", "deren", "dessen") else _stem(word)
            genitive = word.lower in ("deren", "dessen")
            if stem in ("der", "welch") and (word.upos == "PRON" or genitive):
                case = "Gen" if genitive else case_of(word)
                long = "welch" + ending("Strong", case, gender, number)
                word.respell(
                    closed.relative_pronoun(case, gender, number) if stem == "der" else long
                )
                word.features |= {} if genitive else {"Gender": gender, "Number": number}
                break


def set_adjective(draft: Draft, word: Word, lemma: str, degree: str) -> None:
    """An adjective before a noun keeps its ending."""
    entry, noun = MORPHOLOGY.entry(lemma, "ADJ"), word.head
    word.lemma = lemma
    word.respell(adjective_forms(lemma)[degree] + "e" if "invariable" not in entry.flags else lemma)
    if noun:
        decline(draft, noun, case_of(noun))
