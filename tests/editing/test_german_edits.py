import pytest
from brief_parses import conllu_of, edited, tree_of

import treespeak
from treespeak import TreespeakError
from treespeak.build import adverb, pronoun

CALLS = """Der/DET/2/det/der Kunde/NOUN/3/nsubj/Kunde/Nom,Masc,Sing
ruft/VERB/0/root/rufen/Fin,Ind,Pres,3,Sing einen/DET/6/det/ein neuen/ADJ/6/amod/neu
Techniker/NOUN/3/obj/Techniker/Acc,Masc,Sing an/ADP/3/compound:prt ./PUNCT/3/punct"""
COMPLAINED = """Gestern/ADV/6/advmod hat/AUX/6/aux/haben/Fin,Ind,Pres,3,Sing sich/PRON/6/obj
der/DET/5/det Gast/NOUN/6/nsubj/Gast/Nom,Masc,Sing beschwert/VERB/0/root/beschweren/Part
./PUNCT/6/punct"""
KNOWS = """Ich/PRON/2/nsubj/ich/1,Sing weiß/VERB/0/root/wissen/Fin,Ind,Pres,1,Sing ,/PUNCT/7/punct
dass/SCONJ/7/mark der/DET/6/det Zug/NOUN/7/nsubj/Zug/Nom,Masc,Sing
ankommt/VERB/2/ccomp/ankommen/Fin,Ind,Pres,3,Sing ./PUNCT/2/punct"""
SIGNED = """Der/DET/2/det/der Brief/NOUN/7/nsubj:pass/Brief/Nom,Masc,Sing
wurde/AUX/7/aux:pass/werden/Fin,Ind,Past,3,Sing vom=2 von/ADP/6/case dem/DET/6/det/der
Studenten/NOUN/7/obl:agent/Student/Dat,Masc,Sing unterschrieben/VERB/0/root/unterschreiben/Part
./PUNCT/7/punct"""
SINGS = """Die/DET/2/det/der Frau/NOUN/7/nsubj/Frau/Nom,Fem,Sing ,/PUNCT/5/punct
die/PRON/5/nsubj/der/Rel,Nom singt/VERB/2/acl:relcl/singen/Fin,Ind,Pres,3,Sing ,/PUNCT/5/punct
lacht/VERB/0/root/lachen/Fin,Ind,Pres,3,Sing und/CCONJ/9/cc
tanzt/VERB/7/conj/tanzen/Fin,Ind,Pres,3,Sing ./PUNCT/7/punct"""
SOLD = """1832/NUM/2/obl verkaufte/VERB/0/root/verkaufen/Fin,Ind,Past,3,Sing er/PRON/2/nsubj
es/PRON/2/obj ./PUNCT/2/punct"""

