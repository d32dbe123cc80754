"""Attachments that a Romance sentence's word order rules out, mended before it is read."""

import re
from collections.abc import Sequence

from treespeak.grammar.words.morphology import Morphology
from treespeak.languages.parses import VERBS
from treespeak.languages.reading import Options
from treespeak.languages.romance.conjugation import AGREEMENTS
from treespeak.trees.attachment import ancestors, dependents, promote, swap
from treespeak.trees.sentence import Sentence, Word
from treespeak.trees.syntax import kind, plain

_NOMINAL = ("NOUN", "PROPN", "PRON")
_HELPING = ("aux", "cop", "fixed", "flat")


def reattach(word: Word, sentence: Sentence, tables: Options) -> None:
    """`tables` are the reader's."""
    form, head = plain(word.form), sentence.words[word.head - 1]
    if word.upos != "PUNCT" and form in tables.get("vocatives", ()):
        _address(word, sentence)
    elif (word.upos, word.relation, head.upos) == ("ADJ", "conj", "VERB"):
        _list_participle(word, head, sentence)
    elif (word.relation, head.relation) == ("amod", "nmod") and word.id > head.id:
        if form[-1] in "si" and form[-1] != word.lemma[-1]:
            find_noun(word, "Plur", sentence)
    elif word.id > head.id and head.upos == "ADJ" and word.upos not in _NOMINAL:
        _list_adjective(word, head, sentence)
    elif word.upos in _NOMINAL and head.upos not in VERBS and head.id < word.id:
        _find_recipient(word, sentence, tables)


def show_agreement(word: Word, morphology: Morphology) -> None:
    """Give an adjective or a participle a gender and a number that its form can have."""
    if (word.upos, word.relation) == ("NOUN", "amod") and morphology.find(word.lemma, "ADJ"):
        word.upos = "ADJ"
    participle = word.upos == "VERB" and word.features.get("VerbForm") == "Part"
    if not (participle or word.upos == "ADJ") or word.relation == "amod":
        return
    entry, form = morphology.find(word.lemma, word.upos), plain(word.form)
    given = {"Gender": "Masc", "Number": "Sing", **word.features}
    if entry and morphology.inflect(entry, given) != form:
        cells = ({**given, "Gender": each[:-4], "Number": each[-4:]} for each in AGREEMENTS)
        fitting = (each for each in cells if morphology.inflect(entry, each) == form)
        word.features = next(fitting, word.features)


def find_main_verb(sentence: Sentence) -> None:
    """A parse may lose the main verb in its subject, or in the phrase that opens the sentence."""
    root = next(each for each in sentence.words if not each.head)
    own = {kind(each) for each in dependents(root, sentence)}
    for head in () if root.upos in VERBS or own & {"cop", "nsubj", "aux"} else sentence.words:
        below, between = dependents(head, sentence), sentence.words[root.id : head.id]
        verb = next((each for each in below if kind(each) in ("aux", "cop")), head)
        early = [each for each in below if each.id < verb.id and each.upos != "PUNCT"]
        opened = any(e.lemma.startswith(("qu", "ch", "cu", "dont", "où", "dov")) for e in early)
        opened |= any(each.form in ":;" for each in between)
        if opened or not between or verb.upos not in VERBS or kind(head) in _HELPING:
            continue
        if any("subj" in each.relation for each in below):
            joined = any(each.upos in ("CCONJ", "SCONJ") for each in between)
            parted = any(each.form == "," for each in between) and "nsubj" in map(kind, early)
            if parted and not joined and head.head == root.id and "Mood" in verb.features:
                relation = "obl" if "case" in own else "dislocated"
                return swap(root, head, "advmod" if root.upos == "ADV" else relation)
        elif root.upos in _NOMINAL and "case" not in own and verb.features.get("Person") == "3":
            opened = any(kind(e) not in ("advmod", "obl", "obj", "iobj", "expl") for e in early)
            opened |= any(each.upos == "CCONJ" for each in sentence.words[verb.id - 3 : verb.id])
            if not opened and verb.features.get("Number") == root.features.get("Number", "Sing"):
                return swap(root, head, "nsubj")


def find_noun(adjective: Word, number: str, sentence: Sentence) -> None:
    """An adjective after a chain of nouns belongs to one that has its number."""
    for noun in ancestors(adjective, sentence):
        if noun.upos != "NOUN" or dependents(noun, sentence, "conj"):
            return
        if noun.features.get("Number", number) == number:
            adjective.head = noun.id
            return
        if kind(noun) != "nmod":
            return


