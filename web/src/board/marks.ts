// What each square of the board shows.

import type { Question } from "../link.ts";
import type { Board, Clash, Figure, Hint, Hints, Scene, Square } from "../protocol.ts";
import { isCovering } from "../words.ts";
import { modeOf, showsHints } from "./mode.ts";
import { coloursOf } from "./palette.ts";

/** Counts of up to this many digits fit a square. Beyond it, hints are percentages. */
const MOST_HINT_DIGITS = 3;

export interface HintMark {
  kind: "forced" | "dead" | "possible";
  /** What is written on the square. */
  text: string;
  /** The exact number of ways. */
  ways: string;
}

export interface CellMarks {
  square: Square;
  isBlocked: boolean;
  figure?: Figure;
  /** Whether the figure is a placed piece that is dimmed while another piece is inspected. */
  isBackground?: boolean;
  isAttacked?: boolean;
  isUnguarded?: boolean;
  /** Whether the row, column or region already has all its pieces. */
  isFull?: boolean;
  /** What is wrong with the figure, in words. */
  fault?: string;
  /** How many squares the selected piece attacks from here. */
  attacks?: number;
  hint?: HintMark;
  /** How strongly the square is shaded, from 0 to 1. */
  heat?: number;
  regionColour?: string;
  showsRegionLabel?: boolean;
}

export interface Marks {
  cells: CellMarks[];
  clashes: Clash[];
  /** Whether the pieces are of two colours. */
  hasBlack: boolean;
  hasWalls: boolean;
}

/** `scene` is the position that the mode shows. */
export function marksOf(board: Board, scene: Scene | null, hints: Hints | null, question: Question): Marks {
  const mode = modeOf(question);
  const isInspecting = scene !== null && scene === board.pointer;
  const blocked = new Set(board.blocked);
  const cells = board.squares.map((square): CellMarks => ({ square, isBlocked: blocked.has(square.name) }));
  markRegions(cells, question);
  const mark = (places: readonly (number | null)[], marks: Partial<CellMarks>): void => {
    for (const place of places) Object.assign(cells[place ?? -1] ?? {}, marks);
  };

  if (isInspecting) for (const figure of board.position.figures) mark([figure.place], { figure, isBackground: true });
  for (const figure of scene?.figures ?? []) mark([figure.place], { figure, isBackground: false });

  // Under a covering rule it is the squares still to be guarded that matter.
  const showsAttacked = isInspecting || (mode === "place" && !isCovering(question) && !hints);
  if (showsAttacked) mark(scene?.attacks?.places ?? [], { isAttacked: true });

  const clashes = mode === "place" ? (scene?.clashes?.drawn ?? []) : [];
  if (mode === "place") {
    mark(board.shortfall?.unguardedPlaces ?? [], { isUnguarded: true });
    mark(board.shortfall?.overfullPlaces ?? [], { fault: "one too many" });
    if (!hints) mark(board.shortfall?.fullPlaces ?? [], { isFull: true });
    for (const { from, to } of clashes) mark([from, to], { fault: "in a clash" });
  }
  for (const cell of cells) {
    if (cell.figure) cell.isAttacked = false;
    if (cell.figure || cell.isAttacked || !cell.square.free) cell.isFull = false;
    if (cell.figure && !cell.square.free) cell.fault = "misplaced";
  }

  if (mode === "attacks" || mode === "blocked") shadeByAttacks(cells);
  if (showsHints(question) && hints) shadeByHints(cells, hints);
  return { cells, clashes, hasBlack: cells.some(({ figure }) => figure?.black), hasWalls: question.walls === "true" };
}

/** Every square shows its region's label while painting. Otherwise only the region's first square does. */
function markRegions(cells: CellMarks[], question: Question): void {
  const colours = coloursOf(question);
  const labelled = new Set<string>();
  for (const cell of cells) {
    const { region } = cell.square;
    if (region === null || cell.isBlocked) continue;
    cell.regionColour = colours.get(region);
    cell.showsRegionLabel = modeOf(question) === "regions" || !labelled.has(region);
    labelled.add(region);
  }
}

function shadeByAttacks(cells: CellMarks[]): void {
  const numbers = cells.flatMap(({ square }) => square.attacks ?? []);
  const least = Math.min(...numbers);
  const most = Math.max(...numbers);
  for (const cell of cells) {
    cell.attacks = cell.square.attacks ?? undefined;
    cell.heat = most > least ? ((cell.attacks ?? least) - least) / (most - least) : 0.5;
  }
}

function shadeByHints(cells: CellMarks[], hints: Hints): void {
  const isOpen = (cell: CellMarks): boolean => cell.square.free && !cell.figure;
  const shares = cells.map((cell, place) => (isOpen(cell) ? (hints.squares[place]?.share ?? 0) : 0));
  const most = Math.max(...shares);
  for (const [place, cell] of cells.entries()) {
    const hint = hints.squares[place];
    cell.heat = most > 0 ? (shares[place] ?? 0) / most : 0;
    if (hint && isOpen(cell)) cell.hint = hintMark(hint, hints);
  }
}

export function areHintsPercentages({ ways }: Hints): boolean {
  return ways.length > MOST_HINT_DIGITS;
}

function hintMark({ ways, share }: Hint, hints: Hints): HintMark {
  if (ways === "0") return { kind: "dead", text: "", ways };
  if (ways === hints.ways) return { kind: "forced", text: "", ways };
  return { kind: "possible", text: areHintsPercentages(hints) ? percentage(share) : ways, ways };
}

/** Never rounds to 0% or 100%, which are kept for squares that are ruled out or forced. */
function percentage(share: number): string {
  const rounded = Math.round(100 * share);
  if (rounded === 0) return "<1%";
  if (rounded === 100) return ">99%";
  return `${rounded}%`;
}
