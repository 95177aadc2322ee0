// The sentences under the board about what has been worked out for it: a placement, or hints.

import { type Child, html } from "../dom.ts";
import type { Question } from "../link.ts";
import { numeral } from "../numeral.ts";
import type { Hints, Optimum, Scene } from "../protocol.ts";
import { abridged, capitalised, inflected, pieceNoun } from "../words.ts";
import { hint, sentence } from "./captions.ts";
import { areHintsPercentages } from "./marks.ts";

const NO_PLACEMENT = "There is no such placement on this board.";

const SWAPPED = "Swapping the colours gives another placement, so the count is twice the length of this list.";
const REORDERED = "Each order of the pieces on these squares is counted, but only one is listed.";

export function optimumCaption(optimum: Optimum | null, question: Question): Child[] {
  if (!optimum) return [sentence(NO_PLACEMENT)];
  const { pieces, scene } = optimum;
  const isFewest = question.show === "fewest";
  const number = html("span", { id: isFewest ? "min" : "max" }, numeral(pieces));
  return [
    sentence(
      isFewest ? "The minimum is " : "The maximum is ",
      html("b", {}, number, ` ${inflected(pieceNoun(question), pieces)}`),
      question.place && ", including those placed",
      scene ? "." : ", which is too many to draw here.",
    ),
  ];
}

export function placementCaption(scene: Scene | null, question: Question): Child[] {
  const kind = question.stars ? "solution" : "placement";
  if (!scene) return [sentence(question.stars ? "There is no solution to show." : NO_PLACEMENT)];
  const title = question.seed ? `A random ${kind}` : `${capitalised(kind)} ${abridged(question.placement.trim())}`;
  const names = html("span", { id: "squares" }, squareNames(scene));
  return [
    sentence(html("b", {}, title), ": ", names),
    question.labelled === "true" && hint(question.k === "2" ? SWAPPED : REORDERED),
    question["up-to"] !== "" && hint(`It represents all placements that are the same up to ${question["up-to"]}.`),
  ];
}

function squareNames({ size, names }: Scene): string {
  if (size === 0) return "the empty board";
  return names.join(" ") + (size > names.length ? ` and ${size - names.length} more` : "");
}

export function hintsCaption(hints: Hints): Child[] {
  if (hints.ways === "0") return [hint("There is no way to finish from here, so there are no hints.")];
  const legend = "☆\u00a0marks a square that must be used, and ×\u00a0one that cannot be.";
  if (hints.ways === "1") return [hint(legend)];
  const measure = areHintsPercentages(hints) ? "what share" : "how many";
  return [hint(`Each square shows ${measure} of the ${abridged(hints.ways)} ways use it. ${legend}`)];
}
