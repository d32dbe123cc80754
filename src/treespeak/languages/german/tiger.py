"""From the TIGER dependencies of spaCy's German pipelines to UD, as the GSD treebank has it."""

from treespeak.languages.german import LISTS, WORDS
from treespeak.languages.german.morphology import MORPHOLOGY
from treespeak.languages.parses import VERBS, parse_tables, plain_form, word_set
from treespeak.trees import attachment
from treespeak.trees.attachment import ancestors, dependents, head_of, promote, top_down
from treespeak.trees.sentence import Sentence, Word

_TABLES = parse_tables("de")
_RENAMED = _TABLES["renamed"]
LABELS = frozenset(_RENAMED) - {"cc"} | word_set("cm mnr mo nk oc op pd pnc re sb")
LEMMAS = WORDS.by_word("lemmas")
_ARGUMENTS = ("nsubj", "obj", "obl:arg")
_NOMINAL = ("NOUN", "PROPN", "PRON", "NUM", "X", "DET")


def convert(sentence: Sentence) -> None:
    if not any(word.relation in LABELS for word in sentence.words):
        return
    for word in sentence.words:
        word.relation = _RENAMED.get(word.relation, word.relation)
        word.lemma = LEMMAS.get(plain_form(word), word.lemma) if word.upos in VERBS else word.lemma
    for word in sentence.words:
        conjuncts = dependents(word, sentence, "conj") if word.relation == "cc" else []
        if conjuncts:
            promote(word, conjuncts[0], "cc", sentence)
            conjuncts[0].relation = "conj"
    attachment.flatten_conjuncts(sentence)
    for word in reversed(top_down(sentence)):
        _lower_preposition(word, sentence)
        if names := [each for each in dependents(word, sentence, "pnc") if each.id < word.id]:
            promote(word, names[0], "pnc", sentence)
    for word in top_down(sentence):
        if word.relation == "re":
            _replace_placeholder(word, sentence)
    for word in top_down(sentence):
        _retag(word, sentence)
        word.relation = _relation(word, sentence)
    for word in top_down(sentence):
        if _is_auxiliary(word):
            _lower_auxiliary(word, sentence)
    for word in sentence.words:
        word.relation = "xcomp" if word.relation == "pd" else word.relation
    for word in sentence.words:
        _sort_subjects(word, sentence)
    attachment.attach_punctuation(sentence)


def _lower_preposition(word: Word, sentence: Sentence) -> None:
    if word.upos == "ADP" and (kernel := dependents(word, sentence, "nk")):
        nouns = [each for each in kernel if each.upos in ("NOUN", "PROPN", "PRON")]
        promote(word, nouns[0] if nouns else kernel[-1], "case", sentence)


def _replace_placeholder(clause: Word, sentence: Sentence) -> None:
    """In "es freut mich, dass …", TIGER puts the clause under "es"."""
    holder = sentence.words[clause.head - 1]
    if not holder.head or clause.upos not in VERBS:
        clause.relation = "appos"
        return
    clause.head, clause.relation = holder.head, "sb" if holder.relation == "sb" else "oc"
    if holder.form.lower() == "es":
        holder.relation = "expl"


def _relation(word: Word, sentence: Sentence) -> str:
    head, label = head_of(word, sentence), word.relation
    if head is None or label not in LABELS or label == "pd":
        return label
    clausal, nominal = word.upos in VERBS, head.upos in _NOMINAL
    if label == "sb":
        return "csubj" if clausal else "nsubj"
    if label == "cm":
        return "mark" if head.upos in VERBS else "case"
    if label == "pnc":
        return "flat"
    if label == "nk":
        return _kernel_relation(word, head)
    if label == "oc":
        finite = word.xpos.endswith("FIN") or dependents(word, sentence, "sb")
        return "acl" if nominal else "ccomp" if finite else "xcomp"
    if clausal:
        return "acl" if nominal else "advcl"
    if word.upos in _NOMINAL or dependents(word, sentence, "case"):
        return "nmod" if nominal else "obl"
    return "advmod"


