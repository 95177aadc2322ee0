// Buttons that copy.

import { announce, button, html } from "./dom.ts";

const NOTICE_MS = 1500;

export function copyButton(label: string, text: () => string, className = ""): HTMLButtonElement {
  const notify = (notice: string): void => {
    element.textContent = notice;
    announce(notice);
    setTimeout(() => (element.textContent = label), NOTICE_MS);
  };
  const element = button(label, () => void copy(text()).then((done) => notify(done ? "Copied" : "Not copied")));
  element.className = className;
  return element;
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const focused = document.activeElement;
    const area = document.body.appendChild(html("textarea", { class: "unseen" }, text));
    area.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- plain HTTP has no other way
    const done = document.execCommand("copy");
    area.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return done;
  }
}
