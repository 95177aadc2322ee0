// Hands a file to the user.

import { announce, html } from "./dom.ts";

/** Some browsers read a file's address only after the user has chosen a folder. */
const ADDRESS_LIFE_MS = 60_000;

export function save(text: string, name: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  html("a", { href, download: name }).click();
  announce(`${name} is ready`);
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LIFE_MS);
}

/** Asking for the same file again within this time is a double click. */
const REPEAT_MS = 1000;

let lastAsked = { file: "", time: 0 };

/** Whether this file was asked for a moment ago. `file` is any text that identifies it. */
export function isDoubleClick(file: string): boolean {
  const before = lastAsked;
  lastAsked = { file, time: performance.now() };
  return file === before.file && lastAsked.time - before.time < REPEAT_MS;
}
