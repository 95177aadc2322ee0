// The board as an SVG grid.

import { type Child, fill, svg } from "../dom.ts";
import type { Question } from "../link.ts";
import type { Board } from "../protocol.ts";
import { CELL } from "../shapes.ts";
import { Cell } from "./cell.ts";
import { clashLines, regionBorders } from "./lines.ts";
import type { Marks } from "./marks.ts";

/** A board narrower than this is centred, so that its squares are not stretched. */
const LEAST_SPAN = 6;

/** The room for the labels, as a part of the longer side. */
const MARGIN = 0.07;

/** The width, in squares, of the fade at an edge where the board continues. */
const FADE = 1.5;

export class Grid {
  readonly root: HTMLElement;
  #cells: Cell[] = [];
  readonly #clashes = svg("svg", { class: "clashes" });
  readonly #borders = svg("path", { class: "borders" });
  #columns = 1;
  #layout = "";
  /** The drawing's width in its own units. */
  #width = 0;

  constructor(root: HTMLElement) {
    this.root = root;
    new ResizeObserver(() => this.#measure()).observe(root);
  }

  get columns(): number {
    return this.#columns;
  }

  get size(): number {
    return this.#cells.length;
  }

  /** The place of the square that this node is part of. */
  placeOf(node: EventTarget | null): number | null {
    const place = this.#cells.findIndex(({ element }) => node instanceof Node && element.contains(node));
    return place < 0 ? null : place;
  }

  focus(place: number, options?: FocusOptions): void {
    const cell = this.#cells[place];
    if (!cell) return;
    this.#setTabStop(place);
    cell.element.focus(options);
  }

  /** Empties every square and its label, until the next `draw`. */
  blank(): void {
    fill(this.#clashes, []);
    this.#borders.removeAttribute("d");
    for (const cell of this.#cells) cell.blank();
  }

  draw(board: Board, marks: Marks, { wrap }: Question): void {
    const { cells, clashes } = marks;
    const focused = this.placeOf(document.activeElement);
    // The cells are rebuilt only if the size has changed, so that the focus stays where it was.
    const layout = JSON.stringify([board.rowLabels, board.columnLabels, board.moreRows, board.moreColumns]);
    if (layout !== this.#layout) {
      this.#layout = layout;
      this.#build(board);
      if (focused !== null) this.focus(Math.min(focused, this.size - 1), { preventScroll: true });
    }
    this.root.dataset.wrap = wrap;
    cells.forEach((cell, place) => this.#cells[place]?.show(cell, marks));
    const lines = clashes.flatMap((clash) => clashLines(clash, this.#columns));
    fill(this.#clashes, lines);
    this.#borders.setAttribute("d", regionBorders(board));
    if (focused === null) {
      const firstPiece = cells.findIndex(({ figure, isBackground }) => figure && !isBackground);
      this.#setTabStop(Math.max(firstPiece, 0));
    }
  }

  /** Tells CSS how many of the drawing's units make a pixel, so that its text has a least size. */
  #measure(): void {
    this.root.style.setProperty("--pixel", String(this.#width / Math.max(this.root.clientWidth, 1)));
  }

  #build(board: Board): void {
    const { rowLabels, columnLabels } = board;
    const rows = rowLabels.map((_, row) => columnLabels.map((_, column) => new Cell(row, column)));
    this.#cells = rows.flat();
    this.#columns = columnLabels.length;
    const grid = svg(
      "g",
      { role: "grid", "aria-label": "Board", "aria-describedby": "board-keys paint-keys" },
      ...rows.map((cells) => svg("g", { role: "row" }, ...cells.map(({ element }) => element))),
    );

    const width = columnLabels.length * CELL;
    const height = rowLabels.length * CELL;
    const span = Math.max(width, height, LEAST_SPAN * CELL);
    const margin = span * MARGIN;
    // This cuts the lines of clashes off at the edges.
    this.#clashes.setAttribute("width", String(width));
    this.#clashes.setAttribute("height", String(height));
    const over = [...edges(board, width, height), this.#borders, this.#clashes, ...labels(board, height, margin)];
    const frame = svg("g", { class: "frame", "aria-hidden": "true" }, ...over);

    this.#width = span + margin * 1.2;
    const viewBox = [-margin - (span - width) / 2, -margin / 6, this.#width, height + margin * 1.2].join(" ");
    fill(this.root, [svg("svg", { viewBox, role: "none" }, grid, frame)]);
    this.#measure();
  }

  /** The board is one stop for the Tab key: the first piece, until another square is visited. */
  #setTabStop(place: number): void {
    this.#cells.forEach(({ element }, index) => (element.tabIndex = index === place ? 0 : -1));
  }
}

/** A line where the board ends, and a fade where it goes on. */
function edges({ moreRows, moreColumns }: Board, width: number, height: number): Child[] {
  const edge = (side: string, d: string): SVGElement => svg("path", { class: `edge ${side}`, d });
  const fade = (id: string, x: number, y: number): SVGElement =>
    svg("rect", { fill: `url(#${id})`, x, y, width: width - x + 1, height: height - y + 1 });
  return [
    moreColumns && fade("fade-right", width - FADE * CELL, 0),
    moreRows && fade("fade-down", 0, height - FADE * CELL),
    edge("left-right", `M0 0V${height}${moreColumns ? "" : `M${width} 0V${height}`}`),
    edge("top-bottom", `M0 0H${width}${moreRows ? "" : `M0 ${height}H${width}`}`),
  ];
}

function labels({ rowLabels, columnLabels }: Board, height: number, margin: number): SVGElement[] {
  const distance = margin * 0.55;
  return [
    ...rowLabels.map((text, row) => svg("text", { x: -distance, y: (row + 0.5) * CELL }, text)),
    ...columnLabels.map((text, column) => svg("text", { x: (column + 0.5) * CELL, y: height + distance }, text)),
  ];
}
