"""Ordinary CoNLL-U, as treebanks and parsers write it."""

from collections.abc import Iterator, Mapping, Sequence

from treespeak.formats.conll.rows import Table, format_features, read_tables, table_features
from treespeak.formats.lines import Source
from treespeak.trees.sentence import Contraction, Sentence, Word


def read_sentences(source: Source) -> Iterator[Sentence]:
    """Stream the sentences of a treebank."""
    return map(to_sentence, read_tables(source))


def to_sentence(table: Table) -> Sentence:
    """The sentence in a table whose second column is the form. Words are numbered from 1."""
    order = sorted(range(len(table.ids)), key=table.ids.__getitem__)
    places = {table.ids[row]: place for place, row in enumerate(order, 1)}
    features = table_features(table)
    words = []
    for place, index in enumerate(order, 1):
        _, form, lemma, upos, xpos, _, _, relation, _, misc = table.rows[index]
        head = table.heads[index] and places[table.ids[table.heads[index] - 1]]
        own = dict(features[index][0])
        words.append(Word(place, form, lemma, upos, xpos, own, head, relation, _spaced(misc)))
    contractions = []
    for first, last, row in table.ranges:
        if first not in places or last not in places or first > last:
            raise table.block.error(f"the multiword token {row[0]} covers words that are not there")
        contractions.append(Contraction(places[first], places[last], row[1], _spaced(row[9])))
    comments = table.comments
    return Sentence(words, contractions, comments.get("sent_id"), comments.get("text"))


def _spaced(misc: str) -> bool:
    return "SpaceAfter=No" not in misc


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
    return "|".join(items if space_after else [*items, "SpaceAfter=No"]) or "_"
