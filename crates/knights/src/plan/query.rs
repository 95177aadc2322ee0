//! The query for a count. The caller applies labels and Burnside's lemma to the results. Placed pieces appear only as
//! holes or in the rules.

use std::sync::Arc;

use dashu_int::UBig;

use crate::{
    algebra::{arithmetic::reduce, terms::Terms},
    constraint::{rules::Rules, system::System},
    geometry::{graph::Graph, lattice::Lattice, symmetry::Symmetry},
    problem::piece::Piece,
    work::cost::{self, Cost},
};

/// A method's answer, reduced by the modulus. The count that was wanted comes last; before it may come those for
/// 0, 1, 2, … pieces.
pub(crate) type Counts = Vec<UBig>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Wanted {
    Exactly(UBig),
    /// Exactly this many, which is known to be the most that fit.
    Maximum(UBig),
    /// Exactly this many, which is known to be the fewest that cover the board.
    Minimum(UBig),
    /// The count for every number from 0 to this one.
    EachUpTo(UBig),
    /// The sum over all numbers.
    Any,
    /// This many of each of several kinds, at least one of each.
    Army(Vec<usize>),
}

/// The last line of the table that a query belongs to. A method may work ahead for the lines up to there.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TableEnd {
    pub columns: UBig,
    /// The number of pieces, if it grows with the side.
    pub pieces: Option<usize>,
}

/// The lattices are private so that no method can overlook a ride, a second kind, a symmetry or a rule: each asks for
/// what it can handle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Query {
    /// One for each kind. They differ only in their pieces and holes.
    lattices: Vec<Arc<Lattice>>,
    /// If given, only the placements that this symmetry fixes are counted.
    symmetry: Option<Symmetry>,
    /// If given, they take the place of the rule that no piece attacks another. There is one kind then.
    rules: Option<Arc<Rules>>,
    pub wanted: Wanted,
    pub modulus: Option<UBig>,
    pub table_end: Option<TableEnd>,
}

impl Query {
    pub fn new(lattices: Vec<Arc<Lattice>>, wanted: Wanted) -> Self {
        assert_eq!(lattices.len(), if let Wanted::Army(numbers) = &wanted { numbers.len() } else { 1 });
        Self { lattices, symmetry: None, rules: None, wanted, modulus: None, table_end: None }
    }

    /// Restricts the query to the placements that a symmetry leaves unchanged.
    pub fn fixed_by(&self, symmetry: Symmetry) -> Self {
        let wanted = match &self.wanted {
            Wanted::Maximum(k) | Wanted::Minimum(k) => Wanted::Exactly(k.clone()),
            other => other.clone(),
        };
        Self { symmetry: Some(symmetry), wanted, ..self.clone() }
    }

    /// Adds a covering rule or quotas to the query.
    pub fn under(self, rules: Arc<Rules>) -> Self {
        Self { rules: Some(rules), ..self }
    }

    pub fn rules(&self) -> Option<&Rules> {
        self.rules.as_deref()
    }

    /// The cost of [`Self::system`], or `None` if the board has too many squares to store.
    pub fn system_cost(&self) -> Option<Cost> {
        self.lattices.iter().map(|lattice| Rules::system_cost(lattice)).sum::<Option<Cost>>().map(|each| {
            let kinds = self.lattices.len() as f64;
            Cost { seconds: each.seconds * kinds, bytes: each.bytes * kinds * kinds }
        })
    }

    /// The placements as the solutions of a system, whose [cost](Self::system_cost) must be known.
    pub fn system(&self) -> System {
        let system = self.system_of_any_number();
        let Some(pieces) = self.pieces() else { return system };
        let most = u64::try_from(pieces).unwrap_or(u64::MAX);
        let least = if matches!(self.wanted, Wanted::EachUpTo(_)) { 0 } else { most };
        system.with_total(least, most)
    }

    /// The system without a limit on the number of pieces. An army keeps its quota for each kind.
    pub fn system_of_any_number(&self) -> System {
        match (&self.rules, &self.wanted) {
            (Some(rules), _) => rules.system(self.board(), self.symmetry),
            (None, Wanted::Army(numbers)) => System::of_graph(&self.graph(), numbers),
            (None, _) => System::of_graph(&self.graph(), &[]),
        }
    }

    /// The query with each of its lattices replaced.
    pub fn on(&self, board: impl Fn(&Lattice) -> Lattice) -> Self {
        Self { lattices: self.lattices.iter().map(|lattice| Arc::new(board(lattice))).collect(), ..self.clone() }
    }

    /// The first lattice, for callers that need only the board's size and wrapping.
    pub fn board(&self) -> &Lattice {
        &self.lattices[0]
    }

    /// The lattice of each kind and the symmetry, for a method that handles both.
    pub fn kinds_and_symmetry(&self) -> (&[Arc<Lattice>], Option<Symmetry>) {
        (&self.lattices, self.symmetry)
    }

