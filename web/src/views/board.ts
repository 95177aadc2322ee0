// What the board shows and what a click on it does: attacks, blocking, a fullest placement or the list of them.

import { type Child, byId, html } from "../dom.ts";
import type { Change } from "../form.ts";
import { BOARD_KEYS, type Question } from "../link.ts";
import { numeral } from "../numeral.ts";
import { Panel } from "../panel.ts";
import type { Board, Placement, Results } from "../protocol.ts";
import { counted, inflected, pieceNoun } from "../words.ts";
import { Grid } from "./grid.ts";

/** The values of `show` under which a click blocks a square. Under any other it puts a piece down. */
const BLOCKING = ["blocked", "fullest", "placements"];

type Panels = [Panel<"board">, Panel<"fullest">, Panel<"placement">];

export function boardPanels(current: () => Question, change: Change): Panels {
  const view = new BoardView(current, change);
  const clear = (): void => view.clearPlacement();
  return [
    new Panel({
      root: byId("board-caption"),
      task: "board",
      keys: [...BOARD_KEYS, "at", "show"],
      render: (board, question) => view.showBoard(board, question),
      clear: () => byId("board").classList.add("stale"),
    }),
    new Panel({
      root: byId("fullest"),
      task: "fullest",
      keys: BOARD_KEYS,
      wanted: ({ show }) => show === "fullest",
      render: (fullest, question) => view.showFullest(fullest, question),
      clear,
    }),
    new Panel({
      root: byId("placements"),
      task: "placement",
      keys: [...BOARD_KEYS, "k", "placement"],
      wanted: ({ show }) => show === "placements",
      render: (listed, question) => view.showListed(listed, question),
      clear,
    }),
  ];
}

class BoardView {
  readonly #current: () => Question;
  readonly #change: Change;
  readonly #grid = new Grid(byId("board"), (place) => this.#choose(place));
  #drawn: { board: Board; question: Question } | null = null;
  #placed: number[] = [];
  /** The blocked squares, with any clicks that the library has not yet seen, and the field's text for them. */
  #blocked = { names: new Set<string>(), text: "" };
  #neighbours: Record<"previous" | "next", string | null> = { previous: null, next: null };

  constructor(current: () => Question, change: Change) {
    this.#current = current;
    this.#change = change;
    for (const way of ["previous", "next"] as const) {
      byId(way).addEventListener("click", () => {
        const placement = this.#neighbours[way];
        if (placement !== null) change({ placement });
      });
    }
  }

  showBoard(board: Board, question: Question): Child[] {
    this.#drawn = { board, question };
    this.#blocked = { names: new Set(board.blocked), text: question.block };
    this.#draw();
    byId("board").classList.remove("stale");
    const size = `${board.rowLabels.length} × ${board.columnLabels.length}`;
    const isCorner = board.moreRows || board.moreColumns;
    return [
      isCorner && html("p", { class: "hint" }, `Too large to draw: this is its top left corner, ${size}.`),
      question.show === "blocked" && sentence(html("b", {}, counted(board.blocked.length, "square")), " blocked."),
      !BLOCKING.includes(question.show) && attackSentence(board, pieceNoun(question)),
    ];
  }

  showFullest({ max, placement }: Results["fullest"], question: Question): Child[] {
    this.#place(placement?.places ?? []);
    const most = html("b", {}, html("span", { id: "max" }, numeral(max)), ` ${inflected(pieceNoun(question), max)}`);
    return [sentence("There is room for at most ", most, placement ? "." : ", too many to lay out here.")];
  }

  showListed(listed: Results["placement"], { labelled }: Question): Child[] {
    this.#place(listed?.placement.places ?? []);
    this.#setNeighbours(listed?.previous ?? null, listed?.next ?? null);
    if (!listed) return [sentence("There is no such placement on this board.")];
    const title = html("b", {}, `Placement ${listed.number}`, listed.next === null && ", the last");
    const names = html("span", { id: "squares" }, squareNames(listed.placement));
    return [sentence(title, ": ", names, labelled === "true" && " (in any order)")];
  }

  clearPlacement(): void {
    this.#place([]);
    this.#setNeighbours(null, null);
  }

  #setNeighbours(previous: string | null, next: string | null): void {
    this.#neighbours = { previous, next };
    // Not `disabled`, which would drop the focus.
    byId("previous").setAttribute("aria-disabled", String(previous === null));
    byId("next").setAttribute("aria-disabled", String(next === null));
  }

  #place(places: number[]): void {
    this.#placed = places;
    this.#draw();
  }

  #draw(): void {
    if (!this.#drawn) return;
    const { board, question } = this.#drawn;
    const marks = { piece: pieceNoun(question), pieces: this.#placed, targets: [] };
    const pointer = BLOCKING.includes(question.show) ? null : board.piece;
    const shown = pointer ? { ...marks, pieces: [pointer.place], targets: pointer.targets } : marks;
    this.#grid.draw(board, shown, question.wrap);
  }

  #choose(place: number): void {
    const board = this.#drawn?.board;
    const square = board?.squares[place];
    if (!board || !square) return;
    const { show, block } = this.#current();
    if (!BLOCKING.includes(show)) {
      if (square.attacks !== null) this.#change({ at: place === board.piece?.place ? "" : square.name });
      return;
    }
    // Text that was typed and has not been read, perhaps for an error in it, must not be overwritten.
    if (block.trim() !== this.#blocked.text) return;
    const { names } = this.#blocked;
    if (!names.delete(square.name)) names.add(square.name);
    this.#blocked.text = [...names].join(",");
    this.#change({ block: this.#blocked.text });
  }
}

function sentence(...children: Child[]): HTMLElement {
  return html("p", {}, ...children);
}

function attackSentence({ piece, squares }: Board, noun: string): HTMLElement {
  const square = piece && squares[piece.place];
  if (!square) return sentence(`Choose a square to put a ${noun} on it.`);
  const attacked = html("b", { class: "attacks" }, counted(square.attacks ?? 0, "square"));
  const left = html("b", { id: "left" }, numeral(piece.left));
  return sentence(`The ${noun} on ${square.name} attacks `, attacked, ", leaving ", left, " for the second.");
}

function squareNames({ size, names }: Placement): string {
  if (size === 0) return "the empty board";
  return names.join(" ") + (size > names.length ? ` and ${size - names.length} more` : "");
}
