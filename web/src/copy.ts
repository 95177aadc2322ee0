// Buttons that copy.

import { announce, button, html } from "./dom.ts";

const NOTICE_MS = 1500;

export function copyButton(label: string, text: () => string, done = "Copied"): HTMLButtonElement {
  let timer = 0;
  const copyAndTell = async (): Promise<void> => {
    const isCopied = await copy(text());
    // CSS lays the notice over the label, so the button keeps its size.
    element.dataset.notice = isCopied ? done : "Failed";
    announce(isCopied ? done : "Not copied");
    clearTimeout(timer);
    timer = setTimeout(() => delete element.dataset.notice, NOTICE_MS);
  };
  const element = button(label, () => void copyAndTell());
  return element;
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelecting(text);
  }
}

function copyBySelecting(text: string): boolean {
  const focused = document.activeElement;
  const area = document.body.appendChild(html("textarea", { class: "unseen" }, text));
  area.select();
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- plain HTTP has no other way
  const isCopied = document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return isCopied;
}
