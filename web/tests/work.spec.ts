// Long work: progress, cancelling, and the budget.

import { readFile } from "node:fs/promises";
import { HARD, count, expect, field, follow, lines, output, press, test, toggleSection, visit } from "./support.ts";

/** A placement that can be reached only by going through the list, for many minutes. */
const FAR = "rows=40&columns=40&k=9&show=placements&placement=1000000000";

test("work beyond the budget is refused, can be forced, and can then be cancelled", async ({ page }) => {
  await visit(page, HARD);
  const result = page.locator("#result");
  await expect(result.getByRole("alert")).toContainText("fewer pieces");
  await press(result, "Work it out anyway");
  await expect(result.getByRole("progressbar")).toBeVisible();
  await press(result, "Cancel");
  await expect(result).toContainText("Cancelled.");
  await expect(result).toBeFocused();
  await press(result, "Start again");
  await expect(result.getByRole("progressbar")).toBeVisible();
});

test("the count, its steps and the length of its list are one piece of work, with one Cancel", async ({ page }) => {
  await visit(page, `${HARD}&show=placements&open=steps`);
  await expect(page.locator("#steps .refusal")).toBeVisible();
  await press(page.locator("#result"), "Work it out anyway");
  await expect(page.locator("#steps[aria-busy=true], #placement-total[aria-busy=true]")).toHaveCount(2);
  await press(page.locator("#result"), "Cancel");
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
  await toggleSection(page, "How this was counted");
  await expect(page.locator("#steps .cancelled")).toHaveCount(0);
  await toggleSection(page, "How this was counted");
  await expect(page.locator("#steps .cancelled")).toBeVisible();
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
});

test("a refusal offers nothing that is hopeless", async ({ page }) => {
  await visit(page);
  for (const link of [
    "rows=30&columns=30&k=any",
    "rows=10000&columns=10000&k=any",
    "piece=queen&rows=24&columns=24&k=24",
  ]) {
    await follow(page, link);
    await expect(page.locator("#result .refusal"), link).toContainText("Try ");
    await expect(page.locator("#result .refusal"), link).not.toContainText(/command line|anyway/);
  }
});

test("a forced table says which side it is working on, and its download is forced too", async ({ page }) => {
  await visit(page, "piece=queen&k=n&table=19");
  await press(page.locator("#table"), "Work it out anyway");
  await expect(page.locator("#table .working")).toContainText(/Working on side \d+/);
  await press(page, "Download CSV");
  await toggleSection(page, "Table of square boards");
  await expect(page.locator("#downloads .working")).toContainText(/Working on side \d+/);
  await expect(page.locator("#downloads")).toBeInViewport({ ratio: 0.99 });
});

test("a new question replaces work under way", async ({ page }) => {
  await visit(page, HARD);
  await press(page.locator("#result"), "Work it out anyway");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await field(page, "Number of pieces").fill("2");
  await expect(count(page)).toHaveText(lines("1000x1000 --wrap both"));
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test("a jump too far is refused; forced, it reports progress, and cancelling ends its worker", async ({ page }) => {
  await visit(page, FAR);
  const placements = page.locator("#placements");
  await press(placements, "Work it out anyway");
  await expect(placements.getByRole("progressbar")).toHaveAttribute("value");
  await Promise.all([
    Promise.any(page.workers().map((worker) => worker.waitForEvent("close"))),
    press(placements, "Cancel"),
  ]);
  await expect(placements.getByRole("progressbar")).toHaveCount(0);
});

test("an answer that arrives after the question has changed is never shown", async ({ page }) => {
  // Holds back the first count for 9 rows, so that it can be delivered late.
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...options: ConstructorParameters<typeof Worker>) {
        super(...options);
        this.addEventListener("message", (event: MessageEvent<{ result?: { count?: string } }>) => {
          if (!event.isTrusted || event.data.result?.count !== "2362") return;
          event.stopImmediatePropagation();
          document.title = "held";
          addEventListener("deliver", () => this.dispatchEvent(new MessageEvent("message", { data: event.data })));
        });
      }
    };
  });
  await visit(page, "rows=9&columns=8");
  await expect(page).toHaveTitle("held");
  await field(page, "Rows").fill("8");
  await expect(count(page)).toHaveText("1848");
  await page.evaluate(() => dispatchEvent(new Event("deliver")));
  expect(await count(page).textContent()).toBe("1848");
});

test("a download goes on, in sight, whatever else changes, until it is saved or cancelled", async ({ page }) => {
  // Holds back every request for a file until the test lets it go.
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      override postMessage(message: { request: { task: string } }): void {
        if (message.request.task === "file") addEventListener("deliver", () => super.postMessage(message));
        else super.postMessage(message);
      }
    };
  });
  await visit(page, "table=30");
  for (const button of ["Download CSV", "Download b-file", "Download CSV"]) await press(page, button);
  await field(page, "Rows").fill("");
  await field(page, "Largest side").fill("5");
  await toggleSection(page, "Table of square boards");
  const files = page.locator("#downloads li");
  await expect(files.getByRole("progressbar")).toHaveCount(2);
  await press(files.first(), "Cancel");
  await press(files.first(), "Remove");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.evaluate(() => dispatchEvent(new Event("deliver"))),
  ]);
  expect(await readFile(await download.path(), "utf8")).toBe(output("table 30 --format bfile"));
  await expect(files).toHaveCount(0);
});
