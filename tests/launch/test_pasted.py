"""Commands as people paste them. These were written for the tests; real ones are beside them."""

import random
import time

import pytest
import yaml

from rooflab.errors import RooflabError
from rooflab.files.kinds import kind_of
from rooflab.launch.pasted import read_commands

SECRET = "s3cr3tV4lue"
COMPOSE = f"""\
services:
  llm:
    image: vllm/vllm-openai:latest
    environment:
      HF_TOKEN: {SECRET}
      NCCL_P2P_DISABLE: 1
    command: >
      --model org/m
      --tensor-parallel-size ${{TP:-4}}
      --max-model-len 32k
      --api-key {SECRET}
  proxy:
    image: nginx
"""
KUBERNETES = f"""\
kind: Deployment
spec:
  containers:
    - name: server
      image: registry.example/ours:1
      command: ["vllm", "serve"]
      args:
        - org/m
        - --api-key
        - {SECRET}
        - --tensor-parallel-size
        - "$(TP)"
        - --max-model-len=32000
      env:
        - name: TP
          value: "4"
        - name: HF_TOKEN
          value: {SECRET}
"""
SAME = {
    "plain": "vllm serve org/m -tp 4 --max-model-len 32k",
    "prompt": "(venv) me@box:~/x$ vllm serve org/m \\\n> -tp 4 \\\n> --max-model-len 32000\nINFO x",
    "markdown": "I'm running:\n```bash\n$ vllm serve org/m -tp 4 --max-model-len 32k\n```\nIt's",
    "inline": "We've run `vllm serve org/m -tp 4 --max-model-len 32k` and it's slow",
    "typeset": "vllm\u00a0serve “org/m” —tensor-parallel-size 4 –max-model-len ‘32k’",
    "crlf": "vllm serve org/m \\  \r\n  -tp 4 \\ # four\r\n  # -pp 2 \\\r\n  --max_model_len=32k",
    "flattened": "vllm serve org/m \\ --tensor-parallel 4 \\ --max-model-len 32k",
    "tight": "vllm serve org/m\\\n  -tp 4\\\n--max-model-len 32k",
    "no backslashes": "vllm serve org/m\n  -tp 4\n  --max-model-len 32k",
    "powershell": f'$env:HF_TOKEN="{SECRET}"\nvllm serve org/m `\n  -tp 4 `\n  --max-model-len 32k',
    "cmd": "set N=4\nvllm.exe serve org/m ^\n  -tp %N% ^\n  --max-model-len 32k",
    "variables": f'export M=org/m K={SECRET}\nN="${{N:-4}}"\nvllm serve "$M" -tp=$N '
    '--api-key "$K" --max-model-len ${L:-32k} 2>&1 | tee log',
    "several in one": 'A="-tp 4 --max-model-len 32k"\nuv run vllm serve org/m $A &',
    "array": 'A=(\n  -tp 4  # four\n  --max-model-len 32k\n)\nexec vllm serve org/m "${A[@]}"',
    "slurm": "#!/bin/bash\n#SBATCH -n 2\nsrun -n 2 bash -c 'cd x && vllm serve org/m -tp 4 "
    "--max-model-len 32k'",
    "nested": 'podman run -e N=4 img sh -c "python -m vllm.entrypoints.openai.api_server \\\n'
    '  --model \\"org/m\\" \\\n  -tp \\$N --max-model-len 32k"',
    "image": "sudo docker run -v vllm-cache:/c --name vllm my/vllm:1 --model org/m -tp 4 "
    "--max-model-len 32k",
    "config": "cat > /etc/c.yaml <<EOF\nmodel: org/m\ntensor-parallel-size: 2\nmax_model_len: 32000"
    "\nEOF\nvllm serve --config /etc/c.yaml -tp 4",
    "echo": 'echo -e "tensor-parallel-size: 4\\nmax-model-len: 32000" > c.yml\n'
    "vllm serve org/m --config c.yml",
    "compose": COMPOSE,
    "compose list": "image: vllm/vllm-openai\ncommand: ['--model', 'org/m', '-tp', '4', "
    "'--max-model-len', '32k']",
    "kubernetes": KUBERNETES,
    "kubernetes script": "- command: [/bin/sh, -c]\n  args:\n    - |\n      vllm serve org/m \\\n"
    "        -tp 4 \\\n        --max-model-len 32k\n  image: x\n",
    "dockerfile": 'FROM vllm/vllm-openai:v1\nCMD ["--model", "org/m", \\\n "-tp", "4", '
    '"--max-model-len", "32k"]',
    "systemd": "[Service]\nExecStart=/opt/bin/vllm serve org/m -tp 4 --max-model-len 32k\nUser=x",
}
TRTLLM = """\
cat > c.yml <<EOF
kv_cache_config:
  dtype: fp8  # smaller
cuda_graph_config: null
EOF
trtllm-serve org/m --tp_size 8 --config c.yml"""
SGLANG = "python -m sglang.launch_server --model org/m --tp 8"


