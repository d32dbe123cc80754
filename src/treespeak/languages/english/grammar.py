"""English clauses, on top of its noun phrases and verb groups."""

from dataclasses import dataclass, replace
from itertools import pairwise

from treespeak.errors import TreespeakError
from treespeak.grammar.clauses import Clause
from treespeak.grammar.options import option_table
from treespeak.grammar.phrases import Agreement, Phrase, Slot
from treespeak.grammar.tables import words
from treespeak.grammar.terminals import (
    Constituent,
    Terminal,
    function_words,
    fuse,
    in_commas,
    punctuation,
)
from treespeak.languages.english.morphology import MORPHOLOGY
from treespeak.languages.english.sounds import starts_with_vowel
from treespeak.languages.english.syntax import government, modifiers, pronouns, verbs
from treespeak.languages.english.syntax.predicates import EnglishPredicates
from treespeak.languages.english.syntax.verbs import Link

_SUBORDINATORS = words("after although as because before if once since though unless until while")
_INFINITIVAL = words("to in_order_to so_as_to for")
_NEGATIVES = modifiers.NEGATIVE | words("nobody nothing nowhere no_one none")
_WEATHER = words("drizzle rain sleet snow")
_CLOSED = {
    "PART": "not",
    "CCONJ": "and but nor or",
    "INTJ": "please",
    "DET": "this that these those which what some any another all both each every no the a an",
    "ADV": "how when where why here there now then never always more less most least very",
    "PRON": "I who someone somebody something anyone anybody anything everyone everybody",
}
_CLOSED["PRON"] += " everything nobody nothing " + " ".join(pronouns.PERSONS)
_CLOSED["SCONJ"] = " ".join(_SUBORDINATORS)
_SENTENCE_OPTIONS = {"tag": (), "contractions": ()}


@dataclass(slots=True)
class _Start:
    """How a clause begins: its marking words, and the form of its first verb."""

    form: str  # Fin, Inf, Ger or Part
    conjunction: str = ""
    to: bool = False


