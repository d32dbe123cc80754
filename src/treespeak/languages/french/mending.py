"""French verbs that a parse has missed. The pronouns that lean on one show where it is."""

import re
from itertools import takewhile

from treespeak.grammar.words.lemmas import lemmas_of
from treespeak.languages.french import WORDS
from treespeak.languages.french.morphology import MORPHOLOGY
from treespeak.languages.parses import VERBS
from treespeak.languages.romance.annotation import make_head
from treespeak.trees.attachment import ancestors, dependents, swap
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.syntax import kind, plain

THAT = ("que", "qu'", "qui")
_SUBJECT = re.compile("-(?:t-)?(je|tu|ils?|elles?|on|ce|[nv]ous)")
_OBJECT = re.compile("-([mt]oi|l[ea]|les|lui|leur|y|en|[nv]ous)")
_PERSONS = dict(WORDS.rows("mending.persons"))
_ONLY_SUBJECTS, _PROCLITICS = WORDS.set("mending.only_subjects"), WORDS.set("mending.proclitics")
_OPENERS = WORDS.set("mending.only_proclitics") | _PERSONS.keys()
_MEDIAL = WORDS.set("adverbs.short") | {"rien", "tout", "toute", "tous", "toutes"}
_ARGUMENTS = ("obj", "iobj", "expl", "obl")
_IDIOMATIC = ("obl", "nmod", "advmod", "cc", "mark", "det", "discourse", "obj")
_NOT_OF_VERBS = ("nsubj", "dep", "advmod", "cc", "punct", "det", "amod")
FINITE, PARTICIPLE, COMMAND = r"\d", "^(Masc|Fem)", "^Imp"


def lemma_as(word: Word, cells: str) -> str:
    """The verb of which a word is the form in a cell that fits a pattern, if there is one."""
    form = plain(word.form).replace("puis", "peux") if word.form[1:] == "uis" else plain(word.form)

    def fits(lemma: str, form: str) -> bool:
        entry = MORPHOLOGY.find(lemma, "VERB")
        forms = entry.forms.items() if entry else ()
        return any(each == form and re.search(cells, cell) for cell, each in forms)

    if word.upos in VERBS and fits(word.lemma, form):
        return word.lemma
    # A capital often lacks its accent.
    forms = [form, *(each + form[1:] for each in "éê" if word.form[0] == "E")]
    found = [e for each in forms for e in lemmas_of(each, "VERB", MORPHOLOGY) if fits(e, each)]
    return "être" if "être" in found else next(iter(found), "")


def as_verb(word: Word, cells: str) -> bool:
    """Tag a word as a verb, if it can be one in such a cell."""
    if not (lemma := lemma_as(word, cells)):
        return False
    finite = cells not in (PARTICIPLE, "")
    if word.upos not in VERBS or lemma != word.lemma or (finite and "Mood" not in word.features):
        word.features = {"VerbForm": "Fin"} if finite else {}
    word.upos, word.lemma = word.upos if word.upos in VERBS else "VERB", lemma
    return True


def governed(verb: Word, sentence: Sentence) -> Word:
    """The head of an auxiliary's or a copula's clause."""
    helps = kind(verb) in ("aux", "cop") or (verb.relation, verb.lemma) == ("dep", "faire")
    return sentence.words[verb.head - 1] if helps and verb.head > verb.id else verb


def subjects_of(head: Word, sentence: Sentence) -> list[Word]:
    return [each for each in dependents(head, sentence) if "subj" in each.relation]


def mend_proclitics(first: Word, sentence: Sentence) -> None:
    """After a subject pronoun, ne or se, and any more clitics, comes the verb that they are of."""
    form, later = plain(first.form), sentence.words[first.id :]
    if form not in _OPENERS:
        return
    leaning = [first, *takewhile(lambda each: plain(each.form) in _PROCLITICS, later)]
    verb = next(iter(later[len(leaning) - 1 :]), first)
    if verb is first or _is_idiom(verb, form, sentence):
        return
    if form in _PERSONS and form not in _ONLY_SUBJECTS and not _is_subject(first, verb, sentence):
        return
    if not as_verb(verb, _PERSONS.get(form, FINITE if form in ("ne", "n'") else "")):
        return
    if kind(verb) == "cop" and verb.head < first.id:  # tel qu'il est
        return
    main = _gather(verb, leaning, sentence)
    _lean(leaning[form in _PERSONS :])
    if form in _PERSONS:
        first.upos, first.relation = "PRON", first.relation if "subj" in first.relation else "nsubj"
    if main.relation == "case":  # Il y a was taken for "ago".
        make_head(main, [noun := sentence.words[main.head - 1]], sentence, len(sentence.words) + 1)
        noun.relation = "obj"