DOCTOR = """Sie/PRON/3/nsubj/sie/3,Sing ist/AUX/3/cop/sein/Fin,Ind,Pres,3,Sing
Ärztin/NOUN/0/root/Ärztin/Nom,Fem,Sing ./PUNCT/3/punct"""
TITLED = """Dann/ADV/2/advmod sprach/VERB/0/root/sprechen/Fin,Ind,Past,3,Sing
Trainer/NOUN/2/nsubj/Trainer/Nom,Masc,Sing Roth/PROPN/3/appos ./PUNCT/2/punct"""
COSTS = """Es/PRON/2/nsubj kostet/VERB/0/root/kosten/Fin,Ind,Pres,3,Sing 2/NUM/4/nummod
Millionen/NOUN/5/nmod/Million/Plur Euro/NOUN/2/obj/Euro/Acc,Sing ./PUNCT/2/punct"""
WASH = """Ich/PRON/2/nsubj/ich/1,Sing wasche/VERB/0/root/waschen/Fin,Ind,Pres,1,Sing
mich/PRON/2/obj/ich/Acc ./PUNCT/2/punct"""
BOTH = """Wir/PRON/5/nsubj/wir/1,Plur haben/AUX/5/aux/haben/Fin,Ind,Pres,1,Plur den/DET/4/det/der
Zaun/NOUN/5/obj/Zaun/Acc,Masc,Sing gestrichen/VERB/0/root/streichen/Part und/CCONJ/8/cc
Holz/NOUN/8/obj/Holz/Acc,Neut,Sing gekauft/VERB/5/conj/kaufen/Part ./PUNCT/5/punct"""
WHO = """Wer/PRON/2/nsubj/wer/Int,Nom holt/VERB/0/root/holen/Fin,Ind,Pres,3,Sing den/DET/4/det/der
Arzt/NOUN/2/obj/Arzt/Acc,Masc,Sing ?/PUNCT/2/punct"""
SEVERAL = """Mehrere/DET/2/det/mehrere Gäste/NOUN/3/nsubj/Gast/Nom,Masc,Plur
wußten/VERB/0/root/wissen/Fin,Ind,Past,3,Plur es/PRON/3/obj ./PUNCT/3/punct"""
PRICE = """Der/DET/2/det/der Preis/NOUN/5/nsubj/Preis/Nom,Masc,Sing neuer/ADJ/4/amod/neu
Räder/NOUN/2/nmod/Rad/Gen,Neut,Plur hängt/VERB/0/root/hängen/Fin,Ind,Pres,3,Sing von/ADP/7/case
uns/PRON/5/obl/wir/Dat ab/ADP/5/compound:prt ./PUNCT/5/punct"""
SEEMS = """Er/PRON/2/nsubj wirkt/VERB/0/root/wirken/Fin,Ind,Pres,3,Sing
erholt/VERB/2/xcomp/erholen/Part ,/PUNCT/5/punct besonders/ADV/6/advmod
heute/ADV/2/advmod ./PUNCT/2/punct"""
EXAMPLES = """Beispiele/NOUN/4/nsubj/Beispiel/Nom,Neut,Plur sind/AUX/4/cop/sein/Fin,Ind,Pres,3,Plur
die/DET/4/det/der Alpen/PROPN/0/root/Alpen/Nom,Plur ./PUNCT/4/punct"""
PLEASED = """Uns/PRON/2/obl:arg/wir/Dat gefiel/VERB/0/root/gefallen/Fin,Ind,Past,3,Sing
der/DET/4/det Film/NOUN/2/nsubj/Film/Nom,Masc,Sing ./PUNCT/2/punct"""


