// Positions that come in as FEN, and go out again as they came.

import type { Page } from "@playwright/test";
import { choose, count, expect, field, follow, lines, names, openOptions, paste, press, settled } from "./support.ts";
import { square, test, toggleSection, visit } from "./support.ts";

const GAME = "r3k3/1p6/8/8/8/8/6P1/1N2K3";

async function open(page: Page, link: string): Promise<void> {
  await visit(page, link);
  await toggleSection(page, "This position as FEN or SVG");
  await settled(page);
}

test("a game keeps its colours and its pawns, whatever pieces are chosen", async ({ page }) => {
  await open(page, "");
  await paste(page, "FEN", `${GAME} b - - 0 1`);
  await expect.poll(() => names(page, /black/)).toEqual(["a8", "e8", "b7"]);
  await expect(page.locator("#result")).toContainText("a position with pawns has no count");
  await expect(page).toHaveURL(/place=r@a8,k@e8,p@b7,P@g2,N@b1,K@e1&/);
  await expect(field(page, "FEN")).toHaveValue(`${GAME} b - - 0 1`);
  await square(page, "a8").click();
  await square(page, "a7").click();
  await expect(field(page, "FEN")).toHaveValue(/^4k3\/rp6\//);

  await openOptions(page);
  await press(page, "Add a queen");
  await choose(page, "One kind");
  await choose(page, "Bishop");
  await expect(field(page, "FEN")).toHaveValue("8/1p6/8/8/8/8/6P1/1B6 b - - 0 1");
  await press(page, "Remove the pawns");
  await expect(count(page)).toHaveText(lines("8 --piece bishop --place b1"));
});

test("a second FEN takes the place of the first, and inherits nothing from it", async ({ page }) => {
  await open(page, "k=4");
  await paste(page, "FEN", "KQ3/QR3/5/5/5");
  await expect(page).toHaveURL(/army=/);
  await field(page, "FEN").press("ArrowLeft");
  await paste(page, "FEN", "1Q2/4/4/4");
  await expect(page).toHaveURL(/#rows=4&columns=4&k=4&piece=queen&place=b4$/);
});

test("a FEN keeps an army that has room for its pieces", async ({ page }) => {
  await open(page, "rows=4&columns=4&army=QN&place=Q@a1");
  await paste(page, "FEN", "4/4/4/1Q2");
  await expect(page).toHaveURL(/&army=\w+:1,\w+:1&place=Q@b1$/);
  await expect(square(page, "b1")).toHaveClass(/white/);
});

test("a mistyped FEN changes nothing, and the board still plays", async ({ page }) => {
  await open(page, "show=place");
  await paste(page, "FEN", "3/4");
  await expect(field(page, "FEN")).toHaveAccessibleDescription(/it has 4 squares, but rank 2 has 3/);
  await square(page, "a1").click();
  await expect(count(page)).toHaveText(lines("8 --place a1"));
  await expect(field(page, "FEN")).toHaveValue("3/4");
  await field(page, "FEN").clear();
  await field(page, "FEN").blur();
  await expect(field(page, "FEN")).toHaveValue(/N7 w/);

  await follow(page, "fen=3/4");
  await expect(count(page)).toHaveCount(0);
  await square(page, "b1").click();
  await expect(count(page)).toHaveText(lines("8 --place b1"));
});

test("walls and pieces without a name come back from the page's own FEN", async ({ page }) => {
  const positions = {
    "rows=4&columns=4&piece=rook&block=b2&walls&place=a2": "4 --piece rook --block b2 --walls --place a2",
    "rows=5&columns=4&piece=1,3+0,1&place=a2": "5x4 --piece 1,3+0,1 --place a2",
    "rows=5&columns=5&army=(1,5):1,(0,3):2&place=V@a2": "5 --army (1,5):1,(0,3):2 --place V@a2",
  };
  await open(page, "");
  for (const [link, command] of Object.entries(positions)) {
    await field(page, "FEN").blur();
    await follow(page, link);
    const fen = await field(page, "FEN").inputValue();
    await follow(page, "");
    await paste(page, "FEN", fen);
    await expect(count(page), fen).toHaveText(lines(command));
  }
});

test("the page reads its own words for an army", async ({ page }) => {
  await visit(page, "rows=5&columns=5&army=knight:2,alfil:1,(0,3):2");
  const words = (await page.locator("p.asked").textContent())?.replace(/ on 5.*/, "") ?? "";
  await field(page, "Army").fill(words);
  await expect(count(page)).toHaveText(lines("5 --army knight:2,alfil:1,(0,3):2"));
});

test("a clash across a joined edge goes out by that edge", async ({ page }) => {
  await visit(page, "wrap=left-right&place=a4,h6");
  const spans = (): Promise<number[]> =>
    page.locator(".clashes line").evaluateAll((drawn: SVGLineElement[]) => drawn.map((line) => line.getBBox().width));
  await expect.poll(spans).toHaveLength(2);
  expect(Math.max(...(await spans()))).toBeLessThan(100);
  // A wall is in the short way, so this clash goes round.
  await follow(page, "wrap=left-right&piece=rook&place=c1,e1&block=d1&walls");
  expect(await spans()).toHaveLength(2);
  await follow(page, "wrap=left-right&piece=queen&place=a1,h8");
  expect(await spans()).toHaveLength(1);
});
