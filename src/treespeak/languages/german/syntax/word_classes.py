"""The open-class words that German syntax treats apart. Verbs' own flags are in `flags.toml`."""

from treespeak.grammar.tables import rows, words

# Verbs, adjectives and nouns whose two-way preposition takes the accusative.
ACCUSATIVE_AFTER = {
    "auf": words(
        """warten freuen hoffen achten antworten reagieren verzichten verlassen konzentrieren
        vorbereiten aufpassen beziehen hinweisen klicken zugreifen einigen bewerben wetten vertrauen
        beschränken spezialisieren verschieben erhöhen senken reduzieren überweisen umstellen stolz
        gespannt neugierig böse wütend eifersüchtig neidisch angewiesen Antwort Hoffnung Lust Recht
        Anspruch Blick Aussicht Zugriff Hinweis Rabatt Reaktion Einfluss Antrag Verzicht"""
    ),
    "an": words(
        """denken erinnern glauben gewöhnen schicken senden wenden weiterleiten richten anpassen
        zurückschicken zurücksenden anschließen grenzen appellieren gewöhnt Brief E-Mail Frage
        Erinnerung Gruß"""
    ),
    "über": words(
        """sprechen reden diskutieren berichten informieren nachdenken freuen ärgern beschweren
        lachen schreiben lesen erzählen klagen streiten verhandeln entscheiden abstimmen verfügen
        wundern staunen unterhalten wissen erfahren lernen sagen denken aufregen benachrichtigen
        buchen bestellen bezahlen zahlen gehen springen führen klettern
        froh glücklich traurig erstaunt überrascht enttäuscht verärgert Buch Film Bericht Artikel
        Information Gespräch Diskussion Vortrag Nachricht Beschwerde Freude Überblick Übersicht
        Rechnung Gutschein Sieg Geschichte Vertrag Entscheidung Kontrolle Brücke"""
    ),
    "in": words(
        "investieren verlieben übersetzen umwandeln verwandeln verliebt Investition Einblick"
    ),
}
# With these, a person after "an" receives something, and a place is where it happens.
TRANSFERS = words(
    """schreiben liefern verkaufen versenden überweisen zahlen spenden vermieten übergeben
    Nachricht Lieferung"""
)
# One waits on these, not for them.
SURFACES = words("Bahnsteig Parkplatz Straße Flur Platz Terrasse Brücke Hof Bank Flughafen Bahnhof")
# Verbs that take no plain object, with the preposition that stands for one.
PREPOSITION_OF = dict(
    rows(
        """teilnehmen an, verzichten auf, hoffen auf, reagieren auf, zugreifen auf, zweifeln an,
        nachdenken über, verfügen über, profitieren von, sorgen für, aufpassen auf, denken an,
        warten auf, träumen von, abhängen von, basieren auf, beruhen auf, appellieren an,
        hinweisen auf, klagen über, lachen über, protestieren gegen, staunen über, streben nach,
        trauern um, verstoßen gegen, zurückgreifen auf, neigen zu, grenzen an"""
    )
)
# Of those, the verbs that take a plain object in a narrow sense, with the nouns that show it.
PLAIN_OBJECTS = {
    "warten": words(
        """Maschine Anlage Gerät Motor Heizung Server Software System Aufzug Flugzeug Fahrzeug
        Bremse Drucker Pumpe Turbine Netzwerk Datenbank"""
    ),
    "denken": words("Gedanke es das dies was etwas nichts alles dasselbe"),
    "träumen": words("Traum es das dies was etwas nichts alles dasselbe"),
    "abhängen": words("Bild Verfolger Konkurrenz Konkurrent Gegner Anhänger Wäsche"),
    "neigen": words("Kopf Haupt Glas"),
    "lachen": words("Träne"),
    "klagen": words("Leid Not"),
    "verstoßen": words("Sohn Tochter Kind Frau"),
}
# Without a phrase that has this preposition, the verb has another sense or none.
REQUIRED_PREPOSITIONS = frozenset(
    (verb, preposition)
    for preposition, verbs in {
        "von": "ausgehen abhängen handeln stammen absehen",
        "zu": "gehören zählen führen neigen kommen werden machen bringen erklären",
        "aus": "bestehen stammen resultieren zusammensetzen",
        "auf": "basieren beruhen bestehen beziehen belaufen setzen zurückführen stoßen verlassen",
        "in": "bestehen verwandeln umwandeln geraten",
        "um": "handeln gehen kümmern",
        "über": "verfügen erstrecken",
        "für": "sorgen halten stehen",
        "mit": "rechnen befassen",
        "an": "grenzen wenden",
        "gegen": "richten verstoßen",
        "als": "gelten dienen bezeichnen erweisen ansehen fungieren",
    }.items()
    for verb in verbs.split()
)
REFLEXIVE_PREPOSITION_OF = dict(
    rows(
        """interessieren für, kümmern um, erinnern an, gewöhnen an, verlassen auf, bedanken für,
        konzentrieren auf, beschweren über, ärgern über, verlieben in, freuen über, bewerben um"""
    )
)
# Verbs whose clause is announced in the main one: "Er besteht darauf, zu zahlen."
CORRELATE_OF = dict(
    rows(
        """bestehen auf, verzichten auf, achten auf, warten auf, verlassen auf, träumen von,
        ausgehen von, rechnen mit, sorgen für, kümmern um, gewöhnen an, hinweisen auf, neigen zu,
        beitragen zu, nachdenken über, zweifeln an, konzentrieren auf"""
    )
)
# Verbs whose object is dative when a clause follows it.
DATIVE_BEFORE_CLAUSE = words(
    """erlauben verbieten empfehlen befehlen versprechen sagen erzählen mitteilen erklären schreiben
    anbieten vorschlagen ermöglichen gestatten versichern bestätigen zeigen melden beibringen"""
)
# Their zu-infinitive stays in their own clause, with no comma.
RAISING = words("scheinen brauchen pflegen haben sein")
VERBS_OF_PLACE = words("sein bleiben wohnen leben liegen stehen sitzen hängen befinden")
# What schaffen creates, rather than manages.
CREATIONS = words(
    """Arbeitsplatz Stelle Job Platz Raum Möglichkeit Grundlage Voraussetzung Werk Kunstwerk
    Klarheit Vertrauen Ordnung Anreiz Lösung Wohnraum"""
)
WEATHER = words("regnen schneien hageln donnern blitzen nieseln dämmern stürmen")
QUESTION_VERBS = words(
    """fragen wissen erklären zeigen prüfen überprüfen verstehen erfahren überlegen entscheiden
    herausfinden vergessen erinnern sehen erzählen mitteilen beschreiben sagen schreiben melden
    entdecken hören bestimmen klären berichten nachfragen merken erkennen erkundigen"""
)
OBJECT_CONTROL = words(
    """bitten erlauben verbieten empfehlen raten zwingen auffordern überreden helfen lassen einladen
    befehlen ermutigen beauftragen sehen hören"""
)
MODALS = words("können müssen dürfen sollen wollen mögen möchten")
# A modal as people often give it, with its lemma and whether it is the past subjunctive.
UNREAL_MODALS = dict(
    rows("könnte können, müsste müssen, dürfte dürfen, sollte sollen, möchte mögen")
)
PRESENT_MODALS = dict(rows("kann können, muss müssen, darf dürfen, soll sollen, will wollen"))

