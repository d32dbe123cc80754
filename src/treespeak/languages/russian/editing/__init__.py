"""Editing Russian."""

from collections.abc import Mapping
from typing import ClassVar

from treespeak.editing.clauses import Clause, clause_of
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.editor import Editor, Phrase, Wanted
from treespeak.editing.punctuation import end_with, final_marks
from treespeak.editing.words import Word
from treespeak.grammar.words.morphology import Features
from treespeak.languages.russian import spelling
from treespeak.languages.russian.adjectives import GRADED
from treespeak.languages.russian.editing import negation, nouns, tenses, verbs, voice
from treespeak.languages.russian.editing.commas import keeping_marks, plain_quotes
from treespeak.languages.russian.editing.forms import is_short, reshape
from treespeak.languages.russian.government import OBJECTS, usual_case
from treespeak.languages.russian.morphology import MORPHOLOGY
from treespeak.languages.russian.order import POSTVERBAL
from treespeak.languages.russian.pronouns import NEGATIVE, QUESTION_WORDS

_AGREEING = ("Animacy", "Case", "Gender", "Number")


class RussianEditor(Editor):
    relatives = frozenset({"который", "которая", "которое", "которые"})
    graders = frozenset({"более", "наиболее"})
    focusing = frozenset({"только", "лишь", "даже"})
    lemma_endings: ClassVar = {
        "VERB": tuple(
            end + particle
            for end in ("ть", "ать", "ить", "еть", "овать")
            for particle in ("", "ся")
        ),
        "NOUN": ("", "а", "я", "о", "е", "ь", "й"),
        "ADJ": ("ый", "ий", "ой"),
    }

    def read_clause(self, draft: Draft, clause: Clause) -> Mapping[str, str]:
        return verbs.read_clause(clause)

    def set_verbs(self, draft: Draft, clause: Clause, wanted: Wanted) -> None:
        # A predicate with no copula is read with no tense, so any edit of it asks for the present.
        if dict(wanted) != {"Tense": "Pres"} or clause.verbs:
            tenses.set_verbs(draft, clause, wanted)

    def set_voice(self, draft: Draft, clause: Clause, passive: bool) -> None:
        with plain_quotes(draft):
            voice.set_voice(draft, clause, passive)

    def set_negation(self, draft: Draft, clause: Clause, negated: bool) -> None:
        negation.set_negation(draft, clause, negated)

    def set_question(self, draft: Draft, clause: Clause, question: bool) -> None:
        """A question keeps the order of its statement."""
        head = clause.head
        asked = any("?" in each.form for each in final_marks(draft, head))
        if asked == question:
            return
        if head.head and head.kind not in ("parataxis", "conj"):
            raise refuse("only a main clause is a question or a statement")
        if not (clause.verbs or verbs.is_predicate(clause)):
            raise refuse(f"{head.form!r} is not the predicate of a clause")
        if verbs.read_clause(clause).get("Mood") == "Imp":
            raise refuse("a command cannot be a question")
        if not question:
            for each in (
                w
                for d in head.having("nsubj", "obj", "iobj", "obl", "advmod")
                for w in (d, *d.having("det", "nummod"))
            ):
                if each.lemma.lower() in QUESTION_WORDS:
                    raise refuse(f"a statement has no place for {each.form!r}")
            if head.lemma.lower() in QUESTION_WORDS:
                raise refuse(f"a statement has no place for {head.form!r}")
            draft.remove(
                *(each for each in head.dependents if each.lower in ("ли", "разве", "неужели"))
            )
        end_with(draft, head, "?" if question else ".")

    def set_agreement(self, draft: Draft, word: Word, features: Features) -> None:
        nouns.set_agreement(draft, word, features)

    def set_unsaid_subject(self, draft: Draft, clause: Clause, features: Features) -> None:
        verbs.agree(draft, clause, verbs.unsaid_agreement(draft, clause, features))

    def agree(self, draft: Draft, clause: Clause) -> None:
        verbs.agree(draft, clause)

    def stand_in_tense(self, clause: Clause) -> str:
        """A perfective has no present, and a predicate's case depends on the tense."""
        return "Past" if clause.head.upos == "VERB" else verbs.tense_of(clause) or "Past"

    def add(self, draft: Draft, head: Word, phrase: Phrase, old: Word | None) -> None:
        if phrase.head.upos == "ADV" and head.having("obj") and not phrase.head.dependents:
            phrase.after = phrase.head.lemma in POSTVERBAL
        super().add(draft, head, phrase, old)
        near = [phrase.head, *phrase.head.having("det")]
        if any(each.lemma in NEGATIVE for each in near) and phrase.head.head:
            negation.set_negation(draft, clause_of(draft, phrase.head.head), True)

    def set_degree(
        self, draft: Draft, word: Word, degree: str, said: list[Word], own: Word
    ) -> None:
        """An adjective that agrees keeps its ending; the grammar said it in the nominative."""
        draft.remove(*(each for each in word.dependents if each.lemma == "самый"))
        features = {k: v for k, v in word.features.items() if k in _AGREEING}
        attribute = word.kind == "amod"
        if word.upos == "ADV" or (degree == "Cmp" and not attribute):
            super().set_degree(draft, word, degree, said, own)
            return
        draft.remove(*(each for each in word.having("advmod") if each.lower in self.graders))
        other = GRADED.get(degree, {}).get(word.lemma.lower())
        features = {"Case": "Nom", "Gender": "Masc", "Number": "Sing"} | features
        word.features = {}
        reshape(draft, word, features, entry=MORPHOLOGY.entry(other or word.lemma, "ADJ"))
        if degree != "Pos" and not other:
            grader = Word("более", "более", "ADV", "advmod")
            if degree == "Sup":
                grader = Word("самый", "самый", "ADJ", "amod")
                reshape(draft, grader, features)
            draft.put_before(word, grader.attach(word))
        if word.having("nsubj"):
            verbs.agree(draft, clause_of(draft, word))

    def subject_form(self, pronoun: Word) -> str:
        return nouns.pronoun_lemma(pronoun)

    def set_lemma(self, draft: Draft, word: Word, lemma: str) -> None:
        if word.upos == "PRON":
            nouns.set_pronoun(draft, word, lemma)
        elif word.upos in ("VERB", "AUX"):
            self._set_verb(draft, word, lemma)
        elif word.upos in ("NOUN", "PROPN"):
            nouns.set_noun(draft, word, lemma)
        elif word.upos in ("ADJ", "DET"):
            word.lemma = lemma
            reshape(draft, word, {}, entry=draft.entry(word))
        else:
            word.lemma = lemma
            word.respell(lemma)
            if word.kind == "nummod" and word.head:
                self.fit(draft, word.head)

    def _set_verb(self, draft: Draft, word: Word, lemma: str) -> None:
        """The new verb may have the other aspect, and give its object another case."""
        clause = clause_of(draft, word)
        tense, auxiliary = verbs.tense_of(clause), verbs.finite_verb(clause)
        finite = auxiliary and not is_short(word) and word.features.get("Mood") != "Imp"
        agreement = verbs.agreement_of(draft, clause)
        taken = OBJECTS.get(word.lemma.lower(), "Acc")
        word.lemma = lemma
        word.respell(lemma)
        for name in ("Aspect", *["Voice"] * (word.features.get("Voice") != "Pass")):
            word.features.pop(name, None)
        if finite and auxiliary:
            draft.remove(*([auxiliary] if auxiliary is not word else []))
            word.features = {k: v for k, v in word.features.items() if k == "Voice"}
            if tense == "Fut" and not verbs.is_perfective(draft, word):
                draft.put_before(word, verbs.be(draft, word, "aux", tense, agreement))
                verbs.infinitive(draft, word)
            elif tense == "Pres" and "Pres.3.Sing" not in draft.entry(word).forms:
                raise refuse(f"{lemma!r} is perfective, and so has no present")
            else:
                verbs.conjugate(draft, word, tense, agreement)
        else:
            reshape(draft, word, {})
        wanted = OBJECTS.get(lemma, "Acc")
        objects = [each for each in word.having("obj", "iobj", "obl") if not each.having("case")]
        for each in objects if wanted != taken else ():
            if each.features.get("Case") == taken or each.kind == "obj":
                *prepositions, case = wanted.split()
                added = [Word(form, form, "ADP", "case").attach(each) for form in prepositions]
                draft.put_before(draft.phrase(each)[0], *added)
                nouns.set_case(draft, each, case)

    def fit(self, draft: Draft, word: Word) -> None:
        head = word.head
        if word.kind in ("amod", "det") and head:
            self.fit(draft, head)
        elif word.upos in ("NOUN", "PROPN", "PRON"):
            case = nouns.case_of(word)
            marker = word.first("case")
            if marker and not marker.id and word.id:
                preposition, governor = (
                    spelling.shortest(nouns.preposition_of(word)),
                    head.lemma if head else "",
                )
                case = usual_case(preposition, word.lemma, governor) or ""
                if not case:
                    raise refuse(f"the case after {preposition!r} is not known")
            nouns.set_case(draft, word, case)

    def drop(self, draft: Draft, word: Word) -> None:
        head = word.head
        if (
            head
            and word.lower == "не"
            and negation.negation_of(draft, clause_of(draft, head)) is word
        ):
            negation.set_negation(draft, clause_of(draft, head), False)
            return
        case = nouns.case_of(head) if head and word is nouns.count_of(head) else ""
        with plain_quotes(draft), keeping_marks(draft, word):
            super().drop(draft, word)
        if head and case:
            one = word.lemma.lower() == "один" or word.form == "1"
            head.features["Number"] = "Sing" if one else "Plur"
            nouns.set_case(draft, head, case)

    def mend(self, draft: Draft) -> None:
        for word, following in draft.seams():
            if following and word.upos == "ADP" and word.lower in spelling.CHANGING:
                rest = (each for each in draft.words[draft.at(following) :] if not each.is_mark)
                word.respell(spelling.before(word.lower, next(rest, following).form))


EDITOR = RussianEditor("ru")