def _lean(clitics: list[Word]) -> None:
    for word in clitics:
        form = plain(word.form)
        word.upos = "ADV" if form in ("ne", "n'") else "PRON"
        if word.upos == "ADV":
            word.relation = "advmod"
        elif kind(word) not in _ARGUMENTS or "subj" in word.relation:
            word.relation = "obj" if form in ("le", "la", "l'", "les") else "iobj"


def _is_idiom(verb: Word, first: str, sentence: Sentence) -> bool:
    """N'importe qui, c'est-à-dire, il y a deux ans; or what only looks like a verb: ne plus."""
    if plain(verb.form) in _MEDIAL or (first, plain(verb.form)) == ("n'", "importe"):
        return True
    above = (each for each in ancestors(verb, sentence) if each.relation not in ("case", "fixed"))
    return verb.relation == "fixed" and kind(next(above)) in _IDIOMATIC


def _is_subject(pronoun: Word, verb: Word, sentence: Sentence) -> bool:
    """Of one that could also be an object or a determiner."""
    before = sentence.words[: pronoun.id - 1][-1:]
    marked = any(e.upos in ("ADP", "VERB") or plain(e.form) in _PROCLITICS for e in before)
    others = [e for e in subjects_of(governed(verb, sentence), sentence) if e is not pronoun]
    determines = plain(pronoun.form) == "ce" and lemma_as(verb, "3") != "être"
    return not (marked or others or determines)


def _gather(verb: Word, own: list[Word], sentence: Sentence, asked: int = 0) -> Word:
    """Put a verb, its participles and its `own` words under one head, and return that.

    With `asked`, the words before that id keep their dependents.
    """
    if any(each.id == verb.head for each in own):
        make_head(verb, [sentence.words[verb.head - 1]], sentence, asked)
    group, predicate = [verb], None
    for each in sentence.words[max(e.id for e in (verb, *own)) :]:
        last = group[-1].lemma
        if each.upos == "ADV" or plain(each.form) in _MEDIAL:
            continue
        participle = each.upos in VERBS and (asked > 0 or each.features.get("VerbForm") == "Part")
        participle |= last == "avoir" and bool(re.search("ée?s?$|ues$", each.form))
        if last in ("avoir", "être") and participle and as_verb(each, PARTICIPLE):
            group.append(each)
            continue
        predicate = each if last == "être" and each.upos == "ADJ" else None
        break
    if len(group) == 1:
        _unhang(verb, sentence)
    main = governed(group[-1], sentence)
    if main is verb and verb.head > verb.id and verb.lemma in WORDS.set("reading.raising"):
        above = sentence.words[verb.head - 1]
        if above.features.get("VerbForm") == "Inf" and kind(verb) not in ("parataxis", "advcl"):
            main, verb.relation = above, "aux"
    elif main is group[-1] and predicate:
        describes = kind(predicate) in ("amod", "advmod", "obl") and predicate.head != own[-1].id
        main = main if describes else predicate
    others = [each for each in (*own, *group) if each is not main]
    above_main = [each for each in ancestors(main, sentence) if each in others]
    make_head(main, above_main, sentence, asked)
    for each in others:
        for below in dependents(each, sentence) if each.id >= verb.id else ():
            below.head = main.id
        each.head = main.id
    for each in group:
        if each is not main and kind(each) not in ("aux", "cop"):
            passive = "aux:pass" if each.lemma == "être" else "aux"
            each.relation = "cop" if main is predicate and each is group[-1] else passive
    return main


