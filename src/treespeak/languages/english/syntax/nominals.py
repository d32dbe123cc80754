"""English noun phrases, pronouns and adjectives."""

import re
from dataclasses import replace

from treespeak.grammar.engine import Grammar
from treespeak.grammar.phrases import Agreement, Phrase, Slot
from treespeak.grammar.tables import words
from treespeak.grammar.terminals import Constituent, Terminal, function_words
from treespeak.languages.english.syntax import modifiers, numerals, pronouns
from treespeak.trees.tree import Node

ARTICLES = {"the": "Def", "a": "Ind", "an": "Ind"}
PLURAL_DETERMINERS = {"this": "these", "that": "those", "another": "other", "much": "many"}
PLURAL_DETERMINERS |= {"little": "few", "less": "fewer"}
_CORRELATIVES = {"neither": "nor", "either": "either or", "both": "both and"}
_SINGULAR_ONLY = words("each either every neither one")
_QUANTITIES = words("few fewer many several various numerous multiple")
_PLURAL_ONLY = _QUANTITIES | words("these those both other")
_SYMBOL = re.compile(r"[kKMGT]i?[Bb](ps)?|[kMG]?(Hz|Wh?)|[kcm]m|[km]g|m[ls]|mph|ft|lb|oz|px|[gms]")


