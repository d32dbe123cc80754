"""Changing a parsed German noun's number, gender or lemma, with all that agrees with it."""

from treespeak.editing.clauses import members
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.punctuation import PAIRS, core
from treespeak.editing.words import Word
from treespeak.grammar import tables
from treespeak.grammar.phrases import Agreement
from treespeak.grammar.words.morphology import Features
from treespeak.languages.german import declension
from treespeak.languages.german.editing.declension import (
    ENDING,
    add_determiner,
    case_of,
    decline,
    entry_of,
    gender_of,
    inflect_noun,
    is_mass,
    mark_genitive,
    modifiers,
    number_of,
    personal_pronoun,
    set_case,
    stem_of,
)
from treespeak.languages.german.editing.verbs import count_of
from treespeak.languages.german.morphology import CASES, MORPHOLOGY, adjective_forms, ending

_ONLY_PLURAL = tables.words("viel wenig beid zahlreich etlich sämtlich meist paar")
# The plural that dictionaries give these has another sense: Händel are quarrels.
_ONLY_SINGULAR = ("handel", "verkehr", "publikum", "frieden")
# These say no more than the plural does, so their singular is ein.
_SEVERAL = tables.words("einig mehrer verschieden")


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
    forms = declension.personal(who)
    if old == declension.POLITE and draft.before(word):
        word.form = word.lower
    word.respell(forms[CASES.index(case_of(word))])
    word.lemma = forms[0]
    word.features |= {"Person": who.person, "Number": who.number, "Gender": who.gender}
    word.features = {
        name: value for name, value in word.features.items() if value and name != "Polite"
    }
    word.features |= {"Polite": "Form"} if who == declension.POLITE else {}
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
        inflect_noun(draft, noun, entry, {"Case": case, "Number": number}, False)
    decline(draft, noun, case, number, entry.gender)
    _follow_with_relatives(draft, noun)


def _is_named(draft: Draft, noun: Word) -> bool:
    """Whether a name goes with the noun: "die Firma Bosch", "der Ohio River"."""
    before, after = draft.before(noun), draft.after(noun)
    if after and after.form in PAIRS and after.form != "(" and (quoted := draft.after(after)):
        return any(quoted in each.walk() for each in noun.having("appos", "flat"))
    if before and before.upos == "PROPN" and before.kind in ("compound", "flat"):
        return True
    return after is not None and after.upos == "PROPN" and after.kind in ("flat", "appos")


def _check_number(draft: Draft, noun: Word, plural: bool) -> None:
    count = count_of(noun)
    if count and (count.lower == "1" or stem_of(count) == "ein") == plural:
        raise refuse(f"{noun.form!r} is counted by {count.form!r}; set or drop its `count`")
    if plural and _is_named(draft, noun):
        raise refuse(f"{noun.form!r} goes with the name of one person or thing")
    own = modifiers(draft, noun)
    before = draft.before(own[0] if own else noun)
    if before and before.kind == "det" and stem_of(before) and not noun.having("det"):
        raise refuse(f"the parse does not attach {before.form!r} to {noun.form!r}")
    if plural and noun.lower.endswith(_ONLY_SINGULAR):
        raise refuse(f"{noun.form!r} has no plural in this sense")
    if plural and entry_of(noun) is None:
        if noun.lower.endswith("en") and MORPHOLOGY.find(noun.lower, "VERB"):
            raise refuse(f"{noun.form!r} has no plural")
        if not own:
            raise refuse(f"{noun.form!r} has no article and is in no dictionary: it may be a name")
    for word in () if plural else (*own, *noun.having("nmod")):
        if ENDING.sub("", word.lower) in _ONLY_PLURAL and draft.precedes(word, noun):
            raise refuse(f"{word.form!r} goes only with a plural; drop it first")


def _set_number(draft: Draft, noun: Word, number: str) -> None:
    plural, gender = number == "Plur", gender_of(noun)
    _check_number(draft, noun, plural)
    words = [each for each in modifiers(draft, noun) if stem_of(each)]
    stems = [stem_of(each) for each in words]
    for word, stem in zip(words, stems, strict=True):
        if plural and stem in ("ein", "irgendein"):
            draft.remove(word)
        elif plural and stem == "jed":
            word.respell("alle")
        elif not plural and stem == "all" and len(words) == 1:
            word.respell("jeder")
        elif not plural and stem in _SEVERAL and len(words) == 1 and not word.dependents:
            draft.remove(word)
        elif not plural and (stem in _SEVERAL or stem == "all"):
            raise refuse(f"{word.form!r} goes only with a plural; drop it first")
    determined = any(
        each in declension.WEAK | declension.MIXED | {"dessen", "deren"} for each in stems
    ) or noun.having("nmod:poss")
    if not plural and not determined and not is_mass(noun):
        add_determiner(draft, noun, "ein")
    old = Agreement("3", number_of(noun), gender)
    decline(draft, noun, case_of(noun), number, gender)
    mark_genitive(draft, noun)
    _follow_with_relatives(draft, noun)
    _follow_with_possessives(draft, noun, old, Agreement("3", number, gender))


def _follow_with_possessives(draft: Draft, subject: Word, old: Agreement, new: Agreement) -> None:
    """A possessive that fits the subject, later in its own clause, is taken to mean it."""
    if subject.kind != "nsubj" or subject.head is None or subject.having("conj"):
        return
    was, now = declension.personal(old)[4], declension.personal(new)[4]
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
            and declension.determiner_stem(word.form) == was
        ):
            suffix = (
                ENDING.search(word.form[3 if was == "euer" else len(was) :])
                if word.form != was
                else None
            )
            word.form = now.replace("euer", "eur") + suffix[0] if suffix else now
            word.lemma = now


def _follow_with_relatives(draft: Draft, noun: Word) -> None:
    gender, number = noun.features["Gender"], number_of(noun)
    for clause in (each for top in noun.having("acl") for each in members(top)):
        for word in [each for each in core(draft, clause) if each.kind != "cc"][:2]:
            stem = "der" if word.lower in ("denen", "deren", "dessen") else stem_of(word)
            genitive = word.lower in ("deren", "dessen")
            if stem in ("der", "welch") and (word.upos == "PRON" or genitive):
                case = "Gen" if genitive else case_of(word)
                long = "welch" + ending("Strong", case, gender, number)
                word.respell(
                    declension.relative_pronoun(case, gender, number) if stem == "der" else long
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
