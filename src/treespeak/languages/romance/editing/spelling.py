"""Elision, contractions and joined pronouns, put right by the grammar's own sandhi."""

from typing import ClassVar

from treespeak.editing.draft import Draft
from treespeak.editing.editor import Editor
from treespeak.editing.words import Fusion, Word, capitalised
from treespeak.grammar.terminals import Terminal
from treespeak.languages.romance.grammar import Romance

_SENSITIVE = frozenset({"ADP", "DET", "PRON", "SCONJ", "CCONJ", "ADV", "PART", "ADJ", "NUM"})


class Spelling(Editor):
    """
    Attributes:
        plain_forms: For a form that sandhi makes, the plain one; or two, masculine and feminine.
    """

    plain_forms: ClassVar[dict[str, str]] = {}

    def __init__(self, language: str, grammar: type[Romance]) -> None:
        super().__init__(language)
        self.grammar = grammar()

    def gender_of(self, draft: Draft, word: Word) -> str:
        """`Masc`, `Fem`, or empty if nothing shows it."""
        return word.features.get("Gender", "")

    def plain(self, draft: Draft, word: Word) -> str:
        """A word's form in lower case, before sandhi."""
        form = word.lower
        masculine, _, feminine = self.plain_forms.get(form, form).partition("/")
        if not feminine:
            return masculine
        owner = word.head if word.head and word.kind in ("det", "amod", "nummod") else word
        gender = self.gender_of(draft, owner) or word.features.get("Gender")
        return feminine if gender == "Fem" else masculine

    def is_clitic(self, draft: Draft, word: Word) -> bool:
        form = self.plain(draft, word).strip("-")
        if form not in self.grammar.words.clitic_order or word.upos in ("SCONJ", "ADP", "NOUN"):
            return False
        if word.kind in ("det", "mark") or word.having("case", "amod", "acl", "nmod"):
            return False
        rows = self.grammar.words.personals.values()
        subject = word.kind == "nsubj" or word.relation == "expl:subj"
        return not (subject and any(form in (each.lemma, each.stressed) for each in rows))

    def proclitics(self, draft: Draft, verb: Word) -> list[Word]:
        found = [verb]
        while (each := draft.before(found[0])) and self.is_clitic(draft, each):
            joined = each.fusion is not None and each.fusion.words[0].upos in ("VERB", "AUX")
            if joined or each.form[0] == "-":
                break
            found.insert(0, each)
        return found[:-1]

    def enclitics(self, draft: Draft, verb: Word) -> list[Word]:
        """The pronouns joined to the end of a verb, with any hyphen that is a word of its own."""
        found = [verb]
        while each := draft.after(found[-1]):
            joined = each.fusion is not None and each.fusion is found[-1].fusion
            hyphen = found[-1].form[-1] == "-" or each.form[0] == "-"
            after = draft.after(each) if each.form == "-" else each
            if not (
                after and (joined or hyphen or each.clings_left) and self.is_clitic(draft, after)
            ):
                break
            found.append(each)
        return found[1:]

    def detach_enclitics(self, draft: Draft, verb: Word) -> list[Word]:
        """Make a verb's joined pronouns plain words, and return them."""
        words = self.enclitics(draft, verb)
        draft.remove(*(each for each in words if each.form == "-"))
        clitics = [each for each in words if each.form != "-"]
        for word in (verb, *clitics) if clitics else ():
            form = word.form if word is verb else self.plain(draft, word)
            word.form = form.strip("-") or form
            word.fusion, word.clings_right = None, False
            word.clings_left &= word is verb
        return clitics

    def attach_enclitics(self, draft: Draft, verb: Word, clitics: list[Word]) -> None:
        if not clitics:
            return
        terminals = {
            Terminal(
                self.plain(draft, each), each.lemma, each.upos, features=dict(each.features)
            ): each
            for each in (verb, *clitics)
        }
        host, *rest = terminals
        host.features.setdefault("VerbForm", "Fin")
        said = self.grammar.rules.enclisis(self.grammar, host, rest)
        words = [terminals[each] for each in said]
        draft.put_after(verb, *words[1:])
        for terminal, word in zip(said, words, strict=True):
            word.respell(terminal.form)
            word.clings_right = False
            word.clings_left = word.clings_left if word is verb else not terminal.space_before
        if host.token:
            _fuse(host.token, words)

    def mend(self, draft: Draft) -> None:
        seams = dict(draft.seams())
        loose = {word for word in seams if word.upos in _SENSITIVE}
        for word in list(loose):
            following = seams[word]
            if word.upos == "ADP" and following and following.upos in ("DET", "PRON", "ADV"):
                loose.add(following)
        for word in list(loose):
            before = draft.before(word)
            if before and before.upos == "ADP" and word.upos != "ADP":
                loose.add(before)
        loose = {word for word in loose if self._may_change(draft, word)}
        if not loose:
            return
        words = draft.words[min(map(draft.at, loose)) :]
        terminals = {word: self._terminal(draft, word, word in loose) for word in words}
        for word, terminal in terminals.items():
            terminal.head = terminals.get(word.head) if word.head else None
        self.grammar.sandhi(list(terminals.values()))
        for word in words:
            if word in loose:
                self._take(draft, word, terminals[word])
        for at, word in enumerate(words[:-1]):
            touched = word in seams or word.fusion or words[at + 1].form != words[at + 1].was
            if word in loose and touched and (token := terminals[word].token):
                _fuse(token, words[at : at + 2])

    def _may_change(self, draft: Draft, word: Word) -> bool:
        """Not a word of a name, nor a pronoun that is joined to its verb."""
        before = draft.before(word)
        if word.form[0].isupper() and before and not before.is_mark:
            return False
        joined = word.fusion is not None and word.fusion.words[0].upos in ("VERB", "AUX")
        return not joined and word.form[0] != "-"

    def _terminal(self, draft: Draft, word: Word, loose: bool) -> Terminal:
        form = self.plain(draft, word) if loose else word.form
        terminal = Terminal(form, word.lemma, word.upos, word.kind, None, dict(word.features))
        terminal.fixed = not loose
        if word.upos == "PRON" and word.kind in ("obj", "iobj", "expl"):
            terminal.features["Case"] = "Acc"
        elif word.upos == "PRON":
            terminal.features.pop("Case", None)
        elif word.upos == "NOUN":
            terminal.entry = draft.morphology.find(word.lemma, "NOUN")
        return terminal

    def _take(self, draft: Draft, word: Word, terminal: Terminal) -> None:
        if terminal.form != word.lower:
            elided = word.form[-1] in "'’"
            word.respell(terminal.form.replace("'", _apostrophe(draft)))
            word.clings_right = terminal.form[-1] == "'" or (word.clings_right and not elided)


def _apostrophe(draft: Draft) -> str:
    return "’" if any("’" in word.was for word in draft.read) else "'"


def _fuse(token: str, words: list[Word]) -> None:
    first = words[0]
    curly = "’" in words[-1].form
    token = token.replace("'", "’") if curly else token
    Fusion(capitalised(token) if first.form[0].isupper() else token, words)
    first.was = first.form
    words[-1].clings_right = token[-1] in "'’"
