//! Trades time for memory: sweeps modulo one prime after another, and combines the results by the Chinese remainder
//! theorem.
//!
//! The product of the primes exceeds a proven [`ceiling()`], and one spare prime checks the result. Each prime is a part.

mod ceiling;

use dashu_int::UBig;

use self::ceiling::ceiling;
use crate::{
    algebra::{
        primes::{from_residues, primes},
        terms::Terms,
    },
    base::error::{Error, ErrorKind, Result},
    plan::{
        checkpoint_key::checkpoint_key,
        method::Planning,
        query::{Counts, Query},
    },
    sweep::{
        estimate::effort::{Extent, value_bits},
        values::residues::{MAX_MODULUS, Residues},
    },
    work::{
        cost::{self, Cost},
        job::Job,
        parts::{Numbers, Parts, signed, unsigned},
    },
};

/// A larger board would need over a thousand primes. If it can be swept at all it is narrow, and so needs little memory
/// anyway.
const MAX_SQUARES: usize = 1 << 15;

/// A count by residues.
pub(super) struct Moduli {
    query: Query,
    terms: Terms,
}

impl Moduli {
    /// Returns `None` unless residues are needed, for a checkpoint or because the exact sweep of cost `whole` does not
    /// fit in memory.
    pub fn if_needed(query: &Query, whole: Cost, planning: &Planning) -> Option<Self> {
        let is_needed = planning.keeps_parts || whole.bytes > planning.budget.bytes;
        if !is_needed || query.board().area() > MAX_SQUARES.into() {
            return None;
        }
        Some(Self { query: query.clone(), terms: query.terms()? })
    }

    /// The query's own modulus, if it fits a lane. No primes are needed then.
    fn given(&self) -> Option<u32> {
        u32::try_from(self.query.modulus.as_ref()?).ok().filter(|&modulus| modulus <= MAX_MODULUS)
    }

    /// The cost of all sweeps. `each` is the fixed cost of one, and each sweep takes as many moduli as fit in `bytes`.
    pub fn cost(&self, extent: &Extent, each: Cost, bytes: f64) -> Cost {
        /// The ceiling has about this many times the bits of the count.
        const SLACK: f64 = 1.05;
        const PRIME_BITS: f64 = 31.0;
        let bits = SLACK * value_bits(cost::approximate(&self.query.board().free_squares()), self.terms);
        let moduli = if self.given().is_some() { 1 } else { (bits / PRIME_BITS) as usize + 2 };
        let with = |at_once: usize| {
            let sweep = each.beside(Residues::cost(extent, self.terms, at_once));
            Cost { seconds: sweep.seconds * moduli.div_ceil(at_once) as f64, ..sweep }
        };
        let mut at_once = Residues::most_moduli(self.terms).min(moduli.next_power_of_two());
        while at_once > 1 && with(at_once).bytes > bytes {
            at_once /= 2;
        }
        with(at_once)
    }

    /// The counts. `sweep` takes residues through the whole board.
    pub fn count(&self, job: Job, sweep: impl FnMut(Residues, Job) -> Result<Residues>) -> Result<Counts> {
        if let Some(modulus) = self.given() {
            return Ok(unsigned(self.residues(&[modulus], job, sweep)?.concat()));
        }
        let ceiling = ceiling(self.query.board(), self.terms, job.part(0.0))?;
        let moduli = enough_primes(&ceiling);
        let counts = join(&moduli, self.residues(&moduli, job, sweep)?)?;
        Ok(self.query.reduced(counts))
    }

    /// The counts modulo each of these.
    fn residues(
        &self,
        moduli: &[u32],
        job: Job,
        mut sweep: impl FnMut(Residues, Job) -> Result<Residues>,
    ) -> Result<Vec<Numbers>> {
        let parts = Parts::open(&checkpoint_key("moduli", &self.query), 0..moduli.len(), job)?;
        let mut to_do = &parts.to_do[..];
        let mut at_once = Residues::most_moduli(self.terms);
        while !to_do.is_empty() {
            let (now, later) = to_do.split_at(at_once.min(to_do.len()));
            let lanes: Vec<u32> = now.iter().map(|&part| moduli[part]).collect();
            match sweep(Residues::new(self.terms, &lanes), job.part(now.len() as f64 / moduli.len() as f64)) {
                Ok(residues) => {
                    for (&part, counts) in now.iter().zip(residues.totals()) {
                        parts.keep(part, signed(counts))?;
                    }
                    to_do = later;
                }
                // Only the sweep finds out how many states there really are.
                Err(error) if error.kind() == ErrorKind::OverBudget && now.len() > 1 => {
                    at_once = now.len().next_power_of_two() / 2;
                }
                Err(error) => return Err(error),
            }
        }
        parts.finish()
    }
}

/// Primes whose product exceeds the ceiling, and a spare one.
fn enough_primes(ceiling: &UBig) -> Vec<u32> {
    let mut chosen = Vec::new();
    let mut product = UBig::ONE;
    for prime in primes() {
        chosen.push(prime as u32);
        if product > *ceiling {
            break;
        }
        product *= prime;
    }
    chosen
}

/// The counts, from those modulo each prime. The last prime is the spare one.
pub(super) fn join(primes: &[u32], residues: Vec<Numbers>) -> Result<Counts> {
    let residues: Vec<Counts> = residues.into_iter().map(unsigned).collect();
    let count = |term: usize| {
        let mut known =
            residues.iter().zip(primes).map(|(counts, &prime)| (&counts[term] % u64::from(prime), u64::from(prime)));
        let (spare_residue, spare) = known.next_back().expect("there is a spare prime");
        let count = from_residues(known);
        if &count % spare != spare_residue {
            return Err(Error::mismatch("the spare modulus does not agree with the others"));
        }
        Ok(count)
    };
    (0..residues[0].len()).map(count).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_spare_prime_finds_a_wrong_residue_and_too_few_primes() {
        let primes: Vec<u32> = primes().take(4).map(|prime| prime as u32).collect();
        let residues = |count: &UBig| primes.iter().map(|&prime| signed([count % prime])).collect::<Vec<_>>();
        let count = UBig::from(3u8).pow(50);
        assert_eq!(join(&primes, residues(&count)), Ok(vec![count.clone()]));
        for wrong in 0..primes.len() {
            let mut residues = residues(&count);
            residues[wrong][0] += 1;
            assert_eq!(join(&primes, residues).unwrap_err().kind(), ErrorKind::Mismatch);
        }
        assert_eq!(join(&primes, residues(&count.pow(2))).unwrap_err().kind(), ErrorKind::Mismatch);
    }
}
