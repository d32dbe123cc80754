import re
from collections import Counter, defaultdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from treespeak.prepare.deep.faithful import faithful_alignment
from treespeak.training.data.synthetic import english_clauses


@pytest.fixture(scope="module")
def sentences():
    return list(english_clauses(4000, 3))


def test_a_seed_always_gives_the_same_sentences():
    assert list(english_clauses(30, 1)) == list(english_clauses(30, 1))
    assert [s.text for s in english_clauses(30, 1)] != [s.text for s in english_clauses(30, 2)]


@given(st.integers(0, 10**6))
def test_each_sentence_is_well_formed(seed):
    for sentence in english_clauses(20, seed):
        assert re.fullmatch(r"[A-Z0-9][\w']*(,? [\w']+)*[.?!]", sentence.text)
        assert not re.search(r"\ba [aio]|\ban [^aeiouh]|n't|can not", sentence.text.lower())
        assert [word.head for word in sentence.words].count(0) == 1
        alignment = faithful_alignment(sentence, "en")
        reached = [alignment.origins[node] for node in alignment.tree.walk()]
        assert sorted([*reached, *alignment.absorbed]) == [word.id for word in sentence.words]


def test_sentences_are_short(sentences):
    assert 6 < sum(len(sentence.words) for sentence in sentences) / len(sentences) < 9


def test_a_finite_verb_agrees_with_its_pronoun(sentences):
    wrong = (
        r"^((He|She|It) (are|were|have|do|am)|(We|They|You) (is|was|has|does|am)|I (is|are|has))\b"
    )
    assert [s.text for s in sentences if re.match(wrong, s.text)] == []


def test_the_trees_tell_every_crossing_apart(sentences):
    """Tense, aspect, negation and question all cross, and each decides the first auxiliary."""
    firsts = defaultdict(Counter)
    for sentence in sentences:
        root = faithful_alignment(sentence, "en").tree.root
        features = root.features
        assert "Tense" in features or features["Mood"] == "Imp", sentence.text
        if "Mood" in features:
            continue
        verbs = [
            w for w in sentence.words if w.id == root.id or (w.head == root.id and w.upos == "AUX")
        ]
        first = next(word for word in verbs if word.upos in ("AUX", "VERB"))
        assert first.features.get("Tense", "Fut") == features["Tense"], sentence.text
        negated = any(each.lemma == "not" for each in root.dependents)
        question = features["ClauseType"] == "Int"
        firsts[features["Tense"], features.get("Aspect"), negated, question][first.lemma] += 1
    assert len(firsts) == 3 * 4 * 2 * 2
    for (tense, aspect, _, _), counts in firsts.items():
        if tense == "Fut" or aspect:
            assert set(counts) == {
                "will" if tense == "Fut" else "be" if aspect == "Prog" else "have"
            }
