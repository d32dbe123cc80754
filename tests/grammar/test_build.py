import pytest
from hypothesis import given
from hypothesis import strategies as st
from parses import conllu, lemmas, shape

from treespeak import Node, TreespeakError
from treespeak.build import adjective, adverb, coordinate, name, noun, pronoun, verb, word
from treespeak.grammar.defaults import fill_defaults
from treespeak.prepare.deep.faithful import faithful_alignment
from treespeak.prepare.parses import read_parses
from treespeak.training.data.synthetic import english_clauses

THE = "the the DET Definite=Def|PronType=Art"
SHE = "she she PRON Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs"
PAST = "Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin"
CAT = noun("cat", definite="Def")

SAME_AS_PARSED = {
    "The cats did not chase a mouse.": (
        verb(
            "chase",
            subject=noun("cat", number="Plur", determiner="the"),
            object=noun("mouse", definite="Ind"),
            tense="Past",
            negated=True,
        ),
        f"{THE} 2 det; cats cat NOUN Number=Plur 5 nsubj; did do AUX {PAST} 5 aux;"
        "not not PART Polarity=Neg 5 advmod; chase chase VERB VerbForm=Inf 0 root;"
        "a a DET Definite=Ind|PronType=Art 7 det; mouse mouse NOUN Number=Sing 5 obj;"
        ". . PUNCT _ 5 punct",
    ),
    "Has her kitchen table been more useful?": (
        verb(
            "be",
            subject=noun("kitchen table", owner=pronoun("her")),
            complement=adjective("useful", degree="Cmp"),
            aspect="Perf",
            question=True,
        ),
        "Has have AUX Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin 7 aux;"
        "her her PRON Case=Gen|Gender=Fem|Number=Sing|Person=3|Poss=Yes|PronType=Prs 4 nmod:poss;"
        "kitchen kitchen NOUN Number=Sing 4 compound; table table NOUN Number=Sing 7 nsubj;"
        "been be AUX Tense=Past|VerbForm=Part 7 cop; more more ADV Degree=Cmp 7 advmod;"
        "useful useful ADJ Degree=Pos 0 root; ? ? PUNCT _ 7 punct",
    ),
    "Ada King, Bo and Cy could be seen by the cat.": (
        verb(
            "see",
            subject=CAT,
            object=coordinate("and", name("Ada King"), name("Bo"), name("Cy")),
            voice="passive",
            modal="could",
        ),
        "Ada Ada PROPN Number=Sing 9 nsubj:pass; King King PROPN Number=Sing 1 flat;"
        ", , PUNCT _ 4 punct; Bo Bo PROPN Number=Sing 1 conj; and and CCONJ _ 6 cc;"
        "Cy Cy PROPN Number=Sing 1 conj; could could AUX VerbForm=Fin 9 aux;"
        "be be AUX VerbForm=Inf 9 aux:pass; seen see VERB Tense=Past|VerbForm=Part 0 root;"
        f"by by ADP _ 12 case; {THE} 12 det; cat cat NOUN Number=Sing 9 obl:agent;"
        ". . PUNCT _ 9 punct",
    ),
    "She wanted to give up because the cat that she fed left.": (
        verb(
            "want",
            verb(
                "leave",
                subject=noun(
                    "cat", verb("feed", subject=pronoun("she"), tense="Past"), definite="Def"
                ),
                tense="Past",
                conjunction="because",
            ),
            subject=pronoun("she"),
            complement=verb("give up"),
            tense="Past",
        ),
        f"{SHE} 2 nsubj; wanted want VERB {PAST} 0 root; to to PART _ 4 mark;"
        "give give VERB VerbForm=Inf 2 xcomp; up up ADP _ 4 compound:prt;"
        f"because because SCONJ _ 12 mark; {THE} 8 det; cat cat NOUN Number=Sing 12 nsubj;"
        f"that that PRON PronType=Rel 11 obj; {SHE} 11 nsubj; fed feed VERB {PAST} 8 acl:relcl;"
        f"left leave VERB {PAST} 2 advcl; . . PUNCT _ 2 punct",
    ),
    "She sent two books to Bo's cat and smiled.": (
        coordinate(
            "and",
            verb(
                "send",
                subject=pronoun("she"),
                object=noun("book", count="two"),
                recipient=noun("cat", owner=name("Bo"), preposition="to"),
                tense="Past",
            ),
            verb("smile"),
        ),
        f"{SHE} 2 nsubj; sent send VERB {PAST} 0 root; two two NUM NumType=Card 4 nummod;"
        "books book NOUN Number=Plur 2 obj; to to ADP _ 8 case;"
        "Bo Bo PROPN Number=Sing 8 nmod:poss;"
        "'s 's PART _ 6 case; cat cat NOUN Number=Sing 2 obl; and and CCONJ _ 10 cc;"
        f"smiled smile VERB {PAST} 2 conj; . . PUNCT _ 2 punct",
    ),
    "Please come to help.": (
        verb("come", word("please", "INTJ"), verb("help"), mood="Imp"),
        "Please please INTJ _ 2 discourse; come come VERB Mood=Imp|VerbForm=Fin 0 root;"
        "to to PART _ 4 mark; help help VERB VerbForm=Inf 2 advcl; . . PUNCT _ 2 punct",
    ),
}


