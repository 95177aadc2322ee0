//! A strip whose last row leads on to its first.
//!
//! A state depends only on the last few rows. So a placement is a way round that ends in the state that it starts
//! from, and the count is the trace of the transfer matrix.

use super::{
    board::{Strip, rearranged},
    compiled::CompiledStrip,
    rows::RowCompiler,
};
use crate::{
    base::{
        error::{Error, Result},
        sort::sort_by_key,
    },
    sweep::states::layer::Layer,
    work::job::Job,
};

/// A state at the seam, and the number of states that are alike by a symmetry of the columns.
#[derive(Clone, Copy)]
pub(crate) struct Start {
    pub state: usize,
    pub copies: usize,
}

pub(crate) struct Ring {
    /// The stages once round.
    pub compiled: CompiledStrip,
    /// The number of states at the seam.
    pub states: usize,
    /// In the order of their attacked squares as binary numbers, which does not depend on how stages are compiled.
    pub starts: Vec<Start>,
}

impl Ring {
    pub fn compile(strip: &Strip, job: Job) -> Result<Self> {
        // The states at the seam are those that the rows before it leave.
        let mut rows = RowCompiler::new(&strip.section);
        let run_in = strip.section.reach + 1;
        rows.row = &strip.length * run_in - run_in;
        for _ in 0..run_in {
            rows.next_row(strip, 0.0, job)?;
        }
        let seam = rows.compiler.layer().clone();
        let compiled = CompiledStrip::compile(strip, &mut rows, job)?;
        if seam != *rows.compiler.layer() {
            return Err(Error::mismatch("the states at the two ends of a wrapped board differ"));
        }
        Ok(Self { compiled, states: seam.len(), starts: starts(strip, &seam) })
    }
}

fn starts(strip: &Strip, seam: &Layer) -> Vec<Start> {
    let symmetries = strip.symmetries();
    let mut starts: Vec<(u128, Start)> = Vec::new();
    for (index, state) in seam.states().enumerate() {
        let images = symmetries.iter().map(|map| rearranged(state, map));
        // The least of the states that are alike stands for them all.
        if images.clone().all(|image| image >= state) {
            let fixing = images.filter(|&image| image == state).count();
            starts.push((state, Start { state: index, copies: symmetries.len() / fixing }));
        }
    }
    sort_by_key(&mut starts, |&(state, _)| state);
    starts.into_iter().map(|(_, start)| start).collect()
}
