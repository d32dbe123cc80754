"""German clauses: the first place, the two verb brackets, and the fields between and after them."""

from dataclasses import dataclass, field, replace

from treespeak.grammar.clauses import Clause, plan_clause
from treespeak.grammar.dictionary import Entry
from treespeak.grammar.phrases import Agreement, Phrase, Slot
from treespeak.grammar.terminals import Constituent, Terminal, function_words, in_commas
from treespeak.languages.german.conjugation import conjugate
from treespeak.languages.german.morphology import value_of
from treespeak.languages.german.syntax import closed_classes as closed
from treespeak.languages.german.syntax import word_classes as classes
from treespeak.languages.german.syntax.middle_field import (
    Rank,
    argument_rank,
    modifier_rank,
    negate,
)
from treespeak.languages.german.syntax.nominals import Nominals
from treespeak.languages.german.syntax.verb_group import (
    Link,
    build_chain,
    finite_form,
    finite_leads,
    nonfinite_form,
    separate_particles,
)


@dataclass(slots=True)
class Item:
    """One constituent of the middle field: a phrase in its slot, or words that the grammar adds."""

    rank: float
    head: Terminal
    phrase: Phrase | None = None
    slot: Slot = field(default_factory=Slot)
    words: list[Terminal] = field(default_factory=list)


