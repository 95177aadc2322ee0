//! Refusals of work that is over the budget. Each suggests a budget that would be enough.

use super::cost::Cost;
use crate::base::error::{Error, Remedy, Result};

pub(crate) const DEFAULT_BUDGET: Cost = Cost { seconds: 600.0, bytes: 4.0 * GIBIBYTE };
const MEBIBYTE: f64 = (1 << 20) as f64;
const GIBIBYTE: f64 = (1 << 30) as f64;
/// Nothing is started, and no budget is suggested, past a century or 100 TB.
pub(crate) const CONCEIVABLE: Cost = Cost { seconds: 3e9, bytes: 1e14 };
/// An estimate may be a few times too low. Past this many times the limit on work, the work is stopped after all.
pub(super) const OVERRUN: f64 = 4.0;

/// Running work may always use this much memory, because small estimates are unreliable.
pub(crate) const ALWAYS_ALLOWED_BYTES: f64 = 4.0 * MEBIBYTE;

/// The error for running work that has passed [`OVERRUN`] times the limit.
pub(super) fn overrun(budget: Cost) -> Error {
    let spent = duration(OVERRUN * budget.seconds);
    let limit = duration(budget.seconds);
    Error::over_budget(format!("this was stopped after about {spent} of work on one core; the budget is {limit}"))
        .with_remedies([Remedy::Budget { more_work: true, bytes: None }])
}

/// The refusal of a question for which no figure can be given.
pub(crate) fn out_of_reach(cause: &str) -> Error {
    Error::over_budget(format!("this is out of reach: {cause}"))
}

/// Refuses a cost that is over the budget.
pub(crate) fn ensure_fits(cost: Cost, budget: Cost) -> Result<()> {
    if cost.fits(budget) { Ok(()) } else { Err(refusal(cost, budget)) }
}

/// The refusal of a cost that is over the budget. It gives the estimate and the limit.
pub(crate) fn refusal(cost: Cost, budget: Cost) -> Error {
    if !cost.fits(CONCEIVABLE) {
        return out_of_reach("it would take over a century of work or over 100 TB of memory");
    }
    let more_work = cost.seconds > budget.seconds;
    let mut needs = Vec::new();
    let mut limits = Vec::new();
    if more_work {
        needs.push(format!("{} of work on one core", duration(cost.seconds)));
        limits.push(duration(budget.seconds));
    }
    if cost.bytes > budget.bytes {
        needs.push(format!("{} of memory", size(cost.bytes)));
        limits.push(size(budget.bytes));
    }
    let message = format!("this would take about {}; the budget is {}", needs.join(" and "), limits.join(" and "));
    let enough = ample_memory(cost.bytes);
    let more_memory = cost.bytes > 0.0 && enough > budget.bytes;
    let remedy = Remedy::Budget { more_work, bytes: more_memory.then_some(enough as u64) };
    let mut error = Error::over_budget(message).with_remedies([remedy]);
    error.refused_seconds = Some(cost.seconds as u64);
    error
}

/// Memory that is enough even if this estimate is low. Small estimates get a wider margin, because they are made in
/// less time.
fn ample_memory(estimate: f64) -> f64 {
    1.25 * estimate + (2.75 * estimate + ALWAYS_ALLOWED_BYTES).min(GIBIBYTE)
}

/// Formats a value in the largest unit that makes it at least 2, with one decimal place below 10.
fn in_units(value: f64, units: &[(f64, &str)]) -> String {
    let (scale, unit) = units.iter().rev().find(|(scale, _)| value >= 2.0 * scale).unwrap_or(&units[0]);
    let amount = value / scale;
    let rounded = if amount < 10.0 { (amount * 10.0).round() / 10.0 } else { amount.round() };
    format!("{rounded} {unit}")
}

fn duration(seconds: f64) -> String {
    const UNITS: [(f64, &str); 6] = [
        (1e-3, "ms"),
        (1.0, "seconds"),
        (60.0, "minutes"),
        (3600.0, "hours"),
        (86400.0, "days"),
        (31_557_600.0, "years"),
    ];
    in_units(seconds, &UNITS)
}

pub(crate) fn size(bytes: f64) -> String {
    const UNITS: [(f64, &str); 5] =
        [(1.0, "B"), (1024.0, "KiB"), (MEBIBYTE, "MiB"), (GIBIBYTE, "GiB"), (1024.0 * GIBIBYTE, "TiB")];
    in_units(bytes, &UNITS)
}
