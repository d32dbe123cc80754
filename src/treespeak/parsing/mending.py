"""spaCy's annotation, brought to UD as today's treebanks have it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from treespeak.errors import TreespeakError
from treespeak.formats.conll.conllu import to_sentence
from treespeak.formats.conll.rows import Table
from treespeak.formats.file_names import parse_file_name
from treespeak.languages import morphology_for
from treespeak.languages.parses import LANGUAGES, ParseRules, parse_rules, parse_tables, word_set
from treespeak.languages.patterns import rewrite
from treespeak.parsing.adverbials import raise_adverbials
from treespeak.parsing.readings import check_features, check_lemmas
from treespeak.trees.attachment import dependents, depth
from treespeak.trees.labels import SHALLOW_RELATIONS
from treespeak.trees.sentence import Contraction, Sentence, Word

_UNIVERSAL = frozenset(SHALLOW_RELATIONS)
_MODIFYING = ("amod", "compound", "nmod")
_PERSONS = {"First": "1", "Second": "2", "Third": "3"}
_UD_1 = {
    **{"dobj": "obj", "nsubjpass": "nsubj:pass", "csubjpass": "csubj:pass", "auxpass": "aux:pass"},
    **{"neg": "advmod", "mwe": "fixed", "name": "flat", "foreign": "flat", "remnant": "orphan"},
}


def mended_sentence(table: Table, language: str | None = None) -> Sentence:
    """The sentence in a table of CoNLL-U, mended. An error names the file and line."""
    sentence = to_sentence(table)
    try:
        return mend(sentence, language or treebank_language(table.block.path))
    except TreespeakError as error:
        raise table.block.error(error.cause) from error


def mend(sentence: Sentence, language: str | None = None) -> Sentence:
    """A sentence from CoNLL-U, in UD. One that shows no sign of spaCy is returned as it is.

    Args:
        language: Its code. It is needed unless only one language has the labels or tags.

    Raises:
        TreespeakError: If spaCy wrote it, in an unknown language or with labels that cannot be
            converted.
    """
    if _spacy_schemes(sentence) is None:
        return sentence
    copy = sentence.copy()
    for word in copy.words:
        word.relation = _UD_1.get(word.relation, word.relation)
    if not (language := language or _scheme(sentence)):
        check_labels([word.relation for word in copy.words], None)
        raise TreespeakError("spaCy wrote this parse; to have it mended, give its language")
    return from_spacy(copy, language)


def stated_language(tables: Iterable[Table]) -> str | None:
    """The language of a treebank's file name, or of labels or tags that no other language has."""
    for table in tables:
        if found := treebank_language(table.block.path) or _scheme(to_sentence(table)):
            return found
    return None


def _scheme(sentence: Sentence) -> str | None:
    tags = {word.xpos for word in sentence.words if word.form.isascii()}
    tagged = (code for code in LANGUAGES if tags & word_set(parse_tables(code).get("tags", "")))
    return next(iter(_spacy_schemes(sentence) or tagged), None)


def treebank_language(path: str) -> str | None:
    """
    >>> treebank_language("fr_gsd-ud-dev.conllu"), treebank_language("it_tickets.txt")
    ('fr', None)
    """
    name = parse_file_name(path)
    return name.language if name.treebank and "-ud-" in name.stem else None


def _spacy_schemes(sentence: Sentence) -> list[str] | None:
    """The languages whose labels a sentence uses; None if it shows no sign of spaCy."""
    strange = {each.relation for each in sentence.words if not is_universal(each.relation)}
    if not strange and not any(map(_shows_spacy, sentence.words)):
        return None
    foreign = {each.lower() for each in strange} - {"root", *_UD_1}
    schemes = [code for code in LANGUAGES if foreign & parse_rules(code).labels]
    if foreign and not schemes and "ROOT" not in strange:
        return None  # someone's own labels, which the realiser warns of
    return schemes


def is_universal(relation: str) -> bool:
    return relation in _UNIVERSAL or relation.partition(":")[0] in _UNIVERSAL


def check_labels(labels: Sequence[str], language: str | None) -> None:
    """Refuse relations that are neither UD's nor of a scheme that can be converted to it."""
    known = parse_rules(language).labels
    for label in labels:
        if not is_universal(label.lower()) and label not in known:
            raise TreespeakError(
                f"the relation {label[:40]!r} is not in Universal Dependencies; of spaCy's other "
                "label sets, only the English and the German can be converted"
            )


def from_spacy(sentence: Sentence, language: str | None) -> Sentence:
    """Mend a sentence that is known to be spaCy's. Its words are used up."""
    rules, tables, code = parse_rules(language), parse_tables(language), language or ""
    check_labels([word.relation for word in sentence.words], language)
    _remove_spaces(sentence)
    if sentence.text is None and not all(token.space_after for token in sentence.tokens()):
        sentence.text = sentence.natural()
    for word in sentence.words:
        _mend_word(word)
    if rules.prefixes:
        _join_verbs(sentence, rules.prefixes)
    rules.convert(sentence)
    if not sentence.contractions:
        if "partitives" in tables:
            rewrite(sentence, code, "partitives")
        _attach(sentence, rules)
        _unfuse(sentence, rules.unfuse)
    rules.correct(sentence)
    if morphology := morphology_for(code):
        check_lemmas(sentence, morphology, tables.get("copula", ""))
        if not rules.sound_features:
            check_features(sentence, morphology, "drops_subjects" in tables)
            rewrite(sentence, "", "arguments")
    rewrite(sentence, "", "attachments")
    if "adverbials" in tables:
        raise_adverbials(sentence, tables["adverbials"])
    return sentence


