// The answer, and the three figures beside it.

import { copyButton } from "../copy.ts";
import { type Child, announce, byId, html } from "../dom.ts";
import type { JobGroup } from "../job.ts";
import { PROBLEM_KEYS, type Question } from "../link.ts";
import { numeral, shortened } from "../numeral.ts";
import { Panel } from "../panel.ts";
import type { Count } from "../protocol.ts";
import { abridged, capitalised, digitCount } from "../words.ts";
import type { Tally } from "./tally.ts";

/** A count with more digits than this says how many it has. */
const PLAIN_TO_SEE = 8;

/** The most digits that fit a third of the card. */
const NARROW = 7;

const OF_PAIRS = { total: "All pairs", attacking: "Attacking pairs", chance: "Chance of a safe pair" };
const OF_PLACEMENTS = { total: "All placements", attacking: "With an attack", chance: "Chance of no attack" };

/** The digits at each end of a shortened count. */
const END = 12;

export function resultPanel(group: JobGroup, tally: Tally): Panel<"count"> {
  return new Panel({
    root: byId("result"),
    task: "count",
    keys: PROBLEM_KEYS,
    group,
    render,
    watch: (status, question): void => {
      if (!status.result) announce("");
      tally.setCount(status, question);
    },
  });
}

function render(result: Count, question: Question): Child[] {
  const { count, pieces, remark } = result;
  const length = digitCount(count);
  const { digits, toggle } = shortened(count, END, `Show all ${length}`);
  const asked = capitalised(result.caption);
  announce(`${asked}: ${toggle ? `a number of ${length}` : count}`);
  return [
    html("p", { id: "count" }, digits),
    html("p", { class: "asked" }, asked),
    pieces !== null && optimum(pieces, question),
    remark !== null && html("p", { class: "warning" }, `${capitalised(remark)}.`),
    html(
      "p",
      { class: "actions row" },
      copyButton("Copy number", () => count),
      toggle,
      count.length > PLAIN_TO_SEE && !toggle && html("span", { class: "length hint" }, length),
    ),
    facts(result, question),
  ];
}

/** The number of pieces that "as many as fit" or "as few as possible" stands for. */
function optimum(pieces: string, { k, place }: Question): Child {
  if (k !== "max" && k !== "min") return null;
  const number = html("b", { id: "most" }, numeral(pieces));
  const opening = k === "max" ? "The maximum is " : "The minimum is ";
  return html("p", { class: "asked" }, opening, number, place && ", including those placed", ".");
}

function facts({ total, attacking, chance }: Count, { k, place, mod }: Question): Child {
  if (total === null || attacking === null) return null;
  const names = k === "2" && !place ? OF_PAIRS : OF_PLACEMENTS;
  const residue = mod && `, modulo\u00a0${abridged(mod)}`;
  const percent = html("span", { class: "percent" }, chance?.percent ?? "—");
  return html(
    "dl",
    { class: total.length > NARROW || mod ? "facts" : "facts short" },
    fact("total", names.total + residue, numeral(total)),
    fact("attacking", names.attacking + residue, numeral(attacking)),
    // Residues have no ratio.
    !mod && fact("chance", names.chance, percent, " ", chance && fraction(chance.numerator, chance.denominator)),
  );
}

function fact(id: string, name: string, ...value: Child[]): HTMLElement {
  return html("div", { class: "row" }, html("dt", {}, name), html("dd", { id }, ...value));
}

function fraction(numerator: string, denominator: string): HTMLElement {
  return html("span", { class: "fraction" }, numeral(numerator), " ", html("span", {}, "/ ", numeral(denominator)));
}
