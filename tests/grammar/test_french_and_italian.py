import pytest

import treespeak
from treespeak.build import adjective, adverb, coordinate, name, noun, pronoun, verb

JE, ELLE = pronoun("je"), pronoun("elle")
IDEA = noun("idée", definite="Ind")
LEAVING = verb("partir", subject=ELLE, tense="Imp")

CASES = [
    ("it", noun("libro", adjective("altro"), count="sei"), "Altri sei libri"),
    ("it", coordinate("sia che", name("Anna"), name("Marco")), "Sia Anna che Marco"),
    (
        "it",
        verb("ridere", subject=pronoun("si"), modal="potere"),
        "Si può ridere.",
    ),
    (
        "fr",
        noun("fille", verb("rire", features={"VerbForm": "Part"}, tense="Pres"), definite="Ind"),
        "Une fille riant",
    ),
    (
        "fr",
        verb("servir", noun("guide", preposition="de"), subject=JE, recipient=name("Léa")),
        "Je sers de guide à Léa.",
    ),
    (
        "fr",
        coordinate(
            "et", verb("rire", wording="est-ce-que"), verb("chanter"), subject=ELLE, question=True
        ),
        "Est-ce qu'elle rit et chante ?",
    ),
    ("fr", verb("voilà", object=ELLE), "La voilà."),
    (
        "fr",
        verb(
            "rire", noun("repas", adverb("juste"), definite="Def", preposition="avant"), subject=JE
        ),
        "Je ris juste avant le repas.",
    ),
    (
        "fr",
        verb("savoir", subject=JE, complement=verb("être", adverb("où"), subject=name("Léa"))),
        "Je sais où est Léa.",
    ),
    ("it", noun("dottore", name("Neri"), definite="Def"), "Il dottor Neri"),
    ("it", verb("ecco", object=pronoun("lei")), "Eccola."),
    ("it", verb("vivere", name("Il Cairo", preposition="a"), person=1), "Vivo al Cairo."),
    ("it", verb("esistere", subject=noun("regola", count="due")), "Esistono due regole."),
    (
        "it",
        noun("casa", adjective("tenuto", adverb("bene")), definite="Ind"),
        "Una casa ben tenuta",
    ),
    ("fr", verb("avoir pitié", subject=ELLE, object=JE), "Elle a pitié de moi."),
    ("fr", verb("faire peur", subject=JE, object=ELLE), "Je lui fais peur."),
    ("fr", verb("faire attention", subject=JE, object=ELLE), "Je fais attention à elle."),
    ("fr", verb("penser", subject=JE, object=ELLE), "Je pense à elle."),
    ("fr", verb("rire", noun("soir", determiner="ce-là"), subject=JE), "Je ris ce soir-là."),
    ("fr", verb("rire", subject=pronoun("d'autres")), "D'autres rient."),
    ("fr", verb("rire", subject=pronoun("il", wording="emphatic")), "Lui-même rit."),
    (
        "fr",
        verb("être", subject=ELLE, complement=adjective("rouge", adverb("tout"))),
        "Elle est toute rouge.",
    ),
    (
        "fr",
        verb("dormir", adverb("plus"), subject=JE, mood="Nec", aspect="Perf"),
        "J'ai dû dormir plus.",
    ),
    (
        "fr",
        verb("avoir", subject=JE, object=IDEA.copy().set(wording="full-article"), negated=True),
        "Je n'ai pas une idée.",
    ),
    (
        "fr",
        verb("vouloir", subject=JE, complement=LEAVING, tense="Imp"),
        "Je voulais qu'elle parte.",
    ),
    (
        "fr",
        verb(
            "croire", subject=JE, complement=LEAVING.copy().set(wording="indicative"), negated=True
        ),
        "Je ne crois pas qu'elle partait.",
    ),
    (
        "fr",
        verb("être", subject=ELLE, complement=name("Syrie", preposition="à")),
        "Elle est en Syrie.",
    ),
    ("it", verb("leggere", person=1, aspect="Prog", tense="Past"), "Stavo leggendo."),
    ("it", verb("volerci", subject=noun("giorno", count=3)), "Ci vogliono 3 giorni."),
    (
        "it",
        verb("partire", noun("anno", count=2, preposition="fa"), person=1, tense="Past"),
        "Partii 2 anni fa.",
    ),
    (
        "it",
        noun("città", determiner="la maggior parte", number="Plur", preposition="in"),
        "Nella maggior parte delle città",
    ),
]


@pytest.mark.parametrize(("language", "tree", "expected"), CASES, ids=[each[2] for each in CASES])
def test_a_tree_is_said(language, tree, expected):
    assert treespeak.load(language)(tree).text == expected
