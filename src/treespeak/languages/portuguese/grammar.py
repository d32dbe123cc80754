"""Portuguese: its function words, the place of clitics, and the future subjunctive."""

import re
from decimal import Decimal
from pathlib import Path
from types import ModuleType
from typing import ClassVar

from treespeak.grammar.clauses import Clause
from treespeak.grammar.phrases import Phrase, Slot
from treespeak.grammar.tables import rows, words
from treespeak.grammar.terminals import Constituent, Terminal, fuse
from treespeak.languages.portuguese import numerals
from treespeak.languages.portuguese.model_rules import attach_pronouns
from treespeak.languages.portuguese.morphology import MORPHOLOGY
from treespeak.languages.portuguese.sandhi import sandhi
from treespeak.languages.romance.clauses import NEAR_SUBJECT, Fields
from treespeak.languages.romance.grammar import RomanceGrammar
from treespeak.languages.romance.tables import paradigms, personal_pronouns, read_classes
from treespeak.languages.romance.verb_groups import Verb

_CLUSTERS = {"me": "m", "te": "t", "lhe": "lh", "lhes": "lh", "nos": "no-l", "vos": "vo-l"}
_FUTURE = re.compile(r"(.*r)(ei|ás|á|emos|eis|ão|ias?|íamos|íeis|iam)")


