// The blocked squares and placed pieces as the library last read them, with any taps that it has not yet seen.

import type { Fields, Question } from "../link.ts";
import type { Board, Kind } from "../protocol.ts";
import { isBlack, placeField } from "../squares.ts";

export class Draft {
  readonly #kinds: readonly Kind[];
  /** Whether the question is about one black piece and one white. */
  readonly #isPair: boolean;
  readonly #blocked: Set<string>;
  /** The letter on each square that has a piece. */
  readonly #placed: Map<string, string>;
  /** The letter of the next piece to place, unless the question names one. */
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

  /** Whether the fields still hold this draft. If the user has typed in them since, a tap must not overwrite that. */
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

  /** Removes a piece and selects it, so that it can be placed elsewhere in its own colour. */
  lift(square: string): Fields {
    const letter = this.#placed.get(square) ?? "";
    this.#placed.delete(square);
    if (this.#kindOf(letter)) this.#hand = letter;
    return this.#written({ place: this.#placeField(), hand: this.#handField() });
  }

  #kindOf(letter: string): Kind | undefined {
    return this.#kinds.find((kind) => kind.letter === letter.toUpperCase());
  }

  #countOf(kind: Kind): number {
    return [...this.#placed.values()].filter((letter) => this.#kindOf(letter) === kind).length;
  }

  #placeField(): string {
    const pieces = Array.from(this.#placed, ([square, letter]) => ({ square, letter }));
    return placeField(pieces, this.#kinds);
  }

  #handField(): string {
    const isImplied = this.#kinds.length === 1 && !isBlack(this.#hand);
    return isImplied ? "" : this.#hand;
  }

  #written(fields: Fields): Fields {
    this.#text = { ...this.#text, ...fields };
    return fields;
  }
}
