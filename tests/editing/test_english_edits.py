import pytest
from brief_parses import edited, tree_of

import treespeak
from treespeak import TreespeakError
from treespeak.build import adjective, adverb, coordinate, name, noun, pronoun, verb

PRES, PAST = "Fin,Pres", "Fin,Past"
STOP = "./PUNCT/{}/punct".format
OWL = (
    f"An/DET/2/det/a owl/NOUN/3/nsubj//Sing hunts/VERB/0/root/hunt/{PRES} "
    f"the/DET/5/det mouse/NOUN/3/obj//Sing at/ADP/7/case night/NOUN/3/obl//Sing {STOP(3)}"
)
BAKED = (
    f"She/PRON/2/nsubj baked/VERB/0/root/bake/{PAST} and/CCONJ/4/cc "
    f"ate/VERB/2/conj/eat/{PAST} them/PRON/2/obj/they {STOP(2)}"
)
SHARED = (
    f"Did/AUX/3/aux/do/{PAST} he/PRON/3/nsubj sing/VERB/0/root//Inf or/CCONJ/5/cc "
    "dance/VERB/3/conj//Inf ?/PUNCT/3/punct"
)
WONT = (
    f"We/PRON/4/nsubj wo/AUX/4/aux/will/Fin n't/PART/4/advmod/not stay/VERB/0/root//Inf {STOP(4)}"
)
HAPPY = f"I/PRON/4/nsubj 'm/AUX/4/cop/be/{PRES} still/ADV/4/advmod calm/ADJ/0/root {STOP(4)}"
THERE = f"There/PRON/2/expl is/VERB/0/root/be/{PRES} a/DET/4/det leak/NOUN/2/nsubj//Sing {STOP(2)}"
OUTER = (
    f"Our/PRON/2/nmod:poss fear/NOUN/6/nsubj:outer//Sing is/AUX/6/cop/be/{PRES} that/SCONJ/6/mark "
    f"prices/NOUN/6/nsubj/price/Plur rise/VERB/0/root//{PRES} {STOP(6)}"
)
PASSIVE = (
    f"He/PRON/3/nsubj:pass was/AUX/3/aux:pass/be/{PAST} seen/VERB/0/root/see/Part,Past "
    f"by/ADP/5/case nurses/NOUN/3/obl:agent/nurse/Plur {STOP(3)}"
)
ASIDE = (
    "Today/NOUN/8/obl:unmarked ,/PUNCT/1/punct Ivo/PROPN/8/nsubj//Sing ,/PUNCT/6/punct a/DET/6/det "
    f"cook/NOUN/3/appos//Sing ,/PUNCT/6/punct helped/VERB/0/root/help/{PAST} me/PRON/8/obj/I "
    f"{STOP(8)}"
)
EVERY = (
    "Every/DET/2/det guest/NOUN/5/nsubj//Sing who/PRON/4/nsubj//Rel "
    f"pays/VERB/2/acl:relcl/pay/{PRES} has/VERB/0/root/have/{PRES} keys/NOUN/5/obj/key/Plur "
    f"{STOP(5)}"
)
LIST = (
    "Tea/NOUN/7/nsubj//Sing ,/PUNCT/3/punct milk/NOUN/1/conj//Sing and/CCONJ/5/cc "
    f"jam/NOUN/1/conj//Sing are/AUX/7/cop/be/{PRES} cheap/ADJ/0/root {STOP(7)}"
)
CAN = f"You/PRON/3/nsubj can/AUX/3/aux//Fin swim/VERB/0/root//Inf {STOP(3)}"
COMMAND = f"Please/INTJ/2/discourse wait/VERB/0/root//Fin,Imp {STOP(2)}"
TITLE = f"A/DET/3/det fine/ADJ/3/amod day/NOUN/0/root//Sing {STOP(3)}"
BRAND = f"eBay/PROPN/2/nsubj//Sing grows/VERB/0/root/grow/{PRES} {STOP(2)}"
MISREAD = (
    f"We/PRON/2/nsubj pay/VERB/0/root//{PRES} but/CCONJ/5/cc Al/PROPN/5/dep "
    f"owes/VERB/2/conj/owe/{PRES} {STOP(2)}"
)
SHORT = f"You/PRON/4/nsubj 'd/AUX/4/aux/would/Fin also/ADV/4/advmod win/VERB/0/root//Inf {STOP(4)}"
TAG = (
    f"It/PRON/2/nsubj works/VERB/0/root/work/{PRES} ,/PUNCT/4/punct "
    f"does/AUX/2/parataxis/do/{PRES} n't/PART/4/advmod/not it/PRON/4/nsubj ?/PUNCT/2/punct"
)
ANY = (
    f"Any/DET/2/det cook/NOUN/5/nsubj//Sing did/AUX/5/aux/do/{PAST} not/PART/5/advmod "
    f"need/VERB/0/root//Inf any/DET/7/det help/NOUN/5/obj//Sing {STOP(5)}"
)
CALLED = f"Did/AUX/3/aux/do/{PAST} anyone/PRON/3/nsubj call/VERB/0/root//Inf ?/PUNCT/3/punct"
LIES = f"He/PRON/2/nsubj lies/VERB/0/root/lie/{PRES} to/ADP/4/case us/PRON/2/obl/we {STOP(2)}"
RESTS = f"It/PRON/2/nsubj lies/VERB/0/root/lie/{PRES} on/ADP/4/case ice/NOUN/2/obl {STOP(2)}"
LIED = f"He/PRON/2/nsubj lied/VERB/0/root/lie/{PAST} in/ADP/4/case court/NOUN/2/obl {STOP(2)}"
FULL = (
    f"We/PRON/2/nsubj lost/VERB/0/root/lose/{PAST} a/DET/6/det full/ADJ/6/amod two/NUM/6/nummod "
    f"days/NOUN/2/obj/day/Plur {STOP(2)}"
)
HURT = f"He/PRON/2/nsubj hurt/VERB/0/root//{PAST} himself/PRON/2/obj {STOP(2)}"
WISH = f"I/PRON/3/nsubj would/AUX/3/aux//Fin like/VERB/0/root//Inf tea/NOUN/3/obj {STOP(3)}"
FIRM = f"Zorlu/NOUN/2/nsubj//Sing grows/VERB/0/root/grow/{PRES} {STOP(2)}"
LOUD = f"THE/DET/2/det DOOR/NOUN/3/nsubj//Sing STICKS/VERB/0/root/stick/{PRES} {STOP(3)}"
VAN = (
    f"The/DET/2/det post/NOUN/4/nsubj//Sing van/NOUN/4/nsubj//Sing left/VERB/0/root/leave/{PAST} "
    f"{STOP(4)}"
)
TOO = f"Bo/PROPN/2/nsubj//Sing sings/VERB/0/root/sing/{PRES} too/ADV/2/advmod {STOP(2)}"
EASY = (
    f"That/PRON/2/nsubj renders/VERB/0/root/render/{PRES} it/PRON/2/obj easy/ADJ/2/xcomp "
    f"to/PART/6/mark win/VERB/4/advcl//Inf {STOP(2)}"
)
EXCLAIMED = f"How/ADV/3/advmod we/PRON/3/nsubj laughed/VERB/0/root/laugh/{PAST} {STOP(3)}"

