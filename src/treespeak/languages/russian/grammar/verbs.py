"""The Russian verb group: tense, mood, voice, modals and negation."""

from dataclasses import replace

from treespeak.grammar.clauses import Clause
from treespeak.grammar.phrases import Agreement, Phrase, Slot
from treespeak.grammar.tables import words
from treespeak.grammar.terminals import Terminal, function_words
from treespeak.grammar.words.dictionary import Entry
from treespeak.grammar.words.lexicon import UserLexicon
from treespeak.grammar.words.wording import Choices
from treespeak.languages.russian.grammar import government
from treespeak.languages.russian.grammar.adjectives import Adjectives
from treespeak.languages.russian.morphology import reflexive

# Their subject is in the dative: вам нужно войти.
_PREDICATIVES = words("нужно надо можно нельзя необходимо пора")
DATIVE_MODALS = _PREDICATIVES | words("следовать следует стоить стоит прийтись приходиться")
_MODALS = DATIVE_MODALS | words("мочь смочь должен должный хотеть уметь суметь")
_MODAL_LEMMAS = {"следует": "следовать", "стоит": "стоить", "должный": "должен"}
PERFECTIVE_MODALS = {"мочь": "смочь", "приходиться": "прийтись"}
# After these a perfective's one non-past form is as good as a present: если найдёшь.
_TIMELESS = words("если когда пока как_только после_того_как прежде_чем перед_тем_как")
# Verbs of both aspects that are taken as imperfective but in the past.
DURATIVE = words("""
    использовать использоваться исследовать расследовать эксплуатировать бежать доводить сочетать
    приветствовать воздействовать блокировать фиксировать финансировать оперировать стимулировать
""")


def is_perfective(entry: Entry, tense: str) -> bool:
    """A verb of both aspects is read as the tense makes likely."""
    if {"perfective", "imperfective"} <= entry.flags:
        return tense != "Pres" and (tense == "Past" or entry.lemma not in DURATIVE)
    return "perfective" in entry.flags


def finite_features(tense: str, agreement: Agreement) -> dict[str, str]:
    features = {"Mood": "Ind", "Number": agreement.number, "Tense": tense, "VerbForm": "Fin"}
    if tense != "Past":
        return features | {"Person": agreement.person}
    return features | ({"Gender": agreement.gender or "Masc"} if agreement.number == "Sing" else {})


def short_features(agreement: Agreement) -> dict[str, str]:
    gender = {"Gender": agreement.gender or "Masc"} if agreement.number == "Sing" else {}
    return {"Number": agreement.number, "Variant": "Short", **gender}


