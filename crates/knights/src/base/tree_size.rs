//! Estimates the size of a tree without walking it.
//!
//! A random sample of one level is followed down to the next, and the branching seen at each level is multiplied. This
//! is Knuth's estimate ("Estimating the efficiency of backtrack programs", 1975) with many probes side by side. It is
//! exact while the sample is the whole level, and the same on every run.

use super::random::Random;

pub(crate) struct LevelSampler {
    random: Random,
    sample_size: usize,
    /// How many nodes of the tree each node of the present sample stands for.
    weight: f64,
}

impl LevelSampler {
    /// Starts from a sample that is the root alone.
    pub fn new(sample_size: usize) -> Self {
        Self { random: Random::new(0), sample_size, weight: 1.0 }
    }

    /// Scales a number of sampled nodes, or of their children, up to an estimate for the whole level.
    pub fn scaled(&self, nodes: usize) -> f64 {
        self.weight * nodes as f64
    }

    /// Goes down a level. Given the number of children of the present sample, returns the indices of those that form
    /// the next sample.
    pub fn descend(&mut self, children: usize) -> Vec<usize> {
        let kept = self.sample_size.min(children);
        self.weight *= children as f64 / kept.max(1) as f64;
        // One child from each stretch of the level is a steadier sample than as many from anywhere.
        (0..kept).map(|stretch| (stretch * children + self.random.below(children)) / kept).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The strings of 40 bits without two ones in a row are the 42nd Fibonacci number.
    #[test]
    fn the_estimate_is_near_the_number_of_leaves() {
        let mut sampler = LevelSampler::new(64);
        let mut last_bits = vec![false];
        for _ in 0..40 {
            let next_bits = |&is_one: &bool| if is_one { vec![false] } else { vec![false, true] };
            let children: Vec<bool> = last_bits.iter().flat_map(next_bits).collect();
            last_bits = sampler.descend(children.len()).into_iter().map(|place| children[place]).collect();
        }
        let ratio = sampler.scaled(last_bits.len()) / 267_914_296.0;
        assert!((0.7..1.4).contains(&ratio), "{ratio}");
    }
}
