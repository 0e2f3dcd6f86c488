"""Architectures are specs, and a new one or a new GPU needs no code."""

import pytest
import yaml

import rooflab
from rooflab.catalog import load_catalog
from rooflab.errors import RooflabError

CATALOG = load_catalog()
ASKED = {"model": "llama31_70b", "layout": "tp4", "engine": "vllm", "batch": 600}


def write(folder, *specs):
    for spec in specs:
        (folder / f"{spec['id']}.yaml").write_text(yaml.safe_dump(spec))
    return folder


def like(hw, **fields):
    dropped = {"sources", "architecture", "calibrated_as"}
    return CATALOG.gpu(hw).model_dump(mode="json", exclude=dropped) | {"id": "mine", **fields}


def architecture(**fields):
    return {"spec": "architecture/1", "id": "next", "name": "Next", **fields}


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({}, ("hopper", "H100")),
        ({"calibrated_as": "GB300"}, ("blackwell_ultra", "GB300")),
        ({"architecture": "cdna4"}, ("cdna4", "cdna4")),
        ({"topology": "mesh", "calibrated_as": "B200"}, ("cdna4", "B200")),
        ({"topology": "mesh", "fp4_tflops": 0}, ("cdna3", "cdna3")),
        ({"architecture": "ada", "calibrated_as": "A100"}, ("ada", "A100")),
    ],
)
def test_either_field_gives_the_other_its_default(tmp_path, fields, expected):
    gpu = CATALOG.gpu(write(tmp_path, like("B200", **fields)) / "mine.yaml")
    assert (gpu.architecture, gpu.calibrated_as) == expected


def test_a_new_architecture_takes_its_parents_terms_and_engine_defaults(tmp_path):
    child = like("B200", id="child", architecture="next")
    write(
        tmp_path,
        architecture(parent="blackwell", order=1),
        child,
        like("B200", architecture="blackwell"),
    )
    new, parent = (rooflab.infer(hw=hw, specs=tmp_path, **ASKED) for hw in ("child", "mine"))
    assert (new.step_s, new.notes) == (parent.step_s, parent.notes)
    assert new.rests_on == "other_gpus"
    assert rooflab.infer(hw="B200", specs=tmp_path, **ASKED) == rooflab.infer(hw="B200", **ASKED)


def test_an_unmeasured_gpu_has_no_gpus_correction(tmp_path):
    write(
        tmp_path, like("H200", architecture="hopper"), like("H200", id="twin", calibrated_as="H200")
    )
    shared, twin, measured = (
        rooflab.infer(hw=hw, specs=tmp_path, **ASKED).step_s for hw in ("mine", "twin", "H200")
    )
    assert twin == measured != shared
    assert shared == pytest.approx(measured, rel=0.2)


@pytest.mark.parametrize(
    ("hw", "weights", "peak"),
    [
        ("B200", "mxfp4", "fp8_tflops"),
        ("B200", "nvfp4", "fp4_tflops"),
        ("MI355X", "mxfp4", "fp4_tflops"),
        ("MI355X", "nvfp4", "bf16_tflops"),
        ("MI300X", "mxfp4", "bf16_tflops"),
    ],
)
def test_an_architectures_native_formats_set_the_peak(hw, weights, peak):
    found = rooflab.infer(
        model="llama31_8b", hw=hw, weights=weights, phase="prefill", batch=1, basis="ideal"
    )
    [up] = (kernel for kernel in found.kernels if kernel.name == "up")
    assert up.flops / up.busy_s == pytest.approx(1e12 * getattr(CATALOG.gpu(hw), peak))


def test_fp4_cores_in_a_spec_without_an_architecture_still_count(tmp_path):
    asked = {"model": "llama31_8b", "weights": "nvfp4", "phase": "prefill", "basis": "ideal"}
    mine = write(tmp_path, like("B200")) / "mine.yaml"
    assert rooflab.infer(hw=mine, **asked).step_s == rooflab.infer(hw="B200", **asked).step_s


@pytest.mark.parametrize(
    ("specs", "message"),
    [
        ([like("H100", architecture="hoper")], "mine.yaml: .*'hoper'.*hopper"),
        ([like("H100", calibrated_as="H20")], "mine.yaml: .*calibrated_as.* is 'H20'"),
        ([architecture(parent="blakwell")], "next.yaml: parent is 'blakwell'.*blackwell"),
        ([architecture(parent="next")], "leads back to next"),
        ([architecture(native_formats={"fp9": 8})], "no tensor cores run fp9"),
        ([architecture(native_formats={"int4": 4})], "no tensor cores run int4"),
        ([architecture(id="Hopper")], "in lower case"),
        ([like("H100", calibrated_as="b200")], "did you mean B200"),
        ([architecture(), like("H100", architecture="next")], "give it a parent"),
    ],
)
def test_a_wrong_reference_is_refused_with_its_file(tmp_path, specs, message):
    with pytest.raises(RooflabError, match=message):
        load_catalog(write(tmp_path, *specs))
