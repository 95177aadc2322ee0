// Lists of squares in a field. The library validates them; the page only needs to know which no longer fit.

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
  const implied = kinds.length === 1 ? kinds[0]?.letter : null;
  return pieces.map(({ letter, square }) => (letter === implied ? square : `${letter}@${square}`)).join(",");
}

/** The number in a field, or null if it holds anything but digits. */
export function wholeNumber(text: string): bigint | null {
  return /^\s*\d+\s*$/.test(text) ? BigInt(text) : null;
}

/** A test for squares that are off a board with these sides, or null if they make no board. */
export function isOffBoard(rowsText: string, columnsText: string): ((entry: string) => boolean) | null {
  const rows = wholeNumber(rowsText);
  const columns = wholeNumber(columnsText);
  if (!rows || !columns) return null;
  return (entry) => {
    // A misspelt square stays in its field, where the library points it out.
    const square = coordinates(placedPiece(entry).square, rowsText);
    return square !== null && (square.row < 1n || square.row > rows || square.column > columns);
  };
}

/** A square's row and column, counted from 1 at the top left of a board with this many rows. */
export function coordinates(name: string, rows: string): { row: bigint; column: bigint } | null {
  const [, row, column] = /^(\d+):(\d+)$/.exec(name) ?? [];
  if (row && column) return { row: BigInt(row), column: BigInt(column) };
  const [, file, rank] = /^([a-z]+)(\d+)$/i.exec(name) ?? [];
  if (file && rank) return { row: BigInt(rows) + 1n - BigInt(rank), column: fileNumber(file) };
  return null;
}

/** The same entry with its square written as `ROW:COLUMN`, which does not move when rows are added at the bottom. */
export function countedFromTop(entry: string, rows: string): string {
  const { square } = placedPiece(entry);
  const found = coordinates(square, rows);
  return found && found.row > 0n ? entry.slice(0, -square.length) + `${found.row}:${found.column}` : entry;
}

/** a is 1, z is 26 and aa is 27. */
function fileNumber(file: string): bigint {
  return Array.from(file).reduce((number, letter) => number * LETTERS + BigInt(parseInt(letter, 36) - 9), 0n);
}
