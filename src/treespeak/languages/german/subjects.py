"""Which phrase is a German clause's subject, where spaCy's choice cannot be right."""

from treespeak.languages.german import LISTS, WORDS
from treespeak.languages.german.morphology import MORPHOLOGY
from treespeak.languages.parses import parse_tables, plain_form, word_set
from treespeak.trees.attachment import dependents
from treespeak.trees.sentence import Sentence, Word

_NOMINATIVES = word_set(parse_tables("de")["speakers"]) | {"er", "man"}
_AMOUNTS = LISTS.containers | LISTS.units | word_set(WORDS["reading.collectives"])


def sort_subjects(verb: Word, sentence: Sentence) -> None:
    """A clause has one subject, which is sooner a pronoun than a noun."""
    subjects = dependents(verb, sentence, "nsubj")
    subjects.sort(key=lambda each: (plain_form(each) not in _NOMINATIVES, each.upos == "NUM"))
    for each in subjects[1:]:
        taken = dependents(verb, sentence, "obj")
        each.relation = "obl" if each.upos == "NUM" else "xcomp" if taken else "obj"
    _check_agreement(verb, sentence)


def _numbers(noun: Word, sentence: Sentence) -> set[str]:
    """Those that its verb could have. A tagger's number is often a guess, but a form is not."""
    entry = MORPHOLOGY.find(noun.lemma, "NOUN") if noun.xpos == "NN" else None
    forms = entry.forms if entry and noun.lemma not in _AMOUNTS else {}
    shown = {cell[-4:] for cell in forms if forms[cell] == noun.form}
    return shown if shown and not dependents(noun, sentence, "conj") else {"Sing", "Plur"}


def _check_agreement(verb: Word, sentence: Sentence) -> None:
    """The object is the subject if only it agrees with the verb, or a main clause has no other."""
    finite = [e for e in (verb, *dependents(verb, sentence, "aux")) if e.xpos.endswith("FIN")]
    objects = [e for e in dependents(verb, sentence, "obj") if e.xpos in ("NN", "NE")]
    if not finite or len(objects) != 1:
        return
    [noun], form = objects, plain_form(finite[0])
    number = "Plur" if form.endswith(("n", "sind")) and form != "kann" else "Sing"
    marked = (e.form.endswith(("en", "em")) for e in dependents(noun, sentence, "det", "det:poss"))
    if number not in _numbers(noun, sentence) or any(marked):
        return
    subjects = dependents(verb, sentence, "nsubj", "csubj", "expl")
    reflexive = any(each.form == "sich" for each in dependents(verb, sentence, "obj"))
    if subjects and number not in _numbers(subjects[0], sentence):
        subjects[0].relation, subjects[0].features["Case"] = "obj", "Acc"
    elif subjects or verb.head or not reflexive:
        return
    noun.relation, noun.features["Number"] = "nsubj", number
