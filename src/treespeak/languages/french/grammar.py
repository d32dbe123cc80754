"""How French differs: articles, pronouns, the missing subject, agreement and commands."""

import re
from dataclasses import replace
from decimal import Decimal

from treespeak.grammar.rules import Agreement, Clause, Constituent, Phrase, Slot, Terminal
from treespeak.grammar.terminals import function_words, punctuation
from treespeak.languages.french import WORDS, clauses, spelling
from treespeak.languages.french.morphology import MORPHOLOGY
from treespeak.languages.french.spelling import TOWNS, starts_with_vowel
from treespeak.languages.romance.adjectives import is_listed_before
from treespeak.languages.romance.government import governed_preposition
from treespeak.languages.romance.grammar import Romance
from treespeak.languages.romance.plans import Fields, Verb
from treespeak.languages.romance.pronouns import is_clitic
from treespeak.languages.romance.vocabulary import article_word
from treespeak.trees.tree import Node

_ABSTRACT = re.compile("(té|[ae]nce|isme|esse|tude|ie|ation|eur)$")
_PLACES = ("modifier", "complement")
_WHAT = WORDS.set("pronouns.what")
_AFTER_COMMAND = WORDS.list("order.after_command")
_STRESSED = dict(WORDS.rows("pairs.stressed"))


