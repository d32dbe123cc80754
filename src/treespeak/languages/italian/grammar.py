"""Italian: its function words, clitic clusters, the choice of auxiliary, and commands."""

import re
from pathlib import Path
from types import ModuleType
from typing import ClassVar

from treespeak.grammar.clauses import Clause
from treespeak.grammar.phrases import Phrase, Slot
from treespeak.grammar.tables import rows, words
from treespeak.grammar.terminals import Constituent, Terminal, function_words, fuse
from treespeak.languages.italian import numerals
from treespeak.languages.italian.morphology import MORPHOLOGY
from treespeak.languages.italian.sandhi import sandhi
from treespeak.languages.romance.clauses import FAR_SUBJECT, Fields
from treespeak.languages.romance.grammar import RomanceGrammar
from treespeak.languages.romance.tables import paradigms, personal_pronouns, read_classes
from treespeak.languages.romance.verb_groups import Verb
from treespeak.trees.tree import Node

_IN_CLUSTER = dict(rows("mi me, ti te, ci ce, vi ve, si se, gli glie, le glie"))
_WITH_CLITICS = re.compile(r"(\w+[aei]r)(se|ce(?=la))(ne|la)")
_SHORT_COMMANDS = {"dai": "da", "fai": "fa", "stai": "sta", "vai": "va", "di'": "di", "dì": "di"}


