// Keeps the controls and the panels in step with the question.

import { connectActivity } from "./activity.ts";
import { connectAddress, linkedQuestion } from "./address.ts";
import { boardPanels } from "./board/view.ts";
import { byId } from "./dom.ts";
import { connectForm, showCheck } from "./form.ts";
import { JobGroup } from "./job.ts";
import { DEFAULTS } from "./link.ts";
import { connectNotices } from "./notice.ts";
import type { AnyPanel } from "./panel.ts";
import { Picker } from "./picker.ts";
import type { Check } from "./protocol.ts";
import { copySelectionAsText } from "./selection.ts";
import { keepSteady } from "./steady.ts";
import { Store } from "./store.ts";
import { connectUndo } from "./undo.ts";
import { connectAnswerBar } from "./views/answer-bar.ts";
import { distributionPanel } from "./views/distribution.ts";
import { formulaPanel } from "./views/formula.ts";
import { generatingPanel } from "./views/generating.ts";
import { showHeading } from "./views/heading.ts";
import { resultPanel } from "./views/result.ts";
import { stepsPanel } from "./views/steps.ts";
import { tablePanel } from "./views/table.ts";
import { Tally } from "./views/tally.ts";
import { verdictPanel } from "./views/verdict.ts";
import { capitalised } from "./words.ts";

const store = new Store(linkedQuestion());
const picker = new Picker(store);
const tally = new Tally(store);
/** The count, its steps and the length of the list all come from one piece of work. */
const counting = new JobGroup();
/** Checking the fields and describing the board are both quick, so they share a worker. */
const reading = new JobGroup();
const answer = resultPanel(counting, tally);
const panels: AnyPanel[] = [
  answer,
  ...boardPanels(store, { reading, counting }),
  verdictPanel(store, tally),
  stepsPanel(counting),
  tablePanel(store, reading),
  distributionPanel(),
  formulaPanel(),
  generatingPanel(store),
];

/** When the page opens, everything but the count waits this long, so that drawing the board does not delay it. */
const HEAD_START_MS = 25;
let isStarting = true;

function update(): void {
  for (const panel of panels) panel.invalidate(store.question);
  // Which options apply is known only after the check.
  byId("options-section").ariaBusy = "true";
  reading.queue.ask(store, { task: "check", question: store.question }, (reply) => {
    byId("options-section").ariaBusy = "false";
    if ("result" in reply) show(reply.result);
    else for (const panel of panels) panel.suspend(`${capitalised(reply.failure.message)}.`);
  });
}

/** Starts the first count beside the first check, not after it. The worker remembers the answer for the real request. */
function countAhead(): void {
  counting.queue.ask(countAhead, { task: "count", question: store.question }, () => undefined);
}

function show(check: Check): void {
  counting.queue.cancel(countAhead);
  if (check.fromFen) {
    store.expandFen(check.fromFen);
    return;
  }
  const checked = { ...store.question, ...check.values };
  // The library returns no piece for a star puzzle, but it would refuse an empty field.
  if (checked.stars) checked.piece ||= DEFAULTS.piece;
  if (isStarting) {
    isStarting = false;
    answer.refresh(checked, check.errors);
    setTimeout(update, HEAD_START_MS);
    return;
  }
  for (const panel of panels) panel.refresh(checked, check.errors);
  showCheck(check, checked);
  showHeading(checked, check.errors);
  picker.show(check, checked);
}

connectActivity(store);
connectForm(store);
connectNotices(store);
connectUndo(store);
connectAnswerBar();
copySelectionAsText();
keepSteady();
store.subscribe(update);
// The toggle event does not bubble.
document.addEventListener("toggle", update, { capture: true });
connectAddress(store);
countAhead();
