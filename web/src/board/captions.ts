// The sentences under the board about what is on it.

import { armyOf } from "../army.ts";
import { suggestion } from "../controls.ts";
import { type Child, html } from "../dom.ts";
import type { Fields, Question } from "../link.ts";
import { numeral } from "../numeral.ts";
import type { Board, Clashes } from "../protocol.ts";
import { canHaveRegions, labelsOf, unpaintedSquares } from "../regions.ts";
import { isPawn, placeField, wholeNumber } from "../squares.ts";
import type { Store } from "../store.ts";
import { conditions, counted, hasQuotas, inflected, isCovering, listed, noun, pieceNoun } from "../words.ts";
import { sizesKeptWhole, starRules, withArticle } from "../words.ts";
import { modeOf } from "./mode.ts";

const TOO_FAR = "Long-range attacks are not shown on a board this large.";

interface Play {
  board: Board;
  question: Question;
  store: Store;
}

export function boardCaption(play: Play): Child[] {
  const { board, question } = play;
  const size = sizesKeptWhole(`${board.rowLabels.length} × ${board.columnLabels.length}`);
  const isCorner = board.moreRows || board.moreColumns;
  const mode = modeOf(question);
  const hasNumbers = ["attacks", "blocked"].includes(mode) && board.squares.some(({ attacks }) => attacks !== null);
  return [
    mode === "blocked" && blockedSentence(board),
    mode === "attacks" && pointerSentence(board, question),
    mode === "place" && positionSentence(board, question),
    mode === "place" && obstacle(play),
    mode === "regions" && regionSentence(question),
    unpaintedWarning(question),
    wallsNote(play),
    hasNumbers && hint("Numbers count the squares attacked."),
    isCorner && hint(`The board is too large to draw, so this is its top left corner, ${size}.`),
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

function inHand({ kinds, hand }: Board, { stars }: Question): string {
  return stars ? "star" : noun(kinds.find(({ letter }) => letter === hand.toUpperCase())?.piece ?? "piece");
}

function unpaintedWarning(question: Question): Child {
  const squares = unpaintedSquares(question);
  // In a star puzzle the tally says so.
  if (squares === 0 || question.stars) return null;
  return sentence(
    alarm(counted(squares, "square")),
    ` ${squares === 1 ? "is" : "are"} in no region, but can still hold a piece.`,
  );
}

function wallsNote({ board, question, store }: Play): Child {
  if (board.blocked.length === 0 || !board.kinds.some(({ rides }) => rides)) return null;
  const areWalls = question.walls === "true";
  const text = areWalls
    ? "Blocked squares are walls: they stop long-range moves."
    : "Long-range moves pass over blocked squares.";
  const toggle = (): void => store.change({ walls: String(!areWalls) });
  return suggestion(text, areWalls ? "Make them holes" : "Make them walls", toggle, "quiet");
}

function blockedSentence({ blocked }: Board): HTMLElement {
  if (blocked.length === 0) return sentence("Choose a square to block it, and choose it again to free it.");
  return sentence(html("b", {}, counted(blocked.length, "square")), " blocked.");
}

function pointerSentence(board: Board, question: Question): HTMLElement {
  const square = board.squares[board.pointer?.figures[0]?.place ?? -1];
  const attacks = board.pointer?.attacks;
  if (!square) return sentence(`Choose a square to see what ${withArticle(inHand(board, question))} attacks from it.`);
  if (!attacks) return sentence(TOO_FAR);
  const subject = question.place ? `Alone, ${withArticle(inHand(board, question))}` : `The ${inHand(board, question)}`;
  const attacked = square.attacks === null ? "the marked squares" : counted(square.attacks, "square");
  const rest = otherPieces(question);
  const left = rest ? [", leaving ", html("b", { id: "left" }, numeral(attacks.unattacked)), ` for ${rest}`] : [];
  return sentence(`${subject} on ${square.name} attacks `, alarm(attacked), ...left, ".");
}

/** Words for the other pieces, if they may stand on any unattacked square. In an army they might attack the first. */
function otherPieces(question: Question): string | null {
  const { k, place } = question;
  if (place || conditions(question) || ["", "0", "1"].includes(k)) return null;
  if (k === "2") return "the second";
  return k === "any" ? "any others" : "the others";
}

function regionSentence(question: Question): HTMLElement {
  if (!canHaveRegions(question)) return sentence("This board is too large to paint.");
  const regions = labelsOf(question.regions).length;
  const painted = regions > 0 && html("b", {}, `${counted(regions, "region")} painted. `);
  return sentence(painted, "Pick a colour, then tap or drag over its squares.");
}

function positionSentence(board: Board, question: Question): HTMLElement {
  const { size, attacks, clashes } = board.position;
  if (size === 0) {
    const rings = isCovering(question) && " A ring marks each square that is still unguarded.";
    return sentence(
      // A shared puzzle opens at the board, where the rules in the heading are out of sight.
      question.stars && `${starRules(question)} `,
      `Choose a square to place ${withArticle(inHand(board, question))}, and choose it again to remove it.`,
      rings,
    );
  }
  const isOneKind = board.placed.every(({ letter }) => letter.toUpperCase() === board.kinds[0]?.letter);
  const placed = [html("b", {}, counted(size, isOneKind ? pieceNoun(question) : "piece")), " placed"];
  if (!attacks) return sentence(...placed, `. ${TOO_FAR}`);
  if (clashes?.count) return sentence(...placed, ". ", ...clashing(clashes));
  const overfull = board.shortfall?.overfull ?? [];
  if (overfull.length > 0) return sentence(...placed, ". ", alarm("Too many"), ` in ${listed(overfull)}.`);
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

/** Why this position has no count, with a button that would give it one. A tap alone never changes what is asked. */
function obstacle({ board, question, store }: Play): Child {
  const fix = (text: string, label: string, fields: Fields): Child =>
    suggestion(text, label, () => store.change(fields));
  const pieces = board.placed.filter(({ letter }) => !isPawn(letter));
  if (pieces.length < board.placed.length) {
    return fix("A position with pawns has no count.", "Remove the pawns", { place: placeField(pieces, board.kinds) });
  }
  const room = roomForPlaced(board, question);
  if (room)
    return fix("That is more pieces than you asked for.", room.k ? `Ask for ${room.k}` : "Enlarge the army", room);
  const isMisplaced = board.position.figures.some(({ place }) => !board.squares[place]?.free);
  return isMisplaced && fix(`Only ${question.only} squares can hold a piece.`, "Use both colours", { only: "" });
}

/** A larger number of pieces, or a larger army, if the question has no room for all the placed pieces. */
function roomForPlaced({ kinds, placed }: Board, { army, k }: Question): Fields | null {
  const troops = [];
  let isShort = false;
  for (const kind of kinds) {
    const asked = wholeNumber(kind.number ?? k);
    if (asked === null) return null;
    const onBoard = placed.filter(({ letter }) => letter.toUpperCase() === kind.letter).length;
    isShort ||= onBoard > asked;
    troops.push({ piece: kind.piece, number: String(onBoard > asked ? onBoard : asked) });
  }
  if (!isShort) return null;
  return army ? { army: armyOf(troops) } : { k: troops[0]?.number ?? k };
}
