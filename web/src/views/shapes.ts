// The pieces, whose outlines are in index.html.

import { svg } from "../dom.ts";

/** The side of a square, in the units of the drawings. */
export const CELL = 100;

export function pieceShape(piece: string, x = 0, y = 0): SVGElement {
  const shape = piece === "knight" || piece === "king" ? piece : "leaper";
  return svg("use", { class: "piece", href: `#${shape}`, x, y, width: CELL, height: CELL });
}
