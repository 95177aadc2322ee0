// The page as a whole: its size, its privacy and its accessibility.

import { readFile, readdir } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import axe from "axe-core";
import { LONG, PAGE, count, expect, follow, openAll, test, visit } from "./support.ts";

test("the page is one file of under 1600 KB", async () => {
  expect(await readdir(new URL(".", PAGE))).toEqual(["index.html"]);
  expect((await readFile(new URL(PAGE))).length).toBeLessThan(1_600_000);
});

test("it works from a static host, and its policy lets nothing go back there", async ({ browser }) => {
  const html = await readFile(new URL(PAGE));
  const requests: (string | undefined)[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.setHeader("content-type", "text/html").end(html);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const page = await browser.newPage();
  try {
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/#rows=2&columns=3`);
    await expect(count(page)).toHaveText("13");
    await expect(page.evaluate(() => fetch("/probe"))).rejects.toThrow("Failed to fetch");
    expect(requests).toEqual(["/"]);
  } finally {
    await page.close();
    server.close();
  }
});

const STATES = {
  "the first screen": "",
  "long numbers": `rows=${LONG}&columns=${LONG}&formula=rows`,
  errors: "rows=1,000&piece=nobody",
  "a placement among holes": "rows=5&columns=6&k=3&block=a1,c3&wrap=both&show=placements",
  "an army with a clash": "rows=6&columns=6&army=KKQN&place=Q@a1,K@c3&block=e2&walls&formula=square&gf",
  "a cover with hints": "rows=5&columns=5&rule=dominating&k=5&place=c3&hints",
  "regions being painted": "piece=king&per-row=1&regions=AAB./ACB./CCDD/..DD&show=regions",
  "an empty star puzzle": "stars=1",
  "a star puzzle in play": "stars=1&regions=AABB/AABB/CCDD/CCDD&place=a4",
  "a solved puzzle": "rows=4&columns=4&piece=queen&k=4&place=b4,d3,a2,c1",
  "a generating function": "rows=3&k=any&formula=rows&gf",
};

const SCREENS = [
  { colorScheme: "light", viewport: { width: 360, height: 740 } },
  { colorScheme: "dark", viewport: { width: 1280, height: 800 } },
] as const;

for (const screen of SCREENS) {
  test.describe(`${screen.colorScheme}, ${screen.viewport.width} px`, () => {
    test.use(screen);
    test("no axe violation in any state, with every section open", async ({ page }) => {
      await visit(page);
      await openAll(page);
      // axe is large, so it is loaded once.
      await page.evaluate(axe.source);
      for (const [name, link] of Object.entries(STATES)) {
        await follow(page, link);
        const violations = await page.evaluate(async () => {
          const results = await (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ["violations"] });
          return results.violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join("\n")}`);
        });
        expect(violations, name).toEqual([]);
      }
    });
  });
}
