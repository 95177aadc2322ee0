// Lists of squares in a field. The library judges them; the page only needs to know which no longer fit.

import { wholeNumber } from "./link.ts";

const LETTERS = 26n;

export interface Placed {
  square: string;
  letter: string;
}

export function squareList(text: string): string[] {
  // The library reads `Q @ d4` and `3 : 4` as one item each.
  return text
    .replace(/\s*([:@])\s*/g, "$1")
    .split(/[\s,]+/)
    .filter((name) => name !== "");
}

/** The letter of a placed piece such as `Q@d4`, if it has one, and its square. */
export function placedPiece(name: string): { letter: string | null; square: string } {
  const at = name.indexOf("@");
  return { letter: at < 0 ? null : name.slice(0, at), square: name.slice(at + 1) };
}

export function isPawn(letter: string | null): boolean {
  return letter?.toUpperCase() === "P";
}

/** As in a FEN, a small letter is a black piece. */
export function isBlack(letter: string | null): boolean {
  return letter !== null && letter !== letter.toUpperCase();
}

/** A list of placed pieces. Where there is only one kind, its white pieces need no letter. */
export function placeField(pieces: readonly Placed[], kinds: readonly { letter: string }[]): string {
  const unsaid = kinds.length === 1 ? kinds[0]?.letter : null;
  return pieces.map(({ letter, square }) => (letter === unsaid ? square : `${letter}@${square}`)).join(",");
}

/** A test for squares beyond a board of these sides, or null if they make no board. A misspelt square is not beyond. */
export function isOffBoard(rowsText: string, columnsText: string): ((name: string) => boolean) | null {
  const rows = wholeNumber(rowsText);
  const columns = wholeNumber(columnsText);
  if (!rows || !columns) return null;
  return (entry) => {
    const reach = reachOf(placedPiece(entry).square);
    return reach !== null && (reach.rows > rows || reach.columns > columns);
  };
}

/** The smallest board that has this square. */
function reachOf(name: string): { rows: bigint; columns: bigint } | null {
  const [, row, column] = /^(\d+):(\d+)$/.exec(name) ?? [];
  if (row && column) return { rows: BigInt(row), columns: BigInt(column) };
  const [, file, rank] = /^([a-z]+)(\d+)$/i.exec(name) ?? [];
  if (file && rank) return { rows: BigInt(rank), columns: fileNumber(file) };
  return null;
}

/** a is 1, z is 26 and aa is 27. */
function fileNumber(file: string): bigint {
  return Array.from(file).reduce((number, letter) => number * LETTERS + BigInt(parseInt(letter, 36) - 9), 0n);
}
