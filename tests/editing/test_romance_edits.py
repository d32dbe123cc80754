import pytest
from brief_parses import edited, tree_of

import treespeak
from treespeak import TreespeakError
from treespeak.build import adjective, adverb, name, noun, pronoun, verb

NOW = "Fin,Ind,Pres,3,Sing"
STOP = "./PUNCT/{}/punct".format

EAGLE = (
    f"L'/DET/2/det/le aigle/NOUN/3/nsubj//Masc,Sing attrape/VERB/0/root/attraper/{NOW} "
    f"une/DET/5/det/un souris/NOUN/3/obj//Fem,Sing {STOP(3)}"
)
GONE = (
    f"Hier/ADV/5/advmod ,/PUNCT/1/punct elle/PRON/5/nsubj/lui est/AUX/5/aux:tense/être/{NOW} "
    "partie/VERB/0/root/partir/Part,Past,Fem,Sing du=2 de/ADP/8/case le/DET/8/det "
    f"port/NOUN/5/obl:arg//Masc,Sing {STOP(5)}"
)
NONE = (
    "Je/PRON/3/nsubj/moi n'/ADV/3/advmod/ne ai/VERB/0/root/avoir/Fin,Ind,Pres,1,Sing "
    f"pas/ADV/3/advmod de/DET/6/det/un clé/NOUN/3/obj//Fem,Sing {STOP(3)}"
)
ASKED = (
    "Se/PRON/2/expl:pv/soi lave/VERB/0/root/laver/Fin,Ind,Pres,3,Sing -t-il/PRON/2/nsubj/lui "
    "?/PUNCT/2/punct"
)
BUILT = (
    "Ce/DET/3/det vieux/ADJ/3/amod//Masc,Sing pont/NOUN/6/nsubj:pass//Masc,Sing "
    f"a/AUX/6/aux:tense/avoir/{NOW} été/AUX/6/aux:pass/être/Part,Past "
    "bâti/VERB/0/root/bâtir/Part,Past,Masc,Sing par/ADP/8/case eux/PRON/6/obl:agent/lui "
    f"{STOP(6)}"
)
CHEF = (
    f"El/DET/2/det cocinero/NOUN/3/nsubj//Masc,Sing saluda/VERB/0/root/saludar/{NOW} "
    f"al=2 a/ADP/6/case el/DET/6/det cliente/NOUN/3/obj//Masc,Sing {STOP(3)}"
)
WE = (
    "También/ADV/3/advmod nos/PRON/3/expl:pv/yo quedamos/VERB/0/root/quedar/Fin,Ind,Pres,1,Plur "
    f"solos/ADJ/3/xcomp/solo/Masc,Plur {STOP(3)}"
)
WATER = (
    f"Un/DET/2/det/uno aula/NOUN/5/nsubj//Fem,Sing nueva/ADJ/2/amod/nuevo "
    f"está/AUX/5/cop/estar/{NOW} vacía/ADJ/0/root/vacío/Fem,Sing {STOP(5)}"
)
HAY = f"Hay/VERB/0/root/haber/{NOW} niebla/NOUN/1/obj//Fem,Sing {STOP(1)}"
TELL = f"Dímelo=3 Di/VERB/0/root/decir/Fin,Imp,2,Sing me/PRON/1/iobj/yo lo/PRON/1/obj/él {STOP(1)}"
UNCLE = (
    f"Lo/DET/2/det/il zio/NOUN/4/nsubj//Masc,Sing ha/AUX/4/aux/avere/{NOW} "
    "aperto/VERB/0/root/aprire/Part,Past,Masc,Sing la/DET/6/det/il "
    f"porta/NOUN/4/obj//Fem,Sing {STOP(4)}"
)
SHOP = (
    f"A/DET/2/det/o loja/NOUN/3/nsubj//Fem,Sing muda-se=2 muda/VERB/0/root/mudar/{NOW} "
    "se/PRON/3/expl no=2 em/ADP/7/case o/DET/7/det verão/NOUN/3/obl//Masc,Sing "
    f"{STOP(3)}"
)
KIDS = (
    "Les/DET/2/det/le/Definite=Def enfants/NOUN/3/nsubj/enfant "
    "aiment/VERB/0/root/aimer/Fin,Ind,Pres,3,Plur aussi/ADV/3/advmod le/DET/6/det//Definite=Def "
    f"lait/NOUN/3/obj {STOP(3)}"
)
QUEEN = (
    "Ruinée/VERB/6/advcl/ruiner/Part,Past,Fem,Sing ,/PUNCT/1/punct la/DET/4/det/le "
    f"reine/NOUN/6/nsubj//Fem,Sing a/AUX/6/aux/avoir/{NOW} vendu/VERB/0/root/vendre/Part,Past "
    "le/DET/8/det pont/NOUN/6/obj//Masc,Sing et/CCONJ/10/cc acheté/VERB/6/conj/acheter/Part,Past "
    f"une/DET/12/det/un île/NOUN/10/obj//Fem,Sing {STOP(6)}"
)
WEDDING = (
    f"Il/PRON/2/nsubj va/VERB/0/root/aller/{NOW} se/PRON/4/expl marier/VERB/2/xcomp//Inf {STOP(2)}"
)
TURN = (
    "Plusieurs/DET/2/det villes/NOUN/3/nsubj/ville/Fem,Plur "
    "votent/VERB/0/root/voter/Fin,Ind,Pres,3,Plur à/ADP/6/case leur/DET/6/det/son "
    f"tour/NOUN/3/obl//Masc,Sing {STOP(3)}"
)
JUDGE = (
    f"La/DET/2/det/el jueza/NOUN/3/nsubj//Fem,Sing llama/VERB/0/root/llamar/{NOW} "
    "al=2 a/ADP/6/case el/DET/6/det testigo/NOUN/3/obj//Masc,Sing y/CCONJ/8/cc "
    f"espera/VERB/3/conj/esperar/Fin,Imp,2,Sing {STOP(3)}"
)
SIGNS = (
    f"La/DET/2/det/el carta/NOUN/4/obj//Fem,Sing la/PRON/4/obj/él firma/VERB/0/root/firmar/{NOW} "
    f"el/DET/6/det alcalde/NOUN/4/nsubj//Masc,Sing {STOP(4)}"
)
QUEUE = f"Ana/PROPN/2/nsubj hace/VERB/0/root/hacer/{NOW} cola/NOUN/2/obj//Fem,Sing {STOP(2)}"
AUNT = (
    f"Su/DET/2/det tía/NOUN/4/nsubj//Fem,Sing Eva/PROPN/2/appos canta/VERB/0/root/cantar/{NOW} "
    f"{STOP(4)}"
)
EVERY = f"Tout/DET/2/det soldat/NOUN/3/nsubj//Masc,Sing obéit/VERB/0/root/obéir/{NOW} {STOP(3)}"
RULERS = (
    "Il/DET/2/det re/NOUN/7/nsubj//Masc,Sing e/CCONJ/5/cc la/DET/5/det/il/Definite=Def "
    "regina/NOUN/2/conj//Fem,Sing lo/PRON/7/obj "
    f"firmano/VERB/0/root/firmare/Fin,Ind,Pres,3,Plur {STOP(7)}"
)
WHAT = (
    f"A/DET/2/det/o lei/NOUN/3/nsubj//Fem,Sing proíbe/VERB/0/root/proibir/{NOW} o/PRON/3/obj "
    f"que/PRON/6/nsubj polui/VERB/4/acl:relcl/poluir/{NOW} {STOP(3)}"
)
NOBODY = (
    f"Nadie/PRON/2/nsubj firma/VERB/0/root/firmar/{NOW} el/DET/4/det "
    f"pacto/NOUN/2/obj//Masc,Sing {STOP(2)}"
)
OWING = (
    f"Eva/PROPN/2/nsubj canta/VERB/0/root/cantar/{NOW} gracias/NOUN/2/obl/gracia a/ADP/5/case "
    f"Luis/PROPN/3/nmod {STOP(2)}"
)
WIFE = (
    f"Porta/VERB/0/root/portare/{NOW} sua/DET/3/det moglie/NOUN/1/obj ,/PUNCT/3/punct "
    "Ada/PROPN/3/appos ,/PUNCT/3/punct con/ADP/8/case Ugo/PROPN/1/obl a/ADP/10/case "
    f"Roma/PROPN/1/obl {STOP(1)}"
)
THERE = (
    f"On/PRON/3/nsubj y/PRON/3/expl:comp vend/VERB/0/root/vendre/{NOW} le/DET/5/det "
    f"lait/NOUN/3/obj//Masc,Sing {STOP(3)}"
)
DELIVERS = (
    f"Ana/PROPN/2/nsubj entrega/VERB/0/root/entregar/{NOW} o/DET/4/det "
    f"livro/NOUN/2/obj//Masc,Sing {STOP(2)}"
)
WASH = (
    f"Ugo/PROPN/3/nsubj può/AUX/3/aux/potere/{NOW} lavarsi=2 lavar/VERB/0/root/lavare/Inf "
    f"si/PRON/3/expl {STOP(3)}"
)

