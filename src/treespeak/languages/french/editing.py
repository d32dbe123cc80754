"""Editing French: ne … pas, de for des, est-ce que and inversion."""

from typing import ClassVar

from treespeak.editing.clauses import Clause, clause_of, followers, leader
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.editor import Wanted
from treespeak.editing.punctuation import core, stretch
from treespeak.editing.words import Word
from treespeak.grammar.phrases import Agreement
from treespeak.grammar.tables import rows, words
from treespeak.languages.french.grammar import GRAMMAR
from treespeak.languages.romance.editing.editor import RomanceEditor
from treespeak.languages.romance.editing.verbs import Finite
from treespeak.languages.romance.tables import paradigms

_SUBJECTS = words("je tu il elle on ce nous vous ils elles")
_BEFORE_PAS = words("""
    donc cependant toutefois pourtant néanmoins alors peut-être sûrement probablement certainement
    apparemment malheureusement évidemment finalement ainsi désormais actuellement généralement
    d'ailleurs sans_doute en_effet par_ailleurs en_outre en_revanche par_contre quand_même
    décidément visiblement manifestement surtout tout_de_même du_reste en_fait bien_sûr certes
    absolument également notamment enfin par_conséquent pour_sa_part dès_lors
    par_la_suite à_son_tour de_ce_fait heureusement effectivement naturellement normalement
""")
# With these ne needs no pas: ne … plus, ne … que.
_SECOND = words("pas plus jamais guère point nullement aucunement")
_OWN = {("pour", "part"), ("à", "tour"), ("de", "côté")}
_POSSESSIVES = {each.possessive for each in GRAMMAR.words.personals.values()}
_LINKING = GRAMMAR.words.classes["verbs.linking"]


