// The board: attacks, blocking, a maximum placement and the list of placements.

import { LONG, choose, count, expect, field, follow, lines, names, press, settled, square, test } from "./support.ts";
import { visit } from "./support.ts";

test("a click shows what a knight attacks, and a second one lifts it", async ({ page }) => {
  await visit(page);
  await square(page, "a1").click();
  await expect.poll(() => names(page, /attacked/)).toEqual(["b3", "c2"]);
  await expect(page.getByText("The knight on a1 attacks 2 squares, leaving 61 for the second.")).toBeVisible();
  await square(page, "a1").click();
  await expect.poll(() => names(page, /knight|attacked/)).toEqual([]);
});

test("the squares' numbers add up to twice the attacking pairs", async ({ page }) => {
  await visit(page, "rows=4&columns=7&piece=king&wrap=top-bottom&block=b2,g4");
  await expect(page.getByRole("gridcell")).toHaveCount(28);
  await expect(page.locator("#attacking")).toBeVisible();
  await page.getByRole("gridcell", { name: /king/ }).click();
  const numbers = page.locator("[role=gridcell] text");
  await expect(numbers).toHaveCount(26);
  const sum = (await numbers.allTextContents()).reduce((total, text) => total + Number(text), 0);
  await expect(page.locator("#attacking")).toHaveText(String(sum / 2));
});

test("the keyboard moves about the board and keeps its place", async ({ page }) => {
  await visit(page);
  await settled(page);
  await page.getByRole("radio", { name: "Inspect", exact: true }).focus();
  await page.keyboard.press("Tab");
  await expect(square(page, "d5")).toBeFocused();
  for (const key of ["Control+Home", "ArrowUp", "ArrowLeft", "End", "ArrowRight", "ArrowDown", "ArrowLeft", "Enter"]) {
    await page.keyboard.press(key);
  }
  await expect(square(page, "g7")).toHaveAccessibleName("g7, knight, attacks 4 squares");
  await expect(square(page, "g7")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "Undo", exact: true })).toBeFocused();
});

