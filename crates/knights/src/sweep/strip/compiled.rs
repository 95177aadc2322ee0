//! All stages along a strip, kept in order to go through them again and again.

use dashu_int::UBig;

use super::{
    board::Strip,
    rows::{RowCompiler, Segment},
};
use crate::{base::error::Result, sweep::values::ways::StageValues, work::job::Job};

pub(crate) struct CompiledStrip {
    pub segments: Vec<Segment>,
    pub bytes: f64,
    length: UBig,
    width: usize,
}

impl CompiledStrip {
    /// Compiles the rows of the strip, from the states that `rows` has come to.
    pub fn compile(strip: &Strip, rows: &mut RowCompiler, job: Job) -> Result<Self> {
        rows.row = UBig::ZERO;
        rows.compiler.compiled_bytes = rows.compiler.bytes();
        let mut segments = Vec::new();
        while rows.row < strip.length {
            segments.push(rows.next(strip, rows.compiler.compiled_bytes - rows.compiler.bytes(), job)?);
        }
        Ok(Self {
            segments,
            bytes: rows.compiler.compiled_bytes,
            length: strip.length.clone(),
            width: strip.section.width,
        })
    }

    /// The part of the whole strip that a segment is.
    pub fn share(&self, segment: &Segment) -> f64 {
        segment.share_of(&self.length)
    }

    /// Takes values from its start to its end.
    pub fn follow<V: StageValues>(&self, mut values: V, job: Job) -> Result<V> {
        let mut row = 0;
        for segment in &self.segments {
            segment.follow(&mut values, &mut row, self.width, self.bytes, job.part(self.share(segment)))?;
        }
        Ok(values)
    }
}
