"""What English verbs ask of their objects, recipients and complements."""

from treespeak.grammar.tables import rows, words

# A recipient can stand before the object with no preposition.
DITRANSITIVE = words("""
    allow ask assign award bake book bring build buy charge cook cost deny e-mail email fax feed
    find fine forward get give grant guarantee hand leave lend loan mail make offer order owe pass
    pay post pour promise read refund refuse reserve save sell send serve show sing teach tell text
    throw wish write
""")
ONLY_DITRANSITIVE = words("allow ask charge cost deny fine refuse wish")
FOR_RECIPIENT = words("""
    bake book build buy choose cook create fetch find get make order pour prepare reserve save
""")
# With no object, a recipient needs no preposition.
ADDRESSING = words("""
    advise allow answer ask assure call charge convince e-mail email feed help inform instruct
    notify order pay permit persuade phone promise remind serve show teach tell text thank warn
""")
OBJECT_CONTROL = ADDRESSING - words("promise show") | words("""
    cause enable encourage force forbid hear invite let make prevent require see urge watch
""")
SUBJECT_CONTROL = words("promise vow")
QUESTIONING = words("""
    ask check choose confirm decide describe determine discover explain find_out forget guess know
    learn matter notice realise realize remember see show specify teach tell understand verify
    wonder
""")
BARE_INFINITIVE = words("feel hear help let make notice see watch")
GERUND = words("""
    admit anticipate appreciate avoid complete consider delay deny discuss dislike enjoy finish
    give_up imagine involve keep keep_on mention mind miss postpone practice practise quit recall
    recommend resist risk spend stop suggest go_on carry_on put_off end_up look_forward_to
    worth busy
""")
# A gerund complement takes this preposition.
BEFORE_GERUND = dict(
    rows("""
    accuse of, apologise for, apologize for, blame for, concentrate on, congratulate on,
    discourage from, dream of, focus on, insist on, object to, prevent from, prohibit from,
    refrain from, succeed in, suspect of, thank for, think about, capable of, fond of, good at,
    interested in, responsible for, tired of
    """)
)
TO_GERUND = words("accustomed commit committed contribute devote object opposed prior used")
# An object takes this preposition.
BEFORE_OBJECT = dict(
    rows("""
    belong to, comply with, consist of, depend on, insist on, listen to, look at, object to,
    participate in, refer to, rely on, reply to, respond to, subscribe to, wait for
    """)
)
# The subject of the complement is an object, and its verb an infinitive: "wants her to leave".
RAISING = words("allow cause enable force let like love need prefer want")
MANDATIVE = words("ask demand propose recommend request require urge")

_PARTICLES = words("apart around aside away back down in off on out over through together up")
_PREPOSITIONAL = words("""
    believe_in call_on click_on comment_on concentrate_on count_on decide_on depend_on focus_on
    get_in get_off get_on get_over get_around go_over go_through insist_on invest_in live_on
    look_through participate_in pick_on rely_on result_in run_through specialise_in specialize_in
    succeed_in agree_on watch_over work_on step_on climb_up walk_through
""")


def is_separable(lemma: str) -> bool:
    """Whether a pronoun goes before this verb's particle: "pick it up", but "rely on it"."""
    _, *rest = lemma.split()
    return len(rest) == 1 and rest[0] in _PARTICLES and lemma not in _PREPOSITIONAL