class Italian(RomanceGrammar):
    name = "Italian"
    locale = "it"
    morphology = MORPHOLOGY
    number_words: ClassVar[ModuleType] = numerals
    classes = read_classes(Path(__file__).with_name("classes.toml"))
    of, by, that = "di", "da", "che"
    more, non, negator, nor, if_, minus = "più", "non", "non", "né", "se", "meno"
    comparatives: ClassVar = dict(
        rows("buono migliore, cattivo peggiore, bene meglio, male peggio, molto più, poco meno")
    )

    definite_article, indefinite_article, whose = "il", "uno", "cui"
    possessive_article = True
    value_articles = ("date", "time", "percent")
    predeterminers = words("tutto entrambi")
    determiners = paradigms(
        """il la i le, uno una dei delle, questo questa questi queste, quello quella quelli quelle,
        mio mia miei mie, tuo tua tuoi tue, suo sua suoi sue, nostro nostra nostri nostre,
        vostro vostra vostri vostre, loro, proprio propria propri proprie, cui, che, ogni -,
        tutto tutta tutti tutte, qualche -, qualsiasi -, qualunque -, alcuno alcuna alcuni alcune,
        nessuno nessuna - -, ciascuno ciascuna - -, altro altra altri altre, più, meno, abbastanza,
        molto molta molti molte, poco poca pochi poche, tanto tanta tanti tante, quale quali,
        troppo troppa troppi troppe, quanto quanta quanti quante, stesso stessa stessi stesse,
        parecchio parecchia parecchi parecchie, - - vari varie, - - diversi diverse, tale tali,
        - - entrambi entrambe, certo certa certi certe"""
    )
    aliases: ClassVar = dict(
        rows("lo il, l' il, un uno, quel quello, nessun nessuno, ciascun ciascuno, alcun alcuno")
    )

    personals = personal_pronouns(
        """io 1 Sing - mi mi mi me mio, tu 2 Sing - ti ti ti te tuo,
        lui 3 Sing Masc lo gli si lui suo, lei 3 Sing Fem la le si lei suo,
        noi 1 Plur - ci ci ci noi nostro, voi 2 Plur - vi vi vi voi vostro,
        loro 3 Plur - li/le gli si loro loro, Lei 3 Sing - la le si Lei suo,
        egli 3 Sing Masc lo gli si lui suo, ella 3 Sing Fem la le si lei suo,
        esso 3 Sing Masc lo gli si esso suo, essa 3 Sing Fem la le si essa suo,
        essi 3 Plur Masc li gli si essi loro, esse 3 Plur Fem le gli si esse loro"""
    )
    object_forms: ClassVar = dict(
        rows("mi io, me io, ti tu, te tu, lo lui, gli lui, la lei, le esse, vi voi, li loro")
    )
    stressed_reflexive = "sé"
    pronouns = paradigms(
        """ciò, chi, che, cosa, che_cosa, cui, dove, niente, nulla, qualcosa, chiunque,
        qualcuno qualcuna - -, ognuno ognuna - -, il_quale la_quale i_quali le_quali"""
    )
    relatives = ("che", "che", "cui")
    clitic_order = "mi ti gli vi ci si lo la li le ne".split()  # noqa: SIM905

    copulas = ("essere",)
    existentials = words("essere")
    existential_verb = ("essere", "ci")
    have, be = "avere", "essere"
    progressive = ("stare", "Ger", "")
    modals: ClassVar = {"Pot": "potere", "Nec": "dovere"}
    pronominal = re.compile(r"(\w+r)si\b")
    negators = words("non")
    negative_adverbs = classes["adverbs.negative"]
    early_adverbs = classes["adverbs.short"]
    question_words = words("chi che cosa che_cosa quale quanto dove quando come perché")
    relative_words = words("che cui il_quale dove")
    question_verbs = classes["verbs.asking"]
    subject_control = classes["verbs.subject_control"]
    object_control = words("aiutare invitare obbligare autorizzare convincere vedere lasciare")
    judging = words("""
        accusare criticare lodare perdonare premiare punire ringraziare scusare
    """)
    disjunctions = words("o oppure")
    before_infinitive: ClassVar = {"prima": "prima di", "invece": "invece di"}
    before_clause: ClassVar = dict(rows("prima_di prima_che, per affinché"))

    def infinitive(self, stem: str) -> str:
        return stem + "re" if self.morphology.find(stem + "re", "VERB") else stem + "e"

    def settle(self, phrase: Phrase) -> None:
        if phrase.determiner in ("del", "della", "dello", "dell'"):
            phrase.determiner, phrase.definite = "", "Partitive"
        elif phrase.determiner in ("gli", "degli"):
            phrase.determiner = "i" if phrase.determiner == "gli" else "dei"
        elif phrase.kind == "list" and phrase.lemma == "ed":
            phrase.lemma = "e"
        elif phrase.kind == "clause" and phrase.lemma == "esserci":
            phrase.lemma = self.be
        elif phrase.kind == "clause" and (match := _WITH_CLITICS.fullmatch(phrase.lemma)):
            self._settle_clitics(phrase, *match.groups())
        for each in (phrase.object, phrase.recipient):
            if each and each.lemma == "ci":
                each.lemma = "noi"
        super().settle(phrase)

    def _settle_clitics(self, phrase: Phrase, stem: str, first: str, second: str) -> None:
        """Those of andarsene, farcela and cavarsela."""
        phrase.lemma = stem + ("si" if first == "se" else "e")
        for lemma in ("ci" * (first == "ce"), "ne" * (second == "ne")):
            if lemma:
                phrase.modifiers.append(Phrase(Node(lemma, "PRON"), "pronoun", lemma, "PRON"))
        if second == "la" and phrase.object:
            raise self.error(phrase.node, "has no other object beside this verb's 'la'")
        if second == "la":
            phrase.object = Phrase(Node("essa", "PRON"), "pronoun", "essa", "PRON")
            self.settle(phrase.object)

    def is_bare_place(self, phrase: Phrase, slot: Slot) -> bool:
        singular = self.agreement(phrase).number == "Sing"
        return slot.preposition == "in" and singular and not phrase.dependents()

    def unasked_article(self, phrase: Phrase, slot: Slot, possessive: str) -> str:
        another = phrase.determiner == "altro" and phrase.number != "Plur"
        return super().unasked_article(phrase, slot, possessive) or ("Ind" if another else "")

    def article_before(self, possessive: str, phrase: Phrase) -> bool:
        """Mia madre, but la loro madre and le mie sorelle."""
        kin = self.is_in("nouns.kin", phrase.lemma) and phrase.number != "Plur"
        return not kin or possessive in ("loro", "cui", "proprio") or bool(phrase.modifiers)

    def article(
        self, phrase: Phrase, slot: Slot, definite: str, head: Terminal, adjectives: bool
    ) -> list[Terminal]:
        mass = self.is_in("nouns.mass", phrase.lemma) and phrase.number != "Plur"
        if definite == "Ind" and mass and not (phrase.modifiers or phrase.count or phrase.owner):
            definite = "Partitive"
        some = definite == "Partitive" or (
            definite == "Ind" and self.agreement(phrase).number == "Plur"
        )
        if some and slot.preposition.split(" ")[-1] in (self.of, self.by, "senza"):
            return []
        if definite == "Partitive":
            of = function_words(self.of, "DET", "det", head)
            return of + super().article(phrase, slot, "Def", head, adjectives)
        return super().article(phrase, slot, definite, head, adjectives)

    def with_preposition(self, said: Constituent, phrase: Phrase, slot: Slot) -> list[Terminal]:
        if self.is_personal(phrase.first) and self.is_in("prepositions.with_di", slot.preposition):
            said.words = function_words(self.of, "ADP", "case", said.head) + said.words
        return super().with_preposition(said, phrase, slot)

    def make_existential(self, clause: Clause) -> None:
        """What there is stays the subject: ci sono."""
        if clause.subject is None:
            super().make_existential(clause)

    def negatives(self, clause: Clause) -> list[Phrase]:
        """In a question, mai is "ever"."""
        found = super().negatives(clause)
        ever = clause.question and not clause.phrase.negated
        return [each for each in found if not (ever and each.lemma == "mai")]

    def adjust_verb(self, clause: Clause, verb: Verb) -> None:
        phrase, below, thing = clause.phrase, clause.complement, clause.object
        if "Prog" in verb.aspect and (verb.aspect != "Prog" or verb.tense == "Past"):
            cause = "has no progressive in the perfect or the passato remoto; use tense='Imp'"
            raise self.error(phrase.node, cause)
        if below and below.kind == "clause" and self.is_in("verbs.modal", verb.lemma):
            own = not (below.is_finite or below.reflexive or below.lemma == self.be)
            verb.with_be = own and self.takes_be(below.lemma, below.object is not None)
        elif self.is_in("verbs.phase", verb.lemma) and not verb.reflexive:
            person = clause.agreement.person != "3" or (
                clause.subject and self.is_human(clause.subject)
            )
            verb.with_be &= not (below or person or self.is_personal(clause.subject))
        verb.participle = clause.agreement if verb.with_be else None
        clitic = thing and self.is_clitic(thing) and not thing.reflexive
        if thing and clitic and self.agreement(thing).person == "3":
            verb.participle = None if verb.modal else self.agreement(thing)

    def modal_takes_be(self, verb: Verb) -> bool:
        return verb.with_be and not (verb.reflexive or verb.passive or verb.lemma == self.be)

    def passive_auxiliary(self, verb: Verb) -> str:
        return "venire" if "Prog" in verb.aspect else self.be

    def command_features(self, verb: Verb, features: dict[str, str], node: Node) -> dict[str, str]:
        """Non toccare, but non toccate."""
        person = features["Person"] + features["Number"]
        if person == "2Sing" and verb.negated:
            return {"VerbForm": "Inf"}
        return features if person[0] == "2" else features | {"Mood": "Sub", "Tense": "Pres"}

    def future_condition(self, verb: Verb) -> None:
        """Se pioverà keeps its future."""

    def is_enclitic(self, verb: Verb, host: Terminal) -> bool:
        return host.features["VerbForm"] != "Fin" or (
            verb.mood == "Imp" and verb.agreement.person != "3"
        )

    def order_clitics(self, clitics: list[Terminal]) -> list[Terminal]:
        def place(word: Terminal) -> int:
            dative = word.form == "le" and word.features.get("Case") == "Dat"
            return self.clitic_order.index("gli" if dative else word.form)

        clitics = sorted(clitics, key=place)
        if len(clitics) > 1 and clitics[-1].form in ("lo", "la", "li", "le", "ne"):
            first = clitics[-2]
            first.form = _IN_CLUSTER.get(first.form, first.form)
            if first.form == "glie":
                first.space_after = False
        return clitics

    def enclisis(self, host: Terminal, clitics: list[Terminal]) -> list[Terminal]:
        clitics = self.order_clitics(clitics)
        stem, ending = host.form, "".join(each.form for each in clitics)
        if host.features["VerbForm"] == "Inf":
            stem = re.sub("(?<=r)re$|e$", "", stem)
        elif stem in _SHORT_COMMANDS:
            stem = _SHORT_COMMANDS[stem] + ending[0] * (ending[0] != "g")
        fuse([host, *clitics], stem + ending)
        return [host, *clitics]

    def question_subject(self, fields: Fields) -> float | None:
        fronted = fields.clause.fronted
        return FAR_SUBJECT if fronted and fronted.lemma != "perché" else None

    def sandhi(self, words: list[Terminal]) -> list[Terminal]:
        return sandhi(words)


GRAMMAR = Italian
