"""A faulty parse made again, with a plain word standing in for the one that misled the parser.

spaCy's parser does not read tags, so it cannot be told that "porte" is a noun. It can be shown
"Je ferme la maison". The dictionary says what each word may be, and a new parse is kept only if it
has fewer faults.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from treespeak.grammar.words.lemmas import lemmas_of
from treespeak.grammar.words.morphology import Morphology
from treespeak.languages import morphology_for
from treespeak.languages.parses import VERBS, parse_tables, plain_form, word_set
from treespeak.parsing.faults import agrees, faults, is_nominal
from treespeak.parsing.parsers import mended_words, words_of
from treespeak.parsing.readings import Reading, verb_readings
from treespeak.trees.attachment import dependents
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.syntax import kind

_ROUNDS, _TRIALS, _LONGEST = 2, 6, 40
_SOUND = ("ROOT", "conj", "advcl", "ccomp", "relcl", "parataxis")  # spaCy's, for a finite verb
_CLAUSES = ("root", "conj", "advcl", "ccomp", "acl", "parataxis")
_BEFORE_A_FIRST_VERB = ("PUNCT", "ADV", "PRON", "CCONJ", "INTJ", "PART")


class StandIn(NamedTuple):
    """The form to show the parser, and the word's own lemma and tag where they are settled."""

    form: str
    lemma: str = ""
    upos: str = ""


Trial = dict[int, StandIn]


def best_parse(words: list[Word], text: str, pipeline: Any) -> Sentence:
    """The sentence in UD, given spaCy's first reading of its words."""
    tables, morphology = parse_tables(pipeline.lang), morphology_for(pipeline.lang)
    if "stand_ins" not in tables or not morphology:
        return mended_words(words, text, pipeline.lang)
    search = _Search(text, pipeline, morphology, tables["stand_ins"], "drops_subjects" in tables)
    return search.run(words)


