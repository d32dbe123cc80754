"""How far an edit of English text reaches, with spaCy's parses."""

import functools

import pytest

import treespeak
from treespeak import TreespeakError

pytest.importorskip("en_core_web_md")

PAST, FUTURE, NEGATED = {"tense": "Past"}, {"tense": "Fut"}, {"negated": True}
ASKED, PASSIVE = {"question": True}, {"voice": "passive"}


@functools.cache
def parsed(text):
    [tree] = treespeak.parse(text, "en_core_web_md")
    return tree


def edited(text, edit):
    tree, options = parsed(text).copy(), dict(edit)
    if options.pop("swap", False):
        tree.swap_gender()
    elif "drop" in options:
        tree.drop(options["drop"])
    else:
        (tree.find(options.pop("at")) if "at" in options else tree).set(**options)
    return treespeak.load("en")(tree).text


def plural(lemma):
    return {"at": lemma, "number": "Plur"}


CASES = [
    (
        'He says that the soup "tastes like glue".',
        PAST,
        'He said that the soup "tastes like glue".',
    ),
    ("He is rich, but has no friends.", FUTURE, "He will be rich, but will have no friends."),
    (
        "Okoro Museum is small and is a nice place to see.",
        ASKED,
        "Is Okoro Museum small and is it a nice place to see?",
    ),
    (
        "A voter must also have been a resident.",
        FUTURE,
        "A voter will also have to have been a resident.",
    ),
    ("A pan (or kuali) is used for rice.", plural("pan"), "Pans (or kuali) are used for rice."),
    ("Let's be quiet.", NEGATED, "Let's not be quiet."),
    ("Let's be friends and share it.", NEGATED, "Let's not be friends and share it."),
    (
        "She was born in Leeds, Yorkshire and raised in South Wales.",
        FUTURE,
        "She will be born in Leeds, Yorkshire and raised in South Wales.",
    ),
    (
        "Those ducks lay eggs every day.",
        {"at": "duck", "number": "Sing"},
        "That duck lays eggs every day.",
    ),
    ("When does the ferry leave for Oban?", PAST, "When did the ferry leave for Oban?"),
    ("They ate fish and drank wine.", PASSIVE, "Fish was eaten by them and they drank wine."),
    (
        "Not having a bicycle is an inconvenience.",
        PAST,
        "Not having a bicycle was an inconvenience.",
    ),
    ("I love you guys.", PASSIVE, "You guys are loved by me."),
    ("One small point - it's not ready.", ASKED, "One small point - is it not ready?"),
    (
        "In the two years I have been here, I am unaware of any theft.",
        ASKED,
        "In the two years I have been here, am I unaware of any theft?",
    ),
    ("She was kind, but was late.", ASKED, "Was she kind, but was she late?"),
    ("Okoro is rich but lives alone.", ASKED, "Is Okoro rich but does Okoro live alone?"),
    ("The pilot is new but flies well.", ASKED, "Is the pilot new but do they fly well?"),
    (
        "I had the soup and Ada had the fish.",
        FUTURE,
        "I will have the soup and Ada will have the fish.",
    ),
    ("The maps were all sold.", NEGATED, "The maps were not all sold."),
    ("The data is stored here.", PAST, "The data was stored here."),
    ("The trip was worth the money.", ASKED, "Was the trip worth the money?"),
    ("An idea was born.", plural("idea"), "Ideas were born."),
    ("That alone makes them rare.", FUTURE, "That alone will make them rare."),
    ("The pizza's okay.", PAST, "The pizza was okay."),
    ("I assume you mean Ada.", PAST, "I assumed you meant Ada."),
    ("I shall write a letter.", PAST, "I wrote a letter."),
    ("The buyer shall pay the fee.", PAST, "The buyer was to pay the fee."),
    ("That said, we are happy.", PAST, "That said, we were happy."),
    ("Update: we have a new van.", PAST, "Update: we had a new van."),
    ("Roads are icy, I know, but we drive.", PAST, "Roads were icy, I know, but we drove."),
    (
        "It is cheap, the beds are soft and the view is fine.",
        PAST,
        "It was cheap, the beds were soft and the view was fine.",
    ),
    ("Whatever you try, it always breaks.", FUTURE, "Whatever you try, it will always break."),
    ("Swedish farmers grow oats.", ASKED, "Do Swedish farmers grow oats?"),
    ("Fish and chips is cheap here.", PAST, "Fish and chips was cheap here."),
    ("The third was built by Ada.", FUTURE, "The third will be built by Ada."),
    (
        "They may not like it, but I certainly do.",
        {"at": "do", **PAST},
        "They may not like it, but I certainly did.",
    ),
    ("We did not like the play at all.", {"negated": False}, "We liked the play."),
    ("They no longer sell maps.", {"negated": False}, "They still sell maps."),
    ("If you run, you will win.", {"mood": "Cnd"}, "If you ran, you would win."),
    ("Ada has to leave.", {"aspect": "Perf"}, "Ada has had to leave."),
    ("Ada gave the club a boat.", {"lemma": "donate"}, "Ada donated a boat to the club."),
    ("The farmer sold his cows.", plural("farmer"), "The farmers sold their cows."),
    ("Her cousin is a pilot.", plural("cousin"), "Her cousins are pilots."),
    ("The song is top quality.", plural("song"), "The songs are top quality."),
    (
        "The road was wet because it rained.",
        plural("road"),
        "The roads were wet because it rained.",
    ),
    (
        "The tent is light and it is easy to carry.",
        plural("tent"),
        "The tents are light and they are easy to carry.",
    ),
    ("When the guest left, he waved.", plural("guest"), "When the guests left, they waved."),
    ("It rings, doesn't it?", {"question": False}, "It rings."),
    ("She lost her ticket.", {"at": "she", "gender": "Masc"}, "He lost his ticket."),
    ("The king thanked his daughter.", {"swap": True}, "The queen thanked her son."),
    ("I said that the fault was mine.", plural("I"), "We said that the fault was ours."),
    ("We need some bread.", NEGATED, "We do not need any bread."),
    ("The shop is already open.", NEGATED, "The shop is not open yet."),
    ("Everybody knows the answer.", NEGATED, "Not everybody knows the answer."),
    ("I just wanted to help.", NEGATED, "I did not just want to help."),
    ("Let's take the train.", NEGATED, "Let's not take the train."),
    ("Let's take the bus and walk back.", NEGATED, "Let's not take the bus and walk back."),
    ("Here comes the train.", NEGATED, "The train does not come here."),
    ("Hope you like it.", NEGATED, "I do not hope you like it."),
    ("The road is open, the driver said.", NEGATED, "The road is not open, the driver said."),
    ('"The road is open," the driver said.', ASKED, 'Did the driver say, "The road is open"?'),
    ('"We are late," said the driver.', NEGATED, 'The driver did not say, "We are late."'),
    ('"We are late," said the driver.', FUTURE, '"We are late," the driver will say.'),
    ("The tea is hot, and the cake is fresh.", PAST, "The tea was hot, and the cake was fresh."),
    ("He read while she cooked.", FUTURE, "He will read while she cooks."),
    ("She said that he was ill.", FUTURE, "She will say that he is ill."),
    ("She said that he won.", FUTURE, "She will say that he won."),
    ("She wished she had a car.", FUTURE, "She will wish she had a car."),
    ("You must pay the bill.", PAST, "You had to pay the bill."),
    ("It must be cold.", PAST, "It must have been cold."),
    ("You must not swim here.", PAST, "You were not allowed to swim here."),
    ("Don't think about it.", PAST, "You didn't think about it."),
    ("We ran.", {"mood": "Nec"}, "We had to run."),
    ("I've got a bike.", PAST, "I had a bike."),
    ("We may have to wait.", PAST, "We may have had to wait."),
    ("We would rather walk.", NEGATED, "We would rather not walk."),
    ("There is also a lift.", FUTURE, "There will also be a lift."),
    ("That's why I like it.", ASKED, "Is that why I like it?"),
    ("Appreciate your help.", PASSIVE, "Your help is appreciated by me."),
    ("I do like your hat.", PAST, "I did like your hat."),
    ("What are you waiting for?", PAST, "What were you waiting for?"),
    ("THE CAT EATS THE FISH.", NEGATED, "THE CAT DOES NOT EAT THE FISH."),
    ("The farmer sells three sheep.", PASSIVE, "Three sheep are sold by the farmer."),
    ("She is going to paint the door.", PASSIVE, "The door is going to be painted by her."),
    ("The joke made us laugh.", PASSIVE, "We were made to laugh by the joke."),
    ("I told her that we won.", PASSIVE, "She was told by me that we won."),
    ("She was laughed at by them.", {"voice": "active"}, "They laughed at her."),
    ("She got hired by the bank.", {"voice": "active"}, "The bank hired her."),
    ("Was the letter signed by her?", {"voice": "active"}, "Did she sign the letter?"),
    ("They sell hats, coats and boots.", {"drop": "hat"}, "They sell coats and boots."),
    ("Don't think I have met her.", PAST, "Didn't think I had met her."),
    ("Haven't seen the film.", PAST, "Hadn't seen the film."),
    ("The room is a little small.", FUTURE, "The room will be a little small."),
    ("Below are the notes.", ASKED, "Are the notes below?"),
    ("Should you need help, call me.", NEGATED, "Should you need help, do not call me."),
    ("Pakistani farmers grow rice.", ASKED, "Do Pakistani farmers grow rice?"),
    ("Urban foxes eat scraps.", ASKED, "Do urban foxes eat scraps?"),
    ("So keep the receipt.", FUTURE, "So you will keep the receipt."),
    ("Not everyone likes the plan.", PAST, "Not everyone liked the plan."),
    ("What is your point?", NEGATED, "What isn't your point?"),
    ("Most people know the song.", {"at": "people", "number": "Sing"}, "A person knows the song."),
    ("We discussed the plan with you.", PASSIVE, "The plan was discussed by us with you."),
    ("Ada put the shelf together.", PASSIVE, "The shelf was put together by Ada."),
    ("Tom put the jug of milk on the shelf.", FUTURE, "Tom will put the jug of milk on the shelf."),
    ("It is just a game.", NEGATED, "It is not just a game."),
    ("Everything she says is true.", PAST, "Everything she says was true."),
    ("He has left, has he?", PAST, "He had left, had he?"),
    ("She has told you that, has she?", PAST, "She had told you that, had she?"),
    ("You like snow, don't you?", PAST, "You liked snow, didn't you?"),
    ("Press gently on the lid.", PAST, "You pressed gently on the lid."),
    ("General, is this a joke?", PAST, "General, was this a joke?"),
    ("It's a good van and it cost a lot.", ASKED, "Is it a good van and did it cost a lot?"),
    (
        "Sit down and do exactly what I say.",
        FUTURE,
        "You will sit down and do exactly what I say.",
    ),
    (
        "We had a room that was big and the view was wonderful.",
        FUTURE,
        "We will have a room that was big and the view will be wonderful.",
    ),
    (
        "The French built the fort and founded a town.",
        PASSIVE,
        "The fort was built by the French and they founded a town.",
    ),
    (
        "Two crabs were menacing each other with their claws.",
        {"drop": "claw"},
        "Two crabs were menacing each other.",
    ),
]


