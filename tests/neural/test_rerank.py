import pytest
import torch
import transformers
from hypothesis import example, given, settings
from hypothesis import strategies as st
from samples import TASK, run, trees
from tokenizers import Tokenizer, models, pre_tokenizers, processors

import treespeak
from treespeak import Node, Tree, TreespeakError
from treespeak.neural.nbest import nbest
from treespeak.neural.pipeline import Style
from treespeak.neural.rerank import causal, eight_bit, masked
from treespeak.neural.rerank.changes import shared_ends, variants
from treespeak.neural.rerank.language_model import LanguageModel
from treespeak.neural.rerank.reranker import DEFAULT_MODELS, WEIGHTS, default_model, rerank
from treespeak.trees.realisation import SPACED, Realisation

SMALL = {"vocab_size": 257, "hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2}
SMALL |= {"bos_token_id": 0, "eos_token_id": 0, "initializer_range": 0.3}
WINDOWED = {
    "Mistral": {"sliding_window": 64, "num_key_value_heads": 2, "intermediate_size": 16},
    "GPTNeo": {"window_size": 64, "num_layers": 2, "attention_types": [[["global", "local"], 1]]},
}
WINDOWED["Mistral"]["max_position_embeddings"] = 512

ONLY_GPT2 = pytest.mark.parametrize("tiny", ["GPT2"], indirect=True)


@pytest.fixture(scope="module", autouse=True)
def own_cache(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cache")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("platformdirs.user_cache_path", lambda *_, **__: folder)
        yield folder


def in_floats(folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(eight_bit, "is_fast", lambda device: False)
        return LanguageModel(str(folder))


def save(folder, model):
    """An untrained model that reads bytes."""
    alphabet = ["<s>", *sorted(pre_tokenizers.ByteLevel.alphabet())]
    tokeniser = Tokenizer(models.BPE({char: n for n, char in enumerate(alphabet)}, []))
    tokeniser.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    special = {"bos_token": "<s>"}
    if isinstance(model, transformers.BertPreTrainedModel):
        tokeniser.post_processor = processors.TemplateProcessing("<s> $A <s>", None, [("<s>", 0)])
        special["mask_token"] = "<s>"
    wrapped = transformers.PreTrainedTokenizerFast(tokenizer_object=tokeniser, **special)
    wrapped.save_pretrained(folder)
    model.save_pretrained(folder)
    return model.eval(), wrapped


@pytest.fixture(scope="module", params=["GPT2", "Bloom", *WINDOWED])
def tiny(request, tmp_path_factory):
    """Bloom takes no positions, so it cannot share the starts of sentences."""
    torch.manual_seed(0)
    config = getattr(transformers, f"{request.param}Config")(
        **SMALL, **WINDOWED.get(request.param, {})
    )
    folder = tmp_path_factory.mktemp("lm")
    saved = save(folder, transformers.AutoModelForCausalLM.from_config(config))
    return folder, in_floats(folder), *saved


@given(texts=st.lists(st.text("ab é<s>", max_size=150), min_size=1, max_size=6))
@example(texts=["ab " * 30, "ab " * 10 + "ba " * 25, "ab ba" * 5, "ab ab" * 5])
@settings(max_examples=12)
def test_scores_are_those_of_each_text_alone(tiny, texts):
    _, scorer, model, tokeniser = tiny
    default, *others = [
        [0, *tokeniser(f"{text}\n", split_special_tokens=True)["input_ids"]] for text in texts
    ]

    def alone(tokens):
        ids = torch.tensor([tokens])
        return -model(ids, labels=ids).loss.item() * (len(tokens) - 1)

    for other, found in zip(others, scorer(texts)[1:], strict=True):
        unread = max(shared_ends(default, other)[1] - causal._AFTER, 0)
        old, new = (alone(each[: len(each) - unread]) for each in (default, other))
        assert found == pytest.approx(new - old, abs=0.02)


@pytest.fixture(scope="module")
def bert(tmp_path_factory):
    torch.manual_seed(0)
    folder = tmp_path_factory.mktemp("masked")
    config = transformers.BertConfig(**SMALL, intermediate_size=16, max_position_embeddings=128)
    return folder, *save(folder, transformers.BertForMaskedLM(config))


def test_a_masked_model_scores_what_differs_and_its_neighbours(bert):
    folder, model, tokeniser = bert

    def score(text):
        ids, total = torch.tensor(tokeniser([text])["input_ids"]), 0
        for places in ([2, 4], [3]):
            shown = ids.clone()
            shown[0, places] = 0
            likely = model(shown).logits.log_softmax(-1)[0, places, ids[0, places]]
            total -= torch.log1p(-likely / 2).sum().item()
        return masked._SCALE * total / 6**0.5

    expected = [0, score("abXde") - score("abcde"), 0]
    assert in_floats(folder)(["abcde", "abXde", "abcde"]) == pytest.approx(expected, abs=1e-3)


def test_a_masked_model_reads_only_near_a_difference(bert):
    scorer, near = in_floats(bert[0]), "x" * (masked._CONTEXT + 1)
    short, long = (
        [f"{far}{near}{word}{near}{far}" for word in ("ab", "ba")] for far in ("", "z" * 300)
    )
    assert scorer(long) == scorer(short) != [0, 0]
    assert scorer(["a", "bcd" * 100]) is None


def test_eight_bits_keep_small_channels_beside_large_ones():
    torch.manual_seed(0)
    weight, inputs = torch.randn(32, 64), torch.randn(40, 64)
    inputs[:, 3] *= 100
    weight[:, 3] /= 100
    product = eight_bit.product(weight, None, inputs[:20])
    assert (product(inputs) - inputs @ weight.T).std() < 0.05 * (inputs @ weight.T).std()
    assert torch.equal(product(inputs)[20:], product(inputs[20:]))


def test_a_second_run_computes_nothing_again(bert, own_cache, monkeypatch):
    texts = ["a private word", "a word private"]
    first, second = LanguageModel(str(bert[0])), LanguageModel(str(bert[0]))
    scores = first(texts)
    monkeypatch.setattr(masked.Masked, "__call__", lambda *_: "computed")
    assert second(texts) == scores
    assert second(texts[::-1]) == "computed"
    [file] = own_cache.iterdir()
    assert b"private" not in file.read_bytes()
    file.write_bytes(b"damaged" * 100)
    assert second(texts) == "computed"
    file.unlink()


def sentence(text):
    forms = text.split()
    nodes, zeros = [Node(form) for form in forms], [0] * len(forms)
    return Realisation(
        Tree(nodes[0]), 0, forms, nodes, zeros, zeros, [SPACED] * (len(forms) - 1), forms
    )


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        ("a b c d e f g", []),
        ("b a c d e f x", ["b a c d e f g", "a b c d e f x"]),
        ("b c d e f g a", ["b c d e f g a"]),
        ("a x c y e f g", ["a x c y e f g"]),
        ("a b c d e f", ["a b c d e f"]),
    ],
)
def test_changes_are_judged_apart_unless_near_or_one_move(other, expected):
    assert variants(sentence("a b c d e f g"), sentence(other)) == expected


def test_a_text_beyond_the_models_window_has_no_score(tiny):
    assert tiny[1](["short", "long " * 500]) is None


@ONLY_GPT2
@given(tree=st.booleans().flatmap(lambda deep: trees(deep, most=7)), count=st.integers(1, 12))
@settings(max_examples=15)
def test_the_first_of_any_list_is_the_sentence_that_calling_gives(tiny, tree, count):
    realiser = treespeak.load("en", lm=tiny[0])
    found = realiser.nbest(tree, count)
    assert found[0].text == realiser(tree).text
    assert len({each.text for each in found}) == len(found) <= count
    assert [each.score for each in found] == sorted((each.score for each in found), reverse=True)


@given(trees())
@settings(max_examples=15)
def test_the_language_model_decides_among_close_sentences_only(english, tree):
    model = english.models["shallow"]
    weights = WEIGHTS["shallow"]
    [pool] = nbest(model, [tree], Style(), weights.depth, weights.margin)
    liked = [each for each in pool if len(variants(pool[0], each)) < 2][-1]

    def scorer(texts, words):
        return [0, *(1e3 if text == liked.text else -1e4 for text in texts[1:])]

    [[best]] = rerank(model, [tree], Style(), 1, scorer)
    close = liked.score >= pool[0].score - weights.margin
    assert best.text == (liked if close else pool[0]).text
    assert rerank(model, [tree], Style(), 1, lambda *_: None)[0][0].text == pool[0].text


@ONLY_GPT2
def test_the_command_reranks_as_the_library_does(tiny, tmp_path):
    path = tmp_path / "en-trees.conllu"
    path.write_text(TASK, "utf-8")
    done = run("realise", path, "--rerank", "--lm", tiny[0], "--nbest", 3)
    lists = treespeak.load("en", lm=tiny[0]).pipe_nbest(treespeak.read(path), 3)
    expected = [[f"{each.score:.4f}", each.text] for own in lists for each in own]
    assert [line.split("\t")[2:] for line in done.stdout.splitlines()] == expected
    assert done.stderr == ""


def test_what_cannot_rerank_is_refused(tmp_path):
    with pytest.raises(TreespeakError, match="cannot load the language model"):
        treespeak.load("en", lm=tmp_path)
    save(tmp_path, transformers.BertModel(transformers.BertConfig(**SMALL)))
    with pytest.raises(TreespeakError, match="lacks the weights that predict words"):
        treespeak.load("en", lm=tmp_path)
    with pytest.raises(TreespeakError, match="nothing to rerank"):
        treespeak.load("baseline", rerank=True)


def test_every_language_has_a_default_model(bert, monkeypatch):
    monkeypatch.setattr("treespeak.neural.rerank.reranker.MULTILINGUAL", str(bert[0]))
    assert default_model("ko") == default_model("fr") != default_model("en")
    tree = Node("dormir", "VERB", "root", {}, [Node("chat", "NOUN", "nsubj")])
    assert "chat" in treespeak.load("fr", rerank=True)(tree).text.lower()


def test_the_default_model_prefers_english_order():
    try:
        transformers.AutoConfig.from_pretrained(DEFAULT_MODELS["en"])
    except OSError:
        pytest.skip("the default language model cannot be downloaded")
    usual, odd = LanguageModel(DEFAULT_MODELS["en"])(["A big red barn.", "A red big barn."])
    assert usual > odd + 2
