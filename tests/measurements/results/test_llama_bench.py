"""`check` reads what llama-bench, llama-batched-bench and mlx_lm.benchmark print."""

import json
import random

import pytest

import rooflab
import tiny_gguf
from rooflab.errors import RooflabError
from rooflab.measurements.results.llama_bench import quant_of, read_tests

HEADER = "| model | size | params | backend | ngl | {} test | t/s |\n"
ROW = "| llama 8B Q4_K - Medium | 4.58 GiB | 8.03 B | {} | 99 | {} tg128 | 100.00 ± 1.00 |\n"
RTX_4090 = "  Device {}: NVIDIA GeForce RTX 4090, compute capability 8.9, VMM: yes\n"
MLX = """Running warmup..
Timing with prompt_tokens=2048, generation_tokens=128, batch_size=1.
Trial 1:  prompt_tps=1700.000, generation_tps=130.000, peak_memory=3.351, total_time=2.2
Averages: prompt_tps=1622.270, generation_tps=134.520, peak_memory=3.351
"""


@pytest.fixture
def samples(shared):
    return shared / "samples/llama-cpp"


@pytest.fixture
def check(tmp_path):
    def run(text, **conditions):
        (tmp_path / "bench.txt").write_text(text, "utf-8")
        return rooflab.check(tmp_path / "bench.txt", **conditions)

    return run


def table(backend="CUDA", **settings):
    titles, cells = ("".join(f"{x} | " for x in side) for side in (settings, settings.values()))
    return HEADER.format(titles) + ROW.format(backend, cells)


def in_file(path):
    return read_tests(path.read_text("utf-8").splitlines())


def figures(tests):
    return [[x.prompt, x.generated, x.depth, x.tokens_per_s] for x in tests]


def test_every_sample_gives_its_expected_tests(samples):
    expected = json.loads((samples / "expected.json").read_text())["llama_bench"]
    del expected["columns"]
    for name, rows in expected.items():
        assert figures(x for x in in_file(samples / name) if x.program == "llama-bench") == rows
        toy = {"model": samples / "toy-moe-Q4_K_M.header.gguf"} if "toy" in name else {}
        hw = "DGXSpark" if "dgx" in name else "CPU" if toy or "smol" in name else None
        found = rooflab.check(samples / name, hw=hw, **toy)
        assert [row.measured for row in found.rows] == [row[3] for row in rows]
        assert found.scored == len(rows)


def test_the_settings_of_a_run(samples):
    old = in_file(samples / "2x-rtx3090-llama3-70b-2024.txt")[0]
    assert (old.devices, old.backends) == (("NVIDIA GeForce RTX 3090",) * 2, ("CUDA",))
    assert (old.build, old.old_build, old.flash_attention, old.gpus) == ("b2833", True, False, 2)
    assert (old.quant, old.file_gib, old.params) == ("Q4_K_M", 39.59, pytest.approx(70.55e9))
    toy = in_file(samples / "toy-moe-options.md")[0]
    assert (toy.backends, toy.cache_types, toy.threads) == (("CPU",), ("q8_0", "q8_0"), 1)
    assert (toy.build, toy.old_build, toy.flash_attention) == ("3c585b3", False, True)
    csv = in_file(samples / "smollm2-cpu.csv")[0]
    assert (csv.file, csv.gpu_layers, csv.ubatch) == ("smollm2-135m-Q4_K_M.gguf", None, 512)


def test_a_log_is_estimated_as_its_rows_of_the_table_are(samples, shared, check):
    header, *rows = (shared / "measurements/local.csv").read_text("utf-8").splitlines()
    same = [row for row in rows if "70B,Q4_K_M,39.59,70550000000,RTX3090,2," in row]
    expected = {row.measured: row.modeled for row in check("\n".join([header, *same])).rows}
    found = rooflab.check(samples / "2x-rtx3090-llama3-70b-2024.txt")
    ours = {row.measured: row.modeled for row in found.rows if row.measured in expected}
    assert len(ours) >= 4
    assert ours == pytest.approx(expected)
    assert "taken for llama31_70b" in found.notes[0]