@dataclass(frozen=True, slots=True)
class _Search:
    text: str
    pipeline: Any
    morphology: Morphology
    table: Mapping[str, Any]
    drops_subjects: bool

    def run(self, words: list[Word]) -> Sentence:
        always = self.table.get("always", {})
        kept = {w.id: StandIn(always[plain_form(w)]) for w in words if plain_form(w) in always}
        if kept := kept | self.polite(words) | self.titles(words):
            words = self.parse(words, kept)
        best, least = self.judge(words)
        for _ in range(_ROUNDS):
            if not least or len(words) > _LONGEST:
                break
            before, first = least, words
            trials = [each for each in self.trials(first) if not each.keys() & kept.keys()]
            for trial in [kept | each for each in trials[:_TRIALS]]:
                again = self.parse(first, trial)
                sentence, count = self.judge(again)
                if count < least and self.is_sound(trial, first, sentence):
                    best, least, words, kept = sentence, count, again, trial
            if least == before:
                break
        return best

    def judge(self, words: list[Word]) -> tuple[Sentence, int]:
        sentence = mended_words(Sentence(words).copy().words, self.text, self.pipeline.lang)
        return sentence, sum(1 for _ in faults(sentence, self.morphology))

    def parse(self, words: list[Word], trial: Trial) -> list[Word]:
        from spacy.tokens import Doc

        forms = [trial[w.id].form if w.id in trial else w.form.replace("’", "'") for w in words]
        forms[0] = forms[0][0].upper() + forms[0][1:]
        spaces = [w.space_after for w in words]
        starts: list[bool | int | None] = [w.id == 1 for w in words]
        again = words_of(self.pipeline(Doc(self.pipeline.vocab, forms, spaces, sent_starts=starts)))
        for word, old in zip(again, words, strict=True):
            word.form = old.form
            if stand_in := trial.get(word.id):
                word.lemma = stand_in.lemma or word.lemma
                if stand_in.upos and not (stand_in.upos == "VERB" and word.upos == "AUX"):
                    word.upos = "AUX" if kind(word) in ("aux", "cop") else stand_in.upos
        return again

    def polite(self, words: list[Word]) -> Trial:
        """The plural for each verb of a familiar "you", whose own stand-in is the plural."""
        trial, you = {}, self.table.get("familiar")
        for at, word in enumerate(words):
            if plain_form(word).lstrip("-") != you:
                continue
            near = words[at - 1 : at] if word.form[0] == "-" else words[at + 1 : at + 5]
            for verb in near:
                if found := self.second_person(verb):
                    trial[verb.id] = found
                    break
        return trial

    def second_person(self, word: Word) -> StandIn | None:
        for lemma, reading in self.readings(word):
            if (reading.get("Person"), reading.get("Number")) == ("2", "Sing"):
                entry = self.morphology.entry(lemma, "VERB")
                form = self.morphology.inflect(entry, {**reading, "Number": "Plur"})
                return StandIn(form or word.form, lemma, "VERB")
        return None

    def readings(self, word: Word) -> list[tuple[str, Reading]]:
        """A word's readings as a verb, with those of the commonest verbs first."""
        found = verb_readings(plain_form(word), self.morphology)
        return sorted(found, key=lambda each: each[0] not in word_set(self.table["auxiliaries"]))

    def titles(self, words: list[Word]) -> Trial:
        """A name for each word of a title that holds a clause: "I saw Catch Me If You Can"."""
        links = word_set(self.table.get("title_links", ""))
        shape = "".join(
            "i" if w.form == "I" else "T" if w.form.istitle() else "l" if w.form in links else " "
            for w in words
        )
        if not links or not any(w.upos in VERBS and w.form.islower() for w in words):
            return {}
        trial: Trial = {}
        for run in re.finditer("T(?:[li]*T)+", shape):
            title = words[run.start() : run.end()]
            inner = [w for w in title[1:] if w.form.istitle() and w.form != "I"]
            if any(w.upos in VERBS for w in title) and any(
                w.upos in ("AUX", "PRON", "SCONJ", "ADP", "DET") for w in inner
            ):
                trial |= {w.id: StandIn(self.table["name"], w.form, "PROPN") for w in title}
        return trial

    def trials(self, words: list[Word]) -> Iterator[Trial]:
        for word in words:
            before = words[word.id - 2] if word.id > 1 else None
            if before and (before.upos == "DET" or before.relation == "det"):
                stand_in = self.noun(word) if word.upos in VERBS else None
            elif before and (before.upos == "ADP" or not word.form.islower()):
                stand_in = None
            else:
                stand_in = self.verb(word)
            if stand_in:
                yield {word.id: stand_in}

    def noun(self, word: Word) -> StandIn | None:
        for lemma in lemmas_of(plain_form(word), "NOUN", self.morphology):
            nouns, gender = self.table["nouns"], self.morphology.entry(lemma, "NOUN").gender
            plain = self.morphology.entry(nouns.get(gender) or next(iter(nouns.values())), "NOUN")
            number = "Sing" if lemma.lower() == plain_form(word) else "Plur"
            form = self.morphology.inflect(plain, {"Number": number, "Case": "Nom"})
            return StandIn(form or plain.lemma, lemma, "NOUN")
        return None

    def verb(self, word: Word) -> StandIn | None:
        """The third person, which the pipelines know best."""
        if word.upos not in (*VERBS, "NOUN", "PROPN", "ADJ"):
            return None
        verb_form = word.features.get("VerbForm")
        if (verb_form == "Inf" and self.drops_subjects) or (
            verb_form == "Fin" and kind(word) in _SOUND
        ):
            return None
        if word.upos == "PROPN" and self.morphology.dictionary.look_up(word.form, "PROPN"):
            return None
        helpers = word_set(self.table["auxiliaries"])
        for lemma, reading in self.readings(word):
            if reading["VerbForm"] == "Fin":
                plain = lemma if lemma in helpers else self.table["verb"]
                tense = reading["Tense"] if reading["Mood"] == "Ind" else "Pres"
                wanted = {**reading, "Mood": "Ind", "Tense": tense, "Person": "3"}
                form = self.morphology.inflect(self.morphology.entry(plain, "VERB"), wanted)
                return StandIn(form, lemma, "VERB") if form else None
        return None

    def is_sound(self, trial: Trial, words: list[Word], sentence: Sentence) -> bool:
        """A stand-in makes a verb of any word, so a fragment must not pass for a sentence."""
        at, stand_in = list(trial.items())[-1]
        old, before = words[at - 1], words[: at - 1]
        if stand_in.upos != "VERB":
            return True
        same = [each for each in sentence.words if each.form == old.form]
        verb = next((each for each in same if each.lemma == stand_in.lemma), None)
        if not verb or verb.features.get("VerbForm") != "Fin" or not agrees(verb, sentence):
            return False
        if kind(verb) in ("aux", "cop"):
            return True
        if kind(verb) not in _CLAUSES or dependents(verb, sentence, "aux", "aux:tense"):
            return False
        subjects = [w for w in dependents(verb, sentence, "nsubj") if w.id < verb.id]
        if not subjects:
            first = all(each.upos in _BEFORE_A_FIRST_VERB for each in before[-1:])
            # English "Service a bit slow" is no command, though it has the shape of one.
            command = verb.features.get("Mood") == "Imp" and plain_form(old) != verb.lemma
            if not first or not (self.drops_subjects or command):
                return False
        if old.upos not in VERBS and not is_nominal(plain_form(old), self.morphology):
            return True
        if old.features.get("VerbForm") == "Fin" or any(w.upos == "PRON" for w in subjects):
            return True
        objects = dependents(verb, sentence, "obj")
        if any(w.upos == "PRON" or dependents(w, sentence, "det", "det:poss") for w in objects):
            return True
        # Two nouns side by side, as in "The dog barks."
        beside = any(
            w.features.get("Number") == "Plur"
            or any({"Definite", "Poss"} & {*d.features} for d in dependents(w, sentence))
            for w in subjects
            if w.id == verb.id - 1
        )
        return old.upos == "NOUN" and beside and self.text.endswith(".")
