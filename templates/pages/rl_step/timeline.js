// An iteration over time: what each pool does, and how the rollout's batch drains.
import { offerData } from "../../js/widgets/chart_export.js";
import { draw, hover } from "../../js/widgets/charts.js";
import { figureButton } from "../../js/widgets/dialog.js";
import { el, fill } from "../../js/base/dom.js";
import { quantity, whole } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";
import { trainerLabel } from "../../js/estimate/rl/question.js";
import { stagesOf, timelineOf } from "./report.js";

/** @type {import("../../js/state/pages.js").Show} */
export function showTimeline(container, question, pageData) {
  const { rl } = pageData.outputs;
  const [spans, total] = [timelineOf(question, pageData), question.number(rl.headline.iteration_s)];
  const { replicas, rollout_gpus, trainer_gpus } = question.numbers(rl.counts);
  const { placement } = question.state;
  const lanes = {
    rollout: { replicas: whole(replicas), layout: question.layout, gpus: whole(rollout_gpus) },
    trainer: { layout: trainerLabel(question.variables, pageData), gpus: whole(trainer_gpus) },
  };
  /** @param {string} pool */
  const spansOf = (pool) => spans.filter((span) => [pool, "both"].includes(span.pool));
  /** @param {(typeof spans)[number]} span */
  const bar = ({ name, start_s, seconds }) =>
    el("i", {
      title: `${t(`rl_step.span.${name}`)}: ${quantity(seconds, "s")}`,
      style: `left: min(${100 * start_s / total}%, 100% - 2px); width: ${100 * seconds / total}%;` +
        `background: var(--rl-${name})`,
    });
  const legend = [...new Set(spans.map(({ name }) => name))].map((name) => {
    const label = t(`rl_step.span.${name}`);
    // The offload is in two spans.
    const node = name === "offload"
      ? rl.parts.offload_s
      : rl.timeline.find((/** @type {{name: string}} */ span) => span.name === name).seconds;
    const swatch = el("i", { class: "swatch area", style: `--colour: var(--rl-${name})` });
    return el(
      "li",
      {},
      swatch,
      label,
      " ",
      figureButton({ question, name, node, label, unit: "s" }),
    );
  });
  fill(
    container,
    el("p", { class: "note" }, t(`rl_step.lane_note.${placement}`)),
    Object.entries(lanes).flatMap(([pool, words]) => [
      el("p", { class: "rl-lane-name" }, t(`rl_step.lane.${pool}`, words)),
      el(
        "div",
        { class: placement === "colocated" ? "rl-lane shared" : "rl-lane", "data-pool": pool },
        spansOf(pool).map(bar),
      ),
    ]),
    el(
      "div",
      { class: "rl-ticks" },
      [0, 0.5, 1].map((share) => el("span", {}, quantity(share * total, "s"))),
    ),
    el("ul", { class: "legend" }, legend),
  );
  offerData(container, () => ({
    columns: ["chart_data.series", "chart_data.item", "chart_data.start", "column.seconds"].map((
      key,
    ) => t(key)),
    rows: Object.entries(lanes).flatMap(([pool, words]) =>
      spansOf(pool).map((
        { name, start_s, seconds },
      ) => [t(`rl_step.lane.${pool}`, words), t(`rl_step.span.${name}`), start_s, seconds])
    ),
  }));
}

/** @type {import("../../js/state/pages.js").Show} */
export function showDrain(container, question, pageData) {
  draw(container, "rl_drain", () => {
    const { timeline, headline } = pageData.outputs.rl;
    const stages = stagesOf(question, pageData).map((stage) => question.numbers(stage));
    const x = [question.number(timeline[0].seconds)];
    for (const [i, { elapsed_s }] of stages.entries()) x.push(x[i] + elapsed_s);
    const shown = [...stages, ...stages.slice(-1)];
    const y = shown.map((stage) => stage.concurrency);
    const hovertext = shown.map(({ concurrency, context, decode_step_s }) =>
      hover(t("rl_step.chart.stage", {
        batch: whole(concurrency),
        context: whole(context),
        step: quantity(decode_step_s, "s"),
      }))
    );
    const [end, top] = [question.number(headline.rollout_s), 1.05 * Math.max(...y)];
    const from = end - question.number(headline.tail_s);
    return {
      traces: [
        { uid: "tail", legend: true, x: [from, end, end, from], y: [0, 0, top, top] },
        { uid: "batch", legend: true, x, y, hovertext },
      ],
    };
  });
}
