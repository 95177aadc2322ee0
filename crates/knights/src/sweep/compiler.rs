//! Compiles the stages of one sweep in turn, and reuses a recent stage when its states and visits come round again.

use std::{collections::VecDeque, sync::Arc};

use super::{Visit, layer::Layer, stage::Stage};
use crate::{error::Result, job::Job};

pub(crate) struct Compiler {
    limit: Option<u8>,
    layer: Arc<Layer>,
    recent: VecDeque<Recent>,
    capacity: usize,
}

struct Recent {
    before: Arc<Layer>,
    visits: Vec<Visit>,
    shift: u32,
    stage: Arc<Stage>,
}

impl Compiler {
    /// Drops the states that take more than `limit` pieces, and remembers `capacity` stages.
    pub fn new(limit: Option<u8>, capacity: usize) -> Self {
        Self { limit, layer: Arc::new(Layer::start()), recent: VecDeque::new(), capacity }
    }

    pub fn layer(&self) -> &Arc<Layer> {
        &self.layer
    }

    pub fn bytes(&self) -> f64 {
        self.recent.iter().map(|recent| recent.stage.bytes()).sum()
    }

    /// The next stage. The caller holds `held` bytes of its own.
    pub(super) fn next(&mut self, visits: &[Visit], shift: u32, held: f64, job: Job) -> Result<Arc<Stage>> {
        let same = |recent: &&Recent| {
            Arc::ptr_eq(&recent.before, &self.layer) && recent.shift == shift && recent.visits == visits
        };
        let stage = if let Some(recent) = self.recent.iter().find(same) {
            recent.stage.clone()
        } else {
            let mut stage = Stage::compile(&self.layer, visits, shift, self.limit, held + self.bytes(), job)?;
            // Equal layers become one, so that the next stage is found by address.
            if let Some(twin) = self.recent.iter().find(|recent| recent.stage.layer == stage.layer) {
                stage.layer = twin.stage.layer.clone();
            }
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
