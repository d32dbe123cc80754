"""Editing German."""

from collections.abc import Mapping

from treespeak.editing.clauses import NOMINAL, Clause, clause_of, leader
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.editor import Editor, Phrase, Wanted
from treespeak.editing.punctuation import core
from treespeak.editing.words import Fusion, Word, mark
from treespeak.grammar.words.morphology import Features
from treespeak.languages.german import government
from treespeak.languages.german.clauses import QUESTION_WORDS
from treespeak.languages.german.declension import SUBJECT_FORMS, personal
from treespeak.languages.german.editing import (
    declension,
    fields,
    negation,
    nouns,
    questions,
    tenses,
    voice,
)
from treespeak.languages.german.editing.verbs import Group, finite_group, group_of
from treespeak.languages.german.morphology import MORPHOLOGY
from treespeak.languages.german.spelling import CONTRACTIONS

_OF_NOUN = ("amod", "nmod", "acl", "appos", "compound", "det", "nummod", "conj")


def _is_required(word: Word, group: Group) -> bool:
    """Whether the verb would mean something else, or nothing, without this phrase."""
    if word.kind != "obl" or word.head is not group.verb:
        return False
    lemma = group.entry.lemma
    if any((lemma, each.lower) in government.REQUIRED_PREPOSITIONS for each in word.having("case")):
        return True
    others = [each for each in group.verb.having("obl", "advmod", "xcomp") if each is not word]
    return lemma in ("befinden", "liegen", "wohnen", "stammen") and not others


