"""Reading outputs and references, and writing submissions and SR'11 XML."""

import contextlib
import gzip
import unicodedata
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from samples import write_xml

from treespeak.errors import TreespeakError
from treespeak.formats.lines import read_lines
from treespeak.formats.sr11.nbest_xml import XmlReader
from treespeak.formats.submission import format_submission, read_submission

SENTENCES = ["Le café du port .", "# R&D = < 2"]
CONLLU = """\
# sent_id = port
# text = Le café du port.
1 Le le DET _ _ 2 det _ _
2 café café NOUN _ _ 0 root _ _
3-4 du _ _ _ _ _ _ _ _
3 de de ADP _ _ 5 case _ _
4 le le DET _ _ 5 det _ _
5 port port NOUN _ _ 2 nmod _ SpaceAfter=No
5.1 est être AUX _ _ _ _ _ _
6 . . PUNCT _ _ 2 punct _ _

1 # # SYM _ _ 0 root _ _
2 R&D R&D NOUN _ _ 1 dep _ _
3 = = SYM _ _ 1 dep _ _
4 < < SYM _ _ 1 dep _ _
5 2 2 NUM _ _ 1 dep _ _

"""
FILES = {
    "lines": "\n".join(SENTENCES) + "\n",
    "sr19": "".join(format_submission(*each) for each in enumerate(SENTENCES, 1)),
    "sr11": "".join(write_xml([("1", SENTENCES[:1]), ("2", SENTENCES[1:])], "S")),
    "tercom": f"{SENTENCES[0]} (d-1)\n{SENTENCES[1]}  (d-2)\n",
    "conllu": "\n".join(
        line if line.startswith("#") else line.replace(" ", "\t") for line in CONLLU.split("\n")
    ),
}
SAVED = {
    "clean": str.encode,
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "gzip": lambda text: gzip.compress(text.encode()),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "no final line break": lambda text: text.rstrip().encode(),
    "blank lines": lambda text: ("\n \n" + text.replace("\n\n", "\n \n\t\n\n") + "\n").encode(),
    "trailing space": lambda text: text.replace("\n", " \t\n").encode(),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "spaces for tabs": lambda text: text.replace("\t", "  ").encode(),
    "odd spaces": lambda text: text.replace("Le café du", "Le\u2028café\u00a0du").encode(),
}


@pytest.fixture(scope="module")
def save(tmp_path_factory):
    path = tmp_path_factory.mktemp("submissions") / "file"

    def save(content):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("kind", FILES)
def test_every_format_however_it_was_saved(save, kind, saved):
    submission = read_submission(save(SAVED[saved](FILES[kind])))
    assert submission.format == kind
    assert [text for text in submission.texts() if text] == SENTENCES


def test_conllu_holds_natural_text_too(save):
    submission = read_submission(save(FILES["conllu"]))
    assert submission.texts(natural=True)[0] == "Le café du port."
    assert [entry.id for entry in submission.entries] == ["port", "2"]


def test_submissions_as_teams_wrote_them(save):
    text = "# newdoc\n# sent_id =1\n# text = a # \n# sent_id = 2\n#text =\n\n#text=c = d"
    assert read_submission(save(text)).texts() == ["a #", "", "c = d"]