class Clauses(Nominals):
    """
    Attributes:
        verb_parts: For "Rad fahren", the words that stand before the verb.
        auxiliaries: Each clause's, from the innermost out, so that a list can say them once.
    """

    verb_parts: dict[Phrase, str]
    auxiliaries: dict[Phrase, list[Terminal]]
    verb_second: set[Phrase]

    def verb(self, lemma: str) -> Entry:
        return self.entry(lemma, "VERB")

    def clause(self, clause: Clause) -> Constituent:
        phrase, slot = clause.phrase, clause.slot
        if (
            not clause.finite
            and slot.preposition
            and slot.preposition not in closed.BEFORE_INFINITIVE
            and not self.announces(phrase, slot)
        ):
            return self._nominalised(clause)
        clauses = self._coherent(clause)
        heads = [self.plain_word(each.phrase).head for each in clauses]
        head = heads[0]
        for inner, outer in zip(heads[1:], heads, strict=False):
            inner.head, inner.relation = outer, "xcomp"
        items: list[Item] = []
        for each, verb in zip(clauses, heads, strict=True):
            items += self._items(each, verb, each is clauses[-1])
        if phrase.negated and negate([(each.phrase, each.slot) for each in items if each.phrase]):
            items.append(
                Item(Rank.NOT, head, words=function_words("nicht", "PART", "advmod", head))
            )
        for item in items:
            item.words = item.words or self._say_item(item)
        items.sort(key=lambda each: each.rank)
        fronted = self.extract(clause.fronted, *(each.words for each in items))
        conjunction = self._conjunction(clause, bool(fronted))
        second = clause.finite and (clause.main or slot.conjunction in closed.COORDINATING)
        finite, cluster = self._verbs(clauses, heads, second)
        first = self._first_place(clause, items, fronted, head) if second else fronted
        middle = [word for each in items if each.rank < Rank.AFTER for word in each.words]
        after = [word for each in items if each.rank >= Rank.AFTER for word in each.words]
        moved = next((each for each in reversed(self.trailing) if middle[-len(each) :] == each), [])
        if moved and cluster and slot.role != "attribute":
            middle, after = middle[: -len(moved)], moved + after
        upos = "CCONJ" if conjunction in closed.COORDINATING else "SCONJ"
        start = function_words(conjunction, upos, "mark", head)
        if second:
            self.verb_second.add(phrase)
        return Constituent(head, [*start, *first, *finite, *middle, *cluster, *after])

    def announces(self, phrase: Phrase, slot: Slot) -> bool:
        """Whether a clause's preposition goes into the clause above, as darauf or damit."""
        preposition = phrase.preposition or slot.preposition
        if slot.governor is None or slot.governor.kind != "clause":
            return False
        temporal = preposition in ("vor", "nach", "bei", "zu") and slot.role == "modifier"
        return (
            preposition in closed.PRONOMINAL
            and not temporal
            and (
                preposition != "um"
                or (
                    slot.role == "complement"
                    and slot.governor.lemma in ("bitten", "kümmern", "gehen")
                )
            )
        )

    def _nominalised(self, clause: Clause) -> Constituent:
        """An infinitive after a preposition is a noun: "vor dem Bezahlen der Rechnung"."""
        phrase, slot = clause.phrase, clause.slot
        if (
            phrase.negated
            or phrase.passive
            or phrase.aspect
            or phrase.complement
            or phrase.recipient
            or phrase.reflexive
        ):
            cause = f"has no such infinitive after {slot.preposition!r}; use a conjunction"
            raise self.error(phrase.node, cause)
        lemma = phrase.lemma.capitalize()
        noun = Phrase(phrase.node, "noun", lemma, "NOUN", definite="Def", gender="Neut")
        noun.owner, noun.modifiers, noun.form = phrase.object, phrase.modifiers, phrase.form
        if noun.owner and noun.owner.kind in ("pronoun", "name"):
            noun.owner.preposition = "von"
        case = self.case_after(noun, slot)
        noun.form = noun.form or lemma + "s" * (case == "Gen")
        said = self.nominal(noun, replace(slot, case=case))
        return Constituent(said.head, self.with_preposition(said, noun, slot))

    def _coherent(self, clause: Clause) -> list[Clause]:
        """The clause, and the infinitives below it whose dependents share its middle field."""
        inner = clause.complement
        if not (inner and inner.kind == "clause" and self._is_coherent(inner, clause.phrase)):
            return [clause]
        if inner.negated or inner.aspect or inner.passive:
            return [clause]
        return [clause, *self._coherent(plan_clause(self, inner, clause.place("complement")))]

    def _is_coherent(self, inner: Phrase, outer: Phrase | None) -> bool:
        if outer is None or outer.kind != "clause" or not inner.is_clause:
            return False
        first = inner.first
        own = inner.is_finite or first.surface_subject or inner.preposition or inner.conjunction
        takes = "bare_infinitive" in self.verb(outer.lemma).flags or outer.lemma in classes.RAISING
        takes |= outer.lemma == "lernen" and not inner.dependents()
        return takes and not (own or inner.quoted)

    def _items(self, clause: Clause, head: Terminal, with_complement: bool) -> list[Item]:
        phrase, flags = clause.phrase, self.verb(clause.phrase.lemma).flags
        items: list[Item] = []

        def add(each: Phrase, role: str, case: str = "", preposition: str = "") -> None:
            slot = clause.place(role, case, preposition)
            items.append(Item(argument_rank(each, slot), head, each, slot))

        def supply(text: str, upos: str, relation: str, rank: float) -> None:
            items.append(Item(rank, head, words=function_words(text, upos, relation, head)))

        subject, target = clause.subject if clause.says_subject else None, clause.object
        if phrase.mood == "Imp":
            if clause.agreement.person == "3" and clause.subject is None:
                clause.agreement = closed.POLITE
            if subject is None and clause.agreement.person != "2":
                supply(closed.personal(clause.agreement)[0], "PRON", "nsubj", Rank.SUBJECT)
        if clause.existential:
            subject, target, clause.agreement = None, subject, Agreement()
            if not phrase.shares_subject:
                supply("es", "PRON", "expl", Rank.SUBJECT)
        elif phrase.passive and "dative" in flags and not clause.recipient:
            clause.recipient, subject, clause.agreement = subject, None, Agreement()
        elif subject and subject.is_clause and not subject.position and not subject.quoted:
            supply("es", "PRON", "expl", Rank.SUBJECT)
        elif clause.copula and subject and subject.lemma in ("das", "es", "dies", "wer", "was"):
            predicate = clause.complement
            if predicate and predicate.is_nominal and not predicate.preposition:
                clause.agreement = self.agreement(predicate)
        if subject:
            add(subject, "subject", "Nom")
        if "reflexive" in flags and target and clause.subject and target.kind == "pronoun":
            target.reflexive |= target.lemma == clause.subject.lemma != "es"
        case, preposition = self._object_marking(clause, target, flags)
        reflected = any(
            each
            and each.kind == "pronoun"
            and (each.lemma == "sich" or self.reflects(each, clause.place("object")))
            for each in (target, clause.recipient)
        )
        if (
            phrase.reflexive
            or ("reflexive" in flags and not phrase.passive and (not target or preposition))
        ) and not reflected:
            direct = target and not (preposition or target.preposition or case != "Acc")
            form = closed.reflexive(
                clause.agreement, "Dat" if direct or ("dative" in flags and not target) else "Acc"
            )
            supply(
                form, "PRON", "expl:pv", Rank.DATIVE_PRONOUN if direct else Rank.ACCUSATIVE_PRONOUN
            )
        if target:
            add(target, "object", case, preposition)
        if clause.recipient:
            add(clause.recipient, "recipient", "Acc" if "accusative_recipient" in flags else "Dat")
        if clause.agent:
            add(clause.agent, "agent", "Dat", "von")
        if clause.complement and with_complement:
            complement = clause.complement
            asked = complement.is_clause and not complement.quoted and not complement.preposition
            correlate = classes.CORRELATE_OF.get(phrase.lemma, "") if asked else ""
            add(
                complement,
                "complement",
                "Nom" if "linking" in flags or phrase.passive else "Acc",
                correlate,
            )
            if self._is_coherent(complement, phrase):
                items[-1].rank = Rank.INFINITIVE
        for each in clause.opening + clause.modifiers:
            rank = modifier_rank(each, phrase)
            items.append(
                Item(
                    min(rank, Rank.OPENING)
                    if each in clause.opening and not each.is_clause
                    else rank,
                    head,
                    each,
                    clause.place("modifier"),
                )
            )
        for item in list(items):
            if item.phrase and item.phrase.is_clause and self.announces(item.phrase, item.slot):
                marker = item.phrase.preposition or item.slot.preposition
                supply(closed.pronominal_adverb("da", marker), "ADV", "advmod", Rank.PREDICATE)
        return items

    def _object_marking(
        self, clause: Clause, target: Phrase | None, flags: frozenset[str]
    ) -> tuple[str, str]:
        phrase = clause.phrase
        if target is None or clause.existential:
            return "Acc", ""
        if not (target.is_clause or target.case or target.lemma == "sich"):
            reflexive = phrase.reflexive or phrase.lemma == "kümmern"
            table = classes.REFLEXIVE_PREPOSITION_OF if reflexive else classes.PREPOSITION_OF
            own = target.kind == "pronoun" and self.reflects(target, clause.place("object"))
            if phrase.lemma in table and not own:
                return "Acc", table[phrase.lemma]
        if "linking" in flags:
            return "Nom", ""
        if "genitive" in flags:
            return "Gen", ""
        thing = phrase.lemma in ("glauben", "antworten", "raten") and target.lemma in (
            "es",
            "das",
            "was",
            "nichts",
            "alles",
            "etwas",
        )
        dative = "dative" in flags and not thing
        dative |= phrase.lemma in classes.DATIVE_BEFORE_CLAUSE and bool(
            clause.complement and clause.complement.is_clause
        )
        return ("Dat" if dative and not clause.recipient else "Acc"), ""

    def _say_item(self, item: Item) -> list[Terminal]:
        phrase = item.phrase
        assert phrase is not None
        if phrase.position in ("last", "after") and not phrase.is_clause:
            # The verbs close a clause, so the last place is the one before them.
            item.rank, phrase.position = (Rank.LAST if phrase.position == "last" else item.rank), ""
        words = self.say(phrase, item.slot, item.head)
        if phrase.upos == "INTJ" and phrase.lemma != "bitte":
            return in_commas(words, self.said[phrase].head)
        if item.rank < Rank.AFTER or phrase.quoted:
            return words
        if words[0].upos == "ADP" or (words[0].form in closed.COMPARING and not phrase.is_finite):
            item.rank = Rank.PLACE if phrase.is_clause and words[0].upos == "ADP" else item.rank
            return words
        simple = all(each.upos in ("VERB", "PART") and each.form != "nicht" for each in words)
        if (
            simple
            and len(words) < 3
            and item.slot.role == "complement"
            and not item.slot.preposition
            and not phrase.preposition
        ):
            return words
        return in_commas(words, self.said[phrase].head)

    def _first_place(
        self, clause: Clause, items: list[Item], fronted: list[Terminal], head: Terminal
    ) -> list[Terminal]:
        """Take from the items what goes before the finite verb of a main clause."""
        phrase = clause.phrase

        def take(wanted: list[Item]) -> list[Terminal]:
            for each in wanted:
                items.remove(each)
            return [word for each in wanted for word in each.words]

        opening = [each for each in items if each.phrase in clause.opening and each.words]
        opening += [
            each
            for each in items
            if each.phrase
            and each not in opening
            and each.slot.role != "modifier"
            and each.phrase.position in ("first", "before")
        ]
        outside = take(
            [
                each
                for each in opening
                if each.words[0].form == "," and not (each.phrase and each.phrase.is_clause)
            ]
        )
        opening = [each for each in opening if each in items]
        if phrase.mood == "Imp":
            return outside + take(opening[:1])
        if fronted or clause.question:
            return outside + take([each for each in opening if each.rank >= Rank.AFTER]) + fronted
        if phrase.shares_subject:
            return outside
        simple = [each for each in items if each.phrase and each.phrase.position == "before"]
        subjects = [
            each for each in items if each.slot.role == "subject" and each.rank < Rank.AFTER
        ]
        subjects += [each for each in items if not each.phrase and each.rank == Rank.SUBJECT]
        datives = [each for each in items if each.slot.role == "recipient"]
        chosen = (opening or simple or subjects or datives)[:1]
        return outside + (take(chosen) or function_words("es", "PRON", "expl", head))

    def _conjunction(self, clause: Clause, fronted: bool) -> str:
        phrase, slot = clause.phrase, clause.slot
        marker = slot.conjunction.removesuffix(" zu")
        if not self.announces(phrase, slot):
            marker = f"{slot.preposition.removesuffix(' zu')} {marker}".strip()
        if slot.previous and not (phrase.conjunction or phrase.preposition):
            return ""
        if not clause.finite:
            if marker not in closed.BEFORE_INFINITIVE | {""}:
                raise self.error(phrase.node, f"needs a subject in a clause with {marker!r}")
            under_clause = slot.governor is not None and slot.governor.kind == "clause"
            if (
                not marker
                and slot.role == "modifier"
                and under_clause
                and not slot.preposition
                and phrase.verb_form != "Part"
            ):
                raise self.error(phrase.node, "needs `preposition` 'um', 'ohne' or 'statt' here")
            return marker
        if marker == "um":
            return "damit"
        if marker in ("ohne", "statt", "anstatt"):
            return f"{marker} dass"
        if marker or clause.main or fronted or slot.role == "relative":
            return marker
        if slot.role == "modifier" and not slot.preposition:
            raise self.error(phrase.node, "needs a `conjunction` for this clause")
        return "ob" if slot.clause_type == "Int" else "dass"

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
            for each in separate_particles(particle):
                cluster.append(Terminal(each, each, "ADP", "compound:prt", finite))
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
