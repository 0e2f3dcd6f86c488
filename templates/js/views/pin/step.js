// What the pages about one inference step compare with a pin.
import { data, outputs } from "../../base/site.js";
import { t } from "../../base/text.js";
import { kernelsOf } from "../../estimate/kernels.js";
import { hardwareLabel, headline } from "../labels.js";

/** @typedef {import("../../estimate/question.js").Question} Question */

/** @type {import("./view.js").Comparable} */
export const STEP = {
  settings: ["layout", ...data.flags.infer],
  headline: (question) => [
    headline(question, "step_s", "s"),
    { ...headline(question, "tokens_per_s_per_user"), rises: true },
    { ...headline(question, "tokens_per_s_per_gpu"), rises: true },
    headline(question, "flops", "FLOP"),
    headline(question, "hbm_bytes", "B"),
    headline(question, "link_bytes", "B"),
    headline(question, "used_bytes", "B"),
    ...["weights_bytes", "kv_bytes", "state_bytes"].map((name) => (
      { question, name, unit: "B", node: outputs.memory[name], label: t(`memory.${name}`) }
    )),
  ],
  kernels: (question) => ({ question, kernels: kernelsOf(question) }),
  label: (question) =>
    [
      question.model.name,
      hardwareLabel(question),
      question.layout,
      t(`choice.basis.${question.basis}`),
    ].join(" · "),
  fits: (question) => question.number(outputs.fits) > 0,
};