class FrenchEditor(RomanceEditor):
    spaced_marks = "?!:;«»"
    relatives = words("qui")
    graders = words("plus moins très trop assez si aussi")
    focusing = words("seulement uniquement")
    lemma_endings: ClassVar = {
        "VERB": ("er", "ir", "re", "oir", "dre", "tre", "ire", "enir", "ître", "yer"),
        "NOUN": ("", "l"),
        "ADJ": ("", "l", "x", "f", "r", "er"),
    }
    irregular = words("""
        être avoir faire aller pouvoir devoir vouloir savoir falloir venir tenir voir prendre
        naître mourir vivre valoir recevoir
    """)
    variants: ClassVar = {"puis": "peux"}
    perfects = ("avoir", "être")
    endings = ()
    present_participle = ("ant", "ant")
    drops_subjects = False
    plain_forms: ClassVar = dict(
        rows("""
            l' le/la, d' de, j' je, m' me, t' te, s' se, n' ne, c' ce, ç' ce, qu' que, cet ce,
            lorsqu' lorsque, puisqu' puisque, quoiqu' quoique, jusqu' jusque, mon mon/ma,
            ton ton/ta, son son/sa, bel beau, nouvel nouveau, vieil vieux
        """)
    )
    every, all = ("chaque",), "tout"
    only_plural = words("nombreux nombreuses multiples divers diverses différents différentes")
    quantities = words("plupart dizaines centaines milliers millions milliards")
    several = words("plusieurs quelques")
    amounts = words("beaucoup peu trop tant assez davantage plupart suffisamment énormément")
    latter = ("celui-ci", "celle-ci", "ceux-ci", "celles-ci")
    going = "aller"
    errands = words("chercher voir visiter rejoindre habiter vivre étudier rendre trouver coucher")
    measuring = words("compter totaliser atteindre représenter signifier")
    other_paradigms = paradigms("ledit ladite lesdits lesdites")
    no_passive = words(
        "avoir être devenir comporter coûter valoir peser mesurer durer falloir posséder on"
    )

    def plain(self, draft: Draft, word: Word) -> str:
        if word.lower == "s'" and word.upos == "SCONJ":
            return "si"
        return super().plain(draft, word)

    def is_stressed(self, pronoun: Word) -> bool:
        return bool(pronoun.dependents) or pronoun.kind not in ("nsubj", "expl")

    def place_clitics(self, draft: Draft, verb: Word, clitics: list[Word]) -> None:
        if verb.features.get("Mood") == "Imp":
            self.attach_enclitics(draft, verb, clitics)
        else:
            draft.put_before(verb, *clitics)

    def push_over_clitics(
        self, draft: Draft, clause: Clause, verb: Word, lemma: str, takes: str
    ) -> None:
        clitics = self.proclitics(draft, verb)
        super().push_over_clitics(draft, clause, verb, lemma, takes)
        draft.put_before(verb, *clitics)

    def precedes_participle(self, draft: Draft, word: Word) -> bool:
        early = word.lower in (*_BEFORE_PAS, "pas", "rien", "ensuite") and word.upos != "NOUN"
        return early or super().precedes_participle(draft, word)

    def finite_for(self, old: Finite, wanted: Wanted, perfect: bool) -> tuple[Finite, bool]:
        """The subjunctive of a past event is the perfect: bien qu'il soit venu."""
        new, past = super().finite_for(old, wanted, perfect)
        simple = not perfect and not wanted.get("Aspect")
        if new.mood == "Sub" and (wanted.get("Tense") or old.tense) == "Past" and simple:
            return new._replace(tense="Pres"), True
        return new, past

    def command(self, reading: Finite, negated: bool) -> dict[str, str]:
        return reading.features

    def set_command(self, draft: Draft, clause: Clause, verb: Word, new: Finite) -> Finite:
        if new.mood != "Imp" and not clause.subject and not leader(draft, clause):
            draft.put_before(verb, *self.detach_enclitics(draft, verb))
            lemma = self.grammar.personal(Agreement(new.person, new.number)).lemma
            clause.subject = Word(lemma, lemma, "PRON", "nsubj").attach(clause.head)
            draft.put_before(self.start_of(draft, clause), clause.subject)
        return super().set_command(draft, clause, verb, new)

    # Agreement

    def is_impersonal(self, clause: Clause) -> bool:
        dummy = clause.head.first("expl:subj")
        return dummy is not None and dummy.form[0] != "-" and not clause.outer

    def agree(self, draft: Draft, clause: Clause) -> None:
        finite = self.finite(draft, clause)
        dummies = [
            each for each in clause.head.having("expl") if self.subject_form(each) in _SUBJECTS
        ]
        if (
            finite
            and finite[1].mood != "Imp"
            and not (clause.subject or dummies or leader(draft, clause))
        ):
            raise refuse(f"{finite[0].form!r} would be left without a subject")
        super().agree(draft, clause)
        if clause.subject:
            self._agree_idioms(draft, clause, self.agreement_of(draft, clause.subject))
        for each in dummies:
            if clause.subject and each.form[0] == "-" and each.lower != "-ce":
                each.form = (
                    "-" + self.grammar.personal(self.agreement_of(draft, clause.subject)).lemma
                )

    def _agree_idioms(self, draft: Draft, clause: Clause, agreement: Agreement) -> None:
        """In "pour sa part" and "quant à lui", nobody but the subject can be meant."""
        row = self.grammar.personal(agreement)
        for word in clause.head.having("obl", "advmod", "dislocated"):
            phrase = core(draft, word)
            forms = [each.lower for each in phrase]
            if len(forms) != 3:
                continue
            if (forms[0], forms[2]) in _OWN and self.paradigm(forms[1]):
                owned = self.grammar.words.determiners[row.possessive]
                if self.grammar.determiner_lemma(forms[1]) in _POSSESSIVES:
                    phrase[1].respell(owned[forms[2] == "part"])
            elif forms[:2] == ["quant", "à"] and phrase[2].upos == "PRON":
                phrase[2].respell(row.stressed)

    def agree_with_object(self, draft: Draft, clause: Clause, agreement: Agreement) -> None:
        objects = [self.plain(draft, each) for each in clause.head.having("obj")]
        if objects == ["que"] and "perfect" in self.roles(clause):
            self.decline(draft, clause.head, agreement)

    def change_determiner(self, draft: Draft, noun: Word, new: Agreement) -> None:
        determiners = draft.ordered(noun.having("det"))
        forms = [self.plain(draft, each) for each in determiners]
        of = any(self.plain(draft, each) == "de" for each in noun.having("case"))
        if forms[:1] == ["du"] or forms[:2] in (["de", "le"], ["de", "la"]):
            raise refuse(f"{noun.form!r} is not counted here, so it has no plural")
        if forms[:2] == ["de", "les"]:
            draft.remove(determiners[1])
        if forms[:1] == ["de"]:
            if not (noun.head and noun.kind == "obj" and self._is_negated(draft, noun.head)):
                _respell(determiners[0], "un")
        elif forms[:1] in (["un"], ["une"]) and new.number == "Plur":
            if of:
                draft.remove(determiners[0])
            elif draft.after(determiners[0]) is not noun and noun.having("amod", "det")[1:]:
                _respell(determiners[0], "de")
        elif forms or of or noun.kind in ("nsubj", "obj"):
            super().change_determiner(draft, noun, new)

    def drop(self, draft: Draft, word: Word) -> None:
        """De beaux jours, but des jours."""
        noun = word.head
        super().drop(draft, word)
        if noun and word.kind == "amod" and noun.features.get("Number") == "Plur":
            denied = noun.head and noun.kind == "obj" and self._is_negated(draft, noun.head)
            article = noun.first("det")
            if article and self.plain(draft, article) == "de" and not denied:
                self._restore_article(draft, noun, article)

    def fit(self, draft: Draft, word: Word) -> None:
        """No plural or mass noun is bare as a subject or an object."""
        bare = word.upos == "NOUN" and not word.having("det", "nummod", "case")
        if bare and word.kind in ("nsubj", "obj") and word.head:
            agreement, is_in = self.own_agreement(draft, word), self.grammar.is_in
            mass = is_in("nouns.mass", word.lemma) or is_in("nouns.partitive", word.lemma)
            if agreement.number == "Plur":
                word.features["Number"] = "Plur"
                self.object_to_subject(draft, word)
            elif mass and not is_in("nouns.bare", word.lemma) and word.head.lemma != "parler":
                article = self.add_article(draft, word, "le")
                self.decline(draft, article, self.guessed_gender(draft, word, agreement))
                draft.put_before(article, Word("de", "de", "ADP", "det").attach(word))
            if word.kind == "obj" and self._is_negated(draft, word.head):
                self._deny(draft, word)
        super().fit(draft, word)

    def _is_negated(self, draft: Draft, head: Word) -> bool:
        clause = clause_of(draft, head)
        return bool(clause.verbs and self.negator(draft, clause))

    def object_to_subject(self, draft: Draft, noun: Word) -> None:
        determiners = noun.having("det")
        plural = noun.features.get("Number") == "Plur"
        early = any(draft.precedes(each, noun) for each in noun.having("amod"))
        if noun.upos != "NOUN" or noun.having("nummod"):
            return
        if not determiners and not any(self.paradigm(each.lower) for each in noun.having("amod")):
            if not plural:
                raise refuse(f"{noun.form!r} has no article, and cannot be a subject")
            self.add_article(draft, noun, "de" if early else "des")
        elif [self.plain(draft, each) for each in determiners] == ["de"] and not (plural and early):
            self._restore_article(draft, noun, determiners[0])

    def subject_to_object(self, draft: Draft, clause: Clause, noun: Word) -> None:
        if self.negator(draft, clause):
            self._deny(draft, noun)

    # Negation

    def set_negation(self, draft: Draft, clause: Clause, negated: bool) -> None:
        verb, reading = self.negatable(draft, clause)
        ne, second = self.negator(draft, clause), self._second(draft, clause, verb)
        others = [each for each in self.negatives(draft, clause) if each is not second]
        only = any(self.plain(draft, each) == "que" and each.upos == "ADV" for each in draft.words)
        if ne and not second and (others or only or not negated):
            if only and not others:
                raise refuse("the clause has ne … que, which is no negation")
            if others and not negated:
                raise refuse(f"the clause is negative through {others[0].form!r}")
        if negated == bool(ne or (second and second.lower != "plus")):
            return
        if negated:
            self._negate(draft, clause, verb, reading)
            return
        non = draft.after(second) if second else None
        if non and non.lower == "non" and (plus := draft.after(non)) and plus.lower == "plus":
            if any(each.upos == "NOUN" for each in (*non.dependents, *plus.dependents)):
                raise refuse("the parse takes the 'plus' of 'non plus' for a quantity")
            draft.remove(plus)
            _respell(non, "aussi")
        for word in filter(None, (ne, second)):
            draft.remove(*word.walk())
        for noun in self._objects(clause):
            article = next(
                (e for e in noun.having("det", "case") if self.plain(draft, e) == "de"), None
            )
            if article and noun.having("det") in ([], [article]):
                self._restore_article(draft, noun, article)

    def negator(self, draft: Draft, clause: Clause) -> Word | None:
        first = clause.verbs[0]
        word = draft.before([*self.proclitics(draft, first), first][0])
        word = draft.before(word) if word and word.lower in _SECOND else word
        return word if word and word.lower in ("ne", "n'") else None

    def _second(self, draft: Draft, clause: Clause, verb: Word) -> Word | None:
        ne = self.negator(draft, clause)
        for word in draft.words[draft.at(ne or verb) + 1 : draft.at(verb) + 6]:
            if word.lower in _SECOND and word.upos != "NOUN" and (ne or word.lower != "plus"):
                return word
            passed = word.upos in ("ADV", "ADP", "PRON", "PUNCT") or word.kind == "fixed"
            if draft.precedes(verb, word) and not passed:
                break
        return None

    def _negate(self, draft: Draft, clause: Clause, verb: Word, reading: Finite | None) -> None:
        if reading and reading.mood == "Imp":
            clitics = self.detach_enclitics(draft, verb)
            following = draft.after(verb)
            if following and following.form[0] == "-" and following not in clitics:
                raise refuse(f"the pronoun {following.form!r} would have to change")
            draft.put_before(verb, *clitics)
        ne = self.add_negator(draft, clause, verb)
        last = verb if verb.features.get("VerbForm") != "Inf" or reading else ne
        while last is not ne and (each := draft.after(last)):
            phrase = core(draft, each.head if each.kind == "case" and each.head else each)
            text = " ".join(word.lower for word in phrase).replace("' ", "'")
            if text in _BEFORE_PAS:
                last = phrase[-1]
            elif each.form == "-" or (each.upos == "PRON" and "-" in (each.form[0], last.form[-1])):
                last = each
            else:
                break
        also = draft.after(last)
        draft.put_after(
            last, Word("pas", "pas", "ADV", "advmod", {"Polarity": "Neg"}).attach(clause.head)
        )
        grades = clause.head.upos in ("ADJ", "ADV")
        if also and also.lower == "aussi" and also.head is clause.head and not grades:
            _respell(also, "non")
            draft.put_after(also, Word("plus", "plus", "ADV", "fixed").attach(also))
        for noun in self._objects(clause):
            self._deny(draft, noun)

    def _objects(self, clause: Clause) -> list[Word]:
        head = clause.head
        if clause.copular or clause.outer or head.lemma in _LINKING:
            return []
        found = head.having("obj")
        below = head.first("xcomp") if not found else None
        if (
            below
            and below.upos == "VERB"
            and not below.having("mark")
            and below.lemma not in _LINKING
        ):
            found = below.having("obj")
        return [
            member
            for each in found
            for member in (each, *each.having("conj"))
            if member.upos == "NOUN"
        ]

    def _deny(self, draft: Draft, noun: Word) -> None:
        """Un, des and du become de."""
        determiners = draft.ordered(noun.having("det", "case"))
        determiners += [each for word in determiners for each in word.having("fixed")]
        forms = [self.plain(draft, each) for each in determiners]
        single = any(each.lemma in ("seul", "certain", "tel") for each in noun.having("amod"))
        if single or noun.lower in ("peu", "partie", "dizaine", "centaine", "vingtaine"):
            return
        if forms in (["un"], ["une"], ["des"], ["du"], ["de", "le"], ["de", "la"], ["de", "les"]):
            draft.remove(*determiners[1:])
            _respell(determiners[0], "de")
            determiners[0].relation, determiners[0].fusion = "det", None

    def _restore_article(self, draft: Draft, noun: Word, article: Word) -> None:
        agreement = self.guessed_gender(draft, noun, self.agreement_of(draft, noun))
        early = any(draft.precedes(each, noun) for each in noun.having("amod"))
        mass = self.grammar.is_in("nouns.mass", noun.lemma) and not noun.having("amod")
        if agreement.number == "Plur" and early:
            return
        if agreement.number == "Sing" and mass:
            article.upos = "ADP"
            added = Word("le", "le", "DET", "det").attach(noun)
            draft.put_after(article, added)
            article = added
        else:
            _respell(article, "un")
            article.upos, article.relation = "DET", "det"
        self.decline(draft, article, agreement)

    def concord(self, draft: Draft, clause: Clause, negative: Word) -> None:
        verb, _ = self.negatable(draft, clause)
        draft.remove(
            *(
                each
                for each in clause.head.having("advmod")
                if each.lower == "pas" and each is not negative
            )
        )
        if not self.negator(draft, clause):
            self.add_negator(draft, clause, verb)
        for noun in self._objects(clause):
            self._deny(draft, noun)

    # Questions

    def set_question(self, draft: Draft, clause: Clause, question: bool) -> None:
        if question == self.is_question(draft, clause):
            return
        verb, _ = self.check_question(draft, clause, question)
        (self._ask if question else self._state)(draft, clause, verb)
        self.front_question_word(draft, clause)
        self.set_stop(draft, clause.head, "?" if question else ".")

    def _ask(self, draft: Draft, clause: Clause, verb: Word) -> None:
        head = clause.head
        dummy = next(
            (
                e
                for e in head.having("expl")
                if self.subject_form(e) in _SUBJECTS - {"nous", "vous"}
            ),
            None,
        )
        subject = dummy or clause.subject
        if subject is None:
            raise refuse(f"{head.form!r} has no subject of its own")
        if subject.form[0] == "-" or self.is_question_word(draft, subject):
            return
        if not draft.precedes(subject, verb):
            raise refuse(f"the subject of {verb.form!r} comes after it")
        for opener in self.openers(draft, clause):
            if opener.head is subject:
                opener.attach(head, "advcl")
        start = stretch(draft, subject)[0]
        if (before := draft.before(start)) and before.lower == "l'":
            draft.remove(before)
        form = self.plain(draft, subject)
        clitic = form in _SUBJECTS and subject.upos == "PRON" and not subject.dependents
        opens = all(
            e.is_mark or e.kind == "cc"
            for e in draft.words[draft.at(core(draft, head)[0]) : draft.at(start)]
        )
        listed = bool(followers(draft, clause)) or any(
            clause_of(draft, e).subject for e in head.having("conj")
        )
        agreement = self.agreement_of(draft, subject)
        awkward = form == "je" or (
            form == "ce" and verb.lower not in ("est", "était", "sera", "serait")
        )
        if clitic and not (awkward or listed):
            subject.form, subject.clings_right = form, False
            self._invert(draft, verb, subject)
        elif (
            not clitic and not opens and not listed and agreement.gender and subject.kind != "csubj"
        ):
            lemma = self.grammar.personal(agreement).lemma
            self._invert(draft, verb, Word(lemma, lemma, "PRON", "expl:subj").attach(head))
        else:
            est, ce, que = (
                Word(each, each, "SCONJ", "mark").attach(head) for each in ("est", "-ce", "que")
            )
            ce.clings_left = True
            draft.put_before(start, est, ce, que)

    def _invert(self, draft: Draft, verb: Word, pronoun: Word) -> None:
        pronoun.form, pronoun.clings_left = f"-{pronoun.form}", True
        draft.put_after(verb, pronoun)

    def _state(self, draft: Draft, clause: Clause, verb: Word) -> None:
        forms = [each.lower for each in draft.words]
        for at in range(len(forms) - 2):
            if forms[at : at + 2] == ["est", "-ce"] and forms[at + 2] in ("que", "qu'"):
                if draft.words[at] is verb or forms[at - 1 : at] == ["qu'"]:
                    raise refuse("the parse does not show the clause that est-ce que asks about")
                draft.remove(*draft.words[at : at + 3])
                return
        pronoun = draft.after(verb)
        if pronoun and pronoun.form[0] == "-" and (form := self.subject_form(pronoun)) in _SUBJECTS:
            if any(draft.precedes(each, verb) for each in clause.head.having("nsubj")):
                draft.remove(pronoun)
            else:
                pronoun.form, pronoun.clings_left, verb.clings_right = form, False, False
                draft.put_before(self.start_of(draft, clause), pronoun)
                verb.respell(self.variants.get(verb.lower, verb.lower))
        for word in draft.words:
            inverted = word.form[0] == "-" and self.subject_form(word) in _SUBJECTS
            if inverted and word.head and word.head.kind in ("conj", "parataxis"):
                raise refuse(f"the clause of {word.head.form!r} is a question too")

    def mend(self, draft: Draft) -> None:
        for verb, pronoun in draft.seams():
            if (
                pronoun
                and pronoun.form[0] == "-"
                and (form := self.subject_form(pronoun)) in _SUBJECTS
            ):
                linked = form[0] in "eio" and verb.lower.endswith(("a", "e", "c"))
                pronoun.form, pronoun.clings_left = f"{'-t' * linked}-{form}", True
        super().mend(draft)


def _respell(word: Word, form: str) -> None:
    word.respell(form)
    word.lemma, word.clings_right = form, False


EDITOR = FrenchEditor("fr", GRAMMAR)
