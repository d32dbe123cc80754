"""English built sentences. The expected ones are model-labelled."""

import json
import subprocess
import sys

import pytest
from grammar.english_cases import SUITE, a, be, clause, he, it, me, plural, she, the, we, you
from typer.testing import CliRunner

import treespeak
from treespeak import Node, TreespeakError, tree_from_json
from treespeak.build import (
    adjective,
    adverb,
    coordinate,
    date,
    measure,
    money,
    name,
    noun,
    numeral,
    ordinal,
    percent,
    pronoun,
    verb,
    verbatim,
)
from treespeak.cli import app

ADA, PAST = name("Ada"), {"tense": "Past"}
WASH_AND_SELL = coordinate("and", verb("wash"), verb("sell"), subject=he, object=it)

CASES = {
    "We picked it up.": clause(we, "pick up", it, **PAST),
    "We looked after him.": clause(we, "look after", he, **PAST),
    "We re-sent it.": clause(we, "re-send", it, **PAST),
    "We saw the passers-by.": clause(we, "see", the("passer-by", number="Plur"), **PAST),
    "We count the check-ins.": clause(we, "count", the("check-in", number="Plur")),
    "Let's not go.": verb("go", mood="Imp", person=1, number="Plur", negated=True),
    "We blamed ourselves.": clause(we, "blame", we, **PAST),
    "Ada washed herself.": clause(ADA, "wash", reflexive=True, **PAST),
    "She left without paying.": clause(
        she, "leave", None, verb("pay", preposition="without"), **PAST
    ),
    "We want you to stay.": verb("want", subject=we, complement=clause(you, "stay")),
    "We recommend that she leave.": verb("recommend", subject=we, complement=clause(she, "leave")),
    "Who do you think won?": verb(
        "think", subject=you, complement=clause(pronoun("who"), "win", **PAST), question=True
    ),
    "Do you know who won?": verb(
        "know", subject=you, complement=clause(pronoun("who"), "win", **PAST), question=True
    ),
    "Did he wash and sell it?": WASH_AND_SELL.copy().set(question=True, **PAST),
    "He did not wash and did not sell it.": WASH_AND_SELL.copy().set(negated=True, **PAST),
    "Neither Ada nor I am late.": be(coordinate("nor", ADA, me), "late"),
    "Ada, the baker, left.": clause(ADA.copy().set(apposition=the("baker")), "leave", **PAST),
    "The hotel, which is new, closes.": clause(
        the("hotel", be(None, "new", restrictive=False)), "close"
    ),
    "Ada asked, “Are we late?”": verb(
        "ask", subject=ADA, complement=be(we, "late", quoted=True, question=True), **PAST
    ),
    "Ada left, didn't she?": clause(ADA, "leave", tag=True, **PAST),
    "Won't we go?": clause(we, "go", tense="Fut", negated=True, question=True, contractions=True),
    "We buy tea, milk, and rice.": clause(
        we, "buy", coordinate("and", *map(noun, ["tea", "milk", "rice"]), serial_comma=True)
    ),
    "There are no errors.": verb("be", subject=plural("error"), negated=True),
    "She had to leave.": clause(she, "leave", mood="Nec", **PAST),
    "She will be able to swim.": clause(she, "swim", mood="Pot", tense="Fut"),
    "25% of users agree.": clause(percent(0.25, plural("user", preposition="of")), "agree"),
    "2.5 hours remain.": clause(noun("hour", count=2.5), "remain"),
    "1 hour remains.": clause(measure(1, "hour", style="long"), "remain"),
    "1,200 items cost $42.50.": clause(noun("item", count=1200), "cost", money(42.5, "USD")),
    "Twenty-one items arrived.": clause(
        noun("item", count=numeral(21, words=True)), "arrive", **PAST
    ),
    "It ends on March 3, 2027.": clause(it, "end", None, date("2027-03-03")),
    "It ends on 3 March 2027.": clause(it, "end", None, date("2027-03-03", locale="en_GB")),
    "We need an 11th player.": clause(we, "need", a("player", ordinal(11))),
    "ab12 needs an XML file.": clause(
        verbatim("ab12"), "need", a("file", verbatim("XML", position="before"))
    ),
    "We need a bigger room than this.": clause(
        we, "need", a("room", adjective("big", pronoun("this", preposition="than"), degree="Cmp"))
    ),
    "We see nothing.": clause(we, "see", pronoun("nothing"), negated=True),
    "We thank you for choosing us.": clause(
        we, "thank", you, verb("choose", object=we, preposition="for")
    ),
    "Neither Ada nor he knows.": clause(coordinate("neither", ADA, he), "know"),
    "Please do not wait.": verb("wait", adverb("please"), mood="Imp", negated=True),
    "It is temporarily unavailable.": be(it, "unavailable", adverb("temporarily")),
    "Ada thanks Mary McDonald.": clause(ADA, "thank", name("Mary McDonald")),
    "We see a lovely big red Italian ball.": clause(
        we, "see", a("ball", *map(adjective, ["red", "Italian", "big", "lovely"]))
    ),
}
CASES |= {text: tree for group in SUITE.values() for text, tree in group.items()}