class English(EnglishPredicates):
    name = "English"
    locale = "en"
    morphology = MORPHOLOGY
    gendered = False
    options = option_table(clause=_SENTENCE_OPTIONS, list={**_SENTENCE_OPTIONS, "serial_comma": ()})
    copulas = ("be",)
    existentials = words("be")
    negators = words("not n't n’t")
    negative_adverbs = words("never")
    early_adverbs = modifiers.MEDIAL | modifiers.SENTENTIAL
    predeterminers = words("all both half such quite twice")
    question_words = words("who what which whose where when why how how_many how_much how_often")
    question_words |= words("how_long how_far")
    relative_words = words("who which whose that where when why")
    question_verbs = government.QUESTIONING
    object_control = government.OBJECT_CONTROL
    judging = words("""
        accuse blame congratulate criticise criticize excuse forgive praise punish reward thank
    """)
    subject_control = government.SUBJECT_CONTROL
    disjunctions = words("or nor either_or neither_nor")
    closed_classes = {word: upos for upos, each in _CLOSED.items() for word in each.split()}  # noqa: RUF012
    quotes = ("“", "”", ",")
    stop_inside_quotes = True
    _contracting = False

    def settle(self, phrase: Phrase) -> None:
        """One "not" denies both members of "does not fold or tear it"."""
        super().settle(phrase)
        if phrase.kind == "list" and phrase.lemma == "or" and phrase.node.options.get("negated"):
            for previous, member in pairwise(phrase.members):
                verbal = member.kind == "clause" and "be" not in (member.lemma, previous.lemma)
                shared = member.shares_subject or not member.surface_subject
                if verbal and shared and _alike(member, previous):
                    member.features["Negator"] = "Shared"

    def phrase(self, phrase: Phrase, slot: Slot, marked: bool = True) -> Constituent:
        outer = self._contracting
        self._contracting = outer if phrase.contractions is None else phrase.contractions
        said = super().phrase(phrase, slot, marked)
        self._contracting = outer
        return said

    def is_relative_phrase(self, phrase: Phrase) -> bool:
        return phrase.determiner != "that" and super().is_relative_phrase(phrase)

    def is_existential(self, phrase: Phrase) -> bool:
        """ "The cat is in the garden" is not one, even where the place is given as a modifier."""
        subject = phrase.subject and phrase.subject.first
        if subject is None:
            return False
        known = subject.definite == "Def" or subject.owner or subject.person or subject.antecedent
        return not ((known or subject.kind == "name") and phrase.modifiers)

    def supply_subject(self, phrase: Phrase, slot: Slot) -> None:
        if phrase.passive and phrase.recipient and not phrase.person:
            phrase.object, phrase.recipient = phrase.recipient, None
        elif phrase.person or phrase.lemma in _WEATHER or (phrase.passive and phrase.complement):
            gender = phrase.gender or "Neut" * (phrase.person in ("", "3"))
            agreement = Agreement(phrase.person or "3", phrase.number or "Sing", gender)
            phrase.surface_subject = self.supplied_pronoun(agreement)
        elif phrase.object and "voice" not in phrase.node.pins and not phrase.passive:
            self.guess("word", phrase.node, f"{phrase.lemma!r} has no subject, so is passive")
            phrase.passive = True
        elif not (slot.preposition or slot.conjunction in _INFINITIVAL):
            missing = "an object in the passive" if phrase.passive else "a subject or a person"
            raise self.error(phrase.node, f"needs {missing} for a verb with a tense")

    def opens_clause(self, modifier: Phrase, clause: Clause) -> bool:
        if modifier.lemma == "please":
            return clause.phrase.mood == "Imp"
        return modifier.upos == "INTJ" or modifier.lemma in modifiers.SENTENTIAL

    def linking(self, phrase: Phrase, at: int, head: Terminal) -> list[Terminal]:
        *pair, last = phrase.lemma.replace("...", " ").replace("…", " ").split()
        if (
            last == "nor"
            and phrase.is_clause
            and not all(m.shares_subject for m in phrase.members[1:])
        ):
            raise self.error(phrase.node, "joins clauses with 'nor' only if they share a subject")
        if last != "nor" and pair[:1] not in (["either"], ["both"]):
            said = super().linking(phrase, at, head)
            own_subject = phrase.is_clause and phrase.members[at].first.is_finite
            own_subject &= not phrase.members[at].first.shares_subject
            if at and own_subject and phrase.lemma in ("but", "so", "yet", "for"):
                said.insert(0, punctuation(",", head))
            return said
        if at == 0:
            first = "" if phrase.is_clause and last == "nor" else pair[0] if pair else "neither"
            return function_words(first, "CCONJ", "cc:preconj", head)
        return super().linking(replace(phrase, lemma=last), at, head)

    def list_agreement(self, phrase: Phrase) -> Agreement:
        if all(each.determiner in ("each", "every") for each in phrase.members):
            return self.agreement(phrase.members[-1])
        if phrase.lemma.endswith("or"):
            return self.agreement(phrase.members[-1])
        return super().list_agreement(phrase)

    def clause(self, clause: Clause) -> Constituent:
        phrase, slot = clause.phrase, clause.slot
        start = self._start(clause)
        self._negate_existential(clause)
        negated = phrase.negated and not _has_negative_word(phrase)
        wh_subject = clause.fronted is not None and clause.fronted is clause.subject
        inverted = clause.question and (clause.existential or not wh_subject) and clause.finite
        inverted |= any(each.lemma in modifiers.NEGATIVE for each in clause.opening)
        if clause.existential and clause.subject:
            clause.agreement = self.agreement(clause.subject.first)
        group = self._verbs(clause, start, negated, inverted)
        head = group[-1]
        finite = start.form == "Fin"
        operator = [group.pop(0)] if finite and (len(group) > 1 or head.lemma == "be") else []
        if phrase.features.get("Negator") == "Shared":
            operator, group, negated, inverted = [], [head], False, False
        elif self._repeats_auxiliaries(clause, negated, inverted):
            operator, group = ([], [head]) if group else (operator, group)
            inverted = False

        subject = self._subject(clause, start, head)
        outside, medial, end = self.predicate(clause, head)
        negation = function_words("not" * negated, "PART", "advmod", head)
        if slot.governor and slot.governor.lemma.endswith("nor") and not slot.previous:
            medial += function_words("neither", "CCONJ", "cc:preconj", head)
        opening = self._opening(clause, head)
        fronted = self.extract(clause.fronted, subject, end, medial)
        wh_first = wh_subject and not clause.existential
        self._contract(operator, negation, fronted if wh_first else subject, inverted, end or group)
        if start.to:
            group[:0] = function_words("to", "PART", "mark", head)
        if inverted and negation and not negation[0].space_before:
            middle = [*operator, *negation, *subject, *outside]
        elif inverted:
            middle = [*operator, *subject, *outside, *negation]
        elif negation and operator and (operator[0].lemma != "be" or self._contracting):
            middle = [*subject, *outside, *operator, *negation]
        else:
            middle = [*subject, *operator, *outside, *negation]
        marks = function_words(start.conjunction, "SCONJ", "mark", head)
        if slot.role == "relative":
            opening, fronted = fronted + (in_commas(opening, head) if opening else []), []
        said = [*marks, *opening, *fronted, *middle, *medial, *group, *end]
        if slot.role == "subject" and slot.preposition:
            raise self.error(phrase.node, "has no preposition on a subject")
        return Constituent(head, said + self._tag(clause, head))

    def _start(self, clause: Clause) -> _Start:
        phrase, slot = clause.phrase, clause.slot
        governor = slot.governor.lemma if slot.governor and slot.role == "complement" else ""
        conjunction = slot.conjunction if slot.previous is None else ""
        if slot.previous is not None and phrase.conjunction:
            conjunction = phrase.conjunction
        tenseless = phrase.tense in ("", "Pres") and not (phrase.modal or phrase.mood)
        if phrase.mood == "Imp" and not clause.main:
            phrase.mood = ""
            return _Start("Inf", to=True)
        if slot.conjunction in _INFINITIVAL and (tenseless or slot.conjunction != "for"):
            if not tenseless:
                raise self.error(phrase.node, f"has no tense after {slot.conjunction!r}")
            mark = conjunction.removesuffix("to").strip().removesuffix("for")
            return _Start("Inf", f"{mark} {'for' * clause.says_subject}", to=not slot.previous)
        if clause.finite and (clause.subject or phrase.mood == "Imp" or phrase.shares_subject):
            if slot.preposition and slot.preposition not in _SUBORDINATORS and not clause.fronted:
                if not tenseless:
                    raise self.error(phrase.node, f"has no tense after {slot.preposition!r}")
                return _Start("Ger", conjunction)
            if governor in government.RAISING and tenseless and not slot.conjunction:
                return _Start("Inf", to=governor != "let")
            return _Start("Fin", conjunction or self._complementiser(clause, governor))
        return self._non_finite_start(clause, governor, conjunction)

    def _complementiser(self, clause: Clause, governor: str) -> str:
        phrase, slot = clause.phrase, clause.slot
        if slot.role == "modifier" and not (slot.conjunction or slot.preposition):
            raise self.error(phrase.node, "needs a `conjunction` for an adverbial clause")
        if clause.main or slot.role in ("relative", "modifier") or clause.fronted:
            return ""
        if slot.clause_type == "Int" or governor == "wonder":
            return "" if slot.previous else "whether"
        speaker = slot.governor.subject if slot.governor else None
        advises = governor == "suggest" and speaker is not None and self.is_human(speaker)
        if (governor in government.MANDATIVE or advises) and phrase.tense == "Pres":
            phrase.mood = phrase.mood or "Sub" * (not phrase.modal)
        extracted = clause.subject in self.fronted  # "Who do you think won?"
        return "" if phrase.shares_subject or slot.conjunction or extracted else "that"

    def _non_finite_start(self, clause: Clause, governor: str, conjunction: str) -> _Start:
        phrase, slot = clause.phrase, clause.slot
        above = slot.governor.lemma if slot.governor else ""
        to = slot.previous is None
        if phrase.verb_form:
            return _Start(phrase.verb_form, conjunction, to and phrase.verb_form == "Inf")
        if slot.preposition in _INFINITIVAL - {"for"} and above not in government.TO_GERUND:
            return _Start("Ger" if above.endswith("forward") else "Inf")
        if clause.fronted or slot.conjunction == "whether" or slot.clause_type == "Int":
            return _Start("Inf", conjunction or "whether" * (to and not clause.fronted), to)
        if slot.preposition or slot.conjunction or slot.role == "subject":
            return _Start("Ger", conjunction)
        particle = governor.rpartition(" ")[2] if " " in governor else ""
        if governor in government.GERUND or particle in ("of", "on", "in", "about", "for"):
            return _Start("Ger")
        if governor in government.BEFORE_GERUND:
            return _Start("Ger", government.BEFORE_GERUND[governor] * to)
        active = slot.governor is not None and not slot.governor.passive
        bare = governor in government.BARE_INFINITIVE and active
        return _Start("Inf", to=to and not bare)

    def _negate_existential(self, clause: Clause) -> None:
        """Say "there are no errors", and not "there are not errors"."""
        noun = clause.subject
        if clause.existential and clause.phrase.negated and noun and noun.kind == "noun":
            determined = noun.definite == "Def" or noun.determiner or noun.count or noun.owner
            if not (determined or clause.phrase.modal or clause.phrase.mood):
                noun.definite, noun.determiner, clause.phrase.negated = "", "no", False

    def _verbs(
        self, clause: Clause, start: _Start, negated: bool, inverted: bool
    ) -> list[Terminal]:
        phrase = clause.phrase
        if clause.slot.conjunction == "lest":
            phrase.mood = phrase.mood or "Sub"
        try:
            chain, tense = verbs.auxiliaries(phrase)
        except TreespeakError as error:
            raise self.error(phrase.node, f"cannot say this: {error.cause}") from None
        lemma = phrase.lemma.split()[0]
        if start.form == "Part" and phrase.passive:
            chain.pop()
        elif start.form == "Ger" and "Prog" in phrase.aspect and "Perf" not in phrase.aspect:
            chain.pop(0)
        if start.form != "Fin":
            first = verbs.non_finite_features(start.form)
        elif phrase.mood == "Imp" and clause.agreement.person != "2":
            first, start.form = verbs.non_finite_features("Inf"), "Inf"
        else:
            first = verbs.finite_features(tense, phrase.mood, clause.agreement)
            link = chain[0] if chain else None
            able = verbs.is_operator(link.lemma if link else lemma, link) and phrase.mood != "Imp"
            if phrase.mood == "Sub" and tense == "Pres" and not inverted:
                start.form = "Sub"
            elif (negated or inverted) and not able:
                chain.insert(0, Link("do"))
                first |= {"Tense": "Past"} if link and link.lemma == "used" else {}
        return verbs.verb_group(chain, first, lambda own: self.main_verb(clause, lemma, own))

    def _repeats_auxiliaries(self, clause: Clause, negated: bool, inverted: bool) -> bool:
        """Whether the member before has said the same ones: "will wash and sell"."""
        phrase, previous = clause.phrase, clause.slot.previous
        if previous is None or not phrase.shares_subject or phrase.mood == "Imp":
            return False
        previous = previous.leaves()[-1]
        alike = _alike(phrase, previous)
        copulas = (phrase.lemma == "be") != (previous.lemma == "be")
        if inverted and (not alike or copulas or phrase.lemma == "be" or previous.negated):
            clause.says_subject, clause.subject = True, self._resumed(clause)
            return False
        scoped = negated or previous.negated or any(map(self.is_medial, previous.modifiers))
        return alike and (inverted or not scoped)

    def _resumed(self, clause: Clause) -> Phrase:
        form = self.referring(clause.subject, clause.agreement).subject
        return self.supplied_pronoun(pronouns.PERSONS[form.lower()])

    def _subject(self, clause: Clause, start: _Start, head: Terminal) -> list[Terminal]:
        phrase, subject = clause.phrase, clause.subject
        if phrase.mood == "Imp" and clause.agreement.person != "2":
            return self._let(clause, head)
        if phrase.mood == "Imp" and subject and subject.person and not subject.modifiers:
            self.omit(subject)
            return []
        if clause.existential:
            return function_words("there", "PRON", "expl", head)
        if not clause.says_subject or subject is None:
            return []
        if phrase.passive and subject.preposition:  # "She was waited for"
            phrase.lemma, subject.preposition = f"{phrase.lemma} {subject.preposition}", ""
        case = "Nom" if start.form in ("Fin", "Sub") else "Acc"
        return self.say(subject, clause.place("subject", case), head)

    def _let(self, clause: Clause, head: Terminal) -> list[Terminal]:
        agreement, subject = clause.agreement, clause.subject
        if clause.phrase.shares_subject:
            return []
        if agreement.person == "3" and subject is None:
            raise self.error(clause.phrase.node, "has no polite third person in a command")
        said = function_words("let", "AUX", "aux", head)
        subject = subject or self.supplied_pronoun(agreement)
        said += self.say(subject, clause.place("subject", "Acc"), head)
        if said[-1].form == "us" and len(said) == 2:
            said[-1].form, said[-1].space_before = "'s", False
        return said

    def _opening(self, clause: Clause, head: Terminal) -> list[Terminal]:
        said: list[Terminal] = []
        for each in clause.opening:
            said += self.say(each, clause.place("modifier"), head)
            if each.lemma not in modifiers.NEGATIVE | {"please", "maybe", "perhaps", "then"}:
                said.append(punctuation(",", self.said[each].head))
        return said

    def _contract(
        self,
        operator: list[Terminal],
        negation: list[Terminal],
        subject: list[Terminal],
        inverted: bool,
        rest: list[Terminal],
    ) -> None:
        if not (self._contracting and operator):
            return
        if negation and verbs.contract_negation(operator[0], negation[0], inverted):
            return
        host = subject[0].form if len(subject) == 1 else ""
        light = host.lower() in pronouns.PERSONS
        light |= host in ("there", "that", "who", "what") and operator[0].form in ("is", "has")
        if light and rest and not inverted:
            verbs.contract_auxiliary(operator[0])

    def _tag(self, clause: Clause, head: Terminal) -> list[Terminal]:
        phrase, slot = clause.phrase, clause.slot
        above = slot.governor
        if not (phrase.tag or (above and above.tag and above.members[-1:] == [phrase])):
            return []
        if not clause.main or clause.question or not clause.finite:
            raise self.error(phrase.node, "has a `tag` only on a main statement or command")
        agreement = clause.agreement
        pronoun = (
            "there" if clause.existential else self.referring(clause.subject, agreement).subject
        )
        if pronoun == "they":
            agreement = Agreement(number="Plur")
        chain, tense = verbs.auxiliaries(phrase)
        link = chain[0] if chain else None
        lemma = link.lemma if link else phrase.lemma.split()[0]
        if phrase.mood == "Imp":
            lemma = "shall" if agreement.person == "1" else "will"
        elif not verbs.is_operator(lemma, link):
            lemma = "do"
        features = verbs.finite_features(tense or "Pres", "", agreement)
        operator = verbs.verb_group([Link(lemma)], features, lambda _: head)[0]
        operator.relation = "parataxis"
        negation = function_words("not", "PART", "advmod", operator)
        if phrase.negated or phrase.mood == "Imp" or _has_negative_word(phrase):
            negation = []
        subject = function_words(pronoun, "PRON", "nsubj", operator)
        tight = negation and verbs.contract_negation(operator, negation[0], True)
        rest = negation + subject if tight else subject + negation
        return [punctuation(",", operator), operator, *rest]

    def sandhi(self, words: list[Terminal]) -> list[Terminal]:
        for at, (word, following) in enumerate(pairwise(words), 1):
            if word.form == "a" and word.upos == "DET":
                sounded = next((each for each in words[at:] if each.upos != "PUNCT"), following)
                word.form = "an" if starts_with_vowel(sounded.form) else "a"
            elif (word.form, word.upos, following.form) == ("can", "AUX", "not"):
                fuse([word, following], "cannot")
        return words


def _alike(one: Phrase, other: Phrase) -> bool:
    names = ("tense", "aspect", "mood", "modal", "passive")
    return all(getattr(one, name) == getattr(other, name) for name in names)


def _has_negative_word(clause: Phrase) -> bool:
    """Such a word negates its clause alone: English has no concord."""
    return any(each.lemma in _NEGATIVES or each.determiner == "no" for each in clause.dependents())


GRAMMAR = English
