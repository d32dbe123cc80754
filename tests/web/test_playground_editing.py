"""The options that the playground offers for each node, and what setting them does."""

import json
from itertools import cycle, permutations

import pytest
from playground_client import DEEP, SHALLOW, WITH_GRAMMAR, edited, id_of, post, read, say

from treespeak import tree_from_json
from treespeak.languages import grammar_for
from treespeak.parsing.installed import pipeline_for
from treespeak.trees.options import ROLES
from treespeak.web.playground.languages import examples

PRONOUNS = {"de": "wir", "en": "we", "es": "nosotros", "fr": "nous", "it": "noi", "pt": "nós"}
PRONOUNS |= {"ru": "мы"}
VALUES = examples("en", ["values"])[0]["text"]
TASK = json.dumps(
    {
        "track": "deep",
        "nodes": [
            {key: value for key, value in each.items() if key != "built"}
            for each in read(DEEP)["nodes"]
        ],
    }
)


def form_of(tree, node, language="en"):
    forms = post("options", language=language, tree=tree)["nodes"]
    form = next(each for each in forms if each["id"] == node)
    return {field["name"]: field for field in form["fields"]}


def values(field):
    return [value for value, _ in field["choices"] if value is not None]


def said(given, lemma, **change):
    return say(trees=[edited(given, lemma, **change)["tree"]])["text"]


@pytest.mark.parametrize("language", WITH_GRAMMAR)
def test_the_choices_are_those_of_the_grammars_table(language):
    tree = read(examples(language)[0]["text"], language=language)
    table = grammar_for(language).options
    clause = form_of(tree, tree["nodes"][0]["id"], language)
    for name in ("tense", "aspect", "mood"):
        offered = values(clause[name]) if name in clause else []
        assert offered == list(table["clause"].get(name, ()))
    assert ("tag" in clause) == ("tag" in table["clause"])
    noun = form_of(tree, next(n["id"] for n in tree["nodes"] if n["relation"] == "A2"), language)
    for name in ("definite", "case", "count"):
        assert (name in noun) == (name in table["noun"])


@pytest.mark.parametrize("language", WITH_GRAMMAR)
def test_each_choice_for_the_clause_changes_the_sentence_or_gives_a_reason(language):
    example = examples(language)[0]
    tree = read(example["text"], language=language)
    root = tree["nodes"][0]["id"]
    fields = form_of(tree, root, language)
    for name in ("tense", "voice", "clause_type", "negated"):
        for value in set(values(fields[name])) - {fields[name]["value"]}:
            new = post("edit", language=language, tree=tree, node=root, set={name: value})["tree"]
            assert form_of(new, root, language)[name]["value"] == value
            reply = post("realise", (200, 400), language=language, trees=[new])
            assert reply.get("error") or reply["results"][0]["text"] != example["sentence"]


def test_a_shallow_word_is_offered_only_the_values_that_its_model_knows():
    tree = read(examples("es")[1]["text"], language="es")
    moods = values(form_of(tree, tree["nodes"][0]["id"], "es")["Mood"])
    assert sorted(moods) == ["Cnd", "Imp", "Ind", "Sub"]


@pytest.mark.parametrize("kind", ["built", "parsed", "deep"])
@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("find", "pick up", "picked up an old map"),
        ("child", "they", "They found"),
        ("map", "it", "found it in the garden"),
        ("child", "Ada", "Ada found"),
        ("map", "street map", "an old street map"),
    ],
)
def test_a_lemma_may_have_several_words_or_another_class(kind, old, new, expected):
    tree = read({"built": DEEP, "parsed": SHALLOW, "deep": TASK}[kind], lift=True)
    assert post("options", tree=tree)["kind"] == kind
    text = said(tree, old, set={"lemma": new})
    assert expected in text and f"The {expected}".lower() not in text.lower()


@pytest.mark.parametrize("language", WITH_GRAMMAR)
def test_a_pronoun_takes_a_nouns_place_in_each_language(language):
    tree = read(examples(language)[0]["text"], language=language)
    subject = next(each["lemma"] for each in tree["nodes"] if each["relation"] == "A1")
    lemma = PRONOUNS[language]
    tree = edited(tree, subject, language=language, set={"lemma": lemma})["tree"]
    first = say(language=language, trees=[tree])["words"][0]
    assert (first["form"], first["upos"]) == (lemma.title(), "PRON")


def test_a_lemma_is_shown_whole_and_replaced_whole():
    tree = edited(DEEP, "find", set={"lemma": "pick up"})["tree"]
    assert form_of(tree, id_of(tree, "pick"))["lemma"]["value"] == "pick up"
    assert "children took an" in said(tree, "pick", set={"lemma": "take"})
    tree = edited(DEEP, "child", set={"lemma": "she"})["tree"]
    assert said(tree, "she", set={"lemma": "dog"}).startswith("Dog found")
    assert "picked up an" in said(SHALLOW, "find", set={"lemma": "pick up"})


@pytest.mark.parametrize("text", [DEEP, TASK], ids=["built", "deep"])
def test_a_comparative_follows_a_new_lemma(text):
    tree = edited(text, "old", set={"lemma": "beautiful", "degree": "Cmp"})["tree"]
    if text == DEEP:  # in a task's tree, "more" is a node of its own
        assert "more beautiful" in say(trees=[tree])["text"]
    assert "an older map" in said(tree, "beautiful", set={"lemma": "old"})


