"""The grammar that every language extends. It holds no word of any of them.

A language's `grammar.py` holds a subclass as `GRAMMAR`. One instance says one sentence. The engine
reads the tree into phrases, plans each clause, and sees to lists, prepositions, appositions, direct
speech, commas and the final stop. The language says clauses, noun phrases, pronouns and adjectives,
calling `say` for each dependent. A phrase that it fails to say is an error, never a silent loss.
"""

from abc import abstractmethod
from dataclasses import replace

from treespeak.grammar.clauses import plan_clause
from treespeak.grammar.dependencies import demote_copula, relation_of, split_word
from treespeak.grammar.marks import JOINING, recase, set_off
from treespeak.grammar.order import check_sentence, rearrange
from treespeak.grammar.phrases import Clause, Phrase, Slot
from treespeak.grammar.planner import Planner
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
from treespeak.grammar.words.wording import Choices
from treespeak.trees.tree import Node

_STOPS = {"Dec": ".", "Int": "?", "Exc": "!"}


class Grammar(Planner):
    """Says one sentence. A language subclasses it, and binds its rules to these methods."""

    def __init__(self, lexicon: UserLexicon | None = None, choices: Choices | None = None) -> None:
        super().__init__(lexicon, choices)
        self.said: dict[Phrase, Constituent] = {}
        self.restrictive: dict[Phrase, bool] = {}  # by antecedent, for the clause being said
        self._speeches: list[Terminal] = []  # where direct speech starts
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

    # What a language may change.

    def sandhi(self, words: list[Terminal]) -> list[Terminal]:
        """Elide and contract, now that each word's neighbours are known."""
        return words

    def preposition_for(self, phrase: Phrase, slot: Slot) -> str | None:
        """For a nominal modifier that has none: "" if it needs none, and None to raise."""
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

    def demands(self, phrase: Phrase, slot: Slot) -> dict[str, str]:
        """All that a closed phrase's words depend on. An edit that changes any of it opens it."""
        asked = {"case": slot.case, "preposition": slot.preposition, "lemma": phrase.lemma}
        governor, previous = slot.governor, slot.previous
        if phrase.is_nominal:
            asked |= {"determiner": phrase.determiner, "definite": phrase.definite}
            asked |= {"agreement": str(self.agreement(phrase))} if phrase.antecedent else {}
            return asked
        if phrase.kind == "clause":
            asked["mood"] = phrase.mood
            if phrase.shares_subject and previous:
                last, subject = previous.leaves()[-1], phrase.surface_subject
                asked["subject"] = str(subject and self.agreement(subject))
                verbal = last.tense, last.aspect, last.mood, last.modal, last.negated
                asked["before"] = str(verbal)
            if phrase.is_finite and slot.role != "relative":
                return asked
        if slot.role == "attribute" and governor:
            determiners = (governor.definite, governor.determiner, governor.owner is None)
            asked["determiners"] = str((*determiners, governor.count and governor.count.lemma))
        return asked if phrase.kind == "adverb" else asked | {"agreement": str(slot.agreement)}

    def mark(self, text: str, head: Terminal, opening: bool = False) -> Terminal:
        """A stop, colon or quotation mark, spaced as the language does it."""
        return punctuation(text, head, before=opening, after=not opening)

    def close(self, said: Constituent, clause_type: str) -> list[Terminal]:
        """A sentence's words with its final stop. An abbreviation's own stop serves for both."""
        last = _last_word(said)
        if clause_type == "Dec" and last.form.endswith(".") and last.upos != "PUNCT":
            return said.words
        return [*said.words, self.mark(_STOPS[clause_type], said.head)]

    # What a language calls.

    def sentence(self, root: Node) -> list[Terminal]:
        phrase = read(root, self)
        phrases = list(phrase.walk())
        words = self._finished(phrases, self._utterance(phrase).words)
        nodes = set(root.walk())
        for word in words:
            word.node = word.node if word.node in nodes else None  # some are the grammar's own
            if "curly" in phrase.wording and not word.fixed:
                word.form, word.token = word.form.replace("'", "’"), word.token.replace("'", "’")
        capitalise(words)
        for first in self._speeches:
            capitalise(words[words.index(first) :] if first in words else ())
        for each in phrases:
            if each.wording:
                own = [word for word in words if each.node is word.node]
                recase(each.wording, own, self.said[each].words if each in self.said else own)
        return [part for word in words for part in split_word(word, phrases)]

    def part(self, node: Node, governor: Node | None, role: str) -> list[Terminal]:
        """For an edit: one phrase under its governor, or as a sentence, but with no capital."""
        phrase = read(node, self)
        phrases = list(phrase.walk())
        phrase.quoted, phrase.wording = False, phrase.wording - {"direct"}
        for each in phrases:
            each.set_off = "" if each.node in self.choices.written else each.set_off
        if governor is None:
            said = self._utterance(phrase)
        else:
            said = self.phrase(phrase, Slot(role, read(governor, self)))
        words = self._finished(phrases, said.words)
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
        if phrase.closed:
            word = self.choices.stand_in(phrase.node)
            word.node = word.owner = phrase.node
            word.asked = self.demands(phrase, slot)
            self.said[phrase] = Constituent(word, [word])
            return self.said[phrase]
        modifiers = phrase.modifiers
        speech = phrase.quoted and phrase.is_clause  # which is said by this method again
        if outside := [each for each in modifiers if "outside" in each.wording and not speech]:
            phrase.modifiers = [each for each in modifiers if each not in outside]
        if phrase.quoted:
            said = self._quotation(phrase, slot)
        elif "direct" in phrase.wording and slot.role != "root":
            asked, said = self._asked, self._unmarked(phrase, Slot(), False)
            self._asked = asked
        else:
            said = self._unmarked(phrase, slot, repeated)
        if phrase.apposition:
            beside = Slot("apposition", phrase, slot.case, agreement=slot.agreement)
            words = self.say(phrase.apposition, beside, said.head)
            said.words += in_commas(words, self.said[phrase.apposition].head)
        if slot.preposition and (marked or phrase.preposition) and not repeated:
            said.words = self.with_preposition(said, phrase, slot)
        if phrase.negated and phrase.is_nominal:
            if not self.negator:
                raise self.error(phrase.node, "negates only a clause or an adjective")
            said.words[:0] = function_words(self.negator, "PART", "advmod", said.head)
        if phrase.given.get("conjunction") == "":
            own = [w for w in said.words if (w.upos, w.head, w.asked) == ("SCONJ", said.head, None)]
            said.words = [each for each in said.words if each not in own]
        if outside:
            self._say_outside(phrase, outside, said)
        if modifiers and any(each.end for each in modifiers):
            rearrange(said, [(each.end, self.said.get(each)) for each in modifiers])
        if phrase.place is not None:
            rearrange(said, [(e.place, self.said.get(e)) for e in phrase.dependents()])
        if self.choices.opened is not None:
            for word in said.words:
                word.owner = word.owner or word.node or phrase.node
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

    # The engine's own steps.

    def _say_outside(self, phrase: Phrase, modifiers: list[Phrase], said: Constituent) -> None:
        """Put at a phrase's edges what is no part of its syntax: a connective, an address."""
        asked, start = self._asked, list[Terminal]()
        for each in self.in_order(modifiers, phrase):
            words = self.say(each, Slot() if each.is_clause else Slot("outside", phrase), said.head)
            if each.upos == "INTJ" or each.is_nominal or each.is_clause:
                words = in_commas(words, self.said[each].head)
            (said.words if each.position in ("after", "last") else start).extend(words)
        self._asked = asked
        said.words[:0] = start
        phrase.modifiers = phrase.modifiers + modifiers

    def _finished(self, phrases: list[Phrase], words: list[Terminal]) -> list[Terminal]:
        if marked := [each for each in phrases if each.set_off]:
            if unsaid := [each for each in marked if each not in self.said]:
                raise self.error(unsaid[0].node, "cannot set this off here")
            words = set_off(words, [(each.set_off, self._enclosed(each)) for each in marked])
        words = tidy_commas(self.sandhi(words))
        check_sentence(self, phrases, words)
        return words

    def _enclosed(self, phrase: Phrase) -> Constituent:
        said = self.said[phrase]
        start = len(phrase.preposition.split()) * ("inner-marks" in phrase.wording)
        return Constituent(said.head, said.words[start:] or said.words)

    def _utterance(self, phrase: Phrase) -> Constituent:
        """A sentence, or a quoted one, with its stop."""
        outer, self._asked = self._asked, False
        said = self.phrase(phrase, Slot())
        said.head.relation = "root"
        clause_type = "Int" if self._asked else phrase.clause_type or "Dec" * phrase.is_clause
        self._asked = outer
        if said.words[0].form == self.quotes[2] and said.words[1] in self._speeches:
            self._open_with_speech(said.words)
        if "_" in phrase.set_off:
            return said
        last = _last_word(said)
        if self._speeches and last.upos == "PUNCT" and last.form == self.quotes[1]:
            stop = said.words[said.words.index(last) - 1]
            if stop.form == "." and (clause_type != "Dec" or not self.stop_inside_quotes):
                said.words.remove(stop)
            elif clause_type == "Dec" and stop.form in _STOPS.values():
                return said
        if clause_type:
            said.words = self.close(said, clause_type)
        return said

    def _open_with_speech(self, words: list[Terminal]) -> None:
        """Before its verb, speech has no introduction, and a comma for its full stop."""
        head = words.pop(0).head
        end = max(at for at, e in enumerate(words) if (e.form, e.head) == (self.quotes[1], head))
        words.insert(end + 1, punctuation(",", head or words[end]))
        if words[end - 1].form == ".":
            del words[end - 1]

    def _quotation(self, phrase: Phrase, slot: Slot) -> Constituent:
        phrase.quoted = False
        speech = phrase.is_clause
        said = self._utterance(phrase) if speech else self._unmarked(phrase, slot, False)
        phrase.quoted = True
        if "_" in phrase.set_off:
            self._speeches += [each for each in said.words if each.upos != "PUNCT"][:speech]
            return said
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
        bare &= "preposition" not in phrase.given and not (phrase.closed or phrase.set_off)
        bare &= "preposition" not in phrase.first.given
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
            cause = 'needs a `preposition` for this modifier; give one, or "" for none'
            raise self.error(phrase.first.node, cause)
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
            if phrase.lemma in JOINING:
                linking = [self._joining_mark(phrase.lemma, said.head)] if at else []
            else:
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

    def _joining_mark(self, mark: str, head: Terminal) -> Terminal:
        if mark in ",/":
            return punctuation(mark, head, after=mark == ",")
        return self.mark(mark, head) if mark in ";:" else punctuation(mark, head, before=True)


def _last_word(said: Constituent) -> Terminal:
    return next((each for each in reversed(said.words) if each.form != ","), said.head)