SEE = (
    "Lo/PRON/3/obj/él quiero/VERB/0/root/querer/Fin,Ind,Pres,1,Sing ver/VERB/2/xcomp//Inf "
    f"{STOP(2)}"
)
SIT = f"No/ADV/3/advmod se/PRON/3/expl siente/VERB/0/root/sentar/Fin,Sub,Pres,3,Sing {STOP(3)}"
RAIN = (
    f"Si/SCONJ/2/mark llueve/VERB/5/advcl/llover/{NOW} ,/PUNCT/2/punct lo/PRON/5/obj/él "
    f"cierran/VERB/0/root/cerrar/Fin,Ind,Pres,3,Plur {STOP(5)}"
)
ONLY = (
    f"Il/PRON/3/nsubj ne/ADV/3/advmod boit/VERB/0/root/boire/{NOW} que/ADV/6/advmod "
    f"ce/DET/6/det thé/NOUN/3/obj//Masc,Sing {STOP(3)}"
)
SEEN = (
    f"Il/PRON/4/nsubj les/PRON/4/obj/le a/AUX/4/aux/avoir/{NOW} "
    f"vues/VERB/0/root/voir/Part,Past,Fem,Plur {STOP(4)}"
)
READ = (
    f"Il/DET/2/det testo/NOUN/4/nsubj:pass//Masc,Sing viene/AUX/4/aux:pass/venire/{NOW} "
    f"letto/VERB/0/root/leggere/Part,Past,Masc,Sing {STOP(4)}"
)
BIKE = (
    f"Sua/DET/2/det/seu bicicleta/NOUN/3/nsubj//Fem,Sing brilha/VERB/0/root/brilhar/{NOW} {STOP(3)}"
)