@pytest.mark.parametrize(
    "text",
    [
        "#winning\n#losing\n",
        "1 2 3 4 5 6 7 8 9 10\n",
        "<3 you\n",
        '"Go."\n"No."\n',
        '[ "sic" ] he said\n',
        "Alien (1979)\nUp (2009)\n",
    ],
)
def test_sentences_that_look_like_other_formats(save, text):
    assert read_submission(save(text)).texts() == text.splitlines()


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("#sent_id = 1\n#text = a\nb\n", 3, "expected '#sent_id"),
        ("#sent_id = 1\n\n#sent_id = 2\n#text = a\n", 1, "sentence 1 has no text"),
        ("#sent_id = 1\n#text = a\n\n#sent_id = 2\n", 4, "sentence 2 has no text"),
        ('#sent_id = 1\n"#text = a , b"\n', 2, "spreadsheet"),
        ('a\n"he said ""no"" ."\n', 2, "spreadsheet"),
        ("a\ncafé\n".encode("latin-1"), 2, "UTF-8"),
        (gzip.compress(b"a b c", mtime=0)[:-6], 1, "cut off"),
        ("a\n\x1b[32mb\x1b[0m\n", 2, "colour codes"),
        ('{"text": "a"}\n{"text": "b"}\n', 1, "JSON"),
        ('[\n  "a",\n  "b"\n]\n', 1, "JSON"),
        ("1\ta b\n2\tc d\n", 1, "table"),
        ("sentId=1\nSROOT 1 0 go\n", 1, "SR'11 task input"),
        ("1\tgo\t_\tVERB\t_\t_\t0\troot\t_\t_\n", 1, "task input"),
        ("1\tgo\twent\tVERB\t_\toriginal_id=1\t0\troot\t_\t_\n", 1, "task input"),
        ("1\tgo\tgo\tVERB\t_\n", 1, "5 columns"),
        ('\n<!DOCTYPE tstset [\n<!ENTITY a "b">]><tstset/>', 3, "entity declarations"),
        ('<!DOCTYPE tstset SYSTEM "x">\n<tstset><seg id="1"><best>&a;', 2, "entity"),
        ('<tstset>\n<seg id="1"><best>a & b</best></seg></tstset>', 2, "&amp;"),
        ('<tstset>\n<seg id="1"><best>a</best></seg>', 3, "ends too early"),
        ('<tstset><seg id="1"/>\n<seg id="1"/></tstset>', 2, "used twice"),
        ("<tstset><seg/></tstset>", 1, "no id"),
        ('<tstset><seg id="1">a</seg></tstset>', 1, "outside <best>"),
        ('<tstset><seg id="1"><next/><best/></seg></tstset>', 1, "comes first"),
        ('<tstset><seg id="1"><best>a <b>c</b></best></seg></tstset>', 1, "<b> is out of place"),
        ("<!DOCTYPE html>\n<html></html>", 2, "<html> is out of place"),
    ],
)
def test_bad_files_get_a_line_and_a_cause(save, content, line, cause):
    path = save(content)
    with pytest.raises(TreespeakError) as caught:
        read_submission(path)
    assert (caught.value.path, caught.value.line) == (str(path), line)
    assert cause in caught.value.cause


def read_xml(path):
    return XmlReader(read_lines(path), str(path))


def test_xml_with_wrapped_lines_and_gaps(save):
    outputs = read_xml(
        save(
            '<tstset sysId="U-1.1"><seg id="4"><best>a\n b</best><next>a b</next></seg>'
            '<seg id="5"><next>c</next></seg></tstset>'
        )
    )
    assert outputs.sysid == "U-1.1"
    assert [(name, texts) for name, (_, texts) in outputs.segments.items()] == [
        ("4", ["a b", "a b"]),
        ("5", ["", "c"]),
    ]


texts = st.text("aA<>&\"'] \n\té語")


@given(st.lists(st.lists(texts, max_size=8), max_size=4), texts)
def test_written_xml_reads_back(save, lists, sysid):
    items = [(f'"<{number}', ranked) for number, ranked in enumerate(lists)]
    written = "".join(write_xml(items, sysid, track="deep"))
    assert ElementTree.fromstring(written).get("setid") == "genchal2011.sr.deep"
    outputs = read_xml(save(written))
    assert outputs.sysid == " ".join(sysid.split())
    for (name, ranked), (found, (_, texts)) in zip(items, outputs.segments.items(), strict=True):
        wanted = dict.fromkeys(" ".join(text.lower().split()) for text in ranked if text.strip())
        assert found == name
        assert [text.lower() for text in texts] == (list(wanted)[:5] or [""])
    again = [(name, texts) for name, (_, texts) in outputs.segments.items()]
    assert "".join(write_xml(again, sysid, track="deep")) == written


def test_xml_refuses_what_it_cannot_hold():
    with pytest.raises(TreespeakError, match=r"U\+0007"):
        list(write_xml([("1", ["bell \a"])], "S"))


@given(st.lists(st.text("a#= \n\r\u2028\t"), min_size=1))
def test_written_submissions_read_back(save, sentences):
    written = "".join(format_submission(*each) for each in enumerate(sentences, 1))
    assert read_submission(save(written)).texts() == [" ".join(s.split()) for s in sentences]


@pytest.mark.parametrize("kind", FILES)
@given(
    st.lists(
        st.tuples(
            st.floats(0, 1), st.integers(0, 12), st.binary(max_size=3) | texts.map(str.encode)
        ),
        max_size=4,
    )
)
def test_damaged_files_raise_only_our_error(save, kind, damage):
    content = FILES[kind].encode()
    for place, length, patch in damage:
        start = int(place * len(content))
        content = content[:start] + patch + content[start + length :]
    path = save(content)
    with contextlib.suppress(TreespeakError):
        assert all(entry.texts for entry in read_submission(path).entries)
    with contextlib.suppress(TreespeakError):
        assert all(read_xml(path).segments)
