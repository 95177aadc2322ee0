//! The visit of one square, and how visits are shared out among stages.

/// The most squares that a state can speak of: it shares 128 bits with its index while a stage is compiled.
pub(crate) const MAX_FRONTIER: usize = 88;
/// The most squares that one stage can visit or attack.
pub(super) const MAX_ACTIVE: usize = 64;
/// The most visits in one stage.
pub(super) const MAX_STAGE_LENGTH: usize = 16;

/// A free square, and the free squares later in the order that a piece on it attacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Visit {
    pub square: u32,
    /// The pieces that a piece on it counts as: 1, or under a symmetry 2 or 4.
    pub weight: u8,
    pub ahead: Vec<u32>,
}

/// Cuts visits into even runs of at most `length`, one for each stage. There is always at least one.
pub(super) fn split_into_stages(visits: &[Visit], length: usize) -> Vec<&[Visit]> {
    assert!((1..=MAX_STAGE_LENGTH).contains(&length));
    let mut stages = Vec::new();
    let mut rest = visits;
    loop {
        let stages_left = rest.len().div_ceil(length).max(1);
        let even_share = &rest[..rest.len().div_ceil(stages_left)];
        let (stage, later) = rest.split_at(visits_that_fit(even_share));
        rest = later;
        stages.push(stage);
        if rest.is_empty() {
            return stages;
        }
    }
}

/// How many of these visits one stage can take: the first in any case, and more while the active squares are few
/// enough.
fn visits_that_fit(visits: &[Visit]) -> usize {
    let mut active = Vec::new();
    for (index, visit) in visits.iter().enumerate() {
        active.push(visit.square);
        active.extend(&visit.ahead);
        active.sort_unstable();
        active.dedup();
        if active.len() > MAX_ACTIVE {
            return index.max(1);
        }
    }
    visits.len()
}

/// The visits of a path of this many squares, each of which attacks those `steps` ahead.
#[cfg(test)]
pub(super) fn band(squares: u32, steps: &[u32]) -> Vec<Visit> {
    let ahead = |square: u32| steps.iter().map(|step| square + step).collect();
    (0..squares).map(|square| Visit { square, weight: 1, ahead: ahead(square) }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stages_are_even_and_never_too_wide() {
        let lengths = |visits: &[Visit], length| {
            split_into_stages(visits, length).iter().map(|stage| stage.len()).collect::<Vec<_>>()
        };
        assert_eq!(lengths(&band(13, &[1]), 6), [5, 4, 4]);
        assert_eq!(lengths(&[], 6), [0]);
        let far: Vec<u32> = (1..=20).map(|step| 100 * step).collect();
        assert_eq!(lengths(&band(6, &far), 6), [3, 3]);
    }
}