@pytest.mark.parametrize(("text", "edit", "expected"), CASES, ids=[each[2] for each in CASES])
def test_all_that_must_follow_does(text, edit, expected):
    assert edited(text, edit) == expected


@pytest.mark.parametrize(
    ("text", "edit", "reason"),
    [
        ("Mr Okoro runs a bakery.", plural("Okoro"), "the name of one"),
        ("There is no milk in the jug.", plural("milk"), "an amount"),
        ("The judge told the lawyer that he was wrong.", plural("judge"), "could as well stand"),
        ("The twins love each other.", {"at": "twin", "number": "Sing"}, "more than one"),
        ("She was ill last month.", FUTURE, "does not go with the future"),
        ("We arrived two days ago.", FUTURE, "does not go with the future"),
        ("The girl brushed her hair.", PASSIVE, "would come before it"),
        ('The mayor "opened the bridge".', PASSIVE, "what is inside"),
        ("It rains.", {"subject": treespeak.Node("cloud", "NOUN")}, "stands for nothing"),
        ("Everyone needs someone.", PASSIVE, "would lose what it depends on"),
        ("The parcel weighs two pounds.", PASSIVE, "passive"),
        ("When will you pack up and move out?", NEGATED, "question word"),
        ("The dam gave way to the flood.", PASSIVE, "no passive"),
        ("We use the shed as an office.", {"drop": "office"}, "needs the phrase"),
        ("Lets go home.", PAST, "misread"),
        ("I red the book.", FUTURE, "not a verb form"),
        ("My cats name is Pepper.", PAST, "takes no clause"),
        ("Only time will tell.", NEGATED, "unclear what is denied"),
        ("The box is too heavy to lift.", {"drop": "too"}, "needs the phrase"),
        ("More men have joined.", {"at": "man", "number": "Sing"}, "no singular"),
        ("If you own a dog.", FUTURE, "subordinate clause"),
        ("The sooner we leave, the better.", ASKED, "subordinate clause|no finite verb"),
        ("We ordered the soup it was cold.", ASKED, "runs on"),
        ("She was formerly a nurse.", FUTURE, "does not go with the future"),
        ("He suffers from asthma.", {"drop": "asthma"}, "needs the phrase"),
        ("It depends on the weather.", {"drop": "weather"}, "needs the phrase"),
    ],
)
def test_an_edit_with_no_right_sentence_raises(text, edit, reason):
    with pytest.raises(TreespeakError, match=reason):
        edited(text, edit)
