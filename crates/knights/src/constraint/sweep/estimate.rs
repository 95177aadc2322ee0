//! An estimate of how many states a sweep will have. It aims to be within a factor of ten.
//!
//! The number of states depends mostly on how many bits are in use, but how fast it grows with them depends on the
//! piece and the rules. So the growth is measured:
//!
//! 1. Sweep ever wider *bands* along one edge of the board, until the time for measuring is used up.
//! 2. Fit a curve through the peaks of a narrow band and of the widest.
//! 3. Read off that curve the states before each variable of the whole board.

use super::{
    order::Ordered,
    states::{States, StepMoves, Stepper},
    step::StepCompiler,
};
use crate::work::cost::NANOSECOND;

/// The time for measuring.
pub(crate) const MEASURING_SECONDS: f64 = 0.025;
/// A sweep of no more visits than this is too quick to be worth measuring.
const FEW_VISITS: f64 = 7500.0;

/// The size of a sweep.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SweepSize {
    /// The most states at any time.
    pub peak: f64,
    /// The states before each variable, all together.
    pub visits: f64,
}

/// The peak of a band's sweep.
#[derive(Clone, Copy)]
struct Peak {
    states: f64,
    bits: f64,
}

impl SweepSize {
    /// The size of a sweep that is not pruned.
    pub fn of(ordered: &Ordered) -> Self {
        let ceiling = Self::along_curve(ordered, f64::exp2);
        if ceiling.visits <= FEW_VISITS {
            return ceiling;
        }
        let mut peaks = vec![Peak { states: 1.0, bits: 0.0 }];
        let mut seconds_left = MEASURING_SECONDS;
        for width in 1..=width_of(ordered) {
            let Some(band) = band(ordered, width) else { break };
            let Some(extent) = Self::measured(&band, &mut seconds_left) else { break };
            if band.system.len() == ordered.system.len() {
                return extent;
            }
            let bits = band.layout.live_bits.iter().copied().max().unwrap_or(0) as f64;
            peaks.push(Peak { states: extent.peak, bits });
        }
        Self::extrapolated(ordered, &peaks)
    }

    /// Goes through the states and counts them. Returns `None` if the time runs out.
    fn measured(ordered: &Ordered, seconds_left: &mut f64) -> Option<Self> {
        let compiler = StepCompiler::new(ordered);
        let mut stepper = Stepper::new(pulp::Arch::new());
        let mut states = States::start(ordered.layout.words);
        let mut next = States::none(ordered.layout.words);
        let mut moves = StepMoves::default();
        let mut extent = Self { peak: 1.0, visits: 0.0 };
        for variable in 0..ordered.system.len() {
            let step = compiler.step(variable);
            let compiling = 3300 + 500 * step.inferences();
            let visiting = states.bits.len() * (33 + step.inferences());
            *seconds_left -= (compiling + visiting) as f64 * NANOSECOND;
            if *seconds_left < 0.0 {
                return None;
            }
            extent.visits += states.len() as f64;
            stepper.advance(&step, &states, &mut next, &mut moves);
            std::mem::swap(&mut states, &mut next);
            extent.peak = extent.peak.max(states.len() as f64);
        }
        Some(extent)
    }

    /// Extends the peaks of the bands, from the narrowest to the widest, to the whole board.
    fn extrapolated(ordered: &Ordered, peaks: &[Peak]) -> Self {
        let wide = peaks[peaks.len() - 1];
        let Some(narrow) = narrow_peak(peaks, ordered) else {
            return Self::along_curve(ordered, |bits| wide.states * (bits - wide.bits).exp2());
        };
        let growth = (wide.states / narrow.states).max(1.0);
        if has_quota_on_each_line(ordered) && narrow.bits > 0.0 {
            // A state then has only a few pieces, so the states are a power of the width.
            let power = growth.ln() / (wide.bits / narrow.bits).ln();
            return Self::along_curve(ordered, |bits| wide.states * (bits / wide.bits).powf(power));
        }
        // Otherwise each bit multiplies them by the same factor.
        let factor = growth.powf(1.0 / (wide.bits - narrow.bits)).min(2.0);
        Self::along_curve(ordered, |bits| wide.states * factor.powf(bits - wide.bits))
    }

