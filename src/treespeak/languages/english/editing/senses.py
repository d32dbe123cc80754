"""The past of a parsed verb that has two senses."""

from treespeak.editing.draft import Draft
from treespeak.editing.words import Word
from treespeak.grammar import tables
from treespeak.grammar.words.morphology import Features
from treespeak.languages.english.conjugation import Use, sense_of

_THINGS = tables.words("it its this that these those which what something everything nothing")


def past_form(draft: Draft, verb: Word, features: Features) -> str:
    """The past or participle of one of `HOMONYMS`, by the form that it had or else by its use."""
    if own := draft.own_form(verb, features):
        return own
    entry, was = draft.entry(verb), verb.was.lower()
    if was in ("lied", "hanged") or (was == "born" and features["VerbForm"] == "Part"):
        return was
    sure = was in (entry.forms["Past"], entry.forms["Part"])
    if not sure:
        entry, sure = sense_of(entry, _use(draft, verb))
    form = entry.forms["Part" if features["VerbForm"] == "Part" else "Past"]
    if not sure:
        draft.guesses["form", verb] = f"{form!r} is a guess at the sense of {verb.lemma!r}"
    return form


def _use(draft: Draft, verb: Word) -> Use:
    def is_person(words: list[Word]) -> bool | None:
        if not words or words[0].upos in ("PRON", "PROPN"):
            return words[0].lower not in _THINGS if words else None
        return "human" in draft.entry(words[0]).flags

    obliques = verb.having("obl")
    markers = {each.lower for each in verb.having("advmod", "compound")}
    markers |= {case.lower for each in obliques for case in each.having("case")}
    told = [each for each in obliques if any(case.lower == "to" for case in each.having("case"))]
    passive = bool(verb.having("aux:pass", "nsubj:pass"))
    subjects, agents = verb.having("nsubj"), verb.having("obl:agent")
    return Use(
        frozenset(markers),
        bool(is_person(told)),
        bool(verb.having("xcomp")),
        passive,
        is_person(agents if passive else subjects),
        is_person(subjects if passive else verb.having("obj")),
    )
