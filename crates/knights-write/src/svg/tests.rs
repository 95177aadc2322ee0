//! The documents, read back.

use std::collections::BTreeSet;

use knights::{Board, Colour, Counter, Piece, PlacedPiece, Position, Regions, Square, Weights};

use super::{
    diagram::MAX_SIDE,
    document::{self, draw_heatmap, draw_sheet},
    heat::{FORCED, SHADE_COLOURS},
    icon::{GENERIC, Icon, NAMED},
    lettering::strokes,
    paint::{DARK, LIGHT},
};
use crate::style::{Style, file_name};

fn board(rows: usize, columns: usize) -> Board {
    Board::of_size(rows, columns).unwrap()
}

fn plain() -> Style {
    Style::of_kinds([])
}

/// Rows and columns count from 0.
fn with_knights(board: Board, cells: impl IntoIterator<Item = (u64, u64)>) -> Position {
    let knight = |(row, column)| (Square::new(row + 1, column + 1), Piece::knight());
    Position::new(board, cells.into_iter().map(knight)).unwrap()
}

/// Draws a position with its attacks.
fn draw(position: &Position, style: &Style) -> String {
    document::draw(position, style, Some(&Counter::new().check(position).unwrap())).unwrap()
}

fn draw_empty(board: Board, style: &Style) -> String {
    document::draw(&with_knights(board, []), style, None).unwrap()
}

/// Every named piece, with attacks, hatching and a blocked square.
fn busy(walls: bool) -> Position {
    let board = board(6, 6).only(Colour::Dark).walls(walls).block([Square::new(6, 1)]).unwrap();
    let squares = (0..36).map(|index| Square::new(index / 6 + 1, index % 6 + 1));
    let pieces = squares.filter(|square| board.is_free(square)).zip(Piece::named().iter().cloned());
    Position::new(board.clone(), pieces).unwrap()
}

/// What lies between each `start` and the next quotation mark.
fn values<'a>(svg: &'a str, start: &str) -> Vec<&'a str> {
    svg.split(start).skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}

fn numbers(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect()
}

/// Whether the stripes of this colour cover a square an odd number of times.
fn is_filled(svg: &str, colour: &str, row: usize, column: usize) -> bool {
    let path = values(svg, &format!("fill=\"{colour}\" fill-rule=\"evenodd\" d=\""))[0];
    let covering = path.split_terminator('z').filter(|stripe| {
        let [x, y, first, second, _] = numbers(stripe)[..] else { panic!("{stripe} is not a stripe") };
        let (width, height) = if stripe.contains('H') { (first, second) } else { (second, first) };
        (x..x + width).contains(&(column * 100 + 50)) && (y..y + height).contains(&(row * 100 + 50))
    });
    covering.count() % 2 == 1
}

#[test]
fn a1_is_dark_and_the_shades_alternate() {
    for (rows, columns) in [(1, 1), (1, 4), (2, 1), (5, 6), (8, 8)] {
        let both = draw_empty(board(rows, columns), &plain());
        let light = draw_empty(board(rows, columns).only(Colour::Light), &plain());
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
            let is_dark = (rows - 1 - row + column) % 2 == 0;
            assert_eq!(is_filled(&both, DARK, row, column), is_dark);
            assert_eq!(is_filled(&light, LIGHT, row, column), !is_dark);
        }
        assert!(!light.contains(DARK));
    }
}

#[test]
fn files_run_past_z() {
    assert_eq!(
        [1, 26, 27, 28, 702, 703].map(|column| file_name(&board(12, 800), column)),
        ["a", "z", "aa", "ab", "zz", "aaa"]
    );
}

#[test]
fn the_first_rank_is_at_the_bottom() {
    let svg = draw_empty(board(3, 2), &plain());
    for (name, left, baseline) in [("3", 20, 84), ("1", 20, 284), ("a", 98, 368), ("b", 198, 368)] {
        assert!(svg.contains(&strokes(name, left, baseline)), "{name}");
    }
}