def _shows_spacy(word: Word) -> bool:
    return word.upos == "SPACE" or word.features.get("Person") in _PERSONS


def _mend_word(word: Word) -> None:
    word.relation = word.relation.lower()
    if not word.head or word.relation == "root":
        word.relation = "dep" if word.head else "root"
    if word.upos == "SPACE":
        word.upos = "X"
    if word.lemma in ("--", "-PRON-", "_") or word.upos == "PUNCT":
        word.lemma = word.form
    if word.xpos == word.upos and word.upos != "ADV":  # a pipeline with no tagger copies the UPOS
        word.xpos = "_"
    if word.features.get("Person") in _PERSONS:
        word.features["Person"] = _PERSONS[word.features["Person"]]


def _remove_spaces(sentence: Sentence) -> None:
    """White space is a token to spaCy, and `_` once it has been through CoNLL-U."""
    blank = {
        word.id
        for word in sentence.words
        if not word.form.strip() or (word.upos == "SPACE" and word.form in ("_", "\\n", "\\t"))
    }
    if len(blank) == len(sentence.words):
        raise TreespeakError("the spaCy document has no words")
    for word in sentence.words:
        word.space_after |= word.id + 1 in blank
    _remove(sentence, blank)


def _join_verbs(sentence: Sentence, prefixes: frozenset[str]) -> None:
    """Make one word of each verb that spaCy split at a hyphen: "re-elected", "double-check"."""
    words, spare = sentence.words, set[int]()
    for first, hyphen, last in zip(words, words[1:], words[2:], strict=False):
        if hyphen.form != "-" or first.space_after or hyphen.space_after:
            continue
        tops = [each for each in (first, hyphen, last) if not first.id <= each.head <= last.id]
        if tops[0].relation in _MODIFYING or not _is_verb(first, last, sentence, prefixes):
            continue
        top = min(tops, key=lambda each: depth(each, sentence))
        if last.upos != "VERB":
            last.upos, last.xpos, last.features = "VERB", first.xpos, first.features
        last.head, last.relation = top.head, top.relation
        first.head = hyphen.head = last.id
        last.form, last.lemma = f"{first.form}-{last.form}", f"{first.form.lower()}-{last.lemma}"
        spare |= {first.id, hyphen.id}
    _remove(sentence, spare)


def _is_verb(first: Word, last: Word, sentence: Sentence, prefixes: frozenset[str]) -> bool:
    """Not a hyphen that is typed for a dash, as in "good food-loved it"."""
    if not (first.form.replace("-", "").isalpha() and last.form.isalpha()):
        return False
    if first.form.lower() in prefixes:
        return bool({first.upos, last.upos} & {"VERB", "AUX"})
    bare = all(each.form == "-" for each in dependents(first, sentence))
    return last.upos == "VERB" and first.head == last.id and bare


def _attach(sentence: Sentence, rules: ParseRules) -> None:
    parts = set()
    for first, second in zip(sentence.words, sentence.words[1:], strict=False):
        if not first.space_after and rules.attaches(first, second):
            second.form = first.form + second.form
            if first.relation.startswith("nsubj") and first.head != second.id:
                second.relation = first.relation
            parts.add(first.id)
    _remove(sentence, parts)


def _remove(sentence: Sentence, ids: set[int]) -> None:
    """Take words out. Their dependents move up, and the first takes the place of a root."""
    if not ids:
        return
    for word in sentence.words:
        if word.id in ids:
            below = [each for each in sentence.words if each.head == word.id]
            for each in below:
                each.head = word.head or (0 if each is below[0] else below[0].id)
            word.head = -1
    sentence.words = [word for word in sentence.words if word.id not in ids]
    numbers = {0: 0} | {word.id: number for number, word in enumerate(sentence.words, 1)}
    for word in sentence.words:
        word.id, word.head = numbers[word.id], numbers[word.head]
    sentence.contractions = [
        replace(each, first=numbers[each.first], last=numbers[each.last])
        for each in sentence.contractions
        if each.first in numbers and each.last in numbers
    ]


def _unfuse(sentence: Sentence, unfuse: Callable[[Word], Sequence[Word]]) -> None:
    tokens = sentence.words
    sentence.words = []
    numbers = {0: 0}
    for token in tokens:
        parts = [replace(part) for part in unfuse(token)]
        first = len(sentence.words) + 1
        if len(parts) > 1:
            last = first + len(parts) - 1
            sentence.contractions.append(Contraction(first, last, token.form, token.space_after))
            parts = [replace(part, space_after=True) for part in parts]
        for number, part in enumerate(parts, first):
            if part.id:
                numbers[token.id] = number
            elif part.relation == "det":
                part.head, part.relation = _article_place(token, tokens)
            part.id = number
        sentence.words += parts
    for word in sentence.words:
        word.head = numbers[word.head]


def _article_place(token: Word, tokens: Sequence[Word]) -> tuple[int, str]:
    """The article in "du" goes with the preposition's noun, or else into a fixed expression."""
    marker = tokens[token.head - 1] if token.relation == "fixed" else token
    continued = any(
        each.relation == "fixed" and each.head == marker.id for each in tokens[token.id :]
    )
    if marker.relation in ("case", "mark", "det") and marker.head > token.id and not continued:
        return marker.head, "det"
    return marker.id, "fixed"
