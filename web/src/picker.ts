// Choosing a piece, or the pieces of an army, from pictures.

import { armyOf } from "./army.ts";
import { choice, choose } from "./controls.ts";
import { button, byId, fill, offer } from "./dom.ts";
import type { Question } from "./link.ts";
import type { Check, Kind } from "./protocol.ts";
import { picture } from "./shapes.ts";
import { type Placed, isBlack, isPawn, placeField, placedPiece, squareList, wholeNumber } from "./squares.ts";
import type { Store } from "./store.ts";
import { abridged, capitalised, noun, withArticle } from "./words.ts";

/** The piece that "Other" starts with, before the user edits its moves. */
const OTHER = { piece: "1,2+0,1", shape: "fairy-star", letter: "U" };

/** A new army starts with this many pieces, unless the question has a number. */
const FIRST_NUMBER = 2n;

type ArmyKind = Kind & { number: string };

export class Picker {
  readonly #store: Store;
  /** The question's kinds, with any clicks that the library has not yet seen. */
  #kinds: ArmyKind[] = [];

  constructor(store: Store) {
    this.#store = store;
    byId("an-army").addEventListener("input", () => this.#setArmy(this.#kinds));
    byId("one-kind").addEventListener("input", () => this.#keepOneKind());
  }

  /** The library names the pieces, so a new one needs only a shape. */
  show({ pieces, kinds }: Check, { piece, army, k, stars }: Question): void {
    if (!byId("picker").hasChildNodes()) this.#build(pieces);
    // While a field is invalid there are no kinds, and the pictures keep the last valid ones.
    if (kinds.length > 0) this.#takeKinds(kinds, k);

    // A field stays visible while the user is typing in it, whatever it holds.
    const isArmy = army !== "" || document.activeElement === byId("army");
    const isOther = !pieces.some((named) => named.piece === piece) || document.activeElement === byId("piece");
    for (const id of ["piece-choice", "number"]) byId(id).hidden = isArmy;
    byId("army-choice").hidden = !isArmy;
    byId("leaps").hidden = isArmy || !isOther;
    choose("kinds", isArmy ? "several" : "one");
    choose("picture", isOther ? OTHER.piece : piece);
    const shape = stars ? "star" : (this.#kinds[0]?.shape ?? OTHER.shape);
    for (const use of document.querySelectorAll("use.chosen")) use.setAttribute("href", `#shape-${shape}`);
    if (isArmy) this.#showRoster();
  }

  /** A single kind gets the number that it would have in an army, with room for all that are placed. */
  #takeKinds(kinds: Kind[], k: string): void {
    const placed = BigInt(this.#placed().filter(({ letter }) => !isPawn(letter)).length);
    const asked = wholeNumber(k) ?? FIRST_NUMBER;
    const number = String(asked > placed ? asked : placed);
    this.#kinds = kinds.map((kind) => ({ ...kind, number: kind.number ?? number }));
  }

  #build(pieces: Kind[]): void {
    const option = (kind: typeof OTHER, label: string): HTMLElement => {
      const element = choice("picture", kind.piece, picture(kind.shape), label);
      element.addEventListener("input", () => this.#choose(kind));
      return element;
    };
    const recruit = (kind: Kind): HTMLElement => {
      const label = `Add ${withArticle(kind.piece)}`;
      const element = button(capitalised(kind.piece), () => this.#addToArmy(kind, 1n), { "aria-label": label });
      element.prepend(picture(kind.shape));
      return element;
    };
    fill(byId("picker"), [...pieces.map((kind) => option(kind, capitalised(kind.piece))), option(OTHER, "Other")]);
    fill(byId("recruits"), pieces.map(recruit));
    this.#kinds = pieces.slice(0, 1).map((kind) => ({ ...kind, number: String(FIRST_NUMBER) }));
    byId("kinds").removeAttribute("disabled");
  }

  #showRoster(): void {
    const roster = byId("roster");
    const focused = [...roster.children].findIndex((child) => child === document.activeElement);
    const isLastPiece = this.#kinds.length === 1 && BigInt(this.#kinds[0]?.number ?? 0) <= 1n;
    const dismiss = (kind: ArmyKind): HTMLElement => {
      const number = abridged(kind.number);
      const label = `${number} in the army: remove ${withArticle(noun(kind.piece))}`;
      const element = button(number, () => this.#addToArmy(kind, -1n), { "aria-label": label });
      element.prepend(picture(kind.shape));
      offer(element, { isUseful: !isLastPiece });
      return element;
    };
    const buttons = this.#kinds.map(dismiss);
    fill(roster, buttons);
    if (focused >= 0) (buttons[focused] ?? buttons.at(-1))?.focus();
  }

  /** The placed pieces become the chosen one, and keep their colours. Pawns stay pawns. */
  #choose(kind: typeof OTHER): void {
    const changed = ({ square, letter }: Placed): Placed => {
      if (isPawn(letter)) return { square, letter };
      return { square, letter: isBlack(letter) ? kind.letter.toLowerCase() : kind.letter };
    };
    const place = placeField(this.#placed().map(changed), [kind]);
    this.#store.change({ piece: kind.piece }, { also: { place, hand: "" } });
  }

  #addToArmy(kind: Kind, change: bigint): void {
    const kinds = this.#kinds.map((each) => ({ ...each }));
    const known = kinds.find(({ piece }) => piece === kind.piece);
    if (known) known.number = String(BigInt(known.number) + change);
    else kinds.push({ ...kind, number: String(change) });
    const left = kinds.filter(({ number }) => BigInt(number) > 0n);
    if (left.length > 0) this.#setArmy(left);
  }

  #setArmy(kinds: ArmyKind[]): void {
    // In an army every piece has its letter, so that another kind can join.
    const place = placeField(this.#placedAmong(kinds), []);
    this.#kinds = kinds;
    // The single piece and its number play no part beside an army, and are kept for a return to one kind.
    this.#store.change({ army: armyOf(kinds) }, { also: { place } });
  }

  /** Returns to the piece that was chosen before, or to the army's first if that piece has left it. */
  #keepOneKind(): void {
    const { piece } = this.#store.question;
    const kept = this.#kinds.find((kind) => kind.piece === piece) ?? this.#kinds[0];
    if (!kept) return;
    const place = placeField(this.#placedAmong([kept]), [kept]);
    this.#store.change({ army: "" }, { also: { piece: kept.piece, place, hand: "" } });
  }

  /** The placed pieces, each with its letter. */
  #placed(): Placed[] {
    const implied = this.#kinds[0]?.letter ?? "";
    const placed = squareList(this.#store.question.place).map(placedPiece);
    return placed.map(({ square, letter }) => ({ square, letter: letter ?? implied }));
  }

  /** The pawns, and the placed pieces that these kinds have room for. */
  #placedAmong(kinds: ArmyKind[]): Placed[] {
    const room = new Map(kinds.map(({ letter, number }) => [letter, Number(number)]));
    const kept: Placed[] = [];
    for (const piece of this.#placed()) {
      const letter = piece.letter.toUpperCase();
      const left = room.get(letter) ?? 0;
      if (left > 0 || isPawn(letter)) kept.push(piece);
      room.set(letter, left - 1);
    }
    return kept;
  }
}
