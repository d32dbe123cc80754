"""From the TIGER dependencies of spaCy's German pipelines to UD, as the GSD treebank has it."""

from treespeak.languages.german import LISTS, WORDS
from treespeak.languages.german.morphology import MORPHOLOGY
from treespeak.languages.german.subjects import sort_subjects
from treespeak.languages.parses import VERBS, parse_tables, plain_form, word_set
from treespeak.languages.patterns import rewrite
from treespeak.trees import attachment
from treespeak.trees.attachment import ancestors, dependents, head_of, promote, top_down
from treespeak.trees.sentence import Sentence, Word

_RENAMED = parse_tables("de")["renamed"]
LABELS = frozenset(_RENAMED) - {"cc"} | word_set("cm mnr mo nk oc op pd pnc re sb")
LEMMAS = WORDS.by_word("lemmas")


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
        sort_subjects(word, sentence)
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
    """Put a verb under the participle, infinitive or predicate that it serves."""
    lemma = verb.lemma.lower()
    served = [each for each in dependents(verb, sentence) if _serves(verb, each, sentence)]
    if served:
        main = min(served, key=lambda each: _has_zu(each, sentence))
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
    named = any(each.upos == "NOUN" for each in dependents(verb, sentence, "pd"))
    return other.relation in ("xcomp", "pd") and not (parted and named)


def _predicates(verb: Word, sentence: Sentence) -> list[Word]:
    """With none that is marked, the last phrase of place, unless an adverb tells the place."""
    adverb = any(plain_form(each) in LISTS.place_adverbs for each in dependents(verb, sentence))
    marked = {e.head for e in sentence.words if e.relation == "case" and e.form != "als"}
    places = [e for e in dependents(verb, sentence, "obl") if e.id in marked and not adverb]
    return dependents(verb, sentence, "pd") or places[-1:]


def _has_zu(verb: Word, sentence: Sentence) -> bool:
    return verb.xpos == "VVIZU" or bool(dependents(verb, sentence, "mark"))