@pytest.mark.parametrize(
    ("parse", "edit", "expected"),
    [
        (CALLS, {"tense": "Past"}, "Der Kunde rief einen neuen Techniker an."),
        (CALLS, {"tense": "Fut"}, "Der Kunde wird einen neuen Techniker anrufen."),
        (CALLS, {"aspect": "Perf"}, "Der Kunde hat einen neuen Techniker angerufen."),
        (CALLS, {"mood": "Nec"}, "Der Kunde muss einen neuen Techniker anrufen."),
        (CALLS, {"negated": True}, "Der Kunde ruft keinen neuen Techniker an."),
        (CALLS, {"question": True}, "Ruft der Kunde einen neuen Techniker an?"),
        (CALLS, {"voice": "passive"}, "Ein neuer Techniker wird vom Kunden angerufen."),
        (CALLS, {"lemma": "helfen"}, "Der Kunde hilft einem neuen Techniker."),
        (CALLS, {"at": "Kunde", "number": "Plur"}, "Die Kunden rufen einen neuen Techniker an."),
        (CALLS, {"at": "Techniker", "number": "Plur"}, "Der Kunde ruft neue Techniker an."),
        (CALLS, {"at": "Kunde", "gender": "Fem"}, "Die Kundin ruft einen neuen Techniker an."),
        (CALLS, {"add": [adverb("heute")]}, "Der Kunde ruft heute einen neuen Techniker an."),
        (COMPLAINED, {"tense": "Past"}, "Gestern hatte sich der Gast beschwert."),
        (COMPLAINED, {"aspect": None, "tense": "Past"}, "Gestern beschwerte sich der Gast."),
        (COMPLAINED, {"negated": True}, "Gestern hat sich der Gast nicht beschwert."),
        (COMPLAINED, {"question": True}, "Hat sich der Gast gestern beschwert?"),
        (COMPLAINED, {"drop": ["gestern"]}, "Der Gast hat sich beschwert."),
        (COMPLAINED, {"subject": pronoun("wir")}, "Gestern haben wir uns beschwert."),
        (KNOWS, {"at": "ankommen", "tense": "Fut"}, "Ich weiß, dass der Zug ankommen wird."),
        (KNOWS, {"at": "ankommen", "aspect": "Perf"}, "Ich weiß, dass der Zug angekommen ist."),
        (KNOWS, {"negated": True}, "Ich weiß nicht, dass der Zug ankommt."),
        (SIGNED, {"voice": "active"}, "Der Student unterschrieb den Brief."),
        (SIGNED, {"tense": "Fut"}, "Der Brief wird vom Studenten unterschrieben werden."),
        (SINGS, {"at": "Frau", "number": "Plur"}, "Die Frauen, die singen, lachen und tanzen."),
        (SINGS, {"at": "Frau", "lemma": "Kind"}, "Das Kind, das singt, lacht und tanzt."),
        (SOLD, {"question": True}, "Verkaufte er es 1832?"),
        (SINGS, {"tense": "Fut"}, "Die Frau, die singt, wird lachen und tanzen."),
        (DOCTOR, {"negated": True}, "Sie ist keine Ärztin."),
        (TITLED, {"negated": True}, "Dann sprach Trainer Roth nicht."),
        (COSTS, {"negated": True}, "Es kostet nicht 2 Millionen Euro."),
        (
            BOTH,
            {"voice": "passive"},
            "Der Zaun ist von uns gestrichen worden und wir haben Holz gekauft.",
        ),
        (WHO, {"voice": "passive"}, "Von wem wird der Arzt geholt?"),
        (SEVERAL, {"at": "Gast", "number": "Sing"}, "Ein Gast wußte es."),
        (PRICE, {"drop": ["neu"]}, "Der Preis von Rädern hängt von uns ab."),
        (SEEMS, {"tense": "Fut"}, "Er wird erholt wirken, besonders heute."),
        (PLEASED, {"question": True}, "Gefiel uns der Film?"),
    ],
)
def test_an_edit_changes_only_what_it_must(parse, edit, expected):
    assert edited(parse, "de", **edit) == expected


@pytest.mark.parametrize(
    ("parse", "edit", "reason"),
    [
        (COMPLAINED, {"voice": "passive"}, "no object|reflexive"),
        (EXAMPLES, {"at": "Beispiel", "number": "Sing"}, "name of one"),
        (KNOWS, {"at": "ankommen", "question": True}, "subordinate"),
        (CALLS, {"aspect": "Prog"}, "one of Perf"),
        (CALLS, {"drop": ["Kunde"]}, "without a subject"),
        (WASH, {"voice": "passive"}, "no object|reflexive"),
        (TITLED, {"at": "Trainer", "number": "Plur"}, "name of one"),
        (PRICE, {"drop": ["wir"]}, "needs the phrase"),
    ],
)
def test_an_edit_that_cannot_be_made_is_refused(parse, edit, reason):
    with pytest.raises(TreespeakError, match=reason):
        edited(parse, "de", **edit)


def test_spacy_s_german_labels_tell_the_language():
    dump = conllu_of(
        """Der/DET/2/nk/der Hund/NOUN/3/sb/Hund/Nom,Masc,Sing
        bellt/VERB/0/ROOT/bellen/Fin,Ind,Pres,3,Sing ./PUNCT/3/punct"""
    )
    [tree] = treespeak.read_parses(dump)
    tree.set(tense="Past")
    assert treespeak.load("de")(tree).text == "Der Hund bellte."
    with pytest.raises(TreespeakError, match="read as 'de'"):
        treespeak.load("en")(tree)


