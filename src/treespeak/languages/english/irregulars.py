"""What the English dictionary's sources lack or get wrong."""

from treespeak.grammar.tables import rows, words

_PLURALS = """
    person people, child children, man men, woman women, foot feet, tooth teeth, goose geese,
    mouse mice, louse lice, ox oxen, penny pennies, die dice, quiz quizzes, leaf leaves,
    loaf loaves, calf calves, half halves, shelf shelves, wolf wolves, thief thieves, elf elves,
    knife knives, life lives, wife wives, scarf scarves, hoof hooves, self selves, sheaf sheaves,
    criterion criteria, phenomenon phenomena, datum data, medium media, bacterium bacteria,
    curriculum curricula, stratum strata, erratum errata, addendum addenda, millennium millennia,
    cactus cacti, fungus fungi, nucleus nuclei, radius radii, stimulus stimuli, alumnus alumni,
    locus loci, genus genera, corpus corpora, alga algae, larva larvae, vertebra vertebrae,
    matrix matrices, vertex vertices, appendix appendices, axis axes, basis bases, crisis crises,
    analysis analyses, thesis theses, hypothesis hypotheses, diagnosis diagnoses, oasis oases,
    parenthesis parentheses, synopsis synopses, potato potatoes, tomato tomatoes, hero heroes,
    echo echoes, veto vetoes, torpedo torpedoes, volcano volcanoes, mosquito mosquitoes,
    tornado tornadoes, mango mangoes, cargo cargoes, domino dominoes, embargo embargoes, go goes,
    stomach stomachs, monarch monarchs, epoch epochs, tech techs, passerby passersby,
    salesperson salespeople, spokesperson spokespeople, businessperson businesspeople,
    chairperson chairpersons, grandchild grandchildren, schoolchild schoolchildren,
    lemma lemmas, serum serums, sternum sternums, plexus plexuses, sanctum sanctums,
    thesaurus thesauruses, draughtsman draughtsmen, ploughman ploughmen, tetanus tetanuses,
    nebula nebulae, pupa pupae, layperson laypeople,
    app apps, grown-up grown-ups, drive-in drive-ins, user users, login logins, emoji emojis
"""
_UNCHANGED = words("""
    sheep deer fish moose swine bison salmon trout cod tuna shrimp squid aircraft spacecraft
    hovercraft offspring series species means crossroads headquarters barracks chassis corps
    reindeer goldfish shellfish jellyfish yen yuan hertz staff data media dice
""")
_VERBS = """
    be was been being is, have had had having has, do did done doing does, get got got getting gets,
    lie lay lain lying lies, fit fit fit fitting fits, prove proved proven proving proves,
    show showed shown showing shows, wake woke woken waking wakes, light lit lit lighting lights,
    speed sped sped speeding speeds, quit quit quit quitting quits, bet bet bet betting bets,
    bid bid bid bidding bids, cost cost cost costing costs, shine shone shone shining shines,
    wind wound wound winding winds, weave wove woven weaving weaves, bear bore borne bearing bears,
    kneel knelt knelt kneeling kneels, sew sewed sewn sewing sews, spit spat spat spitting spits,
    forecast forecast forecast forecasting forecasts, input input input inputting inputs,
    broadcast broadcast broadcast broadcasting broadcasts, strike struck struck striking strikes,
    output output output outputting outputs, sync synced synced syncing syncs,
    text texted texted texting texts, debug debugged debugged debugging debugs,
    format formatted formatted formatting formats, run ran run running runs,
    program programmed programmed programming programs, shave shaved shaved shaving shaves,
    mimic mimicked mimicked mimicking mimics, thrive thrived thrived thriving thrives,
    login logged_in logged_in logging_in logs_in, tar tarred tarred tarring tars,
    overspend overspent overspent overspending overspends,
    reprogram reprogrammed reprogrammed reprogramming reprograms,
    bide bided bided biding bides, forgo forwent forgone forgoing forgoes,
    sublet sublet sublet subletting sublets, typeset typeset typeset typesetting typesets,
    underlay underlaid underlaid underlaying underlays,
    torpedo torpedoed torpedoed torpedoing torpedoes
"""
_GRADES = """
    good better best, well better best, bad worse worst, badly worse worst, ill worse worst,
    far farther farthest, little less least, many more most, much more most, early earlier earliest,
    less less least,
    clever cleverer cleverest, quiet quieter quietest, narrow narrower narrowest,
    shallow shallower shallowest, simple simpler simplest, gentle gentler gentlest,
    humble humbler humblest, noble nobler noblest, subtle subtler subtlest,
    yellow yellower yellowest, mellow mellower mellowest,
    lovely lovelier loveliest, lonely lonelier loneliest, lively livelier liveliest,
    shy shyer shyest, sly slyer slyest, cruel crueler cruelest
"""
_UNGRADED = words(
    "wrong right real fun like just giant prior dual prone worth apt bored tired pleased used lost"
)

_GRADED = {lemma: {"Cmp": more, "Sup": most} for lemma, more, most in rows(_GRADES)}
_GRADED |= {lemma: {} for lemma in _UNGRADED}
FORMS: dict[str, dict[str, dict[str, str]]] = {
    "NOUN": {lemma: {"Plur": form} for lemma, form in rows(_PLURALS)}
    | {lemma: {"Plur": lemma} for lemma in _UNCHANGED},
    "VERB": {
        lemma: dict(zip(("Past", "Part", "Ger", "Third"), forms, strict=True))
        for lemma, *forms in rows(_VERBS)
    },
    "ADJ": _GRADED | {"little": {"Cmp": "littler", "Sup": "littlest"}},
    "ADV": _GRADED,
}