    /// The lattice of each kind, if there is no symmetry and there are no other rules.
    pub fn kinds(&self) -> Option<&[Arc<Lattice>]> {
        if self.symmetry.is_none() && self.rules.is_none() { Some(&self.lattices) } else { None }
    }

    /// The lattice, if there is one kind, no symmetry and no other rules.
    pub fn one_kind(&self) -> Option<&Arc<Lattice>> {
        self.kinds().filter(|kinds| kinds.len() == 1)?.first()
    }

    /// The lattice, if there is [one kind](Self::one_kind) and it is a leaper.
    pub fn leapers(&self) -> Option<&Arc<Lattice>> {
        self.one_kind().filter(|lattice| lattice.piece.is_leaper())
    }

    /// For a query of two pieces: the lattice of each piece, and the [`union`] of the two.
    pub fn two_pieces(&self) -> Option<([Arc<Lattice>; 2], Arc<Lattice>)> {
        let kinds = self.kinds().filter(|_| self.total() == Some(2))?;
        let both = if kinds.len() == 1 { kinds[0].clone() } else { Arc::new(union(kinds)) };
        Some(([kinds[0].clone(), kinds[kinds.len() - 1].clone()], both))
    }

    /// The answer for two pieces, from their safe placements with the two told apart.
    pub fn counts_of_two(&self, ordered: UBig) -> Counts {
        match self.lattices[..] {
            [ref only] => self.reduced([UBig::ONE, only.free_squares(), ordered >> 1]),
            _ => self.reduced([ordered]),
        }
    }

    pub fn graph_cost(&self) -> Option<Cost> {
        Graph::cost(&self.lattices)
    }

    pub fn graph(&self) -> Graph {
        Graph::new(&self.lattices, self.symmetry)
    }

    /// The number of pieces of the one kind, or `None` for any number, and for an army.
    pub fn pieces(&self) -> Option<&UBig> {
        match &self.wanted {
            Wanted::Exactly(k) | Wanted::Maximum(k) | Wanted::Minimum(k) | Wanted::EachUpTo(k) => Some(k),
            Wanted::Any | Wanted::Army(_) => None,
        }
    }

    /// The [number of pieces](Self::pieces), if it is from 1 to `most`.
    pub fn few_pieces(&self, most: usize) -> Option<usize> {
        usize::try_from(self.pieces()?).ok().filter(|k| (1..=most).contains(k))
    }

    /// The number of pieces of each kind, if they fit in a `usize`.
    pub fn numbers(&self) -> Option<Vec<usize>> {
        match &self.wanted {
            Wanted::Army(numbers) => Some(numbers.clone()),
            _ => Some(vec![usize::try_from(self.pieces()?).ok()?]),
        }
    }

    /// The number of pieces of all kinds together, if it fits in a `usize`.
    pub fn total(&self) -> Option<usize> {
        self.numbers()?.into_iter().try_fold(0, usize::checked_add)
    }

    /// Whether the counts for fewer pieces are needed too.
    pub fn wants_every_number(&self) -> bool {
        matches!(self.wanted, Wanted::EachUpTo(_) | Wanted::Any)
    }

    /// The terms that a sweep has to keep, or `None` for an army, or too many counts to list.
    pub fn terms(&self) -> Option<Terms> {
        const MAX_TERMS: usize = 1 << 24;
        match self.wanted {
            Wanted::Any => Some(Terms::Sum),
            _ => usize::try_from(self.pieces()?).ok().filter(|&k| k <= MAX_TERMS).map(Terms::UpTo),
        }
    }

    /// The answer, from the counts for 0, 1, 2, … pieces of one kind. They may stop where the rest are 0.
    pub fn counts_from(&self, by_number: impl IntoIterator<Item = UBig>) -> Counts {
        let k = self.total().unwrap_or(usize::MAX);
        match self.wanted {
            Wanted::Any => self.reduced([by_number.into_iter().sum()]),
            Wanted::EachUpTo(_) => self.reduced(by_number.into_iter().chain(std::iter::repeat(UBig::ZERO)).take(k + 1)),
            _ => self.reduced([by_number.into_iter().nth(k).unwrap_or_default()]),
        }
    }

    pub fn reduced(&self, counts: impl IntoIterator<Item = UBig>) -> Counts {
        counts.into_iter().map(|count| reduce(count, self.modulus.as_ref())).collect()
    }

    /// The bits of a count that would have this many without the modulus.
    pub fn bits(&self, exact: f64) -> f64 {
        exact.min(self.modulus.as_ref().map_or(f64::INFINITY, cost::bits))
    }
}

/// A lattice with the moves of all these kinds, and the holes of the first.
pub(crate) fn union(kinds: &[Arc<Lattice>]) -> Lattice {
    let moves = Piece::union(kinds.iter().map(|kind| &kind.piece));
    let walls = kinds.iter().map(|kind| &kind.walls).find(|walls| !walls.is_empty()).unwrap_or(&kinds[0].walls);
    kinds[0].with_piece(&moves, walls)
}
