// The question in English.

import { kindsOf } from "./army.ts";
import type { Question } from "./link.ts";
import { wholeNumber } from "./squares.ts";

const SMALL_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");

/** More digits may not fit a phone's line in large text. */
const LONGEST_IN_A_SENTENCE = 12;

const RULE_CLAUSES: Record<string, string> = {
  maximal: ", with no attack and no room for more",
  dominating: ", guarding every empty square",
  "total-dominating": ", guarding every square and each other",
};

/** Joins items as "a, b and c". Intl.ListFormat is not used, since loading it would delay the first answer. */
export function listed(items: string[]): string {
  const last = items.at(-1) ?? "";
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${last}` : last;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The noun as it goes after this number. */
export function inflected(noun: string, number: string | number): string {
  if (String(number) === "1") return noun;
  return noun.endsWith("s") ? `${noun}es` : `${noun}s`;
}

export function counted(number: number, noun: string): string {
  const digits = String(number).replace(/\B(?=(\d{3})+$)/g, ",");
  return `${digits} ${inflected(noun, number)}`;
}

export function digitCount(digits: string): string {
  return counted(digits.length, "digit");
}

/** Shortens a long number for a sentence. Use it only where the full number is shown elsewhere. */
export function abridged(digits: string): string {
  return digits.length > LONGEST_IN_A_SENTENCE ? `${digits.slice(0, 5)}…\u2060${digits.slice(-5)}` : digits;
}

/** Keeps short sizes such as 8 × 8 on one line. A long one may break at the ×, rather than inside a number. */
export function sizesKeptWhole(text: string): string {
  return text.replace(/\b(\w{1,4}) × (\w{1,4})\b/g, "$1\u00a0×\u00a0$2");
}

export function boardSize({ rows, columns }: Question): string {
  return `${abridged(rows)} × ${abridged(columns)}`;
}

/** "knight", or just "piece" for one known only by its moves. */
export function noun(piece: string): string {
  return piece.includes(",") ? "piece" : piece;
}

/** The noun for the question's pieces, whatever their kinds. */
export function pieceNoun({ piece, army, stars }: Question): string {
  if (stars) return "star";
  return army ? "piece" : noun(piece);
}

export function withArticle(word: string): string {
  return `${/^[aeiou]/.test(word) ? "an" : "a"} ${word}`;
}

export function spelledOut(number: string | number): string {
  return SMALL_NUMBERS[Number(number)] ?? abridged(String(number));
}

/** Such as "two knights", or "two kings and a rook". `adjective` goes before the noun of a single kind. */
export function plainPieces(question: Question, adjective = ""): string {
  const { k, army } = question;
  if (army) return armyInWords(army);
  const many = adjective + inflected(pieceNoun(question), k);
  // With quotas, the number of pieces is not free.
  if (k === "any") return hasQuotas(question) ? many : `any number of ${many}`;
  if (k === "max") return `as many ${many} as fit`;
  if (k === "min") return `as few ${many} as possible`;
  return `${spelledOut(k)} ${many}`;
}

/** Like `plainPieces`, but also says whether the pieces are told apart: "two identical knights". */
export function pieces(question: Question): string {
  const { k, army } = question;
  const isLabelled = question.labelled === "true";
  if (army) return plainPieces(question) + (isLabelled ? " (all different)" : "");
  if (k === "2" && isLabelled) return `a black and a white ${pieceNoun(question)}`;
  if (k === "0" || k === "1") return plainPieces(question);
  if (isLabelled) return plainPieces(question, "different ");
  return plainPieces(question, wholeNumber(k) === null ? "" : "identical ");
}

/** Whether the pieces must guard the board. */
export function isCovering({ rule }: Question): boolean {
  return rule in RULE_CLAUSES;
}

export function hasQuotas(question: Question): boolean {
  return [question.stars, question["per-row"], question["per-column"], question.regions].some((text) => text !== "");
}

/** Such as ", one in each row and column, and two in each region". */
export function quotas(question: Question): string {
  const numbers = {
    row: question.stars || question["per-row"],
    column: question.stars || question["per-column"],
    region: question.regions && (question.stars || question["per-region"] || "1"),
  };
  const linesByNumber = new Map<string, string[]>();
  for (const [line, number] of Object.entries(numbers)) {
    if (number) linesByNumber.set(number, [...(linesByNumber.get(number) ?? []), line]);
  }
  return Array.from(linesByNumber, ([number, lines]) => `, ${spelledOut(number)} in each ${listed(lines)}`).join("");
}

/** The quotas and the covering rule, as clauses that each start with a comma. */
export function conditions(question: Question): string {
  if (question.cover) return `${quotas(question)}, guarding the chosen squares`;
  return quotas(question) + (RULE_CLAUSES[question.rule] ?? "");
}

function armyInWords(army: string): string {
  const kinds = kindsOf(army).map(({ piece, number }) => {
    const name = piece.includes(",") ? `(${piece}) piece` : piece;
    return number === "1" ? withArticle(name) : `${spelledOut(number)} ${inflected(name, number)}`;
  });
  return listed(kinds);
}

/** The options that change how placements are counted, such as ", up to symmetry, modulo 7". */
export function qualifiers(question: Question): string {
  return (question["up-to"] && `, up to ${question["up-to"]}`) + (question.mod && `, modulo ${abridged(question.mod)}`);
}

export function starRules({ stars }: Question): string {
  const pieces = stars === "1" ? "one star (or queen)" : `${spelledOut(stars)} stars`;
  return `Put ${pieces} in each row, column and region. No two may touch, even diagonally.`;
}
