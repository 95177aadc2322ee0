// The count as a polynomial in the sides, case by case, typeset. It never appears, or is copied, without its range.

import { copyButton } from "../copy.ts";
import { type Child, byId, html } from "../dom.ts";
import { BOARD_ONLY_KEYS, type Key, type Question, familyKeys, isTrue } from "../link.ts";
import { polynomial } from "../math.ts";
import { numeral } from "../numeral.ts";
import { Panel } from "../panel.ts";
import type { Case, Formula } from "../protocol.ts";
import { wholeNumber } from "../squares.ts";
import { boardSize, capitalised, sizesKeptWhole } from "../words.ts";

export function formulaPanel(): Panel<"formula"> {
  return new Panel({
    root: byId("formula"),
    task: "formula",
    keys: formulaKeys,
    mentions: ["rows", "columns", "mod"],
    wanted: ({ gf }) => !isTrue(gf),
    render,
  });
}

export function formulaKeys(question: Question): Key[] {
  const family = familyKeys(question);
  const squareKeys = BOARD_ONLY_KEYS.filter((key) => !family.includes(key));
  const keys: Key[] = [...family, ...squareKeys, "fen", "formula"];
  // The library needs the sides to read a list of squares, even though it then refuses the list.
  const namesSquares = squareKeys.some((key) => question[key].trim() !== "");
  if (namesSquares) return [...keys, "rows", "columns"];
  if (question.formula.trim() === "rows") return [...keys, "rows"];
  return keys;
}

/** The buttons that copy a formula or a generating function. */
export function copyButtons({ text, latex, python }: Pick<Formula, "text" | "latex" | "python">): HTMLElement {
  return html(
    "p",
    { class: "actions row" },
    copyButton("Copy as text", () => text),
    copyButton("Copy as LaTeX", () => latex),
    copyButton("Copy as Python", () => python),
  );
}

function render(formula: Formula, question: Question): Child[] {
  const { cases } = formula;
  const [first] = cases;
  if (!first) return [];
  const { variables } = first;
  const unmodulated = question.mod ? ", without the modulus" : "";
  const sides = sidesOf(question, variables);
  const objection = sides && objectionTo(first, sides, question);
  const board = sizesKeptWhole(boardSize(question));
  const shown = (each: Case): HTMLElement => {
    const isOwn = cases.length > 1 && sides !== null && !objection && coversBoard(each, sides);
    const validity = html("p", { class: "validity" }, ...range(each));
    const own = isOwn && html("p", { class: "own" }, `Your ${board} board`);
    return html("div", { class: "case" }, polynomial(each), validity, own);
  };
  return [
    html("p", { class: "note" }, `${capitalised(formula.caption)}${unmodulated}:`),
    html("div", { class: "formula box" }, ...cases.map(shown)),
    objection && html("p", { class: "warning" }, `Your ${board} board is ${objection}: do not use the formula for it.`),
    copyButtons(formula),
  ];
}

function range({ variables, validFrom, remainders, sidesDiffer, order }: Case): Child[] {
  const name = (variable: string): HTMLElement => html("var", {}, variable);
  const conditions: Child[][] = [
    ...variables.map((variable, index) => [name(variable), "\u00a0≥\u00a0", numeral(validFrom[index] ?? "")]),
    ...remainders.map(({ variable, divisor, remainder }) => [
      name(variable),
      ` mod ${divisor} = ${remainder}`.replaceAll(" ", "\u00a0"),
    ]),
    ...(order ? [[name("r"), `\u00a0${order}\u00a0`, name("c")]] : []),
    ...(sidesDiffer ? [[name("r"), "\u00a0≠\u00a0", name("c")]] : []),
  ];
  return conditions.flatMap((condition, index) => [index > 0 ? " and " : "for ", ...condition]);
}

/** The value of each variable on the user's own board. If there is only one, it stands for the columns. */
function sidesOf(question: Question, variables: string[]): Map<string, bigint> | null {
  const rows = wholeNumber(question.rows);
  const columns = wholeNumber(question.columns);
  if (rows === null || columns === null) return null;
  return new Map(variables.map((variable, index) => [variable, index < variables.length - 1 ? rows : columns]));
}

function coversBoard({ remainders, order }: Case, sides: Map<string, bigint>): boolean {
  const [rows = 0n, columns = 0n] = sides.values();
  if ((order === "≤" && rows > columns) || (order === "≥" && rows < columns)) return false;
  return remainders.every(
    ({ variable, divisor, remainder }) => (sides.get(variable) ?? 0n) % BigInt(divisor) === BigInt(remainder),
  );
}

/** Why the formula does not count the user's board, if it does not. All cases have one range. */
function objectionTo(range: Case, sides: Map<string, bigint>, { formula, rows, columns }: Question): string | null {
  if (formula === "square" && rows !== columns) return "not square";
  if (range.sidesDiffer && sides.get("r") === sides.get("c")) return "square, and has more symmetries";
  const isTooSmall = [...sides.values()].some((side, index) => side < BigInt(range.validFrom[index] ?? 0));
  return isTooSmall ? "outside this range" : null;
}