GOAL = (
    "La/DET/2/det/el meta/NOUN/0/root//Fem,Sing "
    f"es/AUX/2/cop/ser/{NOW} Lima/PROPN/2/nsubj {STOP(2)}"
)
SO = f"Il/PRON/2/nsubj part/VERB/0/root/partir/{NOW} donc/ADV/2/advmod {STOP(2)}"

CASES = [
    ("es", GOAL, {"negated": True}, "La meta no es Lima."),
    ("fr", SO, {"negated": True}, "Il ne part donc pas."),
    ("es", SEE, {"negated": True}, "No lo quiero ver."),
    ("es", SIT, {"negated": False}, "Siéntese."),
    ("es", RAIN, {"question": True}, "Si llueve, ¿lo cierran?"),
    ("fr", ONLY, {"tense": "Imp", "question": True}, "Ne buvait-il que ce thé ?"),
    ("fr", SEEN, {"negated": True}, "Il ne les a pas vues."),
    ("it", READ, {"tense": "Fut"}, "Il testo verrà letto."),
    ("it", READ, {"aspect": "Perf"}, "Il testo è stato letto."),
    ("pt", BIKE, {"at": "bicicleta", "number": "Plur"}, "Suas bicicletas brilham."),
    ("pt", DELIVERS, {"voice": "passive"}, "O livro é entregue por Ana."),
    ("it", WASH, {"mood": "Cnd"}, "Ugo potrebbe lavarsi."),
    ("it", WASH, {"aspect": "Perf"}, "Ugo ha potuto lavarsi."),
    ("fr", THERE, {"voice": "passive"}, "Le lait y est vendu."),
    ("es", NOBODY, {"voice": "passive"}, "El pacto no es firmado por nadie."),
    ("it", WIFE, {"drop": ["Ugo"]}, "Porta sua moglie, Ada, a Roma."),
    ("fr", EVERY, {"at": "soldat", "number": "Plur"}, "Tous les soldats obéissent."),
    ("it", RULERS, {"voice": "passive"}, "È firmato dal re e dalla regina."),
    ("pt", WHAT, {"voice": "passive"}, "O que polui é proibido pela lei."),
    ("fr", KIDS, {"at": "enfant", "definite": None}, "Des enfants aiment aussi le lait."),
    ("fr", KIDS, {"at": "lait", "definite": None}, "Les enfants aiment aussi du lait."),
    ("fr", KIDS, {"negated": True}, "Les enfants n'aiment pas non plus le lait."),
    (
        "fr",
        QUEEN,
        {"at": "acheter", "voice": "passive"},
        "Ruinée, la reine a vendu le pont et une île a été achetée par elle.",
    ),
    (
        "fr",
        QUEEN,
        {"at": "reine", "number": "Plur"},
        "Ruinées, les reines ont vendu le pont et acheté une île.",
    ),
    ("fr", WEDDING, {"tense": "Fut", "negated": True}, "Il ne va pas se marier."),
    ("fr", WEDDING, {"tense": "Past"}, "Il se maria."),
    ("fr", TURN, {"at": "ville", "number": "Sing"}, "Une ville vote à son tour."),
    ("es", JUDGE, {"tense": "Past"}, "La jueza llamó al testigo y esperó."),
    (
        "es",
        JUDGE,
        {"voice": "passive"},
        "El testigo es llamado por la jueza y ella espera.",
    ),
    ("es", SIGNS, {"voice": "passive"}, "La carta es firmada por el alcalde."),
    ("fr", EAGLE, {"tense": "Past"}, "L'aigle attrapa une souris."),
    ("fr", EAGLE, {"aspect": "Perf", "negated": True}, "L'aigle n'a pas attrapé de souris."),
    ("fr", EAGLE, {"mood": "Cnd"}, "L'aigle attraperait une souris."),
    ("fr", EAGLE, {"mood": "Nec"}, "L'aigle doit attraper une souris."),
    ("fr", EAGLE, {"aspect": "Prog"}, "L'aigle est en train d'attraper une souris."),
    ("fr", EAGLE, {"question": True}, "L'aigle attrape-t-il une souris ?"),
    ("fr", EAGLE, {"voice": "passive"}, "Une souris est attrapée par l'aigle."),
    ("fr", EAGLE, {"object": pronoun("elle")}, "L'aigle l'attrape."),
    ("fr", EAGLE, {"subject": pronoun("nous")}, "Nous attrapons une souris."),
    ("fr", EAGLE, {"add": [adverb("jamais")]}, "L'aigle n'attrape jamais de souris."),
    ("fr", EAGLE, {"at": "aigle", "number": "Plur"}, "Les aigles attrapent une souris."),
    ("fr", EAGLE, {"at": "aigle", "lemma": "chouette"}, "La chouette attrape une souris."),
    ("fr", EAGLE, {"at": "aigle", "determiner": "ce"}, "Cet aigle attrape une souris."),
    (
        "fr",
        EAGLE,
        {"at": "souris", "add": [adjective("gris")]},
        "L'aigle attrape une souris grise.",
    ),
    ("fr", EAGLE, {"at": "aigle", "add": [adjective("beau")]}, "Le bel aigle attrape une souris."),
    ("fr", GONE, {"tense": "Past"}, "Hier, elle était partie du port."),
    ("fr", GONE, {"tense": "Imp"}, "Hier, elle était partie du port."),
    ("fr", GONE, {"aspect": None, "tense": "Imp"}, "Hier, elle partait du port."),
    ("fr", GONE, {"question": True}, "Hier, est-elle partie du port ?"),
    ("fr", GONE, {"at": "lui", "number": "Plur"}, "Hier, elles sont parties du port."),
    ("fr", GONE, {"at": "lui", "lemma": "il"}, "Hier, il est parti du port."),
    ("fr", GONE, {"at": "port", "lemma": "île"}, "Hier, elle est partie de l'île."),
    ("fr", GONE, {"at": "port", "number": "Plur"}, "Hier, elle est partie des ports."),
    ("fr", GONE, {"at": "port", "preposition": "vers"}, "Hier, elle est partie vers le port."),
    ("fr", GONE, {"drop": ["hier"]}, "Elle est partie du port."),
    ("fr", NONE, {"negated": False}, "J'ai une clé."),
    ("fr", NONE, {"aspect": "Perf"}, "Je n'ai pas eu de clé."),
    ("fr", ASKED, {"question": False}, "Il se lave."),
    ("fr", ASKED, {"tense": "Imp", "negated": True}, "Ne se lavait-il pas ?"),
    ("fr", ASKED, {"aspect": "Perf"}, "S'est-il lavé ?"),
    ("fr", BUILT, {"voice": "active"}, "Ils ont bâti ce vieux pont."),
    ("fr", BUILT, {"at": "pont", "lemma": "église"}, "Cette vieille église a été bâtie par eux."),
    ("es", CHEF, {"tense": "Fut", "question": True}, "¿El cocinero saludará al cliente?"),
    ("es", CHEF, {"voice": "passive"}, "El cliente es saludado por el cocinero."),
    ("es", CHEF, {"aspect": "Prog"}, "El cocinero está saludando al cliente."),
    ("es", CHEF, {"object": name("Ana")}, "El cocinero saluda a Ana."),
    ("es", CHEF, {"at": "cocinero", "gender": "Fem"}, "La cocinera saluda al cliente."),
    ("es", CHEF, {"at": "cliente", "number": "Plur"}, "El cocinero saluda a los clientes."),
    ("es", CHEF, {"drop": ["cocinero"]}, "Saluda al cliente."),
    ("es", WE, {"negated": True}, "Tampoco nos quedamos solos."),
    ("es", WE, {"number": "Sing"}, "También me quedo solo."),
    ("es", WE, {"subject": noun("niña", definite="Def")}, "La niña también se queda sola."),
    ("es", WATER, {"at": "aula", "number": "Plur"}, "Unas aulas nuevas están vacías."),
    ("es", WATER, {"lemma": "lleno"}, "Un aula nueva está llena."),
    ("es", HAY, {"tense": "Imp"}, "Había niebla."),
    ("es", TELL, {"negated": True}, "No me lo digas."),
    ("it", UNCLE, {"voice": "passive"}, "La porta è stata aperta dallo zio."),
    ("it", UNCLE, {"negated": True, "question": True}, "Lo zio non ha aperto la porta?"),
    ("it", UNCLE, {"at": "zio", "number": "Plur"}, "Gli zii hanno aperto la porta."),
    ("it", UNCLE, {"at": "porta", "lemma": "armadio"}, "Lo zio ha aperto l'armadio."),
    ("it", UNCLE, {"object": pronoun("lei")}, "Lo zio l'ha aperta."),
    ("pt", SHOP, {"tense": "Past"}, "A loja mudou-se no verão."),
    ("pt", SHOP, {"tense": "Fut"}, "A loja se mudará no verão."),
    ("pt", SHOP, {"negated": True}, "A loja não se muda no verão."),
    ("pt", SHOP, {"at": "loja", "number": "Plur"}, "As lojas mudam-se no verão."),
    ("pt", SHOP, {"at": "verão", "lemma": "primavera"}, "A loja muda-se na primavera."),
]


