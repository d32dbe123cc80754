"""Parses are written as `form/lemma/UPOS/XPOS/head/relation`; `+` before a form means no space."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import treespeak
from treespeak.errors import TreespeakError
from treespeak.formats.conll.conllu import read_sentences
from treespeak.languages.parses import LANGUAGES, features, parse_rules
from treespeak.parsing.blanks import filled
from treespeak.parsing.editable import editable
from treespeak.parsing.mending import is_universal, mend
from treespeak.trees.attachment import top_down
from treespeak.trees.sentence import Sentence, Word


def parse(text):
    words = []
    for number, item in enumerate(text.split(), 1):
        form, lemma, upos, xpos, head, relation, *own = item.split("/")
        if form.startswith("+"):
            words[-1].space_after, form = False, form[1:]
        lemma, own = lemma.replace("_", " ") or form, features("".join(own))
        words.append(Word(number, form, lemma, upos, xpos or "_", own, int(head), relation))
    return Sentence(words)


def links(sentence):
    names = ["", *(word.form for word in sentence.words)]
    return " ".join(f"{w.form}:{w.relation}:{names[w.head]}".rstrip(":") for w in sentence.words)


LANGUAGE_OF = {"Parle": "fr", "Gosto": "pt", "Vado": "it", "Voy": "es", "Habla": "es"}
ENGLISH = """
    Ada//PROPN/NNP/3/poss +'s//PART/POS/1/case cats/cat/NOUN/NNS/4/nsubj are/be/AUX/VBP/0/ROOT
    +n't/not/PART/RB/4/neg in//ADP/IN/4/prep bed//NOUN/NN/6/pobj +.//PUNCT/./4/punct
"""
GERMAN = """
    Sie/sie/PRON/PPER/2/sb ist/sein/AUX/VAFIN/0/ROOT zum/zu/ADP/APPRART/5/mo/Gender=Neut
    Amt//NOUN/NN/3/nk gerufen/rufen/VERB/VVPP/6/oc worden/werden/AUX/VAPP/2/oc
    +./--/PUNCT/$./2/punct
