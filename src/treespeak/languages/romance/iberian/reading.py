"""The steps that read a Spanish or Portuguese parse: unsaid subjects, moods and articles."""

from treespeak.languages.reading import Analysis, Options, put
from treespeak.languages.romance.iberian.mending import Mending
from treespeak.languages.romance.reading.base import form_of
from treespeak.languages.romance.reading.nominals import determiner
from treespeak.trees.sentence import Word
from treespeak.trees.syntax import kind


class IberianSteps(Mending):
    def clause(self, clause: Analysis) -> None:
        """A subjunctive that an adverb asks for goes when that does."""
        super().clause(clause)
        doubted = any(self.is_in("adverbs.subjunctive", e.lemma) for e in clause.rest)
        if doubted and clause.node.features.get("Mood") == "Sub":
            chosen = self.is_in("engine.wordings", "doubtful")
            clause.put({"mood": None} | ({"wording": "doubtful"} if chosen else {}), {})

    def fits(self, clause: Analysis, options: Options) -> bool:
        """A form such as vivimos is in the tense of the verb that it is joined to."""
        syntax, verb = clause.syntax, clause.word
        if options.get("tense") == "Pres" and verb.form.endswith("mos") and len(clause.verbs) == 1:
            first = syntax.words[verb.head] if kind(verb) == "conj" else verb
            others = [e for e in (first, *syntax.having(first, "conj")) if e is not verb]
            past = any(each.features.get("Tense") == "Past" for each in others)
            past |= any(form_of(each) in self.tables["past_adverbs"] for each in clause.rest)
            entry = self.language.morphology.entry(options["lemma"], "VERB")
            cell = {"Mood": "Ind", "Number": "Plur", "Person": "1", "Tense": "Past"}
            if past and self.language.morphology.inflect(entry, cell) == form_of(verb):
                return False
        return super().fits(clause, options)

    def read_subject(self, clause: Analysis) -> None:
        """An unsaid subject is nobody, or is someone whom a predicate agrees with."""
        super().read_subject(clause)
        node, head = clause.node, clause.head
        if not clause.finite or clause.having("nsubj", "csubj"):
            return
        if head.head and self._is_impersonal(clause):
            put(node, {"person": None, "number": None, "gender": None, "wording": "singular"})
        elif "Person" in node.features and "Gender" not in node.features:
            shown = form_of(head).endswith(("o", "os"))
            if head.upos == "ADJ" or "voice" in node.pins:
                put(node, {"gender": "Masc", "vague": None if shown else "gender"})

    def _is_impersonal(self, clause: Analysis) -> bool:
        if (clause.agreement.get("Person"), clause.agreement.get("Number")) != ("3", "Sing"):
            return False
        below = [*clause.rest, *clause.predicate]
        if any(f"{clause.node.lemma} {form_of(e)}" in self.tables["impersonal"] for e in below):
            return True
        judged = any(kind(e) in ("ccomp", "xcomp", "acl") for e in below)
        judged = judged and self.is_in("adjectives.impersonal", clause.head.lemma)
        return judged or any(each.relation == "expl:impers" for each in below)

    def _is_quantity(self, clause: Analysis, subject: Word) -> bool:
        """The copula may agree with its predicate, too: el problema son los precios."""
        named = clause.node.lemma == self.language.be and clause.head.upos in ("NOUN", "PROPN")
        third = clause.agreement.get("Person") == "3"
        return (named and third) or super()._is_quantity(clause, subject)

    def nominal(self, phrase: Analysis) -> None:
        node, words = phrase.node, self.language.words
        known = node.lemma in words.pronouns or node.lemma in words.determiner_lemmas
        if node.upos == "PRON" and not known and self.is_in("engine.question_words", node.lemma):
            node.upos, node.features = "ADV", {}
            return
        super().nominal(phrase)
        for word in phrase.having("det") if node.upos == "PRON" else ():
            if word.id < phrase.word.id and self.is_in("engine.predeterminers", word.lemma):
                phrase.add_part(word, determiner(word.lemma))
        own = (phrase.syntax.words[each] for each in phrase.own)
        for form in (form_of(each) for each in own if kind(each) == "det"):
            if form in self.tables["articles"]:
                self._read_article(phrase, form)
        for id_, part in phrase.parts.items():  # In the plural it is "a few", and has no negative.
            if form_of(phrase.syntax.words[id_]) in self.tables["a_few"]:
                part.lemma = form_of(phrase.syntax.words[id_])

    def _read_article(self, phrase: Analysis, form: str) -> None:
        """It tells a noun's gender better than the dictionary does, but for el agua."""
        entry = self.language.morphology.find(phrase.node.lemma, "NOUN")
        gender = "Fem" if form.endswith(("a", "as")) else "Masc"
        known = entry and (entry.gender == gender or "stressed_a" in entry.flags)
        if phrase.node.upos in ("NUM", "X"):  # el 14 de mayo, as 3
            phrase.put({"gender": gender, "number": "Plur" if form.endswith("s") else "Sing"}, {})
        elif phrase.node.upos == "NOUN" and not (known or "Gender" in phrase.node.features):
            phrase.put({"gender": gender}, {})
