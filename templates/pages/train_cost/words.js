// A job's time and cost as people say them.
import { quantity } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";

export const HOUR_S = 3600;
/** Each is used from two of it. */
const UNITS = { days: 24 * HOUR_S, hours: HOUR_S, minutes: 60 };

/** @param {number} seconds */
export function duration(seconds) {
  const [name, size] = Object.entries(UNITS).find(([, each]) => seconds >= 2 * each) ?? [];
  return size ? t(`job.${name}`, { count: quantity(seconds / size) }) : quantity(seconds, "s");
}

/** @param {number | null} amount */
export function dollars(amount) {
  if (!amount) return t("job.unknown");
  return `$${amount < 100 ? amount.toFixed(2) : quantity(amount)}`;
}