def test_each_case_is_right(english):
    said = {text: english(tree).text for text, tree in CASES.items()}
    assert {text: each for text, each in said.items() if each != text} == {}


@pytest.mark.parametrize(
    ("start", "change", "text"),
    [
        ({"modal": "will"}, {"tense": "Past"}, "We went."),
        ({"modal": "will"}, {"mood": "Cnd"}, "We would go."),
        ({"modal": "can"}, {"tense": "Past"}, "We could go."),
        ({"modal": "could"}, {"tense": "Pres"}, "We can go."),
        ({"modal": "can"}, {"mood": "Nec"}, "We must go."),
        ({"modal": "can"}, {"mood": None}, "We go."),
        ({"tense": "Past"}, {"modal": "may"}, "We may go."),
        ({"modal": "should"}, {"tense": "Past"}, "We should have gone."),
        ({"negated": True}, {"negated": False}, "We go."),
        ({"mood": "Imp", "subject": None}, {"tense": "Fut"}, "You will go."),
        ({"subject": you, "modal": "will"}, {"mood": "Imp"}, "Go."),
    ],
)
def test_the_option_set_last_prevails(english, start, change, text):
    assert english(verb("go", **{"subject": we} | start).set(**change)).text == text


@pytest.mark.parametrize(
    ("start", "change", "text"),
    [
        (a("cat"), {"number": "Plur"}, "Cats"),
        (plural("cat"), {"number": "Sing"}, "A cat"),
        (noun("cat", determiner="these"), {"number": "Sing"}, "This cat"),
        (noun("cat", owner=ADA), {"definite": "Def"}, "The cat"),
        (the("cat"), {"owner": she}, "Her cat"),
        (noun("cat", determiner="this"), {"definite": "Def"}, "The cat"),
        (plural("cat", determiner="all"), {"definite": "Def"}, "All the cats"),
        (she, {"number": "Plur"}, "They"),
        (noun("kitchen table"), {"lemma": "apple"}, "Apple"),
    ],
)
def test_a_change_to_a_noun_replaces_what_it_must(english, start, change, text):
    assert english(start.copy().set(**change)).text == text


@pytest.mark.parametrize(
    ("tree", "message"),
    [
        (clause(we, "go", tense="Imp"), "'go': English has no tense='Imp'"),
        (clause(we, "go", modal="shuold"), "did you mean 'should'"),
        (clause(we, "go", modal="will", **PAST), "cannot have Tense=Past"),
        (clause(we, "go", degree="Cmp"), "no option `degree` for a clause"),
        (clause(we, "go", features={"Evident": "Fh"}), "no use for the feature Evident"),
        (clause(we, "go", restrictive=False), "only on a relative clause"),
        (clause(we, "see", noun("cat", case="Dat")), "no option `case` for a noun"),
        (clause(we, "see", noun("cat", count=3, number="Sing")), "cannot keep this singular"),
        (clause(we, "see", plural("cat", determiner="every")), "no plural after 'every'"),
        (clause(we, "have", plural("information")), "no plural of this mass noun"),
        (clause(we, "see", the("cat", clause(we, "eat", it))), "finds no place for 'cat'"),
        (clause(we.copy().set(position="last"), "see", it), "cannot put this in position"),
        (clause(we, "go", None, clause(it, "rain")), "needs a `conjunction`"),
        (clause(it, "cost", money(1, "EURO")), "did you mean 'EUR'"),
        (clause(it, "last", measure(1, "hours")), "did you mean 'hour'"),
        (verb("go", mood="Imp", question=True), "cannot make a command a question"),
    ],
)
def test_what_cannot_be_said_raises(english, tree, message):
    with pytest.raises(TreespeakError, match=message):
        english(tree)


def test_a_guess_is_listed_and_strict_refuses_it(english):
    tree = clause(we, "blorf", it, **PAST)
    [guess] = english(tree).guesses
    assert (guess.kind, guess.node, "'blorfed'" in str(guess)) == ("form", tree, True)
    for say in (lambda t: english(t, strict=True), treespeak.load("en", strict=True)):
        with pytest.raises(TreespeakError, match="no dictionary has 'blorf'"):
            say(tree)
    own = treespeak.load("en", strict=True, lexicon={"blorf": {"Tense=Past": "blarf"}})
    assert own(tree).text == "We blarf it."


def test_a_lexicon_gives_gender_and_flags():
    lexicon = {"Kim": {"gender": "Fem"}, "bot": {"flags": "human"}}
    english = treespeak.load("en", lexicon=lexicon, strict=True)
    assert english(clause(name("Kim"), "sing", tag=True)).text == "Kim sings, doesn't she?"
    assert english(the("bot", verb("sing"))).text == "The bot who sings"


