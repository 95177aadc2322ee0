// Typesetting. Browsers do not break lines inside <math>, so an expression is a run of short ones.

import { html, mathml } from "./dom.ts";
import { numeral } from "./numeral.ts";
import type { Case, Term } from "./protocol.ts";

/** A number longer than this leaves MathML, so that it can be shortened and wrap. */
const LONGEST = 15;

/** Brackets of up to this many characters stay on one line. */
const SHORT_BRACKETS = 9;

const TOKEN = /\d+(?:\.\d+)?|\p{L}[\p{L}'’-]*(?: \p{L}[\p{L}'’-]*)*|\S/gu;
/** A side of an equation that is only a name, such as `squares that attack 8`. It stays outside MathML, so that it can wrap. */
const LABEL = /^(?=.*\p{L}{2})[\p{L}\d ,'’-]{2,80}$/u;
const BINARY = "+−×/=≈<>";
const SPACE = "0.25em";

/** Where a line may break, from the best place to the worst. */
const BREAKS = ["=≈<>", "+−", "×/"];

function operator(sign: string, isSpaced = BINARY.includes(sign)): Element {
  // The spacing is explicit, since an operator that starts a <math> would be spaced as a prefix.
  const lspace = isSpaced ? SPACE : "0";
  return mathml("mo", { stretchy: "false", lspace, rspace: sign === "," ? SPACE : lspace }, sign);
}

function atom(token: string): Element {
  if (/^\d/.test(token)) return token.length > LONGEST ? numeral(token) : mathml("mn", {}, spaced(token));
  // Italic comes from CSS, since Unicode's italic letters need a mathematical font.
  if (/^\p{L}$/u.test(token)) return mathml("mi", { mathvariant: "normal" }, token);
  return /^\p{L}/u.test(token) ? mathml("mtext", {}, token) : operator(token);
}

function spaced(number: string): string {
  return /^\d{5,}$/.test(number) ? number.replace(/\B(?=(\d{3})+$)/g, "\u202f") : number;
}

function textOf(items: Element[]): string {
  return items.map((item) => item.textContent).join("");
}

function isInShortBrackets(items: Element[], index: number): boolean {
  const before = textOf(items.slice(Math.max(index - SHORT_BRACKETS, 0), index));
  const after = textOf(items.slice(index, index + SHORT_BRACKETS));
  const opening = /\([^()]*$/.exec(before)?.[0];
  const closing = /^[^()]*\)/.exec(after)?.[0];
  if (opening === undefined || closing === undefined) return false;
  return opening.length + closing.length <= SHORT_BRACKETS;
}

function isBinary(item: Element): boolean {
  return item.getAttribute("lspace") === SPACE;
}

/** Starts a new <math> before each binary operator, so that a line can break there, except inside short brackets. */
function runs(items: Element[]): Element[] {
  const laidOut: Element[] = [];
  for (const [index, item] of items.entries()) {
    const last = laidOut.at(-1);
    const mayBreak = isBinary(item) && !isInShortBrackets(items, index);
    if (item instanceof HTMLElement) laidOut.push(item);
    else if (last?.localName === "math" && !mayBreak) last.append(item);
    else laidOut.push(mathml("math", { displaystyle: "true" }, item));
  }
  return laidOut;
}

/** Splits before each of these signs that stands outside brackets. */
function splitBefore(items: Element[], signs: string): Element[][] {
  const parts: Element[][] = [];
  let depth = 0;
  for (const item of items) {
    const text = item.textContent;
    if (parts.length === 0 || (depth === 0 && isBinary(item) && signs.includes(text))) parts.push([]);
    parts.at(-1)?.push(item);
    if (text === "(") depth++;
    if (text === ")") depth--;
  }
  return parts;
}

/** Nests boxes for sides, terms and factors. A box moves to the next line whole, unless it is longer than a line. */
function boxes(items: Element[], [signs, ...weaker]: string[]): Element[] {
  if (signs === undefined) return runs(items);
  const parts = splitBefore(items, signs);
  if (parts.length === 1) return boxes(items, weaker);
  return parts.map((part) => html("span", { class: "part" }, ...boxes(part, weaker)));
}

/** With its spaces, a binary operator is about as wide as two digits. */
function widthInDigits(run: Element): number {
  return run.textContent.length + Array.from(run.children).filter(isBinary).length;
}

/** `text` is what a selection of it copies as. */
function typeset(items: Element[], text: string): HTMLElement {
  const line = html("div", { class: "equation", "data-text": text }, ...boxes(items, BREAKS));
  // CSS lets the type grow until the longest run fills a line.
  const lengths = Array.from(line.querySelectorAll("math"), widthInDigits);
  line.style.setProperty("--length", String(Math.max(1, ...lengths)));
  return line;
}

/** An equation in the library's plain text, such as `64 × 63 / 2 = 2016`. */
export function equation(text: string): HTMLElement {
  return typeset(text.split(/([=≈<>])/).flatMap(side), text);
}

/** A short product over a number becomes a fraction. Anything else stays on the line, where it can break. */
function side(text: string): Element[] {
  if (LABEL.test(text)) return [html("span", {}, text.trim())];
  const [, above, below] = /^ *(\d+(?: × \d+)*) ?\/ ?(\d+) *$/.exec(text) ?? [];
  if (!above || !below || Math.max(above.length, below.length) > LONGEST) return expression(text);
  return [mathml("mfrac", {}, mathml("mrow", {}, ...expression(above)), atom(below))];
}

function expression(text: string): Element[] {
  const items: Element[] = [];
  const tokens = text.match(TOKEN) ?? [];
  for (let token = tokens.shift(); token !== undefined; token = tokens.shift()) {
    const last = items.at(-1);
    const next = tokens[0] ?? "";
    const isShortPower = token === "^" && /^[\d\p{L}]/u.test(next) && next.length <= LONGEST;
    const isSign = token === "−" && (!last || `(${BINARY}`.includes(last.textContent));
    if (last && isShortPower) {
      tokens.shift();
      // A shortened base stays outside MathML, and its exponent stands on nothing.
      const base = last instanceof HTMLElement ? undefined : items.pop();
      items.push(mathml("msup", {}, base ?? mathml("mrow"), atom(next)));
    } else {
      items.push(isSign ? operator(token, false) : atom(token));
    }
  }
  return items;
}

/** An expression as a program would write it, such as `2*a(n-1) - x^2`. */
export function fromCode(code: string): HTMLElement {
  return typeset(expression(code.replaceAll("-", "−").replaceAll("*", "")), code);
}

/** A quotient of two polynomials, written as a program would. Each may take several lines. */
export function quotient(code: string): HTMLElement {
  const [above = "", below] = code.split("/").map(withoutOuterBrackets);
  if (below === undefined) return fromCode(above);
  return html(
    "div",
    { class: "quotient", "data-text": code },
    fromCode(above),
    html("span", { class: "unseen" }, " over "),
    fromCode(below),
  );
}

/** `(1 - x)` and `((1 - x)*(1 + x))` lose a pair of brackets, and `(1 - x)^2` does not. */
function withoutOuterBrackets(code: string): string {
  return /^\(((?:[^()]|\([^()]*\))*)\)$/.exec(code)?.[1] ?? code;
}

export function polynomial({ terms, variables, text }: Case): HTMLElement {
  const items: Element[] = [];
  for (const term of terms) {
    const isFirst = items.length === 0;
    if (term.negative) items.push(operator("−", !isFirst));
    else if (!isFirst) items.push(operator("+"));
    const factors = variables.flatMap((variable, index) => power(variable, term.powers[index] ?? 0));
    const isUnit = term.numerator === "1" && term.denominator === "1" && factors.length > 0;
    if (!isUnit) items.push(...coefficient(term));
    items.push(...factors);
  }
  return typeset(items.length > 0 ? items : [atom("0")], text);
}

function power(variable: string, exponent: number): Element[] {
  if (exponent === 0) return [];
  if (exponent === 1) return [atom(variable)];
  return [mathml("msup", {}, atom(variable), atom(String(exponent)))];
}

function coefficient({ numerator, denominator }: Term): Element[] {
  const above = atom(numerator);
  if (denominator === "1") return [above];
  const below = atom(denominator);
  if (Math.max(numerator.length, denominator.length) <= LONGEST) return [mathml("mfrac", {}, above, below)];
  return [operator("("), above, operator("/"), below, operator(")")];
}
