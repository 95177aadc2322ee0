//! Seeded star puzzles, written in each form and read back, against a brute force.

use knights::{Counter, Square};
use knights_read::{Asked, Field, GridFile, Memory};
use proptest::{
    prelude::Rng,
    test_runner::{RngAlgorithm, TestRng},
};

use crate::examples::options;

type Grid = Vec<Vec<usize>>;

/// Connected regions, grown from random squares.
fn random_puzzle(side: usize, rng: &mut TestRng) -> Grid {
    let mut grid = vec![vec![usize::MAX; side]; side];
    let mut regions = 0;
    while grid.iter().flatten().any(|&region| region == usize::MAX) {
        let [row, column, direction] = [side, side, 4].map(|bound| rng.next_u32() as usize % bound);
        let neighbours =
            [(row + 1, column), (row, column + 1), (row.wrapping_sub(1), column), (row, column.wrapping_sub(1))];
        let (from_row, from_column) = neighbours[direction];
        if grid[row][column] != usize::MAX {
            continue;
        }
        if regions < side {
            grid[row][column] = regions;
            regions += 1;
        } else if from_row < side && from_column < side {
            grid[row][column] = grid[from_row][from_column];
        }
    }
    grid
}

/// The rows as regions, each of which gives a few squares at one end to the row above. Such puzzles have many solutions.
fn striped_puzzle(side: usize, rng: &mut TestRng) -> Grid {
    let mut grid: Grid = (0..side).map(|row| vec![row; side]).collect();
    for (above, row) in grid[1..].iter_mut().enumerate() {
        row[..rng.next_u32() as usize % 3].fill(above);
        if above % 2 == 0 {
            row.reverse();
        }
    }
    grid
}

fn link(grid: &Grid, stars: usize) -> String {
    let digits = |bits: Vec<bool>| -> String {
        let digit = |bits: &[bool]| (0..5).fold(0, |value, at| 2 * value + u32::from(bits.get(at) == Some(&true)));
        bits.chunks(5).map(|bits| char::from_digit(digit(bits), 32).unwrap()).collect()
    };
    let in_rows = grid.iter().flat_map(|row| row.windows(2).map(|pair| pair[0] != pair[1])).collect();
    let in_columns = grid.windows(2).flat_map(|pair| pair[0].iter().zip(&pair[1]).map(|(a, b)| a != b)).collect();
    format!("https://puzz.link/p?starbattle/{0}/{0}/{stars}/{1}{2}", grid.len(), digits(in_rows), digits(in_columns))
}

fn forms(grid: &Grid, stars: usize) -> Vec<String> {
    let rows = |label: &dyn Fn(usize) -> String, separator| -> Vec<String> {
        grid.iter().map(|row| Vec::from_iter(row.iter().map(|&region| label(region))).join(separator)).collect()
    };
    let letter = |region| char::from(b'A' + region as u8).to_string();
    vec![
        rows(&letter, "").join("\n"),
        rows(&|region| format!("{}\u{301}", letter(region)), "").join("\r\n"),
        rows(&|region| (region + 7).to_string(), ";").join("\n"),
        rows(&|region| format!("colour{region}"), " ").join("\r\r\n"),
        rows(&letter, "").join("/"),
        rows(&|region| (region + 7).to_string(), ",").join("/"),
        format!("{grid:?}"),
        serde_json::to_string_pretty(grid).unwrap(),
        format!("{:?}", rows(&letter, "")),
        link(grid, stars),
    ]
}

/// Tries each square in reading order with and without a star.
fn brute_force(grid: &Grid, stars: usize, placed: &mut Vec<(usize, usize)>, square: usize) -> u64 {
    let side = grid.len();
    let (row, column) = (square / side, square % side);
    if column == 0 && placed.len() != row * stars {
        return 0;
    }
    if row == side {
        return 1;
    }
    let has_room =
        |is_shared: &dyn Fn(usize, usize) -> bool| placed.iter().filter(|&&(r, c)| is_shared(r, c)).count() < stars;
    let fits = has_room(&|r, _| r == row)
        && has_room(&|_, c| c == column)
        && has_room(&|r, c| grid[r][c] == grid[row][column])
        && placed.iter().all(|&(r, c)| r.abs_diff(row) > 1 || c.abs_diff(column) > 1);
    let mut count = brute_force(grid, stars, placed, square + 1);
    if fits {
        placed.push((row, column));
        count += brute_force(grid, stars, placed, square + 1);
        placed.pop();
    }
    count
}

#[test]
fn every_form_gives_the_same_regions_and_the_right_count() {
    let mut rng = TestRng::from_seed(RngAlgorithm::ChaCha, &[29; 32]);
    let mut solvable = [0; 2];
    for (side, stars) in [(4, 1), (5, 1), (6, 1), (7, 1), (8, 1), (9, 2)].repeat(8) {
        let grid = if stars == 1 { random_puzzle(side, &mut rng) } else { striped_puzzle(side, &mut rng) };
        let expected = brute_force(&grid, stars, &mut Vec::new(), 0);
        solvable[stars - 1] += usize::from(expected > 0);
        let forms = forms(&grid, stars);
        let counted = rng.next_u32() as usize % forms.len();
        for (index, text) in forms.iter().enumerate() {
            let mut options = options(&format!("stars={stars}")).unwrap();
            options.set(Field::Regions, text.as_str().into()).unwrap();
            let problem = options.problem(Asked::Placements).unwrap_or_else(|error| panic!("{text}: {error}"));
            let read = |at: usize| {
                problem.get_regions().unwrap().region_of(&Square::new(1 + (at / side) as u64, 1 + (at % side) as u64))
            };
            let drawn = grid.concat();
            for (a, b) in (0..side * side).flat_map(|a| (0..a).map(move |b| (a, b))) {
                assert_eq!(read(a) == read(b), drawn[a] == drawn[b], "{text}");
            }
            if index == counted {
                assert!(knights::count(&problem).unwrap().count().equals(expected), "{text}");
            }
        }
    }
    assert!(solvable[0] >= 10 && solvable[1] >= 4, "{solvable:?}");
}

#[test]
fn a_file_of_puzzles_may_mix_the_forms() {
    let mut rng = TestRng::from_seed(RngAlgorithm::ChaCha, &[8; 32]);
    let mut text = String::from("My levels\n\n");
    let mut expected = Vec::new();
    for index in 0..40 {
        let grid = random_puzzle(5 + index % 3, &mut rng);
        let forms = forms(&grid, 1);
        let form = &forms[index % forms.len()];
        let comment = if index % 7 == 0 { "# the next level\n" } else { "" };
        text += &format!("{comment}{form}\n{}", if form.contains('\n') { "\n" } else { "" });
        expected.push(brute_force(&grid, 1, &mut Vec::new(), 0).to_string());
    }
    let mut options = options("stars=1").unwrap();
    let mut file = GridFile::new(text.as_bytes(), Memory::default());
    let mut counts = Vec::new();
    while let Some((_, board)) = options.next_grid(Field::Regions, &mut file).unwrap() {
        let problem = options.problem_on(board, Asked::Placements).unwrap();
        counts.push(Counter::new().count(&problem).unwrap().count().to_string());
    }
    assert_eq!(counts, expected);
}
