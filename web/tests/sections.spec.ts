// The sections: the steps, the table, the distribution and the formula.

import { readFile } from "node:fs/promises";
import { choose, clipboard, expect, field, follow, lines, output, press, test, toggleSection } from "./support.ts";
import { visit } from "./support.ts";

test("the steps use the user's numbers, and draw the two blocks", async ({ page }) => {
  await visit(page, "rows=5&columns=7");
  await toggleSection(page, "How this was counted");
  const numbers = page.locator("#steps math mn");
  await expect(numbers.filter({ hasText: /^595$/ }).first()).toBeVisible();
  await expect(numbers.filter({ hasText: /^519$/ }).first()).toBeVisible();
  await expect(page.getByRole("img", { name: /^A (wide|tall) block of/ })).toHaveCount(2);
  await expect(page.locator(".step-table th").first()).toHaveText("Kind of square");
});

test("the steps copy as lines of text, and break between the sides of an equation", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await visit(page, "rows=6&columns=6&open=steps");
  const line = "wide blocks = (6 − 1) × (6 − 2) = 20";
  const sides = page.locator(`[data-text="${line}"] > .part`);
  await expect(sides).toHaveCount(3);
  const lineHeight = await sides.first().evaluate((label) => parseFloat(getComputedStyle(label).lineHeight));
  for (const side of await sides.all()) expect((await side.boundingBox())?.height).toBeLessThan(1.2 * lineHeight);
  await page.locator(".steps").selectText();
  await page.keyboard.press("Control+c");
  expect((await clipboard(page)).split("\n")).toContain(line);
  await press(page, "Copy the steps");
  await expect.poll(() => clipboard(page)).toMatch(/^1\. Count the squares\n/);
});

