"""The verb with its auxiliaries, and the clitics that lean on one of them."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from treespeak.grammar.phrases import Agreement, Phrase
from treespeak.grammar.terminals import Terminal, function_words
from treespeak.languages.romance.nominals import Nominals
from treespeak.languages.romance.tables import nominal_features, verb_number
from treespeak.trees.tree import Node


@dataclass(slots=True)
class Verb:
    """What a verb group must say.

    Attributes:
        form: `Fin`, `Inf`, `Ger` or `Part`.
        mood: `Ind`, `Sub`, `Cnd` or `Imp`.
        modal: A verb that takes the infinitive, perhaps with its preposition: "tener que".
        with_be: Whether the verb's own perfect takes être or essere.
        personal: Whether an infinitive shows its person, as in Portuguese.
        participle: What the verb's own perfect participle agrees with, if anything.
    """

    lemma: str
    agreement: Agreement = field(default_factory=Agreement)
    form: str = "Fin"
    mood: str = "Ind"
    tense: str = "Pres"
    aspect: str = ""
    modal: str = ""
    passive: bool = False
    negated: bool = False
    reflexive: bool = False
    with_be: bool = False
    personal: bool = False
    participle: Agreement | None = None


@dataclass(slots=True)
class VerbGroup:
    """The words in order, the main verb, and the verb on which clitics lean."""

    words: list[Terminal]
    main: Terminal
    host: Terminal


@dataclass(frozen=True, slots=True)
class _Auxiliary:
    lemma: str
    kind: str
    takes: str
    marker: str = ""


class VerbGroups(Nominals):
    """
    Attributes:
        have, be: The auxiliaries of the perfect and the passive.
        progressive: Its auxiliary, the form that follows, and any words between them.
        modals: The verbs for the moods `Pot` and `Nec`.
        clitic_barriers: The kinds of auxiliary that clitics stay behind.
        perfect_modals: Whether the modal takes the perfect (a dû partir), not the verb.
    """

    have: ClassVar[str]
    be: ClassVar[str]
    progressive: ClassVar[tuple[str, str, str]]
    modals: ClassVar[Mapping[str, str]]
    clitic_barriers: ClassVar[tuple[str, ...]] = ("modal",)
    perfect_modals: ClassVar[bool] = True

    def takes_be(self, lemma: str, transitive: bool = False, reflexive: bool = False) -> bool:
        """Whether a verb's perfect is made with être or essere."""
        if "verbs.perfect_with_be" not in self.classes:
            return False
        return reflexive or (not transitive and self.is_in("verbs.perfect_with_be", lemma))

    def modal_takes_be(self, verb: Verb) -> bool:
        return False

    def verb_group(self, verb: Verb, phrase: Phrase | None = None) -> VerbGroup:
        """`phrase` is the clause that the main verb says, if it is in a built tree."""
        node = phrase.node if phrase else Node(verb.lemma)
        features = self._first_features(verb, node)
        auxiliaries = self._auxiliaries(verb, node)
        words: list[Terminal] = []
        host = 0
        for auxiliary, following in zip(auxiliaries, [*auxiliaries[1:], None], strict=False):
            word = self.inflect(self.entry(auxiliary.lemma, "VERB"), features)
            word.upos, word.relation = "AUX", "aux:pass" if auxiliary.kind == "passive" else "aux"
            words += [word, *function_words(auxiliary.marker, "ADP", "mark", word)]
            host = len(words) if auxiliary.kind in self.clitic_barriers else host
            features = {"VerbForm": auxiliary.takes}
            if auxiliary.kind == "passive":
                features |= _participle(verb.agreement) | {"Voice": "Pass"}
            elif auxiliary.kind == "perfect" and following is None:
                features |= _participle(verb.participle)
            elif auxiliary.kind == "perfect":
                features |= _participle(verb.agreement if auxiliary.lemma == self.be else None)
        entry = self.entry(verb.lemma, "VERB")
        main = self.head_word(phrase, features, entry) if phrase else self.inflect(entry, features)
        for word in words:
            word.head = word.head if word.relation == "fixed" else main
        words.append(main)
        return VerbGroup(words, main, words[host])

    def _auxiliaries(self, verb: Verb, node: Node) -> list[_Auxiliary]:
        chain = []
        if verb.modal:
            lemma, _, marker = verb.modal.partition(" ")
            if not self.morphology.find(lemma, "VERB") and lemma not in self.lexicon.forms:
                raise self.error(node, f"has no modal {verb.modal!r}")
            marker = marker or self.listed_under("infinitive", lemma) or ""
            chain.append(_Auxiliary(lemma, "modal", "Inf", marker))
        if "Prog" in verb.aspect:
            lemma, takes, marker = self.progressive
            chain.append(_Auxiliary(lemma, "progressive", takes, marker))
        if verb.passive and verb.form != "Part":
            chain.append(_Auxiliary(self.passive_auxiliary(verb), "passive", "Part"))
        if "Perf" in verb.aspect:
            future = bool(chain) and self.is_in("verbs.future", chain[0].lemma)
            at = int(bool(verb.modal) and (future or not self.perfect_modals))
            if at == len(chain):
                with_be = verb.with_be
            elif chain[at].kind == "modal":
                with_be = self.modal_takes_be(verb)
            else:
                with_be = self.takes_be(chain[at].lemma)
            chain.insert(at, _Auxiliary(self.be if with_be else self.have, "perfect", "Part"))
        return chain

    def passive_auxiliary(self, verb: Verb) -> str:
        return self.be

    def _first_features(self, verb: Verb, node: Node) -> dict[str, str]:
        if verb.form == "Part":
            if verb.aspect:
                raise self.error(node, "has no aspect in a participle")
            return {"VerbForm": "Part", "Voice": "Pass"} | _participle(verb.agreement)
        person, number = verb.agreement.person, verb_number(verb.agreement)
        if verb.form != "Fin":
            return {"VerbForm": verb.form} | (
                {"Number": number, "Person": person} if verb.personal else {}
            )
        features = {"Mood": verb.mood, "Number": number, "Person": person, "VerbForm": "Fin"}
        if verb.mood == "Imp":
            if (person, number) == ("1", "Sing") or verb.aspect:
                raise self.error(node, "has no command with an aspect, or in the first singular")
            return self.command_features(verb, features, node)
        if verb.mood == "Cnd":
            return features
        return features | {"Tense": verb.tense}

    def command_features(self, verb: Verb, features: dict[str, str], node: Node) -> dict[str, str]:
        """The subjunctive serves for all but a positive command in the second person."""
        if verb.negated or features["Person"] != "2":
            return features | {"Mood": "Sub", "Tense": "Pres"}
        return features

    def is_enclitic(self, verb: Verb, host: Terminal) -> bool:
        """Whether clitics follow their host, as far as its own form settles that."""
        return host.features["VerbForm"] != "Fin" or (verb.mood == "Imp" and not verb.negated)

    @abstractmethod
    def enclisis(self, host: Terminal, clitics: list[Terminal]) -> list[Terminal]:
        """A verb with clitics after it, spelt as the language does it."""


def _participle(agreement: Agreement | None) -> dict[str, str]:
    return {"Tense": "Past"} | nominal_features(agreement or Agreement())
