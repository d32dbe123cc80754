"""Reading clitics: which words are, what role each has, and the verb on which they lean."""

from treespeak.languages.reading import Analysis, worded
from treespeak.languages.romance.reading.base import Base, form_of, wordings
from treespeak.trees.sentence import Word
from treespeak.trees.syntax import kind


class Clitics(Base):
    def is_clitic(self, word: Word, clause: Analysis) -> bool:
        form = form_of(word)
        if clause.syntax.below[word.id] or word.upos not in ("PRON", "ADV", "PART"):
            return False
        names = ("third_reflexives", "datives", "accusatives", "either_case", "adverbial")
        return any(form in self.tables.get(name, ()) for name in names)

    def clitics(self, clause: Analysis) -> list[Word]:
        return [each for each in clause.rest if self.is_clitic(each, clause)]

    def is_reflexive(self, word: Word) -> bool:
        return form_of(word) in self.tables["third_reflexives"]

    def reflects(self, word: Word, clause: Analysis) -> bool:
        """Whether a clitic in the first or second person is the subject again."""
        who = self.tables["either_case"].get(form_of(word))
        finite = clause.agreement or clause.verbs[0].features
        above = clause.above if "Person" not in finite else None
        while above and not above.finite:
            above = above.above
        finite = above.agreement if above and word.relation == "expl:comp" else finite
        if "Person" not in finite:
            return who is not None and word.relation.startswith("expl")
        return who == finite["Person"] + finite.get("Number", "")

    def read_clitics(self, clause: Analysis) -> None:
        if not clause.verbs:
            return
        clitics, roles, node = self.clitics(clause), clause.roles, clause.node
        for word in clitics:
            roles.pop(word.id, None)
        for word in sorted(clitics, key=lambda e: form_of(e) not in self.tables["accusatives"]):
            role = self.role(word, clause, clitics)
            if role == "reflexive" and not node.options.get("reflexive"):
                clause.absorb(word)
                node.options["reflexive"] = True
                continue
            holder = next((id_ for id_, each in roles.items() if each == role), 0)
            marked = holder and clause.syntax.having(clause.syntax.words[holder], "case")
            if role == "recipient" and marked:  # le dio uno a Ana
                roles[holder], holder = "modifier", 0
            free = role in ("object", "recipient") and not holder
            free &= role != "object" or ("voice" not in node.pins and clause.word is clause.head)
            roles[word.id] = role if free else "modifier"
        if clitics:
            self._read_host(clause, clitics[0])

    def role(self, word: Word, clause: Analysis, clitics: list[Word]) -> str:
        form, tables = form_of(word), self.tables
        if self.is_reflexive(word):
            third = clause.agreement.get("Person", "3") == "3"
            return "reflexive" if third or len(clitics) == 1 else "recipient"
        if self.reflects(word, clause):
            return "reflexive"
        if self.is_adverbial(word):
            return "modifier"
        if form in tables["accusatives"] and (form not in tables["datives"] or kind(word) == "obj"):
            return "object"
        shown = not {"Fem", "Plur"}.isdisjoint(clause.word.features.values())
        shown &= self.has_two_perfects and "voice" not in clause.node.pins
        agrees = shown and any(each.lemma == self.language.have for each in clause.verbs[:-1])
        direct = form not in tables["datives"] and (kind(word) == "obj" or agrees)
        return "object" if direct and "object" not in clause.roles.values() else "recipient"

    def is_adverbial(self, word: Word) -> bool:
        """Y, en and ne, and Italian ci where it is no object."""
        personal = form_of(word) in self.tables["either_case"] and kind(word) in ("obj", "iobj")
        return form_of(word) in self.tables.get("adverbial", ()) and not personal

    def _read_host(self, clause: Analysis, clitic: Word) -> None:
        """Which verb the clitics lean on, and from which side."""
        syntax, node, verbs = clause.syntax, clause.node, clause.verbs
        start = clitic.id
        while start - 1 in syntax.marks and not syntax.gaps[start]:
            start -= 1
        follows = any(each.id == start - 1 for each in verbs) and not syntax.gaps[start]
        if follows:
            host = syntax.words[start - 1]
        else:
            host = next((each for each in verbs if each.id > clitic.id), verbs[-1])
        governor = clause.above.verbs if clause.above and not clause.finite else []
        if governor and clitic.id <= governor[-1].id + follows < verbs[0].id:
            worded(node, "climbed")
            return
        barred = "modal" in node.pins or "going-to" in wordings(node)
        barred |= "Prog" in node.features.get("Aspect", "")
        if host.id != verbs[0].id:
            worded(node, "unclimbed")
        elif barred:
            worded(node, "climbed")
        side = "enclitic" if follows else "proclitic"
        worded(node, side, self.is_in("engine.wordings", side))
