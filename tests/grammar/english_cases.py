"""Short built trees, by the sentences that they should give, which are model-labelled."""

from treespeak.build import adjective, adverb, coordinate, name, noun, pronoun, verb, word


def the(lemma, *modifiers, **options):
    return noun(lemma, *modifiers, definite="Def", **options)


def a(lemma, *modifiers, **options):
    return noun(lemma, *modifiers, definite="Ind", **options)


def plural(lemma, *modifiers, **options):
    return noun(lemma, *modifiers, number="Plur", **options)


def clause(subject, lemma, object=None, *modifiers, **options):
    return verb(lemma, *modifiers, subject=subject, object=object, **options)


def be(subject, complement, *modifiers, **options):
    complement = adjective(complement) if isinstance(complement, str) else complement
    return verb("be", *modifiers, subject=subject, complement=complement, **options)


me, you, he, she, it, we, they = map(pronoun, ["I", "you", "he", "she", "it", "we", "they"])
who, what = pronoun("who"), pronoun("what")
never, why, where, when = map(adverb, ["never", "why", "where", "when"])
john, anna = name("John"), name("Anna")
cat, dog, teacher, doctor, farmer = map(the, ["cat", "dog", "teacher", "doctor", "farmer"])
door, window, letter, car, house = map(the, ["door", "window", "letter", "car", "house"])
cats, dogs, teachers, doors, letters = (
    the(lemma, number="Plur") for lemma in ["cat", "dog", "teacher", "door", "letter"]
)
mouse = a("mouse")
in_the_garden, in_the_kitchen = the("garden", preposition="in"), the("kitchen", preposition="in")

PAST, FUTURE = {"tense": "Past"}, {"tense": "Fut"}
PROG, PERF, PERFPROG = {"aspect": "Prog"}, {"aspect": "Perf"}, {"aspect": "PerfProg"}
CAN, MUST, WOULD, COMMAND = {"mood": "Pot"}, {"mood": "Nec"}, {"mood": "Cnd"}, {"mood": "Imp"}
NOT, ASK, PASSIVE = {"negated": True}, {"question": True}, {"voice": "passive"}