CASES = [
    (TITLE, {"negated": True}, "Not a fine day."),
    (TITLE, {"question": True}, "A fine day?"),
    (OWL, {"mood": "Imp"}, "Let an owl hunt the mouse at night."),
    (OWL, {"tag": True}, "An owl hunts the mouse at night, doesn't it?"),
    (WISH, {"tense": "Fut"}, "I would like tea."),
    (TOO, {"negated": True}, "Bo does not sing either."),
    (FIRM, {"question": True}, "Does Zorlu grow?"),
    (LOUD, {"at": "door", "number": "Plur"}, "THE DOORS STICK."),
    (TAG, {"tense": "Past"}, "It worked, didn't it?"),
    (TAG, {"negated": True}, "It does not work, does it?"),
    (TAG, {"question": False}, "It works."),
    (ANY, {"negated": False}, "Any cook needed some help."),
    (CALLED, {"question": False}, "Someone called."),
    (LIES, {"tense": "Past"}, "He lied to us."),
    (RESTS, {"tense": "Past"}, "It lay on ice."),
    (LIED, {"aspect": "Perf"}, "He had lied in court."),
    (FULL, {"drop": ["full"]}, "We lost two days."),
    (HURT, {"subject": pronoun("we")}, "We hurt ourselves."),
    (SHORT, {"negated": True}, "You also wouldn't win."),
    (SHORT, {"question": True}, "Would you also win?"),
    (BRAND, {"question": True}, "Does eBay grow?"),
    (MISREAD, {"tense": "Past"}, "We paid but Al owes."),
    (OWL, {"tense": "Past"}, "An owl hunted the mouse at night."),
    (OWL, {"tense": "Fut", "negated": True}, "An owl will not hunt the mouse at night."),
    (OWL, {"aspect": "PerfProg"}, "An owl has been hunting the mouse at night."),
    (OWL, {"modal": "might", "question": True}, "Might an owl hunt the mouse at night?"),
    (OWL, {"mood": "Cnd"}, "An owl would hunt the mouse at night."),
    (OWL, {"voice": "passive"}, "The mouse is hunted by an owl at night."),
    (OWL, {"voice": "passive", "subject": None}, "The mouse is hunted at night."),
    (OWL, {"clause_type": "Exc"}, "An owl hunts the mouse at night!"),
    (OWL, {"lemma": "catch", "tense": "Past"}, "An owl caught the mouse at night."),
    (OWL, {"subject": pronoun("they")}, "They hunt the mouse at night."),
    (OWL, {"object": pronoun("we")}, "An owl hunts us at night."),
    (OWL, {"object": pronoun("what"), "question": True}, "What does an owl hunt at night?"),
    (OWL, {"add": [adverb("never")]}, "An owl never hunts the mouse at night."),
    (OWL, {"add": [name("Oslo", preposition="in")]}, "An owl hunts the mouse in Oslo at night."),
    (OWL, {"drop": ["night"]}, "An owl hunts the mouse."),
    (OWL, {"at": "owl", "number": "Plur"}, "Owls hunt the mouse at night."),
    (OWL, {"at": "owl", "lemma": "hawk"}, "A hawk hunts the mouse at night."),
    (OWL, {"at": "owl", "count": 3}, "3 owls hunt the mouse at night."),
    (OWL, {"at": "owl", "determiner": "these"}, "These owls hunt the mouse at night."),
    (OWL, {"at": "owl", "owner": name("Bo")}, "Bo's owl hunts the mouse at night."),
    (OWL, {"at": "owl", "add": [adjective("grey")]}, "A grey owl hunts the mouse at night."),
    (OWL, {"at": "mouse", "definite": "Ind"}, "An owl hunts a mouse at night."),
    (OWL, {"at": "mouse", "form": "MOUSE"}, "An owl hunts the MOUSE at night."),
    (OWL, {"at": "night", "preposition": "by"}, "An owl hunts the mouse by night."),
    (OWL, {"at": "night", "position": "first"}, "At night, an owl hunts the mouse."),
    (
        OWL,
        {"at": "mouse", "add": [verb("squeak")]},
        "An owl hunts the mouse that squeaks at night.",
    ),
    (
        OWL,
        {"subject": coordinate("and", name("Al"), noun("fox", definite="Def"))},
        "Al and the fox hunt the mouse at night.",
    ),
    (BAKED, {"tense": "Fut"}, "She will bake and eat them."),
    (BAKED, {"tense": "Pres"}, "She bakes and eats them."),
    (BAKED, {"question": True}, "Did she bake and eat them?"),
    (BAKED, {"negated": True}, "She did not bake and ate them."),
    (BAKED, {"voice": "passive"}, "They were baked and eaten by her."),
    (BAKED, {"at": "she", "person": "1"}, "I baked and ate them."),
    (SHARED, {"question": False}, "He sang or danced."),
    (SHARED, {"tense": "Pres"}, "Does he sing or dance?"),
    (SHARED, {"aspect": "Perf"}, "Had he sung or danced?"),
    (WONT, {"tense": "Past"}, "We didn't stay."),
    (WONT, {"negated": False}, "We will stay."),
    (WONT, {"drop": ["not"]}, "We will stay."),
    (WONT, {"question": True}, "Won't we stay?"),
    (WONT, {"modal": "may"}, "We may not stay."),
    (HAPPY, {"tense": "Past"}, "I was still calm."),
    (HAPPY, {"tense": "Fut"}, "I'll still be calm."),
    (HAPPY, {"negated": True}, "I'm still not calm."),
    (HAPPY, {"question": True}, "Am I still calm?"),
    (HAPPY, {"degree": "Cmp"}, "I'm still calmer."),
    (HAPPY, {"lemma": "anxious", "degree": "Cmp"}, "I'm still more anxious."),
    (HAPPY, {"at": "I", "number": "Plur"}, "We're still calm."),
    (HAPPY, {"subject": name("Ada")}, "Ada is still calm."),
    (THERE, {"question": True, "tense": "Fut"}, "Will there be a leak?"),
    (THERE, {"at": "leak", "number": "Plur"}, "There are leaks."),
    (OUTER, {"tense": "Past"}, "Our fear was that prices rose."),
    (OUTER, {"question": True}, "Is our fear that prices rise?"),
    (OUTER, {"at": "price", "number": "Sing"}, "Our fear is that a price rises."),
    (PASSIVE, {"voice": "active"}, "Nurses saw him."),
    (PASSIVE, {"subject": pronoun("I")}, "He was seen by me."),
    (PASSIVE, {"at": "he", "gender": "Fem"}, "She was seen by nurses."),
    (ASIDE, {"drop": ["cook"]}, "Today, Ivo helped me."),
    (ASIDE, {"drop": ["today"]}, "Ivo, a cook, helped me."),
    (ASIDE, {"question": True}, "Today, did Ivo, a cook, help me?"),
    (ASIDE, {"voice": "passive"}, "Today, I was helped by Ivo, a cook."),
    (EVERY, {"at": "guest", "number": "Plur"}, "All guests who pay have keys."),
    (EVERY, {"at": "pay", "tense": "Past"}, "Every guest who paid has keys."),
    (EVERY, {"at": "key", "number": "Sing"}, "Every guest who pays has a key."),
    (LIST, {"drop": ["jam"]}, "Tea and milk are cheap."),
    (LIST, {"drop": ["milk"]}, "Tea and jam are cheap."),
    (LIST, {"drop": ["milk", "jam"]}, "Tea is cheap."),
    (CAN, {"tense": "Past"}, "You could swim."),
    (CAN, {"tense": "Fut"}, "You will be able to swim."),
    (CAN, {"negated": True}, "You cannot swim."),
    (CAN, {"modal": None}, "You swim."),
    (CAN, {"mood": "Imp"}, "Swim."),
    (COMMAND, {"negated": True}, "Please do not wait."),
    (COMMAND, {"tense": "Past"}, "You waited."),
]


