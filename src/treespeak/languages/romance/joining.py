"""Finite clauses that a parse hangs in the wrong place, found by the words that open them."""

from itertools import pairwise

from treespeak.languages.parses import VERBS
from treespeak.languages.reading import Options
from treespeak.languages.romance.reading.base import Base
from treespeak.trees.attachment import ancestors, dependents, swap
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.syntax import QUOTES, kind, plain

_ADJOINED = ("advcl", "acl", "amod", "appos", "conj", "nsubj", "parataxis")
_COMPLETING = {"obj", "xcomp", "ccomp", "cop", "expl", "expl:comp", "expl:pv", "aux:pass"}
# Conjunctions that may open a main clause.
_INDEPENDENT = ("que", "qu'", "che", "pues", "pois", "car", "perché", "así")
_PARTICIPLES = ("ado", "ada", "ados", "adas", "ido", "ida", "idos", "idas", "ndo")


def finite_verb(predicate: Word, sentence: Sentence) -> Word | None:
    helpers = (each for each in dependents(predicate, sentence) if kind(each) in ("aux", "cop"))
    return next((each for each in (*helpers, predicate) if "Mood" in each.features), None)


def clause_above(word: Word, sentence: Sentence) -> Word | None:
    return next((each for each in ancestors(word, sentence) if finite_verb(each, sentence)), None)


def join_clauses(sentence: Sentence, tables: Options) -> None:
    """With no subordinating word since the verb before it, a statement is no adjunct."""
    words = sentence.words
    verbs = [each for each in words if each.upos in VERBS and "Mood" in each.features]
    for start, end in pairwise([0, *(each.id for each in verbs)]):
        verb, before = words[end - 1], words[start : end - 1]
        clause = words[verb.head - 1] if kind(verb) in ("aux", "cop") else verb
        stated = verb.features["Mood"] in ("Ind", "Cnd") and kind(clause) in _ADJOINED
        linked = dependents(clause, sentence, "mark") or any(
            plain(each.form) in tables["openers"] or each.form in (*QUOTES, "(", ":")
            for each in (*before, *dependents(clause, sentence))
        )
        if stated and not linked and verb.lemma not in tables["no_statements"]:
            _join(clause, before, sentence, tables)


def find_cleft(copula: Word, sentence: Sentence, reader: Base) -> None:
    """In "c'est ici qu'il dort", the last clause lacks no argument, so it is no relative."""
    focus, later = sentence.words[copula.head - 1], sentence.words[copula.id :]
    first = next((each for each in later if each.upos != "ADV" or each is focus), focus)
    subjects = dependents(focus, sentence, "nsubj", "csubj" * (focus.upos != "ADV"))
    named = any(each.lemma != "ce" for each in subjects) or focus.lemma in reader.tables["judging"]
    links = [e for e in later if e.lemma == reader.language.that and focus.id < e.id < e.head]
    if copula.relation != "cop" or named or not links or first.upos not in ("ADP", "SCONJ", "ADV"):
        return
    clause = sentence.words[links[0].head - 1]
    own = {each.relation for each in dependents(clause, sentence) if each is not links[0]}
    whole = own & _COMPLETING or "intransitive" in reader.flags(clause.lemma)
    full = (whole and any("subj" in each for each in own)) or first.upos != "ADP"
    if full and focus in ancestors(clause, sentence):
        clause.head, clause.relation = focus.id, "advcl:cleft"
        links[0].upos, links[0].relation = "SCONJ", "mark"


def _join(clause: Word, before: list[Word], sentence: Sentence, tables: Options) -> None:
    words, above = sentence.words, clause_above(clause, sentence)
    root = next(each for each in words if not each.head)
    if clause.id < root.id:
        early = any(each.id < clause.id for each in dependents(root, sentence))
        parted = any(each.form == "," for each in words[clause.id : root.id])
        reports = root.lemma in tables["reporting"]
        if above is root and parted and reports and kind(clause) == "parataxis":  # …, disse
            if not dependents(root, sentence, "obj", "ccomp"):
                clause.head, clause.relation = root.id, "ccomp"
        elif above is root and parted and kind(clause) == "advcl" and not early:
            swap(root, clause, "parataxis")
        return
    comma = max((each.id for each in before if each.form in (",", ";")), default=0)
    links = [each for each in before if each.upos == "CCONJ" and each.id > comma and each.head]
    links.sort(key=lambda each: each.head != clause.id)  # Another may end a list before it.
    if above and kind(above) == "conj" and finite_verb(words[above.head - 1], sentence):
        above = words[above.head - 1]
    if links and above and above.id < clause.id and _take_link(clause, links[0], sentence):
        clause.head, clause.relation = above.id, "conj"
    elif not comma or above not in (None, root) or clause.lemma in tables["reporting"]:
        return
    elif not links and _is_adjunct(root, sentence):
        swap(root, clause, "advcl")
        for subject in dependents(root, sentence, "nsubj") if above is None else ():
            if subject.id < root.id and not dependents(clause, sentence, "nsubj"):
                subject.head = clause.id
    elif above and (kind(clause) != "acl" or dependents(clause, sentence, "nsubj")):
        later = (each for each in words[clause.id - 1 :] if each.head in (root.id, clause.head))
        listed = any(each.relation == "conj" for each in later)
        clause.head, clause.relation = root.id, "conj" if listed else "parataxis"


def _take_link(clause: Word, link: Word, sentence: Sentence) -> bool:
    """The parse may have given a clause's conjunction to the phrase that opens it."""
    phrase = sentence.words[link.head - 1]
    if clause in (phrase, *ancestors(phrase, sentence)):
        if phrase is not clause and kind(phrase) == "conj":
            return False
    elif not link.id < phrase.id < clause.id or phrase.upos in (*VERBS, "ADJ"):
        return False
    else:
        taken = dependents(phrase, sentence, "case") or dependents(clause, sentence, "nsubj")
        phrase.head, phrase.relation = clause.id, "obl" if taken else "nsubj"
    link.head = clause.id
    return True


def _is_adjunct(root: Word, sentence: Sentence) -> bool:
    """A participle, or a clause that a conjunction opens, gives way to a statement after it."""
    if not finite_verb(root, sentence):
        verb = next(iter(dependents(root, sentence, "cop")), root)
        return verb.upos in (*VERBS, "ADJ") and verb.form.endswith(_PARTICIPLES)
    first = next(iter(dependents(root, sentence, "mark")), sentence.words[0])
    marked = first.relation == "mark" and plain(first.form) not in _INDEPENDENT
    if not marked or clause_above(first, sentence) is not root:
        return False
    for each in dependents(sentence.words[first.head - 1], sentence, "mark"):
        each.head = root.id if each.id < root.id else each.head
    return True
