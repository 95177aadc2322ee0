// "How this was counted": the library's explanation, typeset.

import { copyButton } from "../copy.ts";
import { type Child, byId, html, svg } from "../dom.ts";
import type { JobGroup } from "../job.ts";
import { PROBLEM_KEYS } from "../link.ts";
import { equation } from "../math.ts";
import { numeral } from "../numeral.ts";
import { Panel } from "../panel.ts";
import type { Step } from "../protocol.ts";
import { CELL, pieceShape } from "../shapes.ts";
import { capitalised, sizesKeptWhole } from "../words.ts";

export function stepsPanel(group: JobGroup): Panel<"explain"> {
  return new Panel({
    root: byId("steps"),
    task: "explain",
    keys: PROBLEM_KEYS,
    group,
    render: (steps): Child[] => {
      const copy = copyButton("Copy the steps", () => steps.map(asText).join("\n\n"));
      return [html("ol", { class: "steps box" }, ...steps.map(step)), html("p", { class: "actions row" }, copy)];
    },
  });
}

function asText({ heading, text, cells, table, equations }: Step, index: number): string {
  const rows = [...cells.map((row) => row.join(" ")), ...table.map((row) => row.join("\t"))];
  return [`${index + 1}. ${heading}`, text, ...rows, ...equations].join("\n");
}

function step({ heading, text, equations, blocks, cells, table }: Step): HTMLElement {
  const figures = [
    blocks && html("div", { class: "blocks row" }, block(2, 3), block(3, 2)),
    cells.length > 0 && attackNumbers(cells),
    table.length > 0 && smallTable(table),
  ];
  return html(
    "li",
    { class: "stack" },
    html("div", {}, html("h3", {}, heading), html("p", {}, sizesKeptWhole(text))),
    html("div", {}, ...figures, ...equations.map(equation)),
  );
}

function smallTable([header = [], ...rows]: string[][]): HTMLElement {
  const cell = (text: string): HTMLElement =>
    html("td", {}, ...text.split(/(\d+)/).map((part) => (/^\d/.test(part) ? numeral(part) : part)));
  const head = html("tr", {}, ...header.map((text) => html("th", { scope: "col" }, text)));
  return html("table", { class: "step-table" }, head, ...rows.map((row) => html("tr", {}, ...row.map(cell))));
}

/** A shaded miniature of the board. A cell without a number is blocked, or stands for omitted lines. */
function attackNumbers(cells: string[][]): HTMLElement {
  const numbers = cells.flat().map(Number).filter(Number.isFinite);
  const least = Math.min(...numbers);
  const range = Math.max(...numbers) - least || 1;
  const cell = (text: string): HTMLElement => {
    const element = html("td", {}, text);
    if (Number.isFinite(Number(text))) element.style.setProperty("--heat", String((Number(text) - least) / range));
    return element;
  };
  const rows = cells.map((row) => html("tr", {}, ...row.map(cell)));
  const table = html("table", { class: "attack-numbers", "aria-label": "The attacks from each square" }, ...rows);
  table.style.setProperty("--columns", String(cells[0]?.length ?? 1));
  return table;
}

/** A block with a pair of knights on each diagonal. */
function block(rows: number, columns: number): HTMLElement {
  const width = columns * CELL;
  const height = rows * CELL;
  const squares = Array.from({ length: rows * columns }, (_, place) => {
    const row = Math.floor(place / columns);
    const column = place % columns;
    const shade = (row + column) % 2 === 0 ? "light" : "dark";
    return svg("rect", { class: shade, x: column * CELL, y: row * CELL, width: CELL, height: CELL });
  });
  const pair = (className: string, x1: number, x2: number): SVGElement => {
    const y2 = height - CELL;
    const line = svg("line", { x1, y1: 0, x2, y2, transform: `translate(${CELL / 2} ${CELL / 2})` });
    return svg("g", { class: className }, line, pieceShape("knight", x1, 0), pieceShape("knight", x2, y2));
  };
  const kind = rows < columns ? "wide" : "tall";
  const label = `A ${kind} block of ${rows} rows and ${columns} columns. Knights in opposite corners attack each other.`;
  const drawing = svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, width: columns * 44, role: "img", "aria-label": label },
    ...squares,
    pair("first", 0, width - CELL),
    pair("second", width - CELL, 0),
  );
  return html(
    "figure",
    {},
    drawing,
    html("figcaption", { class: "hint" }, `${capitalised(kind)}: ${rows} × ${columns}`),
  );
}