@pytest.mark.parametrize(
    ("language", "parse", "edit", "expected"), CASES, ids=[c[3] for c in CASES]
)
def test_an_edit_is_right(language, parse, edit, expected):
    assert edited(parse, language, **edit) == expected


@pytest.mark.parametrize(
    ("language", "parse", "edit", "reason"),
    [
        ("fr", GONE, {"voice": "passive"}, "no object"),
        ("fr", NONE, {"voice": "passive"}, "no passive"),
        ("fr", EAGLE, {"drop": ["aigle"]}, "without a subject"),
        ("fr", EAGLE, {"at": "souris", "gender": "Masc"}, "no counterpart"),
        ("es", CHEF, {"mood": "Imp"}, "only a pronoun"),
        ("es", QUEUE, {"voice": "passive"}, "no passive"),
        ("es", AUNT, {"at": "tía", "number": "Plur"}, "'Eva' is the name"),
        ("es", OWING, {"drop": ["Luis"]}, "needs the phrase"),
        ("fr", QUEEN, {"voice": "passive"}, "another subject"),
        ("es", TELL, {"question": True}, "a command"),
        ("it", UNCLE, {"aspect": "PerfProg"}, "no progressive"),
    ],
)
def test_an_edit_that_cannot_be_made_says_why(language, parse, edit, reason):
    with pytest.raises(TreespeakError, match=reason):
        edited(parse, language, **edit)


