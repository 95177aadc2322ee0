//! The depth-first search below one first choice. It keeps its own stack, so that all of it is compiled for the
//! processor's instructions.

use pulp::{Simd, WithSimd};

use super::tree::{ChoiceTree, Target};
use crate::{base::error::Result, work::job::Instructions};

/// The steps between two reports: a few milliseconds.
const REPORT_EVERY: u64 = 1 << 18;

pub(super) struct Findings {
    /// By the number of pieces. Each step adds fewer than 2¹⁶, so they cannot overflow.
    pub counts: Vec<u128>,
    /// The vertices of the first placement, if that is the target and there is one.
    pub placement: Vec<u32>,
}

/// Searches the placements whose first choice is `first`. `watch` receives the steps taken, and may end the search.
pub(super) fn descend(
    tree: &ChoiceTree,
    first: usize,
    instructions: Instructions,
    watch: &mut impl FnMut(u64) -> Result<()>,
) -> Result<Findings> {
    instructions.dispatch(Descent { tree, first, watch })
}

struct Descent<'a> {
    tree: &'a ChoiceTree,
    first: usize,
    watch: &'a mut dyn FnMut(u64) -> Result<()>,
}

/// A placement on the way, and how far the choices for its next piece have been tried.
#[derive(Clone, Copy)]
struct Frame {
    placed: usize,
    /// The last choice that was tried.
    choice: usize,
    /// The word of the open choices that is being tried, and its bits that are left.
    word: usize,
    untried: u64,
}

impl WithSimd for Descent<'_> {
    type Output = Result<Findings>;

    /// The common widths have their own cases, so that their loops unroll.
    #[inline(always)]
    fn with_simd<S: Simd>(self, _: S) -> Result<Findings> {
        match self.tree.words {
            1 => self.run(1),
            2 => self.run(2),
            3 => self.run(3),
            4 => self.run(4),
            5 => self.run(5),
            words => self.run(words),
        }
    }
}

impl Descent<'_> {
    #[inline(always)]
    fn run(self, words: usize) -> Result<Findings> {
        /// Up to this width, skipping the words before a choice costs more than it saves.
        const NARROW: usize = 5;
        let tree = self.tree;
        let mut found = Findings { counts: vec![0; tree.pieces + 1], placement: Vec::new() };
        // The open choices of each frame. Nothing is closed before the first, and only `first` is tried there.
        let mut open = vec![u64::MAX; (tree.pieces + 1) * words];
        let mut frame = Frame { placed: 0, choice: 0, word: self.first / 64, untried: 1 << (self.first % 64) };
        let mut stack = Vec::<Frame>::with_capacity(tree.pieces);
        let mut steps = 0;
        loop {
            let level = &tree.levels[frame.placed];
            let depth = stack.len();
            while frame.untried == 0 && depth > 0 && 64 * (frame.word + 1) < level.choices.end {
                frame.word += 1;
                frame.untried = open[depth * words + frame.word];
            }
            let choice = 64 * frame.word + frame.untried.trailing_zeros() as usize;
            // The choices ascend in weight, so none is left once one is too heavy.
            let is_exhausted = frame.untried == 0 || choice >= level.choices.end;
            if is_exhausted || usize::from(tree.weights[choice]) > level.left {
                let Some(parent) = stack.pop() else {
                    (self.watch)(steps % REPORT_EVERY)?;
                    return Ok(found);
                };
                frame = parent;
                continue;
            }
            frame.choice = choice;
            frame.untried = frame.untried & (frame.untried - 1);
            steps += 1;
            if steps % REPORT_EVERY == 0 {
                (self.watch)(REPORT_EVERY)?;
            }

            let placed = frame.placed + usize::from(tree.weights[choice]);
            found.counts[placed] += 1;
            if placed == tree.pieces {
                if tree.target == Target::First {
                    found.placement = stack.iter().chain([&frame]).map(|frame| tree.vertices[frame.choice]).collect();
                    return Ok(found);
                }
                continue;
            }
            let (before, after) = open[depth * words..][..2 * words].split_at_mut(words);
            let allowed = tree.allowed(choice, words);
            let from = if words <= NARROW { 0 } else { frame.word };
            if tree.target == Target::Complete && tree.ends_with_next(choice, placed) {
                let finishing =
                    tree.finishing.get(tree.pieces - placed).map_or(&tree.finishing[0][..words], |set| &set[..words]);
                let last = (from..words).map(|word| (before[word] & allowed[word] & finishing[word]).count_ones());
                found.counts[tree.pieces] += u128::from(last.sum::<u32>());
                continue;
            }
            let mut any = 0;
            for word in from..words {
                after[word] = before[word] & allowed[word];
                any |= after[word];
            }
            if any != 0 {
                let start = tree.levels[placed].choices.start.max(choice).min(tree.len() - 1);
                stack.push(frame);
                frame =
                    Frame { placed, choice, word: start / 64, untried: after[start / 64] & u64::MAX << (start % 64) };
            }
        }
    }
}
