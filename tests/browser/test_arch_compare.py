"""All models side by side."""

from urllib.parse import urlencode

import pytest

import rooflab
from browser.test_pin import edited
from rooflab.catalog import load_catalog


def test_an_edited_model_stands_among_the_presets(visit):
    reader = visit(f"?{urlencode(edited(kv_heads=4))}#arch/compare", charts=True)
    charts = reader.read_through()
    rows = reader.find('[data-slot="table"] tbody tr')
    assert rows.count() == len(load_catalog().model_entries) + 1

    def cache_at_1m(name):
        (line,) = [
            trace
            for trace in charts["all_cache_bytes"]
            if len(trace["y"]) > 1 and trace["hovertext"][0].startswith(f"{name}<br>")
        ]
        return line["y"][line["x"].index(2**20)]

    assert cache_at_1m("Llama-3.1-70B") == 2**20 * 80 * 2 * 8 * 128 * 2
    assert cache_at_1m("Llama-3.1-70B (edited)") == 2**20 * 80 * 2 * 4 * 128 * 2

    reader.find('[data-slot="table"] th button').get_by_text("Parameters").click()
    assert rows.first.inner_text().startswith("Kimi K3")
    reader.find('[data-slot="table"] [data-key="dsv3"]').click()
    reader.type("context", "32k")
    step = rooflab.infer(model="dsv3", layout="tp1", context=32768)
    assert reader.figures()["step_s"] == pytest.approx(step.step_s)
    assert reader.chart("all_attention_s")[-1]["y"] == [
        pytest.approx(sum(k.seconds for k in step.kernels if k.block == "mla"))
    ]
