// What a star puzzle still lacks, and the buttons that show its solution and share it.

import { modeOf } from "../board/mode.ts";
import { copyButton } from "../copy.ts";
import { byId, offer, setText } from "../dom.ts";
import { DEFAULTS, PROBLEM_KEYS, type Question, impliedBy, pick, toFragment } from "../link.ts";
import type { Verdict } from "../protocol.ts";
import { labelsOf, unpaintedSquares } from "../regions.ts";
import type { Store } from "../store.ts";
import { counted } from "../words.ts";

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

/** The puzzle alone: no placed pieces, hints or solution, and the tool for solving it. */
function puzzleLink(question: Question): string {
  const puzzle = { ...DEFAULTS, ...pick(question, PROBLEM_KEYS), place: "" };
  return new URL(toFragment({ ...puzzle, show: impliedBy(puzzle).show }), location.href).href;
}

export class PuzzleButtons {
  readonly #store: Store;
  readonly #reveal = byId("reveal");
  #solutions: Verdict["solutions"] = null;

  constructor(store: Store) {
    this.#store = store;
    this.#reveal.after(copyButton("Share as a puzzle", () => puzzleLink(store.question), "", "Link copied"));
    this.#reveal.addEventListener("click", () => {
      if (this.#isShowing) store.change({ show: "place" });
      else if (this.#canShow) store.change({ show: "placements" });
    });
    store.subscribe(() => this.#draw());
  }

  setVerdict(verdict: Verdict | null): void {
    this.#solutions = verdict?.solutions ?? null;
    byId("play").dataset.solutions = this.#solutions ?? "";
    this.#draw();
  }

  get #isShowing(): boolean {
    return modeOf(this.#store.question) === "placements";
  }

  get #canShow(): boolean {
    const { question } = this.#store;
    return this.#solutions !== "none" && !(question.stars && unfinished(question));
  }

  #draw(): void {
    const noun = this.#solutions === "several" ? "solutions" : "solution";
    setText(this.#reveal, `${this.#isShowing ? "Hide" : "Show"} the ${noun}`);
    offer(this.#reveal, { isUseful: this.#isShowing || this.#canShow });
  }
}
