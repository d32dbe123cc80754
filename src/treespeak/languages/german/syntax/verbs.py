"""Saying a German clause's verbs, from its tense, aspect, mood and voice."""

from dataclasses import replace

from treespeak.grammar.clauses import Clause
from treespeak.grammar.phrases import Agreement, Phrase
from treespeak.grammar.terminals import Terminal, function_words
from treespeak.grammar.words.dictionary import Entry
from treespeak.languages.german.conjugation import conjugate
from treespeak.languages.german.morphology import value_of
from treespeak.languages.german.syntax import word_classes as classes
from treespeak.languages.german.syntax.modifiers import Modifiers
from treespeak.languages.german.syntax.verb_group import (
    Link,
    build_chain,
    finite_form,
    finite_leads,
    nonfinite_form,
    separate_particles,
)


class Verbs(Modifiers):
    """
    Attributes:
        verb_parts: For "Rad fahren", the words that stand before the verb.
        auxiliaries: Each clause's, from the innermost out, so that a list can say them once.
    """

    verb_parts: dict[Phrase, str]
    auxiliaries: dict[Phrase, list[Terminal]]

    def verb(self, lemma: str) -> Entry:
        return self.entry(lemma, "VERB")

    def _is_coherent(self, inner: Phrase, outer: Phrase | None) -> bool:
        if outer is None or outer.kind != "clause" or not inner.is_clause:
            return False
        first = inner.first
        own = inner.is_finite or first.surface_subject or inner.preposition or inner.conjunction
        takes = "bare_infinitive" in self.verb(outer.lemma).flags or outer.lemma in classes.RAISING
        takes |= outer.lemma == "lernen" and not inner.dependents()
        return takes and not (own or inner.quoted)

    def _mood(self, clause: Clause, verb: Entry, modals: list[str]) -> tuple[str, str, bool, bool]:
        """The finite verb's mood and tense, and whether there is a perfect and a future."""
        phrase = clause.phrase
        perfect, future = phrase.aspect == "Perf", phrase.tense == "Fut"
        tense = "Past" if phrase.tense == "Past" else "Pres"
        if phrase.mood == "Cnd":
            if future or (perfect and tense == "Past"):
                raise self.error(
                    phrase.node, f"has no conditional with tense={phrase.tense!r} here"
                )
            perfect |= tense == "Past"
            own = verb.lemma in classes.MODALS | {"sein", "haben"} and not phrase.passive
            return "Sub", "Past", perfect, not (perfect or modals or own)
        if phrase.mood == "Sub":
            unreal = clause.slot.conjunction in ("wenn", "als ob", "als wenn") and not future
            return "Sub", "Past" if unreal else tense, perfect, future
        if phrase.mood == "Imp" and (perfect or phrase.passive):
            raise self.error(phrase.node, "has no perfect or passive command")
        return "Imp" if phrase.mood == "Imp" else "Ind", tense, perfect, future

    def _verbs(
        self, clauses: list[Clause], heads: list[Terminal], second: bool
    ) -> tuple[list[Terminal], list[Terminal]]:
        """The finite verb if it comes second, and the verbs that close the clause."""
        clause, phrase = clauses[0], clauses[0].phrase
        entries = [
            self.verb("geben" if each.existential else each.phrase.lemma)
            for each in reversed(clauses)
        ]
        modals = list(
            dict.fromkeys(
                filter(None, [{"Pot": "können", "Nec": "müssen"}.get(phrase.mood), phrase.modal])
            )
        )
        mood, tense, perfect, future = self._mood(clause, entries[-1], modals)
        for each, entry in zip(reversed(clauses), entries, strict=True):
            if not entry.forms:
                raise self.error(each.phrase.node, "needs a verb's infinitive as its lemma")
        if phrase.verb_form == "Part":
            return [], [self._participle(clause, heads[0], entries[-1])]
        entries[0] = _in_its_sense(entries[0], clauses[-1])
        if self._is_transitive(clause):
            entries[-1] = replace(entries[-1], flags=entries[-1].flags - {"be"})
        chain = build_chain(
            self.verb,
            entries,
            passive=phrase.passive,
            modals=modals,
            perfect=perfect,
            future=future,
        )
        words = heads[::-1] + [
            Terminal("", each.entry.lemma, "AUX", "aux:pass" if each.passive else "aux", heads[0])
            for each in chain[len(heads) :]
        ]
        self.auxiliaries[phrase] = words[len(heads) :]
        if clause.finite:
            chain[-1].form = "Fin"
        for link, word in zip(chain, words, strict=True):
            self._write(link, word, mood, tense, clause.agreement)
        for each, word in zip(clauses, heads, strict=True):
            word.form = each.phrase.form or word.form
        parts = function_words(
            self.verb_parts.get(clauses[-1].phrase, ""), "X", "compound:prt", heads[-1]
        )
        cluster = list(words)
        for at, each in enumerate(reversed(clauses[:-1])):
            if each.phrase.lemma in classes.RAISING:
                self._add_zu(cluster, words[at], chain[at].entry)
        slot = clause.slot
        bare = clause.main or (
            slot.role == "complement"
            and self._is_coherent(phrase, slot.governor)
            and slot.governor is not None
            and slot.governor.lemma not in classes.RAISING
        )
        if not clause.finite:
            if not bare:
                self._add_zu(cluster, words[-1], chain[-1].entry)
            return [], parts + cluster
        finite = cluster.pop()
        if not second:
            return [], [*parts, finite, *cluster] if finite_leads(chain) else [
                *parts,
                *cluster,
                finite,
            ]
        if particle := value_of(chain[-1].entry, "particle"):
            finite.form = finite.form.removeprefix(particle)
            for part in separate_particles(particle):
                cluster.append(Terminal(part, part, "ADP", "compound:prt", finite))
        return [finite], parts + cluster

    def _is_transitive(self, clause: Clause) -> bool:
        """A verb of motion takes haben when it has an object: "Sie hat das Auto gefahren"."""
        phrase = clause.phrase
        direct = clause.object is not None and not clause.object.preposition
        always = phrase.lemma.endswith(("gehen", "werden", "laufen", "schwimmen", "kommen"))
        return (
            (phrase.reflexive or direct)
            and not always
            and "dative" not in self.verb(phrase.lemma).flags
            and not clause.copula
        )

    def _write(self, link: Link, word: Terminal, mood: str, tense: str, who: Agreement) -> None:
        word.entry, word.lemma = link.entry, link.entry.lemma
        word.features = {"VerbForm": link.form.replace("Ersatz", "Inf")}
        if link.form == "Fin":
            word.features |= {"Mood": mood, "Person": who.person, "Number": who.number}
            word.features |= {"Tense": tense} if mood != "Imp" else {}
        own = self.lexicon.form(word.lemma, word.features)
        word.form = own or (
            finite_form(link.entry, mood, tense, who)
            if link.form == "Fin"
            else nonfinite_form(link)
        )
        if word.node and not own and link.entry.guessed and word.form != word.lemma:
            self.guess(
                "form", word.node, f"{word.form!r} is a guess: no dictionary has {word.lemma!r}"
            )

    def _add_zu(self, cluster: list[Terminal], verb: Terminal, entry: Entry) -> None:
        if particle := value_of(entry, "particle"):
            verb.form = f"{particle}zu{verb.form.removeprefix(particle)}"
        else:
            cluster.insert(cluster.index(verb), Terminal("zu", "zu", "PART", "mark", verb))

    def _participle(self, clause: Clause, head: Terminal, entry: Entry) -> Terminal:
        phrase = clause.phrase
        past = phrase.passive or phrase.tense == "Past" or phrase.aspect == "Perf"
        ongoing = not past and (phrase.tense == "Pres" or phrase.object is not None)
        head.form = entry.forms["PartPres" if ongoing else "Part"]
        head.form += self.adjective_ending(clause.slot) if clause.slot.role == "attribute" else ""
        head.form = phrase.form or head.form
        return head


def _in_its_sense(entry: Entry, clause: Clause) -> Entry:
    """A few verbs are weak in one sense and strong in another: hängte and hing."""
    patient, lemma = clause.phrase.object, entry.lemma
    if patient and lemma in ("hängen", "erschrecken"):
        return replace(entry, forms=conjugate(lemma, with_ge=lemma == "hängen"))
    if patient and lemma == "schaffen" and patient.first.lemma in classes.CREATIONS:
        return replace(entry, forms=conjugate(lemma, lemma))
    return entry
