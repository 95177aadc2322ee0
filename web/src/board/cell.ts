// One square of the board, with its label for screen readers.

import { type Child, fill, svg } from "../dom.ts";
import type { Figure } from "../protocol.ts";
import { CELL, pieceShape } from "../shapes.ts";
import { abridged, counted, inflected, noun } from "../words.ts";
import type { CellMarks, HintMark, Marks } from "./marks.ts";

const MIDDLE = CELL / 2;

const CROSS = "M38 38l24 24m0-24L38 62";
const BRICKS = "M0 0H100M0 33H100M0 67H100M50 0V33M25 33V67M75 33V67M50 67V100";
const STAR = "M50 18l9 22 24 2-18 15 6 24-21-13-21 13 6-24-18-15 24-2z";

export class Cell {
  readonly element: SVGElement;
  /** Only the marks are replaced. The square under them stays, since a click is lost if its node is removed mid-press. */
  readonly #marks = svg("g", { class: "marks" });

  constructor(row: number, column: number) {
    const ground = svg("rect", { class: "square", width: CELL, height: CELL });
    const ring = svg("rect", { class: "ring", x: 4, y: 4, width: CELL - 8, height: CELL - 8, rx: 4 });
    const transform = `translate(${column * CELL} ${row * CELL})`;
    this.element = svg("g", { role: "gridcell", tabindex: -1, transform }, ground, this.#marks, ring);
  }

  blank(): void {
    const { element } = this;
    element.setAttribute("aria-label", element.dataset.name ?? "");
    element.setAttribute("class", element.classList.contains("dark") ? "dark" : "light");
    fill(this.#marks, []);
  }

  show(marks: CellMarks, { hasBlack, hasWalls }: Marks): void {
    const { element } = this;
    const { name } = marks.square;
    element.dataset.name = name;
    element.setAttribute("aria-label", label(marks, hasBlack));
    element.setAttribute("class", classes(marks));
    element.style.setProperty("--heat", String(marks.heat ?? 0));
    element.style.setProperty("--region", marks.regionColour ?? "");
    fill(this.#marks, shapes(marks, hasWalls));
  }
}

function label(marks: CellMarks, hasBlack: boolean): string {
  const { square, figure, fault, attacks, hint } = marks;
  const parts = [square.name];
  if (square.region !== null) parts.push(`region ${square.region}`);
  if (figure) parts.push((marks.isBackground ? "placed " : "") + figureName(figure, hasBlack));
  if (fault) parts.push(fault);
  if (marks.isAttacked) parts.push("attacked");
  if (marks.isFull) parts.push("row, column or region is full");
  if (marks.isUnguarded) parts.push("unguarded");
  if (!square.free) parts.push(marks.isBlocked ? "blocked" : "the other colour");
  if (attacks !== undefined) parts.push(`attacks ${counted(attacks, "square")}`);
  if (hint) parts.push(hintInWords(hint));
  return parts.join(", ");
}

function figureName({ piece, shape, black }: Figure, hasBlack: boolean): string {
  if (shape === "star") return shape;
  // A pawn's name has its colour already.
  if (!hasBlack || piece.endsWith("pawn")) return noun(piece);
  return `${black ? "black" : "white"} ${noun(piece)}`;
}

function hintInWords({ kind, ways }: HintMark): string {
  if (kind === "forced") return "forced";
  if (kind === "dead") return "ruled out";
  return `in ${abridged(ways)} ${inflected("way", ways)}`;
}

function classes(marks: CellMarks): string {
  const { square, figure } = marks;
  const applies = {
    dark: square.dark,
    light: !square.dark,
    shaded: marks.heat !== undefined,
    region: square.region !== null,
    hinted: marks.hint,
    blocked: marks.isBlocked,
    unused: !square.free && !marks.isBlocked,
    attacked: marks.isAttacked,
    faulty: marks.fault,
    background: marks.isBackground,
    black: figure?.black,
    white: figure?.black === false,
  };
  return Object.entries(applies)
    .flatMap(([name, holds]) => (holds ? name : []))
    .join(" ");
}

function shapes(marks: CellMarks, hasWalls: boolean): Child[] {
  const { square, figure, attacks, hint } = marks;
  if (marks.isBlocked) {
    return [
      svg("path", { class: "obstacle", d: hasWalls ? BRICKS : CROSS }),
      marks.isUnguarded ? unguardedMark(true) : null,
    ];
  }
  const text = (content: string): SVGElement => svg("text", { x: MIDDLE, y: MIDDLE }, content);
  const drawn: Child[] = [];
  // A disc with a number in it is larger than a dot.
  if (marks.isAttacked) drawn.push(svg("circle", { cx: MIDDLE, cy: MIDDLE, r: attacks === undefined ? 11 : 29 }));
  if (marks.isFull) drawn.push(svg("circle", { class: "full", cx: MIDDLE, cy: MIDDLE, r: 6 }));
  if (marks.isUnguarded) drawn.push(unguardedMark(Boolean(figure ?? hint)));

  if (figure) drawn.push(pieceShape(figure.shape));
  else if (attacks !== undefined) drawn.push(text(String(attacks)));
  else if (hint?.kind === "possible") drawn.push(text(hint.text));
  else if (hint?.kind === "forced") drawn.push(svg("path", { class: "forced", d: STAR }));
  else if (hint?.kind === "dead") drawn.push(svg("path", { class: "dead", d: CROSS }));
  if (marks.showsRegionLabel) drawn.push(svg("text", { class: "region-label", x: 9, y: 7 }, square.region));
  return drawn;
}

/** A ring, which moves to a corner if the middle is taken. */
function unguardedMark(isMiddleTaken: boolean): SVGElement {
  const ring = isMiddleTaken ? { cx: 83, cy: 17, r: 8 } : { cx: MIDDLE, cy: MIDDLE, r: 12 };
  return svg("circle", { class: "unguarded", ...ring });
}
