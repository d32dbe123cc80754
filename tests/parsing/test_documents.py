import importlib

import pytest

import treespeak
from treespeak.errors import TreespeakError
from treespeak.formats.conll.conllu import read_sentences
from treespeak.parsing.installed import load_pipeline, pipeline_for
from treespeak.parsing.parsers import (
    is_doc,
    is_stanza,
    sentence_from_doc,
    sentences_from_doc,
    sentences_from_stanza,
)
from treespeak.parsing.pipelines import parse_lines, parse_spans, parse_text

spacy = pytest.importorskip("spacy")


def needs(language):
    return pytest.mark.skipif(not pipeline_for(language), reason=f"no pipeline for {language}")


def make_doc(language, words, heads, deps, spaces=None):
    tags = ["SPACE" if word.isspace() else "NOUN" for word in words]
    vocab = spacy.vocab.Vocab(lex_attr_getters={spacy.attrs.LANG: lambda _: language})
    return spacy.tokens.Doc(vocab, words, spaces, heads=heads, deps=deps, lemmas=words, pos=tags)


def test_a_doc_gives_each_sentence_with_its_exact_text():
    doc = make_doc(
        "fr",
        ["\n", "Bonne", " ", "nuit", "\n\n", "Merci"],
        [1, 3, 1, 3, 3, 5],
        ["dep", "amod", "dep", "ROOT", "dep", "ROOT"],
        [False, True, False, False, False, False],
    )
    first, second = sentences_from_doc(doc)
    assert (first.text, second.text) == ("Bonne  nuit", "Merci")
    assert [(word.form, word.head) for word in first.words] == [("Bonne", 2), ("nuit", 0)]
    assert sentences_from_doc(doc[3:4])[0].words[0].relation == "root"
    assert is_doc(doc) and is_doc(doc[:2]) and not is_stanza(doc)
    with pytest.raises(TreespeakError, match=r"doc\.sents"):
        sentence_from_doc(doc)


def test_a_doc_with_labels_that_cannot_be_converted_is_refused():
    with pytest.raises(TreespeakError, match="'dobj' is not in Universal"):
        sentences_from_doc(make_doc("zh", ["喝", "茶"], [0, 0], ["ROOT", "dobj"]))


def test_a_missing_pipeline_is_named_with_the_command_that_installs_it():
    with pytest.raises(TreespeakError, match="python -m spacy download lt_core_news_md"):
        parse_text("Labas.", "lt")


def test_a_pipeline_with_other_labels_is_refused_before_it_parses(tmp_path):
    pipeline = spacy.blank("xx")
    pipeline.add_pipe("parser").add_label("etc")
    pipeline.initialize()
    pipeline.to_disk(tmp_path)
    with pytest.raises(TreespeakError, match="cannot be used"):
        load_pipeline(str(tmp_path))


@needs("en")
def test_english_text_comes_back_as_ud_with_its_spacing():
    text = " The cats  aren’t in\nthe garden. She was bitten by a dog.\n\nGo home"
    first, second, third = parse_text(text, "en")
    assert [first.text, third.text] == ["The cats  aren’t in\nthe garden.", "Go home"]
    assert [token.form for token in first.contractions] == ["aren’t"]
    relations = "det nsubj cop advmod case det root punct"
    assert [word.relation for word in first.words] == relations.split()
    assert [word.form for word in second.words if word.relation == "obl:agent"] == ["dog"]


@needs("fr")
def test_lines_stream_and_each_keeps_its_place():
    lines = ["Elle parle du chat. Il dort.", "  ", "L’eau coule."]
    parsed = list(parse_lines(iter(lines), "fr"))
    assert [[each.id for each in line] for line in parsed] == [["1-1", "1-2"], [], ["3-1"]]
    assert [word.lemma for word in parsed[0][0].words[:4]] == ["lui", "parler", "de", "le"]
    assert parsed[2][0].words[0].form == "L’"
    assert [len(line) for line in parse_lines(lines, "fr", split=False)] == [1, 0, 1]
    with pytest.raises(TreespeakError, match=r"notes\.txt:2: .*more than 1,000 words"):
        list(parse_lines(["Oui.", "oui " * 1001], "fr", "notes.txt", split=False))


@pytest.mark.parametrize(
    ("code", "text", "expected"),
    [
        ("fr", "Je ferme la porte chaque soir.", "porte:obj:ferme soir:obl:ferme"),
        ("fr", "Mon oncle lave la vaisselle tous les lundis.", "oncle:nsubj:lave lundis:obl:lave"),
        ("fr", "Elle a rangé les livres hier soir.", "hier:advmod:rangé"),
        ("fr", "Paul mange du fromage.", "du:det:fromage fromage:obj:mange"),
        ("fr", "Pourquoi n'as-tu pas de vélo ?", "-tu:nsubj:as vélo:obj:as"),
        ("it", "Pago la cena.", "cena:obj:Pago"),
        ("de", "Schlag das Buch nicht zu!", "Buch:obj:Schlag"),
        ("en", "Stand By Me is a short film.", "is:cop:film Me:nsubj:film"),
        ("en", "THE COOK WASHES THE PANS.", "COOK:nsubj:WASHES PANS:obj:WASHES"),
    ],
)
def test_a_misparse_gets_the_reading_that_the_dictionary_allows(code, text, expected):
    if not pipeline_for(code):
        pytest.skip(f"no pipeline for {code}")
    [sentence] = parse_text(text, code)
    forms = ["", *(word.form for word in sentence.words)]
    links = {f"{w.form}:{w.relation.split(':')[0]}:{forms[w.head]}" for w in sentence.words}
    assert set(expected.split()) <= links
    assert sentence.text == text