def test_the_dictionary_outweighs_a_wrong_tag_or_lemma():
    wrong = EAGLE.replace(f"attraper/{NOW}", "attrape/Fin,Sub,Pres,1,Sing").replace("Fem", "Masc")
    assert edited(wrong, "fr", tense="Fut") == "L'aigle attrapera une souris."
    assert edited(wrong, "fr", voice="passive") == "Une souris est attrapée par l'aigle."


@pytest.mark.parametrize("mood", [None, "Nec"])
@pytest.mark.parametrize("tense", ["Pres", "Past", "Imp", "Fut"])
@pytest.mark.parametrize(
    "words",
    [
        "fr il a avoir mangé manger",
        "es él ha haber comido comer",
        "pt ele tem ter comido comer",
        "it lui ha avere mangiato mangiare",
    ],
)
def test_a_perfect_is_edited_as_it_is_built(words, tense, mood):
    language, subject, has, have, eaten, eat = words.split()
    parse = (
        f"{subject.title()}/PRON/3/nsubj {has}/AUX/3/aux/{have}/{NOW} "
        f"{eaten}/VERB/0/root/{eat}/Part,Past {STOP(3)}"
    )
    built = verb(eat, subject=pronoun(subject), tense=tense, aspect="Perf", mood=mood)
    assert edited(parse, language, tense=tense, mood=mood) == treespeak.load(language)(built).text