@pytest.mark.parametrize(("parse", "edit", "expected"), CASES, ids=[each[2] for each in CASES])
def test_an_edit_is_right(parse, edit, expected):
    assert edited(parse, **edit) == expected


@pytest.mark.parametrize(
    ("parse", "edit", "reason"),
    [
        (TITLE, {"tense": "Past"}, "no finite verb"),
        (WONT, {"voice": "passive"}, "no object"),
        (EVERY, {"voice": "passive"}, "'have' has no passive"),
        (PASSIVE, {"voice": "active", "subject": None}, "without a subject"),
        (OWL, {"drop": ["owl"]}, "without a subject"),
        (OWL, {"tense": "Imp"}, "no tense='Imp'"),
        (OWL, {"number": "Plur"}, "so set it on 'owl'"),
        (COMMAND, {"question": True}, "a command"),
        (HURT, {"voice": "passive"}, "cannot be a subject"),
        (VAN, {"at": "post", "number": "Plur"}, "two subjects"),
        (EASY, {"voice": "passive"}, "a dummy"),
        (EXCLAIMED, {"question": True}, "same way as before"),
    ],
)
def test_an_edit_that_cannot_be_made_says_why(parse, edit, reason):
    with pytest.raises(TreespeakError, match=reason):
        edited(parse, **edit)


