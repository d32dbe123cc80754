"""The words of generated English sentences, by the slots that they can fill."""


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


def _pairs(text: str) -> dict[str, str]:
    return dict(item.split(":") for item in text.split())


PEOPLE = _words("""
    actor agent architect artist aunt author baby baker boss boy brother builder captain child
    clerk coach cook cousin customer dancer daughter dentist director driver editor engineer
    explorer father fisherman gentleman girl grandchild guard guest heir hero husband inspector
    judge king lady lawyer man manager mayor mother musician nephew nurse officer owner painter
    passenger person poet policeman priest queen sailor scientist secretary singer sister soldier
    son stranger student thief tourist uncle visitor waiter wife witness woman worker writer
""")
ANIMALS = _words("""
    animal ant bear bee butterfly calf camel cow deer donkey duck eagle elephant fish fox frog
    goat goose insect lion monkey mouse ostrich owl ox pig pony puppy sheep snake tiger wolf
""")
THINGS = _words("""
    album answer apple article bag ball basket battery bell bicycle blanket boat bottle box brush
    bucket bus button camera candle card carpet chair cherry clock coat coin computer copy cup
    diary dish dress egg engine envelope file flag glass hammer hat jacket knife ladder lamp leaf
    loaf machine map match message mirror newspaper onion orange package pencil photo piano
    picture plate potato radio ring rope sandwich scarf shirt shoe story ticket tomato tool tooth
    toy umbrella uniform unit vase wallet watch wheel
""")
MASSES = _words("""
    advice butter cheese coal equipment evidence flour food fruit furniture gold honey ice
    information ink jam juice luggage meat music oil paint rice salt sand silver soap soup sugar
    tea wheat wine wood wool
""")
# Each place with its usual preposition, which an unpinned tree should get.
PLACES = _pairs("""
    airport:at attic:in bank:at barn:in beach:on bedroom:in bridge:on castle:in cave:in cellar:in
    church:in city:in classroom:in corner:in desert:in factory:in farm:on field:in floor:on
    forest:in garage:in hall:in hill:on hospital:in hotel:at island:on library:in market:at
    museum:in office:in restaurant:in road:on roof:on room:in shelf:on shop:in square:in
    station:at street:in table:on tent:in theatre:in tower:in town:in university:at valley:in
    village:in yard:in
""")
FIRST_NAMES = _words("""
    Adam Agnes Alice Amir Ben Carlos Clara Daniel David Elena Emma Frank George Grace Hannah Henry
    Ivan James Julia Kate Leo Lucy Maria Mark Nina Olga Omar Paul Priya Rosa Sam Sarah Victor Yuki
""")

ADJECTIVES = _words("""
    angry bad big brave bright busy calm cheap clean cool dark dirty dry early fat fine funny
    gentle good great heavy hot large light long loud lucky new nice noisy odd old poor pretty
    proud rich rough sad safe sharp short simple slow soft strange strong sweet thick thin tiny
    ugly weak wet wide wild wise
    active ancient anxious attractive awful awkward careless cheerful comfortable curious
    delicate difficult elegant enormous excellent familiar generous helpful honest important
    innocent intelligent modern nervous ordinary patient peaceful pleasant popular powerful
    reliable serious successful unusual useful valuable
""")
MANNER_ADVERBS = _words("""
    angrily badly calmly cheerfully easily eagerly gently happily loudly neatly patiently
    politely proudly quietly safely silently slowly together again
""")
FREQUENCY_ADVERBS = _words("always often usually sometimes rarely also probably")

INTRANSITIVE = _words("""
    agree appear arise awake bleed blush come complain cough crawl creep cry die disappear dream
    drive eat escape fail fall fight flee fly go grin grow hesitate hide hurry jog kneel leap
    leave listen lose march move nod pause play pray read relax rest return ride rise run scream
    shout shrink sigh sing sink sit sleep slide slip sneeze speak spin stand stay stop struggle
    study succeed survive swear swim swing talk think tremble try vanish vote wake walk wander
    weep whisper win worry write
""")
TAKE_THINGS = _words("""
    accept bend bind borrow break bring build burn buy carry catch change check choose collect
    copy count cover cut damage deliver describe destroy dig discover do draw drink drop dry eat
    examine fetch fill find fix forget freeze grab grind hang hide hit hold
    inspect keep lift lose make measure mend mix move need order pack polish prefer prepare pull
    push read receive remove replace return see seek sell send shake share shut split spread
    steal study supply sweep take tear test throw tie touch use want wear weigh win wrap write
""")
TAKE_PEOPLE = _words("""
    admire annoy arrest attack avoid beat bite blame catch choose defend employ feed fight find
    forgive frighten greet hate hear hire hit hug hurt ignore interview join kiss know lead leave
    like love marry meet miss notice overtake pay praise protect punish recognise remember rescue
    respect rob see shoot sting stop strike support surprise teach thank trust understand warn
    watch
""")
DITRANSITIVE = _words("bring give give hand lend offer owe pass promise sell send show throw")
TAKE_INFINITIVES = _words("""
    agree begin choose expect fail forget hope intend learn manage need offer plan prefer pretend
    promise refuse seem try want want wish
""")
TAKE_CLAUSES = _words("""
    admit agree announce assume claim deny discover explain fear feel forget hear hope insist know
    notice realise remember say say suspect think understand
""")
STATIVE = frozenset(_words("be hate know like need owe prefer seem understand want"))
SUBORDINATORS = _words("after although because because before if if since unless until when while")
