"""Each fast way must give what the plain way does."""

import gc
import itertools

import pytest
from storing import write_dictionary

from treespeak import TreespeakError
from treespeak.grammar.words.dictionary import Dictionary, Entry
from treespeak.grammar.words.lemmas import forms_of, lemmas_of
from treespeak.languages import morphology_for
from treespeak.neural.batching import batched
from treespeak.neural.encode.features import shape
from treespeak.neural.model.catalogue import bundled
from treespeak.neural.model.network import Network


def test_the_collector_is_left_as_it_was():
    def broken():
        yield "a"
        raise TreespeakError("bad")

    usual = gc.get_threshold()
    first, second = batched("abc", len, 1), batched("abc", len, 1)
    next(first), next(second)
    assert gc.isenabled() and gc.get_threshold()[0] >= usual[0]
    del first  # abandoned half way
    list(second)
    with pytest.raises(TreespeakError):
        list(batched(broken(), len))
    assert gc.get_threshold() == usual


def test_a_dictionary_finds_every_entry_and_no_other(tmp_path):
    lemmas = ["".join(each) for size in (1, 5) for each in itertools.product("abé", repeat=size)]
    entries = [
        Entry(lemma, "NOUN", {"Plur": lemma + "s"}, gender)
        for lemma in lemmas
        for gender in ("Masc", "Fem", "Neut")
    ]
    write_dictionary(tmp_path / "words.gz", entries, {})
    dictionary = Dictionary(tmp_path / "words.gz")
    assert [each for lemma in lemmas for each in dictionary.look_up(lemma, "NOUN")] == entries
    assert list(dictionary) == list(dictionary.entries("NOUN"))
    assert len(list(dictionary)) == len(entries)
    assert not any(dictionary.look_up(each, "NOUN") for each in ("", "A", "aa", "aaaaaa", "я"))
    assert not dictionary.look_up("a", "VERB")


@pytest.mark.parametrize(
    ("language", "upos", "lemmas"),
    [
        ("en", "VERB", "go lie try"),
        ("fr", "VERB", "être aller finir jeter"),
        ("fr", "NOUN", "cheval chat"),
        ("de", "VERB", "sein wollen essen anrufen verstehen sammeln aufmachen"),
        ("de", "NOUN", "Mann Haus"),
    ],
)
def test_every_form_leads_back_to_its_lemma(language, upos, lemmas):
    morphology = morphology_for(language)
    for lemma in lemmas.split():
        [stored, *_] = morphology.dictionary.look_up(lemma, upos)
        for form in forms_of(stored if stored.forms else morphology.entry(lemma, upos)):
            assert lemma in lemmas_of(form, upos, morphology)
        assert not lemmas_of(lemma.lower() + "xq", upos, morphology)


@pytest.mark.parametrize(
    ("lemma", "upos"), [("goose", "NOUN"), ("trousers", "NOUN"), ("good", "ADJ"), ("be", "AUX")]
)
def test_a_word_that_skips_the_dictionary_would_keep_its_lemma(lemma, upos):
    morphology = morphology_for("en")
    values = {"Number": ("Sing", "Plur"), "Degree": ("Pos", "Cmp"), "VerbForm": ("Inf", "Ger")}
    cells = [dict(zip(values, each, strict=True)) for each in itertools.product(*values.values())]
    kept = [each for each in cells if morphology.keeps_lemma(upos, each)]
    assert {morphology.inflect(morphology.find(lemma, upos), each) for each in kept} == {lemma}


@pytest.mark.parametrize(
    ("lemma", "expected"),
    [("a中", "a"), ("Paris", "Aa"), ("中文2", "x0"), ("U.S.A.", "A.A.A"), ("€", "?")],
)
def test_shapes_are_as_models_learnt_them(lemma, expected):
    assert shape(lemma) == expected


def test_the_chooser_is_read_with_wider_candidates():
    graph = (bundled()["en"]["shallow"] / "choose.onnx").read_bytes()
    assert Network(graph).shapes["candidates"][1] == 17
