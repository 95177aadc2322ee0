// Play: placing pieces, armies, walls, and positions going in and out.

import { readFile } from "node:fs/promises";
import { choose, clipboard, count, expect, field, follow, lines, names, openOptions, output } from "./support.ts";
import { press, settled, square, test, toggleSection, visit } from "./support.ts";

test("placed queens show their attacks and clashes, with the ways to finish beside the board", async ({ page }) => {
  await visit(page, "piece=queen&k=8");
  await choose(page, "Place");
  await settled(page);
  for (const name of ["a1", "b5"]) await square(page, name).click();
  await expect(page.locator("#tally:visible")).toHaveText("1 way to finish placing eight identical queens");
  await expect(count(page)).toHaveText(lines("8 --piece queen -k 8 --place a1,b5"));
  const { unattacked } = JSON.parse(output("check 8 --place Q@a1,Q@b5 --json")) as { unattacked: string };
  await expect(page.locator("#unattacked")).toHaveText(unattacked);
  expect(await names(page, /attacked/)).toHaveLength(64 - 2 - Number(unattacked));

  await square(page, "h8").click();
  await expect.poll(() => names(page, /clash/)).toEqual(["h8", "a1"]);
  await expect(page.locator(".clashes line")).toHaveCount(1);
  await expect(count(page)).toHaveText("0");
  await square(page, "a1").click();
  await expect(page).toHaveURL(/&place=(b5,h8|h8,b5)$/);
  await press(page, "Clear");
  await expect(count(page)).toHaveText("92");
  await press(page, "Undo");
  await expect(count(page)).toHaveText(lines("8 --piece queen -k 8 --place b5,h8"));
});

test("quick taps all count, and Undo takes back one", async ({ page }) => {
  await visit(page, "rows=3&columns=3&k=3&show=place");
  await settled(page);
  await page.getByRole("gridcell").evaluateAll((cells) => {
    for (const cell of cells.slice(0, 3)) cell.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  });
  await expect(page).toHaveURL(/&k=3&place=a3,b3,c3$/);
  await press(page, "Undo");
  await expect(page).toHaveURL(/k=3&place=a3,b3$/);
  await choose(page, "Block");
  await settled(page);
  await square(page, "a3").click();
  await expect(count(page)).toHaveText(lines("3 -k 3 --block a3 --place b3"));
  await field(page, "Rows").fill("2");
  await expect(page.getByText("1 blocked square and 1 placed piece did not fit")).toBeVisible();
  await expect(count(page)).toHaveText(lines("2x3 -k 3"));
});

test("an army is raised by pictures, and placed kind by kind", async ({ page }) => {
  await visit(page, "rows=6&columns=6&place=a1");
  await choose(page, "Several kinds");
  for (const name of ["Add a king", "Add a king", "Add a rook"]) await press(page, name);
  await press(page, "2 in the army: remove a king");
  await expect(count(page)).toHaveText(lines("6 --army NNKR --place N@a1"));
  await expect(page.locator("p.asked")).toHaveText(/^2 knights, .*king.*rook on/);
  await settled(page);
  for (const name of ["b1", "f6"]) await square(page, name).click();
  await expect(page.getByRole("radio", { name: "Rook, 0 of 1" })).toBeChecked();
  await expect(count(page)).toHaveText(lines("6 --army NNKR --place N@a1,N@b1,K@f6"));
  await page.getByRole("radio", { name: "King, 1 of 1" }).click();
  await square(page, "d6").click();
  await press(page, "Enlarge the army");
  await expect(count(page)).toHaveText(lines("6 --army NNKKR --place N@a1,N@b1,K@f6,K@d6"));
  await choose(page, "One kind");
  await expect(page).toHaveURL(/columns=6&place=a1,b1(&|$)/);
  await expect(page.locator("#notice")).toContainText("This also removed 2 placed pieces.");
});

test("walls and symmetry are offered when they apply", async ({ page }) => {
  const offered = (name: string) => page.getByRole("radio", { name });
  await visit(page, "rows=5&columns=5&block=c3");
  await openOptions(page);
  await settled(page);
  await expect(offered("Walls")).toBeHidden();
  await choose(page, "Rook");
  await press(page, "Make them walls");
  await expect(offered("Walls")).toBeChecked();
  await choose(page, "As many as fit");
  await choose(page, "Up to symmetry");
  await expect(count(page)).toHaveText(lines("5 --block c3 --piece rook --walls -k max --up-to symmetry"));
  await expect(page.locator("#most")).toHaveText(lines("max 5 --block c3 --piece rook --walls"));
  await choose(page, "Both");
  await expect(page.locator("#up-to-error")).toHaveText(/not counted up to symmetry/);
  await choose(page, "Count all");
  await expect(offered("Up to symmetry")).toBeHidden();
});

test("a far placement is reached directly, and a random one is the command line's", async ({ page }) => {
  await visit(page, "k=14&show=placements&placement=15932672964");
  await expect(page.locator("#placement-total .digits")).toHaveText(lines("8 -k 14"));
  await expect.poll(() => names(page, /knight/)).toHaveLength(14);
  await follow(page, "rows=6&columns=6&army=KQN&show=placements");
  await press(page, "Random placement");
  await expect(page).toHaveURL(/&seed=\d+$/);
  const seed = page.url().split("seed=")[1] ?? "";
  await expect(page.locator("#squares")).toHaveText(lines(`list 6 --army KQN --random 1 --seed ${seed}`));
  await press(page, "Next");
  await expect(page.locator("#squares")).toHaveText(lines("list 6 --army KQN").slice(0, 1));
});

test("a position goes out as the command line's FEN and SVG, and a FEN comes in", async ({ page }) => {
  await visit(page, "rows=5&columns=5&piece=queen&k=5&block=e5&show=placements");
  await toggleSection(page, "This position as FEN or SVG");
  await settled(page);
  const command = "list 5 --piece queen -k 5 --block e5 --limit 1 --format";
  await press(page, "Copy FEN");
  await expect.poll(() => clipboard(page)).toBe(output(`${command} fen`).trimEnd());
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download SVG")]);
  expect(await readFile(await download.path(), "utf8")).toBe(output(`${command} svg`));

  await page.evaluate(() => navigator.clipboard.writeText("k5/6/2*3/5R w - - 0 1"));
  await field(page, "FEN").press("Control+v");
  await expect(page).toHaveURL(/#rows=4&columns=6&k=5&piece=queen&army=king:1,rook:1&block=c2&place=k@a4,R@f1$/);
  await expect(count(page)).toHaveText("1");
  await press(page, "Undo");
  await expect(count(page)).toHaveText(lines("5 --piece queen -k 5 --block e5"));

  await field(page, "FEN").fill("3/1P1/3");
  await press(page, "Set up");
  await expect.poll(() => names(page, /attacked/)).toEqual(["a3", "c3"]);
});
