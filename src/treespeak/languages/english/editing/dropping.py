"""What an English phrase cannot be dropped from, and what must go with it."""

from treespeak.editing.clauses import clause_of
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.punctuation import core
from treespeak.editing.words import Word
from treespeak.languages.english.editing.agreement import WH
from treespeak.languages.english.editing.verb_groups import subject_in_place


def check(draft: Draft, word: Word, head: Word) -> None:
    """Refuse to drop a word that the parse has as a modifier, but that the grammar needs."""
    relative = word.lower in WH and word.kind != "det" and (head.head or word.having("acl"))
    opening = head.head and head.upos == "VERB" and draft.phrase(head)[0] is word
    if relative or (word.lower == "so" and opening):
        raise refuse(f"{word.form!r} joins its clause to the sentence")
    if word.upos == "ADP" and word.kind in ("obl", "nmod") and not word.dependents:
        raise refuse(f"{word.form!r} is the preposition of a word that stands earlier")
    if head.lemma == "be" and word.kind in ("advmod", "obl") and _is_predicate(draft, word, head):
        raise refuse(f"{word.form!r} is the predicate of {head.form!r}")
    between = draft.between(word, head)
    hyphenated = len(between) == 1 and between[0].form == "-" and between[0].clings_left
    if hyphenated and head.upos == "NOUN" and head.kind not in ("nsubj", "obj", "root"):
        raise refuse(f"{word.form!r} is half of a word with {head.form!r}")


def _is_predicate(draft: Draft, word: Word, verb: Word) -> bool:
    subject = subject_in_place(clause_of(draft, verb))
    if subject and draft.precedes(verb, subject):
        return draft.after(draft.phrase(word)[-1]) is verb
    if verb.having("expl", "xcomp", "ccomp", "obj") or not draft.precedes(verb, word):
        return False
    others = [each for each in verb.having("obl", "advmod") if each is not word]
    return all(draft.precedes(e, verb) or e.lower.endswith(("ly", "not", "n't")) for e in others)


def leaning_on(draft: Draft, word: Word, head: Word) -> list[Word]:
    """The article of "a full two grades" or "a few days", which is the adjective's."""
    article = draft.before(core(draft, word)[0])
    if word.kind != "amod" or article is None or article.lower not in ("a", "an"):
        return []
    following = draft.after(core(draft, word)[-1])
    plural = head.features.get("Number") == "Plur" and article.head is head
    another = following and following.kind == "amod" and head.having("nummod")
    return [article] if plural and not another else []
