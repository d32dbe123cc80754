"""Tags and attachments that French rules out, mended before a parse is read."""

from itertools import dropwhile

from treespeak.grammar.words.lemmas import lemmas_of
from treespeak.languages.french import WORDS, mending
from treespeak.languages.french.mending import governed, lemma_as, subjects_of
from treespeak.languages.french.morphology import MORPHOLOGY
from treespeak.languages.romance.annotation import VERBS
from treespeak.trees.attachment import ancestors, dependents, promote, swap
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.syntax import kind, plain

_DETERMINERS = {form: row[0] for row in WORDS.rows("mending.determiners") for form in row}
_EARLY = WORDS.set("adverbs.before_pas") | {"pas"}
_QUANTIFIERS, _ASKING = WORDS.set("determiners.quantifier"), WORDS.set("engine.question_words")
_LINKING, _TIMES = WORDS.set("verbs.linking"), WORDS.set("nouns.time")
_TAGS, _SEEMING = WORDS.set("mending.tags"), WORDS.set("mending.seeming")
_FACTS = WORDS.set("mending.facts")
_EITHER = {form for forms in WORDS["reading.either_case"] for form in forms.split()}
_NUMBERS = [word for _, word in WORDS.rows("numbers.cardinals")[2:20]]


def mend(word: Word, sentence: Sentence) -> None:
    form, words = plain(word.form), sentence.words
    mending.mend_proclitics(word, sentence)
    if form[0] == "-" and word.id > 1 and words[word.head - 1].upos != "INTJ":
        mending.mend_enclitic(word, form, sentence)
    elif form in _TAGS and word.id == len(words) - 1 and words[-1].upos == "PUNCT":
        root = next(each for each in words if not each.head)
        if word is not root and words[word.id - 2].form == ",":
            word.upos, word.head, word.relation = "INTJ", root.id, "discourse"
    elif word.upos in VERBS:
        _mend_verb(word, sentence)
    elif word.upos in ("NOUN", "PROPN"):
        _mend_noun(word, form, sentence)
    elif word.head:
        _mend_function_word(word, form, sentence)


def _mend_function_word(word: Word, form: str, sentence: Sentence) -> None:
    words, head = sentence.words, sentence.words[word.head - 1]
    if form in _DETERMINERS and word.relation in ("amod", "det") and word.id < word.head:
        if form[0] == "q" or words[word.id].upos == "DET":
            word.upos, word.lemma, word.relation = "DET", _DETERMINERS[form], "det"
    elif _DETERMINERS.get(form) == "tout" and kind(word) == "nsubj" and word.upos == "ADJ":
        word.upos, word.lemma = "PRON", "tout"
    elif form in _EARLY and word.upos == "ADV":
        _follow_verb(word, sentence)
    elif form in _QUANTIFIERS:
        _quantify(word, sentence)
    elif form == "si" and word.head == word.id + 1 and head.upos in ("ADJ", "ADV"):
        if any(each.id < word.id for each in dependents(head, sentence, "cop")):
            word.upos, word.relation = "ADV", "advmod"
    elif form == "quand" and word.relation == "mark" and not head.head and words[-1].form == "?":
        word.upos, word.relation = "ADV", "advmod"
    elif form == "où" and kind(word) in ("obj", "iobj", "dep"):
        word.relation = "obl"
    elif word.relation == "obj" and form in _EITHER and len(dependents(head, sentence, "obj")) > 1:
        between = words[word.id : dependents(head, sentence, "obj")[-1].id]
        word.relation = "iobj" if between and all(e.form != "," for e in between) else "obj"
    elif word.relation == "nsubj" and form in ("ça", "cela") and kind(head) in ("xcomp", "obj"):
        if head.upos not in VERBS and not dependents(head, sentence, "cop") and head.head < word.id:
            word.head, word.relation, head.relation = head.head, "obj", "xcomp"  # rendre ça facile
    elif (word.upos, word.relation) == ("ADJ", "obj") and not dependents(word, sentence, "det"):
        word.relation = "xcomp"
    elif form in _NUMBERS and word.upos == "PRON":
        word.upos = "NUM"
    elif form in mending.THAT[:2] and word.relation in ("obj", "dep", "mark"):
        _mend_que(word, head, sentence)


def _mend_que(que: Word, clause: Word, sentence: Sentence) -> None:
    """Right after a verb's object, a clause may complete that noun, or be its relative clause."""
    before, above = sentence.words[que.id - 2], sentence.words[clause.head - 1]
    things = dependents(above, sentence, "obj") if above.id < before.id else []
    thing = next((e for e in things if e in (before, *ancestors(before, sentence))), None)
    last = next(iter(dependents(clause, sentence, "xcomp")), clause)
    gap = last.upos == "VERB" and dependents(last, sentence, "obj", "ccomp") in ([], [que])
    if thing and clause.relation == "ccomp" and thing.lemma in _FACTS:
        clause.head, clause.relation = thing.id, "acl"
    elif thing and clause.relation == "ccomp" and gap and _has_flags(last, "transitive"):
        clause.head, clause.relation, que.upos, que.relation = thing.id, "acl:relcl", "PRON", "obj"
    elif que.relation != "mark":
        links = clause.relation == "ccomp" and before.form != "ce" and que.id > 1
        que.upos, que.relation = ("SCONJ", "mark") if links else ("PRON", "obj")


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
        direct = not (dependents(verb, sentence, "obj") or _has_flags(verb, "intransitive"))
        direct &= verb.id < adverb.id and verb.lemma not in WORDS.set("topic.de")
        adverb.relation = "obj" if direct else adverb.relation
    if noun.head == adverb.id and kind(adverb) in ("obj", "nsubj"):
        promote(adverb, noun, "advmod", sentence)
        adverb.upos = "ADV"
    elif noun.head == adverb.head and kind(noun) == "nsubj":
        adverb.head, adverb.upos, adverb.relation = noun.id, "ADV", "advmod"


