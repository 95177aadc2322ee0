// An army in the library's usual spelling, such as `king:2,(1,5):1`. Only the library reads other spellings.

/** A number of pieces of one kind. */
export interface Troop {
  piece: string;
  number: string;
}

export function kindsOf(army: string): Troop[] {
  const items = army.matchAll(/(?:\((.+?)\)|([a-z]+)):(\d+)/g);
  return Array.from(items, ([, moves, name, number]) => ({ piece: moves ?? name ?? "", number: number ?? "" }));
}

export function armyOf(troops: readonly Troop[]): string {
  return troops.map(({ piece, number }) => `${piece.includes(",") ? `(${piece})` : piece}:${number}`).join(",");
}
