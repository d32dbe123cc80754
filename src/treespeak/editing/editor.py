"""What a language must do to a draft for each kind of edit."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from treespeak.editing.clauses import Clause, clause_of
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.punctuation import close_aside, closing_comma, core, cut, end_with, stretch
from treespeak.editing.words import Word, mark
from treespeak.errors import TreespeakError
from treespeak.grammar.words.morphology import Features

# Those of `Tense`, `Aspect`, `Mood` and `modal` that are to change. None removes.
Wanted = Mapping[str, str | None]


@dataclass(slots=True)
class Phrase:
    """Words that are to join a sentence: from the grammar, or from another parse.

    Attributes:
        role: The option that it fills, such as `subject` or `owner`; empty for a modifier.
        after: Whether the grammar puts it after its head.
        position: `before`, `after`, `first` or `last`, if it is pinned.
    """

    head: Word
    words: list[Word]
    role: str
    after: bool = True
    position: str = ""


class Editor:
    """A language's edits. A language's `editing` module holds one as `EDITOR`.

    Each method leaves the draft as a sound UD tree, since several may be called in turn: `drop`,
    `set_lemma`, `set_agreement`, `add`, `set_voice`, `set_verbs`, `set_negation`, `set_question`,
    `agree` for each clause whose subject changed, and last of all `mend`. One that cannot do its
    work rightly raises `refuse(reason)`. Capitals are seen to afterwards.

    This class alone serves a language with no grammar: it drops modifiers, and refuses the rest.
    """

    capital_nouns = False
    # The marks that have a space on their inner side, as in French.
    spaced_marks = ""
    # By part of speech, the endings to try on a form's stem when its lemma does not fit it.
    lemma_endings: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    # The forms of a relative pronoun that can be a subject, for parses that lack `PronType=Rel`.
    relatives: frozenset[str] = frozenset()
    # The words that grade an adjective, such as "more".
    graders: frozenset[str] = frozenset()
    # The adverbs that single out the phrase after them, such as "only".
    focusing: frozenset[str] = frozenset()

    def __init__(self, language: str) -> None:
        self.language = language

    def lacks(self, what: str) -> TreespeakError:
        return refuse(f"{what} cannot be changed in the language {self.language!r}")

    def read_clause(self, draft: Draft, clause: Clause) -> Mapping[str, str] | None:
        """The clause's true `Tense`, `Aspect`, `Mood`, `modal` and `voice` (if `passive`).

        An edit is a difference from these, so a clause that is not finite must have no `Tense`,
        and the indicative has no `Mood`. It is called for every clause that is read: keep it fast.
        """
        return None

    def set_verbs(self, draft: Draft, clause: Clause, wanted: Wanted) -> None:
        """Change the tense, aspect, mood or modal, and that of verbs that share the subject."""
        raise self.lacks("tense, aspect and mood")

    def set_voice(self, draft: Draft, clause: Clause, passive: bool) -> None:
        raise self.lacks("voice")

    def set_negation(self, draft: Draft, clause: Clause, negated: bool) -> None:
        """It may be so already."""
        raise self.lacks("negation")

    def set_question(self, draft: Draft, clause: Clause, question: bool) -> None:
        """It may be so already."""
        raise self.lacks("a statement or question")

    def set_agreement(self, draft: Draft, word: Word, features: Features) -> None:
        """Give a noun or pronoun, with its modifiers, a `Number`, `Person`, `Gender` or `Case`."""
        raise self.lacks("number, person, gender and case")

    def set_unsaid_subject(self, draft: Draft, clause: Clause, features: Features) -> None:
        """Give a person, number or gender to a clause whose subject is not said."""
        raise self.lacks("the person or number of a verb")

    def agree(self, draft: Draft, clause: Clause) -> None:
        """The subject has changed or gone. Make the verbs and the predicate agree with it."""
        raise self.lacks("a subject")

    def set_lemma(self, draft: Draft, word: Word, lemma: str) -> None:
        """Put in another word with the same features, and make its modifiers agree."""
        raise self.lacks("a lemma")

    def set_degree(
        self, draft: Draft, word: Word, degree: str, said: list[Word], own: Word
    ) -> None:
        """`said` is the word alone in that degree, as the grammar has it, and `own` is its head."""
        graders = [each for each in word.having("advmod") if each.lower in self.graders]
        draft.remove(*graders)
        word.respell(own.form)
        word.features["Degree"] = degree
        others = [each.attach(word) for each in said if each is not own]
        draft.put_before(word, *others)
        self.fit(draft, word)

    def set_stop(self, draft: Draft, head: Word, stop: str) -> None:
        """End a statement with a full stop or an exclamation mark."""
        end_with(draft, head, stop, " " * (stop in self.spaced_marks))

    def stand_in_tense(self, clause: Clause) -> str:
        """The tense in which the grammar says a clause's verb, to find a new dependent's form."""
        return "Pres"

    def subject_form(self, pronoun: Word) -> str:
        """A parsed pronoun as the builder's `pronoun` takes it."""
        return pronoun.lemma

    def fit(self, draft: Draft, word: Word) -> None:
        """A phrase has a new relation, preposition or determiner: see to its case and endings."""

    def drop(self, draft: Draft, word: Word) -> None:
        """Remove a phrase. A list keeps its conjunction, and loses "both" if one member is left."""
        head = word.head
        if word.features.get("PronType") == "Rel" and word.kind != "obj":
            raise refuse(f"{word.form!r} joins its clause to the noun")
        if head and word.kind == "conj":
            rest = draft.ordered(each for each in head.having("conj") if each is not word)
            if not rest:
                draft.remove(*head.having("cc:preconj"))
            elif draft.precedes(rest[-1], word) and not rest[-1].having("cc"):
                self._pass_conjunction(draft, word, rest)
        cut(draft, word)

    def _pass_conjunction(self, draft: Draft, word: Word, rest: list[Word]) -> None:
        conjunction = word.first("cc")
        if conjunction:
            serial = (comma := draft.before(conjunction)) and comma.form == "," and len(rest) > 1
            start = core(draft, rest[-1])[0]
            if not serial and (comma := draft.before(start)) and comma.form == ",":
                draft.remove(comma)
            draft.put_before(start, *draft.phrase(conjunction.attach(rest[-1])))

    def add(self, draft: Draft, head: Word, phrase: Phrase, old: Word | None) -> None:
        """Put a phrase under a head: in the place of `old`, which then goes, if there is one."""
        if old:
            self.replace(draft, old, phrase)
            return
        anchor, after = self.place(draft, head, phrase)
        phrase.head.attach(head)
        (draft.put_after if after else draft.put_before)(anchor, *phrase.words)
        close_aside(draft, phrase.words)
        following = draft.after(phrase.words[-1])
        if phrase.words[0].form == "," and following and not following.is_mark:
            draft.put_before(following, mark(",").attach(phrase.head))
        self.fit(draft, phrase.head)

    def replace(self, draft: Draft, old: Word, phrase: Phrase) -> None:
        words = stretch(draft, old)
        if comma := closing_comma(draft, words):
            draft.remove(comma)
        phrase.head.attach(old.head)
        draft.put_before(words[0], *phrase.words)
        draft.remove(*words)
        close_aside(draft, phrase.words)
        self.fit(draft, phrase.head)

    def place(self, draft: Draft, head: Word, phrase: Phrase) -> tuple[Word, bool]:
        """The word that a new phrase goes next to, and whether after it, if verbs come second."""
        added = phrase.head
        clause = clause_of(draft, head) if head.upos == "VERB" or head.having("cop") else None
        if clause and added.kind in ("amod", "nmod", "acl", "appos", "compound", "det", "nummod"):
            clause = None
        if clause is None and head.upos in ("NOUN", "PROPN", "PRON", "NUM"):
            return self._place_by_noun(draft, head, phrase)
        verbs = [each for each in clause.verbs if each is not added] if clause else []
        if phrase.position == "first":
            start = next((e for e in core(draft, head) if e.kind not in ("mark", "cc")), head)
            if phrase.words[-1].form != ",":
                phrase.words.append(mark(",").attach(added))
            return start, False
        if added.kind in ("nsubj", "csubj"):
            start = verbs[0] if verbs else head
            while (each := draft.before(start)) and each.head is head and self.is_preverbal(each):
                start = each
            return start, False
        if phrase.position == "before" or not (phrase.after or phrase.position):
            return (verbs[-1] if verbs and added.upos != "ADV" else head), False
        near = added.kind in ("obj", "iobj", "xcomp") or phrase.position == "after"
        kinds: tuple[str, ...] = (
            ("compound", "iobj") if near else ("compound", "iobj", "obj", "obl", "xcomp")
        )
        kinds += ("obj",) if added.kind == "xcomp" else () if near else ("advmod", "nsubj")
        if phrase.position == "last" or added.kind in ("advcl", "ccomp", "conj", "parataxis"):
            kinds += ("advcl", "ccomp", "conj") if added.kind != "ccomp" else ()
        if head.upos != "VERB":
            kinds += ("nmod", "amod", "acl", "flat")
        return self._end_of(draft, head, added, kinds), True

    def is_preverbal(self, word: Word) -> bool:
        """Whether a word just before the first verb stands after the subject."""
        return word.kind == "advmod"

    def _place_by_noun(self, draft: Draft, head: Word, phrase: Phrase) -> tuple[Word, bool]:
        added = phrase.head
        after = phrase.position in ("after", "last") if phrase.position else phrase.after
        if after:
            kinds: tuple[str, ...] = ("flat", "compound", "amod", "nummod")
            kinds += ("nmod",) * (added.kind != "amod") + ("acl", "appos") * (added.kind == "acl")
            kinds += ("acl", "appos", "conj") * (added.kind == "conj")
            return self._end_of(draft, head, added, kinds), True
        inner = ["compound", "flat"]
        if added.kind != "amod" or phrase.position == "first":
            inner += ["amod"] if added.kind != "compound" else []
        if added.kind in ("det", "nmod", "case", "advmod"):
            inner += ["nummod"]
        if added.kind in ("case", "advmod"):
            inner += ["det", "nmod:poss"]
        parts = [core(draft, each)[0] for each in head.having(*inner) if each is not added]
        return draft.ordered([head, *parts])[0], False

    def _end_of(self, draft: Draft, head: Word, added: Word, kinds: tuple[str, ...]) -> Word:
        parts = [each for each in head.having(*kinds) if each is not added]
        last = draft.ordered([head, *(core(draft, each)[-1] for each in parts)])[-1]
        while (each := draft.after(last)) and each.clings_left and not each.is_mark:
            if each.kind == "case":
                break
            last = each
        return last

    def mend(self, draft: Draft) -> None:
        """Put right each of `draft.seams()`: a and an, elision, contractions, the verb's place."""
