"""The tables in specs/formats give the published sizes, and say where each value comes from."""

import pytest
import yaml

from rooflab.physics.system.formats import CACHE_FORMATS, RECIPES, WEIGHT_FORMATS
from rooflab.resources import data_dir


@pytest.mark.parametrize("table", ["weights", "kv_cache", "training"])
def test_every_value_has_a_source_or_is_marked_as_assumed(table):
    spec = yaml.safe_load((data_dir("specs") / "formats" / f"{table}.yaml").read_text("utf-8"))
    for name, row in spec["formats"].items():
        values, assumed = row.keys() - {"source", "assumed"}, set(row.get("assumed", ()))
        assert assumed <= values, name
        assert values == assumed or spec["sources"][row["source"]]["title"], name


def test_sizes_include_the_scales():
    bits = {name: 8 * WEIGHT_FORMATS[name].bytes_per_weight for name in ("nvfp4", "mxfp4", "mxfp8")}
    assert bits == {"nvfp4": 4.5, "mxfp4": 4.25, "mxfp8": 8.25}
    assert 8 * RECIPES["fp8_block"].activation == 8.25
    # DeepSeek-V4.1-Flash caches 2.5 entries per token, each of 512 values and a key of 128.
    assert 2.5 * (512 * CACHE_FORMATS["fp4"].value + 128 * CACHE_FORMATS["fp4"].index_key) == 890
