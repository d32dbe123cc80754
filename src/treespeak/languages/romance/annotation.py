"""Attachments that a Romance sentence's word order rules out, mended before it is read."""

from collections.abc import Callable, Container, Sequence
from dataclasses import replace

from treespeak.trees.attachment import ancestors, dependents
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.syntax import kind, plain

VERBS = ("VERB", "AUX")


def mended(
    sentence: Sentence, adverbial: Container[str], step: Callable[[Word, Sentence], None]
) -> Sentence:
    """A copy. `adverbial` are clitics such as en, and `step` is the language's own for a word."""
    sentence = replace(sentence, words=[replace(each) for each in sentence.words])
    for word in sentence.words:
        step(word, sentence)
        if not word.head:
            continue
        head = sentence.words[word.head - 1]
        if word.upos == "CCONJ":
            _join_subjects(word, sentence)
        elif word.id < head.id and kind(head) == "nsubj":
            _free_opening(word, head, sentence)
        elif word.id > head.id and head.upos == "ADJ":
            _list_adjective(word, head, sentence)
        elif word.upos == "PRON" and head.upos not in VERBS and plain(word.form) in adverbial:
            _lean_on_verb(word, sentence)
    return sentence


def _join_subjects(link: Word, sentence: Sentence) -> None:
    """In "Léa et Max chantent", a parse may have only the second name as the subject."""
    early, later = sentence.words[: link.id - 1], sentence.words[link.id :]
    if not early or not later or any(each.upos in (*VERBS, "PUNCT") for each in early):
        return
    tops = [each for each in early if not 0 < each.head < link.id]
    second = next((e for e in later if kind(e) not in ("det", "amod", "nummod")), link)
    first = tops[0]
    if tops[1:] or kind(second) != "nsubj" or first.upos not in ("NOUN", "PROPN"):
        return
    verb = sentence.words[second.head - 1]
    if dependents(first, sentence, "case") or verb.id < second.id or first.head not in (0, verb.id):
        return
    make_head(verb, [first], sentence, link.id)
    first.relation, second.relation = second.relation, "conj"
    second.head, link.head = first.id, second.id


def _free_opening(word: Word, subject: Word, sentence: Sentence) -> None:
    """A phrase that a comma parts from the subject after it belongs to the verb."""
    if kind(word) not in ("nmod", "obl", "advmod") or not subject.head:
        return
    parted = any(each.form == "," for each in sentence.words[word.id : subject.id])
    if parted and (word.upos == "ADV" or dependents(word, sentence, "case")):
        word.head, word.relation = subject.head, "advmod" if word.upos == "ADV" else "obl"


def _list_adjective(word: Word, head: Word, sentence: Sentence) -> None:
    """Adjectives in a list, which a parse may take for adverbs."""
    if (word.upos, word.relation, sentence.words[word.id - 2].form) == ("ADJ", "advmod", ","):
        word.relation = "conj"
    elif (word.upos, word.relation) == ("ADV", "conj") and plain(word.form) != plain(word.lemma):
        word.upos = "ADJ"
        word.head = head.head if head.relation == "conj" else head.id


def _lean_on_verb(clitic: Word, sentence: Sentence) -> None:
    """The en of "en voit trois" is said with the verb, though it completes the object."""
    above = list(ancestors(clitic, sentence))
    own = dependents(above[0], sentence, "cop") or dependents(clitic, sentence)
    if own or clitic.relation == "fixed":
        return
    if verb := next((each for each in above if each.upos == "VERB"), None):
        clitic.head, clitic.relation = verb.id, "iobj"


def make_head(main: Word, others: Sequence[Word], sentence: Sentence, after: int = 0) -> None:
    """Give `main` the place of the highest of these words, and all their dependents.

    A word before the id `after` keeps the dependents that are before it too.
    """
    top = min([main, *others], key=lambda each: len(list(ancestors(each, sentence))))
    place, ids = (top.head, top.relation), {each.id for each in others}
    for word in sentence.words:
        if word.id in ids or (word.head in ids and max(word.id, word.head) >= after):
            word.head = main.id
    main.head, main.relation = place
