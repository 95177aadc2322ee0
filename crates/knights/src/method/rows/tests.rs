use super::{
    board::RowBoard,
    estimate,
    prefixes::split,
    search::{self, Kernel, SpareStacks},
};
use crate::{
    base::random::Random,
    geometry::{axis::Axis, lattice::Lattice},
};

const FLAT: [bool; 2] = [false, false];
const TORUS: [bool; 2] = [true, true];

fn lattice(piece: &str, sides: [usize; 2], wraps: [bool; 2], holes: &[[usize; 2]]) -> Lattice {
    let axes = [0, 1].map(|axis| Axis { length: sides[axis].into(), wraps: wraps[axis] });
    Lattice::complete(axes, &piece.parse().unwrap(), None).without(holes.iter().map(|hole| hole.map(Into::into)))
}

fn full_square(piece: &str, side: usize, wraps: [bool; 2]) -> RowBoard {
    RowBoard::new(&lattice(piece, [side; 2], wraps, &[]), side..=side).unwrap()
}

/// The sum of the board's counts. Every kernel that this processor has must agree with the portable one on each part.
fn count(board: &RowBoard) -> u128 {
    let workspace = SpareStacks::default();
    let counts_by = |kernel| {
        let count = |prefix| search::count(board, prefix, &workspace, kernel, &mut |_| Ok(())).unwrap();
        split(board).iter().flat_map(count).collect::<Vec<u128>>()
    };
    let portable = counts_by(Kernel::Portable);
    for (index, kernel) in Kernel::available().enumerate().skip(1) {
        assert_eq!(counts_by(kernel), portable, "kernel {index} on {board:?}");
    }
    portable.iter().sum()
}

#[test]
fn full_squares_match_the_oeis() {
    let published: [(&str, [bool; 2], &[u128]); 4] = [
        // A000170, A051906, A051223 and A137774.
        ("queen", FLAT, &[1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712]),
        ("queen", TORUS, &[1, 0, 0, 0, 10, 0, 28, 0, 0, 0, 88, 0, 4524]),
        ("amazon", FLAT, &[1, 0, 0, 0, 0, 0, 0, 0, 0, 4, 44, 156, 1876, 5180]),
        ("empress", FLAT, &[1, 2, 2, 8, 20, 94, 438, 2766, 19480, 163058, 1546726]),
    ];
    for (piece, wraps, counts) in published {
        for (side, &expected) in (1..).zip(counts) {
            assert_eq!(count(&full_square(piece, side, wraps)), expected, "{piece} on {side}, {wraps:?}");
        }
    }
}

/// Counts by the number of pieces, comparing each piece with every earlier one.
fn naive(open: &[usize], clash: &[Vec<bool>], placed: usize, counts: &mut [u128]) {
    counts[placed] += 1;
    if placed + 1 < counts.len() {
        for (index, &square) in open.iter().enumerate() {
            let later: Vec<usize> = open[index + 1..].iter().copied().filter(|&other| !clash[square][other]).collect();
            naive(&later, clash, placed + 1, counts);
        }
    }
}

fn naive_counts(lattice: &Lattice, most: usize) -> Vec<u128> {
    let grid = crate::geometry::grid::Grid::new(lattice).unwrap();
    let cells: Vec<_> = grid.free_cells().collect();
    let clashes = |&cell| {
        let targets: Vec<_> = grid.targets(cell).collect();
        cells.iter().map(|other| targets.contains(other)).collect()
    };
    let mut counts = vec![0; most + 1];
    naive(&Vec::from_iter(0..cells.len()), &Vec::from_iter(cells.iter().map(clashes)), 0, &mut counts);
    counts
}

