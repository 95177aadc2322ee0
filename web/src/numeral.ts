// Exact numbers of any length. Gaps and ellipses are drawn by CSS, so a selection copies as bare digits.

import { copyButton } from "./copy.ts";
import { button, fill, html } from "./dom.ts";
import { digitCount } from "./words.ts";

/** Beyond this many digits, laying out groups or a hidden middle would slow the page. */
const MOST_LAID_OUT = 3000;

/** 1848 is read more easily without a gap. */
const MOST_UNGROUPED = 4;

/** The digits shown at each end of a shortened number in a line of text. */
const END_IN_TEXT = 6;

/** The digits in groups of three. CSS shrinks them to fit a line, and marks any line break. */
export function grouped(digits: string): HTMLElement {
  const isGrouped = digits.length > MOST_UNGROUPED && digits.length <= MOST_LAID_OUT;
  const groups = isGrouped ? digits.split(/(?=(?:\d{3})+$)/) : [digits];
  const element = html("span", { class: "digits" }, ...groups.map((group) => html("span", {}, group)));
  element.style.setProperty("--length", String(digits.length));
  return element;
}

interface Shortened {
  digits: HTMLElement;
  /** Shows or hides the middle digits; null if the number is short enough to show whole. */
  toggle: HTMLButtonElement | null;
}

/** The digits, with only about `end` showing at each end if there are many more. `end` is a multiple of three. */
export function shortened(text: string, end: number, expandLabel: string): Shortened {
  // Shortening must save more room than its button takes.
  if (text.length <= 3 * end + 6) return { digits: grouped(text), toggle: null };

  const digits = html("span", { class: "shortened", "data-length": digitCount(text) });
  const head = end - ((3 - (text.length % 3)) % 3);
  const middle = text.slice(head, -end);
  const show = (isExpanded: boolean): void => {
    // A very long middle is put in only to copy or print it. Until then an ellipsis keeps the two ends apart.
    const hidden =
      text.length > MOST_LAID_OUT ? html("span", { "data-digits": middle }, "…") : html("span", {}, middle);
    const elided = html("span", { class: "elided", "aria-hidden": "true" }, hidden);
    fill(digits, isExpanded ? [grouped(text)] : [grouped(text.slice(0, head)), elided, grouped(text.slice(-end))]);
    setLabel(toggle, isExpanded ? "Shorten" : expandLabel);
    // CSS keeps room for the other label, so that the button does not change size when it is pressed.
    toggle.dataset.other = isExpanded ? expandLabel : "Shorten";
    toggle.setAttribute("aria-expanded", String(isExpanded));
    digits.classList.toggle("expanded", isExpanded);
  };
  const toggle = button("", () => show(!digits.classList.contains("expanded")));
  show(false);
  return { digits, toggle };
}

/** CSS draws the label of a button that stands beside digits, so that it can never be copied with them. */
function setLabel(element: HTMLElement, label: string): void {
  element.dataset.label = label;
  element.ariaLabel = label;
}

/** Puts the middle digits back into very long numbers. They stay invisible on the screen. */
export function restoreDigits(isWanted: (element: Element) => boolean): void {
  for (const middle of document.querySelectorAll<HTMLElement>(".elided > [data-digits]")) {
    if (isWanted(middle)) middle.textContent = middle.dataset.digits ?? "";
  }
}

addEventListener("beforeprint", () => restoreDigits(() => true));

/** A number in a line of text. A long one is shortened, with buttons to expand it and to copy it. */
export function numeral(text: string): HTMLElement {
  const { digits, toggle } = shortened(text, END_IN_TEXT, digitCount(text));
  if (!toggle) return html("span", { class: "numeral" }, digits);
  const copy = copyButton("", () => text);
  setLabel(copy, "Copy");
  return html("span", { class: "numeral" }, digits, html("span", { class: "tools" }, toggle, copy));
}
