// "7 of 18", with Previous, Next and Random. A step starts from the number in the field, so it never has to wait.

import { byId, offer } from "../dom.ts";
import type { JobGroup } from "../job.ts";
import { listKeys } from "../link.ts";
import { numeral } from "../numeral.ts";
import { Panel } from "../panel.ts";
import { wholeNumber } from "../squares.ts";
import type { Store } from "../store.ts";
import { modeOf } from "./mode.ts";

const STEPS = { previous: -1n, next: 1n };

/** Connects the buttons. The panel finds the length of the list, which has neither labels nor a modulus. */
export function stepperPanel(store: Store, group: JobGroup): Panel<"count"> {
  let total: bigint | null = null;

  /** The placement that a step leads to, which is always in the list; null if the step would change nothing. */
  const target = (step: bigint): string | null => {
    const current = wholeNumber(store.question.placement) ?? 0n;
    // From a random placement, either button goes back to the place in the list.
    const isRandom = store.question.seed !== "";
    let reached = isRandom ? current : current + step;
    if (reached < 1n) reached = 1n;
    if (total !== null && reached > total) reached = total;
    const goesNowhere = reached === 0n || (reached === current && !isRandom);
    return goesNowhere ? null : String(reached);
  };
  const showButtons = (): void => {
    for (const [id, step] of Object.entries(STEPS)) offer(byId(id), { isUseful: target(step) !== null });
  };
  for (const [id, step] of Object.entries(STEPS)) {
    byId(id).addEventListener("click", () => {
      const placement = target(step);
      if (placement !== null) store.change({ placement });
    });
  }
  byId("random").addEventListener("click", () => {
    store.change({ seed: crypto.getRandomValues(new Uint32Array(1)).join() });
  });
  store.subscribe(showButtons);

  return new Panel({
    root: byId("placement-total"),
    task: "count",
    keys: listKeys,
    mentions: ["labelled"],
    group,
    wanted: (question) => modeOf(question) === "placements",
    render: ({ count }, { labelled }) => ["of ", numeral(count), labelled === "true" && " sets of squares"],
    watch: ({ result }): void => {
      total = result ? BigInt(result.count) : null;
      showButtons();
    },
  });
}
