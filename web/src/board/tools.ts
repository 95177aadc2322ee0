// What choosing a square does in each mode, and what Clear takes away.

import { byId, offer } from "../dom.ts";
import { type Fields, type Key, type Question, isTrue } from "../link.ts";
import type { Board, Square } from "../protocol.ts";
import { canHaveRegions, painted } from "../regions.ts";
import type { Gesture, Store } from "../store.ts";
import type { Draft } from "./draft.ts";
import { type Mode, modeOf } from "./mode.ts";

interface Tap {
  board: Board;
  draft: Draft;
  place: number;
  /** The label of the region that is being painted. */
  brush: string;
}

interface Tool {
  /** The move that a tap makes, if any. */
  use(square: Square, tap: Tap, question: Question): Fields | null;
  /** The field that the tool edits, and that Clear empties. */
  edits: Key;
}

/** A mode that shows placements has no tool, so that a stray tap loses nothing. */
const TOOLS: Partial<Record<Mode, Tool>> = {
  attacks: { use: inspect, edits: "at" },
  place: { use: placeOrLift, edits: "place" },
  blocked: { use: blockOrFree, edits: "block" },
  regions: { use: paint, edits: "regions" },
};

function inspect(square: Square, { board, place }: Tap): Fields | null {
  if (!square.free) return null;
  return { at: place === board.pointer?.figures[0]?.place ? "" : square.name };
}

function placeOrLift(square: Square, { draft }: Tap, question: Question): Fields | null {
  if (!draft.standsFor(question)) return null;
  if (draft.hasPieceOn(square.name)) return draft.lift(square.name);
  return square.free ? draft.put(square.name, question) : null;
}

function blockOrFree(square: Square, { draft }: Tap, question: Question): Fields | null {
  return draft.standsFor(question) ? draft.toggleBlocked(square.name) : null;
}

function paint(_: Square, { board, place, brush }: Tap, question: Question): Fields | null {
  if (!canHaveRegions(question)) return null;
  const columns = board.columnLabels.length;
  const regions = painted(question.regions, question, Math.floor(place / columns), place % columns, brush);
  return regions === question.regions ? null : { regions };
}

/** Makes the move that a tap stands for in the question's mode, if any. */
export function useTool(tap: Tap, store: Store, gesture?: Gesture): void {
  const tool = TOOLS[modeOf(store.question)];
  const square = tap.board.squares[tap.place];
  const move = square && tool?.use(square, tap, store.question);
  if (tool && move) store.change({ [tool.edits]: move[tool.edits] }, { also: move, gesture });
}

export function connectTools(store: Store): void {
  const clearable = (): Key | null => {
    const key = TOOLS[modeOf(store.question)]?.edits;
    return key && store.question[key] !== "" ? key : null;
  };
  byId("clear").addEventListener("click", () => {
    const key = clearable();
    if (key === "place") store.change({ place: "", hand: "" });
    else if (key) store.change({ [key]: "" });
  });
  byId("hints").addEventListener("click", () => store.change({ hints: String(!isTrue(store.question.hints)) }));

  let isPaintOffered = false;
  store.subscribe(() => {
    const { question } = store;
    const mode = modeOf(question);
    byId("play").dataset.mode = mode;
    byId("play").classList.toggle("has-tool", mode in TOOLS);
    offer(byId("clear"), { isUseful: clearable() !== null });
    byId("hints").setAttribute("aria-pressed", String(isTrue(question.hints)));
    // Once shown, Paint stays. Hiding it again would move the tool that the user has just chosen.
    if (mode === "regions" || question.regions) isPaintOffered ||= !question.stars;
    byId("paint-mode").hidden = !isPaintOffered && !question.stars;
  });
}
