import datetime
import html
import json
import pickle
import re
import subprocess
import sys

import pytest
from brief_parses import conllu_of, tree_of
from hypothesis import given
from hypothesis import strategies as st
from writing.sentences import SENTENCES, template_in

import treespeak
from treespeak import TreespeakError
from treespeak.build import adjective, date, money, name, noun, pronoun

FILLED = {
    "en": ("umbrella", "Ada", "box", "An umbrella was sent to Ada with 1 box."),
    "fr": ("armoire", "Anne", "cheval", "L'armoire d'Anne est arrivée avec 1 cheval."),
    "de": ("Lampe", "Anna", "Buch", "Die neue Lampe kommt mit 1 Buch zu Anna."),
    "es": ("agua", "Ana", "lápiz", "El agua de Ana fue enviada con 1 lápiz."),
    "it": ("amica", "Anna", "libro", "L'amica è arrivata ad Anna con 1 libro."),
    "pt": ("caixa", "Ana", "livro", "A caixa de Ana foi enviada com 1 livro."),
    "ru": ("соседка", "Анна", "стол", "Новая соседка получила 1 стол от Анны."),
}
OWNED = (
    "Anna's=2 Anna/PROPN/3/nmod:poss 's/PART/1/case dog/NOUN/4/nsubj lost/VERB/0/root/lose/Past"
    " its/PRON/6/nmod:poss ball/NOUN/4/obj in/ADP/8/case 1963/NUM/4/obl ./PUNCT/4/punct"
)


def say(language="en", **values):
    template = template_in(language)
    return treespeak.load(language)(template(**template.slots | values))


@pytest.mark.parametrize("language", FILLED)
def test_all_that_agrees_follows_a_slot(language):
    item, who, what, wanted = FILLED[language]
    assert say(language, item=item, who=who, n=1, what=what).text == wanted
    assert say(language).text == re.sub(r"\{\w+:|\}", "", SENTENCES[language][0])


@pytest.mark.parametrize(
    ("values", "wanted"),
    [
        ({"item": noun("box", count=3)}, "3 boxes were sent to Tom with 3 letters."),
        ({"item": ["egg", "fig"]}, "An egg and a fig were sent to Tom with 3 letters."),
        (
            {"item": noun("egg", adjective("big")), "n": 1200},
            "A big egg was sent to Tom with 1,200 letters.",
        ),
        ({"item": money(5, "EUR"), "who": None}, "€5.00 was sent with 3 letters."),
        ({"who": ["Al", None, "Bo", "Cy"], "what": None}, "A parcel was sent to Al, Bo and Cy."),
        ({"who": pronoun("she"), "n": "2.50"}, "A parcel was sent to her with 2.50 letters."),
        ({"who": "{n:3} <b>", "what": None}, "A parcel was sent to {n:3} <b>."),
        ({"who": "Acme Inc.", "what": None}, "A parcel was sent to Acme Inc."),
    ],
)
def test_each_kind_of_value(values, wanted):
    assert say(**values).text == wanted


def test_owners_pronouns_and_dates_follow(english):
    text = "{who:Anna}'s {pet:dog} lost its ball in {when:1963}."
    lost = treespeak.template(text, parse=conllu_of(OWNED))
    boys = noun("boy", number="Plur", definite="Def")
    filled = lost(who=boys, pet=noun("goose", number="Plur"), when=datetime.date(2027, 3, 1))
    assert english(filled).text == "The boys' geese lost their ball on March 1, 2027."
    filled = lost(who=pronoun("we"), pet="aunt", when=1999)
    assert english(filled).text == "Our aunt lost her ball in 1999."
    filled = lost(who="Bo", pet="guest", when=date("1963-10"))
    assert english(filled).text == "Bo's guest lost their ball in October 1963."


