// The main jobs in WebKit, which most phones run, in a window as narrow as one.

import { HARD, PAGE, expect, lines, test } from "./support.ts";
import { WebKit } from "./webdriver.ts";

const PHONE = { width: 390, height: 844 };

test.skip(process.platform !== "linux", "WebKitWebDriver is a Linux program");

/** Waits until the first element that matches has this text, and all work is done. */
async function shows(browser: WebKit, selector: string, text: string | undefined): Promise<void> {
  const shown = (): Promise<string | undefined> =>
    browser.evaluate((selector) => {
      return document.querySelector("[aria-busy=true]") ? "busy" : document.querySelector(selector)?.textContent;
    }, selector);
  await expect.poll(shown, { intervals: [50] }).toBe(text);
}

function counts(browser: WebKit, command: string): Promise<void> {
  return shows(browser, "#count", lines(command)[0]);
}

async function follow(browser: WebKit, link: string): Promise<void> {
  await browser.evaluate((hash) => void (location.hash = hash), link);
}

async function appears(browser: WebKit, selector: string): Promise<void> {
  const isThere = (): Promise<boolean> =>
    browser.evaluate((selector) => {
      const element = document.querySelector(selector);
      return element !== null && getComputedStyle(element).visibility === "visible";
    }, selector);
  await expect.poll(isThere, { intervals: [50] }).toBe(true);
}

test("WebKit counts, plays on a board that stays still, gives hints, paints and cancels", () =>
  WebKit.run(PHONE, async (browser) => {
    await test.step("count", async () => {
      await browser.visit(PAGE);
      await shows(browser, "#count", "1848");
      await browser.click("#rows");
      await browser.type("00");
      await counts(browser, "800x8");
      await browser.click("#result .actions button");
      await shows(browser, "#announcer", "Copied");
    });
    await test.step("a second tap on the same spot lifts a clashing queen", async () => {
      await follow(browser, "piece=queen&k=8&place=a1");
      await counts(browser, "8 --piece queen -k 8 --place a1");
      const spots = async (): Promise<unknown> => [
        await browser.middleOf("[data-name=h8]"),
        await browser.middleOf("#clear"),
      ];
      const before = await spots();
      const corner = await browser.middleOf("[data-name=h8]");
      await browser.drag(corner);
      await shows(browser, "#count", "0");
      expect(await spots()).toEqual(before);
      await browser.drag(corner);
      await counts(browser, "8 --piece queen -k 8 --place a1");
      expect(await spots()).toEqual(before);
    });
    await test.step("hints", async () => {
      await browser.click("#hints");
      await shows(browser, "[data-name=b5] text", lines("8 --piece queen -k 8 --place a1,b5")[0]);
    });
    await test.step("paint", async () => {
      await follow(browser, "rows=4&columns=4&piece=king&show=regions");
      await counts(browser, "4 --piece king");
      await browser.drag(await browser.middleOf("[data-name=a4]"), await browser.middleOf("[data-name=d4]"));
      const grid = (): Promise<string | undefined> =>
        browser.evaluate(() => document.querySelector<HTMLTextAreaElement>("#regions")?.value);
      await expect.poll(grid).toBe("AAAA\n....\n....\n....");
      await browser.click(".moves .undo");
      await expect.poll(grid).toBe("");
    });
    await test.step("cancel", async () => {
      await follow(browser, HARD);
      for (const button of ["#result .refusal button", "#result .working button"]) {
        await appears(browser, button);
        await browser.evaluate(() => document.querySelector("#result")?.scrollIntoView({ block: "center" }));
        await browser.click(button);
      }
      await shows(browser, "#result .cancelled", "Cancelled. Start again");
    });
  }));
