"""Russian adjectives and adverbs: degree, and the choice of the short form."""

import re

from treespeak.grammar.phrases import Agreement, Phrase, Slot
from treespeak.grammar.tables import words
from treespeak.grammar.terminals import (
    Constituent,
    Terminal,
    function_words,
)
from treespeak.grammar.words.dictionary import Entry
from treespeak.languages.russian.grammar.nominals import Nominals
from treespeak.languages.russian.grammar.order import Item, arranged, follows_head
from treespeak.languages.russian.morphology import MORPHOLOGY

# As predicates, these have their short form.
SHORT = words("""
    готовый свободный доступный недоступный занятый занятой нужный рад должен согласный больной
    виноватый правый похожий обязательный необязательный действительный недействительный необходимый
    уверенный довольный недовольный знакомый здоровый счастливый благодарный способный возможный
    невозможный равный известный неизвестный женатый живой исправный неисправный пустой полный
    верный неверный активный неактивный совместимый голодный достаточный открытый закрытый
""")
_SUPPLETIVE = {"хороший": "лучший", "плохой": "худший"}
GRADED = {"Sup": _SUPPLETIVE, "Cmp": _SUPPLETIVE | {"большой": "больший", "маленький": "меньший"}}


class Adjectives(Nominals):
    def adjective(self, phrase: Phrase, slot: Slot) -> Constituent:
        degree: list[Terminal] = []
        if phrase.kind == "adjective":
            head, degree = self._adjective(phrase, slot)
        elif phrase.degree and not phrase.form:
            form = MORPHOLOGY.form(self.entry(phrase.lemma, "ADV"), {"Degree": "Cmp"})
            head = self.plain_word(phrase, form or "").head
            if not form:
                degree = [
                    Terminal("более" if phrase.degree == "Cmp" else "наиболее", "более", "ADV")
                ]
            elif phrase.degree == "Sup":
                head.form += " всего" if phrase.lemma in ("много", "мало", "часто") else " всех"
        else:
            head = self.plain_word(phrase).head
        for word in degree:
            word.head, word.relation = head, "advmod"
        negation = function_words("не" * phrase.negated, "PART", "advmod", head)
        items: list[Item] = [(-20, None, negation), (0, phrase, [*degree, head])]
        for each in self.in_order(phrase.modifiers, phrase):
            bare = each.is_nominal and not (each.preposition or each.conjunction)
            case = self._complement_case(phrase) if bare else ""
            within = Slot("modifier", phrase, case, agreement=slot.agreement, subject=slot.subject)
            early = phrase.lemma == "назад" or not follows_head(each)
            items.append((-10 if early else 10, each, self.say(each, within, head)))
        if below := phrase.complement:
            than = "чем" * (phrase.degree == "Cmp" and not below.case)
            case = "" if below.is_clause else self._complement_case(phrase)
            within = Slot("complement", phrase, case, than, agreement=slot.agreement)
            items.append((20, below, self.say(below, within, head)))
        return Constituent(head, arranged(items, phrase))

    def _complement_case(self, phrase: Phrase) -> str:
        if phrase.lemma == "назад":
            return "Acc"
        if phrase.degree or phrase.lemma in ("полный", "достойный"):
            return "Gen"
        return (
            "Ins"
            if phrase.lemma in words("довольный недовольный занятый богатый больной")
            else "Dat"
        )

    def _adjective(self, phrase: Phrase, slot: Slot) -> tuple[Terminal, list[Terminal]]:
        """The adjective, and the word that grades it."""
        agreement, case = slot.agreement or Agreement(), slot.case or "Nom"
        animate = slot.role == "attribute" and self.is_animate(slot.governor)
        features = self.agreeing(agreement, case, animate)
        if phrase.value == "ordinal":
            masculine = agreement.number == "Plur" or agreement.gender == "Masc"
            word = self.value(
                phrase, agreement, "Gen" if case == "Acc" and animate and masculine else case
            ).head
            if slot.governor and slot.governor.lemma == "год" and re.match("[0-9]{4}-", word.form):
                word.form = phrase.lemma
            return word, []
        lemma, degree = phrase.lemma, phrase.degree
        found = None if MORPHOLOGY.find(lemma, "ADJ") else MORPHOLOGY.adjective_of(lemma)
        entry = found or self.entry(lemma, "ADJ")
        predicate = slot.role in ("complement", "root")
        if degree == "Cmp" and predicate and "Cmp" in entry.forms:
            return self.head_word(phrase, {"Degree": "Cmp"}, entry), []
        if other := GRADED.get(degree, {}).get(lemma):
            return self.head_word(phrase, features, self.entry(other, "ADJ")), []
        if degree == "Sup":
            return self.head_word(phrase, features, entry), [self.determiner("самый", features)]
        if self._is_short(phrase, slot, entry):
            features = {name: features[name] for name in ("Gender", "Number") if name in features}
            features["Variant"] = "Short"
        more = [Terminal("более", "более", "ADV")] if degree else []
        return self.head_word(phrase, features, entry), more

    def _is_short(self, phrase: Phrase, slot: Slot, entry: Entry) -> bool:
        verb = slot.governor
        if "Nom.Masc" not in entry.forms:
            return True
        if (
            slot.role != "complement"
            or verb is None
            or "Short.Fem" not in entry.forms
            or phrase.case
        ):
            return False
        subject = verb.surface_subject
        vague = verb.is_finite and (subject is None or subject.first.kind == "clause")
        vague |= (
            subject is not None
            and subject.kind == "pronoun"
            and subject.lemma in ("это", "всё", "что")
        )
        if verb.lemma != "быть":
            return vague and subject is None and not verb.person and not verb.object
        governs = phrase.complement or verb.recipient or any(map(follows_head, phrase.modifiers))
        participle = MORPHOLOGY.is_participle(entry.lemma)
        lexical = participle or entry.lemma in SHORT or "short" in entry.flags
        return bool((vague and not verb.person) or governs or lexical)
