"""Editing English."""

from collections.abc import Mapping
from typing import ClassVar

from treespeak.editing.clauses import Clause, clause_of
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.editor import Editor, Phrase, Wanted
from treespeak.editing.words import Word
from treespeak.grammar import tables
from treespeak.grammar.words.morphology import Features
from treespeak.languages.english.editing import (
    clauses,
    dropping,
    negation,
    nouns,
    questions,
    tenses,
    verb_groups,
    voice,
)
from treespeak.languages.english.editing.agreement import subject_features
from treespeak.languages.english.editing.verb_groups import CLIPPED, NOT
from treespeak.languages.english.spelling import starts_with_vowel

_BEFORE_NT = {"can": "ca", "will": "wo", "shall": "sha"}
_ALSO_LAST = tables.words("now then again soon later first once instead however")
_CUT = ("ca", "wo", "sha", "ai")
_TAKES_NT = tables.words(
    "do does did is are was were has have had could would should must need ai ca wo sha"
)
_IN_FULL = {"'m": "am", "m": "am", "'re": "are", "re": "are", "'ll": "will", "ll": "will"}
_IN_FULL |= {"'ve": "have", "ve": "have", "ca": "can", "wo": "will", "sha": "shall"}


class EnglishEditor(Editor):
    relatives = frozenset({"who", "which", "that"})
    lemma_endings: ClassVar = {"VERB": ("", "e", "y"), "NOUN": ("", "y")}
    graders = frozenset({"more", "most"})
    focusing = frozenset({"only", "even"})

    def read_clause(self, draft: Draft, clause: Clause) -> Mapping[str, str]:
        return tenses.read_clause(draft, clause)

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
        clauses.agree(draft, clause)
        if clause.subject and not clause.subject.id:
            nouns.reflect(draft, clause.subject)

    def set_degree(
        self, draft: Draft, word: Word, degree: str, said: list[Word], own: Word
    ) -> None:
        super().set_degree(draft, word, degree, said, own)
        if degree == "Sup" and word.kind == "amod" and word.head:
            nouns.make_definite(word.head)

    def fit(self, draft: Draft, word: Word) -> None:
        nouns.fit_pronouns(draft, word)

    def set_lemma(self, draft: Draft, word: Word, lemma: str) -> None:
        if word.upos == "PRON":
            nouns.set_pronoun(draft, word, lemma)
        elif word.upos in ("VERB", "AUX"):
            self._set_verb(draft, word, lemma)
        elif word.upos == "NOUN":
            word.lemma = lemma
            plural = word.features.get("Number") in ("Plur", "Ptan")
            draft.inflect(word, {"Number": "Plur" if plural else "Sing"})
        else:
            word.lemma = lemma
            word.respell(lemma)

    def _set_verb(self, draft: Draft, word: Word, lemma: str) -> None:
        lemma, *particles = lemma.split()
        clause = clause_of(draft, word, inner=True)
        chain = verb_groups.chain_of(draft, clause)
        if chain is None or chain.words.get("main") is not word:
            raise refuse(f"{word.form!r} is not the main verb of a verb group")
        alone = chain.first is word and not chain.shared
        shape = chain.group.shape if alone else verb_groups.shape_of(word)
        finite = chain.group.finite and not chain.shared
        # "Be" is negated and questioned without "do", so those are undone and done again.
        negated = finite and "be" in (lemma, word.lemma) and verb_groups.negation_of(draft, clause)
        inverted = finite and "be" in (lemma, word.lemma) and verb_groups.is_inverted(draft, clause)
        if negated or inverted:
            clauses.change(draft, clause, negated=False, inverted=False)
            shape = chain.group.shape if clause.verbs[0] is word else shape
        word.lemma, word.upos, word.form = lemma, "VERB", word.form.lstrip("'’")
        word.clings_left = word.clings_left and word.form == word.was
        word.respell(lemma)
        verb_groups.give_shape(draft, word, shape, subject_features(draft, clause))
        added = [Word(each, each, "ADP", "compound:prt").attach(word) for each in particles]
        pronoun = next((each for each in word.having("obj") if each is draft.after(word)), word)
        draft.put_after(pronoun if pronoun.upos == "PRON" else word, *added)
        if negated or inverted:
            clauses.change(draft, clause, negated=bool(negated), inverted=bool(inverted))

    def drop(self, draft: Draft, word: Word) -> None:
        head = word.head
        if head and word.lower in NOT:
            clause = clause_of(draft, head)
            if clause.verbs and verb_groups.negation_of(draft, clause) is word:
                negation.set_negation(draft, clause, False)
                return
        if head:
            dropping.check(draft, word, head)
            draft.remove(*dropping.leaning_on(draft, word, head))
        if head and word.relation == "nmod:poss" and nouns.needs_article(draft, head):
            draft.put_before(draft.phrase(word)[0], Word("the", "the", "DET", "det").attach(head))
        super().drop(draft, word)

    def place(self, draft: Draft, head: Word, phrase: Phrase) -> tuple[Word, bool]:
        """An adverb that goes before the verb follows the first auxiliary."""
        verbs = clause_of(draft, head).verbs
        medial = not phrase.after or phrase.head.lower in verb_groups.MEDIAL - _ALSO_LAST
        if verbs and phrase.head.upos == "ADV" and medial and not phrase.position:
            if len(verbs) == 1 and verb_groups.lemma_of(verbs[0]) != "be":
                return verbs[0], False
            clause = clause_of(draft, head)
            if verb_groups.is_inverted(draft, clause):
                return (verbs[1] if len(verbs) > 1 else head), False
            return verb_groups.negation_of(draft, clause) or verbs[0], True
        return super().place(draft, head, phrase)

    def mend(self, draft: Draft) -> None:
        for word, following in draft.seams():
            form = word.lower
            before = draft.before(word)
            untouched = word.form == word.was and before and 0 < before.id == word.id - 1
            untouched = untouched and before and before.form == before.was and form not in _CUT
            if word.upos == "AUX" and not word.clings_left and not untouched:
                _write_in_full(draft, word, following)
            if following is None:
                continue
            if form in ("a", "an") and word.upos == "DET":
                sounded = next(
                    e for e in [*draft.words[draft.at(following) :], word] if not e.is_mark
                )
                word.form = word.form[0] + "n" * starts_with_vowel(sounded.form)
            elif following.lower in NOT:
                _join_not(word, following)
            elif following.kind == "case" and following.lower in ("'s", "'", "s"):
                plural = word.features.get("Number") in ("Plur", "Ptan") and form.endswith("s")
                sign = following.form[0] if following.lower != "s" else "'"
                following.form, following.clings_left = sign + "s" * (not plural), True
            elif _is_stranded(word, following):
                following.clings_left = False
                _write_in_full(draft, following, draft.after(following))
        first = draft.words[0]
        if first.upos in ("AUX", "VERB") and _is_clitic(first):
            _write_in_full(draft, first, draft.after(first))


