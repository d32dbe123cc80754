import pytest
import torch
import transformers
from hypothesis import example, given, settings
from hypothesis import strategies as st
from samples import TASK, run, trees
from tokenizers import Tokenizer, models, pre_tokenizers

import treespeak
from treespeak import TreespeakError
from treespeak.neural.nbest import nbest
from treespeak.neural.pipeline import Style
from treespeak.neural.rerank.language_model import LanguageModel
from treespeak.neural.rerank.reranker import DEFAULT_MODELS, WEIGHTS, rerank

SMALL = {"vocab_size": 257, "hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2}
SMALL |= {"bos_token_id": 0, "eos_token_id": 0, "initializer_range": 0.3}
WINDOWED = {
    "Mistral": {"sliding_window": 64, "num_key_value_heads": 2, "intermediate_size": 16},
    "GPTNeo": {"window_size": 64, "num_layers": 2, "attention_types": [[["global", "local"], 1]]},
}
WINDOWED["Mistral"]["max_position_embeddings"] = 512

ONLY_GPT2 = pytest.mark.parametrize("tiny", ["GPT2"], indirect=True)


def save(folder, model):
    """An untrained model that reads bytes."""
    alphabet = ["<s>", *sorted(pre_tokenizers.ByteLevel.alphabet())]
    tokeniser = Tokenizer(models.BPE({char: n for n, char in enumerate(alphabet)}, []))
    tokeniser.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    wrapped = transformers.PreTrainedTokenizerFast(tokenizer_object=tokeniser, bos_token="<s>")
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
    return folder, LanguageModel(str(folder)), *saved


@given(texts=st.lists(st.text("ab é<s>", max_size=150), min_size=1, max_size=6))
@example(texts=["ab " * 30, "ab " * 10 + "ba " * 25, "ab ba" * 5, "ab ab" * 5])
@settings(max_examples=12)
def test_scores_are_those_of_each_text_alone(tiny, texts):
    _, scorer, model, tokeniser = tiny
    for text, found in zip(texts, scorer(texts), strict=True):
        ids = torch.tensor([[0, *tokeniser(f"{text}\n", split_special_tokens=True)["input_ids"]]])
        expected = -model(ids, labels=ids).loss.item() * (ids.shape[1] - 1)
        assert found == pytest.approx(expected, rel=1e-4)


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
    [pool] = nbest(model, [tree], Style(), WEIGHTS["shallow"].depth)
    liked = pool[-1]
    [[best]] = rerank(model, [tree], Style(), 1, lambda ts: [1e3 * (t == liked.text) for t in ts])
    close = liked.score >= pool[0].score - WEIGHTS["shallow"].margin
    assert best.text == (liked if close else pool[0]).text
    assert rerank(model, [tree], Style(), 1, lambda _: None)[0][0].text == pool[0].text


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
    save(tmp_path, transformers.BertForMaskedLM(transformers.BertConfig(**SMALL)))
    with pytest.raises(TreespeakError, match="not a causal language model"):
        treespeak.load("en", lm=tmp_path)
    with pytest.raises(TreespeakError, match="no default language model for ko"):
        treespeak.load("ko", rerank=True)
    with pytest.raises(TreespeakError, match="nothing to rerank"):
        treespeak.load("baseline", rerank=True)


def test_the_default_model_prefers_english_order():
    try:
        transformers.AutoConfig.from_pretrained(DEFAULT_MODELS["en"])
    except OSError:
        pytest.skip("the default language model cannot be downloaded")
    usual, odd = LanguageModel(DEFAULT_MODELS["en"])(["A big red barn.", "A red big barn."])
    assert usual > odd + 2