def test_a_parsed_phrase_keeps_its_words_in_another_tree():
    english, owl, aside = treespeak.load("en"), tree_of(OWL), tree_of(ASIDE)
    cook = aside.find("Ivo")
    assert english(cook).text == "Ivo, a cook"
    assert english(owl.copy().set(subject=cook)).text == "Ivo, a cook, hunts the mouse at night."
    swapped = owl.copy().set(subject=owl.find("mouse"), object=owl.find("owl"))
    assert english(swapped).text == "The mouse hunts an owl at night."
    assert english(verb("sleep", subject=owl.find("owl"))).text == "An owl sleeps."
    assert english(verb("run", subject=aside.find("I"))).text == "I run."
    said = verb("say", subject=name("Bo"), complement=owl.root, tense="Past")
    assert english(said).text == "Bo said that an owl hunts the mouse at night."


def test_an_unknown_word_is_listed_as_a_guess():
    english, tree = treespeak.load("en"), tree_of(OWL).set(lemma="florp")
    result = english(tree)
    assert (result.text, [each.kind for each in result.guesses]) == (
        "An owl florps the mouse at night.",
        ["form"],
    )
    with pytest.raises(TreespeakError, match="strict"):
        english(tree, strict=True)
    taught = treespeak.load("en", lexicon={"florp": {"Tense=Past": "flarp"}})
    assert taught(tree.set(tense="Past"), strict=True).text == "An owl flarp the mouse at night."