def test_phrases_are_added_as_arguments_modifiers_and_members():
    assert "Ada's old map" in said(DEEP, "map", set={"owner": {"name": "Ada"}})
    assert "quickly" in said(DEEP, "find", add={"adverb": "quickly"})
    tree = edited(DEEP, "garden", add={"name": "Kent"}, coordinate="or")["tree"]
    tree = edited(tree, "Kent", add={"name": "Fife"}, coordinate="or")["tree"]
    assert said(tree, "or", set={"serial_comma": True}).endswith("in the garden, Kent, or Fife.")
    text = said(DEEP, "find", add={"verb": "leave"}, coordinate="and")
    assert text == "The children found an old map in the garden and left."
    assert "deep tree" in edited(SHALLOW, "map", 400, add={"adjective": "big"})["error"]


@pytest.mark.parametrize("text", [DEEP, TASK, SHALLOW], ids=["built", "deep", "shallow"])
def test_a_phrase_moves_to_another_head(text):
    tree = read(text)
    assert "old garden" in said(tree, "old", head=id_of(tree, "garden"))
    assert "under itself" in edited(tree, "map", 400, head=id_of(tree, "old"))["error"]


def test_a_move_displaces_nothing():
    tree = read(DEEP)
    find = id_of(tree, "find")
    assert "already" in edited(tree, "map", 400, head=find, role="subject")["error"]
    text = said(tree, "map", head=id_of(tree, "garden"), role="owner")
    assert text == "The children found in an old map's garden."


@pytest.mark.parametrize("language", WITH_GRAMMAR)
def test_any_correction_of_a_parse_keeps_its_text(language):
    tree = read(examples(language)[1]["text"], language=language, lift=True)
    text = say(language=language, trees=[tree])["text"]
    pairs = permutations([each["id"] for each in tree["nodes"][:4]], 2), cycle([*ROLES, "modifier"])
    for (node, head), role in zip(*pairs, strict=False):
        new = post("edit", tree=tree, node=node, head=head, role=role)["tree"]
        assert say(language=language, trees=[new])["text"] == text


def test_a_wrong_main_word_is_moved_under_the_right_one():
    rows = [
        "1 Dogs dog NOUN NNS Number=Plur 0 root _ _",
        "2 bark bark VERB VBP Mood=Ind|Tense=Pres|VerbForm=Fin 1 acl _ SpaceAfter=No",
        "3 . . PUNCT . _ 1 punct _ _",
    ]
    tree = read("\n".join(rows).replace(" ", "\t"), lift=True)
    assert [each["kind"] for each in say(trees=[tree])["warnings"]] == ["parse"]
    tree = edited(tree, "dog", head=id_of(tree, "bark"), role="subject")["tree"]
    assert say(trees=[tree])["warnings"] == []
    assert said(tree, "dog", set={"number": "Sing", "definite": "Def"}) == "The dog barks."


def test_a_parse_is_not_corrected_under_its_edits():
    tree = edited(read(SHALLOW, lift=True), "find", set={"tense": "Fut"})["tree"]
    assert "before any edit" in edited(tree, "garden", 400, head=id_of(tree, "map"))["error"]


def test_an_option_of_the_root_is_set_on_the_whole_sentence():
    tree = edited(DEEP, "find", set={"tense": "Fut"})["tree"]
    assert tree_from_json(tree).root.options == (
        tree_from_json(read(DEEP)).set(tense="Fut").root.options
    )


def test_values_have_their_own_options():
    tree = read(VALUES)
    assert values(form_of(tree, id_of(tree, "42.50"))["style"]) == ["short", "long"]
    assert "€7.00" in said(tree, "42.50", set={"lemma": "7", "unit": "EUR"})
    assert "three books" in said(tree, "3", set={"words": True})
    assert "3 March 2027" in said(tree, "2027-03-03", set={"locale": "en_GB"})
    assert "not a date" in edited(tree, "2027-03-03", 400, set={"lemma": "2027-13"})["error"]


def test_a_parsed_sentence_says_what_an_edit_changed():
    tree = read(SHALLOW, lift=True)
    assert say(trees=[tree])["changes"] == []
    assert "quoted" in form_of(tree, id_of(tree, "map"))
    assert "“an old map”" in said(tree, "map", set={"quoted": True})
    result = say(trees=[edited(tree, "find", set={"tense": "Fut"})["tree"]])
    [[start, end, new_start, new_end]] = result["changes"]
    assert result["original"][start:end] == "found"
    assert result["text"][new_start:new_end] == "will find"
    tree = edited(tree, "map", add={"adjective": "torn"})["tree"]
    assert "wet" in said(tree, "torn", set={"lemma": "wet"})


@pytest.mark.skipif(not pipeline_for("en"), reason="needs a spaCy pipeline for English")
def test_typed_sentences_are_parsed():
    first, second = post("read", text="She doesn't like it. We left!", parse=True)["trees"]
    assert form_of(first, id_of(first, "like"))["negated"]["value"] is True
    assert said(first, "like", set={"negated": False}) == "She likes it."
    assert say(trees=[second])["text"] == "We left!"


def test_what_cannot_be_parsed_is_refused():
    assert "no sentence" in post("read", 400, text=" ", parse=True)["error"]
    assert "letters" in post("read", 400, text="a " * 6000, parse=True)["error"]
    assert "no grammar" in post("read", 400, language="hi", text="a", parse=True)["error"]
