"""What Spanish and Portuguese share in reading a parse, beyond what all four languages do."""

from treespeak.languages.reading import Analysis, Options, put
from treespeak.languages.romance.reading.base import form_of
from treespeak.languages.romance.reading.nominals import determiner
from treespeak.languages.romance.reading.steps import Steps
from treespeak.trees.attachment import dependents
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.syntax import kind

_ARGUMENTS = ("obj", "ccomp", "xcomp", "cop", "expl", "expl:pv", "aux:pass")


class IberianSteps(Steps):
    def mend(self, word: Word, sentence: Sentence) -> None:
        self._retag(word, sentence)
        if word.head:
            self._reattach(word, sentence)

    def _retag(self, word: Word, sentence: Sentence) -> None:
        form, find = word.form.lower(), self.language.morphology.find
        if word.upos == "PROPN" and word.form.islower() and dependents(word, sentence, "det"):
            word.upos = "NOUN" if find(word.lemma, "NOUN") else word.upos  # el rey
        elif word.upos == "NOUN" and word.lemma.endswith("o") and form.endswith(("a", "as")):
            his, hers = find(word.lemma, "NOUN"), find(form.removesuffix("s"), "NOUN")
            if hers and not (his and "human" in his.flags):  # práctica is not from práctico
                word.lemma = hers.lemma
        elif word.upos in ("NOUN", "PRON", "DET") and word.relation != "det":
            articles = self.tables["articles"].keys() & {
                each.form.lower() for each in dependents(word, sentence, "det")
            }
            neuter = self.language.neuter_article in articles and form not in ("que", "cual")
            if neuter or (articles and self.is_in("determiners.after_article", word.lemma)):
                word.upos = "ADJ"  # lo bueno, la otra
        elif word.upos == "CCONJ" and word.relation == "advmod":  # ni siquiera
            word.upos = "ADV" if dependents(word, sentence, "fixed") else word.upos
        elif word.upos in ("ADJ", "VERB") and word.head and self._is_adverb(word, sentence):
            word.upos, word.lemma, word.relation, word.features = "ADV", form, "advmod", {}

    def _is_adverb(self, word: Word, sentence: Sentence) -> bool:
        """As in corre rápido, or in debido a and a partir de."""
        form = word.form.lower()
        if form in self.tables["prepositional"] and kind(word) in ("advcl", "acl", "amod"):
            return any(each.upos == "ADP" for each in sentence.words[word.id : word.id + 1])
        if word.upos != "ADJ" or form not in self.tables["adverbial_adjectives"]:
            return False
        verb = sentence.words[word.head - 1]
        linked = verb.upos != "VERB" or dependents(verb, sentence, "expl:pv", "expl")
        linked = linked or dependents(word, sentence, "cop", "det", "case")
        return not (linked or self.is_in("verbs.linking", verb.lemma) or kind(word) == "conj")

    def _reattach(self, word: Word, sentence: Sentence) -> None:
        head, form, tables = sentence.words[word.head - 1], word.form.lower(), self.tables
        if word.relation == "advmod" and head.form.lower() == self.language.negator:
            word.head = head.head or word.head  # ainda não
        elif word.relation == head.relation == "det" and word.id < head.id:
            word.head = head.head  # todos los
        elif word.relation == "det" and head.features.get("VerbForm") == "Fin":
            if form in tables["accusatives"] and word.id == head.id - 1:
                word.upos, word.relation = "PRON", "obj"
        elif word.relation in ("amod", "acl", "appos") and word.id < head.id:
            if any(word.id < each.id < head.id for each in dependents(head, sentence, "cop")):
                word.relation = "advcl" if word.upos == "VERB" else "obl"  # en general, es bueno
        elif word.relation == "obj" and form in {*tables["datives"], *tables["either_case"]}:
            told = self.is_in("verbs.dative_with_complement", head.lemma)
            bare = [
                e for e in dependents(head, sentence, "obj") if not dependents(e, sentence, "case")
            ]
            if told or len(bare) > 1:
                word.relation = "iobj"
        elif word.relation == "advcl" and not head.head and self._is_statement(word, sentence):
            first, second = sorted((word, head), key=lambda each: each.id)
            first.head, first.relation = 0, "root"
            second.head, second.relation = first.id, "parataxis"
        elif word.relation == "iobj" and word.upos == "NOUN" and word.id < head.id:
            if not dependents(word, sentence, "case"):  # la carta la escribió Ana
                word.relation = "obj" if dependents(head, sentence, "nsubj") else "nsubj"
        elif (form, word.relation, head.relation) == (self.language.that, "mark", "acl:relcl"):
            alone = len(dependents(head, sentence, "mark", "nsubj", "nsubj:pass", "csubj")) == 1
            finite = next(iter(dependents(head, sentence, "aux", "cop", "aux:pass")), head).features
            number = sentence.words[head.head - 1].features.get("Number")
            agrees = (finite.get("Person"), finite.get("Number")) == ("3", number)
            if alone and agrees and dependents(head, sentence, *_ARGUMENTS):
                word.upos, word.relation = "PRON", "nsubj"

    def _is_statement(self, word: Word, sentence: Sentence) -> bool:
        """Whether a clause that only a comma joins to another is as much a main one."""
        head = sentence.words[word.head - 1]
        early = sentence.words[: word.id] if word.id < head.id else dependents(word, sentence)
        linked = any(
            e.upos in ("SCONJ", "ADP", "CCONJ") or self.is_in("engine.relative_words", e.lemma)
            for e in early
        )
        between = sentence.words[min(word.id, head.id) : max(word.id, head.id)]
        stray = any(e.id < word.id for e in dependents(head, sentence)) and word.id < head.id
        stated = (
            word.features.get("Mood") == "Ind" and word.lemma not in self.tables["no_statements"]
        )
        return stated and not (linked or stray) and any(each.form == "," for each in between)

    def clause(self, clause: Analysis) -> None:
        """A subjunctive that a negation or an adverb asks for goes when that does."""
        super().clause(clause)
        above = clause.above.node if clause.above and kind(clause.head) == "ccomp" else None
        asked = above and above.features.get("ClauseType") == "Int"
        doubted = above and above.options.get("negated") and not asked
        doubted = above and doubted and self.is_in("verbs.subjunctive_if_negated", above.lemma)
        doubted = doubted or any(self.is_in("adverbs.subjunctive", e.lemma) for e in clause.rest)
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
