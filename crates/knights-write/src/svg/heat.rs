//! Draws a heat map's shades, numbers and legend. The shades differ in lightness, so it is legible in greyscale too.

use super::{
    diagram::{Diagram, SQUARE},
    lettering,
    paint::{self, FAINT, INK, PAPER},
    shading::{SHADES, Shading, Usage, rounded},
};

/// From the least used squares to the most used.
pub const SHADE_COLOURS: [&str; SHADES as usize] =
    ["#e2eef7", "#c9dff0", "#afcfe8", "#95bedf", "#7aadd5", "#5f9bca", "#4386bb", "#2d70a8", "#1d5a92"];
pub const FORCED: &str = "#0b2a4a";

/// From this shade on, a number is written in white.
const FIRST_DARK_SHADE: u8 = 6;

/// The width that a number may take in its square.
const ROOM: usize = 76;

/// The size of the legend before it is [scaled](legend_scale).
pub const LEGEND_WIDTH: usize = 800;
pub const LEGEND_HEIGHT: usize = 260;

/// The side of a sample in the legend.
const SAMPLE: usize = 44;

fn colour(usage: Usage) -> &'static str {
    match usage {
        Usage::Dead => PAPER,
        Usage::Shade(shade) => SHADE_COLOURS[usize::from(shade)],
        Usage::Forced => FORCED,
    }
}

pub fn shades(diagram: &Diagram, shading: &Shading) -> String {
    paint::fill(diagram, |cell| {
        diagram.has_usable_colour(cell).then(|| colour(shading.usage(&shading.rows[cell.row][cell.column])))
    })
}

/// The number on each free, empty square. A forced square also gets a frame.
pub fn numbers(diagram: &Diagram, shading: &Shading) -> String {
    if !diagram.is_lettered() {
        return String::new();
    }
    let labels: Vec<String> = shading.rows.iter().copied().flatten().map(|count| shading.label(count)).collect();
    let scale = lettering::scale_to_fit(labels.iter().map(String::as_str), ROOM, 1.0);
    let mut markup = String::new();
    for (cell, label) in diagram.cells().zip(&labels) {
        if !diagram.is_free(cell) || diagram.has_piece(cell) {
            continue;
        }
        let usage = shading.usage(&shading.rows[cell.row][cell.column]);
        if usage == Usage::Forced {
            markup += &frame(cell.left(), cell.top(), SQUARE);
        }
        let ink = if usage >= Usage::Shade(FIRST_DARK_SHADE) { PAPER } else { INK };
        markup += &lettering::centred(label, cell.left() + SQUARE / 2, cell.top() + SQUARE / 2, scale, ink);
    }
    markup
}

/// A white line just inside a square.
fn frame(left: usize, top: usize, side: usize) -> String {
    const INSET: usize = 7;
    let inner = side - 2 * INSET;
    format!(
        "<rect x=\"{}\" y=\"{}\" width=\"{inner}\" height=\"{inner}\" fill=\"none\" stroke=\"{PAPER}\" stroke-width=\"3\"/>\n",
        left + INSET,
        top + INSET
    )
}

/// The legend grows with the board, so that it stays legible when the whole is shrunk to fit a screen.
pub fn legend_scale(diagram: &Diagram) -> usize {
    (diagram.width() / (2 * LEGEND_WIDTH)).max(1)
}

/// From `top` down: what is counted, the shades with their range, and the samples of dead and forced squares.
pub fn legend(diagram: &Diagram, shading: &Shading, top: usize) -> String {
    const TITLE_BASELINE: usize = 45;
    const BAR_TOP: usize = 70;
    let mut markup = words("placements that use each square", 0, TITLE_BASELINE);
    let mut samples_top = BAR_TOP;
    match shading.range {
        Some((least, most)) if least == most => {
            markup += &sample(shading.usage(least), &shading.legend_label(least), 0, BAR_TOP);
            samples_top += 64;
        }
        Some((least, most)) => {
            markup += &bar(&shading.legend_label(least), &shading.legend_label(most), BAR_TOP);
            samples_top += 120;
        }
        None => {}
    }
    markup += &sample(Usage::Dead, "none", 0, samples_top);
    if !shading.placements.equals(0) {
        markup +=
            &sample(Usage::Forced, &format!("all {}", rounded(shading.placements)), LEGEND_WIDTH / 4, samples_top);
    }
    format!("<g transform=\"translate(0 {top}) scale({})\">\n{markup}</g>\n", legend_scale(diagram))
}

fn words(words: &str, left: usize, baseline: usize) -> String {
    format!(
        "<g aria-label=\"{}\">{}</g>\n",
        lettering::escaped(words),
        lettering::inked(&lettering::strokes(words, left, baseline), INK)
    )
}

fn swatch(usage: Usage, left: usize, top: usize, width: usize) -> String {
    format!(
        "<rect x=\"{left}\" y=\"{top}\" width=\"{width}\" height=\"{SAMPLE}\" fill=\"{}\" stroke=\"{FAINT}\" stroke-width=\"1.5\"/>\n",
        colour(usage)
    )
}

/// The shades side by side, with the counts of the first and the last below them.
fn bar(least: &str, most: &str, top: usize) -> String {
    let width = LEGEND_WIDTH / usize::from(SHADES);
    let baseline = top + SAMPLE + lettering::HEIGHT + 16;
    let mut markup = words(least, 0, baseline);
    for shade in 0..SHADES {
        markup += &swatch(Usage::Shade(shade), usize::from(shade) * width, top, width);
    }
    markup + &words(most, usize::from(SHADES) * width - lettering::width(most), baseline)
}

fn sample(usage: Usage, meaning: &str, left: usize, top: usize) -> String {
    let mut markup = swatch(usage, left, top, SAMPLE);
    if usage == Usage::Forced {
        markup += &frame(left, top, SAMPLE);
    }
    markup + &words(meaning, left + SAMPLE + 16, top + (SAMPLE + lettering::HEIGHT) / 2)
}