#[test]
fn random_boards_match_a_naive_search() {
    let pieces = ["queen", "amazon", "empress", "rook+king", "rook+nightrider", "queen+ride:2,3+0,5", "rook+1,31"];
    let mut random = Random::new(1);
    let mut solvable = 0;
    for case in 0..200 {
        let side = 1 + random.below(7);
        // The widest boards reach bit 31, and keep few squares so that the naive search stays short.
        let (sides, holes_in_100) = match case % 4 {
            0 => ([side, side], 0),
            1 => ([side, 1 + random.below(8)], [0, 20][random.below(2)]),
            2 => ([side + 2, side + 2], 45),
            _ => ([32 + random.below(20), 31 + random.below(2)], 98),
        };
        let squares = (0..sides[0]).flat_map(|row| (0..sides[1]).map(move |column| [row, column]));
        let holes: Vec<_> = squares.filter(|_| random.below(100) < holes_in_100).collect();
        let wraps = [random.below(4) == 0, random.below(4) == 0];
        let lattice = lattice(pieces[random.below(pieces.len())], sides, wraps, &holes);
        let most = if holes_in_100 == 98 { 4 } else { 9 };
        let expected = naive_counts(&lattice, most);
        for k in 1..=most {
            assert_eq!(count(&RowBoard::new(&lattice, k..=k).unwrap()), expected[k], "{k} on {lattice:?}");
            assert_eq!(count(&RowBoard::new(&lattice, 0..=k).unwrap()), expected[..=k].iter().sum(), "{lattice:?}");
        }
        solvable += usize::from(expected[3] > 0);
    }
    assert!(solvable > 100, "only {solvable} boards held three pieces");
}

/// The sums are those of each part's count times its number from 1, in folders that release eecf351 wrote.
#[test]
fn the_prefixes_of_queens_are_those_of_released_checkpoints() {
    for (sides, wraps, holes, expected) in [
        ([9, 9], FLAT, &[][..], 27816),
        ([10, 10], FLAT, &[], 79568),
        ([11, 11], FLAT, &[], 347316),
        ([11, 11], TORUS, &[], 1100),
        ([11, 11], [true, false], &[], 1100),
        ([10, 10], FLAT, &[[1, 2]], 81993),
        ([11, 9], FLAT, &[], 4206502),
        ([11, 9], [true, false], &[], 29392),
        ([8, 11], [false, true], &[], 60390),
        ([1, 5], FLAT, &[], 9),
    ] {
        let queens = sides[0].min(sides[1]);
        let board = RowBoard::new(&lattice("queen", sides, wraps, holes), queens..=queens).unwrap();
        let mut sum = 0;
        for (index, prefix) in (0..).zip(split(&board)) {
            let counts = search::count(&board, &prefix, &SpareStacks::default(), Kernel::Portable, &mut |_| Ok(()));
            sum += (index % 256 + 1) * counts.unwrap()[0];
        }
        assert_eq!(sum, expected, "{sides:?}, {wraps:?}");
    }
}

#[test]
fn more_pieces_than_columns_need_no_search() {
    let board = RowBoard::new(&lattice("queen", [33, 20], FLAT, &[]), 21..=21).unwrap();
    assert_eq!(split(&board), []);
    assert_eq!(estimate::search_seconds(&board), 0.0);
}

#[test]
fn samples_find_the_work_of_the_search() {
    let holed = RowBoard::new(&lattice("queen", [12, 12], FLAT, &[[0, 0]]), 12..=12).unwrap();
    let any_number = RowBoard::new(&lattice("amazon", [11, 11], FLAT, &[]), 0..=11).unwrap();
    let few = RowBoard::new(&lattice("empress", [14, 16], TORUS, &[]), 5..=5).unwrap();
    for board in [full_square("queen", 12, FLAT), holed, any_number, few] {
        let mut seconds = 0.0;
        let mut watch = |more| {
            seconds += more;
            Ok(())
        };
        for prefix in split(&board) {
            search::count(&board, &prefix, &SpareStacks::default(), Kernel::Portable, &mut watch).unwrap();
        }
        let ratio = estimate::search_seconds(&board) / seconds;
        assert!((0.5..2.0).contains(&ratio), "{ratio} for {board:?}");
    }
}
