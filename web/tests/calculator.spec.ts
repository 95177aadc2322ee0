// The first screen: counts, long numbers and bad input.

import { LONG, choose, clipboard, complaint, count, expect, field, follow, lines, openOptions } from "./support.ts";
import { output, press, settled, square, test, visit } from "./support.ts";

test("it starts as a calculator for two knights on 8×8, with the rest closed", async ({ page }) => {
  await visit(page);
  await expect(count(page)).toHaveText("1848");
  await expect(page.locator("#total")).toHaveText("2016");
  await expect(page.locator("#attacking")).toHaveText("168");
  await expect(page.locator("#chance")).toHaveText("≈ 91.67% 11 / 12");
  await expect(page.getByRole("textbox")).toHaveCount(2);
  await expect(page.getByRole("radio")).toHaveCount(7);
  await expect(page.getByRole("button")).toHaveText(["Copy link", "Copy number", "Undo", "Clear"]);
  await expect(field(page, "Rows")).toHaveValue("8");
  await expect(field(page, "Columns")).toHaveValue("8");
  await choose(page, "One black, one white");
  await expect(count(page)).toHaveText("3696");
});

test("typed sides give the command line's figures", async ({ page }) => {
  await visit(page);
  const boards = [
    ["1", "1"],
    ["1", "9"],
    ["2", "3"],
    [" 007 ", "12"],
    ["4294967296", "18446744073709551617"],
    [LONG, LONG],
  ] as const;
  for (const [rows, columns] of boards) {
    await field(page, "Rows").fill(rows);
    await field(page, "Columns").fill(columns);
    const answer = JSON.parse(output([rows, columns, "--json"])) as Record<string, string | null>;
    await expect(count(page)).toHaveText(String(answer.count));
    await expect(page.locator("#total .numeral > :first-child")).toHaveText(String(answer.total));
    await expect(page.locator("#attacking .numeral > :first-child")).toHaveText(String(answer.attacking));
    await expect(page.locator("#chance .numeral > :first-child")).toHaveText(answer.probability?.split("/") ?? []);
  }
});

test("each option gives the command line's count", async ({ page }) => {
  await visit(page);
  await openOptions(page);
  const steps: [string, () => Promise<unknown>][] = [
    ["-k 3", () => field(page, "Number of pieces").fill("3")],
    ["--piece king", () => choose(page, "King")],
    ["--wrap both", () => choose(page, "Both")],
    ["--only dark", () => choose(page, "Dark only")],
    ["--block a1,2:3", () => field(page, "Blocked squares").fill("a1, 2:3")],
    ["--labelled", () => choose(page, "All different")],
    ["--mod 1000", () => field(page, "Modulus").fill("1000")],
  ];
  let command = "8x8";
  for (const [option, set] of steps) {
    command += ` ${option}`;
    await set();
    await expect(count(page)).toHaveText(lines(command));
  }
  await expect(page.locator(".facts dt")).toHaveText([/modulo\s1000$/, /modulo\s1000$/]);
  await expect(page.locator("#asking")).toContainText("can three kings share a board");
  await press(page, "Back to two knights");
  await expect(count(page)).toHaveText("1848");
});

test("a piece can be given by its leaps", async ({ page }) => {
  await visit(page, "rows=6&columns=7&k=any");
  await choose(page, "Other");
  await field(page, "Moves").fill("1,3+0,2");
  await expect(count(page)).toHaveText(lines("6x7 -k any --piece 1,3+0,2"));
});

test("a long count is shortened, says its length, and copies as bare digits", async ({ page }) => {
  const [digits = ""] = lines(`${LONG}x${LONG}`);
  await visit(page, `rows=${LONG}&columns=${LONG}`);

  await press(page, "Copy number");
  await expect.poll(() => clipboard(page)).toBe(digits);
  const selection = async (): Promise<string | undefined> => {
    await count(page).selectText();
    return page.evaluate(() => getSelection()?.toString().trim());
  };
  await expect(page.locator("#count .elided")).toHaveCount(1);
  expect(await selection()).toBe(digits);
  await press(page, `Show all ${digits.length} digits`);
  await expect(page.locator("#count .elided")).toHaveCount(0);
  expect(await selection()).toBe(digits);
});

