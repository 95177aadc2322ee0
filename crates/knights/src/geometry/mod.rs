//! Who attacks whom: boards and pieces as the methods see them.
//!
//! | For | Type |
//! |---|---|
//! | a board of any size, with one kind of piece | [`Lattice`](lattice::Lattice) |
//! | a board whose sides fit in machine integers | [`Grid`](grid::Grid) |
//! | every attack as an edge, for any army and under any symmetry | [`Graph`](graph::Graph) |
//! | the squares that one ride joins | [`Lines`](lines::Lines) |

pub(crate) mod adjacency;
pub(crate) mod attack_graph;
pub(crate) mod attacks;
pub(crate) mod axis;
pub(crate) mod cliques;
pub(crate) mod flow;
pub(crate) mod graph;
pub(crate) mod grid;
pub(crate) mod growth;
pub(crate) mod lattice;
pub(crate) mod lines;
pub(crate) mod matching;
pub(crate) mod pattern;
pub(crate) mod probe;
pub(crate) mod symmetry;
pub(crate) mod tracing;