def _kernel_relation(word: Word, head: Word) -> str:
    if word.xpos == "PPOSAT":
        return "det:poss"
    if word.upos in ("DET", "PRON") and word.id < head.id:
        return "det"
    if word.upos in ("ADJ", "VERB") or word.xpos == "ADJA":
        return "amod"
    if word.upos == "NUM":
        return "nummod" if word.id < head.id else "nmod"
    if word.upos in ("ADV", "PART"):
        return "advmod"
    return "appos" if word.id > head.id else "compound"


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
        if not dependents(word, sentence, "sb", "mark") and not _is_parted(head, word, sentence):
            infinitive = form == word.lemma.lower()
            word.xpos = word.xpos[:2] + ("INF" if infinitive else "PP")
            word.features = {"VerbForm": "Inf" if infinitive else "Part"}
    elif (word.xpos, word.relation, head.xpos) == ("VVPP", "mo", "VVIZU") and head.head:
        word.head = head.head if _is_parted(word, head, sentence) else word.head
    elif word.xpos == "ART" and head.xpos not in ("NN", "NE") and sentence.words[word.id :]:
        chain = list(ancestors(sentence.words[word.id], sentence))  # ein 1738 erbauter Turm
        noun = next((each for each in chain if each.xpos == "NN" and each.id > word.id), None)
        if noun and word not in chain and all(e.xpos != "ART" for e in dependents(noun, sentence)):
            word.head, word.relation = noun.id, "det"
    elif (word.xpos, word.relation, head.xpos) == ("ADJA", "compound", "NN"):
        word.relation = "amod"
    elif (word.id, form) == (1, "bitte") and not dependents(word, sentence):
        word.upos, word.xpos, word.lemma, word.relation = "ADV", "ADV", form, "mo"


def _is_parted(one: Word, other: Word, sentence: Sentence) -> bool:
    first, last = sorted((one.id, other.id))
    return any(each.form == "," for each in sentence.words[first:last])


def _lower_auxiliary(verb: Word, sentence: Sentence) -> None:
    """Put a verb under the participle, infinitive or predicate that it serves."""
    lemma = verb.lemma.lower()
    served = [each for each in dependents(verb, sentence) if _serves(verb, each, sentence)]
    if served:
        main = min(served, key=lambda each: (_has_zu(each, sentence), each.relation == "advcl"))
        passive = main.xpos == "VVPP" and (lemma == "werden" or main.relation == "pd")
        promote(verb, main, "aux:pass" if passive else "aux", sentence)
    elif lemma == "sein" and (predicates := _predicates(verb, sentence)):
        promote(verb, predicates[0], "cop", sentence)
    elif lemma != "sein" and lemma not in LISTS.modals:
        verb.upos = "VERB"


def _serves(verb: Word, other: Word, sentence: Sentence) -> bool:
    if other.upos not in VERBS or other.xpos.endswith("FIN"):
        return False
    parted = _is_parted(verb, other, sentence)
    if _has_zu(other, sentence):  # "ist zu empfehlen", but not "ist dabei zu gehen"
        own = dependents(verb, sentence, "pd") or "dabei" in map(plain_form, sentence.words)
        parted |= any(each.form != "zu" for each in dependents(other, sentence, "mark"))
        return verb.lemma.lower() == "sein" and other.relation == "xcomp" and not (own or parted)
    if other.relation == "advcl":
        return other.xpos == "VVPP" and not parted and verb.lemma.lower() in ("haben", "werden")
    return other.relation in ("xcomp", "pd")


def _predicates(verb: Word, sentence: Sentence) -> list[Word]:
    """With none that is marked, the last phrase of place, unless an adverb tells the place."""
    adverb = any(plain_form(each) in LISTS.place_adverbs for each in dependents(verb, sentence))
    marked = {e.head for e in sentence.words if e.relation == "case" and e.form != "als"}
    places = [e for e in dependents(verb, sentence, "obl") if e.id in marked and not adverb]
    return dependents(verb, sentence, "pd") or places[-1:]


def _has_zu(verb: Word, sentence: Sentence) -> bool:
    return verb.xpos == "VVIZU" or bool(dependents(verb, sentence, "mark"))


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
    for each in dependents(verb, sentence, "nsubj", "csubj"):
        each.relation += ":pass" if dependents(verb, sentence, "aux:pass") else ""
