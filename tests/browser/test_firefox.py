"""The core of the site in Firefox, opened as a file."""

import gzip
import json

import pytest
from marionette_driver import By, Keys

import rooflab
from browser.firefox import driving, find_firefox
from browser.reader import BROKEN_TEXT, OPEN_PAGE
from browser.saving import COLOURS
from browser.scripts import NO_PLOTLY, SETTLE, SHOWN
from parity.compare import command_line
from profiles.pytorch.traces import kernel, saved
from rooflab.publish.pages import PAGES

_WATCH = """() => {
    window.faults = [];
    addEventListener("error", (event) => faults.push(event.message ?? event.target.src), true);
    addEventListener("unhandledrejection", ({reason}) => faults.push(`${reason} ${reason.stack}`));
    addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
}"""
_KEEP_SAVED = """() => {
    HTMLAnchorElement.prototype.click = function () {
        document.body.append(Object.assign(this, {id: "saved"}));
    };
}"""


class Tab:
    def __init__(self, driver, site):
        self.driver, self.index = driver, (site / "index.html").as_uri()

    def run(self, function, *arguments):
        script = f"return ({function})(...arguments)"
        return self.driver.execute_script(script, arguments, sandbox=None)

    def find(self, selector):
        """Waits for the element."""
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def open(self, link):
        self.driver.navigate("about:blank")
        self.driver.navigate(self.index + link)
        self.run(_WATCH)
        self.find(OPEN_PAGE)

    def figure(self, name):
        element = self.find(f'{OPEN_PAGE} [data-figure="{name}"]')
        return float(element.get_attribute("data-value"))


@pytest.fixture(scope="module")
def driver(tmp_path_factory):
    program = find_firefox()
    if not program:
        pytest.fail("no Firefox found: run `make browser`, or set ROOFLAB_FIREFOX")
    with driving(program, tmp_path_factory.mktemp("firefox")) as driver:
        yield driver


@pytest.fixture
def tab(driver, site):
    tab = Tab(driver, site)
    yield tab
    assert tab.run("() => faults") == []


def test_a_link_restores_the_commands_figures_and_a_chart_draws(tab):
    tab.open("?model=kimik3&hw=B300&src=operator#infer/step")
    field = tab.find('[data-input="batch"] input[type=text]')
    tab.run("(field) => field.select()", field)
    field.send_keys("128", Keys.ENTER)
    link = tab.run("() => location.search + location.hash")
    assert link == "?model=kimik3&hw=B300&src=operator&batch=128#infer/step"
    assert tab.run("() => faults") == []

    tab.open(link)
    assert tab.find('[data-input="batch"] input[type=text]').get_property("value") == "128"
    flags = ("--model=kimik3", "--hw=B300", "--basis=operator", "--batch=128")
    expected = command_line("infer", *flags)
    for name in ("step_s", "tokens_per_s_per_gpu"):
        assert tab.figure(name) == pytest.approx(expected[name], rel=1e-9)
    chart = f'{OPEN_PAGE} [data-slot="curves_batch"]'
    tab.run("(chart) => chart.scrollIntoView({block: 'center'})", tab.find(chart))
    line = tab.find(f"{chart}[data-drawn] .scatterlayer .js-line")
    assert line.rect["width"] > 200

    tab.run(_KEEP_SAVED)
    tab.find("#theme").click()
    tab.find(f'{OPEN_PAGE} .card:has([data-slot="memory"]) .chart-export').send_keys(Keys.ENTER)
    tab.find('[data-save="image"]').click()
    counts = tab.run(COLOURS, tab.find("a#saved").get_property("href"))
    assert sorted(counts, key=counts.get)[-1] == "#191d23"
    assert counts["#b5c9ff"] > 10_000  # the weights' part of the strip


def test_every_page_opens(tab):
    tab.open("#appendix/method")
    # No script can run before the site's, so its observer of charts is real: all must be in view.
    tab.run(f"() => {{ {NO_PLOTLY} }}")
    tab.run("() => { window.runCarried = (name) => name === 'assets/plotly'; }")
    tab.run("() => { document.body.style = 'scale: 1 0.01; transform-origin: top; opacity: 0'; }")
    for page in PAGES:
        tab.run(SETTLE, f"?model=dsv41f&hw=B200#{page.route}")
        shown = json.dumps(tab.run(SHOWN), ensure_ascii=False)
        assert (page.route, BROKEN_TEXT.findall(shown)) == (page.route, [])
        assert tab.find(f'{OPEN_PAGE}[data-route="{page.route}"] h1').get_property("textContent")
        assert tab.run("() => faults") == [], page.route


def test_the_worker_reads_a_compressed_trace(tab, tmp_path):
    events = [kernel("gemm", 10 * i, 9 - i) for i in range(3)]
    trace = tmp_path / "trace.json.gz"
    trace.write_bytes(gzip.compress(saved(tmp_path / "trace.json", events).read_bytes()))
    tab.open("#profile/trace")
    chooser = tab.find('.trace-files [data-slot="files"]')
    tab.run("(chooser) => { chooser.hidden = false; }", chooser)
    chooser.send_keys(str(trace))
    tab.driver.find_element(By.XPATH, "//*[text()[contains(., 'A link keeps the settings')]]")
    assert tab.figure("busy_s") == rooflab.trace(trace).to_dict()["busy_s"] == 24e-6
