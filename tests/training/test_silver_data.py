from types import SimpleNamespace

import pytest
from samples import generated_treebank

from treespeak.formats.conll.conllu import read_sentences
from treespeak.languages import Language
from treespeak.training.corpus import plan_steps
from treespeak.training.data.parser import Splitter
from treespeak.training.data.sentences import is_doubtful, sentences_of
from treespeak.training.recipe import Data, Recipe, Schedule, Silver
from treespeak.training.tables.counting import FormCounter, add_silver_forms
from treespeak.trees.sentence import Contraction, Sentence, Word


def word(form, lemma=None, upos="X", head=0, relation="root", number=1, **features):
    return Word(number, form, lemma or form, upos, "_", features, head, relation)


def token(form, *parts):
    words = [word(part, number=number) for number, part in enumerate(parts or [form], 1)]
    return Sentence(words, [Contraction(1, len(parts), form)] if parts else [])


def test_tokens_are_split_as_known_or_by_their_ending():
    split = Splitter([token("della", "di", "la"), token("farlo", "far", "lo"), token("tarlo")])
    assert (split("Della"), split("tarlo"), split("amarlo")) == (
        ["Di", "la"],
        ["tarlo"],
        ["amarlo"],
    )
    split = Splitter([token("farlo", "far", "lo"), token("darlo", "dar", "lo"), token("solo")])
    assert (split("amarlo"), split("molo")) == (["amar", "lo"], ["molo"])


@pytest.mark.parametrize(
    ("upos", "head", "relation", "doubtful"),
    [
        ("NOUN", 1, "obj", False),
        ("NOUN", 2, "obj", True),
        ("NOUN", 0, "root", True),
        ("NOUN", 1, "punct", True),
        ("PUNCT", 1, "obj", True),
    ],
)
def test_a_parse_that_breaks_the_rules_is_doubtful(upos, head, relation, doubtful):
    start = [word("go", upos="VERB"), word("will", None, "AUX", 1, "aux", 2)]
    assert is_doubtful(Sentence([*start, word("x", None, upos, head, relation, 3)])) == doubtful


def test_the_lexicon_takes_only_common_function_words_that_nothing_contradicts():
    counter, first = FormCounter(Language()), word("am", "be", "AUX", Person="1")
    counter.add("be", "AUX", "am", first, "a treebank's sentence")
    parsed = [word("is", "be", "AUX", Person="3"), word("ain", "be", "AUX", Person="1")]
    parsed += [word("geese", "goose", "NOUN", Number="Plur")]
    rare = Sentence([word("art", "be", "AUX", Person="2")])
    add_silver_forms(counter, [*[Sentence(parsed)] * 20, rare])
    assert {form for forms in counter.entries.values() for form in forms} == {"am", "is"}


def test_a_word_in_training_does_not_match_its_own_sighting():
    counter = FormCounter(Language())
    for sentence, case in enumerate(["Gen", "Dat", "Dat"]):
        counter.add("a", "NOUN", "ax", word("ax", Case=case), str(sentence))
    lexicon = counter.lexicon(9, matching=True)
    matched = lexicon.symbols.index("match") + 1

    def matches(case, without):
        cell = next(each for each in lexicon.cells if case in each)
        rows = lexicon.candidates("a", "NOUN", False, cell, without).symbols
        return matched in memoryview(rows).cast("i")

    assert [matches("Gen", ""), matches("Gen", "ax"), matches("Dat", "ax")] == [True, False, True]


def test_a_run_ends_on_gold_data():
    kinds = [Data("a"), Silver("b", pipeline="xx")]
    batches = [SimpleNamespace(data=data) for data in kinds for _ in range(30)]
    order = [b.data for step in plan_steps(batches, Schedule(epochs=4)) for b in step]
    assert order.count(kinds[1]) == 120 and set(order[-30:]) == {kinds[0]}


def test_a_recipe_trains_its_own_parser(tmp_path, monkeypatch):
    pytest.importorskip("spacy")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "toy.conllu").write_text(generated_treebank(260), "utf-8")
    gold = list(read_sentences("toy.conllu"))[240:]
    (tmp_path / "text.txt").write_text("".join(f"{each.tokenised()}\n" for each in gold), "utf-8")
    text = Silver("text.txt", parser_epochs=9, trusted=True)
    recipe = Recipe("en", data=(Data("toy.conllu", sentences=240), text))
    pairs = [
        (ours.upos, ours.head) == (theirs.upos, theirs.head)
        for parsed, sentence in zip(sentences_of(text, recipe), gold, strict=True)
        for ours, theirs in zip(parsed.words, sentence.words, strict=False)
    ]
    assert sum(pairs) > 0.5 * len(pairs)