def test_a_missing_lemma_is_found():
    assert edited(OWL.replace("/hunt/", "/_/"), tense="Past") == "An owl hunted the mouse at night."


def test_only_never_passes_to_another_noun_in_a_change_of_voice():
    parse = """Only/ADV/3/advmod Ada/PROPN/3/nsubj signs/VERB/0/root/sign/Fin,Ind,Pres,3,Sing
    the/DET/5/det form/NOUN/3/obj//Sing ./PUNCT/3/punct"""
    with pytest.raises(TreespeakError, match="single out another"):
        edited(parse, voice="passive")
    focused = parse.replace("Only/ADV/3", "Only/ADV/2")
    assert edited(focused, voice="passive") == "The form is signed by only Ada."


def test_singulars_that_start_a_sentence():
    agree = "agree/VERB/0/root//Fin,Ind,Pres,3,Plur"
    others = f"Others/NOUN/2/nsubj/other/Plur {agree} ./PUNCT/2/punct"
    assert edited(others, at="other", number="Sing") == "Another agrees."
    wardens = f"Parking/NOUN/2/compound/parking/Sing wardens/NOUN/3/nsubj/warden/Plur {agree}"
    assert edited(wardens, at="warden", number="Sing") == "A parking warden agrees"


def test_a_verb_that_the_parse_splits_at_a_hyphen_is_edited_whole():
    rows = [
        "1 We we PRON _ _ 4 nsubj _ _",
        "2 spot spot NOUN _ _ 4 compound _ SpaceAfter=No",
        "3 - - PUNCT _ _ 2 punct _ SpaceAfter=No",
        "4 check check VERB _ Tense=Pres|VerbForm=Fin 0 root _ _",
    ]
    [tree] = treespeak.read_parses("\n".join(rows).replace(" ", "\t") + "\n", "en")
    assert treespeak.load("en")(tree.set(negated=True)).text == "We do not spot-check"