class Verbs(Adjectives):
    def __init__(self, lexicon: UserLexicon | None = None, choices: Choices | None = None) -> None:
        super().__init__(lexicon, choices)
        self.main: set[Phrase] = set()
        self.introduced: set[Phrase] = set()  # clauses that a conjunction or a question word opens
        self.unreal: set[Phrase] = set()  # clauses in the past form that goes with бы
        self.concord: set[Phrase] = set()  # clauses negated only by a word such as никто

    def is_impersonal(self, phrase: Phrase) -> bool:
        """Whether a clause can do with no subject at all."""
        listed = phrase.lemma in government.IMPERSONAL or phrase.modal in DATIVE_MODALS
        return (
            listed
            or phrase.passive
            or phrase.mood in ("Pot", "Nec")
            or "impersonal" in self.entry_of(phrase).flags
        )

    def is_converb(self, phrase: Phrase, slot: Slot) -> bool:
        without = slot.preposition == "без" and not phrase.is_finite
        return (phrase.verb_form in ("Ger", "Conv") and slot.role == "modifier") or without

    def verb_group(self, clause: Clause, conjunction: str) -> tuple[Terminal, list[Terminal]]:
        """The main verb, and the group's words. The present copula is not among them."""
        phrase, entry = clause.phrase, self._verb_entry(clause)
        marked = conjunction.split()[-1:] in (
            ["чтобы"],
            ["бы"],
            ["чтоб"],
        ) or clause.slot.preposition in ("для", "без", "вместо")
        tense, negated = phrase.tense, phrase.negated
        if clause.finite and (marked or phrase.mood in ("Cnd", "Sub")):
            if tense == "Fut" and not marked:
                raise self.error(phrase.node, "has no future of the conditional")
            tense = "Past"
            self.unreal.add(phrase)
        if self.is_converb(phrase, clause.slot):
            negated |= clause.slot.preposition == "без"
        if not clause.finite or (phrase.mood == "Imp" and not clause.main):
            head, group = self._not_finite(clause, entry)
        elif phrase.mood == "Imp":
            return self._command(clause, entry)
        elif phrase.modal or phrase.mood in ("Pot", "Nec"):
            head, group = self._infinitive(clause, entry)
            group = self._modal(clause, tense, head) + group
        elif clause.existential and negated and tense == "Pres":
            head = self.plain_word(phrase, "нет").head
            return head, [head]
        else:
            timeless = conjunction in _TIMELESS or bool(clause.slot.preposition)
            head, group = self._finite(clause, entry, tense, timeless)
        if phrase in self.unreal and not marked:
            at = 2 if group[0].lemma in _PREDICATIVES | {"должен"} else 1
            group[at:at] = function_words("бы", "AUX", "aux", head)
        if negated and group and group[0].lemma in ("можно", "нельзя"):
            group[0].form = "нельзя" if group[0].lemma == "можно" else "нельзя не"
        elif negated:
            group[:0] = function_words("не", "PART", "advmod", head)
        return head, group

    def _verb_entry(self, clause: Clause) -> Entry:
        phrase = clause.phrase
        entry = self.entry_of(phrase)
        if not entry.forms and not phrase.form and phrase.lemma not in self.lexicon.forms:
            raise self.error(phrase.node, "has no such verb; give one infinitive, as in 'читать'")
        if phrase.reflexive and not phrase.lemma.endswith(("ся", "сь")):
            found = self.morphology.find(reflexive(phrase.lemma), "VERB")
            if found is None:
                raise self.error(
                    phrase.node, "has no reflexive of this verb; give it the object себя"
                )
            return found
        if phrase.passive and "transitive" not in entry.flags and phrase.lemma != "управлять":
            raise self.error(phrase.node, "has no passive of a verb that takes no direct object")
        if (
            phrase.lemma in ("болеть", "заболеть")
            and clause.subject
            and not self.is_animate(clause.subject)
        ):
            forms = {
                cell: form.replace("леет", "лит").replace("леют", "лят")
                for cell, form in entry.forms.items()
            }
            return replace(entry, forms=forms)
        return entry

    def _auxiliary(
        self, features: dict[str, str], head: Terminal, relation: str = "aux"
    ) -> Terminal:
        word = self.inflect(self.entry("быть", "VERB"), features)
        word.upos, word.relation, word.head = "AUX", relation, head
        return word

    def _participle(self, clause: Clause, entry: Entry) -> Terminal:
        features = {"Tense": "Past", "VerbForm": "Part", "Voice": "Pass"}
        return self.head_word(clause.phrase, short_features(clause.agreement) | features, entry)

    def _infinitive(self, clause: Clause, entry: Entry) -> tuple[Terminal, list[Terminal]]:
        phrase = clause.phrase
        if phrase.passive and is_perfective(entry, ""):
            head = self._participle(clause, entry)
            return head, [self._auxiliary({"VerbForm": "Inf"}, head, "aux:pass"), head]
        head = self.head_word(phrase, {"VerbForm": "Inf"} | self._voice(phrase), entry)
        return head, [head]

    def _voice(self, phrase: Phrase) -> dict[str, str]:
        return {"Voice": "Pass"} if phrase.passive else {}

    def _not_finite(self, clause: Clause, entry: Entry) -> tuple[Terminal, list[Terminal]]:
        phrase, slot = clause.phrase, clause.slot
        perfective = is_perfective(entry, phrase.tense or "Pres")
        tense = "Past" if perfective or phrase.tense == "Past" else "Pres"
        if phrase.verb_form == "Part":
            features = self.agreeing(
                slot.agreement or Agreement(), slot.case or "Nom", self.is_animate(slot.governor)
            )
            features |= {
                "Tense": tense,
                "VerbForm": "Part",
                "Voice": "Pass" if phrase.passive else "Act",
            }
        elif self.is_converb(phrase, slot):
            features = {"Tense": tense, "VerbForm": "Conv"} | self._voice(phrase)
        else:
            return self._infinitive(clause, entry)
        head = self.head_word(phrase, features, entry)
        return head, [head]

    def _finite(
        self, clause: Clause, entry: Entry, tense: str, timeless: bool = False
    ) -> tuple[Terminal, list[Terminal]]:
        phrase, agreement = clause.phrase, clause.agreement
        perfective = is_perfective(entry, tense)
        if phrase.passive and perfective:
            head = self._participle(clause, entry)
            if tense == "Pres":
                return head, [head]
            return head, [
                self._auxiliary(finite_features(tense, agreement), head, "aux:pass"),
                head,
            ]
        if tense == "Fut" and not perfective and entry.lemma != "быть":
            head, group = self._infinitive(clause, entry)
            return head, [self._auxiliary(finite_features(tense, agreement), head), *group]
        if tense == "Pres" and perfective and not phrase.form:
            if not timeless:
                advice = "give the tense 'Past' or 'Fut', or an imperfective verb"
                raise self.error(phrase.node, f"has no present of a perfective verb; {advice}")
            tense = "Fut"
        head = self.head_word(
            phrase, finite_features(tense, agreement) | self._voice(phrase), entry
        )
        # An amount needs no verb: у нас мало времени, ему 20 лет.
        count = clause.subject.count if clause.subject else None
        amount = count and (clause.recipient or count.lemma in ("много", "мало", "немало"))
        stated = clause.existential and not amount
        silent = entry.lemma == "быть" and tense == "Pres" and not (stated or phrase.form)
        return head, [] if silent else [head]

    def _modal(self, clause: Clause, tense: str, head: Terminal) -> list[Terminal]:
        phrase, agreement = clause.phrase, clause.agreement
        personal = clause.subject is not None or bool(phrase.person or phrase.number)
        usual = {"Pot": ("можно", "мочь"), "Nec": ("нужно", "должен")}.get(phrase.mood, ("", ""))
        modal = phrase.modal or usual[personal or not clause.main]
        if modal not in _MODALS:
            raise self.error(
                phrase.node, f"has no modal {modal!r}; use one of {', '.join(sorted(_MODALS))}"
            )
        lemma = _MODAL_LEMMAS.get(modal, modal)
        if modal in DATIVE_MODALS:
            if phrase.passive:
                raise self.error(phrase.node, f"has no passive with the modal {modal!r}")
            agreement = Agreement(gender="Neut")
        features = finite_features(tense, agreement)
        if lemma == "должен" or lemma in _PREDICATIVES:
            word = Terminal(lemma, lemma, "ADV")
            if lemma == "должен":
                word = self.inflect(self.entry(lemma, "ADJ"), short_features(agreement))
            said = [word] if tense == "Pres" else [word, self._auxiliary(features, head)]
        else:
            entry = self.entry(
                PERFECTIVE_MODALS.get(lemma, lemma) if tense == "Fut" else lemma, "VERB"
            )
            if tense == "Fut" and not is_perfective(entry, tense):
                said = [self._auxiliary(features, head), self.inflect(entry, {"VerbForm": "Inf"})]
            else:
                own = "Fut" if tense == "Pres" and is_perfective(entry, tense) else tense
                said = [self.inflect(entry, finite_features(own, agreement))]
        for word in said:
            word.head, word.relation = head, "aux"
        return said

    def _command(self, clause: Clause, entry: Entry) -> tuple[Terminal, list[Terminal]]:
        phrase, agreement = clause.phrase, clause.agreement
        perfective = is_perfective(entry, "")
        if phrase.passive and agreement.person != "3":
            raise self.error(phrase.node, "has no passive command")
        if agreement.person == "2":
            features = {"Mood": "Imp", "Number": agreement.number, "Person": "2", "VerbForm": "Fin"}
            head = self.head_word(phrase, features, entry)
            group = [head]
        elif agreement.person == "1" and not (
            perfective or phrase.negated or entry.lemma == "быть"
        ):
            head, group = self._infinitive(clause, entry)
        else:
            future = perfective or agreement.person == "1" or entry.lemma == "быть"
            head, group = self._finite(clause, entry, "Fut" if future else "Pres")
        return head, function_words("не" * phrase.negated, "PART", "advmod", head) + group
