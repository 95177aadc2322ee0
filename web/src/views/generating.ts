// The generating function of the counts, and their recurrence.

import { type Child, byId, html } from "../dom.ts";
import { type Question, isTrue } from "../link.ts";
import { fromCode, quotient } from "../math.ts";
import { Panel } from "../panel.ts";
import type { GeneratingFunction } from "../protocol.ts";
import type { Store } from "../store.ts";
import { conditions } from "../words.ts";
import { copyButtons, formulaKeys } from "./formula.ts";

/** Longer than this, in characters, typesetting would freeze the page, and nobody would read it. */
const LONGEST_TYPESET = 8000;

export function generatingPanel(store: Store): Panel<"generating"> {
  // A generating function has one variable, so it needs a square or a strip. Any number of pieces needs a strip.
  byId("gf-true").addEventListener("input", (event) => {
    const { question } = store;
    if (question.formula !== "rectangle") return;
    // Both switches change in one action, so the form must not see this one.
    event.stopPropagation();
    const needsStrip = question.k === "any" || conditions(question) !== "";
    store.change({ gf: "true", formula: needsStrip ? "rows" : "square" });
  });
  return new Panel({
    root: byId("generating"),
    task: "generating",
    keys: formulaKeys,
    mentions: ["mod"],
    wanted: ({ gf }) => isTrue(gf),
    render,
  });
}

function render(generating: GeneratingFunction, question: Question): Child[] {
  const { fraction, recurrence, validFrom } = generating;
  const counts = generating.caption + (question.mod && ", without the modulus");
  const mathematics =
    fraction.length > LONGEST_TYPESET
      ? [html("p", {}, `It is ${fraction.length.toLocaleString("en")} characters long: copy it to see it.`)]
      : [
          quotient(fraction),
          html("h3", {}, "Recurrence"),
          fromCode(recurrence),
          html("p", {}, "for ", html("var", {}, "n"), `\u00a0≥\u00a0${validFrom}`),
        ];
  return [
    html("p", { class: "note" }, `The sum of a(n)·xⁿ from n = 0, where a(n) counts the placements of ${counts}:`),
    html("div", { class: "formula box" }, ...mathematics),
    copyButtons(generating),
  ];
}
