import pytest
from brief_parses import edited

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
        (COMPLAINED, {"aspect": None}, "Gestern beschwert sich der Gast."),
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
    ],
)
def test_an_edit_changes_only_what_it_must(parse, edit, expected):
    assert edited(parse, "de", **edit) == expected


@pytest.mark.parametrize(
    ("parse", "edit", "reason"),
    [
        (COMPLAINED, {"voice": "passive"}, "no accusative object"),
        (KNOWS, {"at": "ankommen", "question": True}, "subordinate"),
        (CALLS, {"aspect": "Prog"}, "aspect Perf"),
        (CALLS, {"drop": ["Kunde"]}, "needs its subject"),
    ],
)
def test_an_edit_that_cannot_be_made_is_refused(parse, edit, reason):
    with pytest.raises(TreespeakError, match=reason):
        edited(parse, "de", **edit)
