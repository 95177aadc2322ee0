//! The stages along a strip, with each run of equal rows as one segment.

use std::sync::Arc;

use dashu_int::{UBig, ops::BitTest};

use super::{
    compiler::Compiler,
    effort::Extent,
    jump::Jumper,
    layer::Layer,
    legs,
    pattern::Pattern,
    stage::Stage,
    strip::{Strip, rearranged, repeating},
    tally::Tally,
};
use crate::{Error, ErrorKind, cost, error::Result, job::Job};

/// Some rows, and how often they come one after another.
pub(crate) struct Segment {
    pub stages: Vec<Arc<Stage>>,
    pub times: UBig,
    /// The rows in one repetition.
    pub rows: usize,
}

impl Segment {
    pub fn apply(&self, tally: &mut Tally, jumper: &mut Jumper, job: Job) -> Result<()> {
        if self.times.bit_len() > 4 {
            let states = self.stages[0].layer.len() as f64;
            let visits = self.stages.iter().map(|stage| stage.squares.len()).sum::<usize>().max(1) as f64;
            let period = Extent { states, peak: states, visits, leg: visits / self.stages.len() as f64 };
            if repeating(&period, &UBig::ZERO, &self.times, tally.terms(), tally.precision()).1 {
                return jumper.jump(tally, &self.stages, &self.times, job);
            }
        }
        let times = u64::try_from(&self.times).unwrap_or(u64::MAX);
        for _ in 0..times {
            for stage in &self.stages {
                tally.apply(stage, job)?;
                job.advance(1.0 / (times as f64 * self.stages.len() as f64))?;
            }
        }
        Ok(())
    }

    /// The part of this many rows that the segment is.
    pub fn share_of(&self, rows: &UBig) -> f64 {
        cost::approximate(&(((&self.times * self.rows) << 32) / rows)) / 2f64.powi(32)
    }
}

/// The stages of a closed strip.
pub(crate) struct Circuit {
    pub segments: Vec<Segment>,
    /// The number of states at the seam.
    pub states: usize,
    /// The states to start from, each with the number of states it stands for.
    pub starts: Vec<(usize, usize)>,
    pub bytes: f64,
}

/// A position along a strip.
pub(crate) struct Course {
    pub row: UBig,
    pub compiler: Compiler,
}

impl Course {
    pub fn new(pattern: &Pattern) -> Self {
        let stages = pattern.period() * pattern.width.div_ceil(pattern.leg());
        Self { row: UBig::ZERO, compiler: Compiler::new(pattern.limit, stages + 1) }
    }

    fn next_row(&mut self, strip: &Strip, held: f64, job: Job) -> Result<Vec<Arc<Stage>>> {
        let pattern = &strip.pattern;
        let free: Vec<u128> = (0..=pattern.reach).map(|down| strip.free(&self.row + down)).collect();
        let visits = pattern.visits(&free);
        let legs = legs(&visits, pattern.leg());
        self.row += 1u8;
        let shift = |leg: usize| if leg + 1 == legs.len() { pattern.width as u32 } else { 0 };
        legs.iter().enumerate().map(|(index, leg)| self.compiler.next(leg, shift(index), held, job)).collect()
    }

    /// The next rows of the strip, of which there must be some. The caller holds `held` bytes.
    pub fn next(&mut self, strip: &Strip, held: f64, job: Job) -> Result<Segment> {
        let (period, before) = (strip.pattern.period(), self.compiler.layer().clone());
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
    /// Compiles a closed strip. A placement is a way round that ends in the state it starts from.
    pub fn circuit(&self, job: Job) -> Result<Circuit> {
        // The states at the seam are those that the rows before it leave.
        let mut course = Course::new(&self.pattern);
        let run_in = self.pattern.reach + 1;
        course.row = &self.length * run_in - run_in;
        for _ in 0..run_in {
            course.next_row(self, 0.0, job)?;
        }
        let seam = course.compiler.layer().clone();
        course.row = UBig::ZERO;
        let (mut segments, mut bytes) = (Vec::<Segment>::new(), 0.0);
        while course.row < self.length {
            let segment = course.next(self, bytes, job)?;
            let is_new = |stage: &&Arc<Stage>| Arc::strong_count(stage) <= 2;
            bytes += segment.stages.iter().filter(is_new).map(|stage| stage.bytes()).sum::<f64>();
            segments.push(segment);
        }
        if seam != *course.compiler.layer() {
            return Err(Error::new(ErrorKind::Mismatch, "the states at the two ends of a wrapped board differ"));
        }
        Ok(Circuit { starts: self.orbits(&seam), states: seam.len(), segments, bytes })
    }

    /// One state of each set that the symmetries make alike, with the size of that set.
    fn orbits(&self, layer: &Layer) -> Vec<(usize, usize)> {
        let symmetries = self.symmetries();
        let orbit = |(index, state): (usize, u128)| {
            let images = symmetries.iter().map(|map| rearranged(state, map));
            let fixed = images.clone().filter(|&image| image == state).count();
            (images.min() == Some(state)).then(|| (index, symmetries.len() / fixed))
        };
        layer.states().enumerate().filter_map(orbit).collect()
    }
}
