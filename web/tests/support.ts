// What the tests share: the built page, the command line that it must agree with, and a watch on every test.

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { type Locator, type Page, test as base, expect } from "@playwright/test";

export { expect };

export const PAGE = new URL("../../dist/index.html", import.meta.url).href;

const KNIGHTS = process.env.KNIGHTS ?? fileURLToPath(new URL("../../target/debug/knights", import.meta.url));

/** A side of 100 digits. */
export const LONG = "1234567890".repeat(10);

/** Beyond the budget for work but not for memory, and far longer than any test if forced. */
export const HARD = "rows=1000&columns=1000&k=15&wrap=both";

/** Fails on an uncaught error, a breach of the security policy, or a request for anything but the page. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.context().on("request", (request) => {
      if (!request.url().startsWith(PAGE) && !/^(blob|data):/.test(request.url())) faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

function run(words: string | string[]): { status: number | null; stdout: string; stderr: string } {
  const list = typeof words === "string" ? words.split(" ") : words;
  const result = spawnSync(KNIGHTS, list, { encoding: "utf8", maxBuffer: Infinity });
  if (result.error) throw result.error;
  return result;
}

/** The standard output of `knights`, whole. */
export function output(words: string | string[]): string {
  const { status, stdout, stderr } = run(words);
  expect(status, stderr).toBe(0);
  return stdout;
}

export function lines(words: string | string[]): string[] {
  return output(words).trimEnd().split("\n");
}

/** The message with which `knights` refuses invalid input. */
export function complaint(words: string | string[]): string {
  const { status, stderr } = run(words);
  expect(status).toBe(2);
  return stderr.replace(/^error: /, "").trimEnd();
}

/** Loads the page afresh, as if from a link. */
export async function visit(page: Page, fragment = ""): Promise<void> {
  if (page.url() !== "about:blank") await page.goto("about:blank");
  await page.goto(`${PAGE}#${fragment}`);
}

/** Goes to a link in the open page, which is far quicker than loading it again, and waits for every answer. */
export async function follow(page: Page, fragment: string): Promise<void> {
  await page.evaluate(async (hash) => {
    const followed = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    // The address trails the controls, so it may be this link already while the question is another.
    if (location.hash.slice(1) === hash) {
      history.replaceState(null, "");
      dispatchEvent(new HashChangeEvent("hashchange"));
    } else {
      location.hash = hash;
    }
    await followed;
  }, fragment);
  await settled(page);
}

export function field(page: Page, name: string): Locator {
  return page.getByRole("textbox", { name, exact: true });
}

export function press(scope: Page | Locator, name: string): Promise<void> {
  return scope.getByRole("button", { name, exact: true }).click();
}

export function choose(page: Page, name: string): Promise<void> {
  return page.getByRole("radio", { name, exact: true }).check();
}

export function toggleSection(page: Page, title: string): Promise<void> {
  return page.locator("summary", { hasText: title }).click();
}

/** Opens "More pieces, other boards", and every group of options in it. */
export async function openOptions(page: Page): Promise<void> {
  await page.locator(".card details").evaluateAll((all) => all.forEach((section) => section.setAttribute("open", "")));
}

export async function openAll(page: Page): Promise<void> {
  await page
    .locator("details")
    .evaluateAll((sections) => sections.forEach((section) => section.setAttribute("open", "")));
  await page.locator("#formula .body > :first-child").waitFor();
  await settled(page);
}

export function square(page: Page, name: string): Locator {
  return page.getByRole("gridcell", { name: new RegExp(`^${name}(,|$)`) });
}

export function clipboard(page: Page): Promise<string> {
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Pastes text into a field, at its caret. */
export async function paste(page: Page, name: string, text: string): Promise<void> {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await field(page, name).press("Control+v");
}

/** The headline number, if it is in sight. */
export function count(page: Page): Locator {
  return page.locator("#count:visible");
}

/** The names of the squares whose labels match, in reading order. */
export async function names(page: Page, label: RegExp): Promise<string[]> {
  const labels = await page
    .locator("[role=gridcell]")
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel ?? ""));
  return labels.filter((text) => label.test(text)).map((text) => text.split(",")[0] ?? "");
}

/** Waits until nothing is being worked out. It looks at every frame, where `expect` would wait ever longer. */
export async function settled(page: Page): Promise<void> {
  const BUSY = "[aria-busy=true], [data-pending][aria-invalid=false]";
  await page.waitForFunction(
    (busy) => document.querySelector("#result .body > *") && !document.querySelector(busy),
    BUSY,
  );
}