test("the table and its downloads are the command line's", async ({ page }) => {
  await visit(page, "k=3&piece=king&block=a1");
  await toggleSection(page, "Table of square boards");
  await field(page, "Largest side").fill("250");
  await field(page, "Rows").fill("");
  await expect(page.locator("#table td")).toHaveCount(200);
  expect(await page.locator("#table td").allTextContents()).toEqual(lines("table 200 -k 3 --piece king"));
  await expect(page.locator("#table .warning")).toContainText("leaves out your blocked squares");
  await page.emulateMedia({ media: "print" });
  expect(await page.locator("#table .listing").evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await page.emulateMedia({ media: "screen" });
  for (const [button, format] of Object.entries({ "Download CSV": "csv", "Download b-file": "bfile" })) {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
    expect(await readFile(await download.path(), "utf8")).toBe(
      output(`table 250 -k 3 --piece king --format ${format}`),
    );
  }
});

test("a table of n pieces has n on each board, under a modulus too", async ({ page }) => {
  await visit(page, "k=n&mod=1000000007&open=table");
  await expect(page.locator("#table td")).toHaveText(lines("table 8 -k n --mod 1000000007"));
});

test("a table that is too long is refused, and cannot be downloaded", async ({ page }) => {
  await visit(page, "table=1000001");
  await expect(
    page.getByText("largest side: the page stops at a million rows; the command “knights table”"),
  ).toBeVisible();
  await expect(field(page, "Largest side")).toHaveAttribute("aria-invalid", "true");
  await expect(page.getByRole("button", { name: "Download CSV" })).toBeDisabled();
});

test("the distribution is the command line's, with a bar for each number", async ({ page }) => {
  await visit(page, "rows=5&columns=5");
  await toggleSection(page, "Every number of pieces");
  const counts = lines("distribution 5").map((line) => line.replace(/^\d+ /, ""));
  await expect(page.locator("#distribution td")).toHaveText(counts);
  const heights = await page
    .locator("#distribution .bar")
    .evaluateAll((bars) => bars.map((bar) => bar.getBoundingClientRect().height));
  const ranks = (values: number[]): number[] => values.map((value) => values.filter((other) => other < value).length);
  expect(ranks(heights)).toEqual(ranks(counts.map(Number)));
  expect(Math.min(...heights)).toBeGreaterThan(0);
  await expect(page.locator(".legend")).toHaveText("Your question: 2 knights");

  await follow(page, "rows=5&columns=5&k=4&mod=7");
  await expect(page.getByText("the modulus is not applied")).toBeVisible();
  await expect(page.locator(".legend")).toHaveText("Your question: 4 knights");
  await expect(page.locator("#distribution td")).toHaveText(counts);
  await choose(page, "All different");
  await expect(page.locator("#distribution")).toContainText("The pieces are all different");
  await follow(page, "rows=1&columns=3");
  await expect(page.locator("#distribution figcaption")).toContainText("peaks at 1 and 2 knights");
});

test("the formula is typeset, and copies as the command line's", async ({ page }) => {
  await visit(page, "formula=square");
  await expect(page.locator("#formula .equation")).toHaveText("12n4−92n2+12n−8");
  await expect(page.locator("#formula mfrac")).toHaveCount(2);

  await follow(page, "rows=3&k=3&formula=square");
  for (const [shape, option] of Object.entries({ Square: " --square", Rectangle: "", "These rows": " --rows 3" })) {
    await choose(page, shape);
    const [text = "", validity = ""] = lines(`formula -k 3${option}`);
    await expect(page.locator(".validity:visible")).toHaveText(validity.replaceAll(">=", "≥"));
    await page.locator("#formula button").first().click();
    await expect.poll(() => clipboard(page)).toBe(`${text}\n${validity}`);
  }
  await press(page, "Copy as LaTeX");
  await expect.poll(() => clipboard(page)).toBe(output("formula -k 3 --rows 3 --format latex").trimEnd());
});

test("a formula with cases gives each its range, and marks the user's own", async ({ page }) => {
  await visit(page, "rows=9&columns=9&piece=queen&k=3&formula=square");
  const text = lines("formula --piece queen -k 3 --square");
  const ranges = text.filter((line) => line.startsWith("for ")).map((line) => line.replace(">=", "≥"));
  await expect(page.locator(".validity")).toHaveText(ranges);
  await expect(page.locator(".case:has(.own) .validity")).toHaveText(/n\smod\s2\s=\s1$/);
  await press(page, "Copy as text");
  await expect.poll(() => clipboard(page)).toBe(text.join("\n"));
  await press(page, "Copy as Python");
  await expect.poll(() => clipboard(page)).toBe(output("formula --piece queen -k 3 --square --format python"));
});

test("a formula that depends on the longer side says which case is which", async ({ page }) => {
  await visit(page, "rows=9&columns=5&piece=queen&open=formula");
  await expect(page.locator(".case")).toHaveCount(2);
  await expect(page.locator(".case:has(.own) .validity")).toHaveText(/r\s≥\sc$/);
});

test("the generating function is typeset, and copies as the command line's", async ({ page }) => {
  await visit(page, "rows=2&piece=king&k=any");
  await toggleSection(page, "The formula");
  await choose(page, "Generating function");
  await expect(page.locator(".quotient .equation")).toHaveText(["1+2x", "(1+x)(1−2x)"]);
  await press(page, "Copy as text");
  await expect.poll(() => clipboard(page)).toBe(output("formula --gf --rows 2 --piece king -k any").trimEnd());
  await expect(page).toHaveURL(/&formula=rows&gf=true$/);
});

test("the formula says when it does not hold for the user's board", async ({ page }) => {
  const warnings = {
    "k=3&formula=square": [],
    "k=3&rows=3&columns=3&formula=square": ["Your 3 × 3 board is outside this range: do not use the formula for it."],
    "k=3&rows=9&formula=square": [/9\s×\s8 board is not square/],
    "k=3&rows=3": [/outside this range/],
    "k=3&columns=3": [/outside this range/],
    "k=3&rows=4&columns=4": [],
    "k=3&rows=3&formula=rows": [],
    "k=3&columns=&formula=rows": [],
  };
  await visit(page);
  for (const [link, warning] of Object.entries(warnings)) {
    await follow(page, link);
    await expect(page.locator(".validity")).toBeVisible();
    await expect(page.locator("#formula .warning"), link).toHaveText(warning);
  }
});

test("tables that differ are saved under different names", async ({ page }) => {
  const files = {
    "table=3": "2-knights-to-3.csv",
    "table=3&labelled": "2-knights-different-to-3.csv",
    "table=3&army=KKR&up-to=rotation": "2-kings-1-rook-up-to-rotation-to-3.csv",
    "table=4&k=3&piece=1,2+0,1&wrap=torus&only=dark&mod=7": "3-leapers-0_1+1_2-wrap-both-dark-mod-7-to-4.csv",
  };
  await visit(page);
  for (const [link, name] of Object.entries(files)) {
    await follow(page, link);
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download CSV")]);
    expect(download.suggestedFilename()).toBe(name);
  }
});