def test_a_first_verb_with_no_subject_is_in_the_first_person():
    parse = """Habe/AUX/3/aux/haben/Fin,Sub,3,Sing Holz/NOUN/3/obj/Holz/Acc,Neut,Sing
    gekauft/VERB/0/root/kaufen/Part ./PUNCT/3/punct"""
    assert edited(parse, "de", tense="Past") == "Hatte Holz gekauft."


def test_a_pronoun_that_is_tagged_as_a_noun_takes_its_case():
    parse = """Nur/ADV/3/advmod beide/NOUN/3/nsubj/beide/Nom,Plur
    öffnen/VERB/0/root/öffnen/Fin,Ind,Pres,3,Plur den/DET/5/det/der
    Schrank/NOUN/3/obj/Schrank/Acc,Masc,Sing ./PUNCT/3/punct"""
    assert edited(parse, "de", voice="passive") == "Der Schrank wird nur von beiden geöffnet."


# Parses with few features, and with the mistakes that taggers make.
ORDERED = """Gestern/ADV/2/advmod las/VERB/0/root/lesen den/DET/4/det/der Brief/NOUN/2/obj/Brief
leider/ADV/2/advmod die/DET/7/det/der Chefin/NOUN/2/nsubj/Chefin ./PUNCT/2/punct"""
SHUT = """Die/DET/2/det/der Bank/NOUN/5/nsubj:pass/Bank ist/AUX/5/aux:pass/sein schon/ADV/5/advmod
geschlossen/VERB/0/root/schließen/Part ./PUNCT/5/punct"""
DROPPED = """Hab/AUX/4/aux/haben/Fin,Imp den/DET/3/det/der Tisch/NOUN/4/obj/Tisch
bestellt/VERB/0/root/bestellen/Part ./PUNCT/4/punct"""
HOPES = """Ich/PRON/2/nsubj glaube/VERB/0/root/glauben ,/PUNCT/5/punct er/PRON/5/nsubj
kennt/VERB/2/ccomp/kennen uns/PRON/5/obj/wir ./PUNCT/2/punct"""
IF = """Wenn/SCONJ/3/mark er/PRON/3/nsubj käme/VERB/5/advcl/kommen/Fin,Sub,Past ,/PUNCT/3/punct
gingen/VERB/0/root/gehen/Fin,Sub,Past wir/PRON/5/nsubj ./PUNCT/5/punct"""
WHEN = """Als/SCONJ/3/mark er/PRON/3/nsubj kam/VERB/5/advcl/kommen ,/PUNCT/3/punct
mußten/AUX/7/aux/müssen wir/PRON/7/nsubj gehen/VERB/0/root/gehen/Inf ./PUNCT/7/punct"""
WHOM = """Aber/ADV/3/advmod wir/PRON/3/nsubj suchen/VERB/0/root den/DET/5/det/der
Mann/NOUN/3/obj/Mann ,/PUNCT/8/punct der/PRON/8/nsubj singt/VERB/5/acl/singen ./PUNCT/3/punct"""
THERE = """Es/PRON/2/nsubj gibt/VERB/0/root/geben einen/DET/4/det/ein Aufzug/NOUN/2/obj/Aufzug
./PUNCT/2/punct"""
POLITE = """Sie/PRON/2/nsubj/sie/Plur zeigen/VERB/0/root Ihren/DET/4/det:poss/ihr
Pass/NOUN/2/obj/Pass ./PUNCT/2/punct"""
SAID_TO = """Er/PRON/4/nsubj soll/AUX/4/aux/sollen dort/ADV/4/advmod
gewohnt/VERB/0/root/wohnen/Part haben/AUX/4/aux/haben/Inf ./PUNCT/4/punct"""
YET = """Er/PRON/2/nsubj fragt/VERB/0/root/fragen ,/PUNCT/4/punct hört/VERB/2/conj/hören
aber/CCONJ/4/cc nie/ADV/4/advmod zu/ADP/4/mark ./PUNCT/2/punct"""
SHARED = """Sie/PRON/2/nsubj/sie/Sing prüft/VERB/0/root/prüfen und/CCONJ/4/cc
druckt/VERB/2/conj/drucken den/DET/6/det/der Text/NOUN/4/obj/Text ./PUNCT/2/punct"""
NO_MORE = """Er/PRON/2/nsubj hat/VERB/0/root/haben gar/ADV/4/advmod kein/DET/5/det/kein
Geld/NOUN/2/obj/Geld/Acc,Sing mehr/ADV/2/advmod ./PUNCT/2/punct"""
BECAUSE = """Er/PRON/2/nsubj geht/VERB/0/root/gehen ,/PUNCT/6/punct denn/CCONJ/6/cc
es/PRON/6/nsubj regnet/VERB/2/conj/regnen ./PUNCT/2/punct"""
SERVED = """Ich/PRON/2/nsubj kam/VERB/0/root/kommen und/CCONJ/7/cc
wurde/AUX/7/aux:pass/werden/Fin,Ind,Past,3,Sing von/ADP/6/case Anna/PROPN/7/obl:agent
bedient/VERB/2/conj/bedienen/Part ./PUNCT/2/punct"""
ADVICE = """Du/PRON/3/nsubj solltest/AUX/3/aux/sollen/Fin,Ind,Past,2,Sing
gehen/VERB/0/root/gehen/Inf ./PUNCT/3/punct"""
COMMAND = """Warten/VERB/0/root/warten/Fin,Ind Sie/PRON/1/nsubj/sie/Plur vor/ADP/5/case
dem/DET/5/det/der Tor/NOUN/1/obl/Tor !/PUNCT/1/punct"""


