import deep_suite

import treespeak
from treespeak.training.data.synthetic import english_clauses, vocabulary


def test_the_suite_is_large_enough():
    assert deep_suite.SIZE >= 200


def test_the_training_grammar_cannot_give_a_sentence_of_the_suite():
    tables = [table for name, table in vars(vocabulary).items() if name.isupper()]
    known = {lemma for table in tables for lemma in table}
    # The grammar's rules name a few words themselves.
    known |= {word.lemma for sentence in english_clauses(3000, 0) for word in sentence.words}
    for cases in deep_suite.SUITE.values():
        for expected, tree in cases.items():
            content = {n.lemma for n in tree.walk() if n.upos in ("NOUN", "PROPN", "VERB", "ADJ")}
            assert content - known, expected


def test_at_least_95_per_cent_come_out_exactly_right():
    misses = deep_suite.misses(treespeak.load("en"))
    assert len(misses) <= 0.05 * deep_suite.SIZE, misses
