"""Reading where a clause's dependents stand, and what only their verb shows about them."""

from treespeak.languages.reading import Analysis, put, worded
from treespeak.languages.romance.reading.base import form_of, surface_role, wordings
from treespeak.languages.romance.reading.clitics import Clitics
from treespeak.trees.sentence import Word
from treespeak.trees.syntax import kind
from treespeak.trees.tree import Node

_MEDIAL = ("adverbs.short", "adverbs.before_pas")


class Places(Clitics):
    def place(self, head: Analysis, word: Word, node: Node) -> None:
        role = head.roles.get(word.id, "modifier")
        if node.upos == "ADJ" and head.syntax.having(word, "det") and kind(word) != "amod":
            if role == "modifier":  # It stands for a noun.
                node.pins.setdefault("preposition", "")
            elif role in ("object", "recipient"):
                node.options["role"] = role
        if head.node.upos != "VERB" or not head.verbs or "outside" in wordings(node):
            return
        if role == "object" and node.upos == "NOUN" and node.features.get("Number") != "Plur":
            bare = not head.syntax.having(word, "det", "nummod", "case", "conj", "advmod")
            entry = self.language.morphology.find(node.lemma, "NOUN")
            bare &= not (entry and "mass" in entry.flags) or self.is_in("nouns.bare", node.lemma)
            put(node, {"dummy": (bare and "voice" not in head.node.pins) or None})  # rend visite
        doubts = self.is_in("verbs.subjunctive_if_negated", head.node.lemma)
        doubts &= head.node.features.get("ClauseType") != "Int"
        if doubts and head.node.options.get("negated") and node.features.get("Mood") == "Sub":
            literary = self.language.perfect_subjunctive and node.features.get("Tense") == "Imp"
            if role == "complement" and not literary:
                put(node, {"mood": None})  # It goes with the negation.
        stated = head.main and head.node.features.get("ClauseType") != "Int"
        if (stated or word.id > head.verbs[0].id) and self._could_ask(node):
            worded(node, "in-place")
        if self.is_clitic(word, head):
            self._place_clitic(head, word, node, role)
        elif role == surface_role(head):
            self.place_subject(head, word, node)
            if not self.language.words.pronouns.get(node.lemma, "-")[-1] and node.upos == "PRON":
                put(node, {"number": None})  # It has no plural, whatever its verb seems to be.
            if node.upos == "CCONJ" and head.agreement.get("Number") == "Sing":
                worded(node, "nearest")
            alike = node.features.get("Number") == head.agreement.get("Number")
            if not alike and self._is_quantity(head, word):
                number = "plural" if head.agreement.get("Number") == "Plur" else "singular"
                head.put({}, {"wording": number}, {"wording": f"{number} feminine"})
        elif role == "modifier":
            self._place_modifier(head, word, node)
        elif node.upos == "PRON" and word.id > head.verbs[-1].id:
            put(node, {"position": "after"})
        elif head.finite and word.id < head.finite.id and node.upos == "PRON":
            moved = self._could_ask(node) and "in-place" not in wordings(node)
            put(node, {} if moved else {"position": "first"})

    def _is_quantity(self, clause: Analysis, subject: Word) -> bool:
        """Whether a verb may agree with what its subject counts, or with a list as a whole."""
        if clause.agreement.get("Person") != "3":
            return False
        listed = bool(clause.syntax.having(subject, "conj")) and subject.upos == "PROPN"
        group = subject.upos == "SYM" or subject.lemma in self.tables["collectives"]
        group &= bool(clause.syntax.having(subject, "nmod", "obl"))
        return listed or group or subject.upos in ("ADV", "NUM")

    def _could_ask(self, node: Node) -> bool:
        """Whether a phrase holds a word that the grammar would move to the front."""
        if node.upos == "VERB":
            return False
        lists = ("engine.question_words", "engine.relative_words")
        listed = any(self.is_in(each, node.lemma) for each in lists)
        return listed or any(map(self._could_ask, node.dependents))

    def _place_clitic(self, clause: Analysis, word: Word, node: Node, role: str) -> None:
        form = form_of(word)
        put(node, {"position": None})
        if self.is_adverbial(word):
            node.features.clear()
            node.options.clear()
            node.lemma = self.tables["adverbial"][form]
        elif role == "object" and form in self.tables["accusatives"]:
            worded(node, "weak", self.is_in("engine.wordings", "weak"))
            if form in self.tables["datives"]:  # Italian le
                put(node, {"number": "Plur"})
        elif role not in ("object", "recipient"):
            put(node, {"wording": "accusative" if form in self.tables["accusatives"] else "dative"})
        vague = "vague" in node.options or form not in self.tables["accusatives"]
        if role == "object" and vague and "Perf" in clause.node.features.get("Aspect", ""):
            shown = clause.word.features.get("Gender") == "Fem"  # The participle's is tried first.
            put(node, {"gender": clause.choose(("Fem", "Masc") if shown else ("Masc", "Fem"))})

    def place_subject(self, clause: Analysis, word: Word, node: Node) -> None:
        """A place is pinned only where the grammar could choose the other side of the verb."""
        verb, early = clause.node, word.id < clause.verbs[0].id
        if verb.features.get("ClauseType") == "Int":
            put(node, {"position": "before" if early else None})
            put(verb, {} if early else {"wording": "inverted"})
        elif early:
            bare = node.upos == "NOUN" and not clause.syntax.having(word, "det", "nummod")
            first = next(iter(node.dependents), node) if node.upos == "CCONJ" else node
            moves = bare or first.upos == "VERB" or self.is_in("verbs.subject_after", verb.lemma)
            heavy = len(clause.syntax.walk(word)) > self.tables["light_subject"]
            head = clause.head
            heavy |= head.upos == "ADJ" and any(each.id > head.id for each in clause.predicate)
            put(node, {"position": "before" if moves or heavy or not clause.finite else None})
        else:
            put(node, {"position": "after"})

    def _place_modifier(self, clause: Analysis, word: Word, node: Node) -> None:
        first, last = clause.verbs[0].id, clause.verbs[-1].id
        end = clause.syntax.extent(word)[1]
        if word.id > last:
            between = clause.syntax.words[last + 1 : word.id]
            near = len(clause.verbs) == 1 and all(e.upos in ("ADV", "PRON") for e in between)
            usual = near and not node.dependents and any(self.is_in(e, node.lemma) for e in _MEDIAL)
            put(node, {"position": "after" if node.upos == "ADV" and not usual else None})
            if usual and not self.is_in("adverbs.short", node.lemma):
                put(node, {"position": "before"})  # ne tente pourtant pas
            if node.upos != "ADV" and word.id < clause.head.id:
                put(node, {"position": "after"})
        elif word.id < first and "," in clause.syntax.marks_after(end):
            inner = any(each.id < word.id for each in clause.having("nsubj", "csubj"))
            put(node, {} if inner else {"position": "first"})
        if word.id < first and node.upos == "ADV" and "adverbs.short" in self.classes:
            put(node, {"position": "first"} if clause.finite else {})
