"""UD trees to the Pennconverter's: function words as heads, and coordination as a chain."""

from collections.abc import Iterator

from treespeak.formats.conll.conll2009 import Propositions
from treespeak.formats.sr11.marks import find_enclosures, place_marks
from treespeak.prepare.sr11.labels import CLAUSE_ADVERBS, WORDS, Phrase, link_label, modifier_label
from treespeak.prepare.sr11.tokens import head_names, link_hyphens, retokenise
from treespeak.trees.sentence import Word

_VERBAL = frozenset({"aux", "aux:pass", "cop"})
_SUBJECTS = frozenset({"nsubj", "csubj", "expl"})
_CLAUSAL = WORDS.set("penn.clausal")
_FINITE = frozenset({"VBD", "VBP", "VBZ", "MD"})
_CHAINED_PREPOSITIONS = WORDS.set("penn.chained_prepositions")


def to_penn(parsed: Propositions) -> None:
    """Convert a UD sentence in place, and move its roles to the new heads of their phrases."""
    retokenise(parsed)
    words = parsed.sentence.words
    _tidy(words)
    heirs = head_names(words)
    link_hyphens(words)
    phrases = _phrases(words)
    links = dict(link for phrase in phrases.values() for link in _links(phrase, phrases))
    for at, (head, label) in links.items():
        words[at - 1].head, words[at - 1].relation = head, label
    loose = {word.id for word in words} - links.keys()
    for at in loose:
        words[at - 1].relation = "P"
    place_marks(words, loose, {})
    _follow_enclosures(words)
    parsed.roles = [
        (head, label, _argument(words, head, phrases.get(heirs.get(at, at))) or at)
        for head, label, at in parsed.roles
    ]


def _tidy(words: list[Word]) -> None:
    """Leave one root, no word below punctuation, and sums of money flat."""
    root = next(word for word in words if not word.head)
    for word in words:
        if not word.head:
            word.head, word.relation = (0, "root") if word is root else (root.id, "parataxis")
    for word in words:
        while word.head and words[word.head - 1].relation == "punct":
            word.head = words[word.head - 1].head
        head = words[word.head - 1]
        number = word.relation == "compound" and word.xpos == head.xpos == "CD"
        if number and head.relation == "nummod" and words[head.head - 1].xpos == "$":
            word.head, word.relation, head.relation = head.head, "DEP", "DEP"


def _governs(word: Word) -> bool:
    if word.relation == "case":
        return word.xpos != "POS"
    return word.relation in _VERBAL or (word.relation == "mark" and word.xpos[0] != "W")


def _phrases(words: list[Word]) -> dict[int, Phrase]:
    phrases = {w.id: Phrase(w, [], []) for w in words if w.relation != "punct"}
    for phrase in phrases.values():
        word = phrase.word
        if word.head:
            head = phrases[word.head]
            raised = _governs(word) and not _governs(head.word)
            (head.spine if raised else head.dependents).append(word)
    for phrase in phrases.values():
        if len(phrase.spine) > 1:
            # A preposition is next above its noun, wherever it stands: "in which it is".
            phrase.spine.sort(key=lambda word: word.relation == "case")
        for word in phrase.spine[:]:
            fixed = phrases[word.id].dependents
            two_words = len(fixed) == 1 and fixed[0].relation == "fixed"
            if two_words and word.lemma in _CHAINED_PREPOSITIONS and fixed[0].lemma in ("to", "of"):
                fixed[0].relation = "case"
                phrase.spine.insert(phrase.spine.index(word) + 1, fixed.pop())
        phrase.spine.append(phrase.word)
    return phrases


def _links(phrase: Phrase, phrases: dict[int, Phrase]) -> Iterator[tuple[int, tuple[int, str]]]:
    """The id, with the new head and label, of each word of a spine and of each dependent."""
    spine, word = phrase.spine, phrase.word
    if not word.head:
        yield spine[0].id, (0, "ROOT")
    for level in range(1, len(spine)):
        yield spine[level].id, (spine[level - 1].id, link_label(phrase, level))
    levels = [_level(phrase, phrases[dependent.id]) for dependent in phrase.dependents]
    # After the head, a dependent of a higher word must not come before one of a lower word.
    lowest = 0
    for place in reversed(range(len(levels))):
        dependent = phrase.dependents[place]
        if len(spine) > 1 and dependent.id > max(word.id, spine[-2].id):
            lowest = levels[place] = max(levels[place], lowest)
    previous: tuple[int, Word] | None = None
    for dependent, level in zip(phrase.dependents, levels, strict=True):
        below = phrases[dependent.id]
        if _is_conjunct(below):
            host = previous[1] if previous and previous[0] == level else spine[level]
            if conjunction := _conjunction(below):
                yield phrases[conjunction.id].spine[0].id, (host.id, "COORD")
            yield below.spine[0].id, (conjunction.id, "CONJ") if conjunction else (host.id, "COORD")
            previous = (level, below.spine[0])
        elif dependent is not _conjunction(phrase):
            yield below.spine[0].id, (spine[level].id, modifier_label(below, phrase, level))
            previous = None