def _unhang(verb: Word, sentence: Sentence) -> None:
    """A finite verb is no subject or adverb of a later word: it is its copula, or its head."""
    head = sentence.words[verb.head - 1]
    if verb.head < verb.id or kind(verb) not in _NOT_OF_VERBS or dependents(head, sentence, "cop"):
        return
    if head.upos in VERBS and lemma_as(head, FINITE + "|Inf"):
        return
    if verb.lemma == "être" or plain(verb.form) == "suis":
        verb.lemma, verb.relation = "être", "cop"
        for each in dependents(verb, sentence):
            each.head = head.id
    elif head.upos in ("NOUN", "PROPN", "PRON"):
        swap(head, verb, "obj")


def mend_enclitic(pronoun: Word, form: str, sentence: Sentence) -> None:
    verb, later = sentence.words[pronoun.id - 2], sentence.words[pronoun.id :]
    subject = _SUBJECT.fullmatch(form)
    if form in ("-nous", "-vous") and verb.form.endswith("ons" if "n" in form else ("ez", "tes")):
        if all(each.form != "?" for each in later):
            if verb.id > 1:
                return  # alors asseyez-vous, or aussi avez-vous tort
            subject = None
    elif form in ("-nous", "-vous"):
        subject = None
    if not (subject or _OBJECT.fullmatch(form)):
        return
    if not as_verb(verb, FINITE if subject else COMMAND) and verb.upos not in VERBS:
        return
    pronoun.upos = "PRON"
    if form == "-ce" and verb.lemma == "être" and later and plain(later[0].form) in THAT:
        _est_ce_que(verb, sentence)
    elif subject:
        _inversion(verb, pronoun, subject[1], sentence)
    elif pronoun.head == verb.id:
        _unhang(verb, sentence)
        if kind(pronoun) not in ("obj", "iobj", "expl"):
            pronoun.relation = "obj" if form in ("-le", "-la", "-les") else "iobj"
        for each in dependents(verb, sentence, "nsubj"):
            each.relation = "obj" if each.id > verb.id else "vocative"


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
    verbs = (governed(each, sentence) for each in words[that.id :] if each.upos in VERBS)
    main = next((each for each in verbs if kind(each) != "acl" or each.head <= that.id), None)
    if main is None:
        return
    asked = _asked(est, sentence)
    make_head(main, [*asked, est, ce, that], sentence, est.id)
    est.relation = "mark"
    for each in (ce, that):
        each.head, each.relation = est.id, "fixed"
    for each in (*asked, *(e for e in words[: est.id - 1][-1:] if plain(e.form) in THAT)):
        each.relation = "nsubj" if that.form == "qui" else _fronted_relation(each, sentence)
    as_verb(next(each for each in words[that.id :] if each.upos in VERBS), FINITE)


def _inversion(verb: Word, pronoun: Word, form: str, sentence: Sentence) -> None:
    joined = {kind(verb), kind(governed(verb, sentence))} & {"parataxis", "conj"}
    asked = [] if joined else _asked(verb, sentence)
    early = reversed(sentence.words[: verb.id - 1])
    leaning = [*takewhile(lambda each: plain(each.form) in _PROCLITICS, early)]
    asked = [each for each in asked if each not in leaning]
    main = _gather(verb, [*asked, *leaning, pronoun], sentence, verb.id)
    _lean(leaning)
    pronoun.relation, above = "nsubj", sentence.words[main.head - 1]
    parted = any(each.upos == "PUNCT" for each in sentence.words[verb.id : above.id])
    if kind(main) == "advcl" and above.id > main.id and not (above.head or parted):
        swap(above, main, "ccomp")  # savez-vous de quoi il s'agit ?
    for each in (*asked, *dependents(main, sentence, "nsubj", "nsubj:pass")):
        relation = _fronted_relation(each, sentence)
        resumed = form[:2] in ("il", "el", "ce") and relation not in ("obl", "iobj", "advmod")
        if each in asked or (
            each.id < verb.id and not resumed and sentence.words[each.id].form != ","
        ):
            each.relation = relation
        elif each.id < verb.id:
            pronoun.relation = "expl:subj" if resumed else "nsubj"
