// The same work on GPUs that are arranged in other ways.
import { store } from "../../js/state/store.js";
import { draw, hover } from "../../js/widgets/charts.js";
import { showFormula } from "../../js/widgets/dialog.js";
import { el } from "../../js/base/dom.js";
import { percent, quantity, whole } from "../../js/base/format.js";
import { sortableTable } from "../../js/widgets/table.js";
import { t } from "../../js/base/text.js";
import { complete } from "../../js/estimate/rl/question.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("./report.js").Arrangement} Arrangement
 */

const TIMES = ["rollout_s", "trainer_s", "iteration_s"];

/** @param {Arrangement} each */
function arrangementName({ placement, schedule }) {
  return t(`rl.arrangement.${placement}.${schedule}`);
}

/** Such as "40 + 24". @param {Arrangement} each */
export function splitLabel({ placement, figures: { rollout_gpus, trainer_gpus } }) {
  return placement === "colocated"
    ? t("rl.shared", { gpus: whole(rollout_gpus) })
    : `${whole(rollout_gpus)} + ${whole(trainer_gpus)}`;
}

/** The settings that select an arrangement at its best split, on the same GPUs. @param {Question} question @param {Arrangement} each */
function settingsFor({ variables }, { placement, schedule }) {
  return { gpus: variables.gpus, placement, schedule, rollout_gpus: 0 };
}

/**
 * @param {HTMLElement} container
 * @param {Question} question
 * @param {import("../../js/base/site.js").PageData} pageData
 * @param {Arrangement[]} arrangements
 */
export function showArrangements(container, question, pageData, arrangements) {
  /** @param {Arrangement} each */
  const choice = (each) => {
    const { state, variables } = question;
    const present = each.placement === state.placement && each.schedule === state.schedule &&
      (each.placement === "colocated" || each.figures.rollout_gpus === variables.rollout_gpus);
    return el("button", {
      type: "button",
      "data-key": `${each.placement}/${each.schedule}`,
      "aria-pressed": String(present),
      onclick: () => store.update(settingsFor(question, each)),
    }, arrangementName(each));
  };
  /** @type {(name: string) => import("../../js/widgets/table.js").Column<Arrangement>} */
  const figure = (name) => ({
    title: t(`figure.${name}`),
    value: (each) => each.figures[name],
    cell: (each) =>
      lazyFigure(
        question,
        pageData,
        each,
        name,
        name === "idle_share" ? percent : (x) => quantity(x, "s"),
      ),
  });
  sortableTable(container, [
    {
      title: t("rl.arrangement_column"),
      text: true,
      value: arrangementName,
      cell: (each) => [
        choice(each),
        !each.figures.fits && el("span", { class: "badge warn" }, t("label.does_not_fit")),
      ],
    },
    ...["iteration_s", "rollout_s", "trainer_s", "idle_share"].map(figure),
    { title: t("rl.split"), value: (each) => each.figures.rollout_gpus, cell: splitLabel },
    { title: t("rl.rollout_layout"), text: true, value: (each) => each.layout },
    { title: t("rl.trainer_layout"), text: true, value: (each) => each.trainer_layout },
  ], arrangements);
}

/**
 * Another arrangement's figure. Its question is built only if its formula is opened.
 * @param {Question} question
 * @param {import("../../js/base/site.js").PageData} pageData
 * @param {Arrangement} each
 * @param {string} name
 * @param {(value: number) => string} text
 */
export function lazyFigure(question, pageData, each, name, text) {
  const [node, label] = [pageData.outputs.rl.compared[name], t(`figure.${name}`)];
  const unit = name.endsWith("_s") ? "s" : "";
  return el("button", {
    type: "button",
    class: question.isCalibrated && name !== "trainer_s" ? "figure calibrated" : "figure",
    title: t("formula.open"),
    onclick() {
      const other = question.but(complete(question, pageData, settingsFor(question, each)));
      showFormula({ question: other, name, node, label, unit });
    },
  }, text(each.figures[name]));
}

/**
 * @param {HTMLElement} container
 * @param {Question} question
 * @param {{splits: Arrangement[], best?: Arrangement}} found
 */
export function showSplits(container, question, { splits, best }) {
  /** @type {(uid: string, rows: Arrangement[], name?: string) => import("../../js/widgets/charts.js").Trace[]} */
  const trace = (uid, rows, name = "iteration_s") =>
    rows.length
      ? [{
        uid,
        legend: true,
        x: rows.map((each) => each.figures.rollout_gpus),
        y: rows.map((each) => each.figures[name]),
        hovertext: rows.map((each) =>
          hover(
            `${arrangementName(each)}: ${
              splitLabel(each)
            } · ${each.layout} + ${each.trainer_layout}`,
            ...TIMES.map((time) => `${t(`figure.${time}`)}: ${quantity(each.figures[time], "s")}`),
          )
        ),
      }]
      : [];
  const separate = question.state.placement === "separate";
  const chosen = splits.filter((each) =>
    separate && each.figures.rollout_gpus === question.variables.rollout_gpus
  );
  const card = /** @type {HTMLElement} */ (container.closest(".card"));
  card.hidden = !splits.length;
  if (card.hidden) return;
  draw(container, "rl_splits", () => ({
    traces: [
      ...trace("iteration_s", splits).map((line) => ({
        ...line,
        name: `${t("figure.iteration_s")} · ${t(`choice.schedule.${splits[0].schedule}`)}`,
      })),
      ...["rollout_s", "trainer_s"].flatMap((name) => trace(name, splits, name)),
      ...trace("unfit", splits.filter((each) => !each.figures.fits)),
      ...trace("best", best ? [best] : []),
      ...trace("chosen", chosen),
    ],
    onPick: ({ x }) =>
      store.update({ ...settingsFor(question, splits[0]), rollout_gpus: Number(x) }),
  }));
}
