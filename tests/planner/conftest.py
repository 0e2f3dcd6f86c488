"""A plan and a GPU spec that several files of tests use."""

import json

import pytest

import rooflab
from planner.commands import CUSTOM_GPU


@pytest.fixture(scope="module")
def deepseek():
    return rooflab.plan("dsv3", "H200", vs="B200", isl="32k", price=3.6, vs_price=9)


@pytest.fixture
def custom_gpu(tmp_path):
    (path := tmp_path / "my gpu.yaml").write_text(json.dumps(CUSTOM_GPU))
    return path