"""


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (
            ENGLISH,
            "Ada:nmod:poss:cats 's:case:Ada cats:nsubj:bed are:cop:bed n't:advmod:bed in:case:bed "
            "bed:root .:punct:bed",
        ),
        (
            """Tea/tea/NOUN/NN/3/nsubjpass was/be/AUX/VBD/3/auxpass served/serve/VERB/VBN/0/ROOT
            by//ADP/IN/3/agent Ada//PROPN/NNP/4/pobj +,//PUNCT/,/5/punct Bo//PROPN/NNP/5/conj
            and//CCONJ/CC/7/cc Kay//PROPN/NNP/7/conj""",
            "Tea:nsubj:pass:served was:aux:pass:served served:root by:case:Ada "
            "Ada:obl:agent:served ,:punct:Bo Bo:conj:Ada and:cc:Kay Kay:conj:Ada",
        ),
        (
            """We/we/PRON/PRP/2/nsubj want//VERB/VBP/0/ROOT him/he/PRON/PRP/5/nsubj
            to//PART/TO/5/aux give//VERB/VB/2/ccomp up//ADP/RP/5/prt because//SCONJ/IN/5/prep
            of//ADP/IN/7/pcomp rain//NOUN/NN/7/pobj""",
            "We:nsubj:want want:root him:obj:want to:mark:give give:xcomp:want "
            "up:compound:prt:give because:case:rain of:fixed:because rain:obl:give",
        ),
        (
            """There/there/PRON/EX/2/expl are/be/VERB/VBP/0/ROOT ways/way/NOUN/NNS/2/attr
            of//ADP/IN/3/prep leaving/leave/VERB/VBG/4/pcomp that//PRON/WDT/7/nsubj
            work//VERB/VBP/3/relcl""",
            "There:expl:are are:root ways:nsubj:are of:mark:leaving leaving:acl:ways "
            "that:nsubj:work work:acl:relcl:ways",
        ),
        (
            """Trouble/trouble/NOUN/NN/2/nsubj is/be/AUX/VBZ/0/ROOT that//SCONJ/IN/5/mark
            it//PRON/PRP/5/nsubj leaks/leak/VERB/VBZ/2/ccomp""",
            "Trouble:nsubj:outer:leaks is:cop:leaks that:mark:leaks it:nsubj:leaks leaks:root",
        ),
        (
            GERMAN,
            "Sie:nsubj:pass:gerufen ist:aux:gerufen zu:case:Amt dem:det:Amt Amt:obl:gerufen "
            "gerufen:root worden:aux:pass:gerufen .:punct:gerufen",
        ),
        (
            """Anna//PROPN/NE/2/pnc Berg//PROPN/NE/3/sb ist/sein/AUX/VAFIN/0/ROOT
            müde//ADV/ADJD/3/pd und//CCONJ/KON/3/cd ruft/rufen/VERB/VVFIN/5/cj
            ihren/ihr/DET/PPOSAT/8/nk Sohn//NOUN/NN/6/oa an//ADP/PTKVZ/6/svp""",
            "Anna:nsubj:müde Berg:flat:Anna ist:cop:müde müde:root und:cc:ruft ruft:conj:müde "
            "ihren:det:poss:Sohn Sohn:obj:ruft an:compound:prt:ruft",
        ),
        (
            """Was/was/PRON/PWS/2/sb ist/sein/AUX/VAFIN/0/ROOT
            passiert/passieren/VERB/VVFIN/2/oc""",
            "Was:nsubj:passiert ist:aux:passiert passiert:root",
        ),
        (
            """Was/was/PRON/PWS/2/sb habt/haben/AUX/VAFIN/0/ROOT ihr//PRON/PPER/4/da
            gekauft/kaufen/VERB/VVPP/2/oc""",
            "Was:obj:gekauft habt:aux:gekauft ihr:nsubj:gekauft gekauft:root",
        ),
        (
            """Parle/parler/VERB//0/ROOT +-t//PRON//1/nsubj +-il/il/PRON//1/expl:subj
            du/de/ADP//5/case chat//NOUN//1/obl:arg""",
            "Parle:root -t-il:nsubj:Parle de:case:chat le:det:chat chat:obl:arg:Parle",
        ),
        (
            "Gosto/gostar/VERB//0/ROOT dele/de_ele/PRON//1/obj",
            "Gosto:root de:case:ele ele:obl:Gosto",
        ),
        (
            "Vado/andare/VERB//0/ROOT al/a_il/ADP//3/case mare//NOUN//1/obl",
            "Vado:root a:case:mare il:det:mare mare:obl:Vado",
        ),
        (
            "Voy/ir/VERB//0/ROOT al/al/ADP//3/case mar//NOUN//1/obl",
            "Voy:root a:case:mar el:det:mar mar:obl:Voy",
        ),
        (
            """Habla/hablar/VERB//0/ROOT del//ADP//3/case mar//NOUN//1/obj y//CCONJ//5/cc
            ve/ver/VERB//1/conj a//ADP//7/case Ana//PROPN//5/obj""",
            "Habla:root de:case:mar el:det:mar mar:obl:arg:Habla y:cc:ve ve:conj:Habla "
            "a:case:Ana Ana:obj:ve",
        ),
    ],
)
def test_a_dump_becomes_ud_and_keeps_its_text(given, expected):
    sentence = parse(given)
    mended = mend(sentence, LANGUAGE_OF.get(given.split("/")[0]))
    assert links(mended) == expected
    assert sentence == parse(given)
    assert mended.natural() == sentence.natural()
    mended.text = None
    assert mended.natural() == sentence.natural()


def test_english_gets_the_features_that_its_tags_and_subjects_imply():
    sentence = mend(parse(ENGLISH))
    assert [token.form for token in sentence.contractions] == ["Ada's", "aren't"]
    agreed = features("Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin")
    assert sentence.words[3].features == agreed
    had = mend(parse("I//PRON/PRP/3/nsubj +'d/would/AUX/MD/3/aux gone/go/VERB/VBN/0/ROOT"), "en")
    assert (had.words[1].lemma, had.words[1].features["Person"]) == ("have", "1")
    assert mend(parse("Go/go/VERB/VB/0/ROOT"), "en").words[0].features["Mood"] == "Imp"


