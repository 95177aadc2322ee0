// Hints, covers, regions and the examples.

import type { Page } from "@playwright/test";
import { choose, count, expect, field, follow, lines, names, openOptions, paste, press, settled } from "./support.ts";
import { square, test, visit } from "./support.ts";

async function openExample(page: Page, name: string): Promise<void> {
  await visit(page);
  await page.getByRole("link", { name }).click();
  await expect(page.getByRole("radio", { name: /^Place( stars)?$/ })).toBeChecked();
  await settled(page);
}

test("hints are the command line's heat map, and name the forced and the impossible squares", async ({ page }) => {
  await openExample(page, "Eight queens");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Non-attacking queens");
  await press(page, "Hints");
  const heat = lines("heatmap 8 --piece queen -k 8").flatMap((row) => row.trim().split(/ +/));
  await expect(page.locator("[role=gridcell] text")).toHaveText(heat);
  await expect(page).toHaveURL(/&hints=true$/);

  for (const name of ["a1", "b5"]) await square(page, name).click();
  const [solution = ""] = lines("list 8 --piece queen -k 8 --place a1,b5");
  const forced = solution.split(" ").filter((name) => !["a1", "b5"].includes(name));
  await expect.poll(() => names(page, /forced/)).toEqual(forced);
  expect(await names(page, /ruled out/)).toHaveLength(64 - 8);
  for (const name of forced) await square(page, name).click();
  await expect(page.locator("#tally b")).toHaveText("Solved");

  await follow(page, "k=3&show=place&hints");
  await expect(page.locator("#hints-caption")).toContainText("what share of the 32084 ways");
  await expect(square(page, "a1")).toHaveAccessibleName(`a1, in ${lines("8 -k 3 --place a1").join()} ways`);
});

test("a cover marks the squares that are still unguarded, and pieces may attack each other", async ({ page }) => {
  await openExample(page, "Twelve knights");
  // OEIS A103315.
  await expect(count(page)).toHaveText("2");
  await expect(page.locator("#asking")).toContainText("twelve knights guard every empty square");
  for (const name of ["a1", "b3"]) await square(page, name).click();
  await expect(page.locator("#unguarded")).toHaveText("56");
  expect(await names(page, /unguarded/)).toHaveLength(56);
  expect(await names(page, /clash/)).toEqual([]);

  await follow(page, "rows=3&columns=3&rule=dominating&block=a1&cover=a1,c3&show=place");
  expect(await names(page, /unguarded/)).toEqual(["c3", "a1"]);
  await expect(page.locator("#board .unguarded")).toHaveCount(2);

  await follow(page, "rows=3&columns=3&piece=king&rule=total-dominating&place=b2");
  expect(await names(page, /unguarded/)).toEqual(["b2"]);
  await square(page, "a1").click();
  await expect(page.locator("#tally b")).toHaveText("Solved");
});

test("each rule, and the fewest pieces, give the command line's count", async ({ page }) => {
  await visit(page, "rows=5&columns=5");
  await openOptions(page);
  await expect(field(page, "Squares to guard")).toBeHidden();
  await choose(page, "Guard the board");
  for (const rule of ["maximal", "dominating", "total-dominating"]) {
    await page.locator(`[name=rule][value=${rule}]`).check();
    await expect(count(page)).toHaveText(lines(`5 --rule ${rule}`));
  }
  await choose(page, "As few as possible");
  await expect(count(page)).toHaveText(lines("5 --rule total-dominating -k min"));
  await choose(page, "Minimum");
  const [fewest = ""] = lines("min 5 --rule total-dominating");
  await expect(page.locator("#min")).toHaveText(fewest);
  expect(await names(page, /knight/)).toHaveLength(Number(fewest));
  await press(page, "Back to two knights");
  await expect(count(page)).toHaveText(lines("5"));
  await expect(page.getByRole("radio", { name: "Inspect" })).toBeChecked();
});

test("the example puzzle has one solution, and can be played to its end", async ({ page }) => {
  await openExample(page, "A star puzzle");
  await expect(page.locator("#verdict")).toHaveText("This puzzle has exactly one solution.");
  for (const name of ["a1", "h1"]) await square(page, name).click();
  await expect(page.locator("#board-caption")).toContainText("Too many in row 1");
  await expect.poll(() => names(page, /one too many/)).toEqual(["a1", "h1"]);
  await press(page, "Clear");
  await press(page, "Hints");
  await expect.poll(() => names(page, /forced/)).toHaveLength(8);
  for (const name of await names(page, /forced/)) await square(page, name).click();
  await expect(page.locator("#tally b")).toHaveText("Solved");
});

