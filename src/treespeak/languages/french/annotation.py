"""Tags and attachments that French rules out, mended before a parse is read."""

from itertools import dropwhile

from treespeak.grammar.words.lemmas import lemmas_of
from treespeak.languages.french import WORDS, mending
from treespeak.languages.french.mending import governed, lemma_as
from treespeak.languages.french.morphology import MORPHOLOGY
from treespeak.languages.parses import VERBS
from treespeak.trees.attachment import ancestors, dependents, promote
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.syntax import kind, plain

_EARLY = WORDS.set("adverbs.before_pas") | {"pas"}
_QUANTIFIERS = WORDS.set("determiners.quantifier")
_INTRANSITIVE = MORPHOLOGY.flagged["VERB"]["intransitive"]


def retag(word: Word, sentence: Sentence) -> None:
    form, words = plain(word.form), sentence.words
    mending.mend_proclitics(word, sentence)
    if form[0] == "-" and word.id > 1 and words[word.head - 1].upos != "INTJ":
        mending.mend_enclitic(word, form, sentence)
    elif word.upos in ("NOUN", "PROPN"):
        _mend_noun(word, form, sentence)
    elif word.head and form in _EARLY and word.upos == "ADV":
        _follow_verb(word, sentence)
    elif word.head and form in _QUANTIFIERS:
        _quantify(word, sentence)


def _follow_verb(adverb: Word, sentence: Sentence) -> None:
    """Right after a finite verb, pas and the adverbs that may precede it are that verb's."""

    def is_between(word: Word) -> bool:
        return word.form[0] == "-" or (word.upos == "ADV" and plain(word.form) not in ("ne", "n'"))

    verb = next(dropwhile(is_between, reversed(sentence.words[: adverb.id - 1])), adverb)
    head, main = sentence.words[adverb.head - 1], governed(verb, sentence)
    if verb.upos not in VERBS or verb.features.get("VerbForm") != "Fin":
        return
    bound = "fixed" in (adverb.relation, *(each.relation for each in dependents(adverb, sentence)))
    grades = plain(adverb.form) != "pas" and head.upos in ("ADJ", "ADV", "NUM")
    if not (bound or grades or adverb in (main, *ancestors(main, sentence))):
        for each in (adverb, *(e for e in dependents(adverb, sentence) if e.id < adverb.id)):
            each.head = main.id
        adverb.relation = "advmod"


def _quantify(adverb: Word, sentence: Sentence) -> None:
    """In "beaucoup de choses", what others agree with is the noun."""
    of = next(iter(sentence.words[adverb.id :]), adverb)
    noun = sentence.words[of.head - 1]
    if plain(of.form) not in ("de", "d'") or noun.upos != "NOUN" or noun.id < of.id:
        return
    own = [e for e in dependents(noun, sentence, "det", "nummod") if e is not of]
    own += [e for e in dependents(adverb, sentence) if e.id < adverb.id or e.relation == "fixed"]
    denied = any(plain(each.form) in ("ne", "n'") for each in sentence.words[: adverb.id])
    if own or adverb.relation == "fixed" or (denied and plain(adverb.form) == "plus"):
        return
    verb = sentence.words[adverb.head - 1]
    if noun.head == adverb.id and verb.upos == "VERB" and kind(adverb) in ("advmod", "obl"):
        direct = not (dependents(verb, sentence, "obj") or verb.lemma in _INTRANSITIVE)
        direct &= verb.id < adverb.id and verb.lemma not in WORDS.set("topic.de")
        adverb.relation = "obj" if direct else adverb.relation
    if noun.head == adverb.id and kind(adverb) in ("obj", "nsubj"):
        promote(adverb, noun, "advmod", sentence)
        adverb.upos = "ADV"
    elif noun.head == adverb.head and kind(noun) == "nsubj":
        adverb.head, adverb.upos, adverb.relation = noun.id, "ADV", "advmod"


def _mend_noun(noun: Word, form: str, sentence: Sentence) -> None:
    kinds = set(map(kind, dependents(noun, sentence)))
    if "cop" in kinds and sentence.words[noun.id - 2].form == "très":
        if noun.upos == "NOUN" and (known := lemmas_of(form, "ADJ", MORPHOLOGY)):
            noun.upos, noun.lemma = "ADJ", known[0]
    elif noun.id == 1 and not noun.head and kinds.isdisjoint(("cop", "nsubj", "flat")):
        ordered = sentence.words[-1].form == "!" or kinds & {"advmod", "obl", "obj", "xcomp"}
        if ordered and kinds - {"punct"}:
            mending.as_verb(noun, mending.COMMAND)


def mend_auxiliary(word: Word, sentence: Sentence) -> None:
    if word.upos in VERBS and word.lemma in ("avoir", "être") and word.id < word.head:
        head = sentence.words[word.head - 1]
        if word.lemma == "être" and kind(word) in ("cop", "aux") and _moves(head, word, sentence):
            word.relation = "aux:tense"
        elif kind(word) == "aux":
            _mend_participle(head, word, sentence)


def _moves(word: Word, be: Word, sentence: Sentence) -> bool:
    """Whether a word after être is the participle of a verb whose perfect that makes."""
    lemma = lemma_as(word, mending.PARTICIPLE)
    if lemma not in MORPHOLOGY.flagged["VERB"]["perfect_with_be"]:
        return False
    barred = dependents(word, sentence, "det", "case", "amod", "obl:agent")
    if barred or word.upos in ("ADJ", "PROPN"):
        return False
    simple = be.features.get("Tense") in ("Pres", "Imp")
    sure = lemma in _INTRANSITIVE
    return (simple or sure) and mending.as_verb(word, mending.PARTICIPLE)


def _mend_participle(word: Word, auxiliary: Word, sentence: Sentence) -> None:
    """What is no participle is a noun after avoir, and an adjective after être: j'ai hâte."""
    later = (each for each in dependents(word, sentence) if each.id > auxiliary.id)
    if any(kind(each) in ("aux", "cop") for each in later):
        return
    form, exists = plain(word.form), sentence.words[auxiliary.id - 2].form == "y"
    misread = word.upos == "VERB" and not lemma_as(word, mending.PARTICIPLE + "|Inf")
    if misread and auxiliary.lemma == "avoir" and form in WORDS.set("nouns.bare"):
        word.upos, word.lemma, word.features = "NOUN", form, {}
    nominal = word.upos == "NOUN" or (exists and word.upos not in VERBS)
    if auxiliary.lemma == "avoir" and nominal and not form.endswith("é"):
        promote(word, auxiliary, "obj", sentence)
        auxiliary.upos = "VERB"
        for each in dependents(auxiliary, sentence, "det", "amod", "nummod"):
            each.head = word.id
    elif word.upos == "ADJ" and auxiliary.relation == "aux:tense":  # se sont greffés
        mending.as_verb(word, mending.PARTICIPLE)
    elif (form, word.upos) == ("point", "VERB"):  # It is also the participle of poindre.
        promote(word, auxiliary, "advmod", sentence)
        auxiliary.upos, word.upos, word.lemma, word.features = "VERB", "ADV", "point", {}
    elif misread and auxiliary.lemma == "être" and (known := lemmas_of(form, "ADJ", MORPHOLOGY)):
        auxiliary.relation, word.upos, word.lemma, word.features = "cop", "ADJ", known[0], {}
