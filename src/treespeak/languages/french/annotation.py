"""French questions and commands, which parses often miss. A hyphen shows where the verb is."""

import re

from treespeak.grammar.words.lemmas import lemmas_of
from treespeak.languages.french import WORDS
from treespeak.languages.french.morphology import MORPHOLOGY
from treespeak.languages.romance.annotation import VERBS, make_head
from treespeak.trees.attachment import ancestors, dependents
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.syntax import kind, plain

_SUBJECT = re.compile("-(?:t-)?(je|tu|ils?|elles?|on|ce|[nv]ous)")
_OBJECT = re.compile("-([mt]oi|l[ea]|les|lui|leur|y|en|[nv]ous)")
_THAT = ("que", "qu'", "qui")
_ALL = ("tout", "toute", "tous", "toutes")
_DETERMINERS = dict.fromkeys(_ALL, "tout") | {f"quel{e}": "quel" for e in ("", "le", "s", "les")}
_MEDIAL = WORDS.set("adverbs.short") | {"rien", *_ALL}


def mend(word: Word, sentence: Sentence) -> None:
    form, words = plain(word.form), sentence.words
    if form[0] == "-" and word.id > 1 and words[word.head - 1].upos != "INTJ":
        _mend_enclitic(word, form, sentence)
    elif form in _DETERMINERS and word.relation in ("amod", "det") and word.id < word.head:
        if form[0] == "q" or words[word.id].upos == "DET":
            word.upos, word.lemma, word.relation = "DET", _DETERMINERS[form], "det"
    elif form == "pas" and word.upos == "ADV" and word.head > word.id > 1:
        if (verb := words[word.id - 2]).upos in VERBS and words[word.head - 1].upos == "ADV":
            main = _governed(verb, sentence)  # n'a pas plus de dix ans
            word.head = word.head if word in (main, *ancestors(main, sentence)) else main.id
    elif (word.upos, form) == ("NOUN", "personne"):
        word.upos = "NOUN" if dependents(word, sentence, "det", "nummod", "case") else "PRON"
    elif word.upos == "NOUN" and words[word.id - 2].form == "très":
        if dependents(word, sentence, "cop") and (known := lemmas_of(form, "ADJ", MORPHOLOGY)):
            word.upos, word.lemma = "ADJ", known[0]
    elif word.relation == "dep" and word.upos in VERBS and word.head:
        head = words[word.head - 1]
        if word.lemma == "être" and plain(head.form).startswith("quel"):
            word.relation, head.upos, head.lemma = "cop", "PRON", "quel"
        elif word.lemma == "faire" and head.id == word.id + 1 and head.upos == "VERB":
            word.relation = "aux:caus"
    elif form in _THAT[:2] and word.relation == "obj":
        links = words[word.head - 1].relation == "ccomp" and words[word.id - 2].form != "ce"
        word.upos, word.relation = ("SCONJ", "mark") if links and word.id > 1 else ("PRON", "obj")


def _mend_enclitic(pronoun: Word, form: str, sentence: Sentence) -> None:
    verb, later = sentence.words[pronoun.id - 2], sentence.words[pronoun.id :]
    subject = _SUBJECT.fullmatch(form)
    if form in ("-nous", "-vous") and verb.form.endswith("ons" if "n" in form else ("ez", "tes")):
        if all(each.form != "?" for each in later):
            return  # asseyez-vous, or aussi avez-vous tort
    elif form in ("-nous", "-vous"):
        subject = None
    if not (subject or _OBJECT.fullmatch(form)) or not _as_verb(verb):
        return
    pronoun.upos = "PRON"
    if form == "-ce" and verb.lemma == "être" and later and plain(later[0].form) in _THAT:
        _est_ce_que(verb, sentence)
    elif subject:
        _inversion(verb, pronoun, subject[1], sentence)
    elif pronoun.head == verb.id:
        if kind(pronoun) not in ("obj", "iobj", "expl"):
            pronoun.relation = "obj" if form in ("-le", "-la", "-les") else "iobj"
        for each in dependents(verb, sentence, "nsubj"):
            each.relation = "obj" if each.id > verb.id else "vocative"


