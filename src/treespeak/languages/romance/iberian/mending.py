"""Tags and attachments that cannot be right in Spanish or Portuguese, mended before reading."""

import re

from treespeak.languages.romance.annotation import VERBS
from treespeak.languages.romance.iberian.clauses import clause_above, finite_verb, join_clauses
from treespeak.languages.romance.reading.steps import Steps
from treespeak.trees.attachment import ancestors, dependents
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.syntax import kind

_ARGUMENTS = ("obj", "ccomp", "xcomp", "cop", "expl", "expl:pv", "aux:pass")
_ENDINGS = {"Inf": "r(es|mos|des|em)?$", "Ger": "ndo$"}


class Mending(Steps):
    def prepare(self, sentence: Sentence) -> Sentence:
        sentence = super().prepare(sentence)
        join_clauses(sentence, self.tables)
        return sentence

    def mend(self, word: Word, sentence: Sentence) -> None:
        self._retag(word, sentence)
        super().mend(word, sentence)
        if word.head and kind(head := sentence.words[word.head - 1]) in ("aux", "cop"):
            word.head = head.id if word.relation == "fixed" else head.head
        if word.head:
            self._reattach(word, sentence)

    def _retag(self, word: Word, sentence: Sentence) -> None:
        form, find = word.form.lower(), self.language.morphology.find
        ending = _ENDINGS.get(word.features.get("VerbForm", ""), "")
        if word.upos in VERBS and not re.search(ending, form):
            word.features = {}
        elif word.upos == "PROPN" and word.form.islower() and dependents(word, sentence, "det"):
            word.upos = "NOUN" if find(word.lemma, "NOUN") else word.upos  # el rey
        elif word.upos == "NOUN" and word.lemma.endswith("o") and form.endswith(("a", "as")):
            his, hers = find(word.lemma, "NOUN"), find(form.removesuffix("s"), "NOUN")
            if hers and not (his and "human" in his.flags):  # práctica is not from práctico
                word.lemma = hers.lemma
        elif word.upos in ("NOUN", "PRON", "DET") and form not in ("que", "cual"):
            articles = [each.form.lower() for each in dependents(word, sentence, "det")]
            word.upos = "ADJ" if self.language.neuter_article in articles else word.upos  # lo bueno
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
        elif word.relation == "nummod" and kind(head) in ("det", "advmod") and word.id < head.head:
            word.head = head.head  # los tres, más de cien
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
        elif kind(word) == "nsubj":
            self._mend_subject(word, head, sentence)
        elif kind(word) in ("obl", "nmod") and word.id < head.id and head.head:
            _lift(word, sentence)
        elif word.relation == "amod" and word.id > head.id and re.search("[oa]s?$", form):
            _find_noun(word, sentence)
        elif word.relation == "advcl" and kind(head) == "amod" and finite_verb(word, sentence):
            causes = any(e.lemma in tables["causes"] for e in dependents(word, sentence, "mark"))
            word.head = (clause_above(word, sentence) or head).id if causes else head.id
        elif (word.relation, kind(head)) == ("advmod", "advcl") and form in tables["whiles"]:
            word.upos, word.relation = "SCONJ", "mark"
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

    def _mend_subject(self, word: Word, verb: Word, sentence: Sentence) -> None:
        """One that its verb does not agree with, or has no room for, has another place."""
        finite, above = finite_verb(verb, sentence), clause_above(verb, sentence)
        first = dependents(verb, sentence, word.relation)[0]
        if not finite:  # o craque, por errar demais, preferia
            parted = any(each.form == "," for each in sentence.words[word.id : verb.id])
            if parted and above and above.id > verb.id and not dependents(above, sentence, "nsubj"):
                word.head = above.id
        elif word.id > verb.id or word.form == self.language.that:
            if self._is_object(word, verb, finite, sentence):
                word.relation = "obj"
        elif first is not word and dependents(word, sentence, "conj"):  # a list of three
            for each in (word, *dependents(word, sentence, "conj")):
                each.head, each.relation = first.id, "conj"

    def _is_object(self, word: Word, verb: Word, finite: Word, sentence: Sentence) -> bool:
        objects = (e.form.lower() for e in dependents(verb, sentence, "obj", "ccomp", "cop"))
        if verb.upos != "VERB" or any(each not in self.tables["datives"] for each in objects):
            return False
        flags, linking = self.flags(verb.lemma), self.is_in("verbs.linking", verb.lemma)
        if linking or "dative" in flags or ("intransitive" in flags and "transitive" not in flags):
            return False
        relative = word.form == self.language.that and kind(verb) == "acl"
        noun = sentence.words[verb.head - 1] if relative else word
        if noun.upos != "NOUN" or dependents(noun, sentence, "conj", "nmod" * relative):
            return False
        if not relative and any(e.id < verb.id for e in dependents(verb, sentence, "nsubj")):
            return bool(dependents(word, sentence, "det"))
        clash = {each.features.get("Number") for each in (noun, finite)} == {"Sing", "Plur"}
        clash &= noun.lemma not in self.tables["collectives"]
        others = {each.upos for each in dependents(verb, sentence)}
        needed = "transitive" in flags and others.isdisjoint(("PRON", "VERB"))
        return clash or needed or (not relative and finite.features.get("Person") in ("1", "2"))


def _find_noun(adjective: Word, sentence: Sentence) -> None:
    """An adjective after a chain of nouns belongs to one that has its number."""
    number = "Plur" if adjective.form.endswith("s") else "Sing"
    for noun in ancestors(adjective, sentence):
        if noun.upos != "NOUN" or dependents(noun, sentence, "conj"):
            return
        if noun.features.get("Number", number) == number:
            adjective.head = noun.id
            return
        if kind(noun) != "nmod":
            return


def _lift(word: Word, sentence: Sentence) -> None:
    """A phrase before a finite verb belongs to nothing after it, unless it asks or is relative."""
    clause = clause_above(word, sentence)
    verb = clause and finite_verb(clause, sentence)
    marked = word.upos != "PRON" and dependents(word, sentence, "case")
    if marked and clause and verb and clause.upos == "VERB" and word.id < verb.id < word.head:
        word.head, word.relation = clause.id, "obl"