def test_a_filled_tree_can_be_edited_stored_and_pickled(english):
    tree = template_in("en")(item="egg", who="Ada", n=2, what="box").set(tense="Fut", negated=True)
    tree.find(relation="A2").set(definite="Def", number="Plur")
    tree.drop("Ada")
    stored = treespeak.tree_from_json(json.loads(json.dumps(treespeak.tree_to_json(tree))))
    for each in (tree, stored, tree):
        result = pickle.loads(pickle.dumps(english(each)))
        assert result.text == "The eggs will not be sent with 2 boxes."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Anna's {dog} lost its ball in 1963.", "write a slot as"),
        ("Anna's {x:do}g lost its ball in 1963.", "whole words"),
        ("Anna's dog lost its {x:ball in} 1963.", "as a phrase"),
        ("Anna's dog {x:lost} its ball in 1963.", "slot 'x' cannot be read"),
        ("Anna's {x:cat} lost its ball in 1963.", "another sentence"),
    ],
)
def test_a_bad_template_raises_when_it_is_made(text, cause):
    with pytest.raises(TreespeakError, match=cause):
        treespeak.template(text, parse=conllu_of(OWNED))


def test_a_parse_that_the_grammar_does_not_bear_out_is_refused():
    parse = conllu_of("The/DET/2/det dog/NOUN/3/nsubj barkz/VERB/0/root/bark ./PUNCT/3/punct")
    with pytest.raises(TreespeakError, match="slot 'x' cannot be read"):
        treespeak.template("The {x:dog} barkz.", parse=parse)


@pytest.mark.parametrize(
    "values",
    [{"n": "many"}, {"item": "35"}, {"n": True}, {"item": 3}, {"who": "a\nb"}, {"who": [["a"]]}],
)
def test_a_bad_value_names_its_slot(values):
    with pytest.raises(TreespeakError, match=f"slot '{next(iter(values))}'"):
        say(**values)


def test_each_slot_needs_a_value():
    with pytest.raises(TreespeakError, match="slot 'who'"):
        template_in("en")(item="egg")
    with pytest.raises(TreespeakError, match="did you mean 'item'"):
        template_in("en")(items="egg")


def test_a_saved_template_needs_no_parser():
    saved = template_in("fr").to_json()
    program = (
        "import json, sys; sys.modules['spacy'] = None; import treespeak;"
        "t = treespeak.template_from_json(json.load(sys.stdin));"
        "print(treespeak.load('fr')(t(item='lampe', who='Bo', n=2, what='cheval')).text[:14])"
    )
    shown = subprocess.check_output(
        [sys.executable, "-c", program], input=json.dumps(saved), text=True
    )
    assert shown == "La lampe de Bo\n"
    with pytest.raises(TreespeakError, match="version 1"):
        treespeak.template_from_json(saved | {"template": 2})


def test_markup_covers_a_slot_with_its_determiner():
    link = name("R&D Lab", markup={"tag": "a", "href": "/?a&b"})
    assert say(item=noun("egg", markup={"tag": "b"}), who=link).html == (
        '<b>An egg</b> was sent to <a href="/?a&amp;b">R&amp;D Lab</a> with 3 letters.'
    )
    assert "d'<b>Anne</b> est" in say("fr", who=name("Anne", markup={"tag": "b"})).html


def test_markup_goes_through_an_edit(english):
    tree = tree_of(OWNED, text="Anna's  dog lost   its ball in 1963.")
    tree.find("ball").set(markup={"tag": "i"})
    assert english(tree).html == "Anna's  dog lost   <i>its ball</i> in 1963."
    tree.find("ball").set(number="Plur")
    assert english(tree.set(tense="Pres")).html == "Anna's  dog loses   <i>its balls</i> in 1963."


@given(st.text("ab <>&\"'{}:=/.,", min_size=1).filter(str.strip))
def test_a_users_string_stays_text(text):
    result = say(who=text, item=noun("egg", markup={"tag": "b", "title": text}))
    assert f" to {' '.join(text.split())} with" in result.text
    assert re.findall("<(/?\\w+)", result.html) == ["b", "/b"]
    assert html.unescape(re.sub("<[^<>]*>", "", result.html)) == result.text


SOLD = (
    "Tom/PROPN/2/nsubj sold/VERB/0/root/sell/Past {0}/NUM/2/obj in/ADP/5/case Ely/PROPN/2/obl"
    " ./PUNCT/2/punct"
)


