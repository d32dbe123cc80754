"""The forms that a user gives for lemmas, which replace the model's."""

from collections.abc import Mapping, Sequence

from treespeak.errors import TreespeakError
from treespeak.trees.features import parse_features
from treespeak.trees.labels import check_feature, check_text

# For a lemma, the features that a node must have for each form, the most demanding first.
UserLexicon = Mapping[str, Sequence[tuple[Mapping[str, str], str]]]


def read_lexicon(lexicon: Mapping[str, Mapping[str, str]]) -> UserLexicon:
    """Check entries such as `{"octopus": {"Number=Plur": "octopodes"}}`, and sort their forms."""
    entries = {}
    for lemma, forms in lexicon.items():
        try:
            rules = [(parse_features(key)[0], check_text(f, "a form")) for key, f in forms.items()]
        except (ValueError, AttributeError) as error:
            advice = "give its forms by features, as in {'Number=Plur': 'octopodes'}"
            raise TreespeakError(f"the lexicon's entry for {lemma!r} is bad; {advice}") from error
        for features, _ in rules:
            for name, value in features.items():
                check_feature(name, value)
        entries[lemma] = sorted(rules, key=lambda rule: (-len(rule[0]), sorted(rule[0].items())))
    return entries
