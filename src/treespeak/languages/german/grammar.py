"""The German grammar: how it reads a tree, and what it does with lists."""

import re
from itertools import pairwise

from treespeak.grammar.clauses import Clause
from treespeak.grammar.options import option_table
from treespeak.grammar.phrases import Agreement, Phrase, Slot
from treespeak.grammar.tables import words
from treespeak.grammar.terminals import Constituent, Terminal, function_words, punctuation
from treespeak.grammar.words.lexicon import UserLexicon
from treespeak.grammar.words.wording import Choices
from treespeak.languages.german.conjugation import table
from treespeak.languages.german.morphology import CASES, MORPHOLOGY
from treespeak.languages.german.syntax import closed_classes as closed
from treespeak.languages.german.syntax import word_classes as classes
from treespeak.languages.german.syntax.clauses import Clauses
from treespeak.languages.german.syntax.middle_field import modifier_rank
from treespeak.trees.tree import Node

_CASED = {"case": CASES, "conjunction": tuple(sorted(closed.COMPARING))}
_CONTRACTED = {token: pair for pair, token in closed.CONTRACTIONS.items()}


class German(Clauses):
    name = "German"
    locale = "de"
    morphology = MORPHOLOGY
    options = option_table(
        clause={"aspect": ("Perf",), "verb_form": ("Inf", "Part")},
        list={"case": CASES},
        noun=_CASED,
        name=_CASED,
        value=_CASED,
        pronoun=_CASED,
    )
    copulas = ("sein", "werden", "bleiben")
    existentials = words("sein")
    negators = words("nicht")
    negative_adverbs = words("nie niemals")
    early_adverbs = classes.SENTENCE_ADVERBS | classes.TIME_ADVERBS | classes.HABIT_ADVERBS
    predeterminers = words("alle all")
    question_words = closed.QUESTION_WORDS | words("welcher welche welches")
    relative_words = words("der die das dessen deren welcher welche welches wo was")
    question_verbs = classes.QUESTION_VERBS
    object_control = classes.OBJECT_CONTROL
    subject_control = words("versprechen drohen anbieten versichern")
    disjunctions = words("oder entweder_oder sondern")
    closed_classes = dict.fromkeys([*closed.SUBJECT_FORMS, *closed.OTHER_PRONOUNS], "PRON")
    quotes = ("„", "“", ":")
    stop_inside_quotes = True

    def __init__(self, lexicon: UserLexicon | None = None, choices: Choices | None = None) -> None:
        super().__init__(lexicon, choices)
        self.declensions, self.trailing = {}, []
        self.verb_parts, self.auxiliaries, self.verb_second = {}, {}, set()

    def settle(self, phrase: Phrase) -> None:
        if phrase.kind == "clause":
            self._settle_verb(phrase)
            return
        if phrase.conjunction and not phrase.is_clause:
            phrase.preposition, phrase.conjunction = phrase.conjunction, ""
        if phrase.preposition in _CONTRACTED and phrase.kind in ("noun", "name", "value"):
            phrase.preposition, article = _CONTRACTED[phrase.preposition]
            phrase.case, phrase.definite = "Acc" if article == "das" else "Dat", "Def"
        if phrase.kind == "pronoun":
            if phrase.lemma == "ihnen":
                phrase.lemma, phrase.number = "sie", "Plur"
            phrase.lemma = closed.OBLIQUE_FORMS.get(phrase.lemma, phrase.lemma)
            fixed = phrase.lemma in closed.OTHER_PRONOUNS and phrase.number == "Plur"
            if fixed or (phrase.person and phrase.lemma not in closed.SUBJECT_FORMS):
                raise self.error(phrase.node, "cannot change this pronoun's person or number")
        if phrase.kind == "adjective" and not MORPHOLOGY.dictionary.look_up(phrase.lemma, "ADJ"):
            stem = re.sub("e[rs]?$", "", phrase.lemma)  # Dictionaries cite letzte(r, s).
            phrase.lemma = (
                stem if stem in classes.ADJECTIVE_ORDER[0] | {"viel", "wenig"} else phrase.lemma
            )
        if phrase.determiner:
            self._settle_determiner(phrase)
        if phrase.kind == "noun" and phrase.gender == "Fem":
            phrase.lemma = MORPHOLOGY.counterpart(phrase.lemma, "Fem") or phrase.lemma

    def _settle_verb(self, phrase: Phrase) -> None:
        parts = phrase.lemma.split()
        if parts[0] == "sich" and parts[1:]:
            phrase.reflexive, parts = True, parts[1:]
        if len(parts) == 2 and parts[1] in table()["particles"].split():
            parts = [parts[1] + parts[0]]
        phrase.lemma = parts.pop()
        if parts:
            self.verb_parts[phrase] = " ".join(parts)
        if (
            (inner := phrase.complement)
            and inner.is_clause
            and "zu" in (inner.preposition, inner.conjunction)
        ):
            inner.preposition = inner.conjunction = ""
        if phrase.modal in classes.UNREAL_MODALS and phrase.mood in ("", "Cnd"):
            phrase.modal, phrase.mood = classes.UNREAL_MODALS[phrase.modal], "Cnd"
        phrase.modal = classes.PRESENT_MODALS.get(phrase.modal, phrase.modal)
        if phrase.modal and phrase.modal not in classes.MODALS:
            advice = f"use one of {', '.join(sorted(classes.MODALS))}"
            raise self.error(phrase.node, f"has no modal {phrase.modal!r}; {advice}")
        impersonal = phrase.lemma in classes.WEATHER or phrase.passive
        if phrase.node.relation == "ROOT" and impersonal and phrase.mood != "Imp":
            phrase.tense = phrase.tense or "Pres"

    def _settle_determiner(self, phrase: Phrase) -> None:
        given = phrase.determiner
        stems = [
            each if each in ("wie", "zu", "so", "sehr") else closed.determiner_stem(each)
            for each in ([given] if given in closed.INVARIABLE else given.split())
        ]
        if None in stems:
            raise self.error(phrase.node, f"has no determiner {given!r}")
        if stems == ["jed"] and phrase.number == "Plur":
            stems = ["all"]
        if not phrase.number and self._is_plural(phrase, given, str(stems[-1])):
            phrase.number = "Plur"
        phrase.determiner = " ".join(filter(None, stems))
        if phrase.determiner in ("der", "ein"):
            phrase.definite, phrase.determiner = "Def" if stems == ["der"] else "Ind", ""

    def _is_plural(self, phrase: Phrase, determiner: str, stem: str) -> bool:
        """Whether a determiner, as given, can only be plural with this noun: diese Buch."""
        entry = self.entry_of(phrase) if phrase.kind == "noun" else None
        if entry and "mass" in entry.flags and stem in ("all", "viel", "wenig"):
            return False
        if {determiner, *determiner.split()} & closed.PLURAL_DETERMINERS or stem == "all":
            return True
        feminine = entry is None or entry.gender == "Fem" or bool(entry.guessed)
        return determiner.endswith("e") and stem not in ("ein", "jed") and not feminine

    def supply_subject(self, phrase: Phrase, slot: Slot) -> None:
        if phrase.person or phrase.number:
            who = Agreement(phrase.person or "3", phrase.number or "Sing", phrase.gender)
            if (who.person, who.number, who.gender) == (
                "3",
                "Sing",
                "",
            ) and phrase.lemma not in classes.WEATHER:
                raise self.error(
                    phrase.node, "needs a subject, or a gender to choose er, sie or es"
                )
            lemma = closed.personal(who)[0]
        elif phrase.passive:
            return
        elif phrase.lemma in classes.WEATHER | {"geben"} or (
            phrase.lemma in self.copulas and phrase.complement
        ):
            lemma = "es"
        else:
            raise self.error(phrase.node, "needs a subject for a finite verb")
        pronoun = Phrase(Node(lemma, "PRON"), "pronoun", lemma, "PRON", number=phrase.number)
        phrase.surface_subject = pronoun

    def is_existential(self, phrase: Phrase) -> bool:
        """With a known subject and a modifier, sein says where it is: "Anna ist im Büro"."""
        subject = phrase.subject
        if subject is None:
            return False
        first = subject.first
        indefinite = first.lemma in ("etwas", "nichts", "was", "viel")
        if first.kind == "noun":
            pointed = first.determiner in closed.POSSESSIVES | {"dies", "jen", "all", "jed"}
            indefinite = not (first.definite == "Def" or first.owner or pointed)
        return indefinite or not phrase.modifiers

    def is_question_phrase(self, phrase: Phrase) -> bool:
        return phrase.determiner == "wie viel" or super().is_question_phrase(phrase)

    def rank(self, modifier: Phrase, head: Phrase) -> float:
        if head.kind == "clause":
            return modifier_rank(modifier, head)
        if not head.is_nominal and modifier.first.kind in ("adjective", "adverb"):
            return -(modifier.lemma in classes.FOCUS_ADVERBS | {"viel", "nicht"})
        if modifier.first.kind == "adjective":
            lemma, order = modifier.first.lemma, classes.ADJECTIVE_ORDER
            found = (at for at, group in enumerate(order) if lemma in group)
            return 0 if modifier.value == "ordinal" else next(found, order.index(frozenset()))
        if self.role_under_noun(modifier) == "title" or modifier.lemma in classes.FOCUS_ADVERBS:
            return 9
        return 20 if modifier.is_clause else 10 + (modifier.preposition in ("nach", "bis", "zu"))

    def opens_clause(self, modifier: Phrase, clause: Clause) -> bool:
        greeting = modifier.upos == "INTJ" and modifier.lemma != "bitte"
        free = clause.main and not (clause.question or clause.phrase.shares_subject)
        return greeting or (free and modifier.lemma in classes.LINKING_ADVERBS)

    def list_agreement(self, phrase: Phrase) -> Agreement:
        found = super().list_agreement(phrase)
        return (
            found
            if phrase.lemma in self.disjunctions
            else Agreement(found.person, found.number, found.gender.replace("Com", "Masc"))
        )

    def linking(self, phrase: Phrase, at: int, head: Terminal) -> list[Terminal]:
        last = at == len(phrase.members) - 1
        if phrase.lemma in closed.CORRELATIVES:
            if phrase.is_clause:
                raise self.error(phrase.node, "joins only phrases with this, not clauses")
            text = closed.CORRELATIVES[phrase.lemma][bool(at)]
            return function_words(text, "CCONJ", "cc", head)
        linking = super().linking(phrase, at, head)
        if last and at and phrase.lemma in closed.AFTER_COMMA:
            return [punctuation(",", head), *linking]
        return linking

    def phrase(self, phrase: Phrase, slot: Slot, marked: bool = True) -> Constituent:
        if phrase.kind != "list":
            return super().phrase(phrase, slot, marked)
        if phrase.is_clause:
            _share_dependents(phrase, slot)
            said = super().phrase(phrase, slot, marked)
            self._share_auxiliaries(phrase, said)
            return said
        contracts = any(phrase.preposition == pair[0] for pair in closed.CONTRACTIONS)
        if contracts and any(each.definite == "Def" for each in phrase.members):
            for each in phrase.members:
                each.preposition, each.case = (
                    each.preposition or phrase.preposition,
                    each.case or phrase.case,
                )
            phrase.preposition = ""
        return super().phrase(phrase, slot, marked)

    def _share_auxiliaries(self, phrase: Phrase, said: Constituent) -> None:
        """Say once those that neighbours have alike: the first of a main clause, else the last."""
        needless: list[Terminal] = []
        for one, other in pairwise(phrase.members):
            left, right = self.auxiliaries.get(one, []), self.auxiliaries.get(other, [])
            alike = [each.form for each in left] == [each.form for each in right]
            shared = other.shares_subject and phrase.lemma != "denn"
            # A lone negation in the first member would seem to cover the second.
            spreads = one.negated and not other.negated and phrase.lemma != "sondern"
            if left and alike and shared and not spreads:
                second = one in self.verb_second
                needless += [*left[:-1], right[-1]] if second else left
        said.words = [each for each in said.words if each not in needless]


def _share_dependents(phrase: Phrase, slot: Slot) -> None:
    """Where verbs close their clauses, what they share goes before the first of them."""
    first, last = phrase.leaves()[0], phrase.leaves()[-1]
    compound = first.aspect or first.passive or first.modal or first.tense == "Fut"
    if slot.role == "root" and not compound and first.mood not in ("Cnd", "Pot", "Nec"):
        return
    shared = phrase.node.dependents
    for role in ("object", "recipient"):
        each = getattr(last, role)
        if each and each.node in shared and getattr(first, role) is None:
            setattr(first, role, each)
            setattr(last, role, None)
    if first.passive and last.subject and last.subject.node in shared:
        first.subject, last.subject = last.subject, None
    moved = [each for each in last.modifiers if each.node in shared and not each.is_clause]
    moved = [each for each in moved if each.lemma not in closed.NEGATIVE_WORDS]
    first.modifiers += moved
    last.modifiers = [each for each in last.modifiers if each not in moved]


GRAMMAR = German
