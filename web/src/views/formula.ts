// The count as a polynomial in the sides, typeset.

import { copyButton } from "../copy.ts";
import { type Child, byId, html } from "../dom.ts";
import { PROBLEM_KEYS, type Question } from "../link.ts";
import { polynomial } from "../math.ts";
import { numeral } from "../numeral.ts";
import { Panel } from "../panel.ts";
import type { Formula } from "../protocol.ts";
import { abridged, capitalised, setting } from "../words.ts";

export function formulaPanel(): Panel<"formula"> {
  return new Panel({ root: byId("formula"), task: "formula", keys: [...PROBLEM_KEYS, "formula"], render });
}

function render(formula: Formula, question: Question): Child[] {
  const { variables, validFrom, text, latex } = formula;
  const size = [question.formula === "rows" ? abridged(question.rows) : variables[0], variables.at(-1)].join(" × ");
  const bounds = variables.flatMap((variable, index) => [
    index > 0 && " and ",
    html("var", {}, variable),
    "\u00a0≥\u00a0",
    numeral(validFrom[index] ?? ""),
  ]);
  return [
    html("p", { class: "note" }, `${capitalised(setting({ ...question, mod: "" }, size))}:`),
    html("div", { class: "formula" }, polynomial(formula), html("p", { id: "validity" }, "for ", ...bounds)),
    html(
      "p",
      { class: "actions" },
      copyButton("Copy as text", () => text),
      copyButton("Copy as LaTeX", () => latex),
    ),
  ];
}
