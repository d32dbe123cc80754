"""How Portuguese differs: seu or dele, the future subjunctive, and the place of clitics."""

import re
from decimal import Decimal
from itertools import pairwise

from treespeak.grammar.rules import Clause, Constituent, Phrase, Slot, Terminal
from treespeak.grammar.terminals import fuse
from treespeak.languages.portuguese import WORDS
from treespeak.languages.portuguese.model_rules import attach_pronouns
from treespeak.languages.portuguese.morphology import MORPHOLOGY
from treespeak.languages.romance.government import is_negative
from treespeak.languages.romance.grammar import Romance
from treespeak.languages.romance.plans import NEAR_SUBJECT, Fields, Verb

_CLUSTERS = dict(WORDS.rows("pairs.in_cluster"))
_FUTURE = re.compile(r"(.*r)(ei|ás|á|emos|eis|ão|ias?|íamos|íeis|iam)")


class Portuguese(Romance, tables=WORDS, morphology=MORPHOLOGY):
    quotes = ("“", "”", ":")

    def nominal(self, phrase: Phrase, slot: Slot) -> Constituent:
        """Seu is the subject's own or the reader's. Anyone else's is dele."""
        owner, subject = None if "possessive" in phrase.wording else phrase.owner, slot.subject
        if owner and self.is_in("pronouns.owner_with_de", owner.lemma) and not owner.reflexive:
            own = self.agreement(owner)
            alike = subject and (subject.person, subject.number) == (own.person, own.number)
            if not (subject and alike and subject.gender in ("", own.gender)):
                owner.preposition = self.language.of
        return super().nominal(phrase, slot)

    def pronoun_lemma(self, phrase: Phrase, slot: Slot) -> str:
        return "o que" if phrase.lemma == "que" and not slot.preposition else phrase.lemma

    def adjust_verb(self, clause: Clause, verb: Verb) -> None:
        if verb.mood == "Ind" and self.is_doubted(clause.phrase):
            verb.mood, verb.tense = "Sub", "Pres" if verb.tense in ("Pres", "Fut") else "Imp"
        if verb.mood == "Sub" and verb.tense == "Pres" and clause.slot.conjunction == "se":
            verb.tense = "Fut"
        habitual = verb.modal in ("dever", "costumar") or verb.lemma == "costumar"
        if verb.mood == "Ind" and verb.tense in ("Past", "Imp"):
            if "simple" in verb.wording and "Perf" in verb.aspect:
                verb.tense, verb.aspect = "Pqp", verb.aspect.removeprefix("Perf")
            elif habitual:  # These have no preterite in that sense.
                verb.tense = "Imp"

    def follows_host(self, fields: Fields) -> bool:
        """A clitic follows its verb, unless a word before the verb draws it."""
        clause, group = fields.clause, fields.group
        future = fields.verb.mood == "Cnd" or fields.verb.tense == "Fut"
        if group.host is not group.words[0]:
            return not {"proclitic", "unclimbed"} <= fields.verb.wording
        if "proclitic" in fields.verb.wording:
            return False
        if "enclitic" in fields.verb.wording and not future:
            return not fields.verb.negated
        if fields.preverbal or not clause.finite:
            return not (fields.preverbal or fields.verb.personal)
        subject = clause.subject
        drawn = subject and (
            is_negative(self, subject)
            or self.is_in("pronouns.proclitic", subject.determiner or subject.lemma)
        )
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

    def question_subject(self, fields: Fields) -> float | None:
        clause = fields.clause
        if clause.fronted is None or clause.subject is None:
            return None
        if clause.fronted is clause.complement:
            return NEAR_SUBJECT
        alone = not any(fields.late_words) and clause.fronted is not clause.object
        reason = clause.fronted.lemma.startswith("por")
        pronoun = self.is_personal(clause.subject)
        return NEAR_SUBJECT if alone and not (reason or pronoun) else None

    def sandhi(self, words: list[Terminal]) -> list[Terminal]:
        """Tudo isso, nem todos and nem sempre."""
        for word, following in pairwise(words):
            if word.form == "todo" and following.form in ("isto", "isso", "aquilo"):
                word.form = "tudo"
            elif word.form == "não" and following.lemma.startswith(("todo", "tudo", "sempre")):
                word.form = "nem"
        return super().sandhi(words)

    def is_plural(self, amount: Decimal) -> bool:
        return not 0 < abs(amount) < 2


GRAMMAR = Portuguese