class French(Romance, tables=WORDS, morphology=MORPHOLOGY):
    place_subject = clauses.place_subject
    negate = clauses.negate

    def settle(self, phrase: Phrase) -> None:
        if phrase.determiner.endswith(("-ci", "-là")):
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
            if each.definite in ("", "Ind") and not each.owner:
                each.definite = "Bare"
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
        empty = predicate and (predicate.complement or (phrase.passive and predicate.is_clause))
        if phrase.person or empty or self.verb_is("verbs.impersonal", phrase):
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

    def is_bare_place(self, phrase: Phrase, slot: Slot) -> bool:
        place = slot.preposition in ("en", "de") and slot.role in _PLACES
        return place and self._takes_en(phrase)

    def nominal(self, phrase: Phrase, slot: Slot) -> Constituent:
        owner = phrase.owner
        if owner and owner.antecedent and owner.kind == "pronoun":
            return self._owned_by_relative(phrase, owner, slot)
        said = super().nominal(phrase, slot)
        word = said.head
        word.form += phrase.features.get("Deixis", "")  # ce jour-là
        if phrase.kind == "name" and word.form in TOWNS and slot.preposition:
            article, word.form = word.form.split(" ", 1)
            said.words.insert(said.words.index(word), Terminal(article, "le", "DET", "det", word))
        return said

    def _owned_by_relative(self, phrase: Phrase, owner: Phrase, slot: Slot) -> Constituent:
        """Dont le père, but avec le père duquel."""
        phrase.definite = phrase.definite or "Def"
        owner.lemma = "lequel" if slot.preposition else "dont"
        phrase.owner = None
        said = super().nominal(phrase, slot)
        phrase.owner = owner
        place = Slot("owner", phrase, preposition=self.language.of if slot.preposition else "")
        words = self.say(owner, place, said.head)
        said.words = said.words + words if slot.preposition else words + said.words
        return said

    def unasked_article(self, phrase: Phrase, slot: Slot, possessive: str) -> str:
        """A plural or a mass noun is never bare as a subject or an object."""
        if article := super().unasked_article(phrase, slot, possessive):
            return article
        if phrase.determiner == "autre":
            return "Ind"
        if phrase.kind != "noun" or phrase.determiner or phrase.count or slot.preposition:
            return ""
        plural = self.agreement(phrase).number == "Plur"
        verb = slot.governor
        if slot.role not in ("subject", "object") or verb is None:
            return ""
        if plural:
            return "Ind"
        if self.is_in("nouns.bare", phrase.lemma) or verb.lemma in ("parler", "souhaiter"):
            return ""
        mass = any(self.is_in(name, phrase.lemma) for name in ("nouns.mass", "nouns.partitive"))
        return "Partitive" if mass or (slot.role == "object" and verb in self.denied) else ""

    def article(
        self, phrase: Phrase, slot: Slot, definite: str, head: Terminal, adjectives: bool
    ) -> list[Terminal]:
        if definite not in ("Ind", "Partitive") or phrase.count:
            return super().article(phrase, slot, definite.replace("Bare", ""), head, adjectives)
        agreement = self.agreement(phrase)
        plural = agreement.number == "Plur"
        mass = self.is_in("nouns.mass", phrase.lemma) and not phrase.modifiers
        partitive = not plural and (definite == "Partitive" or mass)
        if (plural or partitive) and slot.preposition.split(" ")[-1] in ("de", "sans"):
            return []
        single = any(each.lemma == "seul" for each in phrase.modifiers)
        denied = slot.role == "object" and slot.governor in self.denied and not slot.preposition
        of = [Terminal("de", "un", "DET", "det", head)]
        if (
            (denied and not single) or (plural and adjectives)
        ) and "full-article" not in phrase.wording:
            return of
        word = article_word(self, partitive, agreement, head)
        return [*of, word] if partitive else [word]

    def late_possessive(self, possessive: str, phrase: Phrase, head: Terminal) -> list[Terminal]:
        """Un ami à moi."""
        row = self.words.personals.get(phrase.owner.lemma) if phrase.owner else None
        form = row.stressed if row else self.words.late_possessives[possessive]
        word = Terminal(form, form, "PRON", "nmod", head)
        return [*function_words(self.language.to, "ADP", "case", word), word]

    def precedes_noun(self, adjective: Phrase, noun: Phrase) -> bool:
        if adjective.position or adjective.value:
            return super().precedes_noun(adjective, noun)
        if adjective.members:
            return all(self.precedes_noun(each, noun) for each in adjective.members)
        if not all(self.is_in("adverbs.intensifying", each.lemma) for each in adjective.modifiers):
            return False
        if adjective.complement or adjective.negated:
            return False
        if adjective.degree == "Cmp":
            return adjective.lemma in self.words.comparatives
        relative = self.is_in("adjectives.after_time", adjective.lemma)
        if relative and self.is_in("nouns.time", noun.lemma):
            dated = noun.definite != "Ind" and noun.number != "Plur" and not noun.owner
            if dated and not self.is_in("nouns.moment", noun.lemma) and len(noun.modifiers) == 1:
                return False
        return is_listed_before(self, adjective, noun)

    def is_stressed(self, phrase: Phrase, slot: Slot) -> bool:
        alone = slot.governor is not None and slot.governor.surface_subject is phrase
        heavy = phrase.modifiers or phrase.apposition or "emphatic" in phrase.wording
        return not (slot.role == "subject" and alone and not heavy)

    def pronoun(self, phrase: Phrase, slot: Slot) -> Constituent:
        said = super().pronoun(phrase, slot)
        if (phrase.reflexive or "emphatic" in phrase.wording) and not phrase.form:
            said.head.form += "-mêmes" if self.agreement(phrase).number == "Plur" else "-même"
        return said

    def pronoun_lemma(self, phrase: Phrase, slot: Slot) -> str:
        if phrase.lemma == "ce" and not phrase.modifiers:
            verb = slot.governor.lemma if slot.governor and slot.role == "subject" else ""
            passive = verb and slot.governor and slot.governor.passive and not slot.governor.modal
            return "ce" if passive or verb == self.language.be else "cela"
        if phrase.lemma == "d'autres" and slot.preposition.split(" ")[-1] == self.language.of:
            return "autre"
        return "quoi" if phrase.lemma == "que" and slot.preposition else phrase.lemma

    def phrase(self, phrase: Phrase, slot: Slot, marked: bool = True) -> Constituent:
        """Choose its preposition first: en France, dont."""
        if phrase.kind == "name" and slot.role in _PLACES and phrase.preposition in ("à", "en"):
            plain = not (phrase.definite or phrase.dependents())
            if plain and self.listed_under("places", phrase.lemma):
                phrase.preposition = "en" if self._takes_en(phrase) else "à"
        if phrase.antecedent and phrase.kind == "pronoun" and phrase.lemma in ("", "que", "qui"):
            preposition = phrase.preposition or slot.preposition
            if preposition == self.language.of:
                phrase.lemma, phrase.preposition, slot = "dont", "", Slot("modifier", slot.governor)
            elif preposition:
                phrase.lemma = "qui" if self.is_human(phrase.antecedent) else "lequel"
            else:
                phrase.lemma = ""
        return super().phrase(phrase, slot, marked)

    def _takes_en(self, name: Phrase) -> bool:
        """En France and en Iran, but au Japon."""
        place = self.listed_under("places", name.lemma)
        return place == "Fem" or (place == "Masc" and starts_with_vowel(name.lemma))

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

    def mark(self, text: str, head: Terminal, opening: bool = False) -> Terminal:
        return punctuation(text, head, before=text != ".")

    def is_plural(self, amount: Decimal) -> bool:
        return abs(amount) >= 2


def _is_only(node: Node) -> bool:
    return node.upos == "ADV" and node.lemma in ("que", "qu'")


GRAMMAR = French
