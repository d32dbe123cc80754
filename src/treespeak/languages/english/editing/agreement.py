"""The person and number that an English verb takes from its subject."""

from treespeak.editing.clauses import Clause, antecedent, leader, members
from treespeak.editing.draft import Draft
from treespeak.editing.words import Word
from treespeak.grammar import tables
from treespeak.languages.english.nouns import FEMININE, MASCULINE

WH = tables.words("who whom whose what which when where why how")
_PERSONS = {"i": ("1", "Sing"), "we": ("1", "Plur"), "you": ("2", "Plur"), "u": ("2", "Plur")}
_PERSONS |= dict.fromkeys(["he", "she", "it", "one", "this", "each"], ("3", "Sing"))
_PERSONS |= dict.fromkeys(["they", "these", "those", "both", "many", "several"], ("3", "Plur"))
_PERSONS |= dict.fromkeys(["few", "others", "people", "police"], ("3", "Plur"))
# These take the number of the noun after their "of".
_SHARES = tables.words(
    "all some most any none half lot lots plenty rest majority percent % couple more"
)


def subject_features(draft: Draft, clause: Clause) -> dict[str, str]:
    subject = (leader(draft, clause) or clause).subject
    if subject is None:
        own = clause.verbs[0].features
        return {"Person": own.get("Person", "3"), "Number": own.get("Number", "Sing")}
    person, number = ("3", "Sing") if subject.kind == "csubj" else person_and_number(subject)
    return {"Person": person, "Number": number}


def person_and_number(word: Word) -> tuple[str, str]:
    if listed := members(word)[1:]:
        conjunctions = {each.lower for member in listed for each in member.having("cc")}
        if conjunctions & {"or", "nor"}:
            return person_and_number(listed[-1])
        if conjunctions & {"and", "&"} or len(listed) > 1:
            return "3", "Plur"
    form = word.lower
    if form in ("who", "which", "that") and (noun := antecedent(word)):
        return person_and_number(noun)
    if form in _PERSONS:
        return _PERSONS[form]
    if form in _SHARES or (form == "number" and any(e.lower == "a" for e in word.dependents)):
        whole = next((each for each in word.having("nmod") if each.having("case")), None)
        if whole:
            return "3", person_and_number(whole)[1]
        if word.upos != "NOUN":
            return "3", "Plur"
    if word.upos == "NUM":
        return "3", "Sing" if form == "1" or (len(form) == 4 and form.isdigit()) else "Plur"
    return "3", "Plur" if word.features.get("Number") in ("Plur", "Ptan") else "Sing"


def pronoun_for(draft: Draft, subject: Word) -> Word:
    """What says a subject a second time."""
    if subject.upos == "PRON" and not subject.having("conj") and subject.lower not in WH:
        form = subject.form if subject.lower == "i" else subject.lower
    elif any(each.lower in ("i", "we") for each in (subject, *subject.having("conj"))):
        form = "we"
    elif person_and_number(subject)[1] == "Plur":
        form = "they"
    elif subject.lemma in MASCULINE or subject.lemma in FEMININE:
        form = "he" if subject.lemma in MASCULINE else "she"
    elif subject.upos == "PROPN" and not subject.having("det"):
        names = [subject, *subject.having("flat", "compound")]
        form = " ".join(each.form for each in draft.ordered(names))
    else:
        form = "he or she" if "human" in draft.entry(subject).flags else "it"
    return Word(form, form, "PRON", "nsubj")
