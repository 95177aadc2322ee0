// Reads what the page shows. This is all that released-links.spec.ts knows of the page's design.

import type { Page } from "@playwright/test";
import { clipboard, names, press } from "./support.ts";

export { follow } from "./support.ts";

function texts(page: Page, selector: string): Promise<string[]> {
  return page.locator(`${selector}:visible`).allTextContents();
}

async function opened(page: Page, id: string): Promise<void> {
  const section = page.locator(`details:not([open]):has(#${id}) > summary`);
  if ((await section.count()) > 0) await section.click();
  await page.locator(`#${id}[aria-busy=false] .body > :first-child`).waitFor();
}

async function firstCopiedLine(page: Page, id: string): Promise<string[]> {
  await opened(page, id);
  await page.locator("#announcer").evaluate((announcer) => announcer.replaceChildren());
  await press(page, "Copy as text");
  await page.locator("#announcer", { hasText: "Copied" }).waitFor();
  return (await clipboard(page)).split("\n").slice(0, 1);
}

export const shown = {
  count: (page: Page) => texts(page, "#count"),
  most: (page: Page) => texts(page, "#max"),
  pieces: (page: Page) => names(page, /knight|king/),
  attacked: (page: Page) => names(page, /attacked/),
  blocked: (page: Page) => names(page, /blocked/),
  forced: (page: Page) => names(page, /forced/),
  regionB: (page: Page) => names(page, /region B/),
  squares: (page: Page) => texts(page, "#squares"),
  unguarded: (page: Page) => names(page, /unguarded/),
  verdict: (page: Page) => texts(page, "#tally b"),
  fen: async (page: Page) => [await page.locator("#fen").inputValue()],
  async table(page: Page) {
    await opened(page, "table");
    return texts(page, "#table td");
  },
  /** The polynomial, without its range. */
  formula: (page: Page) => firstCopiedLine(page, "formula"),
  /** The fraction, without its recurrence. */
  generatingFunction: (page: Page) => firstCopiedLine(page, "generating"),
} satisfies Record<string, (page: Page) => Promise<string[]>>;
