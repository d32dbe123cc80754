"""Russian noun phrases, values and pronouns."""

import re
from dataclasses import replace

from treespeak.grammar.phrases import Agreement, Phrase, Slot
from treespeak.grammar.tables import words
from treespeak.grammar.terminals import (
    Constituent,
    Terminal,
    in_commas,
)
from treespeak.grammar.words.values import style_of
from treespeak.languages.russian.grammar import government, numbers, pronouns
from treespeak.languages.russian.grammar.agreement import Agreeing
from treespeak.languages.russian.grammar.order import (
    POSTVERBAL,
    TRAILING,
    Item,
    adjective_rank,
    arranged,
    follows_head,
)
from treespeak.languages.russian.prepositions import locative

# After these it is людей, and not человек.
_UNCOUNTED = words("много мало немало немного больше меньше достаточно") | numbers.NOUNS - {"ноль"}
_APPROXIMATE = words("около более менее больше меньше свыше до от")


class Nominals(Agreeing):
    # Nouns.

    def case_of(self, phrase: Phrase, slot: Slot) -> str:
        """The slot's case, or that of a modifier with no preposition."""
        if slot.case or slot.role != "modifier" or slot.governor is None:
            return slot.case or "Nom"
        if not slot.governor.is_clause:
            return "Gen"
        whole = phrase.count or phrase.determiner.split()[:1] not in ([], ["этот"], ["тот"])
        return "Ins" if phrase.lemma in government.SEASONS and not whole else "Acc"

    def nominal(self, phrase: Phrase, slot: Slot) -> Constituent:
        case, animate = self.case_of(phrase, slot), self.is_animate(phrase)
        if slot.role == "title" and not phrase.case and not self._title_agrees(phrase, slot):
            case = "Nom"
        if phrase.kind == "value":
            head = self._value(phrase, case, slot if slot.role == "count" else None)
            agreement = self.own_agreement(phrase)
            attribute = Slot("attribute", phrase, case, agreement=agreement)
            return self._with_dependents(phrase, slot, head, [], attribute, attribute)
        entry, number = self.entry_of(phrase), self.number_of(phrase)
        gender = self.gender(phrase) if "plural" not in entry.flags else ""
        if entry.gender == "Com" or phrase.kind == "name":
            gender = self.own_agreement(phrase).gender or gender
        outer = inner = Slot("attribute", phrase, case, agreement=Agreement("3", number, gender))
        own, special, count = (case, number), None, phrase.count
        if count:
            if case in ("Nom", "Acc") and any(
                each.lemma in _APPROXIMATE for each in count.modifiers
            ):
                case = "Gen"
            last = count.leaves()[-1]
            size = "round" if last.value in ("percent", "measure") else numbers.size_of(last.lemma)
            as_genitive = case == "Acc" and animate and numbers.counts_like_genitive(last.lemma)
            cells = numbers.counted(size, "Gen" if as_genitive else case, entry)
            if number == "Sing" and size in ("many", "round"):
                cells = ("Gen", "Sing", "Gen", "Sing")
            elif last.lemma not in _UNCOUNTED and last.value != "percent":
                special = numbers.counted_form(entry, size, "Gen" if as_genitive else case)
            own = cells[:2]
            inner = replace(inner, case=cells[2], agreement=Agreement("3", cells[3], gender))
        features = {"Case": own[0], "Number": own[1]} | ({"Gender": gender} if gender else {})
        if own[0] == "Acc":
            features["Animacy"] = "Anim" if animate else "Inan"
        head = self.head_word(phrase, features, entry)
        if own == ("Loc", "Sing"):
            special = locative(phrase.lemma, slot.preposition)
        if special and not phrase.form and not self.lexicon.form(entry.lemma, features):
            head.form = special
        items: list[Item] = []
        if count:
            agreement = Agreement("3", "Plur" if "plural" in entry.flags else "Sing", gender)
            items.append(
                (
                    -20,
                    count,
                    self.say(count, Slot("count", phrase, case, agreement=agreement), head),
                )
            )
        return self._with_dependents(phrase, slot, head, items, outer, inner)

    def _title_agrees(self, phrase: Phrase, slot: Slot) -> bool:
        """У доктора Иванова and в городе Москве, but в гостинице «Москва»."""
        noun = slot.governor
        if phrase.quoted or noun is None:
            return False
        return self.is_animate(noun) or noun.kind == "name" or noun.lemma in ("город", "река")

    def _with_dependents(
        self,
        phrase: Phrase,
        slot: Slot,
        head: Terminal,
        items: list[Item],
        outer: Slot,
        inner: Slot,
    ) -> Constituent:
        """`outer` is the slot of what stands before a count, and `inner` of what follows it."""
        agreement = outer.agreement or Agreement()
        features = self.agreeing(agreement, outer.case or "Nom", self.is_animate(phrase))
        items = [
            (-30, None, self._determiners(phrase, features, head)),
            *items,
            (0, phrase, [head]),
        ]
        if owner := phrase.owner:
            within = replace(outer, role="owner", subject=slot.subject)
            possessive = all(self._possessive(each, within) for each in owner.leaves())
            within = within if possessive else Slot("owner", phrase, "Gen", subject=slot.subject)
            items.append((-25 if possessive else 10, owner, self.say(owner, within, head)))
        for each in self.in_order(phrase.modifiers, phrase):
            role = self.role_under_noun(each)
            participle = each.first.verb_form == "Part"
            if role == "attribute" or participle:
                follows = any(follows_head(below) for below in each.first.dependents())
                early = follows or (phrase.count and adjective_rank(each) < 0)
                said = self.say(each, outer if early else inner, head)
                if follows and each.position not in ("before", "first"):
                    items.append((30, each, in_commas(said, self.said[each].head)))
                else:
                    items.append((-22 if early else -10, each, said))
                continue
            within = Slot(
                role, phrase, (outer.case or "Nom") * (role == "title"), subject=slot.subject
            )
            within = replace(within, agreement=self.agreement(phrase))
            place = {"title": 5, "relative": 40}.get(role, 20)
            if each.first.kind in ("adverb", "word") and not each.preposition:
                place = 20 if each.lemma in TRAILING or each.lemma in POSTVERBAL else -40
            items.append((place, each, self.say(each, within, head)))
        if below := phrase.complement:
            within = Slot(
                "complement", phrase, "" if below.is_clause else "Gen", subject=slot.subject
            )
            items.append((35 if below.is_clause else 15, below, self.say(below, within, head)))
        return Constituent(head, arranged(items, phrase))

    def _determiners(
        self, phrase: Phrase, features: dict[str, str], head: Terminal
    ) -> list[Terminal]:
        said = []
        for word in phrase.determiner.split():
            lemma = (pronouns.determiner_lemma(word) or (word,))[0]
            said.append(self.determiner(lemma, features))
            said[-1].head, said[-1].relation = head, "det"
            said[-1].node = (
                phrase.determiner_node if word == phrase.determiner.split()[-1] else None
            )
        return said

    def determiner(self, lemma: str, features: dict[str, str]) -> Terminal:
        if lemma in pronouns.UNCHANGING:
            return Terminal(lemma, lemma, "PART" if lemma == "ни" else "DET")
        word = self.inflect(self.entry("многий" if lemma == "многие" else lemma, "ADJ"), features)
        word.upos = "DET"
        return word

    # Values.

    def _value(self, phrase: Phrase, case: str, slot: Slot | None = None) -> Terminal:
        agreement = (slot and slot.agreement) or Agreement(gender=phrase.gender or "Masc")
        gender = "Plur" if agreement.number == "Plur" else agreement.gender
        animate = slot is not None and self.is_animate(slot.governor)
        word = self.value(phrase, agreement, case).head
        spelt = numbers.spell(int(phrase.lemma)) if phrase.node.options.get("words") else ""
        if phrase.form or phrase.upos == "X" or "locale" in phrase.node.options:
            return word
        if spelt or (phrase.value == "verbatim" and re.search("[^\\W0-9]", phrase.lemma)):
            form = numbers.decline_number(spelt or phrase.lemma, case, gender, animate)
            if form is None:
                raise self.error(phrase.node, f"has no such number word in the case {case}")
            word.form = form
        elif phrase.value == "date" and style_of(phrase.node) == "full":
            day, rest = word.form.split(",", 1)
            word.form = f"{self.entry(day, 'NOUN').forms[f'{case}.Sing']},{rest}"
        elif (
            phrase.value in ("money", "measure")
            and style_of(phrase.node) == "long"
            and case != "Nom"
        ):
            unit, size = self.unit(phrase), numbers.size_of(phrase.lemma)
            cell = ".".join(numbers.counted(size, case, unit)[:2])
            figures = re.match(r".*?[0-9]\s(?![0-9])", word.form)
            if figures and size != "fraction":
                word.form = figures[0] + (
                    numbers.counted_form(unit, size, case) or unit.forms[cell]
                )
        return word

    def cardinal(self, number: int, agreement: Agreement, case: str) -> str:
        spelt = numbers.spell(number)
        return numbers.decline_number(spelt, case or "Nom", agreement.gender or "Masc") or spelt

    def ordinal(self, number: int, words: bool, agreement: Agreement, case: str) -> str:
        start, lemma = numbers.spell_ordinal(number)
        features = self.agreeing(agreement, case or "Nom")
        form = self.inflect(self.entry(lemma, "ADJ"), features).form
        if words:
            return f"{start} {form}".strip()
        # One letter after a vowel, and two after a consonant: 5-й, 5-го.
        return f"{number}-{form[-2:] if form[-2] in 'гм' else form[-1]}"

    # Pronouns.

    def _possessive(self, owner: Phrase, slot: Slot) -> str | None:
        lemma = owner.lemma.lower()
        if owner.kind != "pronoun" or owner.case or owner.preposition or lemma == "который":
            return None
        if lemma in pronouns.PERSONAL and self.reflects(owner, slot):
            return "свой"
        given = lemma in pronouns.POSSESSIVES.values() or lemma == "ее"
        return lemma if given else pronouns.POSSESSIVES.get(lemma)

    def pronoun(self, phrase: Phrase, slot: Slot) -> Constituent:
        case, lemma = self.case_of(phrase, slot), phrase.lemma.lower()
        possessive = (
            self._possessive(phrase, slot) if slot.role == "owner" and slot.agreement else None
        )
        relative = phrase.antecedent if lemma in ("", "который", "кто", "что") else None
        if relative and not possessive:
            lemma = self.relative_lemma(phrase, relative)
        elif lemma in pronouns.PERSONAL and not possessive:
            same = (
                slot.role not in ("subject", "root")
                and case != "Nom"
                and self.reflects(phrase, slot)
            )
            if phrase.reflexive and not same:
                raise self.error(phrase.node, "has no reflexive pronoun in the nominative")
            lemma = "себя" if same else lemma
        elif phrase.reflexive and lemma not in ("себя", "свой") and possessive != "свой":
            raise self.error(phrase.node, "has no reflexive of this pronoun")
        agreement = self.agreement(phrase)
        after = slot.preposition and slot.preposition not in government.WITHOUT_N
        if possessive:
            noun = self.agreeing(slot.agreement or agreement, case, self.is_animate(slot.governor))
            head = self.determiner(possessive, noun)
        elif form := pronouns.decline_pronoun(lemma, case, bool(after)):
            form = "ничто" if form == "ничего" and case == "Acc" and after else form
            head = Terminal(form, lemma, "PRON", features={"Case": case})
        elif lemma in pronouns.DETERMINERS or lemma == "многие":
            head = self.determiner(lemma, self.agreeing(agreement, case, self.is_animate(phrase)))
        elif lemma in numbers.QUANTIFIERS and (form := numbers.decline_number(lemma, case, "")):
            head = Terminal(form, lemma, "PRON")
        else:
            raise self.error(phrase.node, "has no such pronoun; give its nominative, as in 'она'")
        head.node = phrase.node
        head.form = phrase.form or (
            head.form.capitalize() if phrase.lemma == "Вы" and head.form[0] == "в" else head.form
        )
        if not phrase.modifiers:
            return Constituent(head, [head])
        attribute = Slot("attribute", phrase, case, agreement=agreement)
        for each in phrase.modifiers:
            if each.kind == "adjective" and not each.position:
                each.position = "after"
        return self._with_dependents(phrase, slot, head, [], attribute, attribute)
