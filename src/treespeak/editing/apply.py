"""Making the differences of a tree in the words of its sentence."""

from collections.abc import Callable
from dataclasses import dataclass

from treespeak.editing.arguments import bound_arguments
from treespeak.editing.clauses import NOMINAL, Clause, clause_of, clause_with_subject, members
from treespeak.editing.differences import Change, Differences, differences, role_as_read
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.editor import Editor, Phrase
from treespeak.editing.markers import set_degree, set_determiners, set_marker
from treespeak.editing.phrases import Speaker, capitalise
from treespeak.editing.punctuation import core, cut, final_marks, stretch
from treespeak.editing.result import Edited
from treespeak.editing.spacing import linked_words, written
from treespeak.editing.words import Word
from treespeak.grammar.defaults import is_clause, role_of
from treespeak.grammar.engine import Grammar
from treespeak.grammar.words.lexicon import UserLexicon
from treespeak.grammar.words.morphology import Morphology
from treespeak.trees.parse import Parse
from treespeak.trees.realisation import Guess, Realisation
from treespeak.trees.tree import Node, Tree

_VERBAL = ("Tense", "Aspect", "Mood")
_AGREEING = ("Number", "Person", "Gender", "Case")
_FEATURES = frozenset({*_VERBAL, *_AGREEING, "ClauseType", "Definite", "Degree"})
_DETERMINING = ("determiner", "count", "owner")
_CLAUSES = ("acl", "advcl", "ccomp", "conj", "csubj", "parataxis")
_STOPS = {"Exc": "!", "Dec": "."}


@dataclass(frozen=True, slots=True)
class Resources:
    """What editing needs of a language. `grammar` is loaded only for new words."""

    editor: Editor
    morphology: Morphology | None
    grammar: Callable[[], type[Grammar] | None]
    lexicon: UserLexicon


def is_parsed(tree: Tree) -> bool:
    """Whether any node remembers a sentence."""
    nodes = [tree.root]
    for node in nodes:
        if node.parse:
            return True
        nodes += node.dependents
    return False


def realise_parsed(tree: Tree, resources: Resources) -> Realisation:
    """The sentence of a parsed tree with its edits, or of a built one with parsed phrases in it."""
    top, parse = tree.root, tree.root.parse
    if parse and parse.nodes[top.id].head == 0:
        found = differences(top, parse)
        if not found:
            text = parse.sentence.natural()
            return Edited(tree, text, lambda: _opened(parse, found, resources).words)
    else:
        found = None
    work = _Work(resources)
    if parse:
        draft, word = work.edited(top, found)
        draft.settle_capitals()
        words = draft.words if word.head is None else stretch(draft, word)
    else:
        draft = Draft(work.speaker.say(top), resources.morphology, resources.lexicon)
        resources.editor.mend(draft)
        capitalise(words := draft.words)
    text = "".join([gap + text for gap, text, _ in written(words)])
    return Edited(tree, text, lambda: words, tuple(work.guesses + work.speaker.guesses))


def _opened(parse: Parse, found: Differences, resources: Resources) -> Draft:
    draft = Draft(linked_words(parse.sentence), resources.morphology, resources.lexicon)
    draft.capital_nouns = resources.editor.capital_nouns
    draft.lemma_endings = resources.editor.lemma_endings
    draft.open(parse.sentence)
    for word in draft.read:
        word.node = found.kept.get(word.id)
    return draft


class _Work:
    """The edits of one tree, which may hold phrases of several sentences."""

    def __init__(self, resources: Resources) -> None:
        self.resources, self.editor = resources, resources.editor
        self.speaker = Speaker(self.editor, self._grammar, self.edited)
        self.guesses: list[Guess] = []

    def _grammar(self) -> Grammar:
        grammar = self.resources.grammar()
        if grammar is None:
            raise refuse(f"the language {self.editor.language!r} has no grammar to say new words")
        return grammar(self.resources.lexicon)

    def edited(self, top: Node, found: Differences | None = None) -> tuple[Draft, Word]:
        parse = top.parse
        assert parse
        if parse.language != self.editor.language:
            cause = f"the sentence was read as {parse.language!r}, and this realiser's language is"
            raise refuse(f"{cause} {self.editor.language!r}; give `language` when reading it")
        if top.id > len(parse.sentence.words):
            raise refuse("a subject that is not said has no words")
        found = differences(top, parse) if found is None else found
        draft = _opened(parse, found, self.resources)
        _Edit(draft, parse, found, self.editor, self.speaker).make()
        draft.settle_capitals()
        self.editor.mend(draft)
        for (kind, word), text in draft.guesses.items():
            self.guesses.append(Guess(kind, word.node or top, text))
        return draft, draft.read[top.id - 1]