def test_only_never_passes_to_another_noun_in_a_change_of_voice():
    only = (
        f"Solo/ADV/3/advmod Ana/PROPN/3/nsubj firma/VERB/0/root/firmar/{NOW} el/DET/5/det "
        f"acuerdo/NOUN/3/obj//Masc,Sing {STOP(3)}"
    )
    with pytest.raises(TreespeakError, match="single out"):
        edited(only, "es", voice="passive")


def test_a_quoted_question_does_not_make_its_sentence_one():
    asks = (
        f"Ana/PROPN/2/nsubj demande/VERB/0/root/demander/{NOW} :/PUNCT/5/punct qui/PRON/5/nsubj "
        f"vient/VERB/2/ccomp/venir/{NOW} ?/PUNCT/5/punct"
    )
    assert edited(asks, "fr", question=False) == edited(asks, "fr")
    with pytest.raises(TreespeakError, match="belongs to another clause"):
        edited(asks, "fr", question=True)


@pytest.mark.parametrize(
    ("language", "words", "expected"),
    [
        ("it", "Le il leggi legge vigenti vigere cambiano cambiare", "La legge vigente cambia."),
        ("it", "Le il gare gara vinte vincere contano contare", "La gara vinta conta."),
        ("fr", "Les le portes porte peintes peindre brillent briller", "La porte peinte brille."),
    ],
)
def test_participles_that_end_alike_agree_each_in_its_way(language, words, expected):
    words = words.split()
    parse = (
        "{}/DET/2/det/{} {}/NOUN/4/nsubj/{}/Fem,Plur {}/VERB/2/acl/{}/Part,Fem,Plur "
        "{}/VERB/0/root/{}/Fin,Ind,Pres,3,Plur ./PUNCT/4/punct"
    ).format(*words)
    assert edited(parse, language, at=words[3], number="Sing") == expected


def test_a_personal_infinitive_follows_its_subject():
    parse = (
        "Os/DET/2/det/o meninos/NOUN/3/nsubj/menino/Masc,Plur "
        "saem/VERB/0/root/sair/Fin,Ind,Pres,3,Plur sem/ADP/5/mark "
        f"pagarem/VERB/3/advcl/pagar/Inf,3,Plur {STOP(3)}"
    )
    assert edited(parse, "pt", at="menino", number="Sing") == "O menino sai sem pagar."


