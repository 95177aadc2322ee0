// The link. Links that people have saved must work for ever: add to this list, and never change or remove a line.

import { PAGE, choose, clipboard, count, expect, field, lines, press, square, test, unfold, visit } from "./support.ts";

const PUBLISHED: [link: string, command: string][] = [
  ["rows=8&columns=8", "8x8"],
  ["columns=3&rows=2", "2x3"],
  ["rows=5", "5x8"],
  ["rows=8&columns=8&k=3", "8x8 -k 3"],
  ["rows=5&columns=6&k=any", "5x6 -k any"],
  ["rows=2&columns=3&labelled=true", "2x3 --labelled"],
  ["rows=2&columns=3&labelled", "2x3 --labelled"],
  ["rows=2&columns=3&labeled=true", "2x3 --labelled"],
  ["rows=2&columns=3&labelled=false", "2x3"],
  ["rows=8&columns=8&piece=camel", "8x8 --piece camel"],
  ["rows=8&columns=8&piece=1,2+0,1", "8x8 --piece 1,2+0,1"],
  ["rows=8&columns=8&piece=1%2C2%2B0%2C1", "8x8 --piece 1,2+0,1"],
  ["rows=5&columns=8&wrap=left-right", "5x8 --wrap left-right"],
  ["rows=5&columns=8&wrap=top-bottom", "5x8 --wrap top-bottom"],
  ["rows=5&columns=8&wrap=torus", "5x8 --wrap both"],
  ["rows=5&columns=5&only=light", "5x5 --only light"],
  ["rows=8&columns=8&block=a1,3:4", "8x8 --block a1,3:4"],
  ["rows=8&columns=8&mod=1000", "8x8 --mod 1000"],
  ["rows=4&columns=4&source=elsewhere", "4x4"],
];

test("published links ask the same question as ever", async ({ page }) => {
  for (const [link, command] of PUBLISHED) {
    await visit(page, link);
    await expect(count(page), link).toHaveText(lines(command));
  }
});

test("published links show the same things as ever", async ({ page }) => {
  await visit(page, "rows=8&columns=8&show=attacks&at=b1");
  await expect(square(page, "b1")).toHaveAccessibleName("b1, knight, attacks 3 squares");
  await visit(page, "rows=8&columns=8&block=a1&show=blocked");
  await expect(page.getByText("1 square blocked.")).toBeVisible();
  await visit(page, "rows=5&columns=5&show=fullest");
  await expect(page.locator("#max")).toHaveText("13");
  await visit(page, "rows=2&columns=2&show=placements&placement=3");
  await expect(page.locator("#squares")).toHaveText("a2 b1");
  await visit(page, "rows=8&columns=8&table=3");
  await expect(page.locator("#table td")).toHaveText(["0", "6", "28"]);
  await visit(page, "rows=8&columns=8&formula=square");
  await expect(page.locator("#validity var")).toHaveText(["n"]);
  await visit(page, "rows=3&columns=8&formula=rows");
  await expect(page.locator("#validity var")).toHaveText(["c"]);
});

test("the link follows the controls, and survives a reload", async ({ page }) => {
  await visit(page);
  await field(page, "Rows").fill("5");
  await unfold(page, "More pieces, other boards");
  await field(page, "Number of pieces").fill("3");
  await choose(page, "All different");
  await page.getByRole("combobox", { name: "Piece" }).selectOption("Other leaps…");
  await choose(page, "Left–right");
  await choose(page, "Dark only");
  await field(page, "Blocked squares").fill("a1,2:3");
  const link = `${PAGE}#rows=5&columns=8&k=3&labelled=true&piece=1,2+0,1&wrap=left-right&only=dark&block=a1,2:3`;
  await expect(page).toHaveURL(link);
  await press(page, "Copy link");
  await expect.poll(() => clipboard(page)).toBe(link);

  await page.reload();
  await expect(field(page, "Leaps")).toHaveValue("1,2+0,1");
  await expect(page.getByRole("radio", { name: "Left–right" })).toBeChecked();
  const command = "5x8 -k 3 --labelled --piece 1,2+0,1 --wrap left-right --only dark --block a1,2:3";
  await expect(count(page)).toHaveText(lines(command));
});

test("editing the link changes the question, and Back changes it back", async ({ page }) => {
  await visit(page, "rows=3&columns=3&wrap=torus");
  await expect(page.getByRole("radio", { name: "Both" })).toBeChecked();
  await page.evaluate(() => (location.hash = "rows=2&columns=3"));
  await expect(count(page)).toHaveText("13");
  await expect(field(page, "Rows")).toHaveValue("2");
  await page.goBack();
  await expect(count(page)).toHaveText(lines("3x3 --wrap both"));
});

test("a bad value in the link is shown as text, by its control", async ({ page }) => {
  const markup = "<mark>8";
  for (const key of ["rows", "columns", "k", "labelled", "piece", "wrap", "only", "block", "mod", "table", "formula"]) {
    await visit(page, `${key}=${encodeURIComponent(markup)}`);
    await expect(page.getByRole("alert").filter({ hasText: markup }), key).toBeVisible();
    await expect(page.locator("mark")).toHaveCount(0);
  }
  await visit(page, "rows=50%");
  await expect(field(page, "Rows")).toHaveValue("50%");
});
