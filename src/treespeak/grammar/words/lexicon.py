"""What a user says of their own words, which outweighs any dictionary or model."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from treespeak.errors import TreespeakError
from treespeak.trees.features import parse_features
from treespeak.trees.labels import check, check_feature, check_text


@dataclass(frozen=True, slots=True)
class UserLexicon:
    """By lemma: its gender, its flags, and the features for each form, the most demanding first."""

    forms: dict[str, list[tuple[Mapping[str, str], str]]] = field(default_factory=dict)
    genders: dict[str, str] = field(default_factory=dict)
    flags: dict[str, frozenset[str]] = field(default_factory=dict)

    def form(self, lemma: str, features: Mapping[str, str]) -> str | None:
        rules = self.forms.get(lemma, ())
        return next((form for needs, form in rules if needs.items() <= features.items()), None)


def read_lexicon(entries: Mapping[str, Mapping[str, str]]) -> UserLexicon:
    """Check a user's entries.

    >>> lexicon = read_lexicon({"wug": {"Number=Plur": "wuggen", "gender": "Fem"}})
    >>> lexicon.form("wug", {"Number": "Plur"}), lexicon.genders
    ('wuggen', {'wug': 'Fem'})
    """
    lexicon = UserLexicon()
    for lemma, entry in entries.items():
        try:
            forms = dict(entry.items())
            if "gender" in forms:
                genders = ("Masc", "Fem", "Neut", "Com")
                lexicon.genders[lemma] = check(forms.pop("gender"), genders, "a gender")
            if "flags" in forms:
                flags = forms.pop("flags")
                lexicon.flags[lemma] = frozenset(
                    flags.split() if isinstance(flags, str) else map(str, flags)
                )
            rules = [(parse_features(key)[0], check_text(f, "a form")) for key, f in forms.items()]
        except (ValueError, TypeError, AttributeError) as error:
            advice = "give its forms by features, as in {'Number=Plur': 'octopodes'}"
            raise TreespeakError(f"the lexicon's entry for {lemma!r} is bad; {advice}") from error
        for features, _ in rules:
            for name, value in features.items():
                check_feature(name, value)
        if rules:
            rules.sort(key=lambda rule: (-len(rule[0]), sorted(rule[0].items())))
            lexicon.forms[lemma] = list(rules)
    return lexicon
