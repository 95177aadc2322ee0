//! Placements in each of their formats, for `list`, `max` and `min`.

use knights::Position;
use knights_write::{json::Json, placement, sink::Sink, style::Style, svg};

use crate::{
    console::Console,
    failure::Result,
    options::{output::Format, question::Posed},
};

pub struct PlacementWriter<'a> {
    origin: u64,
    format: Format,
    console: &'a Console,
    style: Style,
    /// Whether the text format draws the board instead of naming the squares.
    draws: bool,
    has_drawn: bool,
}

impl<'a> PlacementWriter<'a> {
    pub fn new(posed: &Posed, format: Format, draws: bool, console: &'a Console) -> Self {
        Self { origin: posed.origin, format, console, style: Style::of(&posed.problem), draws, has_drawn: false }
    }

    pub fn write(&mut self, position: &Position) -> Result<()> {
        let Self { console, origin, ref style, .. } = *self;
        let text = match self.format {
            Format::Json => return Ok(Json::new(console, origin, None).placement(position, style)?),
            Format::Fen => style.fen(position)? + "\n",
            Format::Pairs => placement::pairs(position, origin),
            Format::Permutation => placement::permutation(position, origin)?,
            Format::Svg => svg::draw(position, style, None)?,
            _ if self.draws => return self.draw(position),
            _ => placement::names(position, style),
        };
        Ok(self.console.print(&text)?)
    }

    fn draw(&mut self, position: &Position) -> Result<()> {
        let drawing = self.style.drawing(position, None)?;
        if self.has_drawn {
            self.console.print("\n")?;
        }
        self.has_drawn = true;
        Ok(drawing.write(self.console)?)
    }
}