@needs("en")
@needs("fr")
def test_a_fragment_is_not_made_a_sentence():
    for code, text in [("fr", "Une femme calme."), ("en", "A good place for coffee breaks.")]:
        assert all(word.upos != "VERB" for word in parse_text(text, code)[0].words)


@needs("en")
def test_a_long_line_is_parsed_in_pieces_and_an_overlong_sentence_spoils_no_other():
    text = "Mr. Lee sells flowers. " * 100 + "and so " * 600 + "on. The shop closes."
    [spans] = parse_spans([text], "en")
    assert [text[s.start : s.end] for s in spans[:100]] == ["Mr. Lee sells flowers."] * 100
    assert isinstance(spans[-2].parse, TreespeakError)
    assert spans[-1].parse.text == "The shop closes."


def test_the_best_parser_installed_is_chosen(tmp_path, monkeypatch):
    pytest.importorskip("stanza")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("STANZA_RESOURCES_DIR", str(tmp_path))
    for folder, name in [
        ("lt_core_news_sm", None),
        ("lt_core_news_lg", None),
        ("lt/depparse", "stanza:lt"),
        ("lt_dep_news_trf", None),
    ]:
        (tmp_path / folder).mkdir(parents=True)
        importlib.invalidate_caches()
        assert pipeline_for("lt") == (name or folder)


STANZA = """\
# sent_id = a
# text = Vient du Nord.
1	Vient	venir	VERB	_	Number=Sing|Person=3	0	root	_	_
2-3	du	_	_	_	_	_	_	_	_
2	de	de	ADP	_	_	4	case	_	_
3	le	le	DET	_	Definite=Def	4	det	_	_
4	Nord	Nord	PROPN	_	_	1	obl:arg	_	SpaceAfter=No
5	.	.	PUNCT	_	_	1	punct	_	_

"""


def test_a_stanza_document_gives_what_its_conllu_gives(tmp_path):
    conll = pytest.importorskip("stanza.utils.conll")
    path = tmp_path / "parse.conllu"
    path.write_text(STANZA * 2)
    document = conll.CoNLL.conll2doc(str(path))
    assert is_stanza(document) and not is_doc(document)
    assert sentences_from_stanza(document) == list(read_sentences(path))
    document.sentences[0].words[0].deprel = None
    with pytest.raises(TreespeakError, match="depparse"):
        sentences_from_stanza(document)


def test_raw_text_goes_through_a_stanza_pipeline(monkeypatch):
    conll = pytest.importorskip("stanza.utils.conll")

    def pipeline(text):
        document = conll.CoNLL.conll2doc(input_str=STANZA)
        first, *_, last = document.sentences[0].tokens
        first._start_char, last._end_char = text.index("V"), text.index(".") + 1
        return document

    pipeline.lang = "fr"
    monkeypatch.setattr("treespeak.parsing.pipelines.load_pipeline", lambda name: pipeline)
    [[span], []] = parse_spans([" Vient  du Nord. ", ""], "stanza:fr")
    assert (span.start, span.end, span.parse.text) == (1, 16, "Vient  du Nord.")
    assert [word.lemma for word in span.parse.words] == ["venir", "de", "le", "Nord", "."]


@needs("en")
@pytest.mark.parametrize("as_doc", [False, True])
@pytest.mark.parametrize(
    ("text", "edit", "expected"),
    [
        ("He was re-elected in 2004.", {"negated": True}, "He was not re-elected in 2004."),
        ("She co-wrote the song.", {"question": True}, "Did she co-write the song?"),
        ("They pre-order the book.", {"tense": "Past"}, "They pre-ordered the book."),
        ("We double-check the sums.", {"negated": True}, "We do not double-check the sums."),
    ],
)
def test_a_hyphenated_verb_is_edited_as_one_word(text, edit, expected, as_doc):
    doc = load_pipeline("en")(text)
    [tree] = treespeak.read_parses(doc) if as_doc else treespeak.parse(text)
    english = treespeak.load("en")
    assert english(tree).text == text
    assert english(tree.set(**edit)).text == expected


def test_strange_words_are_foreign_only_without_the_usual_function_words():
    pytest.importorskip("en_core_web_md")
    assert treespeak.parse("The kubelet sends a webhook to the etcd and the kubeproxy.")
    with pytest.raises(TreespeakError, match="knows only"):
        treespeak.parse("Wir schlafen im Zelt. Sie will morgen kommen.")