def _mend_noun(noun: Word, form: str, sentence: Sentence) -> None:
    head, kinds = sentence.words[noun.head - 1], set(map(kind, dependents(noun, sentence)))
    if form == "personne" and noun.upos == "NOUN":
        counted = kinds & {"det", "nummod"} or sentence.words[noun.id - 2].form in ("en", "par")
        noun.upos = "NOUN" if counted else "PRON"
    elif "cop" in kinds and sentence.words[noun.id - 2].form == "très":
        if noun.upos == "NOUN" and (known := lemmas_of(form, "ADJ", MORPHOLOGY)):
            noun.upos, noun.lemma = "ADJ", known[0]
    elif noun.id == 1 and not noun.head and kinds.isdisjoint(("cop", "nsubj", "flat")):
        ordered = sentence.words[-1].form == "!" or kinds & {"advmod", "obl", "obj", "xcomp"}
        if ordered and kinds - {"punct"}:
            mending.as_verb(noun, mending.COMMAND)
    elif noun.relation == "xcomp" and not kinds & {"det", "case", "cop", "mark"}:
        if head.upos == "VERB" and form in WORDS.set("nouns.bare") and head.lemma not in _LINKING:
            noun.relation = "obj"  # rendre visite
    elif noun.relation == "obj" and noun.lemma in _TIMES and head.lemma not in ("avoir", "falloir"):
        second = len(dependents(head, sentence, "obj")) > 1
        noun.relation = "obl" if second or _has_flags(head, "intransitive") else "obj"


def _has_flags(verb: Word, *flags: str) -> bool:
    entry = MORPHOLOGY.find(verb.lemma, "VERB")
    return entry is not None and entry.flags.issuperset(flags)


def _mend_verb(verb: Word, sentence: Sentence) -> None:
    words, head = sentence.words, sentence.words[verb.head - 1]
    before = words[verb.id - 2] if verb.id > 1 else verb
    if verb.lemma == "être" and _DETERMINERS.get(plain(before.form)) == "quel" and not before.head:
        verb.head, verb.relation, before.upos, before.lemma = before.id, "cop", "PRON", "quel"
    elif verb.lemma == "être" and before.lemma == "tel" and kind(verb) in ("cop", "dep"):
        verb.head, verb.relation = before.id, "cop"
    elif (verb.relation, verb.lemma, head.upos) == ("dep", "faire", "VERB"):
        verb.relation = "aux:caus" if head.id == verb.id + 1 else "dep"
    elif verb.id < head.id and head.upos == "VERB" and _links(verb, head, sentence):
        for each in (e for e in dependents(head, sentence) if e.id < verb.id):
            each.head = verb.id
        swap(head, verb, "xcomp")
    elif verb.lemma == "être" and kind(verb) in ("cop", "aux") and _moves(head, verb, sentence):
        verb.relation = "aux:tense"
    elif kind(verb) == "aux" and verb.lemma in ("avoir", "être") and verb.id < head.id:
        _mend_participle(head, verb, sentence)
    elif verb.relation == "ccomp" and head.lemma == "pouvoir" and subjects_of(verb, sentence):
        verb.relation = "csubj"  # il se peut qu'il vienne
    if verb.features.get("VerbForm") == "Fin" and words[-1].form == "?":
        _find_late_subject(verb, sentence)


def _links(verb: Word, head: Word, sentence: Sentence) -> bool:
    """Whether a verb is under what completes it: il se sentait pris, le but est de gagner."""
    if verb.lemma == "être" and plain(head.form) == head.lemma:
        return verb.relation != "cop" and plain(sentence.words[verb.id].form) in ("de", "d'", "à")
    return verb.relation == "aux:tense" and verb.lemma in _SEEMING


def _moves(word: Word, be: Word, sentence: Sentence) -> bool:
    """Whether a word after être is the participle of a verb whose perfect that makes."""
    lemma = lemma_as(word, mending.PARTICIPLE)
    if lemma not in MORPHOLOGY.flagged["VERB"]["perfect_with_be"] or be.id > word.id:
        return False
    barred = dependents(word, sentence, "det", "case", "amod", "obl:agent")
    if barred or word.upos in ("ADJ", "PROPN"):
        return False
    simple = be.features.get("Tense") in ("Pres", "Imp")
    sure = lemma in MORPHOLOGY.flagged["VERB"]["intransitive"]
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


def _find_late_subject(verb: Word, sentence: Sentence) -> None:
    """After a question word, a verb with no subject before it has the noun that follows."""
    words, main = sentence.words, governed(verb, sentence)
    early = [each.lemma.lower() for each in words[: verb.id - 1]]
    inverted = any(each.form[0] == "-" for each in words[verb.id :][:1])
    if main.head or inverted or subjects_of(main, sentence) or _ASKING.isdisjoint(early):
        return
    if main.upos == "VERB":
        for each in [each for each in dependents(main, sentence, "obj") if each.id > main.id][:1]:
            each.relation = "nsubj"
    elif main.upos in ("NOUN", "PROPN") and not dependents(main, sentence, "case"):
        for each in (e for e in dependents(main, sentence) if e.id < verb.id):  # où est le sel ?
            each.head = verb.id
        verb.head, verb.relation, main.head, main.relation = 0, "root", verb.id, "nsubj"
