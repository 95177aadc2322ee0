//! Coordinates, numbers and legends as strokes of a pen, so that a diagram needs no font.

/// The distance from the start of one character to the start of the next.
const ADVANCE: usize = 22;

/// The space at the right of each character.
const GAP: usize = 6;

/// The height of a digit.
pub const HEIGHT: usize = 28;

/// Relative paths from the left end of the baseline. Characters are 16 wide; small letters are 20 high, digits 28.
const DIGITS: [&str; 10] = [
    "m0-14c0 19 16 19 16 0s-16-19-16 0",
    "m2-22 8-6v28",
    "m1-22c2-9 15-7 14 2-1 6-9 12-14 20h15",
    "m1-24c5-8 22-1 6 9 16 1 8 22-7 12",
    "m12 0v-28l-13 20h18",
    "m14-28h-11l-2 13c19-8 19 22-1 13",
    "m13-27c-9-3-13 5-13 16 0 15 16 14 16 2 0-11-14-11-16-2",
    "m0-28h16l-11 28",
    "m8-15c-9 0-9-13 0-13s9 13 0 13c-11 0-11 15 0 15s11-15 0-15",
    "m3-1c9 3 13-5 13-16 0-15-16-14-16-2 0 11 14 11 16 2",
];

const LETTERS: [&str; 26] = [
    "m2-18c6-4 13-2 13 5v13m0-12c-21-1-18 19 0 8",
    "m0-30v30m0-10a8 10 0 0 0 16 0 8 10 0 0 0-16 0",
    "m15-17a8.5 10 0 1 0 0 14",
    "m16-30v30m0-10a8 10 0 0 0-16 0 8 10 0 0 0 16 0",
    "m0-10h16a8 10 0 1 0-2 7",
    "m14-30q-8-1-8 7v23m-5-20h12",
    "m16-10a8 10 0 0 0-16 0 8 10 0 0 0 16 0m0-10v20c0 9-9 10-14 7",
    "m0-30v30m0-12c2-10 15-12 15 0v12",
    "m8 0v-20m0-8v-1",
    "m10-20v22q0 7-7 6m7-36v-1",
    "m1-30v30m13-20-13 12m5-4 10 12",
    "m7-30v25q0 6 5 5",
    "m-1 0v-20m0 5c1-7 9-7 9 0v15m0-15c1-7 9-7 9 0v15",
    "m0-20v20m0-12c2-10 15-12 15 0v12",
    "m0-10a8 10 0 0 0 16 0 8 10 0 0 0-16 0",
    "m0-20v29m0-19a8 10 0 0 0 16 0 8 10 0 0 0-16 0",
    "m16-20v29m0-19a8 10 0 0 0-16 0 8 10 0 0 0 16 0",
    "m3-20v20m0-11q2-10 11-9",
    "m14-18c-12-6-19 5-6 8s6 14-7 8",
    "m6-27v21q0 8 8 6m-13-20h12",
    "m15 0v-20m0 12c-2 10-15 12-15 0v-12",
    "m0-20 8 20 8-20",
    "m-1-20 4 20 5-17 5 17 4-20",
    "m1-20 14 20m0-20-14 20",
    "m0-20 8 20m8-20-9 23q-2 6-7 5",
    "m1-20h14l-14 20h14",
];

/// The path of a small letter, a digit or one of `-.%<>()`. Any other character is a space.
fn glyph(character: u8) -> &'static str {
    match character {
        b'0'..=b'9' => DIGITS[usize::from(character - b'0')],
        b'a'..=b'z' => LETTERS[usize::from(character - b'a')],
        b'-' => "m1-13h14",
        b'.' => "m2 0v-1",
        b'%' => "m1 0 14-28m-15 4a3 4 0 1 0 6 0 3 4 0 1 0-6 0m10 20a3 4 0 1 0 6 0 3 4 0 1 0-6 0",
        b'<' => "m15-22-14 9 14 9",
        b'>' => "m1-22 14 9-14 9",
        b'(' => "m7-31q-10 18 0 36",
        b')' => "m0-31q10 18 0 36",
        _ => "",
    }
}

/// The distance from the start of this character to the start of the next.
fn advance(character: u8) -> usize {
    if matches!(character, b'.' | b' ' | b'(' | b')') { ADVANCE / 2 } else { ADVANCE }
}

/// The width of some words.
pub fn width(words: &str) -> usize {
    words.bytes().map(advance).sum::<usize>().saturating_sub(GAP)
}

/// Path data for some words.
pub fn strokes(words: &str, mut left: usize, baseline: usize) -> String {
    let mut path = String::new();
    for character in words.bytes() {
        path += &format!("M{left} {baseline}{}", glyph(character));
        left += advance(character);
    }
    path
}

/// A path element that draws the result of [`strokes`] in this colour.
pub fn inked(strokes: &str, colour: &str) -> String {
    format!("<path fill=\"none\" stroke=\"{colour}\" stroke-width=\"3\" d=\"{strokes}\"/>")
}

/// The scale, at most `largest`, at which the widest of these numbers fits a width.
pub fn scale_to_fit<'a>(numbers: impl Iterator<Item = &'a str>, room: usize, largest: f64) -> f64 {
    let widest = numbers.map(width).max().unwrap_or(0);
    largest.min(room as f64 / widest.max(1) as f64)
}

/// Draws a number centred on a point. It also gets an `aria-label`, so that programs can read it.
pub fn centred(number: &str, x: usize, y: usize, scale: f64, colour: &str) -> String {
    let left = x as f64 - scale * width(number) as f64 / 2.0;
    let baseline = y as f64 + scale * HEIGHT as f64 / 2.0;
    format!(
        "<g aria-label=\"{}\" transform=\"translate({left:.1} {baseline:.1}) scale({scale:.3})\">{}</g>\n",
        escaped(number),
        inked(&strokes(number, 0, 0), colour)
    )
}

/// Escapes text for use in markup.
pub fn escaped(text: &str) -> String {
    let mut markup = String::new();
    for character in text.chars() {
        match character {
            // XML has no way to write these.
            '\0'..='\x1f' | '\u{fffe}' | '\u{ffff}' => markup.push(char::REPLACEMENT_CHARACTER),
            // `@` stands for the start of an id until the document is complete.
            '<' | '>' | '&' | '"' | '\'' | '@' => markup += &format!("&#{};", u32::from(character)),
            _ => markup.push(character),
        }
    }
    markup
}