@pytest.mark.parametrize(
    ("parse", "edit", "expected"),
    [
        (ORDERED, {"negated": True}, "Gestern las den Brief leider die Chefin nicht."),
        (ORDERED, {"aspect": "Perf"}, "Gestern hatte den Brief leider die Chefin gelesen."),
        (SHUT, {"tense": "Fut"}, "Die Bank wird schon geschlossen sein."),
        (SHUT, {"negated": True}, "Die Bank ist noch nicht geschlossen."),
        (DROPPED, {"question": True}, "Hab ich den Tisch bestellt?"),
        (DROPPED, {"voice": "passive"}, "Der Tisch ist von mir bestellt worden."),
        (HOPES, {"negated": True}, "Ich glaube nicht, dass er uns kennt."),
        (HOPES, {"at": "kennen", "tense": "Fut"}, "Ich glaube, er wird uns kennen."),
        (IF, {"tense": "Past"}, "Wenn er gekommen wäre, wären wir gegangen."),
        (IF, {"question": True}, "Gingen wir, wenn er käme?"),
        (WHEN, {"tense": "Pres"}, "Wenn er kommt, müssen wir gehen."),
        (WHEN, {"subject": pronoun("ich")}, "Als er kam, mußte ich gehen."),
        (WHOM, {"tense": "Fut"}, "Aber wir werden den Mann suchen, der singt."),
        (WHOM, {"negated": True}, "Aber wir suchen den Mann nicht, der singt."),
        (THERE, {"negated": True}, "Es gibt keinen Aufzug."),
        (THERE, {"at": "Aufzug", "number": "Plur"}, "Es gibt Aufzüge."),
        (POLITE, {"question": True}, "Zeigen Sie Ihren Pass?"),
        (SAID_TO, {"tense": "Past"}, "Er sollte dort gewohnt haben."),
        (YET, {"tense": "Fut"}, "Er wird fragen, aber nie zuhören."),
        (NO_MORE, {"negated": False}, "Er hat Geld."),
        (BECAUSE, {"question": True}, "Geht er, denn es regnet?"),
        (SERVED, {"tense": "Pres"}, "Ich komme und werde von Anna bedient."),
        (ADVICE, {"tense": "Past"}, "Du hättest gehen sollen."),
        (COMMAND, {"negated": True}, "Warten Sie nicht vor dem Tor!"),
    ],
)
def test_the_writer_s_order_and_choices_stay(parse, edit, expected):
    assert edited(parse, "de", **edit) == expected


