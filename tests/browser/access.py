"""Checks that a page can be read with assistive tools and worked without a mouse."""

from importlib.resources import files

from playwright.sync_api import Page

# axe takes seconds over a long table, so closed pages and repeats of a row leave while it runs.
_AXE = """async (shell) => {
    const page = document.querySelector(".page:not([hidden])");
    const shape = (element) => [element, ...element.querySelectorAll("*")].map((each) =>
        [each.tagName, each.getAttribute("class"), each.getAttributeNames(), !each.textContent,
            each.textContent && each.getAttribute("style")?.replace(/(\\d)[\\d.]*/g, "$1")]).join();
    const away = [...document.querySelectorAll(".page[hidden], .plot > *, option ~ option")];
    const thin = (parent) => {
        const seen = new Set();
        for (const child of parent.children) {
            const repeats = parent.children.length > 3 && !child.matches("td, th, dt, dd")
                && !child.querySelector("[id]") && seen.size === seen.add(shape(child)).size;
            if (repeats && !child.id) away.push(child);
            else if (!child.matches(".plot, select")) thin(child);
        }
    };
    thin(page);
    const places = away.map((element) => [element, new Comment()]);
    for (const [element, place] of places) element.replaceWith(place);
    const root = document.documentElement;
    const grave = axe._audit.rules.filter(({impact, enabled, tags}) =>
        ["serious", "critical"].includes(impact) && enabled && !tags.includes("experimental"));
    const rules = {light: grave.map(({id}) => id), dark: ["color-contrast", "link-in-text-block"]};
    const context = document.querySelector("dialog[open]")
        ?? (shell ? document : [...document.querySelectorAll("aside"), page]);
    const [found, theme] = [[], root.dataset.theme ?? ""];
    // axe passes over the contrast of what is not painted.
    const {opacity} = root.style;
    root.style.opacity = "";
    for (const [name, runOnly] of Object.entries(rules)) {
        root.dataset.theme = name;
        const options = {runOnly, preload: false, selectors: false, resultTypes: ["violations"]};
        for (const {id, nodes} of (await axe.run(context, options)).violations) {
            found.push(...nodes.slice(0, 3).map(({html, failureSummary}) =>
                `${name}, ${id}: ${html.slice(0, 200)} ${failureSummary.slice(0, 200)}`));
        }
    }
    root.dataset.theme = theme;
    root.style.opacity = opacity;
    for (const [element, place] of places.reverse()) place.replaceWith(element);
    return found;
}"""

NOTE_LISTENERS = """{
    const add = EventTarget.prototype.addEventListener;
    EventTarget.prototype.addEventListener = function (type, ...rest) {
        if (/^(click|dblclick|pointerdown|mousedown|keydown)$/.test(type)) {
            (this ?? window)[type === "keydown" ? "takesKeys" : "takesClicks"] = true;
        }
        return add.call(this ?? window, type, ...rest);
    };
}"""
"""Run before the site's scripts, for `mouse_only`."""

_MOUSE_ONLY = """() => {
    const native = "button, a[href], input, select, textarea, summary";
    const inTabOrder = (each) => each.tabIndex >= 0 && each.checkVisibility();
    const keysOf = (each) => each && (each.takesKeys ? each : keysOf(each.parentElement));
    const reached = (each) => each.matches(native) && inTabOrder(each)
        || each.matches("label")
        || [keysOf(each), ...keysOf(each)?.querySelectorAll("*") ?? []].some((one) =>
            one && !one.matches("body, html") && inTabOrder(one));
    return [...document.querySelectorAll(":is(header, #bar, aside, .page:not([hidden])) *")]
        .filter((each) => each.takesClicks || each.onclick || each.matches(native))
        .filter((each) => !each.closest("[role=img], :disabled") && each.checkVisibility())
        .filter((each) => !reached(each))
        .map((each) => each.cloneNode().outerHTML);
}"""

_KINDS = """() => {
    const kind = (each) => [each.closest("[data-slot]")?.dataset.slot,
        each.className, each.parentElement.tagName].join();
    const buttons = [...document.querySelectorAll(".page:not([hidden]) button:enabled")].filter(
        (each) => each.checkVisibility()
            && !each.matches("[data-copy], .figure, .chart-export, [data-action=run]"));
    return new Map(buttons.map((each) => [kind(each), each]));
}"""

# A picture has a place, a size or a colour that comes from data. A block's lane repeats the stack.
_CHARTS = """async () => {
    const shown = (selector) => [...document.querySelectorAll(`.page:not([hidden]) ${selector}`)]
        .filter((each) => each.checkVisibility());
    const drawn = shown(`:is(.plot, canvas, svg[role], [role=img], [style*="%"],
        [style*="--colour"], [style*="--merit"], [style*="--share"], [style*="--part"])`)
        .filter((each) => !each.matches(".swatch, .plot *, .model-block .lane"));
    const [dialog, lacking, texts] = [document.querySelector("#dialog"), [], []];
    for (const card of new Set(drawn.map((each) => each.closest(".chart, .card") ?? each))) {
        const button = card.querySelector(":scope > .chart-export");
        button?.click();
        for (let i = 0; button && !dialog.open && i < 5000; i++) {
            await new Promise((resolve) => setTimeout(resolve, 2));
        }
        const cells = dialog.open ? [...dialog.querySelectorAll("th, td")] : [];
        if (!cells.some((cell) => cell.matches("td"))) lacking.push(card.outerHTML.slice(0, 200));
        texts.push(...cells.filter((cell) => cell.matches("th, .text")).map((x) => x.textContent));
        if (cells.some((cell) => /NaN|undefined|Infinity/.test(cell.textContent))) {
            lacking.push(dialog.textContent.slice(0, 200));
        }
        dialog.close();
    }
    return [lacking, texts];
}"""


def findings(page: Page, *, shell: bool = False) -> list[str]:
    """What axe-core rates serious or critical in the open page or dialog, light and dark."""
    if not page.evaluate("'axe' in globalThis"):
        page.evaluate((files("axe_playwright_python") / "axe.min.js").read_text("utf-8"))
    return list(page.evaluate(_AXE, shell))


def mouse_only(page: Page) -> list[str]:
    """What answers a click, and neither takes the focus nor lies in something that takes keys.

    A click on a picture is left out: it is a shortcut to a control or a table.
    """
    return list(page.evaluate(_MOUSE_ONLY))


def chart_tables(page: Page) -> tuple[list[str], list[str]]:
    """Open each chart's table: the charts that have none or a broken one, and all their words."""
    lacking, texts = page.evaluate(_CHARTS)
    return lacking, texts


def button_kinds(page: Page) -> list[str]:
    """A name for each kind of button that is the open page's own."""
    return list(page.evaluate(f"() => [...({_KINDS})().keys()]"))


def press(page: Page, kind: str) -> None:
    """Press Enter on the last button of a kind, if there still is one."""
    focus = f"(kind) => {{ const it = ({_KINDS})().get(kind); it?.focus(); return Boolean(it); }}"
    if page.evaluate(focus, kind):
        page.keyboard.press("Enter")
