"""Whether a phrase can be cut out of a parsed sentence, to be dropped or to change places.

A parser often ends a phrase too early or too late. The words at its edges show that.
"""

from collections.abc import Mapping

from treespeak.editing.reach.scope import subject_of
from treespeak.editing.refusal import refuse
from treespeak.parsing.reading.tree import Reading
from treespeak.trees.defaults import is_list, role_of
from treespeak.trees.sentence import Word
from treespeak.trees.syntax import Syntax, kind, plain
from treespeak.trees.tree import Node

# Under a verb, these are pieces of a noun phrase that the parser has broken up.
_OF_NOUNS = ("det", "amod", "nummod", "appos", "flat", "acl", "nmod", "dep", "goeswith", "punct")
_ARGUMENTS = ("nsubj", "obj", "iobj")
_NAMES = ("PROPN", "X")
_NOUNS = ("NOUN", "PROPN", "NUM")
_NOMINAL = (*_NOUNS, "PRON")


def check_movable(reading: Reading, clause: Node) -> None:
    """Phrases that change places must be whole, and hold nothing of their clause's."""
    analysis = reading.analyses[clause]
    objects = [each for each in analysis.having("obj") if each.upos != "PRON"]
    for each in (*objects[1:], *(e for e in analysis.rest if _is_stray(reading, e))):
        raise refuse(f"the parse has {each.form!r} apart from its phrase, so it may be wrong")
    for node in (each for each in clause.dependents if role_of(each) in ("subject", "object")):
        if node.upos != "PRON" or node.dependents:
            _check_edges(reading, node)
            _check_inside(reading, node, clause)
            between = reading.syntax.words[analysis.word.id : reading.spans[node][0]]
            if node.relation == "A2" and [each.form for each in between].count(",") == 1:
                raise refuse(f"a comma parts {node.lemma!r} from its verb, so it may be no object")


def _is_stray(reading: Reading, word: Word) -> bool:
    """Whether a verb's dependent can only be a piece of a noun phrase, or of another clause."""
    syntax, relation = reading.syntax, kind(word)
    marks = syntax.marks_before(syntax.extent(word)[0])
    if marks.endswith(("(", "[")) or (relation in ("nmod", "obl") and syntax.having(word, "case")):
        return False
    if relation == "advcl" and not marks and word.id > word.head:
        opening = syntax.words[syntax.extent(word)[0]]
        return opening.upos in ("NOUN", "AUX") and not syntax.having(word, "mark")
    bare = relation in ("obl", "advmod") and word.upos in _NOUNS and not _is_time(reading, word)
    cased = word.relation == "obl:arg" or word.features.get("Case") in ("Dat", "Ins")
    return relation in _OF_NOUNS or (bare and not (marks or cased))


def _is_time(reading: Reading, word: Word) -> bool:
    words = [word, *reading.syntax.below[word.id]]
    return any(e.lemma in reading.language.edits["periods"] or e.upos == "NUM" for e in words)


def _check_inside(reading: Reading, node: Node, clause: Node) -> None:
    syntax, word = reading.syntax, reading.analyses[node].head
    first, last, _ = reading.spans[node]
    opening = syntax.words[first]
    if word.upos in ("ADV", "ADP") and not syntax.having(word, "nmod", "obl"):
        raise refuse(f"{word.form!r} heads no noun phrase, so the parse may be wrong")
    closing = reading.language.edits.get("verbs_close_clauses")
    outside = opening.upos == "ADV" and opening.lemma not in reading.language.edits["unclear_scope"]
    if outside and not closing and opening.head == word.id and node.relation == "A1":
        raise refuse(f"{opening.form!r} could not keep its place before {word.form!r}")
    ends_sentence = syntax.marks_after(last)[:2] in ('."', ".”")
    if ends_sentence or any(syntax.words[at].form in (":", ";") for at in range(first, last)):
        raise refuse(f"the phrase around {word.form!r} holds a mark that cannot move")
    own_words = {at for e in node.walk() if e in reading.spans for at in reading.analyses[e].own}
    late = [reading.spans[e][0] for e in node.walk() if "extraposed" in str(e.options)]
    end = max((at for at in own_words if at < min(late, default=last + 1)), default=last)
    if any(syntax.words[at].upos in _NOMINAL for at in {*range(first, end)} - own_words):
        raise refuse(f"the parse has another phrase inside that of {word.form!r}")
    for below in (each for each in node.walk() if each in reading.spans and each is not node):
        own = reading.analyses[below].head
        if kind(own) == "obj" and syntax.words[own.head].upos in _NOUNS:
            raise refuse(f"the parse has {own.form!r} as a noun's object, so it may be wrong")
        ends = reading.spans[below][1] == last > reading.analyses[clause].word.id
        joined = below.relation == "LIST" and below.lin != 1 and "Tense" in below.features
        joined &= not (closing and last in [each.id for each in reading.analyses[below].verbs])
        if ends and joined and below.features["Tense"] == clause.features.get("Tense"):
            raise refuse(f"{own.form!r} may be a main verb")