def _is_conjunct(phrase: Phrase) -> bool:
    """Clauses that merely follow each other are coordinated too, unless one reports the other."""
    word = phrase.word
    if word.relation == "parataxis":
        return word.id > word.head and word.lemma != "say"
    return word.relation in ("conj", "list")


def _conjunction(phrase: Phrase) -> Word | None:
    early = (each for each in phrase.dependents if each.relation == "cc" and each.id < each.head)
    return next(early, None) if _is_conjunct(phrase) else None


def _level(phrase: Phrase, below: Phrase) -> int:
    """Which word of the phrase's spine a dependent goes to."""
    spine, word, dependent = phrase.spine, phrase.word, below.word
    last = len(spine) - 1
    if not last:
        return 0
    relation = dependent.relation.partition(":")[0]
    verbs = [level for level in range(last) if spine[level].relation in _VERBAL]
    if relation in _SUBJECTS:
        return _subject_level(phrase, dependent, verbs)
    if relation == "conj":
        return _conjunct_level(phrase, below, verbs)
    if relation not in _CLAUSAL:
        return last
    earlier = [level for level in range(last) if spine[level].id < dependent.id]
    copulas = [level for level in verbs if spine[level].relation == "cop"]
    if dependent.id < word.id:
        of_degree = relation in ("advmod", "obl") and dependent.lemma not in CLAUSE_ADVERBS
        adjacent = not any(dependent.id < each.id < word.id for each in spine)
        if of_degree and adjacent and word.xpos[0] in "JRC" and len(below.spine) == 1:
            return last
        if not earlier:
            return 0 if verbs or not adjacent else last
        return earlier[-1] if earlier[-1] in verbs else earlier[-1] + 1
    if relation in ("parataxis", "list") and verbs:
        return verbs[0]
    if not copulas:
        return last
    if spine[copulas[-1]].id > word.id:
        return copulas[-1]
    complement = relation in ("obl", "ccomp") or below.spine[0].lemma in ("to", "than", "as")
    return last if complement and word.xpos[0] in "JRV" else copulas[-1]


def _subject_level(phrase: Phrase, subject: Word, verbs: list[int]) -> int:
    spine, last = phrase.spine, len(phrase.spine) - 1
    if subject.id > phrase.word.id and phrase.has("expl"):
        return verbs[-1] if verbs and spine[verbs[-1]].relation == "cop" else last
    marks = (n for n, w in enumerate(spine[:-1], 1) if w.relation == "mark" and w.id < subject.id)
    start = max(marks, default=0)
    inner = not subject.relation.endswith(":outer") and phrase.has("nsubj:outer")
    if inner and verbs:
        start = max(start, verbs[0] + 1)
    for level in range(start, last):
        if level in verbs or spine[level].xpos == "TO":
            return level
    return last


def _conjunct_level(phrase: Phrase, conjunct: Phrase, verbs: list[int]) -> int:
    """Like is joined to like: "in A and in B", "has gone and will stay", "has come and gone"."""
    spine, top = phrase.spine, conjunct.spine[0]
    last = len(spine) - 1
    if top is not conjunct.word and top.relation not in _VERBAL:
        for level, own in enumerate(spine[:-1]):
            if own.relation == top.relation and (own.xpos == "TO") == (top.xpos == "TO"):
                return level
    if verbs and (top.xpos in _FINITE or conjunct.has("nsubj")):
        return verbs[0]
    is_verb = top.xpos.startswith("VB")
    if verbs and is_verb and (top is not conjunct.word or not phrase.word.xpos.startswith("VB")):
        return verbs[-1]
    return last


def _follow_enclosures(words: list[Word]) -> None:
    """Label what is in brackets, and give the comma that ends a quotation to its verb of saying."""
    for enclosure in find_enclosures(words):
        inside = words[enclosure.opening : enclosure.closing - 1]
        tops = [word for word in inside if not enclosure.opening < word.head < enclosure.closing]
        if len(tops) != 1:
            continue
        top, last = tops[0], inside[-1]
        if enclosure.letter == "r" and top.relation in ("APPO", "COORD", "DEP", "NMOD", "ADV"):
            top.relation = "PRN"
        elif top.relation == "OBJ" and top.head > last.id and last.form == "," and last is not top:
            last.head = top.head


def _argument(words: list[Word], predicate: int, phrase: Phrase | None) -> int | None:
    """The highest word of an argument's spine that is not above the predicate, if there is one."""
    if phrase is None:
        return None
    above = set()
    while predicate:
        above.add(predicate)
        predicate = words[predicate - 1].head
    return next((word.id for word in phrase.spine if word.id not in above), phrase.word.id)
