// A summary of the answer: under the board, and in the bar that appears when the answer is scrolled off the screen.

import { button, byId, fill, html, setText } from "../dom.ts";
import type { Status } from "../job.ts";
import { DEFAULTS, type Question } from "../link.ts";
import { grouped } from "../numeral.ts";
import type { Count, Verdict } from "../protocol.ts";
import type { Store } from "../store.ts";
import { abridged, capitalised, conditions, digitCount, inflected, pieceNoun, pieces, qualifiers } from "../words.ts";
import { SOLUTIONS, unfinished } from "./puzzle.ts";

/** A longer count is given by its length, so that it fits on one line. */
const MOST_DIGITS = 21;

/** A large figure or phrase, and the small words after it. */
interface Line {
  figure: HTMLElement | string;
  words: string;
}

const SOLVED: Line = { figure: "Solved", words: "Every rule is met" };

export class Tally {
  readonly #store: Store;
  #count: Status<Count> = { state: "busy" };
  /** The checked question that the count answers. */
  #question: Question = DEFAULTS;
  #verdict: Verdict | undefined;

  constructor(store: Store) {
    this.#store = store;
    byId("answer-bar").addEventListener("click", showAnswer);
  }

  setCount(count: Status<Count>, question: Question): void {
    this.#question = question;
    this.#count = count;
    this.#draw();
  }

  setVerdict(verdict: Verdict | undefined): void {
    this.#verdict = verdict;
    this.#draw();
  }

  #draw(): void {
    const isPuzzle = this.#store.question.stars !== "";
    const line = isPuzzle ? this.#puzzleLine() : this.#line();
    for (const root of [byId("tally"), byId("answer-bar")]) {
      root.classList.toggle("solved", line === SOLVED);
      root.classList.toggle("waiting", line === null);
    }
    const reason = reasonForNone(this.#count);
    // A puzzle that has a verdict does not need its count.
    setText(byId("reason"), isPuzzle && this.#verdict?.solutions ? "" : reason);
    if (!line) return;
    const figure = html("b", {}, line.figure);
    const hasButton = this.#count.state === "stopped" && !isPuzzle;
    fill(byId("tally"), [figure, " ", hasButton ? button("See why", showAnswer) : html("span", {}, line.words)]);
    fill(byId("answer-bar"), [figure.cloneNode(true), " ", html("span", {}, reason || line.words)]);
  }

  /** Null while there is nothing to say yet. */
  #line(): Line | null {
    const { state, result } = this.#count;
    if (this.#verdict?.solved) return SOLVED;
    if (result) return countLine(result, this.#verdict?.best ?? null, this.#question);
    const solutions = this.#store.question.place ? null : this.#verdict?.solutions;
    if (!solutions) return state === "busy" ? null : { figure: "No count", words: "for this question" };
    const words = state === "busy" ? "Still counting…" : "Too many to count";
    return { figure: capitalised(SOLUTIONS[solutions]), words };
  }

  #puzzleLine(): Line | null {
    const { question } = this.#store;
    const missing = unfinished(question);
    if (missing) return { figure: "Unfinished", words: missing };
    if (this.#verdict?.solved) return SOLVED;
    const solutions = this.#verdict?.solutions;
    if (!solutions) return this.#count.state === "stopped" ? { figure: "No answer yet", words: "" } : null;
    const count = solutions === "several" && !question.place && this.#count.result?.count;
    return { figure: capitalised(SOLUTIONS[solutions]), words: count ? `${abridged(count)} in all` : "" };
  }
}

/** Why there is no count, or why it is 0. */
function reasonForNone({ result, reason = "" }: Status<Count>): string {
  return capitalised(result?.count === "0" && result.remark ? `${result.remark}.` : reason);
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