@pytest.mark.parametrize("sentence", SAME_AS_PARSED)
def test_a_built_tree_is_the_one_that_a_parse_gives(sentence):
    built, words = SAME_AS_PARSED[sentence]
    [parsed] = read_parses(conllu(*words.split(";")))
    pins = ["preposition", "modal"]
    assert shape(built, pins) == shape(parsed.root, pins)


@given(st.permutations(range(6)), st.permutations(range(3)))
def test_the_order_of_options_and_modifiers_does_not_matter(order, modifier_order):
    modifiers = [adverb("never"), noun("bed", preposition="in"), name("Monday")]
    options = [("subject", CAT), ("object", pronoun("me")), ("complement", verb("go"))]
    options += [("tense", "Past"), ("mood", "Pot"), ("question", True)]
    shuffled = verb(
        "ask", *(modifiers[i] for i in modifier_order), **dict(options[i] for i in order)
    )
    assert shape(shuffled) == shape(verb("ask", *modifiers, **dict(options)))


def test_a_node_can_be_used_again():
    before = shape(CAT)
    first = verb("see", subject=CAT, object=CAT)
    second = verb("be", subject=CAT, complement=CAT, tense="Past")
    coordinate("and", CAT, CAT, preposition="with")
    first.find(relation="A1").set(number="Plur")
    assert first.find(relation="A2").features["Number"] == "Sing"
    assert second.find(relation="A1").features["Number"] == "Sing"
    assert (shape(CAT), CAT.pins) == (before, {})


def test_a_coordination_keeps_its_order():
    three = coordinate("or", name("Cy"), name("Bo"), name("Al"))
    assert [(each.lemma, each.lin) for each in three.dependents] == [("Bo", 1), ("Al", 2)]
    assert lemmas(three.find("Al")) == ["Al", "or"]
    assert shape(coordinate("and", CAT)) == shape(CAT)


@pytest.mark.parametrize(
    ("lemma", "graded"),
    [("large", False), ("happy", False), ("simple", False), ("modern", True), ("polite", True)],
)
def test_long_adjectives_take_more(lemma, graded):
    assert ("more" in lemmas(adjective(lemma, degree="Cmp"))) == graded


def test_determiners():
    assert noun("cat", determiner="these").features == {"Number": "Plur"}
    assert lemmas(noun("cat", determiner="these")) == ["cat", "this"]
    assert noun("cat", determiner="a", number="Plur").features == {"Number": "Plur"}
    assert noun("cat", count=1).features == {"Number": "Sing"}
    assert shape(noun("cat", determiner="their")) == shape(noun("cat", owner=pronoun("they")))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"tence": "Past"}, "did you mean 'tense'"),
        ({"Tense": "Past"}, "did you mean 'tense'"),
        ({"tense": "past"}, "did you mean 'Past'"),
        ({"number": "Plural"}, "did you mean 'Plur'"),
        ({"relation": "A1NV"}, "did you mean 'A1INV'"),
        ({"features": {"Numbr": "Plur"}}, "did you mean 'Number'"),
        ({"prepositon": "to"}, "did you mean 'preposition'"),
        ({"voice": "pasive"}, "did you mean 'passive'"),
        ({"modal": "shuold"}, "did you mean 'should'"),
        ({"position": "frist"}, "did you mean 'first'"),
        ({"subject": "cat"}, "must be a node"),
        ({"negated": "no"}, "True or False"),
        ({"modal": "will", "tense": "Past"}, "cannot have Tense=Past"),
        ({"form": "two\nlines"}, "line break"),
    ],
)
def test_mistakes_raise_with_advice(options, message):
    with pytest.raises(TreespeakError, match=message):
        verb("go", **options)


def test_defaults_restore_what_is_obvious_and_change_nothing_else():
    for sentence in english_clauses(400, 5):
        full = faithful_alignment(sentence, "en", pins=True).tree.root
        sparse = full.copy()
        if sparse.features["ClauseType"] == "Dec":
            del sparse.features["ClauseType"]
        for node in sparse.walk():
            for feature in ("PronType", "Person", "NumType"):
                node.features.pop(feature, None)
            if node.features.get("Degree") == "Pos":
                del node.features["Degree"]
            if "modal" in node.pins:
                node.features.pop("Tense")
                node.features.pop("Mood", None)
        fill_defaults(sparse)
        assert shape(sparse) == shape(full), sentence.text


def test_defaults_leave_a_shallow_tree_alone():
    root = Node("sleep", "VERB", "root", dependents=[Node("cat", "NOUN", "nsubj")])
    before = shape(root)
    fill_defaults(root)
    assert shape(root) == before
