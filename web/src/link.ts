// The question, and its form in the link's fragment. Published links must work for ever: see docs/page.md.

import { sidesOfRegions } from "./regions.ts";

/** Every key of the link, in the order written, with the value it has when left out. */
export const DEFAULTS = {
  rows: "8",
  columns: "8",
  // The library chooses: two, or any number under a rule or a quota.
  k: "",
  labelled: "false",
  piece: "knight",
  army: "",
  rule: "peaceful",
  cover: "",
  stars: "",
  "per-row": "",
  "per-column": "",
  "per-region": "",
  regions: "",
  wrap: "none",
  only: "",
  block: "",
  walls: "false",
  place: "",
  fen: "",
  "fen-fields": "",
  "up-to": "",
  mod: "",
  show: "attacks",
  hints: "false",
  at: "4:4",
  hand: "",
  placement: "1",
  seed: "",
  table: "8",
  formula: "rectangle",
  gf: "false",
  open: "",
};

export type Key = keyof typeof DEFAULTS;

/** The text of every field, just as it was typed. */
export type Question = Readonly<Record<Key, string>>;

/** The text of some fields. */
export type Fields = Partial<Record<Key, string>>;

export const KEYS = Object.keys(DEFAULTS) as Key[];

/** The keys that say what a placement must do, on a board of any size. */
const RULE_KEYS: readonly Key[] = ["piece", "army", "rule", "stars", "per-row", "per-column", "wrap", "only"];

/** The keys that the drawn board depends on. */
export const DRAWING_KEYS: readonly Key[] = [
  ...RULE_KEYS,
  "rows",
  "columns",
  "regions",
  "per-region",
  "block",
  "walls",
  "cover",
  "place",
];

/** The keys of a question that leaves the number of pieces open. A FEN is there only until it has been read. */
export const BOARD_KEYS: readonly Key[] = [...DRAWING_KEYS, "fen"];

/** The keys that hints and a puzzle's verdict depend on. */
export const PLAY_KEYS: readonly Key[] = [...BOARD_KEYS, "k"];

/** The keys that the list of placements depends on. */
export const LIST_KEYS: readonly Key[] = [...PLAY_KEYS, "up-to"];

/** The keys of this question's list. A star puzzle lists all its solutions, whichever stars are placed. */
export function listKeys({ stars }: Question): Key[] {
  return LIST_KEYS.filter((key) => key !== "place" || !stars);
}

/** The keys that a count depends on. All others only choose what is shown. */
export const PROBLEM_KEYS: readonly Key[] = [...LIST_KEYS, "labelled", "mod"];

/** The keys of a problem that mean the same on a board of any size. */
const FAMILY_KEYS: readonly Key[] = [...RULE_KEYS, "k", "labelled", "up-to"];

/** The keys of this question that apply to any board. Guarding every square does, but a list of squares does not. */
export function familyKeys({ cover }: Question): Key[] {
  return cover.trim().toLowerCase() === "all" ? [...FAMILY_KEYS, "cover"] : [...FAMILY_KEYS];
}

/** The keys that name squares of one board. */
export const BOARD_ONLY_KEYS = ["block", "place", "cover", "regions"] as const;

/** The keys that mean `true` when they stand alone. */
const FLAGS: readonly Key[] = ["labelled", "walls", "gf", "hints"];

export function isKey(name: string): name is Key {
  return Object.hasOwn(DEFAULTS, name);
}

/** Whether a flag is set, in any spelling that the library takes. */
export function isTrue(flag: string): boolean {
  return flag.trim().toLowerCase() === "true";
}

/** The fields with these keys. */
export function pick(question: Question, keys: readonly Key[]): Fields {
  return Object.fromEntries(keys.map((key) => [key, question[key]]));
}

/** The values that a link leaves out. Regions give the sides, and a position opens with the tool that places pieces. */
export function impliedBy({ place, fen, regions, stars }: Fields): Question {
  if (regions) return { ...DEFAULTS, ...sidesOfRegions(regions), show: "place" };
  if (place || fen) return { ...DEFAULTS, show: "place" };
  if (stars) return { ...DEFAULTS, show: "regions" };
  return DEFAULTS;
}

/** Reads a link. URLSearchParams cannot be used, since it would read the plus in `piece=1,2+0,1` as a space. */
export function fromFragment(fragment: string): Question {
  const given: Fields = {};
  for (const pair of fragment.replace(/^#/, "").split("&")) {
    const [name = "", ...value] = pair.split("=");
    const key = name === "labeled" ? "labelled" : name;
    if (!isKey(key)) continue;
    const standsAlone = FLAGS.includes(key) && value.length === 0;
    given[key] = standsAlone ? "true" : decode(value.join("="));
  }
  // Released links may mix cases in an army's letters, which the library refuses because it looks like two colours.
  given.army &&= given.army.replace(/(?<![a-z])[kqrbn]+(?![a-z])/gi, (letters) => letters.toUpperCase());
  return { ...impliedBy(given), ...given };
}

export function toFragment(question: Question): string {
  const implied = impliedBy(question);
  const keys = KEYS.filter((key) => key === "rows" || key === "columns" || question[key] !== implied[key]);
  return `#${keys.map((key) => `${key}=${encode(question[key])}`).join("&")}`;
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // A stray % stays in the field, where the library will point it out.
    return text;
  }
}

function encode(text: string): string {
  return encodeURIComponent(text.toWellFormed()).replace(/%2B|%2C|%3A|%40|%2F/g, decodeURIComponent);
}
