// The regions to paint with, and their colours.

import { byId, fill, html } from "../dom.ts";
import type { Question } from "../link.ts";
import { NO_REGION, labelsOf } from "../regions.ts";
import { wholeNumber } from "../squares.ts";
import type { Store } from "../store.ts";

const LETTERS = Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ");

/** A puzzle has a region for each row. A larger board starts with this many, and gets more as they are used. */
const MOST_AT_FIRST = 20;

/** Light enough for dark pieces and text. The most distinct come first. */
const COLOURS = [
  ...["#b9a0e8", "#ffbe7d", "#86b9ff", "#a9e0a0", "#e6e6e6", "#ff8573", "#f3f07a", "#b3a58c", "#fbb6dc", "#4fc4b4"],
  ...["#a8ecf5", "#8fb948", "#de7fc4", "#dfa72c", "#8fa0ae", "#ffe9c4", "#5fe58f", "#d3ccff", "#3fb4e0", "#d6978f"],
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
  #brush = "A";
  #labels: string[] = [];

  constructor(store: Store) {
    store.subscribe(() => this.#show(store.question));
  }

  get brush(): string {
    return this.#brush;
  }

  /** Takes up the brush that a key stands for, if there is one. */
  chooseByKey(key: string): boolean {
    const wanted = key === "Delete" || key === "Backspace" ? NO_REGION : key;
    const label = [wanted, wanted.toUpperCase()].find((label) => this.#labels.includes(label));
    if (!label) return false;
    this.#brush = label;
    this.#markBrush();
    return true;
  }

  #show(question: Question): void {
    const colours = coloursOf(question);
    const labels = [...colours.keys(), NO_REGION];
    // The choices are kept while the labels are, so that the focus stays where it was.
    if (labels.join() === this.#labels.join()) return;
    this.#labels = labels;
    if (!labels.includes(this.#brush)) this.#brush = labels[0] ?? NO_REGION;
    const choices = labels.map((label) => this.#choice(label, colours.get(label) ?? ""));
    fill(byId("brushes"), choices);
    this.#markBrush();
  }

  #choice(label: string, colour: string): HTMLElement {
    const isEraser = label === NO_REGION;
    const name = isEraser ? "Erase" : `Region ${label}`;
    const radio = html("input", { type: "radio", name: "brush", value: label, "aria-label": name });
    radio.addEventListener("input", () => (this.#brush = label));
    const swatch = html("span", { class: isEraser ? "eraser" : "swatch" }, isEraser ? "Erase" : label);
    swatch.style.setProperty("--region", colour);
    return html("label", {}, radio, swatch);
  }

  #markBrush(): void {
    for (const radio of byId("brushes").querySelectorAll("input")) radio.checked = radio.value === this.#brush;
  }
}
