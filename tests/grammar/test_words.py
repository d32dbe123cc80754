import json
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import treespeak
from treespeak import TreespeakError
from treespeak.build import noun
from treespeak.grammar.tables import rows
from treespeak.grammar.words.lexicon import read_lexicon
from treespeak.jobs.realising import read_lexicon_file
from treespeak.languages import morphology_for

CODES = ("en", "fr", "es", "pt", "it", "de", "ru")


def plural(code, lemma, **lexicon):
    return treespeak.load(code, lexicon=lexicon)(noun(lemma, number="Plur")).text


@pytest.mark.parametrize(
    ("code", "man", "woman"),
    rows(
        """en actor actress, en brother-in-law sister-in-law, en teacher teacher, de Arzt Ärztin,
        de Chorleiter Chorleiterin, de Onkel Tante, de Bote Botin, fr acteur actrice, fr roi reine,
        fr dentiste dentiste, es padre madre, es profesor profesora, it scrittore scrittrice,
        it fratello sorella, pt cantor cantora, pt genro nora, ru учитель учительница,
        ru студент студентка, ru брат сестра"""
    ),
)
def test_a_person_has_a_counterpart_in_both_directions(code, man, woman):
    words = morphology_for(code)
    assert {words.counterpart(each, "Masc") for each in (man, woman)} == {man}
    assert {words.counterpart(each, "Fem") for each in (man, woman)} == {woman}


@pytest.mark.parametrize(
    ("code", "lemma"), rows("en table, de Drucker, fr port, es puerto, pt porto, it caso, ru кот")
)
def test_a_thing_has_no_counterpart(code, lemma):
    assert morphology_for(code).counterpart(lemma, "Fem") is None


@pytest.mark.parametrize(
    ("code", "lemma", "upos", "flag"),
    rows(
        """en resemble VERB intransitive, en Netherlands PROPN article, en advice NOUN mass,
        de huldigen VERB dative, de schlendern VERB be, de legen VERB placing,
        it appassire VERB perfect_with_be, fr renoncer VERB object=à, es gozar VERB object=de,
        pt chegar VERB intransitive, ru брезговать VERB object=Ins, ru спать VERB intransitive"""
    ),
)
def test_an_entry_has_its_flags(code, lemma, upos, flag):
    assert flag.replace(" ", "_") in morphology_for(code).entry(lemma, upos).flags


@pytest.mark.parametrize("code", CODES)
def test_no_word_is_listed_with_flags_that_contradict_each_other(code):
    for lists in morphology_for(code).flagged.values():
        none = frozenset()
        assert not lists.get("transitive", none) & lists.get("intransitive", none)
        for flag, lemmas in lists.items():
            name, valued, _ = flag.partition("=")
            rivals = [f for f in lists if f != flag and valued and f.startswith(name + "=")]
            assert not any(lemmas & lists.get(each, none) for each in [f"-{flag}", *rivals])


@pytest.mark.parametrize(
    ("code", "lemma", "form"),
    rows(
        """fr littoral littoraux, fr minéral minéraux, it capotreno capitreno, it home home,
        it gentiluomo gentiluomini, pt couve-flor couves-flores, pt beija-flor beija-flores,
        pt laser lasers, de Risiko Risiken, en congressman congressmen, es guion guiones"""
    ),
)
def test_a_plural_is_the_one_in_use(code, lemma, form):
    assert plural(code, lemma).lower().split()[-1] == form.lower()


def test_a_german_prefix_separates_by_sense():
    words = morphology_for("de")
    entry = words.entry("umgehen", "VERB")
    senses = [words.in_sense(entry, has_object) for has_object in (True, False)]
    assert [each.forms["Part"] for each in senses] == ["umgangen", "umgegangen"]
    assert ["be" in each.flags for each in senses] == [False, True]
    assert words.entry("überwiegen", "VERB").forms["Part"] == "überwogen"


@pytest.mark.parametrize(
    ("name", "locative"),
    rows(
        """Анна_Белая Анне_Белой, Андрей_Рыжий Андрее_Рыжем, Марьина_Роща Марьиной_Роще,
        Сергиев_Посад Сергиевом_Посаде, Каменск-Шахтинский Каменске-Шахтинском,
        Римский-Корсаков Римском-Корсакове"""
    ),
)
def test_each_part_of_a_russian_name_declines(name, locative):
    assert morphology_for("ru").entry(name, "PROPN").forms["Loc.Sing"] == locative


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.sampled_from(rows("fr été, de Tür, es canción, pt mão, it città, ru чай")), st.booleans())
def test_decomposed_accents_find_the_same_entry(word, known):
    code, lemma = word
    words = morphology_for(code)
    find = words.find if known else words.entry
    entry = find(unicodedata.normalize("NFD", lemma), "NOUN")
    assert entry == words.dictionary.look_up(lemma, "NOUN")[0].with_flags(entry.flags)


def test_an_unsure_plural_raises_until_a_lexicon_gives_it():
    with pytest.raises(TreespeakError, match="a lexicon can give one"):
        plural("de", "Blorf", Blorf={"gender": "Masc"})
    assert plural("de", "Blorf", Blorf={"gender": "Masc", "Number=Plur": "Blörfe"}) == "Blörfe"


def test_a_gender_is_unsure_without_a_telling_ending():
    words = morphology_for("fr")
    assert "gender" in words.entry("blorfe", "NOUN").unsure
    assert "gender" not in words.entry("blorfation", "NOUN").unsure
    assert "gender" not in words.entry("blorfe", "NOUN", "Fem").unsure


def test_a_compound_follows_its_head_in_a_lexicon():
    mouses = {"Number=Plur": "mouses"}
    assert plural("en", "wireless mouse", mouse=mouses) == "Wireless mouses"
    assert plural("en", "mouse trap", mouse=mouses) == "Mouse traps"
    assert plural("de", "Familienpizza", Pizza={"Number=Plur": "Pizzas"}) == "Familienpizzas"


def test_a_lexicon_refuses_an_unknown_flag():
    assert read_lexicon({"x": {"flags": "-human object=de judging"}}).flags["x"]
    with pytest.raises(TreespeakError, match="did you mean 'human'"):
        read_lexicon({"x": {"flags": "humen"}})


def test_a_lexicon_file_refuses_a_repeated_key(tmp_path):
    path, entry = tmp_path / "words.json", json.dumps({"gender": "Fem"})
    path.write_text(f'{{"wug": {entry}, "wug": {entry}}}')
    with pytest.raises(TreespeakError, match="'wug' is given twice"):
        read_lexicon_file(str(path))