#[test]
fn pieces_and_attacks_are_on_their_squares() {
    let svg = draw(&with_knights(board(3, 5), [(2, 4), (0, 3)]), &plain());
    // A disc and a knight on each.
    assert_eq!(svg.matches("x=\"400\" y=\"200\"").count(), 2);
    assert_eq!(svg.matches("x=\"300\" y=\"0\"").count(), 2);
    assert!(svg.contains("M350 50L450 250"));
}

#[test]
fn a_document_needs_nothing_else() {
    let svg = draw(&busy(false), &plain());
    let tags: BTreeSet<&str> = svg.split('<').skip(1).filter_map(|tag| tag.split([' ', '>', '/']).next()).collect();
    assert_eq!(tags, ["", "circle", "defs", "g", "path", "rect", "svg", "title", "use"].into());
    let ids = values(&svg, " id=\"").into_iter().map(|id| format!("#{id}")).collect::<BTreeSet<_>>();
    assert_eq!(values(&svg, "href=\"").into_iter().map(String::from).collect::<BTreeSet<_>>(), ids);
    assert!(!svg.contains("url(") && !svg.contains("style") && !svg.contains("class"));
    assert_eq!(svg.matches("<g").count(), svg.matches("</g>").count());
}

#[test]
fn different_documents_share_no_id() {
    let diagrams = [busy(false), busy(true), with_knights(board(6, 6), [(0, 0)]), with_knights(board(6, 6), [(0, 1)])];
    let documents = diagrams.map(|diagram| draw(&diagram, &plain()));
    let ids: Vec<&str> = documents.iter().flat_map(|svg| values(svg, " id=\"")).collect();
    assert_eq!(ids.iter().collect::<BTreeSet<_>>().len(), ids.len());
}

#[test]
fn length_follows_the_pieces_and_not_the_area() {
    let length = |side, knights| {
        let position = with_knights(board(side, side), (0..knights).map(|row| (row, 0)));
        document::draw(&position, &plain(), None).unwrap().len()
    };
    assert!(length(1000, 10) < 60_000);
    assert!(length(MAX_SIDE, 10) < 35 * MAX_SIDE);
    assert!(length(1000, 1000) - length(1000, 10) < 990 * 70);
}

#[test]
fn a_sheet_has_numbered_diagrams_and_one_copy_of_their_board() {
    let diagrams: Vec<Position> = (0..7).map(|row| with_knights(board(8, 8), [(row, 0)])).collect();
    let sheet = draw_sheet(&diagrams, &plain()).unwrap();
    assert_eq!(sheet.matches("evenodd").count(), 1);
    assert_eq!(values(&sheet, "aria-label=\""), ["1", "2", "3", "4", "5", "6", "7"]);
    assert!(!sheet.contains("@page"));
    assert_eq!(draw_sheet(&diagrams[..1], &plain()).unwrap(), draw(&diagrams[0], &plain()));
}

#[test]
fn no_diagram_lies_across_the_edge_of_a_page() {
    for (rows, columns, copies) in [(8, 8, 92), (1, 1, 1000), (3, 90, 40), (120, 4, 30), (1000, 1000, 3)] {
        let sheet = draw_sheet(&vec![with_knights(board(rows, columns), []); copies], &plain()).unwrap();
        let [_, _, width, height] = numbers(values(&sheet, "viewBox=\"")[0])[..] else { panic!("no view box") };
        let page_height = width * 297 / 210;
        assert!(sheet.contains("@page") && height % page_height == 0, "{rows}x{columns}");
        assert_eq!(values(&sheet, " height=\"")[0], format!("{}mm", 297 * height / page_height));

        let body = sheet.split("</defs>").nth(1).unwrap();
        let corners: BTreeSet<Vec<usize>> = values(body, "<g transform=\"translate").into_iter().map(numbers).collect();
        assert_eq!(corners.len(), copies);
        for corner in corners {
            assert!(corner[0] + 100 * columns < width && corner[1] < height);
            assert!(corner[1] % page_height + 100 * (rows + 1) < page_height);
        }
    }
}

