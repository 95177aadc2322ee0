// The regions to paint with, and their colours.

import { choice, choose } from "../controls.ts";
import { byId, fill, html } from "../dom.ts";
import type { Question } from "../link.ts";
import { NO_REGION, labelsOf } from "../regions.ts";
import { wholeNumber } from "../squares.ts";
import type { Store } from "../store.ts";

const LETTERS = Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ");

/** A puzzle has a region for each row. A larger board starts with this many, and gets more as they are used. */
const MOST_AT_FIRST = 20;

/** Light enough for dark pieces and text, but clearly unlike an unpainted square. The most distinct come first. */
const COLOURS = [
  ...["#b9a0e8", "#ffbe7d", "#86b9ff", "#a9e0a0", "#fbb6dc", "#ff8573", "#f3f07a", "#b3a58c", "#4fc4b4", "#a8ecf5"],
  ...["#8fb948", "#de7fc4", "#dfa72c", "#8fa0ae", "#5fe58f", "#d3ccff", "#3fb4e0", "#d6978f", "#cbe63c", "#8c90f5"],
];

/** The labels that are in use and some spare ones, in order. */
function brushesOf({ regions, rows, stars }: Question): string[] {
  const used = labelsOf(regions);
  const wanted = Math.min(Number(wholeNumber(rows) ?? 0), MOST_AT_FIRST);
  // A star puzzle cannot have more regions than rows.
  const spares = Math.max(wanted - used.length, 0) + (stars ? 0 : 1);
  return [...used, ...LETTERS.filter((letter) => !used.includes(letter)).slice(0, spares)].sort();
}

/** The colour of each region's label. */
export function coloursOf(question: Question): Map<string, string> {
  return new Map(brushesOf(question).map((label, index) => [label, COLOURS[index % COLOURS.length] ?? ""]));
}

export class Palette {
  /** The label of the region that is being painted. */
  brush = "A";
  #labels: string[] = [];

  constructor(store: Store) {
    store.subscribe(() => this.#show(store.question));
    byId("brushes").addEventListener("input", ({ target }) => (this.brush = (target as HTMLInputElement).value));
  }

  /** Chooses the brush that a key stands for, and says whether there is one. */
  chooseByKey(key: string): boolean {
    const wanted = key === "Delete" || key === "Backspace" ? NO_REGION : key;
    const label = [wanted, wanted.toUpperCase()].find((label) => this.#labels.includes(label));
    if (!label) return false;
    this.brush = label;
    choose("brush", label);
    return true;
  }

  #show(question: Question): void {
    const colours = coloursOf(question);
    const labels = [...colours.keys(), NO_REGION];
    // The choices are rebuilt only if the labels have changed, so that the focus stays where it was.
    if (labels.join() === this.#labels.join()) return;
    this.#labels = labels;
    if (!labels.includes(this.brush)) this.brush = labels[0] ?? NO_REGION;
    const brushes = Array.from(colours, ([label, colour]) => brushChoice(label, colour));
    fill(byId("brushes"), [...brushes, choice("brush", NO_REGION, html("small", {}, "Erase"))]);
    choose("brush", this.brush);
  }
}

function brushChoice(label: string, colour: string): HTMLElement {
  const swatch = html("span", { class: "swatch" }, label);
  swatch.style.setProperty("--region", colour);
  return choice("brush", label, html("span", { class: "unseen" }, "Region "), swatch);
}
