// The sentences under the board about what is on it.

import { type Child, button, html } from "../dom.ts";
import type { Fields, Question } from "../link.ts";
import { numeral } from "../numeral.ts";
import type { Board, Clashes, Shortfall } from "../protocol.ts";
import { canHaveRegions, labelsOf } from "../regions.ts";
import { conditions, counted, hasQuotas, inflected, isCovering, listed, noun, pieceNoun } from "../words.ts";
import { sizesKeptWhole, withArticle } from "../words.ts";
import type { Draft } from "./draft.ts";
import { modeOf } from "./mode.ts";

const TOO_FAR = "Rides are not followed on a board this large.";

interface Play {
  board: Board;
  draft: Draft;
  question: Question;
  change: (fields: Fields) => void;
}

export function boardCaption(play: Play): Child[] {
  const { board, question } = play;
  const size = sizesKeptWhole(`${board.rowLabels.length} × ${board.columnLabels.length}`);
  const isCorner = board.moreRows || board.moreColumns;
  const mode = modeOf(question);
  const hasNumbers = ["attacks", "blocked"].includes(mode) && board.squares.some(({ attacks }) => attacks !== null);
  return [
    mode === "blocked" && blockedSentence(board, question),
    mode === "attacks" && pointerSentence(board, question),
    mode === "place" && positionSentence(board, question),
    mode === "place" && obstacle(play),
    ...(mode === "regions" ? regionSentences(question) : []),
    hasNumbers && hint("Each square shows how many it attacks."),
    isCorner && hint(`Too large to draw: this is its top left corner, ${size}.`),
  ];
}

export function sentence(...children: Child[]): HTMLElement {
  return html("p", {}, ...children);
}

export function hint(text: string): HTMLElement {
  return html("p", { class: "hint" }, text);
}

function alarm(text: string): HTMLElement {
  return html("b", { class: "attacks" }, text);
}

function inHand({ kinds, hand }: Board): string {
  return noun(kinds.find(({ letter }) => letter === hand.toUpperCase())?.piece ?? "piece");
}

function blockedSentence({ blocked }: Board, { walls }: Question): HTMLElement {
  if (blocked.length === 0) return sentence("Choose a square to block it, and again to free it.");
  const effect = walls === "true" ? ", as walls that stop rides." : ".";
  return sentence(html("b", {}, counted(blocked.length, "square")), " blocked", effect);
}

function pointerSentence(board: Board, question: Question): HTMLElement {
  const square = board.squares[board.pointer?.figures[0]?.place ?? -1];
  const attacks = board.pointer?.attacks;
  if (!square) return sentence(`Choose a square to see what ${withArticle(inHand(board))} attacks from it.`);
  if (!attacks) return sentence(TOO_FAR);
  const subject = question.place ? `Alone, ${withArticle(inHand(board))}` : `The ${inHand(board)}`;
  const attacked = square.attacks === null ? "the marked squares" : counted(square.attacks, "square");
  const rest = otherPieces(question);
  const left = rest ? [", leaving ", html("b", { id: "left" }, numeral(attacks.unattacked)), ` for ${rest}`] : [];
  return sentence(`${subject} on ${square.name} attacks `, alarm(attacked), ...left, ".");
}

/** The pieces that may stand on any square that the first leaves. In an army, another kind might attack the first. */
function otherPieces(question: Question): string | null {
  const { k, place } = question;
  if (place || conditions(question) || ["", "0", "1"].includes(k)) return null;
  if (k === "2") return "the second";
  return k === "any" ? "any others" : "the others";
}

function regionSentences(question: Question): HTMLElement[] {
  if (!canHaveRegions(question)) return [sentence("This board is too large to paint.")];
  const regions = labelsOf(question.regions).length;
  const how = "Choose a region and drag over its squares, or type its letter on one.";
  if (regions === 0) return [sentence(how)];
  return [sentence(html("b", {}, counted(regions, "region")), " painted."), hint(how)];
}

function positionSentence(board: Board, question: Question): HTMLElement {
  const { size, attacks, clashes } = board.position;
  if (size === 0) {
    const rings = isCovering(question) && " A ring marks each square that is still unguarded.";
    return sentence(`Choose a square to put ${withArticle(inHand(board))} down, and again to lift it.`, rings);
  }
  const isOneKind = board.placed.every(({ letter }) => letter.toUpperCase() === board.kinds[0]?.letter);
  const placed = [html("b", {}, counted(size, isOneKind ? pieceNoun(question) : "piece")), " placed"];
  if (!attacks) return sentence(...placed, `. ${TOO_FAR}`);
  if (clashes?.count) return sentence(...placed, ". ", ...clashing(clashes));
  if (board.shortfall?.overfull.length) return sentence(...placed, ". ", ...overfull(board.shortfall));
  if (board.shortfall && isCovering(question)) {
    return sentence(...placed, ...leaving(board.shortfall.unguarded, "unguarded"));
  }
  if (hasQuotas(question)) return sentence(...placed, size > 1 && " with no clash", ".");
  return sentence(...placed, size > 1 && " with no clash", ...leaving(attacks.unattacked, "unattacked"));
}

function leaving(squares: string, state: string): Child[] {
  return [", leaving ", html("b", { id: state }, numeral(squares)), ` ${inflected("square", squares)} ${state}.`];
}

function clashing({ count, names }: Clashes): Child[] {
  const pairs = names.map((pair) => pair.join("\u2060–\u2060"));
  if (count > pairs.length) pairs.push(`${count - pairs.length} more`);
  return [alarm(`${counted(count, "pair")} ${count === 1 ? "clashes" : "clash"}:`), ` ${listed(pairs)}.`];
}

function overfull(shortfall: Shortfall): Child[] {
  return [alarm("Too many"), ` in ${listed(shortfall.overfull)}.`];
}

/** Why this position has no count, with a button that would give it one. No tap changes what is asked by itself. */
function obstacle({ board, draft, question, change }: Play): Child {
  const offering = (text: string, label: string, fields: Fields): HTMLElement => {
    const remedy = button(label, () => change(fields));
    return html("p", { class: "obstacle" }, html("span", {}, text), remedy);
  };
  const withoutPawns = draft.withoutPawns();
  if (withoutPawns) return offering("Pawns are drawn, but not counted.", "Lift the pawns", withoutPawns);
  const room = draft.roomForPlaced(question);
  if (room)
    return offering("That is more than was asked for.", room.k ? `Ask for ${room.k}` : "Enlarge the army", room);
  const isMisplaced = board.position.figures.some(({ place }) => !board.squares[place]?.free);
  if (isMisplaced) return offering(`Only the ${question.only} squares take a piece.`, "Use both colours", { only: "" });
  return null;
}
