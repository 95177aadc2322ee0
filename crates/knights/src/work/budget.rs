//! Refusing what is over the budget, with a budget that would do.

use super::cost::Cost;
use crate::base::error::{Error, Remedy};

pub(crate) const DEFAULT_BUDGET: Cost = Cost { seconds: 600.0, bytes: 4.0 * GIBIBYTE };
const MEBIBYTE: f64 = (1 << 20) as f64;
const GIBIBYTE: f64 = (1 << 30) as f64;
/// Nothing is started, and no budget is suggested, past a century or 100 TB.
pub(crate) const CONCEIVABLE: Cost = Cost { seconds: 3e9, bytes: 1e14 };
/// An estimate may be a few times too low. Past this many times the limit on work, the work is stopped after all.
pub(super) const OVERRUN: f64 = 4.0;

/// Any run takes a few mebibytes, and so small an estimate is rough. So work that has started is not stopped for them.
pub(crate) const ALWAYS_ALLOWED_BYTES: f64 = 4.0 * MEBIBYTE;

/// The end of work that was started, and has passed [`OVERRUN`] times the limit.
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

/// Says what `cost` is over the budget by.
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

/// Of the refusals of two steps that one answer needs, the one that needs more, with a budget that is enough for both.
pub(crate) fn refusal_of_both(first: Error, second: Error) -> Error {
    let Some(first_raise) = Raise::advised_by(&first) else { return first };
    let Some(second_raise) = Raise::advised_by(&second) else { return second };
    let greater = if second_raise > first_raise { second } else { first };
    greater.without_remedies().with_remedies([first_raise.with(second_raise).remedy()])
}

/// A larger budget than a remedy's, which would also lift this refusal. `None` if there is none.
pub(crate) fn raised_for(remedy: Remedy, refusal: &Error) -> Option<Remedy> {
    let raise = Raise::of(remedy)?;
    let further = raise.with(Raise::advised_by(refusal)?);
    (further != raise).then(|| further.remedy())
}

/// The fields of a [`Remedy::Budget`]. More work counts as the greater need.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Raise {
    more_work: bool,
    bytes: Option<u64>,
}

impl Raise {
    fn of(remedy: Remedy) -> Option<Self> {
        match remedy {
            Remedy::Budget { more_work, bytes } => Some(Self { more_work, bytes }),
            _ => None,
        }
    }

    fn advised_by(refusal: &Error) -> Option<Self> {
        refusal.remedies().iter().copied().find_map(Self::of)
    }

    fn with(self, other: Self) -> Self {
        Self { more_work: self.more_work || other.more_work, bytes: self.bytes.max(other.bytes) }
    }

    fn remedy(self) -> Remedy {
        Remedy::Budget { more_work: self.more_work, bytes: self.bytes }
    }
}

/// Memory that is enough even if this estimate is low. Small estimates are the rougher ones, being made in less time.
pub(crate) fn ample_memory(estimate: f64) -> f64 {
    1.25 * estimate + (2.75 * estimate + ALWAYS_ALLOWED_BYTES).min(GIBIBYTE)
}

/// The largest estimate for which this much memory is ample, but for the few mebibytes that any run takes.
pub(crate) fn safe_estimate(bytes: f64) -> f64 {
    (bytes / 4.0).max((bytes - GIBIBYTE) / 1.25)
}

/// A value in the largest unit of which it has two, with a decimal place if it has few.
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
