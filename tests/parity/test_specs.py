"""The browser checks an edited or linked spec as the catalog checks a file."""

import copy
import itertools
import random

import pytest

from rooflab.catalog import load_catalog
from rooflab.catalog.architecture import bundled_architectures
from rooflab.catalog.files import parse_spec
from rooflab.catalog.hardware import GpuSpec
from rooflab.catalog.layers import format_layers, parse_layers
from rooflab.catalog.quantised import quantised
from rooflab.errors import RooflabError
from rooflab.publish.schema import editable

DEPTH = 12
LAYER_PARTS = ["0", "3", "11", "12", "2-7", "7-2", "0-11/4", "1-9/0", "all", "last", "x", ""]
EDITS = [0, 1, -1, 2.5, 7, 10**12, "fp8", "0-3", "x"]
# YAML may write a name as a number, the browser ignores the MTP fields' values, and in Python it
# is the catalog that looks up a topology.
CHECKED_DIFFERENTLY = ("id", "name", "family", "mtp_layers", "ships_mtp", "topology")

CHECK = """([path, check, specs]) => specs.map((spec) => {
    const {attempt} = rooflab.modules["specs/checks.js"];
    return !attempt(() => rooflab.modules[path][check](spec)).why;
})"""
FIELDS = """(spec) => {
    const token = rooflab.modules["specs/tokens.js"].toToken(spec);
    const model = rooflab.modules["specs/models.js"].modelOf({model: "qwen35", spec: token});
    return model.items.map((item) => item.fields);
}"""
FILL_IN = """(specs) => specs.map((spec) => {
    try {
        const gpu = rooflab.modules["specs/gpus.js"].checkedGpu(spec);
        return [gpu.architecture, gpu.calibrated_as, gpu.tensor_share];
    } catch {
        return null;
    }
})"""
READ_LAYERS = """([texts, depth]) => texts.map((text) => {
    const {parseLayers, formatLayers} = rooflab.modules["specs/layers.js"];
    const layers = parseLayers(text, depth);
    return layers && formatLayers(layers, depth);
})"""


def layers_in_python(text):
    try:
        return format_layers(parse_layers(text, DEPTH), DEPTH)
    except ValueError:
        return None


def test_sets_of_layers_are_read_and_written_alike(visit):
    rng = random.Random(0)

    def union():
        return ", ".join(rng.sample(LAYER_PARTS, rng.randint(1, 2)))

    texts = [union() + rng.choice(["", f" except {union()}"]) for _ in range(400)]
    expected = [layers_in_python(text) for text in texts]
    assert 50 < expected.count(None) < 350
    assert visit().page.evaluate(READ_LAYERS, [texts, DEPTH]) == expected


def edited(spec, rng):
    """With one value of the spec or of a block replaced, or one block removed."""
    spec = copy.deepcopy(spec)
    blocks = spec.get("blocks", [])
    part = rng.choice([spec, *blocks])
    if blocks and rng.random() < 0.2:
        blocks.pop(rng.randrange(len(blocks)))
    else:
        names = [name for name in part if name not in CHECKED_DIFFERENTLY]
        part[rng.choice([*names, "unknown"])] = rng.choice(EDITS)
    return spec


def is_accepted(spec):
    try:
        parsed = parse_spec(spec, "edited")
        if isinstance(parsed, GpuSpec):
            parsed.completed(bundled_architectures())
    except (RooflabError, ValueError):
        return False
    return True


@pytest.mark.parametrize(("kind", "check"), [("models", "checkedModel"), ("gpus", "checkedGpu")])
def test_an_edited_spec_is_accepted_or_refused_alike(visit, kind, check):
    rng = random.Random(kind)
    bundled = [editable(spec) for spec in getattr(load_catalog(), kind)]
    specs = [edited(rng.choice(bundled), rng) for _ in range(300)]
    found = visit().page.evaluate(CHECK, [f"specs/{kind}.js", check, specs])
    assert 30 < sum(found) < 270
    assert [spec for spec, ok in zip(specs, found, strict=True) if ok != is_accepted(spec)] == []


def test_a_quantised_spec_is_checked_and_bound_alike(visit):
    entry = quantised(load_catalog().model_entry("qwen35"), "IQ3_XS")
    spec, page = editable(entry.spec), visit().page
    fields = page.evaluate(FIELDS, spec)
    assert fields == [dict(item.fields) for item in entry.items]

    def with_first_block(**changes):
        return spec | {"blocks": [spec["blocks"][0] | changes, *spec["blocks"][1:]]}

    specs = [with_first_block(bits={"embed": x}) for x in (1, 4.5, 0, 2000, "4", True, None)]
    specs += [with_first_block(bits={"up": 4}), with_first_block(packing={"embed": "zip"})]
    expected = [True, True] + [False] * 7
    assert list(map(is_accepted, specs)) == expected
    assert page.evaluate(CHECK, ["specs/models.js", "checkedModel", specs]) == expected


def test_an_architecture_and_a_calibration_are_filled_in_alike(visit):
    least = {"spec": "gpu/1", "id": "mine", "bf16_tflops": 1, "memory_mib": 1, "memory_gb_s": 1}
    names, fields = (
        (None, "B300", "MI300X", "cdna4", "ada", "H20"),
        ("architecture", "calibrated_as"),
    )
    specs = [
        least | {field: name for field, name in zip(fields, pair, strict=True) if name}
        for pair in itertools.product(names, repeat=2)
    ]
    specs += [spec | {"topology": "mesh", "fp4_tflops": i % 2} for i, spec in enumerate(specs)]

    def in_python(spec):
        gpu = parse_spec(spec, "edited").completed(bundled_architectures())
        return [gpu.architecture, gpu.calibrated_as, gpu.tensor_share]

    expected = [in_python(spec) if is_accepted(spec) else None for spec in specs]
    assert expected[0] == ["hopper", "H100", 1]
    assert visit().page.evaluate(FILL_IN, specs) == expected
