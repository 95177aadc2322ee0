//! One diagram, layer by layer: squares, obstacles, frame and coordinates, numbers, attacks, pieces.

use std::collections::{BTreeMap, BTreeSet};

use knights::{Colour, Wrap};

use super::{
    definitions::Definitions,
    diagram::{Cell, Diagram, SQUARE},
    heat,
    icon::Icon,
    lettering,
    paint::{self, ATTACK, ATTACK_TINT, BRICK, DARK, FAINT, INK, LIGHT, PAPER},
    regions, weights,
};
use crate::style::file_name;

/// The margin above and to the right of the board, and between the board and the rank numbers.
const MARGIN: usize = 20;

/// The space under the board, and the baseline of the file letters within it.
const FOOT: usize = 70;
const FILE_BASELINE: usize = 48;

/// Centres a digit beside its rank.
const RANK_BASELINE: usize = 64;

/// A longer side has a coordinate on every tenth line, or every hundredth, and so on.
const MOST_COORDINATES: usize = 100;

/// A width and a height, in the units of the drawing.
#[derive(Clone, Copy)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

/// The size of a diagram with its coordinates and its legend.
pub fn size(diagram: &Diagram) -> Size {
    let mut width = diagram.width();
    let mut height = MARGIN + diagram.height() + if diagram.is_unsolved { MARGIN } else { FOOT };
    if diagram.shading.is_some() {
        let scale = heat::legend_scale(diagram);
        width = width.max(scale * heat::LEGEND_WIDTH);
        height += scale * heat::LEGEND_HEIGHT;
    }
    Size { width: left_margin(diagram) + width + MARGIN, height }
}

/// Draws a diagram with its top left corner at this point.
pub fn draw(diagram: &Diagram, x: usize, y: usize, definitions: &mut Definitions) -> String {
    let empty_board = empty_board(diagram, definitions);
    format!(
        "{}<g transform=\"translate({} {})\">\n{}{}{}</g>\n",
        definitions.define(empty_board).at(x, y),
        x + left_margin(diagram),
        y + MARGIN,
        attacks(diagram, definitions),
        pieces(diagram, definitions),
        numbers(diagram),
    )
}

fn left_margin(diagram: &Diagram) -> usize {
    if diagram.is_unsolved { MARGIN } else { lettering::width(&diagram.rows.to_string()) + 2 * MARGIN }
}

fn empty_board(diagram: &Diagram, definitions: &mut Definitions) -> String {
    let mut marks = obstacles(diagram, definitions);
    if let Some(regions) = &diagram.style.regions {
        marks += &regions::borders(diagram, regions);
    }
    format!(
        "<g transform=\"translate({} {MARGIN})\">{}\n{marks}\
         <rect width=\"{}\" height=\"{}\" fill=\"none\" stroke=\"{INK}\" stroke-width=\"4\"/></g>\n{}",
        left_margin(diagram),
        squares(diagram),
        diagram.width(),
        diagram.height(),
        coordinates(diagram),
    )
}

fn squares(diagram: &Diagram) -> String {
    let hatching = if diagram.board().only_colour().is_some() {
        hatching(diagram.width(), diagram.height())
    } else {
        String::new()
    };
    if let Some(shading) = &diagram.shading {
        return hatching + &heat::shades(diagram, shading) + &paint::grid(diagram);
    }
    if let Some(regions) = &diagram.style.regions {
        return hatching
            + &regions::colours(diagram, regions)
            + &paint::grid(diagram)
            + &regions::labels(diagram, regions);
    }
    match diagram.board().only_colour() {
        Some(colour) => hatching + &chequers(diagram, colour),
        None => {
            let light =
                format!("<rect width=\"{}\" height=\"{}\" fill=\"{LIGHT}\"/>", diagram.width(), diagram.height());
            light + &chequers(diagram, Colour::Dark)
        }
    }
}

/// The squares of one colour: those in a striped rank or a striped file, but not in both.
///
/// A `<pattern>` would be shorter still, but viewers turn it into pixels, with seams.
fn chequers(diagram: &Diagram, colour: Colour) -> String {
    let width = diagram.width();
    let height = diagram.height();
    // The a-file is not striped, so a1 is filled exactly if the first rank is.
    let first_rank = if colour == Colour::Dark { 1 } else { 2 };
    let ranks =
        (first_rank..=diagram.rows).step_by(2).map(|rank| format!("M0 {}h{width}v{SQUARE}H0z", height - rank * SQUARE));
    let files = (1..diagram.columns).step_by(2).map(|column| format!("M{} 0v{height}h{SQUARE}V0z", column * SQUARE));
    let fill = if colour == Colour::Dark { DARK } else { LIGHT };
    format!("<path fill=\"{fill}\" fill-rule=\"evenodd\" d=\"{}\"/>", ranks.chain(files).collect::<String>())
}

/// Diagonal lines over the whole board. They are the dashes of one very wide stroke, cut off by the inner `<svg>`.
fn hatching(width: usize, height: usize) -> String {
    let reach = width.max(height);
    format!(
        "<svg width=\"{width}\" height=\"{height}\"><path d=\"M0 0l{reach} {reach}\" stroke=\"{FAINT}\" \
         stroke-width=\"{}\" stroke-dasharray=\"2 12.142\" stroke-linecap=\"butt\"/></svg>",
        2 * reach
    )
}

fn obstacles(diagram: &Diagram, definitions: &mut Definitions) -> String {
    if diagram.board().blocked().next().is_none() {
        return String::new();
    }
    let obstacle = definitions.define(obstacle(diagram.board().has_walls()));
    diagram.board().blocked().map(|square| Cell::of(&square)).map(|cell| obstacle.at(cell.left(), cell.top())).collect()
}