class _Edit:
    """The edits of one sentence, in the order that `Editor` describes."""

    def __init__(
        self, draft: Draft, parse: Parse, found: Differences, editor: Editor, speaker: Speaker
    ) -> None:
        self.draft, self.parse, self.found = draft, parse, found
        self.editor, self.speaker = editor, speaker
        self.disagreeing: dict[tuple[Word, bool], None] = {}
        self.negations: dict[Word, bool] = {}

    def make(self) -> None:
        changes = []
        for change in self.found.changes:
            _check(change)
            if change.node.id > len(self.draft.read):
                self._change_unsaid(change)
            else:
                changes.append((self._word(change.node.id), change))
        replaced = self._drop() if self.found.dropped else {}
        for word, change in changes:
            self._change_word(word, change)
        self._add(replaced, changes)
        for word, change in changes:
            self._change_clause(word, change)
        for word, negated in self.negations.items():
            self.editor.set_negation(self.draft, clause_of(self.draft, word), negated)
        for word, change in changes:
            self._change_type(word, change)
        for head, inner in self.disagreeing:
            if head in self.draft.words:
                self._agree(clause_of(self.draft, head, inner))
        for word, change in changes:
            if form := change.pins.get("form"):
                word.form = str(form)

    def _word(self, id_: int) -> Word:
        return self.draft.read[id_ - 1]

    def _agree(self, clause: Clause) -> None:
        for each in clause.head.dependents if not clause.verbs else ():
            if each.features.get("VerbForm") == "Fin" and each.kind not in _CLAUSES:
                raise refuse(f"the parse does not show the subject of {each.form!r}")
        self.editor.agree(self.draft, clause)

    def _touch(self, word: Word) -> None:
        """Note each clause whose verb agrees with this word."""
        top = word.head if word.kind == "conj" and word.head else word
        clauses = [clause_with_subject(self.draft, top)]
        for head in word.having("acl"):
            clause = clause_of(self.draft, head, True)
            pronoun = clause.subject
            if pronoun and (
                pronoun.lower in self.editor.relatives
                or "Rel" in pronoun.features.get("PronType", "")
            ):
                clauses.append(clause)
        for clause in filter(None, clauses):
            self.disagreeing[clause.head, not clause.outer] = None

    def _drop(self) -> dict[Node, Word]:
        """Remove what was dropped, but for each phrase whose place a new one takes."""
        replaced: dict[Node, Word] = {}
        for id_ in self.found.dropped:
            if id_ > len(self.draft.read):
                continue
            word, role = self._word(id_), role_as_read(self.parse, id_)
            heirs = (
                node
                for head, node in self.found.added
                if head.id == self.parse.nodes[id_].head
                and node not in replaced
                and role_of(node) == role
                and role in ("subject", "object", "complement")
            )
            self._touch(word)
            if heir := next(heirs, None):
                replaced[heir] = word
            elif word in self.draft.words:
                self._remove(word, role)
        return replaced

    def _remove(self, word: Word, role: str) -> None:
        """The language need not make up for a determiner or an owner whose place is taken."""
        noun = self.found.kept[self.parse.nodes[word.id].head]
        taken = any(
            head is noun and role_of(node) in _DETERMINING for head, node in self.found.added
        )
        if role in _DETERMINING and (taken or (role != "count" and "Definite" in noun.features)):
            cut(self.draft, word)
        else:
            self.editor.drop(self.draft, word)

    def _change_unsaid(self, change: Change) -> None:
        clause = clause_of(self.draft, self._word(self.parse.nodes[change.node.id].head))
        if change.lemma or change.pins or change.options or change.features.keys() - set(_AGREEING):
            raise refuse("a subject that is not said has only a person, a number and a gender")
        self.editor.set_unsaid_subject(self.draft, clause, _given(change, _AGREEING))

    def _change_word(self, word: Word, change: Change) -> None:
        draft, editor = self.draft, self.editor
        if change.lemma is not None:
            word.doubted = word.lemmaless = False
            editor.set_lemma(draft, word, change.lemma)
            self._touch(word)
        if features := _given(change, _AGREEING):
            if word.upos in (*NOMINAL, "DET") or not is_clause(change.node):
                editor.set_agreement(draft, word, features)
                self._touch(word)
            elif subject := (clause := clause_of(draft, word)).subject:
                names = " and ".join(features).lower()
                raise refuse(f"{word.form!r} takes its {names} from {subject.form!r}; set it there")
            else:
                editor.set_unsaid_subject(draft, clause, features)
        graded = change.node.features.get("Degree", "Pos") != "Pos"
        if "Degree" in change.features or (change.lemma and graded):
            set_degree(draft, word, change.node.features.get("Degree", "Pos"), self.speaker)
        for name in ("preposition", "conjunction"):
            if name in change.pins:
                set_marker(draft, word, name, str(change.pins[name] or ""), editor)

    def _add(self, replaced: dict[Node, Word], changes: list[tuple[Word, Change]]) -> None:
        draft = self.draft
        determined: dict[Node, list[Node]] = {
            change.node: [] for _, change in changes if "Definite" in change.features
        }
        for head, node in self.found.added:
            if head.id > len(draft.read):
                raise refuse("nothing can be added to a subject that is not said")
            word, role = self._word(head.id), role_of(node)
            if role in _DETERMINING and word.upos in NOMINAL:
                determined.setdefault(head, []).append(node)
            elif node.upos == "CCONJ" and not node.dependents and word.having("cc"):
                continue  # `drop` has passed the list's conjunction on
            elif node.lemma in self.speaker.grammar().negators and clause_of(draft, word).verbs:
                self.negations[word] = True
            else:
                phrase = self.speaker.dependent(draft, word, head, node)
                self.editor.add(draft, word, phrase, replaced.get(node))
                self._touch(phrase.head)
        for head, nodes in determined.items():
            set_determiners(draft, self._word(head.id), head, nodes, self.speaker)
            self._touch(self._word(head.id))
        for word, change in changes:
            if "position" in change.pins:
                self._move(word, change.pins["position"])

    def _move(self, word: Word, position: object) -> None:
        head = word.head
        if not isinstance(position, str) or head is None:
            raise refuse("a parsed phrase's new `position` is before, after, first or last")
        if word.kind not in ("obl", "advmod", "advcl", "amod", "nmod", "discourse", "vocative"):
            raise refuse(f"only a modifier can be given a `position`, and {word.form!r} is not one")
        words = core(self.draft, word)
        links = [(each, each.head) for each in words if each is not word]
        cut(self.draft, word)
        for each, above in links:
            each.attach(above)
        self.editor.add(self.draft, head, Phrase(word, words, "", position=position), None)

    def _change_clause(self, word: Word, change: Change) -> None:
        draft, node = self.draft, change.node
        if "voice" in change.pins and "passive" in (
            change.pins["voice"],
            self.parse.nodes[node.id].pins.get("voice"),
        ):
            bound_arguments(draft, word, self.editor.focusing)
            self.editor.set_voice(draft, clause_of(draft, word), change.pins["voice"] == "passive")
        wanted = {name: change.features[name] for name in _VERBAL if name in change.features}
        if "modal" in change.pins:
            wanted["modal"] = str(change.pins["modal"]) if change.pins["modal"] else None
        if node.options.get("latest") == "modal":
            wanted.pop("Tense", None)
        if wanted:
            self.editor.set_verbs(draft, clause_of(draft, word), wanted)
        if "negated" in change.options:
            self.negations[word] = bool(change.options["negated"])

    def _change_type(self, word: Word, change: Change) -> None:
        if "ClauseType" not in change.features:
            return
        wanted = change.features["ClauseType"] or "Dec"
        was = self.parse.nodes[word.id].features.get("ClauseType")
        clause: Clause = clause_of(self.draft, word)
        if wanted not in ("Int", *_STOPS):
            raise refuse(f"a sentence cannot be given the clause type {wanted}")
        marks = [each for each in final_marks(self.draft, word) if "?" in each.form]
        inner = marks and not any(each.head in members(word) for each in marks)
        if inner and wanted == "Dec" and was != "Int":
            return  # the question mark is a quotation's, or another clause's
        before = written(self.draft.words)
        self.editor.set_question(self.draft, clause, wanted == "Int")
        needed = inner if wanted == "Int" else was == "Int"
        if needed and wanted != "Exc" and written(self.draft.words) == before:
            raise refuse("the sentence's last mark belongs to another clause")
        if wanted == "Exc" or (wanted, was) == ("Dec", "Exc"):
            self.editor.set_stop(self.draft, word, _STOPS[wanted])


def _given(change: Change, names: tuple[str, ...]) -> dict[str, str]:
    given = {name: change.features[name] for name in names if name in change.features}
    if None in given.values():
        raise refuse(f"{change.node.lemma!r} cannot be left without {', '.join(given).lower()}")
    return {name: value for name, value in given.items() if value}


def _check(change: Change) -> None:
    """Nothing that was asked is ignored."""
    others = [name for name in change.features if name not in _FEATURES]
    others += [name for name, value in change.options.items() if name != "negated" and value]
    if others:
        cause = f"{others[0]!r} cannot be set on the parsed word {change.node.lemma!r}"
        raise refuse(f"{cause}; put a built phrase in its place")