@pytest.mark.parametrize(
    ("example", "value", "wanted"),
    [
        ("£20", 30, "£30"),
        ("£20", "£1,200.5", "£1,200.50"),
        ("£2.50", 30, "£30.00"),
        ("85%", "90%", "90%"),
        ("25°C", "-2", "-2°C"),
        ("5kg", 0.1 + 0.2, "0.3 kg"),
        ("3rd", 22, "22nd"),
        ("12345", "00123", "00123"),
        ("12345", 98765, "98765"),
    ],
)
def test_a_number_is_written_as_its_example_is(english, example, value, wanted):
    text = f"Tom sold {{x:{example}}} in Ely."
    sold = treespeak.template(text, parse=conllu_of(SOLD.format(example)))
    assert english(sold(x=value)).text == f"Tom sold {wanted} in Ely."


@pytest.mark.parametrize(
    ("language", "cell", "number"),
    [
        ("en", "1,200.5", 1200.5),
        ("de", "1.200,5", 1200.5),
        ("fr", "1 200", 1200),
        ("fr", "2.5", 2.5),
    ],
)
def test_a_number_may_be_as_a_spreadsheet_shows_it(language, cell, number):
    assert say(language, n=cell).text == say(language, n=number).text


@pytest.mark.parametrize(("language", "cell"), [("de", "1.200"), ("en", "12,5"), ("fr", "1 2")])
def test_an_unclear_number_is_refused(language, cell):
    with pytest.raises(TreespeakError, match="slot 'n'"):
        say(language, n=cell)


def test_a_count_decides_its_nouns_number():
    assert say(what=noun("box", number="Sing")).text.endswith("with 3 boxes.")


def test_a_singular_in_a_bare_plurals_place_gets_an_article():
    parse = conllu_of(
        "Nuvens/NOUN/2/nsubj/nuvem/Fem,Plur chegam/VERB/0/root/chegar/Plur,3,Pres ./PUNCT/2/punct"
    )
    arrive = treespeak.template("{x:Nuvens} chegam.", "pt", parse=parse)
    assert treespeak.load("pt")(arrive(x=noun("carro", number="Sing"))).text == "Um carro chega."


def test_a_timestamp_serves_as_a_date(english):
    lost = treespeak.template("Anna's dog lost its ball in {when:1963}.", parse=conllu_of(OWNED))
    assert english(lost(when="2027-03-01T09:30:00Z")).text.endswith("on March 1, 2027.")


@pytest.mark.parametrize(
    ("language", "text", "brief", "cause"),
    [
        (
            "fr",
            "Je vois la {x:porte} verte.",
            "Je/PRON/2/nsubj vois/VERB/0/root/voir la/DET/4/det/le/Fem,Sing"
            " porte/NOUN/2/obj//Fem,Sing verte/ADJ/2/advmod/verte/Fem,Sing ./PUNCT/2/punct",
            "'verte' may have to agree",
        ),
        (
            "en",
            "We waited 10 {x:minutes}.",
            "We/PRON/2/nsubj waited/VERB/0/root/wait/Past 10/NUM/2/obj"
            " minutes/NOUN/2/obl/minute/Plur ./PUNCT/2/punct",
            "'10' may have to agree",
        ),
        (
            "en",
            "We sat in the {x:garden} and enjoyed it.",
            "We/PRON/2/nsubj sat/VERB/0/root/sit/Past in/ADP/5/case the/DET/5/det garden/NOUN/2/obl"
            " and/CCONJ/7/cc enjoyed/VERB/2/conj/enjoy/Past it/PRON/7/obj ./PUNCT/2/punct",
            "'it' may or may not stand for it",
        ),
    ],
)
def test_a_word_that_may_or_may_not_follow_a_slot_is_refused(language, text, brief, cause):
    with pytest.raises(TreespeakError, match=cause):
        treespeak.template(text, language, parse=conllu_of(brief))


def test_a_name_that_was_tagged_as_a_noun_passes_on_its_article():
    parse = "We/PRON/2/nsubj//1,Plur beat/VERB/0/root//Fin,Ind,Past the/DET/4/det "
    parse += "Owls/NOUN/2/obj/owl/Plur ./PUNCT/2/punct"
    sentence = treespeak.template("We beat the {team:Owls}.", "en", parse=conllu_of(parse))
    assert treespeak.load("en")(sentence(team="Foxes")).text == "We beat the Foxes."
