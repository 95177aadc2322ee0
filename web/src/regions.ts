// Regions as the link has them: `AAB/ABB`, or `A,A,10/A,10,10` where a label is longer. The library validates them.

import { coordinates, squareList } from "./squares.ts";

/** The label of a square that is in no region. */
export const NO_REGION = ".";

/** The largest board, in squares, on which regions can be painted or resized. */
const MOST_SQUARES = 100 * 100;

interface Sides {
  rows: string;
  columns: string;
}

function cellsOf(regions: string): string[][] {
  if (regions === "") return [];
  return regions.split("/").map((row) => (regions.includes(",") ? row.split(",") : Array.from(row)));
}

function regionsOf(cells: string[][]): string {
  const labels = cells.flat();
  if (labels.every((label) => label === NO_REGION)) return "";
  const separator = labels.some((label) => label.length > 1) ? "," : "";
  return cells.map((row) => row.join(separator)).join("/");
}

export function sidesOfRegions(regions: string): Sides {
  const cells = cellsOf(regions);
  return { rows: String(cells.length), columns: String(cells[0]?.length ?? 0) };
}

/** The label of each square that is in a region. */
export function paintedSquares(regions: string): string[] {
  return cellsOf(regions).flatMap((row) => row.filter((label) => label !== NO_REGION));
}

/** Each region's label, once. */
export function labelsOf(regions: string): string[] {
  return [...new Set(paintedSquares(regions))];
}

export function canHaveRegions({ rows, columns }: Sides): boolean {
  return Number(rows) * Number(columns) <= MOST_SQUARES;
}

/** The label of a square such as a1, if the grid has that square. */
export function labelOn(name: string, regions: string): string | undefined {
  const cells = cellsOf(regions);
  const square = coordinates(name, String(cells.length));
  return square ? cells[Number(square.row) - 1]?.[Number(square.column) - 1] : undefined;
}

/** How many squares of the grid are neither in a region nor blocked. */
export function unpaintedSquares({ regions, block }: { regions: string; block: string }): number {
  const cells = cellsOf(regions);
  for (const name of squareList(block)) {
    const square = coordinates(name, String(cells.length));
    if (square) cells[Number(square.row) - 1]?.splice(Number(square.column) - 1, 1, "blocked");
  }
  return cells.flat().filter((label) => label === NO_REGION).length;
}

function gridOf(rows: number, columns: number, label: (row: number, column: number) => string | undefined): string {
  const rowOf = (row: number): string[] =>
    Array.from({ length: columns }, (_, column) => label(row, column) ?? NO_REGION);
  return regionsOf(Array.from({ length: rows }, (_, row) => rowOf(row)));
}

/** Lays the regions over those that were set aside, and cuts the result to these sides from its top left corner. */
export function resizeRegions(regions: string, setAside: string, sides: Sides): { inside: string; outside: string } {
  const layers = [cellsOf(regions), cellsOf(setAside)];
  const label = (row: number, column: number): string | undefined =>
    layers.map((cells) => cells[row]?.[column]).find((found) => found && found !== NO_REGION);
  const rows = canHaveRegions(sides) ? Number(sides.rows) : 0;
  const columns = Number(sides.columns);
  const allRows = Math.max(...layers.map((cells) => cells.length));
  const allColumns = Math.max(...layers.map((cells) => cells[0]?.length ?? 0));
  return {
    inside: gridOf(rows, columns, label),
    outside: gridOf(allRows, allColumns, (row, column) =>
      row < rows && column < columns ? undefined : label(row, column),
    ),
  };
}

/** The regions after one square is painted with this label. Rows and columns count from 0. */
export function painted(regions: string, sides: Sides, atRow: number, atColumn: number, label: string): string {
  const cells = cellsOf(regions);
  return gridOf(Number(sides.rows), Number(sides.columns), (row, column) =>
    row === atRow && column === atColumn ? label : cells[row]?.[column],
  );
}