test("long numbers are whole when the page is selected and copied, and when it is printed", async ({ page }) => {
  await visit(page);
  for (const side of ["12345678", LONG.repeat(10)]) {
    const [digits = ""] = lines(side);
    await follow(page, `rows=${side}&columns=${side}&open=steps`);
    await page.locator("h1").click();
    await page.keyboard.press("Control+a");
    await page.keyboard.press("Control+c");
    const copied = await clipboard(page);
    expect(copied.split("\n")).toContain(digits);
    expect(copied).not.toMatch(/\d(\d|,)* digits ?Copy/);
  }
  await follow(page, `rows=${LONG.repeat(9)}&columns=${LONG.repeat(9)}`);
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(count(page)).toHaveText(lines(LONG.repeat(9)));
  await expect(page.locator("#count .elided > span")).not.toHaveCSS("font-size", "0px");
});

test("sides of 100,000 digits are answered, and longer ones refused", async ({ page }) => {
  const side = LONG.repeat(1000);
  await visit(page);
  await field(page, "Rows").fill(side);
  await field(page, "Columns").fill(side);
  await settled(page);
  await press(page, "Copy number");
  const [digits] = lines([side, side]);
  // Compared here, so that a failure does not print 400,000 digits.
  await expect.poll(async () => (await clipboard(page)) === digits).toBe(true);
  await field(page, "Rows").fill(`${side}0`);
  await expect(field(page, "Rows")).toHaveAccessibleDescription(complaint([`${side}0`, "8"]));
});

test("bad input gets the command line's message by its field, and no result", async ({ page }) => {
  await visit(page);
  for (const text of ["0", "+3", "2.5", "1,000", "1e3", "eight", "٨"]) {
    await field(page, "Columns").fill(text);
    await expect(field(page, "Columns")).toHaveAccessibleDescription(complaint(["8", text]));
    await expect(field(page, "Columns")).toHaveAttribute("aria-invalid", "true");
    await expect(field(page, "Rows")).toHaveAttribute("aria-invalid", "false");
    await expect(count(page)).toHaveCount(0);
  }
  await field(page, "Rows").fill("");
  await field(page, "Columns").fill("-3");
  await expect(field(page, "Rows")).toHaveAccessibleDescription(/^rows: nothing was given/);
  await expect(field(page, "Columns")).toHaveAccessibleDescription(/^columns: "-3" has a minus sign/);
  await field(page, "Rows").fill("8");
  await field(page, "Columns").fill("8");
  await expect(count(page)).toHaveText("1848");
  await expect(page.getByRole("alert").filter({ hasText: /./ })).toHaveCount(0);
});

test("an old result is out of sight before the input event ends", async ({ page }) => {
  await visit(page);
  await settled(page);
  const inSight = await field(page, "Rows").evaluate((rows: HTMLInputElement) => {
    rows.value = "9";
    rows.dispatchEvent(new Event("input", { bubbles: true }));
    return document.querySelector("#count")?.checkVisibility({ visibilityProperty: true });
  });
  expect(inSight).toBe(false);
  await expect(count(page)).toHaveText(lines("9x8"));
});

test("options that do not go together get the library's message, in the controls' words", async ({ page }) => {
  await visit(page, "k=any");
  await settled(page);
  await openOptions(page);
  await choose(page, "All different");
  await expect(page.locator("#result")).toContainText(/“All different”.* exact number/);
  await expect(count(page)).toHaveCount(0);
});

test("beside an error or a refusal, nothing gives the old result", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await visit(page);
  await expect(page.getByRole("status")).toHaveText(/^2 knights on 8×8.*: 1848$/);
  await settled(page);
  await field(page, "Rows").fill("x");
  await expect(square(page, "a1")).toHaveAccessibleName("a1");
  await expect(page.getByRole("status")).toBeEmpty();
  await press(page, "See why");
  await expect(field(page, "Rows")).toBeFocused();
  await follow(page, "");
  await expect(square(page, "a1")).toHaveAccessibleName("a1, attacks 2 squares");
  await follow(page, "rows=1000&columns=1000&k=5000");
  await expect(page.getByRole("status")).toBeEmpty();
  await expect(page.locator("#tally")).toHaveText("No count See why");
  await expect(page.locator("#reason")).toHaveText((await page.locator("#result .message").textContent()) ?? "", {
    ignoreCase: true,
  });
});
