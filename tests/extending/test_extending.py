"""A block kind, a knob and a number format are each added in one place.

One copy of the package gets all three, so that it is traced only once. probe.py then uses it.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from rooflab.physics.blocks import KINDS

ROOT = Path(__file__).resolve().parents[2]
HEADS = {"heads": 16, "head_dim": 128}
MODELS = {
    "sparse": {
        "gqa": {"layers": "0-1", **HEADS, "kv_heads": 4, "window": 512},
        "mla": {"layers": 2, "heads": 16, "kv_rank": 256, "nope_dim": 64, "v_dim": 64},
        "shared_kv": {
            "layers": 3,
            **HEADS,
            "q_rank": 64,
            "out_groups": 2,
            "out_rank": 64,
            "window": 128,
            "top_k": 64,
        },
        "compressor": {"layers": 3, "head_dim": 128, "pool": 4},
        "indexer": {"layers": 3, **HEADS, "q_rank": 64, "top_k": 64},
        "moe": {"experts": 256, "top_k": 2, "width": 256, "shared_width": 256},
        "hyper_connection": {},
        "lookup_table": {"layers": 1, "rows": 2**20, "width": 64, "lookups": 4},
    },
    "dense": {
        "gdn": {"layers": "0-1", "key_heads": 8, "heads": 16, "key_dim": 64, "v_dim": 64},
        "kda": {"layers": 2, **HEADS, "decay_rank": 64},
        "mamba2": {"layers": 3, **HEADS, "state_dim": 64, "groups": 2},
        "mlp": {"width": 4096},
        "attention_residual": {"snapshot_every": 2},
        "post_norm": {},
    },
}
ENDS = {"embedding": {"layers": 0}, "head": {"layers": "last"}}


def replace(path, old, new):
    source = path.read_text("utf-8")
    assert source.count(old) == 1, f"{path} has changed: find another place for {new}"
    path.write_text(source.replace(old, new), "utf-8")


def add_renamed_kinds(root):
    blocks = root / "rooflab/physics/blocks"
    for kind in KINDS:
        shutil.copy(blocks / f"{kind}.py", blocks / f"renamed_{kind}.py")
    sizes = {"hidden": 2048, "vocab": 32000, "depth": 4, "max_context": 2**17}
    for name, kinds in MODELS.items():
        for prefix in ("", "renamed_"):
            own = [{"kind": prefix + k, "layers": "all", **x} for k, x in (kinds | ENDS).items()]
            spec = {"spec": "model/1", "id": name, "name": name, **sizes, "blocks": own}
            (root / f"{prefix}{name}.yaml").write_text(json.dumps(spec))


def add_knob(root):
    physics, new_input = root / "rooflab/physics", 'Input("pause_ms", 0, low=0, high=100)'
    replace(physics / "system/inputs.py", 'Input("chunk"', f'{new_input}, Input("chunk"')
    replace(
        physics / "inference/step.py",
        '"one_step_s", ',
        '"one_step_s", variable("pause_ms") / 1000 + ',
    )
    for locale in (root / "locales").glob("*.yaml"):
        replace(locale, "\ninput:\n", "\ninput:\n  pause_ms: Pause\n")


def add_format(root):
    row = "  q4_k: {bits: 4, scale: {bytes: 16, per: 256}, math_bits: 16, timed_as: int4}\n"
    replace(root / "specs/formats/weights.yaml", "  int4_group128:", f"{row}  int4_group128:")


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    root = tmp_path_factory.mktemp("package")
    for folder in ("rooflab", "specs", "locales", "content"):
        shutil.copytree(ROOT / folder, root / folder, ignore=shutil.ignore_patterns("_*cache"))
    (root / "templates").symlink_to(ROOT / "templates")
    for extend in (add_renamed_kinds, add_knob, add_format):
        extend(root)
    command = [sys.executable, Path(__file__).with_name("probe.py")]
    env = {**os.environ, "PYTHONPATH": str(root)}
    done = subprocess.run(command, cwd=root, env=env, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def leaves(value, path=""):
    if isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(each, f"{path}.{key}")
    else:
        yield path, value.replace("renamed_", "") if isinstance(value, str) else value


def test_a_renamed_copy_of_each_block_kind_gives_the_same_answers(found):
    assert {*MODELS["sparse"], *MODELS["dense"], *ENDS} == set(KINDS)
    blocks = {
        kernel["block"] for each in found["renamed_kinds"] for kernel in each["infer"]["kernels"]
    }
    assert blocks == {"", *(f"renamed_{kind}" for kind in KINDS)}
    assert dict(leaves(found["renamed_kinds"])) == {
        path: pytest.approx(value, rel=1e-12, abs=0) if isinstance(value, float) else value
        for path, value in leaves(found["kinds"])
    }


def test_a_new_knob_is_one_input_its_formula_and_one_label_per_language(found):
    knob = found["knob"]
    without, paused = knob["python"]
    assert paused == pytest.approx(without + 0.005)
    assert knob["flag"]["step_s"] == paused
    assert all("--pause-ms N Pause [default: 0]" in " ".join(text.split()) for text in knob["help"])
    assert knob["refusal"][0] == 2
    assert all(word in knob["refusal"][1] for word in ("pause", "101", "100"))
    (link,) = knob["link"]
    assert (link["name"], link["bound"], link["high"]) == ("pause_ms", True, 100)
    assert "key" not in link, "its key in a link is its name"
    assert all("pause_ms" in knob["controls"][route] for route in ("infer/step", "infer/serve"))
    assert all("pause_ms" in knob["copy_command"][command] for command in ("infer", "serve"))
    assert "input.pause_ms" in knob["labels"], "the build must name a label that is missing"


def test_a_new_number_format_is_one_row(found):
    # GGUF's Q4_K takes 144 bytes per 256 weights. The embedding, head and norms stay in BF16.
    in_bf16 = 2 * 128_256 * 4096 + 65 * 4096
    assert found["q4_k_bytes"] == (8_030_261_248 - in_bf16) * 144 / 256 + 2 * in_bf16
