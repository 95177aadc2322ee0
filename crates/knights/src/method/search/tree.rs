//! The tables of a search: the vertices in the order in which they are tried, and what each step leaves open.

use std::{cmp::Reverse, ops::Range};

use crate::{
    base::sort::sort_by_key,
    geometry::{cliques::room, graph::Graph},
    work::cost::NANOSECOND,
};

/// The goal of a search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Target {
    /// The number of placements of all the pieces.
    Complete,
    /// That for each number of pieces up to all of them.
    EveryNumber,
    /// One placement of all the pieces.
    First,
}

/// The choices that may come next, after some number of pieces has been placed.
#[derive(Clone)]
pub(super) struct Level {
    /// The choices of the kind whose turn it is, as far as enough lines follow them.
    pub choices: Range<usize>,
    /// The pieces of that kind that are still to come.
    pub left: usize,
}

/// A choice is a vertex, renumbered by kind, then weight, then square.
pub(super) struct ChoiceTree {
    pub target: Target,
    pub pieces: usize,
    pub words: usize,
    pub vertices: Vec<u32>,
    pub weights: Vec<u8>,
    /// For each choice, the later choices that it leaves open.
    allowed: Vec<u64>,
    /// For each number of pieces that are down, short of all.
    pub levels: Vec<Level>,
    /// For each weight, the choices of the last kind that have it.
    pub finishing: [Vec<u64>; 5],
}

/// The time for one step among this many choices.
pub(super) fn step_seconds(choices: usize) -> f64 {
    (10.0 + choices as f64 / 200.0) * NANOSECOND
}

impl ChoiceTree {
    /// The search for this many pieces of each kind.
    pub fn new(graph: &Graph, numbers: &[usize], target: Target) -> Self {
        let of_kind =
            |kind: usize| graph.vertices().filter(move |&vertex| usize::from(graph.vertex(vertex).kind) == kind);
        let mut kinds: Vec<usize> = (0..numbers.len()).collect();
        sort_by_key(&mut kinds, |&kind| {
            Reverse(of_kind(kind).map(|vertex| graph.neighbours(vertex).len()).sum::<usize>())
        });
        let mut vertices = Vec::new();
        let mut levels = Vec::new();
        let mut last_kind = 0..0;
        for kind in kinds {
            let start = vertices.len();
            vertices.extend(of_kind(kind));
            sort_by_key(&mut vertices[start..], |&vertex| graph.vertex(vertex).weight);
            last_kind = start..vertices.len();
            levels.extend(levels_of_a_kind(&room(graph, &vertices[start..]), start, numbers[kind], target));
        }
        let weights: Vec<u8> = vertices.iter().map(|&vertex| graph.vertex(vertex).weight).collect();
        let words = vertices.len().div_ceil(64).max(1);
        let finishing =
            [0, 1, 2, 3, 4].map(|weight| set(words, last_kind.clone().filter(|&choice| weights[choice] == weight)));
        Self {
            target,
            pieces: levels.len(),
            words,
            allowed: allowed(graph, &vertices, words),
            vertices,
            weights,
            levels,
            finishing,
        }
    }

    pub fn len(&self) -> usize {
        self.vertices.len()
    }

    pub fn first_choices(&self) -> Range<usize> {
        self.levels.first().map_or(0..0, |level| level.choices.clone())
    }

    #[inline(always)]
    pub fn allowed(&self, choice: usize, words: usize) -> &[u64] {
        &self.allowed[choice * words..][..words]
    }

    /// Whether, after a choice that brings the pieces to `placed`, a single choice more must complete them.
    #[inline(always)]
    pub fn ends_with_next(&self, choice: usize, placed: usize) -> bool {
        // Within a kind the weights ascend.
        let left = self.pieces - placed;
        let is_same_kind = choice >= self.levels[placed].choices.start;
        let lightest = if is_same_kind { usize::from(self.weights[choice]) } else { 1 };
        left < 2 * lightest && left == self.levels[placed].left
    }
}

/// The levels for this many pieces of a kind whose choices begin at `start`, and have this much room from each one on.
fn levels_of_a_kind(room: &[usize], start: usize, number: usize, target: Target) -> Vec<Level> {
    let most = room.first().copied().unwrap_or(0);
    let level = |left: usize, needed: usize| Level {
        choices: start..start + room.partition_point(|&room| room >= needed),
        left,
    };
    if target == Target::EveryNumber {
        return (1..=number.min(most)).rev().map(|left| level(left, 1)).collect();
    }
    // Any number beyond the room gives 0 at once, so one extra level is enough.
    (1..=number.min(most + 1)).rev().map(|left| level(left, left)).collect()
}

fn set(words: usize, members: impl Iterator<Item = usize>) -> Vec<u64> {
    let mut set = vec![0; words];
    members.for_each(|member| set[member / 64] |= 1 << (member % 64));
    set
}

fn allowed(graph: &Graph, vertices: &[u32], words: usize) -> Vec<u64> {
    let mut choices = vec![0; graph.len()];
    vertices.iter().enumerate().for_each(|(choice, &vertex)| choices[vertex as usize] = choice);
    let mut later = set(words, 0..vertices.len());
    let mut allowed = Vec::with_capacity(words * vertices.len());
    for (choice, &vertex) in vertices.iter().enumerate() {
        later[choice / 64] &= !(1 << (choice % 64));
        allowed.extend(&later);
        for other in graph.neighbours(vertex).iter().map(|&other| choices[other as usize]) {
            allowed[choice * words + other / 64] &= !(1 << (other % 64));
        }
    }
    allowed
}
