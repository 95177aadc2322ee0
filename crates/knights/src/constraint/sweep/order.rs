//! The order of the variables that keeps the states short.

use super::layout::StateLayout;
use crate::{base::sort::sort_by_key, constraint::system::System, geometry::grid::Cell};

/// The lines that a sweep goes along, one after another.
#[derive(Clone, Copy, Debug)]
pub(crate) enum SweepDirection {
    Rows,
    Columns,
    Diagonals,
}

impl SweepDirection {
    pub fn is_diagonal(self) -> bool {
        matches!(self, Self::Diagonals)
    }

    /// Which line a square is on, and where along it.
    pub fn line_and_place(self, [row, column]: Cell) -> [i64; 2] {
        match self {
            Self::Rows => [row, column],
            Self::Columns => [column, row],
            Self::Diagonals => [row + column, row - column],
        }
    }
}

/// A system whose variables are numbered in the order of a sweep.
pub(crate) struct Ordered {
    pub system: System,
    pub direction: SweepDirection,
    pub layout: StateLayout,
}

impl Ordered {
    /// Line by line. Returns `None` if the states would be too long.
    pub fn along(system: &System, direction: SweepDirection) -> Option<Self> {
        Self::by_groups(system, direction, &vec![0; system.len()])
    }

    /// In the best of a few orders. Returns `None` if the states would be too long in all.
    pub fn narrowest(system: &System) -> Option<Self> {
        let one_group = vec![0; system.len()];
        let mut candidates = Vec::new();
        for direction in [SweepDirection::Rows, SweepDirection::Columns] {
            candidates.extend(Self::by_groups(system, direction, &one_group));
        }
        // Going through one component after another adds their states, where going through all at once multiplies them.
        // A component is mostly the squares of one colour, whose own rows are the diagonals.
        let components = system.components();
        if components != one_group {
            for direction in [SweepDirection::Rows, SweepDirection::Columns, SweepDirection::Diagonals] {
                candidates.extend(Self::by_groups(system, direction, &components));
            }
        }
        candidates.into_iter().min_by(|a, b| a.breadth().total_cmp(&b.breadth()))
    }

    /// Group by group, and within a group line by line. `groups` has each variable's.
    fn by_groups(system: &System, direction: SweepDirection, groups: &[usize]) -> Option<Self> {
        let mut order: Vec<usize> = (0..system.len()).collect();
        sort_by_key(&mut order, |&variable| {
            (groups[variable], direction.line_and_place(system.variables[variable].cell))
        });
        Self::as_numbered(system.on_variables(&order), direction)
    }

    /// In the order that the variables have. Returns `None` if the states would be too long.
    pub fn as_numbered(system: System, direction: SweepDirection) -> Option<Self> {
        let layout = StateLayout::new(&system)?;
        Some(Self { system, direction, layout })
    }

    /// The pieces that a state has, if the system has a total that leaves a choice or is still under way; else 0.
    #[inline]
    pub fn pieces_in(&self, state: &[u64]) -> u64 {
        let Some(slot) = self.system.total.and_then(|total| self.layout.counters[total]) else { return 0 };
        let bits = &self.layout.slots[slot].bits;
        state[bits.start / 64] >> (bits.start % 64) & ((1 << bits.len()) - 1)
    }

    /// A rough measure of all its states, good only for comparing orders.
    fn breadth(&self) -> f64 {
        const GROWTH_PER_BIT: f64 = 1.5;
        self.layout.live_bits.iter().map(|&bits| GROWTH_PER_BIT.powi(bits as i32)).sum()
    }
}
