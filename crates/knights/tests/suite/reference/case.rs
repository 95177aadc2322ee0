//! A question, and every one of its placements.

use std::{collections::BTreeSet, fmt};

use super::board::{Board, Cell, Kind};

/// Squares in reading order, each with the index of its kind.
pub type Placement = Vec<(Cell, usize)>;

/// A search that visits more partial placements than this is given up.
const MAX_VISITS: usize = 30_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// So many of each kind, the placed ones included.
    Exactly(Vec<usize>),
    Any,
    Max,
}

#[derive(Clone)]
pub struct Case {
    pub board: Board,
    pub kinds: Vec<Kind>,
    pub wanted: Wanted,
    pub placed: Placement,
    pub up_to: Option<&'static str>,
}

impl Case {
    pub fn wanting(&self, wanted: Wanted) -> Self {
        Self { wanted, ..self.clone() }
    }

    pub fn is_peaceful(&self, pieces: &[(Cell, usize)]) -> bool {
        let squares: BTreeSet<Cell> = pieces.iter().map(|&(square, _)| square).collect();
        let spares_all =
            |&(from, kind): &(Cell, usize)| self.board.attacked(&self.kinds[kind], from, &[]).is_disjoint(&squares);
        squares.len() == pieces.len() && pieces.iter().all(spares_all)
    }

    /// Every placement, or the first of each class, in lexicographic order.
    /// `None` if that takes too long.
    pub fn placements(&self) -> Option<Vec<Placement>> {
        if !self.is_peaceful(&self.placed) {
            return Some(vec![]);
        }
        let pieces = self
            .board
            .free_squares()
            .into_iter()
            .flat_map(|square| (0..self.kinds.len()).map(move |kind| (square, kind)));
        let pieces: Placement =
            pieces.filter(|&piece| self.is_peaceful(&[&self.placed[..], &[piece]].concat())).collect();
        let attacked: Vec<_> =
            pieces.iter().map(|&(from, kind)| self.board.attacked(&self.kinds[kind], from, &[])).collect();
        let spares = |a: usize, b: usize| pieces[a].0 != pieces[b].0 && !attacked[a].contains(&pieces[b].0);
        let agree =
            (0..pieces.len()).map(|a| (0..pieces.len()).map(|b| spares(a, b) && spares(b, a)).collect()).collect();
        let mut search = Search { pieces: &pieces, agree, left: self.left(), chosen: vec![], found: vec![], visits: 0 };
        search.extend(&(0..pieces.len()).collect::<Vec<_>>())?;

        let mut found = search.found;
        let most = found.iter().map(Vec::len).max();
        found.retain(|placement| self.wanted != Wanted::Max || Some(placement.len()) == most);
        if self.up_to.is_some() {
            let (maps, mut seen) = (self.symmetries(), BTreeSet::new());
            found.retain(|placement| seen.insert(maps.iter().map(|&map| self.image(map, placement)).min()));
        }
        for placement in &mut found {
            placement.extend(&self.placed);
            placement.sort();
        }
        found.sort();
        Some(found)
    }

    /// How many of each kind are still to be put down, if that is given.
    pub fn left(&self) -> Option<Vec<usize>> {
        let Wanted::Exactly(numbers) = &self.wanted else { return None };
        let placed = |kind| self.placed.iter().filter(|piece| piece.1 == kind).count();
        Some(numbers.iter().enumerate().map(|(kind, number)| number - placed(kind)).collect())
    }

    /// The maps that count, the one that moves nothing included.
    fn symmetries(&self) -> Vec<Map> {
        let all = (0..4).flat_map(|turns| [false, true].map(|mirrored| Map { turns, mirrored }));
        let marked = |squares: &[Cell]| squares.iter().map(|&square| (square, 0)).collect::<BTreeSet<_>>();
        let walls = if self.board.walls { &self.board.blocked[..] } else { &[] };
        let kept = [marked(&self.board.free_squares()), marked(walls), self.placed.iter().copied().collect()];
        all.filter(|map| !map.mirrored || self.up_to == Some("symmetry"))
            .filter(|map| map.turns % 2 == 0 || self.board.rows == self.board.columns)
            .filter(|&map| kept.iter().all(|set| self.image(map, set).iter().eq(set)))
            .collect()
    }

    fn image<'a>(&self, map: Map, pieces: impl IntoIterator<Item = &'a (Cell, usize)>) -> Placement {
        let mut image: Placement =
            pieces.into_iter().map(|&(square, kind)| (map.image(&self.board, square), kind)).collect();
        image.sort();
        image
    }
}

/// A mirror, perhaps, and then quarter turns.
#[derive(Clone, Copy, Debug)]
pub struct Map {
    pub turns: usize,
    pub mirrored: bool,
}

impl Map {
    pub fn image(self, board: &Board, (mut row, mut column): Cell) -> Cell {
        let (mut rows, mut columns) = (board.rows, board.columns);
        if self.mirrored {
            column = columns + 1 - column;
        }
        for _ in 0..self.turns {
            (row, column, rows, columns) = (column, rows + 1 - row, columns, rows);
        }
        (row, column)
    }
}

struct Search<'a> {
    pieces: &'a [(Cell, usize)],
    agree: Vec<Vec<bool>>,
    left: Option<Vec<usize>>,
    chosen: Placement,
    found: Vec<Placement>,
    visits: usize,
}

impl Search<'_> {
    fn still_wanted(&self, kind: usize) -> Option<usize> {
        Some(self.left.as_ref()?[kind] - self.chosen.iter().filter(|piece| piece.1 == kind).count())
    }

    fn extend(&mut self, safe: &[usize]) -> Option<()> {
        self.visits += 1;
        if self.visits > MAX_VISITS {
            return None;
        }
        if self.left.as_ref().is_none_or(|left| left.iter().sum::<usize>() == self.chosen.len()) {
            self.found.push(self.chosen.clone());
        }
        for (index, &piece) in safe.iter().enumerate() {
            if self.still_wanted(self.pieces[piece].1) != Some(0) {
                let still_safe: Vec<_> =
                    safe[index + 1..].iter().copied().filter(|&other| self.agree[piece][other]).collect();
                self.chosen.push(self.pieces[piece]);
                self.extend(&still_safe)?;
                self.chosen.pop();
            }
        }
        Some(())
    }
}

/// The case in the words of `problem`.
impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.board)?;
        match (&self.kinds[..], &self.wanted) {
            ([kind], Wanted::Exactly(numbers)) => write!(f, " piece={kind} k={}", numbers[0])?,
            (kinds, Wanted::Exactly(numbers)) => {
                let army: Vec<_> =
                    kinds.iter().zip(numbers).map(|(kind, number)| format!("{number}({kind})")).collect();
                write!(f, " army={}", army.join(","))?;
            }
            (kinds, Wanted::Any) => write!(f, " piece={} k=any", kinds[0])?,
            (kinds, Wanted::Max) => write!(f, " piece={} k=max", kinds[0])?,
        }
        if !self.placed.is_empty() {
            let piece = |&((row, column), kind): &(Cell, usize)| format!("{}@{row}:{column}", self.kinds[kind]);
            write!(f, " place={}", self.placed.iter().map(piece).collect::<Vec<_>>().join(";"))?;
        }
        self.up_to.map_or(Ok(()), |up_to| write!(f, " up-to={up_to}"))
    }
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
