// The folded parts: the steps, the table, the distribution and the formula.

import { readFile } from "node:fs/promises";
import { choose, clipboard, expect, field, lines, output, press, test, unfold, visit } from "./support.ts";

test("the steps use the visitor's numbers, and draw the two blocks", async ({ page }) => {
  await visit(page, "rows=5&columns=7");
  await unfold(page, "How this was counted");
  const numbers = page.locator("#steps math mn");
  await expect(numbers.filter({ hasText: /^595$/ }).first()).toBeVisible();
  await expect(numbers.filter({ hasText: /^519$/ }).first()).toBeVisible();
  await expect(page.getByRole("img", { name: /^A block of/ })).toHaveCount(2);
});

test("the table and its downloads are the command line's", async ({ page }) => {
  await visit(page, "k=3&piece=king&block=a1");
  await unfold(page, "Table of square boards");
  await field(page, "Largest side").fill("250");
  await expect(page.locator("#table td")).toHaveText(lines("table 200 -k 3 --piece king"));
  for (const [button, format] of Object.entries({ "Download CSV": "csv", "Download b-file": "bfile" })) {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
    expect(await readFile(await download.path(), "utf8")).toBe(
      output(`table 250 -k 3 --piece king --format ${format}`),
    );
  }
});

test("a table that is too long is refused, and cannot be downloaded", async ({ page }) => {
  await visit(page, "table=1000001");
  await expect(page.getByText("the page stops at a million rows")).toBeVisible();
  await expect(field(page, "Largest side")).toHaveAttribute("aria-invalid", "true");
  await expect(page.getByRole("button", { name: "Download CSV" })).toBeDisabled();
});

test("the distribution is the command line's, with a bar for each number", async ({ page }) => {
  await visit(page, "rows=5&columns=5");
  await unfold(page, "Every number of pieces");
  const counts = lines("distribution 5").map((line) => line.replace(/^\d+ /, ""));
  await expect(page.locator("#distribution td")).toHaveText(counts);
  const heights = await page
    .locator("#distribution .bar")
    .evaluateAll((bars) => bars.map((bar) => bar.getBoundingClientRect().height));
  const ranks = (values: number[]): number[] => values.map((value) => values.filter((other) => other < value).length);
  expect(ranks(heights)).toEqual(ranks(counts.map(Number)));
  expect(Math.min(...heights)).toBeGreaterThan(0);
});

test("the formula is typeset, and copies as the command line's", async ({ page }) => {
  await visit(page, "formula=square");
  await expect(page.locator("#formula .equation")).toHaveText("12n4−92n2+12n−8");
  await expect(page.locator("#formula mfrac")).toHaveCount(2);

  await visit(page, "rows=3&k=3&formula=square");
  for (const [shape, option] of Object.entries({ Square: " --square", Rectangle: "", "These rows": " --rows 3" })) {
    await choose(page, shape);
    const [text, validity = ""] = lines(`formula -k 3${option}`);
    await expect(page.locator("#validity:visible")).toHaveText(validity.replaceAll(">=", "≥"));
    await page.locator("#formula button").first().click();
    await expect.poll(() => clipboard(page)).toBe(text);
  }
  await press(page, "Copy as LaTeX");
  await expect.poll(() => clipboard(page)).toContain("\\frac");
});
