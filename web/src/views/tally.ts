// The answer in short: under the board, and in the bar that appears when the answer is scrolled off the screen.

import { type Child, button, byId, fill, html, setText } from "../dom.ts";
import type { State } from "../job.ts";
import type { Question } from "../link.ts";
import { grouped } from "../numeral.ts";
import type { Count, Verdict } from "../protocol.ts";
import type { Store } from "../store.ts";
import { abridged, capitalised, conditions, digitCount, inflected, pieceNoun, pieces, qualifiers } from "../words.ts";
import { unfinished } from "./puzzle.ts";

/** A longer count is given by its length, so that it fits on one line. */
const MOST_DIGITS = 21;

const SOLUTIONS = { none: "No solution", one: "Exactly one solution", several: "Several solutions" };

interface Line {
  figure: Child;
  words: string;
}

export class Tally {
  readonly #store: Store;
  #state: State = "busy";
  #counted: { result: Count; question: Question } | null = null;
  #verdict: Verdict | null = null;
  /** Why there is no count, or why it is 0. */
  #reason = "";

  constructor(store: Store) {
    this.#store = store;
    byId("answer-bar").addEventListener("click", showAnswer);
  }

  /** Sets the state of the count. */
  setState(state: State, reason: string): void {
    this.#state = state;
    if (state !== "answered") this.#counted = null;
    const remark = this.#counted?.result.count === "0" ? this.#counted.result.remark : null;
    this.#reason = remark ? `${capitalised(remark)}.` : capitalised(reason);
    this.#draw();
  }

  setCount(result: Count, question: Question): void {
    this.#counted = { result, question };
  }

  setVerdict(verdict: Verdict | null): void {
    this.#verdict = verdict;
    this.#draw();
  }

  #draw(): void {
    const isPuzzle = this.#store.question.stars !== "";
    const line = isPuzzle ? this.#puzzleLine() : this.#line();
    for (const root of [byId("tally"), byId("answer-bar")]) {
      root.classList.toggle("solved", line?.figure === "Solved");
      root.classList.toggle("waiting", line === null);
    }
    // A puzzle that has a verdict does not need its count.
    setText(byId("reason"), isPuzzle && this.#verdict?.solutions ? "" : this.#reason);
    if (!line) return;
    const hasButton = this.#state === "stopped" && !isPuzzle;
    const words = hasButton ? button("See why", showAnswer) : html("span", {}, line.words);
    fill(byId("tally"), [html("b", {}, line.figure), " ", words]);
    const figure = line.figure instanceof Node ? line.figure.cloneNode(true) : line.figure;
    fill(byId("answer-bar"), [html("b", {}, figure), " ", html("span", {}, this.#reason || line.words)]);
  }

  /** Null while there is nothing to say yet. */
  #line(): Line | null {
    if (this.#verdict?.solved) return { figure: "Solved", words: "Every rule is met" };
    if (this.#counted) return countLine(this.#counted.result, this.#verdict?.best ?? null, this.#counted.question);
    const solutions = this.#store.question.place ? null : this.#verdict?.solutions;
    const isBusy = this.#state === "busy";
    if (solutions) return { figure: SOLUTIONS[solutions], words: isBusy ? "Still counting…" : "Too many to count" };
    return isBusy ? null : { figure: "No count", words: "for this question" };
  }

  #puzzleLine(): Line | null {
    const { question } = this.#store;
    const missing = unfinished(question);
    if (missing) return { figure: "Unfinished", words: missing };
    if (this.#verdict?.solved) return { figure: "Solved", words: "Every rule is met" };
    const solutions = this.#verdict?.solutions;
    if (!solutions) return this.#state === "stopped" ? { figure: "No answer yet", words: "" } : null;
    const count = question.place ? undefined : this.#counted?.result.count;
    return { figure: SOLUTIONS[solutions], words: solutions === "several" && count ? `${abridged(count)} in all` : "" };
  }
}

/** `best` is the maximum or minimum number of pieces on the empty board, if the question asks for that. */
function countLine({ count, pieces: number }: Count, best: string | null, question: Question): Line {
  const words = task(count === "0" ? null : number, best, question);
  if (count.length > MOST_DIGITS) return { figure: digitCount(count), words: `in the number of ways ${words}` };
  return { figure: grouped(count), words: `${inflected("way", count)} ${words}` };
}

/** Such as "to finish placing eight identical queens". `number` is how many pieces that takes. */
function task(number: string | null, best: string | null, question: Question): string {
  const { k, place } = question;
  const verb = place ? "to finish placing" : "to place";
  const rest = conditions(question) + qualifiers(question);
  if (k === "any" && conditions(question)) return `${verb} ${inflected(pieceNoun(question), 2)}${rest}`;
  if ((k !== "max" && k !== "min") || number === null) return `${verb} ${pieces(question)}${rest}`;

  // A move may put the best out of reach, and then a smaller task is counted.
  const those = `${abridged(number)} ${inflected(pieceNoun(question), number)}`;
  if (best !== null && best !== number) {
    const loss = k === "max" ? `the empty board has room for ${best}` : `on the empty board ${best} are enough`;
    return `${verb} ${those}, but ${loss}`;
  }
  return `${verb} ${those}, ${k === "max" ? "the most that fit" : "the fewest"}${rest}`;
}

function showAnswer(): void {
  const isUnread = byId("result").querySelector(".suspended") !== null;
  const invalid = [...document.querySelectorAll<HTMLElement>(".card [aria-invalid=true]")];
  const field = invalid.find((control) => control.checkVisibility());
  (isUnread && field ? field : byId("result")).focus();
}