def join_compound(first: Word, forms: list[str], upos: str, sentence: Sentence) -> None:
    parts = sentence.words[first.id - 1 :][: len(forms)]
    following = sentence.words[parts[-1].id :][:1]
    if [plain(each.form) for each in parts] != forms or parts[-1].relation in ("det", "amod"):
        return
    if following and following[0].upos == "DET" and upos == "ADV":  # de tout le pays
        return
    outer = [e for e in sentence.words if e.head in {p.id for p in parts} and e not in parts]
    clauses = [each for each in outer if each.upos != "PUNCT"]
    if upos == "INTJ" and following and following[0].upos != "PUNCT":  # je vous prie de venir
        return
    make_head(first, parts[1:], sentence)
    if upos == "INTJ" and not first.head and clauses:  # The parse has it as the main clause.
        promote(first, clauses[0], "discourse", sentence)
        for each in parts[1:]:
            each.head = first.id
    first.upos, first.lemma, first.features = upos, forms[0], {}
    if first.head and upos != "PRON":
        first.relation = "advmod" if upos == "ADV" else "discourse"
    for each in parts[1:]:
        each.relation = "fixed"


def _find_recipient(word: Word, sentence: Sentence, tables: Options) -> None:
    """After the object of a verb of giving, a person after "to" is given that."""
    given = any(each.lemma in ("à", "a") for each in dependents(word, sentence, "case"))
    if given and (word.upos != "NOUN" or dependents(word, sentence, "det")):
        thing = next(each for each in ancestors(word, sentence) if each.relation != "nmod")
        verb = sentence.words[thing.head - 1]
        if thing.relation == "obj" and verb.lemma in tables.get("giving", ()):
            word.head, word.relation = verb.id, "obl:arg"


def _address(title: Word, sentence: Sentence) -> None:
    """A title between commas, with no article, is whoever is spoken to."""
    words, above = sentence.words, list(ancestors(title, sentence))
    under = (each for each in words if title in (each, *ancestors(each, sentence)))
    own = [each for each in under if each.upos != "PUNCT"]
    edges = [*words[: own[0].id - 1][-1:], *words[own[-1].id :][:1]]
    marked = own[0].upos in ("ADP", "CCONJ") or "Definite" in own[0].features
    if marked or any(e.upos != "PUNCT" for e in edges) or any(e.upos in VERBS for e in own):
        return
    subjects = (e for e in words if "subj" in e.relation and e is not title)
    if verb := next((e.head for e in subjects if words[e.head - 1] in above), 0):
        title.head, title.relation = verb, "vocative"


def _list_adjective(word: Word, head: Word, sentence: Sentence) -> None:
    """Adjectives in a list, which a parse may take for adverbs."""
    if (word.upos, word.relation, sentence.words[word.id - 2].form) == ("ADJ", "advmod", ","):
        word.relation = "conj"
    elif (word.upos, word.relation) == ("ADV", "conj") and plain(word.form) != plain(word.lemma):
        word.upos = "ADJ"
        word.head = head.head if head.relation == "conj" else head.id
    elif (word.upos, word.relation) == ("VERB", "conj"):
        _as_adjective(word, sentence, "aux", "aux:tense", "aux:pass", "cop", "nsubj", "nsubj:pass")


def _list_participle(adjective: Word, participle: Word, sentence: Sentence) -> None:
    """A participle after a copula, in a list with an adjective, agrees as that does."""
    helpers = dependents(participle, sentence, "cop", "aux:pass")
    own = dependents(adjective, sentence, "cop", "nsubj")
    if len(helpers) == 1 and not own and _as_adjective(participle, sentence, "aux", "aux:tense"):
        helpers[0].relation = "cop"


def _as_adjective(participle: Word, sentence: Sentence, *barring: str) -> bool:
    """Tag it so, unless it has an agent, an object, or a dependent with one of these relations."""
    stem = re.fullmatch("(.+é)e?s?|(.+(?:[aiu][td]|s))[oaie]s?", plain(participle.form))
    barred = dependents(participle, sentence, "obl:agent", "obj", *barring)
    if not stem or barred or participle.features.get("VerbForm") != "Part":
        return False
    if not (stem[1] or participle.lemma.endswith(("ar", "are", "ere")) or stem[0][-1] in "oai"):
        return False  # a French participle that is not in -é
    participle.upos, participle.lemma = "ADJ", stem[1] or stem[2] + "o"
    return True


def make_head(main: Word, others: Sequence[Word], sentence: Sentence, after: int = 0) -> None:
    """Give `main` the place of the highest of these words, and all their dependents.

    A word before the id `after` keeps the dependents that are before it too.
    """
    top = min([main, *others], key=lambda each: len(list(ancestors(each, sentence))))
    place, ids = (top.head, top.relation), {each.id for each in others}
    for word in sentence.words:
        if word.id in ids or (word.head in ids and max(word.id, word.head) >= after):
            word.head = main.id
    main.head, main.relation = place
