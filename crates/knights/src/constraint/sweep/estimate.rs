//! How many states a sweep will have.
//!
//! The states grow by about the same factor with each bit that they gain. That factor depends on the piece and the rules,
//! so it is measured: by sweeping the beginning of ever wider bands of the board, for as long as that takes a moment.

use super::{
    order::Ordered,
    states::{Moves, States, Stepper},
    step::Compiler,
};
use crate::constraint::{
    packing::{Packer, least_cost},
    system::System,
};

/// A band has this many lines more than it is wide, which is enough for its states to settle.
const EXTRA_LINES: i64 = 5;
/// What is left of a quota in a band asks for at most one piece on so many squares, so that it can be met.
const SQUARES_PER_PIECE: u64 = 2;
/// The time for measuring. It is the same on trial, or a remedy could be refused in turn.
pub(crate) const MEASURING_SECONDS: f64 = 0.025;
/// Taking so many states through a step takes that long.
const MEASURED_VISITS: f64 = 3e7 * MEASURING_SECONDS;
/// Compiling a step takes as long as so many visits, and each of its inferences as so many more.
const VISITS_PER_STEP: f64 = 100.0;
const VISITS_PER_INFERENCE: f64 = 15.0;
/// Applying so many inferences to a state takes as long as the rest of its visit.
const INFERENCES_PER_VISIT: f64 = 30.0;

/// So few states are not worth new packings, and are hardly pruned.
pub(crate) const FEW_STATES: f64 = 1e4;

/// The size of a sweep.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extent {
    /// The most states at any time.
    pub peak: f64,
    /// The states before each variable, all together.
    pub visits: f64,
}

/// What the sweep of a band showed.
#[derive(Clone, Copy)]
struct Measurement {
    peak: f64,
    most_bits: f64,
}

impl Extent {
    /// Without pruning.
    pub fn of(ordered: &Ordered) -> Self {
        let ceiling = Self::from_bits(ordered, |bits| bits.exp2());
        if ceiling.visits <= MEASURED_VISITS / 100.0 {
            return ceiling;
        }
        let mut measurements = vec![Measurement { peak: 1.0, most_bits: 0.0 }];
        let mut visits_left = MEASURED_VISITS;
        for width in 1.. {
            let band = Band::new(ordered, width);
            let Some(cropped) = band.ordered() else { break };
            let Some(extent) = Self::measured(&cropped, &mut visits_left) else { break };
            if cropped.system.len() == ordered.system.len() {
                return extent;
            }
            let most_bits = cropped.layout.live_bits.iter().copied().max().unwrap_or(0) as f64;
            measurements.push(Measurement { peak: extent.peak, most_bits });
            if band.is_wider_than_the_board() {
                break;
            }
        }
        Self::extrapolated(ordered, &measurements)
    }

    /// What is left of it where solutions are of no interest that cost more than `limit`, or else more than the least.
    ///
    /// This is only a guess, fitted to knights and kings: the nearer the limit is to what a packing proves, the lower the
    /// power of the states that is left.
    pub fn pruned(self, system: &System, limit: Option<i128>) -> Self {
        /// The power that is left without any slack, and what a slack as large as the proven cost would add to it.
        const LEAST_POWER: f64 = 0.45;
        const POWER_PER_SLACK: f64 = 0.85;
        /// Past a few pieces, a packing falls further short with each one.
        const FEW_PIECES: f64 = 25.0;
        const POWER_PER_PIECE: f64 = 0.012;
        /// The cheapest cover by knights has about this slack.
        const USUAL_SLACK: f64 = 0.15;
        if !Packer::suits(system) {
            return self;
        }
        let proven = least_cost(system);
        if proven <= 0.0 {
            return self;
        }
        let proven_pieces = in_pieces(system, proven);
        let slack = limit.map_or(USUAL_SLACK, |limit| (limit as f64 - proven) / proven);
        if slack < 0.0 {
            return Self { peak: 1.0, visits: 1.0 };
        }
        let power = LEAST_POWER + POWER_PER_SLACK * slack + POWER_PER_PIECE * (proven_pieces - FEW_PIECES).max(0.0);
        self.cut_to(self.peak.powf(power), system)
    }

    /// What is left of it in the search for something cheaper than a first solution.
    ///
    /// The states grow with the gap between that and what a packing proves, and faster on a large or wide board. The
    /// constants are fitted to eight leapers under the three covering rules.
    pub fn beating(self, system: &System, first_cost: i128) -> Self {
        const LEAST_STATES: f64 = 6000.0;
        const GAP_POWER: f64 = 1.25;
        const GROWTH_BY_STATES: f64 = 0.045;
        const GROWTH_BY_PIECES: f64 = 0.006;
        let proven = least_cost(system);
        if proven <= 0.0 {
            return self;
        }
        let gap = in_pieces(system, first_cost as f64 - proven).max(0.0);
        let growth = GROWTH_BY_STATES * (self.peak / FEW_STATES).ln() + GROWTH_BY_PIECES * in_pieces(system, proven);
        self.cut_to(LEAST_STATES * (growth * gap.powf(GAP_POWER)).exp(), system)
    }

    fn cut_to(self, peak: f64, system: &System) -> Self {
        let peak = peak.max(FEW_STATES).min(self.peak);
        Self { peak, visits: (self.visits * peak / self.peak).max(system.len() as f64) }
    }

