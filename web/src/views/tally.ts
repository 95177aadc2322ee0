// The answer in short: under the board during play, and in the bar that stands in when neither is in sight.

import { type Child, button, byId, fill, html } from "../dom.ts";
import type { State } from "../job.ts";
import type { Question } from "../link.ts";
import { grouped } from "../numeral.ts";
import type { Count, Verdict } from "../protocol.ts";
import { abridged, conditions, digitCount, inflected, pieceNoun, pieces, qualifiers } from "../words.ts";

/** A longer count is given by its length, so that it fits one line. */
const MOST_DIGITS = 21;

const SOLUTIONS = { none: "No solution", one: "One solution", several: "Several solutions" };

interface Line {
  figure: Child;
  words: string;
}

export class Tally {
  #state: State = "busy";
  #counted: { result: Count; question: Question } | null = null;
  #verdict: Verdict | null = null;

  /** The count's state. */
  setState(state: State): void {
    this.#state = state;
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
    for (const root of [byId("tally"), byId("answer-bar")]) {
      const line = this.#line();
      root.classList.toggle("solved", this.#verdict?.solved === true);
      root.classList.toggle("waiting", line === null);
      if (!line) continue;
      const hasButton = this.#state === "stopped" && root.id === "tally";
      const words = hasButton ? button("See why", showReason) : html("span", {}, line.words);
      fill(root, [html("b", {}, line.figure), " ", words]);
    }
  }

  /** Null while there is nothing to say yet. */
  #line(): Line | null {
    if (this.#verdict?.solved) return { figure: "Solved", words: "Every rule is met" };
    if (this.#state === "answered" && this.#counted) {
      return countLine(this.#counted.result, this.#verdict?.best ?? null, this.#counted.question);
    }
    const solutions = this.#verdict?.solutions;
    const isBusy = this.#state === "busy";
    if (solutions) return { figure: SOLUTIONS[solutions], words: isBusy ? "Still counting…" : "They are not counted" };
    return isBusy ? null : { figure: "No count", words: "for this question" };
  }
}

/** `best` is the most or the fewest pieces on the empty board, where that is what is asked. */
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

function showReason(): void {
  const isUnread = byId("result").querySelector(".suspended") !== null;
  const field = document.querySelector<HTMLElement>(".card [aria-invalid=true]");
  (isUnread && field ? field : byId("result")).focus();
}
