"""A GPU from a user's spec."""

import shutil

import pytest
from click.testing import CliRunner

import rooflab
from rooflab.catalog import load_catalog
from rooflab.cli import main
from rooflab.cli.infer import infer_command
from rooflab.errors import RooflabError
from rooflab.publish.runs import run_index
from rooflab.resources import data_dir

SHORT = "spec: gpu/1\nid: Mine\nbf16_tflops: 1000\nmemory_mib: 98304\nmemory_gb_s: 4000\n"


@pytest.fixture
def written(tmp_path):
    def write(text):
        (tmp_path / "mine.yaml").write_text(text, encoding="utf-8")
        return tmp_path / "mine.yaml"

    return write


def test_a_short_spec_assumes_the_rest_from_an_h100(written):
    catalog = load_catalog()
    gpu = catalog.gpu(written(SHORT + "sms: 100\n"))
    assert (gpu.name, gpu.topology, gpu.fp8_tflops, gpu.sms) == ("Mine", "pcie", 0, 100)
    assert gpu.assumed == ("fp32_tflops", "l2_mib", "pcie_gb_s", "nic_gbit_s")
    assert gpu.model_dump()["tdp_w"] is None
    assert all(getattr(gpu, name) == getattr(catalog.gpu("H100"), name) for name in gpu.assumed)
    assert catalog.gpu(written(SHORT + "scale_up_gb_s: 450\n")).topology == "hgx"


def test_a_missing_number_is_named(written):
    with pytest.raises(RooflabError, match="memory_gb_s: missing"):
        rooflab.infer(hw=written(SHORT.replace("memory_gb_s: 4000\n", "")))


def test_a_copy_of_a_measured_gpu_is_not_measured(tmp_path):
    copy = shutil.copy(data_dir("specs") / "gpus" / "H200.yaml", tmp_path)
    for own in (rooflab.infer(hw=copy), rooflab.infer(hw="H200", specs=tmp_path)):
        assert (own.uncalibrated, own.extrapolated) == (True, True)
    bundled = rooflab.infer(hw="H200")
    assert (bundled.uncalibrated, bundled.extrapolated) == (False, False)
    assert [g["id"] for g in rooflab.list(specs=tmp_path)["gpus"] if g["uncalibrated"]] == ["H200"]

    def has_runs(catalog):
        return any("H200" in entry["gpus"] for entry in run_index(catalog).values())

    assert (has_runs(load_catalog()), has_runs(load_catalog(tmp_path))) == (True, False)


@pytest.mark.parametrize("basis", ["ideal", "modeled"])
def test_the_command_line_marks_it_on_any_basis(written, basis):
    result = CliRunner().invoke(infer_command, ["--hw", str(written(SHORT)), "--basis", basis])
    assert "1 × Mine (uncalibrated)" in result.output


@pytest.mark.parametrize(
    "line",
    [
        "plan --gpus 1 --hw GPU",
        "plan --gpus 1 --vs GPU",
        "simulate batching --policy static --hw GPU",
    ],
)
def test_plans_and_simulations_mark_it(written, line):
    def printed(gpu, *more):
        words = [gpu if word == "GPU" else word for word in line.split()]
        return CliRunner().invoke(main, [*words, "--model", "llama31_8b", *more]).output

    assert "Mine (uncalibrated)" in printed(str(written(SHORT)))
    assert '"uncalibrated": true' in printed(str(written(SHORT)), "--json")
    assert "uncalibrated" not in printed("H100")
