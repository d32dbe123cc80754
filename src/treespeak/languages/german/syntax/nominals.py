"""German noun phrases: determiners, cases, adjective endings, owners and prepositions."""

import re
from dataclasses import replace

from treespeak.grammar.dictionary import Entry
from treespeak.grammar.engine import Grammar
from treespeak.grammar.phrases import Agreement, Phrase, Slot
from treespeak.grammar.terminals import Constituent, Terminal, function_words, fuse, in_commas
from treespeak.languages.german.morphology import CASES, ending
from treespeak.languages.german.syntax import closed_classes as closed
from treespeak.languages.german.syntax import numbers
from treespeak.languages.german.syntax import word_classes as classes

_TITLES = {"Herr": "Masc", "Frau": "Fem"}
_NEUTER_PRONOUNS = ("alles", "etwas", "nichts", "das", "viel", "wenig")


class Nominals(Grammar):
    """
    Attributes:
        declensions: For each noun being said, what its determiner asks of its adjectives.
        trailing: Clauses and comparisons that may follow the verbs at the end of their clause.
    """

    declensions: dict[Phrase | None, str]
    trailing: list[list[Terminal]]

    def entry_of(self, phrase: Phrase) -> Entry:
        first, _, rest = phrase.lemma.partition(" ")
        if phrase.kind == "name" and rest and phrase.lemma not in self.lexicon.genders:
            gender = phrase.gender or _TITLES.get(first, "")
            known = self.morphology.find(first, "PROPN")
            if gender or (known and "human" in known.flags):
                return Entry(phrase.lemma, "PROPN", {}, gender or self.entry(first, "PROPN").gender)
        if phrase.kind == "noun" and rest:
            start, _, last = phrase.lemma.rpartition(" ")
            entry = self.entry(last, "NOUN", phrase.gender)
            forms = {cell: f"{start} {form}" for cell, form in entry.forms.items()}
            return replace(entry, lemma=phrase.lemma, forms=forms)
        return super().entry_of(phrase)

    def own_agreement(self, phrase: Phrase) -> Agreement:
        if phrase.kind == "pronoun":
            return _pronoun_agreement(phrase)
        if phrase.kind == "value":
            several = self.amount(phrase) not in (None, 1) and phrase.value != "numeral"
            gender = phrase.gender or {"date": "Masc", "numeral": "Fem"}.get(phrase.value, "Neut")
            return Agreement("3", phrase.number or ("Plur" if several else "Sing"), gender)
        number = "Plur" if "plural" in self.entry_of(phrase).flags else phrase.number
        if phrase.count:
            counted = "Sing" if self._is_one(phrase.count) else "Plur"
            if number not in ("", counted):
                raise self.error(phrase.node, "cannot give this count that number")
            number = counted
        return Agreement("3", number or "Sing", self.gender(phrase))

    def _is_one(self, count: Phrase) -> bool:
        return count.lemma in ("1", "-1", "ein", "eine", "eins")

    def nominal(self, phrase: Phrase, slot: Slot) -> Constituent:
        agreement, case = self.agreement(phrase), slot.case or "Nom"
        modifiers = self.in_order(phrase.modifiers, phrase)
        attributes = [each for each in modifiers if self._is_attribute(each)]
        focus = [each for each in modifiers if each.lemma in classes.FOCUS_ADVERBS]
        focus = [each for each in focus if each not in attributes and each.position != "after"]
        owner_place = self._owner_place(phrase)
        stems = self._determiners(phrase, slot, owner_place, bool(attributes))
        declension = self._declension(phrase, stems)
        unmarked = not (stems or attributes) and phrase.kind == "noun"
        if case == "Gen" and unmarked and slot.preposition and agreement.number == "Plur":
            case = "Dat"  # A genitive must show: innerhalb 3 Tagen.
        head = self._head(phrase, case, agreement, declension, unmarked and not phrase.owner, slot)
        self.declensions[phrase] = declension
        words = [word for each in focus for word in self.say(each, Slot("modifier", phrase), head)]
        if owner_place == "before":
            words += self.say(phrase.owner, Slot("owner", phrase, "Gen"), head)
        words += self._say_determiners(phrase, stems, case, head)
        words += self._count(phrase, case, head, declension)
        comparisons = []
        for each in attributes:
            words += self.say(each, Slot("attribute", phrase, case, agreement=agreement), head)
            comparisons += [below for below in each.dependents() if _compares(below, each)]
        compared = [word for each in comparisons for word in self.extract(each, words)]
        words.append(head)
        others = [each for each in modifiers if each not in attributes and each not in focus]
        titles = [each for each in others if self.role_under_noun(each) == "title"]
        for each in titles:
            words += self.noun_modifier(each, phrase, head)
        if owner_place in ("after", "von"):
            von = owner_place == "von"
            words += self.say(phrase.owner, Slot("owner", phrase, "Gen", "von" * von), head)
        for each in others:
            words += self.after_noun(each, phrase, head, case) if each not in titles else []
        words += compared
        if phrase.complement:
            said = self.say(phrase.complement, Slot("complement", phrase, "Gen"), head)
            words += self.set_off(said, head) if phrase.complement.is_clause else said
        return Constituent(head, words)

    def is_restrictive(self, clause: Phrase, antecedent: Phrase) -> bool:
        """German writes both kinds in commas, which `after_noun` adds."""
        return antecedent.kind != "list"

    def after_noun(self, each: Phrase, noun: Phrase, head: Terminal, case: str) -> list[Terminal]:
        if each.first.kind == "noun" and not (each.preposition or each.case):
            partitive = noun.lemma in classes.CONTAINERS and is_bare(each.first)
            if partitive or not is_bare(each.first):
                each.case = case.replace("Gen", "Nom") if partitive else "Gen"
        words = self.noun_modifier(each, noun, head)
        return self.set_off(words, self.said[each].head) if each.is_clause else words

    def set_off(self, words: list[Terminal], head: Terminal) -> list[Terminal]:
        lone_infinitive = len(words) == 2 and words[0].form == "zu"
        self.trailing.append(words if lone_infinitive else in_commas(words, head))
        return self.trailing[-1]

    def _is_attribute(self, modifier: Phrase) -> bool:
        if modifier.first.verb_form == "Part":
            return True
        if self.role_under_noun(modifier) != "attribute":
            return False
        if modifier.first.kind == "noun":
            raise self.error(modifier.node, "writes a compound as one word; give it as one lemma")
        return True

    def _owner_place(self, phrase: Phrase) -> str:
        """`possessive`, a genitive `before` or `after` the noun, or `von`."""
        owner = phrase.owner
        if owner is None:
            return ""
        free = phrase.definite != "Ind" and phrase.determiner in ("", "all")
        if owner.preposition or owner.case:
            return "after"
        if owner.kind == "pronoun":
            if owner.lemma in closed.SUBJECT_FORMS or owner.lemma == "man":
                return "possessive" if free else "von"
            return "before" if free and (owner.antecedent or owner.lemma == "wer") else "von"
        if owner.kind == "name" and not self._shows_genitive(owner):
            if "place" in self.entry_of(owner).flags and (phrase.definite or phrase.determiner):
                return "von" if owner.lemma.endswith(("s", "z", "x", "ß")) else "after"
            plain = not (owner.modifiers or owner.apposition or phrase.determiner)
            return "before" if free and plain else "von"
        return "after" if all(map(self._shows_genitive, owner.leaves())) else "von"

    def _shows_genitive(self, phrase: Phrase) -> bool:
        if phrase.kind == "name" and "article" in self.entry_of(phrase).flags:
            return True
        if phrase.kind == "pronoun" or phrase.determiner in closed.INVARIABLE:
            return False
        plural = phrase.kind == "noun" and self.agreement(phrase).number == "Plur"
        marked = phrase.definite == "Def" or (phrase.definite == "Ind" and not plural)
        owned = phrase.owner is not None and phrase.owner.kind != "name"
        described = any(each.first.kind == "adjective" for each in phrase.modifiers)
        return bool(marked or owned or phrase.determiner or (described and not phrase.count))

    def _determiners(self, phrase: Phrase, slot: Slot, owner: str, described: bool) -> list[str]:
        given = phrase.determiner
        stems = [given] if given in closed.INVARIABLE else given.split()
        plural = self.agreement(phrase).number == "Plur"
        if owner == "possessive" and phrase.owner:
            return [*stems, closed.personal(self.agreement(phrase.owner))[4]]
        if owner == "before":
            return stems
        if stems:
            if phrase.definite and stems[0] in closed.QUANTIFIERS | {"beid", "solch"}:
                return (
                    ["der"] * (phrase.definite == "Def")
                    + ["ein"] * (phrase.definite == "Ind" and not plural)
                    + stems
                )
            if phrase.definite and stems != ["all"]:
                raise self.error(phrase.node, f"has no article beside the determiner {given!r}")
            return stems
        if phrase.definite == "Ind":
            return [] if plural or phrase.count else ["ein"]
        needed = bool(owner) and not phrase.count
        if phrase.kind == "name" and slot.role not in ("title", "attribute"):
            needed |= described or "article" in self.entry_of(phrase).flags
        if phrase.value == "date":
            needed = slot.role in ("subject", "object", "complement") or slot.preposition not in (
                "",
                "bis",
            )
        return ["der"] if needed or phrase.definite == "Def" else []

    def _declension(self, phrase: Phrase, stems: list[str]) -> str:
        for stem in reversed(stems):
            if stem in closed.WEAK or stem in closed.MIXED:
                return "Weak" if stem in closed.WEAK else "Mixed"
        return "Mixed" if phrase.count and self._is_one(phrase.count) else "Strong"

    def _say_determiners(
        self, phrase: Phrase, stems: list[str], case: str, head: Terminal
    ) -> list[Terminal]:
        agreement, words = self.agreement(phrase), []
        for at, stem in enumerate(stems):
            if stem in ("dessen", "deren") and phrase.antecedent:
                before = self.agreement(phrase.antecedent)
                form = closed.relative_pronoun("Gen", before.gender, before.number)
            elif stem in ("wie", "zu", "so", "sehr"):
                form = stem
            else:
                declension = "Strong" if not at else self._declension(phrase, stems[:at])
                form = closed.determiner(stem, case, agreement.gender, agreement.number, declension)
            words.append(Terminal(form, stem, "DET", "det", head))
            if stem in phrase.determiner:
                words[-1].node = phrase.determiner_node
        if self._owner_place(phrase) == "possessive" and phrase.owner:
            words[-1].node, words[-1].relation = phrase.owner.node, "det:poss"
            words[-1].form = phrase.owner.form or words[-1].form
        return words

    def _count(self, phrase: Phrase, case: str, head: Terminal, declension: str) -> list[Terminal]:
        count, agreement = phrase.count, self.agreement(phrase)
        if count is None:
            return []
        words = self.say(count, Slot("count", phrase), head)
        number = self.said[count].head
        if self._is_one(count) and number.form.isalpha() and not count.form:
            number.form = closed.determiner("ein", case, agreement.gender, "Sing")
            if declension == "Weak":
                number.form = "ein" + ending("Weak", case, agreement.gender, "Sing")
        return words

    def _head(
        self,
        phrase: Phrase,
        case: str,
        agreement: Agreement,
        declension: str,
        bare: bool,
        slot: Slot,
    ) -> Terminal:
        if phrase.kind == "value":
            head = self.value(phrase, agreement).head
            if case == "Dat" and phrase.value == "measure" and agreement.number == "Plur":
                head.form = re.sub(r"\b(Tage|Monate|Jahre|\w*[mM]eter|Liter)$", r"\1n", head.form)
            return head
        entry = self.entry_of(phrase)
        features = {"Case": case, "Gender": agreement.gender, "Number": agreement.number}
        if phrase.kind == "name":
            form = self.lexicon.form(phrase.lemma, features) or _name(phrase, entry, case)
            head = self.plain_word(phrase, form).head
            head.features, head.fixed = features, True
            return head
        if "adjectival" in entry.flags:
            features["Declension"] = declension
        elif phrase.count and phrase.lemma in classes.UNITS:
            return self.plain_word(phrase).head
        elif bare and phrase.lemma == "Haus" and slot.preposition in ("nach", "zu"):
            return self.plain_word(phrase, "Hause").head
        elif bare and slot.preposition and case == "Gen" and not phrase.count:
            features["Case"] = "Nom"  # wegen Umbau
        return self.head_word(phrase, features, entry)

    def pronoun(self, phrase: Phrase, slot: Slot) -> Constituent:
        said = self.plain_word(phrase, self._pronoun_form(phrase, slot, slot.case or "Nom"))
        said.head.lemma = phrase.lemma or "der"
        said.head.features = {"Case": slot.case or "Nom"}
        for each in self.in_order(phrase.modifiers, phrase):
            if each.lemma in classes.FOCUS_ADVERBS:
                said.words[:0] = self.say(each, Slot("modifier", phrase), said.head)
            elif each.kind == "adjective" and phrase.lemma in _NEUTER_PRONOUNS:
                self.declensions[phrase] = "Weak" if phrase.lemma in ("alles", "das") else "Strong"
                said.words += self.noun_modifier(each, phrase, said.head, slot.case or "Nom")
                noun = self.said[each].head
                noun.form = noun.form if each.lemma == "ander" else noun.form.capitalize()
            else:
                said.words += self.after_noun(each, phrase, said.head, slot.case)
        return said

    def _pronoun_form(self, phrase: Phrase, slot: Slot, case: str) -> str:
        lemma, own = phrase.lemma, self.agreement(phrase)
        if phrase.antecedent and lemma in ("", "der", "die", "das", "dessen", "deren"):
            if phrase.antecedent.lemma in _NEUTER_PRONOUNS and case != "Gen":
                return "was"
            return closed.relative_pronoun(case, own.gender or "Masc", own.number)
        if lemma == "sich" or phrase.reflexive:
            if slot.subject is None:
                raise self.error(phrase.node, "has no subject here for a reflexive to stand for")
            return closed.reflexive(slot.subject, case)
        if lemma in closed.SUBJECT_FORMS:
            if own == closed.POLITE == slot.subject and case in ("Acc", "Dat"):
                return "sich"
            return closed.personal(own)[CASES.index(case)]
        if lemma in closed.OTHER_PRONOUNS:
            return closed.OTHER_PRONOUNS[lemma][CASES.index(case)]
        stem = closed.determiner_stem(lemma.split()[-1])
        if stem is None or stem in closed.INVARIABLE:
            raise self.error(phrase.node, "has no such pronoun; give one in its subject form")
        if stem == "der":
            return closed.relative_pronoun(case, own.gender, own.number)
        if stem == "derselbe":
            return closed.determiner(stem, case, own.gender, own.number)
        start = "wie " * lemma.startswith("wie ")
        return start + stem.replace("euer", "eur") + ending("Strong", case, own.gender, own.number)

    def adjective(self, phrase: Phrase, slot: Slot) -> Constituent:
        declined = slot.role == "attribute" and phrase.kind == "adjective"
        agreement = slot.agreement or Agreement()
        features = {"Degree": phrase.degree or "Pos"}
        if declined:
            features |= {"Case": slot.case or "Nom", "Number": agreement.number}
            features |= {"Gender": agreement.gender or "Masc"}
            features["Declension"] = self.declensions.get(slot.governor, "Strong")
        if phrase.value == "ordinal":
            head = self.value(phrase, agreement).head
            if head.form.isalpha() and not phrase.form:
                case = slot.case if declined else "Nom"
                head.form += self.adjective_ending(replace(slot, case=case))
                head.form = head.form if declined else head.form.capitalize()
        elif declined or phrase.degree:
            head = self.head_word(phrase, features)
            quantity = phrase.lemma in ("viel", "wenig") and features.get("Declension") == "Strong"
            if (
                quantity
                and not phrase.form
                and (phrase.degree == "Cmp" or (agreement.number, phrase.degree) == ("Sing", ""))
            ):
                head.form = (
                    {"viel": "mehr", "wenig": "weniger"}[phrase.lemma]
                    if phrase.degree
                    else phrase.lemma
                )
        else:
            head = self.plain_word(phrase).head
        before = function_words("nicht", "PART", "advmod", head) if phrase.negated else []
        after: list[Terminal] = []
        for each in [*self.in_order(phrase.modifiers, phrase), phrase.complement]:
            if each is None:
                continue
            role = "complement" if each is phrase.complement else "modifier"
            compares = _compares(each, phrase)
            if compares and not (each.preposition or each.conjunction):
                each.conjunction, each.preposition = ("als", "") if each.is_clause else ("", "als")
            if each.is_nominal and not (each.preposition or each.case or each.first.preposition):
                each.case = "Acc" if each.first.count or each.first.kind == "value" else "Dat"
            place = Slot(role, phrase, agreement=slot.agreement, subject=slot.subject)
            words = self.say(each, place, head)
            if each.is_clause:
                after += self.set_off(words, self.said[each].head)
            elif compares:
                self.trailing.append(words)
                after += words
            elif (each.preposition and not declined) or each.lemma == "genug":
                after += words
            else:
                before = words + before if each.is_nominal else before + words
        if phrase.degree == "Sup" and not declined and not phrase.form:
            before += function_words("am", "ADP", "case", head)
        return Constituent(head, [*before, head, *after])

    def adjective_ending(self, slot: Slot) -> str:
        agreement = slot.agreement or Agreement()
        declension = self.declensions.get(slot.governor, "Strong")
        return ending(declension, slot.case or "Nom", agreement.gender or "Masc", agreement.number)

    def cardinal(self, number: int, agreement: Agreement, case: str) -> str:
        text = numbers.cardinal(number)
        return text + "s" * text.endswith("ein")

    def ordinal(self, number: int, words: bool, agreement: Agreement, case: str) -> str:
        """In words, the stem, to which `adjective` adds the ending."""
        return numbers.ordinal_stem(number) if words else f"{number}."

    def preposition_for(self, phrase: Phrase, slot: Slot) -> str | None:
        if phrase.value in ("date", "time"):
            under_noun = slot.governor is not None and slot.governor.is_nominal
            return "um" if phrase.value == "time" else "von" if under_noun else "an"
        if phrase.kind == "value" or (phrase.kind == "pronoun" and phrase.reflexive):
            return ""
        if phrase.lemma in classes.TIME_NOUNS:
            if (
                phrase.lemma in classes.DAYS | classes.MONTHS
                and is_bare(phrase)
                and not phrase.modifiers
            ):
                phrase.definite = "Def"
                return "an" if phrase.lemma in classes.DAYS else "in"
            phrase.case = "Acc"
            return ""
        return None

    def case_after(self, phrase: Phrase, slot: Slot) -> str:
        preposition = slot.preposition.split()[-1].lower()
        governor = slot.governor.lemma if slot.governor else ""
        if preposition in closed.COMPARING:
            return "Nom"
        if preposition in closed.TWO_WAY:
            return "Acc" if self._governs_accusative(governor, preposition, phrase) else "Dat"
        if preposition not in closed.CASE_AFTER and phrase.is_nominal:
            cause = f"does not know the case after {slot.preposition!r}; give `case`"
            raise self.error(phrase.node, cause)
        return closed.CASE_AFTER.get(preposition, "")

    def _governs_accusative(self, governor: str, preposition: str, phrase: Phrase) -> bool:
        first = phrase.first
        if preposition == "an" and governor in classes.TRANSFERS:
            return first.kind == "pronoun" or (first.kind != "value" and self.is_human(first))
        if preposition in ("an", "in") and is_time(phrase):
            return governor in ("denken", "erinnern")
        placed = (governor, preposition) == ("warten", "auf") and first.lemma in classes.SURFACES
        return not placed and governor in classes.ACCUSATIVE_AFTER.get(preposition, ())

    def with_preposition(self, said: Constituent, phrase: Phrase, slot: Slot) -> list[Terminal]:
        preposition, first = slot.preposition, said.words[0]
        if phrase.is_clause:
            return said.words
        if phrase.kind == "pronoun" and first is said.head and not phrase.form:
            start = "wo" if first.form == "was" else ""
            if phrase.lemma in ("es", "das", "dies") and not phrase.antecedent:
                start = "da"
            if start and preposition in closed.PRONOMINAL:
                first.form, first.upos = closed.pronominal_adverb(start, preposition), "ADV"
                return said.words
            if preposition == "wegen" and phrase.lemma in closed.SUBJECT_FORMS:
                stem = closed.personal(self.agreement(phrase))[4].replace("euer", "eur")
                first.form, first.upos = stem + ("t" if stem == "unser" else "et") + "wegen", "ADV"
                return said.words
        words = function_words(preposition, "ADP", "case", said.head)
        follows = preposition == "gegenüber" and phrase.kind == "pronoun"
        if follows or preposition in closed.POSTPOSITIONS:
            return said.words + words
        token = closed.CONTRACTIONS.get((words[-1].form, first.form))
        pointed = any(
            self.role_under_noun(each) == "relative"
            and each.is_finite
            and each.restrictive is not False
            for each in phrase.modifiers
        )
        if token and first.upos == "DET" and not pointed:
            fuse([words[-1], first], token)
        focus = 1 if first.lemma in ("nur", "auch", "sogar", "erst", "schon") else 0
        if focus and (token := closed.CONTRACTIONS.get((words[-1].form, said.words[1].form))):
            fuse([words[-1], said.words[1]], token)
        return said.words[:focus] + words + said.words[focus:]