DAYS = words(
    """Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonnabend Sonntag Wochenende Morgen
    Vormittag Mittag Nachmittag Abend"""
)
MONTHS = words(
    """Januar Februar März April Mai Juni Juli August September Oktober November Dezember Frühling
    Frühjahr Sommer Herbst Winter"""
)
TIME_NOUNS = (
    DAYS
    | MONTHS
    | words(
        """Sekunde Minute Stunde Tag Nacht Woche Monat Quartal Jahr Jahrzehnt Jahrhundert Saison Uhr
        Zeit Mal Moment Mitternacht Weihnachten Ostern Werktag Feiertag Halbzeit Pause Ferien"""
    )
)
TIME_PREPOSITIONS = words("seit während bis ab")
CAUSE_PREPOSITIONS = words("wegen trotz aufgrund infolge dank laut angesichts")
# After a number these stay singular: 3 Euro.
UNITS = words(
    "Euro Dollar Cent Pfund Prozent Grad Kilo Kilogramm Gramm Stück Uhr Watt Gigabyte Megabyte Paar"
)
CONTAINERS = UNITS | words(
    """Tasse Glas Flasche Dose Packung Kiste Tüte Scheibe Portion Liter Meter Menge Sack Becher
    Schachtel Teller Löffel Tonne Kanne Karton Kasten Gruppe Art Tafel"""
)

# Adverbs by their place in the middle field. Any other is taken for one of manner.
LINKING_ADVERBS = words(
    "deshalb deswegen daher darum trotzdem dennoch außerdem dann danach anschließend zuerst sonst"
)
SENTENCE_ADVERBS = words(
    """bitte leider vielleicht wahrscheinlich hoffentlich natürlich sicherlich offenbar vermutlich
    eigentlich wohl doch ja also jedoch allerdings glücklicherweise möglicherweise bestimmt"""
)
TIME_ADVERBS = LINKING_ADVERBS | words(
    """heute gestern morgen übermorgen vorgestern jetzt nun damals früher später zurzeit derzeit
    momentan bisher inzwischen kürzlich neulich morgens mittags abends nachts vormittags nachmittags
    montags dienstags mittwochs donnerstags freitags samstags sonntags werktags gerade bald
    heute_Abend heute_Morgen morgen_früh gestern_Abend diesmal zunächst"""
)
PHASE_ADVERBS = words(
    "schon bereits noch erst endlich wieder auch nur fast immer_noch gar überhaupt"
)
HABIT_ADVERBS = words(
    """immer oft häufig manchmal meistens selten regelmäßig täglich wöchentlich monatlich jährlich
    gern gerne"""
)
PLACE_ADVERBS = words(
    """hier dort da oben unten draußen drinnen links rechts vorne hinten überall zu_Hause nach_Hause
    dorthin hierher geradeaus weg zurück"""
)
FOCUS_ADVERBS = words(
    """nur auch sogar fast etwa ungefähr mindestens höchstens genau knapp rund erst schon noch
    besonders"""
)

# Adjectives in the order in which they stand before a noun. Any other goes after those of age.
ADJECTIVE_ORDER: tuple[frozenset[str], ...] = (
    words("ander erst zweit dritt letzt nächst weiter ganz einzig eigen folgend"),
    words("schön gut schlecht nett hübsch toll wunderbar herrlich lecker interessant wichtig"),
    words("groß klein lang kurz hoch breit dick dünn riesig winzig schwer"),
    words("alt neu jung modern frisch"),
    frozenset(),
    words("rot blau grün gelb schwarz weiß grau braun rosa lila bunt golden silbern"),
    words(
        """deutsch hölzern digital technisch französisch italienisch spanisch englisch europäisch
        japanisch chinesisch amerikanisch"""
    ),
)
