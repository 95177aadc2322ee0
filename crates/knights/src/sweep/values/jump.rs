//! Takes a tally through the same rows a huge number of times, under any modulus or none.
//!
//! The rows are a linear map T on the numbers v. We find a monic integer polynomial P with P(T)·v = 0 and check that
//! identity in exact arithmetic. Then Tⁿ·v = (xⁿ mod P)(T)·v over the integers, and so under every modulus.

use std::sync::Arc;

use dashu_int::{IBig, UBig, ops::UnsignedAbs};

use super::tally::Tally;
use crate::{
    algebra::{
        arithmetic::reduce_signed,
        recurrence,
        remainders::power_of_x,
        terms::{Precision, Terms},
    },
    base::{
        error::{Error, Result},
        random::Random,
    },
    sweep::states::stage::Stage,
    work::job::Job,
};

/// Remembers its last polynomial, which often serves the next jump too.
#[derive(Default)]
pub(crate) struct Jumper {
    polynomial: Vec<IBig>,
}

/// The linear map T, which is one pass through the stages, and the vector v that it starts from.
struct Transfer<'a> {
    stages: &'a [Arc<Stage>],
    start: &'a [UBig],
}

impl Jumper {
    pub fn jump(&mut self, tally: &mut Tally, stages: &[Arc<Stage>], times: &UBig, job: Job) -> Result<()> {
        let start: Vec<UBig> = tally.sums().collect();
        let transfer = Transfer { stages, start: &start };
        if self.polynomial.is_empty() || !transfer.is_annihilated_by(&self.polynomial, job.part(0.3))? {
            self.polynomial = transfer.checked_polynomial(job.part(0.3))?;
        }
        let modulus = tally.precision().modulus();
        let remainder = power_of_x(times, &self.polynomial, modulus, job.part(0.3))?;
        let sums = transfer.evaluate(&remainder, tally.precision().clone(), job.part(0.1))?;
        let sums: Vec<UBig> = sums.into_iter().map(|sum| reduce_signed(sum, modulus).unsigned_abs()).collect();
        tally.set_sums(&sums);
        Ok(())
    }
}

impl Transfer<'_> {
    fn tally(&self, precision: Precision) -> Tally {
        let mut tally = Tally::new(Terms::Sum, precision);
        tally.set_sums(self.start);
        tally
    }

    fn step(&self, tally: &mut Tally, job: Job) -> Result<()> {
        self.stages.iter().try_for_each(|stage| tally.apply(stage, job))
    }

    /// A polynomial P with P(T)·v = 0.
    fn checked_polynomial(&self, job: Job) -> Result<Vec<IBig>> {
        const ATTEMPTS: u64 = 4;
        for seed in 1..=ATTEMPTS {
            if let Some(polynomial) = self.guess(seed, job.part(0.5))?
                && self.is_annihilated_by(&polynomial, job.part(0.5))?
            {
                return Ok(polynomial);
            }
        }
        Err(Error::mismatch("no recurrence for the rows passed its check"))
    }

    fn is_annihilated_by(&self, polynomial: &[IBig], job: Job) -> Result<bool> {
        Ok(self.evaluate(polynomial, Precision::Exact, job)?.iter().all(IBig::is_zero))
    }

    /// A random weighted sum of the numbers almost surely obeys just the recurrence that they all do.
    fn guess(&self, seed: u64, job: Job) -> Result<Option<Vec<IBig>>> {
        /// A recurrence is believed once it has predicted this many terms.
        const MARGIN: usize = 16;
        let mut random = Random::new(seed);
        let weights: Vec<u32> = self.start.iter().map(|_| random.next() as u32).collect();
        let mut tally = self.tally(Precision::Exact);
        let mut sequence = Vec::new();
        while sequence.len() < 2 * recurrence::order(&sequence) + MARGIN {
            for _ in 0..MARGIN + sequence.len() / 8 {
                sequence.extend(tally.weighted_total(weights.iter().copied()));
                self.step(&mut tally, job)?;
                job.advance(0.5 / (self.start.len() + MARGIN) as f64)?;
            }
        }
        // One pass adds at most `growth` bits, so no root exceeds 2^growth. A coefficient then has at most growth + 1
        // bits for each root, and there are fewer roots than terms.
        let growth: usize = self.stages.iter().map(|stage| stage.growth).sum();
        recurrence::guess(&sequence, sequence.len() * (growth + 1), job.part(0.0))
    }

    /// polynomial(T) · v.
    fn evaluate(&self, polynomial: &[IBig], precision: Precision, job: Job) -> Result<Vec<IBig>> {
        let mut tally = self.tally(precision);
        let mut sums = vec![IBig::ZERO; self.start.len()];
        for coefficient in polynomial {
            for (sum, value) in sums.iter_mut().zip(tally.sums()) {
                *sum += coefficient * value;
            }
            self.step(&mut tally, job)?;
            job.advance(1.0 / polynomial.len() as f64)?;
        }
        Ok(sums)
    }
}