def check_needless(reading: Reading, node: Node, twins: Mapping[Node, Node]) -> None:
    """Raise if what is left would not be a sentence without this phrase."""
    head, analysis = reading.heads.get(node), reading.analyses.get(node)
    if head is None or analysis is None:
        return
    form = analysis.word.form
    finite = {each for each, own in reading.analyses.items() if own.finite}
    if finite and finite <= set(node.walk()):
        raise refuse(f"the sentence would have no verb without {form!r}")
    if is_list(head):
        pairing = head.pins.get("preposition") in reading.language.edits.get("pairing", ())
        if pairing and len(head.dependents) == 2:
            raise refuse(f"{head.pins['preposition']!r} needs two, so {form!r} cannot go")
        later = head.dependents[head.dependents.index(node) + 1 :]
        if node.upos == "VERB" and later and subject_of(node) and not subject_of(later[0]):
            raise refuse(f"the next clause shares the subject of {form!r}")
        return
    if all(twins[each].lemma == each.lemma for each in (head, reading.heads.get(head, head))):
        _check_edges(reading, node)  # a name that is replaced loses its other words
    if head.upos == "VERB" and twins[node] is subject_of(twins[head]):
        droppable = node.upos != "VERB" and reading.language.edits.get("drops_subjects")
        if not droppable and twins[head].features.get("Mood") != "Imp":
            raise refuse(f"{head.lemma!r} cannot be left without a subject")
    elif _is_listed(reading, node, head) or (
        _verb_needs(reading, node, head, twins[head].pins.get("voice") == "passive")
        if head.upos == "VERB"
        else _phrase_needs(reading, node, head)
    ):
        raise refuse(f"{head.lemma!r} needs the phrase around {form!r}")


def _is_listed(reading: Reading, node: Node, head: Node) -> bool:
    """Whether the language's tables tie a phrase to its head, or to a later word."""
    tables, word = reading.language.edits, reading.analyses[node].word
    marker = node.pins.get("preposition") or node.pins.get("conjunction")
    particles = [each.lemma for each in head.dependents if each.relation == "NAME"]
    names = {head.lemma, " ".join([head.lemma, *particles])}
    names.add(plain(reading.analyses[head].word.form))
    names |= {f"{head.pins['preposition']} {head.lemma}"} if head.pins.get("preposition") else set()
    names |= {f"{head.lemma} oneself"} if _is_reflexive(head) else set()
    if marker and head.upos == "VERB" and node.lemma in tables["periods"]:
        return False  # "go for a while" is not "go for"
    links = [marker or role_of(node) or node.lemma, node.upos]
    links += [f"{marker} {node.lemma}"] if marker else []
    if any(f"{name} {link}" in tables.get("needs", ()) for name in names for link in links):
        return True
    later = (plain(each.form) for each in reading.syntax.words[word.id + 1 :])
    if any(f"{plain(word.form)} {each}" in tables.get("heralds", ()) for each in later):
        return True
    completing = [each for each in head.dependents if _completes(reading, each, head)]
    return completing == [node] and not names.isdisjoint(tables.get("incomplete", ()))


def _is_reflexive(clause: Node) -> bool:
    return any(each.options.get("reflexive") for each in (clause, *clause.dependents))


def _completes(reading: Reading, node: Node, head: Node) -> bool:
    """Whether a dependent could be the complement that its head must have."""
    if node not in reading.analyses or node.options.get("reflexive") or node is subject_of(head):
        return False
    opens = node.pins.get("position") == "first" and node.upos != "PRON"
    place = node.lemma in reading.language.edits.get("places", ())
    return not (opens or (node.upos in ("ADV", "PART") and not place))


def _verb_needs(reading: Reading, node: Node, head: Node, passive: bool) -> bool:
    language, role = reading.language, role_of(node)
    if any(each.lemma in language.grammar.negators for each in node.dependents):
        return node.upos != "VERB"  # "not long"
    if node.lemma in language.grammar.question_words - language.edits["unclear_scope"]:
        opening = reading.syntax.words[1 : reading.spans[node][0]]
        return not reading.analyses[head].main or any(each.upos == "VERB" for each in opening)
    first, last, _ = reading.spans[node]
    opens = last < reading.analyses[head].word.id and "," in reading.syntax.text(first, last)
    if opens and not subject_of(head) and head.features.get("Person") == "3":
        return True  # its end may be the subject
    stated = any(role_of(e) == "complement" or e.options.get("dummy") for e in head.dependents)
    if head.lemma in language.grammar.copulas[:1] and not (stated or role):
        return first == reading.analyses[head].word.id + 1 and node.upos != "ADV"  # its predicate
    if role == "complement":
        return not passive or node.upos == "VERB" or head.lemma in language.grammar.copulas
    if role == "object" and not passive:
        return head.lemma not in language.edits.get("objectless", ())
    relative = reading.heads.get(head, head).upos != "VERB" and node.upos != "VERB"
    return relative and any(each.lemma in language.grammar.relative_words for each in node.walk())


