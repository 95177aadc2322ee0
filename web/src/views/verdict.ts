// The state of a puzzle: whether it is solved, and whether it has no solution, one or several.

import { type Child, byId, html } from "../dom.ts";
import { PLAY_KEYS, type Question } from "../link.ts";
import { Panel } from "../panel.ts";
import type { Verdict } from "../protocol.ts";
import type { Store } from "../store.ts";
import { hasQuotas, inflected, pieceNoun } from "../words.ts";
import { SOLUTIONS, connectPuzzleButtons, unfinished } from "./puzzle.ts";
import type { Tally } from "./tally.ts";

export function verdictPanel(store: Store, tally: Tally): Panel<"verdict"> {
  const updateButtons = connectPuzzleButtons(store);
  return new Panel({
    root: byId("verdict"),
    task: "verdict",
    keys: PLAY_KEYS,
    wanted: (question) => question.place !== "" || hasQuotas(question),
    render: (verdict, question) => [question.stars ? starSentence(verdict, question) : sentence(verdict, question)],
    watch: ({ result }): void => {
      tally.setVerdict(result);
      updateButtons(result);
    },
  });
}

function sentence({ solved, solutions, deadEnd }: Verdict, question: Question): Child {
  const pieces = inflected(pieceNoun(question), 2);
  if (solved) return html("p", {}, "Solved.");
  if (deadEnd) return html("p", {}, `No solution has all of these ${pieces}.`);
  if (solutions === null) return null;
  const chess = pieces === "queens" ? "chess queens" : pieces;
  return html("p", {}, `With ${chess}, this puzzle has ${SOLUTIONS[solutions]}.`);
}

function starSentence(verdict: Verdict, question: Question): Child {
  const { solved, solutions, deadEnd } = verdict;
  if (solutions === null) return null;
  const missing = unfinished(question);
  if (missing)
    return html("p", {}, html("span", { class: "unseen" }, `${missing}. `), `So far it has ${SOLUTIONS[solutions]}.`);
  if (deadEnd) return sentence(verdict, question);
  // The tally shows this, but a screen reader is not told when the tally changes.
  return html("p", { class: "unseen" }, solved ? "Solved." : `This puzzle has ${SOLUTIONS[solutions]}.`);
}
