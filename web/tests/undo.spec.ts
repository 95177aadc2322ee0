// Every change to the question can be undone, and no stray tap changes what is asked.

import { choose, count, expect, field, follow, lines, names, openOptions, press, settled, square } from "./support.ts";
import { test, visit } from "./support.ts";

test("typing, options, moves and links are undone one by one, and redone", async ({ page }) => {
  await visit(page, "k=3&show=place");
  await field(page, "Rows").selectText();
  await page.keyboard.type("12");
  await choose(page, "King");
  await settled(page);
  await square(page, "a1").click();
  await follow(page, "rows=5&columns=5&show=place");
  await square(page, "c3").click();
  const kings = "12x8 -k 3 --piece king";
  for (const command of ["5", `${kings} --place a1`, kings, "12x8 -k 3", "8 -k 3"]) {
    await page.keyboard.press("Control+z");
    await expect(count(page)).toHaveText(lines(command));
    await expect(page.locator("[role=gridcell]:focus")).toHaveCount(1);
  }
  await expect(page.getByRole("button", { name: "Undo", exact: true })).toBeDisabled();
  await page.keyboard.press("Control+Shift+z");
  await expect(field(page, "Rows")).toHaveValue("12");
});

test("Undo takes back a step in the view too, and keeps the focus", async ({ page }) => {
  await visit(page, "k=3");
  await choose(page, "King");
  await press(page, "Clear");
  await choose(page, "Placements");
  await press(page, "Next");
  await press(page, "Undo");
  await expect(field(page, "Placement number")).toHaveValue("1");
  for (let step = 0; step < 2; step++) await press(page, "Undo");
  await expect.poll(() => names(page, /king/)).toEqual(["d5"]);
  await expect(page.getByRole("button", { name: "Undo", exact: true })).toBeFocused();
});

test("a return from an army to one kind keeps the number of pieces", async ({ page }) => {
  await visit(page, "rows=4&columns=4&k=any");
  await choose(page, "Several kinds");
  await expect(count(page)).toHaveText(lines("4"));
  await choose(page, "One kind");
  await expect(count(page)).toHaveText(lines("4 -k any"));
});

test("Clear takes away only what its tool puts down", async ({ page }) => {
  await visit(page, "piece=rook&k=3&block=b2&walls&place=a1");
  await press(page, "Clear");
  await expect(count(page)).toHaveText(lines("8 --piece rook -k 3 --block b2 --walls"));
  await press(page, "Undo");
  await choose(page, "Block");
  await press(page, "Clear");
  await expect(count(page)).toHaveText(lines("8 --piece rook -k 3 --place a1"));
});

test("one piece too many leaves the number alone, until a button raises it", async ({ page }) => {
  await visit(page, "rows=4&columns=4&piece=queen&k=4&place=b4,d3,a2,c1");
  await expect(page.locator("#tally b")).toHaveText("Solved");
  await square(page, "a1").click();
  await expect(page.locator("#result")).toContainText("one too many");
  await expect.poll(() => names(page, /queen/)).toHaveLength(5);
  await square(page, "a1").click();
  await expect(page.locator("#tally b")).toHaveText("Solved");
  await expect(field(page, "Number of pieces")).toHaveValue("4");
  await square(page, "a1").click();
  await press(page, "Ask for 5");
  await expect(count(page)).toHaveText("0");
});

test("a move that lowers the most that fit says so, and solves nothing", async ({ page }) => {
  await visit(page, "rows=4&columns=4&piece=queen&k=max&place=a1,c2,b4");
  await expect(page.locator("#tally")).toContainText(
    "1 way to finish placing 3 queens, but the empty board has room for 4",
  );
});

test("a piece on a square of the wrong colour stays in sight, and can be lifted", async ({ page }) => {
  await visit(page, "k=3&place=a1,b1");
  await choose(page, "Dark only");
  await expect.poll(() => names(page, /misplaced/)).toEqual(["b1"]);
  await square(page, "b1").click();
  await expect(count(page)).toHaveText(lines("8 -k 3 --place a1 --only dark"));
});

test("the place in the list outlives Random and a modulus", async ({ page }) => {
  await visit(page, "k=3&show=placements&placement=500");
  await openOptions(page);
  await press(page, "Random placement");
  await expect(page.locator("#placements")).toContainText("A random placement");
  await press(page, "Next");
  await field(page, "Modulus").fill("7");
  await expect(count(page)).toHaveText(lines("8 -k 3 --mod 7"));
  await expect(page.locator("#squares")).toHaveText(lines("list 8 -k 3 --limit 500").slice(-1));
});