def _phrase_needs(reading: Reading, node: Node, head: Node) -> bool:
    role, word, top = role_of(node), reading.analyses[node].word, reading.analyses[head].word
    if node.lemma in reading.language.grammar.question_words or "Rel" in word.features.values():
        return True
    early, alone = word.id < top.id, head.dependents == [node]
    if early and not role and reading.syntax.having(word, "det"):
        return True  # the article is the head's too
    if head.lemma in reading.language.edits.get("periods", ()) and not head.pins.get("preposition"):
        # "The entire time", and "six days later".
        return (node.upos == "ADJ" and alone and head.relation == "AM") or (
            node.upos == "ADV" and not early
        )
    if top.upos in ("DET", "PRON") and alone and not reading.syntax.marks_after(top.id):
        return top.features.get("PronType") == "Dem" and not early  # "ce que", "those who"
    # "President" is no phrase without its name.
    named = node.upos == "PROPN" and not (node.pins.get("preposition") or role or early)
    bare = head.upos == "NOUN" and alone and "Definite" not in head.features
    return bare and named and head.relation in ("A1", "A2")


def _check_edges(reading: Reading, node: Node) -> None:
    syntax, word = reading.syntax, reading.analyses[node].head
    first, last, _ = reading.spans[node]
    if word.upos == "ADP" and first == last and kind(word) != "advmod":
        raise refuse(f"the parse has only a part of the phrase around {word.form!r}")
    if kind(word) == "advmod" and word.upos == "VERB":
        raise refuse(f"the parse has {word.form!r} as an adverb, so it may be wrong")
    for at in (first - 1, last):
        if at and at + 1 < len(syntax.words) and syntax.marks.isdisjoint((at, at + 1)):
            left, right = syntax.words[at : at + 2]
            if _is_one_name(syntax, left, right) or (at == last and _goes_on(reading, left, right)):
                raise refuse(f"the parse parts {left.form!r} from {right.form!r}, and may be wrong")
    if word.upos not in _NOUNS or kind(word) == "appos":
        return
    for each in syntax.words[last + 1 :]:
        start = syntax.extent(each)[0]
        if start > last + 2 or (start == last + 2 and last + 1 not in syntax.marks):
            continue
        beside = kind(each) in ("appos", "dep") and each.upos in _NOUNS and start == last + 2
        beside &= word.id > word.head
        if start > last and each.head < first and (beside or _is_adrift(reading, each, node)):
            raise refuse(f"{each.form!r} may belong to {word.form!r}, and would be left")


def _top(syntax: Syntax, first: Word) -> Word:
    """The head of the largest phrase that starts with a word."""
    word = first
    while word.head and syntax.extent(syntax.words[word.head])[0] == first.id:
        word = syntax.words[word.head]
    return word


def _is_one_name(syntax: Syntax, left: Word, right: Word) -> bool:
    def is_name(word: Word) -> bool:
        odd = word.lemma[0].islower() and word.upos != "PRON" and word.id > 1
        return word.form[0].isupper() and (word.upos in _NAMES or odd or word.form.isupper())

    top = _top(syntax, right)
    fronted = kind(top) in _ARGUMENTS and (kind(left) == "obl" or left.head < left.id)
    return is_name(left) and is_name(right) and not fronted


def _goes_on(reading: Reading, last: Word, following: Word) -> bool:
    """Whether the next word looks like the rest of a phrase that ends here."""
    syntax = reading.syntax
    if kind(last) in ("mark", "cc") or (kind(last) == "fixed" and last.upos == "DET"):
        return True
    top = _top(syntax, following)
    bare = top.upos in _NOUNS and not syntax.having(top, "case", "det", "mark", "cop", "cc")
    loose = kind(top) in ("obl", "nmod", "dep") and top.head < top.id and "Case" not in top.features
    return bare and loose and not _is_time(reading, top) and last.upos not in ("ADV", "PRON")


def _is_adrift(reading: Reading, word: Word, before: Node) -> bool:
    """Whether a verb's dependent, which comes right after a noun phrase, looks like part of it."""
    syntax, grammar = reading.syntax, reading.language.grammar
    if syntax.words[word.head].upos != "VERB" or kind(word) in ("conj", "parataxis"):
        return False
    start = syntax.extent(word)[0]
    relative = plain(syntax.words[start].form) in grammar.relative_words
    if relative and kind(word) in ("advcl", "ccomp"):
        return role_of(before) == "object" and start - 1 in syntax.marks
    marker = [each.lemma for each in syntax.having(word, "case")]
    inner = [each.pins.get("preposition") for each in before.walk() if each is not before]
    listed = bool(syntax.having(word, "conj")) and start - 1 in syntax.marks
    return listed and bool(marker) and marker[0] in inner
