// The buttons and keys that take a change back.

import { offer } from "./dom.ts";
import type { Store } from "./store.ts";

export function connectUndo(store: Store): void {
  for (const button of document.querySelectorAll<HTMLElement>("button.undo")) {
    button.addEventListener("click", () => store.undo());
    store.subscribe(() => offer(button, { isUseful: store.canUndo }));
  }
  // Left alone, the browser would undo the typing in whichever field was last used, wherever the focus is.
  document.addEventListener("keydown", (event) => {
    const letter = event.key.toLowerCase();
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (!isShortcut || hasOwnHistory(event.target)) return;
    if (letter === "z" && !event.shiftKey) store.undo();
    else if (letter === "z" || (letter === "y" && event.ctrlKey)) store.redo();
    else return;
    event.preventDefault();
  });
}

/** Text that has not been applied to the question, such as a FEN being typed, is for the browser to undo. */
function hasOwnHistory(target: EventTarget | null): boolean {
  return target instanceof Element && target.hasAttribute("data-pending");
}
