//! The moves of the pieces in a position, and which pieces meet along them. A piece is known by its index in the
//! position.

use dashu_int::IBig;
use rustc_hash::FxHashMap;

use crate::{
    base::error::Result,
    geometry::{
        axis::Axis,
        lattice::{Lattice, Offset, distinct},
    },
    problem::{
        piece::Piece,
        position::{PlacedPiece, Position},
        square::{Point, Square},
    },
    work::{
        cost::{self, Cost, NANOSECOND},
        job::Job,
    },
};

/// Which way a ride's step is taken. Forward is down the board, or to the right along a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sense {
    Forward,
    Backward,
}

/// Follows moves over the board, and keeps the squares that they attack.
pub(crate) trait Tracer {
    /// Takes a piece's leaps, and adds the pieces that they land on to `victims`.
    fn leap(&mut self, piece: usize, victims: &mut Vec<usize>);

    /// Gets ready for the rides with this step.
    fn start_rides(&mut self, step: &Offset);

    /// Takes that ride from a piece, and returns the piece that stops it. On a wrapped board that may be the rider
    /// itself.
    fn ride(&mut self, piece: usize, way: Sense) -> Result<Option<usize>>;
}

/// The pieces that move alike.
pub(crate) struct MovingKind {
    /// The board with both colours and nothing blocked, with their moves on it.
    pub lattice: Lattice,
    pub pieces: usize,
    is_pawn: bool,
}

pub(crate) struct PositionMoves<'a> {
    pub position: &'a Position,
    /// The free squares. Its piece plays no part.
    pub board: Lattice,
    pub kinds: Vec<MovingKind>,
    /// Each piece's index among the kinds.
    pub kind_of: Vec<u32>,
    /// The step of every ride that some piece has, once.
    pub rides: Vec<Offset>,
}

/// The attacks between pieces.
#[derive(Clone, Debug)]
pub(crate) struct Encounters {
    /// The pairs of which either attacks the other, sorted, each with its earlier piece first.
    pub pairs: Vec<[u32; 2]>,
    /// For each piece, whether another attacks it.
    pub is_attacked: Vec<bool>,
}

impl Encounters {
    fn attack(&mut self, attacker: usize, victim: usize) {
        self.pairs.push([attacker.min(victim) as u32, attacker.max(victim) as u32]);
        self.is_attacked[victim] = true;
    }

    fn attack_each_other(&mut self, first: usize, second: usize) {
        self.attack(first, second);
        self.is_attacked[first] = true;
    }
}

impl MovingKind {
    fn new(piece: &PlacedPiece, axes: &[Axis; 2]) -> Self {
        let lattice = match piece {
            PlacedPiece::Piece(piece) | PlacedPiece::BlackPiece(piece) => Lattice::complete(axes.clone(), piece, None),
            PlacedPiece::WhitePawn => pawn_lattice(axes, -1),
            PlacedPiece::BlackPawn => pawn_lattice(axes, 1),
        };
        Self { lattice, pieces: 0, is_pawn: piece.piece().is_none() }
    }
}

/// The captures of a pawn that goes this many rows down.
fn pawn_lattice(axes: &[Axis; 2], down: i8) -> Lattice {
    let capture = |right: i8| Some([axes[0].shortest(down.into())?, axes[1].shortest(right.into())?]);
    let leaps = distinct([-1, 1].into_iter().filter_map(capture).filter(|leap| *leap != [IBig::ZERO; 2]));
    Lattice { leaps, ..Lattice::complete(axes.clone(), &Piece::default(), None) }
}

impl<'a> PositionMoves<'a> {
    pub fn new(position: &'a Position) -> Self {
        let board = Lattice::new(&position.board, &Piece::default());
        let mut kinds = Vec::new();
        let mut kind_of = Vec::with_capacity(position.pieces.len());
        let mut indices: FxHashMap<&PlacedPiece, usize> = FxHashMap::default();
        for (_, piece) in &position.pieces {
            let index = *indices.entry(piece).or_insert_with(|| {
                kinds.push(MovingKind::new(piece, &board.axes));
                kinds.len() - 1
            });
            kinds[index].pieces += 1;
            kind_of.push(index as u32);
        }
        let rides = distinct(kinds.iter().flat_map(|kind| kind.lattice.rides.iter().cloned()));
        Self { position, board, kinds, kind_of, rides }
    }

    pub fn pieces(&self) -> usize {
        self.kind_of.len()
    }

    pub fn kind(&self, piece: usize) -> &MovingKind {
        &self.kinds[self.kind_of[piece] as usize]
    }

