"""What holds of every built sentence, in every language."""

import json
import random

import pytest
from grammar.random_trees import CODES, LANGUAGES, clauses, noun_phrases
from hypothesis import given, reject, settings
from hypothesis import strategies as st

import treespeak
from treespeak import TreespeakError, build
from treespeak.languages import grammar_for

pytestmark = pytest.mark.parametrize("code", CODES)
quick = settings(max_examples=40)
REALISERS = {code: treespeak.load(code) for code in CODES}
ENGLISH = {"the", "not", "more", "most", "by", "be", "'s", "of", "is", "that", "have", "there"}


def say(code, tree):
    """Some tenses and aspects do not combine, but the plain ones must."""
    try:
        return REALISERS[code](tree)
    except TreespeakError:
        if "Aspect" in tree.features:
            reject()
        raise


@quick
@given(data=st.data())
def test_each_content_word_is_said_once_in_its_role(code, data):
    tree = data.draw(clauses(code))
    words = say(code, tree).words
    said = [word.node for word in words if word.node]
    assert all(said.count(node) == 1 for node in tree.walk() if node.upos != "PRON")
    relations = {word.node: word.relation for word in words}
    passive = tree.pins.get("voice") == "passive"
    roles = {"A1": "obl:agent", "A2": "nsubj:pass"} if passive else {"A1": "nsubj", "A2": "obj"}
    for node in tree.dependents:
        if node.relation in roles and node.upos == "NOUN":
            personal_a = code == "es" and relations[node] == "obl" and node.relation == "A2"
            assert relations[node] == roles[node.relation] or personal_a


@quick
@given(data=st.data())
def test_the_words_make_one_tree_and_one_sentence(code, data):
    tree = data.draw(clauses(code))
    result = say(code, tree)
    assert [word.head for word in result.words].count(0) == 1
    for word in result.words:
        for _ in result.words:
            word = result.words[word.head - 1] if word.head else word
        assert word.head == 0
    assert result.text[-1] == ("?" if tree.features["ClauseType"] == "Int" else ".")
    assert "  " not in result.text
    assert not result.text.lstrip("¿")[0].islower()
    # A Russian past shows the gender of "I".
    assert all(guess.kind == "order" or guess.node.upos == "PRON" for guess in result.guesses)


@quick
@given(data=st.data())
def test_polarity_is_as_asked_and_no_word_is_of_another_language(code, data):
    tree = data.draw(clauses(code))
    words = say(code, tree).words
    negations = tuple(LANGUAGES[code].negations)
    negative = any(w.form.lower() in negations or w.form.lower()[:4] == "kein" for w in words)
    assert negative == bool(tree.options.get("negated"))
    if code != "en":
        assert not ENGLISH & {word.form.lower() for word in words}
    if code == "ru":
        assert not any(letter.isascii() and letter.isalpha() for w in words for letter in w.form)


def is_syncretic(code, tree, name, values):
    """Where two values of an option rightly give one sentence."""
    if name == "tense" and code in ("fr", "es", "pt", "it") and values == {"Past", "Imp"}:
        aspect = tree.features.get("Aspect", "")
        return "Perf" in aspect or (code, aspect) == ("it", "Prog")  # tinha feito, stava facendo
    if name == "tense" and code in ("es", "pt") and values == {"Pres", "Past"}:
        return tree.find(relation="A1").lemma in ("nosotros", "nós")  # pintamos
    return False


@quick
@given(data=st.data())
def test_changing_a_clause_option_changes_the_sentence_or_raises(code, data):
    tree = data.draw(clauses(code))
    table = grammar_for(code).options["clause"]
    values = {"tense": ["Pres", "Past", "Fut", "Imp"], "voice": ["active", "passive"]}
    values |= {"aspect": [None, "Perf", "Prog", "PerfProg"], "mood": [None, "Cnd", "Pot", "Nec"]}
    values |= {name: [False, True] for name in ("negated", "question", "tag", "quoted")}
    name = data.draw(st.sampled_from(sorted(values)))
    texts = {}
    for value in values[name]:
        try:
            text = REALISERS[code](tree.copy().set(**{name: value})).text
        except TreespeakError as error:
            assert grammar_for(code).name in str(error)
            continue
        assert name in table or name == "question" or not value
        assert text not in texts or is_syncretic(code, tree, name, {value, texts[text]})
        texts[text] = value


@quick
@given(data=st.data())
def test_changing_a_noun_option_changes_the_sentence_or_raises(code, data):
    words = LANGUAGES[code]
    lemma = data.draw(st.sampled_from(words.nouns))
    adjective = build.adjective(words.adjectives[0])
    changes = [{}, {"number": "Plur"}, {"definite": "Def"}, {"definite": "Ind"}, {"count": 3}]
    changes += [{"owner": build.pronoun(words.pronouns[0])}, {"owner": build.name("Ada")}]
    nouns = [build.noun(lemma, adjective, **each) for each in changes]
    nouns += [build.noun(lemma, adjective.copy().set(degree=each)) for each in ("Cmp", "Sup")]
    texts = []
    for each in nouns:
        try:
            clause = build.verb(words.verbs[0], subject=each, object=build.verbatim("X"))
            texts.append(REALISERS[code](clause).text)
        except TreespeakError as error:
            assert grammar_for(code).name in str(error)
    # Russian has no articles, so that `definite` may leave its sentence as it is.
    assert len(set(texts)) >= len(texts) - 2 * (code == "ru") >= 5


@quick
@given(data=st.data())
def test_a_list_keeps_its_order(code, data):
    words = LANGUAGES[code]
    lemmas = data.draw(st.lists(st.sampled_from(words.nouns), min_size=2, max_size=4, unique=True))
    members = [data.draw(noun_phrases(code, lemma)) for lemma in lemmas]
    both = build.coordinate(data.draw(st.sampled_from(words.conjunctions[:2])), *members)
    tree = data.draw(clauses(code, pronouns=False))
    tree.set(**{data.draw(st.sampled_from(["subject", "object"])): both})
    own = next(node for node in tree.walk() if node.upos == "CCONJ").dependents
    assert [word.node.lemma for word in say(code, tree).words if word.node in own] == lemmas


TEXTS = st.text("aehHyZ9é@./_-'\"<& ,", min_size=1, max_size=12).filter(str.strip)


@quick
@given(data=st.data(), text=TEXTS, role=st.sampled_from(["subject", "object"]))
def test_verbatim_text_is_untouched(code, data, text, role):
    tree = data.draw(clauses(code)).set(**{role: build.verbatim(f"{text}q{text}")})
    assert f"{text}q{text}" in say(code, tree).text


@quick
@given(data=st.data(), seed=st.integers())
def test_json_and_the_order_of_dependents_change_nothing(code, data, seed):
    tree = data.draw(clauses(code))
    text = say(code, tree).text
    for node in tree.walk():
        random.Random(seed).shuffle(node.dependents)
    stored = json.loads(json.dumps(treespeak.tree_to_json(tree)))
    assert REALISERS[code](treespeak.tree_from_json(stored)).text == text


@quick
@given(data=st.data())
def test_other_sentences_have_the_same_words_in_the_same_roles(code, data):
    tree = data.draw(clauses(code))
    best = say(code, tree)
    ranked = REALISERS[code].nbest(tree, 5)
    assert ranked[0].text == best.text
    assert len({each.text for each in ranked}) == len(ranked)
    for each in ranked:
        assert {(w.node, w.relation) for w in each.words if w.node} == {
            (w.node, w.relation) for w in best.words if w.node
        }