test("regions are painted by dragging and by keyboard, and a stroke is undone whole", async ({ page }) => {
  await visit(page, "rows=4&columns=4&piece=king&per-row=1&per-column=1");
  await press(page, "Paint on the board");
  await settled(page);
  await square(page, "a4").dragTo(square(page, "d4"));
  await choose(page, "Region B");
  await square(page, "a3").dragTo(square(page, "a1"));
  await expect(field(page, "Regions")).toHaveValue("AAAA\nB...\nB...\nB...");
  await expect(page.locator("#verdict")).toHaveText("With kings, this puzzle has several solutions.");
  await press(page, "Undo");
  await expect(field(page, "Regions")).toHaveValue("AAAA\n....\n....\n....");

  await square(page, "b4").focus();
  for (const key of ["c", "Shift+ArrowDown", "ArrowLeft", "Enter", "Delete"]) await page.keyboard.press(key);
  await expect(page).toHaveURL(/&regions=ACAA\/\.C\.\.\/\.\.\.\.\/\.\.\.\.$/);
  await expect(page.locator("#verdict")).toHaveText("With kings, this puzzle has no solution.");
  await field(page, "Rows").fill("1");
  await field(page, "Rows").fill("3");
  await expect(field(page, "Regions")).toHaveValue("ACAA\n.C..\n....");
});

test("a grid is pasted as people have it, and a bad one changes nothing", async ({ page }) => {
  const grids = {
    "AAB\r\nA#B\r\n\r\n": "regions=AAB/A.B&block=b1",
    "1\t1\t2\n1\t2\t2\n": "regions=112/122",
    "red,red,blue\nred,blue,blue": "regions=AAB/ABB",
    " a a b\n a b b": "regions=aab/abb",
  };
  await visit(page, "piece=king");
  await openOptions(page);
  for (const [grid, link] of Object.entries(grids)) {
    await paste(page, "Regions", grid);
    await expect.poll(() => new URL(page.url()).hash).toBe(`#rows=2&columns=3&piece=king&${link}`);
  }
  await paste(page, "Regions", "AAB\nAB\nCCC");
  await expect(field(page, "Regions")).toHaveAccessibleDescription(/line 2/);
  await expect(count(page)).toHaveText("4");
});

test("a grid is applied as it is typed, keeps the other squares, and can be added to by pasting", async ({ page }) => {
  await visit(page, "rows=3&columns=3&piece=king&block=a1&place=c1");
  await openOptions(page);
  await field(page, "Regions").pressSequentially("AAB\nACB\nC");
  await expect(field(page, "Regions")).toHaveAccessibleDescription(/Not applied/);
  await choose(page, "Both");
  await expect(field(page, "Regions")).toHaveValue("AAB\nACB\nC");
  await field(page, "Regions").press("Control+End");
  await paste(page, "Regions", "CB");
  await expect(page).toHaveURL(/regions=AAB\/ACB\/CCB&wrap=both&block=a1&place=c1$/);
});

test("pieces stay in their regions when the board changes size, and nothing is lost by an edit meanwhile", async ({
  page,
}) => {
  await visit(page, "piece=king&regions=AAB/ACB/CCB&place=a3&show=regions");
  await field(page, "Rows").fill("2");
  await expect(page.locator("#set-aside")).toContainText("3 painted squares did not fit");
  await settled(page);
  await square(page, "c2").click();
  await field(page, "Rows").fill("4");
  await expect(field(page, "Regions")).toHaveValue("AAA\nACB\nCCB\n...");
  await expect(square(page, "a4")).toHaveAccessibleName("a4, region A, king");
  await expect(page.locator("#board-caption")).toContainText("3 squares are in no region");
});

test("a draft with too many solutions to count is still said to have several", async ({ page }) => {
  const bands = Array.from("ABCDEFGHIJKLMNOPQ", (label) => label.repeat(17)).join("/");
  await visit(page, `piece=king&per-row=2&per-column=2&per-region=2&regions=${bands}`);
  await expect(page.locator("#tally b")).toHaveText("Several solutions");
});
