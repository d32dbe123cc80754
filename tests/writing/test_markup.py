import json
import random
from html.parser import HTMLParser

import pytest
from grammar.suite import cases

import treespeak
from treespeak import TreespeakError, tree_from_json, tree_to_json
from treespeak.build import (
    adjective,
    coordinate,
    date,
    measure,
    name,
    noun,
    pronoun,
    verb,
    verbatim,
)
from treespeak.formats.realised import json_object

B = {"markup": {"tag": "b"}}
WE, IL = pronoun("we"), pronoun("il")
PIECES = ["<", ">", "&", '"', "'", "&amp;", "&#60;", "<b>", "</a>", " onclick=", "<!--", "é", "x y"]


class Page(HTMLParser):
    """The text and the elements of a piece of HTML, which must nest."""

    def __init__(self, html):
        super().__init__()
        self.text, self.elements, self.open = "", [], []
        self.feed(html)
        self.close()
        assert not self.open

    def handle_starttag(self, tag, attributes):
        self.elements.append({"tag": tag, **dict(attributes)})
        self.open.append(tag)

    def handle_endtag(self, tag):
        assert self.open.pop() == tag

    def handle_data(self, data):
        self.text += data


CASES = [
    ("en", "An <b>old</b> pear", noun("pear", adjective("old", **B), definite="Ind")),
    ("en", "Because of <b>an egg</b>", noun("egg", definite="Ind", preposition="because of", **B)),
    ("en", "<b>Ada Byron</b>'s cat", noun("cat", owner=name("Ada Byron", **B))),
    ("en", "<b>We sleep.</b>", verb("sleep", subject=WE, **B)),
    ("en", "We go on <b>May 3</b>.", verb("go", date("--05-03", **B), subject=WE)),
    ("en", "<b>2 kg of rice</b>", noun("rice", count=measure(2, "kilogram"), **B)),
    (
        "en",
        "We will not be <b>more careful</b>.",
        verb(
            "be",
            subject=WE,
            complement=adjective("careful", degree="Cmp", **B),
            tense="Fut",
            negated=True,
        ),
    ),
    (
        "en",
        "For <i><b>Al</b>, <b>Bo</b> and <b>Cy</b></i>",
        coordinate(
            "and",
            *(name(each, **B) for each in ("Al", "Bo", "Cy")),
            preposition="for",
            markup={"tag": "i"},
        ),
    ),
    ("fr", "Le chat d'<b>Anne</b>", noun("chat", owner=name("Anne", **B))),
    ("fr", "Au <b>marché</b>", noun("marché", definite="Def", preposition="à", **B)),
    ("fr", "À <b>l'école</b>", noun("école", definite="Def", preposition="à", **B)),
    (
        "fr",
        "Il n'est pas <b>grand</b>.",
        verb("être", subject=IL, complement=adjective("grand", **B), negated=True),
    ),
    (
        "fr",
        "Il mange <b>des pommes</b>.",
        verb("manger", subject=IL, object=noun("pomme", definite="Ind", number="Plur", **B)),
    ),
    ("de", "Im <b>Garten</b>", noun("Garten", definite="Def", preposition="in", **B)),
    ("ru", "В <b>Москве</b>", name("Москва", preposition="в", **B)),
]


@pytest.mark.parametrize(("language", "html", "tree"), CASES, ids=range(len(CASES)))
def test_markup_covers_the_phrase_but_not_its_preposition(language, html, tree):
    stored = tree_from_json(json.loads(json.dumps(tree_to_json(tree))))
    assert treespeak.load(language)(tree).html == treespeak.load(language)(stored).html == html


@pytest.mark.parametrize("language", ["en", "fr", "de", "es", "it", "pt", "ru"])
def test_markup_on_any_nodes_leaves_the_text_as_it_was(language):
    realiser, chance = treespeak.load(language), random.Random(1)
    for case in chance.sample(list(cases(f"{language}-unseen")), 40):
        tree = tree_from_json(case["tree"])
        plain = realiser(tree).text
        for at, node in enumerate(tree.walk()):
            node.set(markup={"id": str(at)} if chance.random() < 0.6 else None)
        result = realiser(tree)
        assert Page(result.html).text == result.text == plain
        assert all(plain[start:end] == plain[start:end].strip() for start, end, _ in result.spans)


def test_a_users_string_is_never_a_tag_or_an_attribute():
    english, chance = treespeak.load("en"), random.Random(2)
    for _ in range(200):
        one, other, third = ("".join(chance.choices(PIECES, k=4)) for _ in range(3))
        link = {"tag": "a", "href": f"/{other}", "title": third}
        result = english(verb("see", subject=name(third), object=verbatim(one, markup=link)))
        page = Page(result.html)
        assert (page.text, page.elements) == (result.text, [link])
        assert [result.text[start:end] for start, end, _ in result.spans] == [one]


@pytest.mark.parametrize(
    "markup",
    [
        {"tag": "script"},
        {"tag": "b onclick=go()"},
        {"tag": "b", "onclick": "go()"},
        {"tag": "b", 'data-a="" onclick': "go()"},
        {"tag": "a", "href": "javascript:go()"},
        {"tag": "a", "href": " Java\tScript:go()"},
        {"tag": "a", "href": "data:text/html,hello"},
        {"style": "background: url(/seen)"},
    ],
)
def test_html_refuses_what_could_run_but_spans_keep_it(markup):
    result = treespeak.load("en")(name("Ada", markup=markup))
    assert result.spans == ((0, 3, markup),)
    with pytest.raises(TreespeakError, match=r"safe|run"):
        _ = result.html


def test_json_lines_give_html_only_for_a_tree_with_markup():
    english = treespeak.load("en")
    assert json_object(english(name("R&D", **B)), "R&D")["html"] == "<b>R&amp;D</b>"
    assert "html" not in json_object(english(name("R&D")), "R&D")
    with pytest.raises(TreespeakError, match="markup must"):
        name("Ada", markup="b")
