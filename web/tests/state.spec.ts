// The rule for state, under random sequences of actions: an action says so if it changes a part of the question that
// the user did not touch, and Undo takes back exactly that action.

import type { Locator, Page } from "@playwright/test";
import { expect, field, openOptions, paste, settled, test, toggleSection, visit } from "./support.ts";

const ACTIONS_PER_SEED = 30;

/** The keys that choose only what is shown. */
const VIEW_KEYS = ["show", "at", "hand", "hints", "placement", "seed", "fen-fields", "open"];

/** The words by which a notice names each key. */
const NAMED_AS: Record<string, string> = {
  k: "number of pieces",
  block: "blocked square",
  place: "placed piece",
  regions: "painted square",
  cover: "squares to guard",
  "per-row": "in each row",
  wrap: "joined edges",
};

type Random = <T>(choices: readonly T[]) => T;
type State = Record<string, string | undefined>;

interface Action {
  control: Locator;
  touches: string[];
  /** A click, unless this is given. */
  perform?: () => Promise<void>;
}

function seeded(seed: number): Random {
  let state = seed;
  return <T>(choices: readonly T[]): T => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return choices[Math.floor((state / 2 ** 32) * choices.length)] as T;
  };
}

function actions(page: Page, pick: Random, { show }: State): Action[] {
  const radio = (names: string[], key: string): Action => ({
    control: page.getByRole("radio", { name: pick(names), exact: true }),
    touches: [key],
  });
  const button = (name: string, key: string): Action => ({
    control: page.getByRole("button", { name }),
    touches: [key],
  });
  const typed = (name: string, texts: string[], ...touches: string[]): Action => {
    const control = field(page, name);
    return { control, touches, perform: () => control.fill(pick(texts)).then(() => control.blur()) };
  };
  const pasted = (name: string, texts: string[], ...touches: string[]): Action => ({
    control: field(page, name),
    touches: ["rows", "columns", ...touches],
    perform: () => paste(page, name, pick(texts)),
  });
  const edited = { place: "place", blocked: "block", regions: "regions" }[show ?? ""] ?? "at";
  const tap = { control: page.getByRole("gridcell").nth(pick([0, 1, 2, 3, 5, 7, 8, 11])), touches: [edited] };
  return [
    ...[tap, tap, tap],
    typed("Rows", ["2", "3", "4", "5"], "rows"),
    typed("Columns", ["2", "3", "4", "5"], "columns"),
    typed("Size", ["3", "4", "5"], "rows", "columns"),
    typed("Squares to guard", ["a1,b2", "all"], "cover"),
    typed("In each row", ["1", ""], "per-row"),
    pasted("FEN", ["Q3/4/2*1/3n b - - 3 9", "KKK/3/3", "5/1N3/5"], "block", "place"),
    pasted("Regions", ["AAB\nA#B\nCCB", "AABB/AABB/CCDD"], "regions"),
    radio(["Inspect", "Place", "Block", "Paint", "Placements"], "show"),
    radio(["Place", "Block"], "show"),
    radio(["Knight", "Queen", "King"], "piece"),
    radio(["One kind", "Several kinds"], "army"),
    radio(["Any number", "As many as fit", "As few as possible"], "k"),
    radio(["Not attack each other", "Guard the board"], "rule"),
    radio(["None", "Both"], "wrap"),
    button("Add a rook", "army"),
    button("Clear", edited),
    button("Next", "placement"),
    button("Make it a star puzzle", "stars"),
  ];
}

/** The question as Copy link gives it, with the tool and with what is said to be off the board. */
async function stateOf(page: Page): Promise<State> {
  await settled(page);
  return page.evaluate(() => {
    let link = "";
    const clipboard = navigator.clipboard;
    clipboard.writeText = (text) => Promise.resolve(void (link = text));
    document.querySelector<HTMLElement>("#share button")?.click();
    Reflect.deleteProperty(clipboard, "writeText");
    return {
      ...Object.fromEntries(new URLSearchParams(new URL(link).hash.slice(1))),
      show: document.querySelector<HTMLInputElement>("[name=show]:checked")?.value,
      setAside: document.getElementById("set-aside")?.textContent,
    };
  });
}

/** A field's meaning. For squares, that is how many there are, on the board or said to be off it. */
function meaning(state: State, key: string): string | number | undefined {
  if (!["block", "place", "regions", "cover"].includes(key)) return state[key];
  const onBoard = state[key]?.match(key === "regions" ? /\w/g : /[^,]+/g)?.length ?? 0;
  const noun = key === "cover" ? "target square" : NAMED_AS[key];
  return onBoard + Number(new RegExp(`(\\d+) ${noun ?? ""}`).exec(state.setAside ?? "")?.[1] ?? 0);
}

const STARTS = [
  "rows=4&columns=4&k=any&block=b2&place=a1",
  "rows=4&columns=4&army=QNN&place=Q@a1,N@c4&block=d2",
  "piece=king&rule=dominating&k=min&cover=a1,c3&regions=AAB./ACB./CCDD/..DD&place=b1",
];

for (const [seed, start] of STARTS.entries()) {
  test(`random actions keep the rule, from ${start}`, async ({ page }) => {
    const pick = seeded(seed + 1);
    await visit(page, start);
    await openOptions(page);
    await toggleSection(page, "This position as FEN or SVG");
    let before = await stateOf(page);
    for (let done = 0; done < ACTIONS_PER_SEED;) {
      const { control, touches, perform } = pick(actions(page, pick, before));
      if (!(await control.isVisible()) || !(await control.isEnabled())) continue;
      done++;
      await (perform ? perform() : control.click());
      const after = await stateOf(page);
      const story = `action ${done}, ${String(control)}, on ${JSON.stringify(before)}`;

      const untouched = Object.keys({ ...before, ...after }).filter(
        (key) => ![...touches, ...VIEW_KEYS, "setAside"].includes(key),
      );
      for (const key of untouched.filter((key) => meaning(before, key) !== meaning(after, key))) {
        expect(await page.locator("#notice:visible").allTextContents(), `${key} after ${story}`).toEqual([
          expect.stringContaining(NAMED_AS[key] ?? key),
        ]);
      }
      if (JSON.stringify(after) === JSON.stringify(before)) continue;
      await page.keyboard.press("Control+z");
      expect(await stateOf(page), `Undo of ${story}`).toEqual(before);
      await page.keyboard.press("Control+Shift+z");
      expect(await stateOf(page), `Redo of ${story}`).toEqual(after);
      before = after;
    }
  });
}
