// The question, and the only place where it changes. Each action is one step of the history.

import { DEFAULTS, type Fields, KEYS, type Key, LIST_KEYS, type Question } from "./link.ts";
import { NOTHING_ASIDE, type SetAside, fitToSides } from "./resize.ts";

/** Changes that share a gesture, such as the keys of one word or the squares of one stroke, are one action. */
export type Gesture = symbol;

interface Details {
  /** Other fields that the action has to change. The user is told about them. */
  also?: Fields;
  gesture?: Gesture;
}

export interface State {
  question: Question;
  setAside: SetAside;
}

/** A field that the last action changed, although the user did not touch it. */
export interface SideEffect {
  key: Key;
  before: string;
  after: string;
}

export class Store {
  #state: State;
  #sideEffects: SideEffect[] = [];
  readonly #past: (State & { gesture?: Gesture })[] = [];
  readonly #future: State[] = [];
  readonly #listeners: (() => void)[] = [];

  constructor(question: Question) {
    this.#state = { question, setAside: NOTHING_ASIDE };
  }

  get question(): Question {
    return this.#state.question;
  }

  get setAside(): SetAside {
    return this.#state.setAside;
  }

  get sideEffects(): readonly SideEffect[] {
    return this.#sideEffects;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  subscribe(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** Replaces the whole question, as a link does. */
  open(question: Question): void {
    this.#commit({ question, setAside: NOTHING_ASIDE });
  }

  /** Replaces a link's FEN with the fields that it stands for. This completes `open`, so it is not a step. */
  expandFen(fields: Fields): void {
    this.#set({ ...this.#state, question: { ...this.question, ...fields, fen: "" } });
  }

  /** Sets the fields that the user touched. */
  change(touched: Fields, { also = {}, gesture }: Details = {}): void {
    const before = this.question;
    let state: State = { question: { ...before, ...also, ...touched }, setAside: this.setAside };
    if ("rows" in touched || "columns" in touched) state = fitToSides(state, touched);
    const question = { ...state.question, ...viewChanges(before, state.question, touched) };
    const sideEffects = KEYS.filter((key) => key in also && !(key in touched) && also[key] !== before[key]);
    this.#commit(
      { ...state, question },
      gesture,
      sideEffects.map((key) => ({ key, before: before[key], after: also[key] ?? "" })),
    );
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  /** Takes back a gesture that turned out to be something else, such as the start of a pinch. */
  retract(gesture: Gesture): void {
    if (this.#past.at(-1)?.gesture === gesture) this.#travel(this.#past, []);
  }

  #commit(state: State, gesture?: Gesture, sideEffects: SideEffect[] = []): void {
    if (differ(state.question, this.question, KEYS)) {
      const continuesGesture = gesture !== undefined && this.#past.at(-1)?.gesture === gesture;
      if (!continuesGesture) this.#past.push({ ...this.#state, gesture });
      this.#future.length = 0;
    }
    this.#set(state, sideEffects);
  }

  #travel(from: State[], to: State[]): void {
    const step = from.pop();
    if (!step) return;
    to.push(this.#state);
    this.#set({ question: step.question, setAside: step.setAside });
  }

  #set(state: State, sideEffects: SideEffect[] = []): void {
    this.#state = state;
    this.#sideEffects = sideEffects;
    for (const listener of this.#listeners) listener();
  }
}

function differ(first: Question, second: Question, keys: readonly Key[]): boolean {
  return keys.some((key) => first[key] !== second[key]);
}

/** Resets the parts of the view that no longer make sense after a change. None of them affects a count. */
function viewChanges(before: Question, after: Question, touched: Fields): Fields {
  const fields: Fields = {};
  // A different list of placements starts at its first.
  if (differ(before, after, LIST_KEYS)) fields.placement = DEFAULTS.placement;
  // Choosing a placement by number ends the random one.
  if ("placement" in touched) fields.seed = DEFAULTS.seed;
  // A move on the board replaces a link's FEN that could not be read.
  if (differ(before, after, ["block", "place"])) fields.fen = DEFAULTS.fen;
  if (after.place === "") fields["fen-fields"] = DEFAULTS["fen-fields"];
  // Only a covering rule has a minimum.
  const stopsCovering = after.rule !== before.rule && after.rule === DEFAULTS.rule;
  if (stopsCovering && after.show === "fewest") fields.show = DEFAULTS.show;
  return fields;
}
