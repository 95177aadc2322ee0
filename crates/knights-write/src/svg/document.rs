//! A whole SVG document, of one diagram or of a numbered list of them.

use knights::{Check, Error, Natural, Position};

use super::{
    board::{self, Size},
    definitions::Definitions,
    diagram::{Diagram, SQUARE},
    lettering,
    pages::{PAGE_HEIGHT, PAGE_WIDTH, Pages},
    paint::{INK, PAPER},
    shading::Shading,
};
use crate::style::Style;

/// The side of a square on the screen, in CSS pixels, unless the document would be wider than `MAX_PIXELS`.
const SQUARE_PIXELS: f64 = 44.0;
const MAX_PIXELS: f64 = 1200.0;

/// Makes a browser cut the document where its pages end.
const PRINT_STYLE: &str = "<style>@page { size: A4; margin: 0 }</style>\n";

/// Draws a position. With a `check`, the attacking pairs are marked.
///
/// Without regions or weights, the document's length grows with the sides and the pieces, and not with the area.
pub fn draw(position: &Position, style: &Style, check: Option<&Check>) -> Result<String, Error> {
    Ok(single(&Diagram { check, ..Diagram::new(position, style)? }))
}

/// Draws a puzzle with its given pieces, to be solved on paper.
pub fn draw_puzzle(clues: &Position, style: &Style) -> Result<String, Error> {
    Ok(single(&Diagram { is_unsolved: true, ..Diagram::new(clues, style)? }))
}

/// Draws a heat map behind the placed pieces. `rows` has, for each square, how many of the `placements` use it.
pub fn draw_heatmap(
    placed: &Position,
    style: &Style,
    rows: &[&[Natural]],
    placements: &Natural,
) -> Result<String, Error> {
    let diagram = Diagram::new(placed, style)?;
    if rows.len() != diagram.rows || rows.iter().any(|row| row.len() != diagram.columns) {
        return Err(Error::invalid("the rows have been changed, and no longer fit the board"));
    }
    Ok(single(&Diagram { shading: Some(Shading::new(rows, placements)), is_unsolved: false, ..diagram }))
}

fn single(diagram: &Diagram) -> String {
    let size = board::size(diagram);
    let mut definitions = Definitions::default();
    let body = paper(size) + &board::draw(diagram, 0, 0, &mut definitions);
    let kind = if diagram.shading.is_some() { "Heat map" } else { "Chess diagram" };
    let title = format!("{kind}, {} by {}", diagram.rows, diagram.columns);
    document(size, &screen_size(size), &title, &definitions.followed_by(&body))
}

/// Draws one or more positions on the same board, numbered from 1 if there are several. If they do not fit on one A4
/// page, they are laid out on several.
pub fn draw_sheet(positions: &[Position], style: &Style) -> Result<String, Error> {
    let diagrams: Vec<Diagram> =
        positions.iter().map(|position| Diagram::new(position, style)).collect::<Result<_, _>>()?;
    if let [only] = &diagrams[..] {
        return Ok(single(only));
    }
    let title = format!("{} chess diagrams", diagrams.len());
    let mut largest = Size { width: SQUARE, height: SQUARE };
    for size in diagrams.iter().map(board::size) {
        largest = Size { width: largest.width.max(size.width), height: largest.height.max(size.height) };
    }

    let pages = Pages::new(largest, diagrams.len());
    let mut definitions = Definitions::default();
    let mut body = paper(pages.size());
    for (index, diagram) in diagrams.iter().enumerate() {
        body += &caption(&pages, index, largest.width);
        body += &board::draw(diagram, pages.left(index), pages.top(index) + pages.caption_height(), &mut definitions);
    }
    let content = definitions.followed_by(&body);
    if pages.count() == 1 {
        return Ok(document(pages.size(), &screen_size(pages.size()), &title, &content));
    }
    let paper_size = format!("width=\"{PAGE_WIDTH}mm\" height=\"{}mm\"", pages.count() * PAGE_HEIGHT);
    Ok(document(pages.size(), &paper_size, &title, &format!("{PRINT_STYLE}{content}")))
}

/// The number above a diagram of this width.
fn caption(pages: &Pages, index: usize, width: usize) -> String {
    let height = pages.caption_height();
    let scale = 0.6 * height as f64 / lettering::HEIGHT as f64;
    lettering::centred(
        &(index + 1).to_string(),
        pages.left(index) + width / 2,
        pages.top(index) + height * 3 / 5,
        scale,
        INK,
    )
}

fn paper(size: Size) -> String {
    format!("<rect width=\"{}\" height=\"{}\" fill=\"{PAPER}\"/>\n", size.width, size.height)
}

/// The attributes that give the size on a screen.
fn screen_size(size: Size) -> String {
    let scale = (SQUARE_PIXELS / SQUARE as f64).min(MAX_PIXELS / size.width as f64);
    let pixels = |length: usize| (length as f64 * scale).ceil();
    format!("width=\"{}\" height=\"{}\"", pixels(size.width), pixels(size.height))
}

fn document(size: Size, size_attributes: &str, title: &str, content: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" role=\"img\" \
         {size_attributes} viewBox=\"0 0 {} {}\" \
         stroke-linecap=\"round\" stroke-linejoin=\"round\">\n<title>{title}</title>\n{content}</svg>\n",
        size.width, size.height,
    )
}
