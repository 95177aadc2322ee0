// An army's kinds beside the board: which one the next tap places, and how many of each are on the board.

import { choice, choose } from "../controls.ts";
import { byId, fill, html } from "../dom.ts";
import type { Board, Kind } from "../protocol.ts";
import { picture } from "../shapes.ts";
import { abridged, capitalised, noun } from "../words.ts";

export function showHand({ kinds, hand, placed }: Board): void {
  const root = byId("hand-kinds");
  byId("hand").hidden = kinds.length < 2;
  // The choices are rebuilt only if the kinds have changed, so that the focus stays where it was.
  const pieces = JSON.stringify(kinds.map(({ piece }) => piece));
  if (root.dataset.pieces !== pieces) fill(root, kinds.map(kindChoice));
  root.dataset.pieces = pieces;
  choose("hand", hand.toUpperCase());
  const numbers = root.querySelectorAll(".number-placed");
  kinds.forEach(({ letter, number }, index) => {
    const onBoard = placed.filter((piece) => piece.letter.toUpperCase() === letter).length;
    numbers[index]?.replaceChildren(`${onBoard} of ${abridged(number ?? "")}`);
  });
}

function kindChoice({ piece, letter, shape }: Kind): HTMLElement {
  const name = html("span", { class: "unseen" }, `${capitalised(noun(piece))}, `);
  return choice("hand", letter, picture(shape), name, html("span", { class: "number-placed" }));
}
