// Holds the question, and keeps the link, the controls and the panels in step with it.

import { copyButton } from "./copy.ts";
import { byId } from "./dom.ts";
import { listen, revealSettings, showCheck, showQuestion } from "./form.ts";
import { Lane } from "./lane.ts";
import { DEFAULTS, PROBLEM_KEYS, type Question, fromFragment, toFragment } from "./link.ts";
import type { Panel } from "./panel.ts";
import { boardPanels } from "./views/board.ts";
import { distributionPanel } from "./views/distribution.ts";
import { formulaPanel } from "./views/formula.ts";
import { resultPanel } from "./views/result.ts";
import { stepsPanel } from "./views/steps.ts";
import { tablePanel } from "./views/table.ts";
import { capitalised } from "./words.ts";

/** Browsers limit how often the address may change, so it waits for a pause. */
const LINK_DELAY_MS = 200;

let question: Question = DEFAULTS;
let linkTimer = 0;

const checker = new Lane();
const panels: Pick<Panel, keyof Panel>[] = [
  resultPanel(),
  ...boardPanels(() => question, change),
  stepsPanel(),
  tablePanel(),
  distributionPanel(),
  formulaPanel(),
];

function change(fields: Partial<Question>): void {
  // Another problem has another list of placements.
  const placement = PROBLEM_KEYS.some((key) => key in fields) ? DEFAULTS.placement : question.placement;
  question = { ...question, placement, ...fields };
  clearTimeout(linkTimer);
  linkTimer = setTimeout(() => history.replaceState(null, "", link()), LINK_DELAY_MS);
  update();
}

function link(): string {
  return new URL(toFragment(question), location.href).href;
}

function followLink(): void {
  clearTimeout(linkTimer);
  question = fromFragment(location.hash);
  revealSettings(question);
  update();
}

function update(): void {
  showQuestion(question);
  for (const panel of panels) panel.invalidate(question);
  checker.ask({ task: "check", question }, (reply) => {
    if ("failure" in reply) {
      suspend(`${capitalised(reply.failure.message)}.`);
      return;
    }
    showCheck(reply.result, question);
    if (Object.keys(reply.result.errors).length > 0) suspend("Correct the marked field to see this.");
    else for (const panel of panels) panel.refresh({ ...question, ...reply.result.values });
  });
}

function suspend(reason: string): void {
  for (const panel of panels) panel.suspend(reason);
}

listen(change);
byId("share").replaceChildren(copyButton("Copy link", link));
// The toggle event does not bubble.
document.addEventListener("toggle", update, { capture: true });
addEventListener("hashchange", followLink);
followLink();
