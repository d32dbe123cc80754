"""German adjectives, adverbs and prepositions."""

from dataclasses import replace

from treespeak.grammar.phrases import Agreement, Phrase, Slot
from treespeak.grammar.terminals import Constituent, Terminal, function_words, fuse
from treespeak.languages.german.morphology import ending
from treespeak.languages.german.syntax import closed_classes as closed
from treespeak.languages.german.syntax import numbers
from treespeak.languages.german.syntax import word_classes as classes
from treespeak.languages.german.syntax.determiners import is_bare
from treespeak.languages.german.syntax.nominals import Nominals, compares


class Modifiers(Nominals):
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
            compared = compares(each, phrase)
            if compared and not (each.preposition or each.conjunction):
                each.conjunction, each.preposition = ("als", "") if each.is_clause else ("", "als")
            if each.is_nominal and not (each.preposition or each.case or each.first.preposition):
                each.case = "Acc" if each.first.count or each.first.kind == "value" else "Dat"
            place = Slot(role, phrase, agreement=slot.agreement, subject=slot.subject)
            words = self.say(each, place, head)
            if each.is_clause:
                after += self.set_off(words, self.said[each].head)
            elif compared:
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


def is_time(phrase: Phrase) -> bool:
    first = phrase.first
    return first.value in ("date", "time") or first.lemma in classes.TIME_NOUNS