def test_the_models_answer_only_what_is_left_open(english):
    with pytest.raises(TreespeakError, match="needs a `preposition`"):
        english(clause(we, "live", None, name("Paris")))
    tied = clause(we, "see", a("cat", adjective("strange"), adjective("wonderful")))
    assert [each.kind for each in english(tied, strict=True).guesses] == ["order"]
    assert {each.text for each in english.nbest(tied, 5)} == {
        "We see a strange wonderful cat.",
        "We see a wonderful strange cat.",
    }


def test_no_network_is_loaded_where_nothing_is_open():
    program = """import sys, treespeak
from treespeak.build import *
print(treespeak.load("en")(verb("sleep", subject=noun("cat", count=2))).text)
assert not {"numpy", "onnxruntime"} & set(sys.modules)"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "2 cats sleep.\n"


def test_a_language_with_no_grammar_refuses_by_name():
    with pytest.raises(TreespeakError, match="Korean has no grammar"):
        treespeak.load("ko")(verb("가다", subject=noun("친구")))


def test_trees_that_the_first_release_stored_keep_their_sentences(english):
    rows = [
        ("hungry", 0, "ROOT", "ADJ", {"Degree": "Pos", "Tense": "Past", "ClauseType": "Dec"}, {}),
        ("cat", 1, "A1", "NOUN", {"Number": "Sing"}, {}),
        ("Bo", 2, "AM", "PROPN", {"Number": "Sing"}, {"preposition": "'s"}),
        ("dog", 2, "LIST", "NOUN", {"Number": "Sing"}, {}),
        ("my", 4, "AM", "PRON", {"Person": "1", "Poss": "Yes", "Number": "Sing"}, {}),
        ("and", 4, "A2INV", "CCONJ", {}, {}),
        ("not", 1, "A1INV", "PART", {}, {}),
    ]
    keys = ("lemma", "head", "relation", "upos", "features", "pins")
    stored = {"version": 1, "nodes": [dict(zip(keys, row, strict=True)) for row in rows]}
    assert english(tree_from_json(stored)).text == "Bo's cat and my dog were not hungry."


def test_the_command_warns_of_guesses_and_takes_a_lexicon(tmp_path):
    trees, lexicon = tmp_path / "en-trees.jsonl", tmp_path / "words.json"
    trees.write_text(json.dumps({"verb": "blorf", "subject": {"pronoun": "she"}}))
    lexicon.write_text('{"blorf": {"Person=3": "blorves"}}')

    def run(*options):
        return CliRunner().invoke(app, ["realise", str(trees), *options])

    assert "no dictionary has 'blorf'" in run().stderr
    assert json.loads(run("--format", "jsonl").stdout)["guesses"][0]["kind"] == "form"
    assert "en-trees.jsonl:1: " in str(run("--strict").exception)
    assert run("--strict", "--lexicon", str(lexicon)).stdout == "She blorves.\n"


def test_the_deep_model_takes_a_built_tree_if_asked(english):
    tree = treespeak.Tree(clause(the("cat"), "sleep", None, adverb("often"), negated=True))
    tree.track, tree.kind = "deep", "task"
    result = english(tree)
    assert result.score != 0
    assert {"cat", "sleep", "often", "not"} <= {word.lemma for word in result.words}


def test_a_tasks_tree_can_still_be_changed(english):
    chart = Node("map", "NOUN", "A2", {"Number": "Sing", "Definite": "Ind"}, id=3)
    chart.dependents = [Node("beautiful", "ADJ", "A1INV", {"Degree": "Pos"}, id=4)]
    subject = Node("we", "PRON", "A1", {"Number": "Plur", "Person": "1"}, id=2)
    root = Node(
        "draw", "VERB", "ROOT", {"Tense": "Pres", "ClauseType": "Dec"}, [subject, chart], id=1
    )
    tree = treespeak.Tree(root, track="deep", release="2.3").set(negated=True)
    tree.find("beautiful").set(degree="Cmp")
    assert english(tree).text == "We do not draw a more beautiful map."
    with pytest.raises(TreespeakError, match="`tag` cannot be used in a task's deep tree"):
        english(tree.set(tag=True))


@pytest.mark.parametrize(
    ("tree", "expected", "guessed"),
    [
        (verb("lie", pronoun("I", preposition="to"), subject=name("Bo")), "Bo lied to me.", False),
        (verb("lie down", subject=name("Bo")), "Bo lay down.", False),
        (verb("lie", subject=name("Bo")), "Bo lied.", True),
        (verb("hang", subject=name("Bo"), object=pronoun("it")), "Bo hung it.", False),
        (verb("hang", object=name("Bo"), voice="passive"), "Bo was hanged.", False),
        (verb("bear", object=name("Bo"), voice="passive"), "Bo was born.", False),
        (verb("bear", object=pronoun("it"), voice="passive"), "It was borne.", False),
    ],
)
def test_a_past_has_the_sense_that_its_clause_shows(tree, expected, guessed):
    result = treespeak.load("en")(tree.copy().set(tense="Past"))
    assert (result.text, bool(result.guesses)) == (expected, guessed)


def test_weather_needs_no_subject():
    assert treespeak.load("en")(verb("snow", tense="Fut")).text == "It will snow."
