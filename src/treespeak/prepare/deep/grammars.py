"""Everything that the deep conversion knows about one language, from `words.toml`."""

import functools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from treespeak.errors import TreespeakError
from treespeak.grammar.tables import Tables

WORDS = Tables(__package__)


@dataclass(frozen=True, slots=True, kw_only=True)
class Grammar:
    """The rules for a language. Words are given as lemmas, and relations as UD 2.3 has them.

    Attributes:
        articles: The `Definite` that each article gives its head.
        complementiser: Dropped from any clause but the main one.
        auxiliaries: Those that are dropped, besides the ones in `moods` and `future`.
        copulas: Those that are dropped; None for all.
        moods: The `Mood` that each modal gives its head.
        future: The auxiliary that gives `Tense=Fut`.
        perfect: The auxiliaries that give a participle `Aspect=Perf`.
        progressive: The auxiliary that gives `Aspect=Prog`.
        passive: An auxiliary that makes a passive even when it is labelled plain `aux`.
        reflexive: A pronoun that stays even as an expletive.
        present_auxiliaries: Whether a finite `aux` gives `Tense=Pres` whatever its own tense.
        perfect_copulas: Whether "has been tall" has `Aspect=Perf`.
        object_gaps: Whether a relative clause with a subject and no object is taken to lack one.
        active_participles: Whether a noun is the A1, not the A2, of its present participle.
        doubled_clitics: Whether a personal pronoun beside another object only repeats it.
        dummy_agents: Whether a passive with a subject still gets a dummy A1.
        modal_forms: For pins, the full modal behind each form whose lemma may not tell.
        later_relations: The 2.3 name of each relation that has been renamed.
        later_features: Features that 2.3 does not have.
        later_values: Each feature and value that 2.3 does not have, with the value that it has.
        later_pronouns: Each feature and value that gives away a pronoun of a later release.
        later_lemmas: The 2.3 lemma of such a pronoun.
        later_subject_lemmas: The same for a subject, where that differs.
        unmarked_tags: XPOS of the verbs to which only later releases give person and number.
        marked_forms: The exceptions to `unmarked_tags`.
        gerund_tag: XPOS of the verbs that 2.3 calls gerunds unless they have an auxiliary.
    """

    articles: Mapping[str, str]
    complementiser: str
    auxiliaries: Sequence[str]
    copulas: Sequence[str] | None = None
    moods: Mapping[str, str]
    future: str
    perfect: Sequence[str]
    progressive: str | None = None
    passive: str | None = None
    reflexive: str | None = None
    present_auxiliaries: bool = False
    perfect_copulas: bool = False
    object_gaps: bool = True
    active_participles: bool = False
    doubled_clitics: bool = False
    dummy_agents: bool = False
    modal_forms: Mapping[str, str] = field(default_factory=dict)
    later_relations: Mapping[str, str]
    later_features: Sequence[str]
    later_values: Sequence[Sequence[str]] = ()
    later_pronouns: Sequence[Sequence[str]] = ()
    later_lemmas: Mapping[str, str] = field(default_factory=dict)
    later_subject_lemmas: Mapping[str, str] = field(default_factory=dict)
    unmarked_tags: Sequence[str] = ()
    marked_forms: Sequence[str] = ()
    gerund_tag: str | None = None


@functools.cache
def grammar_for(language: str) -> Grammar:
    """The rules for a language code."""
    if language not in WORDS["grammars"]:
        raise TreespeakError(
            f"deep trees cannot be made for the language {language!r}; "
            f"there are rules for {', '.join(WORDS['grammars'])}"
        )
    settings = WORDS.map(f"grammars.{language}")
    for name, value in settings.items():
        if isinstance(value, dict):
            settings[name] = WORDS.by_word(f"grammars.{language}.{name}")
    return Grammar(**settings)
