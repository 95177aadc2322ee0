// The count for each number of pieces, as a chart and a table.

import { type Child, byId, html, svg } from "../dom.ts";
import { BOARD_KEYS, type Question } from "../link.ts";
import { numeral } from "../numeral.ts";
import { Panel } from "../panel.ts";
import type { Bar } from "../protocol.ts";
import { abridged, capitalised, conditions, counted, inflected, listed, pieceNoun } from "../words.ts";
import { listing } from "./listing.ts";

/** More bars than this are too thin for gaps. */
const MOST_SPACED_BARS = 100;

/** How far below 1 the scale starts, as a part of its top, so that a single placement has a bar. */
const FLOOR = 0.04;

/** The most labels along an axis. */
const TICKS = 7;

export function distributionPanel(): Panel<"distribution"> {
  return new Panel({
    root: byId("distribution"),
    task: "distribution",
    keys: [...BOARD_KEYS, "labelled", "up-to"],
    mentions: ["k", "mod"],
    render,
  });
}

function render(bars: Bar[], question: Question): Child[] {
  const noun = pieceNoun(question);
  const counts = bars.map(({ count }) => count);
  if (counts.every((count) => count === "0")) {
    const cause = conditions(question) ? "" : "the placed pieces attack each other, so ";
    return [html("p", { class: "note" }, capitalised(`${cause}no number of pieces has a placement.`))];
  }
  const largest = counts.reduce((best, count) => (BigInt(count) > BigInt(best) ? count : best));
  const peaks = counts.flatMap((count, k) => (count === largest ? String(k) : []));
  const peak = peaks.length > 1 ? `${listed(peaks)} ${inflected(noun, 2)}` : counted(Number(peaks[0]), noun);
  const summary = `There is room for at most ${counted(bars.length - 1, noun)}. The count peaks at ${peak}: `;
  const caption = html("figcaption", { class: "note" }, summary, numeral(largest));
  const asked = askedNumber(counts, question);
  const legend = asked >= 0 && html("p", { class: "legend" }, `Your question: ${counted(asked, noun)}`);
  return [
    ...notes(question).map((note) => html("p", { class: "note" }, note)),
    html(
      "div",
      { class: "distribution stack" },
      html("figure", { class: "box" }, chart(bars, asked, noun), legend, caption),
      listing("Placements by number of pieces", "Pieces", 0, counts),
    ),
  ];
}

/** The number of pieces that the question is about, or −1. */
function askedNumber(counts: string[], { k }: Question): number {
  if (k === "max") return counts.length - 1;
  if (k === "min") return counts.findIndex((count) => count !== "0");
  return counts.findIndex((_, number) => String(number) === k);
}

/** Notes on each option that affects these counts. */
function notes(question: Question): string[] {
  const found = [];
  if (conditions(question)) found.push(`These are placements${conditions(question)}.`);
  if (question.place) found.push("Each number includes the placed pieces.");
  if (question.labelled === "true") found.push("The pieces are all different, so each order of them counts.");
  if (question["up-to"]) found.push(`Placements are counted up to ${question["up-to"]}.`);
  if (question.mod) found.push("These are the full counts: the modulus is not applied.");
  return found;
}

/** Round numbers from 0 to `most`. */
function ticks(most: number): number[] {
  const scale = 10 ** Math.floor(Math.log10(Math.max(most / TICKS, 1)));
  const step = scale * ([1, 2, 5].find((factor) => most / (factor * scale) < TICKS) ?? 10);
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => index * step);
}

/** Everything is positioned by percentages, so that the text keeps its size at any width. */
function chart(bars: Bar[], asked: number, noun: string): HTMLElement {
  // The scale is logarithmic, from just below one placement to 10 to the power `top`.
  const top = Math.ceil(bars.reduce((most, { log10 }) => Math.max(most, log10 ?? 0), 1));
  const heightOf = (log10: number): number => (100 * (log10 / top + FLOOR)) / (1 + FLOOR);
  const width = 100 / bars.length;
  const gap = bars.length > MOST_SPACED_BARS ? 0 : width * 0.08;
  const label = "Placements by number of pieces, on a logarithmic scale. The table has the same numbers.";
  const drawing = svg("svg", { role: "img", "aria-label": label });
  for (const power of ticks(top)) {
    const y = `${100 - heightOf(power)}%`;
    drawing.append(svg("line", { x2: "100%", y1: y, y2: y }));
    drawing.append(svg("text", { class: "level", x: -8, y }, "10", svg("tspan", { dy: -5 }, String(power))));
  }
  for (const [k, { count, log10 }] of bars.entries()) {
    const height = log10 === null ? 0 : heightOf(log10);
    const box = { x: `${k * width + gap}%`, width: `${width - 2 * gap}%`, y: `${100 - height}%`, height: `${height}%` };
    const title = svg("title", {}, `${k}: ${abridged(count)}`);
    drawing.append(svg("rect", { class: k === asked ? "bar asked" : "bar", ...box }, title));
  }
  for (const k of ticks(bars.length - 1)) {
    drawing.append(svg("text", { x: `${(k + 0.5) * width}%`, y: "100%", dy: 18 }, String(k)));
  }
  drawing.append(svg("text", { x: "50%", y: "100%", dy: 38 }, `Number of ${inflected(noun, 2)}`));
  return html("div", { class: "chart" }, drawing);
}
