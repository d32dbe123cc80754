"""The classes of English modifiers, which settle their places and their order."""

import re

from treespeak.grammar.phrases import Phrase
from treespeak.grammar.tables import words

# Adverbs that stand by the first auxiliary. Those outside the negation come before its "not".
OUTSIDE_NEGATION = words("""
    actually also apparently certainly clearly definitely probably simply sometimes still
""")
MEDIAL = OUTSIDE_NEGATION | words("""
    almost already always barely constantly currently even eventually ever finally frequently
    generally hardly just merely nearly never no_longer normally occasionally often only rarely
    really recently scarcely seldom typically usually accidentally strongly kindly quite
""")
SENTENTIAL = words("""
    consequently fortunately frankly furthermore hopefully however luckily meanwhile moreover
    nevertheless otherwise sadly surprisingly therefore unfortunately maybe perhaps
""")
NEGATIVE = words("never rarely seldom hardly scarcely no_longer")
AFTER_NOUN = words("""
    above abroad ago ahead alone away below downstairs else here inside nearby outside there today
    tomorrow too upstairs yesterday enough
""")
DAYS = words("Monday Tuesday Wednesday Thursday Friday Saturday Sunday")
MONTHS = words("""
    January February March April May June July August September October November December
""")
DEICTIC = words("yesterday today tomorrow tonight")
_PERIODS = words("""
    second minute hour day week fortnight month quarter year decade century morning afternoon
    evening night noon midnight dawn dusk weekend weekday spring summer autumn fall winter season
    time moment while date deadline breakfast lunch dinner Christmas Easter
""")
_TIME_ADVERBS = DEICTIC | words("""
    again afterwards ago anymore daily early earlier forever immediately late lately later monthly
    now shortly soon then too twice once weekly yearly yet annually overnight
""")
_PLACE_ADVERBS = words("""
    abroad anywhere away back downstairs everywhere here home inside nowhere outside somewhere
    there upstairs
""")
_TIME_PREPOSITIONS = words("after before during since till until within")
_PREPOSITION_RANKS = {"of": 0.5, "than": 0.6, "as": 0.7, "from": 2.0, "out of": 2.0, "via": 2.7}
_PREPOSITION_RANKS |= dict.fromkeys(words("to into onto towards toward"), 2.5)
_PREPOSITION_RANKS |= dict.fromkeys(words("with about for by without"), 3.0)
_PREPOSITION_RANKS |= dict.fromkeys(words("because_of due_to despite in_spite_of thanks_to"), 7.0)

# From the article to the noun: place in a series, opinion, size, age, shape, colour, and so on.
_ADJECTIVE_CLASSES = [
    """first second third last next other same only previous following former remaining own few
    many several much""",
    """amazing awful bad beautiful best charming cheap clever comfortable cute delicious difficult
    easy elegant excellent expensive famous fantastic favorite favourite friendly good gorgeous
    great handsome horrible important interesting lovely nice perfect popular pretty silly simple
    strange terrible ugly useful wonderful""",
    "big enormous giant huge large long massive short small tall tiny vast wide narrow deep",
    "little",
    "",
    "ancient antique elderly modern new old recent young fresh",
    "circular flat oval rectangular round square triangular",
    "bright dark light pale",
    "beige black blue brown golden gray green grey orange pink purple red silver white yellow",
]
_ADJECTIVE_RANKS = {w: rank for rank, each in enumerate(_ADJECTIVE_CLASSES) for w in each.split()}
_MATERIALS = words("ceramic cotton leather metal plastic silk steel stone wooden woolen woollen")
_UNCLASSED, _ORIGIN, _MATERIAL, _KIND, _NOUN = 4, 9, 10, 11, 12


def is_time(phrase: Phrase) -> bool:
    phrase = phrase.first
    unit = str(phrase.node.options.get("unit", "")).rpartition("-")[2]
    if phrase.value == "measure":
        return unit in _PERIODS and "-per-" not in str(phrase.node.options["unit"])
    start = phrase.lemma.partition(" ")[0]
    named = start in DAYS or start in MONTHS or re.fullmatch("(1[5-9]|20)[0-9]{2}", phrase.lemma)
    noun = phrase.lemma.rpartition(" ")[2]
    return bool(phrase.value in ("date", "time") or named or noun in _PERIODS or noun in DEICTIC)


def adjunct_rank(phrase: Phrase) -> float:
    """Manner, direction, place, time, then cause and clauses."""
    first = phrase.first
    preposition = phrase.preposition or first.preposition
    if first.kind == "clause":
        return 9 if phrase.is_finite else 8
    if first.lemma in _TIME_ADVERBS and not preposition:
        return 6.5 if first.lemma in ("too", "yet") else 5.9 + 0.2 * (first.lemma in DEICTIC)
    if first.lemma in _PLACE_ADVERBS and not preposition:
        return 0.8 if first.lemma in ("home", "back", "away") else 1.5
    if not phrase.is_nominal:
        return 1
    if first.value == "time" and not preposition:
        return 6.2
    if is_time(phrase) or preposition in _TIME_PREPOSITIONS:
        return {"for": 5, "from": 5.5, "to": 5.6, "until": 6.3, "at": 6.2}.get(preposition, 6)
    return _PREPOSITION_RANKS.get(preposition, 4)


def attribute_rank(phrase: Phrase) -> float:
    first = phrase.first
    lemma = first.lemma
    if first.kind != "adjective":
        return _NOUN
    if first.value == "ordinal":
        return 0
    if first.degree:
        return 0.5
    if lemma in _ADJECTIVE_RANKS:
        return _ADJECTIVE_RANKS[lemma]
    if lemma[0].isupper() or lemma in _MATERIALS:
        return _ORIGIN if lemma[0].isupper() else _MATERIAL
    return _KIND if re.search("..(al|ic|ar)$", lemma) else _UNCLASSED
