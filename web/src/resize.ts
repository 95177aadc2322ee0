// Squares that do not fit a smaller board are set aside until it grows again. Typing 12, for one, passes through 1.

import type { Fields } from "./link.ts";
import { resizeRegions, sidesOfRegions } from "./regions.ts";
import { countedFromTop, isOffBoard, squareList } from "./squares.ts";
import type { State } from "./store.ts";

/** The keys whose values are lists of squares. */
export const SQUARE_KEYS = ["block", "place", "cover"] as const;

/** The part of each field that is off the board. In `regions`, the squares that are on the board have no region. */
export type SetAside = Readonly<Record<(typeof SQUARE_KEYS)[number] | "regions", string>>;

export const NOTHING_ASIDE: SetAside = { block: "", place: "", cover: "", regions: "" };

/** Fits the fields to the question's sides. A field that was `given` with the sides replaces what was set aside. */
export function fitToSides(state: State, given: Fields): State {
  const isOff = isOffBoard(state.question.rows, state.question.columns);
  if (!isOff) return state;
  const question = { ...state.question };
  const setAside = { ...state.setAside };

  // Regions stay at the top of the board, but a name such as a1 counts from the bottom.
  const gridRows = sidesOfRegions(question.regions).rows;
  const wouldSlide = question.regions !== "" && Number(gridRows) !== Number(question.rows);
  for (const key of SQUARE_KEYS) {
    if (key in given) {
      setAside[key] = "";
      continue;
    }
    const written = squareList(question[key]);
    const kept = wouldSlide ? written.map((entry) => countedFromTop(entry, gridRows)) : written;
    const all = [...new Set([...kept, ...squareList(setAside[key])])];
    setAside[key] = all.filter(isOff).join(",");
    const fitting = all.filter((entry) => !isOff(entry)).join(",");
    if (fitting !== written.join(",")) question[key] = fitting;
  }

  if ("regions" in given) {
    setAside.regions = "";
  } else if (question.regions || setAside.regions) {
    const { inside, outside } = resizeRegions(question.regions, setAside.regions, question);
    question.regions = inside;
    setAside.regions = outside;
  }
  return { question, setAside };
}
