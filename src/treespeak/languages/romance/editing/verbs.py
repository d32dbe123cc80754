"""Reading a verb's form, giving it another, and adding or removing an auxiliary."""

import functools
from collections.abc import Mapping
from typing import ClassVar, NamedTuple

from treespeak.editing.clauses import Clause, followers, leader
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.words import Word
from treespeak.grammar.phrases import Agreement
from treespeak.languages.romance.editing.spelling import Spelling

_TENSES = (
    *(("Ind", tense) for tense in ("Pres", "Past", "Imp", "Fut")),
    *(("Cnd", "Pres"), ("Sub", "Pres"), ("Sub", "Imp"), ("Sub", "Fut"), ("Imp", "Pres")),
)
_ENDINGS = ("o", "a", "os", "as")


class Finite(NamedTuple):
    mood: str
    tense: str
    person: str
    number: str

    @property
    def features(self) -> dict[str, str]:
        features = {"VerbForm": "Fin", "Mood": self.mood, "Person": self.person}
        tense = {} if self.mood in ("Cnd", "Imp") else {"Tense": self.tense}
        return features | {"Number": self.number} | tense


class Verbs(Spelling):
    """
    Attributes:
        irregular: Common verbs whose forms a lemmatiser fails on, and no ending would find.
        variants: Finite forms that the dictionary does not list, and the ones that it does.
        perfects: The auxiliaries of the perfect.
        endings: A participle's four endings, if it has them.
        present_participle: Its singular and plural endings.
    """

    irregular: ClassVar[frozenset[str]] = frozenset()
    variants: ClassVar[Mapping[str, str]] = {}
    perfects: ClassVar[tuple[str, ...]] = ()
    endings: ClassVar[tuple[str, ...]] = _ENDINGS
    present_participle = ("nte", "ntes")
    drops_subjects = True

    @functools.lru_cache(maxsize=1 << 14)  # noqa: B019 (there is one editor for each language)
    def _readings(self, form: str, lemma: str) -> tuple[str, tuple[Finite, ...]]:
        """A lemma that has this finite form, and what the form may be. Tags are often wrong."""
        morphology = self.grammar.morphology
        stems = (form[: len(form) - cut] for cut in range(min(8, len(form) - 1)))
        guesses = (stem + ending for stem in stems for ending in self.lemma_endings["VERB"])
        for candidates in ((lemma,), sorted(self.irregular, reverse=True), guesses):
            for candidate in candidates:
                entry = morphology.find(candidate, "VERB")
                if entry and (cells := [k for k, each in entry.forms.items() if each == form]):
                    found = (_finite_cells().get(cell.replace(".", "")) for cell in cells)
                    return candidate, tuple(sorted(filter(None, found), key=_likelihood))
        return lemma, ()

    def reading(self, draft: Draft, clause: Clause, verb: Word) -> Finite | None:
        """What a verb's form says, if it is finite."""
        tags, subject = verb.features, clause.subject
        kind = tags.get("VerbForm", "Fin" if verb is clause.verbs[0] else "Part")
        main = clause.head.head is None and verb is clause.verbs[0]
        if kind != "Fin" and not (main and subject and len(clause.verbs) == 1):
            return None
        form = verb.lower.rstrip("-")
        lemma, readings = self._readings(self.variants.get(form, form), verb.lemma.lower())
        tense = tags.get("Tense", "Pres") if tags.get("Mood") not in ("Cnd", "Imp") else "Pres"
        tagged = Finite(
            tags.get("Mood", "Ind"), tense, tags.get("Person", ""), tags.get("Number", "")
        )
        if not readings:
            sure = kind == "Fin" and tagged.person and tagged.number and "Mood" in tags
            return tagged if sure and form != lemma else None
        verb.lemma, verb.doubted, verb.lemmaless = lemma, False, False
        if len(readings) == 1:
            return readings[0]
        person = self.person_of(draft, subject) if subject else tagged.person or "3"
        free = main and not clause.head.having("mark")
        if subject is None and (first := leader(draft, clause)) and first.subject:
            subject, person = first.subject, self.person_of(draft, first.subject)

        def fit(each: Finite) -> tuple[bool, ...]:
            unlikely = (each.mood == "Sub" and free) or (each.mood == "Imp" and bool(subject))
            other_tense = each.tense != tagged.tense
            return unlikely, each.person != person, each.mood != tagged.mood, other_tense

        return min(readings, key=fit)

    def person_of(self, draft: Draft, word: Word) -> str:
        row = self.grammar.words.personals.get(
            word.lower if word.upos != "PRON" else self.subject_form(word)
        )
        return row.person if row else "3"

    def subject_form(self, pronoun: Word) -> str:
        form = pronoun.lower.removeprefix("-t-").strip("-")
        form = self.plain_forms.get(form, form).partition("/")[0]
        return (
            form
            if form in self.grammar.words.personals
            else self.grammar.words.object_forms.get(form, form)
        )

    def finite(self, draft: Draft, clause: Clause) -> tuple[Word, Finite] | None:
        for verb in clause.verbs:
            if reading := self.reading(draft, clause, verb):
                return verb, reading
        return None if clause.verbs else self._mistagged(draft, clause)

    def _mistagged(self, draft: Draft, clause: Clause) -> tuple[Word, Finite] | None:
        """A main verb that was taken for a noun: la loi *porte* sur le travail."""
        head, subject = clause.head, clause.subject
        if head.head or not subject or head.having("det", "case") or not head.form.islower():
            return None
        lemma, readings = self._readings(head.lower, head.lower)
        third = [each for each in readings if (each.mood, each.person) == ("Ind", "3")]
        number = "Plur" if subject.having("conj") else subject.features.get("Number", "Sing")
        if not third or third[0].number != number or not draft.precedes(subject, head):
            return None
        head.upos, head.lemma, head.features, head.doubted = "VERB", lemma, third[0].features, False
        clause.verbs.append(head)
        return head, third[0]

    def sharing(self, draft: Draft, clause: Clause) -> list[Clause]:
        """The verbs that share a clause's subject, and not those that have none: hay, se vende."""
        found = []
        for each in followers(draft, clause):
            head = each.head
            passive = head.having("expl:pass", "expl:impers") and not clause.head.having("expl")
            reflexive = (
                head.having("expl:pv") and head.having("obj") and not clause.head.having("expl")
            )
            if any(below.having("nsubj") for below in head.having("xcomp")):
                break  # España tuvo que sufrir: some treebanks give the subject to the infinitive
            if not (self.is_impersonal(each) or ((passive or reflexive) and self.drops_subjects)):
                found.append(each)
        return found

    def is_impersonal(self, clause: Clause) -> bool:
        verb = self.grammar.language.existential_verb[0]
        there_is = clause.head.lemma == verb != self.grammar.language.be
        return there_is and not (clause.outer or clause.head.having("xcomp"))

    def need_finite(self, draft: Draft, clause: Clause) -> tuple[Word, Finite]:
        if found := self.finite(draft, clause):
            return found
        raise refuse(f"{clause.head.form!r} has no finite verb")

    def roles(self, clause: Clause) -> dict[str, Word]:
        """The auxiliaries by what they make: `perfect`, `progressive`, `passive` or `modal`."""
        grammar = self.grammar
        found: dict[str, Word] = {}
        for verb, following in zip(clause.verbs, clause.verbs[1:], strict=False):
            lemma, shape = verb.lemma.lower(), verb_form(following)
            if verb.kind != "aux":
                continue
            if shape == "Ger" and lemma == grammar.language.progressive[0]:
                found["progressive"] = verb
            elif shape == "Inf" and verb.relation != "aux:caus":
                found["modal"] = verb
            elif lemma in self.perfects and lemma != grammar.language.be and shape != "Inf":
                found["perfect"] = verb
            elif shape == "Part":
                active = verb.relation != "aux:pass" or following.kind in ("aux", "cop")
                moves = following.lemma in grammar.words.classes.get("verbs.perfect_with_be", ())
                moves |= self._has_reflexive(clause.head)
                moves = moves and not clause.head.having("obl:agent")
                found["perfect" if lemma in self.perfects and (active or moves) else "passive"] = (
                    verb
                )
        return found

    def _has_reflexive(self, verb: Word) -> bool:
        third = self.grammar.personal(Agreement()).reflexive
        pronouns = (each.lower for each in verb.dependents if each.upos == "PRON")
        return any(self.plain_forms.get(form, form) == third for form in pronouns)

    def read_clause(self, draft: Draft, clause: Clause) -> Mapping[str, str]:
        found: dict[str, str] = {}
        if finite := self.finite(draft, clause):
            reading = finite[1]
            found |= {"Tense": reading.tense} if reading.mood != "Imp" else {}
            found |= {"Mood": reading.mood} if reading.mood != "Ind" else {}
        if len(clause.verbs) > 1:
            roles = self.roles(clause)
            if aspect := "Perf" * ("perfect" in roles) + "Prog" * ("progressive" in roles):
                found["Aspect"] = aspect
            if "passive" in roles:
                found["voice"] = "passive"
            if modal := roles.get("modal"):
                found["modal"] = modal.lemma.lower()
                for mood, lemma in self.grammar.language.modals.items():
                    if lemma == modal.lemma:
                        found.setdefault("Mood", mood)
        return found

    def conjugate(self, draft: Draft, verb: Word, features: Mapping[str, str]) -> None:
        """Give a verb exactly these features. Pronouns that are joined to it stay so."""
        clitics = self.detach_enclitics(draft, verb)
        verb.respell(draft.form(verb, features))
        verb.features = dict(features)
        self.place_clitics(draft, verb, clitics)

    def place_clitics(self, draft: Draft, verb: Word, clitics: list[Word]) -> None:
        """For those that followed a verb whose form has changed."""
        if verb.features.get("VerbForm") == "Fin" and verb.features.get("Mood") != "Imp":
            draft.put_before(verb, *clitics)
        else:
            self.attach_enclitics(draft, verb, clitics)

    def participle(
        self, agreement: Agreement | None = None, passive: bool = False
    ) -> dict[str, str]:
        gender, number = (agreement.gender, agreement.number) if agreement else ("Masc", "Sing")
        features = {
            "VerbForm": "Part",
            "Tense": "Past",
            "Gender": gender or "Masc",
            "Number": number,
        }
        return features | ({"Voice": "Pass"} if passive else {})

    def shape(self, draft: Draft, clause: Clause, verb: Word) -> dict[str, str]:
        """The features that give a verb's form, for another verb to take."""
        if reading := self.reading(draft, clause, verb):
            return reading.features
        kind = verb_form(verb)
        if kind == "Fin":
            raise refuse(f"{verb.form!r} is not a form of {verb.lemma!r}")
        return self.participle() if kind == "Part" else {"VerbForm": kind}

    def push(
        self, draft: Draft, clause: Clause, verb: Word, lemma: str, takes: Mapping[str, str]
    ) -> Word:
        """Put in an auxiliary, which takes a verb's form and place, and governs it."""
        lemma, _, marker = lemma.partition(" ")
        shape = self.shape(draft, clause, verb)
        clitics = self.detach_enclitics(draft, verb)
        auxiliary = Word(lemma, lemma, "AUX", "aux", shape).attach(clause.head)
        auxiliary.form = draft.form(auxiliary, shape)
        draft.put_before(verb, auxiliary)
        last = verb
        while (each := draft.after(last)) and self.precedes_participle(draft, each):
            last = each
        if last is not verb:
            draft.put_after(last, verb)
        draft.put_before(
            verb, *(Word(each, each, "ADP", "fixed").attach(auxiliary) for each in marker.split())
        )
        verb.respell(draft.form(verb, takes))
        verb.features, verb.clings_left, verb.clings_right = dict(takes), False, False
        self.place_clitics(draft, auxiliary if takes["VerbForm"] == "Part" else verb, clitics)
        clause.verbs.insert(clause.verbs.index(verb), auxiliary)
        return auxiliary

    def precedes_participle(self, draft: Draft, word: Word) -> bool:
        """Whether a word after a simple verb stays after its auxiliary: n'a pas déjà vu."""
        if word.form[0] == "-" and word.upos == "PRON":
            return True
        classes = ("adverbs.short", "adverbs.negative", "adverbs.negative_if_negated")
        listed = any(self.grammar.is_in(each, word.lower) for each in classes)
        verbal = word.head is not None and bool(word.head.upos == "VERB" or word.head.having("cop"))
        graded = word.head is not None and word.head.upos == "ADJ" and word.lower in self.graders
        short = "adverbs.short" in self.grammar.words.classes
        return (
            short and listed and verbal and not graded and not word.having("obl", "nmod", "fixed")
        )

    def pop(self, draft: Draft, clause: Clause, auxiliary: Word) -> None:
        """Take out an auxiliary, whose form and place go to the verb that it governed."""
        shape = self.shape(draft, clause, auxiliary)
        verb = clause.verbs[clause.verbs.index(auxiliary) + 1]
        between = draft.between(auxiliary, verb)
        if any(each.upos in ("ADP", "SCONJ") for each in between[-1:]) and not auxiliary.dependents:
            draft.remove(between[-1])
        clitics = self.detach_enclitics(draft, auxiliary) + self.detach_enclitics(draft, verb)
        clitics = [each for each in self.proclitics(draft, verb) if each not in clitics] + clitics
        draft.put_before(auxiliary, verb)
        draft.remove(auxiliary, *auxiliary.having("fixed"))
        verb.respell(draft.form(verb, shape))
        verb.features = shape
        self.place_clitics(draft, verb, clitics)
        clause.verbs.remove(auxiliary)


def verb_form(verb: Word) -> str:
    """That of a verb that is not finite. Some treebanks leave it out."""
    if "VerbForm" in verb.features:
        return verb.features["VerbForm"]
    form = verb.lower
    return "Inf" if form.endswith(("r", "re")) else "Ger" if form.endswith("ndo") else "Part"


@functools.cache
def _finite_cells() -> dict[str, Finite]:
    """By the names that the dictionaries give them."""
    cells = {}
    for mood, tense in _TENSES:
        for number in ("Sing", "Plur"):
            for person in "123":
                reading = Finite(mood, tense, person, number)
                cells[mood + tense + person + number] = reading
                cells |= {mood + person + number: reading} if mood in ("Cnd", "Imp") else {}
    return cells


def _likelihood(reading: Finite) -> tuple[int, bool]:
    return _TENSES.index((reading.mood, reading.tense)), reading.person != "3"
