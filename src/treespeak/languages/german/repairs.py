"""The mistakes that spaCy regularly makes in a German clause, mended once its parse is in UD."""

from treespeak.languages.german import LISTS, WORDS
from treespeak.languages.german.morphology import MORPHOLOGY
from treespeak.languages.german.nouns import CONTAINERS
from treespeak.languages.parses import VERBS, parse_tables, plain_form, word_set
from treespeak.trees.attachment import ancestors, dependents, head_of
from treespeak.trees.sentence import Sentence, Word

_TABLES = parse_tables("de")
_ARGUMENTS = ("nsubj", "obj", "obl:arg")
_AMOUNTS = CONTAINERS | LISTS.periods | word_set(WORDS["reading.collectives"])


def repair(sentence: Sentence) -> None:
    for step in (_join_noun, _sort_subjects, _check_agreement, _raise_phrase):
        for word in sentence.words:
            step(word, sentence)


def _start(word: Word, sentence: Sentence) -> int:
    return next(e.id for e in sentence.words if e is word or word in ancestors(e, sentence))


def _join_noun(word: Word, sentence: Sentence) -> None:
    """What goes on from the noun before it: a year, a name, or the next member of a list."""
    words, head = sentence.words, head_of(word, sentence)
    if not head or word.xpos not in ("NN", "NE", "CARD") or dependents(word, sentence, "case"):
        return
    start = _start(word, sentence)
    parted = start > 2 and words[start - 2].form == ","
    last = words[start - 2 - parted]
    if start == 1 or last.xpos not in ("NN", "NE"):
        return
    if word.xpos == "CARD":
        if last.lemma in LISTS.months and len(word.form) == 4 and not parted:
            word.head, word.relation = last.id, "nmod"
    elif word.relation == "obj":
        chain = [last, *ancestors(last, sentence)]
        sibling = next((each for each in chain if each.head == head.id), None)
        if not sibling or any(each.upos in VERBS for each in chain[: chain.index(sibling) + 1]):
            return
        inside = words[max(_start(sibling, sentence) - 2, 0) : last.id]
        flags = MORPHOLOGY.entry(head.lemma, "VERB").flags
        spare = sibling.relation == "obj" or head.lemma in LISTS.verbs_of_place
        spare |= {"be", "intransitive"} <= flags and word.features.get("Case") != "Acc"
        if parted and all(each.form != "," for each in inside):
            listed = dependents(word, sentence, "conj")
            word.head, word.relation = sibling.id, "conj" if listed else "appos"
        elif spare and start == word.id and not parted:
            word.head, word.relation = last.id, "appos"
    elif word.relation == "appos" and parted and word.upos == head.upos:
        listed = dependents(word, sentence, "conj") and not dependents(word, sentence, "advmod")
        word.relation = "conj" if listed else "appos"
    if word.relation == "appos" and word.head == word.id - 1 and last.lemma not in _AMOUNTS:
        word.upos = "PROPN"  # die Gemeinde Walsleben


def _sort_subjects(verb: Word, sentence: Sentence) -> None:
    """A clause has one subject, which is any pronoun that has no other case."""
    below = dependents(verb, sentence)
    forms = {plain_form(each) for each in (verb, *below) if each.upos in VERBS}
    plural = {"ihr"} if forms & word_set(_TABLES["second_plurals"]) else set()
    sure = word_set(_TABLES["nominatives"]) | plural
    pronouns = [e for e in below if plain_form(e) in sure and e.relation in _ARGUMENTS]
    others = [e for e in below if e.relation == "nsubj" and e not in pronouns]
    subjects = pronouns + sorted(others, key=lambda each: each.upos == "NUM")
    for each in subjects[:1]:
        each.relation, each.features["Case"] = "nsubj", "Nom"
        each.features |= {"Person": "2", "Number": "Plur"} if plain_form(each) in plural else {}
    for each in subjects[1:]:
        taken = dependents(verb, sentence, "obj")
        each.relation = "obl" if each.upos == "NUM" else "xcomp" if taken else "obj"
    for each in dependents(verb, sentence, "xcomp") if dependents(verb, sentence, "cop") else ():
        each.relation = "obj" if each.upos == "NOUN" else "xcomp"  # no part of the predicate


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
    noun.relation, noun.features["Case"] = "nsubj", "Nom"


def _raise_phrase(word: Word, sentence: Sentence) -> None:
    """Give the clause a place after a new object, and an "auch" that "nicht" would follow."""
    host = head_of(word, sentence)
    verb = host and head_of(host, sentence)
    if not (host and verb and verb.upos == "VERB") or verb.head:
        return
    if host.id < min(each.id for each in (verb, *dependents(verb, sentence, "aux", "aux:pass"))):
        return
    markers = {plain_form(each) for each in dependents(word, sentence, "case")}
    placed = markers & word_set(_TABLES["places"]) and word.features.get("Case") == "Dat"
    known = any(e.lemma != "ein" for e in dependents(host, sentence, "det", "det:poss"))
    if placed and (word.relation, host.relation) == ("nmod", "obj") and not known:
        word.head, word.relation = verb.id, "obl"
    elif word.form == "auch" and word.id == _start(host, sentence):
        word.head = word.head if dependents(verb, sentence, "obj") else verb.id