class EnglishNominals(Grammar):
    def settle(self, phrase: Phrase) -> None:
        if phrase.kind == "pronoun":
            self._settle_pronoun(phrase)
        elif phrase.kind == "list":
            phrase.lemma = _CORRELATIVES.get(phrase.lemma, phrase.lemma)
        elif phrase.kind in ("noun", "name", "value"):
            self._settle_determiner(phrase)
            self._settle_number(phrase)

    def _settle_pronoun(self, phrase: Phrase) -> None:
        lemma = phrase.lemma.lower()
        if lemma in pronouns.PERSONS:
            own = pronouns.PERSONS[lemma]
            phrase.reflexive |= "sel" in lemma
            phrase.person, phrase.number = phrase.person or own.person, phrase.number or own.number
            third = (phrase.person, phrase.number) == ("3", "Sing")
            phrase.gender = phrase.gender or own.gender or "Neut" * third
            phrase.lemma = pronouns.personal(self.own_agreement(phrase)).subject
        elif phrase.person not in ("", "3"):
            raise self.error(phrase.node, "has `person` only on a personal pronoun")
        elif lemma in pronouns.PLURAL:
            phrase.lemma = {"these": "this", "those": "that"}.get(lemma, lemma)
            phrase.number = "Sing" if phrase.number == "Sing" and phrase.lemma != lemma else "Plur"
        elif lemma in ("whom", "whose"):
            phrase.lemma = "who"

    def _settle_determiner(self, phrase: Phrase) -> None:
        *rest, last = phrase.determiner.split() or [""]
        if last in pronouns.POSSESSIVES and not phrase.owner:
            phrase.owner = Phrase(phrase.determiner_node or phrase.node, "pronoun", last, "PRON")
            self._settle_pronoun(phrase.owner)
        elif last in ARTICLES:
            if phrase.definite not in ("", ARTICLES[last]):
                raise self.error(phrase.node, f"cannot have {last!r} with that `definite`")
            phrase.definite = ARTICLES[last]
        else:
            return
        phrase.determiner = " ".join(rest)

    def _settle_number(self, phrase: Phrase) -> None:
        singular = phrase.given.get("number") == "Sing"
        last = phrase.determiner.rpartition(" ")[2]
        flags = self.entry_of(phrase).flags if phrase.kind == "noun" else frozenset()
        quantified = any(each.lemma in _QUANTITIES for each in phrase.modifiers)
        needed = ""
        if phrase.count and phrase.count.value not in ("measure", "money", "percent"):
            one = phrase.count.lemma in ("1", "-1", "one") and phrase.count.kind != "list"
            needed = "Sing" if one else "Plur"
        elif last in _SINGULAR_ONLY:
            needed = "Sing"
            if phrase.number == "Plur":
                raise self.error(phrase.node, f"has no plural after {last!r}")
        elif last in ("these", "those") and singular:
            phrase.determiner = phrase.determiner[:-3] + ("is" if last == "these" else "at")
        elif "mass" not in flags and (last in _PLURAL_ONLY or quantified):
            needed = "Plur"
        elif last in ("all", "most") and not (singular or phrase.definite or phrase.owner):
            needed = "" if "mass" in flags or modifiers.is_time(phrase) else "Plur"
        if needed == "Plur" and singular and not phrase.node.id:
            raise self.error(phrase.node, "cannot keep this singular with its count or determiner")
        phrase.number = "Plur" if "plural" in flags else needed or phrase.number or "Sing"
        if phrase.number == "Plur" and "uncountable" in flags and not phrase.form:
            cause = "has no plural of this mass noun; a lexicon can give it the flag -uncountable"
            if not self.lexicon.form(phrase.lemma, {"Number": "Plur"}):
                raise self.error(phrase.node, cause)

    def own_agreement(self, phrase: Phrase) -> Agreement:
        if phrase.person:
            return Agreement(phrase.person, phrase.number, phrase.gender)
        number = phrase.number or "Sing"
        whole = next((each for each in phrase.modifiers if each.preposition == "of"), None)
        partitive = phrase.lemma in pronouns.PARTITIVE or phrase.value in ("percent", "numeral")
        partitive |= phrase.lemma in ("number", "couple") and phrase.definite == "Ind"
        if phrase.upos == "NUM" and phrase.lemma in ("1", "one") and phrase.value != "percent":
            number = "Sing"
        elif whole and whole.is_nominal and partitive:
            number = self.agreement(whole).number
        elif phrase.value in ("numeral", "measure") and self._is_plural_value(phrase):
            number = "Plur"
        return Agreement("3", number, phrase.gender or self._natural_gender(phrase))

    def _is_plural_value(self, phrase: Phrase) -> bool:
        return phrase.value == "numeral" or phrase.node.options.get("style") == "long"

    def _natural_gender(self, phrase: Phrase) -> str:
        """Empty for a person who may be a man or a woman."""
        key = phrase.lemma.partition(" ")[0] if phrase.kind == "name" else phrase.lemma
        if phrase.lemma in self.lexicon.genders:
            return self.lexicon.genders[phrase.lemma].replace("Com", "")
        if key in pronouns.MASCULINE or key in pronouns.FEMININE:
            return "Masc" if key in pronouns.MASCULINE else "Fem"
        return "" if self.is_human(phrase) else "Neut"

    def is_human(self, phrase: Phrase) -> bool:
        phrase = phrase.leaves()[-1]
        if phrase.kind == "pronoun":
            those = phrase.lemma == "that" and phrase.number == "Plur"
            personal = bool(phrase.person) and phrase.lemma != "it"
            return those or personal or phrase.lemma in pronouns.HUMAN
        if phrase.gender or phrase.kind == "value":
            return phrase.gender in ("Masc", "Fem")
        if phrase.kind == "name" and "Animacy" not in phrase.features:
            first = phrase.lemma.partition(" ")[0]
            known = first in pronouns.MASCULINE or first in pronouns.FEMININE
            thing = "place" in self.entry_of(phrase).flags or modifiers.is_time(phrase)
            return known or not (thing or phrase.definite)
        return super().is_human(phrase)

    def referring(self, phrase: Phrase | None, agreement: Agreement) -> pronouns.Personal:
        """The pronoun that refers back to a phrase."""
        unknown = (agreement.person, agreement.number, agreement.gender) == ("3", "Sing", "")
        if unknown and phrase and phrase.kind != "pronoun":
            self.guess("gender", phrase.node, f"{phrase.lemma!r} was referred to as 'they'")
        return pronouns.personal(agreement)

    def nominal(self, phrase: Phrase, slot: Slot) -> Constituent:
        if phrase.kind == "value":
            head = self.value(phrase, Agreement()).head
        elif phrase.count and _SYMBOL.fullmatch(phrase.lemma):
            head = self.plain_word(phrase).head
            head.fixed = True
        else:
            plural_name = phrase.kind == "name" and phrase.lemma.endswith("s")
            head = self.head_word(phrase, {"Number": "Sing" if plural_name else phrase.number})
            head.features["Number"] = phrase.number
        adverbs, series, before, after = self._modifiers(phrase, head)
        counted = self.say(phrase.count, Slot("count", phrase), head)
        determiners, owned = self._determiners(phrase, head, bool(series or before))
        if phrase.count and phrase.count.value in ("measure", "money", "percent"):
            start = [*counted, *function_words("of", "ADP", "case", head), *determiners, *series]
        else:
            start = [*determiners, *series, *counted]
        return Constituent(head, [*adverbs, *start, *before, head, *owned, *after])

    def _modifiers(self, phrase: Phrase, head: Terminal) -> list[list[Terminal]]:
        """Those before the determiner, before the count, before the noun, and after it."""
        fields: list[list[Terminal]] = [[], [], [], []]
        complement = phrase.complement
        compared: list[Terminal] = []
        for each in self.in_order(phrase.modifiers, phrase):
            said = self.noun_modifier(each, phrase, head)
            role = self.role_under_noun(each)
            if self._follows(each, phrase):
                if complement and role != "title":
                    fields[3] += self.say(complement, Slot("complement", phrase), head)
                    complement = None
                fields[3] += said
            elif role == "attribute":
                for below in each.modifiers:  # "a bigger room than this"
                    compared += self.extract(below, said) if below.preposition == "than" else []
                fields[1 if modifiers.attribute_rank(each) < 1 else 2] += said
            else:
                fields[0] += said
        fields[3] += self.say(complement, Slot("complement", phrase), head) + compared
        return fields

    def _follows(self, modifier: Phrase, head: Phrase) -> bool:
        if modifier.position:
            return modifier.position in ("after", "last")
        role, first = self.role_under_noun(modifier), modifier.first
        if role == "attribute":
            below = (each for leaf in modifier.leaves() for each in leaf.dependents())
            split = modifier.kind == "adjective"
            early = (n.first.kind == "adverb" or (split and n.preposition == "than") for n in below)
            return head.kind == "pronoun" or not all(early)
        if first.kind in ("adverb", "word") and not first.preposition:
            return first.lemma in modifiers.AFTER_NOUN
        return True

    def rank(self, modifier: Phrase, head: Phrase) -> float:
        if not head.is_nominal:
            return modifiers.adjunct_rank(modifier)
        role = self.role_under_noun(modifier)
        if role == "attribute" and not self._follows(modifier, head):
            return modifiers.attribute_rank(modifier) - 20
        return {"title": -1, "attribute": 7.5}.get(role) or modifiers.adjunct_rank(modifier)

    def _determiners(
        self, phrase: Phrase, head: Terminal, modified: bool
    ) -> tuple[list[Terminal], list[Terminal]]:
        """What goes before the adjectives; and an owner that must follow the noun."""
        plural, owner, definite = phrase.number == "Plur", phrase.owner, phrase.definite
        said = function_words(phrase.determiner, "DET", "det", head)
        if said:
            said[0].node = phrase.determiner_node
            if plural and not (phrase.count and said[-1].form == "another"):
                said[-1].form = PLURAL_DETERMINERS.get(said[-1].form, said[-1].form)
        elif phrase.determiner_node:
            self.omitted.add(phrase.determiner_node)
        central = bool(said) and not (said[-1].form in self.predeterminers or said[-1].form == "of")
        if central and definite and said[-1].form in _PLURAL_ONLY | {"little"}:
            article = "the" if definite == "Def" else "a"
            return [*function_words(article, "DET", "det", head), *said], self._of(phrase, head)
        if central and definite and said[-1].form != "what":
            raise self.error(phrase.node, f"has no article with {phrase.determiner!r}")
        heavy = owner and any(
            self._follows(each, leaf) and self.role_under_noun(each) != "title"
            for leaf in owner.leaves()
            for each in leaf.modifiers
        )
        if owner and not (central or definite == "Ind" or heavy or owner.apposition):
            return said + self._possessive(owner, phrase, head), []
        best = modified and any(each.degree == "Sup" for each in phrase.modifiers)
        if (owner or best) and not (said or definite):
            definite = "Def"
        uncountable = head.entry is not None and "uncountable" in head.entry.flags
        if definite == "Def" or (definite and not (plural or phrase.count or uncountable)):
            form = "the" if definite == "Def" else "a"
            features = {"Definite": definite, "PronType": "Art"}
            said.append(Terminal(form, form, "DET", "det", head, features))
        return said, self._of(phrase, head, definite != "Def")

    def _of(self, phrase: Phrase, head: Terminal, possessive: bool = True) -> list[Terminal]:
        """The owner after the noun: "a friend of mine", "the roof of the house that fell"."""
        owner = phrase.owner
        if owner is None:
            return []
        if not (possessive and self.is_human(owner)):
            return self.say(owner, Slot("modifier", phrase, preposition="of"), head)
        said = self._possessive(owner, phrase, head)
        if owner.person:
            said[0].form = pronouns.personal(self.agreement(owner)).independent
        return function_words("of", "ADP", "case", self.said[owner].head) + said

    def _possessive(self, owner: Phrase, phrase: Phrase, head: Terminal) -> list[Terminal]:
        said = self.say(owner, Slot("owner", phrase, "Gen"), head)
        leaves = owner.leaves()
        each_marked = any(each.person for each in leaves)
        for leaf in leaves if each_marked else leaves[-1:]:
            if not leaf.person and leaf.lemma != "who" and not leaf.antecedent:
                last = self.said[leaf].words[-1]
                plural = last.features.get("Number") == "Plur" and last.form.endswith("s")
                mark = Terminal("'" if plural else "'s", "'s", "PART", "case", self.said[leaf].head)
                mark.space_before = False
                said.insert(said.index(last) + 1, mark)
        return said

    def pronoun(self, phrase: Phrase, slot: Slot) -> Constituent:
        form, features = phrase.lemma, {}
        if phrase.person:
            agreement = self.agreement(phrase)
            if phrase.person == "2" and slot.subject and slot.subject.person == "2":
                agreement = replace(
                    agreement, number=phrase.given.get("number", slot.subject.number)
                )
                phrase.number = agreement.number
            forms = pronouns.personal(agreement)
            features = {"Number": agreement.number, "Person": agreement.person, "PronType": "Prs"}
            spatial = slot.preposition in words("with near behind beside around before next_to")
            if slot.case == "Gen":
                form, features["Poss"] = forms.possessive, "Yes"
            elif phrase.reflexive or (self.reflects(phrase, slot) and not spatial):
                form, features["Reflex"] = forms.reflexive, "Yes"
            else:
                nominative = slot.case == "Nom" or slot.role == "root"
                form = forms.subject if nominative else forms.object
                features["Case"] = "Nom" if nominative else "Acc"
        elif phrase.reflexive:
            raise self.error(phrase.node, "has `reflexive` only on a personal pronoun")
        elif phrase.antecedent and slot.case != "Gen":
            form, features = self._relative(phrase, phrase.antecedent, slot), {"PronType": "Rel"}
        elif slot.case == "Gen" and (form == "who" or phrase.antecedent):
            form = "whose"
        elif form == "who" and (slot.preposition or phrase.node.lemma == "whom"):
            form = "who" if slot.case == "Nom" else "whom"
        elif phrase.number == "Plur":
            form = PLURAL_DETERMINERS.get(form, "ones" if form == "one" else form)
        head = self.plain_word(phrase, form).head
        head.lemma, head.features = phrase.lemma or form, features
        adverbs, series, before, after = self._modifiers(phrase, head)
        return Constituent(head, [*adverbs, *series, *before, head, *after])

    def _relative(self, phrase: Phrase, antecedent: Phrase, slot: Slot) -> str:
        human = self.is_human(antecedent) if phrase.lemma in ("", "that") else phrase.lemma == "who"
        restrictive = self.restrictive.get(antecedent, True)
        if restrictive and not slot.preposition and phrase.lemma in ("", "that"):
            return "who" if human and slot.case == "Nom" and not phrase.lemma else "that"
        if antecedent.kind == "name" and not (phrase.lemma or self.agreement(antecedent).gender):
            self.guess("gender", antecedent.node, f"{antecedent.lemma!r} was taken as a person")
        if not human:
            return "which"
        return "whom" if slot.preposition or (slot.case != "Nom" and not phrase.lemma) else "who"

    def adjective(self, phrase: Phrase, slot: Slot) -> Constituent:
        grader = ""
        if phrase.value:
            head = self.value(phrase, Agreement()).head
        elif phrase.degree and not phrase.form:
            entry, features = self.entry_of(phrase), {"Degree": phrase.degree}
            graded = self.lexicon.form(phrase.lemma, features) or phrase.degree in entry.forms
            graded_already = phrase.lemma in ("more", "most", "less", "least")
            head = self.head_word(phrase, features if graded and not graded_already else {}, entry)
            grader = (
                "" if graded or graded_already else "more" if phrase.degree == "Cmp" else "most"
            )
        else:
            head = self.plain_word(phrase).head
        if phrase.value and phrase.degree:
            raise self.error(phrase.node, "has no degree of an ordinal")
        article = (
            phrase.degree == "Sup" and phrase.kind == "adjective" and slot.role == "complement"
        )
        before = function_words("not" * phrase.negated, "PART", "advmod", head)
        before += function_words("the" * article, "DET", "det", head)
        place = Slot("complement", phrase, agreement=slot.agreement)
        after: list[Terminal] = []
        for each in self.in_order(phrase.modifiers, phrase):
            early = each.first.kind in ("adverb", "word", "adjective") and each.lemma != "enough"
            early |= each.is_nominal and (each.count is not None or each.value == "measure")
            early &= not (each.preposition or each.first.preposition)
            early = each.position in ("before", "first") if each.position else early
            said = self.say(each, Slot("modifier", phrase, agreement=slot.agreement), head)
            (before if early else after).extend(said)
        after += self.say(phrase.complement, place, head)
        before += function_words(grader, "ADV", "advmod", head)
        return Constituent(head, [*before, head, *after])

    def preposition_for(self, phrase: Phrase, slot: Slot) -> str | None:
        governor = slot.governor
        if governor and governor.kind in ("adjective", "adverb"):
            if phrase.count or phrase.value == "measure":
                return ""
            return "than" if governor.degree == "Cmp" else None
        start = phrase.lemma.partition(" ")[0]
        if (
            start in modifiers.DEICTIC | {"last", "next"}
            or phrase.lemma == "home"
            or phrase.reflexive
        ):
            return ""
        below = {each.lemma for each in phrase.modifiers} | {phrase.determiner}
        if phrase.lemma == "time" and phrase.count:
            return ""
        if modifiers.is_time(phrase) and below & words("this that every each next last all ago"):
            return ""
        if phrase.value == "date" or phrase.lemma in modifiers.DAYS:
            return "on"
        if phrase.value == "time" or phrase.lemma in ("noon", "midnight"):
            return "at"
        return "in" if phrase.lemma in modifiers.MONTHS else None

    def cardinal(self, number: int, agreement: Agreement, case: str) -> str:
        return numerals.cardinal(number)

    def ordinal(self, number: int, words: bool, agreement: Agreement, case: str) -> str:
        return numerals.ordinal(number, words)

    def supplied_pronoun(self, agreement: Agreement) -> Phrase:
        """A personal pronoun that no node stands for."""
        phrase = Phrase(Node("", "PRON"), "pronoun", pronouns.personal(agreement).subject, "PRON")
        phrase.person, phrase.number = agreement.person, agreement.number
        phrase.gender = agreement.gender
        return phrase
