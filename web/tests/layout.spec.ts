// Every width and size of text: nothing runs off the screen, is cut off, is too small, or reads as two numbers.

import { LONG, expect, follow, openAll, test, toggleSection, visit } from "./support.ts";

const SCREENS = [
  { width: 320, text: "100%" },
  { width: 320, text: "150%" },
  { width: 320, text: "200%" },
  { width: 390, text: "200%" },
  { width: 1280, text: "100%" },
];

const LINKS = [
  "rows=100&columns=100&labelled",
  "rows=123456789&columns=987654321",
  "rows=20&columns=20&k=3&piece=camel&block=a1&show=placements",
  "rows=7&columns=7&army=KKQQBBN&place=Q@a1,K@c3&block=e2&walls",
  "rows=4&columns=4&piece=rook&k=max&up-to=symmetry",
  "rows=5&columns=5&rule=dominating&k=3&place=a1,a2,a3,a4&hints",
  "piece=king&per-row=1&regions=AAB./ACB./CCDD/..DD&show=regions",
  "stars=2&rows=10&columns=10",
  "stars=1&regions=AABB/AABB/CCDD/CCDD&show=placements",
  "rows=3&k=any&formula=rows&gf",
  "piece=queen&k=3&formula=square&show=placements&seed=1",
  `rows=${LONG}&columns=${LONG}&formula=rows`,
];

/** Runs in the page, and names whatever is wrong. */
function flaws(): string[] {
  const [LEAST_TEXT_PX, LEAST_BUTTON_PX, WHOLE_SIDE, UNBROKEN_DIGITS] = [10.9, 44, 9, 9];
  const all = <T extends Element>(selector: string): T[] =>
    [...document.querySelectorAll<T>(selector)].filter((element) => element.checkVisibility());
  const box = (element: Element): DOMRect => element.getBoundingClientRect();
  const lineCount = (element: Element): number => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return new Set([...range.getClientRects()].map(({ bottom }) => Math.round(bottom))).size;
  };
  const pixels = (text: SVGTextElement): number =>
    parseFloat(getComputedStyle(text).fontSize) * (text.getScreenCTM()?.a ?? 0);
  const found = {
    "off the screen": all("body :not(svg *, .unseen, .listing *, .tally *)").filter(
      (element) => box(element).right > innerWidth,
    ),
    "out of its box": all(".listing, .equation").filter((element) => element.scrollWidth > element.clientWidth + 1),
    "cut off": all<HTMLInputElement>("#sides input").filter(
      (side) => side.value.length <= WHOLE_SIDE && side.scrollWidth > side.clientWidth,
    ),
    broken: all(":is(#result, #tally) .digits").filter(
      (digits) => digits.textContent.length <= UNBROKEN_DIGITS && lineCount(digits) > 1,
    ),
    // A mark makes its group wider than the digits in it.
    "broken without a mark": all(".digits:has(> * + *)").filter((digits) => {
      const marks = [...digits.children].filter((group) => box(group).width > 1.1 * digitsWidth(group));
      return marks.length < lineCount(digits) - 1;
    }),
    tiny: all<SVGTextElement>("#board text").filter((text) => pixels(text) < LEAST_TEXT_PX),
    "hard to tap": all("button").filter((button) => box(button).height < LEAST_BUTTON_PX),
  };
  return Object.entries(found).flatMap(([flaw, elements]) =>
    elements
      .slice(0, 3)
      .map((element) => `${flaw}: <${element.localName} ${element.id}> ${element.textContent.slice(0, 60)}`),
  );

  function digitsWidth(group: Element): number {
    const range = document.createRange();
    range.selectNodeContents(group);
    return range.getBoundingClientRect().width;
  }
}

test.use({ hasTouch: true });

test("the page holds at every width and size of text", async ({ page }) => {
  await visit(page);
  await openAll(page);
  // The distribution of a large board is long work.
  await toggleSection(page, "Every number of pieces");
  for (const link of LINKS) {
    await follow(page, link);
    for (const { width, text } of SCREENS) {
      await page.setViewportSize({ width, height: 800 });
      await page.evaluate(async (size) => {
        document.documentElement.style.fontSize = size;
        // The board measures itself after a frame.
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      }, text);
      expect.soft(await page.evaluate(flaws), `${link} at ${width} px, ${text}`).toEqual([]);
      expect(
        await page
          .getByRole("button", { name: /Copy link|Share as a puzzle/ })
          .first()
          .isVisible(),
      ).toBe(true);
    }
  }
});
