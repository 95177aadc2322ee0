// Nothing moves under a finger or changes size when it is pressed, and the answer stays in sight.

import type { Locator, Page } from "@playwright/test";
import { LONG, clipboard, count, expect, field, follow, lines, settled, square, test } from "./support.ts";
import { toggleSection, visit } from "./support.ts";

/** Where these are on the screen, once the page has made good any change. */
async function boxes(page: Page, ...parts: Locator[]): Promise<unknown> {
  await settled(page);
  await page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  });
  return Promise.all(parts.map((part) => part.boundingBox()));
}

/** The same, give or take a pixel of scrolling. */
function near(boxes: unknown): unknown {
  const loosely = (box: Record<string, number>): unknown =>
    Object.fromEntries(Object.entries(box).map(([side, pixels]) => [side, expect.closeTo(pixels, -0.35)]));
  return (boxes as Record<string, number>[]).map(loosely);
}

/** Presses the middle of an element, without the scrolling that Playwright would add. */
async function pressInPlace(page: Page, element: Locator): Promise<void> {
  const box = await element.boundingBox();
  if (!box) throw new Error("it is not drawn");
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
}

for (const viewport of [
  { width: 390, height: 844 },
  { width: 1280, height: 800 },
]) {
  test.describe(`at ${viewport.width} px`, () => {
    test.use({ viewport });

    test("a link opens on its board, which stays still with its buttons through every kind of move", async ({
      page,
    }) => {
      const games = {
        "piece=queen&k=3&place=a1": ["h8", "h8", "b3", "c5", "d2", "d2"],
        "rows=4&columns=4&piece=queen&k=max&place=b4&hints": ["d3", "a2", "c1", "a1", "b4"],
        "rows=4&columns=4&piece=king&per-row=1&regions=AABB/AABB/CCDD/CCDD": ["a4", "c4", "b3", "a4"],
      };
      await visit(page);
      const parts = [page.locator("#board"), page.locator(".moves .undo"), page.locator("#clear")];
      for (const [link, moves] of Object.entries(games)) {
        await follow(page, link);
        const before = await boxes(page, ...parts);
        for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
        for (const target of [...moves.map((name) => square(page, name)), ...parts.slice(1)]) {
          await pressInPlace(page, target);
          expect(await boxes(page, ...parts), link).toEqual(near(before));
        }
      }
    });

    test("an option stays where it was pressed, with the count in sight", async ({ page }) => {
      await visit(page, "rows=6&columns=6&place=a1,b2&k=4&show=attacks");
      const options = {
        King: "--piece king",
        Rook: "--piece rook",
        "Left–right": "--piece rook --wrap left-right",
        "Dark only": "--piece rook --wrap left-right --only dark",
      };
      for (const [name, words] of Object.entries(options)) {
        const radio = page.getByRole("radio", { name, exact: true });
        await radio.evaluate((element) => element.scrollIntoView({ block: "center" }));
        const before = await boxes(page, radio);
        await pressInPlace(page, radio);
        expect(await boxes(page, radio), name).toEqual(near(before));
        const inSight = page.locator("#answer-bar b:visible").or(count(page)).last();
        await expect(inSight).toHaveText(lines(`6 -k 4 --place a1,b2 ${words}`));
        await expect(inSight).toBeInViewport({ ratio: 0.99 });
        const [bar, tools] = await Promise.all(
          ["#answer-bar", ".modes"].map((part) => page.locator(part).boundingBox()),
        );
        if (!bar || !tools) throw new Error("they are not drawn");
        expect(bar.x + bar.width <= tools.x || bar.y + bar.height <= tools.y, "the bar is clear of the tools").toBe(
          true,
        );
      }
      await field(page, "Rows").focus();
      await expect(page.locator("#answer-bar")).toBeHidden();
    });
  });
}

test("growth above the board is made good before a tap can come between two frames", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await visit(page, "piece=queen&k=8&place=a1");
  await pressInPlace(page, square(page, "h8"));
  await settled(page);
  const drift = await page.locator("#board").evaluate(async (board) => {
    const before = board.getBoundingClientRect().top;
    document.getElementById("result")?.style.setProperty("padding-top", "100px");
    await Promise.resolve();
    return board.getBoundingClientRect().top - before;
  });
  expect(Math.abs(drift)).toBeLessThan(1);
});

test("scrolling within the table does not move the page when something else changes", async ({ page }) => {
  await visit(page, "table=100");
  await settled(page);
  const listing = page.locator(".listing:visible").first();
  await listing.locator("td").nth(3).click();
  const moved = await listing.evaluate(async (listing) => {
    const before = scrollY;
    listing.scrollTop += 60;
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    document.body.dataset.changed = "";
    await Promise.resolve();
    return { listing: listing.scrollTop, page: scrollY - before };
  });
  expect(moved).toEqual({ listing: 60, page: 0 });
});

test("a button keeps its size when it is pressed, so a double tap copies the same thing", async ({ page }) => {
  await visit(page, `rows=${LONG}&columns=${LONG}&formula=square`);
  await settled(page);
  const latex = page.getByRole("button", { name: "Copy as LaTeX" });
  const buttons = [latex, page.locator("#result [aria-expanded]").first(), page.locator("#total [aria-expanded]")];
  for (const button of buttons) {
    const size = (): Promise<number[]> =>
      button.evaluate(({ clientWidth, clientHeight }) => [clientWidth, clientHeight]);
    const before = await size();
    await button.click();
    if (button === latex) await expect(latex).toHaveAttribute("data-notice", "Copied");
    expect(await size()).toEqual(before);
  }
  expect(await clipboard(page)).toContain("\\frac");
});

test("a double click downloads once, and Tab reaches the downloads while the table refreshes", async ({ page }) => {
  const files: string[] = [];
  page.on("download", (download) => files.push(download.suggestedFilename()));
  await visit(page, "table=3");
  await toggleSection(page, "This position as FEN or SVG");
  await settled(page);
  await page.getByRole("button", { name: "Download SVG" }).dblclick();
  await page.getByRole("button", { name: "Download b-file" }).dblclick();
  await expect.poll(() => files).toHaveLength(2);
  const isReached = await field(page, "Largest side").evaluate((side: HTMLInputElement) => {
    side.value = "4";
    side.dispatchEvent(new Event("input", { bubbles: true }));
    const csv = document.getElementById("csv");
    csv?.focus();
    csv?.click();
    return document.activeElement === csv;
  });
  expect(isReached).toBe(true);
  await expect.poll(() => files).toEqual(["position.svg", "2-knights-to-3-bfile.txt", "2-knights-to-4.csv"]);
});
