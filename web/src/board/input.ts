// Mouse, touch and keyboard input on the board.

import type { Gesture } from "../store.ts";
import type { Grid } from "./grid.ts";

/** A quick stroke is followed in steps of this many pixels, which is less than the smallest square. */
const STROKE_STEP_PX = 6;

export interface Actions {
  choose(place: number, gesture?: Gesture): void;
  /** Takes back a stroke that turned out to be a pinch. */
  retract(gesture: Gesture): void;
  /** Whether dragging chooses every square on its way. */
  isPainting(): boolean;
  /** Chooses the brush that a key stands for, and says whether there is one. */
  chooseBrush(key: string): boolean;
}

export function connectInput(grid: Grid, actions: Actions): void {
  grid.root.addEventListener("click", ({ target }) => {
    const place = grid.placeOf(target);
    if (place === null) return;
    grid.focus(place, { preventScroll: true });
    actions.choose(place);
  });
  grid.root.addEventListener("keydown", (event) => onKey(event, grid, actions));
  connectStrokes(grid, actions);
}

function onKey(event: KeyboardEvent, grid: Grid, actions: Actions): void {
  const place = grid.placeOf(event.target);
  if (place === null || event.altKey || event.metaKey) return;
  const next = destination(event, place, grid);
  if (next !== undefined) {
    grid.focus(next);
    if (event.shiftKey && actions.isPainting() && next >= 0 && next < grid.size) actions.choose(next);
  } else if (event.key === "Enter" || event.key === " ") {
    // A key that is held down would place and remove a piece over and over.
    if (!event.repeat) actions.choose(place);
  } else if (!event.ctrlKey && actions.isPainting() && actions.chooseBrush(event.key)) {
    actions.choose(place);
  } else {
    return;
  }
  event.preventDefault();
}

/** Where a key moves the focus to, which may be off the board. */
function destination({ key, ctrlKey }: KeyboardEvent, place: number, { columns, size }: Grid): number | undefined {
  const first = place - (place % columns);
  const last = first + columns - 1;
  const places: Record<string, number> = {
    ArrowLeft: Math.max(place - 1, first),
    ArrowRight: Math.min(place + 1, last),
    ArrowUp: place - columns,
    ArrowDown: place + columns,
    Home: ctrlKey ? 0 : first,
    End: ctrlKey ? size - 1 : last,
  };
  return places[key];
}

function connectStrokes(grid: Grid, actions: Actions): void {
  let stroke: { pointer: number; x: number; y: number; gesture: Gesture } | null = null;

  /** Paints the line from the stroke's last point to this one. */
  const paintTo = (x: number, y: number): void => {
    if (!stroke) return;
    const { x: fromX, y: fromY, gesture } = stroke;
    stroke = { ...stroke, x, y };
    const steps = Math.ceil(Math.hypot(x - fromX, y - fromY) / STROKE_STEP_PX) || 1;
    // All squares are found first, because painting one may shift the board until steady.ts scrolls it back.
    const places = Array.from({ length: steps + 1 }, (_, step) =>
      grid.placeOf(
        document.elementFromPoint(fromX + ((x - fromX) * step) / steps, fromY + ((y - fromY) * step) / steps),
      ),
    );
    for (const place of new Set(places)) if (place !== null) actions.choose(place, gesture);
  };
  const abandon = (): void => {
    if (stroke) actions.retract(stroke.gesture);
    stroke = null;
  };
  addEventListener("pointerdown", ({ target, pointerId, pointerType, clientX, clientY, button, isPrimary }) => {
    // A second finger, on the board or off it, makes a pinch.
    if (!isPrimary) abandon();
    if (!actions.isPainting() || button !== 0 || !isPrimary || grid.placeOf(target) === null) return;
    stroke = { pointer: pointerId, x: clientX, y: clientY, gesture: Symbol() };
    // A finger paints only once it moves or is lifted, so that the start of a pinch leaves no flash of colour.
    if (pointerType !== "touch") paintTo(clientX, clientY);
  });
  addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    const hasMoved = clientX !== stroke?.x || clientY !== stroke.y;
    if (stroke?.pointer === pointerId && hasMoved) paintTo(clientX, clientY);
  });
  addEventListener("pointerup", ({ pointerId }) => {
    if (stroke?.pointer === pointerId) paintTo(stroke.x, stroke.y);
    stroke = null;
  });
  addEventListener("pointercancel", abandon);
}
