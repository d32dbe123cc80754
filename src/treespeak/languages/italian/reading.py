"""What is particular to reading a parse of Italian as a built tree."""

from treespeak.languages.italian import WORDS
from treespeak.languages.italian.grammar import GRAMMAR
from treespeak.languages.italian.morphology import MORPHOLOGY
from treespeak.languages.parses import VERBS
from treespeak.languages.reading import Analysis, Options, put, worded
from treespeak.languages.romance.reading.base import form_of, wordings
from treespeak.languages.romance.reading.steps import Steps
from treespeak.trees.attachment import dependents
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.syntax import kind
from treespeak.trees.tree import Node

_WHOLE = {e: form for form, *forms in WORDS.rows("spelling.elided") for e in forms if e != form}
_VARIANTS = dict(WORDS.rows("pairs.variants"))
_SPELLINGS = dict(WORDS.rows("pairs.spellings"))


class _Italian(Steps):
    def fits(self, clause: Analysis, options: Options) -> bool:
        return not options["lemma"].endswith("r") and super().fits(clause, options)

    def clause(self, clause: Analysis) -> None:
        """A present participle is an adjective: le leggi vigenti."""
        word, node = clause.word, clause.node
        present = form_of(word).endswith(("ante", "anti", "ente", "enti")) and not clause.finite
        if not present or kind(word) not in ("acl", "amod") or len(clause.verbs) > 1:
            self._read_elision(clause)
            return super().clause(clause)
        node.upos, node.lemma, clause.fault = "ADJ", form_of(word)[:-1] + "e", ""
        for each in (node.features, node.pins, node.options):
            each.clear()
        clause.roles = dict.fromkeys(clause.roles, "modifier")

    def read_command(self, clause: Analysis) -> None:
        """Non toccare."""
        super().read_command(clause)
        node = clause.node
        alone = clause.main and not (clause.having("nsubj") or node.pins)
        infinitive = alone and node.features == {"VerbForm": "Inf"}
        if infinitive and node.options.get("negated"):
            put(node, {"verb_form": None, "mood": "Imp"})
            clause.finite, clause.agreement = clause.verbs[0], {"Person": "2", "Number": "Sing"}

    def read_clitics(self, clause: Analysis) -> None:
        worded(clause.node, "elided", clause.named(self.tables["elided"]))
        for si in clause.named(("si",)):
            before = clause.syntax.words[si.id - 1]
            twice = form_of(before) == "ci" and kind(before) == "expl" and before in clause.rest
            if twice and "intransitive" not in self.flags(clause.node.lemma):  # ci si lava
                clause.absorb(before)
                clause.node.options["reflexive"] = True
            one = clause.agreement.get("Number") == "Sing" and not clause.having("nsubj")
            people = one and len(clause.verbs) > 1 and clause.word.form[-1] == "i"  # si è giunti
            second = clause.node.options.get("reflexive") or form_of(before) in ("lo", "la", "li")
            if people or second:
                clause.absorb(si)
                worded(clause.node, "impersonal")
        super().read_clitics(clause)

    def mend(self, word: Word, sentence: Sentence) -> None:
        form = form_of(word)
        if (word.upos, word.relation) == ("NOUN", "nsubj") and word.form.istitle():
            bare = form[-1] not in "ie" and not dependents(word, sentence, "det", "amod", "nummod")
            if bare and not MORPHOLOGY.find(word.lemma, "NOUN"):
                word.upos, word.lemma = "PROPN", word.form
        elif (word.upos, word.relation) == ("ADJ", "obj") and not dependents(word, sentence, "det"):
            word.upos = "PRON" if form in self.language.words.determiner_lemmas else "ADJ"
        elif (word.upos, word.relation, form[-1:]) == ("ADV", "xcomp", "o"):
            word.upos = "ADJ" if self._is_adjective(word) else "ADV"
        unknown = word.upos in VERBS and not MORPHOLOGY.find(word.lemma, "VERB")
        if form.endswith(("ar", "er", "ir")) and unknown:
            word.lemma, word.features = form + "e", {"VerbForm": "Inf"}

    def nominal(self, phrase: Analysis) -> None:
        for at, part in phrase.parts.items():
            if form_of(phrase.syntax.words[at]) in self.classes["determiners.partitive_articles"]:
                part.lemma = "del"
        self._read_elision(phrase)
        super().nominal(phrase)

    def adjective(self, phrase: Analysis) -> None:
        self._read_elision(phrase)
        super().adjective(phrase)

    def _read_elision(self, phrase: Analysis) -> None:
        if "ed" in map(form_of, phrase.syntax.having(phrase.head, "cc")):
            worded(phrase.node, "euphonic")
        for word in (phrase.syntax.words[each] for each in phrase.own):
            if whole := _WHOLE.get(form_of(word)):
                put(phrase.node, {} if "elided" in wordings(phrase.node) else {"wording": "elided"})
                if word is phrase.word and not phrase.verbs:
                    put(phrase.node, {"lemma": whole})

    def place(self, head: Analysis, word: Word, node: Node) -> None:
        """After avere, a participle may agree with a clitic of any person, or with ne."""
        super().place(head, word, node)
        if head.node.lemma in ("chi", "chiunque") and kind(word) == "acl":
            third = (node.features.get("Person"), node.features.get("Number")) == ("3", "Sing")
            put(node, dict.fromkeys(("person", "number", "gender") if third else ()))
        ending, verb = head.word.form[-1], head.node
        if head.roles.get(word.id) != "object" or "Perf" not in verb.features.get("Aspect", ""):
            return
        if [each.lemma for each in head.verbs[-2:]] != [self.language.have, head.word.lemma]:
            return
        if ending == "o":
            worded(verb, "invariable", head.named(("ne", "n'")))
        elif form_of(word) not in self.tables["accusatives"]:
            worded(verb, "agreeing")
            if node.upos in ("PRON", "NUM") and not self._could_ask(node):
                put(node, {"gender": "Masc" if ending == "i" else "Fem"})


def _spelling(form: str) -> str:
    """A writer may drop an infinitive's last vowel, and may elide lo and la or not."""
    form = _SPELLINGS.get(form) or _VARIANTS.get(form[:-1], form[:-1]) + form[-1:]
    return form[:-1] if form.endswith("re") else form


READER = _Italian(GRAMMAR.language, WORDS["reading"]).reader(spelling=_spelling)
