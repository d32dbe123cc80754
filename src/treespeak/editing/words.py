"""The words of a sentence that is being edited, linked as a UD tree."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from treespeak.trees.tree import Node

APOSTROPHES = "'’"


class Word:
    """A syntactic word.

    Attributes:
        id: Its number in the sentence as read, or 0 if an edit brought it.
        was: Its form as read, or empty if an edit brought it.
        doubted: Whether its lemma is a parser's, and is yet to be checked against its form.
        lemmaless: Whether it came with no lemma, so that its form stands in.
        gender_given: Whether an edit set its `Gender`, which then outweighs any other sign.
        gap: The white space before it, where it has any.
        clings_left: Whether it is written close to whatever precedes it, as a comma is.
        clings_right: The same for what follows, as with a bracket or an elided article.
        fusion: The written token that it is part of, such as "du".
        node: The node that it realises.
    """

    # Few words differ from these, and a sentence makes many.
    xpos = "_"
    head: Word | None = None
    id = 0
    was = ""
    gap = " "
    doubted = lemmaless = gender_given = clings_left = clings_right = False
    fusion: Fusion | None = None
    node: Node | None = None

    def __init__(
        self,
        form: str,
        lemma: str = "",
        upos: str = "X",
        relation: str = "dep",
        features: Mapping[str, str] | None = None,
    ) -> None:
        self.form = form
        self.lemma = lemma or form
        self.upos = upos
        self.relation = relation
        self.features = {**features} if features else {}
        self.dependents: list[Word] = []

    def __repr__(self) -> str:
        return f"<{self.form}/{self.upos}/{self.relation}>"

    @property
    def kind(self) -> str:
        """The relation without its subtype."""
        return self.relation.partition(":")[0]

    @property
    def lower(self) -> str:
        """The form in lower case, with a straight apostrophe."""
        return self.form.lower().replace("’", "'")

    @property
    def is_mark(self) -> bool:
        """Whether this is punctuation."""
        return self.upos == "PUNCT" and not self.form[0].isalnum()

    def having(self, *relations: str) -> list[Word]:
        """The dependents with any of these relations. One without a subtype covers its subtypes."""
        return [
            each
            for each in self.dependents
            if each.relation in relations or each.relation.partition(":")[0] in relations
        ]

    def first(self, *relations: str) -> Word | None:
        return next(iter(self.having(*relations)), None)

    def walk(self) -> list[Word]:
        """This word and all below it, in no particular order."""
        found = [self]
        for word in found:
            found += word.dependents
        return found

    def ancestors(self) -> Iterator[Word]:
        """Its head, that word's head, and so on up."""
        word = self.head
        while word:
            yield word
            word = word.head

    def attach(self, head: Word | None, relation: str | None = None) -> Word:
        """Hang this word from another head, wherever it stands in the sentence."""
        if self.head:
            self.head.dependents.remove(self)
        self.head = head
        if head:
            head.dependents.append(self)
        self.relation = relation or self.relation
        return self

    def respell(self, form: str) -> None:
        """Take a new form, with the capitals of the old one."""
        old = self.form
        if old.isupper() and sum(map(str.isalpha, old)) > 1 and not self.lemma.isupper():
            form = form.upper()
        elif old[0].isupper() and old != "I":
            form = capitalised(form)
        self.form = form


class Fusion:
    """One written token for several words. It holds while they keep their forms and places."""

    __slots__ = ("form", "forms", "words")

    def __init__(self, form: str, words: list[Word]) -> None:
        self.form = form
        self.words = words
        self.forms = [word.form.lower() for word in words]
        for word in words:
            word.fusion = self

    def holds(self, words: list[Word], at: int) -> bool:
        """Whether its words stand unchanged from this place on."""
        here = words[at : at + len(self.words)]
        return here == self.words and [word.form.lower() for word in here] == self.forms


def capitalised(form: str) -> str:
    return form[:1].upper() + form[1:]


def mark(form: str, *, clings_left: bool = True) -> Word:
    """A new punctuation mark, which closes unless `clings_left` is false."""
    word = Word(form, form, "PUNCT", "punct")
    word.clings_left, word.clings_right = clings_left, not clings_left
    return word
