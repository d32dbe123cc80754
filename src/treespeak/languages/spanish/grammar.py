"""How Spanish differs: the personal a, doubled clitics, and the subject of a question."""

import re

from treespeak.grammar.rules import Clause, Constituent, Phrase, Slot, Terminal
from treespeak.grammar.terminals import fuse
from treespeak.languages.romance.adjectives import precedes_its_noun
from treespeak.languages.romance.grammar import Romance
from treespeak.languages.romance.plans import FAR_SUBJECT, NEAR_SUBJECT, OBJECT, Fields, Verb
from treespeak.languages.romance.pronouns import agreeing_clitic
from treespeak.languages.romance.vocabulary import determiner_word
from treespeak.languages.spanish import WORDS
from treespeak.languages.spanish.model_rules import (
    BEFORE_STRESSED_A,
    CONJUNCTIONS,
    SHORT,
    attach_pronouns,
)
from treespeak.languages.spanish.morphology import MORPHOLOGY

_FREE_RELATIVES = ("lo que", "el que", "quien", "donde", "cuando")


class Spanish(Romance, tables=WORDS, morphology=MORPHOLOGY):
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
                compared = phrase.degree or self.is_in("adverbs.after_mucho", phrase.lemma)
                each.lemma = "mucho" if compared else "muy"
        for each in phrase.dependents() if "free" in phrase.wording else ():
            if each.lemma in _FREE_RELATIVES and each.place is None:
                each.position, phrase.given["conjunction"] = "first", ""
        super().settle(phrase)
        lemmas = [phrase.determiner, *(each.lemma for each in phrase.modifiers)]
        if phrase.definite == "Ind" and "otro" in lemmas:
            phrase.definite = ""  # Otro is indefinite by itself.

    def object_preposition(self, clause: Clause, thing: Phrase) -> str:
        if chosen := thing.wording & {"with-a", "without-a"}:
            return "a" * ("with-a" in chosen)
        governed = super().object_preposition(clause, thing)
        return governed or ("a" if self._takes_personal_a(clause, thing.first) else "")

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
        if thing.antecedent and thing.lemma in ("", self.language.that):
            # Without it, a bare que could be read as the subject.
            alike = clause.subject is None and clause.agreement.person == "3"
            return self.is_human(thing.antecedent) and (alike or thing.antecedent.kind == "name")
        if thing.kind == "pronoun":
            return self.is_human(thing) or (thing.lemma == "todo" and thing.number == "Plur")
        if self.is_in("nouns.collective", thing.lemma):
            known = thing.definite or thing.owner or thing.determiner
            return bool(known) and self.verb_is("verbs.of_people", verb)
        specific = thing.definite == "Def" or thing.owner or thing.determiner
        vague = self.is_in("determiners.vague", thing.determiner)
        some = (thing.definite or thing.count) and not self.verb_is("verbs.seeking", verb)
        return self.is_human(thing) and bool((specific and not vague) or some)

    def _names_a_person(self, verb: Phrase, name: Phrase) -> bool:
        entry = self.entry_of(name)
        if "Animacy" in name.features or entry.flags & {"human", "place"}:
            return self.is_human(name)
        person = bool(name.gender) or not self.verb_is("verbs.of_things", verb)
        person = self.verb_is("verbs.of_people", verb) if name.definite else person
        if not name.gender:
            taken = "a person" if person else "no person"
            self.guess("word", name.node, f"{name.lemma!r} was taken for {taken}")
        return person

    def pronoun(self, phrase: Phrase, slot: Slot) -> Constituent:
        said = super().pronoun(phrase, slot)
        if said.head.form == "sí" and not phrase.modifiers:
            agreement = slot.subject or self.agreement(phrase)
            said.words.append(determiner_word(self, "mismo", agreement, said.head))
        above = phrase.antecedent if said.head.form == "que" and not slot.preposition else None
        if above and above.lemma == "todo" and above.node not in self.choices.written:
            article = determiner_word(self, "el", self.agreement(above), said.head)
            article.form = article.form.replace("el", "lo")  # todo lo que, todas las que
            said.words.insert(0, article)
        return said

    def adjust_verb(self, clause: Clause, verb: Verb) -> None:
        if "soler" in (verb.modal, verb.lemma):
            if verb.tense == "Fut" or verb.mood == "Cnd":
                raise self.error(clause.phrase.node, "has no future or conditional of 'soler'")
            verb.tense = verb.tense.replace("Past", "Imp")
        if self.is_doubted(clause.phrase) and verb.mood == "Ind" and "doubtful" in verb.wording:
            verb.mood, verb.tense = "Sub", verb.tense.replace("Fut", "Pres")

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
        """A clitic doubles a stressed pronoun, a topic, and the one who likes: a Ana le gusta."""
        clause = fields.clause
        experienced = self.verb_is("verbs.subject_after", clause.phrase)
        for case, phrase in (("Acc", clause.object), ("Dat", clause.recipient)):
            if phrase is None or phrase not in self.said or phrase.preposition:
                continue
            topic = phrase.position == "first" and self.choices.opened is None
            topic &= phrase.kind in ("name", "noun") and (case == "Dat" or phrase.definite == "Def")
            if fields.clitics and not topic:
                continue
            liking = experienced and case == "Dat"
            marked = self.said[phrase].words[0].form == "a"
            if liking or topic or (marked and self.is_personal(phrase.first)):
                fields.clitics.append(agreeing_clitic(self, self.agreement(phrase), case))
            if liking and not (clause.fronted or phrase.position) and clause.finite:
                fields.opening += self.extract(phrase, *fields.late_words)
        cases = [each.features.get("Case") for each in fields.clitics]
        third = cases == ["Acc"] and fields.clitics[0].features["Person"] == "3"
        if third and clause.recipient and not clause.recipient.preposition:  # se lo dimos a Ana
            fields.clitics.append(agreeing_clitic(self, self.agreement(clause.recipient), "Dat"))
        noun = clause.subject
        determined = noun and (noun.definite or noun.determiner or noun.count or noun.owner)
        if fields.verb.passive and noun and noun.kind == "noun" and not determined:
            noun.position = noun.position or "after"  # A bare noun does not open a clause.
        super().place_subject(fields)

    def question_subject(self, fields: Fields) -> float | None:
        clause = fields.clause
        below = clause.complement
        if self.is_personal(clause.subject):
            polite = clause.subject is not None and clause.subject.lemma.startswith("usted")
            return NEAR_SUBJECT if clause.fronted or polite else None
        if below and below is not clause.fronted and below.first.kind == "adjective":
            if below.members or any(each.upos != "ADV" for each in below.node.dependents):
                return NEAR_SUBJECT if clause.fronted else None  # It would end a long predicate.
            return OBJECT + 1
        if clause.fronted:
            bare = below and below.is_clause and below.first.object in (None, clause.fronted)
            return FAR_SUBJECT if bare else NEAR_SUBJECT
        return None if clause.object or below else NEAR_SUBJECT

    def close(self, said: Constituent, clause_type: str) -> list[Terminal]:
        """¿ and ¡ come after what is no part of the question or the exclamation."""
        closed, at = super().close(said, clause_type), 0
        if opening := {"Int": "¿", "Exc": "¡"}.get(clause_type):
            while closed[at] in self.preamble or (at and closed[at].form == ","):
                at += 1
            closed.insert(at, self.mark(opening, said.head, opening=True))
        return closed

    def sandhi(self, words: list[Terminal]) -> list[Terminal]:
        """El agua, buen día, e and u. Each word must be in its full form: la, bueno, y."""
        for at, word in enumerate(words[:-1]):
            form, following = word.form, words[at + 1]
            if form in CONJUNCTIONS and word.upos == "CCONJ":
                changed, sound = CONJUNCTIONS[form]
                word.form = changed if sound.match(following.form.lower()) else form
            elif form in SHORT and precedes_its_noun(at, words):
                word.form = SHORT[form]
            elif form in BEFORE_STRESSED_A and word.upos == "DET" and following.upos == "NOUN":
                stressed = following.entry and "stressed_a" in following.entry.flags
                word.form = BEFORE_STRESSED_A[form] if stressed else form
        return super().sandhi(words)


GRAMMAR = Spanish