def is_bare(noun: Phrase) -> bool:
    return not (noun.definite or noun.determiner or noun.owner or noun.count)


def is_time(phrase: Phrase) -> bool:
    first = phrase.first
    return first.value in ("date", "time") or first.lemma in classes.TIME_NOUNS


def _compares(dependent: Phrase, adjective: Phrase) -> bool:
    marker = dependent.preposition or dependent.conjunction
    return marker in closed.COMPARING or (
        dependent is adjective.complement and adjective.degree == "Cmp" and not marker
    )


def _name(phrase: Phrase, entry: Entry, case: str) -> str:
    name = phrase.lemma
    if case != "Nom" and name.startswith("Herr "):
        name = "Herrn" + name[4:]
    if "plural" in entry.flags:
        return name + "n" * (case == "Dat" and name.endswith("e"))
    determined = "article" in entry.flags or not is_bare(phrase) or bool(phrase.modifiers)
    if case != "Gen" or (determined and (entry.gender == "Fem" or "article" not in entry.flags)):
        return name
    return name + ("'" * (not determined) if name.endswith(("s", "ß", "x", "z", "ce")) else "s")


def _pronoun_agreement(phrase: Phrase) -> Agreement:
    lemma = phrase.lemma
    if lemma in closed.SUBJECT_FORMS:
        usual = closed.SUBJECT_FORMS[lemma]
        if usual == closed.POLITE:
            return usual
        person, number = phrase.person or usual.person, phrase.number or usual.number
        return Agreement(person, number, phrase.gender or usual.gender)
    if lemma in closed.OTHER_PRONOUNS:
        return Agreement(gender="Masc" if lemma in closed.HUMAN_PRONOUNS else "Neut")
    number = phrase.number or ("Plur" if lemma in closed.PLURAL_DETERMINERS else "Sing")
    gender = {"e": "Fem", "s": "Neut"}.get(lemma[-1:], "Masc")
    return Agreement("3", number, phrase.gender or gender)
