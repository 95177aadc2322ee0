//! Estimates the steps of a search, from a sample of each level of its tree.

use super::tree::{ChoiceTree, Target};
use crate::base::{bit_set::ones, tree_size::LevelSampler};

/// The sample is as large as this many words of bit sets allow, over all levels, within these bounds.
const SAMPLED_WORDS: usize = 1 << 20;
const SAMPLE: std::ops::RangeInclusive<usize> = 4..=512;

struct SampledNode {
    placed: usize,
    open: Vec<u64>,
}

impl SampledNode {
    /// The choices that the search tries here.
    fn choices<'a>(&'a self, tree: &'a ChoiceTree) -> impl Iterator<Item = usize> + 'a {
        let level = &tree.levels[self.placed];
        let words = self.open.iter().enumerate().take(level.choices.end.div_ceil(64)).skip(level.choices.start / 64);
        let members = words.flat_map(|(at, &word)| ones(word).map(move |bit| 64 * at + bit));
        members.filter(|&choice| level.choices.contains(&choice) && usize::from(tree.weights[choice]) <= level.left)
    }

    /// The node after a choice, if the search goes there.
    fn child(&self, tree: &ChoiceTree, choice: usize) -> Option<Self> {
        let placed = self.placed + usize::from(tree.weights[choice]);
        let is_counted_at_once = || tree.target == Target::Complete && tree.ends_with_next(choice, placed);
        if placed == tree.pieces || is_counted_at_once() {
            return None;
        }
        let open = self.open.iter().zip(tree.allowed(choice, tree.words)).map(|(open, allowed)| open & allowed);
        Some(Self { placed, open: open.collect() })
    }
}

pub(super) fn steps(tree: &ChoiceTree) -> f64 {
    /// Estimates beyond this are all equally hopeless.
    const HOPELESS: f64 = 1e20;
    if tree.pieces == 0 {
        return 0.0;
    }
    /// The open choices dwindle, so deeper levels add little.
    const DEEPEST: usize = 32;
    let words_per_probe = tree.len() * tree.pieces.min(tree.len()).min(DEEPEST) / 4 + 1;
    let mut sampler = LevelSampler::new((SAMPLED_WORDS / words_per_probe).clamp(*SAMPLE.start(), *SAMPLE.end()));
    let mut sample = vec![SampledNode { placed: 0, open: vec![u64::MAX; tree.words] }];
    let mut steps = 0.0;
    while !sample.is_empty() && steps < HOPELESS {
        let children: Vec<(&SampledNode, usize)> =
            sample.iter().flat_map(|node| node.choices(tree).map(move |choice| (node, choice))).collect();
        steps += sampler.scaled(children.len());
        let chosen = sampler.descend(children.len()).into_iter().map(|place| children[place]);
        sample = chosen.filter_map(|(node, choice)| node.child(tree, choice)).collect();
    }
    steps
}
