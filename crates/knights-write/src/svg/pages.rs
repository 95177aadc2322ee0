//! The layout of a list of numbered diagrams: in rows, on A4 pages one below the other.

use super::{board::Size, diagram::SQUARE};

/// An A4 page in millimetres, and the margin on each side.
pub const PAGE_WIDTH: usize = 210;
pub const PAGE_HEIGHT: usize = 297;
const PAGE_MARGIN: usize = 10;

/// The drawing's units in a millimetre, unless a diagram needs more to fit a page. A square is then 5 mm wide.
const USUAL_UNITS: usize = 20;

/// The space between two diagrams.
const GUTTER: usize = SQUARE / 2;

/// The height of a diagram's number with the space around it, in millimetres.
const CAPTION: usize = 4;

pub struct Pages {
    /// The drawing's units in a millimetre.
    units: usize,
    /// The distance from one diagram to the next.
    step: Size,
    across: usize,
    down: usize,
    diagrams: usize,
}

impl Pages {
    /// Lays out this many diagrams of at most this size.
    pub fn new(diagram: Size, diagrams: usize) -> Self {
        let printed_width = PAGE_WIDTH - 2 * PAGE_MARGIN;
        let printed_height = PAGE_HEIGHT - 2 * PAGE_MARGIN;
        let units_for_width = diagram.width.div_ceil(printed_width);
        let units_for_height = diagram.height.div_ceil(printed_height - CAPTION);
        let units = USUAL_UNITS.max(units_for_width).max(units_for_height);
        let step = Size { width: diagram.width + GUTTER, height: CAPTION * units + diagram.height + GUTTER };
        let across = (printed_width * units + GUTTER) / step.width;
        let down = (printed_height * units + GUTTER) / step.height;
        Self { units, step, across, down, diagrams }
    }

    pub fn count(&self) -> usize {
        self.diagrams.div_ceil(self.across * self.down)
    }

    /// The page margin. A single page has none, so that it can be embedded in a text.
    fn margin(&self) -> usize {
        if self.count() > 1 { PAGE_MARGIN * self.units } else { 0 }
    }

    /// The size of all pages together.
    pub fn size(&self) -> Size {
        if self.count() > 1 {
            return Size { width: PAGE_WIDTH * self.units, height: self.count() * PAGE_HEIGHT * self.units };
        }
        Size {
            width: self.diagrams.min(self.across) * self.step.width - GUTTER,
            height: self.diagrams.div_ceil(self.across) * self.step.height - GUTTER,
        }
    }

    /// The height of the band above a diagram that holds its number.
    pub fn caption_height(&self) -> usize {
        CAPTION * self.units
    }

    /// The left edge of a diagram, by its index.
    pub fn left(&self, index: usize) -> usize {
        self.margin() + index % self.across * self.step.width
    }

    /// The top of the band that holds a diagram's number, by the diagram's index.
    pub fn top(&self, index: usize) -> usize {
        let row = index / self.across;
        row / self.down * PAGE_HEIGHT * self.units + self.margin() + row % self.down * self.step.height
    }
}