@pytest.mark.parametrize(
    ("parse", "edit", "reason"),
    [
        (THERE, {"voice": "passive"}, "dummy"),
        (IF, {"tense": "Fut"}, "conditional"),
        (POLITE, {"at": "sie", "person": "1"}, "person"),
        (ORDERED, {"tense": "Fut"}, "gestern"),
        (SHARED, {"negated": True}, "share an object"),
    ],
)
def test_an_edit_with_no_right_sentence_is_refused(parse, edit, reason):
    with pytest.raises(TreespeakError, match=reason):
        edited(parse, "de", **edit)


def test_a_swap_of_gender_takes_articles_and_pronouns_along():
    parse = """Der/DET/2/det/der Lehrer/NOUN/3/nsubj/Lehrer/Sing sucht/VERB/0/root/suchen
    seine/DET/5/det:poss/sein Tochter/NOUN/3/obj/Tochter/Sing ./PUNCT/3/punct"""
    tree = tree_of(parse, "de").swap_gender()
    assert treespeak.load("de")(tree).text == "Die Lehrerin sucht ihren Sohn."


@pytest.mark.parametrize(
    "parse", [ORDERED, SHUT, DROPPED, HOPES, IF, WHEN, WHOM, POLITE, SAID_TO, YET, COMMAND, BOTH]
)
def test_the_grammar_says_a_parse_again_with_no_word_kept_as_text(parse):
    tree, german = tree_of(parse, "de"), treespeak.load("de")
    built = tree.built()
    assert german(built).text == german(tree).text
    assert not any("form" in each.pins or "value" in each.options for each in built.walk())


IS = "ist/AUX/{}/cop/sein/Fin,Ind,Pres,3,Sing"
CAME = "kam/VERB/0/root/kommen/Fin,Ind,Past,3,Sing"
PLAN = f"""Der/DET/2/det/der Plan/NOUN/7/nsubj/Plan/Nom,Masc,Sing {IS.format(7)} es/PRON/7/expl
,/PUNCT/7/punct zu/PART/7/mark warten/VERB/0/root/warten/Inf ./PUNCT/7/punct"""
OTHER = f"""Gestern/ADV/2/advmod {CAME} ein/DET/5/det/ein anderer/DET/5/det/anderer
Bus/NOUN/2/nsubj/Bus/Nom,Masc,Sing ./PUNCT/2/punct"""
EARLIER = f"""Er/PRON/2/nsubj {CAME} früher/ADV/2/advmod als/ADP/5/case Anna/PROPN/3/obl
./PUNCT/2/punct"""
NAMELY = """Er/PRON/10/nsubj ist/AUX/10/aux/sein/Fin,Ind,Pres,3,Sing in/ADP/4/case
Städte/NOUN/10/obl/Stadt/Acc,Fem,Plur ,/PUNCT/8/punct nämlich/ADV/8/advmod nach/ADP/8/case
Ulm/PROPN/10/obl ,/PUNCT/8/punct gereist/VERB/0/root/reisen/Part ./PUNCT/10/punct"""
TRIED = """Dort/ADV/4/advmod mussten/AUX/4/aux/müssen/Fin,Ind,Past,3,Plur
Kinder/NOUN/4/nsubj/Kind/Nom,Neut,Plur versuchen/VERB/0/root/versuchen/Inf ,/PUNCT/8/punct
leise/ADJ/8/advmod zu/PART/8/mark spielen/VERB/4/xcomp/spielen/Inf ./PUNCT/4/punct"""
ONLY = f"""Er/PRON/2/nsubj {CAME} schnell/ADJ/2/advmod nur/ADV/5/advmod
rennend/VERB/2/advcl/rennen/Part ./PUNCT/2/punct"""
FRAGMENT = """Wirklich/ADV/3/advmod gut/ADJ/3/advmod organisiert/VERB/0/root/organisieren
./PUNCT/3/punct"""


