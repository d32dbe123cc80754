"""Everything that the deep conversion knows about one language.

The organisers' grammars are not public. These tables were read off the official SR'19 training
and development files, whose habits they keep even where those lose meaning.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from treespeak.errors import TreespeakError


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
        later_values: The 2.3 value for each (feature, value) that 2.3 does not have.
        later_pronouns: A (feature, value) that gives away a pronoun of a later release.
        later_lemmas: The 2.3 lemma of such a pronoun.
        later_subject_lemmas: The same for a subject, where that differs.
        unmarked_tags: XPOS of the verbs to which only later releases give person and number.
        marked_forms: The exceptions to `unmarked_tags`.
        gerund_tag: XPOS of the verbs that 2.3 calls gerunds unless they have an auxiliary.
    """

    articles: Mapping[str, str]
    complementiser: str
    auxiliaries: frozenset[str]
    copulas: frozenset[str] | None = None
    moods: Mapping[str, str]
    future: str
    perfect: frozenset[str]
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
    later_features: frozenset[str]
    later_values: Mapping[tuple[str, str], str] = field(default_factory=dict)
    later_pronouns: tuple[str, str] | None = None
    later_lemmas: Mapping[str, str] = field(default_factory=dict)
    later_subject_lemmas: Mapping[str, str] = field(default_factory=dict)
    unmarked_tags: frozenset[str] = frozenset()
    marked_forms: frozenset[str] = frozenset()
    gerund_tag: str | None = None


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_LATER_RELATIONS = {"nsubj:outer": "nsubj", "csubj:outer": "csubj", "aux:tense": "aux"}
_LATER_FEATURES = _words("ExtPos Typo Style Emph Person[psor] PunctSide")

_ENGLISH = Grammar(
    # "an" is a lemma of its own in GUM and LinES, and stays a node.
    articles={"the": "Def", "a": "Ind"},
    complementiser="that",
    auxiliaries=_words("be have do get go use need dare"),
    moods={
        **dict.fromkeys(["can", "ca", "could", "may", "might"], "Pot"),
        **dict.fromkeys(["must", "shall", "should", "ought"], "Nec"),
        "would": "Cnd",
    },
    future="will",
    perfect=_words("have"),
    progressive="be",
    present_auxiliaries=True,
    modal_forms={
        **{form: form for form in _words("can could may might must ought shall should will would")},
        **{"ca": "can", "cannot": "can", "sha": "shall", "wo": "will"},
        **{"'ll": "will", "’ll": "will", "ll": "will", "'d": "would", "’d": "would", "d": "would"},
    },
    later_relations=_LATER_RELATIONS | {"obl:agent": "obl"},
    later_features=_LATER_FEATURES | {"NumForm"},
    later_values={("Number", "Ptan"): "Plur", ("NumType", "Frac"): "Card"},
    later_pronouns=("Case", "Gen"),
    later_lemmas={"his": "he", "her": "she", "our": "we", "your": "you", "their": "they"},
    unmarked_tags=_words("VB VBD VBP MD"),
    marked_forms=_words("am was"),
    gerund_tag="VBG",
)

_FRENCH_PRONOUNS = _words("moi toi lui nous vous eux")
_FRENCH = Grammar(
    articles={"le": "Def", "un": "Ind"},
    complementiser="que",
    auxiliaries=_words("avoir être"),
    moods={"pouvoir": "Pot", "devoir": "Nec"},
    future="aller",
    perfect=_words("avoir être"),
    reflexive="se",
    object_gaps=False,
    active_participles=True,
    later_relations=_LATER_RELATIONS | {"expl:subj": "nsubj", "expl:pv": "expl"},
    later_features=_LATER_FEATURES,
    later_pronouns=("Emph", "No"),
    later_lemmas=dict.fromkeys(_FRENCH_PRONOUNS, "le") | {"soi": "se"},
    later_subject_lemmas=dict.fromkeys(_FRENCH_PRONOUNS, "il"),
)

_SPANISH = Grammar(
    # The indefinite article, "uno", stays a node.
    articles={"el": "Def"},
    complementiser="que",
    auxiliaries=_words("haber ser estar"),
    copulas=_words("ser estar"),
    moods={"poder": "Pot", "deber": "Nec", "soler": "Hab"},
    future="ir",
    perfect=_words("haber"),
    progressive="estar",
    passive="ser",
    perfect_copulas=True,
    doubled_clitics=True,
    dummy_agents=True,
    later_relations=_LATER_RELATIONS | {"obl:agent": "obl", "expl:pv": "iobj", "obl:arg": "iobj"},
    later_features=_LATER_FEATURES,
)

GRAMMARS = {"en": _ENGLISH, "es": _SPANISH, "fr": _FRENCH}


def grammar_for(language: str) -> Grammar:
    """The rules for a language code."""
    if language not in GRAMMARS:
        raise TreespeakError(
            f"deep trees cannot be made for the language {language!r}; "
            f"there are rules for {', '.join(GRAMMARS)}"
        )
    return GRAMMARS[language]
