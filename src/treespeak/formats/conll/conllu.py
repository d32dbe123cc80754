"""Ordinary CoNLL-U, as treebanks and parsers write it."""

from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter

from treespeak.formats.conll.rows import Table, format_features, read_tables, table_features
from treespeak.formats.lines import Source
from treespeak.trees.sentence import Contraction, Sentence, Word

_NO_SPACE = "SpaceAfter=No"


def read_sentences(source: Source) -> Iterator[Sentence]:
    """Stream the sentences of a treebank."""
    return map(to_sentence, read_tables(source))


def to_sentence(table: Table) -> Sentence:
    """The sentence in a table whose second column is the form. Words are numbered from 1."""
    places = {id_: place for place, id_ in enumerate(sorted(table.ids), 1)}
    heads = [0, *(places[id_] for id_ in table.ids)]
    words = []
    rows = zip(table.rows, table.ids, table.heads, table_features(table), strict=True)
    for (_, form, lemma, upos, xpos, _, _, label, _, misc), id_, head, (features, _, _) in rows:
        own, spaced = features.copy(), _NO_SPACE not in misc
        words.append(Word(places[id_], form, lemma, upos, xpos, own, heads[head], label, spaced))
    words.sort(key=attrgetter("id"))
    contractions = []
    for first, last, row in table.ranges:
        if first not in places or last not in places or first > last:
            raise table.block.error(f"the multiword token {row[0]} covers words that are not there")
        spaced = _NO_SPACE not in row[9]
        contractions.append(Contraction(places[first], places[last], row[1], spaced))
    comments = table.comments
    return Sentence(words, contractions, comments.get("sent_id"), comments.get("text"))


def format_sentence(
    sentence: Sentence,
    comments: Mapping[str, str] | None = None,
    misc: Mapping[int, Sequence[str]] | None = None,
) -> str:
    """A sentence as CoNLL-U, with any further comments, and items for MISC by word id."""
    about = {"sent_id": sentence.id, "text": sentence.natural(), **(comments or {})}
    lines = [f"# {name} = {value}" for name, value in about.items() if value is not None]
    return "\n".join(lines + format_rows(sentence, misc)) + "\n\n"


def format_rows(sentence: Sentence, misc: Mapping[int, Sequence[str]] | None = None) -> list[str]:
    starts = {each.first: each for each in sentence.contractions}
    lines = []
    for word in sentence.words:
        if token := starts.get(word.id):
            span = f"{token.first}-{token.last}"
            lines.append("\t".join([span, token.form, *"_" * 7, _misc((), token.space_after)]))
        tags = (word.lemma, word.upos, word.xpos, format_features(word.features))
        last = _misc((misc or {}).get(word.id, ()), word.space_after)
        columns = (word.id, word.form, *tags, word.head, word.relation, "_", last)
        lines.append("\t".join(map(str, columns)))
    return lines


def _misc(items: Sequence[str], space_after: bool) -> str:
    return "|".join(items if space_after else [*items, _NO_SPACE]) or "_"
