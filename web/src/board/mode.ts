// The switch above the board.

import type { Question } from "../link.ts";

/** The values of the link's `show`. */
const MODES = ["attacks", "place", "blocked", "regions", "placements", "fullest", "fewest"] as const;

export type Mode = (typeof MODES)[number];

export function modeOf({ show }: Question): Mode {
  return MODES.find((mode) => mode === show) ?? "attacks";
}

export function showsHints(question: Question): boolean {
  return ["place", "regions"].includes(modeOf(question));
}
