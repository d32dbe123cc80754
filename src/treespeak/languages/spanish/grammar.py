"""Spanish: its function words, the personal a, doubled clitics, hay, and the opening ¿."""

import re
from pathlib import Path
from types import ModuleType
from typing import ClassVar

from treespeak.grammar.clauses import Clause
from treespeak.grammar.phrases import Phrase, Slot
from treespeak.grammar.tables import rows, words
from treespeak.grammar.terminals import Constituent, Terminal, fuse
from treespeak.languages.romance.clauses import FAR_SUBJECT, NEAR_SUBJECT, OBJECT, Fields
from treespeak.languages.romance.grammar import RomanceGrammar
from treespeak.languages.romance.tables import paradigms, personal_pronouns, read_classes
from treespeak.languages.romance.verb_groups import Verb, VerbGroup
from treespeak.languages.spanish import numerals
from treespeak.languages.spanish.model_rules import attach_pronouns
from treespeak.languages.spanish.morphology import MORPHOLOGY
from treespeak.languages.spanish.sandhi import sandhi

_OPENING_MARKS = {"Int": "¿", "Exc": "¡"}


class Spanish(RomanceGrammar):
    name = "Spanish"
    locale = "es"
    morphology = MORPHOLOGY
    number_words: ClassVar[ModuleType] = numerals
    classes = read_classes(Path(__file__).with_name("classes.toml"))
    more, non, negator, nor, if_, minus = "más", "no", "no", "ni", "si", "menos"
    comparatives: ClassVar = dict(
        rows("bueno mejor, malo peor, bien mejor, mal peor, mucho más, poco menos")
    )

    definite_article, indefinite_article, whose = "el", "un", "cuyo"
    predeterminers = words("todo")
    determiners = paradigms(
        """el la los las, un una unos unas, este esta estos estas, ese esa esos esas,
        aquel aquella aquellos aquellas, mi mis, tu tus, su sus, nuestro nuestra nuestros nuestras,
        vuestro vuestra vuestros vuestras, mío mía míos mías, tuyo tuya tuyos tuyas,
        suyo suya suyos suyas, cuyo cuya cuyos cuyas, todo toda todos todas, cada -, qué,
        algún alguna algunos algunas, ningún ninguna ningunos ningunas, cualquier -,
        otro otra otros otras, mucho mucha muchos muchas, poco poca pocos pocas, más, menos, demás,
        tanto tanta tantos tantas, cuánto cuánta cuántos cuántas, mismo misma mismos mismas,
        demasiado demasiada demasiados demasiadas, bastante bastantes, suficiente suficientes,
        - - varios varias, - - ambos ambas, cierto cierta ciertos ciertas, tal tales,
        dicho dicha dichos dichas, cuál cuáles, - - diversos diversas, - - distintos distintas"""
    )
    aliases: ClassVar = dict(
        rows("uno un, vario varios, alguno algún, ninguno ningún, cualquiera cualquier")
    )
    late_possessives: ClassVar = dict(
        rows("mi mío, tu tuyo, su suyo, nuestro nuestro, vuestro vuestro")
    )

    personals = personal_pronouns(
        """yo 1 Sing - me me me mí mi, tú 2 Sing - te te te ti tu,
        él 3 Sing Masc lo le se él su, ella 3 Sing Fem la le se ella su,
        nosotros 1 Plur Masc nos nos nos nosotros nuestro,
        nosotras 1 Plur Fem nos nos nos nosotras nuestro,
        vosotros 2 Plur Masc os os os vosotros vuestro,
        vosotras 2 Plur Fem os os os vosotras vuestro,
        ellos 3 Plur Masc los les se ellos su, ellas 3 Plur Fem las les se ellas su,
        usted 3 Sing - lo/la le se usted su, ustedes 3 Plur - los/las les se ustedes su,
        ello 3 Sing Masc lo le se ello su"""
    )
    object_forms: ClassVar = dict(
        rows(
            """me yo, mí yo, te tú, ti tú, lo él, le él, la ella, nos nosotros, os vosotros,
            los ellos, les ellos, las ellas"""
        )
    )
    stressed_reflexive = "sí"
    pronouns = paradigms(
        """esto, eso, aquello, algo, alguien, nada, nadie, qué, que, donde, cuando, cualquiera,
        quién quiénes, quien quienes, cuál cuáles, uno una unos unas, todo_el_mundo, lo_que,
        alguno alguna algunos algunas, ninguno ninguna - -, cada_uno cada_una - -,
        el_que la_que los_que las_que, el_cual la_cual los_cuales las_cuales,
        el_mío la_mía los_míos las_mías, el_tuyo la_tuya los_tuyos las_tuyas,
        el_suyo la_suya los_suyos las_suyas, el_nuestro la_nuestra los_nuestros las_nuestras"""
    )
    relatives = ("que", "que", "el que")
    clitic_order = "se te os me nos le les lo la los las".split()  # noqa: SIM905

    copulas = ("ser", "estar")
    existentials = words("ser haber")
    existential_verb = ("haber", "")
    have, be = "haber", "ser"
    progressive = ("estar", "Ger", "")
    modals: ClassVar = {"Pot": "poder", "Nec": "deber"}
    pronominal = re.compile(r"(\w*[aeií]r)se\b")
    marks_clauses = True
    negators = words("no")
    negative_adverbs = classes["adverbs.negative"]
    early_adverbs = classes["adverbs.preverbal"]
    question_words = words("qué quién cuál cuánto dónde adónde cuándo cómo por_qué para_qué")
    relative_words = words("que quien el_que el_cual cuyo donde cuando")
    question_verbs = classes["verbs.asking"]
    subject_control = classes["verbs.subject_control"]
    object_control = words("ayudar invitar obligar autorizar animar forzar ver dejar")
    judging = words("acusar agradecer castigar criticar culpar felicitar perdonar premiar")
    disjunctions = words("o u")
    before_infinitive: ClassVar = {"antes": "antes de", "después": "después de"}
    before_clause: ClassVar = {"antes": "antes de que", "después": "después de que"}

    def settle(self, phrase: Phrase) -> None:
        if phrase.kind == "list":
            phrase.lemma = {"e": "y", "u": "o"}.get(phrase.lemma, phrase.lemma)
        for each in list(phrase.modifiers):
            if each.lemma == "ojalá" and phrase.kind == "clause" and not phrase.conjunction:
                phrase.conjunction, phrase.mood = each.lemma, phrase.mood or "Sub"
                phrase.modifiers.remove(each)
            elif each.lemma == "también" and phrase.negated:
                each.lemma = "tampoco"
            elif each.lemma == "mucho" and phrase.kind in ("adjective", "adverb"):
                compared = phrase.degree or phrase.lemma in (*self.comparatives.values(), "mayor")
                each.lemma = "mucho" if compared or phrase.lemma in ("antes", "después") else "muy"
        super().settle(phrase)
        lemmas = [phrase.determiner, *(each.lemma for each in phrase.modifiers)]
        if phrase.definite == "Ind" and "otro" in lemmas:
            phrase.definite = ""  # Otro is indefinite by itself.

    def object_preposition(self, clause: Clause, thing: Phrase) -> str:
        governed = super().object_preposition(clause, thing)
        return governed or (self.to if self._takes_personal_a(clause, thing.first) else "")

    def _takes_personal_a(self, clause: Clause, thing: Phrase) -> bool:
        verb = clause.phrase
        if self.is_personal(thing):
            return True
        if not thing.is_nominal or self.verb_is("verbs.no_personal_a", verb):
            return False
        if self.is_in("verbs.linking", verb.lemma) and verb.lemma != "seguir":
            return False
        if thing.kind == "name":
            return self._names_a_person(verb, thing)
        if thing.antecedent and thing.lemma in ("", self.that):
            # Without it, a bare que could be read as the subject.
            alike = clause.subject is None and clause.agreement.person == "3"
            return self.is_human(thing.antecedent) and (alike or thing.antecedent.kind == "name")
        if thing.kind == "pronoun":
            return self.is_human(thing) or (thing.lemma == "todo" and thing.number == "Plur")
        if self.is_in("nouns.collective", thing.lemma):
            known = thing.definite or thing.owner or thing.determiner
            return bool(known) and self.verb_is("verbs.of_people", verb)
        specific = thing.definite == "Def" or thing.owner or thing.determiner
        vague = thing.determiner in ("cuánto", "más", "menos", "qué")
        some = (thing.definite or thing.count) and not self.verb_is("verbs.seeking", verb)
        return self.is_human(thing) and bool((specific and not vague) or some)

    def _names_a_person(self, verb: Phrase, name: Phrase) -> bool:
        entry = self.entry_of(name)
        if "Animacy" in name.features or entry.flags & {"human", "place"}:
            return self.is_human(name)
        person = bool(name.gender) or not (name.definite or self.verb_is("verbs.of_things", verb))
        if not name.gender:
            self.guess(
                "word", name.node, f"{name.lemma!r} was taken for {'a' if person else 'no'} person"
            )
        return person

    def pronoun(self, phrase: Phrase, slot: Slot) -> Constituent:
        said = super().pronoun(phrase, slot)
        if said.head.form == "sí" and not phrase.modifiers:
            said.words += [
                self.determiner_word("mismo", slot.subject or self.agreement(phrase), said.head)
            ]
        return said

    def verb_group(self, verb: Verb, phrase: Phrase | None = None) -> VerbGroup:
        group = super().verb_group(verb, phrase)
        if verb.lemma == "haber" and group.main.form == "ha":
            group.main.form = "hay"
        elif verb.mood == "Imp" and group.main.form == "vayamos" and not verb.negated:
            group.main.form = "vamos"
        return group

    def order_clitics(self, clitics: list[Terminal]) -> list[Terminal]:
        clitics = super().order_clitics(clitics)
        if len(clitics) > 1 and clitics[-2].form in ("le", "les"):
            clitics[-2].form = "se"
        return clitics

    def enclisis(self, host: Terminal, clitics: list[Terminal]) -> list[Terminal]:
        said = [host, *self.order_clitics(clitics)]
        forms = [each.form for each in said]
        if forms[1] == "os" and forms[0].endswith("d") and forms[0] != "id":
            forms[0] = re.sub("i$", "í", forms[0][:-1])
            ending = {"a": "á", "e": "é"}.get(forms[0][-1], forms[0][-1])
            token = "".join(forms if len(forms) == 2 else [forms[0][:-1], ending, *forms[1:]])
        else:
            token = attach_pronouns(forms) or "".join(forms)
        fuse(said, token)
        return said

    def place_subject(self, fields: Fields) -> None:
        """A clitic doubles a stressed pronoun, and the one who likes: a Ana le gusta."""
        clause = fields.clause
        experienced = self.verb_is("verbs.subject_after", clause.phrase)
        for case, phrase in (("Acc", clause.object), ("Dat", clause.recipient)):
            if phrase is None or phrase not in self.said or fields.clitics or phrase.preposition:
                continue
            liking = experienced and case == "Dat"
            if liking or (
                self.is_personal(phrase.first) and self.said[phrase].words[0].form == self.to
            ):
                agreement = self.agreement(phrase)
                fields.clitics.append(self.clitic(self.personal(agreement), case, agreement.gender))
            if liking and not (clause.fronted or phrase.position) and clause.finite:
                fields.opening += self.extract(phrase, *(words for _, _, words in fields.late))
        cases = [each.features.get("Case") for each in fields.clitics]
        third = cases == ["Acc"] and fields.clitics[0].features["Person"] == "3"
        if third and clause.recipient and not clause.recipient.preposition:  # se lo dimos a Ana
            fields.clitics.append(
                self.clitic(self.personal(self.agreement(clause.recipient)), "Dat")
            )
        super().place_subject(fields)

    def question_subject(self, fields: Fields) -> float | None:
        clause = fields.clause
        below = clause.complement
        if self.is_personal(clause.subject):
            polite = clause.subject is not None and clause.subject.lemma.startswith("usted")
            return NEAR_SUBJECT if clause.fronted or polite else None
        if below and below is not clause.fronted and below.first.kind == "adjective":
            return OBJECT + 1
        if clause.fronted:
            return (
                FAR_SUBJECT
                if below and below.is_clause and below.first.object in (None, clause.fronted)
                else NEAR_SUBJECT
            )
        return None if clause.object or below else NEAR_SUBJECT

    def close(self, said: Constituent, clause_type: str) -> list[Terminal]:
        closed = super().close(said, clause_type)
        if clause_type not in _OPENING_MARKS:
            return closed
        return [self.mark(_OPENING_MARKS[clause_type], said.head, opening=True), *closed]

    def sandhi(self, words: list[Terminal]) -> list[Terminal]:
        return sandhi(words)


GRAMMAR = Spanish
