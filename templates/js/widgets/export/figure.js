// A Plotly figure laid out for an image.
import { escapeMarkup } from "../chart_export.js";

/** @typedef {import("../charts.js").Filled} Filled */

/** An image has the same size from any screen. */
export const SIZE = { width: 900, height: 480 };

/** A text's approximate width in pixels. @param {string} text */
function widthOf(text) {
  return 6.8 * text.replace(/[\u2e80-\uffff]/g, "  ").length;
}

/** The settings in lines that fit an image's width. @param {string[]} settings */
function wrapped([first, ...rest]) {
  const lines = [first];
  for (const text of rest) {
    const longer = `${lines.at(-1)} · ${text}`;
    if (widthOf(longer) < SIZE.width) lines[lines.length - 1] = longer;
    else lines.push(text);
  }
  return lines;
}

/**
 * A figure that stands alone, with its title and settings above it and its legend below.
 * @param {Filled} figure
 * @param {string} title
 * @param {string[]} settings
 */
export function captioned({ data, layout }, title, settings) {
  const names = data.filter((trace) => trace.legend).map((trace) => String(trace.name));
  // Plotly sets a long legend in columns, each as wide as the longest name.
  const widths = names.map((name) => 50 + widthOf(name));
  const rows = Math.ceil(names.length / Math.max(1, Math.floor(SIZE.width / Math.max(...widths))));
  const lines = wrapped(settings);
  const subtitle = {
    text: lines.map(escapeMarkup).join("<br>"),
    font: { size: 12, color: "var(--muted)" },
  };
  const top = 62 + 16 * lines.length;
  const height = SIZE.height + top + 20 * rows;
  const corner = { xref: "container", yref: "container", xanchor: "left", x: 0.015 };
  return {
    data: data.map((trace) => ({ ...trace, name: escapeMarkup(String(trace.name ?? "")) })),
    layout: {
      ...layout,
      height,
      margin: { ...Object(layout.margin), t: top },
      title: {
        ...corner,
        y: 1 - 20 / height,
        text: escapeMarkup(title),
        font: { size: 16, weight: 600 },
        subtitle,
      },
      showlegend: rows > 0,
      legend: {
        ...corner,
        y: 0.01,
        yanchor: "bottom",
        orientation: "h",
        traceorder: "normal",
        itemsizing: "trace",
        maxheight: 0.6,
      },
    },
  };
}