    fn extrapolated(ordered: &Ordered, measurements: &[Measurement]) -> Self {
        let system = &ordered.system;
        let quotas = || (0..system.quotas.len()).filter(|&index| system.total != Some(index));
        let has_quotas = quotas().next().is_some();
        let widest = measurements[measurements.len() - 1];
        // From one width to the next the growth is uneven, so it is taken over many. The narrowest bands are left out:
        // their few bits are nearly independent, and they have hardly room for a quota.
        let least_peak = widest.peak.powf(if has_quotas { 0.5 } else { 0.1 });
        let mut narrower = measurements.iter().filter(|earlier| earlier.most_bits < widest.most_bits);
        let Some(base) = narrower.clone().find(|earlier| earlier.peak >= least_peak).or(narrower.next_back()) else {
            return Self::from_bits(ordered, |bits| widest.peak * (bits - widest.most_bits).exp2());
        };
        let growth = (widest.peak / base.peak).max(1.0);

        // With a quota on each line of the sweep, a state has only a few pieces. So the states are a power of the width.
        let is_in_one_line = |index: usize| {
            system.quotas[index].members.windows(2).all(|members| members[0].variable + 1 == members[1].variable)
        };
        if has_quotas && base.most_bits > 0.0 && quotas().all(is_in_one_line) {
            let power = growth.ln() / (widest.most_bits / base.most_bits).ln();
            return Self::from_bits(ordered, |bits| widest.peak * (bits / widest.most_bits).powf(power));
        }
        let growth_per_bit = growth.powf(1.0 / (widest.most_bits - base.most_bits)).min(2.0);
        Self::from_bits(ordered, |bits| widest.peak * growth_per_bit.powf(bits - widest.most_bits))
    }

    /// From the states that there are with so many bits in use.
    fn from_bits(ordered: &Ordered, states_with: impl Fn(f64) -> f64) -> Self {
        let mut extent = Self { peak: 1.0, visits: 0.0 };
        let mut states: f64 = 1.0;
        for &bits in &ordered.layout.live_bits {
            states = states_with(bits as f64).clamp(1.0, 2.0 * states).min(1e30);
            extent.peak = extent.peak.max(states);
            extent.visits += states;
        }
        extent
    }

    /// By going through the states; `None` if that is more work than the visits that are left.
    fn measured(ordered: &Ordered, visits_left: &mut f64) -> Option<Self> {
        let compiler = Compiler::new(ordered);
        let mut stepper = Stepper::new(pulp::Arch::new());
        let mut states = States::start(ordered.layout.words);
        let mut next = States::none(ordered.layout.words);
        let mut moves = Moves::default();
        let mut extent = Self { peak: 1.0, visits: 0.0 };
        for variable in 0..ordered.system.len() {
            let step = compiler.step(variable);
            let inferences = step.inferences() as f64;
            let compiling = VISITS_PER_STEP + VISITS_PER_INFERENCE * inferences;
            *visits_left -= compiling + states.bits.len() as f64 * (1.0 + inferences / INFERENCES_PER_VISIT);
            if *visits_left < 0.0 {
                return None;
            }
            extent.visits += states.len() as f64;
            stepper.advance(&step, &states, &mut next, &mut moves);
            std::mem::swap(&mut states, &mut next);
            extent.peak = extent.peak.max(states.len() as f64);
        }
        Some(extent)
    }
}

/// A cost as so many pieces of the mean cost.
fn in_pieces(system: &System, cost: f64) -> f64 {
    let costs: i128 = system.variables.iter().map(|variable| variable.cost.abs()).sum();
    cost * system.len() as f64 / costs as f64
}

/// The first squares of the first lines of a sweep.
struct Band<'a> {
    whole: &'a Ordered,
    /// The first line, and the first place along any line.
    corner: [i64; 2],
    width: i64,
}

impl<'a> Band<'a> {
    fn new(whole: &'a Ordered, width: i64) -> Self {
        let places = || whole.system.variables.iter().map(|variable| whole.direction.line_and_place(variable.cell));
        let corner = [0, 1].map(|part| places().map(|place| place[part]).min().unwrap_or(0));
        Self { whole, corner, width }
    }

    fn contains(&self, cell: [i64; 2]) -> bool {
        let [line, place] = self.whole.direction.line_and_place(cell);
        // Diagonals are half as far apart as rows, and their first places lie in the middle of the board.
        let lines = if self.whole.direction.is_diagonal() { i64::MAX } else { self.width + EXTRA_LINES };
        line - self.corner[0] < lines && place - self.corner[1] < self.width
    }

    fn is_wider_than_the_board(&self) -> bool {
        let place = |cell| self.whole.direction.line_and_place(cell)[1];
        self.whole.system.variables.iter().all(|variable| place(variable.cell) - self.corner[1] < self.width)
    }

    fn ordered(&self) -> Option<Ordered> {
        let whole = &self.whole.system;
        let kept: Vec<usize> = (0..whole.len()).filter(|&index| self.contains(whole.variables[index].cell)).collect();
        let mut system: System = whole.on_variables(&kept);
        system.needs.retain(|need| self.contains(need.cell) && !need.coverers.is_empty());
        // A quota that left a choice would keep its counter to the end of the band, as it does not on the board.
        for (index, quota) in system.quotas.iter_mut().enumerate() {
            if whole.quotas[index].least == whole.quotas[index].most && system.total != Some(index) {
                quota.most = quota.most.min(quota.size().div_ceil(SQUARES_PER_PIECE));
                quota.least = quota.most;
            }
        }
        Ordered::as_numbered(system, self.whole.direction)
    }
}
