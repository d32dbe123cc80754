"""From the TIGER dependencies of spaCy's German pipelines to UD, as the GSD treebank has it."""

from treespeak.languages.german import LISTS, WORDS
from treespeak.languages.german.morphology import MORPHOLOGY
from treespeak.languages.parses import VERBS, parse_tables, plain_form, word_set
from treespeak.languages.patterns import rewrite
from treespeak.trees import attachment
from treespeak.trees.attachment import ancestors, dependents, head_of, promote, top_down
from treespeak.trees.sentence import Sentence, Word

_RENAMED = parse_tables("de")["renamed"]
LABELS = frozenset(_RENAMED) - {"cc"} | word_set("cm mnr mo nk oc op pd pnc re sb")
LEMMAS = WORDS.by_word("lemmas")
_AMOUNTS = LISTS.containers | LISTS.units | word_set(WORDS["reading.collectives"])


def convert(sentence: Sentence) -> None:
    if not any(word.relation in LABELS for word in sentence.words):
        return
    for word in sentence.words:
        word.relation = _RENAMED.get(word.relation, word.relation)
        word.lemma = LEMMAS.get(plain_form(word), word.lemma) if word.upos in VERBS else word.lemma
    rewrite(sentence, "de", "conjunctions")
    attachment.flatten_conjuncts(sentence)
    rewrite(sentence, "de", "phrases")
    for word in top_down(sentence):
        _retag(word, sentence)
    rewrite(sentence, "de", "relations")
    for word in top_down(sentence):
        if _is_auxiliary(word):
            _lower_auxiliary(word, sentence)
    rewrite(sentence, "de", "attachments")
    for word in sentence.words:
        _check_agreement(word, sentence)
    rewrite(sentence, "de", "roles")
    attachment.attach_punctuation(sentence)


def _is_auxiliary(word: Word) -> bool:
    return (word.xpos[:2] in ("VA", "VM") or word.upos == "AUX") and word.lemma != "lassen"


def _retag(word: Word, sentence: Sentence) -> None:
    """Mend the tags and heads that no German clause could have."""
    head, form = head_of(word, sentence), plain_form(word)
    if head is None:
        return
    if word.upos in VERBS and MORPHOLOGY.without_zu(form):
        word.xpos = "VVIZU"
    elif word.xpos.endswith("FIN") and word.relation in ("oc", "pd") and _is_auxiliary(head):
        near = head.xpos == "VMFIN" or not _is_parted(head, word, sentence)
        if near and not dependents(word, sentence, "sb", "mark"):
            infinitive = form == word.lemma.lower()
            word.xpos = word.xpos[:2] + ("INF" if infinitive else "PP")
            word.features = {"VerbForm": "Inf" if infinitive else "Part"}
    elif word.xpos == "ART" and head.xpos not in ("NN", "NE") and sentence.words[word.id :]:
        chain = list(ancestors(sentence.words[word.id], sentence))  # ein 1738 erbauter Turm
        noun = next((each for each in chain if each.xpos == "NN" and each.id > word.id), None)
        if noun and word not in chain and all(e.xpos != "ART" for e in dependents(noun, sentence)):
            word.head, word.relation = noun.id, "det"


def _is_parted(one: Word, other: Word, sentence: Sentence) -> bool:
    first, last = sorted((one.id, other.id))
    return any(each.form == "," for each in sentence.words[first:last])


def _lower_auxiliary(verb: Word, sentence: Sentence) -> None:
    """Put a verb under the participle or infinitive that it serves."""
    served = [each for each in dependents(verb, sentence) if _serves(verb, each, sentence)]
    if served:
        main = min(served, key=lambda each: _has_zu(each, sentence))
        passive = main.xpos == "VVPP" and (verb.lemma.lower() == "werden" or main.relation == "pd")
        promote(verb, main, "aux:pass" if passive else "aux", sentence)


def _serves(verb: Word, other: Word, sentence: Sentence) -> bool:
    if other.upos not in VERBS or other.xpos.endswith("FIN"):
        return False
    parted = _is_parted(verb, other, sentence)
    if _has_zu(other, sentence):  # "ist zu empfehlen", but not "ist dabei zu gehen"
        own = dependents(verb, sentence, "pd") or "dabei" in map(plain_form, sentence.words)
        parted |= any(each.form != "zu" for each in dependents(other, sentence, "mark"))
        return verb.lemma.lower() == "sein" and other.relation == "xcomp" and not (own or parted)
    named = any(each.upos == "NOUN" for each in dependents(verb, sentence, "pd"))
    return other.relation in ("xcomp", "pd") and not (parted and named)


def _has_zu(verb: Word, sentence: Sentence) -> bool:
    return verb.xpos == "VVIZU" or bool(dependents(verb, sentence, "mark"))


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