def one(text):
    (pasted,) = read_commands(text)
    return pasted


@pytest.mark.parametrize("text", SAME.values(), ids=SAME)
def test_one_server_however_it_is_written(text):
    pasted = one(text)
    assert [pasted.setup[x] for x in ("model", "layout", "context")] == ["org/m", "tp4", 32000]
    assert pasted.unknown_flags == pasted.unresolved == []
    assert kind_of(text, "diagnose") == "launch_command"
    wanted = {"layout": "dp2ep2", "context": None, "kv": "fp8", "drafter": "mtp", "spec_tokens": 2}
    changed = pasted.changed(**wanted)
    assert one(changed).setup == pasted.setup | wanted | {"gpus": 2}
    assert SECRET not in changed


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("vllm serve m/m --max-model-len 32K --no-enable-prefix-caching -O0",
         {"context": 32768, "prefix_cache": False, "eager": True}),
        ("vllm serve --enable-foo org/m --max-model-len auto", {"model": "org/m", "context": None}),
        ("""vllm serve m/m -sc '{"method": "deepseek_mtp", "num_speculative_tokens": 1}'""",
         {"drafter": "mtp", "spec_tokens": 1}),
        ("vllm serve m/m --speculative-model s/m --num-speculative-tokens 5",
         {"drafter": "draft_model", "spec_tokens": 5}),
        ("NCCL_P2P_DISABLE=1 NCCL_IB_DISABLE=0 NCCL_DEBUG=INFO vllm serve m/m -q awq",
         {"nccl_env": {"NCCL_P2P_DISABLE": "1"}, "weights": "int4_group128"}),
        (f"{SGLANG} --dp 2 --context-length 32Ki --mem-frac .8",
         {"layout": "tp8", "replicas": 2, "gpus": 16, "context": 32768, "memory_fraction": 0.8}),
        (f"{SGLANG} --attn-dp-size 4 --moe-a2a-backend deepep --chunked-prefill-size -1",
         {"layout": "tp2dp4ep8", "transport": "a2a", "chunk": -1, "chunked_prefill": False}),
        (f"{SGLANG} --cuda-graph-bs 1 8 4 --disable-radix-cache",
         {"graph_cap": 8, "prefix_cache": False, "old_flags": ["--cuda-graph-bs"]}),
        (TRTLLM + " --set tensor_parallel_size=4 --kv_cache_dtype nvfp4",
         {"layout": "tp4", "kv": "fp4", "eager": True}),
        (r'.\llama-server.exe -m "C:\my models\x-UD-Q4_K_XL.gguf" -ngl all -fa -ts 3,1 -np 4',
         {"model": r"C:\my models\x-UD-Q4_K_XL.gguf", "quant": "Q4_K_XL", "gpu_layers": 999,
          "flash_attention": "on", "gpus": 2, "batch": 4}),
        ('LLAMA_ARG_CTX_SIZE=4096 llama-server -hf o/m:q8_0 -ot ".ffn_.*_exps.=CPU" -fa off',
         {"model": "o/m", "quant": "Q8_0", "context": 4096, "cpu_moe_layers": 999,
          "flash_attention": "off"}),
    ],
)  # fmt: skip
def test_flags_mean_what_their_engine_means(text, expected):
    setup = one(text).setup
    assert {name: setup[name] for name in expected} == expected


@pytest.mark.parametrize(
    ("text", "settings", "expected"),
    [
        ("vllm serve m/m \\\n  -tp=8 \\\n  --enforce-eager \\\n  --port 1 > log &",
         {"layout": "tp4", "eager": False, "chunk": 512},
         "vllm serve m/m \\\n  -tp=4 \\\n  --port 1 \\\n  --max-num-batched-tokens 512 > log"),
        (r'vllm serve m/m -sc "{\"method\":\"mtp\"}"', {"spec_tokens": 2},
         r'vllm serve m/m -sc "{\"method\":\"mtp\",\"num_speculative_tokens\":2}"'),
        (f"{SGLANG} --dp 8 --enable-dp-attention --cuda-graph-max-bs=8", {"old_flags": None},
         f"{SGLANG} --cuda-graph-max-bs-decode=8 --attn-dp-size 8"),
        (f"{SGLANG} --disable-cuda-graph", {"layout": "dp8", "eager": False},
         f"{SGLANG} --enable-dp-attention --dp-size 8"),
        (SGLANG, {"layout": "tp2", "replicas": 4}, f"{SGLANG[:-1]}2 --dp-size 4"),
        ("docker run \\\n -e NCCL_P2P_DISABLE=1 \\\n vllm/vllm-openai m/m", {"nccl_env": None},
         "docker run \\\n vllm/vllm-openai m/m"),
        (TRTLLM, {"layout": "dp8ep8", "eager": False, "memory_fraction": 0.8},
         "cat > c.yml <<EOF\nkv_cache_config:\n  dtype: fp8  # smaller\n"
         "  free_gpu_memory_fraction: 0.8\nmoe_expert_parallel_size: 8\nenable_attention_dp: true\n"
         "EOF\ntrtllm-serve org/m --tp_size 8 --config c.yml"),
        ("llama-server -m a-Q8_0.gguf -ngl 20", {"quant": "Q4_K_M", "cache_type": "q8_0"},
         "llama-server -m a-Q4_K_M.gguf -ngl 20 -ctk q8_0 -ctv q8_0"),
    ],
)  # fmt: skip
def test_a_change_keeps_the_rest_as_written(text, settings, expected):
    assert one(text).changed(**settings) == expected


