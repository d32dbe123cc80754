"""How Italian differs: partitives, the choice of auxiliary, commands and clitic clusters."""

import re
from decimal import Decimal

from treespeak.grammar.rules import Agreement, Clause, Constituent, Phrase, Slot, Terminal
from treespeak.grammar.terminals import function_words, fuse
from treespeak.languages.italian import WORDS, spelling
from treespeak.languages.italian.morphology import MORPHOLOGY
from treespeak.languages.romance.grammar import Romance
from treespeak.languages.romance.plans import FAR_SUBJECT, NEAR_SUBJECT, Fields, Verb
from treespeak.languages.romance.pronouns import is_clitic
from treespeak.languages.romance.verbs import takes_be
from treespeak.trees.tree import Node

_WITH_CLITICS = re.compile(r"(\w+[aei]r)(se(?=..)|ce(?=la)|ci$)(ne|la|)")
_TOWNS = {name: rest for name, *rest in WORDS.rows("spelling.towns")}
_IN_CLUSTER = dict(WORDS.rows("pairs.in_cluster"))
_SHORT_COMMANDS = dict(WORDS.rows("pairs.short_commands"))


class Italian(Romance, tables=WORDS, morphology=MORPHOLOGY):
    def settle(self, phrase: Phrase) -> None:
        if phrase.determiner in ("gli", "degli"):
            phrase.determiner = "i" if phrase.determiner == "gli" else "dei"
        elif phrase.kind == "clause" and phrase.lemma == "esserci":
            phrase.lemma = self.language.be
        elif phrase.kind == "clause" and (match := _WITH_CLITICS.fullmatch(phrase.lemma)):
            self._settle_clitics(phrase, *match.groups())
        if phrase.subject and phrase.subject.node.lemma == "si":
            self.omit(phrase.subject)
            phrase.subject, phrase.wording = None, phrase.wording | {"impersonal", "climbed"}
            phrase.person, thing = "3", phrase.object
            phrase.number = (
                thing.number if thing and thing.kind == "noun" else ""
            )  # si vendono libri
        for each in (phrase.object, phrase.recipient):
            if each and each.lemma == "ci":
                each.lemma = "noi"
        super().settle(phrase)

    def _settle_clitics(self, phrase: Phrase, stem: str, first: str, second: str) -> None:
        """Those of andarsene, farcela, cavarsela and volerci."""
        phrase.lemma = stem + ("si" if first == "se" else "e")
        for lemma in ("ci" * (first != "se"), "ne" * (second == "ne")):
            if lemma:
                phrase.modifiers.append(Phrase(Node(lemma, "PRON"), "pronoun", lemma, "PRON"))
        if stem == "voler" and phrase.subject:  # ci vogliono due ore
            phrase.subject.position = phrase.subject.position or "after"
        if second == "la" and phrase.object:
            raise self.error(phrase.node, "has no other object beside this verb's 'la'")
        if second == "la":
            phrase.object = Phrase(Node("essa", "PRON"), "pronoun", "essa", "PRON")
            self.settle(phrase.object)

    def phrase(self, phrase: Phrase, slot: Slot, marked: bool = True) -> Constituent:
        """A town's own article contracts: al Cairo."""
        last = (phrase.preposition or slot.preposition).split(" ")[-1]
        if phrase.lemma in _TOWNS and self.is_in("prepositions.contracting", last):
            (phrase.lemma, phrase.gender), phrase.definite = _TOWNS[phrase.lemma], "Def"
        return super().phrase(phrase, slot, marked)

    def is_bare_place(self, phrase: Phrase, slot: Slot) -> bool:
        singular = self.agreement(phrase).number == "Sing"
        return slot.preposition == "in" and singular and not phrase.dependents()

    def unasked_article(self, phrase: Phrase, slot: Slot, possessive: str) -> str:
        another = phrase.determiner == "altro" and phrase.number != "Plur"
        return super().unasked_article(phrase, slot, possessive) or ("Ind" if another else "")

    def article_before(self, possessive: str, phrase: Phrase) -> bool:
        """Mia madre, but la loro madre and le mie sorelle."""
        kin = self.is_in("nouns.kin", phrase.lemma) and phrase.number != "Plur"
        keeps = self.is_in("determiners.article_with_kin", possessive)
        return not kin or keeps or bool(phrase.modifiers)

    def article(
        self, phrase: Phrase, slot: Slot, definite: str, head: Terminal, adjectives: bool
    ) -> list[Terminal]:
        mass = self.is_in("nouns.mass", phrase.lemma) and phrase.number != "Plur"
        if definite == "Ind" and mass and not (phrase.modifiers or phrase.count or phrase.owner):
            definite = "Partitive"
        plural = self.agreement(phrase).number == "Plur"
        some = definite == "Partitive" or (definite == "Ind" and plural)
        if some and slot.preposition.split(" ")[-1] in ("di", "da", "senza"):
            return []
        if definite == "Partitive":
            of = function_words(self.language.of, "DET", "det", head)
            return of + super().article(phrase, slot, "Def", head, adjectives)
        return super().article(phrase, slot, definite, head, adjectives)

    def adjust_verb(self, clause: Clause, verb: Verb) -> None:
        phrase, below, thing = clause.phrase, clause.complement, clause.object
        if verb.aspect == "PerfProg":
            raise self.error(phrase.node, "has no progressive in the perfect; use tense='Imp'")
        if clause.agent and below and below.is_clause and self.verb_is("verbs.letting", phrase):
            raise self.error(phrase.node, "has no place for an agent beside this verb's infinitive")
        if (verb.aspect, verb.tense) == ("Prog", "Past"):  # It has no passato remoto.
            verb.tense = "Imp"
        chosen = not verb.wording.isdisjoint((self.language.be, self.language.have))
        modal = self.is_in("verbs.modal", verb.lemma)
        if modal and not chosen and below and below.kind == "clause":
            own = not (below.is_finite or below.reflexive or below.lemma == self.language.be)
            verb.with_be = own and takes_be(self, below.lemma, below.object is not None)
        elif self.is_in("verbs.phase", verb.lemma) and not (chosen or verb.reflexive):
            subject = clause.subject
            person = clause.agreement.person != "3" or (subject and self.is_human(subject))
            verb.with_be &= not (below or person or self.is_personal(subject))
        verb.participle = clause.agreement if verb.with_be else None
        if "impersonal" in verb.wording:  # si è mangiato, but si è andati
            verb.participle, verb.with_be = Agreement(number="Plur") if verb.with_be else None, True
            verb.agreement = verb.agreement if thing or clause.subject else Agreement()
        partitive = any(each.lemma == "ne" for each in phrase.modifiers)
        if thing and ("agreeing" in verb.wording or (partitive and thing.kind != "noun")):
            verb.participle = self.agreement(thing)  # ne ho lette tre
        clitic = thing and is_clitic(self, thing) and not thing.reflexive
        if thing and clitic and self.agreement(thing).person == "3":
            verb.participle = None if verb.modal else self.agreement(thing)

    def command_features(self, verb: Verb, features: dict[str, str], node: Node) -> dict[str, str]:
        """Non toccare, but non toccate."""
        person = features["Person"] + features["Number"]
        if person == "2Sing" and verb.negated:
            return {"VerbForm": "Inf"}
        return features if person[0] == "2" else features | {"Mood": "Sub", "Tense": "Pres"}

    def order_clitics(self, clitics: list[Terminal]) -> list[Terminal]:
        def place(word: Terminal) -> float:
            dative = word.form == "le" and word.features.get("Case") == "Dat"
            if word.relation == "expl:impers":  # lo si vede, but se ne vede
                return self.words.clitic_order.index("ne") - 0.5
            return self.words.clitic_order.index("gli" if dative else word.form)

        if any(each.relation == "expl:impers" for each in clitics):
            for each in clitics:
                each.form = "ci" if "Reflex" in each.features else each.form  # ci si lava
        clitics = sorted(clitics, key=place)
        if len(clitics) > 1 and self.is_in("pronouns.ending_cluster", clitics[-1].form):
            first = clitics[-2]
            first.form = _IN_CLUSTER.get(first.form, first.form)
            if first.form == "glie":
                first.space_after = clitics[-1].space_before = False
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

    def follows_host(self, fields: Fields) -> bool:
        command = fields.verb.mood == "Imp" and fields.verb.agreement.person != "3"
        return command or fields.group.host.features["VerbForm"] != "Fin"

    def question_subject(self, fields: Fields) -> float | None:
        """Dove abita Anna?, but so come Anna ha risolto il problema."""
        clause, asked = fields.clause, fields.clause.fronted
        full = not clause.main and clause.object not in (None, asked)
        if asked is None or asked.lemma == "perché" or full:
            return None
        below = clause.complement  # After its modifiers, the subject would seem a part of the last.
        long = below and below.is_clause and any(each is not asked for each in below.modifiers)
        return NEAR_SUBJECT if long else FAR_SUBJECT

    def sandhi(self, words: list[Terminal]) -> list[Terminal]:
        spelling.elide(words)
        return super().sandhi(words)

    def is_plural(self, amount: Decimal) -> bool:
        return str(abs(amount)) != "1"  # 1,0 punti


GRAMMAR = Italian
