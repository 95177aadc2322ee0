// If an action also changed other parts of the question, a notice beside its control says so.

import { suggestion } from "./controls.ts";
import { byId, html, setText } from "./dom.ts";
import type { Key } from "./link.ts";
import { paintedSquares } from "./regions.ts";
import { SQUARE_KEYS, type SetAside } from "./resize.ts";
import { squareList } from "./squares.ts";
import { lastUsed } from "./steady.ts";
import type { SideEffect, Store } from "./store.ts";
import { abridged, capitalised, counted, listed } from "./words.ts";

const SQUARE_NOUNS = { block: "blocked square", place: "placed piece", cover: "target square" };

const NAMES: Partial<Record<Key, string>> = {
  k: "the number of pieces",
  labelled: "whether the pieces are all different",
  piece: "the piece",
  army: "the army",
  rule: "the rule",
  cover: "the squares to guard",
  stars: "the number of stars",
  "per-row": "the number in each row",
  "per-column": "the number in each column",
  "per-region": "the number in each region",
  regions: "the regions",
  wrap: "the joined edges",
  only: "the colour of squares",
  walls: "whether blocked squares are walls",
  "up-to": "the symmetry",
  mod: "the modulus",
};

export function connectNotices(store: Store): void {
  store.subscribe(() => {
    setText(byId("set-aside"), setAsideSentence(store.setAside));
    document.getElementById("notice")?.remove();
    const clauses = store.sideEffects.flatMap((effect) => describe(effect) ?? []);
    if (clauses.length === 0) return;
    const text = html("span", { role: "alert" }, `This also ${listed(clauses)}.`);
    const used = lastUsed();
    const notice = suggestion(text, "Undo that", () => {
      if (used instanceof HTMLElement) used.focus({ preventScroll: true });
      store.undo();
    });
    notice.id = "notice";
    const control = used?.closest(".card :is(.field, fieldset, .army)");
    if (control?.checkVisibility()) control.after(notice);
    else byId("board-caption").before(notice);
  });
}

/** Describes a side effect, or returns null if only the view or a spelling changed. */
function describe({ key, before, after }: SideEffect): string | null {
  if (key === "block" || key === "place") {
    const added = squareList(after).length - squareList(before).length;
    if (added === 0) return null;
    return `${added > 0 ? "added" : "removed"} ${counted(Math.abs(added), SQUARE_NOUNS[key])}`;
  }
  const name = NAMES[key];
  if (!name) return null;
  if (after === "") return `cleared ${name}`;
  return name.startsWith("whether") ? `changed ${name}` : `set ${name} to ${key === "k" ? abridged(after) : after}`;
}

function setAsideSentence(setAside: SetAside): string {
  const groups = SQUARE_KEYS.map((key) => ({ number: squareList(setAside[key]).length, noun: SQUARE_NOUNS[key] }));
  groups.push({ number: paintedSquares(setAside.regions).length, noun: "painted square" });
  const parts = groups.filter(({ number }) => number > 0).map(({ number, noun }) => counted(number, noun));
  if (parts.length === 0) return "";
  return `${capitalised(listed(parts))} did not fit on this board, and will come back if you make room.`;
}
