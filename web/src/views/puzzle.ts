// What a star puzzle still lacks, and the buttons that show its solution and share it.

import { modeOf } from "../board/mode.ts";
import { copyButton } from "../copy.ts";
import { byId, offer, setText } from "../dom.ts";
import { DEFAULTS, PROBLEM_KEYS, type Question, impliedBy, pick, toFragment } from "../link.ts";
import type { Verdict } from "../protocol.ts";
import { labelsOf, unpaintedSquares } from "../regions.ts";
import type { Store } from "../store.ts";
import { counted } from "../words.ts";

export const SOLUTIONS = { none: "no solution", one: "exactly one solution", several: "several solutions" };

/** What must be done before the regions make a star puzzle; null if they do. */
export function unfinished(question: Question): string | null {
  if (question.regions === "") return "Paint the regions, or paste a puzzle";
  if (question.rows !== question.columns) return "The board must be square";
  const unpainted = unpaintedSquares(question);
  if (unpainted > 0) return `${counted(unpainted, "square")} still to paint`;
  const regions = labelsOf(question.regions).length;
  const needed = Number(question.rows);
  return regions === needed ? null : `It has ${counted(regions, "region")}, and needs ${needed}`;
}

/** A link that opens the puzzle ready to solve, without placed pieces, hints or the solution. */
function puzzleLink(question: Question): string {
  const puzzle = { ...DEFAULTS, ...pick(question, PROBLEM_KEYS), place: "" };
  return new URL(toFragment({ ...puzzle, show: impliedBy(puzzle).show }), location.href).href;
}

/** Returns a function to call with each verdict. */
export function connectPuzzleButtons(store: Store): (verdict: Verdict | undefined) => void {
  const reveal = byId("reveal");
  let solutions: Verdict["solutions"] = null;
  const isShowing = (): boolean => modeOf(store.question) === "placements";
  const canShow = (): boolean => solutions !== "none" && !(store.question.stars && unfinished(store.question));
  const draw = (): void => {
    setText(reveal, `${isShowing() ? "Hide" : "Show"} the ${solutions === "several" ? "solutions" : "solution"}`);
    offer(reveal, { isUseful: isShowing() || canShow() });
    byId("play").dataset.solutions = solutions ?? "";
  };
  reveal.after(copyButton("Share as a puzzle", () => puzzleLink(store.question), "Link copied"));
  reveal.addEventListener("click", () => {
    if (isShowing()) store.change({ show: "place" });
    else if (canShow()) store.change({ show: "placements" });
  });
  store.subscribe(draw);
  return (verdict) => {
    solutions = verdict?.solutions ?? null;
    draw();
  };
}
