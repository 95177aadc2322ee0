// The headings say what is being asked. They leave the board out, so that no move on it changes them.

import { byId, setText } from "../dom.ts";
import type { Fields, Key, Question } from "../link.ts";
import { capitalised, hasQuotas, inflected, isCovering, pieceNoun, plainPieces, quotas, starRules } from "../words.ts";

const KEYS: readonly Key[] = ["k", "piece", "army", "rule", "cover", "stars", "per-row", "per-column", "per-region"];

export function showHeading(question: Question, errors: Fields): void {
  // While a field is invalid, the old headings stay.
  if (KEYS.some((key) => key in errors)) return;
  setText(byId("title"), title(question));
  setText(byId("asking"), asking(question));
  setText(byId("counted"), whatIsCounted(question));
  document.title = `${title(question)}: ${question.stars ? "a puzzle solver" : "an exact calculator"}`;
}

function title(question: Question): string {
  const pieces = inflected(pieceNoun(question), 2);
  if (question.stars) return "Queens and Star Battle";
  if (question.regions) return `${capitalised(pieces)} in regions`;
  if (isCovering(question)) return `${capitalised(pieces)} guarding a board`;
  return `Non-attacking ${pieces}`;
}

function asking(question: Question): string {
  if (question.stars) return starRules(question);
  return `In how many ways can ${plainPieces(question)} ${task(question)}?`;
}

function task(question: Question): string {
  const { rule, k } = question;
  if (question.cover) return `guard the chosen squares of a board${quotas(question)}`;
  if (rule === "dominating") return `guard every empty square of a board${quotas(question)}`;
  if (rule === "total-dominating") return `guard every square of a board, and each other${quotas(question)}`;
  if (rule === "maximal") return `fill a board${quotas(question)}, with no attack and no room for more`;
  if (k === "0" || k === "1") return `stand on a board${quotas(question)}`;
  const peace = k === "2" ? "neither attacking the other" : "none attacking another";
  return `share a board${quotas(question)}, with ${peace}`;
}

function whatIsCounted(question: Question): string {
  if (hasQuotas(question)) return "Solutions";
  if (isCovering(question)) return "Placements that guard the board";
  return "Non-attacking placements";
}
