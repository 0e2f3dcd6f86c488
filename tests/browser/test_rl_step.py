"""Using the RL iteration's page."""


def test_an_impossible_setting_has_its_message_beside_it(visit):
    reader = visit(
        "?model=llama31_70b&gpus=64&layout=tp2&placement=separate&rollout_gpus=7#rl/step"
    )

    def beside(name):
        return " ".join(reader.control(name).locator(".broken-rule").all_inner_texts())

    assert "must divide the rollout's 7" in beside("rollout_gpus")
    assert reader.figures() == {}
    reader.find('[data-slot="refusal"] button').click()
    assert (beside("rollout_gpus"), reader.figures()["iteration_s"] > 0) == ("", True)
    reader.type("max_response", "2k")
    assert "below the mean" in beside("max_response")
    reader.type("response_tokens", "1k")
    reader.type("tp", "5")
    assert "cannot run" in beside("tp")
    reader.go("train/step")
    assert reader.page.locator(".broken-rule").count() == 0


def test_one_gpu_is_in_the_singular_and_has_no_chart_of_splits(visit):
    reader = visit("?model=llama31_8b&gpus=1#rl/step")
    assert reader.find(".rl-lane-name").first.inner_text() == "Rollout: 1 × tp1 on 1 GPU"
    assert not reader.find('[data-slot="splits"]').is_visible()
    reader.type("gpus", "16")
    assert reader.find('[data-slot="splits"]').is_visible()
