"""A new number, gender, person, lemma or degree, with the words that must follow it."""

from dataclasses import replace
from typing import ClassVar

from treespeak.editing.clauses import Clause, clause_of, members
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.punctuation import core, move
from treespeak.editing.words import Word
from treespeak.grammar.phrases import Agreement
from treespeak.grammar.words.morphology import Features
from treespeak.languages.romance.editing.agreement import Agreeing
from treespeak.languages.romance.tables import Personal
from treespeak.languages.romance.verbs import takes_be


class Nouns(Agreeing):
    """
    Attributes:
        every, all: The singular determiner, and the one that takes its place in the plural.
        neuter: The neuter article, if there is one.
        only_plural: Words that, before a noun, say that there are several.
        several: Plural determiners whose singular is the indefinite article.
        quantities: Nouns that only measure the one after them: la plupart, miles.
    """

    every: ClassVar[tuple[str, ...]] = ()
    all: ClassVar[str] = ""
    neuter: ClassVar[str] = ""
    quantities: ClassVar[frozenset[str]] = frozenset()
    several: ClassVar[frozenset[str]] = frozenset()
    only_plural: ClassVar[frozenset[str]] = frozenset()

    def set_agreement(self, draft: Draft, word: Word, features: Features) -> None:
        if "Case" in features:
            raise refuse("a word's case follows from its role")
        if features.get("Number", "Sing") not in ("Sing", "Plur"):
            raise refuse(f"there is no number {features['Number']}")
        if features.get("Gender", "Masc") not in ("Masc", "Fem"):
            raise refuse(f"there is no gender {features['Gender']}")
        old = self.own_agreement(draft, word)
        person, number = features.get("Person", old.person), features.get("Number", old.number)
        new = Agreement(person, number, features.get("Gender", old.gender))
        if word.upos == "PRON" and self.subject_form(word) in self.grammar.words.personals:
            self._set_personal(draft, word, new)
        elif "Person" in features:
            raise refuse(f"only a personal pronoun has a person, and {word.form!r} is not one")
        elif new == old:
            return
        elif any(each.lower == self.neuter for each in word.having("det")):
            raise refuse(f"{word.form!r} is neuter here, and has no other number or gender")
        elif word.upos != "PROPN" and not word.having("det") and self.paradigm(word.lower, True):
            self.decline(draft, word, new, pronoun=True)
        elif word.upos == "NOUN" or (word.upos == "PROPN" and "Number" not in features):
            self._set_noun(draft, word, old, new)
        elif word.upos != "PROPN" and self.paradigm(word.lower, True):
            self.decline(draft, word, new, pronoun=True)
        else:
            raise refuse(f"{word.form!r} has no other {' or '.join(features).lower()}")
        word.features |= {"Number": new.number}
        if new.gender:
            word.features["Gender"], word.gender_given = new.gender, True
        self._agree_modifiers(draft, word, old, new)

    def _set_noun(self, draft: Draft, noun: Word, old: Agreement, new: Agreement) -> None:
        if noun.upos == "PROPN":
            return
        noun.features |= {"Gender": old.gender} if old.gender else {}
        entry = draft.entry(noun)
        if new.gender != old.gender:
            for lemma in (noun.lemma[:-1] + "o", noun.lemma[:-1]) if new.gender == "Masc" else ():
                if (male := draft.morphology.find(lemma, "NOUN")) and noun.lower in self.feminines(
                    male
                ):
                    noun.lemma = lemma
            known = draft.morphology.find(noun.lemma, "NOUN")
            if not known or not (known.gender == "Com" or self.feminines(known)):
                raise refuse(f"{noun.form!r} has no other gender")
        elif "plural" in entry.flags or (noun.lower in self.quantities and noun.having("nmod")):
            raise refuse(f"{noun.form!r} has no other number")
        if new.number != old.number:
            self._free_number(draft, noun, new.number)
        listed = noun.lower in map(str.lower, entry.forms.values())
        noun.features |= {"Gender": new.gender} if new.gender else {}
        form = draft.form(
            noun, {"Number": new.number} | ({"Gender": new.gender} if new.gender else {})
        )
        named = not noun.form.islower() and not noun.form.isupper()
        if not listed or (entry.guessed and (named or (form == noun.form and form.islower()))):
            raise refuse(f"the forms of {noun.form!r} are not known")
        noun.respell(form)

    def _free_number(self, draft: Draft, noun: Word, number: str) -> None:
        """Remove "several", and refuse any other word that settles the noun's number."""
        first, entry = core(draft, noun)[0], draft.entry(noun)
        human = "human" in entry.flags or entry.gender == "Com" or self.feminines(entry)
        if self.paradigm(noun.lower) and not noun.having("det"):
            raise refuse(f"{noun.form!r} has no other number")
        if first.lower in self.several and first.head is noun and not first.dependents:
            draft.remove(first)
        for each in noun.having("det", "amod", "flat", "appos", "nmod"):
            early = draft.precedes(each, noun)
            name = each.upos == "PROPN" and not each.having("case", "conj", "det")
            close = name and human and (number == "Plur" or draft.before(each) is noun)
            none = self.grammar.is_in("pronouns.negative", each.lemma) and number == "Plur"
            named = (each.kind == "flat" or close) and each.form[0].isupper()
            share = each.kind == "nmod" and early and each.upos != "DET" and each.dependents
            if named or share or none or (each.lower in self.only_plural and early):
                raise refuse(f"{noun.form!r} has no other number beside {each.form!r}")
        for part in noun.having("nummod", "det"):
            for count in (part, *part.having("nummod")):
                early = count.upos == "NUM" and draft.precedes(count, noun)
                if early and not self.paradigm(self.plain(draft, count)):
                    cause = f"{noun.form!r} is counted by {count.form!r}"
                    raise refuse(f"{cause}; set or drop its `count`")

    def _set_personal(self, draft: Draft, word: Word, new: Agreement) -> None:
        old = self.grammar.words.personals[self.subject_form(word)]
        if new.person not in ("1", "2", "3"):
            raise refuse(f"there is no person {new.person}")
        rows = [
            e
            for e in self.grammar.words.personals.values()
            if (e.person, e.number) == (new.person, new.number)
        ]
        formal = old.person == new.person == "3" and not old.gender
        same = (old.person, old.number) == (new.person, new.number) and old.gender in (
            "",
            new.gender,
        )
        row = old if same else next((e for e in rows if formal and not e.gender), None)
        self.become(draft, word, row or self.grammar.personal(new), new.gender)

    def become(self, draft: Draft, word: Word, row: Personal, gender: str = "") -> None:
        """Give a personal pronoun another's form for the place that it has."""
        if self.is_clitic(draft, word):
            dative = word.kind in ("iobj", "obl")
            form = (row.dative if dative else row.accusative).split("/")[-(gender == "Fem")]
            if not form or word.fusion or word.form[0] == "-":
                raise refuse(f"the pronoun {word.form!r} cannot be changed where it stands")
        else:
            form = row.stressed if self.is_stressed(word) else row.lemma
        word.respell(form if word.form[0] != "-" else f"-{form}")
        word.lemma, word.clings_right = row.lemma, False
        word.features |= {"Person": row.person, "Number": row.number}

    def is_stressed(self, pronoun: Word) -> bool:
        top = pronoun.head if pronoun.kind == "conj" and pronoun.head else pronoun
        return bool(top.having("case"))

    def _agree_modifiers(self, draft: Draft, noun: Word, old: Agreement, new: Agreement) -> None:
        if noun.upos == "NOUN" and new.number != old.number:
            self.change_determiner(draft, noun, new)
        verb = noun.head if noun.head and draft.precedes(noun, noun.head) else None
        for word in list(noun.dependents):
            if verb and word.kind == "amod" and draft.precedes(verb, word):
                continue  # a parser's mistake
            if word.kind == "amod" and word.having("case"):
                continue  # a noun that was taken for an adjective
            if word.kind in ("det", "nummod") or (word.kind == "amod" and word.upos != "NOUN"):
                for each in (*members(word), *word.having("det", "fixed")):
                    self.decline(draft, each, new)
            elif word.kind == "acl" or (
                word.kind in ("appos", "nmod") and word.upos == "ADJ" and not word.having("case")
            ):
                for each in members(word):
                    self._agree_clause_under(draft, clause_of(draft, each), old, new)

    def _agree_clause_under(
        self, draft: Draft, clause: Clause, old: Agreement, new: Agreement
    ) -> None:
        head, finite = clause.head, self.finite(draft, clause)
        for word in head.dependents:
            forms = self.paradigm(word.lower, True) if word.upos in ("PRON", "DET") else None
            if forms and "Rel" in word.features.get("PronType", "") and word.kind != "det":
                for each in (word, *word.having("det")):
                    self.decline(draft, each, new, pronoun=each is word)
        if finite is None:
            if len(clause.verbs) < 2 and not clause.subject and not head.having("mark"):
                self.agree_predicates(draft, clause, new, bare=True)
        elif clause.subject is None:
            first = next(each for each in core(draft, head) if not each.is_mark)
            alike = finite[1][2:] == (old.person, old.number)
            if alike and (first.lower in self.relatives or head.kind == "conj"):
                self.agree_with(draft, clause, new)
        else:
            self.agree_with_object(draft, clause, new)

    def agree_with_object(self, draft: Draft, clause: Clause, agreement: Agreement) -> None:
        """For a relative clause whose noun may be its object."""

    def change_determiner(self, draft: Draft, noun: Word, new: Agreement) -> None:
        """Where the other number has another determiner, or none."""
        determiners = draft.ordered(noun.having("det", "nummod"))
        article = self.grammar.language.definite_article
        for word in noun.having("det", "amod"):
            if new.number == "Plur" and word.lower in self.every:
                word.respell(self.all)
                word.lemma = self.all
                draft.put_after(word, Word(article, article, "DET", "det").attach(noun))
        alls = self.paradigm(self.all) or ()
        parts = draft.ordered(noun.having("det", "amod"))
        alone = parts and parts[0].lower in alls[:2] and draft.after(parts[0]) is noun
        if new.number == "Plur" and alone:
            draft.put_after(parts[0], Word(article, article, "DET", "det").attach(noun))
        if new.number == "Sing" and len(parts) > 1 and parts[0].lower in alls:
            if self.plain(draft, parts[1]) not in self.grammar.words.determiners[article]:
                raise refuse(f"{parts[0].form!r} would change its meaning in the singular")
            parts[0].respell(self.every[0])
            parts[0].lemma = self.every[0]
            draft.remove(parts[1])
        determined = determiners or any(self.paradigm(each.lower) for each in parts[:1])
        shared = noun.kind == "conj" and noun.head and noun.head.having("det")
        if (
            new.number == "Sing"
            and not (determined or shared)
            and "mass" not in draft.entry(noun).flags
        ):
            self.add_article(draft, noun, self.grammar.language.indefinite_article)

    def add_article(self, draft: Draft, noun: Word, lemma: str) -> Word:
        article = Word(lemma, lemma, "DET", "det", {"PronType": "Art"})
        start = draft.ordered([noun, *(core(draft, each)[0] for each in noun.having("amod"))])[0]
        draft.put_before(start, article.attach(noun))
        return article

    def set_lemma(self, draft: Draft, word: Word, lemma: str) -> None:
        if word.upos == "PRON" and lemma in self.grammar.words.personals:
            self.become(draft, word, self.grammar.words.personals[lemma])
            word.features.pop("Gender", None)
        elif word.upos in ("NOUN", "PROPN", "PRON"):
            old = self.own_agreement(draft, word)
            word.lemma, word.features, word.clings_right = lemma, {"Number": old.number}, False
            word.respell(draft.form(word, word.features) if word.upos == "NOUN" else lemma)
            common = draft.morphology.find(lemma, word.upos)
            gender = old.gender if common and common.gender == "Com" else ""
            new = self.guessed_gender(draft, word, replace(old, person="3", gender=gender))
            word.features["Gender"], word.gender_given = new.gender, True
            self._agree_modifiers(draft, word, old, new)
        elif word.upos in ("VERB", "AUX"):
            self._set_verb(draft, word, lemma)
        else:
            own = self._shown(draft, word)
            word.lemma, word.clings_right = lemma, False
            word.respell(lemma)
            if word.upos in ("ADJ", "DET"):
                self.decline(draft, word, own)
            noun = word.head if word.kind == "amod" else None
            if (
                noun
                and draft.precedes(word, noun)
                and not self.grammar.is_in("adjectives.before", lemma)
            ):
                move(draft, word, noun, after=True)

    def set_degree(
        self, draft: Draft, word: Word, degree: str, said: list[Word], own: Word
    ) -> None:
        """A superlative's article agrees, and beside a noun the noun's own may serve."""
        agreement, noun = self._shown(draft, word), word.head if word.kind == "amod" else None
        repeated = noun is None or (
            self.grammar.language.repeats_article and draft.precedes(noun, word)
        )
        said = [each for each in said if each.upos != "DET" or repeated]
        draft.remove(*word.having("det"))
        word.lemma = own.form
        super().set_degree(draft, word, degree, said, own)
        for each in (word, *word.having("det")) if word.upos == "ADJ" else ():
            self.decline(draft, each, agreement)

    def _shown(self, draft: Draft, word: Word) -> Agreement:
        """What an adjective or a determiner agrees with."""
        owner = word.head if word.kind in ("amod", "det") else clause_of(draft, word).subject
        own = Agreement("3", word.features.get("Number", "Sing"), word.features.get("Gender", ""))
        found = self.own_agreement(draft, owner) if owner else own
        return replace(
            own,
            number=found.number if "Number" not in word.features else own.number,
            gender=found.gender or own.gender,
        )

    def _set_verb(self, draft: Draft, verb: Word, lemma: str) -> None:
        clause = clause_of(draft, verb, inner=True)
        if (
            verb not in clause.verbs
            or self.grammar.language.pronominal.fullmatch(lemma)
            or " " in lemma
        ):
            raise refuse(
                f"{lemma!r} cannot take the place of {verb.form!r}; give a plain infinitive"
            )
        shape, own = self.shape(draft, clause, verb), self._shown(draft, verb)
        perfect = self.roles(clause).get("perfect")
        verb.lemma, verb.doubted = lemma, False
        if perfect and clause.verbs[-2] is perfect:
            self.choose_perfect(draft, clause, perfect)
            shape = self.participle(own if perfect.lemma == self.grammar.language.be else None)
        elif shape["VerbForm"] == "Part":
            shape = self.participle(own, passive=True)
        self.conjugate(draft, verb, shape)

    def perfect_auxiliary(self, draft: Draft, clause: Clause, verb: Word) -> str:
        head, lexical = clause.head, verb is clause.verbs[-1]
        reflexive = any(
            self.is_reflexive(draft, each)
            and self.is_clitic(draft, each)
            and (lexical or draft.precedes(each, verb))
            and self.plain(draft, each)
            not in self.grammar.words.classes.get("pronouns.adverbial", ())
            for each in head.dependents
        )
        with_be = takes_be(
            self.grammar, verb.lemma, lexical and bool(head.having("obj")), reflexive
        )
        return self.grammar.language.be if with_be else self.grammar.language.have

    def choose_perfect(self, draft: Draft, clause: Clause, perfect: Word) -> None:
        """The verb after the perfect's auxiliary has changed, and may take the other one."""
        lemma = self.perfect_auxiliary(draft, clause, clause.verbs[clause.verbs.index(perfect) + 1])
        if (lemma == self.grammar.language.be) != (perfect.lemma == self.grammar.language.be):
            shape = self.shape(draft, clause, perfect)
            perfect.lemma, perfect.doubted = lemma, False
            self.conjugate(draft, perfect, shape)
