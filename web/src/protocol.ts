// The messages between the page and crates/knights-wasm. Whole numbers that may be large are decimal strings.

import type { Fields, Key, Question } from "./link.ts";
import type { Placed } from "./squares.ts";

/** A kind of piece. */
export interface Kind {
  /** Its name, or its moves. */
  piece: string;
  letter: string;
  shape: string;
  rides: boolean;
  /** How many there are, if it is part of an army. */
  number: string | null;
}

export interface Check {
  /** The usual spelling of each valid field of the problem. Beside an army, `k` and `piece` are empty. */
  values: Fields;
  /** A message for each field that cannot be read. */
  errors: Fields;
  /** A message for a field that can be read, but does not go with the others. */
  conflicts: Fields;
  /** The pieces that have a name. */
  pieces: Kind[];
  /** The kinds of piece in the question. */
  kinds: Kind[];
  /** The fields that the question's FEN stands for. */
  fromFen: Fields | null;
}

export interface Count {
  /** What was counted, such as "2 queens on 8×8, none attacking another". */
  caption: string;
  count: string;
  total: string | null;
  attacking: string | null;
  chance: { numerator: string; denominator: string; percent: string } | null;
  /** How many pieces there are, unless that is any number. */
  pieces: string | null;
  remark: string | null;
}

/** The state of a puzzle. A value that would take too long to find is null. */
export interface Verdict {
  /** Whether the placed pieces alone do all that is asked. */
  solved: boolean;
  /** How many solutions the puzzle has before any piece is placed. */
  solutions: "none" | "one" | "several" | null;
  /** Whether it has solutions, but none with all the placed pieces. */
  deadEnd: boolean;
  /** Under "as many as fit" or "as few as possible", during play: that number on the empty board. */
  best: string | null;
}

/** For each drawn square, how many of the ways to finish have a piece on it. */
export interface Hints {
  ways: string;
  squares: Hint[];
}

export interface Hint {
  ways: string;
  /** From 0 to 1. */
  share: number;
}

export interface Step {
  heading: string;
  text: string;
  equations: string[];
  /** Whether the drawing of the 2×3 and 3×2 blocks belongs here. */
  blocks: boolean;
  /** A small board, row by row, with the number of attacks from each square. It is empty in most steps. */
  cells: string[][];
  /** A small table whose first row is its header. It is empty in most steps. */
  table: string[][];
}

export interface Bar {
  count: string;
  /** Null for a count of 0. */
  log10: number | null;
}

export interface Term {
  negative: boolean;
  numerator: string;
  denominator: string;
  powers: number[];
}

/** A polynomial, and the sides for which it holds. */
export interface Case {
  variables: string[];
  validFrom: string[];
  remainders: { variable: string; divisor: number; remainder: number }[];
  sidesDiffer: boolean;
  /** How the rows must compare with the columns. */
  order: "≤" | "≥" | null;
  terms: Term[];
  text: string;
}

export interface Formula {
  caption: string;
  text: string;
  latex: string;
  python: string;
  cases: Case[];
}

export interface GeneratingFunction {
  caption: string;
  /** Such as `(1 + x)/(1 - x)^3`. */
  fraction: string;
  recurrence: string;
  validFrom: number;
  text: string;
  latex: string;
  python: string;
}

export interface Square {
  name: string;
  dark: boolean;
  free: boolean;
  /** How many squares the selected piece attacks from here; null if it cannot stand here, or rides too far to follow. */
  attacks: number | null;
  region: string | null;
}

export interface Figure {
  place: number;
  piece: string;
  shape: string;
  black: boolean;
}

/** Two pieces of which one attacks the other. Either may be out of view. */
export interface Clash {
  from: number | null;
  to: number | null;
  /** The move from one to the other, which may cross a joined edge. */
  down: number;
  right: number;
}

interface Attacks {
  places: number[];
  /** How many free, empty squares nothing attacks. */
  unattacked: string;
}

export interface Clashes {
  count: number;
  /** The first few pairs. */
  names: [string, string][];
  /** The pairs that are at least half in view. */
  drawn: Clash[];
}

/** What the placed pieces have yet to do under a covering rule, and where they exceed a quota. */
export interface Shortfall {
  unguardedPlaces: number[];
  unguarded: string;
  /** Such as "row 3" and "region B". */
  overfull: string[];
  /** The places of the pieces in those rows, columns and regions. */
  overfullPlaces: number[];
  /** The squares of the rows, columns and regions that have all their pieces. */
  fullPlaces: number[];
}

export interface Diagram {
  fen: string;
  svg: string;
}

/** A position. */
export interface Scene {
  size: number;
  /** The pieces in view. */
  figures: Figure[];
  /** The names of the first few squares. */
  names: string[];
  /** Null for a placement, and where rides are too long to follow. */
  attacks: Attacks | null;
  /** Null where `attacks` is, and where the rule allows attacks. */
  clashes: Clashes | null;
  /** Null on a large board. */
  diagram: Diagram | null;
}

/** The drawn part of a board. A place is an index into `squares`, which is in reading order. */
export interface Board {
  rowLabels: string[];
  columnLabels: string[];
  moreRows: boolean;
  moreColumns: boolean;
  squares: Square[];
  blocked: string[];
  placed: Placed[];
  kinds: Kind[];
  /** The letter of the kind that the next tap places. */
  hand: string;
  /** The placed pieces. */
  position: Scene;
  /** Null without a covering rule or a quota. */
  shortfall: Shortfall | null;
  /** The selected piece, alone on the square `at`. */
  pointer: Scene | null;
}

/** The most or the fewest pieces, with such a placement unless it is too large to build. */
export interface Optimum {
  pieces: string;
  scene: Scene | null;
}

export interface Results {
  check: Check;
  fen: Fields;
  regions: Fields;
  count: Count;
  verdict: Verdict;
  hints: Hints;
  explain: Step[];
  distribution: Bar[];
  formula: Formula;
  board: Board;
  generating: GeneratingFunction;
  fullest: Optimum | null;
  fewest: Optimum | null;
  placement: Scene | null;
  table: { caption: string; counts: string[]; last: string; whole: boolean };
  file: string;
}

export type Task = keyof Results;

export interface Request<T extends Task = Task> {
  task: T;
  question: Question;
  force?: boolean;
  format?: "csv" | "bfile";
}

export interface Failure {
  message: string;
  field?: Key | null;
  /** Each completes "Try …". */
  advice?: string[];
  forcible?: boolean;
}

export type Reply<T extends Task = Task> = { result: Results[T] } | { failure: Failure };

export interface ToWorker {
  module: WebAssembly.Module;
  request: Request;
}

export interface Progress {
  /** From 0 to 1, of the whole task or of the table's current row. */
  fraction: number;
  /** The side of that row; 0 outside a table. */
  side: number;
}

export type FromWorker<T extends Task = Task> = Reply<T> | { progress: Progress };
