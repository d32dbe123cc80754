"""Edits of parses that have spaCy's usual German mistakes.

A word is `form/lemma/tag/head/label`, then perhaps `/case`.
"""

import pytest

import treespeak
from treespeak import TreespeakError

UPOS = {"NN": "NOUN", "NE": "PROPN", "ART": "DET", "APPR": "ADP", "CARD": "NUM", "KON": "CCONJ"}
UPOS |= {"VVFIN": "VERB", "VVPP": "VERB", "VAFIN": "AUX", "PPER": "PRON", "PRF": "PRON"}
UPOS |= {"PPOSAT": "DET", "PDS": "PRON", "ADV": "ADV", "PTKVZ": "ADP", "$.": "PUNCT", "$,": "PUNCT"}
UPOS |= {"PIS": "PRON", "ADJD": "ADJ", "VVINF": "VERB", "VMINF": "AUX"}

SWAPPED = """Die/der/ART/2/nk Fischer/Fischer/NN/5/oa/Acc haben/haben/VAFIN/0/ROOT
Sturm/Sturm/NN/3/sb/Nom gemeldet/melden/VVPP/3/oc"""
PLACED = """Wir/wir/PPER/2/sb kaufen/kaufen/VVFIN/0/ROOT Brot/Brot/NN/2/oa/Acc in/in/APPR/3/mnr
Bonn/Bonn/NE/4/nk/Dat"""
NAMED = """Die/der/ART/2/nk Firma/Firma/NN/4/sb/Nom Sonne/Sonne/NN/2/nk/Nom
wächst/wachsen/VVFIN/0/ROOT"""
ALSO = """Sie/sie/PPER/2/sb wohnt/wohnen/VVFIN/0/ROOT auch/auch/ADV/4/mo in/in/APPR/2/mo
Ulm/Ulm/NE/4/nk/Dat"""
OWNED = """Die/der/ART/2/nk Bauern/Bauer/NN/3/sb/Nom suchen/suchen/VVFIN/0/ROOT
ihre/ihr/PPOSAT/5/nk Kuh/Kuh/NN/3/oa/Acc"""
LISTED = """Wir/wir/PPER/2/sb rufen/rufen/VVFIN/0/ROOT Anna/Anna/NE/2/oa/Acc ,/,/$,/3/punct
Max/Max/NE/3/app und/und/KON/5/cd Paul/Paul/NE/6/cj"""
SETTLES = """Hier/hier/ADV/2/mo sammelt/sammeln/VVFIN/0/ROOT sich/sich/PRF/2/oa
Sand/Sand/NN/2/oa/Acc"""
DATED = """Es/es/PPER/2/sb wurde/werden/VAFIN/0/ROOT von/von/APPR/7/mo 1990/1990/CARD/3/nk
bis/bis/APPR/7/mo 1995/1995/CARD/5/nk gebaut/bauen/VVPP/2/oc"""
CAUSED = """Das/der/PDS/2/sb stört/stören/VVFIN/0/ROOT den/der/ART/4/nk Gast/Gast/NN/2/oa/Acc"""
AWAY = """Der/der/ART/2/nk Zug/Zug/NN/3/sb/Nom ist/sein/VAFIN/0/ROOT weg/weg/PTKVZ/3/svp"""
NEARLY = """Wir/wir/PPER/2/sb prüfen/prüfen/VVFIN/0/ROOT fast/fast/ADV/2/mo alles/alle/PIS/2/oa"""
ALWAYS = """Briefe/Brief/NN/2/sb werden/werden/VAFIN/0/ROOT immer/immer/ADV/4/mo
rasch/rasch/ADJD/5/mo beantwortet/beantworten/VVPP/2/oc"""
SHARES = """Der/der/ART/2/nk Saal/Saal/NN/3/sb/Nom war/sein/VAFIN/0/ROOT hell/hell/ADJD/3/pd
und/und/KON/3/cd hatte/haben/VAFIN/5/cj Parkett/Parkett/NN/6/sb/Nom"""
VIEW = """Der/der/ART/2/nk Blick/Blick/NN/7/sb/Nom auf/auf/APPR/2/mnr Wald/Wald/NN/3/nk
und/und/KON/2/cd Feld/Feld/NN/5/cj bleibt/bleiben/VVFIN/0/ROOT"""
ODDLY = """Seltsamerweise/Seltsamerweise/NN/2/oa schweigen/schweigen/VVFIN/0/ROOT
die/der/ART/4/nk Gäste/Gast/NN/2/sb/Nom"""
MUST = """Er/er/PPER/2/sb hat/haben/VAFIN/0/ROOT warten/warten/VVINF/4/oc
müssen/müssen/VMINF/2/oc"""


def edited(brief, at=None, **options):
    words = [each.split("/") for each in brief.split()]
    root = next(number for number, each in enumerate(words, 1) if each[4] == "ROOT")
    rows = []
    for number, word in enumerate([*words, [".", ".", "$.", root, "punct"]], 1):
        form, lemma, tag, head, label, *case = word
        features = [f"Case={each}" for each in case] + ["VerbForm=Fin"] * tag.endswith("FIN")
        cells = [number, form, lemma, UPOS[tag], tag, "|".join(features) or "_", head, label]
        rows.append("\t".join(map(str, [*cells, "_", "_"])))
    [tree] = treespeak.read_parses("\n".join(rows) + "\n\n", "de")
    (tree.find(at) if at else tree).set(**options)
    return treespeak.load("de")(tree).text


@pytest.mark.parametrize(
    ("parse", "edit", "expected"),
    [
        (SWAPPED, {"at": "Fischer", "number": "Sing"}, "Der Fischer hat Sturm gemeldet."),
        (PLACED, {"voice": "passive"}, "Brot wird von uns in Bonn gekauft."),
        (ALSO, {"negated": True}, "Sie wohnt auch nicht in Ulm."),
        (OWNED, {"at": "Bauer", "number": "Sing"}, "Der Bauer sucht seine Kuh."),
        (LISTED, {"voice": "passive"}, "Anna, Max und Paul werden von uns gerufen."),
        (SETTLES, {"negated": True}, "Hier sammelt sich kein Sand."),
        (CAUSED, {"voice": "passive"}, "Der Gast wird dadurch gestört."),
        (AWAY, {"tense": "Fut"}, "Der Zug wird weg sein."),
        (NEARLY, {"voice": "passive"}, "Fast alles wird von uns geprüft."),
        (ALWAYS, {"negated": True}, "Briefe werden nicht immer rasch beantwortet."),
        (SHARES, {"at": "Saal", "number": "Plur"}, "Die Säle waren hell und hatten Parkett."),
        (VIEW, {"at": "Blick", "number": "Plur"}, "Die Blicke auf Wald und Feld bleiben."),
        (ODDLY, {"question": True}, "Schweigen die Gäste seltsamerweise?"),
        (MUST, {"tense": "Fut"}, "Er wird haben warten müssen."),
    ],
)
def test_a_usual_mistake_does_not_spoil_an_edit(parse, edit, expected):
    assert edited(parse, **edit) == expected


@pytest.mark.parametrize(
    ("parse", "edit", "reason"),
    [
        (NAMED, {"at": "Firma", "number": "Plur"}, "name of one"),
        (DATED, {"voice": "active"}, "no agent"),
    ],
)
def test_what_the_mended_parse_does_not_allow_is_refused(parse, edit, reason):
    with pytest.raises(TreespeakError, match=reason):
        edited(parse, **edit)
