// Exact numbers of any length. Gaps and ellipses are drawn by CSS, so a selection copies as bare digits.

import { copyButton } from "./copy.ts";
import { button, fill, html } from "./dom.ts";
import { digitCount } from "./words.ts";

/** Beyond this many digits, laying out groups or a hidden middle would slow the page. */
const MOST_LAID_OUT = 3000;

/** 1848 is read more easily without a gap. */
const MOST_UNGROUPED = 4;

/** The digits at each end of a folded number in a line of text. */
const END_IN_TEXT = 6;

/** The digits in groups of three, which CSS shrinks to fit a line. If it must break, the break is marked. */
export function grouped(digits: string): HTMLElement {
  const isGrouped = digits.length > MOST_UNGROUPED && digits.length <= MOST_LAID_OUT;
  const groups = isGrouped ? digits.split(/(?=(?:\d{3})+$)/) : [digits];
  const element = html("span", { class: "digits" }, ...groups.map((group) => html("span", {}, group)));
  element.style.setProperty("--length", String(digits.length));
  return element;
}

interface Folding {
  digits: HTMLElement;
  /** Unfolds the digits; null if they are all shown. */
  toggle: HTMLButtonElement | null;
}

/** The digits, with only about `end` at each end in sight if there are many more. `end` is a multiple of three. */
export function folding(text: string, end: number, labels: { folded: string; unfolded: string }): Folding {
  // Folding must save more room than its button takes.
  const longestUnfolded = 3 * end + 6;
  if (text.length <= longestUnfolded) return { digits: grouped(text), toggle: null };

  const digits = html("span", { class: "folding" });
  const head = end - ((3 - (text.length % 3)) % 3);
  // Where the middle is left out, a selection must not pass for the whole number.
  const elided = text.length > MOST_LAID_OUT ? "…" : text.slice(head, -end);
  const show = (isUnfolded: boolean): void => {
    const middle = html("span", { class: "elided" }, html("span", { "aria-hidden": "true" }, elided));
    fill(digits, isUnfolded ? [grouped(text)] : [grouped(text.slice(0, head)), middle, grouped(text.slice(-end))]);
    toggle.textContent = isUnfolded ? labels.unfolded : labels.folded;
    // CSS keeps room for the other label, so that the button does not change size when it is pressed.
    toggle.dataset.other = isUnfolded ? labels.folded : labels.unfolded;
    toggle.setAttribute("aria-expanded", String(isUnfolded));
    digits.classList.toggle("unfolded", isUnfolded);
  };
  const toggle = button("", () => show(!digits.classList.contains("unfolded")));
  show(false);
  return { digits, toggle };
}

/** A number in a line of text. A long one is folded, and has buttons to unfold and to copy it. */
export function numeral(text: string): HTMLElement {
  const labels = { folded: digitCount(text), unfolded: `Fold ${digitCount(text)}` };
  const { digits, toggle } = folding(text, END_IN_TEXT, labels);
  if (!toggle) return html("span", { class: "numeral" }, digits);
  toggle.classList.add("chip");
  const copy = copyButton("Copy", () => text, "chip");
  return html("span", { class: "numeral" }, digits, html("span", { class: "tools" }, toggle, copy));
}