def _as_verb(word: Word) -> bool:
    """Tag a word as a verb, if it can be one."""
    form = plain(word.form)
    if word.upos not in VERBS:
        if not (lemmas := ["pouvoir"] if form == "puis" else lemmas_of(form, "VERB", MORPHOLOGY)):
            return False
        word.upos, word.features = "VERB", {}
        word.lemma = "être" if "être" in lemmas else lemmas[0]
    return True


def _governed(verb: Word, sentence: Sentence) -> Word:
    """The head of an auxiliary's or a copula's clause."""
    helps = kind(verb) in ("aux", "cop") and verb.head > verb.id
    return sentence.words[verb.head - 1] if helps else verb


def _asked(verb: Word, sentence: Sentence) -> list[Word]:
    """The question phrase before a verb, where the parse has that as the verb's head."""
    if any(each.upos in VERBS for each in sentence.words[: verb.id - 1]):
        return []
    return [each for each in ancestors(verb, sentence) if each.id < verb.id]


def _fronted_relation(word: Word, sentence: Sentence) -> str:
    if dependents(word, sentence, "case"):
        return "obl"
    if plain(word.form) in ("nous", "vous"):
        return "iobj"
    return {"ADV": "advmod", "INTJ": "discourse"}.get(word.upos, "obj")


def _est_ce_que(est: Word, sentence: Sentence) -> None:
    words = sentence.words
    ce, that = words[est.id : est.id + 2]
    verbs = (_governed(each, sentence) for each in words[that.id :] if each.upos in VERBS)
    main = next((each for each in verbs if kind(each) != "acl" or each.head <= that.id), None)
    if main is None:
        return
    asked = _asked(est, sentence)
    make_head(main, [*asked, est, ce, that], sentence, est.id)
    est.relation = "mark"
    for each in (ce, that):
        each.head, each.relation = est.id, "fixed"
    for each in (*asked, *(e for e in words[: est.id - 1][-1:] if plain(e.form) in _THAT)):
        each.relation = "nsubj" if that.form == "qui" else _fronted_relation(each, sentence)


def _inversion(verb: Word, pronoun: Word, form: str, sentence: Sentence) -> None:
    group, predicate = [verb], None
    for each in sentence.words[pronoun.id :]:
        last = group[-1].lemma
        if each.upos == "ADV" or plain(each.form) in _MEDIAL:
            continue
        participle = each.upos in VERBS and each.features.get("VerbForm") == "Part"
        participle |= last == "avoir" and bool(re.search("ée?s?$|ues$", each.form))
        if last in ("avoir", "être") and participle and _as_verb(each):
            group.append(each)
            continue
        predicate = each if last == "être" and each.upos == "ADJ" else None
        break
    main = _governed(group[-1], sentence)
    if main is verb and verb.head > verb.id and verb.lemma in WORDS.set("reading.raising"):
        if kind(verb) not in ("parataxis", "advcl", "ccomp"):
            main, verb.relation = sentence.words[verb.head - 1], "aux"
    elif main is group[-1] and predicate and kind(predicate) != "amod":
        main = predicate
    copula = main is predicate and kind(group[-1]) not in ("aux", "cop")
    asked = _asked(verb, sentence) if kind(verb) not in ("parataxis", "conj") else []
    asked = [] if kind(main) in ("parataxis", "conj") else asked
    others = [each for each in (*asked, *group, pronoun) if each is not main]
    make_head(main, others, sentence, verb.id)
    for each in group:
        if each is not main and kind(each) not in ("aux", "cop"):
            each.relation = "cop" if copula and each is group[-1] else "aux"
    pronoun.relation = "nsubj"
    for each in (*asked, *dependents(main, sentence, "nsubj", "nsubj:pass")):
        relation = _fronted_relation(each, sentence)
        resumed = form[:2] in ("il", "el", "ce") and relation not in ("obl", "iobj")
        if each in asked or (
            each.id < verb.id and not resumed and sentence.words[each.id].form != ","
        ):
            each.relation = relation
        elif each.id < verb.id:
            pronoun.relation = "expl:subj" if resumed else "nsubj"
