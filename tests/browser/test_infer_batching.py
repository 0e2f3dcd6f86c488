"""`#infer/batching`, and the page that `rooflab simulate --html` writes."""

import json

from click.testing import CliRunner

from browser.reader import Reader
from browser.saving import rows as saved_rows
from browser.saving import save
from rooflab.cli import main


def holders(page, mode):
    return page.locator(f'[data-mode="{mode}"] .blocks span').all_text_contents()


def test_the_block_map_steps_by_keyboard_and_the_link_keeps_its_place(visit):
    reader = visit("#infer/batching")
    assert "16 ticks with static batches, 13 with" in reader.find(".answer").inner_text()
    assert reader.find('[data-metric="total_kv"]').inner_text() == "1,610,612,736"
    assert "Failed" in reader.find('[data-mode="contiguous"] .outcome').inner_text()
    reader.find('[data-slot="pool"] input').press("End")
    paged = "zeta zeta epsilon epsilon alpha alpha epsilon epsilon epsilon zeta"
    assert holders(reader.page, "paged") == paged.split()
    reader.page.wait_for_url(lambda url: "pool_event=9" in url)
    reader.page.keyboard.press("Home")
    assert holders(reader.page, "paged") == [""] * 10


def test_a_trace_becomes_one_offline_page_that_finds_its_worst_wait(browser, tmp_path):
    trace, out = tmp_path / "trace.jsonl", tmp_path / "run.html"
    rows = [{"id": f"</script><b>{i}", "arrival": 9 * i, "isl": 4, "osl": 4} for i in range(200)]
    rows[150]["isl"] = 30
    rows[151]["id"] = "no\x01XML"
    trace.write_text("\n".join(map(json.dumps, rows)))
    result = CliRunner().invoke(main, ["simulate", "batching", str(trace), "--html", str(out)])
    assert result.exit_code == 0

    reader = Reader(browser, out.as_uri())
    page = reader.page
    page.goto(out.as_uri())
    page.get_by_role("button", name="Longest TTFT").click()
    assert "121 to 180 of 200" in page.inner_text("output")
    title = page.locator('[data-policy="chunked"] .request').nth(30).get_attribute("title")
    assert title.startswith("</script><b>150: 30 prompt")
    head, *requests = saved_rows(reader, "timeline")
    assert (len(requests), head[4]) == (3 * 200, "Arrival (Ticks)")
    assert requests[150][1:5] == ["</script><b>150", "30", "4", "1350"]
    assert save(reader, "timeline", "image").startswith(b"\x89PNG")
    assert (reader.faults, reader.requests) == ([], [""])
    page.context.close()
