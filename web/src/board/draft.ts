// The blocked squares and placed pieces as the library last read them, with any taps that it has not yet seen.

import { armyOf } from "../army.ts";
import type { Fields, Question } from "../link.ts";
import type { Board, Kind } from "../protocol.ts";
import { isBlack, isPawn, placeField, wholeNumber } from "../squares.ts";

export class Draft {
  readonly #kinds: readonly Kind[];
  /** Whether the question is about one black piece and one white. */
  readonly #isPair: boolean;
  readonly #blocked: Set<string>;
  /** The letter on each square that has a piece. */
  readonly #placed: Map<string, string>;
  /** The letter that goes down next, unless the question names one. */
  #hand: string;
  /** The text of the fields that this stands for. */
  #text: Fields;

  constructor({ kinds, blocked, placed, hand }: Board, { block, place, k, labelled }: Question) {
    this.#kinds = kinds;
    this.#isPair = k === "2" && labelled === "true";
    this.#blocked = new Set(blocked);
    this.#placed = new Map(placed.map(({ square, letter }) => [square, letter]));
    this.#hand = hand;
    this.#text = { block, place };
  }

  /** Text that was typed and has not been read, perhaps for an error in it, must not be overwritten. */
  standsFor({ block, place }: Question): boolean {
    return block.trim() === this.#text.block && place.trim() === this.#text.place;
  }

  hasPieceOn(square: string): boolean {
    return this.#placed.has(square);
  }

  /** Blocks a square, in place of any piece on it, or frees it. */
  toggleBlocked(square: string): Fields {
    if (this.#blocked.has(square)) this.#blocked.delete(square);
    else this.#blocked.add(square);
    const fields: Fields = { block: [...this.#blocked].join(",") };
    if (this.#placed.delete(square)) fields.place = this.#placeField();
    return this.#written(fields);
  }

  /** Places the selected piece. The number of pieces stays as it was asked, even if this is one too many. */
  put(square: string, question: Question): Fields {
    const letter = this.#kindOf(question.hand) ? question.hand : this.#hand;
    // Of "one black, one white", the second piece takes the other colour.
    const [other] = this.#placed.values();
    const isSecondOfPair = this.#isPair && this.#placed.size === 1 && other;
    const otherColour = isBlack(other ?? null) ? letter.toUpperCase() : letter.toLowerCase();
    this.#placed.set(square, isSecondOfPair ? otherColour : letter);
    const left = this.#kinds.filter((kind) => BigInt(kind.number ?? 0) > this.#countOf(kind));
    const next = left.find((kind) => kind === this.#kindOf(letter)) ?? left[0];
    this.#hand = next?.letter ?? letter.toUpperCase();
    return this.#written({ place: this.#placeField(), hand: this.#handField() });
  }

  /** Takes a piece into the hand, so that it can be put down elsewhere in its own colour. */
  lift(square: string): Fields {
    const letter = this.#placed.get(square) ?? "";
    this.#placed.delete(square);
    if (this.#kindOf(letter)) this.#hand = letter;
    return this.#written({ place: this.#placeField(), hand: this.#handField() });
  }

  /** The number of pieces, or the army, that has room for all that are placed; null if the question's has. */
  roomForPlaced({ army, k }: Question): Fields | null {
    const troops = [];
    let isShort = false;
    for (const kind of this.#kinds) {
      const asked = wholeNumber(kind.number ?? k);
      if (asked === null) return null;
      const placed = this.#countOf(kind);
      isShort ||= placed > asked;
      troops.push({ piece: kind.piece, number: String(placed > asked ? placed : asked) });
    }
    if (!isShort) return null;
    return army ? { army: armyOf(troops) } : { k: troops[0]?.number ?? k };
  }

  /** The placed pieces without the pawns; null if there are no pawns. */
  withoutPawns(): Fields | null {
    const pieces = this.#pieces().filter(({ letter }) => !isPawn(letter));
    return pieces.length < this.#placed.size ? { place: placeField(pieces, this.#kinds) } : null;
  }

  #kindOf(letter: string): Kind | undefined {
    return this.#kinds.find((kind) => kind.letter === letter.toUpperCase());
  }

  #countOf(kind: Kind): bigint {
    return BigInt(this.#pieces().filter(({ letter }) => this.#kindOf(letter) === kind).length);
  }

  #pieces(): Board["placed"] {
    return Array.from(this.#placed, ([square, letter]) => ({ square, letter }));
  }

  #placeField(): string {
    return placeField(this.#pieces(), this.#kinds);
  }

  #handField(): string {
    const goesWithoutSaying = this.#kinds.length === 1 && !isBlack(this.#hand);
    return goesWithoutSaying ? "" : this.#hand;
  }

  #written(fields: Fields): Fields {
    this.#text = { ...this.#text, ...fields };
    return fields;
  }
}
