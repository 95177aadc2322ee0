//! Compiles the stages of one sweep in turn, and reuses a recent stage when its states and visits come round again.

use std::{collections::VecDeque, sync::Arc};

use super::{layer::Layer, stage::Stage};
use crate::{base::error::Result, sweep::visit::Visit, work::job::Job};

pub(crate) struct StageCompiler {
    limit: Option<u8>,
    layer: Arc<Layer>,
    recent: VecDeque<Recent>,
    capacity: usize,
    /// The memory of all stages so far, for a caller that keeps them all.
    pub compiled_bytes: f64,
}

struct Recent {
    before: Arc<Layer>,
    visits: Vec<Visit>,
    shift: u32,
    stage: Arc<Stage>,
}

impl StageCompiler {
    /// Drops the states that take more than `limit` pieces, and remembers `capacity` stages.
    pub fn new(limit: Option<u8>, capacity: usize) -> Self {
        Self { limit, layer: Arc::new(Layer::start()), recent: VecDeque::new(), capacity, compiled_bytes: 0.0 }
    }

    pub fn layer(&self) -> &Arc<Layer> {
        &self.layer
    }

    pub fn bytes(&self) -> f64 {
        self.recent.iter().map(|recent| recent.stage.bytes()).sum()
    }

    /// The next stage. The caller holds `held` bytes of its own.
    pub fn next(&mut self, visits: &[Visit], shift: u32, held: f64, job: Job) -> Result<Arc<Stage>> {
        let same = |recent: &&Recent| {
            Arc::ptr_eq(&recent.before, &self.layer) && recent.shift == shift && recent.visits == visits
        };
        let stage = if let Some(recent) = self.recent.iter().find(same) {
            recent.stage.clone()
        } else {
            let mut stage = Stage::compile(&self.layer, visits, shift, self.limit, held + self.bytes(), job)?;
            // Equal layers share one allocation, so that the next stage can be looked up by pointer.
            if let Some(twin) = self.recent.iter().find(|recent| recent.stage.layer == stage.layer) {
                stage.layer = twin.stage.layer.clone();
            }
            self.compiled_bytes += stage.bytes();
            let stage = Arc::new(stage);
            self.recent.push_front(Recent {
                before: self.layer.clone(),
                visits: visits.to_vec(),
                shift,
                stage: stage.clone(),
            });
            self.recent.truncate(self.capacity);
            stage
        };
        self.layer = stage.layer.clone();
        Ok(stage)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{sweep::visit::band, work::runner::unlimited};

    #[test]
    fn equal_rows_come_to_share_a_stage() {
        let row = band(4, &[3, 5]);
        let mut compiler = StageCompiler::new(None, 2);
        let stages: Vec<_> = (0..6).map(|_| unlimited(|job| compiler.next(&row, 4, 0.0, job))).collect();
        assert!(!Arc::ptr_eq(&stages[0], &stages[1]) && Arc::ptr_eq(&stages[4], &stages[5]));
        let states: std::collections::BTreeSet<u128> = compiler.layer().states().collect();
        assert_eq!(states.len(), compiler.layer().len());
    }
}
