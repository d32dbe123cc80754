"""Number, gender and person, and all that agrees with a noun or a subject."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from treespeak.editing.clauses import Clause, antecedent, clause_of, leader, members
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.punctuation import core
from treespeak.editing.words import Word
from treespeak.grammar.dictionary import Entry
from treespeak.grammar.morphology import Features
from treespeak.grammar.phrases import Agreement
from treespeak.languages.romance.editing.verbs import Verbs, verb_form
from treespeak.languages.romance.tables import Personal, cell


class Nouns(Verbs):
    """
    Attributes:
        every, all: The singular determiner, and the one that takes its place in the plural.
        neuter: The neuter article, if there is one.
        only_plural: Words that, before a noun, say that there are several.
        quantities: Nouns that only measure the one after them: la plupart, miles.
    """

    every: ClassVar[tuple[str, ...]] = ()
    all: ClassVar[str] = ""
    neuter: ClassVar[str] = ""
    plural_endings: ClassVar[str] = "sx"
    quantities: ClassVar[frozenset[str]] = frozenset()
    only_plural: ClassVar[frozenset[str]] = frozenset()
    other_paradigms: ClassVar[Mapping[str, tuple[str, ...]]] = {}

    def paradigm(self, form: str, pronoun: bool = False) -> tuple[str, ...] | None:
        grammar = self.grammar
        tables = (self.other_paradigms, *((grammar.pronouns,) * pronoun), grammar.determiners)
        form = grammar.aliases.get(form, form) if not pronoun else form
        return next((row for table in tables for row in table.values() if form in row), None)

    def gender_of(self, draft: Draft, word: Word) -> str:
        """An article shows it best, then the dictionary, and last the tag."""
        tagged = word.features.get("Gender", "")
        tagged = tagged if tagged in ("Masc", "Fem") else ""
        if word.upos == "PRON":
            row = (
                self.grammar.personals.get(self.subject_form(word)) if word.lower != "l'" else None
            )
            forms = None if row else self.paradigm(word.lower, True)
            if forms and forms[0] != forms[1]:
                return "Fem" if forms.index(word.lower) % 2 else "Masc"
            return (row.gender if row and word.lower != "les" else "") or tagged
        if word.upos not in ("NOUN", "PROPN"):
            return tagged
        if word.gender_given:
            return tagged
        entries = draft.morphology.dictionary.look_up(word.lemma, word.upos)
        for each in word.having("det"):
            forms = self.paradigm(each.lower) if each.lower not in self.plain_forms else None
            shown = {at % 2 for at, form in enumerate(forms or ()) if form == each.lower}
            if len(shown) == 1 and each.form == each.was:
                return "Fem" if shown == {1} else "Masc"
        genders = {each.gender for each in entries}
        if len(genders) == 1 and (gender := genders.pop()) in ("Masc", "Fem"):
            return "Fem" if word.lower in self._feminines(entries[0]) else gender
        return tagged

    def _feminines(self, entry: Entry) -> set[str | None]:
        """The forms for a woman of a noun whose lemma is a man's."""
        inflect, numbers = self.grammar.morphology.inflect, ("Sing", "Plur")
        masculine, feminine = (
            {inflect(entry, {"Gender": gender, "Number": n}) for n in numbers}
            for gender in ("Masc", "Fem")
        )
        return feminine - masculine - {None} if entry.gender == "Masc" else set()

    def agreement_of(self, draft: Draft, word: Word) -> Agreement:
        """Its gender is empty where nothing shows it."""
        listed = members(word)
        if len(listed) > 1:
            each = [self._own_agreement(draft, member) for member in listed]
            links = {cc.lower for member in listed for cc in member.having("cc")}
            if links and not links <= self.grammar.disjunctions:
                genders = {one.gender for one in each}
                gender = "Masc" if "Masc" in genders else "" if "" in genders else "Fem"
                return Agreement(min(one.person for one in each), "Plur", gender)
        return self._own_agreement(draft, word)

    def _own_agreement(self, draft: Draft, word: Word) -> Agreement:
        if word.kind == "csubj" or word.upos == "VERB":
            return Agreement("3", "Sing", "Masc")
        if self.plain(draft, word) in self.relatives and (noun := antecedent(word)):
            return self.agreement_of(draft, noun)
        gender = self.gender_of(draft, word)
        if word.upos == "PRON" and (row := self.grammar.personals.get(self.subject_form(word))):
            return Agreement(row.person, row.number, gender)
        return Agreement("3", self._number_of(draft, word), gender)

    def _number_of(self, draft: Draft, word: Word) -> str:
        """A determiner shows it best, then the tag, and last the form."""
        for each in word.having("det") if word.form == word.was else ():
            form = self.plain(draft, each)
            shown = {at // 2 for at, one in enumerate(self.paradigm(form) or ()) if one == form}
            if len(shown) == 1 and each.form == each.was:
                return "Plur" if shown == {1} else "Sing"
        if "Number" in word.features:
            return "Plur" if word.features["Number"] in ("Plur", "Ptan") else "Sing"
        if forms := self.paradigm(word.lower, True):
            return "Plur" if word.lower in forms[2:] and word.lower not in forms[:2] else "Sing"
        if word.upos == "NOUN":
            inflected = word.lower != word.lemma.lower() or word.lemmaless
            return "Plur" if inflected and word.lower[-1] in self.plural_endings else "Sing"
        return "Plur" if word.upos == "NUM" and word.lower != "1" else "Sing"

    def guessed_gender(self, draft: Draft, word: Word, agreement: Agreement) -> Agreement:
        """For a word that must now show a gender."""
        if agreement.gender:
            return agreement
        entry = (
            self.grammar.entry(word.lemma, word.upos) if word.upos in ("NOUN", "PROPN") else None
        )
        gender = "Fem" if entry and entry.gender == "Fem" else "Masc"
        if entry is None or "gender" in entry.guessed or entry.gender != gender:
            name = "feminine" if gender == "Fem" else "masculine"
            draft.guesses["gender", word] = f"{word.form!r} was taken as {name}"
        return replace(agreement, gender=gender)

    # A noun or pronoun with its modifiers

    def set_agreement(self, draft: Draft, word: Word, features: Features) -> None:
        if "Case" in features:
            raise refuse("a word's case follows from its role")
        if features.get("Number", "Sing") not in ("Sing", "Plur"):
            raise refuse(f"there is no number {features['Number']}")
        if features.get("Gender", "Masc") not in ("Masc", "Fem"):
            raise refuse(f"there is no gender {features['Gender']}")
        old = self._own_agreement(draft, word)
        person, number = features.get("Person", old.person), features.get("Number", old.number)
        new = Agreement(person, number, features.get("Gender", old.gender))
        if word.upos == "PRON" and self.subject_form(word) in self.grammar.personals:
            self._set_personal(draft, word, new)
        elif "Person" in features:
            raise refuse(f"only a personal pronoun has a person, and {word.form!r} is not one")
        elif new == old:
            return
        elif any(each.lower == self.neuter for each in word.having("det")):
            raise refuse(f"{word.form!r} is neuter here, and has no other number or gender")
        elif word.upos == "NOUN" or (word.upos == "PROPN" and "Number" not in features):
            self._set_noun(draft, word, old, new)
        elif word.upos in ("PRON", "DET", "NUM") and self.paradigm(word.lower, True):
            self._decline(draft, word, new, pronoun=True)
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
            known = draft.morphology.find(noun.lemma, "NOUN")
            if not known or not (known.gender == "Com" or self._feminines(known)):
                raise refuse(f"{noun.form!r} has no other gender")
        elif "plural" in entry.flags or (noun.lower in self.quantities and noun.having("nmod")):
            raise refuse(f"{noun.form!r} has no other number")
        for each in noun.having("det", "amod", "flat") if new.number != old.number else ():
            named = each.kind == "flat" and each.form[0].isupper()
            if named or (each.lower in self.only_plural and draft.precedes(each, noun)):
                raise refuse(f"{noun.form!r} has no other number beside {each.form!r}")
        for count in noun.having("nummod") if new.number != old.number else ():
            if draft.precedes(count, noun) and not self.paradigm(self.plain(draft, count)):
                raise refuse(f"{noun.form!r} is counted by {count.form!r}; set or drop its `count`")
        listed = noun.lower in map(str.lower, entry.forms.values())
        noun.features |= {"Gender": new.gender} if new.gender else {}
        form = draft.form(
            noun, {"Number": new.number} | ({"Gender": new.gender} if new.gender else {})
        )
        named = not noun.form.islower() and not noun.form.isupper()
        if not listed or (entry.guessed and (named or (form == noun.form and form.islower()))):
            raise refuse(f"the forms of {noun.form!r} are not known")
        noun.respell(form)

    def _set_personal(self, draft: Draft, word: Word, new: Agreement) -> None:
        old = self.grammar.personals[self.subject_form(word)]
        if new.person not in ("1", "2", "3"):
            raise refuse(f"there is no person {new.person}")
        rows = [
            e
            for e in self.grammar.personals.values()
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
            if word.kind in ("det", "nummod") or (word.kind == "amod" and word.upos != "NOUN"):
                for each in (*members(word), *word.having("det", "fixed")):
                    self._decline(draft, each, new)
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
                    self._decline(draft, each, new, pronoun=each is word)
        if finite is None:
            if len(clause.verbs) < 2 and not clause.subject and not head.having("mark"):
                self._agree_predicates(draft, clause, new, bare=True)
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
        article = self.grammar.definite_article
        for word in noun.having("det", "amod"):
            if new.number == "Plur" and word.lower in self.every:
                word.respell(self.all)
                word.lemma = self.all
                draft.put_after(word, Word(article, article, "DET", "det").attach(noun))
        alls = self.paradigm(self.all) or ()
        parts = draft.ordered(noun.having("det", "amod"))
        if new.number == "Sing" and len(parts) > 1 and parts[0].lower in alls:
            if self.plain(draft, parts[1]) not in self.grammar.determiners[article]:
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
            self.add_article(draft, noun, self.grammar.indefinite_article)

    def add_article(self, draft: Draft, noun: Word, lemma: str) -> Word:
        article = Word(lemma, lemma, "DET", "det", {"PronType": "Art"})
        start = draft.ordered([noun, *(core(draft, each)[0] for each in noun.having("amod"))])[0]
        draft.put_before(start, article.attach(noun))
        return article

    def _decline(self, draft: Draft, word: Word, new: Agreement, pronoun: bool = False) -> None:
        """Make a determiner, an adjective or a participle agree. It keeps an unknown gender."""
        form = self.plain(draft, word)
        forms = self.paradigm(form, pronoun) if word.upos != "ADJ" or word.kind == "det" else None
        if forms and (word.upos != "VERB"):
            own = forms.index(form) % 2 if form in forms else 0
            wanted = forms[cell(replace(new, gender=new.gender or ("Masc", "Fem")[own]))]
            if not wanted:
                raise refuse(f"{word.form!r} has no form for that number; drop it first")
        elif word.upos in ("ADJ", "VERB", "AUX", "DET") and form[0].isalpha():
            wanted = self._adjective(draft, word, form, new)
        else:
            return
        if wanted != form:
            word.clings_right &= word.form[-1] not in "'’"
            word.respell(wanted)
        word.features |= {"Number": new.number} | ({"Gender": new.gender} if new.gender else {})

    def _adjective(self, draft: Draft, word: Word, form: str, new: Agreement) -> str:
        morphology, verbal = draft.morphology, word.upos in ("VERB", "AUX")
        if verbal and (verb_form(word) != "Part" or form.endswith(("ant", "nte"))):
            return form
        tables = []
        ending = max((each for each in self.endings if form.endswith(each)), key=len, default="")
        by_ending = [form.removesuffix(ending) + each for each in self.endings] if ending else []
        if not (verbal and by_ending):
            for upos in ("VERB", "ADJ") if verbal else ("ADJ", "VERB"):
                probe = Word(form, word.lemma.lower(), upos)
                probe.doubted = True
                entry = draft.entry(probe)
                kind = self.participle() if upos == "VERB" else {}
                cells = [
                    {"Gender": g, "Number": n} for n in ("Sing", "Plur") for g in ("Masc", "Fem")
                ]
                row = [morphology.inflect(entry, kind | each) or "" for each in cells]
                tables.append((bool(entry.guessed), row))
        tables = [*sorted(tables, key=lambda table: table[0]), (True, by_ending)]
        for guessed, row in tables:
            if form in row and not (guessed and (word.upos == "DET" or word.form[0].isupper())):
                gender = new.gender or ("Fem" if row.index(form) % 2 else "Masc")
                wanted = row[cell(replace(new, gender=gender))] or form
                if guessed and not verbal and wanted != form:
                    draft.guesses["form", word] = f"{wanted!r} is a guess: no dictionary has it"
                return wanted
        if word.form[0].isupper() or word.upos == "DET":
            return form
        raise refuse(f"{word.form!r} must agree, and is not a form of {word.lemma!r}")

    # A clause and its subject

    def agree(self, draft: Draft, clause: Clause) -> None:
        if clause.subject:
            agreement = self.agreement_of(draft, clause.subject)
            self.agree_with(draft, clause, agreement)

    def agree_with(self, draft: Draft, clause: Clause, agreement: Agreement) -> None:
        first = self.finite(draft, clause)
        if first and self.is_impersonal(clause):
            return
        for each in (clause, *self.sharing(draft, clause)):
            finite = self.finite(draft, each)
            if finite and first and finite[1][2:] != first[1][2:]:
                continue
            if finite and finite[1][2:] != (agreement.person, agreement.number):
                verb, old = finite
                self._agree_reflexives(draft, each, old.person, old.number, agreement)
                new = old._replace(person=agreement.person, number=agreement.number)
                self.conjugate(draft, verb, new.features)
            self._agree_predicates(draft, each, agreement)

    def _agree_reflexives(
        self, draft: Draft, clause: Clause, person: str, number: str, new: Agreement
    ) -> None:
        old = self.grammar.personal(Agreement(person, number)).reflexive
        wanted = self.grammar.personal(new).reflexive
        heads = [clause.head]
        for head in heads:
            heads += head.having("xcomp") if not head.having("obj") else ()
            for word in head.having("expl", "obj", "iobj", "obl") if wanted != old else ():
                if self.plain(draft, word) == old and self.is_clitic(draft, word):
                    host = word.fusion.words[0] if word.fusion else None
                    clitics = self.detach_enclitics(draft, host) if host else []
                    word.respell(wanted)
                    word.clings_right = False
                    if host:
                        self.attach_enclitics(draft, host, clitics)

    def _agree_predicates(
        self, draft: Draft, clause: Clause, agreement: Agreement, bare: bool = False
    ) -> None:
        """Participles after être or essere, adjectives after a copula, and both in a complement."""
        head, roles = clause.head, self.roles(clause)
        objects = [each for each in head.having("obj") if not self.is_reflexive(draft, each)]
        perfect = roles.get("perfect")
        with_be = perfect is not None and perfect.lemma == self.grammar.be and not objects
        agreeing = []
        for auxiliary in (roles.get("passive"), perfect if with_be else None):
            if auxiliary:
                agreeing.append(clause.verbs[clause.verbs.index(auxiliary) + 1])
        lead = leader(draft, clause) if len(clause.verbs) == 1 else None
        if lead and not objects:
            shared = self.roles(lead)
            be = "perfect" in shared and shared["perfect"].lemma == self.grammar.be
            bare |= "passive" in shared or be or lead.copular
        if bare or (clause.copular and not clause.outer and not head.having("case")):
            agreeing += [head] if head.upos in ("ADJ", "VERB") else []
            agreeing += (
                each
                for each in head.having("conj")
                if each.upos == "ADJ" and not each.having("cop", "nsubj")
            )
        for word in dict.fromkeys(agreeing):
            superlative = word.having("det") if word.upos == "ADJ" else []
            for each in (word, *superlative):
                self._decline(draft, each, agreement)
        controlled = not objects and not head.having("ccomp")
        for below in head.having("xcomp") if controlled else ():
            for member in members(below):
                other = clause_of(draft, member)
                if not other.subject and not self.finite(draft, other):
                    self._agree_predicates(draft, other, agreement, bare=len(other.verbs) < 2)

    def is_reflexive(self, draft: Draft, word: Word) -> bool:
        third = self.grammar.personal(Agreement()).reflexive
        return self.plain(draft, word) == third or "Reflex" in word.features or word.kind == "expl"

    def set_unsaid_subject(self, draft: Draft, clause: Clause, features: Features) -> None:
        _, old = self.need_finite(draft, clause)
        if "Case" in features or self.is_impersonal(clause):
            raise refuse(f"{clause.head.form!r} has no subject to change")
        person, number = features.get("Person", old.person), features.get("Number", old.number)
        if person not in ("1", "2", "3") or number not in ("Sing", "Plur"):
            raise refuse("a verb has three persons, and a singular and a plural")
        self.agree_with(draft, clause, Agreement(person, number, features.get("Gender", "")))

    def set_lemma(self, draft: Draft, word: Word, lemma: str) -> None:
        if word.upos == "PRON" and lemma in self.grammar.personals:
            self.become(draft, word, self.grammar.personals[lemma])
            word.features.pop("Gender", None)
        elif word.upos in ("NOUN", "PROPN", "PRON"):
            old = self._own_agreement(draft, word)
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
                self._decline(draft, word, own)

    def _shown(self, draft: Draft, word: Word) -> Agreement:
        """What an adjective or a determiner agrees with."""
        owner = word.head if word.kind in ("amod", "det") else clause_of(draft, word).subject
        own = Agreement("3", word.features.get("Number", "Sing"), word.features.get("Gender", ""))
        found = self._own_agreement(draft, owner) if owner else own
        return replace(
            own,
            number=found.number if "Number" not in word.features else own.number,
            gender=found.gender or own.gender,
        )

    def _set_verb(self, draft: Draft, verb: Word, lemma: str) -> None:
        clause = clause_of(draft, verb, inner=True)
        if verb not in clause.verbs or self.grammar.pronominal.fullmatch(lemma) or " " in lemma:
            raise refuse(
                f"{lemma!r} cannot take the place of {verb.form!r}; give a plain infinitive"
            )
        shape, own = self.shape(draft, clause, verb), self._shown(draft, verb)
        perfect = self.roles(clause).get("perfect")
        verb.lemma, verb.doubted = lemma, False
        if perfect and clause.verbs[-2] is perfect:
            self.choose_perfect(draft, clause, perfect)
            shape = self.participle(own if perfect.lemma == self.grammar.be else None)
        elif shape["VerbForm"] == "Part":
            shape = self.participle(own, passive=True)
        self.conjugate(draft, verb, shape)

    def perfect_auxiliary(self, draft: Draft, clause: Clause, verb: Word) -> str:
        head, lexical = clause.head, verb is clause.verbs[-1]
        reflexive = any(
            self.is_reflexive(draft, each)
            and self.is_clitic(draft, each)
            and self.plain(draft, each) not in self.grammar.classes.get("pronouns.adverbial", ())
            for each in head.dependents
        )
        with_be = self.grammar.takes_be(verb.lemma, lexical and bool(head.having("obj")), reflexive)
        return self.grammar.be if with_be else self.grammar.have

    def choose_perfect(self, draft: Draft, clause: Clause, perfect: Word) -> None:
        """The verb after the perfect's auxiliary has changed, and may take the other one."""
        lemma = self.perfect_auxiliary(draft, clause, clause.verbs[clause.verbs.index(perfect) + 1])
        if (lemma == self.grammar.be) != (perfect.lemma == self.grammar.be):
            shape = self.shape(draft, clause, perfect)
            perfect.lemma, perfect.doubted = lemma, False
            self.conjugate(draft, perfect, shape)
