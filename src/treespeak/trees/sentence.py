"""Annotated sentences in their real order: what task inputs and training data are made from."""

from dataclasses import dataclass, field, replace


@dataclass(slots=True)
class Word:
    """A syntactic word. Ids count from 1 in sentence order, and the root's head is 0."""

    id: int
    form: str
    lemma: str
    upos: str
    xpos: str
    features: dict[str, str]
    head: int
    relation: str
    space_after: bool = True


@dataclass(slots=True)
class Contraction:
    """One written token for the words `first` to `last`, such as "du" for "de le"."""

    first: int
    last: int
    form: str
    space_after: bool = True


@dataclass(slots=True)
class Sentence:
    """The words of a sentence, in order."""

    words: list[Word]
    contractions: list[Contraction] = field(default_factory=list)
    id: str | None = None
    text: str | None = None

    def copy(self) -> "Sentence":
        """A copy that shares nothing with this sentence."""
        words = [replace(each, features=dict(each.features)) for each in self.words]
        return replace(self, words=words, contractions=[replace(e) for e in self.contractions])

    def tokens(self) -> list[Word | Contraction]:
        """The written tokens, with each contraction in place of its words."""
        starts = {contraction.first: contraction for contraction in self.contractions}
        tokens: list[Word | Contraction] = []
        covered = 0
        for word in self.words:
            if word.id > covered:
                contraction = starts.get(word.id)
                tokens.append(contraction or word)
                covered = contraction.last if contraction else word.id
        return tokens

    def words_of(self, token: Word | Contraction) -> list[Word]:
        """The words that a token stands for."""
        return [token] if isinstance(token, Word) else self.words[token.first - 1 : token.last]

    def tokenised(self) -> str:
        """The sentence as the task scores it."""
        return " ".join(token.form for token in self.tokens())

    def natural(self) -> str:
        """The sentence as it was written."""
        if self.text is not None:
            return self.text
        return "".join(token.form + " " * token.space_after for token in self.tokens()).rstrip()

    def key(self) -> str:
        """The letters and digits alone, which identify a sentence across releases."""
        return "".join(filter(str.isalnum, self.natural())).lower()
