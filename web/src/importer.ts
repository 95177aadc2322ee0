// A box whose text sets up the board: a FEN, or a grid of regions. Text that cannot be read changes nothing, and
// stays in the box.

import { addErrorMessage } from "./controls.ts";
import { byId, setText } from "./dom.ts";
import type { Fields } from "./link.ts";
import type { Request } from "./protocol.ts";
import { WorkQueue } from "./queue.ts";
import type { Gesture } from "./store.ts";

/** A box for a grid grows with its text, between these numbers of lines. More would push the verdict out of sight. */
const FEWEST_LINES = 4;
const MOST_LINES = 14;

interface Source {
  /** The id of the box. */
  id: string;
  /** Asks the library for the fields that a text stands for. */
  request(text: string): Request<"fen" | "regions">;
  /** `typing` is given if the text is still being typed. */
  accept(fields: Fields, typing?: Gesture): void;
}

export class Importer {
  readonly #source: Source;
  readonly #box: HTMLInputElement | HTMLTextAreaElement;
  readonly #error: HTMLElement;
  readonly #queue = new WorkQueue();
  /** The text that stands for the current board. */
  #shown = "";
  /** Set from the first key until the user leaves the box. */
  #typing: Gesture | undefined;
  #isAccepting = false;

  constructor(source: Source) {
    this.#source = source;
    const box = byId(source.id);
    this.#box = box as HTMLInputElement | HTMLTextAreaElement;
    this.#error = addErrorMessage(box, `${source.id}-unread`);
    // Half a FEN is often a valid FEN, so a box with a form waits for its button. Any other is read as it is typed.
    const { form } = this.#box;
    form?.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#isPending) this.#read(this.#box.value);
    });
    box.addEventListener("input", () => {
      this.#typing ??= Symbol();
      this.#setPending(true);
      if (!form) this.#read(this.#box.value, this.#typing);
    });
    box.addEventListener("blur", () => {
      this.#typing = undefined;
      if (!this.#isPending || (form && this.#box.value.trim() === "")) this.#restore();
    });
    box.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      // A whole board replaces the old one, wherever the caret is. A single row is inserted as usual.
      const isWholeBoard = /[\n/[]/.test(text.trim());
      if (!isWholeBoard || (this.#typing && !form)) return;
      event.preventDefault();
      this.#box.value = text;
      this.#setPending(true);
      this.#read(text);
    });
  }

  /** Shows the board's own text, unless the box has text of the user's that has not been applied. */
  show(text: string): void {
    if (text === this.#shown) return;
    this.#shown = text;
    if (!this.#isPending && !this.#isAccepting) this.#restore();
  }

  /** Whether the box has text that has not been applied. While it does, the browser handles Ctrl+Z. */
  get #isPending(): boolean {
    return this.#box.hasAttribute("data-pending");
  }

  /** Called after every change to the text. */
  #setPending(isPending: boolean, complaint = ""): void {
    if (this.#box instanceof HTMLTextAreaElement) {
      const lines = this.#box.value.split("\n", MOST_LINES).length;
      this.#box.rows = Math.max(lines, FEWEST_LINES);
    }
    this.#box.toggleAttribute("data-pending", isPending);
    this.#box.setAttribute("aria-invalid", String(complaint !== ""));
    setText(this.#error, complaint);
  }

  #restore(): void {
    this.#typing = undefined;
    if (this.#box.value !== this.#shown) this.#box.value = this.#shown;
    this.#setPending(false);
  }

  #read(text: string, typing?: Gesture): void {
    this.#queue.ask(this, this.#source.request(text), (reply) => {
      if ("failure" in reply) {
        this.#setPending(true, `Not applied: ${reply.failure.message}`);
        return;
      }
      this.#setPending(false);
      // Rewriting the text under the user's caret would disturb their typing.
      this.#isAccepting = typing !== undefined;
      this.#source.accept(reply.result, typing);
      this.#isAccepting = false;
    });
  }
}
