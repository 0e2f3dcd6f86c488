// The overview's card of a decode step beside a training step.
import { outputs } from "../../js/base/site.js";
import { descriptionOf } from "../../js/views/training/description.js";
import { offerData } from "../../js/widgets/chart_export.js";
import { figureButton } from "../../js/widgets/dialog.js";
import { el, fill } from "../../js/base/dom.js";
import { percent, tokens, whole } from "../../js/base/format.js";
import { factTable } from "../../js/widgets/table.js";
import { phrase, t } from "../../js/base/text.js";
import { partsOf, stackedBar } from "../../js/views/breakdown.js";
import { hardwareLabel } from "../../js/views/labels.js";

export { variables } from "../../js/estimate/training/question.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("../../js/base/site.js").PageData} PageData
 *
 * @typedef {object} Side
 * @property {"decode" | "train"} name
 * @property {Question} question
 * @property {string} setting
 * @property {import("../../js/base/site.js").Nodes} figures
 * @property {Pick<typeof outputs, "classes" | "fits">} nodes
 */

const ROWS = [
  ["step_s", "s"],
  ["tokens_per_s_per_gpu", ""],
  ["intensity", "FLOP/B"],
  ["flops_per_s", "FLOP/s"],
  ["peak_share", ""],
  ["used_bytes", "B"],
];

/** @param {Side} side @param {string} name @param {string} unit */
function button({ name: side, question, figures }, name, unit) {
  const label = `${t(`overview_training.side.${side}`)} · ${t(`overview_training.row.${name}`)}`;
  const node = figures[name];
  const text = name === "peak_share" ? percent(question.number(node)) : undefined;
  const made = figureButton({ question, name, label, unit, node }, { text });
  Object.assign(made.dataset, { side, name, value: question.number(node) });
  return made;
}

/** @param {Side} side @param {string} name @param {string} unit */
function cell(side, name, unit) {
  const unfit = name === "used_bytes" && !side.question.number(side.nodes.fits);
  return el(
    "span",
    { class: unfit && "too-few" },
    unfit && `${t("label.does_not_fit")} · `,
    button(side, name, unit),
  );
}

/** @param {Side} side */
function classes({ name, question, figures, nodes, setting }) {
  const step = question.number(figures.step_s);
  const parts = partsOf(question, nodes.classes, "class", "s");
  return el(
    "div",
    {},
    el(
      "h3",
      {},
      el(
        "a",
        { href: name === "train" ? "#train/step" : "#infer/step" },
        t(`overview_training.side.${name}`),
      ),
    ),
    el("p", { class: "note" }, setting),
    stackedBar(parts, step),
    el(
      "ul",
      { class: "legend" },
      parts.filter(({ value }) => value > step / 20).sort((a, b) => b.value - a.value).map((part) =>
        el(
          "li",
          {},
          el("i", { class: "swatch area", style: `--colour: ${part.colour}` }),
          `${part.label} `,
          figureButton(part, { text: percent(part.value / step) }),
        )
      ),
    ),
  );
}

/** @param {Question} asked @param {PageData} pageData @returns {Side} */
function decodeSide(asked, pageData) {
  const question = asked.state.phase === "decode" ? asked : asked.but({ phase: "decode" });
  const setting = t("overview_training.decode_setting", {
    hardware: hardwareLabel(question),
    layout: question.layout,
    batch: whole(Number(question.state.batch)),
    context: tokens(Number(question.state.context)),
  });
  const figures = { ...outputs.headline, ...outputs.memory, ...pageData.outputs.pace.decode };
  return { name: "decode", question, setting, figures, nodes: outputs };
}

/** @param {Side[]} sides */
function tableOf(sides) {
  return {
    columns: [
      t("chart_data.item"),
      ...sides.map(({ name }) => t(`overview_training.side.${name}`)),
    ],
    rows: [
      ...ROWS.map(([name]) => [
        t(`overview_training.row.${name}`),
        ...sides.map(({ question, figures }) => question.number(figures[name])),
      ]),
      ...[...new Set(sides.flatMap(({ nodes }) => Object.keys(nodes.classes)))].map((name) => [
        t(`class.${name}`),
        ...sides.map(({ question, nodes }) => question.numbers(nodes.classes)[name] ?? 0),
      ]),
    ],
  };
}

/** @param {HTMLElement} card @param {Question} question @param {PageData} pageData */
function content(card, question, pageData) {
  const { train: nodes, pace } = pageData.outputs;
  if (question.number(nodes.refused)) {
    offerData(card);
    const link = el("a", { href: "#train/step" }, t("overview_training.side.train"));
    return [el("p", { class: "note" }, phrase("overview_training.refused", { link }))];
  }
  /** @type {Side[]} */
  const sides = [decodeSide(question, pageData), {
    name: "train",
    question,
    setting: t("overview_training.train_setting", descriptionOf(question, pageData)),
    figures: { ...nodes.headline, ...nodes.memory, ...pace.train },
    nodes,
  }];
  offerData(card, () => tableOf(sides));
  const [decode, train] = sides.map((side) => button(side, "intensity", "FLOP/B"));
  const ridge = figureButton({
    question,
    name: "ridge",
    unit: "FLOP/B",
    label: t("facts.ridge"),
    node: outputs.roofs.bf16.ridge,
  });
  return [
    el(
      "p",
      { class: "note" },
      el("span", { class: "badge" }, t("label.estimated")),
      " ",
      phrase("overview_training.contrast", { decode, train, ridge }),
    ),
    el(
      "div",
      { class: "beside" },
      factTable(
        ROWS.map(([name, unit]) => [
          t(`overview_training.row.${name}`),
          ...sides.map((side) => cell(side, name, unit)),
        ]),
        ["", ...sides.map(({ name }) => t(`overview_training.side.${name}`))],
      ),
      el("div", { class: "stack" }, sides.map(classes)),
    ),
  ];
}

/** @type {import("../../js/state/pages.js").Show} */
export function show(card, question, pageData) {
  fill(card, content(card, question, pageData));
}