    /// Adds up a curve that gives the states for a number of bits. A step can at most double the states.
    fn along_curve(ordered: &Ordered, states_with: impl Fn(f64) -> f64) -> Self {
        let mut extent = Self { peak: 1.0, visits: 0.0 };
        let mut states: f64 = 1.0;
        for &bits in &ordered.layout.live_bits {
            states = states_with(bits as f64).clamp(1.0, 2.0 * states).min(1e30);
            extent.peak = extent.peak.max(states);
            extent.visits += states;
        }
        extent
    }
}

/// The peak to compare with that of the widest band.
///
/// The growth from one width to the next is uneven, so the two should be far apart. But the narrowest bands are not
/// typical: their few bits are nearly independent, and they have hardly any room for a quota.
fn narrow_peak(peaks: &[Peak], ordered: &Ordered) -> Option<Peak> {
    let wide = peaks[peaks.len() - 1];
    let least_states = wide.states.powf(if ordered.system.group_quotas().next().is_some() { 0.5 } else { 0.1 });
    let narrower: Vec<Peak> = peaks.iter().copied().filter(|peak| peak.bits < wide.bits).collect();
    narrower.iter().find(|peak| peak.states >= least_states).or(narrower.last()).copied()
}

/// Whether there are quotas, and the sweep finishes each before it starts the next.
fn has_quota_on_each_line(ordered: &Ordered) -> bool {
    let mut quotas = ordered.system.group_quotas().peekable();
    quotas.peek().is_some()
        && quotas.all(|quota| quota.members.windows(2).all(|pair| pair[0].variable + 1 == pair[1].variable))
}

/// For each variable, the line of the sweep that it is on, and its place along that line.
fn places(ordered: &Ordered) -> impl Iterator<Item = [i64; 2]> {
    ordered.system.variables.iter().map(|variable| ordered.direction.line_and_place(variable.cell))
}

/// The number of places along a line.
fn width_of(ordered: &Ordered) -> i64 {
    let along = || places(ordered).map(|[_, place]| place);
    along().max().unwrap_or(0) - along().min().unwrap_or(0) + 1
}

/// The subsystem on the first `width` squares of the first few lines.
fn band(whole: &Ordered, width: i64) -> Option<Ordered> {
    /// A band has this many lines more than it is wide, which is enough for its states to reach their peak.
    const EXTRA_LINES: i64 = 5;
    /// A quota asks a band for at most one piece on so many squares, so that it can be met.
    const SQUARES_PER_PIECE: u64 = 2;
    let [first_line, first_place] = [0, 1].map(|part| places(whole).map(|place| place[part]).min().unwrap_or(0));
    // The first places of the diagonals lie in the middle of the board, so all diagonals are kept.
    let lines = if whole.direction.is_diagonal() { i64::MAX } else { width + EXTRA_LINES };
    let contains = |cell| {
        let [line, place] = whole.direction.line_and_place(cell);
        line - first_line < lines && place - first_place < width
    };

    let variables = &whole.system.variables;
    let kept: Vec<usize> = (0..variables.len()).filter(|&index| contains(variables[index].cell)).collect();
    let mut system = whole.system.on_variables(&kept);
    system.cover_constraints.retain(|constraint| contains(constraint.cell) && !constraint.coverers.is_empty());
    // An exact quota must stay exact, or it would keep its counter to the end of the band.
    for (index, (quota, original)) in system.quotas.iter_mut().zip(&whole.system.quotas).enumerate() {
        if original.least == original.most && system.total != Some(index) {
            quota.most = quota.most.min(quota.size().div_ceil(SQUARES_PER_PIECE));
            quota.least = quota.most;
        }
    }
    Ordered::as_numbered(system, whole.direction)
}