@pytest.mark.parametrize(
    ("parse", "edit", "expected"),
    [
        (PLAN, {"negated": True}, "Der Plan ist es nicht, zu warten."),
        (PLAN, {"question": True}, "Ist es der Plan, zu warten?"),
        (OTHER, {"negated": True}, "Gestern kam kein anderer Bus."),
        (EARLIER, {"negated": True}, "Er kam nicht früher als Anna."),
        (NAMELY, {"negated": True}, "Er ist nicht in Städte, nämlich nach Ulm, gereist."),
        (TRIED, {"negated": True}, "Dort mussten Kinder nicht versuchen, leise zu spielen."),
    ],
)
def test_nicht_kein_and_es_find_their_places(parse, edit, expected):
    assert edited(parse, "de", **edit) == expected


@pytest.mark.parametrize(("parse", "reason"), [(ONLY, "'nur'"), (FRAGMENT, "no finite verb")])
def test_a_negation_with_no_clear_place_is_refused(parse, reason):
    with pytest.raises(TreespeakError, match=reason):
        edited(parse, "de", negated=True)


STILL = "Er/PRON/2/nsubj schläft/VERB/0/root/schlafen noch/ADV/2/advmod ./PUNCT/2/punct"
LEFT = """Hast/VERB/0/root/haben du/PRON/1/nsubj noch/ADV/1/advmod Geld/NOUN/1/obj/Geld/Acc,Sing
?/PUNCT/1/punct"""
COLDER = f"""Es/PRON/4/nsubj {IS.format(4)} noch/ADV/4/advmod kälter/ADJ/0/root/kalt/Degree=Cmp
./PUNCT/4/punct"""
BECAME = """Er/PRON/2/nsubj wurde/VERB/0/root/werden Kanzler/NOUN/2/xcomp/Kanzler/Nom,Sing
./PUNCT/2/punct"""
WRITES = """Er/PRON/2/nsubj schreibt/VERB/0/root/schreiben
Artikel/NOUN/2/obj/Artikel/Acc,Masc,Sing ./PUNCT/2/punct"""
SOUNDS = "Klingt/VERB/0/root/klingen/Fin,Imp,2,Plur gut/ADJ/1/advmod ./PUNCT/1/punct"
CALM = "Es/PRON/2/nsubj herrscht/VERB/0/root/herrschen Ruhe/NOUN/2/obj/Ruhe/Sing ./PUNCT/2/punct"
STAFF = """Die/DET/2/det/der Abgeordneten/NOUN/3/nsubj/Abgeordneter/Nom,Plur
warten/VERB/0/root/warten/Fin,Ind,Pres,3,Plur ./PUNCT/3/punct"""


@pytest.mark.parametrize(
    ("parse", "edit", "expected"),
    [
        (STILL, {"negated": True}, "Er schläft nicht mehr."),
        (LEFT, {"negated": True}, "Hast du kein Geld mehr?"),
        (COLDER, {"negated": True}, "Es ist nicht noch kälter."),
        (BECAME, {"negated": True}, "Er wurde nicht Kanzler."),
        (WRITES, {"negated": True}, "Er schreibt keine Artikel."),
        (SOUNDS, {"tense": "Past"}, "Klang gut."),
        (CALM, {"negated": True}, "Es herrscht keine Ruhe."),
        (STAFF, {"at": "Abgeordneter", "number": "Sing"}, "Der Abgeordnete wartet."),
    ],
)
def test_a_word_is_read_by_its_neighbours(parse, edit, expected):
    assert edited(parse, "de", **edit) == expected
