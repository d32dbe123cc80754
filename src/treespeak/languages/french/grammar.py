"""How French differs: quantities, il y a, the missing subject, agreement and commands."""

import re
from dataclasses import replace
from decimal import Decimal

from treespeak.grammar.clauses import Clause
from treespeak.grammar.phrases import Agreement, Phrase, Slot
from treespeak.grammar.terminals import Constituent, Terminal
from treespeak.languages.french import WORDS, clauses, nouns, spelling
from treespeak.languages.french.morphology import MORPHOLOGY
from treespeak.languages.romance.government import governed_preposition
from treespeak.languages.romance.grammar import Romance
from treespeak.languages.romance.plans import Fields, Verb
from treespeak.languages.romance.pronouns import is_clitic
from treespeak.trees.tree import Node

_PARTITIVES = WORDS.set("determiners.partitive_articles")
_ABSTRACT = re.compile("(té|[ae]nce|isme|esse|tude|ie|ation|eur)$")
_WHAT = WORDS.set("pronouns.what")
_AFTER_COMMAND = WORDS.list("order.after_command")
_STRESSED = dict(WORDS.rows("pairs.stressed"))


class French(Romance, tables=WORDS, morphology=MORPHOLOGY):
    nominal = nouns.nominal
    unasked_article = nouns.unasked_article
    article = nouns.article
    late_possessive = nouns.late_possessive
    precedes_noun = nouns.precedes_noun
    is_bare_place = nouns.is_bare_place
    pronoun = nouns.pronoun
    pronoun_lemma = nouns.pronoun_lemma
    is_stressed = nouns.is_stressed
    place_subject = clauses.place_subject
    negate = clauses.negate

    def phrase(self, phrase: Phrase, slot: Slot, marked: bool = True) -> Constituent:
        return super().phrase(phrase, nouns.choose_preposition(self, phrase, slot), marked)

    def settle(self, phrase: Phrase) -> None:
        if phrase.determiner in _PARTITIVES:
            phrase.determiner, phrase.definite = "", "Partitive"
        elif phrase.determiner.endswith(("-ci", "-là")):
            phrase.features["Deixis"] = phrase.determiner[-3:]
            phrase.determiner = phrase.determiner[:-3]
        elif phrase.determiner.endswith(" des"):
            phrase.determiner, phrase.definite = phrase.determiner[:-1], "Def"
            phrase.number = "Plur"
        elif phrase.determiner in ("quelque", "certain") and phrase.number == "Plur":
            phrase.determiner += "s"
        elif phrase.kind == "pronoun" and phrase.lemma in _WHAT:
            phrase.lemma = "que"
        elif _is_only(phrase.node):
            phrase.wording |= {"in-place"}
        elif phrase.kind == "clause":
            self._settle_idiom(phrase)
            for each in (phrase.surface_subject, None if phrase.passive else phrase.object):
                if each and each.determiner and self.is_personal(each) and not each.modifiers:
                    each.features["Floats"], each.determiner = each.determiner, ""
            near = [*phrase.node.dependents]
            near += [e for each in near if each.upos != "VERB" for e in each.dependents]
            if "without-ne" not in phrase.wording and any(map(_is_only, near)):
                phrase.wording |= {"ne"}
        for each in phrase.members if phrase.lemma == self.language.nor else ():
            each.definite = (
                "Bare" if each.definite in ("", "Ind") and not each.owner else each.definite
            )
        super().settle(phrase)
        quantity = phrase.determiner.removesuffix(" de")
        counts = quantity == "la plupart" or self.is_in("determiners.quantifier", quantity)
        if counts and quantity != "un peu":
            self._settle_quantified(phrase)

    def _settle_quantified(self, noun: Phrase) -> None:
        """Beaucoup de plaintes, but beaucoup de bruit."""
        lists = ("nouns.mass", "nouns.partitive", "nouns.bare")
        mass = any(self.is_in(each, noun.lemma) for each in lists) or _ABSTRACT.search(noun.lemma)
        if noun.kind == "noun" and not noun.number and (self.is_human(noun) or not mass):
            noun.number = "Plur"
            if not self.is_human(noun):
                self.guess("form", noun.node, f"{noun.lemma!r} was taken as countable")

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

    def _settle_idiom(self, phrase: Phrase) -> None:
        if phrase.lemma in ("y avoir", "il y a"):
            phrase.lemma = self.language.be
            phrase.subject, phrase.object = phrase.object or phrase.subject, None
        elif phrase.lemma.startswith("s'en "):
            phrase.lemma = f"se {phrase.lemma[5:]}"
            phrase.modifiers.append(self._supplied("en"))

    def govern(self, clause: Clause) -> None:
        if clause.subject and clause.subject.lemma == "plupart":  # It agrees as what it counts.
            counted = [each for each in clause.subject.modifiers if each.preposition == "de"]
            clause.agreement = self.agreement(counted[0]) if counted else Agreement("3", "Plur")
            clause.controller = clause.controller if clause.object else clause.agreement
        super().govern(clause)

    def command_features(self, verb: Verb, features: dict[str, str], node: Node) -> dict[str, str]:
        if features["Person"] == "3":
            raise self.error(node, "has no command in the third person; vous is the second plural")
        return features

    def adjust_verb(self, clause: Clause, verb: Verb) -> None:
        phrase, thing, below = clause.phrase, clause.object, clause.complement
        if verb.negated or phrase in self.denied or clause.slot.preposition == "sans":
            self.denied.add(phrase)
            equates = any(self.verb_is(f"verbs.{e}", phrase) for e in ("linking", "identifying"))
            if equates and not clause.existential:
                self.denied.remove(phrase)
            self.denied.update([below] if below and below.is_clause and not below.is_finite else [])
        if clause.subject and clause.subject.lemma == "ce" and below and below.is_nominal:
            predicate = self.agreement(below)
            plural = (predicate.number, predicate.person) == ("Plur", "3")
            plural &= "singular" not in phrase.wording
            verb.agreement = replace(verb.agreement, number="Plur" if plural else "Sing")
        if not clause.finite and clause.says_subject and verb.form == "Inf":
            raise self.error(phrase.node, "has no subject before an infinitive")
        if below and below.is_clause and not below.is_finite:
            if verb.passive and self.verb_is("verbs.letting", phrase):
                raise self.error(phrase.node, "has no passive of this verb before an infinitive")
            if (verb.lemma, verb.mood, verb.negated) == ("vouloir", "Imp", True):
                raise self.error(
                    phrase.node, "negates the infinitive after veuillez, not this verb"
                )
        # A participle agrees with a direct object that is before it.
        if clause.existential or (below and self.verb_is("verbs.causative", phrase)):
            verb.participle = None
        elif thing and not (thing.preposition or governed_preposition(self, phrase)):
            if is_clitic(self, thing) and self.reflects(thing, clause.place("object")):
                verb.participle = clause.agreement
            elif is_clitic(self, thing) or thing is clause.fronted:
                verb.participle = None if verb.modal else self.agreement(thing)
            elif verb.reflexive:
                verb.participle = None
        elif verb.reflexive:
            dative = clause.recipient and is_clitic(self, clause.recipient) and not phrase.reflexive
            listed = self.verb_has("dative", verb.lemma)
            listed |= self.is_in("verbs.dative_reflexive", verb.lemma)
            if dative or listed or "Particle" in phrase.features:
                verb.participle = None

    def enclisis(self, host: Terminal, clitics: list[Terminal]) -> list[Terminal]:
        clitics = sorted(clitics, key=lambda each: _AFTER_COMMAND.index(each.form))
        if clitics[0].form in ("y", "en") and host.form.endswith(("e", "a")):
            host.form += "s"
        for word, following in zip(clitics, [*clitics[1:], None], strict=True):
            before_vowel = following and following.form in ("y", "en")
            elides = before_vowel and word.form in ("me", "te", "le", "la")
            form = word.form[0] + "'" if elides else _STRESSED.get(word.form, word.form)
            previous = clitics[clitics.index(word) - 1]
            word.form = form if previous.form.endswith("'") else f"-{form}"
            word.space_before = False
        return [host, *clitics]

    def follows_host(self, fields: Fields) -> bool:
        return fields.group.host.features.get("Mood") == "Imp" and not fields.verb.negated

    def repeated(self, conjunction: str) -> str:
        return "que" if conjunction.endswith("que") or conjunction == "quand" else conjunction

    def sandhi(self, words: list[Terminal]) -> list[Terminal]:
        spelling.elide(words)
        return super().sandhi(words)

    def is_plural(self, amount: Decimal) -> bool:
        return abs(amount) >= 2


def _is_only(node: Node) -> bool:
    return node.upos == "ADV" and node.lemma in ("que", "qu'")


GRAMMAR = French