# fmt: off
SUITE = {
    "person and number": {
        "I open the door.": clause(me, "open", door),
        "You open the door.": clause(you, "open", door),
        "He opens the door.": clause(he, "open", door),
        "She washes the car.": clause(she, "wash", car),
        "It follows the dog.": clause(it, "follow", dog),
        "We help the teacher.": clause(we, "help", teacher),
        "They visit the doctor.": clause(they, "visit", doctor),
        "The cat chases a mouse.": clause(cat, "chase", mouse),
        "The cats chase a mouse.": clause(cats, "chase", mouse),
        "John works.": clause(john, "work"),
        "The children laugh.": clause(the("child", number="Plur"), "laugh"),
        "She has a dog.": clause(she, "have", a("dog")),
        "They have a garden.": clause(they, "have", a("garden")),
        "He does the homework.": clause(he, "do", the("homework")),
        "John and Anna dance.": clause(coordinate("and", john, anna), "dance"),
        "Everyone smiles.": clause(pronoun("everyone"), "smile"),
    },
    "tense and aspect": {
        "The cats chased a mouse.": clause(cats, "chase", mouse, **PAST),
        "The cats will chase a mouse.": clause(cats, "chase", mouse, **FUTURE),
        "She wrote the letter.": clause(she, "write", letter, **PAST),
        "The dog ate the bread.": clause(dog, "eat", the("bread"), **PAST),
        "I will call the doctor.": clause(me, "call", doctor, **FUTURE),
        "I am working.": clause(me, "work", **PROG),
        "You are smiling.": clause(you, "smile", **PROG),
        "The dog is running.": clause(dog, "run", **PROG),
        "We are washing the car.": clause(we, "wash", car, **PROG),
        "I was reading the letter.": clause(me, "read", letter, **PAST, **PROG),
        "You were laughing.": clause(you, "laugh", **PAST, **PROG),
        "The teachers were dancing.": clause(teachers, "dance", **PAST, **PROG),
        "He will be working.": clause(he, "work", **FUTURE, **PROG),
        "I have opened the window.": clause(me, "open", window, **PERF),
        "She has written the letters.": clause(she, "write", letters, **PERF),
        "The dogs have gone.": clause(dogs, "go", **PERF),
        "He had closed the door.": clause(he, "close", door, **PAST, **PERF),
        "They had taken the car.": clause(they, "take", car, **PAST, **PERF),
        "We will have arrived.": clause(we, "arrive", **FUTURE, **PERF),
        "Anna has been working.": clause(anna, "work", **PERFPROG),
        "They have been following us.": clause(they, "follow", we, **PERFPROG),
        "The cat had been sleeping.": clause(cat, "sleep", **PAST, **PERFPROG),
        "You will have been working.": clause(you, "work", **FUTURE, **PERFPROG),
        "The farmer had had a horse.": clause(farmer, "have", a("horse"), **PAST, **PERF),
    },
    "mood": {
        "She can dance.": clause(she, "dance", **CAN),
        "The cats can climb trees.": clause(cats, "climb", plural("tree"), **CAN),
        "He could open the door.": clause(he, "open", door, **CAN, **PAST),
        "You must call the doctor.": clause(you, "call", doctor, **MUST),
        "The teacher must leave.": clause(teacher, "leave", **MUST),
        "I would help you.": clause(me, "help", you, **WOULD),
        "They would have invited us.": clause(they, "invite", we, **WOULD, **PERF),
        "He must have arrived.": clause(he, "arrive", **MUST, **PERF),
        "She must be working.": clause(she, "work", **MUST, **PROG),
        "We should wash the car.": clause(we, "wash", car, modal="should"),
        "The dog might bite.": clause(dog, "bite", modal="might"),
        "You may open the window.": clause(you, "open", window, modal="may"),
        "I should have called.": clause(me, "call", modal="should", **PERF),
        "Open the door.": verb("open", object=door, **COMMAND),
        "Help me.": verb("help", object=me, **COMMAND),
        "Please close the window.": verb("close", word("please", "INTJ"), object=window, **COMMAND),
        "Be quiet.": be(None, "quiet", **COMMAND),
        "Follow the dog!": verb("follow", object=dog, clause_type="Exc", **COMMAND),
    },
    "negation": {
        "The cats did not chase a mouse.": clause(cats, "chase", mouse, **PAST, **NOT),
        "The cat does not chase a mouse.": clause(cat, "chase", mouse, **NOT),
        "The cats do not chase mice.": clause(cats, "chase", plural("mouse"), **NOT),
        "I do not dance.": clause(me, "dance", **NOT),
        "You do not help us.": clause(you, "help", we, **NOT),
        "She does not have a car.": clause(she, "have", a("car"), **NOT),
        "We did not do the homework.": clause(we, "do", the("homework"), **PAST, **NOT),
        "He did not write the letter.": clause(he, "write", letter, **PAST, **NOT),
        "They will not arrive.": clause(they, "arrive", **FUTURE, **NOT),
        "I am not laughing.": clause(me, "laugh", **PROG, **NOT),
        "The dogs were not sleeping.": clause(dogs, "sleep", **PAST, **PROG, **NOT),
        "John has not called.": clause(john, "call", **PERF, **NOT),
        "We had not seen the house.": clause(we, "see", house, **PAST, **PERF, **NOT),
        "She has not been working.": clause(she, "work", **PERFPROG, **NOT),
        "He will not have arrived.": clause(he, "arrive", **FUTURE, **PERF, **NOT),
        "You must not open the door.": clause(you, "open", door, **MUST, **NOT),
        "I would not invite him.": clause(me, "invite", he, **WOULD, **NOT),
        "They could not find the dog.": clause(they, "find", dog, modal="could", **NOT),
        "The farmer cannot swim.": clause(farmer, "swim", **CAN, **NOT),
        "Do not open the window.": verb("open", object=window, **COMMAND, **NOT),
        "Do not be late.": be(None, "late", **COMMAND, **NOT),
        "He never smiles.": clause(he, "smile", None, never),
        "I have never visited Paris.": clause(me, "visit", name("Paris"), never, **PERF),
        "The cat will never follow you.": clause(cat, "follow", you, never, **FUTURE),
    },
    "yes-no questions": {
        "Does the cat chase a mouse?": clause(cat, "chase", mouse, **ASK),
        "Do the cats chase mice?": clause(cats, "chase", plural("mouse"), **ASK),
        "Did the cats chase a mouse?": clause(cats, "chase", mouse, **PAST, **ASK),
        "Did the cats not chase a mouse?": clause(cats, "chase", mouse, **PAST, **NOT, **ASK),
        "Do you dance?": clause(you, "dance", **ASK),
        "Does she not work?": clause(she, "work", **NOT, **ASK),
        "Do we have milk?": clause(we, "have", noun("milk"), **ASK),
        "Did he write the letter?": clause(he, "write", letter, **PAST, **ASK),
        "Will they help us?": clause(they, "help", we, **FUTURE, **ASK),
        "Will you not call her?": clause(you, "call", she, **FUTURE, **NOT, **ASK),
        "Am I helping you?": clause(me, "help", you, **PROG, **ASK),
        "Is the dog sleeping?": clause(dog, "sleep", **PROG, **ASK),
        "Were they dancing?": clause(they, "dance", **PAST, **PROG, **ASK),
        "Has John arrived?": clause(john, "arrive", **PERF, **ASK),
        "Have you not washed the car?": clause(you, "wash", car, **PERF, **NOT, **ASK),
        "Had the teacher left?": clause(teacher, "leave", **PAST, **PERF, **ASK),
        "Has she been working?": clause(she, "work", **PERFPROG, **ASK),
        "Can you open the window?": clause(you, "open", window, **CAN, **ASK),
        "Must we invite them?": clause(we, "invite", they, **MUST, **ASK),
        "Would he have helped me?": clause(he, "help", me, **WOULD, **PERF, **ASK),
        "Should I call the doctor?": clause(me, "call", doctor, modal="should", **ASK),
        "Do John and Anna work?": clause(coordinate("and", john, anna), "work", **ASK),
    },
    "wh-questions": {
        "Who opened the door?": clause(who, "open", door, **PAST, **ASK),
        "Who is laughing?": clause(who, "laugh", **PROG, **ASK),
        "Who did not call?": clause(who, "call", **PAST, **NOT, **ASK),
        "Who will help me?": clause(who, "help", me, **FUTURE, **ASK),
        "What did the cat chase?": clause(cat, "chase", what, **PAST, **ASK),
        "What does the dog eat?": clause(dog, "eat", what, **ASK),
        "What are you washing?": clause(you, "wash", what, **PROG, **ASK),
        "What has the farmer bought?": clause(farmer, "buy", what, **PERF, **ASK),
        "Why did she laugh?": clause(she, "laugh", None, why, **PAST, **ASK),
        "Why do they not help us?": clause(they, "help", we, why, **NOT, **ASK),
        "Where does John live?": clause(john, "live", None, where, **ASK),
        "When will we arrive?": clause(we, "arrive", None, when, **FUTURE, **ASK),
        "How can I help you?": clause(me, "help", you, adverb("how"), **CAN, **ASK),
        "Which book did you read?":
            clause(you, "read", noun("book", determiner="which"), **PAST, **ASK),
        "Where is the cat?": be(cat, where, **ASK),
        "Why are you late?": be(you, "late", why, **ASK),
    },
    "passives": {
        "The door is opened.": verb("open", object=door, **PASSIVE),
        "The doors were closed.": verb("close", object=doors, **PAST, **PASSIVE),
        "The letter was written.": verb("write", object=letter, **PAST),
        "I was invited.": verb("invite", object=me, **PAST, **PASSIVE),
        "We are being followed.": verb("follow", object=we, **PROG, **PASSIVE),
        "The car was being washed.": verb("wash", object=car, **PAST, **PROG, **PASSIVE),
        "The letters have been sent.": verb("send", object=letters, **PERF, **PASSIVE),
        "The house had been sold.": verb("sell", object=house, **PAST, **PERF, **PASSIVE),
        "You will be invited.": verb("invite", object=you, **FUTURE, **PASSIVE),
        "The window must be repaired.": verb("repair", object=window, **MUST, **PASSIVE),
        "She was not invited.": verb("invite", object=she, **PAST, **NOT, **PASSIVE),
        "The car has not been washed.": verb("wash", object=car, **PERF, **NOT, **PASSIVE),
        "Was the letter signed?": verb("sign", object=letter, **PAST, **ASK, **PASSIVE),
        "Have they been invited?": verb("invite", object=they, **PERF, **ASK, **PASSIVE),
        "A mouse was chased by the cats.": clause(cats, "chase", mouse, **PAST, **PASSIVE),
        "The dogs are washed by the farmer.": clause(farmer, "wash", dogs, **PASSIVE),
        "He will be helped by them.": clause(they, "help", he, **FUTURE, **PASSIVE),
        "The letter was not written by me.": clause(me, "write", letter, **PAST, **NOT, **PASSIVE),
        "Was the door opened by John?": clause(john, "open", door, **PAST, **ASK, **PASSIVE),
        "Why was the window broken?": verb("break", why, object=window, **PAST, **ASK, **PASSIVE),
    },
    "copulas": {
        "I am happy.": be(me, "happy"),
        "You are tall.": be(you, "tall"),
        "The house is empty.": be(house, "empty"),
        "The cats are hungry.": be(cats, "hungry"),
        "I was late.": be(me, "late", **PAST),
        "We were ready.": be(we, "ready", **PAST),
        "She will be happy.": be(she, "happy", **FUTURE),
        "He has been ill.": be(he, "ill", **PERF),
        "They had been quiet.": be(they, "quiet", **PAST, **PERF),
        "The dog must be hungry.": be(dog, "hungry", **MUST),
        "I am not ready.": be(me, "ready", **NOT),
        "The doors were not red.": be(doors, "red", **PAST, **NOT),
        "It will not be cold.": be(it, "cold", **FUTURE, **NOT),
        "Are you hungry?": be(you, "hungry", **ASK),
        "Was the house not empty?": be(house, "empty", **PAST, **NOT, **ASK),
        "Will they be ready?": be(they, "ready", **FUTURE, **ASK),
        "She is a doctor.": be(she, a("doctor")),
        "We are farmers.": be(we, plural("farmer")),
        "John was not the teacher.": be(john, teacher, **PAST, **NOT),
        "Is he your friend?": be(he, noun("friend", owner=you), **ASK),
        "The cat is in the garden.": be(cat, in_the_garden),
        "Were they in the kitchen?": be(they, in_the_kitchen, **PAST, **ASK),
        "Anna and I are friends.": be(coordinate("and", anna, me), plural("friend")),
        "There is a cat in the garden.": verb("be", in_the_garden, subject=a("cat")),
        "There were two dogs.": verb("be", subject=noun("dog", count="two"), **PAST),
        "Is there a doctor?": verb("be", subject=a("doctor"), **ASK),
        "There will be a storm.": verb("be", subject=a("storm"), **FUTURE),
        "There is no milk.": verb("be", subject=noun("milk", determiner="no")),
    },
    "noun phrases": {
        "A dog followed the cat.": clause(a("dog"), "follow", cat, **PAST),
        "Dogs chase cats.": clause(plural("dog"), "chase", plural("cat")),
        "The cat drinks milk.": clause(cat, "drink", noun("milk")),
        "The cat drank the milk.": clause(cat, "drink", the("milk"), **PAST),
        "She had an idea.": clause(she, "have", a("idea"), **PAST),
        "He bought an expensive car.": clause(he, "buy", a("car", adjective("expensive")), **PAST),
        "I ate a red apple.": clause(me, "eat", a("apple", adjective("red")), **PAST),
        "The women opened the boxes.":
            clause(the("woman", number="Plur"), "open", the("box", number="Plur"), **PAST),
        "These books are expensive.": be(plural("book", determiner="this"), "expensive"),
        "That horse is small.": be(noun("horse", determiner="that"), "small"),
        "Every teacher has a book.":
            clause(noun("teacher", determiner="every"), "have", a("book")),
        "Three birds are singing.": clause(noun("bird", count="three"), "sing", **PROG),
        "My friend helped her.": clause(noun("friend", owner=me), "help", she, **PAST),
        "She washed their car.": clause(she, "wash", noun("car", owner=they), **PAST),
        "His dogs follow him.": clause(plural("dog", owner=he), "follow", he),
        "Our house is small.": be(noun("house", owner=we), "small"),
        "John's cat is hungry.": be(noun("cat", owner=john), "hungry"),
        "They called us.": clause(they, "call", we, **PAST),
        "We called them.": clause(we, "call", they, **PAST),
        "Ada Lovelace wrote a letter.": clause(name("Ada Lovelace"), "write", a("letter"), **PAST),
        "The cat and the dog are sleeping.": clause(coordinate("and", cat, dog), "sleep", **PROG),
        "I bought bread, milk and coffee.":
            clause(me, "buy", coordinate("and", *map(noun, ["bread", "milk", "coffee"])), **PAST),
    },
    "modifiers and complements": {
        "She gave him a book.": clause(she, "give", a("book"), recipient=he, **PAST),
        "I will send the doctor a letter.":
            clause(me, "send", a("letter"), recipient=doctor, **FUTURE),
        "The house is very small.": be(house, adjective("small", adverb("very"))),
        "John is taller than Anna.":
            be(john, adjective("tall", name("Anna", preposition="than"), degree="Cmp")),
        "The car is more expensive.": be(car, adjective("expensive", degree="Cmp")),
        "The youngest child laughed.":
            clause(the("child", adjective("young", degree="Sup")), "laugh", **PAST),
        "He closed the door quietly.": clause(he, "close", door, adverb("quietly"), **PAST),
        "She always helps me.": clause(she, "help", me, adverb("always")),
        "The dogs are playing in the garden.": clause(dogs, "play", None, in_the_garden, **PROG),
        "We flew from Paris.": clause(we, "fly", None, name("Paris", preposition="from"), **PAST),
        "We flew to Paris.": clause(we, "fly", None, name("Paris", preposition="to"), **PAST),
        "They arrived yesterday.": clause(they, "arrive", None, noun("yesterday"), **PAST),
        "She picked up the book.": clause(she, "pick up", the("book"), **PAST),
        "I want to dance.": verb("want", subject=me, complement=verb("dance")),
        "He did not try to open the door.":
            verb("try", subject=he, complement=verb("open", object=door), **PAST, **NOT),
        "She asked me to call the doctor.":
            clause(she, "ask", me, complement=verb("call", object=doctor), **PAST),
        "I know that she is happy.":
            verb("know", subject=me, complement=be(she, "happy", conjunction="that")),
        "He said that the dogs had escaped.":
            clause(he, "say", clause(dogs, "escape", conjunction="that", **PAST, **PERF), **PAST),
        "We smiled because he danced.":
            clause(we, "smile", None, clause(he, "dance", conjunction="because", **PAST), **PAST),
        "The teacher who helped me is kind.":
            be(the("teacher", verb("help", object=me, **PAST)), "kind"),
        "I read the letter that she wrote.":
            clause(me, "read", the("letter", clause(she, "write", **PAST)), **PAST),
        "She opened the door and smiled.":
            coordinate("and", clause(she, "open", door, **PAST), verb("smile")),
    },
}
# fmt: on
