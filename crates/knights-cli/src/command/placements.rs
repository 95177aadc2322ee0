//! Placements in each of their formats, for `list`, `max` and `min`.

use knights::Position;
use knights_write::{
    diagram::Letters,
    json, placement,
    sink::Sink,
    svg::{self, diagram::Diagram},
};

use crate::{
    console::Console,
    failure::Result,
    options::{output::Format, question::Posed},
};

pub struct PlacementWriter<'a> {
    posed: &'a Posed,
    format: Format,
    console: &'a Console,
    letters: Letters,
    /// Whether text is a drawing, and not the names of the squares.
    draws: bool,
    has_drawn: bool,
}

impl<'a> PlacementWriter<'a> {
    pub fn new(posed: &'a Posed, format: Format, console: &'a Console) -> Self {
        Self { posed, format, console, letters: Letters::of(&posed.problem), draws: false, has_drawn: false }
    }

    pub fn drawing(self, draws: bool) -> Self {
        Self { draws, ..self }
    }

    pub fn write(&mut self, position: &Position) -> Result<()> {
        let Self { console, letters, .. } = self;
        let origin = self.posed.origin;
        let text = match self.format {
            Format::Json => return Ok(json::write(json::placement(letters, position), None, *console)?),
            Format::Fen => letters.fen(position)? + "\n",
            Format::Pairs => placement::pairs(position, origin),
            Format::Permutation => placement::permutation(position, origin)?,
            Format::Svg => svg::document::draw(&self.picture(position)?),
            _ if self.draws => return self.draw(position),
            _ => placement::names(position, letters),
        };
        Ok(self.console.print(&text)?)
    }

    pub fn picture(&self, position: &Position) -> Result<Diagram> {
        Ok(self.letters.picture(position, None)?.for_problem(&self.posed.problem))
    }

    fn draw(&mut self, position: &Position) -> Result<()> {
        let drawing = self.letters.drawing(position, None)?;
        if self.has_drawn {
            self.console.print("\n")?;
        }
        self.has_drawn = true;
        Ok(drawing.write(self.console)?)
    }
}
