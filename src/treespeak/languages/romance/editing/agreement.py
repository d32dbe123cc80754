"""What a word agrees in, and making verbs and predicates agree with their subject."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from treespeak.editing.clauses import Clause, antecedent, clause_of, leader, members
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.punctuation import core
from treespeak.editing.words import Word
from treespeak.grammar.phrases import Agreement
from treespeak.grammar.words.dictionary import Entry
from treespeak.grammar.words.morphology import Features
from treespeak.languages.romance.editing.verbs import Verbs, verb_form
from treespeak.languages.romance.tables import cell


class Agreeing(Verbs):
    """
    Attributes:
        other_paradigms: Determiners and pronouns that are in texts, and not in the grammar.
        amounts: Words that take the number and gender of the noun after them: beaucoup, plupart.
    """

    plural_endings: ClassVar[str] = "sx"
    amounts: ClassVar[frozenset[str]] = frozenset()
    other_paradigms: ClassVar[Mapping[str, tuple[str, ...]]] = {}

    def paradigm(self, form: str, pronoun: bool = False) -> tuple[str, ...] | None:
        grammar = self.grammar
        tables = (
            self.other_paradigms,
            *((grammar.words.pronouns,) * pronoun),
            grammar.words.determiners,
        )
        form = grammar.words.aliases.get(form, form) if not pronoun else form
        return next((row for table in tables for row in table.values() if form in row), None)

    def gender_of(self, draft: Draft, word: Word) -> str:
        """An article shows it best, then the dictionary, and last the tag."""
        tagged = word.features.get("Gender", "")
        tagged = tagged if tagged in ("Masc", "Fem") else ""
        if word.upos == "PRON":
            row = (
                self.grammar.words.personals.get(self.subject_form(word))
                if word.lower != "l'"
                else None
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
            return "Fem" if word.lower in self.feminines(entries[0]) else gender
        return tagged

    def feminines(self, entry: Entry) -> set[str | None]:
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
            each = [self.own_agreement(draft, member) for member in listed]
            links = {cc.lower for member in listed for cc in member.having("cc")}
            if links and not links <= self.grammar.disjunctions:
                genders = {one.gender for one in each}
                gender = "Masc" if "Masc" in genders else "" if "" in genders else "Fem"
                return Agreement(min(one.person for one in each), "Plur", gender)
        return self.own_agreement(draft, self.measured(word) or word)

    def measured(self, word: Word) -> Word | None:
        """The noun of "beaucoup de gens"."""
        nouns = word.having("nmod", "obl") if word.lower in self.amounts else ()
        return next((each for each in nouns if each.upos == "NOUN" and each.having("case")), None)

    def openers(self, draft: Draft, clause: Clause) -> list[Word]:
        """What is said of the subject before it, and set off by a comma: "Né en 1729, le roi"."""
        subject, found = clause.subject, []
        if subject is None:
            return []
        for word in clause.head.having("advcl", "acl", "xcomp", "appos") + subject.having(
            "acl", "amod", "appos"
        ):
            own, following = clause_of(draft, word), draft.after(core(draft, word)[-1])
            marked = own.subject or word.having("mark", "case") or self.finite(draft, own)
            absolute = word.upos == "VERB" and verb_form(word) == "Inf"
            if not (marked or absolute) and following and following.form == ",":
                found += [word] * (word.upos != "ADV" and draft.precedes(following, subject))
        return draft.ordered(found)

    def own_agreement(self, draft: Draft, word: Word) -> Agreement:
        if word.kind == "csubj" or word.upos == "VERB":
            return Agreement("3", "Sing", "Masc")
        if self.plain(draft, word) in self.relatives and (noun := antecedent(word)):
            return self.agreement_of(draft, noun)
        gender = self.gender_of(draft, word)
        if word.upos == "PRON" and (
            row := self.grammar.words.personals.get(self.subject_form(word))
        ):
            return Agreement(row.person, row.number, gender)
        return Agreement("3", self._number_of(draft, word), gender)

    def _number_of(self, draft: Draft, word: Word) -> str:
        """A determiner shows it best, then the tag, and last the form."""
        for each in word.having("det") if word.form == word.was else ():
            form = self.plain(draft, each)
            shown = {at // 2 for at, one in enumerate(self.paradigm(form) or ()) if one == form}
            if len(shown) == 1 and each.form == each.was:
                return "Plur" if shown == {1} else "Sing"
        counts = [each.form for each in word.having("nummod") if each.id < word.id]
        if word.form == word.was and any(each.isdigit() and int(each) > 1 for each in counts):
            return "Plur"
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

    def decline(self, draft: Draft, word: Word, new: Agreement, pronoun: bool = False) -> None:
        """Make a determiner, an adjective or a participle agree. It keeps an unknown gender."""
        form = self.plain(draft, word)
        determiner = pronoun or word.upos != "ADJ" or word.kind == "det"
        forms = self.paradigm(form, pronoun) if determiner else None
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
        if verbal and verb_form(word) != "Part":
            return form
        if verbal and (stem := self._present_stem(draft, word, form)):
            return stem + self.present_participle[new.number == "Plur"]
        tables = []
        ending = max((each for each in self.endings if form.endswith(each)), key=len, default="")
        by_ending = [form.removesuffix(ending) + each for each in self.endings] if ending else []
        if not (verbal and by_ending):
            for upos in ("VERB", "ADJ") if verbal else ("ADJ", "VERB"):
                probe = Word(form, word.lemma.lower(), upos)
                probe.doubted = True
                entry = draft.entry(probe)
                kind = self.participle(passive=True) if upos == "VERB" else {}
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

    def _present_stem(self, draft: Draft, verb: Word, form: str) -> str:
        """That of a present participle. Some past ones end alike: vinte, spenti."""
        ending = next((each for each in self.present_participle if form.endswith(each)), "")
        entry = draft.morphology.find(verb.lemma.lower(), "VERB")
        past = entry and any(
            cell.startswith("Part") and each == form for cell, each in entry.forms.items()
        )
        return form.removesuffix(ending) if ending and not past else ""

    def agree(self, draft: Draft, clause: Clause) -> None:
        if clause.subject:
            agreement = self.agreement_of(draft, clause.subject)
            self._agree_adjuncts(draft, clause, agreement)
            self.agree_with(draft, clause, agreement)

    def _agree_adjuncts(self, draft: Draft, clause: Clause, agreement: Agreement) -> None:
        """Participles and adjectives that are said of the subject, and hang from the verb."""
        finite = self.finite(draft, clause)
        adjuncts = self.openers(draft, clause)
        if finite and not clause.head.having("obj"):
            adjuncts += (
                each
                for each in clause.head.having("advcl")
                if each.features.get("Number") == finite[1].number
                and not each.having("mark", "case", "nsubj", "aux", "cop")
                and each.features.get("VerbForm") != "Fin"
            )
        for word in (each for adjunct in dict.fromkeys(adjuncts) for each in members(adjunct)):
            own = clause_of(draft, word)
            if not (own.subject or word.having("obj")):
                self.agree_predicates(draft, own, agreement, bare=len(own.verbs) < 2)

    def agree_with(self, draft: Draft, clause: Clause, agreement: Agreement) -> None:
        first = self.finite(draft, clause)
        if first and self.is_impersonal(clause):
            return
        for each in (clause, *self.sharing(draft, clause)):
            finite = self.finite(draft, each)
            if finite and first and finite[1][2:] != first[1][2:]:
                continue
            changed = finite and finite[1][2:] != (agreement.person, agreement.number)
            if finite and changed and not self._follows_predicate(draft, each):
                verb, old = finite
                self._agree_reflexives(draft, each, old.person, old.number, agreement)
                new = old._replace(person=agreement.person, number=agreement.number)
                self.conjugate(draft, verb, new.features)
            self.agree_predicates(draft, each, agreement)

    def _follows_predicate(self, draft: Draft, clause: Clause) -> bool:
        """El límite son las necesidades: between two nouns, the copula keeps to the plural."""
        head, subject = clause.head, clause.subject
        if not (self.drops_subjects and clause.copular and subject and not head.having("case")):
            return False
        definite = any(each.features.get("Definite") == "Def" for each in head.having("det"))
        finite = self.finite(draft, clause)
        plural = finite and finite[1].number == self.own_agreement(draft, head).number == "Plur"
        thing = subject.upos == head.upos == "NOUN" and "human" not in draft.entry(subject).flags
        return bool(definite and plural and thing)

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

    def agree_predicates(
        self, draft: Draft, clause: Clause, agreement: Agreement, bare: bool = False
    ) -> None:
        """Participles after être or essere, adjectives after a copula, and both in a complement."""
        head, roles = clause.head, self.roles(clause)
        objects = [each for each in head.having("obj") if not self.is_reflexive(draft, each)]
        perfect = roles.get("perfect")
        with_be = perfect is not None and perfect.lemma == self.grammar.language.be and not objects
        agreeing = []
        for auxiliary in (roles.get("passive"), perfect if with_be else None):
            if auxiliary:
                agreeing.append(clause.verbs[clause.verbs.index(auxiliary) + 1])
        lead = leader(draft, clause) if len(clause.verbs) == 1 else None
        if lead and not objects:
            shared = self.roles(lead)
            be = "perfect" in shared and shared["perfect"].lemma == self.grammar.language.be
            bare |= "passive" in shared or be or lead.copular
        if bare or (clause.copular and not clause.outer and not head.having("case")):
            agreeing += [head] if head.upos in ("ADJ", "VERB") else []
            agreeing += self._listed_adjectives(draft, head)
        if self.grammar.is_in("verbs.linking", head.lemma) or head.having("expl"):
            # Some treebanks give such a verb's adjective as its object.
            adjectives = (e for e in objects if e.upos == "ADJ" and not e.having("det", "case"))
            agreeing += (
                each for word in adjectives for each in members(word) if each.upos == "ADJ"
            )
        for word in dict.fromkeys(agreeing):
            superlative = word.having("det") if word.upos == "ADJ" else []
            for each in (word, *superlative):
                self.decline(draft, each, agreement)
        controlled = not objects and not head.having("ccomp")
        for below in head.having("xcomp") if controlled else ():
            for member in members(below):
                other = clause_of(draft, member)
                if not other.subject and not self.finite(draft, other):
                    self.agree_predicates(draft, other, agreement, bare=len(other.verbs) < 2)

    def _listed_adjectives(self, draft: Draft, head: Word) -> list[Word]:
        """Those after a predicate. Parsers take some for adverbs, which have no such endings."""
        found = []
        for word in head.having("conj", "advmod"):
            if word.having("cop", "nsubj") or not draft.precedes(head, word):
                continue
            adjective = draft.morphology.find(word.lemma, "ADJ")
            inflected = adjective and word.lemma != word.lower in adjective.forms.values()
            if inflected and word.upos in ("ADJ", "ADV") and head.upos == "ADJ":
                word.upos = "ADJ"
            elif (word.upos, word.kind) != ("ADJ", "conj"):
                continue
            found += [word, *self._listed_adjectives(draft, word)]
        return found

    def is_reflexive(self, draft: Draft, word: Word) -> bool:
        third = self.grammar.personal(Agreement()).reflexive
        form = self.plain(draft, word)
        personal = any(form == row.reflexive for row in self.grammar.words.personals.values())
        return form == third or "Reflex" in word.features or (word.kind == "expl" and personal)

    def set_unsaid_subject(self, draft: Draft, clause: Clause, features: Features) -> None:
        _, old = self.need_finite(draft, clause)
        if "Case" in features or self.is_impersonal(clause):
            raise refuse(f"{clause.head.form!r} has no subject to change")
        person, number = features.get("Person", old.person), features.get("Number", old.number)
        if person not in ("1", "2", "3") or number not in ("Sing", "Plur"):
            raise refuse("a verb has three persons, and a singular and a plural")
        self.agree_with(draft, clause, Agreement(person, number, features.get("Gender", "")))
