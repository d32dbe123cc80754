"""Noun phrases: articles, determiners, possessives, counts, and the modifiers on either side."""

import re
from collections.abc import Mapping
from typing import ClassVar

from treespeak.grammar.phrases import Agreement, Phrase, Slot
from treespeak.grammar.terminals import Constituent, Terminal, function_words
from treespeak.languages.romance.adjectives import Adjectives
from treespeak.languages.romance.tables import nominal_features

# Million and its like are nouns: deux millions de clients.
_LARGE = re.compile(r"[mb]il+[ih](?:[oó]n(?:e?s|e|i)?|ão|ões|ards?|ard[oi])$|[mb]ill[oó]n(es)?$")


class Nominals(Adjectives):
    """
    Attributes:
        whose: The relative possessive.
        late_possessives: A possessive's form after a noun, where a determiner is before it.
        possessive_article: Whether a possessive follows the article: il mio, o meu.
        value_articles: The kinds of value that take the definite article.
        singular_percentages: Whether a percentage is singular whatever its amount: el 25 %.
    """

    whose: ClassVar[str]
    late_possessives: ClassVar[Mapping[str, str]] = {}
    possessive_article: ClassVar[bool] = False
    value_articles: ClassVar[tuple[str, ...]] = ("date", "time")
    singular_percentages: ClassVar[bool] = True

    def settle_nominal(self, phrase: Phrase) -> None:
        if phrase.owner and phrase.owner.kind == "word":
            phrase.determiner = f"{phrase.determiner} {phrase.owner.lemma}".strip()
            phrase.determiner_node, phrase.owner = phrase.owner.node, None
        for each in list(phrase.modifiers):
            quantity = each.kind == "adverb" and self.is_in("determiners.quantifier", each.lemma)
            plain = not (phrase.determiner or phrase.count or each.given or each.modifiers)
            if plain and phrase.kind == "noun" and (quantity or each.lemma in self.predeterminers):
                phrase.determiner, phrase.determiner_node = each.lemma, each.node
                phrase.modifiers.remove(each)
        if phrase.determiner:
            self._settle_determiner(phrase)
        if phrase.count:
            amount = self.amount(phrase.count.leaves()[-1])
            if phrase.count.value in ("measure", "money", "percent"):
                return
            number = "Sing" if amount is not None and not self.is_plural(amount) else "Plur"
            if (phrase.number, number) == ("Sing", "Plur") and not phrase.node.id:
                raise self.error(phrase.node, "cannot keep this singular with its count")
            phrase.number = number
        for each in [each for each in phrase.modifiers if each.degree == "Sup"]:
            if each.kind == "adjective" and self._precedes_alone(each, phrase):
                phrase.modifiers += [below for below in each.modifiers if below.preposition]
                each.modifiers = [below for below in each.modifiers if not below.preposition]

    def _precedes_alone(self, adjective: Phrase, noun: Phrase) -> bool:
        modifiers, adjective.modifiers = adjective.modifiers, []
        precedes = self.precedes_noun(adjective, noun)
        adjective.modifiers = modifiers
        return precedes

    def _settle_determiner(self, phrase: Phrase) -> None:
        """Leave the lemmas of the determiner, with "the" and "a" as `definite`."""
        if self._quantifier(phrase):
            return
        lemmas = []
        for form in phrase.determiner.split():
            lemma = self.determiner_lemma(form)
            if lemma is None:
                raise self.error(phrase.node, f"has no determiner {form!r}")
            if form in self.determiners[lemma][2:] and form not in self.determiners[lemma][:2]:
                if phrase.number == "Sing":
                    raise self.error(phrase.node, f"cannot say {form!r} with a singular")
                phrase.number = "Plur"
            if lemma in (self.definite_article, self.indefinite_article):
                phrase.definite = "Def" if lemma == self.definite_article else "Ind"
            else:
                lemmas.append(lemma)
        phrase.determiner = " ".join(lemmas)

    def _quantifier(self, phrase: Phrase) -> str:
        """A determiner that does not agree, and takes "of": beaucoup de, la mayoría de."""
        bare = phrase.determiner.removesuffix(f" {self.of}")
        partitive = self.is_in("determiners.partitive", bare)
        return bare if partitive or self.is_in("determiners.quantifier", bare) else ""

    def own_agreement(self, phrase: Phrase) -> Agreement:
        if phrase.kind == "pronoun":
            return self.pronoun_agreement(phrase)
        if phrase.kind == "value":
            singular = phrase.value == "percent" and self.singular_percentages
            amount = None if singular else self.amount(phrase)
            plural = amount is not None and self.is_plural(amount)
            if phrase.value == "time" and "time" in self.value_articles:
                return Agreement("3", "Sing" if phrase.lemma.startswith("01") else "Plur", "Fem")
            number = phrase.number or ("Plur" if plural else "Sing")
            return Agreement("3", number, phrase.gender or "Masc")
        if place := phrase.kind == "name" and self.listed_under("places", phrase.lemma):
            number = phrase.number or ("Plur" if place.endswith("Plur") else "Sing")
            return Agreement("3", number, phrase.gender or place.removesuffix("Plur"))
        flags = self.entry_of(phrase).flags
        if "plural" in flags and phrase.given.get("number") == "Sing":
            raise self.error(phrase.node, "has this noun only in the plural")
        number = "Plur" if "plural" in flags else phrase.number or "Sing"
        if number == "Plur" and "feminine_plural" in flags:
            return Agreement("3", number, "Fem")
        return Agreement("3", number, self.gender(phrase))

    def nominal(self, phrase: Phrase, slot: Slot) -> Constituent:
        agreement = self.agreement(phrase)
        said = self._noun(phrase, slot, agreement)
        head = said.head
        outer: list[Terminal] = []
        before: list[Terminal] = []
        after: list[Terminal] = []
        owner = phrase.owner if not self._possessive(phrase.owner) else None
        for each in self.in_order(phrase.modifiers, phrase):
            if owner and (self.rank(each, phrase) > 4 or each.position == "last"):
                after += self.say(owner, Slot("owner", phrase, preposition=self.of), head)
                owner = None
            words = self.noun_modifier(each, phrase, head)
            attribute = each.first.kind == "adjective" and not each.preposition
            adverb = each.kind == "adverb" and each.position not in ("after", "last")
            if each.position == "first" or (adverb and not self._follows(each, phrase)):
                outer += words
            elif self.precedes_noun(each, phrase) if attribute else each.position == "before":
                before += words
            else:
                after += words
        after += self.say(owner, Slot("owner", phrase, preposition=self.of), head)
        after += self.complement_words(phrase, slot, head)
        early, late = self._determiners(phrase, slot, head, bool(before))
        count = self._count(phrase, agreement, head)
        said.words = outer + early + count + before + said.words + late + after
        return said

    def _follows(self, adverb: Phrase, noun: Phrase) -> bool:
        quantified = noun.count or noun.kind == "value" or noun.determiner
        return not (adverb.position or quantified or self.is_in("adverbs.focus", adverb.lemma))

    def _noun(self, phrase: Phrase, slot: Slot, agreement: Agreement) -> Constituent:
        if phrase.kind == "value":
            return self.value(phrase, agreement, "count" if slot.role == "count" else "")
        if phrase.kind == "name":
            said = self.plain_word(phrase)
            said.head.fixed, said.head.entry = True, self.entry_of(phrase)
            said.head.features = nominal_features(agreement)
            return said
        entry = self.entry_of(phrase)
        features = nominal_features(agreement)
        word = self.head_word(phrase, features, entry)
        return Constituent(word, [word])

    def _count(self, phrase: Phrase, agreement: Agreement, head: Terminal) -> list[Terminal]:
        count = phrase.count
        if count is None:
            return []
        for each in count.leaves():
            each.gender = agreement.gender
        words = self.say(count, Slot("count", phrase), head)
        number = self.said[count].head
        amount = self.amount(count) if count.value == "verbatim" and not count.form else None
        if amount is not None and count.lemma.islower():
            number.form = self.cardinal(int(amount), agreement, "count")
        if count.value in ("measure", "money", "percent") or _LARGE.search(number.form):
            words += function_words(self.of, "ADP", "case", head)
        return words

    def _possessive(self, owner: Phrase | None) -> str:
        if owner is None or owner.kind != "pronoun" or owner.modifiers or owner.preposition:
            return ""
        if owner.antecedent:
            return self.whose
        return self.personals[owner.lemma].possessive if owner.lemma in self.personals else ""

    def _determiners(
        self, phrase: Phrase, slot: Slot, head: Terminal, adjectives: bool
    ) -> tuple[list[Terminal], list[Terminal]]:
        """The words before the count, and a possessive that must follow the noun."""
        agreement, quantifier = self.agreement(phrase), self._quantifier(phrase)
        lemmas = [] if quantifier else phrase.determiner.split()
        possessives = {each.possessive for each in self.personals.values()} | {self.whose}
        owned = self._possessive(phrase.owner)
        if owned and possessives.intersection(lemmas):
            raise self.error(phrase.node, "cannot give a noun two possessives")
        possessive = owned or next((each for each in lemmas if each in possessives), "")
        outer = [each for each in lemmas if each in self.predeterminers]
        inner = [each for each in lemmas if self.is_in("determiners.after_article", each)]
        central = [each for each in lemmas if each not in (*outer, *inner, possessive)]
        if central and (phrase.definite or len(central) > 1):
            raise self.error(phrase.node, f"cannot say {central[0]!r} with another determiner")
        definite = "" if central else self._definiteness(phrase, slot, possessive, bool(outer))
        is_late = bool(possessive and (central or definite == "Ind") and self.late_possessives)

        def agreeing(lemmas: list[str]) -> list[Terminal]:
            return [self.determiner_word(each, agreement, head) for each in lemmas]

        given = agreeing(outer) + agreeing(central) + agreeing(inner)
        if quantifier:
            given = function_words(quantifier, "ADV", "advmod", head)
            given += function_words(self.of, "ADP", "det", head)
        lead = len(given) - len(inner)
        article = self.article(phrase, slot, definite, head, adjectives or bool(inner))
        late = self.late_possessive(possessive, phrase, head) if is_late else []
        own = agreeing([possessive]) if possessive and not is_late else []
        if phrase.owner and owned:
            (own or late)[-1].node = phrase.owner.node
            self.said[phrase.owner] = Constituent((own or late)[-1], own or late)
        if phrase.determiner_node:
            carriers = given or ([] if owned else own + late) or article
            if carriers:
                carriers[0].node = phrase.determiner_node
            else:
                self.omitted.add(phrase.determiner_node)
        return given[:lead] + article + own + given[lead:], late

    def _definiteness(self, phrase: Phrase, slot: Slot, possessive: str, all_of: bool) -> str:
        definite = phrase.definite or self.unasked_article(phrase, slot, possessive)
        counted = phrase.count or self.agreement(phrase).number == "Plur"
        if (all_of and counted) or self.is_in("determiners.partitive", self._quantifier(phrase)):
            definite = definite or "Def"
        replaced = possessive and definite == "Def" and not self.article_before(possessive, phrase)
        return "" if replaced else definite

    def unasked_article(self, phrase: Phrase, slot: Slot, possessive: str) -> str:
        """The article of a noun that was given none."""
        if phrase.kind == "value":
            return "Def" if phrase.value in self.value_articles else ""
        place = phrase.kind == "name" and self.listed_under("places", phrase.lemma)
        if place and slot.role not in ("root", "title", "attribute"):
            return "" if self.is_bare_place(phrase, slot) else "Def"
        if possessive or (phrase.owner and not (phrase.count or phrase.determiner)):
            return "Def"
        if self.is_in("determiners.with_definite", phrase.determiner):
            return "Def"
        superlative = any(each.first.degree == "Sup" for each in phrase.modifiers)
        return "Def" if superlative else ""

    def is_bare_place(self, phrase: Phrase, slot: Slot) -> bool:
        """Whether a name such as France goes without its article here."""
        return False

    def article_before(self, possessive: str, phrase: Phrase) -> bool:
        return self.possessive_article and possessive != self.whose

    def article(
        self, phrase: Phrase, slot: Slot, definite: str, head: Terminal, adjectives: bool
    ) -> list[Terminal]:
        """The article, if any. `adjectives` tells whether any stand before the noun."""
        # A count is indefinite already, and an article would make it rough: unos 20.
        if not definite or (definite == "Ind" and phrase.count):
            return []
        denied = slot.governor is not None and slot.governor.negated and not slot.preposition
        if definite == "Ind" and phrase.number == "Plur" and denied and self._is_pivot(slot):
            return []  # no hay errores
        lemma = self.definite_article if definite == "Def" else self.indefinite_article
        return [self.determiner_word(lemma, self.agreement(phrase), head)]

    def _is_pivot(self, slot: Slot) -> bool:
        """Whether a slot is the object, or what there is."""
        verb = slot.governor
        exists = verb is not None and verb.lemma in self.existentials and not verb.complement
        return slot.role == "object" or (slot.role == "subject" and exists)

    def late_possessive(self, possessive: str, phrase: Phrase, head: Terminal) -> list[Terminal]:
        if possessive not in self.late_possessives:
            raise self.error(phrase.node, f"cannot say {possessive!r} with another determiner")
        lemma = self.late_possessives[possessive]
        return [self.determiner_word(lemma, self.agreement(phrase), head)]

    def noun_rank(self, modifier: Phrase, noun: Phrase) -> float:
        """The owner comes at 4."""
        first = modifier.first
        preposition = modifier.preposition or first.preposition
        if first.kind == "clause":
            return 7 if preposition else 8
        if not preposition:
            return self.adjective_rank(modifier, noun) if first.kind == "adjective" else 0.5
        bare = first.kind == "noun" and not (
            first.definite or first.determiner or first.dependents()
        )
        if preposition == self.of:
            return 0 if bare else 5
        return 3.5 if bare else 6
