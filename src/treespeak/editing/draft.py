"""A sentence in the course of an edit: its words in order, and the ways to change them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from treespeak.editing.spacing import space
from treespeak.editing.words import APOSTROPHES, Word, capitalised
from treespeak.errors import TreespeakError
from treespeak.grammar.words.dictionary import Entry
from treespeak.grammar.words.lexicon import UserLexicon
from treespeak.grammar.words.morphology import Features, Morphology
from treespeak.trees.sentence import Sentence

_CLOSED = ("DET", "ADP", "AUX", "SCONJ", "CCONJ")
_NO_LEXICON = UserLexicon()
_BEFORE_CAPITAL = frozenset("\"“«„‘'([:—–-.!?¿¡*•") | {"``", "--", "...", "…"}


def refuse(reason: str) -> TreespeakError:
    """The error for an edit that cannot be made rightly."""
    return TreespeakError(f"this edit cannot be made: {reason}")


def _is_polite(word: Word) -> bool:
    return word.features.get("Polite") == "Form"


class Draft:
    """Words in order. Whatever moves or replaces them keeps the tree in step.

    Attributes:
        read: The words as they were read, by id less one. An edit may have taken some away.
        guesses: By kind (`form` or `gender`) and word, what no dictionary settled.
        capital_nouns: Whether the language gives every noun a capital.
    """

    def __init__(
        self, words: list[Word], morphology: Morphology | None, lexicon: UserLexicon = _NO_LEXICON
    ) -> None:
        self.read = words
        self.words = list(words)
        self.guesses: dict[tuple[str, Word], str] = {}
        self.capital_nouns = False
        self.lemma_endings: Mapping[str, tuple[str, ...]] = {}
        self._morphology = morphology
        self._lexicon = lexicon
        self._capitals: list[tuple[Word | None, Word]] = []

    def open(self, sentence: Sentence) -> None:
        """Note the spacing and capitals, which only an edit needs."""
        space(self.words, sentence)
        opener: Word | None = None
        waiting = True
        for word in self.words:
            if word.is_mark:
                if word.form in _BEFORE_CAPITAL and not waiting:
                    opener, waiting = word, True
            elif waiting:
                waiting = False
                written = word.fusion.form if word.fusion else word.form
                # A number, or a name such as "eBay", cannot show the sentence's capital.
                named = word.upos == "PROPN" and written[0].islower() and not written.islower()
                if not opener and (named or written[0].isdigit()):
                    self._capitals.append((opener, word))
                elif written[0].isupper() and (
                    not opener or word.lemma[0].islower() or word.upos in _CLOSED
                ):
                    word.form = word.was = capitalised(word.form)
                    self._capitals.append((opener, word))

    @property
    def root(self) -> Word:
        return next(word for word in self.words if word.head is None)

    # Places

    def at(self, word: Word) -> int:
        try:
            return self.words.index(word)
        except ValueError:
            raise refuse(f"{word.form!r} went with another phrase, as the parse has it") from None

    def precedes(self, word: Word, other: Word) -> bool:
        return self.at(word) < self.at(other)

    def before(self, word: Word) -> Word | None:
        at = self.at(word)
        return self.words[at - 1] if at else None

    def after(self, word: Word) -> Word | None:
        at = self.at(word) + 1
        return self.words[at] if at < len(self.words) else None

    def between(self, first: Word, last: Word) -> list[Word]:
        return self.words[self.at(first) + 1 : self.at(last)]

    def ordered(self, words: Iterable[Word]) -> list[Word]:
        return sorted(words, key=self.at)

    def phrase(self, word: Word) -> list[Word]:
        """The word with all below it, in order."""
        if not word.dependents:
            return [word]
        members = set(word.walk())
        return [each for each in self.words if each in members]

    def seams(self) -> Iterator[tuple[Word, Word | None]]:
        """Each word with the next, where the two were not side by side in these forms as read."""
        words = list(self.words)
        for word, following in zip(words, [*words[1:], None], strict=True):
            if not word.id or word.form != word.was:
                yield word, following
            elif following is None:
                if word is not self.read[-1]:
                    yield word, None
            elif following.id != word.id + 1 or following.form != following.was:
                yield word, following

    # Changes of order. A word that is in the sentence already is moved.

    def put_before(self, anchor: Word, *words: Word) -> None:
        self._lift(words)
        at = self.at(anchor)
        self.words[at:at] = words

    def put_after(self, anchor: Word, *words: Word) -> None:
        self._lift(words)
        at = self.at(anchor) + 1
        self.words[at:at] = words

    def _lift(self, words: Sequence[Word]) -> None:
        for word in words:
            if word in self.words:
                self.words.remove(word)

    def remove(self, *words: Word) -> None:
        """Take these words away. What hung from one, and stays, passes to its head."""
        self._lift(words)
        for word in words:
            for each in list(word.dependents):
                if each not in words:
                    each.attach(word.head)
        for word in words:
            if word.head and word.head not in words:
                word.attach(None)

    # Forms

    @property
    def morphology(self) -> Morphology:
        if self._morphology is None:
            raise refuse("the language has no dictionary")
        return self._morphology

    def entry(self, word: Word) -> Entry:
        """The word's entry, guessed if the dictionary lacks it."""
        if word.doubted:
            self._check_lemma(word)
        nominal = word.upos in ("NOUN", "PROPN")
        gender = word.features.get("Gender", "") if nominal else ""
        lemma, gender = word.lemma, gender or self._lexicon.genders.get(word.lemma, "")
        if not lemma.islower() and self.morphology.find(lemma, word.upos, gender) is None:
            plain = word.upos != "PROPN" and self.morphology.find(lemma.lower(), word.upos, gender)
            lemma = lemma.lower() if plain else lemma
        return self.morphology.entry(lemma, word.upos, gender if "," not in gender else "")

    def _check_lemma(self, word: Word) -> None:
        """Parsers get lemmas wrong. Where the form is not the lemma's, look for one that has it."""
        word.doubted = False
        upos = "VERB" if word.upos == "AUX" else word.upos
        form = (word.was or word.form).lower()

        def has_form(lemma: str) -> bool:
            entries = self.morphology.dictionary.look_up(lemma, upos)
            return any(form in (*each.forms.values(), lemma) for each in entries)

        if upos not in ("VERB", "NOUN", "ADJ") or has_form(word.lemma.lower()):
            return
        known = self.morphology.find(word.lemma.lower(), upos) and not word.lemmaless
        stems = [form[: len(form) - cut] for cut in range(min(8, len(form) - 1))]
        lemmas = (stem + end for stem in stems for end in self.lemma_endings.get(upos, ()))
        if not (known and "Typo" in word.features) and (
            lemma := next(filter(has_form, lemmas), "")
        ):
            word.lemma = lemma
        elif word.lemmaless:
            raise refuse(f"the parse gives no lemma for {word.form!r}")

    def own_form(self, word: Word, features: Features) -> str | None:
        """The form that the user's lexicon gives, if any."""
        return self._lexicon.form(word.lemma, features)

    def form(self, word: Word, features: Features) -> str:
        """The word's form for exactly these features. It is an error if there is none."""
        entry = self.entry(word)
        self.guesses.pop(("form", word), None)
        if own := self.own_form(word, features):
            return own
        form = self.morphology.inflect(entry, features)
        if form is None:
            wanted = "|".join(f"{name}={value}" for name, value in sorted(features.items()))
            raise refuse(f"{word.lemma!r} has no form for {wanted}")
        if "form" in entry.guessed and form != entry.lemma:
            if word.lemma == word.was and any(sign in word.was for sign in APOSTROPHES):
                raise refuse(f"the parse takes {word.was!r} for one word")
            self.guesses["form", word] = f"{form!r} is a guess: no dictionary has {word.lemma!r}"
        return form

    def inflect(self, word: Word, features: Features, *, without: Iterable[str] = ()) -> None:
        """Lay these features over the word's own, less some, and give it the form for them."""
        merged = {name: value for name, value in word.features.items() if name not in without}
        merged |= features
        word.respell(self.form(word, merged))
        word.features = merged

    # Capitals

    def settle_capitals(self) -> None:
        """Pass each opening capital to the word that now opens the sentence or quotation."""
        for at, (opener, old) in enumerate(self._capitals):
            if opener and opener not in self.words:
                continue
            rest = self.words[self.at(opener) + 1 :] if opener else self.words
            new = next((word for word in rest if not word.is_mark), None)
            if new is None:
                continue
            if new is not old:
                before = self.words[: self.at(old)][-2:] if old in self.words else []
                speech = len(before) == 2 and before[0].form == ":" and before[1].is_mark
                if not speech:
                    self.lower(old)
                self._capitals[at] = opener, new
            if new.form.islower() and not any(sign in new.form for sign in "@/"):
                new.form = capitalised(new.form)

    def lower(self, word: Word) -> None:
        """Take away a capital that the word has only for standing first."""
        form = word.form
        if form[1:] != form[1:].lower() or word.upos == "PROPN" or form == word.lemma == "I":
            return
        if self.capital_nouns and (word.upos == "NOUN" or _is_polite(word)):
            return
        if word.upos in ("NOUN", "ADJ", "X", "NUM") and not self._is_common(word):
            return
        word.form = form[0].lower() + form[1:]

    def _is_common(self, word: Word) -> bool:
        """Parsers leave the capital on the lemma of a first word, and take it off "French"."""
        if word.head and word.head.upos == "PROPN" and word.kind in ("compound", "amod", "flat"):
            following = self.after(word) if word in self.words else None
            if following and following.form[0].isupper() and word.lemma[0].isupper():
                return False
        if self._morphology is None or word.upos not in ("NOUN", "ADJ"):
            return word.lemma.islower()
        lemma = word.lemma.lower()
        if self._morphology.dictionary.look_up(lemma, word.upos):
            return word.lemma == lemma or not self._morphology.dictionary.look_up(
                word.lemma, word.upos
            )
        bare = not word.dependents and word.kind != "compound"
        if word.upos == "NOUN" and word.features.get("Number") == "Sing" and bare:
            return False  # A bare singular that no dictionary has is a name.
        return word.lemma == lemma and not self._morphology.dictionary.look_up(
            capitalised(lemma), word.upos
        )
