"""French clauses: the subject that is always said, ne … pas, inversion, and participles."""

import re
from dataclasses import replace
from typing import ClassVar

from treespeak.grammar.clauses import Clause
from treespeak.grammar.phrases import Agreement, Phrase, Slot
from treespeak.grammar.tables import rows, words
from treespeak.grammar.terminals import Terminal, function_words, punctuation
from treespeak.languages.french.nominals import FrenchNominals
from treespeak.languages.french.sandhi import sandhi
from treespeak.languages.romance.clauses import MANNER, Fields
from treespeak.languages.romance.verb_groups import Verb, VerbGroup
from treespeak.trees.tree import Node

_AFTER_COMMAND = "le la les me te nous vous lui leur y en".split()  # noqa: SIM905
_STRESSED = {"me": "moi", "te": "toi"}
_POLITE_COMMANDS = {"veux": "veuille", "voulez": "veuillez"}
_BEFORE_JE = {each: each for each in words("suis ai dois vais sais pourrais devrais aurais")}
_BEFORE_JE["peux"] = "puis"
# After these a noun may simply follow its verb: quand part le train ?
_SIMPLE_INVERSION = words("où quand comment combien que quel lequel")


class French(FrenchNominals):
    copulas = ("être",)
    existentials = words("être")
    existential_verb = ("avoir", "y")
    have, be = "avoir", "être"
    progressive = ("être", "Inf", "en train de")
    modals: ClassVar = {"Pot": "pouvoir", "Nec": "devoir"}
    clitic_barriers = ("modal", "progressive")
    reflexive_with_dative = False
    pronominal = re.compile(r"(?:se |s['’] ?)(\S+)")
    negator, nor, if_, unreal_mood, impersonal_marker = "ne", "ni", "si", "Ind", "de"
    negators = words("ne pas")
    negative_adverbs = FrenchNominals.classes["adverbs.negative"]
    early_adverbs = FrenchNominals.classes["adverbs.short"]
    question_words = words("qui que quel lequel où quand comment pourquoi combien combien_de")
    relative_words = words("qui que dont où lequel")
    question_verbs = FrenchNominals.classes["verbs.asking"]
    subject_control = FrenchNominals.classes["verbs.subject_control"]
    object_control = words("aider inviter obliger autoriser encourager forcer voir laisser")
    judging = words("accuser critiquer excuser féliciter punir récompenser remercier")
    disjunctions = words("ou soit ou_bien")
    before_infinitive: ClassVar = {
        each: f"{each} de" for each in words("avant afin au_lieu à_moins")
    }
    before_clause: ClassVar = dict(
        rows(
            """avant_de avant_que, afin_de afin_que, à à_ce_que, jusqu'à jusqu'à_ce_que,
            malgré bien_que, à_moins_de à_moins_que, de que"""
        )
    )

    def settle_verb(self, phrase: Phrase) -> None:
        if phrase.lemma in ("y avoir", "il y a"):
            phrase.lemma = self.be
            phrase.subject, phrase.object = phrase.object or phrase.subject, None
        elif phrase.lemma.startswith("s'en "):
            phrase.lemma = f"se {phrase.lemma[5:]}"
            phrase.modifiers.append(self._supplied("en"))
        super().settle_verb(phrase)

    def _supplied(self, lemma: str, gender: str = "") -> Phrase:
        pronoun = Phrase(Node(lemma, "PRON"), "pronoun", lemma, "PRON", gender=gender)
        self.omit(pronoun)
        return pronoun

    def supply_subject(self, phrase: Phrase, slot: Slot) -> None:
        predicate = phrase.complement
        impersonal = self.verb_is("verbs.impersonal", phrase) or bool(
            predicate and (predicate.complement or (phrase.passive and predicate.is_clause))
        )
        if phrase.person or impersonal:
            agreement = Agreement(phrase.person or "3", phrase.number or "Sing", phrase.gender)
        elif slot.agreement and slot.role == "modifier":
            agreement = slot.agreement
        else:
            missing = "an object in the passive" if phrase.passive else "a subject or a person"
            raise self.error(phrase.node, f"needs {missing} for a verb with a tense")
        phrase.surface_subject = self._supplied(self.personal(agreement).lemma, agreement.gender)

    def govern(self, clause: Clause) -> None:
        if clause.subject and clause.subject.lemma == "plupart":  # It agrees as what it counts.
            counted = [each for each in clause.subject.modifiers if each.preposition == self.of]
            clause.agreement = self.agreement(counted[0]) if counted else Agreement("3", "Plur")
            clause.controller = clause.controller if clause.object else clause.agreement
        super().govern(clause)

    def command_features(self, verb: Verb, features: dict[str, str], node: Node) -> dict[str, str]:
        if features["Person"] == "3":
            raise self.error(node, "has no command in the third person; vous is the second plural")
        return features

    def verb_group(self, verb: Verb, phrase: Phrase | None = None) -> VerbGroup:
        group = super().verb_group(verb, phrase)
        if verb.mood == "Imp" and not verb.negated:
            group.main.form = _POLITE_COMMANDS.get(group.main.form, group.main.form)
        return group

    def subjunctive_tense(self, verb: Verb) -> None:
        """The subjunctive of a past event is the perfect: bien qu'il soit venu."""
        if verb.tense == "Past" and not verb.aspect:
            verb.tense, verb.aspect = "Pres", "Perf"
        super().subjunctive_tense(verb)

    def adjust_verb(self, clause: Clause, verb: Verb) -> None:
        phrase, thing, below = clause.phrase, clause.object, clause.complement
        if verb.negated or phrase in self.denied or clause.slot.preposition == "sans":
            self.denied.add(phrase)
            self.denied.update([below] if below and below.is_clause and not below.is_finite else [])
        if clause.subject and clause.subject.lemma == "ce" and below and below.is_nominal:
            plural = self.agreement(below).number == "Plur" and self.agreement(below).person == "3"
            verb.agreement = replace(verb.agreement, number="Plur" if plural else "Sing")
        if not clause.finite and clause.says_subject and verb.form == "Inf":
            raise self.error(phrase.node, "has no subject before an infinitive")
        # A participle agrees with a direct object that is before it.
        if clause.existential or (below and self.verb_is("verbs.causative", phrase)):
            verb.participle = None
        elif thing and not thing.preposition and not self.object_preposition(clause, thing):
            if self.is_clitic(thing) and self.reflects(thing, clause.place("object")):
                verb.participle = clause.agreement
            elif self.is_clitic(thing) or thing is clause.fronted:
                verb.participle = None if verb.modal else self.agreement(thing)
            elif verb.reflexive:
                verb.participle = None
        elif verb.reflexive:
            dative = clause.recipient and self.is_clitic(clause.recipient) and not phrase.reflexive
            listed = any(
                self.is_in(f"verbs.{n}", verb.lemma) for n in ("dative", "dative_reflexive")
            )
            if dative or listed or "Particle" in phrase.features:
                verb.participle = None

    def is_enclitic(self, verb: Verb, host: Terminal) -> bool:
        return host.features.get("Mood") == "Imp" and not verb.negated

    def enclisis(self, host: Terminal, clitics: list[Terminal]) -> list[Terminal]:
        clitics = sorted(clitics, key=lambda each: _AFTER_COMMAND.index(each.form))
        if clitics[0].form in ("y", "en") and host.form.endswith(("e", "a")):
            host.form += "s"
        for word, following in zip(clitics, [*clitics[1:], None], strict=True):
            elides = (
                word.form in ("me", "te", "le", "la")
                and following
                and following.form in ("y", "en")
            )
            form = word.form[0] + "'" if elides else _STRESSED.get(word.form, word.form)
            previous = clitics[clitics.index(word) - 1]
            word.form = form if previous.form.endswith("'") else f"-{form}"
            word.space_before = False
        return [host, *clitics]

    def fronted_part(self, clause: Clause) -> Phrase | None:
        owner = clause.fronted.owner if clause.fronted else None
        return owner if owner and owner.lemma == self.whose else clause.fronted

    def place_subject(self, fields: Fields) -> None:
        clause, subject, head = fields.clause, fields.clause.subject, fields.group.main
        if fields.verb.mood == "Imp" and subject and self.is_personal(subject):
            self.omit(subject)
            fields.subject = []
        elif subject and subject.is_clause and subject.is_finite and fields.subject:
            fields.late.append((9, subject, fields.subject))
            fields.subject = function_words("il", "PRON", "expl", head)
        elif clause.existential:
            fields.subject = function_words("il", "PRON", "expl", head)
        elif fields.verb.mood == "Imp" and subject:
            raise self.error(subject.node, "has only a pronoun as the subject of a command")
        what = bool(clause.fronted and clause.fronted.lemma == "que" and len(fields.fronted) == 1)
        if what and clause.slot.role != "relative":
            self._ask_what(fields)
        predicate = clause.fronted and clause.complement is clause.fronted
        if clause.question and clause.finite and not (subject and clause.fronted is subject):
            self._invert(fields, what)
        elif predicate and clause.slot.role != "relative" and not self._is_subject_clitic(fields):
            fields.late.append((MANNER, subject, fields.subject))
            fields.subject = []

    def _ask_what(self, fields: Fields) -> None:
        clause, word = fields.clause, fields.fronted[0]
        as_subject = clause.fronted is clause.subject
        if not clause.finite:
            word.form = "que" if clause.main else "quoi"
        elif not clause.main:
            word.form = "qui" if as_subject else "que"
            fields.fronted.insert(0, Terminal("ce", "ce", "PRON", "dep", word))
        elif as_subject:
            fields.fronted += _est_ce("qui", fields.group.main)

    def _is_subject_clitic(self, fields: Fields) -> bool:
        subject = fields.subject
        forms = (*self.personals, "ce")
        return len(subject) == 1 and subject[0].upos == "PRON" and subject[0].form in forms

    def _invert(self, fields: Fields, what: bool) -> None:
        clause, first, head = fields.clause, fields.group.words[0], fields.group.main
        clitic = self._is_subject_clitic(fields)
        if clitic:
            pronoun = fields.subject[0]
        else:
            lemma = self.personal(clause.agreement).lemma
            on = clause.subject is not None and clause.subject.lemma == "on"
            pronoun = Terminal("on" if on else lemma, lemma, "PRON", "expl:subj", head)
        if pronoun.form == "ce":
            awkward = what or first.form not in ("est", "était", "sera", "serait")
        else:
            awkward = pronoun.form == "je" and first.form not in _BEFORE_JE
            awkward |= [each.form for each in fields.subject] == ["ça"]
        if not clitic and _inverts_simply(fields):
            fields.late.append((MANNER, clause.subject, fields.subject))
            fields.subject = []
        elif awkward or (what and not clitic):
            if not clause.phrase.shares_subject:
                fields.fronted += _est_ce("que", head)
        else:
            first.form = _BEFORE_JE[first.form] if pronoun.form == "je" else first.form
            linked = pronoun.form[0] in "eio" and first.form.endswith(("a", "e", "c"))
            pronoun.form, pronoun.space_before = f"{'-t' * linked}-{pronoun.form}", False
            fields.enclitic_subject = [pronoun]
            fields.subject = [] if clitic else fields.subject

    def negate(self, fields: Fields) -> None:
        clause, head = fields.clause, fields.group.main
        phrase, thing = clause.phrase, clause.object
        if thing and thing.kind == "pronoun" and thing.lemma in ("rien", "tout"):
            light = len(self.said[thing].words) == 1 and not thing.position
            if light and thing.number != "Plur":
                fields.medial += self.extract(thing, *(words for _, _, words in fields.late))
        if phrase.negated and not fields.negatives and "Negator" not in phrase.features:
            early = [w for w in fields.medial if self.is_in("adverbs.before_pas", w.lemma)]
            rest = [w for w in fields.medial if w not in early]
            fields.medial = [*early, *function_words("pas", "ADV", "advmod", head), *rest]
        if phrase.negated or (fields.verb.negated and clause.slot.preposition != "sans"):
            fields.preverbal = function_words(self.negator, "ADV", "advmod", head)
            fields.preverbal[0].features = {"Polarity": "Neg"}
        if fields.verb.form == "Inf" and not any(w.node and w.node.pins for w in fields.medial):
            early = [w for w in fields.medial if w.lemma in ("pas", "rien", "tout", "plus", "bien")]
            if fields.verb.negated or (early and len(fields.group.words) == 1):
                fields.preverbal, fields.medial = fields.preverbal + fields.medial, []

    def repeated(self, conjunction: str) -> str:
        return (
            self.that if conjunction.endswith(self.that) or conjunction == "quand" else conjunction
        )

    def mark(self, text: str, head: Terminal, opening: bool = False) -> Terminal:
        return punctuation(text, head, before=text != ".")

    def sandhi(self, words: list[Terminal]) -> list[Terminal]:
        return sandhi(words)


def _inverts_simply(fields: Fields) -> bool:
    """Whether a noun may just follow its verb, with nothing to mistake it for an object."""
    clause, asked = fields.clause, fields.clause.fronted
    if asked is None or clause.subject is None or clause.subject.kind == "pronoun":
        return False
    if not fields.subject or fields.verb.negated or any(words for _, _, words in fields.late):
        return False
    if asked.determiner:
        return asked is not clause.object or asked.determiner != "quel"
    return asked.lemma in _SIMPLE_INVERSION or asked is clause.complement


def _est_ce(last: str, head: Terminal) -> list[Terminal]:
    est, ce, that = function_words(f"est -ce {last}", "PART", "mark", head)
    ce.space_before = False
    return [est, ce, that]


GRAMMAR = French
