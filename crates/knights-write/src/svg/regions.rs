//! Draws regions with soft colours, heavy borders and labels. The borders and labels suffice in greyscale.

use std::ops::Range;

use knights::Regions;

use super::{
    diagram::{Cell, Diagram, SQUARE},
    lettering::escaped,
    paint::{self, INK, PAPER},
};

const COLOURS: [&str; 12] = [
    "#f8c9c4", "#bfe0f5", "#fbeaa8", "#c5e8c0", "#dccbf0", "#fcd5a8", "#b5e6df", "#f6cbe6", "#dfe8a6", "#c5cdf5",
    "#e2d0bb", "#dcdfe2",
];

/// The most characters of a label that fit in the corner of a square. A longer label is shown in full in a tooltip.
const MAX_LABEL_CHARACTERS: usize = 6;

fn region_of(regions: &Regions, cell: Cell) -> Option<usize> {
    regions.region_of(&cell.square())
}

/// The cells that share a side with this one.
fn neighbours(diagram: &Diagram, Cell { row, column }: Cell) -> impl Iterator<Item = Cell> {
    let around = [(row.wrapping_sub(1), column), (row, column.wrapping_sub(1)), (row, column + 1), (row + 1, column)];
    let cells = around.into_iter().map(|(row, column)| Cell { row, column });
    cells.filter(|cell| cell.row < diagram.rows && cell.column < diagram.columns)
}

/// The squares in their regions' colours. One that is in no region is white.
pub fn colours(diagram: &Diagram, regions: &Regions) -> String {
    let colours = choose_colours(diagram, regions);
    paint::fill(diagram, |cell| {
        let colour = region_of(regions, cell).map_or(PAPER, |region| COLOURS[colours[region]]);
        diagram.has_usable_colour(cell).then_some(colour)
    })
}

/// An index into the colours for each region. Colours are used in turn, skipping those of earlier neighbours.
fn choose_colours(diagram: &Diagram, regions: &Regions) -> Vec<usize> {
    let mut earlier_neighbours: Vec<Vec<usize>> = vec![Vec::new(); regions.labels().len()];
    for cell in diagram.cells() {
        let Some(region) = region_of(regions, cell) else { continue };
        let beside = neighbours(diagram, cell).filter_map(|neighbour| region_of(regions, neighbour));
        earlier_neighbours[region].extend(beside.filter(|&other| other < region));
    }
    let mut colours: Vec<usize> = Vec::new();
    for (region, neighbours) in earlier_neighbours.iter().enumerate() {
        let mut in_turn = (region..region + COLOURS.len()).map(|turn| turn % COLOURS.len());
        let unused = in_turn.find(|&colour| neighbours.iter().all(|&other| colours[other] != colour));
        colours.push(unused.unwrap_or(region % COLOURS.len()));
    }
    colours
}

/// A heavy line wherever two squares of different regions meet, and around the board.
pub fn borders(diagram: &Diagram, regions: &Regions) -> String {
    let region = |row, column| region_of(regions, Cell { row, column });
    let mut path = String::new();
    for row in 1..diagram.rows {
        for run in runs(diagram.columns, |column| region(row - 1, column) != region(row, column)) {
            path += &format!("M{} {}h{}", run.start * SQUARE, row * SQUARE, run.len() * SQUARE);
        }
    }
    for column in 1..diagram.columns {
        for run in runs(diagram.rows, |row| region(row, column - 1) != region(row, column)) {
            path += &format!("M{} {}v{}", column * SQUARE, run.start * SQUARE, run.len() * SQUARE);
        }
    }
    format!(
        "<g fill=\"none\" stroke=\"{INK}\" stroke-width=\"8\"><path d=\"{path}\"/><rect width=\"{}\" height=\"{}\"/></g>\n",
        diagram.width(),
        diagram.height()
    )
}

/// The longest ranges of numbers below `end` that all pass a test.
fn runs(end: usize, passes: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for number in (0..end).filter(|&number| passes(number)) {
        match runs.last_mut() {
            Some(run) if run.end == number => run.end += 1,
            _ => runs.push(number..number + 1),
        }
    }
    runs
}

/// A region's label in one free square of each of its connected parts.
pub fn labels(diagram: &Diagram, regions: &Regions) -> String {
    if !diagram.is_lettered() || diagram.is_unsolved {
        return String::new();
    }
    let mut is_labelled = vec![false; diagram.rows * diagram.columns];
    let mut markup = String::new();
    // A piece would hide a long label, so empty squares are preferred.
    let has_words = regions.labels().iter().any(|label| label.chars().count() > 1);
    let preferred = diagram.cells().filter(|&cell| has_words && !diagram.has_piece(cell));
    for cell in preferred.chain(diagram.cells()) {
        let Some(region) = region_of(regions, cell) else { continue };
        if is_labelled[diagram.index(cell)] || !diagram.is_free(cell) {
            continue;
        }
        markup += &label(&regions.labels()[region], cell);
        mark_part(diagram, regions, cell, &mut is_labelled);
    }
    format!("<g font-family=\"sans-serif\" font-size=\"20\" fill=\"{INK}\">\n{markup}</g>\n")
}

/// Marks the connected part of a region that contains `start`.
fn mark_part(diagram: &Diagram, regions: &Regions, start: Cell, is_marked: &mut [bool]) {
    let region = region_of(regions, start);
    let mut waiting = vec![start];
    while let Some(cell) = waiting.pop() {
        if !is_marked[diagram.index(cell)] && region_of(regions, cell) == region {
            is_marked[diagram.index(cell)] = true;
            waiting.extend(neighbours(diagram, cell));
        }
    }
}

fn label(text: &str, cell: Cell) -> String {
    let content = if text.chars().count() <= MAX_LABEL_CHARACTERS {
        escaped(text)
    } else {
        let start: String = text.chars().take(MAX_LABEL_CHARACTERS - 1).collect();
        format!("<title>{}</title>{}…", escaped(text), escaped(&start))
    };
    format!("<text x=\"{}\" y=\"{}\">{content}</text>\n", cell.left() + 8, cell.top() + 24)
}
