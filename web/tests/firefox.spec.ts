// The main jobs in Firefox. Playwright drives only its own build of it, so Puppeteer drives the real one, over BiDi.

import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Page, launch } from "puppeteer-core";
import { HARD, PAGE, expect, lines, output, test } from "./support.ts";

/** Puppeteer would otherwise click at a button that has yet to appear. */
function click(page: Page, selector: string): Promise<void> {
  return page.locator(selector).setVisibility("visible").click();
}

function press(page: Page, name: string): Promise<void> {
  return click(page, `::-p-xpath(//button[. = "${name}"])`);
}

async function counted(page: Page, command: string): Promise<void> {
  const count = (): Promise<string | undefined> =>
    page.evaluate(() => document.querySelector("[aria-busy=false] #count")?.textContent);
  await expect.poll(count, { intervals: [50] }).toBe(lines(command)[0]);
}

/** Presses a key with Control in a field, and returns what the field then holds. */
async function shortcut(page: Page, selector: string, key: "a" | "v"): Promise<string> {
  await page.focus(selector);
  await page.keyboard.down("Control");
  await page.keyboard.press(key);
  await page.keyboard.up("Control");
  return page.$eval(selector, (field) => (field as HTMLInputElement).value);
}

/** What a button puts on the clipboard, as a paste finds it. */
async function copiedBy(page: Page, name: string): Promise<string> {
  await page.$eval("#announcer", (announcer) => announcer.replaceChildren());
  await press(page, name);
  await page.waitForFunction(() => document.querySelector("#announcer")?.textContent === "Copied");
  await page.evaluate(() => document.body.append(document.createElement("textarea")));
  return shortcut(page, "body > textarea:last-of-type", "v");
}

test("Firefox counts, copies, downloads, follows a link and cancels", async () => {
  const folder = test.info().outputPath();
  await mkdir(folder, { recursive: true });
  const browser = await launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    timeout: test.info().timeout,
    defaultViewport: { width: 1280, height: 1400 },
    extraPrefsFirefox: {
      "browser.download.dir": folder,
      "browser.download.folderList": 2,
      "browser.download.alwaysOpenPanel": false,
    },
  });
  try {
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));

    await test.step("link", async () => {
      await page.goto(`${PAGE}#rows=5&k=3&piece=1,2+0,1&table=12`);
      await counted(page, "5x8 -k 3 --piece 1,2+0,1");
    });
    await test.step("count", async () => {
      await shortcut(page, "#rows", "a");
      await page.keyboard.type("1000");
      await counted(page, "1000x8 -k 3 --piece 1,2+0,1");
    });
    await test.step("copy", async () => {
      expect([await copiedBy(page, "Copy number")]).toEqual(lines("1000x8 -k 3 --piece 1,2+0,1"));
      expect(await copiedBy(page, "Copy link")).toBe(`${PAGE}#rows=1000&columns=8&k=3&piece=1,2+0,1&table=12`);
    });
    await test.step("download", async () => {
      await press(page, "Download CSV");
      const saved = (): Promise<string> => readFile(join(folder, "3-leapers-0_1+1_2-to-12.csv"), "utf8").catch(String);
      await expect.poll(saved).toBe(output("table 12 -k 3 --piece 1,2+0,1 --format csv"));
    });
    await test.step("play", async () => {
      await page.evaluate(() => (location.hash = "piece=queen&k=8&show=place&table=12"));
      await counted(page, "8 --piece queen -k 8");
      await click(page, "#board:not(.stale) [data-name=d4]");
      await counted(page, "8 --piece queen -k 8 --place d4");
    });
    await test.step("cancel", async () => {
      await click(page, "#table-section summary");
      await page.evaluate((link) => (location.hash = link), HARD);
      await press(page, "Work it out anyway");
      await click(page, "#result .working button");
      await page.waitForSelector("#result ::-p-text(Cancelled)");
      await press(page, "Back to two knights");
      await counted(page, "1000x1000");
    });
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
