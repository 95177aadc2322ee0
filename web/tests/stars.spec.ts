// Star puzzles: getting in, painting, pasting, solving and sharing.

import type { CDPSession, Page } from "@playwright/test";
import { PAGE, choose, clipboard, expect, field, follow, names, openOptions, paste, press } from "./support.ts";
import { settled, square, test, visit } from "./support.ts";

const GRID = "AABBBCCC/AAABBBBC/AAABDCBC/EEAADCCC/EEAEDDDC/FEEEEDDD/FFEEEEGD/FHHHGGGG";
const BOX = "Paint the board, or paste a puzzle here";
const QUARTERS = "AABB/AABB/CCDD/CCDD";

const SOLUTION = ["e8", "c7", "h6", "b5", "f4", "a3", "g2", "d1"];

async function middle(page: Page, name: string): Promise<{ x: number; y: number }> {
  const box = await square(page, name).boundingBox();
  if (!box) throw new Error(`${name} is not drawn`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Puts fingers on these squares, and moves them from each list of squares to the next. */
async function touch(page: Page, session: CDPSession, ...moments: string[][]): Promise<void> {
  let fingers = 0;
  for (const squares of moments) {
    const points = await Promise.all(squares.map((name) => middle(page, name)));
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    await session.send("Input.dispatchTouchEvent", {
      type: squares.length > fingers ? "touchStart" : "touchMove",
      touchPoints,
    });
    fingers = squares.length;
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a puzzle is one tap away, shows only its own controls, and is still there after a look at the calculator", async ({
  page,
}) => {
  await visit(page, "rows=5");
  await page.getByRole("link", { name: "Queens, Star Battle" }).click();
  await expect(page.getByRole("textbox")).toHaveCount(2);
  await expect(page.locator("#tally")).toContainText("Paint the regions, or paste a puzzle");
  await paste(page, BOX, GRID.replaceAll("/", "\r\n"));
  await expect(page.locator("#tally b")).toHaveText("Exactly one solution");
  expect(await field(page, BOX).evaluate((box) => box.scrollHeight - box.clientHeight), "hidden rows").toBe(0);
  expect(await names(page, /star/)).toEqual([]);
  await press(page, "Show the solution");
  await expect.poll(() => names(page, /star/)).toEqual(SOLUTION);

  await page.getByRole("link", { name: "Knights calculator" }).click();
  await expect(field(page, "Rows")).toHaveValue("5");
  await page.getByRole("link", { name: "Queens, Star Battle" }).click();
  await expect(field(page, BOX)).toHaveValue(GRID.replaceAll("/", "\n"));
});

test("the box takes every form of grid, and says what a puzzle lacks", async ({ page }) => {
  const verdicts = {
    [QUARTERS]: "Several solutions 2 in all",
    "[[0,0,1,1],[0,0,1,1],[2,2,3,3],[2,2,2,3]]": "Exactly one solution",
    "https://puzz.link/p?starbattle/4/4/2/94g1s0": "No solution",
    "AABB/AABB/CCDD/CC..": "Unfinished 2 squares still to paint",
    "AABB/AABB/CCCC/CCCC": "Unfinished It has 3 regions, and needs 4",
  };
  await visit(page, "stars=1");
  for (const [text, verdict] of Object.entries(verdicts)) {
    await paste(page, BOX, text);
    await expect(page.locator("#tally:not(.waiting)"), text).toHaveText(verdict);
  }
  await expect(page.getByRole("radio", { name: "2", exact: true })).toBeChecked();
});

test("a Queens puzzle that is entered with chess pieces becomes a star puzzle", async ({ page }) => {
  await visit(page, `piece=queen&regions=${GRID}`);
  await expect(page.locator("#verdict")).toHaveText("With chess queens, this puzzle has no solution.");
  await press(page, "Make it a star puzzle");
  await expect(page.locator("#tally b")).toHaveText("Exactly one solution");

  await follow(page, "");
  await openOptions(page);
  await paste(page, "Regions", GRID);
  await expect(page).toHaveURL(`${PAGE}#rows=8&columns=8&stars=1&regions=${GRID}`);
  await expect(page.locator("#notice")).toContainText("set the number of stars to 1");
});

test("full lines and regions are marked, and an overfull region's letter is drawn", async ({ page }) => {
  await visit(page, `stars=1&regions=${QUARTERS}&place=a4`);
  await expect.poll(() => names(page, /is full/)).toEqual(["c4", "d4", "a2", "a1"]);
  await expect(page.locator("#verdict")).toHaveText("No solution has all of these stars.");
  await square(page, "b3").click();
  await expect.poll(() => names(page, /clash/)).toEqual(["a4", "b3"]);
  await expect(page.locator("#board .region-label")).toHaveText(["A", "B", "C", "D"]);
  await press(page, "Show the solutions");
  await expect(page.locator("#squares")).toHaveText("b4 d3 a2 c1");
});

test("a setter gets hints while painting", async ({ page }) => {
  await visit(page, "stars=1&regions=.A../..../..../....&show=regions");
  await press(page, "Hints");
  await expect.poll(() => names(page, /forced/)).toEqual(["b4", "d3", "a2", "c1"]);
  await expect(page.locator("#verdict")).toContainText("So far it has exactly one solution.");
});

test("the board is a few Tabs from a puzzle's link", async ({ page }) => {
  await visit(page, `stars=1&regions=${GRID}`);
  await settled(page);
  for (let tab = 0; tab < 2; tab++) await page.keyboard.press("Tab");
  await expect(square(page, "a8")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("a finger paints, and a pinch does not", async ({ page }) => {
    await visit(page, "stars=1&rows=4&columns=4");
    await settled(page);
    await page.locator("#board").evaluate((board) => board.scrollIntoView({ block: "center" }));
    const session = await page.context().newCDPSession(page);
    await touch(page, session, ["a4"], ["b4"], ["d4"]);
    await page.getByRole("radio", { name: "Region B" }).tap();
    await square(page, "a1").tap();
    const painted = "AAAA\n....\n....\nB...";
    await expect(field(page, BOX)).toHaveValue(painted);
    // The first finger has already moved when the second comes down.
    await touch(page, session, ["b2"], ["b3"], ["b3", "c2"], ["a4", "d1"]);
    await expect(field(page, BOX)).toHaveValue(painted);
    await page.keyboard.press("Control+z");
    await expect(field(page, BOX)).toHaveValue("AAAA\n....\n....\n....");
  });

  test("the first stroke stays on its row, although it makes the box above the board grow", async ({ page }) => {
    await visit(page, "stars=1");
    await settled(page);
    await page.locator("#board").evaluate((board) => board.scrollIntoView({ block: "center" }));
    const before = await middle(page, "a8");
    await touch(page, await page.context().newCDPSession(page), ["a8"], ["c8"], ["h8"]);
    await expect(field(page, BOX)).toHaveValue(`AAAAAAAA${"\n........".repeat(7)}`);
    expect(Math.abs((await middle(page, "a8")).y - before.y)).toBeLessThan(1);
  });

  test("a shared puzzle opens ready to solve for a second user, with the answer hidden", async ({ page, browser }) => {
    await visit(page, `stars=1&regions=${GRID}&place=${SOLUTION.join()}&hints&show=regions`);
    await press(page, "Share as a puzzle");
    await expect.poll(() => clipboard(page)).toBe(`${PAGE}#rows=8&columns=8&stars=1&regions=${GRID}`);

    const second = await browser.newPage({ hasTouch: true, viewport: { width: 390, height: 844 } });
    await second.goto(await clipboard(page));
    await settled(second);
    await expect(second.locator("#board")).toBeInViewport({ ratio: 0.99 });
    expect(await names(second, /star|forced/)).toEqual([]);
    for (const name of SOLUTION) await square(second, name).tap();
    await expect(second.locator("#tally b")).toHaveText("Solved");
    await expect(field(second, BOX)).toHaveValue(GRID.replaceAll("/", "\n"));
    await second.close();
  });

  test("the address never passes the brush on, but a reload keeps it", async ({ page }) => {
    await visit(page, `stars=1&regions=${QUARTERS}`);
    await choose(page, "Paint regions");
    await expect(page).toHaveURL(`${PAGE}#rows=4&columns=4&stars=1&regions=${QUARTERS}`);
    await page.waitForFunction(() => JSON.stringify(history.state).includes('"show":"regions"'));
    await page.reload();
    await expect(page.getByRole("radio", { name: "Paint regions" })).toBeChecked();
    await expect(page.locator("#board")).toBeInViewport({ ratio: 0.99 });
  });
});
