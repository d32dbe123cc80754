"""Roles in the manner of PropBank and NomBank, guessed from syntax for a treebank with none."""

from collections import defaultdict
from collections.abc import Iterator

from treespeak.prepare.sr11.labels import WORDS
from treespeak.trees.sentence import Word

_Below = dict[int, list[Word]]
_ADJUNCTS, _ADVERBS = WORDS.by_word("roles.adjuncts"), WORDS.by_word("roles.adverbs")
_COMPLEMENTS, _OBLIQUE = WORDS.by_word("roles.complements"), WORDS.set("roles.oblique")
_UNACCUSATIVE, _EVENT_ENDINGS = WORDS.set("roles.unaccusative"), WORDS.list("roles.event_endings")


def roles_from_syntax(words: list[Word]) -> list[tuple[int, str, int]]:
    """The predicate, label and argument of each role in a Pennconverter tree."""
    below: _Below = defaultdict(list)
    for word in words:
        below[word.head].append(word)
    roles: list[tuple[int, str, int]] = []
    for word in words:
        if word.xpos.startswith("VB"):
            # As in the CoNLL-2008 corpus, "be" and auxiliaries are not predicates.
            auxiliary = any(each.relation == "VC" and each.xpos != "TO" for each in below[word.id])
            if word.lemma != "be" and not auxiliary:
                roles.extend((word.id, *role) for role in _verb_roles(word, words, below))
        elif word.xpos in ("NN", "NNS") and word.id in below:
            roles.extend((word.id, *role) for role in _noun_roles(word, below))
    return roles


def _verb_roles(verb: Word, words: list[Word], below: _Below) -> Iterator[tuple[str, int]]:
    group = [verb]
    while group[-1].relation in ("VC", "IM") and group[-1].head:
        group.append(words[group[-1].head - 1])
    own = below[verb.id]
    objects = [word for word in own if word.relation == "OBJ"]
    passive = verb.xpos == "VBN" and (len(group) == 1 or group[1].lemma != "have")
    subject_role = "A0"
    if passive or (verb.lemma in _UNACCUSATIVE and not objects):
        subject_role = "A2" if objects else "A1"  # A2 as in "he was given a book"
    further = "A2" if objects or subject_role == "A1" else "A1"
    for word in objects:
        yield "A1" if word is objects[-1] else "A2", word.id
    for word in own:
        if word.relation == "OPRD":
            yield further, word.id
        elif word.relation in _COMPLEMENTS:
            yield _COMPLEMENTS[word.relation], word.id
    for member in group:
        if member.xpos == "MD":
            yield "AM-MOD", member.id
        for word in below[member.id]:
            oblique = word.lemma in _OBLIQUE and any(w.relation == "PMOD" for w in below[word.id])
            if word.relation == "ADV" and member is verb and oblique:
                yield further, word.id
            elif word.relation in _ADJUNCTS:
                yield _ADVERBS.get(word.lemma) or _ADJUNCTS[word.relation], word.id
    top = group[-1]
    subject = _subject(group, words, below)
    modifies_noun = top.relation in ("NMOD", "APPO") and words[top.head - 1].xpos[0] == "N"
    if subject and subject.xpos in ("WDT", "WP") and modifies_noun:
        yield f"R-{subject_role}", subject.id
        yield subject_role, top.head
    elif subject:
        yield subject_role, subject.id
    elif modifies_noun and top.xpos in ("VBG", "VBN"):
        yield subject_role, top.head


def _subject(group: list[Word], words: list[Word], below: _Below) -> Word | None:
    """A verb's own subject, or the one it shares with a conjunct or a controlling verb."""
    word = group[0]
    while True:
        if found := [each for each in below[word.id] if each.relation == "SBJ"]:
            return found[0]
        if word.relation not in ("VC", "IM", "OPRD", "COORD", "CONJ") or not word.head:
            return None
        controlled, word = word.relation == "OPRD", words[word.head - 1]
        if controlled and (found := [each for each in below[word.id] if each.relation == "OBJ"]):
            return found[0]


def _noun_roles(noun: Word, below: _Below) -> Iterator[tuple[str, int]]:
    modifiers = [word for word in below[noun.id] if word.relation == "NMOD"]
    themes = [word for word in modifiers if word.lemma == "of"]
    if not themes and not noun.lemma.endswith(_EVENT_ENDINGS):
        return
    themes += [word for word in modifiers if word.xpos in ("NN", "NNS") and not _owns(word, below)]
    themes += [word for word in modifiers if word.xpos in ("IN", "TO") and word.lemma != "of"]
    for label, word in zip(("A1", "A2"), themes, strict=False):
        yield "A0" if word.lemma == "by" else label, word.id
    for word in below[noun.id]:
        if word.relation == "NMOD" and _owns(word, below):
            yield "A0", word.id
        elif word.relation in ("TMP", "LOC"):
            yield _ADJUNCTS[word.relation], word.id


def _owns(word: Word, below: _Below) -> bool:
    return word.xpos == "PRP$" or any(each.relation == "SUFFIX" for each in below[word.id])
