"""German determiners, owners and counts, and the endings that they ask for."""

from treespeak.grammar.engine import Grammar
from treespeak.grammar.phrases import Phrase, Slot
from treespeak.grammar.terminals import Terminal
from treespeak.languages.german.morphology import ending
from treespeak.languages.german.syntax import closed_classes as closed


class Determiners(Grammar):
    def _is_one(self, count: Phrase) -> bool:
        return count.lemma in ("1", "-1", "ein", "eine", "eins")

    def _owner_place(self, phrase: Phrase) -> str:
        """`possessive`, a genitive `before` or `after` the noun, or `von`."""
        owner = phrase.owner
        if owner is None:
            return ""
        free = phrase.definite != "Ind" and phrase.determiner in ("", "all")
        if owner.preposition or owner.case:
            return "after"
        if owner.kind == "pronoun":
            if owner.lemma in closed.SUBJECT_FORMS or owner.lemma == "man":
                return "possessive" if free else "von"
            return "before" if free and (owner.antecedent or owner.lemma == "wer") else "von"
        if owner.kind == "name" and not self._shows_genitive(owner):
            if "place" in self.entry_of(owner).flags and (phrase.definite or phrase.determiner):
                return "von" if owner.lemma.endswith(("s", "z", "x", "ß")) else "after"
            plain = not (owner.modifiers or owner.apposition or phrase.determiner)
            return "before" if free and plain else "von"
        return "after" if all(map(self._shows_genitive, owner.leaves())) else "von"

    def _shows_genitive(self, phrase: Phrase) -> bool:
        if phrase.kind == "name" and "article" in self.entry_of(phrase).flags:
            return True
        if phrase.kind == "pronoun" or phrase.determiner in closed.INVARIABLE:
            return False
        plural = phrase.kind == "noun" and self.agreement(phrase).number == "Plur"
        marked = phrase.definite == "Def" or (phrase.definite == "Ind" and not plural)
        owned = phrase.owner is not None and phrase.owner.kind != "name"
        described = any(each.first.kind == "adjective" for each in phrase.modifiers)
        return bool(marked or owned or phrase.determiner or (described and not phrase.count))

    def _determiners(self, phrase: Phrase, slot: Slot, owner: str, described: bool) -> list[str]:
        given = phrase.determiner
        stems = [given] if given in closed.INVARIABLE else given.split()
        plural = self.agreement(phrase).number == "Plur"
        if owner == "possessive" and phrase.owner:
            return [*stems, closed.personal(self.agreement(phrase.owner))[4]]
        if owner == "before":
            return stems
        if stems:
            if phrase.definite and stems[0] in closed.QUANTIFIERS | {"beid", "solch"}:
                return (
                    ["der"] * (phrase.definite == "Def")
                    + ["ein"] * (phrase.definite == "Ind" and not plural)
                    + stems
                )
            if phrase.definite and stems != ["all"]:
                raise self.error(phrase.node, f"has no article beside the determiner {given!r}")
            return stems
        if phrase.definite == "Ind":
            return [] if plural or phrase.count else ["ein"]
        needed = bool(owner) and not phrase.count
        if phrase.kind == "name" and slot.role not in ("title", "attribute"):
            needed |= described or "article" in self.entry_of(phrase).flags
        if phrase.value == "date":
            needed = slot.role in ("subject", "object", "complement") or slot.preposition not in (
                "",
                "bis",
            )
        return ["der"] if needed or phrase.definite == "Def" else []

    def _declension(self, phrase: Phrase, stems: list[str]) -> str:
        for stem in reversed(stems):
            if stem in closed.WEAK or stem in closed.MIXED:
                return "Weak" if stem in closed.WEAK else "Mixed"
        return "Mixed" if phrase.count and self._is_one(phrase.count) else "Strong"

    def _say_determiners(
        self, phrase: Phrase, stems: list[str], case: str, head: Terminal
    ) -> list[Terminal]:
        agreement, words = self.agreement(phrase), []
        for at, stem in enumerate(stems):
            if stem in ("dessen", "deren") and phrase.antecedent:
                before = self.agreement(phrase.antecedent)
                form = closed.relative_pronoun("Gen", before.gender, before.number)
            elif stem in ("wie", "zu", "so", "sehr"):
                form = stem
            else:
                declension = "Strong" if not at else self._declension(phrase, stems[:at])
                form = closed.determiner(stem, case, agreement.gender, agreement.number, declension)
            words.append(Terminal(form, stem, "DET", "det", head))
            if stem in phrase.determiner:
                words[-1].node = phrase.determiner_node
        if self._owner_place(phrase) == "possessive" and phrase.owner:
            words[-1].node, words[-1].relation = phrase.owner.node, "det:poss"
            words[-1].form = phrase.owner.form or words[-1].form
        return words

    def _count(self, phrase: Phrase, case: str, head: Terminal, declension: str) -> list[Terminal]:
        count, agreement = phrase.count, self.agreement(phrase)
        if count is None:
            return []
        words = self.say(count, Slot("count", phrase), head)
        number = self.said[count].head
        if self._is_one(count) and number.form.isalpha() and not count.form:
            number.form = closed.determiner("ein", case, agreement.gender, "Sing")
            if declension == "Weak":
                number.form = "ein" + ending("Weak", case, agreement.gender, "Sing")
        return words


def is_bare(noun: Phrase) -> bool:
    return not (noun.definite or noun.determiner or noun.owner or noun.count)
