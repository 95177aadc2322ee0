// A table of counts by one whole number.

import { button, html } from "../dom.ts";
import { numeral } from "../numeral.ts";

/** Rows are added this many at a time. */
const BATCH = 200;

// Paper has no button to press, so a printed table has all its rows.
addEventListener("beforeprint", () => {
  for (const more of document.querySelectorAll<HTMLElement>(".listing > button")) while (!more.hidden) more.click();
});

/** `counts[0]` belongs to the number `first`. */
export function listing(caption: string, heading: string, first: number, counts: string[]): HTMLElement {
  const body = html("tbody");
  const addRows = (): void => {
    for (const count of counts.slice(body.rows.length, body.rows.length + BATCH)) {
      const index = html("th", { scope: "row" }, String(first + body.rows.length));
      body.append(html("tr", {}, index, html("td", {}, numeral(count))));
    }
    more.hidden = body.rows.length === counts.length;
  };
  const more = button("Show more rows", addRows);
  addRows();
  const head = html("tr", {}, ...[heading, "Placements"].map((name) => html("th", { scope: "col" }, name)));
  const table = html("table", {}, html("thead", {}, head), body);
  return html("div", { class: "listing box", role: "region", "aria-label": caption, tabindex: 0 }, table, more);
}
