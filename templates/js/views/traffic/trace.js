// Take a trace of requests by drop or file picker. It stays open from page to page, in no link.
import { el, fill } from "../../base/dom.js";
import { quantity } from "../../base/format.js";
import { t } from "../../base/text.js";
import { excerpt } from "../../estimate/link.js";
import { opened as lasting } from "../../state/opened.js";
import { store } from "../../state/store.js";
import { showNotices } from "../../widgets/shell.js";

/**
 * @typedef {object} Trace
 * @property {File} file
 * @property {number} serial tells it from an earlier file of the same name
 * @property {import("./call.js").Options} options how to read it
 */

/** @returns {Trace | undefined} */
export function openedTrace() {
  return lasting.get("requests");
}

/**
 * Build it once, and call its `show` after every change. A new trace shows the page again.
 * @param {HTMLElement} container
 * @param {import("./settings.js").Traffic} traffic
 * @param {{getReady: () => void, run: () => void}} page `getReady` is called when a file is
 *   about to come, and `run` once it has, or is to be read in another way
 */
export function traceChooser(container, { timeUnits }, { getReady, run }) {
  /** @param {Trace | undefined} trace */
  const use = (trace) => {
    if (trace) lasting.set("requests", trace);
    else lasting.delete("requests");
    store.refresh();
    if (trace) run();
  };
  /** @param {File[]} files */
  const take = ([file, ...others]) => {
    use({ file, serial: Date.now(), options: {} });
    if (others.length) showNotices([t("traffic.one_trace", { name: excerpt(file.name) })]);
  };
  const readAgain = () => {
    /** @type {import("./call.js").Options} */
    const options = {};
    if (unit.value) options.time_unit = unit.value;
    if (skips.checked) options.skip_bad_rows = true;
    const opened = openedTrace();
    use(opened && { ...opened, options });
  };

  /** @type {HTMLInputElement} */
  const picker = el("input", {
    type: "file",
    hidden: true,
    onclick: getReady,
    onchange() {
      if (picker.files?.length) take([...picker.files]);
      picker.value = "";
    },
  });
  const unit = el(
    "select",
    { name: "time_unit", onchange: readAgain },
    el("option", { value: "" }, t("traffic.detected")),
    timeUnits.map((value) => el("option", { value }, value)),
  );
  const skips = el("input", { type: "checkbox", name: "skip_bad_rows", onchange: readAgain });
  const choose = el(
    "button",
    { type: "button", onclick: () => picker.click() },
    t("traffic.choose"),
  );
  const remove = el("button", {
    type: "button",
    onclick() {
      use(undefined);
      choose.focus();
    },
  }, t("traffic.remove"));
  const about = el("p");
  const reading = el(
    "div",
    { class: "reading" },
    el("label", {}, t("traffic.time_unit"), unit),
    el("label", {}, skips, t("traffic.skip_bad_rows")),
  );
  container.classList.add("trace-chooser");
  fill(
    container,
    el("div", { class: "heading" }, about, el("div", { class: "actions" }, choose, remove)),
    reading,
    picker,
  );

  const show = () => {
    const opened = openedTrace();
    reading.hidden = remove.hidden = !opened;
    unit.value = String(opened?.options.time_unit ?? "");
    skips.checked = Boolean(opened?.options.skip_bad_rows);
    fill(
      about,
      el("strong", {}, opened ? excerpt(opened.file.name) : t("traffic.own")),
      " ",
      opened ? t("traffic.opened", { size: quantity(opened.file.size, "B") }) : t("traffic.drop"),
    );
  };
  return { show, take };
}