test("a board too large to draw shows a corner, and says so", async ({ page }) => {
  await visit(page, `rows=${LONG}&columns=3&at=1:1`);
  await expect(page.getByText("The board is too large to draw, so this is its top left corner, 12 × 3.")).toBeVisible();
  await expect(page.getByRole("gridcell")).toHaveCount(36);
  await expect(page.locator("#left .shortened")).toHaveText(String(BigInt(LONG) * 3n - 3n));
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("a tap blocks a square, and another frees it however it was written", async ({ page }) => {
    await visit(page, "rows=5&columns=5&block=1:1");
    await choose(page, "Block");
    for (const name of ["c3", "e1", "a5"]) await square(page, name).tap();
    await expect(count(page)).toHaveText(lines("5x5 --block c3,e1"));
    await expect.poll(() => names(page, /blocked/)).toEqual(["c3", "e1"]);
    await expect(page).toHaveURL(/#rows=5&columns=5&block=c3,e1$/);
    await expect(page.locator("#tally b")).toHaveText(lines("5x5 --block c3,e1"));
    const [board, tally] = [await page.locator("#board").boundingBox(), await page.locator("#tally").boundingBox()];
    expect((tally?.y ?? NaN) - (board?.y ?? NaN) - (board?.height ?? NaN)).toBeLessThan(20);

    await press(page, "Clear");
    await expect(count(page)).toHaveText(lines("5x5"));
    await press(page, "Undo");
    await expect(count(page)).toHaveText(lines("5x5 --block c3,e1"));
    for (let action = 0; action < 4; action++) await press(page, "Undo");
    await expect(field(page, "Blocked squares")).toHaveValue("1:1");
    await expect(page.getByRole("button", { name: "Undo", exact: true })).toBeDisabled();
  });
});

test("clicks that come faster than answers all count", async ({ page }) => {
  await visit(page, "rows=3&columns=3&show=blocked");
  await expect(page.getByRole("gridcell")).toHaveCount(9);
  await page.getByRole("gridcell").evaluateAll((cells) => {
    for (const cell of cells.slice(0, 4)) cell.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  });
  await expect(page).toHaveURL(/&block=a3,b3,c3,a2$/);
});

test("a maximum placement has the most knights, and no attack", async ({ page }) => {
  await visit(page, "rows=6&columns=7&block=a1,c3,d4,g6&show=fullest");
  const [max = ""] = lines("max 6x7 --block a1,c3,d4,g6");
  await expect(page.locator("#max")).toHaveText(max);
  await expect(page.getByRole("gridcell", { name: /knight/ })).toHaveCount(Number(max));
  const knights = await names(page, /knight/);
  const apart = (a: string, b: string, axis: number): number => Math.abs(a.charCodeAt(axis) - b.charCodeAt(axis));
  expect(knights.filter((a) => knights.some((b) => apart(a, b, 0) * apart(a, b, 1) === 2))).toEqual([]);

  await follow(page, `rows=${LONG}&columns=${LONG}&show=fullest`);
  await expect(page.locator("#max .shortened")).toHaveText(lines(`max ${LONG}`));
});

test("Next and Previous step through the command line's list", async ({ page }) => {
  const listed = lines("list 3x3 -k 4 --block a1");
  await visit(page, "rows=3&columns=3&k=4&block=a1&show=placements");
  for (const [index, placement] of listed.entries()) {
    if (index > 0) await press(page, "Next");
    await settled(page);
    await expect(page.locator("#squares:visible")).toHaveText(placement);
    expect(await names(page, /knight/)).toEqual(placement.split(" "));
  }
  await expect(page.getByRole("button", { name: "Next" })).toBeDisabled();
  await press(page, "Previous");
  await expect(page.locator("#squares:visible")).toHaveText(listed.slice(-2, -1));
  await expect(page).toHaveURL(new RegExp(`&placement=${listed.length - 1}$`));

  await field(page, "Placement number").fill("1000");
  await expect(page.getByText(`1000 is past the last, which is ${listed.length}`)).toBeVisible();
  await expect(page.locator("#placement-total")).toHaveText(`of ${listed.length}`, { useInnerText: true });
  await press(page, "Previous");
  await expect(page.locator("#squares:visible")).toHaveText(listed.slice(-1));
  await field(page, "Number of pieces").fill("9");
  await expect(page.getByText("There is no such placement")).toBeVisible();
});

test("among the placements, quick steps all count and a stray tap does nothing", async ({ page }) => {
  await visit(page, "rows=4&columns=4&labelled&mod=7&show=placements&placement=20");
  await settled(page);
  await page.getByRole("button", { name: "Previous" }).evaluate((previous: HTMLElement) => {
    for (let click = 0; click < 5; click++) previous.click();
  });
  await square(page, "a1").click();
  await settled(page);
  await expect(page.locator("#squares")).toHaveText(`N@${lines("list 4")[14]?.replace(" ", " n@") ?? ""}`);
  expect(await names(page, /black knight/)).toHaveLength(1);
  await expect(page.locator("#placement-total .digits")).toHaveText(lines("4"));
  await expect(page).toHaveURL(/&labelled=true&mod=7&show=placements&placement=15$/);
});

test("blocked squares beyond a smaller board are left out, until it grows again", async ({ page }) => {
  await visit(page, "columns=30&block=a1,h8,7:2,ab1");
  await field(page, "Rows").fill("4");
  await expect(count(page)).toHaveText(lines("4x30 --block a1,ab1"));
  await field(page, "Columns").fill("27");
  await expect(count(page)).toHaveText(lines("4x27 --block a1"));
  await expect(page.getByText("3 blocked squares did not fit on this board")).toBeVisible();
  await field(page, "Blocked squares").fill("a1,b2");
  await field(page, "Rows").fill("");
  await field(page, "Rows").fill("12");
  await field(page, "Columns").fill("28");
  await expect(count(page)).toHaveText(lines("12x28 --block a1,b2,h8,7:2,ab1"));
  await expect(page.locator("#set-aside")).toBeEmpty();
  await field(page, "Blocked squares").fill("a13");
  await expect(field(page, "Blocked squares")).toHaveAccessibleDescription(/"a13" is off the 12x28 board/);
});

test("the caption and the picture are of the question asked", async ({ page }) => {
  const captions = {
    "k=1": "The knight on d5 attacks 8 squares.",
    "k=3": "The knight on d5 attacks 8 squares, leaving 55 for the others.",
    "k=any&piece=alfil&at=": "Choose a square to see what an alfil attacks from it.",
    "army=KQ&hand=Q": "The queen on d5 attacks 27 squares.",
    "place=a1&show=attacks": "Alone, a knight on d5 attacks 8 squares.",
    "piece=camel": "The camel on d5 attacks 8 squares, leaving 55 for the second.",
  };
  await visit(page);
  for (const [link, caption] of Object.entries(captions)) {
    await follow(page, link);
    await expect(page.locator("#board-caption p").first()).toHaveText(caption);
  }
  await expect(square(page, "d5").locator("use")).toHaveAttribute("href", "#shape-camel");
  await expect(page.locator("#picker use[href*=fairy]")).toHaveCount(1);
});