/// Draws regions with a piece on them, since an unsolved puzzle has no labels.
fn draw_regions(labels: &[&[&str]]) -> String {
    let rows = labels.iter().map(|row| row.iter().map(|&label| (label != ".").then_some(label)));
    let style = Style { regions: Some(Regions::new(rows).unwrap()), ..plain() };
    draw(&with_knights(board(labels.len(), labels[0].len()), [(0, 0)]), &style)
}

#[test]
fn borders_run_between_regions_and_each_part_has_its_label() {
    let svg = draw_regions(&[&["A", "A", "B"], &[".", "B", "A"]]);
    assert!(svg.contains("d=\"M0 100h300M100 100v100M200 0v200\""));
    assert_eq!((svg.matches(">A</text>").count(), svg.matches(">B</text>").count()), (2, 2));
}

#[test]
fn a_label_stays_text() {
    let svg = draw_regions(&[&["<script>alert(1)</script>", "\"&@0", "\u{1}é"]]);
    assert!(!svg.contains("<script") && !svg.contains('\u{1}'));
    assert!(svg.contains("&#60;script&#62;") && svg.contains("&#34;&#38;&#64;0") && svg.contains("\u{fffd}é"));
}

#[test]
fn weights_stand_on_the_free_squares() {
    let weights = Some(Weights::new([[3, i64::MIN], [0, 7]]).unwrap());
    let position = with_knights(board(2, 2).block([Square::new(2, 1)]).unwrap(), [(0, 0)]);
    let svg = draw(&position, &Style { weights, ..plain() });
    assert_eq!(values(&svg, "aria-label=\""), ["3", "-9223372036854775808", "7"]);
}

#[test]
fn the_shades_of_a_heat_map_darken_step_by_step_in_grey() {
    let grey = |colour: &str| {
        let channel = |at: usize| f64::from(u8::from_str_radix(&colour[at..at + 2], 16).unwrap());
        0.299 * channel(1) + 0.587 * channel(3) + 0.114 * channel(5)
    };
    let greys: Vec<f64> =
        ["#ffffff"].iter().chain(&SHADE_COLOURS).chain(&[FORCED]).map(|colour| grey(colour)).collect();
    assert!(greys.windows(2).all(|pair| pair[0] - pair[1] > 15.0), "{greys:?}");
}

#[test]
fn every_piece_has_its_own_icon() {
    let drawings: BTreeSet<String> = NAMED.iter().chain(GENERIC).map(|icon| icon.markup()).collect();
    assert_eq!(drawings.len(), NAMED.len() + GENERIC.len());
    assert!(drawings.iter().all(|markup| markup.contains("<path") && !markup.contains("svg")));
    assert!(Piece::named().iter().all(|piece| Some(Icon::of(&piece.clone().into(), &plain()).name()) == piece.name()));
    let unnamed = [Piece::leaper(1, 5).unwrap(), Piece::leaper(1, 6).unwrap()];
    let [first, second] = unnamed.clone().map(|piece| Icon::of(&PlacedPiece::Piece(piece), &Style::of_kinds(&unnamed)));
    assert_ne!(first, second);
}

#[test]
fn a_heat_map_of_regions_has_room_for_its_legend() {
    let empty = with_knights(board(1, 2), []);
    let draw = |style| draw_heatmap(&empty, &style, &[&[1.into(), 1.into()]], &2.into()).unwrap();
    let with_regions = draw(Style { regions: Some(Regions::new([[Some("A"); 2]]).unwrap()), ..plain() });
    assert_eq!(values(&with_regions, "viewBox=\""), values(&draw(plain()), "viewBox=\""));
}
