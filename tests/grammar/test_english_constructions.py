"""Each construction and wording of docs/grammar/english.md."""

import pytest

import treespeak
from treespeak import TreespeakError
from treespeak.build import adjective, adverb, coordinate, name, noun, pronoun, verb

ME, WE, YOU, SHE, IT = map(pronoun, ("I", "we", "you", "she", "it"))
BO, WHAT, GERUND = name("Bo"), pronoun("what"), {"VerbForm": "Ger"}


def the(lemma, *modifiers, **options):
    return noun(lemma, *modifiers, definite="Def", **options)


def be(subject, complement, *modifiers, **options):
    return verb("be", *modifiers, subject=subject, complement=complement, **options)


def did(subject, lemma, *modifiers, **options):
    return verb(lemma, *modifiers, subject=subject, tense="Past", **options)


def signed(*modifiers, **options):
    return verb("sign", *modifiers, object=IT, voice="passive", aspect="Perf", **options)


STRANDED = pronoun("who", preposition="to", wording="stranded")
CASES = {
    "We have both left.": verb("leave", subject=pronoun("we", determiner="both"), aspect="Perf"),
    "You all won.": did(pronoun("you", determiner="all"), "win"),
    "It snowed only in the hills.": did(
        IT, "snow", the("hill", adverb("only"), number="Plur", preposition="in")
    ),
    "The young are restless.": be(adjective("young", definite="Def"), adjective("restless")),
    "The boiling water spilled.": did(
        the("water", verb("boil", features=GERUND, position="before")), "spill"
    ),
    "We liked what you cooked.": did(
        WE, "like", object=did(YOU, "cook", object=WHAT, wording="free")
    ),
    "What is she willing to sell?": be(
        SHE, adjective("willing", verb("sell", object=WHAT)), question=True
    ),
    "She is as quick as Bo.": be(
        SHE, adjective("quick", adverb("as"), name("Bo", preposition="as"))
    ),
    "We found rowing dull.": did(WE, "find", object=verb("row"), complement=adjective("dull")),
    "Parking here is banned.": verb(
        "ban", object=verb("park", adverb("here"), features=GERUND), voice="passive"
    ),
    "It is odd that she won.": be(did(SHE, "win", position="last"), adjective("odd")),
    "She not only sings but also dances.": coordinate(
        "not only but also", verb("sing", subject=SHE), verb("dance")
    ),
    "We might have to be able to swim.": verb("swim", subject=WE, modal="might have to be able to"),
    "You'd better not fall.": verb(
        "fall", subject=YOU, modal="had better", negated=True, contractions=True
    ),
    "The Alps are in the EU.": be(name("Alps"), name("EU", preposition="in")),
    "There went the train.": did(
        the("train", position="after"), "go", adverb("there", position="first")
    ),
    "“We won,” said Bo.": did(
        name("Bo", position="after"),
        "say",
        complement=did(WE, "win", quoted=True, position="first"),
    ),
    "Who did you write to?": did(YOU, "write", STRANDED, question=True),
    "The man I wrote to left.": did(
        the("man", did(ME, "write", STRANDED, conjunction="")), "leave"
    ),
    "I did try.": did(ME, "try", wording="do"),
    "Did it get sold?": verb(
        "sell", object=IT, voice="passive", tense="Past", question=True, wording="get"
    ),
    "She cannot.": verb("do", subject=SHE, modal="can", negated=True, wording="elided"),
    "So did we.": did(WE, "do", adverb("so", position="first"), wording="inverted elided"),
    "You won?": did(YOU, "win", question=True, wording="uninverted"),
    "Love it.": verb("love", object=IT, person="1", tense="Pres", wording="subjectless"),
    "There remain doubts.": verb("remain", subject=noun("doubt", number="Plur"), wording="there"),
    "I won't go.": verb("go", subject=ME, tense="Fut", negated=True, wording="'s"),
    "Bo's gone.": verb("go", subject=BO, aspect="Perf", wording="+'s"),
    "We put the fire out.": did(WE, "put out", object=the("fire"), wording="split"),
    "We travelled.": did(WE, "travel", wording="British"),
    "It has been officially signed.": signed(adverb("officially")),
    "It really has been signed.": signed(adverb("really", wording="early")),
    "It has still not been signed.": signed(adverb("still", wording="middle"), negated=True),
    "It has been also signed.": signed(adverb("also", wording="late")),
    "We waited a good three hours.": did(
        WE,
        "wait",
        noun(
            "hour",
            adjective("good", wording="early"),
            count="three",
            definite="Ind",
            preposition="",
        ),
    ),
    "What is in the box?": verb("be", the("box", preposition="in"), subject=WHAT, question=True),
    "We had trouble sleeping.": did(WE, "have", object=noun("trouble"), complement=verb("sleep")),
    "We felt like walking.": did(WE, "feel like", complement=verb("walk")),
    "It happened that way.": did(IT, "happen", noun("way", determiner="that")),
    "She fell in love with Bo.": did(
        SHE, "fall", name("Bo", preposition="with"), noun("love", preposition="in")
    ),
    "It is hard to win.": be(verb("win", position="last"), adjective("hard")),
    "What are the costs?": be(WHAT, the("cost", number="Plur"), question=True),
    "It is ours.": be(IT, pronoun("we", wording="own")),
}


@pytest.mark.parametrize("expected", CASES)
def test_a_construction_is_said(expected):
    assert treespeak.load("en")(CASES[expected]).text == expected


@pytest.mark.parametrize(
    ("tree", "reason"),
    [
        (did(WE, "drive", name("Oslo")), "needs a `preposition`"),
        (verb("swim", subject=WE, modal="used to", tense="Fut"), "cannot have Tense=Fut"),
        (did(SHE, "resemble", object=BO, voice="passive"), "no passive"),
        (did(pronoun("we", determiner="every"), "win"), "only all, both, each"),
    ],
)
def test_what_english_cannot_say_raises(tree, reason):
    with pytest.raises(TreespeakError, match=reason):
        treespeak.load("en")(tree)
