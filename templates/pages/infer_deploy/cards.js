// The planner's chart, tables and launch commands.
import { writeLink } from "../../js/estimate/link.js";
import { store } from "../../js/state/store.js";
import { linearAxis } from "../../js/widgets/axes.js";
import { draw, hover } from "../../js/widgets/charts.js";
import { el, fill } from "../../js/base/dom.js";
import { quantity, tokens, whole } from "../../js/base/format.js";
import { launchBlock } from "../../js/views/launch.js";
import { factTable, sortableTable } from "../../js/widgets/table.js";
import { t } from "../../js/base/text.js";
import { copiesOf, planFigure } from "./figures.js";
import { launchOf } from "./launch.js";
import { frontier, samplesThatFit } from "./ranking.js";

/**
 * @typedef {import("./plan.js").Plan} Plan
 * @typedef {import("./aggregated.js").Candidate} Candidate
 * @typedef {import("../../js/widgets/table.js").Column<Candidate>} Column
 */

const MAX_DOTS = 1200;
const FIGURES = [
  ...["tokens_per_s_per_user", "replicas", "concurrency", "max_running"],
  ...["ttft_s", "cost_per_million_tokens"],
];

const DECODE_FIGURES = ["tokens_per_s_per_user", "stall_s"];

/** @param {string} text */
function note(text) {
  return el("p", { class: "note" }, text);
}

/** @param {HTMLElement} container @param {Plan} plan */
export function showPlanFrontier(container, plan) {
  draw(container, "plan_frontier", () => {
    /** @type {(uid: string, of: Plan, label: string, points: ReturnType<typeof samplesThatFit>) => import("../../js/widgets/charts.js").Trace & {x: number[], y: number[]}} */
    const trace = (uid, { question: { gpu } }, label, points) => ({
      uid,
      legend: true,
      name: t(label, { gpu: gpu.name }),
      x: points.map(({ speed }) => speed),
      y: points.map(({ throughput }) => throughput),
      hovertext: points.map(({ layout, concurrency, speed, throughput }) =>
        hover(
          `${gpu.name} · ${layout}`,
          `${t("plan.figure.concurrency")} ${whole(concurrency)}`,
          `${t("figure.tokens_per_s_per_user")} ${quantity(speed)}`,
          `${t("figure.tokens_per_s_per_gpu")} ${quantity(throughput)}`,
        )
      ),
    });
    const { planData, best, question } = plan;
    const [dots, other] = [samplesThatFit(plan.curves, planData), plan.other()];
    const every = Math.ceil(dots.length / MAX_DOTS);
    const traces = [
      trace("tried", plan, "plan.tried", dots.filter((_, i) => i % every === 0)),
      ...other.question.gpu === question.gpu
        ? []
        : [trace("other", other, "plan.best_on", frontier(other.curves, planData))],
      trace("frontier", plan, "plan.best_on", frontier(plan.curves, planData)),
      trace(
        "chosen",
        plan,
        "plan.best",
        dots.filter(({ config, concurrency }) =>
          Object.entries({ ...config, concurrency }).every(([name, x]) => x === best?.point[name])
        ),
      ),
    ].filter(({ x }) => x.length);
    const target = plan.minSpeed;
    const right = 1.05 * (Math.max(target, ...traces.flatMap(({ x }) => x)) || 1);
    const top = 1.08 * (Math.max(0, ...traces.flatMap(({ y }) => y)) || 1);
    const below = { uid: "below", legend: true, x: [0, target, target, 0], y: [0, 0, top, top] };
    const annotations = traces.length
      ? []
      : [{ text: t("plan.nothing_to_draw"), xref: "paper", yref: "paper", showarrow: false }];
    return {
      traces: [...target ? [below] : [], ...traces],
      layout: { xaxis: linearAxis(right, "", 6), yaxis: linearAxis(top, "", 6), annotations },
      onPick: ({ x }) => store.update({ min_speed: Math.floor(10 * Number(x)) / 10 }),
    };
  });
}

/** Such as "Mixed · 8K". @param {Candidate} candidate */
function scheduleOf({ schedule: { prefill_mode, chunk } }) {
  return `${t(`plan.mode.${prefill_mode}`)} · ${tokens(chunk)}`;
}

/** @param {string} label @param {boolean} chosen @param {import("../../js/estimate/link.js").State} changes */
function pick(label, chosen, changes) {
  return el("button", {
    type: "button",
    class: "pick",
    "data-key": label,
    "aria-pressed": String(chosen),
    onclick: () => store.update(changes),
  }, label);
}

/**
 * @param {HTMLElement} container
 * @param {Plan} plan
 * @param {Candidate[]} rows
 * @param {Column[]} first
 * @param {string[]} [last] more figures
 */
function candidateTable(container, plan, rows, first, last = []) {
  const idle = rows.some(({ figures }) => figures.idle_gpus);
  /** @type {Column[]} */
  const columns = [
    ...first,
    { title: t("plan.column.limit"), text: true, value: ({ limit }) => t(`plan.limit.${limit}`) },
    ...[...idle ? ["tokens_per_s", "idle_gpus"] : ["tokens_per_s_per_gpu"], ...FIGURES, ...last]
      .filter((name) => plan.decodes || !DECODE_FIGURES.includes(name))
      .map((
        name,
      ) => ({
        title: t(`plan.column.${name}`),
        value: (/** @type {Candidate} */ row) => row.figures[name],
        cell: (/** @type {Candidate} */ row) => planFigure(plan, row, name),
      })),
  ];
  sortableTable(container, columns, rows, { limit: 8 });
}