def test_a_subject_leaves_the_phrase_that_opens_its_sentence():
    parse = (
        "À/ADP/2/case midi/NOUN/4/nmod ,/PUNCT/4/punct Léa/PROPN/5/nsubj "
        f"ferme/VERB/0/root/fermer/{NOW} le/DET/7/det portail/NOUN/5/obj//Masc,Sing {STOP(5)}"
    )
    assert edited(parse, "fr", voice="passive") == "À midi, le portail est fermé par Léa."


def test_a_phrase_in_brackets_is_no_object():
    parse = (
        f"Léa/PROPN/2/nsubj chante/VERB/0/root/chanter/{NOW} (/PUNCT/2/punct deux/NUM/5/nummod "
        f"rappels/NOUN/2/obj/rappel/Masc,Plur )/PUNCT/2/punct {STOP(2)}"
    )
    with pytest.raises(TreespeakError, match="no object"):
        edited(parse, "fr", voice="passive")


def test_listed_adjectives_agree_though_taken_for_adverbs():
    parse = (
        "Les/DET/2/det/le rues/NOUN/4/nsubj/rue/Fem,Plur sont/AUX/4/cop/être/Fin,Ind,Pres,3,Plur "
        "longues/ADJ/0/root/long/Fem,Plur ,/PUNCT/4/punct propres/ADJ/4/advmod/propre "
        f"et/CCONJ/8/cc étroites/ADV/6/conj/étroit {STOP(4)}"
    )
    assert edited(parse, "fr", at="rue", number="Sing") == "La rue est longue, propre et étroite."


MISPARSED = [
    (  # the main clause under the one that a conjunction opens
        "es",
        f"Si/SCONJ/2/mark llueve/VERB/0/root/llover/{NOW} ,/PUNCT/5/punct Ana/PROPN/5/nsubj "
        f"lee/VERB/2/advcl/leer/{NOW} {STOP(2)}",
        {"negated": True},
        "Si llueve, Ana no lee.",
    ),
    (  # a second clause under a noun, with its conjunction on its subject
        "es",
        f"Ana/PROPN/2/nsubj toca/VERB/0/root/tocar/{NOW} el/DET/4/det piano/NOUN/2/obj//Masc,Sing "
        f"y/CCONJ/6/cc Luis/PROPN/7/nsubj canta/VERB/4/appos/cantar/{NOW} {STOP(2)}",
        {"tense": "Fut"},
        "Ana tocará el piano y Luis cantará.",
    ),
    (  # an object as the subject
        "es",
        f"Ana/PROPN/2/nsubj pinta/VERB/0/root/pintar/{NOW} la/DET/4/det/el "
        f"puerta/NOUN/2/nsubj//Fem,Sing {STOP(2)}",
        {"voice": "passive"},
        "La puerta es pintada por Ana.",
    ),
    (  # a finite verb as an infinitive
        "es",
        f"Volveré/VERB/0/root/volver/Inf pronto/ADV/1/advmod {STOP(1)}",
        {"negated": True},
        "No volveré pronto.",
    ),
    (  # what is said, as an aside of the verb that reports it
        "pt",
        f"Ana/PROPN/2/nsubj canta/VERB/4/parataxis/cantar/{NOW} ,/PUNCT/2/punct "
        f"diz/VERB/0/root/dizer/{NOW} Rui/PROPN/4/nsubj {STOP(4)}",
        {"negated": True},
        "Ana não canta, diz Rui.",
    ),
    (  # an opening phrase under the infinitive
        "pt",
        f"Sem/ADP/2/case pressa/NOUN/6/obl//Fem,Sing ,/PUNCT/2/punct "
        f"começa/VERB/0/root/começar/{NOW} a/SCONJ/6/mark ler/VERB/4/xcomp//Inf {STOP(4)}",
        {"negated": True},
        "Sem pressa, não começa a ler.",
    ),
]


@pytest.mark.parametrize(("language", "parse", "options", "expected"), MISPARSED)
def test_an_impossible_parse_is_mended_before_the_edit(language, parse, options, expected):
    tree = tree_of(parse, language).set(**options)
    assert treespeak.load(language)(tree).text == expected


def test_an_object_after_an_unknown_idiom_needs_its_preposition():
    tree = verb("dar guerra", subject=name("Ana"), object=noun("vizinho", definite="Def"))
    with pytest.raises(TreespeakError, match="preposition"):
        treespeak.load("pt")(tree)