def test_russian_persons_are_numbers_and_names_keep_their_capitals():
    given = (
        "Она/она/PRON//2/nsubj/Person=Third любит/любить/VERB//0/root Москву/москва/PROPN//2/obj"
    )
    she, _, city = mend(parse(given), "ru").words
    assert (she.features["Person"], city.lemma) == ("3", "Москва")


@pytest.mark.parametrize(
    ("code", "token", "words"),
    [
        ("fr", "Aux/à/ADP", "À/à les/le"),
        ("fr", "des/un/DET", "des/un"),
        ("fr", "desquelles//ADJ", "de/de lesquelles/lequel"),
        ("es", "dárselo//VERB", "dar/dar se/él lo/él"),
        ("es", "irnos/ir_yo/VERB", "ir/ir nos/yo"),
        ("es", "mirándola//VERB", "mirando/mirar la/él"),
        ("es", "Dímelo/decir_yo_él/VERB", "Di/decir me/yo lo/él"),
        ("es", "convierte/convertir/VERB", "convierte/convertir"),
        ("it", "Nell’/in_il/ADP", "In/in l’/il"),
        ("it", "darglielo/dargliee_lo/VERB", "dar/dare glie/gli lo/lo"),
        ("it", "porsi/pore_si/VERB", "por/porre si/si"),
        ("it", "dai/dare/VERB", "dai/dare"),
        ("pt", "naquelas/em_aquele/ADP", "em/em aquelas/aquele"),
        ("pt", "nos/nós/PRON", "nos/nós"),
        ("pt", "comprá-lo/comprar_ele/VERB", "comprar/comprar lo/ele"),
        ("de", "Zur/zu/ADP", "Zu/zu der/der"),
        ("de", "geht's//VERB", "geht/geht 's/es"),
    ],
)
def test_a_token_is_split_into_its_words(code, token, words):
    parts = parse_rules(code).unfuse(parse(f"{token}//0/root").words[0])
    assert " ".join(f"{part.form}/{part.lemma}" for part in parts) == words
    assert [part.id for part in parts if part.id] == [1]


@pytest.mark.parametrize(
    ("code", "given", "lemma", "expected"),
    [
        ("fr", "Ils//PRON//2/nsubj vont/aller/VERB//0/ROOT/Mood=Ind|Tense=Fut", "aller", "Pres"),
        ("fr", "Elle//PRON//2/nsubj reste//NOUN//0/ROOT/Number=Sing", "rester", "Pres"),
        ("fr", "Elle//PRON//2/nsubj agit/agir/VERB//0/ROOT/VerbForm=Part", "agir", "Pres"),
        ("it", "Noi//PRON//2/nsubj viviamo/vivare/VERB//0/ROOT", "vivere", "Pres"),
        ("pt", "Nós//PRON//2/nsubj pensávamos//VERB//0/ROOT", "pensar", "Imp"),
        ("de", "Es//PRON//2/sb hing/hehen/VERB/VVFIN/0/ROOT", "hängen", "Past"),
    ],
)
def test_the_dictionary_overrules_an_impossible_guess(code, given, lemma, expected):
    verb = mend(parse(given), code).words[1]
    assert (verb.upos, verb.lemma, verb.features["VerbForm"]) == ("VERB", lemma, "Fin")
    assert (verb.features["Mood"], verb.features["Tense"]) == ("Ind", expected)


