import itertools
import re
import warnings

import pytest
from hypothesis import given
from hypothesis import strategies as st

from treespeak.languages import rules_for
from treespeak.neural.complete.marks import opening_quotes
from treespeak.neural.join.joiner import FUSED, SPACED, Joiner
from treespeak.training.recipe import Data
from treespeak.trees.sentence import Contraction, Sentence, Word

learn_joining = pytest.importorskip("treespeak.training.tables.joining").learn_joining

TAGS = {"de": "ADP", "el": "DET", "se": "PRON", "lo": "PRON", "dar": "VERB", "ver": "VERB"}


def sentence(text):
    """Words hang from the first. "~" joins two of them, and "del=de+el" is a contraction."""
    result = Sentence([])
    for token, gap in re.findall(r"([^ ~]+)([ ~]?)", text):
        written, _, parts = token.partition("=")
        first = len(result.words) + 1
        for number, form in enumerate(parts.split("+") if parts else [written], first):
            upos = TAGS.get(form, "NOUN" if form.isalnum() else "PUNCT")
            head = int(number > 1)
            result.words.append(Word(number, form, form, upos, "_", {}, head, "dep", gap != "~"))
        if parts:
            result.contractions.append(Contraction(first, len(result.words), written, gap != "~"))
    return result


def learn(code, *sources):
    corpora = [
        (Data("", name, natural=natural), [sentence(text) for text in texts * 10])
        for name, natural, texts in sources
    ]
    with warnings.catch_warnings(action="error"):
        table = learn_joining(corpora, rules_for(code))

    def join(text, treebank=None):
        words = sentence(text).words
        joiner = Joiner(table, rules_for(code), treebank, "later")
        boundaries, tokens = joiner([w.form for w in words], words, [0] * len(words))
        gaps = [" " * (each == SPACED) for each in boundaries if each != FUSED]
        return "".join(map(str.__add__, tokens, [*gaps, ""]))

    return join


def test_contractions_come_from_the_treebank_and_accents_from_the_rule():
    texts = [
        "casa del=de+el rey~.",
        "verlo=ver+lo hoy~.",
        "verse=ver+se de noche~.",
        "el sol sale~.",
    ]
    join = learn("es", ("es_a", True, [*texts, "vérselo=ver+se+lo"]))
    assert join("perro de el alcalde .") == "perro del alcalde."
    assert join("dar se lo") == "dárselo"


def test_an_unnatural_treebank_keeps_its_spacing_to_itself():
    join = learn(
        "es", ("es_a", True, ["sol~-~luna~, mar~."]), ("es_b", False, ["sol - luna , mar ."])
    )
    assert join("pan - vino , sal .") == "pan-vino, sal."
    assert join("pan - vino , sal .", "es_b") == "pan - vino , sal ."


def test_stray_spaces_in_a_natural_treebank_stay_out_of_the_default():
    join = learn("es", ("es_a", True, ["sol ( luna ) mar , río ."]))
    assert join("pan ( vino ) sal , miel .") == "pan (vino) sal, miel."


def test_a_language_with_only_tokenised_text_gets_usual_spacing():
    join = learn("hi", ("hi_a", False, ["राम , श्याम ( दो ) आए ।", "वह ' घर ' गया ।"]))
    assert join("सीता , गीता ( दो ) ' घर ' गईं ।") == "सीता, गीता (दो) 'घर' गईं।"


def test_latin_words_keep_their_spaces_in_chinese():
    join = learn("zh", ("zh_a", True, ["我~喜歡~New York~的~天氣~。", "他~在~家~。"]))
    assert join("她 去 Los Angeles 了 。") == "她去Los Angeles了。"


@given(st.lists(st.sampled_from(['"', "a", ",", ":"]), min_size=1, max_size=12), st.data())
def test_straight_quotes_take_turns(forms, data):
    heads = [data.draw(st.integers(0, len(forms) - 1)) for _ in forms]
    places = [place for place, form in enumerate(forms) if form == '"']
    opening = opening_quotes(forms, places, heads)
    assert len(opening) == len(places)
    assert all(first != second for first, second in itertools.pairwise(opening))
