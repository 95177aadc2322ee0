// The regions as text: one box among the calculator's options, and one for a star puzzle.

import { asStarPuzzle } from "../activity.ts";
import { Importer } from "../importer.ts";
import { DEFAULTS, type Fields, type Key, type Question } from "../link.ts";
import { NO_REGION, labelOn, labelsOf } from "../regions.ts";
import { squareList } from "../squares.ts";
import type { Store } from "../store.ts";
import { modeOf } from "./mode.ts";

/** Setting any of these shows that the user wants chess pieces in the regions. */
const CHOICE_KEYS: readonly Key[] = ["piece", "army", "k", "rule", "per-row", "per-column", "per-region"];

export function connectRegionBoxes(store: Store, showBoard: () => void): void {
  for (const id of ["regions", "puzzle"]) {
    const importer = new Importer({
      id,
      request: (regions) => ({ task: "regions", question: { ...store.question, regions } }),
      accept: ({ block = "", stars = "", ...grid }, typing) => {
        const { question } = store;
        const also: Fields = { show: modeOf(question) === "regions" && typing ? "regions" : "place" };
        if (!grid.regions) also.show = question.stars ? "regions" : question.show;
        if (!question.stars && (stars || (!typing && looksLikeStarPuzzle(grid, question)))) {
          Object.assign(also, asStarPuzzle(question));
        }
        if (stars) also.stars = stars;
        also.block = blockedWith(grid.regions ?? "", block, question);
        // The first jump makes any notice appear by the board. The second follows the board if the layout changes.
        if (!typing) showBoard();
        store.change(grid, { also, gesture: typing });
        if (!typing) showBoard();
      },
    });
    store.subscribe(() => importer.show(store.question.regions.replaceAll("/", "\n")));
  }
}

/** Whether the grid is n × n with n regions, and the user has not chosen any pieces for it. */
function looksLikeStarPuzzle({ rows, columns, regions = "" }: Fields, question: Question): boolean {
  const hasShape = rows === columns && String(labelsOf(regions).length) === rows;
  return hasShape && CHOICE_KEYS.every((key) => question[key] === DEFAULTS[key]);
}

/** The blocked squares stay, except for holes in the old grid that the new grid fills. `holes` are the new grid's. */
function blockedWith(regions: string, holes: string, question: Question): string {
  const isFilled = (name: string): boolean => {
    const wasHole = labelOn(name, question.regions) === NO_REGION;
    return wasHole && labelOn(name, regions) !== NO_REGION;
  };
  const kept = squareList(question.block).filter((name) => !isFilled(name));
  return [...new Set([...kept, ...squareList(holes)])].join(",");
}
