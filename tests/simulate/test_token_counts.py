"""One request as each API counts it: 1,000 tokens in, 600 of them cached, and 50 out."""

import json

import pytest

import rooflab

CHAT = {"prompt_tokens": 1000, "completion_tokens": 50, "total_tokens": 1050}
DETAILS = {
    "prompt_tokens_details": {"cached_tokens": 600, "audio_tokens": 0},
    "completion_tokens_details": {"reasoning_tokens": 20},
}
CACHE = {"cache_read_input_tokens": 600, "cache_creation_input_tokens": 100}
MESSAGES = {"input_tokens": 300, "output_tokens": 50, **CACHE}
FORMS = {
    "openai chat": {"usage": CHAT | DETAILS},
    "openai responses": {
        "output": [{"type": "message"}],
        "usage": {
            "input_tokens": 1000,
            "input_tokens_details": {"cached_tokens": 600},
            "output_tokens": 50,
        },
    },
    "openai batch": {"response": {"body": {"usage": CHAT | DETAILS}}},
    "reasoning beside the output": {"usage": CHAT | DETAILS | {"completion_tokens": 30}},
    "anthropic": {"usage": MESSAGES},
    "anthropic in a log": {"message": {"usage": MESSAGES}},
    "a gateway with both names": {"usage": CHAT | DETAILS | CACHE},
    "a gateway that leaves out writes": {"usage": CHAT | DETAILS | CACHE | {"prompt_tokens": 900}},
    "a gateway without details": {"prompt_tokens": 1000, "completion_tokens": 50, **CACHE},
    "deepseek": {"usage": CHAT | {"prompt_cache_hit_tokens": 600, "prompt_cache_miss_tokens": 400}},
    "sglang": {"meta_info": CHAT | {"cached_tokens": 600}},
    "bedrock": {
        "usage": {
            "inputTokens": 300,
            "cacheReadInputTokens": 600,
            "cacheWriteInputTokens": 100,
            "outputTokens": 50,
            "totalTokens": 1050,
        }
    },
    "gemini": {
        "usageMetadata": {
            "promptTokenCount": 1000,
            "cachedContentTokenCount": 600,
            "candidatesTokenCount": 30,
            "thoughtsTokenCount": 20,
        }
    },
    "opentelemetry": {
        "gen_ai.usage.input_tokens": 1000,
        "gen_ai.usage.cache_read.input_tokens": 600,
        "gen_ai.usage.output_tokens": 50,
    },
    "a total that says inside": MESSAGES | {"input_tokens": 1000, "total_tokens": 1050},
    "a total that says beside": CHAT | {"prompt_tokens": 400, "cached_tokens": 600},
}


def flat(tree, path=""):
    for name, value in tree.items():
        if isinstance(value, dict):
            yield from flat(value, f"{path}{name}.")
        else:
            yield path + name, str(value)


@pytest.mark.parametrize("name", FORMS)
def test_every_api_reads_alike_as_json_and_as_a_table(read, name):
    table = "\n".join(map(",".join, zip(*flat(FORMS[name]), strict=True)))
    for content in (json.dumps(FORMS[name]), table):
        trace = read(content)
        assert [(r.prompt, r.cached, r.output) for r in trace.requests] == [(1000, 600, 50)]
        assert "Of 1,000 prompt tokens, 600 were cached" in " ".join(trace.notes)


def test_each_line_of_a_mixed_log_follows_its_own_api(read):
    trace = read("\n".join(map(json.dumps, FORMS.values())))
    assert {(r.prompt, r.cached, r.output) for r in trace.requests} == {(1000, 600, 50)}


def test_one_row_shows_that_a_column_leaves_the_cache_out(read):
    trace = read("prompt,output,cache_read_tokens\n900,5,100\n0,5,700\n40,5,\n")
    assert [(r.prompt, r.cached) for r in trace.requests] == [(1000, 100), (700, 700), (40, 0)]


def test_counts_that_contradict_each_other(read):
    with pytest.raises(rooflab.RooflabError, match=r"line 2: its cached tokens \(9\) are more"):
        read("isl,osl,cached_tokens\n4,2,9")
    assert "total_tokens is not the sum" in read("t,isl,osl,total_tokens\n0,4,2,9").notes[0]


@pytest.mark.parametrize(("cached", "ttft"), [(0, 11), (32, 3), (40, 1)])
def test_cached_tokens_are_not_prefilled(tmp_path, cached, ttft):
    # At 4 tokens per tick: 10 ticks of prefill and one to decode, or 2 and 1, or both in one.
    (path := tmp_path / "trace.csv").write_text(f"isl,osl,cached_tokens\n40,1,{cached}")
    [record] = rooflab.simulate("batching", path, policy="continuous").records
    assert (record["p50_ttft"], record.workload["cached_tokens"]) == (ttft, cached)