@pytest.mark.parametrize("text", [COMPOSE, KUBERNETES], ids=["compose", "kubernetes"])
def test_a_changed_manifest_is_still_yaml(text):
    assert "0.8" in str(yaml.safe_load(one(text).changed(memory_fraction=0.8, context=None)))


@pytest.mark.parametrize("settings", [{"layout": "tp8ep2"}, {"model": "a; b"}, {"ubatch": 8}])
def test_a_change_that_the_engine_cannot_express_is_refused(settings):
    with pytest.raises(RooflabError, match=next(iter(settings))):
        one("vllm serve m/m").changed(**settings)


def test_each_of_several_commands_is_changed_alone():
    first, second = read_commands(f"pip install vllm\nvllm serve a/a; {SGLANG}\ncurl x")
    assert first.changed(kv="fp8") == "vllm serve a/a --kv-cache-dtype fp8"
    assert second.changed(kv="fp8") == f"{SGLANG} --kv-cache-dtype fp8_e4m3"


def test_a_variable_that_a_branch_sets_is_unknown_and_the_script_stays_whole():
    text = 'N=2\nif [ -n "$1" ]; then N=4; fi\nvllm serve a/b -tp $N'
    assert (one(text).setup["layout"], one(text).unresolved) == (None, ["$N"])
    assert one(text).changed(layout="tp8") == text.replace("$N", "8")


def test_what_cannot_be_seen_is_named_and_nothing_is_run(tmp_path):
    mark = tmp_path / "mark"
    pasted = one(f"vllm serve $M -tp $(touch {mark}) --config a/c.yaml $MORE --port $P --foo=bar")
    assert pasted.setup["model"] is pasted.setup["layout"] is pasted.setup["gpus"] is None
    assert sorted(pasted.unresolved) == ["$(...)", "$M", "$MORE", "c.yaml"]
    assert pasted.unknown_flags == ["--foo"]
    assert not mark.exists()


@pytest.mark.parametrize(
    "text",
    ["", "vllm serve is slow", "vllm serve --help", "pkill -f 'vllm serve a/b'",
     "# vllm serve a/b", "vllm bench serve --model a/b", "trtllm-serve disaggregated -c a.yml",
     "docker pull vllm/vllm-openai:v1", "docker run -it vllm/vllm-openai:v1 /bin/bash",
     "docker run vllm/vllm-openai:v1 vllm bench serve --model a/b"],
)  # fmt: skip
def test_other_text_starts_no_server(text):
    assert read_commands(text) == []


@pytest.mark.parametrize(
    "flags",
    ["--tp 0", "--mem-fraction-static 90", "--context-length 32K", f"--nnodes {SECRET}",
     "--pp-size", "--attn-dp-size 3"],
)  # fmt: skip
def test_an_impossible_value_names_its_flag(flags):
    with pytest.raises(RooflabError, match=flags.split()[0]) as error:
        read_commands(f"{SGLANG} {flags}")
    assert SECRET not in str(error.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x" * 500_001, "0.5 MB"),
        ("A=xx\n" + "A=$A$A\n" * 40 + "vllm serve a/b", "expand"),
        ("vllm serve a/b\n" * 101, "100 servers"),
    ],
    ids=["length", "variables", "servers"],
)
def test_the_limits(text, cause):
    with pytest.raises(RooflabError, match=cause):
        read_commands(text)


def test_damaged_commands_are_read_or_refused():
    rng = random.Random(0)
    marks = [*"\"'\\$`(){}[]<>|&;#:=-, \n\t\0é", "<<E\n", "${", "*a", "&a ", "1e99", "--"]
    start, read = time.process_time(), 0
    for _ in range(400):
        text = rng.choice([*SAME.values(), TRTLLM])
        for _ in range(rng.randint(1, 4)):
            i = rng.randrange(len(text) + 1)
            mark = rng.choice(marks) * rng.choice([1, 1, 1, 300])
            text = text[:i] + mark + text[i + rng.randrange(3) :]
        try:
            for pasted in read_commands(text):
                read += bool(pasted.changed(layout="tp2", context=None, kv="fp8", old_flags=None))
        except RooflabError:
            continue
    assert read > 100
    assert time.process_time() - start < 20
