"""From inflected drafts to sentences: the user's own forms, sandhi, then joining."""

from collections.abc import Sequence
from itertools import compress, count

import numpy as np

from treespeak.grammar.words.lexicon import UserLexicon
from treespeak.languages import Language
from treespeak.neural.arrays import Floats, offsets
from treespeak.neural.complete.fillers import Filler
from treespeak.neural.draft import Draft
from treespeak.neural.encode.forest import Forest
from treespeak.neural.join.enclose import Marks, Words, enclose
from treespeak.neural.join.joiner import Joiner, capitalise
from treespeak.trees.realisation import Realisation
from treespeak.trees.tree import Node, Tree


def finish(
    trees: Sequence[Tree],
    forest: Forest,
    draft: Draft,
    forms: list[str],
    scores: Floats,
    joiner: Joiner,
    language: Language,
    lexicon: UserLexicon,
    fillers: Sequence[Filler],
    marks: Marks | None,
) -> list[Realisation]:
    starts = offsets(draft.lengths)
    heads = (draft.heads - starts[:-1].repeat(draft.lengths)).tolist()
    added, words = draft.fillers.tolist(), draft.words
    pins = np.array([False, *(filler.pin is not None for filler in fillers)])
    for place in np.flatnonzero(pins[draft.fillers]).tolist():
        filler = fillers[added[place] - 1]
        forms[place] = str(forest.nodes[draft.sources[place]].pins[filler.pin or ""])
        words[place] = Node(forms[place], filler.upos, filler.relation)
    if forest.pinned or lexicon.forms:
        forms = [_own_form(word, lexicon) or form for word, form in zip(words, forms, strict=True)]

    triggers = language.triggers
    triggers |= {each.capitalize() for each in triggers}
    results = []
    bounds = starts.tolist()
    for tree, score, start, end in zip(trees, scores.tolist(), bounds, bounds[1:], strict=False):
        own_forms, own_words, own_heads = forms[start:end], words[start:end], heads[start:end]
        for place in language.acronyms(own_words, tree.release) if language.acronyms else ():
            own_forms[place] = _own_form(own_words[place], lexicon) or own_words[place].lemma
        for place in reversed([*compress(count(), map(triggers.__contains__, own_forms))]):
            if "form" not in own_words[place].pins:
                own_forms[place] = language.sandhi(place, own_forms, own_words)
        capitalise(own_forms, language)
        own = Words(own_forms, own_words, own_heads, added[start:end])
        if marks:
            own = enclose(own, marks)
        results.append(Realisation(tree, score, *own, *joiner(own.forms, own.nodes, own.heads)))
    return results


def _own_form(word: Node, lexicon: UserLexicon) -> str | None:
    if "form" in word.pins:
        return str(word.pins["form"])
    return lexicon.form(word.lemma, word.features)
