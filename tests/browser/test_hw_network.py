"""The network page shows what Python computes, and its what-ifs reach every card."""

import pytest

import rooflab
from physics.network.test_single_collective import value
from rooflab.physics.network import single_collective


def test_the_page_agrees_with_the_physics(visit):
    given = "model=dsv3&hw=H200&topology=roce&layout=dp64ep64&batch=4096&collective=all_to_all"
    reader = visit(f"?{given}#hw/network", charts=True)
    shown = reader.figures()
    test = {"hw": "H200", "topology": "roce", "op": "all_to_all", "ranks": 64, "message": 2**26}
    assert shown["collective_s"] == pytest.approx(
        value(single_collective.TEST_S["modeled"], **test)
    )
    step = rooflab.infer("dsv3", "H200", topology="roce", layout="dp64ep64", batch=4096)
    assert shown["step_s"] == pytest.approx(step.step_s, rel=1e-9)
    bars = reader.chart("infer_domains")
    assert sum(bar["y"][2] for bar in bars) == pytest.approx(step.step_s, rel=1e-9)
    assert "32 ports down and 16 up" in reader.find('[data-slot="drawing"]').inner_text()

    reader.type("spine_ratio", "8")
    thinner = reader.figures()
    expected = value(single_collective.TEST_S["modeled"], oversubscription=8, **test)
    assert thinner["collective_s"] == pytest.approx(expected)
    assert thinner["step_s"] > shown["step_s"]
    assert thinner["train_step_s"] > shown["train_step_s"]
    reader.find('[data-figure="spine_slowdown"]').click()
    assert "uplink_load" in reader.page.inner_text("#dialog .formula")


def test_published_sweeps_are_drawn_only_on_their_own_fabric(visit):
    def drawn(link):
        return [trace["name"] for trace in visit(link, charts=True).chart("network_rate")]

    assert {"reported", "In-switch (NVLS)"} <= set(drawn("?ranks=8#hw/network"))
    assert not {"reported", "In-switch (NVLS)"} & set(drawn("?ranks=8&use_nvls=off#hw/network"))