def test_a_batched_table_gives_two_tests_a_line(samples, check):
    text = (samples / "dgx-spark-gpt-oss-120b.md").read_text("utf-8")
    assert "left out (36)" in check(text, hw="DGXSpark").notes[0]
    text = text.partition("- `llama-bench`")[0]
    prefill, decode = read_tests(text.splitlines())[2:4]
    assert figures([prefill, decode]) == [[512, 0, 0, 2169.85], [0, 32, 512, 73.27]]
    assert (decode.batch, decode.ubatch, decode.flash_attention) == (2, 2048, True)
    with pytest.raises(RooflabError, match="--quant"):
        check(text, hw="DGXSpark", model="gptoss_120b")
    found = check(text, hw="DGXSpark", model="gptoss_120b", quant="MXFP4")
    assert found.scored == 36
    assert [(row.line, row.measured) for row in found.rows[:2]] == [(12, 1151.8), (12, 57.14)]


def test_the_real_programs_in_every_format(llama_cpp, tmp_path, check):
    path = tiny_gguf.llama(depth=1).write(tmp_path / "tiny.gguf")
    options = ("-m", path, "-p", 4, "-n", 2, "-pg", "4,2", "-d", 8, "-r", 1, "-t", 1, "-v")
    for output in ("json", "jsonl", "csv", "sql", "md"):
        done = llama_cpp.run("bench", *options, "-o", output)
        text = done.stderr + done.stdout
        tests = read_tests(text.splitlines())
        assert [x[:3] for x in figures(tests)] == [[4, 0, 8], [0, 2, 8], [4, 2, 8]], output
        assert check(text, hw="CPU", model=path if output == "md" else None).scored == 3
    # It can exit before it has printed its last lines, so a slow run follows those that count.
    options = ("-m", path, "-c", 4096, "-npp", "4,2000", "-ntg", 2, "-npl", "1,2", "-t", 1)
    for output in ("md", "jsonl"):
        text = llama_cpp.run("batched-bench", *options, "--output-format", output).stdout
        assert [x.batch for x in read_tests(text.splitlines())[:4]] == [1, 1, 2, 2]
        assert check(text, hw="CPU", model=path).refused == 0


def test_mlx_gives_its_averages(check):
    assert figures(read_tests(MLX.splitlines())) == [[2048, 0, 0, 1622.27], [0, 128, 2048, 134.52]]
    assert check(MLX, model="qwen3_4b", hw="M4Max", quant="mlx-4bit").scored == 2


def test_a_test_of_both_phases_takes_the_time_of_both(check):
    names = ("pp512", "tg128 @ d512", "pp512+tg128")
    text = HEADER.format("") + "".join(ROW.format("CUDA", "").replace("tg128", x) for x in names)
    prefill, decode, both = (row.modeled for row in check(text, hw="RTX4090").rows)
    assert 640 / both == pytest.approx(512 / prefill + 128 / decode)


@pytest.mark.parametrize(
    ("label", "quant"),
    [
        ("llama 7B mostly Q4_0", "Q4_0"),
        ("llama 8B Q2_K - Medium", "Q2_K"),
        ("llama 8B Q2_K - Small", "Q2_K_S"),
        ("llama 8B Q3_K - Large", "Q3_K_L"),
        ("llama 8B IQ3_S mix - 3.66 bpw", "IQ3_M"),
        ("llama 8B IQ2_XXS - 2.0625 bpw", "IQ2_XXS"),
        ("gpt-oss 20B MXFP4 MoE", "MXFP4"),
        ("qwen3moe 30B.A3B BF16", "BF16"),
        ("llama 7B all F32 (guessed)", "F32"),
    ],
)
def test_a_label_gives_the_mix(label, quant):
    assert quant_of(label) == quant