class GermanEditor(Editor):
    capital_nouns = True
    focusing = frozenset({"nur", "sogar", "lediglich"})
    relatives = frozenset({"der", "die", "das", "welcher", "welche", "welches"})

    def read_clause(self, draft: Draft, clause: Clause) -> Mapping[str, str]:
        group = group_of(draft, clause)
        if group is None:
            return {"voice": "passive"} if clause.passive else {}
        return tenses.options_of(group.shape)

    def set_verbs(self, draft: Draft, clause: Clause, wanted: Wanted) -> None:
        tenses.set_verbs(draft, clause, wanted)

    def set_voice(self, draft: Draft, clause: Clause, passive: bool) -> None:
        voice.set_voice(draft, clause, passive)

    def set_negation(self, draft: Draft, clause: Clause, negated: bool) -> None:
        negation.set_negation(draft, clause, negated)

    def set_question(self, draft: Draft, clause: Clause, question: bool) -> None:
        questions.set_question(draft, clause, question)

    def set_agreement(self, draft: Draft, word: Word, features: Features) -> None:
        nouns.set_agreement(draft, word, features)

    def agree(self, draft: Draft, clause: Clause) -> None:
        tenses.agree(draft, clause)

    def subject_form(self, pronoun: Word) -> str:
        who = declension.personal_pronoun(pronoun)
        return personal(who)[0] if who else pronoun.lemma

    def set_lemma(self, draft: Draft, word: Word, lemma: str) -> None:
        if word.upos == "PRON" and lemma in SUBJECT_FORMS:
            nouns.become(draft, word, SUBJECT_FORMS[lemma])
        elif word.upos in ("VERB", "AUX"):
            self._set_verb(draft, word, lemma)
        elif word.upos == "NOUN":
            nouns.set_noun(draft, word, lemma)
        elif word.kind == "amod":
            nouns.set_adjective(draft, word, lemma, "Pos")
        else:
            case = declension.case_of(word)
            word.lemma = lemma
            word.respell(lemma)
            if word.upos == "PRON":
                word.features = {}
                declension.set_case(draft, word, case)
            elif word.kind == "det" and word.head:
                self.fit(draft, word.head)
            elif word.upos == "PROPN" and case == "Gen" and not word.having("det", "flat"):
                word.form += "'" if lemma.endswith(("s", "ß", "x", "z")) else "s"

    def _set_verb(self, draft: Draft, word: Word, lemma: str) -> None:
        clause, entry = clause_of(draft, word), MORPHOLOGY.entry(lemma, "VERB")
        if group_of(draft, clause) is None and entry.forms and clause.verbs == [word]:
            tenses.replace_nonfinite(draft, word, entry)
            return
        group = finite_group(draft, clause)
        if group.verb is not word or not entry.forms or " " in lemma:
            raise refuse(f"{lemma!r} cannot take the place of {word.form!r} among these verbs")
        dative = "dative" in entry.flags
        if dative != ("dative" in group.entry.flags):
            objects = [
                each for each in word.having("obj", "iobj", "obl:arg") if not each.having("case")
            ]
            if group.shape.passive:
                raise refuse(f"{lemma!r} governs another case, and so has another passive")
            for each in objects if len(objects) == 1 else ():
                declension.set_case(draft, each, "Dat" if dative else "Acc")
        tenses.rewrite(draft, clause, group, group.shape, entry)

    def set_degree(
        self, draft: Draft, word: Word, degree: str, said: list[Word], own: Word
    ) -> None:
        if word.kind == "amod":
            nouns.set_adjective(draft, word, word.lemma, degree)
            word.features["Degree"] = degree
            return
        if word.features.get("Degree") == "Sup":
            draft.remove(*(each for each in word.dependents if each.lower in ("am", "an", "dem")))
        super().set_degree(draft, word, degree, said, own)

    def fit(self, draft: Draft, word: Word) -> None:
        noun = word.head if word.kind in ("amod", "det") and word.head else word
        if noun.upos not in NOMINAL:
            return
        case = declension.case_of(noun)
        for marker in noun.having("case"):
            if not marker.id and noun.id:
                two_way = case if case == "Acc" and marker.lower in government.TWO_WAY else "Dat"
                governed = government.ACCUSATIVE_AFTER.get(marker.lower, ())
                two_way = "Acc" if noun.head and noun.head.lemma in governed else two_way
                case = government.CASE_AFTER.get(marker.lower, two_way)
        if noun.id:
            declension.set_case(draft, noun, case)

    def drop(self, draft: Draft, word: Word) -> None:
        head = word.head
        if head is None:
            return super().drop(draft, word)
        clause = clause_of(draft, head)
        group = group_of(draft, clause)
        first = (
            [each.head for each in fields.fields_of(draft, clause, group).first] if group else []
        )
        owner = word.kind == "nmod" and not word.having("case") and head.upos == "NOUN"
        owner = owner and draft.precedes(word, head) and not head.having("det")
        if group and word is clause.subject and not group.shape.passive:
            raise refuse(f"a German clause needs its subject, {word.form!r}")
        if word.upos == "PRON" and head.kind == "acl" and word in core(draft, head)[:2]:
            raise refuse(f"a relative clause needs its pronoun, {word.form!r}")
        if group and _is_required(word, group):
            raise refuse(f"{group.entry.lemma!r} needs the phrase around {word.form!r}")
        determiner = word.kind == "det" or word.relation.endswith(":poss")
        super().drop(draft, word)
        if owner or word.relation == "det:poss":
            declension.add_determiner(draft, head, "der")
        if (owner or determiner) and head.upos == "NOUN":
            self.fit(draft, head)
        if word.kind in ("amod", "det", "nummod"):
            declension.mark_genitive(draft, head)
        if group and word in first and not leader(draft, clause):
            clause = clause_of(draft, head)
            left = fields.fields_of(draft, clause, group).first
            asked = word.lower in QUESTION_WORDS or draft.words[-1].form == "?"
            last = draft.after(left[-1].words[-1]) if left else None
            if (
                not asked
                and group.shape.mood != "Imp"
                and (not left or (last and last.form == ":"))
            ):
                fields.fill_first(draft, clause, group)

    def add(self, draft: Draft, head: Word, phrase: Phrase, old: Word | None) -> None:
        clause = clause_of(draft, head)
        group = group_of(draft, clause)
        if old or group is None or phrase.position != "first" or phrase.head.kind in _OF_NOUN:
            return super().add(draft, head, phrase, old)
        found = fields.fields_of(draft, clause, group)
        if found.final or not found.first:
            return super().add(draft, head, phrase, old)
        for part in reversed(found.first):
            fields.demote_first(draft, clause, group, part)
        words = core_words = [
            each
            for each in phrase.words
            if each.form != "," or each not in (phrase.words[0], phrase.words[-1])
        ]
        phrase.head.attach(head)
        if fields.is_clausal(phrase.head):
            words = [*core_words, mark(",").attach(phrase.head)]
        draft.put_before(group.finite, *words)

    def place(self, draft: Draft, head: Word, phrase: Phrase) -> tuple[Word, bool]:
        added = phrase.head
        added.attach(None)
        clause = clause_of(draft, head)
        group = group_of(draft, clause)
        found = fields.fields_of(draft, clause, group) if group else None
        added.attach(head)
        if found is None or group is None or (added.kind in _OF_NOUN and head.upos != "VERB"):
            if head.upos == "VERB" and not fields.is_clausal(added):
                return draft.ordered([head, *(e for e in head.having("mark") if e.lower == "zu")])[
                    0
                ], False
            return super().place(draft, head, phrase)
        if fields.is_clausal(added) or added.kind == "conj":
            own = [
                each
                for each in head.dependents
                if each is not added and each.kind not in ("conj", "parataxis", "punct")
            ]
            return draft.ordered([head, *(core(draft, each)[-1] for each in own)])[-1], True
        weak = fields.is_weak(fields.Part(added, phrase.words))
        if added.kind in ("nsubj", "iobj") or weak or phrase.position == "first":
            leading = [
                each
                for each in found.middle
                if each.head is clause.subject
                or (fields.is_weak(each) and not (weak and added.kind == "obj"))
            ]
            if anchor := leading[-1].words[-1] if leading else found.start:
                return anchor, True
        if (
            added.kind == "obl" and not fields.is_temporal(added) and not clause.copular
        ) or phrase.position == "last":
            return found.end, True
        new = [
            each
            for each in found.middle
            if each.head.lower == "nicht"
            or (each.head.kind == "obj" and fields.is_indefinite(each.head))
        ]
        if new and added.kind != "obj":
            return new[0].words[0], False
        added.attach(None)
        anchor = fields.before_close_parts(draft, clause, found)
        added.attach(head)
        return anchor, True

    def mend(self, draft: Draft) -> None:
        for word, following in draft.seams():
            if following is None or word.upos != "ADP" or following.kind != "det":
                continue
            token = CONTRACTIONS.get((word.lower, following.lower))
            pointed = following.head and following.head.having("acl")
            if (
                token
                and not pointed
                and not (word.fusion and word.fusion.holds(draft.words, draft.at(word)))
            ):
                Fusion(token, [word, following])
                word.was = word.lower


EDITOR = GermanEditor("de")