/** @param {HTMLElement} container @param {Plan} plan @param {Plan} everyLayout the same plan over every layout */
export function showCandidates(container, { best }, everyLayout) {
  const { candidates } = everyLayout;
  const rows = candidates.map((candidate) => candidate.layout === best?.layout ? best : candidate);
  /** @param {Candidate} candidate */
  const cell = ({ layout, checked, figures }) => {
    const tied = layout !== best?.layout &&
      figures.tokens_per_s > candidates[0].figures.tokens_per_s;
    const marks = [tied && t("plan.tie_mark"), !checked && t("plan.unchecked_mark")].filter(
      Boolean,
    );
    return [
      pick(layout, layout === best?.layout, { layout }),
      marks.length > 0 && el("span", { class: "note" }, marks.join(" · ")),
    ];
  };
  candidateTable(container, everyLayout, rows, [
    { title: t("input.layout"), text: true, value: ({ layout }) => layout, cell },
    { title: t("plan.schedule"), text: true, value: scheduleOf },
  ]);
}

/** @param {HTMLElement} container @param {Plan} plan */
export function showVariants(container, plan) {
  const { best } = plan;
  if (!best) return fill(container);
  const table = el("div");
  candidateTable(table, plan, plan.variants(), [{
    title: t("plan.schedule"),
    text: true,
    value: scheduleOf,
    cell: (row) => pick(scheduleOf(row), scheduleOf(row) === scheduleOf(best), row.schedule),
  }], ["stall_s"]);
  fill(
    container,
    note([t("plan.variants_note", { layout: best.layout }), t("plan.variants_pick")].join(" ")),
    table,
  );
}

/** @param {HTMLElement} container @param {Plan} plan */
export function showLaunch(container, plan) {
  const { best } = plan;
  if (!best) return fill(container);
  const question = plan.at(best.point);
  const { layout, concurrency, chunk, prefill_mode } = question.state;
  const state = { ...store.state, layout, concurrency, chunk, prefill_mode };
  const link = el("a", { href: writeLink(state, "infer/serve") }, t("plan.open"));
  const launch = launchOf(question, plan.planData);
  fill(container, el("strong", {}, copiesOf(best)), launchBlock("both", launch, link));
}

/** @param {HTMLElement} container @param {Plan} plan */
export function showDisaggregated(container, plan) {
  const [pair, { best, planData }] = [plan.pair(), plan];
  if (!pair) return fill(container, el("p", {}, t("plan.no_split")));
  /** @param {string} name */
  const figure = (name) => planFigure(plan, pair, name, { nodes: planData.outputs.pair });
  /** @type {(name: string, layout: string) => HTMLElement} */
  const workers = (name, layout) => el("span", { class: "unbroken" }, figure(name), ` × ${layout}`);
  const idle = best?.figures.idle_gpus || pair.figures.idle_gpus;
  const output = idle ? ["idle_gpus", "tokens_per_s"] : ["tokens_per_s_per_gpu"];
  const rows = [
    [t("plan.figure.prefill_workers"), "", workers("prefill_workers", pair.prefill.layout)],
    [t("plan.figure.decode_workers"), "", workers("decode_workers", pair.layout)],
    [
      t("plan.figure.gpus"),
      best ? whole(best.figures.replicas * best.figures.gpus) : "–",
      figure("gpus"),
    ],
    ...[...output, "tokens_per_s_per_user", "ttft_s", "cost_per_million_tokens"].map(
      (name) => [t(`plan.figure.${name}`), best ? planFigure(plan, best, name) : "–", figure(name)],
    ),
    ...[
      "transfer_bytes",
      "transfer_s",
      "handover_s",
      "worker_ratio",
      "matched_tokens_per_s_per_gpu",
    ].map(
      (name) => [t(`plan.figure.${name}`), "", figure(name)],
    ),
  ];
  const { gpus } = pair.figures;
  const commands = Object.entries(plan.workerLaunch())
    .map(([role, launch]) => launchBlock(role, launch));
  fill(
    container,
    el("div", { class: "plan-facts" }, factTable(rows, ["", t("plan.together"), t("plan.apart")])),
    gpus > Number(plan.question.state.gpus) &&
      el("ul", { class: "remarks" }, el("li", { class: "bad" }, t("plan.split_needs", { gpus }))),
    note(t("plan.split_unchecked")),
    el("details", { class: "plan-fold" }, el("summary", {}, t("plan.worker_commands")), commands),
  );
}

/** One section for each reason. Layouts with the same explanation share an entry. @param {HTMLElement} container @param {Plan} plan */
export function showRejected(container, plan) {
  const all = plan.rejected();
  const folds = [...new Set(all.map(({ reason }) => reason))].map((reason, i, reasons) => {
    const lost = all.filter((each) => each.reason === reason);
    const entries = [...new Set(lost.map(({ why }) => why))].flatMap((why) => [
      el("dt", {}, why),
      el("dd", {}, lost.filter((each) => each.why === why).map(({ layout }) => layout).join(", ")),
    ]);
    const open = i === Math.max(0, reasons.findIndex((each) => each !== "outranked"));
    return el(
      "details",
      { class: "plan-fold", open },
      el("summary", {}, `${t(`plan.reason.${reason}`)} · ${whole(lost.length)}`),
      el("dl", { tabindex: 0 }, entries),
    );
  });
  fill(container, all.length ? folds : el("p", {}, t("plan.none_rejected")));
}
