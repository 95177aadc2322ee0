// The messages between the page and crates/knights-wasm. Whole numbers that may be large are decimal strings.

import type { Key, Question } from "./link.ts";

export interface Check {
  /** The usual spelling of each valid field of the problem. */
  values: Partial<Question>;
  errors: Partial<Question>;
  /** The pieces that have a name. */
  pieces: string[];
}

export interface Count {
  count: string;
  total: string | null;
  attacking: string | null;
  chance: { numerator: string; denominator: string; percent: string } | null;
}

export interface Step {
  heading: string;
  text: string;
  equations: string[];
  /** Whether the drawing of the 2×3 and 3×2 blocks belongs here. */
  blocks: boolean;
}

export interface Bar {
  count: string;
  log10: number;
}

export interface Term {
  negative: boolean;
  numerator: string;
  denominator: string;
  powers: number[];
}

export interface Formula {
  text: string;
  latex: string;
  variables: string[];
  validFrom: string[];
  terms: Term[];
}

export interface Square {
  name: string;
  dark: boolean;
  /** How many squares a piece here attacks; null if the square takes no piece. */
  attacks: number | null;
}

/** The drawn part of a board. A place is an index into `squares`, which is in reading order. */
export interface Board {
  rowLabels: string[];
  columnLabels: string[];
  moreRows: boolean;
  moreColumns: boolean;
  squares: Square[];
  blocked: string[];
  piece: { place: number; targets: number[]; left: string } | null;
}

export interface Placement {
  size: number;
  places: number[];
  /** The names of the first few squares. */
  names: string[];
}

export interface Results {
  check: Check;
  count: Count;
  explain: Step[];
  distribution: Bar[];
  formula: Formula;
  board: Board;
  fullest: { max: string; placement: Placement | null };
  placement: { number: string; previous: string | null; next: string | null; placement: Placement } | null;
  table: { counts: string[]; last: string; whole: boolean };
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

export type FromWorker<T extends Task = Task> = Reply<T> | { progress: number };
