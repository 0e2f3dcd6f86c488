"""Using the page that searches training layouts."""

import pytest

import rooflab


def test_a_layers_timeline_ends_when_its_backward_pass_does(visit):
    # Two reduce-scatters, of the experts' gradients and the rest, queue on the DP lane.
    layer = visit("#train/parallel").find(".layer").first
    end = layer.locator(".ticks span").last.inner_text()
    assert f"{end} backward" in layer.locator("h3").inner_text()


def test_from_a_broken_rule_to_a_picked_layout(visit):
    reader = visit("?model=llama31_70b&hw=H100&seq=32k#train/parallel")
    reader.type("tp", "3")
    assert "must divide the 64 GPUs" in reader.find(".refusal").inner_text()
    assert "tp=3" in reader.link
    reader.find(".refusal button").click()
    assert "tp=" not in reader.link

    question = {"model": "llama31_70b", "hw": "H100", "seq": 32768}
    second = rooflab.train(**question, search=True).candidates[1]
    reader.find('[data-slot="ranking"] .pick').nth(1).click()
    names = ("tp", "cp", "pp", "vpp", "fsdp", "micro_batch")
    expected = rooflab.train(**question, **{name: getattr(second, name) for name in names})
    assert reader.find('[data-launch="train"]').text_content() == expected.launch.command
    reader.find('[data-slot="launch"] a').click()
    reader.page.wait_for_selector('[data-route="train/step"] [data-figure]')
    assert reader.figures()["step_s"] == pytest.approx(second.step_s)


def test_the_mesh_marks_a_ranks_groups_and_measured_lists_runs(visit):
    reader = visit("?model=llama31_8b&layout_preset=2#train/parallel")  # tp4 x pp2, so DP 8

    def marked(axis):
        cells = reader.find(f'[data-axis="{axis}"] :is(.selected, .peer)').all()
        return [int(cell.get_attribute("data-rank")) for cell in cells]

    reader.find('[data-axis="tp"] [data-rank="37"]').hover()
    assert marked("tp") == [36, 37, 38, 39]
    assert marked("dp") == list(range(33, 64, 4))
    assert marked("pp") == [5, 37]
    assert not reader.find("[data-run]").count()
    reader.choose("basis", "measured")
    reader.find("[data-run]").first.wait_for()  # the runs load when they are first asked for
