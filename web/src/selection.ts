// A selection copies as the text that it shows: long numbers in full, and each equation on a line. Left alone,
// browsers would give each symbol of MathML its own line.

import { restoreDigits } from "./numeral.ts";

/** The elements that make a line. Typeset mathematics carries its own text. */
const LINES = "h1, h2, h3, p, dt, dd, figcaption, tr, [data-text]:not([data-text] *)";

export function copySelectionAsText(): void {
  document.addEventListener("copy", (event) => {
    const selection = getSelection();
    if (!selection || selection.isCollapsed) return;
    const range = selection.getRangeAt(0);
    restoreDigits((element) => range.intersectsNode(element));
    if (isWithinOneNumber(range)) return;
    const lines = [...document.querySelectorAll<HTMLElement>(LINES)].filter(
      (line) => line.offsetParent !== null && !line.matches(".actions") && range.intersectsNode(line),
    );
    if (!lines.some((line) => "text" in line.dataset)) return;
    const texts = lines.map((line) => line.dataset.text ?? line.innerText.trim());
    event.clipboardData?.setData("text/plain", texts.filter((text) => text !== "").join("\n"));
    event.preventDefault();
  });
}

function isWithinOneNumber({ commonAncestorContainer: node }: Range): boolean {
  const element = node instanceof Element ? node : node.parentElement;
  return Boolean(element?.closest(".numeral, mn"));
}
