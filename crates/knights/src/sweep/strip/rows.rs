//! The stages along a strip, with each run of equal rows compiled once.

use std::sync::Arc;

use dashu_int::UBig;

use super::{
    board::{Strip, Traversal, repeating},
    section::Section,
};
use crate::{
    base::error::Result,
    sweep::{
        estimate::effort::Extent,
        states::{compiler::StageCompiler, stage::Stage},
        values::{jump::Jumper, tally::Tally, ways::StageValues},
        visit::split_into_stages,
    },
    work::{cost, job::Job},
};

/// Fewer repetitions than this are never worth a jump.
const MIN_JUMP: u8 = 16;

/// Some rows, and how often they come one after another.
#[derive(Clone)]
pub(crate) struct Segment {
    pub stages: Vec<Arc<Stage>>,
    pub times: UBig,
    /// The rows in one repetition.
    pub rows: usize,
}

impl Segment {
    /// Takes a tally through the segment.
    pub fn apply(&self, tally: &mut Tally, jumper: &mut Jumper, job: Job) -> Result<()> {
        if self.times >= MIN_JUMP.into() {
            let states = self.stages[0].layer.len() as f64;
            let visits = self.stages.iter().map(|stage| stage.squares.len()).sum::<usize>().max(1) as f64;
            let period = Extent { states, peak: states, visits, stage_length: visits / self.stages.len() as f64 };
            if repeating(&period, &UBig::ZERO, &self.times, tally.terms(), tally.precision()).traversal
                == Traversal::Jump
            {
                return jumper.jump(tally, &self.stages, &self.times, job);
            }
        }
        self.each_stage(job, |stage| tally.apply(stage, job))
    }

    /// Takes other values through the segment, which starts in `row`, and moves that on. The caller holds `held` bytes.
    pub fn follow(
        &self,
        values: &mut impl StageValues,
        row: &mut u64,
        width: usize,
        held: f64,
        job: Job,
    ) -> Result<()> {
        self.each_stage(job, |stage| {
            values.apply(stage, *row * width as u64, held, job)?;
            *row += u64::from(stage.ends_row);
            Ok(())
        })
    }

    fn each_stage(&self, job: Job, mut run: impl FnMut(&Arc<Stage>) -> Result<()>) -> Result<()> {
        let times = u64::try_from(&self.times).unwrap_or(u64::MAX);
        for stage in (0..times).flat_map(|_| &self.stages) {
            run(stage)?;
            job.advance(1.0 / (times as f64 * self.stages.len() as f64))?;
        }
        Ok(())
    }

    /// The part of this many rows that the segment is.
    pub fn share_of(&self, rows: &UBig) -> f64 {
        cost::approximate(&(((&self.times * self.rows) << 32) / rows)) / 2f64.powi(32)
    }
}

/// Compiles the rows of a strip from the top down.
pub(crate) struct RowCompiler {
    /// The next row.
    pub row: UBig,
    pub compiler: StageCompiler,
}

impl RowCompiler {
    pub fn new(section: &Section) -> Self {
        let stages = section.period() * section.width.div_ceil(section.stage_length());
        Self { row: UBig::ZERO, compiler: StageCompiler::new(section.limit, stages + 1) }
    }

    pub(super) fn next_row(&mut self, strip: &Strip, held: f64, job: Job) -> Result<Vec<Arc<Stage>>> {
        let section = &strip.section;
        let free: Vec<u128> = (0..=section.reach).map(|down| strip.free(&self.row + down)).collect();
        let visits = section.visits(&free);
        let stages = split_into_stages(&visits, section.stage_length());
        self.row += 1u8;
        let shift = |index: usize| if index + 1 == stages.len() { section.width as u32 } else { 0 };
        stages.iter().enumerate().map(|(index, visits)| self.compiler.next(visits, shift(index), held, job)).collect()
    }

    /// The next rows of the strip, of which there must be some. The caller holds `held` bytes.
    pub fn next(&mut self, strip: &Strip, held: f64, job: Job) -> Result<Segment> {
        let period = strip.section.period();
        let before = self.compiler.layer().clone();
        let periods = strip.plain_rows(&self.row) / period;
        let rows = if periods.is_zero() { 1 } else { period };
        let mut stages = Vec::new();
        for _ in 0..rows {
            stages.extend(self.next_row(strip, held, job)?);
        }
        let repeats = !periods.is_zero() && before == *self.compiler.layer();
        let times = if repeats { periods } else { UBig::ONE };
        self.row += (&times - 1u8) * rows;
        Ok(Segment { stages, times, rows })
    }
}

impl Strip {
    /// Takes values that start in one state along an open strip.
    pub fn follow<V: StageValues>(&self, mut values: V, job: Job) -> Result<V> {
        let mut rows = RowCompiler::new(&self.section);
        let mut row = 0;
        while rows.row < self.length {
            let segment = rows.next(self, values.bytes(), job)?;
            let job = job.part(segment.share_of(&self.length));
            segment.follow(&mut values, &mut row, self.section.width, rows.compiler.bytes(), job)?;
        }
        Ok(values)
    }
}
