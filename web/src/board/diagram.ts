// The position on the board as FEN and SVG, and a box for pasting a FEN.

import { copyButton } from "../copy.ts";
import { button, byId, fill, html } from "../dom.ts";
import { Importer } from "../importer.ts";
import type { Diagram, Scene } from "../protocol.ts";
import { isDoubleClick, save } from "../save.ts";
import type { Store } from "../store.ts";

export class DiagramSection {
  readonly #store: Store;
  readonly #importer: Importer;
  readonly #buttons = [
    copyButton("Copy FEN", () => this.#diagram?.fen ?? ""),
    button("Download SVG", () => this.#download()),
  ];
  readonly #tooLarge = html("span", { class: "hint" }, "This board is too large to export from the page.");
  #diagram: Diagram | null = null;

  constructor(store: Store, showBoard: () => void) {
    this.#store = store;
    this.#importer = new Importer({
      id: "fen",
      request: (fen) => ({ task: "fen", question: { ...store.question, fen } }),
      accept: ({ rows, columns, block, place, ...also }) => {
        showBoard();
        store.change({ rows, columns, block, place, fen: "", hand: "", show: "place" }, { also });
      },
    });
    fill(byId("diagram"), [...this.#buttons, this.#tooLarge]);
    this.show(null);
    store.subscribe(() => {
      if (store.question.fen) this.#importer.show(store.question.fen);
    });
    byId("fen").addEventListener("input", () => {
      if (store.question.fen) store.change({ fen: "" });
    });
  }

  /** `scene` is null while there is no position to export. */
  show(scene: Scene | null): void {
    this.#diagram = scene?.diagram ?? null;
    if (!this.#store.question.fen) this.#importer.show(this.#diagram?.fen ?? "");
    for (const button of this.#buttons) button.hidden = this.#diagram === null;
    this.#tooLarge.hidden = scene === null || this.#diagram !== null;
  }

  #download(): void {
    const svg = this.#diagram?.svg;
    if (svg && !isDoubleClick(svg)) save(svg, "position.svg", "image/svg+xml");
  }
}
