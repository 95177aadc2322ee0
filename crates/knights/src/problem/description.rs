//! A problem's description in fixed words. Checkpoint folders are identified by it, so it must never change.
//!
//! The problem is destructured, so a new field does not compile until it is described here. An option at its default
//! adds no words, so older folders keep their identity.

use std::fmt::{self, Formatter};

use super::{
    Problem,
    board::{Board, Wrap},
    cover::Cover,
    number::Number,
    rule::Rule,
    square::Square,
    up_to::UpTo,
};

impl Problem {
    /// Writes everything that affects the counts, except the board's sides. With `each_number`, the words "each number"
    /// replace the problem's number of pieces.
    pub(crate) fn describe(&self, each_number: bool, f: &mut Formatter) -> fmt::Result {
        let Self {
            board,
            piece,
            number,
            army,
            placed,
            black: _,
            labelled,
            modulus,
            up_to,
            rule,
            cover,
            per_row,
            per_column,
            regions,
            per_region,
            stars: _,
            weights,
        } = self;
        let Board { rows: _, columns: _, wrap, only, walls, holes } = board;

        if let Some(army) = army {
            for (kind, number) in army.kinds() {
                write!(f, "; {number} of {}", kind.moves())?;
            }
        } else {
            let amount = if each_number { "each number".into() } else { amount(number) };
            write!(f, "; {amount} of {}", piece.moves())?;
        }
        if *labelled {
            f.write_str("; labelled")?;
        }
        match up_to {
            Some(UpTo::Symmetry) => f.write_str("; up to symmetry")?,
            Some(UpTo::Rotation) => f.write_str("; up to rotation")?,
            None => {}
        }
        if *rule != Rule::Peaceful {
            write!(f, "; {rule}")?;
        }
        if let Some(cover) = cover {
            cover.describe(f)?;
        }
        let per_region = per_region.or(self.get_per_region());
        for (quota, group) in [(*per_row, "row"), (*per_column, "column"), (per_region, "region")] {
            if let Some(quota) = quota {
                write!(f, "; {quota} in each {group}")?;
            }
        }

        if *walls {
            f.write_str("; walls")?;
        }
        if *wrap != Wrap::None {
            write!(f, "; wrap {wrap}")?;
        }
        if let Some(colour) = only {
            write!(f, "; only {colour}")?;
        }
        if let Some(modulus) = modulus {
            write!(f, "; modulo {modulus}")?;
        }
        for (square, piece) in placed.as_deref().unwrap_or_default() {
            write!(f, "; {} at {}:{}", piece.moves(), square.row(), square.column())?;
        }
        for square in holes.iter().map(Square::at) {
            write!(f, "; blocked {}:{}", square.row(), square.column())?;
        }

        if let Some(regions) = regions {
            f.write_str("; regions")?;
            for region in regions.map.values() {
                match region {
                    Some(index) => write!(f, " {index}")?,
                    None => f.write_str(" .")?,
                }
            }
        }
        if let Some(weights) = weights {
            f.write_str("; weights")?;
            for weight in weights.map.values() {
                write!(f, " {weight}")?;
            }
        }
        Ok(())
    }
}

impl Cover {
    /// Writes the squares as a further clause of a description.
    pub(crate) fn describe(&self, f: &mut Formatter) -> fmt::Result {
        let Self::Squares(squares) = self else { return f.write_str("; cover all") };
        f.write_str("; cover")?;
        squares.iter().try_for_each(|square| write!(f, " {}:{}", square.row(), square.column()))
    }
}

fn amount(number: &Number) -> String {
    match number {
        Number::Exactly(number) => number.to_string(),
        Number::Any => "any number".into(),
        Number::Max => "the most".into(),
        Number::Min => "the fewest".into(),
    }
}