@pytest.mark.parametrize(
    ("log", "backend", "hw"),
    [
        (RTX_4090.format(0), "CUDA,RPC", "RTX4090"),
        ("ggml_metal_device_init: GPU name:   MTL0 (Apple M2 Max)\n", "BLAS,MTL", "M2Max"),
        ("ggml_metal_init: GPU name:   Apple M2 Max\n", "Metal", "M2Max"),
        (
            "ggml_vulkan: 0 = AMD Radeon RX 7900 XTX (RADV NAVI31) (radv) | uma: 0 | fp16: 1 | "
            "warp size: 64 | shared memory: 65536 | matrix cores: KHR_coopmat\n",
            "Vulkan",
            "RX7900XTX",
        ),
    ],
)
def test_the_device_comes_from_the_log(check, log, backend, hw):
    found = check(log + table(backend))
    assert found.rows[0].modeled == check(table(backend), hw=hw).rows[0].modeled
    assert any("M2Max_30c" in note for note in found.notes) == (hw == "M2Max")


@pytest.mark.parametrize(
    ("label", "gib", "params", "model"),
    [
        ("llama 7B", 3.8, 6.74, "llama2_7b"),
        ("qwen3 32B", 18.4, 32.76, "qwen3_32b"),
        ("qwen2 32B", 18.48, 32.76, "qwen25_32b"),
        ("qwen3 1.7B", 1.19, 2.03, "qwen3_1_7b"),  # It holds its tied head twice.
        ("deepseek2 30B.A3B", 17.05, 29.94, "glm47_flash"),
    ],
)
def test_the_model_comes_from_its_count_and_its_label(check, label, gib, params, model):
    text = table().replace("llama 8B", label).replace("4.58", str(gib)).replace("8.03", str(params))
    assert f"taken for {model}," in check(text, hw="RTX4090").notes[0]


def test_only_the_gpus_in_use_count():
    def gpus(**settings):
        text = RTX_4090.format(0) + RTX_4090.format(1) + table(**settings)
        return read_tests(text.splitlines())[0].gpus

    assert [gpus(), gpus(sm="none"), gpus(dev="CUDA1"), gpus(ts="0.00/1.00")] == [2, 1, 1, 1]


def test_flash_attention_left_out_of_a_table_is_the_builds_default():
    flash = [read_tests((table() + f"build: abc ({n})").splitlines())[0] for n in (9436, 9437)]
    assert [each.flash_attention for each in flash] == [False, None]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (RTX_4090.format(0) + table(nkvo=1), "not modeled: no_kv_offload"),
        (RTX_4090.format(0) + table(ot="exps=CPU"), "not modeled: tensor_buft_overrides"),
        (RTX_4090.format(0) + table(type_k="q8_0"), "type_k ≠ type_v"),
        (RTX_4090.format(0) + RTX_4090.format(1) + table(sm="row"), "split_mode"),
        (RTX_4090.format(0) + RTX_4090.format(1).replace("4090", "3090") + table(), "--hw"),
        (RTX_4090.format(0) + table("CUDA,Vulkan"), "--backend"),
        (RTX_4090.format(0) + table().replace("llama 8B", "falcon 8B"), "--model"),
        (RTX_4090.format(0) + table().replace("8.03 B", "8.11 B"), "--model"),
        (RTX_4090.format(0) + table()[:-20], "cut short"),
        (RTX_4090.format(0) + table().replace("100.00", "100,00"), "not a number"),
        (HEADER.format(""), "no results"),
    ],
)
def test_what_cannot_be_estimated_is_refused(check, text, words):
    with pytest.raises(RooflabError, match=words):
        check(text)


def test_json_that_is_cut_or_on_one_line_keeps_its_results(samples, check):
    text = (samples / "epyc-9274f-llama2-7b.json").read_text("utf-8")
    assert check(json.dumps(json.loads(text))).scored == 2
    found = check(text[:-300])
    assert (found.scored, found.refused) == (1, 1)


def test_damage_to_one_result_leaves_the_others(samples):
    rng, scored = random.Random(0), 0
    for name in ("smollm2-cpu.csv", "smollm2-cpu.jsonl", "dgx-spark-gpt-oss-120b.md"):
        text = (samples / name).read_text("utf-8")
        for _ in range(200):
            at = rng.randrange(len(text))
            damage = rng.choice(["", "|", ",", "-1", "9" * 30, "\n", "{", '"', "nan"])
            damaged = text[:at] + damage + text[at + rng.randrange(4) :]
            scored += any(not each.problem for each in read_tests(damaged.splitlines()))
    assert scored > 550
