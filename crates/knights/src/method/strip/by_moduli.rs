//! A strip with two ends, by residues. Its stages are compiled once, before any number takes memory.

use crate::{
    method::moduli::Moduli,
    plan::{method::Planning, offer::Plan, query::Counts, route::MethodInfo},
    sweep::strip::{board::Strip, compiled::CompiledStrip, rows::RowCompiler},
    work::cost::{self, Cost},
};

pub(super) fn plan(method: &'static MethodInfo, strip: Strip, moduli: Moduli, planning: &mut Planning) -> Plan<Counts> {
    let (compiling, kept_bytes) = strip.compiling_to_keep(planning.cache);
    let extent = strip.section.extent(cost::approximate(&strip.length), planning.cache);
    let sweeps = moduli.cost(&extent, Cost::memory(kept_bytes), planning.budget.bytes);
    let plan = Plan::new(method, compiling + sweeps, move |job| {
        // If all parts are stored already, the strip is never compiled.
        let mut compiled = None;
        moduli.count(job, |residues, job| {
            let compiled = match &compiled {
                Some(compiled) => compiled,
                None => compiled.insert(CompiledStrip::compile(&strip, &mut RowCompiler::new(&strip.section), job)?),
            };
            compiled.follow(residues, job)
        })
    });
    plan.in_parts()
}