    pub fn point(&self, piece: usize) -> Point {
        self.position.pieces[piece].0.point()
    }

    /// The squares that stop a ride without being attacked.
    pub fn walls(&self) -> impl Iterator<Item = Point> {
        let board = &self.position.board;
        board.holes.iter().take_while(|_| board.has_walls())
    }

    /// The leaps of all the pieces together.
    pub fn leaps(&self) -> f64 {
        self.kinds.iter().map(|kind| kind.pieces as f64 * kind.lattice.leaps.len() as f64).sum()
    }

    /// How many pieces ride by this step.
    pub fn riders(&self, step: &Offset) -> f64 {
        let kinds = self.kinds.iter().filter(|kind| kind.lattice.rides.binary_search(step).is_ok());
        kinds.map(|kind| kind.pieces as f64).sum()
    }

    /// The cost of [`Self::follow`] and of the result's copy of the position, for either tracer.
    pub fn cost(&self) -> Cost {
        const MOVE_SECONDS: f64 = 20.0 * NANOSECOND;
        let pieces = self.pieces() as f64;
        let rides: f64 = self.rides.iter().map(|step| self.riders(step)).sum();
        let moves = self.leaps() + 2.0 * rides;
        // Among pieces of one kind, only the first of two records their pair.
        let recorded = if self.kinds.len() == 1 && !self.kinds[0].is_pawn { moves / 2.0 } else { moves };
        let piece_bytes = size_of::<(Square, PlacedPiece)>() as f64 + cost::bits(&self.board.area()) / 8.0;
        Cost { seconds: moves * MOVE_SECONDS, bytes: recorded * size_of::<[u32; 2]>() as f64 + pieces * piece_bytes }
    }

    /// Has a tracer follow every move of every piece.
    pub fn follow(&self, tracer: &mut impl Tracer, job: Job) -> Result<Encounters> {
        let mut encounters = Encounters { pairs: Vec::new(), is_attacked: vec![false; self.pieces()] };
        let pass = job.part(1.0 / (1 + self.rides.len()) as f64);
        self.follow_leaps(tracer, &mut encounters, pass)?;
        for step in &self.rides {
            self.follow_rides(step, tracer, &mut encounters, pass)?;
        }
        encounters.pairs.sort_unstable();
        encounters.pairs.dedup();
        Ok(encounters)
    }

    /// Reports that a pass over the pieces has come to this one.
    fn report(&self, piece: usize, pass: Job) -> Result<()> {
        const PIECES_PER_REPORT: usize = 64;
        if piece.is_multiple_of(PIECES_PER_REPORT) {
            pass.advance(PIECES_PER_REPORT.min(self.pieces() - piece) as f64 / self.pieces() as f64)?;
        }
        Ok(())
    }

    fn follow_leaps(&self, tracer: &mut impl Tracer, encounters: &mut Encounters, job: Job) -> Result<()> {
        let mut victims = Vec::new();
        for piece in 0..self.pieces() {
            self.report(piece, job)?;
            tracer.leap(piece, &mut victims);
            for victim in victims.drain(..) {
                let is_mutual = self.kind_of[victim] == self.kind_of[piece] && !self.kind(piece).is_pawn;
                if !is_mutual {
                    encounters.attack(piece, victim);
                } else if piece < victim {
                    encounters.attack_each_other(piece, victim);
                }
            }
        }
        Ok(())
    }

    /// Every rider goes forward. It goes backward too, unless another rider has already reached it over those squares.
    fn follow_rides(
        &self,
        step: &Offset,
        tracer: &mut impl Tracer,
        encounters: &mut Encounters,
        job: Job,
    ) -> Result<()> {
        let kind_rides: Vec<bool> = self.kinds.iter().map(|kind| kind.lattice.rides.contains(step)).collect();
        let rides = |piece: usize| kind_rides[self.kind_of[piece] as usize];
        let mut is_reached = vec![false; self.pieces()];
        tracer.start_rides(step);
        for way in [Sense::Forward, Sense::Backward] {
            for piece in 0..self.pieces() {
                self.report(piece, job.part(0.5))?;
                if !rides(piece) || (way == Sense::Backward && is_reached[piece]) {
                    continue;
                }
                let Some(victim) = tracer.ride(piece, way)? else { continue };
                if way == Sense::Forward {
                    is_reached[victim] = true;
                }
                if victim == piece {
                    continue;
                }
                if rides(victim) {
                    encounters.attack_each_other(piece, victim);
                } else {
                    encounters.attack(piece, victim);
                }
            }
        }
        Ok(())
    }
}