/// A blocked square: bricks for a wall, and otherwise a cross.
fn obstacle(is_wall: bool) -> String {
    let (ground, lines) = if is_wall {
        (BRICK, "d=\"M1 25h98M1 50h98M1 75h98M50 1v24m0 25v25M25 25v25m50 0V25M25 75v24m50 0V75\"".into())
    } else {
        (PAPER, format!("d=\"M34 34l32 32m0-32L34 66\" stroke=\"{BRICK}\" stroke-width=\"5\""))
    };
    format!(
        "<g stroke=\"{FAINT}\" stroke-width=\"2\">\
         <rect width=\"{SQUARE}\" height=\"{SQUARE}\" fill=\"{ground}\"/><path {lines}/></g>"
    )
}

fn coordinates(diagram: &Diagram) -> String {
    if diagram.is_unsolved {
        return String::new();
    }
    let left = left_margin(diagram);
    let bottom = MARGIN + diagram.height();
    let ranks = labelled_lines(diagram.rows).map(|rank| {
        let name = rank.to_string();
        lettering::strokes(&name, left - MARGIN - lettering::width(&name), bottom - rank * SQUARE + RANK_BASELINE)
    });
    let files = labelled_lines(diagram.columns).map(|file| {
        let name = file_name(diagram.board(), file as u64);
        let middle = left + file * SQUARE - SQUARE / 2;
        lettering::strokes(&name, middle - lettering::width(&name) / 2, bottom + FILE_BASELINE)
    });
    lettering::inked(&ranks.chain(files).collect::<String>(), INK)
}

/// The ranks or files, from 1, that get a coordinate.
fn labelled_lines(side: usize) -> impl Iterator<Item = usize> {
    let mut step = 1;
    while side / step > MOST_COORDINATES {
        step *= 10;
    }
    (1..=side).filter(move |line| *line == 1 || line % step == 0)
}

/// The path of an attack. Across joined edges it takes the short way: out over one edge, and in over the other.
fn attack_line(diagram: &Diagram, from: Cell, to: Cell) -> String {
    let centre = |cell: Cell| [cell.top(), cell.left()].map(|start| (start + SQUARE / 2) as i64);
    let [from, to] = [from, to].map(centre);
    let lengths = [diagram.height(), diagram.width()].map(|length| length as i64);
    let mut step = [to[0] - from[0], to[1] - from[1]];
    let mut crosses_edge = false;
    for (axis, wrap) in [Wrap::TopBottom, Wrap::LeftRight].into_iter().enumerate() {
        let is_joined = [wrap, Wrap::Both].contains(&diagram.board().wrapping());
        if is_joined && 2 * step[axis].abs() > lengths[axis] {
            step[axis] -= step[axis].signum() * lengths[axis];
            crosses_edge = true;
        }
    }
    let line = |[y, x]: [i64; 2], [down, right]: [i64; 2]| format!("M{x} {y}L{} {}", x + right, y + down);
    if crosses_edge { line(from, step) + &line(to, step.map(|part| -part)) } else { line(from, step) }
}

fn attacks(diagram: &Diagram, definitions: &mut Definitions) -> String {
    let pairs: Vec<[Cell; 2]> =
        diagram.check.iter().flat_map(|check| check.attacks()).map(|pair| pair.map(Cell::of)).collect();
    if pairs.is_empty() {
        return String::new();
    }
    let lines: String = pairs.iter().map(|&[from, to]| attack_line(diagram, from, to)).collect();
    let disc = definitions.define(format!(
        "<circle cx=\"50\" cy=\"50\" r=\"47\" fill=\"{ATTACK_TINT}\" stroke=\"{ATTACK}\" stroke-width=\"4\"/>"
    ));
    let ends: BTreeSet<Cell> = pairs.into_iter().flatten().collect();
    let discs: String = ends.iter().map(|cell| disc.at(cell.left(), cell.top())).collect();
    // The inner `<svg>` cuts the lines off at the edges.
    format!(
        "<svg width=\"{}\" height=\"{}\"><path stroke=\"{ATTACK}\" stroke-width=\"7\" d=\"{lines}\"/></svg>\n{discs}",
        diagram.width(),
        diagram.height()
    )
}

fn pieces(diagram: &Diagram, definitions: &mut Definitions) -> String {
    let mut kinds = BTreeMap::new();
    let mut markup = String::new();
    for (square, placed) in diagram.position.pieces() {
        let icon = Icon::of(placed, diagram.style);
        let is_solid = placed.is_black() || diagram.style.has_stars;
        let kind = kinds.entry((icon, is_solid)).or_insert_with(|| definitions.define(piece(diagram, icon, is_solid)));
        let cell = Cell::of(square);
        markup += &kind.at(cell.left(), cell.top());
    }
    markup
}

/// A piece on a square at the origin, either solid or in outline.
fn piece(diagram: &Diagram, icon: Icon, is_solid: bool) -> String {
    let (body, lines) = if is_solid { (INK, PAPER) } else { (PAPER, INK) };
    let paint = format!("fill=\"{body}\" color=\"{lines}\"");
    let piece = format!("<g {paint} stroke=\"{INK}\" stroke-width=\"3\">{}</g>", icon.markup());
    if diagram.style.weights.is_some() && diagram.is_lettered() { weights::above_its_number(&piece) } else { piece }
}

/// The numbers on the squares, and a heat map's legend.
fn numbers(diagram: &Diagram) -> String {
    if let Some(shading) = &diagram.shading {
        return heat::numbers(diagram, shading) + &heat::legend(diagram, shading, diagram.height() + FOOT);
    }
    match &diagram.style.weights {
        Some(weights) => weights::numbers(diagram, weights),
        None => String::new(),
    }
}
