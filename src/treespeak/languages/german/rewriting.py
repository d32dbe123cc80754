"""Applies a table of `parses.toml` to a parse. That file explains the rows."""

from treespeak.languages.german import LISTS
from treespeak.languages.parses import parse_tables, plain_form
from treespeak.trees.attachment import ancestors, dependents, top_down
from treespeak.trees.sentence import Sentence, Word

_TABLES = parse_tables("de")
_CLASSES = {name: set(text.split()) for name, text in _TABLES["classes"].items()}
_CLASSES |= {f"@{name}": {f"~{e.lower()}" for e in listed} for name, listed in vars(LISTS).items()}


def rewrite(sentence: Sentence, table: str) -> None:
    rows = [(conditions.split(), changes.split()) for conditions, changes in _TABLES[table].items()]
    for word in top_down(sentence):
        fitting = (row for needs, row in rows if all(_holds(e, word, sentence) for e in needs))
        for name, _, value in (each.rpartition("=") for each in next(fitting, ())):
            if name == "head":
                word.head = _reach(value, word, sentence)[0].id
            elif name[:1].isupper():
                word.features[name] = value
            else:
                setattr(word, name or "relation", value)


def _reach(step: str, word: Word, sentence: Sentence) -> list[Word]:
    if step == "below":
        return dependents(word, sentence)
    above = list(ancestors(word, sentence))
    if step in ("head", "top"):
        return above[step == "top" :][:1]
    if step == "auxiliary":
        return [each for each in above if each.xpos == "VAFIN"][:1]
    if step == "right":
        return sentence.words[word.id :][:1]
    start = next(e.id for e in sentence.words if e is word or word in ancestors(e, sentence))
    return [e for e in sentence.words[: start - 1] if step == "left" or e.form != ","][-1:]


def _holds(condition: str, word: Word, sentence: Sentence) -> bool:
    if condition[0] == "!":
        return not _holds(condition[1:], word, sentence)
    step, _, rest = condition.partition(".")
    if rest:
        return any(_holds(rest, each, sentence) for each in _reach(step, word, sentence))
    tags = {word.relation, word.upos, word.xpos, *word.features.values(), "any"}
    tags |= {f"={plain_form(word)}", f"~{word.lemma.lower()}"}
    tags.add("before" if word.id < word.head else "after")
    return any(tags & _CLASSES.get(each, {each}) for each in condition.split("|"))
