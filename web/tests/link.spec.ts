// The link and the controls follow each other. What old links mean is in released-links.spec.ts.

import { PAGE, choose, clipboard, count, expect, field, follow, lines, openOptions, press } from "./support.ts";
import { settled, test, toggleSection, visit } from "./support.ts";

test("the link follows the controls, and survives a reload", async ({ page }) => {
  await visit(page);
  await field(page, "Rows").fill("5");
  await openOptions(page);
  await field(page, "Number of pieces").fill("3");
  await choose(page, "All different");
  await choose(page, "Other");
  await choose(page, "Left–right");
  await choose(page, "Dark only");
  await field(page, "Blocked squares").fill("a1,2:3");
  const link = `${PAGE}#rows=5&columns=8&k=3&labelled=true&piece=1,2+0,1&wrap=left-right&only=dark&block=a1,2:3`;
  await expect(page).toHaveURL(link);
  await press(page, "Copy link");
  await expect.poll(() => clipboard(page)).toBe(link);

  await page.reload();
  await expect(field(page, "Moves")).toHaveValue("1,2+0,1");
  await expect(page.getByRole("radio", { name: "Left–right" })).toBeChecked();
  const command = "5x8 -k 3 --labelled --piece 1,2+0,1 --wrap left-right --only dark --block a1,2:3";
  await expect(count(page)).toHaveText(lines(command));
});

test("the link takes the command line's options under their names", async ({ page }) => {
  const commands = {
    "rows=6&columns=6&army=2 kings, 1 rook": "6 --army KKR",
    "piece=queen&k=8&up-to=symmetry": "8 --piece queen -k 8 --up-to symmetry",
    "rows=5&piece=bishop&k=max": "5x8 --piece bishop -k max",
    "rows=4&piece=rook&k=5&block=b2,c3&walls": "4x8 --piece rook -k 5 --block b2,c3 --walls",
    "army=KQN&place=Q@d4,N@1:1": "8 --army KQN --place Q@d4,N@1:1",
    "fen=4/1N2/*3&k=3": "--fen 4/1N2/*3 -k 3",
    "rows=4&columns=4&rule=dominating&block=a1&cover=all": "4 --rule dominating --block a1 --cover all",
    "rows=4&columns=4&rule=dominating&k=min&cover=a1,d4": "4 --rule dominating -k min --cover a1,d4",
    "rows=6&columns=6&stars=1&up-to=symmetry": "6 --stars 1 --up-to symmetry",
    "rows=1000&k=5&mod=10^9+7": "1000x8 -k 5 --mod 10^9+7",
  };
  await visit(page);
  for (const [link, command] of Object.entries(commands)) {
    await follow(page, link);
    await expect(count(page), link).toHaveText(lines(command));
  }
});

test("open sections are in the link", async ({ page }) => {
  await visit(page, "rows=5");
  for (const title of ["How this was counted", "Every number of pieces"]) await toggleSection(page, title);
  await expect(page).toHaveURL(/#rows=5&columns=8&open=steps,distribution$/);
  await page.reload();
  await expect(page.getByRole("heading", { name: "Count all pairs" })).toBeVisible();
});

test("on a phone, a link, Reload and Back each land on their subject", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await visit(page, "rows=5&open=steps");
  const subject = page.locator("#steps li").first();
  await settled(page);
  await expect(subject).toBeInViewport();
  await toggleSection(page, "Every number of pieces");
  await expect(page).toHaveURL(/open=steps,distribution$/);
  await settled(page);
  await page.locator("#distribution-section").evaluate((section) => section.scrollIntoView());
  await page.waitForFunction(() => JSON.stringify(history.state).includes('"id":"distribution-section"'));
  await page.reload();
  await settled(page);
  await expect(page.locator(".chart")).toBeInViewport();
  await follow(page, "piece=queen&k=8&place=a1");
  await expect(page.locator("#board")).toBeInViewport({ ratio: 0.99 });
  await page.goBack();
  await expect(count(page)).toHaveText("690");
  await expect(page.locator(".chart")).toBeInViewport();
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

test("a link that arrives just after typing is not overwritten", async ({ page }) => {
  await visit(page);
  await expect(count(page)).toHaveText("1848");
  // The address changes at once and `hashchange` comes later. This runs the page's timers in between.
  const timersRun = await field(page, "Rows").evaluate((rows: HTMLInputElement) => {
    const setTimeout = window.setTimeout.bind(window);
    const timers: (() => void)[] = [];
    Object.assign(window, { setTimeout: (timer: () => void) => -timers.push(timer) });
    rows.value = "5";
    rows.dispatchEvent(new Event("input", { bubbles: true }));
    Object.assign(window, { setTimeout });
    location.hash = "rows=2&columns=3";
    for (const timer of timers) timer();
    return timers.length;
  });
  expect(timersRun).toBeGreaterThan(0);
  await expect(count(page)).toHaveText("13");
  await expect(page).toHaveURL(`${PAGE}#rows=2&columns=3`);
});

test("a bad value in the link is shown as text, by its control", async ({ page }) => {
  const markup = "<mark>8";
  await visit(page);
  const keys = "rows columns k labelled piece army wrap only block walls place up-to mod table formula gf".split(" ");
  keys.push("rule", "per-row", "per-column", "per-region", "stars");
  for (const key of [...keys, "show=placements&seed"]) {
    await follow(page, `${key}=${encodeURIComponent(markup)}`);
    await expect(page.getByRole("alert").filter({ hasText: markup }).first(), key).toBeVisible();
    await expect(page.locator("mark")).toHaveCount(0);
  }
  await follow(page, `fen=${encodeURIComponent(markup)}`);
  await expect(field(page, "FEN")).toHaveValue(markup);
  await expect(field(page, "FEN")).toHaveAccessibleDescription(/"<" is not a piece/);
  await expect(count(page)).toHaveCount(0);
  await visit(page, "rows=50%");
  await expect(field(page, "Rows")).toHaveValue("50%");
});
