"""The function words of a phrase: its determiners, its preposition, "more" and "most"."""

from treespeak.editing.draft import Draft, refuse
from treespeak.editing.editor import Editor
from treespeak.editing.phrases import Speaker
from treespeak.editing.punctuation import core
from treespeak.editing.words import Word
from treespeak.trees.tree import Node


def set_determiners(
    draft: Draft, noun: Word, node: Node, added: list[Node], speaker: Speaker
) -> None:
    """Give a noun the article that its node asks for, and any new determiner, count or owner."""
    if noun.upos not in ("NOUN", "PROPN"):
        raise refuse(f"only a noun has a determiner, and {noun.form!r} is not one")
    features = {name: node.features[name] for name in ("Definite",) if name in node.features}
    if features.get("Definite") == "Ind" and any(each.upos == "NUM" for each in added):
        features = {}
    articles = [each for each in noun.having("det") if not each.node or "Definite" in each.features]
    draft.remove(*articles)
    words, said = speaker.resaid(noun, features, added)
    number = said.features.get("Number", noun.features.get("Number", "Sing"))
    if number != noun.features.get("Number", "Sing"):
        held = [each.attach(None) for each in noun.having("det", "nummod", "nmod:poss")]
        speaker.editor.set_agreement(draft, noun, {"Number": number})
        draft.remove(*noun.having("det"))
        for each in held:
            each.attach(noun)
    at = words.index(said)
    before = [
        each
        for each in noun.having("amod", "compound", "nummod", "flat")
        if draft.precedes(each, noun)
    ]
    draft.put_before(
        draft.ordered([noun, *(core(draft, each)[0] for each in before)])[0], *words[:at]
    )
    after = [core(draft, each)[-1] for each in noun.having("amod", "flat") if each in draft.words]
    draft.put_after(draft.ordered([noun, *after])[-1], *words[at + 1 :])
    for each in list(said.dependents):
        each.attach(noun)
    speaker.editor.fit(draft, noun)


def set_degree(draft: Draft, word: Word, degree: str, speaker: Speaker) -> None:
    if word.upos not in ("ADJ", "ADV"):
        raise refuse(f"only an adjective or an adverb has a degree, and {word.form!r} is neither")
    speaker.editor.set_degree(draft, word, degree, *speaker.resaid(word, {"Degree": degree}, []))


def set_marker(draft: Draft, word: Word, name: str, text: str, editor: Editor) -> None:
    """Change, give or take away a `preposition` or a `conjunction`."""
    old = word.having("case", "mark")
    wanted = "case" if name == "preposition" else "mark"
    old = [each for each in old if each.kind == wanted] or old
    if word.kind in ("nsubj", "det", "amod") or (word.head is None and not old):
        raise refuse(f"{word.form!r} cannot have a {name} there")
    if old and not draft.precedes(old[0], word):
        raise refuse(f"{old[0].form!r} follows its noun, so no {name} can take its place")
    upos = "ADP" if name == "preposition" else "SCONJ"
    new = [Word(form, form, upos, wanted).attach(word) for form in text.split()]
    for each in new[1:]:
        each.attach(new[0], "fixed")
    rest = (each for each in core(draft, word) if each not in new and each.kind != "cc")
    draft.put_before(draft.phrase(old[0])[0] if old else next(rest, word), *new)
    draft.remove(*(part for each in old for part in each.walk()))
    if word.kind in ("obj", "iobj") and new and name == "preposition":
        word.relation = "obl"
    editor.fit(draft, word)
