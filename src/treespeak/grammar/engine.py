"""The grammar that every language extends. It holds no word of any of them.

A language's `grammar.py` holds a subclass as `GRAMMAR`. One instance says one sentence. The engine
reads the tree into phrases, plans each clause, and sees to lists, prepositions, appositions, direct
speech, commas and the final stop. The language says clauses, noun phrases, pronouns and adjectives,
calling `say` for each dependent. A phrase that it fails to say is an error, never a silent loss.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from itertools import groupby
from typing import ClassVar

from treespeak.grammar.checks import check_sentence
from treespeak.grammar.clauses import Clause, plan_clause
from treespeak.grammar.dependencies import demote_copula, relation_of, split_word
from treespeak.grammar.options import OptionTable, option_table
from treespeak.grammar.phrases import Agreement, Phrase, Slot
from treespeak.grammar.reading import read
from treespeak.grammar.terminals import (
    Constituent,
    Terminal,
    capitalise,
    function_words,
    in_commas,
    punctuation,
    tidy_commas,
)
from treespeak.grammar.words.lexicon import UserLexicon
from treespeak.grammar.words.wording import Choices, Wording
from treespeak.trees.tree import Node

_STOPS = {"Dec": ".", "Int": "?", "Exc": "!"}
_EDGES = {"first": -2, "before": -1, "last": 1}
Words = frozenset[str]


class Grammar(Wording):
    """
    Attributes:
        options: The options that each kind of phrase may have. Any other is an error.
        copulas: The verbs whose complement is a predicate. The first is the default.
        existentials: The verbs that mean "there is" when they have no complement.
        negators: Words that mean `negated` when they modify a clause.
        negative_adverbs: Those that `negated=False` removes too, such as "never".
        early_adverbs: Those that a list of clauses says with its first member, not its last.
        question_verbs: Verbs whose complement keeps its own question word: "ask", "know".
        object_control: Verbs with an object that is their infinitive's subject: "ask", "allow".
        subject_control: Verbs whose subject is that, even beside an object: "promise".
        judging: Verbs whose object is the unsaid subject of a modifier: "thank you for coming".
        disjunctions: The conjunctions with which a verb agrees with the nearest member.
        closed_classes: Parts of speech for nodes that give none.
        quotes: The opening and closing marks, then the mark that introduces direct speech.
        stop_inside_quotes: Whether a quotation's own full stop also ends the sentence.
    """

    options: ClassVar[OptionTable] = option_table()
    copulas: ClassVar[tuple[str, ...]] = ()
    existentials: ClassVar[Words] = frozenset()
    negators: ClassVar[Words] = frozenset()
    negative_adverbs: ClassVar[Words] = frozenset()
    early_adverbs: ClassVar[Words] = frozenset()
    predeterminers: ClassVar[Words] = frozenset()
    question_words: ClassVar[Words] = frozenset()
    relative_words: ClassVar[Words] = frozenset()
    question_verbs: ClassVar[Words] = frozenset()
    object_control: ClassVar[Words] = frozenset()
    subject_control: ClassVar[Words] = frozenset()
    judging: ClassVar[Words] = frozenset()
    disjunctions: ClassVar[Words] = frozenset()
    closed_classes: ClassVar[Mapping[str, str]] = {}
    quotes: ClassVar[tuple[str, str, str]] = ("«", "»", ":")
    stop_inside_quotes: ClassVar[bool] = False

    def __init__(self, lexicon: UserLexicon | None = None, choices: Choices | None = None) -> None:
        super().__init__(lexicon, choices)
        self.said: dict[Phrase, Constituent] = {}
        self.fronted: set[Phrase] = set()
        self.omitted: set[Node] = set()
        self.restrictive: dict[Phrase, bool] = {}  # by antecedent, for the clause being said
        self.movable: list[Node] = []  # modifiers that could as well open the sentence
        self.ties: list[list[Node]] = []  # modifiers whose order no rule settles
        self._speeches: list[Terminal] = []  # the opening marks of direct speech
        self._asked = False

    # What a language must say.

    @abstractmethod
    def clause(self, clause: Clause) -> Constituent:
        """A clause with its conjunction, `clause.slot.conjunction`. Its head is the main verb."""

    @abstractmethod
    def nominal(self, phrase: Phrase, slot: Slot) -> Constituent:
        """A noun, a name or a value, with its determiners and modifiers."""

    @abstractmethod
    def pronoun(self, phrase: Phrase, slot: Slot) -> Constituent:
        """A pronoun. One with an `antecedent` is relative."""

    @abstractmethod
    def adjective(self, phrase: Phrase, slot: Slot) -> Constituent:
        """An adjective, an ordinal, an adverb or any other word, with its modifiers."""

    @abstractmethod
    def own_agreement(self, phrase: Phrase) -> Agreement:
        """That of a noun, a name, a value or a pronoun that is not relative."""

    @abstractmethod
    def supply_subject(self, phrase: Phrase, slot: Slot) -> None:
        """Give a finite clause its missing subject, leave it dropped, or raise."""

    # What a language may change.

    def settle(self, phrase: Phrase) -> None:
        """Put a phrase just read into the language's own terms: "these" is a plural "this"."""

    def sandhi(self, words: list[Terminal]) -> list[Terminal]:
        """Elide and contract, now that each word's neighbours are known."""
        return words

    def rank(self, modifier: Phrase, head: Phrase) -> float:
        """Modifiers are said in rising rank. The model orders those that rank alike."""
        return modifier.is_clause

    def opens_clause(self, modifier: Phrase, clause: Clause) -> bool:
        """Whether a modifier with no `position` goes before the subject."""
        return False

    def is_existential(self, phrase: Phrase) -> bool:
        """For a verb in `existentials` with no complement."""
        return True

    def preposition_for(self, phrase: Phrase, slot: Slot) -> str | None:
        """For a nominal modifier that has none: "" if it needs none, and None to ask the model."""
        return None

    def case_after(self, phrase: Phrase, slot: Slot) -> str:
        """The case that `slot.preposition` governs."""
        return slot.case

    def repeats_preposition(self, preposition: str, phrase: Phrase) -> bool:
        """Whether a list says this preposition before each member."""
        return False

    def with_preposition(self, said: Constituent, phrase: Phrase, slot: Slot) -> list[Terminal]:
        upos, relation = ("SCONJ", "mark") if phrase.is_clause else ("ADP", "case")
        return function_words(slot.preposition, upos, relation, said.head) + said.words

    def linking(self, phrase: Phrase, at: int, head: Terminal) -> list[Terminal]:
        """The comma and conjunction that go before the list's member at this place, from 0."""
        if at < len(phrase.members) - 1:
            return [punctuation(",", head)] if at else []
        words = function_words(phrase.lemma, "CCONJ", "cc", head) if at else []
        return [punctuation(",", head), *words] if phrase.serial_comma and at > 1 else words

    def mark(self, text: str, head: Terminal, opening: bool = False) -> Terminal:
        """A stop, colon or quotation mark, spaced as the language does it."""
        return punctuation(text, head, before=opening, after=not opening)

    def close(self, said: Constituent, clause_type: str) -> list[Terminal]:
        """A sentence's words with its final stop. An abbreviation's own stop serves for both."""
        last = next(each for each in reversed(said.words) if each.form != ",")
        if clause_type == "Dec" and last.form.endswith(".") and last.upos != "PUNCT":
            return said.words
        return [*said.words, self.mark(_STOPS[clause_type], said.head)]

    def list_agreement(self, phrase: Phrase) -> Agreement:
        members = [self.agreement(each) for each in phrase.members]
        if phrase.lemma in self.disjunctions or len(members) == 1:
            return members[-1]
        genders = {each.gender for each in members}
        gender = genders.pop() if len(genders) == 1 else "Masc" if self.gendered else ""
        return Agreement(min(each.person for each in members), "Plur", gender)

    def is_question_phrase(self, phrase: Phrase) -> bool:
        return self._holds(phrase, self.question_words)

    def is_relative_phrase(self, phrase: Phrase) -> bool:
        return self._holds(phrase, self.relative_words)

    def part_of_speech(self, node: Node) -> str:
        """For a node that was given none."""
        if node.lemma in self.closed_classes:
            upos = self.closed_classes[node.lemma]
            return "PRON" if upos == "DET" and node.relation in ("A1", "A2", "A3") else upos
        known = (each for each in ("ADJ", "ADV", "NOUN") if self.morphology.find(node.lemma, each))
        return node.upos if node.upos != "_" else next(known, "X")

    # What a language calls.

    def sentence(self, root: Node) -> list[Terminal]:
        phrase = read(root, self)
        phrases = list(phrase.walk())
        words = tidy_commas(self.sandhi(self._utterance(phrase).words))
        check_sentence(self, phrases, words)
        nodes = set(root.walk())
        for word in words:
            word.node = word.node if word.node in nodes else None  # some are the grammar's own
        capitalise(words)
        for mark in self._speeches:
            capitalise(words[words.index(mark) :])
        return [part for word in words for part in split_word(word, phrases)]

    def say(self, phrase: Phrase | None, slot: Slot, head: Terminal) -> list[Terminal]:
        """A dependent's words, attached to its head; or none for no phrase."""
        if phrase is None:
            return []
        said = self.phrase(phrase, slot)
        marked = said.words[0].relation == "case"
        return said.under(head, relation_of(phrase, slot, marked))

    def phrase(self, phrase: Phrase, slot: Slot, marked: bool = True) -> Constituent:
        """Any phrase in a slot. `marked` is False where its list says the preposition."""
        slot = self._governed(phrase, slot, marked)
        repeated = phrase.kind == "list" and self.repeats_preposition(slot.preposition, phrase)
        if phrase.quoted:
            said = self._quotation(phrase, slot)
        else:
            said = self._unmarked(phrase, slot, repeated)
        if phrase.apposition:
            beside = Slot("apposition", phrase, slot.case, agreement=slot.agreement)
            words = self.say(phrase.apposition, beside, said.head)
            said.words += in_commas(words, self.said[phrase.apposition].head)
        if slot.preposition and (marked or phrase.preposition) and not repeated:
            said.words = self.with_preposition(said, phrase, slot)
        self.said[phrase] = said
        return said

    def role_under_noun(self, modifier: Phrase) -> str:
        """`attribute`, `title`, `relative` or `modifier`."""
        kind = modifier.first.kind
        if modifier.first.preposition or modifier.preposition or modifier.conjunction:
            return "modifier"
        if kind == "clause":
            return "modifier" if modifier.first.verb_form == "Inf" else "relative"
        if kind in ("name", "value") and not modifier.case:
            return "attribute" if modifier.position in ("before", "first") else "title"
        before = kind == "noun" and modifier.position in ("before", "first")
        return "attribute" if kind == "adjective" or before else "modifier"

    def is_restrictive(self, clause: Phrase, antecedent: Phrase) -> bool:
        """By default a relative clause is, unless it describes a name."""
        given = clause.restrictive if clause.restrictive is not None else clause.first.restrictive
        return antecedent.first.kind != "name" if given is None else given

    def noun_modifier(
        self, modifier: Phrase, noun: Phrase, head: Terminal, case: str = ""
    ) -> list[Terminal]:
        """A noun's modifier, agreeing with it, and in commas if it is a non-restrictive clause."""
        role = self.role_under_noun(modifier)
        case = case if role in ("attribute", "title") else ""
        restrictive = self.restrictive[noun] = self.is_restrictive(modifier, noun)
        words = self.say(modifier, Slot(role, noun, case, agreement=self.agreement(noun)), head)
        if role == "relative" and not restrictive:
            return in_commas(words, self.said[modifier].head)
        return words

    def agreement(self, phrase: Phrase) -> Agreement:
        if phrase.antecedent and phrase.kind == "pronoun":
            return self.agreement(phrase.antecedent)
        if phrase.kind == "list" and phrase.is_nominal:
            return self.list_agreement(phrase)
        if phrase.is_nominal:
            return self.own_agreement(phrase)
        return Agreement(gender="Masc" if self.gendered else "")

    def reflects(self, pronoun: Phrase, slot: Slot) -> bool:
        """Whether a pronoun is the subject again. In the third person, only `reflexive` says so."""
        if pronoun.reflexive:
            return True
        own, subject = self.agreement(pronoun), slot.subject
        if subject is None or own.person == "3":
            return False
        return (own.person, own.number) == (subject.person, subject.number)

    def extract(self, phrase: Phrase | None, *fields: list[Terminal]) -> list[Terminal]:
        """Take a phrase that has been said out of the lists that hold it, and return its words."""
        if phrase not in self.said:
            return []
        words = list(self.said[phrase].words)
        for each in fields:
            each[:] = [word for word in each if word not in words]
        return words

    def omit(self, phrase: Phrase) -> None:
        """Say that a phrase rightly has no word of its own, as "you" in a command."""
        self.omitted.add(phrase.node)

    def in_order(self, modifiers: list[Phrase], head: Phrase) -> list[Phrase]:
        """By `position`, then by rank. The order in which they were given never counts."""
        if len(modifiers) < 2:
            return modifiers
        keys = {
            each: (_EDGES.get(each.position, 0), each.place or 0, self.rank(each, head))
            for each in modifiers
        }
        order = self.choices.order
        ordered = sorted(
            modifiers, key=lambda each: (keys[each], order.get(each.node, 0), _spelling(each))
        )
        for _, group in groupby(ordered, keys.get):
            tied = [each.node for each in group if each not in self.fronted]
            self.ties += [tied] if len(tied) > 1 else []
        return ordered

    # The engine's own steps.

    def _utterance(self, phrase: Phrase) -> Constituent:
        """A sentence, or a quoted one, with its stop."""
        outer, self._asked = self._asked, False
        said = self.phrase(phrase, Slot())
        said.head.relation = "root"
        clause_type = "Int" if self._asked else phrase.clause_type or "Dec" * phrase.is_clause
        self._asked = outer
        last = next(each for each in reversed(said.words) if each.form != ",")
        if self._speeches and last.upos == "PUNCT" and last.form == self.quotes[1]:
            stop = said.words[said.words.index(last) - 1]
            if stop.form == "." and (clause_type != "Dec" or not self.stop_inside_quotes):
                said.words.remove(stop)
            elif clause_type == "Dec" and stop.form in _STOPS.values():
                return said
        if clause_type:
            said.words = self.close(said, clause_type)
        return said

    def _quotation(self, phrase: Phrase, slot: Slot) -> Constituent:
        phrase.quoted = False
        speech = phrase.is_clause
        said = self._utterance(phrase) if speech else self._unmarked(phrase, slot, False)
        phrase.quoted = True
        opening, closing, introduction = self.quotes
        start = [self.mark(opening, said.head, opening=True)]
        if speech:
            self._speeches += start
            if slot.role != "root":
                start.insert(0, self.mark(introduction, said.head))
        words = said.words[:-1] if said.words[-1].form == "," else said.words
        return Constituent(said.head, [*start, *words, self.mark(closing, said.head)])

    def _governed(self, phrase: Phrase, slot: Slot, marked: bool) -> Slot:
        preposition = phrase.preposition or slot.preposition
        bare = not (preposition or phrase.case or phrase.first.preposition or phrase.first.case)
        if bare and marked and slot.role == "modifier" and phrase.is_nominal:
            preposition = self._missing_preposition(phrase, slot)
        conjunction = phrase.conjunction or slot.conjunction
        clause_type = slot.clause_type if phrase.clause_type in ("", "Dec") else phrase.clause_type
        if not (preposition or conjunction or clause_type or phrase.case):
            return slot
        slot = replace(
            slot, preposition=preposition, conjunction=conjunction, clause_type=clause_type
        )
        if phrase.case:
            slot.case = phrase.case
        elif preposition and (marked or phrase.preposition) and not phrase.is_clause:
            slot.case = self.case_after(phrase, slot)
        return slot

    def _missing_preposition(self, phrase: Phrase, slot: Slot) -> str:
        preposition = self.preposition_for(phrase.first, slot)
        if preposition is None:
            preposition = self.choices.preposition(phrase.first.node)
            if preposition is None:
                raise self.error(phrase.first.node, "needs a `preposition` for this modifier")
            text = f"the preposition {preposition!r}" if preposition else "no preposition"
            self.guess("word", phrase.node, f"{phrase.first.lemma!r} was given {text}")
        return preposition

    def _unmarked(self, phrase: Phrase, slot: Slot, repeated: bool) -> Constituent:
        if phrase.kind == "list":
            return self._list(phrase, slot, repeated)
        if phrase.kind == "pronoun":
            return self.pronoun(phrase, slot)
        if phrase.is_nominal:
            return self.nominal(phrase, slot)
        if phrase.kind != "clause":
            return self.adjective(phrase, slot)
        clause = plan_clause(self, phrase, slot)
        said = self.clause(clause)
        self._asked |= clause.question or phrase.tag
        predicate = self.said.get(clause.complement) if clause.complement else None
        if clause.copula and predicate and clause.complement and not clause.complement.is_clause:
            demote_copula(said, predicate.head)
        return said

    def _list(self, phrase: Phrase, slot: Slot, repeated: bool) -> Constituent:
        if phrase.is_clause and slot.governor is None:
            slot = replace(slot, governor=phrase)
        self._asked |= phrase.tag
        words: list[Terminal] = []
        heads: list[Terminal] = []
        for at, member in enumerate(phrase.members):
            said = self.phrase(member, slot, repeated)
            if at == 0 and self._asked and slot.role == "root" and not phrase.tag:
                slot = replace(slot, clause_type="Int")
            linking = self.linking(phrase, at, said.head)
            for word in linking:
                if word.relation == "cc" and at == len(phrase.members) - 1:
                    word.node = phrase.node
            words += linking + (said.under(heads[0], "conj") if at else said.words)
            heads.append(said.head)
            slot = replace(slot, previous=member)
        self.omit(phrase)
        for modifier in self.in_order(phrase.modifiers, phrase):
            words += self.noun_modifier(modifier, phrase, heads[0], slot.case)
        return Constituent(heads[0], words)

    def _holds(self, phrase: Phrase, lemmas: Words) -> bool:
        """Whether a phrase is one of these words, or is built on one: "how many of whose cats"."""
        if phrase.kind == "clause":
            return False
        word = phrase.lemma in lemmas and phrase.kind not in ("name", "noun", "value")
        if word or phrase.determiner in lemmas:
            return True
        return any(self._holds(each, lemmas) for each in phrase.dependents())


def _spelling(phrase: Phrase) -> list[tuple[str, ...]]:
    return sorted(
        (each.preposition, each.lemma, str(sorted(each.given.items()))) for each in phrase.walk()
    )