@pytest.mark.parametrize(
    ("opening", "mark", "expected"),
    [
        (
            "Perchée/percher/VERB//0/ROOT/VerbForm=Part",
            "alors//ADV//5/advmod",
            "Perchée:advcl:gèle",
        ),
        ("Dommage/dommage/NOUN//0/ROOT", "alors//ADV//5/advmod", "Dommage:dislocated:gèle"),
        ("Dommage/dommage/NOUN//0/ROOT", "si//SCONJ//5/mark", "Dommage:root"),
        ("Dommage/dommage/NOUN//0/ROOT", "mais//CCONJ//5/cc", "Dommage:root"),
    ],
)
def test_an_unmarked_finite_clause_replaces_a_root_with_no_finite_verb(opening, mark, expected):
    clause = "elle//PRON//5/nsubj gèle/geler/VERB//1/conj/Mood=Ind|Tense=Pres|VerbForm=Fin"
    sentence = mend(parse(f"{opening} +,//PUNCT//1/punct {mark} {clause}"), "fr")
    assert links(sentence).split()[0] == expected


@pytest.mark.parametrize(
    ("code", "verb", "article", "noun", "lemma"),
    [("fr", "achète/acheter", "du", "pain", "du"), ("it", "compra/comprare", "del", "pane", "dei")],
)
def test_a_partitive_article_agrees_with_its_object(code, verb, article, noun, lemma):
    given = f"{article}//ADP//4/case {noun}//NOUN//2/obl/Gender=Masc|Number=Sing"
    words = mend(parse(f"Ada//PROPN//2/nsubj {verb}/VERB//0/ROOT {given}"), code).words
    assert [each.relation for each in words] == ["nsubj", "root", "det", "obj"]
    assert words[2].lemma == lemma
    assert words[2].features == features("Definite=Ind|Gender=Masc|Number=Sing|PronType=Art")


def test_an_untagged_verb_after_an_auxiliary_is_not_finite():
    given = "J'//PRON//3/nsubj +ai/avoir/AUX//3/aux:tense compris/comprendre/VERB//0/ROOT"
    assert mend(parse(given), "fr").words[2].features["VerbForm"] == "Part"


def test_a_main_verb_is_not_read_as_an_infinitive_so_as_to_agree(english):
    given = """The/the/DET/DT/2/det flags/flag/NOUN/NNS/3/nsubj specify//VERB/VBP/0/ROOT
        which//DET/WDT/5/det one//NUM/CD/3/dobj +.//PUNCT/./3/punct"""
    tree = editable(mend(parse(given), "en"), "en")
    tree.find("flag").set(number="Sing")
    with pytest.raises(TreespeakError, match="the parse may be wrong"):
        english(tree)


def test_a_possible_guess_stands():
    own = "Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin"
    verb = mend(parse(f"Il//PRON//2/nsubj finit/finir/VERB//0/ROOT/{own}"), "fr").words[1]
    assert verb.features == features(own)


def test_apostrophe_s_before_a_participle_with_an_object_is_has():
    given = """She//PRON/PRP/3/nsubjpass +'s/be/AUX/VBZ/3/auxpass lost/lose/VERB/VBN/0/ROOT
        it//PRON/PRP/3/dobj"""
    she, has, lost, _ = mend(parse(given), "en").words
    assert (she.relation, has.relation, has.lemma) == ("nsubj", "aux", "have")
    assert "Voice" not in lost.features


def dump(sentence, path):
    rows = [
        (w.id, w.form, w.lemma, w.upos, w.xpos, "_", w.head, w.relation, "_", "_")
        for w in sentence.words
    ]
    path.write_text("".join("\t".join(map(str, row)) + "\n" for row in rows), encoding="utf-8")
    return path


def test_the_realiser_reads_a_dump_as_ud(english, tmp_path):
    given = """Cats/cat/NOUN/NNS/2/nsubj sleep//VERB/VBP/0/ROOT _//SPACE/_SP/2/dep
        on//ADP/IN/2/prep mats/mat/NOUN/NNS/4/pobj .//PUNCT/./2/punct"""
    (tree,) = treespeak.read(dump(parse(given), tmp_path / "dump.conllu"))
    assert english(tree).text == "Cats sleep on mats."


def test_a_dump_with_other_labels_is_refused_with_its_line(tmp_path):
    path = dump(parse("茶//NOUN/NN/0/ROOT 等//PART/ETC/1/etc"), tmp_path / "dump.conllu")
    with pytest.raises(TreespeakError, match=r"dump.conllu:1: .*'etc' is not in Universal"):
        list(treespeak.read(path))


