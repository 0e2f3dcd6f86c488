// Take a trace of requests by drop or file picker. It stays open from page to page, in no link.
import { el, fill } from "../../base/dom.js";
import { quantity } from "../../base/format.js";
import { t } from "../../base/text.js";
import { excerpt } from "../../estimate/link.js";
import { store } from "../../state/store.js";

/**
 * @typedef {object} Trace
 * @property {File} file
 * @property {number} serial tells it from an earlier file of the same name
 * @property {import("./call.js").Options} options how to read it
 */

/** @type {Trace | undefined} */
let opened;
let openedCount = 0;

export function openedTrace() {
  return opened;
}

/** @param {HTMLElement} container @param {(file: File) => void} take @param {() => void} getReady */
function watchDrops(container, take, getReady) {
  /** @param {DragEvent} event */
  const isOurs = (event) =>
    container.offsetParent !== null && Boolean(event.dataTransfer?.types.includes("Files"));
  addEventListener("dragenter", (event) => isOurs(event) && getReady());
  addEventListener("dragover", (event) => {
    if (!isOurs(event)) return;
    event.preventDefault();
    container.classList.add("over");
  });
  addEventListener("dragleave", () => container.classList.remove("over"));
  addEventListener("drop", (event) => {
    container.classList.remove("over");
    const file = isOurs(event) && event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    take(file);
  });
}

/**
 * Build it once, and call what it gives after every change. A new trace shows the page again.
 * @param {HTMLElement} container
 * @param {import("./settings.js").Traffic} traffic
 * @param {{getReady: () => void, run: () => void}} page `getReady` is called when a file is
 *   about to come, and `run` once it has, or is to be read in another way
 */
export function traceChooser(container, { timeUnits }, { getReady, run }) {
  /** @param {Trace | undefined} trace */
  const use = (trace) => {
    opened = trace;
    store.refresh();
    if (trace) run();
  };
  /** @param {File} file */
  const take = (file) => use({ file, serial: ++openedCount, options: {} });
  const readAgain = () => {
    /** @type {import("./call.js").Options} */
    const options = {};
    if (unit.value) options.time_unit = unit.value;
    if (skips.checked) options.skip_bad_rows = true;
    use(opened && { ...opened, options });
  };

  /** @type {HTMLInputElement} */
  const picker = el("input", {
    type: "file",
    hidden: true,
    onclick: getReady,
    onchange() {
      if (picker.files?.length) take(picker.files[0]);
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
  watchDrops(container, take, getReady);

  return () => {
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
}