class Portuguese(RomanceGrammar):
    name = "Portuguese"
    locale = "pt"
    morphology = MORPHOLOGY
    number_words: ClassVar[ModuleType] = numerals
    classes = read_classes(Path(__file__).with_name("classes.toml"))
    more, non, negator, nor, if_, minus = "mais", "não", "não", "nem", "se", "menos"
    comparatives: ClassVar = dict(
        rows(
            """bom melhor, mau pior, ruim pior, grande maior, pequeno menor, bem melhor, mal pior,
            muito mais, pouco menos"""
        )
    )
    quotes = ("“", "”", ":")

    definite_article, indefinite_article, whose = "o", "um", "cujo"
    possessive_article, singular_percentages = True, False
    value_articles, date_preposition = ("time",), "em"
    predeterminers = words("todo ambos")
    determiners = paradigms(
        """o a os as, um uma uns umas, este esta estes estas, esse essa esses essas,
        aquele aquela aqueles aquelas, meu minha meus minhas, teu tua teus tuas, seu sua seus suas,
        nosso nossa nossos nossas, vosso vossa vossos vossas, cujo cuja cujos cujas, cada -, que,
        todo toda todos todas, algum alguma alguns algumas, nenhum nenhuma nenhuns nenhumas,
        qualquer quaisquer, outro outra outros outras, muito muita muitos muitas, mais, menos,
        pouco pouca poucos poucas, tanto tanta tantos tantas, quanto quanta quantos quantas,
        mesmo mesma mesmos mesmas, demasiado demasiada demasiados demasiadas, bastante bastantes,
        - - vários várias, - - ambos ambas, certo certa certos certas, tal tais, qual quais,
        - - diversos diversas, - demais"""
    )
    late_possessives: ClassVar = {each: each for each in words("meu teu seu nosso vosso")}

    personals = personal_pronouns(
        """eu 1 Sing - me me me mim meu, tu 2 Sing - te te te ti teu,
        ele 3 Sing Masc o lhe se ele seu, ela 3 Sing Fem a lhe se ela seu,
        nós 1 Plur - nos nos nos nós nosso, vós 2 Plur - vos vos vos vós vosso,
        eles 3 Plur Masc os lhes se eles seu, elas 3 Plur Fem as lhes se elas seu,
        você 3 Sing - o/a lhe se você seu, vocês 3 Plur - os/as lhes se vocês seu"""
    )
    object_forms: ClassVar = dict(
        rows(
            """me eu, mim eu, te tu, ti tu, o ele, lhe ele, a ela, nos nós, vos vós, os eles,
            lhes eles, as elas"""
        )
    )
    stressed_reflexive = "si"
    pronouns = paradigms(
        """isto, isso, aquilo, algo, alguém, nada, ninguém, tudo, que, o_que, quem, onde, quando,
        a_gente, todo_mundo, alguma_coisa, qual quais, o_qual a_qual os_quais as_quais,
        cada_um cada_uma - -"""
    )
    relatives = ("que", "que", "que")
    clitic_order = "se me te nos vos lhe lhes o a os as".split()  # noqa: SIM905

    copulas = ("ser", "estar")
    existentials = words("ser haver")
    existential_verb = ("haver", "")
    have, be = "ter", "ser"
    progressive = ("estar", "Ger", "")
    modals: ClassVar = {"Pot": "poder", "Nec": "dever"}
    clitic_barriers = ("modal", "progressive")
    perfect_modals = False
    pronominal = re.compile(r"(\w*r)-se\b")
    negators = words("não")
    negative_adverbs = classes["adverbs.negative"]
    early_adverbs = classes["adverbs.preverbal"]
    question_words = words("que o_que quem qual quanto onde aonde quando como por_que porque")
    relative_words = words("que quem o_qual cujo onde quando")
    question_verbs = classes["verbs.asking"]
    subject_control = classes["verbs.subject_control"]
    object_control = words("ajudar convidar obrigar autorizar incentivar forçar ver deixar")
    judging = words("""
        acusar agradecer criticar culpar elogiar felicitar parabenizar perdoar punir
    """)
    disjunctions = words("ou")
    before_infinitive: ClassVar = {"antes": "antes de", "depois": "depois de"}
    before_clause: ClassVar = dict(
        rows("antes_de antes_que, depois_de depois_que, apesar_de embora")
    )

    def is_plural(self, amount: Decimal) -> bool:
        return not 0 < abs(amount) < 2

    def nominal(self, phrase: Phrase, slot: Slot) -> Constituent:
        """Seu is the subject's own or the reader's. Anyone else's is dele."""
        owner, subject = phrase.owner, slot.subject
        if owner and owner.lemma in ("ele", "ela", "eles", "elas") and not owner.reflexive:
            own = self.agreement(owner)
            alike = subject and (subject.person, subject.number) == (own.person, own.number)
            if not (subject and alike and subject.gender in ("", own.gender)):
                owner.preposition = self.of
        return super().nominal(phrase, slot)

    def pronoun_lemma(self, phrase: Phrase, slot: Slot) -> str:
        return "o que" if phrase.lemma == "que" and not slot.preposition else phrase.lemma

    def settle_marker(self, phrase: Phrase) -> None:
        """After a preposition, the infinitive has its own subject: antes de eles chegarem."""
        unmarked = phrase.tense in ("", "Pres") and not (phrase.mood or phrase.verb_form)
        if phrase.preposition and not phrase.preposition.endswith(self.that) and unmarked:
            phrase.verb_form, phrase.tense = "Inf", ""
        super().settle_marker(phrase)

    def future_condition(self, verb: Verb) -> None:
        verb.mood = "Sub"

    def subjunctive_tense(self, verb: Verb) -> None:
        verb.tense = verb.tense.replace("Past", "Imp")

    def adjust_verb(self, clause: Clause, verb: Verb) -> None:
        verb.personal = verb.form == "Inf" and bool(clause.subject or clause.phrase.person)
        if verb.tense == "Past" and "Perf" in verb.aspect and not verb.modal:
            verb.tense = "Imp"  # The pluperfect is tinha feito: there is no teve feito.
        doubted = any(each.lemma == "talvez" for each in (*clause.opening, *clause.modifiers))
        if verb.mood == "Ind" and doubted:
            verb.mood, verb.tense = "Sub", "Pres" if verb.tense in ("Pres", "Fut") else "Imp"
        if verb.mood == "Sub" and verb.tense == "Pres" and clause.slot.conjunction == self.if_:
            verb.tense = "Fut"

    def place_subject(self, fields: Fields) -> None:
        if not fields.verb.personal:
            super().place_subject(fields)

    def question_subject(self, fields: Fields) -> float | None:
        clause = fields.clause
        if clause.fronted is None or clause.subject is None:
            return None
        if clause.fronted is clause.complement:
            return NEAR_SUBJECT
        alone = (
            not any(words for _, _, words in fields.late) and clause.fronted is not clause.object
        )
        reason = clause.fronted.lemma.startswith("por")
        return (
            NEAR_SUBJECT if alone and not reason and not self.is_personal(clause.subject) else None
        )

    def follows_host(self, fields: Fields) -> bool:
        """A clitic follows its verb, unless a word before the verb draws it."""
        clause, group = fields.clause, fields.group
        if group.host is not group.words[0]:
            return True
        if fields.preverbal or not clause.finite:
            return not (fields.preverbal or fields.verb.personal)
        subject = clause.subject
        drawn = subject and (
            self.is_negative(subject)
            or self.is_in("pronouns.proclitic", subject.determiner or subject.lemma)
        )
        future = fields.verb.mood == "Cnd" or fields.verb.tense == "Fut"
        if future and fields.subject:  # plainer than a clitic inside the verb
            return False
        return clause.main and not (drawn or fields.fronted or fields.marker)

    def order_clitics(self, clitics: list[Terminal]) -> list[Terminal]:
        clitics = super().order_clitics(clitics)
        if len(clitics) == 2 and clitics[0].form in _CLUSTERS and clitics[1].form[0] in "oa":
            fuse(clitics, _CLUSTERS[clitics[0].form] + clitics[1].form)
        return clitics

    def enclisis(self, host: Terminal, clitics: list[Terminal]) -> list[Terminal]:
        """In the future and the conditional they go inside the verb: enviá-lo-ei."""
        clitics = self.order_clitics(clitics)
        forms = [each.token or each.form for each in clitics if not each.fused]
        future = host.features.get("Mood") == "Cnd" or host.features.get("Tense") == "Fut"
        parts = _FUTURE.fullmatch(host.form) if future else None
        stem, ending = (parts[1], [parts[2]]) if parts else (host.form, [])
        joined = attach_pronouns([stem, *forms]) or "-".join([stem, *forms])
        clitics[0].token = ""
        fuse([host, *clitics], "-".join([joined, *ending]))
        return [host, *clitics]

    def sandhi(self, words: list[Terminal]) -> list[Terminal]:
        return sandhi(words)


GRAMMAR = Portuguese
