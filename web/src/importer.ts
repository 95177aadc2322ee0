// A box whose text sets up the board: a FEN, or a grid of regions. Text that cannot be read changes nothing, and
// stays in the box.

import { byId, setText } from "./dom.ts";
import type { Fields } from "./link.ts";
import type { Request } from "./protocol.ts";
import { WorkQueue } from "./queue.ts";
import type { Gesture } from "./store.ts";

export interface Source {
  /** The id of the box. Its error message has the id `ID-unread`. */
  id: string;
  /** Asks the library for the fields that a text stands for. */
  request(text: string): Request<"fen" | "regions">;
  /** `typing` is given if the text is still being typed. */
  accept(fields: Fields, typing?: Gesture): void;
}

export class Importer {
  readonly #source: Source;
  readonly #box: HTMLInputElement | HTMLTextAreaElement;
  readonly #queue = new WorkQueue();
  /** The board's own text. */
  #shown = "";
  /** Set from the first key until the user leaves the box. */
  #typing: Gesture | undefined;
  #isAccepting = false;

  constructor(source: Source) {
    this.#source = source;
    const box = byId(source.id);
    this.#box = box as HTMLInputElement | HTMLTextAreaElement;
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

  /** Whether the box has text that has not been applied. While it does, Ctrl+Z is the browser's. */
  get #isPending(): boolean {
    return this.#box.hasAttribute("data-pending");
  }

  #setPending(isPending: boolean, complaint = ""): void {
    this.#box.toggleAttribute("data-pending", isPending);
    this.#box.setAttribute("aria-invalid", String(complaint !== ""));
    setText(byId(`${this.#source.id}-unread`), complaint);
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
