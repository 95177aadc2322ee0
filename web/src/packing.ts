// Bytes as text in a page: 7 bits to each byte of UTF-8, where base64 has 6. The idea is Kevin Albertson's Base122.
//
// Each group of 7 bits is an ASCII character. A group that HTML would not keep goes with the next group into one
// character of two bytes, whose upper bits say which it was.

const BITS = 7;
const MASK = (1 << BITS) - 1;

/** The parser changes NUL and CR, and `<` could end the script. An editor may change LF. */
const UNSAFE = Array.from("\0\r\n<", (mark) => mark.charCodeAt(0));

/** A last group that is safe, so that an unsafe one always has a next. */
const END = MASK;

/** The characters that are unpacked in one call. */
const BLOCK = 1024;

export function pack(bytes: Uint8Array): string {
  const groups = [...inGroups(bytes), END];
  const marks: string[] = [];
  for (let index = 0; index < groups.length; index++) {
    let code = groups[index] ?? 0;
    if (UNSAFE.includes(code)) {
      index++;
      code = ((UNSAFE.indexOf(code) + 1) << BITS) | (groups[index] ?? 0);
    }
    marks.push(String.fromCharCode(code));
  }
  // The length stands first, since the last groups hold padding.
  return `${bytes.length} ${marks.join("")}`;
}

function* inGroups(bytes: Uint8Array): Generator<number> {
  let bits = 0;
  let count = 0;
  for (const byte of bytes) {
    bits |= byte << count;
    for (count += 8; count >= BITS; count -= BITS) {
      yield bits & MASK;
      bits >>= BITS;
    }
  }
  yield bits;
}

/** The first answer waits for this. Its loop is many short calls, which browsers optimise soonest. */
export function unpack(text: string): Uint8Array<ArrayBuffer> {
  const start = text.indexOf(" ") + 1;
  // What is written past its end, the padding, is lost.
  const bytes = new Uint8Array(Number(text.slice(0, start)));
  let bitsRead = 0;
  for (let at = start; at < text.length; at += BLOCK) {
    bitsRead = unpackBlock(text, at, Math.min(at + BLOCK, text.length), bytes, bitsRead);
  }
  return bytes;
}

/** Writes the bits of these characters after the `bitsRead` earlier ones, and gives the new number. */
function unpackBlock(text: string, from: number, to: number, bytes: Uint8Array, bitsRead: number): number {
  let written = bitsRead >> 3;
  let count = bitsRead & 7;
  let bits = bytes[written] ?? 0;
  for (let at = from; at < to; at++) {
    const code = text.charCodeAt(at);
    if (code > MASK) {
      bits |= (UNSAFE[(code >> BITS) - 1] ?? 0) << count;
      count += BITS;
    }
    bits |= (code & MASK) << count;
    for (count += BITS; count >= 8; count -= 8) {
      bytes[written++] = bits;
      bits >>= 8;
    }
  }
  bytes[written] = bits;
  return 8 * written + count;
}