def test_a_dump_that_does_not_say_its_language_needs_it(tmp_path):
    path = dump(parse("Il//PRON//2/nsubj dort/dormir/VERB//0/ROOT"), tmp_path / "it-notes.conllu")
    for read in (treespeak.read, treespeak.read_parses):
        with pytest.raises(TreespeakError, match="language"):
            list(read(path))
        assert next(read(path, language="fr")).root.lemma == "dormir"
    assert next(treespeak.read_parses(path.rename(tmp_path / "fr_own-ud-dev.conllu")))


@pytest.mark.parametrize(
    ("code", "given", "lemma", "expected"),
    [
        ("en", "Cooks//NOUN//2/nsubj ran//VERB//0/root", "run", "Tense=Past|VerbForm=Fin"),
        ("en", "She//PRON//2/nsubj lies//VERB/VBZ/0/root", "lie", "Number=Sing|Tense=Pres"),
        ("fr", "Nous//PRON//2/nsubj lisions//VERB//0/root", "lire", "Person=1|Tense=Imp"),
        ("es", "Ana//PROPN//2/nsubj comió//VERB//0/root", "comer", "Person=3|Tense=Past"),
        ("de", "Wir//PRON//2/nsubj sangen//VERB//0/root", "singen", "Person=1|Tense=Past"),
        ("ru", "Она//PRON//2/nsubj читала//VERB//0/root/Tense=Past", "читать", "VerbForm=Fin"),
        ("ru", "Дом//NOUN//2/nsubj построен//VERB//0/root", "построить", "Variant=Short"),
    ],
)
def test_the_dictionary_fills_what_a_parse_leaves_blank(code, given, lemma, expected):
    sentence = parse(given)
    for word in sentence.words:
        word.lemma = "_"
    verb = filled(sentence, code).words[1]
    assert verb.lemma == lemma
    assert features(expected).items() <= verb.features.items()


def test_a_treebank_is_left_alone(data):
    for name in ("en_ewt", "de_gsd", "ru_gsd"):
        sentences = read_sentences(data / f"ud/later/{name}-ud-dev.conllu.gz")
        assert all(mend(each) is each for each, _ in zip(sentences, range(300), strict=False))


FORMS = """in order because of as well be is 's n't it to there ( ) " , $ zum geht's du auquel
    -t -il al dárselo della farlo dele vê-lo es"""
TAGS = "ADP/IN VERB/VBD AUX/VAFIN NOUN/NN PRON/WP PUNCT/, NUM/CD SYM/$ VERB/VVPP SPACE/_SP"


@pytest.mark.parametrize("code", LANGUAGES)
@settings(max_examples=25)
@given(data=st.data())
def test_any_parse_becomes_one_ud_tree_with_the_same_text(code, data):
    shared = ["case", "fixed", "conj", "cc", "punct", "ccomp", "nmod", "nsubj", "acl"]
    labels = sorted(parse_rules(code).labels) + (["punct", "cc"] if code == "de" else shared)
    order = data.draw(st.permutations(range(1, data.draw(st.integers(1, 9)) + 1)))
    words = []
    for place, number in enumerate(order):
        form, tags = (data.draw(st.sampled_from(each.split())) for each in (FORMS, TAGS))
        head = data.draw(st.sampled_from(order[:place])) if place else 0
        label = data.draw(st.sampled_from(labels)) if place else "ROOT"
        spaced = data.draw(st.booleans())
        words.append(Word(number, form, form, *tags.split("/"), {}, head, label, spaced))
    sentence = Sentence(sorted(words, key=lambda word: word.id))
    mended = mend(sentence, code)
    assert len(top_down(mended)) == len(mended.words)
    assert [word.relation for word in mended.words if not word.head] == ["root"]
    assert all(is_universal(word.relation) for word in mended.words)
    mended.text = None
    assert mended.natural() == sentence.natural()