def _is_clitic(verb: Word) -> bool:
    short = verb.lower in CLIPPED or verb.lower in ("s", "d")
    return verb.lower.startswith("'") or (short and verb.lower not in _CUT)


def _is_stranded(host: Word, verb: Word) -> bool:
    """Whether a short form such as "'s" now follows a word that it was not written for."""
    moved = host.id + 1 != verb.id and verb.form == verb.was
    loose = moved or host.upos != "PRON" or not (verb.clings_left or verb.fusion)
    return verb.upos in ("AUX", "VERB") and _is_clitic(verb) and loose


def _write_in_full(draft: Draft, verb: Word, following: Word | None) -> None:
    form = verb.lower
    if form in ("ca", "wo", "sha") and following and following.lower in ("n't", "nt"):
        return
    if verb.fusion and verb.fusion.holds(
        draft.words, draft.at(verb) - verb.fusion.words.index(verb)
    ):
        return
    if form in ("'s", "s", "'d", "d"):
        verbs = clause_of(draft, verb.head).verbs if verb.head and verb.kind == "aux" else [verb]
        later = verbs[verbs.index(verb) + 1 :] if verb in verbs else []
        lemma = verb_groups.lemma_of(verb, next(iter(later), None))
        verb.form = {"be": "is", "have": "has" if "s" in form else "had"}.get(lemma, "would")
    elif form in _IN_FULL:
        verb.respell(_IN_FULL[form])
    elif form == "ai" and not (following and following.lower in ("n't", "nt")):
        features = subject_features(draft, clause_of(draft, verb.head or verb))
        verb_groups.give_shape(draft, verb, "Pres", features)


def _join_not(verb: Word, word: Word) -> None:
    if word.lower == "not":
        word.clings_left = verb.lower == "can" and (
            not word.id or word.clings_left or bool(word.fusion)
        )
    elif verb.lower in _TAKES_NT or verb.lower in _BEFORE_NT:
        verb.respell(_BEFORE_NT.get(verb.lower, verb.lower))
        word.clings_left = True
    else:
        word.form, word.clings_left = "NOT" if word.form.isupper() else "not", False


EDITOR = EnglishEditor("en")
